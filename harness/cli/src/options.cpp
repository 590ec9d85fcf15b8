#include "options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options/parsers.hpp>
#include <charconv>

#include "command.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spelling.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

using Words = std::vector<std::string>;

// A typed value that a function of ours reads, so that a message can say what is allowed.
template <class Value>
class ReadBy final : public po::typed_value<Value> {
 public:
  explicit ReadBy(std::function<Value(const std::string&)> read)
      : po::typed_value<Value>(nullptr), read_(std::move(read)) {}

  void xparse(boost::any& value, const Words& words) const override {
    po::validators::check_first_occurrence(value);
    value = read_(po::validators::get_single_string(words));
  }

 private:
  std::function<Value(const std::string&)> read_;
};

void require_value(const std::string& name, const std::string& value, const std::string& word) {
  if (word.empty() || word.starts_with("--"))
    throw InputError(fmt::format("--{} needs a value: {}", name, value));
}

template <class Value, class Read>
Option typed(const std::string& name, const std::string& value, const std::string& help, const Read& read) {
  const auto read_given = [=](const std::string& word) -> Value {
    require_value(name, value, word);
    return read(word);
  };
  return {name, value, help, [=] { return (new ReadBy<Value>(read_given))->value_name(value); }};
}

template <class Value>
Option quantity(const std::string& name, const std::string& value, const std::string& help,
                Value (*parse)(std::string_view)) {
  return typed<Value>(name, value, help, [=](const std::string& word) {
    try {
      return parse(word);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--{}: {}", name, error.what()));
    }
  });
}

std::string chosen(const std::string& name, const std::string& word, const Words& choices) {
  if (std::count(choices.begin(), choices.end(), word) == 0)
    throw InputError(unknown_name(name, word, choices));
  return word;
}

}  // namespace

Options operator+(Options left, const Options& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

// A flag is read as a list of no words, so that it may be repeated.
Option flag(const std::string& name, const std::string& help) {
  return {name, "", help, [] { return po::value<Words>()->zero_tokens(); }};
}

Option text(const std::string& name, const std::string& value, const std::string& help) {
  return typed<std::string>(name, value, help, [](const std::string& word) { return word; });
}

Option any_text(const std::string& name, const std::string& value, const std::string& help) {
  return {name, value, help, [=] { return po::value<std::string>()->value_name(value); }};
}

Option number(const std::string& name, const std::string& value, std::uint64_t least, std::uint64_t most,
              const std::string& help) {
  return typed<std::uint64_t>(name, value, help, [=](const std::string& word) {
    std::uint64_t read = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), read);
    if (error == std::errc() && *stop == '\0' && read >= least && read <= most) return read;
    throw InputError(
        fmt::format("--{} is \"{}\"; it must be a whole number from {} to {}", name, word, least, most));
  });
}

Option duration(const std::string& name, const std::string& help) {
  return quantity(name, "DURATION", help, support::parse_seconds);
}
Option size(const std::string& name, const std::string& help) {
  return quantity(name, "SIZE", help, support::parse_bytes);
}

Option choice(const std::string& name, const std::string& value, const Words& choices,
              const std::string& help) {
  constexpr std::size_t few = 12;
  Option option = typed<std::string>(
      name, value, choices.size() > few ? help : fmt::format("{}: {}", help, fmt::join(choices, ", ")),
      [=](const std::string& word) { return chosen(name, word, choices); });
  option.choices = choices;
  return option;
}

Option repeated_text(const std::string& name, const std::string& value, const std::string& help) {
  const auto check = [=](const Words& words) {
    for (const std::string& word : words) require_value(name, value, word);
  };
  return {name, value, help, [=] { return po::value<Words>()->value_name(value)->notifier(check); },
          {},   true};
}

Option repeated_choice(const std::string& name, const std::string& value, const Words& choices,
                       const std::string& help) {
  const auto check = [=](const Words& words) {
    for (const std::string& word : words) chosen(name, word, choices);
  };
  return {name,    value, help, [=] { return po::value<Words>()->value_name(value)->notifier(check); },
          choices, true};
}

po::options_description described(const Options& options, const std::string& title) {
  constexpr unsigned page_width = 100;
  po::options_description description(title, page_width);
  for (const Option& option : options)
    description.add_options()(option.name.c_str(), option.new_semantic(), option.help.c_str());
  return description;
}

void Arguments::require(const std::string& name) const {
  if (!has(name)) throw InputError(fmt::format("--{} is required", name));
}

Arguments parse_arguments(const Command& command, const Words& words) {
  po::options_description known = described(command.options);
  known.add_options()("help,h", po::value<Words>()->zero_tokens(), "");
  Arguments arguments;
  try {
    // Abbreviations would stop working when an option is added.
    po::parsed_options parsed =
        po::command_line_parser(words)
            .options(known)
            .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
            .run();
    const auto is_help = [](const po::option& option) { return option.string_key == "help"; };
    if (std::any_of(parsed.options.begin(), parsed.options.end(), is_help))
      std::erase_if(parsed.options, std::not_fn(is_help));
    po::store(parsed, arguments.values);
    po::notify(arguments.values);
    arguments.operands = po::collect_unrecognized(parsed.options, po::include_positional);
  } catch (const po::unknown_option& error) {
    Words names{"--help"};
    for (const Option& option : command.options) names.push_back("--" + option.name);
    const std::string word = error.get_option_name();
    const std::string name = word.substr(0, word.find('='));
    if (std::ranges::any_of(problem_options(),
                            [&](const Option& option) { return "--" + option.name == name; })) {
      if (command.name == "merge")
        throw InputError(name + " is not needed: the runs say what their problem is");
      throw InputError(
          fmt::format("`mahjong {}` takes no {}. A problem of your own works "
                      "with fuzz, shrink, repro, worst, corpus, data and judge",
                      command.name, name));
    }
    throw InputError(unknown_name("option", name, names));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
  if (arguments.has("help")) return arguments;
  const std::string usage = fmt::format("usage: mahjong {} {}", command.name, command.operands);
  if (arguments.operands.size() < command.least_operands) throw InputError("too few arguments; " + usage);
  if (arguments.operands.size() > command.most_operands)
    throw InputError(
        fmt::format("unexpected argument \"{}\"; {}", arguments.operands[command.most_operands], usage));
  return arguments;
}

}  // namespace mahjong::cli
