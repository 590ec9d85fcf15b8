// Reads what programs print, and answer files.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>

#include "mahjong/boards/test.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spaces.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::boards {
namespace {

using engine::Comparison;
using engine::Mismatch;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view digits = "0123456789";

std::string_view without_trailing_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string excerpt(std::string_view line) {
  constexpr std::size_t longest = 80;
  return support::printable(line.substr(0, longest)) + (line.size() > longest ? "..." : "");
}

// Returns what follows "Case #k: ", or nothing if the line does not start so.
std::optional<std::string_view> after_prefix(std::string_view line, std::size_t case_index) {
  const std::string prefix = fmt::format("Case #{}: ", case_index + 1);
  return line.starts_with(prefix) ? std::optional(line.substr(prefix.size())) : std::nullopt;
}

std::optional<Answer> parse_answer(std::string_view text) {
  if (text == unreachable_text) return Answer{};
  Cost cost = 0;
  std::from_chars(text.data(), text.data() + text.size(), cost);
  if (std::to_string(cost) != text) return std::nullopt;
  return Answer{cost};
}

// Returns the name of the class whose cost is `given`.
std::string_view class_of(const Answer& given, const Case& problem) {
  if (given == problem.row_cost && given == problem.column_cost) return name_of(Class::either);
  for (const Class kind : all_classes) {
    if (given == cost_of(kind, problem)) return name_of(kind);
  }
  const Cost dearer_three =
      problem.row_cost + problem.column_cost + std::max(problem.row_cost, problem.column_cost);
  return given == dearer_three ? "the dearer three" : "another number";
}

engine::Signature wrong(std::string detail) { return {engine::Verdict::WA, std::move(detail)}; }

engine::Signature wrong_class(const Test& test, std::size_t index, std::string_view given_class) {
  return wrong(fmt::format("{} answered as {}", name_of(test.rulings()[index].truth.kind), given_class));
}

Mismatch wrong_answer(const Test& test, std::size_t index, const Answer& given) {
  return {wrong_class(test, index, class_of(given, test.input()[index])), index,
          answer_text(test.rulings()[index].truth.answer), answer_text(given)};
}

// Returns whether a lenient reader would find the right answers: each line's last number, or a word on shoes.
bool only_format_is_off(const Test& test, std::string_view output) {
  std::vector<std::string> found;
  const std::string text = as_plain_text(output.substr(0, 1U << 20U));
  for (const std::string_view line : support::split_lines(text)) {
    const std::string lower = boost::to_lower_copy(std::string(line));
    const std::size_t last = line.find_last_of(digits);
    if (lower.find("shoe") != std::string::npos || lower.find("take") != std::string::npos) {
      found.emplace_back(unreachable_text);
    } else if (last != std::string_view::npos) {
      const std::size_t first = line.find_last_not_of(digits, last) + 1;
      found.emplace_back(line.substr(first, last + 1 - first));
    }
  }
  return std::equal(found.begin(), found.end(), test.rulings().begin(), test.rulings().end(),
                    [](const std::string& given, const Ruling& ruling) {
                      return given == answer_text(ruling.truth.answer);
                    });
}

}  // namespace

Comparison compare_answers(const Test& test, const std::vector<Answer>& answers) {
  Comparison comparison;
  for (std::size_t i = 0; i < test.rulings().size(); ++i) {
    if (answers.at(i) != test.rulings()[i].truth.answer)
      comparison.mismatches.push_back(wrong_answer(test, i, answers[i]));
  }
  return comparison;
}

