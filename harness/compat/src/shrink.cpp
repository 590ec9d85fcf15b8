// A signature of release 1.0's shrinker is any text, so it travels as the detail of a wrong answer.
#include "convert.hpp"
#include "mahjong/boards/passes.hpp"
#include "mahjong/shrink/shrinker.hpp"

namespace mahjong::shrink {

struct Shrinker::Adapter {
  using Work = std::function<void(const boards::BoardPasses&, engine::Gate&)>;

  engine::Judgement judge(const engine::Test& test) const {
    engine::Judgement judgement;
    for (const Symptom& symptom : probe(boards::input_of(test)))
      judgement.mismatches.push_back({{engine::Verdict::WA, symptom.signature}, symptom.case_index});
    if (!judgement.mismatches.empty()) judgement.signature = judgement.mismatches.front().signature;
    return judgement;
  }

  Result run(Failure failure, const Options& options, const Work& work) {
    engine::Gate::Rules rules{options.seconds, options.sizes_only, options.share_files};
    if (options.progress)
      rules.progress = [&](const engine::Gate& gate) {
        options.progress({gate.pass, boards::input_of(*gate.best().test), gate.probes()});
      };
    const engine::ProblemPointer problem = boards::problem_for({.limits = options.limits, .families = {}});
    const auto clock = engine::system_clock();
    engine::Gate gate(
        {boards::test_of(std::move(failure.input)), {{engine::Verdict::WA, failure.signature}}},
        [this](const engine::Test& test) { return judge(test); }, cache, *problem, *clock, rules);
    const engine::Gate::Stop stop =
        gate.run([&] { work(boards::BoardPasses(options.limits, options.regenerate), gate); });
    Result result{boards::input_of(*gate.best().test), {}, gate.probes(), static_cast<Stop>(stop)};
    for (const auto& [signature, test] : gate.others())
      result.others[signature.detail] = boards::input_of(*test);
    return result;
  }

  Probe probe;
  engine::Gate::Cache cache = {};
};

Shrinker::Shrinker(Probe probe) : adapter_(std::make_shared<Adapter>(Adapter{std::move(probe)})) {}

Result Shrinker::shrink(Failure failure, const Options& options) {
  return adapter_->run(std::move(failure), options, &boards::BoardPasses::shrink);
}

Result Shrinker::cut_down(Failure failure, const Options& options) {
  return adapter_->run(std::move(failure), options, &boards::BoardPasses::cut_down);
}

std::optional<Failure> Shrinker::first_tiny_failure(const Input& bound,
                                                    const std::function<bool(const std::string&)>& wanted,
                                                    const Options& options) {
  std::optional<engine::Failure> found;
  adapter_->run({bound, ""}, options, [&](const boards::BoardPasses& passes, engine::Gate& gate) {
    found = passes.search_catalogue(
        gate, [&](const engine::Signature& signature) { return wanted(signature.detail); });
  });
  if (!found) return std::nullopt;
  return Failure{boards::input_of(*found->test), found->judgement.signature.detail};
}

}  // namespace mahjong::shrink
