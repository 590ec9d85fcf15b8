#include "mahjong/support/stop.hpp"
#include "package/edits.hpp"
#include "shrink/text_gate.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

// The effort is counted in calls and bytes, since a clock would give other inputs on another machine.
constexpr double most_calls = 600;
constexpr double most_bytes = 20e6;

struct EndOfPass {};

std::uint64_t words_in(const std::string& text) {
  return TextTest(text, TextTest::Source::shrinker).size().scale;
}

}  // namespace

// Each turn makes one cut with a pass that is drawn. One pass alone would empty one list and leave the
// others.
std::string cut_down(std::string text, std::uint64_t words, const Legality& is_legal, Draws& draws) {
  std::vector<bool (*)(TextGate&)> passes{drop_cases, drop_counted, drop_and_renumber, drop_uncounted};
  double spent = 0;  // the share of the effort
  const auto is_legal_at_a_cost = [&](const std::string& candidate) {
    spent += 1 / most_calls + static_cast<double>(candidate.size()) / most_bytes;
    return is_legal(candidate);
  };

  while (words_in(text) > words && !passes.empty() && spent < 1) {
    std::optional<std::string> cut;
    std::set<std::string> seen;
    const auto check_in = [&, start = spent] {
      support::throw_if_stopped();
      if (cut || spent - start > 1 - start) throw EndOfPass();
    };
    const auto keeps = [&](std::string candidate) {
      check_in();
      if (seen.insert(candidate).second && 2 * words_in(candidate) >= words && draws.below(3) != 0)
        cut = std::move(candidate);
      return false;
    };
    TextGate gate({[&]() -> const std::string& { return text; }, check_in, is_legal_at_a_cost, keeps});
    gate.patience = 8;
    const auto pass = passes.begin() + static_cast<std::ptrdiff_t>(draws.below(passes.size()));
    try {
      (*pass)(gate);
    } catch (const EndOfPass&) {
    }
    if (cut) text = std::move(*cut);
    if (!cut) passes.erase(pass);
  }
  return text;
}

}  // namespace mahjong::given
