#include "breaker.hpp"

#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::package {

Limits search_limits(Limits limits) {
  limits.max_cases = std::min(limits.max_cases, contest_limits.max_cases);
  limits.max_n = std::min(limits.max_n, gen::largest_n_for(limits.max_colour));
  return limits;
}

std::optional<engine::Finding> try_to_break(const engine::Program& program, const BreakSettings& settings,
                                            const grading::Progress& progress) {
  const support::TemporaryFolder corpus;
  const engine::Settings asked{
      .scope = boards::to_engine({.seed = settings.seed, .limits = search_limits(settings.limits)}),
      .replay = false,
      .budget = {.seconds = settings.seconds, .thorough = true},
      .corpus = corpus.path(),
      .jobs = settings.jobs};
  engine::Observer observer;
  observer.status = [&](const std::string& status) {
    progress(fmt::format("{}: {}", program.identity.name, status));
  };
  const engine::Run run =
      engine::fuzz({program}, asked, boards::make_problem, {settings.shrink_seconds}, observer);
  support::throw_if_stopped();
  const std::vector<engine::Finding> findings = findings_of(run.state);
  if (findings.empty()) return std::nullopt;
  return std::ranges::min(findings, {}, [](const engine::Finding& it) { return it.is_flaky(); });
}

}  // namespace mahjong::package