Comparison compare_output(const Test& test, std::string_view output) {
  Comparison comparison;
  if (output == test.answers()) return comparison;
  std::string_view rest = without_trailing_blanks(output);
  const bool silent = rest.empty();
  const auto next_line = [&rest] {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    return without_trailing_blanks(line);
  };
  bool malformed = false;
  for (std::size_t i = 0; i < test.rulings().size() && !malformed; ++i) {
    const Answer& truth = test.rulings()[i].truth.answer;
    const bool missing = rest.empty();
    const std::string_view line = next_line();
    const std::string_view value = after_prefix(line, i).value_or("");
    if (const std::optional<Answer> given = parse_answer(value)) {
      if (*given != truth) comparison.mismatches.push_back(wrong_answer(test, i, *given));
    } else if (value.size() > 1 && value[0] != '0' &&
               value.find_first_not_of(digits, value[0] == '-' ? 1 : 0) == std::string_view::npos) {
      comparison.mismatches.push_back(
          {wrong_class(test, i, "another number"), i, answer_text(truth), excerpt(value)});
    } else {
      malformed = true;  // later lines may be out of step, and would only mislead
      comparison.mismatches.push_back(
          {wrong(silent    ? "no output"
                 : missing ? "missing lines"
                           : "malformed line"),
           i, fmt::format("\"{}\"", without_trailing_blanks(answer_line(i + 1, truth))),
           missing ? "nothing" : fmt::format("\"{}\"", excerpt(line))});
    }
  }
  if (!malformed && !rest.empty()) {
    rest.remove_prefix(rest.find_first_not_of(blanks));
    comparison.mismatches.push_back({wrong("extra output"),
                                     std::max<std::size_t>(test.rulings().size(), 1) - 1,
                                     "the end of the output", fmt::format("\"{}\"", excerpt(next_line()))});
  }
  if (comparison.mismatches.empty()) return comparison;
  if (silent) {
    comparison.hint =
        "nothing was printed; is the output never flushed, or a freopen left over? If it should use files, "
        "name them with --input-file and --output-file";
  } else if (malformed && only_format_is_off(test, output)) {
    comparison.hint = fmt::format(
        R"(only the format is off; each line must be "Case #k: COST" or "Case #k: {}")", unreachable_text);
  }
  return comparison;
}

std::vector<Answer> read_answers(std::string_view bytes, const std::string& name) {
  const std::string text = as_plain_text(bytes, name);
  std::vector<Answer> answers;
  std::string spaced;
  // A file of line ends would not fit in memory as a list of lines.
  std::string_view rest = text;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    for (spaced.clear(); !rest.empty() && rest.front() != '\n';) {
      const std::size_t space = wide_space_length(rest);
      spaced += space > 0 ? ' ' : rest.front();
      rest.remove_prefix(std::max<std::size_t>(space, 1));
    }
    rest.remove_prefix(rest.empty() ? 0 : 1);
    const std::string_view line = without_trailing_blanks(spaced);
    if (line.empty()) continue;
    const std::optional<Answer> answer = parse_answer(after_prefix(line, answers.size()).value_or(""));
    if (!answer) {
      throw InputError(
          fmt::format(R"({0}: line {1}: expected "Case #{2}: COST" or "Case #{2}: {3}", found "{4}")", name,
                      number, answers.size() + 1, unreachable_text, excerpt(line)));
    }
    answers.push_back(*answer);
  }
  return answers;
}

std::vector<Answer> read_answers_to(const Test& test, std::string_view bytes, const std::string& name,
                                    std::string_view wrong_one, std::string_view right_one) {
  std::vector<Answer> given = read_answers(bytes, name);
  if (given.size() != test.input().size())
    throw InputError(fmt::format("{} answers {} of {} cases", name, given.size(), test.input().size()));
  const std::vector<Answer> right = test.right_answers();
  const auto [expected, found] = std::mismatch(right.begin(), right.end(), given.begin());
  if (expected == right.end()) return given;
  throw InputError(fmt::format("{}: case {}: the {} is {}, but the {} is {}", name, found - given.begin() + 1,
                               wrong_one, answer_text(*found), right_one, answer_text(*expected)));
}

std::optional<Answer> given_answer(const Mismatch& mismatch) { return parse_answer(mismatch.given); }

}  // namespace mahjong::boards
