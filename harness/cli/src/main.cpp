#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "command.hpp"
#include "help.hpp"
#include "mahjong/engine/problem.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/spec/read.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::cli {
namespace {

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h" || word == "help"; }

Exit run_command(const Command& command, const Arguments& arguments, report::Console& console) try {
  return command.run(arguments, console);
} catch (const spec::Refusal& refusal) {
  const std::string option = arguments.has("spec") ? "spec" : "problem";
  std::string draft = "draft.txt";  // one that is there may be the spec itself
  for (unsigned number = 2; support::is_present(draft); ++number) draft = fmt::format("draft{}.txt", number);
  throw InputError(fmt::format("{}\n`mahjong validate --{} {} > {}` writes a draft to mend", refusal.what(),
                               option, support::shell_path(arguments.text(option).value_or("problem.toml")),
                               draft));
}

Exit dispatch(std::vector<std::string> words, report::Console& console) {
  if (words.size() > 1 && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  if (words.empty()) throw InputError("a command is needed\n\n" + overview());
  if (asks_for_help(words.front()) || words.front() == "--version") {
    console.print(words.front() == "--version" ? version_line() : overview());
    return Exit::ok;
  }

  const std::string group = words.front() + ' ';
  const bool is_group = std::ranges::any_of(
      commands(), [&](const Command& command) { return command.name.starts_with(group); });
  if (is_group && words.size() == 1)
    throw InputError("\"" + words.front() + "\" needs a second word\n\n" + overview(group));
  if (is_group && asks_for_help(words[1])) {
    console.print(overview(group));
    return Exit::ok;
  }
  const std::string name = is_group ? group + words[1] : words.front();
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    if (command.name == name) {
      const Arguments arguments = parse_arguments(command, {words.begin() + (is_group ? 2 : 1), words.end()});
      if (arguments.has("unconfined")) process::stop_confining();
      if (!arguments.has("help")) return run_command(command, arguments, console);
      console.print(help_for(command));
      return Exit::ok;
    }
    names.push_back(is_group ? command.name : command.name.substr(0, command.name.find(' ')));
  }
  names.insert(names.end(), {"--help", "--version"});
  throw InputError(unknown_name("command", name, names));
}

Exit run(const std::vector<std::string>& words) {
  // A closed pipe or a full quota should be an error that we report, after tidying up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Commands with something to tidy replace this.
  std::signal(SIGINT, [](int) { _exit(static_cast<int>(Exit::interrupted)); });

  report::Console console;
  try {
    return dispatch(words, console);
  } catch (const InputError& error) {
    console.note(error.what());
    return Exit::bad_input;
  } catch (const engine::ProblemFault& error) {
    console.note(error.what());
    return Exit::bad_input;
  } catch (const support::Interrupted& error) {
    console.note(error.what());
    return Exit::interrupted;
  } catch (const std::bad_alloc&) {
    console.note("out of memory");
  } catch (const support::MachineFault& error) {
    console.note(error.what());
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::broken_pipe) console.note(error.what());  // as after `| head`
  } catch (const std::exception& error) {
    console.note(std::string("a fault of the harness, not of any program: ") + error.what());
  }
  if (const std::string limits = support::tight_limits(); !limits.empty())
    console.note("these inherited limits may be the cause: " + limits);
  return Exit::fault;
}

}  // namespace
}  // namespace mahjong::cli

int main(int argc, char** argv) { return static_cast<int>(mahjong::cli::run({argv + 1, argv + argc})); }
