#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

Input find_input(const std::string& word, const store::Entries& corpus, report::Console& console) {
  std::error_code absent;
  support::Path path = word;
  if (path.extension() == ".ans" || path.extension() == ".json") path.replace_extension(".in");
  for (const support::Path& file : {path, support::Path(word + ".in")}) {
    if (word == "-" ||
        (std::filesystem::exists(file, absent) && !std::filesystem::is_directory(file, absent))) {
      return read_input(support::open_for_reading(file), read_options(file, console));
    }
  }
  if (gen::looks_like_id(word)) {
    const gen::Id id = gen::parse_id(word);
    require_fits_in_memory(word, id.n, id.cases);
    return gen::generate(id).input;
  }
  const std::vector<std::string> names = corpus.names();
  const std::string start = path.extension() == ".in" ? path.replace_extension().string() : word;
  std::vector<std::string> matches;
  std::copy_if(names.begin(), names.end(), std::back_inserter(matches),
               [&](const std::string& name) { return name.starts_with(start); });
  if (matches.size() == 1)
    return boards::input_of(*engine::load_regression(corpus, matches.front(), *boards::problem_for()).test);
  if (matches.size() > 1)
    throw InputError(
        fmt::format("\"{}\" starts {} regressions: {}", word, matches.size(), fmt::join(matches, ", ")));
  const std::string nearest = names.empty() ? "" : nearest_name(word, names);
  throw InputError(fmt::format(
      "\"{}\" is not an ID, a file, or a regression in {}{}", word, corpus.root().string(),
      is_slip_for(word, nearest.substr(0, word.size())) ? "; the nearest regression is " + nearest : ""));
}

Exit run_repro(const Arguments& arguments, report::Console& console) {
  const std::string& what = arguments.operands[0];
  const std::uint64_t times = arguments.number("times").value_or(1);
  engine::Workbench bench(boards::problem_for());
  const engine::TestPointer test = boards::test_of(find_input(what, corpus_from(arguments), console));
  bench.referee->solve(*test, engine::Rigour::proved);
  const engine::Program program = load_program_or_own(arguments, 1, console);
  engine::Judgement shown;
  std::uint64_t failures = 0;
  for (std::uint64_t run = 0; run < times; ++run) {
    const engine::Judgement judgement = judge_confirmed(program, *test, bench);
    if (failures == 0) shown = judgement;
    failures += judgement.failed() ? 1U : 0U;
  }
  const report::Style style = console.style();
  const std::string name = program.identity.name;
  if (failures == 0) {
    console.print(fmt::format("{}: {} passes {} ({} up to n = {}).\n", style(report::Tone::good, "AC"), name,
                              support::printable(what), support::counted(test->size().cases, "case"),
                              test->size().n));
    return Exit::ok;
  }
  console.print(fmt::format("{} in {} on {}{}\n{}", style(report::Tone::bad, to_string(shown.signature)),
                            name, support::printable(what),
                            times > 1 ? fmt::format(", in {} of {} runs", failures, times) : "",
                            report::indented(report::failure_text({test, shown}, *bench.problem), 2)));
  return Exit::failure_found;
}

}  // namespace

Command repro_command() {
  return {"repro",
          "ID|REGRESSION [PROGRAM]",
          1,
          2,
          "Run a program on one generated input or stored regression",
          "A regression is named by its name, the start of its name, or its path; any input file will do. "
          "Nothing is stored.",
          "mahjong repro core-odd.v1.n4.t1.s7 solution.cpp",
          Options{corpus_option(), number("times", "N", 1, 1'000'000,
                                          "run it this many times, for a flaky failure (default 1)")} +
              program_options(),
          run_repro};
}

}  // namespace mahjong::cli
