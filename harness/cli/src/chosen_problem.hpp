// The problem that a command works on: HDU 4306, unless the options or a run's folder give another.
#pragma once

#include "command.hpp"
#include "mahjong/engine/run.hpp"
#include "mahjong/external/problem.hpp"
#include "mahjong/grading/stated_rules.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::cli {

// It follows the message for an input that cannot be read as boards.
inline constexpr std::string_view hdu_was_assumed =
    "No problem was named, so HDU 4306 was assumed. For another, give --reference, --checker or --problem";

Options problem_options();
bool gives_a_problem(const Arguments& arguments);
// The options that gave it, quoted for a shell, each after a blank.
std::string words_for_problem(const Arguments& arguments);
// For a command that stores findings. Throws InputError if no problem is named, and a problem's file lies in
// the current folder or beside one of the programs.
void require_problem_not_forgotten(const Arguments& arguments, const std::vector<std::string>& programs);

class ChosenProblem {
 public:
  // Of a problem that the user gives. Each takes in those before it.
  enum class Needs : std::uint8_t { nothing, a_reference, generators };

  // Builds the problem's own programs. Options override what judge data has `stated`. The first two
  // references must outlive it.
  ChosenProblem(const Arguments& arguments, report::Console& console, Needs needs,
                const grading::StatedRules& stated = {});
  // The run's, which can judge its findings from `folder` alone.
  ChosenProblem(const engine::Run& run, const support::Path& folder, const Arguments& arguments,
                report::Console& console);

  bool is_built_in() const { return !setup_; }
  bool has_reference() const { return helpers_.reference.has_value(); }
  bool has_checker() const { return helpers_.checker.has_value(); }
  // It is not built in.
  const engine::Scope& scope() const { return scope_; }
  const engine::ProblemPointer& problem() const { return problem_; }
  // For a stored run of any problem. One of this problem gets its programs.
  engine::ProblemMaker maker() const;

  // With the problem's own limits, where options give none. Only HDU 4306 has old sources to mend.
  toolchain::Options held_to_limits(toolchain::Options options) const;
  std::vector<engine::Program> load_programs(const std::vector<std::string>& programs) const;
  // What is tested where no PROGRAM is named: our solver, or the reference.
  engine::Program own_program() const;

  // Throws InputError if it is another problem's.
  store::Entries own(store::Entries corpus) const;
  // What an ID, a file or a regression's name stands for.
  engine::TestPointer find_test(const std::string& word, const Limits& limits = widest_limits) const;

 private:
  const Arguments& arguments_;
  report::Console& console_;
  std::optional<external::Setup> setup_;
  external::Helpers helpers_;
  engine::Scope scope_;
  engine::ProblemPointer problem_;
};

// It runs none of the problem's programs, so it is for reading and merging.
engine::ProblemPointer stored_problem(const engine::Scope& scope);

}  // namespace mahjong::cli
