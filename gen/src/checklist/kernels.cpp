// Builds a case with chosen features from small blocks, laid along the diagonal of a still board.
#include "aims.hpp"
#include "routes.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

// Two boards, row by row. A letter is a colour.
struct Kernel {
  std::string_view source;
  std::string_view target;

  Index side() const { return static_cast<Index>(std::min(source.find(' '), source.size())); }
  bool has_twins() const {
    return std::any_of(source.begin(), source.end(), [&](char letter) {
      return letter != ' ' && source.find(letter) != source.rfind(letter);
    });
  }
  // Exchanges the two orders of phases, and keeps rows as rows.
  Kernel reversed() const { return {target, source}; }
};

constexpr Kernel row_swap{"ab cd", "ba cd"};
constexpr Kernel column_swap{"ab cd", "cb ad"};
constexpr Kernel diagonal_swap{"ab ba", "ba ab"};
constexpr Kernel new_colour{"a", "b"};

// The smallest kernels that give rows first each Reason, while columns first works by fixed stops, so each
// can stand beside any other's reverse. Working ones move no tile out of its row, and the rest only two.
constexpr auto by_reason = std::to_array<Kernel>({
    {"", ""},
    {"ab cb", "ab bc"},
    {"ab ab", "ab ba"},
    {"abc def dbc", "bac def cdb"},
    {"ab cd", "bc ad"},
    {"abc cdd ebe", "ccb dda bee"},
    {"abcd daef gbef ghci", "bddc afea ebgf hicg"},
    {"abcd ebfd egch agfh", "cdeb dabf hecg fhga"},
});

// Kernels with every colour in a core of both orders: two that work, one that fails, and two that fail.
constexpr auto shared_cores = std::to_array<Kernel>({
    {"abcd efgh gcde hafb", "fhbg bgec cadh edfa"},
    {"abcd cebf fgeh dhag", "bafh fchb gead dgce"},
    {"abcd efbg dhga fehc", "hdce dfbc fahg bega"},
});

Kernel kernel_for(Reason reason) { return by_reason[static_cast<std::size_t>(reason)]; }

using Kernels = std::vector<Kernel>;

Index side_of(const Kernels& kernels) {
  Index side = 0;
  for (const Kernel& kernel : kernels) side += kernel.side();
  return side;
}

// Each copy of a kernel adds two deciding lines, but a new colour only one.
Index copies_for(Extent extent) { return static_cast<Index>(extent) + 1; }

Kernels kernels_for_two(Reason first, Reason second, Extent extent) {
  Kernels kernels{kernel_for(first), kernel_for(second).reversed()};
  kernels.insert(kernels.end(), copies_for(extent) - (works(first) && works(second) ? 0 : 1), column_swap);
  return kernels;
}

std::optional<Kernels> kernels_for_three(Reason first, Reason second, Extent extent) {
  const Reason deciding = std::max(first, second);
  const bool is_clash = deciding == Reason::fails_by_fixed_stops;
  if (extent == Extent::fewest && !is_clash) return std::nullopt;
  const Index copies = is_clash                ? copies_for(extent)
                       : extent == Extent::few ? 1
                                               : (deciding == Reason::fails_by_forced_choices ? 3 : 2);
  Kernels kernels(first == deciding ? copies : 1, kernel_for(first));
  kernels.insert(kernels.end(), second == deciding ? copies : 1, kernel_for(second).reversed());
  return kernels;
}

// Returns the kernels for an aim. The caller then mirrors the board for class `columns`, and if `mirrored`.
std::optional<Kernels> kernels_for(const Features& aim, bool mirrored) {
  const Extent extent = aim.get<Extent>(Feature::extent).value_or(Extent::many);
  Reason first = aim.get<Reason>(Feature::rows_first).value_or(Reason::works_by_fixed_stops);
  Reason second = aim.get<Reason>(Feature::columns_first).value_or(Reason::works_by_fixed_stops);
  if (mirrored) std::swap(first, second);
  switch (aim.kind) {
    case Class::equal:
      return Kernels{};
    case Class::rows:
    case Class::columns:
      return Kernels(copies_for(extent), row_swap);
    case Class::either:
      return Kernels(copies_for(extent), diagonal_swap);
    case Class::two:
      return works(first) || works(second) ? std::optional(kernels_for_two(first, second, extent))
                                           : std::nullopt;
    case Class::three:
      return works(first) || works(second) ? std::nullopt : kernels_for_three(first, second, extent);
    case Class::unreachable:
      break;
  }
  return Kernels(extent == Extent::many ? most_lines_if_few + 1 : copies_for(extent), new_colour);
}

// Returns blocks that work, and so leave an order's reason as it is. A program must look past them.
Kernels companions_of(const Features& aim, bool mirrored) {
  Kernels kernels;
  for (const Feature order : {Feature::rows_first, Feature::columns_first}) {
    const Reason reason = aim.get<Reason>(order).value_or(Reason::works_by_fixed_stops);
    const auto add = [&](Reason of) {
      kernels.push_back((order == Feature::rows_first) != mirrored ? kernel_for(of)
                                                                   : kernel_for(of).reversed());
    };
    if (reason == Reason::works_by_fixed_stops || aim.get<TwinShare>(Feature::twins) == TwinShare::none)
      continue;
    if (reason != Reason::works_by_forced_choices) add(Reason::works_by_core);
    if (reason != Reason::works_by_core && reason != Reason::fails_by_core)
      add(Reason::works_by_forced_choices);
  }
  return kernels;
}

