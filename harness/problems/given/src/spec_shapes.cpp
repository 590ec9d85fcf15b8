#include "spec_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "mahjong/spec/pattern.hpp"
#include "schedule.hpp"

namespace mahjong::given {

SpecShapes::SpecShapes(const Description& problem, const Words& words) : problem_(problem), words_(words) {
  constexpr std::size_t most_from_statement = 16;
  static const spec::Pattern quoted(R"((?:["`]|“|«|tt\{|<code>)([A-Za-z0-9]{2,40})(?:["`'}<]|”|»))");
  std::string rest = problem.spec ? problem.spec->text : "";
  while (words_.size() < words.size() + most_from_statement) {
    std::optional<spec::Match> match = quoted.match(rest);
    if (!match) break;
    if (std::ranges::count(words_, (*match)[1]) == 0) words_.push_back((*match)[1]);
    rest = std::move(match->after);
  }
  for (const spec::Variable& variable : model_.variables) {
    if (variable.counts_cases)
      most_cases_ = static_cast<std::uint64_t>(std::min<spec::Int>(variable.range.most, largest_argument));
  }
  std::erase_if(words_, [&](const std::string& word) { return shapes_for_word(model_, word, 0).empty(); });
}

spec::Draw SpecShapes::draw(spec::Shapes shapes, std::uint64_t n, std::uint64_t seed) const {
  return {.seed = seed,
          .n = std::max<std::uint64_t>(std::min(n, longest), 1),
          .cases = std::clamp<std::uint64_t>(longest == 0 ? std::min(n, most_cases_) : most_cases_, 1,
                                             problem_.max_n),
          .most_rows = most_rows,
          .shapes = std::move(shapes)};
}

spec::Draw SpecShapes::at_turn(std::uint64_t turn, std::uint64_t n, std::uint64_t seed, bool varies) const {
  const spec::Shapes shapes = shapes_at(model_, turn, seed);
  return draw(varies ? with_other_numbers(model_, shapes, seed) : shapes, n, seed);
}

std::optional<spec::Draw> SpecShapes::of_a_word(std::uint64_t seed) const {
  if (words_.empty()) return std::nullopt;
  Draws draws(seed, 0);
  const std::string& word = words_[draws.below(words_.size())];
  const std::uint64_t more = draws.below(3) == 0 ? draws.below(4 * word.size()) : draws.below(4);
  spec::Draw drawn = draw(shapes_for_word(model_, word, seed), word.size() - 1 + more, seed);
  drawn.word = word;
  return drawn;
}

std::set<std::string> kinds_in(const std::string& answer) {
  constexpr std::size_t most_read = 2000;
  std::set<std::string> kinds;
  std::istringstream words(answer.substr(0, most_read));
  for (std::string word; words >> word;) {
    const bool is_number = word.find_first_not_of("-.0123456789") == std::string::npos;
    const std::size_t digits = std::min(word.find('.'), word.size());
    const bool is_special = word == "0" || word == "1" || word == "-1" || (!is_number && word.size() <= 10);
    kinds.insert(is_special   ? word
                 : !is_number ? "a long word"
                              : fmt::format("{}{}", word[0] == '-' ? "-" : "",
                                            digits < 4    ? "small"
                                            : digits < 10 ? "medium"
                                                          : "large"));
  }
  return kinds;
}

}  // namespace mahjong::given
