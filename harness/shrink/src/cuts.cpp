// Smaller boards cut from the failing ones. Plainly deleting a row and a column leaves the boards with
// different tiles, so these cuts mend the target, or cut the board between two phases instead.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "passes.hpp"

namespace mahjong::shrink {
namespace {

using Lines = std::vector<Index>;  // rising

Lines all_but(Index n, Index begin, Index count) {
  Lines kept;
  for (Index line = 0; line < n; ++line) {
    if (line < begin || line >= begin + count) kept.push_back(line);
  }
  return kept;
}

Board cropped(const Board& board, const Lines& rows, const Lines& columns) {
  Board result(static_cast<Index>(rows.size()));
  auto out = result.tiles.begin();
  for (const Index row : rows) {
    for (const Index column : columns) *out++ = board[{row, column}];
  }
  return result;
}

// Puts the source's tiles that the target lacks in place of those it has too many of: in the same row
// or column where it can, which keeps a case of one phase one.
Case mended(Case problem, bool rows_first) {
  const Index n = problem.n();
  std::vector<std::pair<Colour, Index>> source;
  std::vector<std::pair<Colour, Index>> target;
  for (Index cell = 0; cell < n * n; ++cell) {
    source.emplace_back(problem.source.tiles[cell], cell);
    target.emplace_back(problem.target.tiles[cell], cell);
  }
  std::sort(source.begin(), source.end());
  std::sort(target.begin(), target.end());
  const auto by_colour = [](const auto& a, const auto& b) { return a.first < b.first; };
  std::vector<std::pair<Colour, Index>> lacking;
  std::vector<std::pair<Colour, Index>> holes;
  std::set_difference(source.begin(), source.end(), target.begin(), target.end(), std::back_inserter(lacking),
                      by_colour);
  std::set_difference(target.begin(), target.end(), source.begin(), source.end(), std::back_inserter(holes),
                      by_colour);
  for (const int round : {rows_first ? 0 : 1, rows_first ? 1 : 0, 2}) {
    const auto line = [&](Index cell) { return round == 0 ? cell / n : round == 1 ? cell % n : 0; };
    std::vector<std::vector<Index>> starts(n);
    for (const auto& [colour, cell] : lacking) starts[line(cell)].push_back(cell);
    std::erase_if(holes, [&](const auto& hole) {
      std::vector<Index>& same_line = starts[line(hole.second)];
      if (same_line.empty()) return false;
      problem.target.tiles[hole.second] = problem.source.tiles[same_line.back()];
      same_line.pop_back();
      return true;
    });
    lacking.clear();
    for (const std::vector<Index>& cells : starts) {
      for (const Index cell : cells) lacking.emplace_back(problem.source.tiles[cell], cell);
    }
  }
  return problem;
}

struct Route {
  Colour colour;
  std::vector<Cell> from;
  std::vector<Cell> to;
};

// Empty unless the boards hold the same tiles.
std::vector<Route> routes_of(const Case& problem) {
  std::map<Colour, Route> by_colour;
  for (Index row = 0; row < problem.n(); ++row) {
    for (Index column = 0; column < problem.n(); ++column) {
      by_colour[problem.source[{row, column}]].from.push_back({row, column});
      by_colour[problem.target[{row, column}]].to.push_back({row, column});
    }
  }
  std::vector<Route> routes;
  for (auto& [colour, route] : by_colour) {
    if (route.from.size() != route.to.size()) return {};
    route.colour = colour;
    routes.push_back(std::move(route));
  }
  return routes;
}

// Keeps the colours whose stops (source row, target column) all lie in the given lines, twins first,
// and adds single tiles where stops are left unnamed.
Case cut_to(const Case& problem, const std::vector<Route>& routes, const Lines& rows, const Lines& columns) {
  const auto n = static_cast<Index>(rows.size());
  const auto renumbered = [&](const Lines& lines) {
    std::vector<Index> place(problem.n(), n);
    for (Index i = 0; i < n; ++i) place[lines[i]] = i;
    return place;
  };
  const std::vector<Index> row_place = renumbered(rows);
  const std::vector<Index> column_place = renumbered(columns);
  // For each source row and target column, its tiles with their old place along it. Line n is full.
  std::vector<std::vector<std::pair<Index, Colour>>> in_row(n + 1);
  std::vector<std::vector<std::pair<Index, Colour>>> in_column(n + 1);
  in_row[n].resize(n);
  in_column[n].resize(n);
  std::vector<bool> named(std::size_t{n} * n);
  for (const std::size_t tiles : {2U, 1U}) {
    for (const Route& route : routes) {
      if (route.from.size() != tiles) continue;
      const Index top = row_place[route.from.front().row];
      const Index bottom = row_place[route.from.back().row];
      const Index left = column_place[route.to.front().column];
      const Index right = column_place[route.to.back().column];
      if (std::max(in_row[top].size(), in_row[bottom].size()) + (top == bottom ? tiles : 1) > n ||
          std::max(in_column[left].size(), in_column[right].size()) + (left == right ? tiles : 1) > n) {
        continue;
      }
      for (const Cell from : route.from) in_row[row_place[from.row]].emplace_back(from.column, route.colour);
      for (const Cell to : route.to) in_column[column_place[to.column]].emplace_back(to.row, route.colour);
      named[top * n + left] = named[top * n + right] = named[bottom * n + left] = named[bottom * n + right] =
          true;
    }
  }
  std::vector<Colour> fresh = unused_colours(problem, named.size());
  auto next_colour = fresh.begin();
  for (const bool anywhere : {false, true}) {
    for (Index cell = 0; cell < n * n; ++cell) {
      while (in_row[cell / n].size() < n && in_column[cell % n].size() < n && (anywhere || !named[cell])) {
        in_row[cell / n].emplace_back(problem.n(), *next_colour);
        in_column[cell % n].emplace_back(problem.n(), *next_colour++);
        named[cell] = true;
      }
    }
  }
  Case result{problem.row_cost, problem.column_cost, Board(n), Board(n)};
  for (Index line = 0; line < n; ++line) {
    std::sort(in_row[line].begin(), in_row[line].end());
    std::sort(in_column[line].begin(), in_column[line].end());
    for (Index i = 0; i < n; ++i) {
      result.source[{line, i}] = in_row[line][i].second;
      result.target[{i, line}] = in_column[line][i].second;
    }
  }
  return result;
}

// The lines of each set of twins that are linked by sharing stops, padded to a square, smallest first.
std::vector<std::pair<Lines, Lines>> components_of(Index n, const std::vector<Route>& routes) {
  std::vector<Index> leader(std::size_t{n} * n);
  std::iota(leader.begin(), leader.end(), 0U);
  const auto find = [&](Index cell) {
    while (leader[cell] != cell) cell = leader[cell] = leader[leader[cell]];
    return cell;
  };
  const auto stop = [n](Cell from, Cell to) { return from.row * n + to.column; };
  for (const Route& route : routes) {
    for (const Cell from : route.from) {
      for (const Cell to : route.to) leader[find(stop(from, to))] = find(stop(route.from[0], route.to[0]));
    }
  }
  std::map<Index, std::pair<std::set<Index>, std::set<Index>>> lines;
  for (Index cell = 0; cell < n * n; ++cell) {
    if (find(cell) == cell) continue;
    lines[find(cell)].first.insert({cell / n, find(cell) / n});
    lines[find(cell)].second.insert({cell % n, find(cell) % n});
  }
  std::vector<std::pair<Lines, Lines>> components;
  for (auto& [root, component] : lines) {
    auto& [rows, columns] = component;
    for (Index line = 0; rows.size() != columns.size(); ++line)
      (rows.size() < columns.size() ? rows : columns).insert(line);
    if (rows.size() > 2 && rows.size() < n)
      components.emplace_back(Lines(rows.begin(), rows.end()), Lines(columns.begin(), columns.end()));
  }
  std::stable_sort(components.begin(), components.end(),
                   [](const auto& a, const auto& b) { return a.first.size() < b.first.size(); });
  return components;
}

// Offers ever finer deletions of rows with columns, until one is taken.
bool delete_lines(Index n, const std::function<bool(const Lines&, const Lines&)>& offer) {
  const Index most_places = n <= 8 ? n : n <= 64 ? 3 : 2;  // the tries grow with its square
  for (Index count = (n + 1) / 2; n > 1 && count > 0;
       count = n > 64 && count > 1 ? (count + 3) / 4 : count / 2) {
    const Index places = std::min(most_places, (n + count - 1) / count);
    const auto kept = [&](Index place) {
      return all_but(n, (n - count) * (places - 1 - place) / (places - 1), count);
    };
    for (Index i = 0; i < places; ++i) {
      for (Index j = 0; j < places; ++j) {
        if (offer(kept(i), kept(j))) return true;
      }
    }
  }
  return false;
}

bool cut_once(Gate& gate, std::size_t index, bool mirrored) {
  const Case problem = mirrored ? transposed(gate.best()[index]) : gate.best()[index];
  const std::vector<Route> routes = routes_of(problem);
  if (routes.empty()) return false;
  const auto offer = [&](const Lines& rows, const Lines& columns) {
    const Case cut = cut_to(problem, routes, rows, columns);
    return gate.offer(index, mirrored ? transposed(cut) : cut);
  };
  std::vector<std::pair<Lines, Lines>> components = components_of(problem.n(), routes);
  components.resize(std::min<std::size_t>(components.size(), 200));
  return std::any_of(components.begin(), components.end(),
                     [&](const auto& lines) { return offer(lines.first, lines.second); }) ||
         delete_lines(problem.n(), offer);
}

}  // namespace

void crop_boards(Gate& gate) {
  for (std::size_t index = 0; index < gate.best().size(); ++index) {
    for (bool smaller = true; smaller;) {
      const Case problem = gate.best()[index];
      smaller = delete_lines(problem.n(), [&](const Lines& rows, const Lines& columns) {
        const Case crop{problem.row_cost, problem.column_cost, cropped(problem.source, rows, columns),
                        cropped(problem.target, rows, columns)};
        return gate.offer(index, mended(crop, true)) || gate.offer(index, mended(crop, false)) ||
               gate.offer(index, crop);
      });
    }
  }
}

void cut_routes(Gate& gate) {
  for (std::size_t index = 0; index < gate.best().size(); ++index) {
    while (cut_once(gate, index, false) || cut_once(gate, index, true)) {
    }
  }
}

}  // namespace mahjong::shrink
