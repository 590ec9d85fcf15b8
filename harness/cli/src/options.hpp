// Options, and their values once Boost.Program_options has read and checked them.
#pragma once

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "mahjong/problem/error.hpp"

namespace mahjong::cli {

namespace po = boost::program_options;

using Words = std::vector<std::string>;

struct Option {
  std::string name;
  std::string value;  // its placeholder; empty for a switch. DIR, FILE and OUT complete as paths
  std::string help;
  std::function<boost::any(const std::string&)> read;  // throws InputError, saying what is allowed
  Words choices = {};                                  // if not empty, the only values
  bool repeatable = false;
};

using Options = std::vector<Option>;
Options operator+(Options left, const Options& right);

Option flag(const std::string& name, const std::string& help);
// The value of these is a std::string. For any_text() it may even be "" or "--x".
Option text(const std::string& name, const std::string& value, const std::string& help);
Option any_text(const std::string& name, const std::string& value, const std::string& help);
Option choice(const std::string& name, const std::string& value, const Words& choices,
              const std::string& help);
// The value of these is a std::uint64_t. A size is in bytes.
Option number(const std::string& name, const std::string& value, std::uint64_t least, std::uint64_t most,
              const std::string& help);
Option size(const std::string& name, const std::string& help);
// The value is a double, in seconds.
Option duration(const std::string& name, const std::string& help);
// The value of these is a list of words.
Option repeated_text(const std::string& name, const std::string& value, const std::string& help);
Option repeated_choice(const std::string& name, const std::string& value, const Words& choices,
                       const std::string& help);

// Returns those of the options that have these names, in their own order.
Options only(Options options, const Words& names);

po::options_description described(const Options& options, const std::string& title = "Options");

struct Arguments {
  Words operands;
  po::variables_map values;

  bool has(const std::string& name) const { return values.count(name) > 0; }
  template <class Value>
  void set(const std::string& name, Value value) {
    values.insert_or_assign(name, po::variable_value(std::move(value), false));
  }
  template <class Value>
  std::optional<Value> get(const std::string& name) const {
    return has(name) ? std::optional(values[name].as<Value>()) : std::nullopt;
  }
  std::optional<std::string> text(const std::string& name) const { return get<std::string>(name); }
  std::optional<std::uint64_t> number(const std::string& name) const { return get<std::uint64_t>(name); }
  Words list(const std::string& name) const { return get<Words>(name).value_or(Words{}); }
  // Returns the option's value. Throws InputError if it was not given.
  template <class Value = std::string>
  Value required(const std::string& name) const {
    if (!has(name)) throw InputError("--" + name + " is required");
    return values[name].as<Value>();
  }
};

}  // namespace mahjong::cli
