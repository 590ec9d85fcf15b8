#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/package/build.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

Exit run_data_build(const Arguments& arguments, report::Console& console) {
  using support::counted;
  const std::optional<std::string> recipe = arguments.text("recipe");
  const package::BuildSettings settings{arguments.required("out"),
                                        arguments.text("format").value_or(package::format_names().front()),
                                        recipe ? package::read_recipe(*recipe) : package::default_recipe(),
                                        arguments.number("seed"), jobs_from(arguments)};
  const store::Entries corpus = existing_corpus_from(arguments);
  if (arguments.has("corpus") && corpus.names().empty())
    console.note(fmt::format("there are no regressions in {}", corpus.root().string()));
  support::stop_on_signals();
  const package::BuildSummary summary =
      package::build(settings, corpus, [&](const std::string& status) { console.status(status); });
  for (const std::string& note : summary.notes) console.note(note);
  console.print(
      fmt::format("{} {} ({}): {}, {} with certified answers, {}, {}.\n",
                  console.style()(report::Tone::good, "Built"), support::printable(settings.out.string()),
                  settings.format, counted(summary.tests, "test"), counted(summary.cases, "case"),
                  counted(summary.regressions, "regression"), support::format_bytes(summary.bytes)));
  if (!summary.upload.empty())
    console.print(fmt::format("Import {}\n", support::shell_word((settings.out / summary.upload).string())));
  return Exit::ok;
}

}  // namespace

Command data_build_command() {
  return {"data build",
          "",
          0,
          0,
          "Build judge data, or a whole problem package",
          "Every input is validated and every answer certified, and the corpus's regressions are packed in. "
          "The same options give the same bytes. An earlier build in DIR is replaced whole or not at all; "
          "a folder that holds anything else is refused.",
          "mahjong data build --out mahjong --format kattis",
          {text("out", "DIR", "the folder to write (required)"),
           choice("format", "FORMAT", package::format_names(), "the judge's layout (default flat)"),
           text("recipe", "FILE", "the files and limits, in place of the built-in recipe"),
           seed_option("make other secret files, of the same families and sizes"), corpus_option(),
           jobs_option()},
          run_data_build};
}

}  // namespace mahjong::cli
