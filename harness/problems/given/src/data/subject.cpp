// A user's problem, as the builder sees it.
#include "subject.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/given/problem.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "own_tests.hpp"

namespace mahjong::given {
namespace {

using data::Recipe;
using data::Rules;
using data::TestPlan;
using formats::field_text;

// A statement's last subtask often repeats the problem's own bounds.
bool is_as_wide(const spec::Model& part, const spec::Model& whole) {
  const auto is_alike = [](const spec::Variable& a, const spec::Variable& b) {
    return a.range.least == b.range.least && a.range.most == b.range.most && a.members == b.members;
  };
  const auto without_bounds = [](spec::Model model) {
    for (spec::Rule& rule : model.rules) rule.is_implied |= rule.fixes.has_value();
    return plain_text(model);
  };
  return std::ranges::equal(part.variables, whole.variables, is_alike) &&
         without_bounds(part) == without_bounds(whole);
}

class GivenSubject final : public data::Subject {
 public:
  GivenSubject(const std::shared_ptr<const OpenGiven>& given, const BuildTarget& target,
               report::Console& console)
      : Subject(given), given_(*given), keeps_layout_(target.keeps_layout), jobs_(target.jobs) {
    const Words doubts = whole_.problem->check_own_programs();
    if (!problem_.package) return;
    for (const std::string& doubt : doubts) console.note(doubt);
    own_.emplace(given_, keeps_layout_, target.jobs, console);
  }

  Rules usual_rules() const override {
    std::string bounds = field_text("spec", problem_.spec ? whole_.statement().digest : "none");
    if (problem_.max_n < largest_argument && !problem_.is_package_generating())
      bounds += fmt::format(" max-n={}", problem_.max_n);
    const Leniency leniency = problem_.leniency;
    if (const std::string_view key = leniency.tolerance_key(); !key.empty())
      bounds += fmt::format(" {}={}", key, leniency.tolerance());
    if (leniency.ignores_case) bounds += " any-case=yes";
    if (has_checker_) bounds += ' ' + field_text("checker", helpers_.checker->identity.short_name);
    if (own_) return {own_->rules().limits, bounds, own_->rules().subtasks};
    const std::uint64_t memory = problem_.memory.value_or(256 * support::mebibyte);
    return {{problem_.seconds.value_or(2),
             std::max<std::uint64_t>(memory / support::mebibyte, 1) * support::mebibyte},
            bounds};
  }
  bool is_own(const Rules& rules) const override { return rules.bounds == usual_rules().bounds; }

  unsigned set_version() const override { return 3; }

  data::RecipeKeys recipe_keys() const override { return {{}, {}, {"where"}}; }

  void read_recipe(const support::TomlReader& toml, const data::RecipeChanges& changes,
                   Recipe& recipe) const override {
    if (!recipe.draws_seed())
      toml.fail(*toml.root().get("format"), "a problem of your own needs format = 3 or later");
    if (own_) return own_->make_room(toml, changes, recipe);
    std::vector<data::Subtask>& subtasks = recipe.rules.subtasks;
    const toml::array& list = toml.list(toml.root(), "subtasks", "sections");
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
      const toml::node* const where = list[i].as_table()->get("where");
      if (where == nullptr) continue;
      if (!problem_.spec) toml.fail(*where, "a subtask's constraints need a --spec");
      subtasks[i].bounds = toml.parsed(*where, "N <= 1000; A_i <= 9", [&](const std::string& constraint) {
        if (support::printable(constraint) != constraint)
          throw InputError("a subtask's constraints stand on one line, with ; between them");
        given_.within(field_text("where", constraint));
        return field_text("where", constraint);
      });
    }
    if (!list.empty() && std::ranges::count(subtasks, "", &data::Subtask::bounds) == 0)
      toml.fail(list.back(), "one subtask must have no more constraints than the whole problem");
    recipe.has_default_sample = recipe.own.samples.empty();
  }

  std::string take_stated_subtasks(const data::OldData& old, Recipe& recipe) const override {
    if (!problem_.spec || own_) return "";
    const Statement& statement = whole_.statement();
    const std::vector<spec::Subtask>& stated = statement.remarks.subtasks;
    if (stated.empty()) return "";
    if (old.rules && old.rules->subtasks.empty())
      return "the data has no subtasks, as the old data had none; --fresh takes the statement's";
    if (std::ranges::none_of(stated, [](const spec::Subtask& one) { return one.points.has_value(); }))
      return "the data has no subtasks, since no points are understood in the statement's";

    std::vector<data::Subtask>& subtasks = recipe.rules.subtasks;
    for (const auto& [line, points, constraints] : stated) try {
        if (points.value_or(0) == 0) throw InputError("it has no points");
        const std::string bounds = constraints.empty() ? "" : field_text("where", constraints);
        const bool is_whole = is_as_wide(given_.within(bounds).statement().model, statement.model);
        if (subtasks.size() + 1 == stated.size() && !is_whole &&
            std::ranges::count(subtasks, "", &data::Subtask::bounds) == 0)
          throw InputError("it is the last, and none has the whole problem's constraints");
        subtasks.push_back(
            {.points = static_cast<double>(points.value_or(0)), .bounds = is_whole ? "" : bounds});
      } catch (const InputError& error) {
        throw InputError(fmt::format(
            "{}:{}: subtask {} cannot be used: {}\nReword it, or give a --recipe with the subtasks, or with "
            "`subtasks = []` for none",
            statement.model.file, line, subtasks.size() + 1, support::split_lines(error.what()).front()));
      }
    return "the data has the statement's subtasks; `mahjong validate` shows how they were read";
  }

