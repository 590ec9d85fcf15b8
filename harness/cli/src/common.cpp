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

toolchain::Options program_options_from(const Arguments& arguments, report::Console& console) {
  const auto& dialects = toolchain::dialect_names;
  const auto* const dialect = std::ranges::find(dialects, arguments.text("dialect").value_or("auto"));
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

Exit exit_for(const engine::Run& run, const Arguments& arguments) {
  if (arguments.text("fail-on") == "new" ? has_news(run.state) : has_failures(run.state))
    return Exit::failure_found;
  return why_unknown(run).empty() ? Exit::ok : Exit::bad_input;
}

unsigned jobs_from(const Arguments& arguments) {
  return static_cast<unsigned>(arguments.number("jobs").value_or(support::available_cores()));
}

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
