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
  const package::Order order{arguments.required("out"),
                             arguments.text("format").value_or(package::format_names().front()),
                             recipe ? package::read_recipe(*recipe) : package::default_recipe(),
                             seed_from(arguments), jobs_from(arguments)};
  const store::Corpus corpus = existing_corpus_from(arguments);
  if (arguments.has("corpus") && corpus.names().empty())
    console.note(fmt::format("there are no regressions in {}", corpus.root().string()));
  support::stop_on_signals();
  const package::Delivery delivery =
      package::build(order, corpus, [&](const std::string& status) { console.status(status); });
  for (const std::string& note : delivery.notes) console.note(note);
  console.print(
      fmt::format("{} {} ({}): {}, {} with certified answers, {}, {}.\n",
                  console.style()(report::Tone::good, "Built"), support::printable(order.out.string()),
                  order.format, counted(delivery.tests, "test"), counted(delivery.cases, "case"),
                  counted(delivery.regressions, "regression"), support::format_bytes(delivery.bytes)));
  if (!delivery.upload.empty())
    console.print(fmt::format("Import {}\n", support::shell_word((order.out / delivery.upload).string())));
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
          {{"out", "DIR", "the folder to write (required)"},
           {"format", "FORMAT", "the judge's layout (default flat)", package::format_names()},
           {"recipe", "FILE", "the files and limits, in place of the built-in recipe"},
           {"seed", "S", "make other secret files, of the same families and sizes"},
           corpus_option(),
           jobs_option()},
          run_data_build};
}

}  // namespace mahjong::cli
