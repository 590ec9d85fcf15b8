#include "common.hpp"

#include <fmt/format.h>

#include <random>

#include "mahjong/campaign/fuzz.hpp"
#include "mahjong/campaign/keeping.hpp"
#include "mahjong/judge/running.hpp"
#include "mahjong/report/files.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {

namespace {

std::string plain_file_name(const Arguments& arguments, const std::string& option) {
  std::string name = arguments.text(option).value_or("");
  if (name.find('/') == std::string::npos && name != "." && name != "..") return name;
  throw InputError(
      fmt::format("--{} is \"{}\"; it must be a name without a folder, like input.txt", option, name));
}

}  // namespace

Options limit_options() {
  return {{"max-n", "N", fmt::format("the largest board (default {})", contest_limits.max_n)},
          {"max-colour", "N",
           fmt::format("the largest colour (default {}, which is assumed; n * n if that is more)",
                       contest_limits.max_colour)},
          {"max-cost", "N",
           fmt::format("the largest CA and CB (default {}, which is assumed)", contest_limits.max_cost)}};
}

Limits limits_from(const Arguments& arguments) {
  Limits limits;
  limits.max_n = static_cast<Index>(arguments.number("max-n", 1, widest_limits.max_n).value_or(limits.max_n));
  limits.max_colour =
      static_cast<Colour>(arguments.number("max-colour", 1, widest_limits.max_colour)
                              .value_or(std::max(limits.max_colour, limits.max_n * limits.max_n)));
  limits.max_cost = arguments.number("max-cost", 1, widest_limits.max_cost).value_or(limits.max_cost);
  return limits;
}

Options program_options() {
  return {
      {"time-limit", "DURATION",
       "processor time for one file (default 2s; Java and JavaScript 4s; Python and --sanitize 10s)"},
      {"memory-limit", "SIZE", "resident memory (default 256M; Python 512M), with room on top for a runtime"},
      {"stack-limit", "SIZE", "the stack (default: the memory limit)"},
      {"sanitize", "", "build C and C++ with ASan, UBSan and library assertions, and show the faulting line"},
      {"flags", "FLAGS", "more flags for the compiler, as in --flags='-std=c++11 -O0'"},
      {"dialect",
       "NAME",
       "for C and C++; hdu is what the contest's Windows compilers took, and auto (the default) falls back "
       "on it",
       {toolchain::dialect_names.begin(), toolchain::dialect_names.end()}},
      {"input-file", "NAME", "the program reads this file, and not standard input"},
      {"output-file", "NAME", "the program writes this file, and not standard output"}};
}

std::vector<judge::CandidatePointer> load_programs(const std::vector<std::string>& programs,
                                                   const Arguments& arguments, report::Console& console) {
  const auto& dialects = toolchain::dialect_names;
  const auto* const dialect =
      std::find(dialects.begin(), dialects.end(), arguments.text("dialect").value_or("auto"));
  const toolchain::Options options{arguments.text("flags").value_or(""),
                                   arguments.has("sanitize"),
                                   arguments.seconds("time-limit"),
                                   arguments.bytes("memory-limit"),
                                   arguments.bytes("stack-limit"),
                                   [&](const std::string& note) { console.note(note); },
                                   static_cast<toolchain::Dialect>(dialect - dialects.begin()),
                                   plain_file_name(arguments, "input-file"),
                                   plain_file_name(arguments, "output-file")};
  if (!options.input_file.empty() && options.input_file == options.output_file)
    throw InputError("--input-file and --output-file must differ");
  support::stop_on_signals();
  process::Runner runner;
  std::vector<judge::CandidatePointer> loaded;
  loaded.reserve(programs.size());
  for (const std::string& program : programs)
    loaded.push_back(judge::program_candidate(program, options, runner));
  return loaded;
}

judge::CandidatePointer load_program_or_own(const Arguments& arguments, std::size_t index,
                                            report::Console& console) {
  const bool given = index < arguments.operands.size();
  const auto loaded = load_programs(
      given ? std::vector{arguments.operands[index]} : std::vector<std::string>{}, arguments, console);
  return given ? loaded.front() : judge::own_solver();
}

Option corpus_option() { return {"corpus", "DIR", "where regressions are kept (default ./corpus)"}; }

