#include "tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <cstdlib>

#include "excerpt.hpp"
#include "mahjong/support/text.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

// A number that is too small for a double is 0, as for Kattis's validator. from_chars would refuse it.
std::optional<double> real_in(std::string_view token) {
  if (token.empty() || token.find_first_not_of("+-.0123456789eE") != std::string_view::npos)
    return std::nullopt;
  const std::string word(token);
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool are_close(std::string_view expected, std::string_view given, const Leniency& leniency) {
  if (!leniency.absolute && !leniency.relative) return false;
  const std::optional<double> right = real_in(expected);
  const std::optional<double> other = real_in(given);
  if (!right || !other) return false;
  const double allowed =
      std::max(leniency.absolute.value_or(0), leniency.relative.value_or(0) * std::abs(*right));
  // Binary fractions must not turn an error of exactly the tolerance into more.
  const double rounding = std::min(1e-15 * (std::abs(*right) + allowed), allowed / 1000);
  return std::abs(*right - *other) <= allowed + rounding;
}

std::string quoted_token(std::string_view token) {
  constexpr std::size_t longest = 40;
  return '"' + support::printable(token.substr(0, longest)) + (token.size() > longest ? "...\"" : "\"");
}

std::string difference_text(std::string_view expected, std::string_view given, bool has_tolerance) {
  if (is_all_blank(expected) && is_all_blank(given))
    return "the blanks before it, " + quoted_token(given) + ", should be " + quoted_token(expected);
  if (given.empty()) return "the output ends where " + quoted_token(expected) + " should be";
  if (expected.empty()) return "the output goes on with " + quoted_token(given);
  const std::string text = quoted_token(given) + " should be " + quoted_token(expected);
  if (boost::iequals(expected, given)) return text + "; if case does not matter, give a --checker";
  const bool has_point = (std::string(expected) + std::string(given)).find('.') != std::string::npos;
  constexpr double near = 1e-3;
  return text + (!has_tolerance && has_point && are_close(expected, given, {false, near, near})
                     ? "; if that is near enough, give a --tolerance"
                     : "");
}

engine::Comparison wrong_at(const Difference& difference, std::string_view expected, std::string_view given,
                            std::string hint) {
  const MarkedExcerpt right = excerpt_around(expected, difference.expected);
  const MarkedExcerpt other = excerpt_around(given, difference.given);
  return {{{{engine::Verdict::WA}, std::nullopt, right.text, other.text, right.mark, other.mark}},
          std::move(hint)};
}

}  // namespace

std::string_view take_token(std::string_view& text) {
  const std::string_view rest(std::ranges::find_if_not(text, is_blank), text.end());
  const std::string_view token(rest.begin(), std::ranges::find_if(rest, is_blank));
  text = rest.substr(token.size());
  return token;
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view given,
                                           const Leniency& leniency) {
  for (std::uint64_t number = 1;; ++number) {
    const auto blanks = [](std::string_view text) {
      return std::string_view(text.begin(), std::ranges::find_if_not(text, is_blank));
    };
    if (leniency.minds_blanks && blanks(expected) != blanks(given))
      return Difference{number, blanks(expected), blanks(given)};
    const std::string_view right = take_token(expected);
    const std::string_view other = take_token(given);
    if (right.empty() && other.empty()) return std::nullopt;
    if (right != other && !are_close(right, other, leniency) &&
        !(leniency.ignores_case && boost::iequals(right, other)))
      return Difference{number, right, other};
  }
}

engine::Comparison wrong_output(std::string_view expected, std::string_view given, std::string hint) {
  return wrong_at(first_difference(expected, given, {}).value_or(Difference{}), expected, given,
                  std::move(hint));
}

engine::Comparison compare_tokens(std::string_view expected, std::string_view given,
                                  const Leniency& leniency) {
  const std::optional<Difference> difference = first_difference(expected, given, leniency);
  if (!difference) return {};
  const auto line = static_cast<std::uint64_t>(1 + std::count(given.data(), difference->given.data(), '\n'));
  return wrong_at(
      *difference, expected, given,
      fmt::format(
          "at word {}{}, {}", support::with_commas(difference->number),
          line > 1 && !difference->given.empty() ? ", on line " + support::with_commas(line) : "",
          difference_text(difference->expected, difference->given, leniency.absolute || leniency.relative)));
}

}  // namespace mahjong::given
