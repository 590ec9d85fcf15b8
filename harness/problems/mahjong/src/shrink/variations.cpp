// Changes one thing at a time about a shrunk failure, and says what each change did.
// A change is made to every case of the file, or else its clause names the case.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>
#include <unordered_set>

#include "mahjong/gen/random.hpp"
#include "passes.hpp"
#include "show/focus.hpp"

namespace mahjong::boards {
namespace {

class Variations {
 public:
  Variations(const engine::Failure& failure, const engine::Variation& fails, const Limits& limits)
      : input_(input_of(*failure.input)),
        lead_(leading_case(input_, failure.judgement)),
        fails_(fails),
        limits_(limits) {}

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
  // Returns whether the input fails, or nothing if it could not be run. The original is not run again.
  std::optional<bool> fails(Input input) const {
    return input == input_ ? true : fails_(test_of(std::move(input)));
  }
  bool passes(Input input) const { return !fails(std::move(input)).value_or(true); }

  // `change` is called on the cases in their order.
  Input with_each(const std::function<Case(const Case&)>& change) const {
    Input input;
    for (const Case& problem : input_) input.push_back(change(problem));
    return input;
  }

  Input with_lead(Case problem) const {
    Input input = input_;
    input[lead_] = std::move(problem);
    return input;
  }

  void say_of_lead(const std::string& clause) {
    clauses_.push_back(input_.size() == 1 ? clause : fmt::format("{} in case {}", clause, lead_ + 1));
  }

  // Adds the clause if the input passes. Returns whether it was seen to fail.
  bool fails_or_say(Input input, const char* clause) {
    const std::optional<bool> outcome = fails(std::move(input));
    if (!outcome.value_or(true)) clauses_.emplace_back(clause);
    return outcome.value_or(false);
  }

  // Describes what a window on a large board cannot show.
  void describe_boards() {
    if (case_.n() <= 4 || case_.source == case_.target) return;
    const std::size_t differing = gen::differing_cells(case_).size();
    if (case_.target == transposed(case_.source)) {
      say_of_lead("the target is the source transposed");
    } else if (differing <= case_.n()) {
      say_of_lead(differing == 1 ? "the boards differ in one cell"
                                 : fmt::format("the boards differ in {} cells", differing));
    }
  }

  void vary_other_cases() {
    if (input_.size() == 1 || fails_(test_of({case_})).value_or(true)) return;
    clauses_.emplace_back(lead_ + 1 < input_.size() ? fmt::format("case {} passes by itself", lead_ + 1)
                          : lead_ == 1              ? "needs the case before it"
                                                    : "needs the cases before it");
  }

  // Returns the case with a last row and column of new colours that stay where they are.
  Case grown() const {
    const Index n = case_.n();
    Case larger{case_.row_cost, case_.column_cost, Board(n + 1), Board(n + 1)};
    std::vector<Colour> fresh = unused_colours(case_, 2 * n + 1);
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
      const Lines kept = all_but(n, line, 1);
      return passes(with_lead(cropped(case_, {kept, kept}, Repair::rows_first)));
    };
    if (n > 4 && passes_without(0) && passes_without(n / 2) && passes_without(n - 1))
      say_of_lead(fmt::format("passes when cut to n = {}", n - 1));
    if (passes(with_lead(grown()))) say_of_lead(fmt::format("passes when padded to n = {}", n + 1));
  }

  Input with_palette(const std::vector<Colour>& colours) const { return replaced(input_, palette_, colours); }

  // Each case's colours are numbered on from those of the case before it.
  Input with_no_shared_colour() const {
    Colour last = 0;
    return with_each([&](const Case& problem) {
      const std::vector<Colour> own = colours_in({problem});
      std::vector<Colour> numbered(own.size());
      for (Colour& colour : numbered) colour = ++last;
      return replaced({problem}, own, numbered).front();
    });
  }

  bool is_used(Colour colour) const { return std::ranges::binary_search(palette_, colour); }

  // A colour is needed if its unused neighbours will not do in its place.
  bool name_needed_colour() {
    constexpr std::size_t most_tried = 2;
    for (std::size_t i = 1; i <= std::min(most_tried, palette_.size()); ++i) {
      const Colour colour = palette_[palette_.size() - i];
      if (colour <= palette_.size() || is_used(colour - 1) || is_used(colour + 1) ||
          !passes(replaced(input_, {colour}, {colour - 1})))
        continue;
      const std::optional<bool> next =
          colour < limits_.max_colour ? fails(replaced(input_, {colour}, {colour + 1})) : false;
      if (!next) continue;
      clauses_.push_back(*next ? fmt::format("needs a colour as large as {}", colour)
                               : fmt::format("needs colour {}", colour));
      return true;
    }
    return false;
  }

