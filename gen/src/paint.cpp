#include "cases.hpp"

namespace mahjong::gen {
namespace {

void add_congruent(std::vector<Colour>& palette, Index count, Colour modulus, Colour limit, Random& random) {
  // Starts at a remainder that has two colours, if any has.
  Colour first = limit > modulus ? random.between(1, std::min(modulus, limit - modulus)) : 1;
  for (; palette.size() < count; first = first % modulus + 1) {
    for (Colour colour = first; colour <= limit && palette.size() < count; colour += modulus)
      palette.push_back(colour);
  }
}

void add_boundaries(std::vector<Colour>& palette, Index count, Index n, Colour limit, Random& random) {
  std::vector<Colour> edges;
  for (const Colour edge : {1U, 128U, 256U, 1024U, 10'000U, 32'768U, 65'536U, 90'000U, n * n, limit}) {
    for (const Colour colour : {edge - 1, edge, edge + 1}) {
      if (colour >= 1 && colour <= limit) edges.push_back(colour);
    }
  }
  std::sort(edges.begin(), edges.end());
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  palette = edges;
  auto next_edge = edges.begin();
  for (Colour colour = 1; palette.size() < count; ++colour) {
    if (next_edge != edges.end() && *next_edge == colour) {
      ++next_edge;
    } else {
      palette.push_back(colour);
    }
  }
  if (palette.size() > count) random.shuffle(palette);
  palette.resize(count);
}

// One different colour for each label, in the order that the labels take them.
void choose_palette(const Draft& draft, Colours kind, std::vector<Colour>& palette) {
  const Index count = draft.label_count();
  const Colour limit = draft.max_colour;
  Random random = draft.random();  // a local copy stays in a register
  palette.clear();
  if (kind == Colours::low8 || kind == Colours::low16) {
    add_congruent(palette, count, kind == Colours::low8 ? 1U << 8U : 1U << 16U, limit, random);
  } else if (kind == Colours::boundaries) {
    add_boundaries(palette, count, draft.n, limit, random);
  } else if (kind == Colours::sparse) {
    const std::uint64_t step = (std::uint64_t{limit} << 32U) / count;  // one colour from each stretch
    for (std::uint64_t i = 0; i < count; ++i) {
      palette.push_back(random.between(static_cast<Colour>(i * step >> 32U) + 1,
                                       static_cast<Colour>((i + 1) * step >> 32U)));
    }
  } else {
    palette.resize(count);
    std::iota(palette.begin(), palette.end(), kind == Colours::limit ? limit - count + 1 : 1);
  }
  if (kind == Colours::reversed || kind == Colours::built_reversed) {
    std::reverse(palette.begin(), palette.end());
  } else if (kind != Colours::sorted && kind != Colours::built) {
    random.shuffle(palette);
  }
  draft.random() = random;
}

}  // namespace

void paint(const Draft& draft, Colours kind, Case& problem) {
  const Index n = draft.n;
  const Index tiles = draft.size();
  thread_local std::vector<Colour> palette_buffer;
  thread_local std::vector<Colour> label_buffer;
  std::vector<Colour>& palette = palette_buffer;
  std::vector<Colour>& colour_of = label_buffer;
  choose_palette(draft, kind, palette);
  palette.push_back(0);  // read, and not used, once every label has its colour
  for (Board* board : {&problem.source, &problem.target}) {
    board->n = n;
    board->tiles.resize(tiles);
  }

  colour_of.assign(tiles + draft.extra_labels, 0);
  const Colour* next = palette.data();
  if (kind == Colours::sorted || kind == Colours::reversed) {
    std::vector<Label>& labels = problem.source.tiles;  // painted over below
    for (Index i = 0; i < tiles; ++i)
      labels[draft.tiles[i].from_row * n + draft.tiles[i].from_column] = draft.label(i);
    for (const Label label : labels) {
      if (colour_of[label] == 0) colour_of[label] = *next++;
    }
  } else {
    for (Index i = 0; i < tiles; ++i) {
      const Index is_first = draft.tiles[i].twin >= i ? 1 : 0;
      colour_of[i] = *next * is_first;
      next += is_first;
    }
  }
  for (Label label = tiles; label < colour_of.size(); ++label) colour_of[label] = *next++;

  for (const Draft::Pin& pin : draft.pins) {
    if (pin.colour < 1 || pin.colour > draft.max_colour) continue;
    const auto holder = std::find(colour_of.begin(), colour_of.end(), pin.colour);
    if (holder != colour_of.end()) *holder = colour_of[pin.label];
    colour_of[pin.label] = pin.colour;
  }

  for (Index i = 0; i < tiles; ++i) {
    const Tile& tile = draft.tiles[i];
    const Colour colour = colour_of[draft.label(i)];
    problem.source.tiles[tile.from_row * n + tile.from_column] = colour;
    problem.target.tiles[tile.to_row * n + tile.to_column] = colour;
  }
  for (const auto& [index, label] : draft.recolourings) {
    problem.target[{draft.tiles[index].to_row, draft.tiles[index].to_column}] = colour_of[label];
  }
}

}  // namespace mahjong::gen
