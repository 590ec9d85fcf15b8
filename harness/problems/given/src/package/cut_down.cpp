#include "package/edits.hpp"
#include "shrink/passes.hpp"
#include "shrink/text_gate.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

// The effort is counted in calls and bytes, since a clock would give other inputs on another machine.
class CountedSpace final : public engine::TestSpace, public engine::Clock {
 public:
  explicit CountedSpace(const Legality& is_legal) : is_legal_(is_legal) {}

  bool is_in_scope(const engine::Test& test) const override {
    constexpr double most_calls = 600;
    constexpr double most_bytes = 20e6;
    if (opened(test).is_legal) return true;
    spent_ += 1 / most_calls + static_cast<double>(test.text().size()) / most_bytes;
    return is_legal_(test.text());
  }
  bool is_simpler(const engine::Test& a, const engine::Test& b) const override {
    return TextPasses::is_simpler(a, b);
  }
  // Returns the share of the effort that is spent.
  double now() const override { return spent_; }

 private:
  const Legality& is_legal_;
  mutable double spent_ = 0;
};

struct CutMade {
  engine::TestPointer test;
};

}  // namespace

// Each turn makes one cut with a pass that is drawn. One pass alone would empty one list and leave the
// others.
std::string cut_down(std::string text, std::uint64_t words, const Legality& is_legal, Draws& draws) {
  std::vector<bool (*)(TextGate&)> passes{drop_cases, drop_counted, drop_and_renumber, drop_uncounted};
  const CountedSpace space(is_legal);
  engine::TestPointer best = std::make_shared<TextTest>(std::move(text), TextTest::Source::shrinker);
  while (best->size().scale > words && !passes.empty() && space.now() < 1) {
    const auto probe = [&](engine::Test& test) -> engine::Judgement {
      if (2 * test.size().scale < words || draws.below(3) == 0) return {};
      throw CutMade{std::make_shared<TextTest>(test.text(), TextTest::Source::shrinker)};
    };
    engine::Gate::Cache cache;
    engine::Gate gate({best, {{engine::Verdict::WA}}}, probe, cache, space, space,
                      {.seconds = 1 - space.now()});
    TextGate text_gate(gate, space);
    text_gate.patience = 8;
    const auto pass = passes.begin() + static_cast<std::ptrdiff_t>(draws.below(passes.size()));
    try {
      gate.run_within(1, [&] { (*pass)(text_gate); });
      passes.erase(pass);
    } catch (const CutMade& cut) {
      best = cut.test;
    }
  }
  return best->text();
}

}  // namespace mahjong::given
