#include "mahjong/package/rules.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::package {
namespace {

constexpr std::string_view limits_heading = "# limits ";
constexpr std::string_view subtask_heading = "# subtask ";
constexpr std::uint64_t most_counted = 1'000'000;

std::string bounds_text(const Limits& limits) {
  return fmt::format("max-cases={} max-n={} max-colour={} max-cost={}", limits.max_cases, limits.max_n,
                     limits.max_colour, limits.max_cost);
}

// The words of a line, each KEY=VALUE. Keys that a later release adds are passed over.
class Fields {
 public:
  explicit Fields(std::string_view line) {
    for (const std::string& word : support::split_words(line))
      values_[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  }

  bool has(const std::string& key) const { return values_.contains(key); }

  const std::string& text(const std::string& key) const {
    if (!has(key)) throw InputError(key + " is missing");
    return values_.at(key);
  }

  std::uint64_t number(const std::string& key, std::uint64_t most) const {
    return read(key, text(key), most);
  }

  std::set<std::size_t> numbers(const std::string& key) const {
    std::set<std::size_t> all;
    const std::string_view list = text(key);
    for (std::size_t at = 0; at < list.size();) {
      const std::size_t end = std::min(list.find(',', at), list.size());
      all.insert(read(key, list.substr(at, end - at), most_counted));
      at = end + 1;
    }
    return all;
  }

  Limits bounds() const {
    return {.max_cases = number("max-cases", most_counted),
            .max_n = static_cast<Index>(number("max-n", widest_limits.max_n)),
            .max_colour = static_cast<Colour>(number("max-colour", widest_limits.max_colour)),
            .max_cost = number("max-cost", widest_limits.max_cost)};
  }

 private:
  static std::uint64_t read(const std::string& key, std::string_view word, std::uint64_t most) {
    std::uint64_t value = 0;
    const char* const end = word.data() + word.size();
    if (std::from_chars(word.data(), end, value).ptr == end && value >= 1 && value <= most) return value;
    throw InputError(fmt::format("{} must be a whole number from 1 to {}", key, most));
  }

  std::map<std::string, std::string> values_;
};

}  // namespace

std::optional<std::size_t> Rules::subtask_of(const std::string& test) const {
  const std::string name = support::Path(test).filename();
  std::size_t number = 0;
  std::from_chars(name.data() + std::min(name.find_first_of("0123456789"), name.size()),
                  name.data() + name.size(), number);
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    if (subtasks[i].tests.contains(number)) return i;
  }
  return std::nullopt;
}

std::uint64_t Rules::full_score() const {
  std::uint64_t score = subtasks.empty() ? 100 : 0;
  for (const Subtask& subtask : subtasks) score += subtask.points;
  return score;
}

Rules contest_rules() { return {contest_limits, 2, 32 * support::mebibyte}; }

std::string rules_text(const Rules& rules) {
  std::string text = fmt::format("{}time={}s memory={}M {}{}\n", limits_heading, rules.seconds,
                                 rules.memory / support::mebibyte, bounds_text(rules.limits),
                                 rules.full_cases ? fmt::format(" full-cases={}", *rules.full_cases) : "");
  for (const Subtask& subtask : rules.subtasks) {
    text += fmt::format("{}points={} {} tests={}\n", subtask_heading, subtask.points,
                        bounds_text(subtask.limits), fmt::join(subtask.tests, ","));
  }
  return text;
}

std::optional<Rules> parse_rules(std::string_view text, const std::string& name) {
  std::optional<Rules> rules;
  std::size_t number = 0;
  for (std::string_view line : support::split_lines(text)) {
    ++number;
    if (line.ends_with('\r')) line.remove_suffix(1);
    try {
      if (line.starts_with(limits_heading)) {
        const Fields fields(line.substr(limits_heading.size()));
        rules = {fields.bounds(), support::parse_seconds(fields.text("time")),
                 support::parse_bytes(fields.text("memory"))};
        if (fields.has("full-cases")) rules->full_cases = fields.number("full-cases", most_counted);
      } else if (rules && line.starts_with(subtask_heading)) {
        const Fields fields(line.substr(subtask_heading.size()));
        rules->subtasks.push_back(
            {fields.number("points", most_counted), fields.bounds(), fields.numbers("tests")});
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: line {}: {}", name, number, error.what()));
    }
  }
  return rules;
}

}  // namespace mahjong::package
