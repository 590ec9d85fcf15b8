// Changes one thing at a time about a shrunk failure, and says what each change did.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>

#include "lines.hpp"
#include "mahjong/boards/passes.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/colours.hpp"
#include "passes.hpp"
#include "show/focus.hpp"

namespace mahjong::boards {
namespace {

using Renaming = std::map<Colour, Colour>;

Case renamed(Case problem, const Renaming& names) {
  for (Board* board : {&problem.source, &problem.target}) {
    for (Colour& colour : board->tiles) colour = names.contains(colour) ? names.at(colour) : colour;
  }
  return problem;
}

class Variations {
 public:
  Variations(const engine::Failure& failure, const engine::Variation& fails, const Limits& limits)
      : input_(input_of(*failure.test)),
        lead_(leading_case(input_, failure.judgement)),
        fails_(fails),
        limits_(limits) {
    for (const Board* board : {&case_.source, &case_.target})
      std::ranges::copy(board->tiles, std::back_inserter(palette_));
    std::ranges::sort(palette_);
    palette_.erase(std::unique(palette_.begin(), palette_.end()), palette_.end());
  }

  std::vector<std::string> clauses() {
    describe_boards();
    vary_other_cases();
    vary_size();
    vary_colours();
    vary_costs();
    vary_twins();
    vary_direction();
    if (!idle_.empty()) clauses_.push_back(fmt::format("{} do not matter", fmt::join(idle_, " and ")));
    return clauses_;
  }

 private:
  // Nothing if it could not be run, or is the case itself.
  std::optional<bool> fails(const Case& problem) const {
    if (problem == case_) return std::nullopt;
    Input input = input_;
    input[lead_] = problem;
    return fails_(test_of(std::move(input)));
  }
  bool passes(const Case& problem) const { return !fails(problem).value_or(true); }

  // What a window on a large board cannot show.
  void describe_boards() {
    if (case_.n() <= 4 || case_.source == case_.target) return;
    const std::size_t differing = differing_cells(case_).size();
    if (case_.target == transposed(case_.source)) {
      clauses_.emplace_back("the target is the source transposed");
    } else if (differing <= case_.n()) {
      clauses_.push_back(differing == 1 ? "the boards differ in one cell"
                                        : fmt::format("the boards differ in {} cells", differing));
    }
  }

  void vary_other_cases() {
    if (input_.size() == 1 || fails_(test_of({case_})).value_or(true)) return;
    clauses_.emplace_back(lead_ + 1 < input_.size() ? fmt::format("case {} passes by itself", lead_ + 1)
                          : lead_ == 1              ? "needs the case before it"
                                                    : "needs the cases before it");
  }

  // With a last row and column of new colours that stay where they are.
  Case grown() const {
    const Index n = case_.n();
    Case larger{case_.row_cost, case_.column_cost, Board(n + 1), Board(n + 1)};
    std::vector<Colour> fresh = shrink::unused_colours(case_, 2 * n + 1);
    for (Index cell = 0; cell < larger.source.tiles.size(); ++cell) {
      const Cell at{cell / (n + 1), cell % (n + 1)};
      const bool is_new = at.row == n || at.column == n;
      larger.source[at] = is_new ? fresh.back() : case_.source[at];
      larger.target[at] = is_new ? fresh.back() : case_.target[at];
      if (is_new) fresh.pop_back();
    }
    return larger;
  }

  void vary_size() {
    const Index n = case_.n();
    const auto passes_without = [&](Index line) {
      shrink::Lines kept(n);
      std::iota(kept.begin(), kept.end(), 0U);
      kept.erase(kept.begin() + line);
      return passes(cropped(case_, {kept, kept}, shrink::Mending::rows_first));
    };
    if (n > 4 && passes_without(0) && passes_without(n / 2) && passes_without(n - 1))
      clauses_.push_back(fmt::format("passes when cut to n = {}", n - 1));
    if (passes(grown())) clauses_.push_back(fmt::format("passes when padded to n = {}", n + 1));
  }

  Case with_palette(const std::vector<Colour>& colours) const {
    Renaming names;
    for (std::size_t i = 0; i < palette_.size(); ++i) names[palette_[i]] = colours[i];
    return renamed(case_, names);
  }

