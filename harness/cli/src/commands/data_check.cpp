#include "command.hpp"
#include "common.hpp"
#include "contest.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/support/stop.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

Exit check_problem(const Arguments& arguments, report::ContestRow& row, report::Console& console) {
  if (names_a_package(arguments) != arguments.operands.empty())
    throw InputError("give either a folder or zip of tests, or a package with --problem");
  const auto open =
      arguments.operands.empty()
          ? open_problem(arguments, console, {.answers = true, .tests = true, .recipes = true})
          : open_with_data(arguments.operands.front(), arguments, console, {}, Unnamed::boards_to_audit);
  const description::Description& problem = open->description;
  if (!gives_a_problem(arguments) && !problem.has_proved_answers)
    throw InputError(
        "this data was built from a spec; give its --spec, and the --reference to check the answers");
  if (gives_a_problem(arguments)) require_supported(problem.data, problem, !problem.reference.empty());
  if (!arguments.operands.empty()) note_settings(problem.data, console);

  data::Auditor auditor(*open, jobs_from(arguments), console);
  const data::Audit& audit = auditor.run();
  console.print(report::audit_text(audit, console.style()));
  support::throw_if_stopped();
  auditor.explain(
      {[&](const store::Entries& corpus) { return observer_for(*open, corpus, arguments, console); },
       arguments.text("out"), arguments.get<double>("time"), shrink_seconds_from(arguments),
       arguments.number("seed").value_or(1)});
  console.print(report::audit_verdict(audit, console.style()));
  row = report::contest_row(row.name, audit);
  return audit.all_faults() > 0 ? Exit::failure_found : audit.all_unchecked() > 0 ? Exit::fault : Exit::ok;
}

Exit run_data_check(const Arguments& arguments, report::Console& console) {
  std::optional<ContestRun> run = ContestRun::named_by(arguments, console);
  if (report::ContestRow unused; !run) return check_problem(arguments, unused, console);
  if (arguments.has("out") && load_night(arguments.required("out")))
    throw InputError(arguments.required("out") +
                     " holds a fuzz run, whose reports this would replace; choose another --out");
  for (std::size_t problem = 0; problem < run->contest.rows.size(); ++problem) {
    run->run(problem, [&](const Arguments& own, report::ContestRow& row) {
      if (!names_a_package(own)) throw InputError("a problem file has no tests to check");
      return check_problem(own, row, console);
    });
  }
  return run->finish();
}

}  // namespace

Command data_check_command() {
  return {
      "data check",
      {"[DIR|ZIP]", 0, 1},
      "Audit a folder of judge data, ours or anyone's",
      "Reads every test, at any depth. Reports invalid inputs, wrong answers, changed "
      "hashes, duplicates, bounds and classes never hit, and the wrong solutions of the zoo that pass; "
      "any of these gives exit status 1. If the only doubt is a solution that cannot be built here, "
      "the status is 3. Bounds and limits are those of the package or its manifest, unless options give "
      "them. With a --spec or a --reference, the data is of that problem. With --problem PACKAGE, it checks "
      "that the tests are valid and as generators.yaml makes them, and that each solution gets its "
      "promised verdict, and looks for a small input where one does not.",
      "mahjong data check data",
      Options{flag("no-zoo", "do not run the wrong solutions"), data_cases_option} + limit_options +
          only(program_options, {"time-limit", "memory-limit", "unconfined"}) +
          Options{
              jobs_option,
              duration("time",
                       "how long to look for an input that stops a package's wrong solution (default 10s)"),
              seed_option("decides those inputs (default 1)"), shrink_time_option, corpus_option,
              text("out", "DIR",
                   "write those inputs to package/ in here, named as the package names its tests")} +
          problem_options,
      run_data_check};
}

}  // namespace mahjong::cli
