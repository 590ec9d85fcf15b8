#include "breaker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/engine/fuzz.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::data {

std::optional<engine::Finding> try_to_break(const OpenProblem& open, const Rules& rules,
                                            const engine::Program& program, const BreakSettings& settings,
                                            report::Console& console) {
  const support::TemporaryFolder corpus;
  engine::Settings asked{
      .scope = open.scope(rules.bounds),
      .replay = false,
      .budget = {.seconds = settings.seconds, .thorough = !open.problem()->checklist().planned_loads.empty()},
      .corpus = corpus.path(),
      .jobs = settings.jobs};
  asked.scope.seed = settings.seed;
  engine::Observer observer;
  observer.status = [&](const std::string& status) {
    console.status(fmt::format("{}: {}", program.identity.name, status));
  };
  const engine::Run run = engine::fuzz(
      {program}, asked, [&](const engine::Scope& scope) { return open.problem_in(scope); },
      {settings.shrink_seconds}, observer);
  support::throw_if_stopped();
  const std::vector<engine::Finding> findings = findings_of(run.state);
  if (findings.empty()) return std::nullopt;
  return std::ranges::min(findings, {}, [](const engine::Finding& it) { return it.is_flaky(); });
}

}  // namespace mahjong::data
