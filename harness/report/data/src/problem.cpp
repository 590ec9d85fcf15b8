// What is known of a problem: how its spec was read, and its heaviest inputs.
#include <fmt/format.h>

#include <algorithm>

#include "mahjong/engine/regressions.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {

std::string statement_text(const description::Statement& statement) {
  const spec::Remarks& remarks = statement.remarks;
  std::string text = plain_text(statement.model);
  const auto remark = [&](bool is_made, const std::string& words) {
    text += is_made ? "# " + words + '\n' : "";
  };
  for (const spec::Subtask& subtask : remarks.subtasks) {
    text += fmt::format("subtask{}: {}\n", subtask.points ? fmt::format(" ({} points)", *subtask.points) : "",
                        subtask.constraints.empty() ? "no more constraints" : subtask.constraints);
  }
  for (const std::string& assumption : remarks.assumptions) remark(true, support::printable(assumption));
  for (const std::string& line : remarks.left_to_validator) remark(true, "left to the validator: " + line);
  for (const std::string& sentence : remarks.unread) remark(true, "not taken as a constraint: " + sentence);
  remark(!remarks.samples.empty(), support::counted(remarks.samples.size(), "sample") + ", which it accepts");
  const spec::Tolerance& error = remarks.tolerance;
  remark(error.absolute || error.relative,
         fmt::format("outputs may be off by {}{}", error.absolute.value_or(error.relative.value_or(0)),
                     !error.relative   ? ", as an absolute error"
                     : !error.absolute ? ", as a relative error"
                                       : ""));
  remark(remarks.ignores_case, "outputs may be in any letter case");
  remark(!remarks.several_answers.empty(), "a checker is needed: " + remarks.several_answers);
  remark(!remarks.time_limit.empty(), "time limit " + remarks.time_limit);
  remark(!remarks.memory_limit.empty(), "memory limit " + remarks.memory_limit);
  return support::printable_lines(text);
}

std::string heaviest_text(engine::Heaviest heaviest, const engine::Identity& program,
                          const engine::Problem& problem, Style style) {
  constexpr std::size_t most_shown = 3;
  const std::string arguments = problem.definition() != nullptr ? problem.definition()->arguments : "";
  if (const std::optional<engine::Failure>& failure = heaviest.failure) {
    return fmt::format(
        "{} in {}, so the search ended there\n{}  To see it again:\n    mahjong repro {} {}{}\n",
        style(Tone::bad, to_string(failure->judgement.signature)), program.name,
        indented(failure_text(*failure, problem), 2), support::shell_word(failure->input->id()),
        program.arguments, arguments);
  }
  if (heaviest.inputs.empty()) return "";

  engine::Resources peak;
  const auto listed_by = [&](auto cost) {
    std::ranges::stable_sort(heaviest.inputs, std::greater{},
                             [&](const auto& input) { return input.used.*cost; });
    std::vector<Row> rows;
    for (const auto& [id, used] : heaviest.inputs) {
      peak.raise_to(used);
      if (rows.size() < most_shown)
        rows.push_back({id, support::format_seconds(used.seconds), support::format_bytes(used.memory)});
    }
    return indented(table(rows), 2);
  };
  const std::string slowest = listed_by(&engine::Resources::seconds);
  const std::string largest = listed_by(&engine::Resources::memory);
  const std::string shape = to_string(heaviest.slowest);
  const std::uint64_t shapes = problem.heavy_inputs()->shapes();
  return fmt::format(
      "{} took {}.\nSlowest:\n{}{}Most memory:\n{}Tried {}{}. `mahjong gen ID{}` writes an input.\n",
      program.name, usage_text(peak, program, problem), slowest,
      shape.empty() ? "" : "  On the first: " + shape + ".\n", largest,
      support::counted(heaviest.shapes_tried, shapes > 0 ? "shape" : "input"),
      heaviest.is_interrupted          ? "; the search was interrupted, so these are only the heaviest so far"
      : heaviest.shapes_tried < shapes ? fmt::format(" of {}; raise --time for the rest", shapes)
                                       : "",
      arguments);
}

void save_heaviest(const engine::Heaviest& heaviest, const engine::Problem& problem,
                   const support::Path& out) {
  for (const auto& [id, used] : heaviest.inputs) {
    const auto is_beaten = [&, own = used](auto cost) {
      return std::ranges::any_of(heaviest.inputs,
                                 [&](const auto& other) { return other.used.*cost > own.*cost; });
    };
    if (is_beaten(&engine::Resources::seconds) && is_beaten(&engine::Resources::memory)) continue;
    const engine::TestPointer test = problem.generate(id);
    problem.new_referee()->solve(*test, engine::Solving::usual);
    const std::string stem = out / engine::regression_name(*test);
    for (const auto& file : {std::pair{stem + ".ans", test->answers()}, {stem + ".in", test->text()}}) {
      if (!test->is_answered() && file.first.ends_with(".ans")) continue;
      support::require_replaceable(
          file.first, [&](const support::Path& old) { return support::read_file(old) == file.second; });
      support::write_atomically(file.first, file.second);
    }
  }
}

}  // namespace mahjong::report
