#include "mahjong/formats/rule_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::formats {
namespace {

constexpr std::string_view limits_heading = "# limits ";
constexpr std::string_view subtask_heading = "# subtask ";

std::size_t number_of_test(const std::string& path) {
  const std::string name = support::Path(path).filename();
  std::size_t number = 0;
  std::from_chars(name.data() + std::min(name.find_first_of("0123456789"), name.size()),
                  name.data() + name.size(), number);
  return number;
}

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

std::string rules_text(const description::Rules& rules) {
  std::string text = fmt::format("{}time={}s memory={}M {}{}\n", limits_heading, rules.limits.seconds,
                                 rules.limits.memory / support::mebibyte, rules.bounds,
                                 rules.full_cases ? fmt::format(" full-cases={}", *rules.full_cases) : "");
  for (const description::Subtask& subtask : rules.subtasks) {
    std::set<std::size_t> numbers;
    for (const std::string& test : subtask.all_of) numbers.insert(number_of_test(test));
    text += fmt::format("{}points={} {}{}{}tests={}\n", subtask_heading, subtask.points, subtask.bounds,
                        subtask.bounds.empty() ? "" : " ",
                        subtask.includes_earlier ? "includes=earlier " : "", fmt::join(numbers, ","));
  }
  return text;
}

std::optional<description::Rules> parse_rules(std::string_view text, const std::string& name,
                                              const std::vector<std::string>& tests) {
  std::optional<description::Rules> rules;
  for (std::size_t place = 0; std::string_view line : support::split_lines(text)) try {
      ++place;
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (line.starts_with(limits_heading)) {
        const Fields fields(line.substr(limits_heading.size()));
        rules = {{support::parse_seconds(fields.text("time")), support::parse_bytes(fields.text("memory"))},
                 fields.words_but({"time", "memory", "full-cases"})};
        if (fields.has("full-cases")) rules->full_cases = fields.number("full-cases");
      } else if (rules && line.starts_with(subtask_heading)) {
        const Fields fields(line.substr(subtask_heading.size()));
        rules->subtasks.push_back({.points = static_cast<double>(fields.number("points")),
                                   .bounds = fields.words_but({"points", "tests", "includes"}),
                                   .includes_earlier = fields.has("includes")});
        for (const std::size_t number : fields.numbers("tests")) {
          const auto test = std::ranges::find(tests, number, number_of_test);
          rules->subtasks.back().all_of.insert(test != tests.end() ? *test : fmt::format("test {}", number));
        }
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: line {}: {}", name, place, error.what()));
    }
  return rules;
}

}  // namespace mahjong::formats
