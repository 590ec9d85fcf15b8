#include "mahjong/boards/problem.hpp"
#include "heavy.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <mutex>

#include "mahjong/boards/passes.hpp"
#include "mahjong/boards/planned.hpp"
#include "mahjong/gen/checklist.hpp"
#include "mahjong/gen/constants.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/text.hpp"
#include "show/explainer.hpp"

namespace mahjong::boards {
namespace {

// The first n of each range of sizes by which cases are counted.
constexpr std::array<Index, 9> size_bands{1, 2, 3, 4, 5, 6, 17, 65, 300};

engine::Legend legend_of(const Scope& scope) {
  engine::Legend legend;
  legend.noun = "board";
  // These are in the order of the enum Evidence.
  legend.evidence = {{"exhaustive_search", "exhaustive search"},
                     {"certificate", "certificate"},
                     {"two_solvers", "two solvers agreeing"}};
  legend.size_starts = {size_bands.begin(), size_bands.end()};
  legend.sizes = {"1", "2", "3", "4", "5", "6-16", "17-64", "65-299", "300+"};
  for (const Class kind : all_classes) legend.classes.emplace_back(name_of(kind));
  legend.class_meanings = {"the source is the target",
                           "swaps within rows will do",
                           "swaps within columns will do",
                           "rows alone and columns alone both work",
                           "it takes two phases",
                           "it takes three phases",
                           "the boards hold different tiles"};
  legend.largest_legal_n = contest_limits.max_n;
  legend.min_n = scope.min_n;
  legend.max_n = scope.limits.max_n;
  legend.title = "HDU 4306";
  legend.largest_readable_scale = 16;
  legend.size_text = [](const engine::Size& size) {
    return fmt::format("n = {} ({})", size.scale, support::counted(size.cases, "case"));
  };
  legend.least_n_of_class = {1, 2, 2, 2, 2, 2, 1};
  legend.families = {{"checklist", "cases that are built to reach the checklist's situations"}};
  for (const gen::Family* family : gen::families()) {
    if (family->name != "mixed")
      legend.families.push_back(
          {std::string(family->name), std::string(family->summary), family->smallest_n});
  }
  for (const std::string_view name : gen::constant_families)
    legend.families.push_back(
        {std::string(name), "built around a number in a program's source, or a power of two"});
  return legend;
}

class BoardReferee final : public engine::Referee {
 public:
  BoardReferee(const Scope& scope, boards::Referee referee) : scope_(scope), referee_(std::move(referee)) {}

  engine::Scheduled test_at(std::uint64_t position, bool starts_processes) override {
    std::unique_ptr<Schedule>& schedule = schedules_[starts_processes ? 1 : 0];
    if (!schedule) early_end_ = (schedule = make_schedule(scope_, !starts_processes))->first_full_position();
    const gen::Id id = schedule->id_at(position);
    gen::Generated file = gen::generate(id);
    const auto test = std::make_shared<Test>(std::move(file.input), id);
    const Input& input = test->input();
    // One file in eight gets a closer look, and the closest where no program is kept waiting.
    test->solve(referee_, id.seed % 8 != 0   ? CrossCheck::fast_against_search
                          : starts_processes ? CrossCheck::compare
                                             : CrossCheck::certify);

    engine::Scheduled scheduled{test, {}, position < early_end_};
    // The checklist's own files put each case in its place, and the smallest file is a test only by itself.
    constexpr Index largest_joined_n = 6;
    const bool is_whole_file = scope_.schedule >= first_schedule_with_series && id.cases == 1 && id.n == 1;
    scheduled.is_joinable = id.part == 0 && largest_n(input) <= largest_joined_n && !is_whole_file;
    scheduled.cases.reserve(id.cases);
    for (Index i = 0; i < id.cases; ++i) {
      const Ruling& ruling = test->rulings()[i];
      const auto [family, planted] = file.origins[i];
      if (planted && planted != ruling.truth.kind && !ruling.dissent) {
        throw std::runtime_error(fmt::format("case {} of {} was planted as {}, but is {}", i + 1,
                                             to_string(id), name_of(*planted), name_of(ruling.truth.kind)));
      }
      scheduled.cases.push_back(counted_case(family->name, input[i].n(), ruling.truth.kind, ruling.evidence));
    }
    return scheduled;
  }

  std::vector<std::uint32_t> situations_of(const engine::Test& test) override {
    if (!checklist_) checklist_ = gen::checklist_for(scope_.min_n, scope_.limits);
    gen::Situations reached;
    for (const gen::Features& features : gen::features_of(input_of(test), scope_.limits))
      reached.add(features);
    return checklist_->situations.places_of(reached);
  }

  void solve(engine::Test& test, engine::Solving solving) override {
    opened(test).solve(referee_,
                       solving == engine::Solving::with_proof ? CrossCheck::certify : CrossCheck::compare);
  }

  engine::Comparison check(const engine::Test& any_test, const engine::Execution& execution,
                           engine::Kind kind) override {
    const Test& test = opened(any_test);
    const auto* const answers = std::any_cast<std::vector<Answer>>(&execution.answers);
    engine::Comparison comparison =
        answers != nullptr ? compare_answers(test, *answers) : compare_output(test, execution.outcome.output);
    if (comparison.mismatches.empty() || kind == engine::Kind::own_solver) return comparison;
    const std::size_t blamed = comparison.mismatches.front().case_index.value_or(0);
    if (blamed < test.input().size() &&
        require_certified(test.input()[blamed]).answer != test.rulings()[blamed].truth.answer)
      throw std::runtime_error("mahjong's expected answer differs from its certificate");
    return comparison;
  }

