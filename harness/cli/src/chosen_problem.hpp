// The problem that a command works on: HDU 4306, unless the options or a run's folder give another.
#pragma once

#include "command.hpp"
#include "mahjong/engine/run.hpp"
#include "mahjong/external/problem.hpp"
#include "mahjong/grading/stated_rules.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::cli {

// This hint follows the message for an input that cannot be read as boards.
inline constexpr std::string_view hdu_was_assumed =
    "No problem was named, so HDU 4306 was assumed. For another, give --reference, --checker or --problem";

Options problem_options();
bool gives_a_problem(const Arguments& arguments);
// Returns the options that gave the problem, quoted for a shell, each after a blank.
std::string words_for_problem(const Arguments& arguments);
// Guards a command that stores findings. Throws InputError if no problem is named, and a problem's file lies
// in the current folder or beside one of the programs.
void require_problem_not_forgotten(const Arguments& arguments, const std::vector<std::string>& programs);

class ChosenProblem {
 public:
  // What a command needs of a user's problem. Each level includes those before it.
  enum class Needs : std::uint8_t { nothing, a_reference, generators };

  // Builds the problem's own programs. Options override what judge data has `stated`. The first two
  // references must outlive it.
  ChosenProblem(const Arguments& arguments, report::Console& console, Needs needs,
                const grading::StatedRules& stated = {});
  // Chooses a stored run's problem, which can judge the run's findings from `folder` alone.
  ChosenProblem(const engine::Run& run, const support::Path& folder, const Arguments& arguments,
                report::Console& console);

  bool is_built_in() const { return !setup_; }
  bool has_reference() const { return helpers_.reference.has_value(); }
  bool has_checker() const { return helpers_.checker.has_value(); }
  // Returns the scope of a user's problem. The problem must not be the built-in one.
  const engine::Scope& scope() const { return scope_; }
  const engine::ProblemPointer& problem() const { return problem_; }
  // Returns a maker for a stored run of any problem. A run of this problem gets its built programs.
  engine::ProblemMaker maker() const;

  // Fills in the problem's own limits where the options give none. Only HDU 4306 has old sources to mend.
  toolchain::Options held_to_limits(toolchain::Options options) const;
  std::vector<engine::Program> load_programs(const std::vector<std::string>& programs) const;
  // Returns the program to test where no PROGRAM is named: our solver, or the reference.
  engine::Program own_program() const;

  // Returns the corpus. Throws InputError if it belongs to another problem.
  store::Entries own(store::Entries corpus) const;
  // Returns the test that an ID, a file or a regression's name stands for.
  engine::TestPointer find_test(const std::string& word, const Limits& limits = widest_limits) const;

 private:
  const Arguments& arguments_;
  report::Console& console_;
  std::optional<external::Setup> setup_;
  external::Helpers helpers_;
  engine::Scope scope_;
  engine::ProblemPointer problem_;
};

// Returns a problem that runs none of its programs, for reading and merging stored runs.
engine::ProblemPointer stored_problem(const engine::Scope& scope);

}  // namespace mahjong::cli
