// What a command declares. Parsing, help, the man page and completions are all made from this.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mahjong/report/console.hpp"

namespace mahjong::cli {

enum class Exit : std::uint8_t { ok = 0, failure_found = 1, bad_input = 2, fault = 3, interrupted = 130 };

struct Option {
  std::string name;
  std::string value;  // its placeholder; empty for a switch. DIR, FILE and OUT complete as paths
  std::string help;
  std::vector<std::string> choices = {};  // if not empty, the only values
  bool repeatable = false;
};

using Options = std::vector<Option>;

Options operator+(Options left, const Options& right);

// Every reader throws InputError, naming the option.
class Arguments {
 public:
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> values;

  bool has(const std::string& name) const { return values.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  std::string required(const std::string& name) const;
  std::optional<std::uint64_t> number(const std::string& name, std::uint64_t least, std::uint64_t most) const;
  std::optional<double> seconds(const std::string& name) const;
  std::optional<std::uint64_t> bytes(const std::string& name) const;
};

inline constexpr std::size_t any_number = ~std::size_t{0};

struct Command {
  std::string name;      // one word, or two
  std::string operands;  // as in a usage line
  std::size_t least_operands;
  std::size_t most_operands;
  std::string summary;
  std::string details;
  std::string example;
  Options options;
  Exit (*run)(const Arguments&, report::Console&);
};

// In the order that help shows them.
std::span<const Command> commands();

// Sets "help" if that was asked for, and then checks nothing else.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace mahjong::cli
