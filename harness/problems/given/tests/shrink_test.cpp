#include <gtest/gtest.h>

#include "mahjong/engine/gate.hpp"
#include "problems.hpp"
#include "shrink/passes.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

// Each run of a program takes as long as starting Python does, and nothing else takes time.
class ModelClock final : public engine::Clock {
 public:
  double now() const override { return 0.015 * runs; }
  mutable unsigned runs = 0;
};

// Only its validator and its passes are used.
class SampleProblem final : public engine::Problem {
 public:
  SampleProblem(const samples::Sample& sample, const ModelClock& clock) : sample_(sample), clock_(clock) {}

  // Nothing if it is illegal.
  std::optional<bool> fails(const std::string& text) const {
    try {
      samples::Reader in(text);
      const bool result = sample_.fails(in);
      return in.is_at_end() ? std::optional(result) : std::nullopt;
    } catch (const std::invalid_argument&) {
      return std::nullopt;
    }
  }

  bool is_in_scope(const engine::Test& test) const override {
    clock_.runs += opened(test).is_legal ? 0 : 1;
    return fails(test.text()).has_value();
  }
  bool is_simpler(const engine::Test& a, const engine::Test& b) const override {
    return TextPasses::is_simpler(a, b);
  }
  const engine::Passes& passes() const override { return passes_; }

  const engine::Legend& legend() const override { throw std::logic_error("unused"); }
  std::unique_ptr<engine::Referee> new_referee() const override { throw std::logic_error("unused"); }
  const engine::Explainer& explainer() const override { throw std::logic_error("unused"); }
  engine::Canary canary() const override { throw std::logic_error("unused"); }
  engine::TestPointer generate(const std::string& id) const override { throw std::logic_error(id); }
  engine::TestPointer load(std::string_view, const std::string& file) const override {
    throw std::logic_error(file);
  }
  std::string load_answers(engine::Test&, std::string_view, const std::string& file) const override {
    throw std::logic_error(file);
  }

 private:
  const samples::Sample& sample_;
  const ModelClock& clock_;
  Description described_{.validator = "in this process"};
  std::unique_ptr<Source> source_ = generators_source(described_, 1);
  TextPasses passes_{described_, *source_, *this};
};

class Shrinking : public ::testing::TestWithParam<samples::Sample> {};

TEST_P(Shrinking, ThreeThingsAmongTwoHundredAreLeftWithinThirtySeconds) {
  const samples::Sample& sample = GetParam();
  for (unsigned seed = 1; seed <= 3; ++seed) {
    const ModelClock clock;
    const SampleProblem problem(sample, clock);
    samples::Maker maker(seed);
    const auto start = std::make_shared<TextTest>(sample.make(maker), TextTest::Source::file);
    ASSERT_EQ(problem.fails(start->text()), true) << start->text();
    const auto probe = [&](engine::Test& test) {
      clock.runs += 2;  // the reference and the solution
      return engine::Judgement{
          {problem.fails(test.text()).value() ? engine::Verdict::WA : engine::Verdict::AC}};
    };
    engine::Gate::Cache cache;
    engine::Gate gate({start, {{engine::Verdict::WA}}}, probe, cache, problem, clock, {.seconds = 30});
    gate.run([&] { problem.passes().shrink(gate); });
    const engine::Test& result = *gate.best().input;
    SCOPED_TRACE("seed " + std::to_string(seed) + " gave:\n" + result.text());
    EXPECT_EQ(problem.fails(result.text()), true);
    EXPECT_LE(result.size().scale, sample.most_words);
    EXPECT_LE(result.text().size(), sample.most_bytes);
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, Shrinking, ::testing::ValuesIn(samples::all()),
                         [](const auto& one) { return one.param.name; });

}  // namespace
}  // namespace mahjong::given