  // A colour is needed if its unused neighbours will not do in its place.
  bool name_needed_colour() {
    constexpr std::size_t most_tried = 2;
    for (std::size_t i = 1; i <= std::min(most_tried, palette_.size()); ++i) {
      const Colour colour = palette_[palette_.size() - i];
      if (colour <= palette_.size() || std::ranges::binary_search(palette_, colour - 1) ||
          !passes(renamed(case_, {{colour, colour - 1}})))
        continue;
      const bool has_next = colour < limits_.max_colour && !std::ranges::binary_search(palette_, colour + 1);
      const std::optional<bool> next =
          has_next ? fails(renamed(case_, {{colour, colour + 1}})) : std::nullopt;
      clauses_.push_back(next.value_or(false) ? fmt::format("needs a colour as large as {}", colour)
                                              : fmt::format("needs colour {}", colour));
      return true;
    }
    return false;
  }

  void vary_colours() {
    std::vector<Colour> dense(palette_.size());
    std::iota(dense.begin(), dense.end(), 1U);
    if (passes(with_palette(dense))) {
      if (!name_needed_colour())
        clauses_.push_back(fmt::format("passes with its colours numbered 1 to {}", dense.size()));
      return;
    }
    gen::Random random(1);
    const auto room = static_cast<Index>(limits_.max_colour / dense.size());
    std::vector<Colour> spread = dense;
    for (Colour& colour : spread) colour = colour * room - random.below(std::max(room, 1U));
    const std::optional<bool> when_spread = fails(with_palette(spread));
    if (!when_spread.value_or(true)) clauses_.emplace_back("passes with other colours in the same order");
    std::vector<Colour> reversed(palette_.rbegin(), palette_.rend());
    const std::optional<bool> when_reversed = fails(with_palette(reversed));
    if (!when_reversed.value_or(true)) clauses_.emplace_back("passes with its colours in the opposite order");
    if (when_spread.value_or(false) && (palette_.size() == 1 || when_reversed.value_or(false)))
      idle_.emplace_back("colours");
  }

  void vary_costs() {
    const Cost most = limits_.max_cost;
    std::vector<std::string> passed;
    std::size_t failed = 0;
    const std::array<std::pair<Cost, Cost>, 4> others{{{3, 5}, {5, 3}, {1, 1}, {most, most}}};
    for (const auto& [row_cost, column_cost] : others) {
      const Case other{row_cost, column_cost, case_.source, case_.target};
      const std::optional<bool> outcome = other == case_ ? true : fails(other);
      failed += outcome.value_or(false) ? 1U : 0U;
      if (!outcome.value_or(true)) passed.push_back(fmt::format("({}, {})", row_cost, column_cost));
    }
    if (failed == others.size()) idle_.emplace_back("costs");
    if (!passed.empty()) clauses_.push_back(fmt::format("passes with costs {}", fmt::join(passed, " or ")));
  }

  // The second tile of each colour, on each board, takes a new one.
  void vary_twins() {
    const std::vector<Colour> fresh = shrink::unused_colours(case_, palette_.size());
    Case apart = case_;
    Renaming second;
    for (Board* board : {&apart.source, &apart.target}) {
      std::vector<bool> is_seen(palette_.size());
      for (Colour& colour : board->tiles) {
        const auto place =
            static_cast<std::size_t>(std::ranges::lower_bound(palette_, colour) - palette_.begin());
        if (is_seen[place])
          colour = second.try_emplace(colour, fresh[second.size() % fresh.size()]).first->second;
        is_seen[place] = true;
      }
    }
    if (passes(apart)) clauses_.emplace_back("passes with its twins told apart");
  }

  void vary_direction() {
    if (passes(transposed(case_))) clauses_.emplace_back("passes with rows and columns exchanged");
    if (passes({case_.row_cost, case_.column_cost, case_.target, case_.source}))
      clauses_.emplace_back("passes with source and target exchanged");
  }

  const Input& input_;
  const std::size_t lead_;
  const Case& case_ = input_[lead_];
  const engine::Variation& fails_;
  const Limits& limits_;
  std::vector<Colour> palette_;
  std::vector<std::string> clauses_;
  std::vector<std::string> idle_;  // what made no difference
};

}  // namespace

std::vector<std::string> BoardPasses::what_matters(const engine::Failure& failure,
                                                   const engine::Variation& fails) const {
  return input_of(*failure.test).empty() ? std::vector<std::string>{}
                                         : Variations(failure, fails, limits_).clauses();
}

}  // namespace mahjong::boards
