// Cuts the board that stands between two phases, which keeps the part of a case that makes it hard.
#include <algorithm>
#include <map>
#include <set>

#include "passes.hpp"

namespace mahjong::boards {
namespace {

struct Route {
  Colour colour;
  std::vector<Cell> from;
  std::vector<Cell> to;
};

// Returns no routes unless the boards hold the same tiles.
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
// and adds single tiles where stops are left unnamed. Tiles keep their order in their lines, or go
// `by_colour`, which makes the first twins clash in the other order of phases.
Case cut_to(const Case& problem, const std::vector<Route>& routes, const Cut& cut, bool by_colour) {
  const auto n = static_cast<Index>(cut.rows.size());
  const auto renumbered = [&](const Lines& lines) {
    std::vector<Index> place(problem.n(), n);
    for (Index i = 0; i < n; ++i) place[lines[i]] = i;
    return place;
  };
  const std::vector<Index> row_place = renumbered(cut.rows);
  const std::vector<Index> column_place = renumbered(cut.columns);
  // Each source row and target column lists its tiles with their old place along it. Line n is full.
  std::vector<std::vector<std::pair<Index, Colour>>> in_row(n + 1);
  std::vector<std::vector<std::pair<Index, Colour>>> in_column(n + 1);
  in_row[n].resize(n);
  in_column[n].resize(n);
  std::vector<bool> named(std::size_t{n} * n);
  for (const Index tiles : {2U, 1U}) {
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
      for (const Cell from : route.from)
        in_row[row_place[from.row]].emplace_back(by_colour ? 2 - tiles : from.column, route.colour);
      for (const Cell to : route.to)
        in_column[column_place[to.column]].emplace_back(by_colour ? 2 - tiles : to.row, route.colour);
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

// Returns the twins with a choice of stops, in sets that are linked by sharing stops. Twins with a stop that
// no others name are peeled off first: they hang on to a set without being part of its core.
std::vector<std::vector<Route>> components_of(Index n, const std::vector<Route>& routes) {
  const auto corners = [&](Index index) {
    const Route& route = routes[index];
    const Index top = route.from.front().row * n;
    const Index bottom = route.from.back().row * n;
    return std::set{top + route.to.front().column, top + route.to.back().column,
                    bottom + route.to.front().column, bottom + route.to.back().column};
  };
  std::vector<std::vector<Index>> naming(std::size_t{n} * n);
  for (Index index = 0; index < routes.size(); ++index) {
    if (const std::set<Index> cells = corners(index); cells.size() == 4) {
      for (const Index cell : cells) naming[cell].push_back(index);
    }
  }
  // Removes the twins that name `start`, and goes on to each cell that this leaves with at most `few`.
  const auto remove_from = [&](Index start, std::size_t few) {
    std::vector<Route> removed;
    for (std::vector<Index> cells{start}; !cells.empty();) {
      const std::vector<Index>& names = naming[cells.back()];
      if (names.empty() || names.size() > few) {
        cells.pop_back();
        continue;
      }
      const Index index = names.back();
      removed.push_back(routes[index]);
      for (const Index cell : corners(index)) {
        std::erase(naming[cell], index);
        cells.push_back(cell);
      }
    }
    return removed;
  };
  for (Index cell = 0; cell < naming.size(); ++cell) remove_from(cell, 1);
  std::vector<std::vector<Route>> components;
  for (Index cell = 0; cell < naming.size(); ++cell) {
    if (!naming[cell].empty()) components.push_back(remove_from(cell, routes.size()));
  }
  return components;
}

// Returns the lines that these routes use, padded to a square.
Cut lines_of(const std::vector<Route>& routes) {
  std::set<Index> rows;
  std::set<Index> columns;
  for (const Route& route : routes) {
    for (const Cell from : route.from) rows.insert(from.row);
    for (const Cell to : route.to) columns.insert(to.column);
  }
  for (Index line = 0; rows.size() != columns.size(); ++line)
    (rows.size() < columns.size() ? rows : columns).insert(line);
  return {{rows.begin(), rows.end()}, {columns.begin(), columns.end()}};
}

bool cut_once(Gate& gate, std::size_t index, bool mirrored) {
  const Case problem = mirrored ? transposed(gate.best()[index]) : gate.best()[index];
  const std::vector<Route> routes = routes_of(problem);
  if (routes.empty()) return false;
  const auto candidate = [&](const std::vector<Route>& kept, const Cut& lines, bool by_colour) {
    const Case cut = cut_to(problem, kept, lines, by_colour);
    return gate.best_with(index, mirrored ? transposed(cut) : cut);
  };
  std::vector<std::vector<Route>> components = components_of(problem.n(), routes);
  // Components that are too many to try one by one are left to the halving below.
  constexpr std::ptrdiff_t most_components = 100;
  if (std::ssize(components) > most_components)
    components.erase(components.begin() + most_components / 2, components.end() - most_components / 2);
  std::erase_if(components,
                [&](const auto& component) { return lines_of(component).rows.size() >= problem.n(); });
  const auto alone = [&](std::size_t i) { return candidate(components[i], lines_of(components[i]), true); };
  if (gate.offer_first(components.size(), alone)) return true;
  const std::vector<Cut> cuts = cuts_of(problem.n());
  const std::size_t ways = problem.n() <= 8 ? 2 : 1;
  const auto halved = [&](std::size_t i) { return candidate(routes, cuts[i / ways], i % ways == 1); };
  return gate.offer_first(ways * cuts.size(), halved).has_value();
}

}  // namespace

void cut_routes(Gate& gate, std::size_t index) {
  while (cut_once(gate, index, false) || cut_once(gate, index, true)) {
  }
}

}  // namespace mahjong::boards