store::Corpus corpus_from(const Arguments& arguments) {
  const support::Path root = arguments.text("corpus").value_or("corpus");
  if (std::error_code absent;
      std::filesystem::exists(root, absent) && !std::filesystem::is_directory(root, absent)) {
    throw InputError(fmt::format("the corpus {} is not a folder", root.string()));
  }
  return store::Corpus(root);
}

store::Corpus existing_corpus_from(const Arguments& arguments) {
  store::Corpus corpus = corpus_from(arguments);
  if (std::error_code absent; arguments.has("corpus") && !std::filesystem::exists(corpus.root(), absent))
    throw InputError(fmt::format("there is no corpus at {}", corpus.root().string()));
  return corpus;
}

Exit replacing_reports(const std::optional<std::string>& out, const std::function<Exit()>& work) {
  std::error_code absent;
  if (!out || !std::filesystem::exists(support::Path(*out) / "report.json", absent)) return work();
  using Lock = support::FolderLock;
  {
    const Lock lock(*out, Lock::Mode::exclusive_or_fail);
    for (const char* const name : {"report.json", "junit.xml", "report.html"})
      std::filesystem::remove(support::Path(*out) / name, absent);
  }
  try {
    return work();
  } catch (const std::exception& error) {
    if (std::filesystem::exists(support::Path(*out) / "report.json", absent)) throw;
    campaign::Run run;
    run.programs = {judge::own_solver()->identity()};
    run.status = support::stop_requested() ? campaign::Status::interrupted : campaign::Status::fault;
    run.problems = {support::printable_lines(error.what())};
    try {
      report::write_reports(run, *out);
    } catch (const std::exception&) {  // the first error says more
    }
    throw;
  }
}

Option jobs_option() { return {"jobs", "J", "how many things run at once (default: one for each core)"}; }

unsigned jobs_from(const Arguments& arguments) {
  return static_cast<unsigned>(arguments.number("jobs", 1, 1024).value_or(support::available_cores()));
}

std::optional<std::uint64_t> seed_from(const Arguments& arguments) {
  return arguments.number("seed", 0, ~std::uint64_t{0});
}

std::uint64_t pick_seed(report::Console& console) {
  const std::uint64_t seed = std::random_device()();
  console.note(fmt::format("seed {0}; repeat this with --seed {0}", seed));
  return seed;
}

Option shrink_time_option() {
  return {"shrink-time", "DURATION",
          fmt::format("the time for shrinking one failure (default {}s)", campaign::default_shrink_seconds)};
}

double shrink_seconds_from(const Arguments& arguments) {
  return arguments.seconds("shrink-time").value_or(campaign::default_shrink_seconds);
}

std::vector<std::string> family_names() {
  std::vector<std::string> names;
  for (const gen::Family* family : gen::families()) names.emplace_back(family->name);
  return names;
}

ReadOptions read_options(const std::string& file, report::Console& console, const Limits& limits) {
  return {file == "-" ? "standard input" : file, limits,
          [&console](const std::string& note) { console.note(note); }};
}

campaign::Observer observer_for(report::Console& console, const store::Corpus& corpus) {
  return {[&console](const std::string& status) { console.status(status); },
          [&console](const std::string& note) { console.note(note); },
          [&console, root = corpus.root().string()](const campaign::Finding& finding) {
            console.print(report::finding_text(finding, root, console.style()));
          }};
}

Exit pursue_failure(const judge::CandidatePointer& candidate, const campaign::Suspect& suspect,
                    campaign::Pursue pursue, const Limits& limits, const Arguments& arguments,
                    report::Console& console) {
  const store::Corpus corpus = corpus_from(arguments);
  const campaign::Observer observer = observer_for(console, corpus);
  const std::vector<std::string> known = corpus.names();
  judge::Workbench bench;
  std::vector<campaign::Finding> findings =
      campaign::Investigator(candidate, bench, limits, shrink_seconds_from(arguments), observer)
          .investigate(suspect, pursue);
  for (campaign::Finding& finding : findings) {
    label_against(finding, known);
    keep_and_show(finding, corpus, std::nullopt, observer);
  }
  support::throw_if_stopped();
  if (findings.empty()) console.note("a timeout did not recur when run again, so nothing was stored");
  return findings.empty() ? Exit::ok : Exit::failure_found;
}

}  // namespace mahjong::cli
