// Drops the rows that a validator objects to.
#include <algorithm>
#include <utility>

#include "mahjong/spec/shrink.hpp"
#include "shrink/edits.hpp"

namespace mahjong::spec {

// The last list is kept as a prefix that grows while it is accepted. The row that stops it is dropped.
std::optional<Input> filter_rows(const Model& model, const Input& input, const Offer& accepts) {
  constexpr unsigned most_questions = 48;
  constexpr Int most_rows = 4096;
  std::optional<Cell> size;
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    if (model.variables[id].is_count && model.variables[id].repeat == 0) size = Cell{id, 0};
  }
  if (!size) return std::nullopt;
  const auto rows_in = [&](const Input& some) { return some.columns[size->variable][0]; };
  const auto prefix = [&](const Input& some, Int rows) {
    return cut(model, some, *size, rows, rows_in(some), Orphans::moved);
  };
  std::optional<Input> rest = prefix(input, std::min(rows_in(input), most_rows));
  std::optional<Input> best;
  Int good = 0;
  Int step = std::max(model.variables[size->variable].range.least, Int{1});
  for (unsigned questions = 0; rest && good < rows_in(*rest) && questions < most_questions; ++questions) {
    const Int rows = std::min(good + step, rows_in(*rest));
    std::optional<Input> candidate = prefix(*rest, rows);
    // A repair may have changed the last row, which then says nothing of the row that it replaces.
    if (candidate && accepts(input_text(model, *candidate))) {
      best = std::move(candidate);
      step = 2 * (rows - std::exchange(good, rows));
    } else if (rows > good + 1) {
      step = (rows - good) / 2;
    } else {
      rest = cut(model, *rest, *size, good, good + 1, Orphans::moved);
    }
  }
  return best;
}

}  // namespace mahjong::spec
