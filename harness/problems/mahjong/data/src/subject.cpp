#include <fmt/format.h>

#include <algorithm>

#include "mahjong/boards/test.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/problem/writer.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

class BoardSubject final : public data::Subject {
 public:
  explicit BoardSubject(const std::optional<support::Path>& corpus)
      : Subject(board_data::open(describe({.corpus = corpus}, {}, {}, false))) {}

  Rules usual_rules() const override { return contest_rules(); }
  bool is_own(const Rules& rules) const override { return formats::Fields(rules.bounds).has("max-colour"); }

  data::RecipeKeys recipe_keys() const override {
    const std::vector<std::string> bounds{"max-cases", "max-n", "max-colour", "max-cost"};
    return {{"samples", "secret"}, bounds, bounds};
  }
  void read_recipe(const support::TomlReader& toml, const data::RecipeChanges& changes,
                   Recipe& recipe) const override {
    read_board_keys(toml, changes, recipe);
  }
  std::optional<std::uint64_t> seed_behind(const data::OldData& old, const Recipe& recipe) const override {
    return seed_behind_ids(old, recipe);
  }

  void add_samples(const Recipe& recipe, TestPlan& plan) const override {
    for (const std::string& word : recipe.samples) {
      data::PlannedTest test = listed(gen::parse_id(word));
      test.sample = true;
      plan.add(test, test.make(), *this);
    }
  }

  void add_secret_tests(const Recipe& recipe, const PlanOptions& options, TestPlan& plan) const override {
    const auto is_of_set = [](const data::GeneratedTest& test) { return test.id.starts_with("data."); };
    if (options.again.empty() ? recipe.secret.empty() : std::ranges::any_of(options.again, is_of_set))
      return add_default_set(*this, recipe, options, plan);
    std::vector<gen::Id> ids(options.again.size());
    std::ranges::transform(options.again, ids.begin(), gen::parse_id, &data::GeneratedTest::id);
    for (const std::string& word : options.again.empty() ? recipe.secret : std::vector<std::string>{}) {
      gen::Id& id = ids.emplace_back(gen::parse_id(word));
      if (options.seed) id.seed = gen::Random(*options.seed, id.seed).next();
    }
    for (const gen::Id& id : ids) {
      data::PlannedTest test = listed(id);
      if (!recipe.rules.subtasks.empty()) test.subtask = subtask_for(test.make(), recipe.rules);
      plan.add(test);
    }
  }

  std::string coverage_text(const Rules& rules,
                            const std::vector<engine::TestPointer>& tests) const override {
    auto next = tests.begin();
    const ListCoverage list =
        extremes_of([&] { return next == tests.end() ? nullptr : *next++; }, rules).short_list;
    return fmt::format("They reach {} of the short list's {} situations", list.reached, list.total);
  }

  description::TestSet find_tests(const support::Path& folder) const override {
    return find_board_tests(folder);
  }

  std::string tidied(const std::string& text, const std::string& name, const Rules& rules) const override {
    return input_text(read_input(text, {name, limits_in(rules.bounds)}));
  }

  engine::TestPointer solved(const std::string& text, const std::string& name,
                             const std::string& bounds) const override {
    validate_strictly(text, limits_in(bounds), name);
    return boards::certified_test(read_input(text));
  }

  std::uint64_t bytes_of(const std::string& text) const override {
    return text.size() + std::stoull(text.substr(0, text.find('\n'))) * longest_answer;
  }

  std::optional<std::string> joined(const std::string& first, const std::string& second,
                                    const std::string& bounds) const override {
    Input both = read_input(first);
    std::ranges::move(read_input(second), std::back_inserter(both));
    return both.size() <= limits_in(bounds).max_cases ? std::optional(input_text(both)) : std::nullopt;
  }

  formats::Contents contents(const Recipe& recipe) const override { return board_contents(recipe); }

 private:
  static data::PlannedTest listed(const gen::Id& id) {
    return {.label = fmt::format("{}-n{}", id.family->name, id.n),
            .origin = "id " + gen::to_string(id),
            .make = [id] { return input_text(gen::generate(id).input); }};
  }
};

}  // namespace

std::unique_ptr<data::Subject> subject(const std::optional<support::Path>& corpus) {
  return std::make_unique<BoardSubject>(corpus);
}

}  // namespace mahjong::board_data
