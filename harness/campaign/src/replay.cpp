#include "replay.hpp"

#include <fmt/format.h>

#include "mahjong/campaign/keeping.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::campaign {
namespace {

bool was_found_by(const store::Regression& regression, const judge::Identity& program) {
  return regression.record.program == program.short_name;
}

// Another file of that name, or the same under other limits, has fixed nothing. A record of release 1.0 gives
// only the name, which says enough for a verdict that rests on no limit.
bool was_run_alike(const store::Record& record, const judge::Identity& program, const store::Corpus& corpus) {
  if (!record.folder) return record.verdict == "WA" || record.verdict == "RE";
  return record.folder == folder_in_record(program, corpus) && record.options == program.options;
}

Finding fixed_finding(const store::Regression& regression, const judge::Identity& program) {
  Finding fixed;
  fixed.program = program;
  fixed.label = Label::fixed;
  fixed.regression = regression.name;
  fixed.id = support::printable(regression.record.id);
  fixed.judgement.verdict = judge::verdict_named(regression.record.verdict).value_or(judge::Verdict::WA);
  fixed.judgement.signature = support::printable(regression.record.signature);
  return fixed;
}

void replay_one(const Replay& replay, const store::Regression& regression, std::size_t program) {
  const bool its_own = was_found_by(regression, replay.run.programs[program]);
  const judge::Trial trial(regression.input, replay.bench.referee);
  // A flaky failure would pass for fixed on one run.
  for (int runs = its_own ? 5 : 1; runs > 0; --runs) {
    const judge::Judgement judgement = judge::judge(*replay.candidates[program], trial, replay.bench);
    if (!judgement.failed()) continue;
    if (replay.desk.is_investigated(program, judgement.signature)) return;
    const bool already_shrunk = its_own && regression.record.signature == judgement.signature;
    replay.desk.investigate(program, std::nullopt,
                            {regression.input, support::printable(regression.record.id), judgement},
                            already_shrunk ? Shrink::no : Shrink::yes);
    return;
  }
  if (its_own && was_run_alike(regression.record, replay.run.programs[program], replay.corpus))
    tell(replay.observer.found,
         replay.run.fixed.emplace_back(fixed_finding(regression, replay.run.programs[program])));
}

void replay_for_programs(const Replay& replay, const store::Regression& regression, bool its_finders) {
  support::throw_if_stopped();
  tell(replay.observer.status, "replaying " + regression.name);
  for (std::size_t program = 0; program < replay.candidates.size(); ++program) {
    if (was_found_by(regression, replay.run.programs[program]) == its_finders)
      replay_one(replay, regression, program);
  }
}

}  // namespace

std::vector<std::string> names_at_start(const store::Corpus& corpus, const Run& run) {
  std::vector<std::string> names = corpus.names();
  if (run.shard.count == 1) return names;
  std::erase_if(names, [&](const std::string& name) {
    try {
      return store::parse_record(support::read_file(corpus.file(name, ".json")), name).run == run_key(run);
    } catch (const InputError&) {
      return false;  // the replay will name it
    }
  });
  return names;
}

// A program meets its own regressions first, since those need no shrinking.
void replay_corpus(const Replay& replay) {
  Run& run = replay.run;
  run.investigations.clear();
  run.fixed.clear();
  run.problems.clear();
  const auto load = [&](const std::string& name) -> std::optional<store::Regression> {
    try {
      return load_checked(replay.corpus, name);
    } catch (const InputError& error) {
      tell(replay.observer.note, run.problems.emplace_back(support::printable(
                                     fmt::format("skipped a regression: {}", error.what()))));
      return std::nullopt;
    }
  };
  std::vector<std::string> usable;
  for (const std::string& name : run.replay ? run.corpus_at_start : std::vector<std::string>{}) {
    const std::optional<store::Regression> regression = load(name);
    if (!regression || !is_within(regression->input, run.scope.limits)) continue;
    usable.push_back(name);
    replay_for_programs(replay, *regression, true);
  }
  for (std::size_t i = 0; i < usable.size() && !replay.desk.should_stop(); ++i) {
    if (const std::optional<store::Regression> regression = load(usable[i]))
      replay_for_programs(replay, *regression, false);
  }
  run.replayed = usable.size();
}

}  // namespace mahjong::campaign
