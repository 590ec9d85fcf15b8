#include "mahjong/board_data/problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/support/text.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

// Returns the contest's limits, or the user's, widened to what the file holds.
Limits limits_admitting(const Input& input, Limits limits) {
  limits.max_cases = std::max<std::uint64_t>(limits.max_cases, input.size());
  limits.max_n = std::max(limits.max_n, largest_n(input));
  ThirdTileFinder third_tiles;
  for (const Case& problem : input) {
    limits.min_cost = std::min({limits.min_cost, problem.row_cost, problem.column_cost});
    limits.max_cost = std::max({limits.max_cost, problem.row_cost, problem.column_cost});
    limits.third_target_tile |= third_tiles.find(problem.target.tiles).has_value();
    for (const Board* board : {&problem.source, &problem.target}) {
      limits.min_colour = std::min(limits.min_colour, std::ranges::min(board->tiles));
      limits.max_colour = std::max(limits.max_colour, largest_colour(board->tiles));
    }
  }
  return limits;
}

// A file that cannot be read at all is most likely of another problem.
template <class Bytes>
Input read_boards(const Bytes& bytes, const ReadOptions& options) try {
  return read_input(bytes, options);
} catch (const InputError& error) {
  throw InputError(fmt::format("{}\n{}", error.what(), hdu_was_assumed));
}

class OpenBoards final : public description::OpenProblem {
 public:
  OpenBoards(description::Description described, Options options)
      : OpenProblem(std::move(described)), options_(std::move(options)) {}

  engine::ProblemPointer problem() const override { return problem_; }

  engine::Scope scope(const std::string& bounds) const override {
    boards::Scope scope{.min_n = static_cast<Index>(bound_or(options_, "min-n", 1)),
                        .limits = search_limits(options_, bounds)};
    for (const std::string& name : options_.families) scope.families.push_back(&gen::family_named(name));
    return boards::to_engine(scope);
  }

  engine::ProblemPointer problem_in(const engine::Scope& scope) const override {
    return scope.definition ? nullptr : boards::make_problem(scope);
  }

  engine::ProblemPointer problem_to_shrink(engine::Test& test, const std::string& name) const override {
    if (options_.bounds.contains("min-n"))
      throw InputError("shrink takes --min-n only with a generator of your own");
    const Limits asked = limits_from(options_);
    if (boards::input_of(test).empty()) read_input(test.text(), {name, asked});  // which refuses it
    const Limits limits = limits_admitting(boards::input_of(test), asked);
    if (limits != asked)
      note_(name +
            " is outside the contest's limits (`mahjong validate` says where), so the result may be too");
    return boards::problem_for({.limits = limits});
  }

  engine::Program own_program() const override { return boards::own_solver(); }

  void validate(const std::string& file, bool is_strict) const override {
    const ReadOptions options{support::input_name(file), limits_from(options_), note_};
    if (is_strict) return validate_strictly(store::read_input_file(file), options.limits, options.name);
    CaseReader reader(support::open_for_reading(file), options);
    for (Case one; reader.next(one);) {
    }
  }

  engine::TestPointer read_test(const description::TestFiles& files,
                                const description::Note& note) const override {
    const std::string name = description.data.name / files.input;
    const std::string text = store::read_input_file(description.data.root / files.input);
    engine::TestPointer test = boards::certified_test(read_boards(text, {name, widest_limits, note}));
    if (test->text() != text) note(name + " is not in the contest's exact format; programs get it tidied");
    return test;
  }

  void require_answers_right(const engine::Test& test, const description::TestFiles& files,
                             engine::Referee& /*referee*/, const description::Note& /*note*/) const override {
    for (const std::string& answer : files.answers)
      read_answers_to(boards::opened(test), store::read_answer_file(description.data.root / answer),
                      description.data.name / answer);
  }

  void require_format(const std::string& text, const std::string& name, const std::string& bounds,
                      bool is_strict) const override {
    if (is_strict) return validate_strictly(text, limits_in(bounds), name);
    read_input(text, {name, limits_in(bounds)});
  }

  Rules input_rules() const override { return rules_for(description.data, options_); }

  description::Coverage coverage_of(const description::NextTest& next, const Rules& rules) const override {
    const auto [brief, whole, never_hit] = extremes_of(next, rules);
    return {never_hit,
            fmt::format(
                "Situations reached: {} of {} on the short list, and {} of {} on the whole checklist.{}\n",
                brief.reached, brief.total, whole.reached, whole.total,
                brief.first_missed.empty() ? "" : " The first one missed: " + brief.first_missed + '.')};
  }

 private:
  store::Entries corpus_in(const support::Path& root) const override { return find_corpus(root, *problem_); }

  engine::TestPointer test_of_id(const std::string& word) const override {
    if (!gen::looks_like_id(word)) return nullptr;
    const gen::Id id = gen::parse_id(word);
    if (std::uint64_t{2} * id.n * id.n * id.cases > boards::most_tiles_in_a_file)
      throw InputError(fmt::format("{} is too large to hold in memory: the limit is {}", word,
                                   support::counted(boards::most_tiles_in_a_file, "tile")));
    return boards::test_of(gen::generate(id).input);
  }

  engine::TestPointer test_in_file(const support::Path& file) const override {
    return boards::test_of(
        read_boards(support::open_for_reading(file), {support::input_name(file), widest_limits, note_}));
  }

  const Options options_;
  const description::Note& note_ = description.running.note;
  const engine::ProblemPointer problem_ = boards::problem_for();
};

}  // namespace

std::shared_ptr<const description::OpenProblem> open(description::Description problem, Options options) {
  return std::make_shared<OpenBoards>(std::move(problem), std::move(options));
}

description::Description describe(const description::Options& common, const Options& options,
                                  const std::optional<description::TestSet>& data, bool has_zoo) {
  description::Description problem =
      description::describe({.has_proved_answers = true, .mends_old_sources = true},
                            {.running = common.running, .corpus = common.corpus}, {}, data);
  if (has_zoo) add_wrong_solutions(limits_in(rules_for(problem.data, options).bounds), problem);
  return problem;
}

bool holds_boards(const support::Path& file, bool is_whole) try {
  CaseReader reader(support::open_for_reading(file), {});
  Case one;
  const bool has_a_case = reader.next(one);
  while (is_whole && reader.next(one)) {
  }
  return has_a_case || is_whole;
} catch (const InputError&) {
  return false;
}

description::TestSet find_board_tests(const support::Path& data) {
  return formats::find_tests(data, [](const support::Path& file) { return holds_boards(file); });
}

}  // namespace mahjong::board_data