  void add_samples(const Recipe& recipe, TestPlan& plan) const override {
    if (own_) return own_->add_to(plan, *this);
    if (!recipe.has_default_sample || !problem_.spec) return;
    for (const spec::Sample& sample : whole_.statement().remarks.samples) {
      if (open->has_format(sample.input, ""))
        plan.add({.label = "sample", .sample = true, .origin = "statement"},
                 tidied(sample.input, "a sample", recipe.rules), *this);
    }
  }

  void add_secret_tests(const Recipe& recipe, const data::PlanOptions& options,
                        TestPlan& plan) const override {
    const auto add = [&](const data::GeneratedTest& generated, const engine::TestPointer& made) {
      const auto& [id, subtask] = generated;
      const bool is_drawn = id.starts_with("spec.v");
      const OpenGiven::Narrowed& own = is_drawn ? given_.drawing(recipe.rules.bounds_of(subtask)) : whole_;
      const engine::TestPointer test = made ? made : own.problem->generate(id);
      const std::uint64_t n = is_drawn ? opened(*test).weight.value().longest : 0;
      plan.add({.label = n == 0 ? "random" : fmt::format("n{}", n), .origin = "id " + id, .subtask = subtask},
               test->text(), *this);
    };
    for (const data::GeneratedTest& again : options.again) try {
        add(again, nullptr);
      } catch (const ChangedInput&) {
        throw InputError(
            fmt::format("the old test {} cannot be made again, since its generator has changed. Restore "
                        "that, or build with --fresh, which keeps nothing",
                        support::printable(again.id)));
      }
    if (options.again.empty()) {
      for (const ChosenTest& chosen : default_set(given_, *this, solve_, recipe, options, plan))
        add(chosen, chosen.test);
    }
    if (const std::vector<std::string> missed = problem_.spec ? missed_by(plan) : Words{}; !missed.empty()) {
      plan.notes.push_back(fmt::format(
          "no test has {}{}; other constraints may rule that out, or there is too little room",
          missed.front(),
          missed.size() > 1 ? fmt::format(", or {} more of the checklist", missed.size() - 1) : ""));
    }
  }

  std::string coverage_text(const Rules& /*rules*/,
                            const std::vector<engine::TestPointer>& /*tests*/) const override {
    return "Each has only a few kinds of input";
  }

  description::TestSet find_tests(const support::Path& folder) const override {
    return formats::find_tests(folder);
  }

  std::string tidied(const std::string& text, const std::string& name,
                     const Rules& /*rules*/) const override {
    std::string tidy = as_plain_text(text, name);
    if (problem_.spec)
      tidy = input_text(whole_.statement().model, read_input(whole_.statement().model, tidy, name));
    whole_.parts->lend_caller()->require_legal(opened(*whole_.problem->load(tidy, name)));
    if (own_ && !given_.validators_accept(tidy, problem_.package.data.tests[own_->model()].validator_flags))
      throw InputError(name + " is refused by the validators of the group that new tests join");
    if (own_) answered(tidy, name, true);
    return tidy;
  }

  std::size_t subtask_for(const std::string& text, const Rules& rules) const override {
    return own_ ? own_->subtask_of_model() : Subject::subtask_for(text, rules);
  }

  formats::TestPaths place(const data::PlannedTest& test, const formats::Format& format) const override {
    return keeps_layout_ && own_
               ? place_in_same_package(problem_.package, problem_.package.data.tests[own_->model()], test)
               : format.place(test);
  }

  engine::TestPointer solved(const std::string& text, const std::string& name,
                             const std::string& bounds) const override {
    if (!own_ || !own_->test_with(support::sha256(text))) open->require_format(text, name, bounds, true);
    return answered(text, name, true);
  }

  std::uint64_t bytes_of(const std::string& text) const override {
    return text.size() + answered(text, "a test", true)->answers().size();
  }

  std::optional<std::string> joined(const std::string& /*first*/, const std::string& /*second*/,
                                    const std::string& /*bounds*/) const override {
    return std::nullopt;
  }

