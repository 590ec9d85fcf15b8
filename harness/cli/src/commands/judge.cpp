#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/package/test_folder.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

// One program's column of the matrix.
struct Scorecard {
  std::size_t passed = 0;
  double slowest = 0;
  std::uint64_t most_memory = 0;
  std::string first_failure;

  void add(const engine::Judgement& judgement, const std::string& test) {
    slowest = std::max(slowest, judgement.cpu_seconds);
    most_memory = std::max(most_memory, judgement.memory);
    if (!judgement.failed()) {
      ++passed;
    } else if (first_failure.empty()) {
      first_failure =
          fmt::format(" It first fails {} ({}).", support::printable(test), to_string(judgement.signature));
    }
  }
};

std::string matrix_cell(const engine::Judgement& judgement, report::Style style) {
  return fmt::format("{} {:5.2f}s {:5.1f}M",
                     style(judgement.failed() ? report::Tone::bad : report::Tone::good,
                           fmt::format("{:3}", name_of(judgement.verdict()))),
                     judgement.cpu_seconds, static_cast<double>(judgement.memory) / support::mebibyte);
}

// No program is blamed for a fault in the data: that is bad input.
engine::TestPointer load_test(const support::Path& data, const support::Path& root,
                              const package::TestFiles& test, report::Console& console) {
  const std::string name = data / test.input;
  const std::string text = store::read_input_file(root / test.input);
  const auto certified = boards::certified_test(read_input(text, read_options(name, console)));
  if (certified->text() != text)
    console.note(name + " is not in the contest's exact format; programs get it tidied");
  for (const std::string& answer : test.answers)
    read_answers_to(*certified, store::read_answer_file(root / answer), data / answer);
  return certified;
}

Exit run_judge(const Arguments& arguments, report::Console& console) {
  const support::Path data = arguments.required("data");
  support::stop_on_signals();  // so that an unpacked zip is removed
  const package::TestFolder folder = package::find_tests(data);
  const std::vector<package::TestFiles>& tests = folder.tests;
  std::vector<engine::Workbench> benches;
  for (unsigned job = jobs_from(arguments); job > 0; --job) benches.emplace_back(boards::problem_for());
  const std::vector<engine::Program> programs = load_programs(arguments.operands, arguments, console);

  std::vector<report::Row> matrix{{"test"}};
  for (const engine::Program& program : programs) matrix.front().push_back(program.identity.name);
  std::vector<Scorecard> cards(programs.size());
  for (const package::TestFiles& test : tests) {
    support::throw_if_stopped();
    console.status(fmt::format("test {} of {}: {}", matrix.size(), tests.size(), test.input));
    const std::vector<engine::Judgement> judgements =
        judge_confirmed(programs, *load_test(data, folder.root, test, console), benches);
    matrix.push_back({support::printable(test.input)});
    for (std::size_t i = 0; i < programs.size(); ++i) {
      matrix.back().push_back(matrix_cell(judgements[i], console.style()));
      cards[i].add(judgements[i], test.input);
    }
  }
  console.print(report::table(matrix, programs.size() + 1) + '\n');
  std::vector<std::string> skipped = folder.skipped;
  for (const std::string& answer : folder.stray_answers) skipped.push_back(answer + ": it has no input");
  for (const std::string& file : skipped)
    console.print(
        fmt::format("{} {}\n", console.style()(report::Tone::warning, "skipped"), support::printable(file)));
  const std::string unrun =
      skipped.empty() ? "" : fmt::format(" ({} skipped)", support::counted(skipped.size(), "file"));

  Exit exit = Exit::ok;
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const Scorecard& card = cards[i];
    const bool good = card.passed == tests.size();
    console.print(fmt::format(
        "{}: {} passes {} of {}, in at most {:.2f}s and {}.{}\n",
        console.style()(good ? report::Tone::good : report::Tone::bad, good ? "PASSED" : "FAILED"),
        programs[i].identity.name, card.passed, support::counted(tests.size(), "test") + unrun, card.slowest,
        support::format_bytes(card.most_memory), card.first_failure));
    if (!good) exit = Exit::failure_found;
  }
  return exit;
}

}  // namespace

Command judge_command() {
  return {
      "judge",
      "PROGRAM...",
      1,
      any_number,
      "Run programs on every test in a folder of judge data",
      "Prints the verdict, processor time and memory of each program on each test. A timeout counts only "
      "if it recurs with nothing else running. A wrong answer file is an error in the data, not a verdict.",
      "mahjong judge solution.cpp --data data --memory-limit 32M",
      Options{text("data", "DIR", "the folder of tests, or a zip of it (required)")} + program_options() +
          Options{jobs_option()},
      run_judge};
}

}  // namespace mahjong::cli
