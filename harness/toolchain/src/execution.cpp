// Runs a built program, and says what ended the run.
#include <fmt/format.h>
#include <sys/stat.h>

#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cstring>

#include "crash.hpp"
#include "executable_state.hpp"
#include "mahjong/process/blame.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {

process::Command Executable::command(const RunExtras& extras) const {
  const process::Command& usual = state_->built.command;
  process::Command command = usual;
  const Words redirection{"/bin/sh", "-c", R"(exec "$@" 2>"$0")", extras.errors_file};
  command.arguments =
      (extras.errors_file.empty() ? Words{} : redirection) + usual.arguments + extras.arguments;
  if (!extras.optional_input_file.empty() || !extras.optional_output_file.empty()) {
    command.input_file = extras.optional_input_file;
    command.output_file = extras.optional_output_file;
    command.keeps_streams = true;
  }
  for (const Path& place : {extras.errors_file, extras.shared_folder}) {
    if (!place.empty()) command.confinement.writable.push_back(place);
  }
  if (extras.starts_in_shared_folder) command.folder = extras.shared_folder;
  return command;
}

std::string Executable::State::stamp_now() const {
  std::string sizes;
  for (const Path& file : built.files) {
    struct stat status {};
    stat(file.c_str(), &status);
    sizes += std::to_string(status.st_size) + ' ';
  }
  return sizes;
}

void Executable::State::require_no_outside_cause(const process::Outcome& outcome,
                                                 const process::Limits& held_to) const {
  std::optional<std::string> cause = process::machine_cause(outcome, held_to);
  // A script that has been emptied succeeds.
  if ((!outcome.succeeded() || outcome.output.empty()) && stamp_now() != stamp)
    cause = "its files in " + built.files.front().parent_path().string() +
            " (MAHJONG_CACHE) have been changed or removed";
  if (cause) throw support::MachineFault(fmt::format("{} cannot be judged here: {}", identity.name, *cause));
  if (outcome.ending != process::Ending::not_started) return;
  const std::string what = "cannot run " + identity.name;
  if (outcome.code == ENOEXEC)
    throw InputError(what + ": it is not an executable for this machine, and has no #! line");
  if (outcome.code == ENOENT) throw InputError(what + ": it, or the interpreter on its #! line, is missing");
  if (built.snapshot && !allows_executables(built.snapshot->root()))
    throw support::MachineFault(
        what + ": the cache and TMPDIR are mounted noexec; set MAHJONG_CACHE to another folder");
  if (outcome.code == EACCES)
    throw InputError(what + ": " + std::strerror(outcome.code) +
                     (is_foreign() ? ". " + confinement_hint(true) : ""));
  throw std::system_error(outcome.code, std::generic_category(), what);
}

// Finds the first place in the report that is in the user's own source.
void Executable::State::find_faulting_line(Execution& execution) const {
  const std::string& report = execution.outcome.errors;
  const std::size_t at = report.find(source_name + ':');
  if (source_name.empty() || at == std::string::npos) return;
  std::size_t number = 0;
  std::from_chars(report.data() + at + source_name.size() + 1, report.data() + report.size(), number);
  const std::vector<std::string_view> lines = support::split_lines(source_text);
  if (number < 1 || number > lines.size()) return;
  const std::string_view line = lines[number - 1].substr(0, lines[number - 1].find_last_not_of(" \t\r") + 1);
  execution.fault_site = fmt::format("{}:{}", source_name, number);
  execution.fault_source = line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 200);
}

