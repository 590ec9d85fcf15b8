#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "command.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spelling.hpp"

namespace mahjong::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_options(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  std::vector<std::string> names{"--help"};
  known.add_options()("help,h", "");
  for (const Option& option : command.options) {
    names.push_back("--" + option.name);
    if (option.value.empty()) {
      known.add_options()(option.name.c_str(), "");
    } else {
      known.add_options()(option.name.c_str(), po::value<std::string>(), "");
    }
  }
  try {
    // Abbreviations would stop working when an option is added.
    return po::command_line_parser(words)
        .options(known)
        .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name();
    throw InputError(unknown_name("option", typed.substr(0, typed.find('=')), names));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
}

void check_values(const Option& option, const std::vector<std::string>& values) {
  if (values.size() > 1 && !option.repeatable)
    throw InputError(fmt::format("--{} is given more than once", option.name));
  for (const std::string& value : values) {
    const bool next_option = value.starts_with("--") && option.name != "flags";
    if (next_option || (value.empty() && option.name != "flags"))
      throw InputError(fmt::format("--{} needs a value: {}", option.name, option.value));
    if (option.choices.empty() || std::count(option.choices.begin(), option.choices.end(), value) > 0)
      continue;
    throw InputError(unknown_name(option.name, value, option.choices));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (const po::option& option : split_options(command, words)) {
    std::vector<std::string>& list =
        option.string_key.empty() ? arguments.operands : arguments.values[option.string_key];
    list.insert(list.end(), option.value.begin(), option.value.end());
  }
  if (arguments.has("help")) return arguments;
  for (const Option& option : command.options) check_values(option, arguments.all(option.name));
  const std::string usage = fmt::format("usage: mahjong {} {}", command.name, command.operands);
  if (arguments.operands.size() < command.least_operands) throw InputError("too few arguments; " + usage);
  if (arguments.operands.size() > command.most_operands) {
    throw InputError(
        fmt::format("unexpected argument \"{}\"; {}", arguments.operands[command.most_operands], usage));
  }
  return arguments;
}

}  // namespace mahjong::cli