  void vary_colours() {
    std::vector<Colour> dense(palette_.size());
    std::iota(dense.begin(), dense.end(), 1U);
    const std::optional<bool> when_dense = fails(with_palette(dense));
    if (!when_dense.value_or(true)) {
      if (!name_needed_colour())
        clauses_.push_back(fmt::format("passes with its colours numbered 1 to {}", dense.size()));
      return;
    }
    gen::Random random(1);
    const auto room = static_cast<Index>(limits_.max_colour / dense.size());
    std::vector<Colour> spread = dense;
    for (Colour& colour : spread) colour = colour * room - random.below(std::max(room, 1U));
    const bool when_spread =
        fails_or_say(with_palette(spread), "passes with other colours in the same order");
    const bool when_reversed = fails_or_say(with_palette({palette_.rbegin(), palette_.rend()}),
                                            "passes with its colours in the opposite order");
    if (when_dense && when_spread && when_reversed &&
        (input_.size() == 1 ||
         fails_or_say(with_no_shared_colour(), "passes with other colours for each case")))
      idle_.emplace_back("colours");
  }

  Input with_no_shared_cost() const {
    Cost last = 0;
    return with_each([&](const Case& problem) {
      last += 2;
      return Case{last, last + 1, problem.source, problem.target};
    });
  }

  void vary_costs() {
    const Cost most = limits_.max_cost;
    std::vector<std::string> passed;
    std::size_t failed = 0;
    const std::array<std::pair<Cost, Cost>, 4> others{{{3, 5}, {5, 3}, {1, 1}, {most, most}}};
    for (const std::pair<Cost, Cost>& costs : others) {
      const std::optional<bool> outcome = fails(with_each([&](const Case& problem) {
        return Case{costs.first, costs.second, problem.source, problem.target};
      }));
      failed += outcome.value_or(false) ? 1U : 0U;
      if (!outcome.value_or(true)) passed.push_back(fmt::format("({}, {})", costs.first, costs.second));
    }
    if (!passed.empty()) clauses_.push_back(fmt::format("passes with costs {}", fmt::join(passed, " or ")));
    if (failed == others.size() &&
        (input_.size() == 1 || fails_or_say(with_no_shared_cost(), "passes with other costs for each case")))
      idle_.emplace_back("costs");
  }

  // The second tile of each colour, on each board, takes a colour that the file does not have.
  void vary_twins() {
    std::map<Colour, Colour> second;
    Colour last = 0;
    const auto twin_of = [&](Colour colour) {
      if (!second.contains(colour)) {
        ++last;
        while (is_used(last)) ++last;
        second[colour] = last;
      }
      return second[colour];
    };
    const auto told_apart = [&](Case problem) {
      for (Board* board : {&problem.source, &problem.target}) {
        std::unordered_set<Colour> seen;
        for (Colour& colour : board->tiles) colour = seen.insert(colour).second ? colour : twin_of(colour);
      }
      return problem;
    };
    fails_or_say(with_each(told_apart), "passes with its twins told apart");
  }

  void vary_direction() {
    fails_or_say(with_each([](const Case& problem) { return transposed(problem); }),
                 "passes with rows and columns exchanged");
    const auto backwards = [](const Case& problem) {
      return Case{problem.row_cost, problem.column_cost, problem.target, problem.source};
    };
    fails_or_say(with_each(backwards), "passes with source and target exchanged");
  }

  const Input& input_;
  const std::size_t lead_;
  const Case& case_ = input_[lead_];
  const engine::Variation& fails_;
  const Limits& limits_;
  const std::vector<Colour> palette_ = colours_in(input_);
  std::vector<std::string> clauses_;
  std::vector<std::string> idle_;  // what made no difference
};

}  // namespace

std::vector<std::string> BoardPasses::what_matters(const engine::Failure& failure,
                                                   const engine::Variation& fails) const {
  return input_of(*failure.input).empty() ? std::vector<std::string>{}
                                          : Variations(failure, fails, limits_).clauses();
}

}  // namespace mahjong::boards