std::string Executable::State::hint_for(const Execution& execution) const {
  const process::Outcome& outcome = execution.outcome;
  const process::Command& command = built.command;
  if (uses_system_tmp)
    return "tmpfile() and tmpnam() use /tmp whatever TMPDIR says; open a file in the current folder "
           "instead. " +
           confinement_hint(is_foreign());
  if (command.input_file.empty() && opens_files && !outcome.read_input) {
    return "it did not read standard input; is a freopen left over? If it should use files, name them with "
           "--input-file and --output-file" +
           (execution.refusal.empty() ? "" : ". " + execution.refusal);
  }
  if (!execution.refusal.empty())
    return std::string("it may have been refused a file") +
           (opens_files ? "; is a freopen left over? " : ". ") + execution.refusal;
  // A write past an array can set a lock of the C library, which is linked in beside the program's data.
  if (can_sanitize && outcome.ending == process::Ending::too_slow &&
      outcome.cpu_seconds < limits.seconds / 10)
    return "a program that hangs without computing has often written past an array; --sanitize shows where";
  if (command.output_file.empty() || !outcome.output.empty() || !outcome.succeeded()) return "";
  return fmt::format("nothing was written to {}, the --output-file", support::printable(command.output_file));
}

// Naming a stack's lines takes ten times as long as a small run, so it is done once for each stack.
std::optional<std::vector<Execution>> Executable::undefined_behaviour_on(process::Runner& runner,
                                                                         std::string_view input,
                                                                         bool is_exact) const {
  process::Command quick = state_->built.command;
  for (std::string& options : quick.environment) options += ":symbolize=0";
  process::Outcome outcome = runner.run(quick, input, state_->limits);
  const std::string stacks = stacks_in(sanitizer_reports(outcome.errors));
  std::vector<Execution> reports;
  if (stacks.empty()) return outcome.succeeded() ? std::optional(reports) : std::nullopt;
  if (const std::lock_guard lock(state_->mutex); !is_exact && state_->reports_by_stacks.contains(stacks))
    return state_->reports_by_stacks.at(stacks);
  outcome = runner.run(state_->built.command, input, state_->limits);
  for (const std::string_view report : sanitizer_reports(outcome.errors)) {
    Execution ended{{{.code = 1}, "", std::string(report)}};
    state_->find_faulting_line(ended);
    if (!ended.fault_site.empty()) reports.push_back(std::move(ended));
  }
  const std::lock_guard lock(state_->mutex);
  return state_->reports_by_stacks[stacks] = reports;
}

bool Executable::finishes(process::Runner& runner, std::string_view input) const {
  return runner.run(state_->built.command, input, state_->limits).succeeded();
}

Execution Executable::run(process::Runner& runner, std::string_view input, const process::Limits& limits,
                          const RunExtras& extras, Forking forking) const {
  // Most runs have no extras, and need no copy of the command.
  const std::optional changed = extras == RunExtras{} ? std::nullopt : std::optional(command(extras));
  const process::Command& to_run = changed ? *changed : state_->built.command;
  const bool may_fork = forking != Forking::never && !to_run.fork_server.empty() &&
                        to_run.input_file.empty() && to_run.output_file.empty();
  if (std::optional<process::Outcome> forked =
          may_fork ? runner.run_forked(to_run, input, limits) : std::nullopt) {
    constexpr int kattis_success = 42;
    if (forking == Forking::always || forked->code == 0 || forked->code == kattis_success) {
      Execution execution = examine(std::move(*forked), limits);
      execution.was_forked = true;
      return execution;
    }
  }
  process::Outcome outcome = runner.run(to_run, input, limits);
  if (may_fork) runner.add_fresh_run(to_run, outcome);
  if (process::was_killed(outcome) && outcome.shortage.empty()) outcome = runner.run(to_run, input, limits);
  return examine(std::move(outcome), limits);
}

Execution Executable::examine(process::Outcome outcome, const process::Limits& limits) const {
  const Built& built = state_->built;
  state_->require_no_outside_cause(outcome, limits);
  // Messages name the user's files, and not our copies.
  if (built.snapshot)
    outcome.errors = boost::replace_all_copy(outcome.errors, built.snapshot->root().string(), "");
  Execution execution{std::move(outcome)};
  if (!execution.outcome.succeeded()) {
    state_->find_faulting_line(execution);
    execution.crash = crash_in(execution.outcome.errors);
  }
  if (state_->opens_files_elsewhere || tells_of_refusal(execution.outcome.errors))
    execution.refusal = confinement_hint(state_->is_foreign());
  execution.hint = state_->hint_for(execution);
  return execution;
}

}  // namespace mahjong::toolchain
