#include "common.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <random>

#include "mahjong/engine/tuning.hpp"
#include "mahjong/formats/package.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/parallel.hpp"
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
  return {
      number("max-n", "N", 1, widest_limits.max_n,
             fmt::format("the largest board (default {})", contest_limits.max_n)),
      number("max-colour", "N", 1, widest_limits.max_colour,
             fmt::format("the largest colour (default {}, which is assumed; n * n if that is more)",
                         contest_limits.max_colour)),
      number("max-cost", "N", 1, widest_limits.max_cost,
             fmt::format("the largest CA and CB (default {}, which is assumed)", contest_limits.max_cost))};
}

Options limit_options_for_any_problem() {
  Options options = limit_options();
  options.front() = number(
      "max-n", "N", 0, description::largest_argument,
      fmt::format(
          "the largest board (default {}), the largest {{n}} (default {}), or a cap on each length of a spec",
          contest_limits.max_n, description::Description{}.max_n));
  return options;
}

Option min_n_option() {
  return number("min-n", "N", 0, description::largest_argument,
                "the smallest board, or the smallest {n} (default 1)");
}

Option max_cases_option() {
  return number("max-cases", "T", 1, contest_limits.max_cases,
                fmt::format("the most cases in a file (default {})", contest_limits.max_cases));
}

Option data_cases_option() {
  return number("max-cases", "T", 1, 1'000'000,
                fmt::format("the most cases in a file (default {})", contest_limits.max_cases));
}

Option unconfined_option() {
  return flag("unconfined",
              "let every program read and write whatever you can; only for code that you trust");
}

Options program_options() {
  return {
      duration("time-limit",
               "processor time for one file (default 2s; Java and JavaScript 4s; Python and --sanitize 10s)"),
      size("memory-limit", "resident memory (default 256M; Python 512M), with room on top for a runtime"),
      size("stack-limit", "the stack (default: the memory limit)"),
      flag("sanitize", "build C and C++ with ASan, UBSan and library assertions, and show the faulting line"),
      any_text("flags", "FLAGS", "more flags for the compiler, as in --flags='-std=c++11 -O0'"),
      choice("dialect", "NAME", {toolchain::dialect_names.begin(), toolchain::dialect_names.end()},
             "for C and C++ (default auto, which for HDU 4306 falls back on hdu: what the contest's Windows "
             "compilers took)"),
      text("input-file", "NAME", "the program reads this file, and not standard input"),
      text("output-file", "NAME", "the program writes this file, and not standard output"),
      unconfined_option()};
}

toolchain::Options program_options_from(const Arguments& arguments, report::Console& console) {
  const auto& dialects = toolchain::dialect_names;
  const auto* const dialect =
      std::find(dialects.begin(), dialects.end(), arguments.text("dialect").value_or("auto"));
  toolchain::Options options{arguments.text("flags").value_or(""),
                             arguments.has("sanitize"),
                             arguments.get<double>("time-limit"),
                             arguments.number("memory-limit"),
                             arguments.number("stack-limit"),
                             [&console](const std::string& note) { console.note(note); },
                             static_cast<toolchain::Dialect>(dialect - dialects.begin()),
                             plain_file_name(arguments, "input-file"),
                             plain_file_name(arguments, "output-file")};
  if (!options.input_file.empty() && options.input_file == options.output_file)
    throw InputError("--input-file and --output-file must differ");
  return options;
}

Option corpus_option() {
  return text(
      "corpus", "DIR",
      "where regressions are kept (default ./corpus; for a spec or a package, a folder of its own in that)");
}

Option fail_on_option() {
  return choice("fail-on", "WHICH", {"any", "new"},
                "the failures that give exit status 1 (default any; new takes in regressed)");
}

Exit exit_for(const engine::Run& run, const Arguments& arguments) {
  if (arguments.text("fail-on") == "new" ? has_news(run.state) : has_failures(run.state))
    return Exit::failure_found;
  return why_unknown(run).empty() ? Exit::ok : Exit::bad_input;
}

Option jobs_option() {
  return number("jobs", "J", 1, 1024, "how many things run at once (default: one for each core)");
}

unsigned jobs_from(const Arguments& arguments) {
  return static_cast<unsigned>(arguments.number("jobs").value_or(support::available_cores()));
}

Option seed_option(const std::string& help) { return number("seed", "S", 0, ~std::uint64_t{0}, help); }

engine::Shard shard_from(const Arguments& arguments) {
  engine::Shard shard;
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

std::optional<std::uint64_t> shared_seed(const Arguments& arguments) {
  if (!arguments.has("seed") && shard_from(arguments).count > 1)
    throw InputError("--shard needs --seed, so that all shards split the same inputs");
  return arguments.number("seed");
}

std::uint64_t draw_seed() { return std::random_device()(); }

std::uint64_t announced(std::uint64_t seed, report::Console& console) {
  console.note(fmt::format("seed {0}; repeat this with --seed {0}", seed));
  return seed;
}

std::uint64_t seed_from(const Arguments& arguments, report::Console& console) {
  return arguments.has("seed") ? arguments.required<std::uint64_t>("seed") : announced(draw_seed(), console);
}

Option shrink_time_option() {
  return duration("shrink-time", fmt::format("the time for shrinking one failure (default {}s)",
                                             engine::tuning::shrink_seconds));
}

double shrink_seconds_from(const Arguments& arguments) {
  return arguments.get<double>("shrink-time").value_or(engine::tuning::shrink_seconds);
}

std::vector<std::string> family_names() {
  std::vector<std::string> names;
  for (const gen::Family* family : gen::families()) names.emplace_back(family->name);
  return names;
}

engine::Observer observer_for(report::Console& console, const store::Entries& corpus,
                              const engine::ProblemPointer& problem) {
  return {[&console](const std::string& status) { console.status(status); },
          [&console](const std::string& note) { console.note(note); },
          [&console, problem, root = corpus.root().string(),
           shown = std::make_shared<std::vector<engine::Finding>>()](const engine::Finding& finding) {
            const auto explains = [&](const engine::Finding& earlier) {
              return is_repeat(finding, earlier) && (earlier.is_news || !finding.is_news) &&
                     !finding.regression.empty();
            };
            if (std::ranges::any_of(*shown, explains))
              return console.print(report::repeat_text(finding, *problem, console.style()));
            console.print(report::finding_text(finding, *problem, root, console.style()));
            if (finding.is_failure()) shown->emplace_back(finding).source.test = nullptr;
          }};
}

engine::Observer observer_for(const description::OpenProblem& open, const store::Entries& corpus,
                              const Arguments& arguments, report::Console& console) {
  engine::Observer observer = observer_for(console, corpus, open.problem());
  const description::Package& package = open.description.package;
  if (package.new_input.empty() || !arguments.has("out")) return observer;
  observer.write_test = [&package, &console, out = support::Path(arguments.required("out"))](
                            const engine::Finding& finding) -> std::string {
    if (!finding.is_failure() || !finding.input->is_answered()) return "";
    const support::Path file =
        formats::write_new_test(package, out / "package", "hack-" + finding.regression, *finding.input);
    console.print(fmt::format("As a test for the package: {}\n\n", support::printable(file.string())));
    return support::printable(file.lexically_relative(out).string());
  };
  return observer;
}

engine::TriageSettings triage_settings(const store::Entries& corpus, const Arguments& arguments) {
  return {corpus, arguments.text("out"), shrink_seconds_from(arguments)};
}

}  // namespace mahjong::cli
