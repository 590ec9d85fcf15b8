// What can be said of a text whose format is unknown. Each trait is a phrase for a person.
#pragma once

#include <map>

#include "shrink/layout.hpp"

namespace mahjong::given {

// Counts the chances that some texts had to show each trait, and how often they did.
struct Traits {
  // A trait that is not shown in this many chances is probably forbidden.
  static constexpr std::uint64_t enough_chances = 200;

  std::map<std::string, std::uint64_t> chances;
  std::map<std::string, std::uint64_t> shown;

  // Adds the order of the numbers within short lines.
  void add_orders(const Layout& layout);
  // Adds how numbers stand to the earlier ones that may bound them, and to the others of their list.
  void add_relations(const Layout& layout);
  void add_answer(std::string_view text);

 private:
  void add(const std::string& trait, std::uint64_t chance, std::uint64_t times);
  void add_bounds(const Layout& layout, const std::string& role, std::size_t line,
                  const std::vector<std::int64_t>& numbers, bool is_evidence);
};

}  // namespace mahjong::given
