#include "refutations.hpp"

#include <algorithm>
#include <map>

namespace mahjong::check {
namespace {

bool on_board(const Case& problem, Cell cell) { return cell.row < problem.n() && cell.column < problem.n(); }

// Where a colour's tiles stand between two phases, for each way to pair sources with targets.
// The first phase keeps a tile in its source line and the second cannot leave its target line.
using Stops = std::array<std::vector<Cell>, 2>;

// Returns nothing unless each colour has as many tiles on both boards, and one or two.
std::optional<std::map<Colour, Stops>> stops_of(const Case& problem, Line first_phase,
                                                const std::vector<Colour>& colours) {
  std::map<Colour, std::array<std::vector<Cell>, 2>> places;
  for (const Colour colour : colours) places[colour];
  for (Index row = 0; row < problem.n(); ++row) {
    for (Index column = 0; column < problem.n(); ++column) {
      const Cell cell{row, column};
      if (auto found = places.find(problem.source[cell]); found != places.end())
        found->second[0].push_back(cell);
      if (auto found = places.find(problem.target[cell]); found != places.end())
        found->second[1].push_back(cell);
    }
  }
  std::map<Colour, Stops> stops;
  for (const auto& [colour, cells] : places) {
    const auto& [sources, targets] = cells;
    if (sources.empty() || sources.size() > 2 || sources.size() != targets.size()) return std::nullopt;
    for (std::size_t pairing = 0; pairing < 2; ++pairing) {
      for (std::size_t tile = 0; tile < sources.size(); ++tile) {
        const Cell from = sources[tile];
        const Cell to = targets[(tile + pairing) % targets.size()];
        stops[colour][pairing].push_back(first_phase == Line::row ? Cell{from.row, to.column}
                                                                  : Cell{to.row, from.column});
      }
    }
  }
  return stops;
}

std::ptrdiff_t visits(const std::vector<Cell>& stops, Cell cell) {
  return std::count(stops.begin(), stops.end(), cell);
}

bool chain_fails(const Case& problem, const std::map<Colour, Stops>& stops, Colour assumed,
                 std::size_t pairing, const std::vector<Link>& chain) {
  std::map<Colour, std::size_t> chosen;
  std::map<Index, Colour> taken;
  const auto choose = [&](Colour colour, std::size_t choice) {
    chosen[colour] = choice;
    for (const Cell cell : stops.at(colour)[choice])
      taken.emplace(cell.row * problem.n() + cell.column, colour);
  };
  choose(assumed, pairing);
  for (const Link& link : chain) {
    if (!on_board(problem, link.cell)) return false;
    const auto holder = taken.find(link.cell.row * problem.n() + link.cell.column);
    if (holder == taken.end() || holder->second == link.colour) return false;
    std::vector<std::size_t> left;
    for (std::size_t choice = 0; choice < 2; ++choice) {
      const bool excluded = chosen.contains(link.colour) && chosen[link.colour] != choice;
      if (!excluded && visits(stops.at(link.colour)[choice], link.cell) == 0) left.push_back(choice);
    }
    if (left.empty()) return &link == &chain.back();
    if (left.size() == 2) return false;
    choose(link.colour, left.front());
  }
  return false;
}

struct Judge {
  const Case& problem;

  bool operator()(const CountDiffers& claim) const {
    const auto count = [&](const Board& board) {
      return std::count(board.tiles.begin(), board.tiles.end(), claim.colour);
    };
    return count(problem.source) != count(problem.target);
  }

  bool operator()(const CellDiffers& claim) const {
    return on_board(problem, claim.cell) && problem.source[claim.cell] != problem.target[claim.cell];
  }

  bool operator()(const LineDiffers& claim) const {
    int surplus = 0;
    for (Index i = 0; claim.line < problem.n() && i < problem.n(); ++i) {
      const Cell cell = claim.within == Line::row ? Cell{claim.line, i} : Cell{i, claim.line};
      surplus +=
          (problem.source[cell] == claim.colour ? 1 : 0) - (problem.target[cell] == claim.colour ? 1 : 0);
    }
    return surplus != 0;
  }

  bool operator()(const Clash& claim) const {
    const auto stops = stops_of(problem, claim.first_phase, {claim.colours[0], claim.colours[1]});
    if (!stops) return false;
    std::ptrdiff_t certain_visits = 0;
    for (const auto& [colour, pairings] : *stops) {
      certain_visits += std::min(visits(pairings[0], claim.cell), visits(pairings[1], claim.cell));
    }
    return certain_visits >= 2;
  }

  bool operator()(const Contradiction& claim) const {
    std::vector<Colour> colours{claim.colour};
    for (const std::vector<Link>& chain : claim.chains) {
      for (const Link& link : chain) colours.push_back(link.colour);
    }
    const auto stops = stops_of(problem, claim.first_phase, colours);
    return stops && chain_fails(problem, *stops, claim.colour, 0, claim.chains[0]) &&
           chain_fails(problem, *stops, claim.colour, 1, claim.chains[1]);
  }
};

}  // namespace

bool holds(const Case& problem, const Refutation& refutation) {
  return std::visit(Judge{problem}, refutation);
}

}  // namespace mahjong::check
