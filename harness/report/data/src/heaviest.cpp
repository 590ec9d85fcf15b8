#include <fmt/format.h>

#include "mahjong/report/data.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/shell.hpp"

namespace mahjong::report {

std::string heaviest_text(const description::Heaviest& heaviest, const engine::Identity& program,
                          const engine::Problem& problem, Style style) {
  if (const std::optional<engine::Failure>& failure = heaviest.failure) {
    const engine::Definition* const own = problem.definition();
    return fmt::format(
        "{} in {}, so the search ended there\n{}  To see it again:\n    mahjong repro {} {}{}\n",
        style(Tone::bad, to_string(failure->judgement.signature)), program.name,
        indented(failure_text(*failure, problem), 2), support::shell_path(heaviest.failed_on),
        program.arguments, own != nullptr ? own->arguments : "");
  }
  if (heaviest.slowest.empty()) return "";

  const auto listed = [](const description::Heaviest::Inputs& inputs) {
    std::vector<Row> rows;
    for (const auto& [name, used] : inputs)
      rows.push_back({name, support::format_seconds(used.seconds), support::format_bytes(used.memory)});
    return indented(table(rows), 2);
  };
  const engine::Resources peak{heaviest.slowest.front().second.seconds,
                               heaviest.largest.front().second.memory};
  return fmt::format("{} took {}.\nSlowest:\n{}Most memory:\n{}Tried {}.\n", program.name,
                     usage_text(peak, program, problem), listed(heaviest.slowest), listed(heaviest.largest),
                     heaviest.tried);
}

}  // namespace mahjong::report
