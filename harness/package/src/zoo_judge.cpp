#include "zoo_judge.hpp"

#include <fmt/format.h>

#include <atomic>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::package {

ZooJudge::ZooJudge(const AuditOptions& options, const Progress& progress)
    : programs_(options.wrong_solutions.size()), results_(programs_.size()) {
  while (benches_.size() < options.jobs) benches_.emplace_back(boards::problem_for());
  std::atomic<std::size_t> done = 0;
  const auto compile = [&](std::size_t i, unsigned worker) {
    const ZooSolution& solution = options.wrong_solutions[i];
    const support::Path file = sources_.path() / solution.path;
    support::make_folders(file.parent_path());
    support::write_atomically(file, solution.source);
    try {
      programs_[i] = benches_[worker].runner->load(file, options.program);
      results_[i] = {solution.path, ZooResult::Fate::let_through, solution.summary};
    } catch (const InputError& error) {
      std::string_view reason = error.what();
      if (reason.starts_with(file.string() + ' ')) reason.remove_prefix(file.string().size() + 1);
      results_[i] = {solution.path, ZooResult::Fate::unknown,
                     std::string(reason.substr(0, reason.find(":\n")))};
    }
    ++done;
  };
  support::parallel_for(programs_.size(), options.jobs, compile, [&] {
    progress(fmt::format("{} of {} wrong solutions compiled", done.load(), programs_.size()));
  });
}

void ZooJudge::run(const boards::Test& test, const std::string& name) {
  std::vector<engine::Program> survivors;
  std::vector<ZooResult*> fates;
  for (std::size_t i = 0; i < programs_.size(); ++i) {
    const std::optional<engine::Program>& program = programs_[i];
    if (!program || results_[i].fate != ZooResult::Fate::let_through) continue;
    survivors.push_back(*program);
    fates.push_back(&results_[i]);
  }
  const std::vector<engine::Judgement> judgements = judge_confirmed(survivors, test, benches_);
  for (std::size_t i = 0; i < judgements.size(); ++i) {
    if (!judgements[i].failed()) continue;
    fates[i]->fate = ZooResult::Fate::rejected;
    fates[i]->detail = fmt::format("{} on {}", name_of(judgements[i].verdict()), name);
  }
}

}  // namespace mahjong::package
