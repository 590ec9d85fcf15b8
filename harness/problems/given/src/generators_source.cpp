// Tests from a problem's generators.
#include <algorithm>

#include "parts.hpp"
#include "shrink/passes.hpp"

namespace mahjong::given {
namespace {

class GeneratorsSource final : public Source {
 public:
  GeneratorsSource(const Description& problem, std::uint64_t seed) : problem_(problem), seed_(seed) {}

  engine::Legend legend() const override { return legend_; }

  engine::Scheduled test_at(std::uint64_t position, Jury& jury) const override {
    const Call call = call_at(problem_, seed_, position);
    const std::shared_ptr<TextTest> test = jury.caller.generate(call);
    jury.solve(*test, Waiting::as_learnt);
    return {.test = test,
            .cases = {counted_case(problem_, legend_, call)},
            .tally = problem_.spec ? tally_of(*test) : engine::Tally{}};
  }

  bool looks_like_id(const std::string& word) const override { return names_a_generator(problem_, word); }

  std::uint64_t largest_n() const override { return has_sizes(problem_) ? problem_.max_n : 0; }

  std::string drawn(std::uint64_t seed, std::uint64_t turn) const override {
    return id_of(problem_, call_of(problem_, turn % generators_, problem_.max_n, fresh_seed(seed, turn)));
  }

  std::string changed(const std::string& id, std::uint64_t seed) const override {
    return drawn(seed, parse_id(problem_, id).generator);
  }

  std::string resized(const std::string& id, std::uint64_t n) const override {
    const Call call = parse_id(problem_, id);
    return id_of(problem_,
                 call_of(problem_, call.generator, std::clamp(n, problem_.min_n, problem_.max_n), call.seed));
  }

  // Each seed climbs through the sizes, until its inputs are no shorter than the best.
  void regenerate(engine::Gate& gate, const engine::Problem& problem) const override {
    constexpr std::size_t short_bytes = 20;
    constexpr std::uint64_t tests_if_short = 250;
    gate.pass = "regenerate smaller";
    // With no edits to follow, this gets nearly all of the effort.
    const bool is_alone = !problem_.has_validator() && !problem_.spec;
    const std::uint64_t most_tests = is_alone ? 1000 : 48;
    const double share_of_time = is_alone ? 0.9 : 0.15;
    const std::string origin = gate.best().input->id();
    const Call first = origin.empty() ? Call{.seed = 1} : parse_id(problem_, origin);
    std::uint64_t tests = 0;
    for (std::uint64_t turn = 0;; ++turn) {
      const std::size_t generator = origin.empty() ? turn % generators_ : first.generator;
      const std::uint64_t seed = turn == 0 ? first.seed : turn + 1;
      for (std::uint64_t n = problem_.min_n; n <= problem_.max_n; n += 1 + (n - problem_.min_n) / 3) {
        gate.require_time();
        // A failure that can be read already is not worth a long search.
        if (tests >= tests_if_short && gate.best().input->text().size() <= short_bytes) return;
        if (++tests > most_tests || gate.share_used() > share_of_time) return;
        try {
          const engine::TestPointer test =
              problem.generate(id_of(problem_, call_of(problem_, generator, n, seed)));
          if (!TextPasses::is_simpler(*test, *gate.best().input) || gate.offer(test)) break;
        } catch (const engine::ProblemFault& fault) {
          gate.rules().passed_over(fault);
        }
        if (!problem_.generators[generator].takes_n()) break;
      }
    }
  }

 private:
  const Description& problem_;
  const std::uint64_t seed_;
  // Those that make a package's missing tests come last.
  const std::size_t generators_ =
      static_cast<std::size_t>(std::ranges::count_if(problem_.generators, &Generator::weight));
  const engine::Legend legend_ = legend_of(problem_);
};

}  // namespace

std::unique_ptr<Source> generators_source(const Description& problem, std::uint64_t seed) {
  return std::make_unique<GeneratorsSource>(problem, seed);
}

std::unique_ptr<Source> source_for(Parts& parts) {
  if (parts.problem.is_spec_generating()) return spec_source(parts.problem, parts.scope);
  if (parts.problem.is_package_generating()) return package_source(parts);
  return generators_source(parts.problem, parts.scope.seed);
}

}  // namespace mahjong::given
