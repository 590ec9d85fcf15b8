// What the builder of judge data needs of a problem, beyond what every command does. A test is its input's
// text.
#pragma once

#include "mahjong/data/plan.hpp"
#include "mahjong/formats/contents.hpp"
#include "mahjong/formats/format.hpp"
#include "mahjong/formats/test_folder.hpp"
#include "mahjong/support/toml_reader.hpp"

namespace mahjong::data {

// The keys of a recipe that only one problem has.
struct RecipeKeys {
  std::vector<std::string> root, limits, subtask;
};

// Subtasks count from 1, and 0 is the whole problem. The functions that take a test are thread-safe.
class Subject {
 public:
  explicit Subject(std::shared_ptr<const OpenProblem> problem) : open(std::move(problem)) {}
  virtual ~Subject() = default;

  const std::shared_ptr<const OpenProblem> open;

  virtual Rules usual_rules() const = 0;
  // Returns whether a manifest with these rules is of this problem.
  virtual bool is_own(const Rules& rules) const = 0;
  // Returns the version of the default set that new data gets.
  virtual unsigned set_version() const { return 2; }
  virtual RecipeKeys recipe_keys() const = 0;
  // Fills in the bounds, and the tests that the recipe lists. Throws InputError with the line.
  virtual void read_recipe(const support::TomlReader& toml, const RecipeChanges& changes,
                           Recipe& recipe) const = 0;

  // Gives a recipe that names no subtasks those of the statement. Returns a note, or "". Throws InputError
  // for one that is not understood.
  virtual std::string take_stated_subtasks(const OldData& /*old*/, Recipe& /*recipe*/) const { return ""; }

  // Returns the seed behind data whose manifest states none, if it had one.
  virtual std::optional<std::uint64_t> seed_behind(const OldData& /*old*/, const Recipe& /*recipe*/) const {
    return std::nullopt;
  }
  // These two add the generated tests. They throw InputError if there is too little room.
  virtual void add_samples(const Recipe& recipe, TestPlan& plan) const = 0;
  virtual void add_secret_tests(const Recipe& recipe, const PlanOptions& options, TestPlan& plan) const = 0;
  // Returns a sentence on what a smaller set than usual misses.
  virtual std::string coverage_text(const Rules& rules,
                                    const std::vector<engine::TestPointer>& tests) const = 0;

  virtual description::TestSet find_tests(const support::Path& folder) const = 0;
  // Returns a file's test in the exact format. Throws InputError, with `name`, if it is illegal.
  virtual std::string tidied(const std::string& text, const std::string& name, const Rules& rules) const = 0;
  // Returns the first subtask whose bounds hold a legal test, or 0 if there are none.
  virtual std::size_t subtask_for(const std::string& text, const Rules& rules) const {
    for (std::size_t subtask = 1; subtask <= rules.subtasks.size(); ++subtask) {
      if (open->has_format(text, rules.bounds_of(subtask))) return subtask;
    }
    return 0;
  }
  // Returns the test with an answer that can be trusted. Throws InputError unless it is exactly legal.
  virtual engine::TestPointer solved(const std::string& text, const std::string& name,
                                     const std::string& bounds) const = 0;
  // Returns an upper bound on the bytes of a test with its answer.
  virtual std::uint64_t bytes_of(const std::string& text) const = 0;
  // Returns one test with the cases of both, if the bounds allow that.
  virtual std::optional<std::string> joined(const std::string& first, const std::string& second,
                                            const std::string& bounds) const = 0;

  virtual formats::TestPaths place(const PlannedTest& test, const formats::Format& format) const {
    return format.place(test);
  }
  virtual formats::Contents contents(const Recipe& recipe) const = 0;
};

}  // namespace mahjong::data
