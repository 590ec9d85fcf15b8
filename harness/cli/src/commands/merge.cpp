#include "mahjong/engine/merge.hpp"
#include "command.hpp"
#include "common.hpp"
#include "contest.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/engine/record.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/stop.hpp"
#include "problem_options.hpp"
#include "reports.hpp"

namespace mahjong::cli {
namespace {

Exit merge_into(const support::Path& out, const Arguments& arguments, const Attempt& attempt,
                report::Console& console) {
  const store::Entries own(out);
  store::Entries corpus = arguments.has("corpus")
                              ? store::Entries(description::corpus_root(arguments.text("corpus"), false))
                              : own;
  engine::Run run = engine::merge({arguments.operands.begin(), arguments.operands.end()}, stored_problem,
                                  observer_for(console, corpus, nullptr));
  if (arguments.has("corpus")) corpus = find_corpus(corpus.root(), *run.problem);
  const engine::Observer observer = observer_for(console, corpus, run.problem);
  run.settings.corpus = corpus.root();

  support::make_folders(out);
  const support::FolderLock lock(out, support::FolderLock::Mode::exclusive_or_fail);
  support::stop_on_signals();
  if (lock.held()) support::remove_staged_files(out);
  own.remove_unfinished();
  corpus.remove_unfinished();
  engine::Workbench bench(run.problem);
  engine::History history(corpus, *run.problem);
  for (engine::Finding& finding : findings_of(run.state)) {
    support::throw_if_stopped();
    if (finding.is_failure()) store_in_run_folder(finding, out, bench);
    record(finding, corpus, out, bench, observer);
    if (arguments.has("corpus")) history.remember(finding, observer);
  }
  for (const std::string& shard : arguments.operands) engine::gather_copies(shard, out);
  support::write_atomically(engine::merged_run_path(out), checkpoint_text(run));
  report::write_reports(run, out);
  if (attempt.tell) attempt.tell(run);
  console.print(report::summary_text(run, console.style()));
  if (run.state.status != engine::Status::complete)
    throw InputError("the merge is incomplete: " + run.state.problems.back());
  return exit_for(run, arguments);
}

Exit merge_problem(const Arguments& arguments, report::Console& console,
                   const std::function<void(const engine::Run&)>& tell = nullptr) {
  const support::Path out = arguments.required("out");
  if (support::is_present(engine::checkpoint_path(out))) {
    throw InputError(out.string() +
                     " holds a run of its own, whose reports a merge would replace; choose another --out");
  }
  // A shard that is missing may be mistyped, or may have died. A pass has no finding to lose, and must not
  // stand.
  const support::Path report = out / "report.json";
  const Attempt attempt{.is_command_sound = std::filesystem::is_regular_file(report) &&
                                            support::starts_with_marks({R"("verdict":"PASSED")"})(report),
                        .tell = tell};
  return replacing_reports(arguments, attempt, [&] { return merge_into(out, arguments, attempt, console); });
}

// A problem that a shard could not run may have an old checkpoint there, which must not pass for this run's.
Exit run_merge(const Arguments& arguments, report::Console& console) {
  std::optional<Night> first;
  std::vector<std::string> names;
  std::map<std::string, std::string> causes;
  bool is_complete = true;
  for (const std::string& shard : arguments.operands) {
    const std::optional<Night> night = load_night(shard);
    if (!first) first = night;
    is_complete &= !night || night->is_complete;
    for (const auto& [name, cause] : night.value_or(Night{}).causes) {
      if (causes.emplace(name, cause).second) names.push_back(name);
      if (!cause.empty()) causes[name] = cause;
    }
  }
  if (!first) return merge_problem(arguments, console);
  if (load_night(arguments.required("out")))
    throw InputError(arguments.required("out") +
                     " holds a run of its own, whose reports a merge would replace; choose another --out");
  ContestRun run(arguments, first->title, names, console);
  run.contest.seed = first->seed;
  for (std::size_t problem = 0; problem < names.size(); ++problem) {
    run.run(problem, [&](Arguments own, report::ContestRow& row) {
      for (std::string& shard : own.operands) shard = support::Path(shard) / row.name;
      const std::string& cause = causes.at(row.name);
      try {
        const Exit exit = merge_problem(
            own, console, [&](const engine::Run& merged) { row = report::contest_row(row.name, merged); });
        if (cause.empty()) return exit;
      } catch (const InputError&) {
        if (cause.empty()) throw;
      }
      throw InputError(cause);
    });
  }
  return run.finish(is_complete);
}

}  // namespace

Command merge_command() {
  return {"merge",
          {"RUN_DIR... --out DIR", 1, any_number},
          "Join the shards of a fuzz run into one report",
          "A repeated shard counts once. With shards missing or unfinished it writes what there is, names "
          "them, and exits 2.",
          "mahjong merge runs/shard-* --out runs/all --corpus corpus",
          {text("out", "DIR", "where to write the reports and findings"),
           text("corpus", "DIR", "also add the findings and their labels to this corpus"), fail_on_option},
          run_merge};
}

}  // namespace mahjong::cli
