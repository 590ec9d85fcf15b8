#include "placing.hpp"

#include <algorithm>
#include <span>

namespace mahjong::gen {
namespace {

enum class Side : std::uint8_t { start, end, inside };

// Returns the old line for each new line.
std::vector<Index> line_order(std::vector<Index> held, Index n, Side side, Random& random) {
  std::vector<Index> order = random.permutation(n);
  std::erase_if(order, [&](Index line) { return std::binary_search(held.begin(), held.end(), line); });
  const bool fits_inside = side == Side::inside && order.size() >= 2;
  random.shuffle(held);
  order.insert(fits_inside           ? order.begin() + 1
               : side == Side::start ? order.begin()
                                     : order.end(),
               held.begin(), held.end());
  if (fits_inside) random.shuffle(std::span(order).subspan(1, n - 2));
  return order;
}

void exchange_in(std::vector<Colour>& colours, Colour one, Colour other) {
  for (Colour& colour : colours) colour = colour == one ? other : colour == other ? one : colour;
}

}  // namespace

Case in_lines(const Case& problem, const std::vector<Index>& rows, const std::vector<Index>& columns) {
  const auto n = static_cast<Index>(rows.size());
  Case result{problem.row_cost, problem.column_cost, Board(n), Board(n)};
  for (Index row = 0; row < n; ++row) {
    for (Index column = 0; column < n; ++column) {
      result.source[{row, column}] = problem.source[{rows[row], columns[column]}];
      result.target[{row, column}] = problem.target[{rows[row], columns[column]}];
    }
  }
  return result;
}

void move_deciders(Case& problem, const Analysis& analysis, Where where, Random& random) {
  const Index n = problem.n();
  const Side edge = where == Where::first_cell || where == Where::first_line ? Side::start : Side::end;
  std::array sides{edge, edge};
  if (where == Where::first_line || where == Where::last_line) sides[random.below(2)] = Side::inside;
  if (where == Where::middle) sides = {Side::inside, Side::inside};
  const std::array<std::vector<Index>, 2> lines = lines_of(analysis.deciders.cells, n);
  const std::vector<Index> rows = line_order(lines[0], n, sides[0], random);
  const std::vector<Index> columns = line_order(lines[1], n, sides[1], random);
  problem = in_lines(problem, rows, columns);
}

void exchange_colours(Case& problem, Analysis& analysis, Colour one, Colour other) {
  for (std::vector<Colour>* colours :
       {&problem.source.tiles, &problem.target.tiles, &analysis.deciders.colours})
    exchange_in(*colours, one, other);
  std::vector<Colour>& palette = analysis.palette;
  if (std::binary_search(palette.begin(), palette.end(), other)) return;
  palette.erase(std::lower_bound(palette.begin(), palette.end(), one));
  palette.insert(std::lower_bound(palette.begin(), palette.end(), other), other);
}

void rank_deciders(Case& problem, Analysis& analysis, Rank rank) {
  constexpr std::size_t most_ranked = 16;
  const std::vector<Colour>& palette = analysis.palette;
  std::vector<Colour> ranked = analysis.deciders.colours;
  std::sort(ranked.begin(), ranked.end());
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
  ranked.resize(std::min(ranked.size(), most_ranked));
  const std::size_t room = palette.size() - ranked.size();
  const std::size_t first = rank == Rank::smallest ? 0 : rank == Rank::largest ? room : room / 2;
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const Colour colour = ranked[i];
    exchange_colours(problem, analysis, colour, palette[first + i]);
    exchange_in(ranked, colour, palette[first + i]);
  }
}

void reach_ends(Case& problem, Analysis& analysis, Ends ends, Colour max_colour) {
  const std::vector<Colour>& palette = analysis.palette;
  const auto replace_with_unused = [&](Colour colour) {
    Colour unused = 2;
    for (const Colour used : palette) unused += used == unused ? 1 : 0;
    if (unused < max_colour) exchange_colours(problem, analysis, colour, unused);
  };
  if (ends == Ends::low || ends == Ends::both) {
    exchange_colours(problem, analysis, palette.front(), 1);
  } else if (palette.front() == 1) {
    replace_with_unused(1);
  }
  if (ends == Ends::high || ends == Ends::both) {
    exchange_colours(problem, analysis, palette.back(), max_colour);
  } else if (palette.back() == max_colour) {
    replace_with_unused(max_colour);
  }
}

}  // namespace mahjong::gen