 private:
  Scope scope_;
  boards::Referee referee_;
  std::array<std::unique_ptr<Schedule>, 2> schedules_;
  std::uint64_t early_end_ = 0;
  std::shared_ptr<const gen::Checklist> checklist_;
};

class BoardProblem final : public engine::Problem {
 public:
  BoardProblem(Scope scope, RefereeMaker referee)
      : scope_(std::move(scope)), make_referee_(std::move(referee)) {}

  const engine::Legend& legend() const override { return legend_; }

  const engine::Checklist& checklist() const override {
    std::call_once(checklist_made_, [&] {
      if (scope_.schedule < first_schedule_with_checklist) return;
      checklist_.situations =
          gen::checklist_for(scope_.min_n, scope_.limits)->situations.names(scope_.limits.max_n);
      for (const PlannedFile& file : planned_files(scope_))
        checklist_.planned_loads.push_back(load_of(file.cells));
    });
    return checklist_;
  }

  std::unique_ptr<engine::Referee> new_referee() const override {
    return std::make_unique<BoardReferee>(scope_, make_referee_());
  }
  const engine::Passes& passes() const override { return passes_; }
  const engine::Explainer& explainer() const override { return explainer_; }
  const engine::HeavyInputs* heavy_inputs() const override {
    const std::uint64_t n = scope_.limits.max_n;
    return 2 * n * n <= most_tiles_in_a_file / scope_.limits.max_cases ? &heavy_ : nullptr;
  }

  // The canary's answer is certified, so a fault planted in the referees is left for the run to find.
  engine::Canary canary() const override {
    const std::shared_ptr<Test> test = certified_test(gen::generate({&gen::family_named("three"), 2}).input);
    const std::vector<Answer> answers{cost_of(Class::two, test->input().front())};
    return {test, answers_text(answers), answers, {engine::Verdict::WA, "three answered as two"}};
  }

  std::optional<engine::Resources> contest_limits(const engine::Identity& program) const override {
    const bool is_java = strcasecmp(support::Path(program.short_name).extension().c_str(), ".java") == 0;
    return engine::Resources{is_java ? 4.0 : 2.0, 32 * support::mebibyte};
  }

  engine::TestPointer generate(const std::string& id) const override { return generated(gen::parse_id(id)); }

  engine::TestPointer load(std::string_view text, const std::string& file) const override {
    return test_of(read_input(text, {.name = file}));
  }

  std::string load_answers(engine::Test& test, std::string_view text,
                           const std::string& file) const override {
    return answers_text(read_answers_to(opened(test), text, file, "stored answer", "right one"));
  }

  bool is_in_scope(const engine::Test& test) const override {
    return is_within(input_of(test), scope_.limits);
  }

  bool is_simpler(const engine::Test& a, const engine::Test& b) const override {
    return simpler(input_of(a), input_of(b));
  }

  engine::TestPointer join(const std::vector<engine::TestPointer>& tests) const override {
    Input input;
    std::vector<Ruling> rulings;
    for (const engine::TestPointer& test : tests) {
      std::ranges::copy(input_of(*test), std::back_inserter(input));
      std::ranges::copy(opened(*test).rulings(), std::back_inserter(rulings));
    }
    const std::shared_ptr<Test> joined = test_of(std::move(input));
    joined->set_rulings(std::move(rulings), CrossCheck::fast_against_search);
    return joined;
  }

  engine::TestPointer lengthen(const engine::Test& test, std::size_t cases) const override {
    const auto most =
        static_cast<Index>(std::min(scope_.limits.max_cases, mahjong::contest_limits.max_cases));
    std::optional<gen::Id> id = opened(test).generated_by();
    if (!id || id->part != 0 || id->cases >= most || id->n > largest_n_in_full_files) return nullptr;
    id->cases = static_cast<Index>(std::min<std::size_t>(cases, most));
    id->sizes = gen::Sizes::same;
    return generated(*id);
  }

 private:
  static engine::TestPointer generated(const gen::Id& id) {
    return std::make_shared<Test>(gen::generate(id).input, id);
  }

  Scope scope_;
  RefereeMaker make_referee_;
  engine::Legend legend_ = legend_of(scope_);
  BoardPasses passes_{scope_.limits};
  BoardExplainer explainer_;
  HeavyBoards heavy_{scope_};
  mutable std::once_flag checklist_made_;  // only a fuzz run needs it
  mutable engine::Checklist checklist_;
};

}  // namespace

engine::CountedCase counted_case(std::string_view family, Index n, Class kind, Evidence evidence) {
  const auto band = std::ranges::upper_bound(size_bands, n) - size_bands.begin() - 1;
  return {family, static_cast<std::uint8_t>(band), static_cast<std::uint8_t>(kind),
          static_cast<std::uint8_t>(evidence), n};
}

engine::ProblemPointer problem_for(Scope scope, RefereeMaker referee) {
  return std::make_shared<const BoardProblem>(std::move(scope), std::move(referee));
}

engine::ProblemPointer make_problem(const engine::Scope& scope) {
  const Scope own = from_engine(scope);
  require_inputs_in(own);
  return problem_for(own);
}

}  // namespace mahjong::boards
