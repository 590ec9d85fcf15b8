// What `gen` and `exhaust` print of boards.
#include <fmt/format.h>

#include <numeric>

#include "mahjong/board_data/commands.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::board_data {
namespace {

template <class Value>
std::string axis_text() {
  std::vector<report::Row> rows;
  rows.reserve(gen::Axis<Value>::values.size());
  for (const gen::AxisValue& value : gen::Axis<Value>::values)
    rows.push_back({std::string(value.name), std::string(value.summary)});
  return fmt::format("\n--{}\n{}", gen::Axis<Value>::name, report::indented(report::table(rows, 2), 2));
}

}  // namespace

std::string axes_text() {
  return axis_text<gen::Colours>() + axis_text<gen::Costs>() + axis_text<gen::Twins>() +
         axis_text<gen::Sizes>();
}

std::string families_text() {
  std::vector<report::Row> rows;
  for (const gen::Family* family : gen::families()) {
    rows.push_back({std::string(family->name), fmt::format("n >= {}", family->smallest_n),
                    family->planted ? fmt::format("plants {}", name_of(*family->planted)) : "",
                    std::string(family->summary)});
  }
  return report::table(rows, 4);
}

void print_generated(const gen::Id& id, report::Console& console) {
  if (id.n < id.family->smallest_n) {
    console.note(fmt::format("{} needs n >= {}; smaller boards are plain shuffles", id.family->name,
                             id.family->smallest_n));
  }
  std::string text = std::to_string(id.cases) + '\n';
  Case problem;
  for (Index index = 0; index < id.cases; ++index) {
    gen::generate_case(id, index, problem);
    append_case(text, problem);
    if (text.size() < 1U << 16U && index + 1 < id.cases) continue;
    console.print(text);
    text.clear();
  }
}

std::string exhaust_text(const boards::ExhaustSettings& what, const boards::ExhaustResult& result) {
  using support::with_commas;
  const std::uint64_t unreachable = result.pairs.back();
  const std::uint64_t reachable = std::reduce(result.pairs.begin(), result.pairs.end()) - unreachable;
  std::vector<report::Row> rows{{"source patterns", with_commas(result.patterns)},
                                {"pairs", with_commas(reachable)}};
  for (std::size_t kind = 0; all_classes[kind] != Class::unreachable; ++kind)
    rows.push_back({fmt::format("  {}", name_of(all_classes[kind])), with_commas(result.pairs[kind])});
  return fmt::format("Reachable cases of n = {}, up to renaming colours{}{}:\n{}{}", what.n,
                     what.symmetric ? " and reordering rows and columns" : "",
                     what.sample ? fmt::format(" (a sample, seed {})", what.seed) : "",
                     report::indented(report::table(rows), 2),
                     unreachable > 0 ? fmt::format("Also tried: all {}.\n",
                                                   support::counted(unreachable, "unreachable target"))
                                     : "");
}

}  // namespace mahjong::board_data