// Lays a kernel on a still board: tile i must be in cell i, and must not have moved.
void lay(Draft& draft, const Kernel& kernel, Index corner) {
  const Index side = kernel.side();
  const auto cell = [&](std::size_t at) {
    return Cell{corner + static_cast<Index>(at) / (side + 1), corner + static_cast<Index>(at) % (side + 1)};
  };
  const auto tile_at = [&](std::size_t at) { return cell(at).row * draft.n + cell(at).column; };
  for (std::size_t at = 0; at < kernel.source.size(); ++at) {
    const char letter = kernel.source[at];
    if (letter == ' ') continue;
    const std::size_t first = kernel.source.find(letter);
    const std::size_t to = first == at ? kernel.target.find(letter) : kernel.target.rfind(letter);
    Tile& tile = draft.tiles[tile_at(at)];
    tile.locked = true;
    if (first != at) draft.pair(tile_at(first), tile_at(at));
    if (to == std::string_view::npos) {
      draft.recolourings.push_back({tile_at(at), draft.new_label()});
    } else {
      tile.to_row = coordinate(cell(to).row);
      tile.to_column = coordinate(cell(to).column);
    }
  }
}

// Still twins in one line have no choice of stops, so they change neither order's reason.
void pair_within_lines(Draft& draft, Index most_pairs) {
  const Index n = draft.n;
  const bool in_rows = draft.random().one_in(2);
  for (const Index line : draft.random().permutation(n)) {
    std::optional<Index> waiting;
    for (const Index across : draft.random().permutation(n)) {
      const Index tile = in_rows ? line * n + across : across * n + line;
      if (draft.pairs() >= most_pairs) return;
      if (draft.tiles[tile].locked) continue;
      if (waiting) draft.pair(*waiting, tile);
      waiting = waiting ? std::nullopt : std::optional(tile);
    }
  }
}

// Twins anywhere bring forced choices to both orders.
bool takes_any_twins(const Features& aim) {
  const auto takes = [&](Feature order) {
    const Reason reason = aim.get<Reason>(order).value_or(Reason::works_by_both);
    return reason != Reason::works_by_fixed_stops && reason != Reason::works_by_core &&
           reason != Reason::fails_by_core;
  };
  return takes(Feature::rows_first) && takes(Feature::columns_first);
}

void add_twins(Draft& draft, const Features& aim, bool free) {
  const TwinShare share = aim.get<TwinShare>(Feature::twins).value_or(TwinShare::none);
  if (share == TwinShare::none) return;
  const Index pairs =
      share == TwinShare::most ? draft.size() : random_magnitude(draft.size() / 4, draft.random());
  if (free && takes_any_twins(aim)) {
    draft.pair_spare_tiles_up_to(pairs);
  } else {
    pair_within_lines(draft, pairs);
  }
}

void disguise(Draft& draft, const Features& aim, bool free) {
  Random& random = draft.random();
  const bool is_many = aim.get<Extent>(Feature::extent) == Extent::many;
  if (aim.kind == Class::rows || aim.kind == Class::columns) {
    if (is_many && free) draft.shuffle_within(&Tile::to_row, &Tile::to_column);
  } else if (aim.kind == Class::two) {
    draft.scramble(&Tile::to_column);  // so that rows are the nearer miss
    if (is_many && free) draft.scramble(&Tile::to_row);
  } else if (aim.kind == Class::three || aim.kind == Class::unreachable) {
    for (const Field lines : {&Tile::to_row, &Tile::to_column}) {
      if (random.one_in(2)) draft.scramble(lines);
    }
  }
}

}  // namespace

bool has_kernels(const Features& aim) {
  const std::optional<Kernels> kernels = kernels_for(aim, false);
  return kernels && side_of(*kernels) <= aim.n &&
         (aim.get<TwinShare>(Feature::twins) != TwinShare::none ||
          std::none_of(kernels->begin(), kernels->end(), [](const Kernel& one) { return one.has_twins(); }));
}

void lay_kernels(Draft& draft, const Features& aim, bool free) {
  Random& random = draft.random();
  const bool mirrored = aim.kind == Class::columns || (aim.kind != Class::rows && random.one_in(2));
  Kernels kernels = kernels_for(aim, mirrored).value();
  Kernels extras = companions_of(aim, mirrored);
  if (aim.get<Extent>(Feature::extent) == Extent::many)
    extras.insert(extras.end(), kernels.begin(), kernels.end());
  for (Index more = free && !extras.empty() ? random.below(draft.n) : 0; more > 0; --more) {
    const Kernel extra = random.pick(extras);
    if (side_of(kernels) + extra.side() <= draft.n) kernels.push_back(extra);
  }
  random.shuffle(kernels);
  draft.add_still_board();
  Index corner = random.one_in(2) ? 0 : draft.n - side_of(kernels);
  for (const Kernel& kernel : kernels) lay(draft, kernel, std::exchange(corner, corner + kernel.side()));
  add_twins(draft, aim, free);
  disguise(draft, aim, free);
  if (mirrored) draft.mirror();
}

void build_cores_shared(Draft& draft) {
  Random& random = draft.random();
  const Index side = shared_cores.front().side();
  draft.add_still_board();
  lay(draft, shared_cores[random.pick(std::array{0U, 1U, 1U, 1U, 2U})], 0);
  for (Index block = random.between(1, draft.n / side); block-- > 1;)
    lay(draft, shared_cores.front(), block * side);
  draft.pair_spare_tiles();
  draft.scramble_all_lines();
  draft.mirror_by_chance();
}

Index least_n_for(Reason reason) { return std::max(kernel_for(reason).side(), 2U); }

void lay_one_kernel(Draft& draft, Feature order, Reason reason) {
  draft.add_still_board();
  lay(draft, kernel_for(reason), 0);
  draft.scramble_all_lines();
  if (draft.random().one_in(2)) lay_out_for_rows_first(draft);
  if (order == Feature::columns_first) draft.mirror();
}

}  // namespace mahjong::gen
