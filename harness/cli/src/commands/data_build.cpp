#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/package/build.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

package::Recipe recipe_from(const Arguments& arguments) {
  const package::RecipeChanges changes{.max_cases = arguments.number("max-cases"),
                                       .max_n = arguments.number("max-n"),
                                       .max_colour = arguments.number("max-colour"),
                                       .max_cost = arguments.number("max-cost"),
                                       .max_size = arguments.number("max-size"),
                                       .max_tests = arguments.number("max-tests"),
                                       .memory = arguments.number("memory-limit"),
                                       .seconds = arguments.get<double>("time-limit"),
                                       .title = arguments.text("title"),
                                       .language = arguments.text("language"),
                                       .own = {.tests = arguments.list("add"),
                                               .samples = arguments.list("add-sample"),
                                               .against = arguments.list("against")}};
  const std::optional<std::string> file = arguments.text("recipe");
  return file ? package::read_recipe(*file, changes) : package::default_recipe(changes);
}

std::string opponents_text(const package::BuildSummary& summary, report::Style style) {
  using Outcome = package::Opponent::Fate;
  using report::Tone;
  constexpr auto words = std::to_array<std::pair<Tone, const char*>>({{Tone::good, "rejected"},
                                                                      {Tone::good, "hacked"},
                                                                      {Tone::warning, "survived"},
                                                                      {Tone::bad, "flaky"},
                                                                      {Tone::warning, "CE"}});
  std::vector<package::Opponent> opponents = summary.opponents;
  std::ranges::stable_sort(opponents, {}, &package::Opponent::fate);
  std::vector<report::Row> rows;
  for (const package::Opponent& opponent : opponents) {
    const auto& [tone, word] = words[static_cast<std::size_t>(opponent.fate)];
    rows.push_back(
        {style(tone, word), support::printable(opponent.name), support::printable(opponent.detail)});
  }
  const auto count = [&](Outcome fate) {
    return std::ranges::count(opponents, fate, &package::Opponent::fate);
  };
  return fmt::format("{}Of {}: {} already rejected, {} hacked by {}, {} survived.\n", report::table(rows, 3),
                     support::counted(opponents.size(), "submission"),
                     count(Outcome::rejected) + count(Outcome::not_built), count(Outcome::hacked),
                     support::counted(summary.hack_tests, "new test"),
                     count(Outcome::survived) + count(Outcome::flaky));
}

Exit run_data_build(const Arguments& arguments, report::Console& console) {
  using support::counted;
  const package::BuildSettings settings{
      arguments.required("out"),
      arguments.text("format").value_or(package::format_names().front()),
      recipe_from(arguments),
      arguments.number("seed"),
      jobs_from(arguments),
      arguments.get<double>("hack-time").value_or(package::default_hack_seconds),
      !arguments.has("recipe") && !arguments.has("max-tests"),
      arguments.has("fresh")};
  const bool is_recipes_corpus = !arguments.has("corpus") && !settings.recipe.corpus.empty();
  const store::Entries corpus =
      is_recipes_corpus ? store::Entries(settings.recipe.corpus) : existing_corpus_from(arguments);
  require_own_corpus(corpus, *boards::problem_for());
  if ((arguments.has("corpus") || is_recipes_corpus) && corpus.names().empty())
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
  if (!summary.time_advice.empty()) console.print(support::printable(summary.time_advice) + '\n');
  if (!summary.opponents.empty()) console.print(opponents_text(summary, console.style()));
  return Exit::ok;
}

}  // namespace

Command data_build_command() {
  const Options own{
      text("out", "DIR", "the folder to write (required)"),
      flag("fresh", "keep nothing of the data in DIR: not its seed, hacks, added tests or regressions"),
      choice("format", "FORMAT", package::format_names(), "the judge's layout (default flat)"),
      text("recipe", "FILE", "the tests, limits, subtasks, statement and solutions; options go before it"),
      repeated_text("against", "FILE",
                    "a submission, or a folder of them: add tests that reject those that can be broken"),
      duration("hack-time", fmt::format("how long to fuzz each one that passes, at least (default {}s)",
                                        package::default_hack_seconds)),
      repeated_text("add", "FILE", "a hand-made test, or a folder of them"),
      repeated_text("add-sample", "FILE", "the same for samples, in place of ours"),
      any_text("title", "TEXT", "the problem's name"),
      choice("language", "NAME", {package::statement_languages.begin(), package::statement_languages.end()},
             "of the statement (default en)"),
      duration("time-limit", "for the judge (default 2s)"),
      size("memory-limit", "for the judge (default 32M)"),
      size("max-size", "of all tests and answers (default 47M, which is under 50 MB)"),
      number("max-tests", "N", 1, gen::most_files_in_data,
             "the most tests (default 49; for hydro with no recipe, as many as fit its total time)"),
      data_cases_option()};
  return {
      "data build",
      "",
      0,
      0,
      "Build judge data, or a whole problem package",
      "Every input is validated and every answer certified, and the corpus's regressions are packed in. "
      "In a new folder, without --against, the same options and seed give the same bytes. An earlier build "
      "in DIR is replaced "
      "whole or not at all, and its seed, hacks, added tests and regressions are kept; "
      "a folder that holds anything else is refused. --against, --add and --add-sample may be repeated.",
      "mahjong data build --out mahjong --format kattis",
      own + limit_options() +
          Options{seed_option(
                      "decides the secret files (default: the old data's, or a new one, which is printed)"),
                  corpus_option(), jobs_option(), unconfined_option()},
      run_data_build};
}

}  // namespace mahjong::cli
