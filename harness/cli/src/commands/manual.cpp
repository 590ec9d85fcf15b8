#include <fmt/format.h>

#include "command.hpp"
#include "completion.hpp"
#include "help.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spelling.hpp"

namespace mahjong::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";  // so that a leading dot is text
  for (const char byte : text) {
    const std::size_t special = std::string_view("-\\'`^").find(byte);
    escaped += special == std::string_view::npos
                   ? std::string(1, byte)
                   : std::array{"\\-", "\\e", "\\(aq", "\\(ga", "\\(ha"}[special];
  }
  return escaped;
}

std::string man_page() {
  const std::string version = version_line();
  std::string page = fmt::format(
      ".TH MAHJONG 1 \"\" \"{}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nmahjong \\- stress testing and "
      "verification for contest problems\n"
      ".SH SYNOPSIS\n.B mahjong\n.I COMMAND\n.RI [ ARGUMENTS ]\n.SH DESCRIPTION\n{}\n.PP\n{}\n.SH COMMANDS\n",
      version.substr(0, version.size() - 1), roff(about_mahjong), roff(about_programs));
  for (const Command& command : commands()) {
    page += fmt::format(".SS {}\n{}.\n{}\n", roff(usage_of(command)), roff(command.summary),
                        roff(command.details));
    for (const Option& option : command.options)
      page += fmt::format(".TP\n.B {}\n{}\n", roff(spelling_of(option)), roff(option.help));
    page += fmt::format(".PP\nExample:\n.B {}\n", roff(command.example));
  }
  return page + fmt::format(".SH EXIT STATUS\n{}\n.SH ENVIRONMENT\n{}\n", roff(about_exit_status),
                            roff(about_environment));
}

std::string markdown() {
  std::string page = fmt::format(
      "# Commands\n\n{}\n{}\n{}\n{}", wrapped("This page is the output of `mahjong manual markdown`.", 110),
      wrapped(about_programs, 110), wrapped(about_exit_status, 110), wrapped(about_environment, 110));
  for (const Command& command : commands()) {
    page += fmt::format("\n## {}\n\n`{}`\n\n{}", command.name, usage_of(command),
                        wrapped(command.summary + ". " + command.details, 110));
    if (!command.options.empty()) page += "\n| option | meaning |\n|---|---|\n";
    for (const Option& option : command.options)
      page += fmt::format("| `{}` | {} |\n", spelling_of(option), option.help);
    page += fmt::format("\nExample: `{}`\n", command.example);
  }
  return page;
}

Exit run_manual(const Arguments& arguments, report::Console& console) {
  const std::map<std::string, std::string (*)()> forms{
      {"man", man_page}, {"markdown", markdown}, {"bash", bash_completion}, {"zsh", zsh_completion}};
  const auto form = forms.find(arguments.operands[0]);
  if (form == forms.end())
    throw InputError(unknown_name("form", arguments.operands[0], {"man", "markdown", "bash", "zsh"}));
  console.print(form->second());
  return Exit::ok;
}

}  // namespace

Command manual_command() {
  return {"manual",
          {"man|markdown|bash|zsh", 1, 1},
          "Print the man page, the command reference, or a shell's completions",
          "An installed mahjong has them in place already.",
          "mahjong manual bash",
          {},
          run_manual};
}

}  // namespace mahjong::cli
