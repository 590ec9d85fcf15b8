// Options, and their values once Boost.Program_options has read and checked them.
#pragma once

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mahjong::cli {

namespace po = boost::program_options;

struct Option {
  std::string name;
  std::string value;  // its placeholder; empty for a switch. DIR, FILE and OUT complete as paths
  std::string help;
  std::function<po::value_semantic*()> new_semantic;
  std::vector<std::string> choices = {};  // if not empty, the only values
  bool repeatable = false;
};

using Options = std::vector<Option>;
Options operator+(Options left, const Options& right);

// Each of these makes an option whose value has the type that is named beside it.
Option flag(const std::string& name, const std::string& help);
Option text(const std::string& name, const std::string& value, const std::string& help);  // std::string
Option any_text(const std::string& name, const std::string& value,
                const std::string& help);  // even "" or "--x"
Option number(const std::string& name, const std::string& value, std::uint64_t least, std::uint64_t most,
              const std::string& help);                             // std::uint64_t
Option duration(const std::string& name, const std::string& help);  // double, in seconds
Option size(const std::string& name, const std::string& help);      // std::uint64_t, in bytes
Option choice(const std::string& name, const std::string& value, const std::vector<std::string>& choices,
              const std::string& help);  // std::string
Option repeated_text(const std::string& name, const std::string& value,
                     const std::string& help);  // std::vector<std::string>
Option repeated_choice(const std::string& name, const std::string& value,
                       const std::vector<std::string>& choices,
                       const std::string& help);  // std::vector<std::string>

po::options_description described(const Options& options, const std::string& title = "Options");

struct Arguments {
  std::vector<std::string> operands;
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
  std::vector<std::string> list(const std::string& name) const {
    return get<std::vector<std::string>>(name).value_or(std::vector<std::string>{});
  }
  // Returns the option's value. Throws InputError if it was not given.
  template <class Value = std::string>
  Value required(const std::string& name) const {
    require(name);
    return values[name].as<Value>();
  }

 private:
  void require(const std::string& name) const;
};

}  // namespace mahjong::cli
