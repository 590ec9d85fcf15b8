// Reads a TOML file's values, and names the line of each mistake.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <optional>
#include <string>
#include <vector>

#include "mahjong/problem/error.hpp"

namespace mahjong::support {

class TomlReader {
 public:
  TomlReader(std::string_view text, std::string name);

  const toml::table& root() const { return root_; }
  // Returns a location such as "recipe.toml: line 3".
  std::string place(const toml::source_region& region) const;

  template <class Located>
  [[noreturn]] void fail(const Located& where, const std::string& cause) const {
    throw InputError(place(where.source()) + ": " + cause);
  }

  void allow_keys(const toml::table& table, const std::vector<std::string>& known) const;
  // These return an empty table or array if the key is missing.
  const toml::table& section(const toml::table& table, std::string_view key) const;
  const toml::array& list(const toml::table& table, std::string_view key, std::string_view of_what) const;

  std::optional<std::uint64_t> number(const toml::table& table, std::string_view key, std::uint64_t least,
                                      std::uint64_t most) const;

  // Parses a string value with `parse`, and adds the line number to any error.
  template <class Parse>
  auto parsed(const toml::node& node, std::string_view example, const Parse& parse) const {
    if (!node.is_string()) fail(node, fmt::format("expected text in quotes, such as \"{}\"", example));
    try {
      return parse(node.as_string()->get());
    } catch (const InputError& error) {
      fail(node, error.what());
    }
  }

 private:
  std::string name_;
  toml::table root_;
};

}  // namespace mahjong::support
