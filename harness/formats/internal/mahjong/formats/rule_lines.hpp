// The comment lines in which our manifests and zips state limits and subtasks.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "mahjong/description/rules.hpp"

namespace mahjong::formats {

inline constexpr std::uint64_t most_counted = 1'000'000;

// The words of a line, each KEY=VALUE. Keys that a later release adds are passed over. Throws InputError.
class Fields {
 public:
  explicit Fields(std::string_view line);

  bool has(const std::string& key) const { return values_.contains(key); }
  const std::string& text(const std::string& key) const;
  std::uint64_t number(const std::string& key, std::uint64_t most = most_counted) const;
  std::set<std::size_t> numbers(const std::string& key) const;
  // Returns the other words, in their order, as a line would hold them.
  std::string words_but(const std::set<std::string>& keys) const;

 private:
  std::vector<std::string> keys_;
  std::map<std::string, std::string> values_;
};

// Returns KEY=VALUE, quoted as Fields reads it.
std::string field_text(const std::string& key, const std::string& value);

std::string rules_text(const description::Rules& rules);

// Reads what rules_text() wrote, or nothing if `text` has none. A subtask lists each test by the first number
// in its file's name, and one that is not among `tests` is named as in "test 7". Throws InputError with
// `name` and the line.
std::optional<description::Rules> parse_rules(std::string_view text, const std::string& name,
                                              const std::vector<std::string>& tests);

}  // namespace mahjong::formats
