#include "gauntlet.hpp"

#include <fmt/format.h>

#include <atomic>

#include "mahjong/package/test_data.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::package {

Gauntlet::Gauntlet(const AuditOptions& options, const Progress& progress)
    : benches_(options.jobs), programs_(options.wrong_solutions.size()), results_(programs_.size()) {
  std::atomic<std::size_t> done = 0;
  const auto compile = [&](std::size_t i, unsigned worker) {
    const ZooSolution& solution = options.wrong_solutions[i];
    const support::Path file = sources_.path() / solution.path;
    support::make_folders(file.parent_path());
    support::write_atomically(file, solution.source);
    try {
      programs_[i] = judge::load_program(file, options.program, benches_[worker].runner);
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

void Gauntlet::run(const judge::Trial& trial, const std::string& test) {
  std::vector<judge::CandidatePointer> survivors;
  std::vector<ZooResult*> fates;
  for (std::size_t i = 0; i < programs_.size(); ++i) {
    if (results_[i].fate != ZooResult::Fate::let_through) continue;
    survivors.push_back(programs_[i]);
    fates.push_back(&results_[i]);
  }
  const std::vector<judge::Judgement> judgements = judge_all(survivors, trial, benches_);
  for (std::size_t i = 0; i < judgements.size(); ++i) {
    if (!judgements[i].failed()) continue;
    fates[i]->fate = ZooResult::Fate::rejected;
    fates[i]->detail = fmt::format("{} on {}", name_of(judgements[i].verdict), test);
  }
}

}  // namespace mahjong::package
