#include "completion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "command.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

// What may follow each start of a command's name: "" gives the first words, "corpus" its second words.
std::map<std::string, std::set<std::string>> next_words() {
  std::map<std::string, std::set<std::string>> words{{"", {"--help", "--version"}}};
  for (const Command& command : commands()) {
    const std::size_t space = command.name.find(' ');
    words[""].insert(command.name.substr(0, space));
    if (space != std::string::npos)
      words[command.name.substr(0, space)].insert(command.name.substr(space + 1));
  }
  return words;
}

bool takes_path(const Option& option) {
  return option.value == "DIR" || option.value == "FILE" || option.value == "OUT";
}

std::string zsh_specification(const Option& option) {
  std::string help;
  for (const char byte : option.help)
    help += byte == '[' || byte == ']' || byte == ':' ? std::string{'\\', byte} : std::string{byte};
  const std::string action = option.value == "DIR"    ? "_files -/"
                             : takes_path(option)     ? "_files"
                             : option.choices.empty() ? " "
                                                      : fmt::format("({})", fmt::join(option.choices, " "));
  return support::shell_word(fmt::format(
      "{}--{}{}[{}]{}", option.repeatable ? "*" : "", option.name, option.value.empty() ? "" : "=", help,
      option.value.empty() ? "" : fmt::format(":{}:{}", option.value, action)));
}

}  // namespace

std::string bash_completion() {
  std::string cases;
  for (const auto& [start, words] : next_words()) {
    cases += fmt::format("    {}) words=\"{}\" ;;\n",
                         start.empty() ? "1\\ *" : fmt::format("\"2 {} \"*", start), fmt::join(words, " "));
  }
  for (const Command& command : commands()) {
    std::string names = "--help";
    std::string values;
    for (const Option& option : command.options) {
      names += " --" + option.name;
      if (option.value.empty()) continue;
      values +=
          fmt::format("        --{}) {} ;;\n", option.name,
                      takes_path(option)       ? "return"
                      : option.choices.empty() ? "compopt +o default 2>/dev/null; return"
                                               : fmt::format("words=\"{}\"", fmt::join(option.choices, " ")));
    }
    cases += fmt::format(
        "    *\" {} \"*)\n      case $previous in\n{}        *) [[ $current == -* ]] && words=\"{}\" ;;\n    "
        "  esac ;;\n",
        command.name, values, names);
  }
  return fmt::format(R"sh(# shellcheck shell=bash
_mahjong() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  COMPREPLY=()
  case "$COMP_CWORD ${{COMP_WORDS[1]}} ${{COMP_WORDS[2]:-}} " in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _mahjong mahjong
)sh",
                     cases);
}

std::string zsh_completion() {
  std::string cases;
  for (const auto& [start, words] : next_words()) {
    cases += fmt::format("  {}) compadd -- {} ;;\n",
                         start.empty() ? "2\\ *" : fmt::format("\"3 {} \"*", start), fmt::join(words, " "));
  }
  for (const Command& command : commands()) {
    const int length = command.name.find(' ') == std::string::npos ? 1 : 2;
    cases += fmt::format(
        "  <->\" {0} \"*)\n    shift {1} words; (( CURRENT -= {1} ))\n    _arguments '--help[show the help]'",
        command.name, length);
    for (const Option& option : command.options) cases += " \\\n      " + zsh_specification(option);
    cases += " \\\n      '*:file:_files' ;;\n";
  }
  return fmt::format("#compdef mahjong\ncase \"$CURRENT $words[2] $words[3] \" in\n{}esac\n", cases);
}

}  // namespace mahjong::cli