  formats::Contents contents(const Recipe& recipe) const override {
    formats::Contents contents;
    if (keeps_layout_ && own_) {
      contents.package = &problem_.package;
      contents.model_test = own_->model();
    } else {
      contents = contents_of(given_, recipe, has_checker_);
      if (has_checker_) contents.protocol = protocol();
    }
    return contents;
  }

 private:
  Protocol protocol() const {
    if (whole_.parts->trust.protocol != Protocol::unknown) return whole_.parts->trust.protocol;
    const engine::TestPointer small =
        given_.statement() != nullptr
            ? given_.drawing("").problem->generate(id_of(*given_.statement(), {.n = 3}))
            : whole_.problem->new_referee()->test_at(0, true).test;
    const engine::TestPointer test = answered(small->text(), "a small input", false);
    whole_.parts->lend_caller()->compare(opened(*test), test->answers());
    return whole_.parts->trust.protocol;
  }

  // Only the tests of the data are kept, since most that are drawn are passed over.
  engine::TestPointer answered(const std::string& text, const std::string& name, bool is_kept) const {
    const std::string digest = support::sha256(text);
    if (const std::lock_guard lock(mutex_); answered_.contains(digest)) return answered_.at(digest);
    if (engine::TestPointer own = own_ ? own_->test_with(digest) : nullptr) return own;
    engine::TestPointer test = whole_.problem->load(text, name);
    const std::shared_ptr<Caller> caller = whole_.parts->lend_caller();
    new_jury(*caller)->solve(opened(*test), is_kept ? Waiting::whole_limit : Waiting::to_rank);
    if (!opened(*test).tie.empty())
      throw InputError(name + " has no answer, since the accepted solutions tie on it");
    if (!test->is_answered()) {
      throw ReferenceTooSlow(
          fmt::format("the reference {} cannot answer {} within its limits. Judge data needs a fast one; or "
                      "cap the lengths with --max-n",
                      support::printable(problem_.reference), support::printable(name)));
    }
    if (const std::lock_guard lock(mutex_); is_kept) answered_.emplace(digest, test);
    return test;
  }

  // A package's validators may be lax, so a new test of it is also one that all its accepted solutions pass.
  engine::TestPointer candidate(const engine::Test& made, bool is_chosen, unsigned jobs) const {
    const std::string& text = made.text();
    const std::string name = made.id();
    if (!own_) return answered(text, name, is_chosen);
    try {
      if (is_chosen) {
        engine::TestPointer test = answered(tidied(text, name, {}), name, true);
        if (own_->is_passed_by_all(*test, jobs)) return test;
      } else {  // the reference alone is enough to rank a test
        engine::TestPointer test = whole_.problem->load(text, name);
        if (const auto answer = whole_.parts->lend_caller()->ask_reference(opened(*test), Waiting::to_rank)) {
          opened(*test).set_answer(*answer);
          return test;
        }
      }
    } catch (const InputError&) {
    } catch (const engine::ProblemFault&) {
    }
    throw ReferenceTooSlow("not every validator and accepted solution passes " + name + " in good time");
  }

  std::vector<std::string> missed_by(const TestPlan& plan) const {
    const spec::Model& model = whole_.statement().model;
    std::set<std::uint32_t> reached;
    for (const data::PlannedTest& test : plan.tests) {
      const engine::TestPointer solved = answered(test.make(), test.origin, true);
      reached.insert(opened(*solved).situations.begin(), opened(*solved).situations.end());
    }
    std::vector<std::string> missed;
    for (std::uint32_t i = 0; i < model.checklist.size(); ++i) {
      if (!reached.contains(i)) missed.push_back(model.checklist[i].text);
    }
    return missed;
  }

  const OpenGiven& given_;
  const bool keeps_layout_;
  const unsigned jobs_;
  const Description& problem_ = given_.description;
  const OpenGiven::Narrowed& whole_ = given_.within("");
  const Helpers& helpers_ = whole_.parts->helpers;
  // A Polygon package that compares word by word names a checker too.
  const bool has_checker_ =
      helpers_.checker && (!problem_.package.has(problem_.checker) || problem_.package.next_number == 0 ||
                           std::ranges::count(problem_.package.data.unsupported, "checker",
                                              &description::Unsupported::lifted_by) > 0);
  const Solver solve_{[this](const engine::Test& test) { return candidate(test, false, 1); },
                      [this](const engine::Test& test, unsigned jobs) { return candidate(test, true, jobs); },
                      jobs_};
  std::optional<OwnTests> own_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, engine::TestPointer> answered_;
};

}  // namespace

std::unique_ptr<data::Subject> subject(Description problem, const BuildTarget& target,
                                       report::Console& console) {
  if (problem.reference.empty()) throw InputError("judge data needs a --reference, to give its answers");
  require_target_holds(problem, target);
  return std::make_unique<GivenSubject>(std::make_shared<const OpenGiven>(std::move(problem), Words{}),
                                        target, console);
}

}  // namespace mahjong::given
