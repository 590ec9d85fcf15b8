#include "mahjong/campaign/fuzz.hpp"

#include <fmt/format.h>

#include <charconv>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/report/files.hpp"
#include "mahjong/report/terminal.hpp"

namespace mahjong::cli {
namespace {

campaign::Shard shard_from(const Arguments& arguments) {
  campaign::Shard shard;
  const std::string text = arguments.text("shard").value_or("1/1");
  const char* const end = text.data() + text.size();
  const auto index = std::from_chars(text.data(), end, shard.index);
  if (index.ec == std::errc() && *index.ptr == '/') {
    const auto count = std::from_chars(index.ptr + 1, end, shard.count);
    if (count.ec == std::errc() && count.ptr == end && shard.index >= 1 && shard.index <= shard.count)
      return shard;
  }
  throw InputError(fmt::format("--shard is \"{}\"; write it as I/N, with I from 1 to N, like 2/4", text));
}

std::uint64_t choose_seed(const Arguments& arguments, const campaign::Settings& settings,
                          report::Console& console) {
  if (const std::optional<std::uint64_t> seed = seed_from(arguments)) return *seed;
  if (const auto earlier = settings.resume && settings.out ? campaign::load_run(*settings.out) : std::nullopt)
    return earlier->scope.seed;
  if (settings.shard.count > 1)
    throw InputError("--shard needs --seed, so that all shards split the same inputs");
  return pick_seed(console);
}

Exit fuzz_and_report(const Arguments& arguments, report::Console& console) {
  const store::Corpus corpus = corpus_from(arguments);
  campaign::Settings settings;
  Limits& limits = settings.scope.limits = limits_from(arguments);
  if (!arguments.has("max-n")) limits.max_n = std::min(limits.max_n, gen::largest_n_for(limits.max_colour));
  settings.scope.min_n = static_cast<Index>(arguments.number("min-n", 1, limits.max_n).value_or(1));
  for (const std::string& name : arguments.all("family"))
    settings.scope.families.push_back(&gen::family_named(name));
  settings.budget = {arguments.number("runs", 0, 1'000'000'000'000'000), arguments.seconds("time")};
  settings.shard = shard_from(arguments);
  settings.keep_going = arguments.has("keep-going");
  settings.replay = !arguments.has("no-replay");
  settings.jobs = jobs_from(arguments);
  settings.shrink_seconds = shrink_seconds_from(arguments);
  settings.corpus = corpus.root();
  settings.resume = arguments.has("resume");
  if (const std::optional<std::string> out = arguments.text("out")) {
    settings.out = *out;
    settings.write_reports = [out](const campaign::Run& run) { report::write_reports(run, *out); };
  } else if (settings.resume) {
    throw InputError("--resume needs --out, the folder of the run to go on with");
  }
  const std::vector<judge::CandidatePointer> programs = load_programs(arguments.operands, arguments, console);
  settings.scope.seed = choose_seed(arguments, settings, console);

  const campaign::Run run = campaign::fuzz(programs, settings, observer_for(console, corpus));
  console.print(report::summary_text(run, console.style()));
  if (run.status == campaign::Status::interrupted) return Exit::interrupted;
  return has_failures(run) ? Exit::failure_found : Exit::ok;
}

Exit run_fuzz(const Arguments& arguments, report::Console& console) {
  return replacing_reports(arguments.text("out"), [&] { return fuzz_and_report(arguments, console); });
}

}  // namespace

Command fuzz_command() {
  const Options own{
      {"seed", "S", "decides every input (default: a new one, which is printed)"},
      {"runs", "N", "stop after this many input files, of all shards together"},
      {"time", "DURATION", "try new inputs for this long, like 90s or 8h (default 10s, without --runs)"},
      jobs_option(),
      {"keep-going", "", "go on after a failure, and store one case for each way of failing"},
      corpus_option(),
      {"no-replay", "", "do not try the corpus first"},
      {"out", "DIR", "write report.json, junit.xml, report.html and a checkpoint here"},
      {"resume", "", "go on from the checkpoint in --out"},
      {"shard", "I/N", "take only part I of N of the inputs; needs --seed"},
      {"family", "F", "use only this family (see `gen --list`); may be repeated", family_names(), true},
      {"min-n", "N", "the smallest board (default 1)"}};
  return {"fuzz",
          "[PROGRAM...]",
          0,
          any_number,
          "Test programs on generated inputs, and shrink what breaks them",
          "Replays the corpus, then tries inputs from small to large. A failure is confirmed, shrunk, stored "
          "and explained. "
          "The solver is always checked against the oracle and a second method along the way.",
          "mahjong fuzz solution.cpp --time 30s",
          own + limit_options() + Options{shrink_time_option()} + program_options(),
          run_fuzz};
}

}  // namespace mahjong::cli
