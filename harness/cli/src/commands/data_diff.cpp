#include <algorithm>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/report/data.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

Exit compare_programs(const OpenProblem& old, const OpenProblem& now, const Arguments& arguments,
                      report::Console& console) {
  process::require_confinement();
  std::vector<std::string> skipped;
  const std::vector<formats::Entry> entries =
      formats::programs_named_by({arguments.operands.begin() + 2, arguments.operands.end()}, skipped);
  for (const std::string& file : skipped) console.note("skipped " + file);
  const auto [before, after] = data::grade_on_both(old, now, entries, jobs_from(arguments), console);

  Exit doubt = Exit::ok;
  bool lets_through = false;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    lets_through |= is_let_through(before.grades[i], after.grades[i]);
    const data::Submission& unjudged = (before.grades[i].is_judged() ? after : before).grades[i].submission;
    if (unjudged.cause) console.note(unjudged.error);
    if (unjudged.cause && !unjudged.is_compile_error)
      doubt = std::max(doubt, unjudged.is_machine_fault ? Exit::fault : Exit::bad_input);
  }
  console.print(report::changed_grades_text(before, after, console.style()));
  return lets_through ? Exit::failure_found : doubt;
}

Exit run_data_diff(const Arguments& arguments, report::Console& console) {
  const Needs needs{.tests = names_a_package(arguments)};
  const auto old =
      open_with_data(arguments.operands[0], arguments, console, needs, Unnamed::boards_if_it_has_them);
  const auto now =
      open_with_data(arguments.operands[1], arguments, console, needs, Unnamed::boards_if_it_has_them);
  console.print(report::diff_text(data::diff(*old, *now, console), console.style()));
  return arguments.operands.size() > 2 ? compare_programs(*old, *now, arguments, console) : Exit::ok;
}

}  // namespace

Command data_diff_command() {
  return {"data diff",
          {"OLD NEW [PROGRAM|DIR...]", 2, any_number},
          "Say what changed between two sets of judge data",
          "Lists the tests that were added, dropped or renumbered, and the limits and the coverage that "
          "changed. Each PROGRAM is judged on both; "
          "the exit status is 1 if one that failed now passes. It takes anyone's data, as folders or zips.",
          "mahjong data diff old new submissions/",
          program_options + Options{jobs_option} + problem_options,
          run_data_diff};
}

}  // namespace mahjong::cli
