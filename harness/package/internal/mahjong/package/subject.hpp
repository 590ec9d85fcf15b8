// All that the builder knows of the problem that it makes judge data for. A test is its input's text.
#pragma once

#include "mahjong/engine/problem.hpp"
#include "mahjong/external/problem.hpp"
#include "mahjong/grading/test_folder.hpp"
#include "mahjong/package/plan.hpp"
#include "mahjong/support/toml_reader.hpp"

namespace mahjong::package {

// A file that a package holds.
struct PackedFile {
  std::string path;
  std::string text;
  engine::Verdict verdict = engine::Verdict::AC;  // of a solution
};

// What a package says of the problem, and holds beside the tests.
struct Contents {
  std::string title;
  std::string statement;                                   // Markdown
  std::vector<std::pair<std::string, std::string>> marks;  // to be replaced in a statement
  std::vector<std::string> subtasks;                       // a line of Markdown for each
  std::string validator;          // C++14 that exits with 42 or 43, and takes --group N
  std::string own_solution = {};  // C++, if we have one
  std::string reference = {};     // or else the file of the user's, if that is a source
  bool has_samples_in_statement = false;
  bool has_formulas = false;  // the statement has them between dollars
  bool mends_old_sources = false;
  bool is_judged_by_lines = false;  // or else word by word
  std::string source = {};          // of the problem, in full and in short
  std::string short_source = {};
  std::string uuid_end = {};         // under its own title
  std::vector<PackedFile> zoo = {};  // solutions whose verdicts are known for the default tests and limits
  std::vector<PackedFile> invalid_inputs = {};
  external::Leniency leniency = {};
  std::vector<PackedFile> checker = {};  // its main source first
  external::Protocol protocol = external::Protocol::unknown;
  std::vector<std::string> notes = {};
};

// A search for a file on which a program is far past a limit.
struct HeavySearch {
  const engine::Finding& finding;
  std::function<engine::Judgement(engine::Test&)> run_with_room;
  std::function<bool(const std::string&)> fails_surely;  // it also keeps the heaviest so far
  std::uint64_t seed;
  double seconds;
};

// The keys of a recipe that only one problem has.
struct RecipeKeys {
  std::vector<std::string> root, limits, subtask;
};

// Subtasks count from 1, and 0 is the whole problem. The functions that take a test are thread-safe.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual Rules usual_rules() const = 0;
  // Returns whether a manifest with these rules is of this problem.
  virtual bool is_own(const Rules& rules) const = 0;
  virtual RecipeKeys recipe_keys() const = 0;
  // Fills in the bounds, and the tests that the recipe lists. Throws InputError with the line.
  virtual void read_recipe(const support::TomlReader& toml, const RecipeChanges& changes,
                           Recipe& recipe) const = 0;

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

  virtual engine::ProblemPointer problem() const = 0;
  virtual grading::TestFolder find_tests(const support::Path& folder) const = 0;
  // Returns a file's test in the exact format. Throws InputError, with `name`, if it is illegal.
  virtual std::string tidied(const std::string& text, const std::string& name, const Rules& rules) const = 0;
  // Returns the first subtask whose bounds hold a legal test, or 0 if there are none.
  virtual std::size_t subtask_for(const std::string& text, const Rules& rules) const = 0;
  // Returns the test with an answer that can be trusted. Throws InputError unless it is exactly legal.
  virtual engine::TestPointer solved(const std::string& text, const std::string& name,
                                     const std::string& bounds) const = 0;
  // Returns an upper bound on the bytes of a test with its answer.
  virtual std::uint64_t bytes_of(const std::string& text) const = 0;
  // Returns one test with the cases of both, if the bounds allow that.
  virtual std::optional<std::string> joined(const std::string& first, const std::string& second,
                                            const std::string& bounds) const = 0;

  // These three serve the search for hacks.
  virtual engine::Scope scope(const Rules& rules, std::uint64_t seed) const = 0;
  virtual engine::ProblemPointer problem_in(const engine::Scope& scope) const = 0;
  virtual void offer_heavy_files(const Rules& rules, const HeavySearch& search) const = 0;

  virtual Contents contents(const Recipe& recipe) const = 0;
};

// Returns the subject for a problem with a spec and a reference. `scope` is that of the setup.
std::unique_ptr<Subject> spec_subject(const external::Setup& setup, const external::Helpers& helpers,
                                      const engine::Scope& scope);

}  // namespace mahjong::package
