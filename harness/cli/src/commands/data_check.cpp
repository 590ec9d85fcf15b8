#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/package/audit.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

using Fate = package::ZooResult::Fate;

package::AuditOptions audit_options(const Arguments& arguments) {
  package::AuditOptions options;
  options.limits = limits_from(arguments);
  options.limits.max_cases = arguments.number("max-cases").value_or(options.limits.max_cases);
  options.program.seconds = arguments.get<double>("time-limit");
  options.program.memory = arguments.number("memory-limit");
  options.jobs = jobs_from(arguments);
  if (!arguments.has("no-zoo")) options.wrong_solutions = package::zoo();
  std::erase_if(options.wrong_solutions,
                [](const package::ZooSolution& solution) { return solution.verdict == engine::Verdict::AC; });
  return options;
}

std::string audit_findings(const package::Audit& audit, report::Style style) {
  std::vector<report::Row> rows;
  for (const package::ZooResult& result : audit.zoo) {
    rows.push_back({result.fate == Fate::rejected      ? style(report::Tone::good, "rejected")
                    : result.fate == Fate::let_through ? style(report::Tone::bad, "let through")
                                                       : style(report::Tone::warning, "unknown"),
                    result.solution, support::printable(result.detail)});
  }
  std::string text = report::table(rows, 3);
  for (const std::string& skipped : audit.skipped)
    text += fmt::format("{} {}\n", style(report::Tone::warning, "skipped"), support::printable(skipped));
  for (const package::Fault& fault : audit.faults)
    text += fmt::format("{}: {}\n", style(report::Tone::bad, fault.kind), support::printable(fault.detail));
  return text;
}

Exit run_data_check(const Arguments& arguments, report::Console& console) {
  using support::counted;
  const package::AuditOptions options = audit_options(arguments);
  support::stop_on_signals();
  const package::Audit audit = package::audit(arguments.operands.front(), options,
                                              [&](const std::string& status) { console.status(status); });
  const auto with_fate = [&](Fate fate) {
    return std::count_if(audit.zoo.begin(), audit.zoo.end(),
                         [fate](const package::ZooResult& result) { return result.fate == fate; });
  };
  const bool failed = !audit.faults.empty() || with_fate(Fate::let_through) > 0;
  const bool incomplete = with_fate(Fate::unknown) > 0;
  const report::Style style = console.style();
  const std::string zoo =
      audit.zoo.empty()
          ? "the zoo was not run"
          : fmt::format("{} of {} wrong solutions rejected{}", with_fate(Fate::rejected), audit.zoo.size(),
                        incomplete ? fmt::format(", {} unknown", with_fate(Fate::unknown)) : "");
  console.print(audit_findings(audit, style));
  console.print(fmt::format("{}: {} in {} of {}; {}; {}.\n",
                            failed       ? style(report::Tone::bad, "FAILED")
                            : incomplete ? style(report::Tone::warning, "UNKNOWN")
                                         : style(report::Tone::good, "PASSED"),
                            counted(audit.faults.size(), "fault"), counted(audit.tests, "test"),
                            counted(audit.cases, "case"),
                            audit.has_manifest ? "hashes compared" : "no manifest", zoo));
  return failed ? Exit::failure_found : incomplete ? Exit::fault : Exit::ok;
}

}  // namespace

Command data_check_command() {
  Options zoo_limits = program_options();
  std::erase_if(zoo_limits, [](const Option& option) {
    return option.name != "time-limit" && option.name != "memory-limit";
  });
  return {"data check",
          "DIR|ZIP",
          1,
          1,
          "Audit a folder of judge data, ours or anyone's",
          "Reads every test, at any depth. Reports invalid inputs, wrong answers, changed "
          "hashes, duplicates, bounds and classes never hit, and the wrong solutions of the zoo that pass; "
          "any of these gives exit status 1. If the only doubt is a solution that cannot be built here, "
          "the status is 3.",
          "mahjong data check data",
          Options{flag("no-zoo", "do not run the wrong solutions"),
                  number("max-cases", "T", 1, 1'000'000,
                         fmt::format("the most cases in a file (default {})", contest_limits.max_cases))} +
              limit_options() + zoo_limits + Options{jobs_option()},
          run_data_check};
}

}  // namespace mahjong::cli
