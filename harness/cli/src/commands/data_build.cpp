#include <fmt/format.h>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/formats/format.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

// Adds the options that a manifest records, where none is typed. It may be anyone's, so it can name only
// files that are here, and no command line.
Arguments with_recorded_options(Arguments arguments, const support::Path& manifest,
                                report::Console& console) {
  for (const char* const name :
       {"seed", "max-n", "max-cases", "max-colour", "max-cost", "time-limit", "memory-limit"}) {
    if (arguments.has(name))
      throw InputError(fmt::format("--{} cannot go with --from, since the manifest gives it", name));
  }
  const std::optional<data::Provenance> provenance = data::read_old_data(manifest).provenance;
  const Arguments recorded =
      parse_arguments(data_build_command(), provenance.value_or(data::Provenance{}).options);
  static const std::set<std::string> files{"spec", "reference", "checker", "validator", "problem"};
  static const std::set<std::string> plain{"format",    "max-tests", "max-size",
                                           "title",     "language",  "where",
                                           "tolerance", "max-n",     "helper-time-limit"};
  for (const auto& [name, value] : recorded.values) {
    if (arguments.has(name) || (files.contains(name) && arguments.has("problem"))) continue;
    if (!plain.contains(name)) {
      const std::string word = files.contains(name) ? recorded.required(name) : "";
      if (!support::is_file(word) && !(name == "problem" && support::is_folder(word)))
        throw InputError(fmt::format("{} was built with --{} {}; give that option again", manifest.string(),
                                     name, support::printable(word)));
      console.note(fmt::format("--{} {}, as the manifest says", name, support::printable(word)));
    }
    arguments.values.emplace(name, value);
  }
  return arguments;
}

data::Recipe recipe_from(const Arguments& arguments, const data::Subject& subject) {
  const data::RecipeChanges changes{.bounds = board_options(arguments).bounds,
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
  return file ? data::read_recipe(*file, subject, changes) : data::default_recipe(subject, changes);
}

std::optional<store::Entries> corpus_for(const Arguments& arguments, const OpenProblem& open,
                                         const data::Recipe& recipe, report::Console& console) {
  const bool is_recipes = !arguments.has("corpus") && !recipe.corpus.empty();
  const bool is_named = is_recipes || arguments.has("corpus");
  if (arguments.has("from") && !arguments.has("corpus")) return std::nullopt;
  store::Entries corpus = is_recipes ? find_corpus(recipe.corpus, *open.problem()) : open.corpus(true);
  if (is_named && corpus.names().empty())
    console.note(fmt::format("there are no regressions in {}", corpus.root().string()));
  return corpus;
}

Exit run_data_build(const Arguments& typed, report::Console& console) {
  const std::string out = typed.required("out");
  const std::optional<std::string> from = typed.text("from");
  const Arguments arguments = from ? with_recorded_options(typed, *from, console) : typed;
  const bool is_given = gives_a_problem(arguments);
  if (!is_given) board_data::limits_from(board_options(arguments));  // which refuses too large a board
  const bool is_package = names_a_package(arguments);
  const std::string format = arguments.text("format").value_or(is_package ? std::string(formats::same_package)
                                                                          : data::format_names().front());
  if (format == formats::same_package && !is_package)
    throw InputError("--format package writes a package again, so it needs one as the --problem");
  const std::unique_ptr<data::Subject> subject =
      is_given ? given::subject(describe_given(arguments, console,
                                               {.new_inputs = true, .answers = true, .tests = is_package}),
                                {out, format == formats::same_package, jobs_from(arguments)}, console)
               : board_data::subject(arguments.text("corpus"));
  data::BuildSettings settings{out,
                               format,
                               recipe_from(arguments, *subject),
                               arguments.number("seed"),
                               jobs_from(arguments),
                               arguments.get<double>("hack-time").value_or(data::default_hack_seconds),
                               (!arguments.has("recipe") || from) && !arguments.has("max-tests"),
                               arguments.has("fresh"),
                               from};
  if (is_given) settings.options = problem_words(arguments);
  if (const auto cap = arguments.number("max-n"); cap && is_given)
    settings.options.push_back(fmt::format("--max-n={}", *cap));
  const std::optional<store::Entries> corpus =
      corpus_for(arguments, *subject->open, settings.recipe, console);
  support::stop_on_signals();
  const data::BuildSummary summary = data::build(*subject, settings, corpus ? &*corpus : nullptr, console);
  for (const std::string& note : summary.notes) console.note(note);
  console.print(report::build_text(summary, settings, !is_given, console.style()));
  return summary.unmade.empty() ? Exit::ok : Exit::failure_found;
}

}  // namespace

Command data_build_command() {
  const Options own{
      text("out", "DIR", "the folder to write (required)"),
      flag("fresh", "keep nothing of the data in DIR: not its seed, hacks, added tests or regressions"),
      text("from", "FILE", "a manifest: make its tests again, and copy those that lie beside it"),
      choice("format", "FORMAT", data::format_names(),
             "the judge's layout (default flat; for a package, its own)"),
      text("recipe", "FILE", "the tests, limits, subtasks, statement and solutions; options go before it"),
      repeated_text("against", "FILE",
                    "a submission, or a folder of them: add tests that reject those that can be broken"),
      duration("hack-time", fmt::format("how long to fuzz each one that passes, at least (default {}s)",
                                        data::default_hack_seconds)),
      repeated_text("add", "FILE", "a hand-made test, or a folder of them"),
      repeated_text("add-sample", "FILE", "the same for samples, in place of ours"),
      any_text("title", "TEXT", "the problem's name"),
      choice("language", "NAME", {data::statement_languages.begin(), data::statement_languages.end()},
             "of the statement (default en)"),
      duration("time-limit", "for the judge (default 2s)"),
      size("memory-limit", "for the judge (default 32M; for a spec, 256M or its own)"),
      size("max-size", "of all tests and answers (default 47M, which is under 50 MB)"),
      number("max-tests", "N", 1, data::most_tests_in_data,
             "the most tests (default 49; for hydro with no recipe, as many as fit its total time)"),
      data_cases_option};
  return {
      "data build",
      {"", 0, 0},
      "Build judge data, or a whole problem package",
      "For HDU 4306; for a --spec or a --gen, with a --reference; or for a package, whose own tests are "
      "kept. Every input is validated, and the corpus's "
      "regressions are packed in. "
      "In a new folder, without --against, the same options and seed give the same bytes. An earlier build "
      "in DIR is replaced "
      "whole or not at all, and its tests are kept as they are, and new ones go after them; "
      "a folder that holds anything else is refused. --against, --add and --add-sample may be repeated.",
      "mahjong data build --out mahjong --format kattis",
      own + limit_options_for_any_problem +
          Options{seed_option(
                      "decides the secret files (default: the old data's, or a new one, which is printed)"),
                  corpus_option, jobs_option, unconfined_option} +
          problem_options,
      run_data_build};
}

}  // namespace mahjong::cli
