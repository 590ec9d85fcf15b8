#include "mahjong/grading/rule_lines.hpp"

#include <fmt/format.h>

#include <charconv>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::grading {
namespace {

std::uint64_t read_count(const std::string& key, std::string_view word, std::uint64_t most) {
  std::uint64_t value = 0;
  const char* const end = word.data() + word.size();
  if (std::from_chars(word.data(), end, value).ptr == end && value >= 1 && value <= most) return value;
  throw InputError(fmt::format("{} must be a whole number from 1 to {}", key, most));
}

}  // namespace

Fields::Fields(std::string_view line) {
  for (const std::string& word : support::split_words(line))
    values_[keys_.emplace_back(word.substr(0, word.find('=')))] = word.substr(word.find('=') + 1);
}

const std::string& Fields::text(const std::string& key) const {
  if (!has(key)) throw InputError(key + " is missing");
  return values_.at(key);
}

std::uint64_t Fields::number(const std::string& key, std::uint64_t most) const {
  return read_count(key, text(key), most);
}

std::set<std::size_t> Fields::numbers(const std::string& key) const {
  std::set<std::size_t> all;
  const std::string_view list = text(key);
  for (std::size_t at = 0; at < list.size();) {
    const std::size_t end = std::min(list.find(',', at), list.size());
    all.insert(read_count(key, list.substr(at, end - at), most_counted));
    at = end + 1;
  }
  return all;
}

std::string Fields::words_but(const std::set<std::string>& keys) const {
  std::string line;
  for (const std::string& key : keys_) {
    if (!keys.contains(key)) line += (line.empty() ? "" : " ") + field_text(key, text(key));
  }
  return line;
}

std::string field_text(const std::string& key, const std::string& value) {
  return key + '=' + support::shell_word(value);
}

void read_rule_lines(std::string_view text, const std::string& name,
                     const std::function<void(const Fields&)>& read_limits,
                     const std::function<void(const Fields&)>& read_subtask) {
  bool has_limits = false;
  std::size_t number = 0;
  for (std::string_view line : support::split_lines(text)) {
    ++number;
    if (line.ends_with('\r')) line.remove_suffix(1);
    try {
      if (line.starts_with(limits_heading)) {
        read_limits(Fields(line.substr(limits_heading.size())));
        has_limits = true;
      } else if (has_limits && line.starts_with(subtask_heading)) {
        read_subtask(Fields(line.substr(subtask_heading.size())));
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: line {}: {}", name, number, error.what()));
    }
  }
}

std::size_t number_of_test(const std::string& path) {
  const std::string name = support::Path(path).filename();
  std::size_t number = 0;
  std::from_chars(name.data() + std::min(name.find_first_of("0123456789"), name.size()),
                  name.data() + name.size(), number);
  return number;
}

}  // namespace mahjong::grading
