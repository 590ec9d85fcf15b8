#include "options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options/parsers.hpp>
#include <charconv>

#include "command.hpp"
#include "mahjong/problem/spelling.hpp"
#include "shared_options.hpp"

namespace mahjong::cli {
namespace {

// Tells Boost how an option is read. A flag may be repeated.
class Semantic final : public po::untyped_value {
 public:
  explicit Semantic(Option option) : untyped_value(option.value.empty()), option_(std::move(option)) {}

  std::string name() const override { return option_.value; }

  void xparse(boost::any& value, const Words& words) const override {
    if (option_.value.empty()) {
      value = true;
    } else if (option_.repeatable) {
      if (value.empty()) value = Words();
      boost::any_cast<Words&>(value).push_back(boost::any_cast<std::string>(option_.read(words.front())));
    } else {
      po::validators::check_first_occurrence(value);
      value = option_.read(words.front());
    }
  }

 private:
  Option option_;
};

// The value must be there, so that the next option is not taken for it.
Option with_value(const std::string& name, const std::string& value, const std::string& help,
                  const decltype(Option::read)& read) {
  return {name, value, help, [=](const std::string& word) {
            if (word.empty() || word.starts_with("--"))
              throw InputError(fmt::format("--{} needs a value: {}", name, value));
            return read(word);
          }};
}

Option quantity(const std::string& name, const std::string& value, const std::string& help,
                const decltype(Option::read)& parse) {
  return with_value(name, value, help, [=](const std::string& word) {
    try {
      return parse(word);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--{}: {}", name, error.what()));
    }
  });
}

auto one_of(const std::string& name, const Words& choices) {
  return [=](const std::string& word) {
    if (std::ranges::count(choices, word) == 0) throw InputError(unknown_name(name, word, choices));
    return word;
  };
}

}  // namespace

Options operator+(Options left, const Options& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Options only(Options options, const Words& names) {
  std::erase_if(options, [&](const Option& option) { return std::ranges::count(names, option.name) == 0; });
  return options;
}

Option flag(const std::string& name, const std::string& help) { return {name, "", help, nullptr}; }

Option text(const std::string& name, const std::string& value, const std::string& help) {
  return with_value(name, value, help, std::identity());
}

Option any_text(const std::string& name, const std::string& value, const std::string& help) {
  return {name, value, help, std::identity()};
}

Option number(const std::string& name, const std::string& value, std::uint64_t least, std::uint64_t most,
              const std::string& help) {
  return with_value(name, value, help, [=](const std::string& word) {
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
  Option option = with_value(
      name, value, choices.size() > few ? help : fmt::format("{}: {}", help, fmt::join(choices, ", ")),
      one_of(name, choices));
  option.choices = choices;
  return option;
}

Option repeated_text(const std::string& name, const std::string& value, const std::string& help) {
  return {name, value, help, text(name, value, help).read, {}, true};
}

Option repeated_choice(const std::string& name, const std::string& value, const Words& choices,
                       const std::string& help) {
  return {name, value, help, one_of(name, choices), choices, true};
}

po::options_description described(const Options& options, const std::string& title) {
  constexpr unsigned page_width = 100;
  po::options_description description(title, page_width);
  for (const Option& option : options)
    description.add_options()(option.name.c_str(), new Semantic(option), option.help.c_str());
  return description;
}

Arguments parse_arguments(const Command& command, const Words& words) {
  const po::options_description known = described(command.options + Options{flag("help,h", "")});
  Arguments arguments;
  try {
    // Abbreviations would stop working when an option is added.
    po::parsed_options parsed =
        po::command_line_parser(words)
            .options(known)
            .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
            .run();
    const auto is_help = [](const po::option& option) { return option.string_key == "help"; };
    if (std::ranges::any_of(parsed.options, is_help)) std::erase_if(parsed.options, std::not_fn(is_help));
    po::store(parsed, arguments.values);
    arguments.operands = po::collect_unrecognized(parsed.options, po::include_positional);
  } catch (const po::unknown_option& error) {
    Words names{"--help"};
    for (const Option& option : command.options) names.push_back("--" + option.name);
    const std::string word = error.get_option_name();
    const std::string name = word.substr(0, word.find('='));
    if (std::ranges::any_of(problem_options,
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
  const std::string usage = fmt::format("usage: mahjong {} {}", command.name, command.operands.usage);
  if (arguments.operands.size() < command.operands.least) throw InputError("too few arguments; " + usage);
  if (arguments.operands.size() > command.operands.most)
    throw InputError(
        fmt::format("unexpected argument \"{}\"; {}", arguments.operands[command.operands.most], usage));
  return arguments;
}

}  // namespace mahjong::cli
