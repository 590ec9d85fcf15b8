// Builds an input in which each variable has a named shape.
#include <algorithm>
#include <numeric>

#include "analyse.hpp"
#include "generate/builder.hpp"
#include "generate/shapes/table.hpp"
#include "generate/style.hpp"

namespace mahjong::spec {
namespace {

// A length that rules single out leaves a shape no freedom. Of 101 digits, X <= 10^100 allows one number.
Int usual_most(const Model& model, std::size_t id) {
  const Int most = model.variables[id].range.most;

  const auto singles_out = [&](const Expr& when) {
    return when.op == Op::less && when.args[0] == number(most - 1) && when.mentions(id);
  };
  return most - std::ranges::any_of(model.rules, [&](const Rule& rule) {
           return std::ranges::any_of(rule.when, singles_out);
         });
}

class Shaper final : public Builder {
 public:
  Shaper(const Model& model, const Draw& draw) : Builder(model, true), draw_(draw) {
    add_loads(longest_input, draw.most_rows);
    for (std::size_t id = 0; id < model.variables.size(); ++id) {
      Column& column = columns_.emplace_back(Column{role_of(model, id), usual_most(model, id)});
      for (std::size_t other = 0; other < id; ++other) {
        const bool is_like = model.repeat_of(other).is_glued() == model.repeat_of(id).is_glued();
        if (is_like && columns_[other].role > Role::number && columns_[other].role != Role::type)
          column.other = other;
      }
      add_limits(id, column);
      add_symbols(id, column);
    }
    take(draw.shapes);
  }

 private:
  // What is known of one variable. Its values are places among its members, if it has any.
  struct Column {
    Role role;
    Int most;
    Variant variant = {};
    Int place = 0;                                           // as Place::column
    std::optional<std::size_t> other = {};                   // the list before it
    std::vector<std::pair<Rule, const Watch*>> limits = {};  // on sums and products, scaled to the draw

    std::vector<Int> word = {};
    std::vector<Int> marks = {};  // the members that a rule counts, such as a maze's start
    std::optional<std::pair<Int, Int>> floor_and_wall = {};
    std::vector<Int> list = {}, last_list = {};
  };

  void take(const Shapes& shapes) {
    for (std::size_t id = 0; id < columns_.size(); ++id) {
      Column& column = columns_[id];
      column.variant = variant_named(shapes.at(id)).value();
      column.place = 0;
      for (std::size_t other = 0; other < id; ++other) {
        const bool is_beside = model_.variables[other].repeat == model_.variables[id].repeat;
        column.place += is_beside && columns_[other].variant.shape == column.variant.shape ? 1 : 0;
      }
    }
  }

  void begin_row(std::size_t repeat) override {
    if (model_.repeats[repeat].name == "case" && std::ranges::count(draw_.shapes, "assorted") > 0)
      take(shapes_at(model_, static_cast<std::uint64_t>(at_[0]), draw_.seed));
  }

  // A smaller draw is the largest one to scale, so that their times can be compared.
  Int scaled(Int bound) const {
    constexpr Int small_bound = 16;
    const Int n = std::min(Int{draw_.n}, longest_);
    if (bound > Int{1} << 62) return n;
    return bound * small_bound < longest_ ? std::min(bound, n)
                                          : std::max(bound * n / longest_, std::min(n, small_bound));
  }

  void add_limits(std::size_t id, Column& column) const {
    for (const Watch& watch : model_.variables[id].watches) {
      Rule rule = model_.rules[watch.rule];
      if (!rule.holds.is_order()) continue;
      const Expr& total = rule.holds.args[0];
      const bool is_sum = total.op == Op::sum && is_plain(total.args[0]) && total.args[0].id() == id;
      if (!is_sum && (total.op != Op::multiply || column.role >= Role::number)) continue;
      if (Expr& limit = rule.holds.args[1]; limit.op == Op::number && column.role < Role::number)
        limit.value = std::max(limit.value * std::min(Int{draw_.n}, longest_) / longest_, Int{draw_.n});
      column.limits.emplace_back(std::move(rule), &watch);
    }
  }

  void add_symbols(std::size_t id, Column& column) const {
    const auto place_of = [&](Int value) { return choices_in(id, {value, value}); };
    for (const char letter : draw_.word) column.word.push_back(place_of(symbol_for(letter)).least);
    const Variable& variable = model_.variables[id];
    if (variable.members.empty()) return;
    for (const Watch& watch : variable.watches) {
      const Rule& rule = model_.rules[watch.rule];
      rule.holds.each([&](const Expr& part) {
        const bool is_mark =
            part.op == Op::number && part.value >= first_symbol && !place_of(part.value).is_empty();
        if (rule.holds.op == Op::equal && rule.holds.has(Op::sum) && is_mark && variable.members.size() > 2)
          column.marks.push_back(place_of(part.value).least);
      });
    }
    std::vector<Int> plain;
    for (Int place = 0; place < variable.members.size(); ++place) {
      if (std::ranges::count(column.marks, place) == 0) plain.push_back(place);
    }
    std::stable_partition(plain.begin(), plain.end(), [&](Int place) {
      return place == place_of(symbol_for('.')).least && !place_of(symbol_for('.')).is_empty();
    });
    if (plain.size() >= 2 && column.role != Role::type) column.floor_and_wall.emplace(plain[0], plain[1]);
  }

  Range preferred(std::size_t id, Range range) override {
    const Column& column = columns_[id];
    if (column.role < Role::number) range = within_loads(id, range);
    if (column.role == Role::cases) {
      range.cap(std::min(scaled(model_.variables[id].range.most), Int{draw_.cases}));
    } else if (column.role < Role::number) {
      range.cap(scaled(std::min(column.most, longest_)));
    }
    room_ = range.most;
    for (const auto& [rule, watch] : column.limits) {
      const Int room = narrowed(rule, *watch, {range.least, unbounded, range.scale}).most;
      const Expr& total = rule.holds.args[0];
      const bool is_shared = total.op == Op::sum && column.variant.shape->name != "greedy";
      const Int rows = is_shared ? rows_sharing(total.args[1].id(), *watch) : 1;
      // Values may take up to twice their share, since few shapes keep to the largest.
      range.cap(range.least +
                (room - range.least) * (column.role < Role::number || rows == 1 ? 1 : 2) / rows);
      room_ = total.op == Op::sum ? range.most : std::min(evaluator_(rule.holds.args[1]).most, Int{1} << 62);
    }
    return range;
  }

  // Returns a row's place in the repeat at a depth, and the number of rows there.
  std::pair<Int, Int> position(const Repeat& rows) const {
    if (rows.depth() == 0) return {0, 1};
    const Int index = at_[rows.depth() - 1] - rows.first;
    return {index, index + rows_left_[rows.depth() - 1]};
  }

  Place place_for(std::size_t id, const Range& range) {
    const Column& column = columns_[id];
    const Repeat& rows = model_.repeat_of(id);
    const auto [index, count] = position(rows);
    Place place{random_, range.least, range.most, index, count, column.variant.number, column.place, count};
    if (column.role == Role::grid) {
      const auto [row, height] = position(model_.repeats[rows.parent()]);
      place.index += row * count;
      place.count *= height;
    }
    place.room = std::max(room_, Int{1});
    if (model_.variables[id].range.least >= first_symbol || rows.is_glued())
      place.high = std::min(range.least + 1, range.most);
    if (column.floor_and_wall) std::tie(place.low, place.high) = *column.floor_and_wall;
    if (column.role == Role::weight && index < reaches_.size())
      place.reach = reaches_[static_cast<std::size_t>(index)];
    place.word = column.word;
    return place;
  }

  Int choose(std::size_t id, Range range) override {
    Column& column = columns_[id];
    const Variable& variable = model_.variables[id];
    Place place = place_for(id, range);
    const auto index = static_cast<std::size_t>(place.index);
    if (index == 0 && !is_retrying_) column.last_list = std::exchange(column.list, {});
    // A list that lacks some rows repeats its last value there.
    column.list.resize(index, column.list.empty() ? range.least : column.list.back());
    place.own = column.list;
    place.other = column.other ? columns_[*column.other].list : column.last_list;
    if (index == 0) plan(id, place);
    Int value = 0;
    if (is_retrying_ && variable.order == 0) {
      value = variable.is_distinct ? range.least + scattered(++strides_, place.span() + 1) : place.any();
    } else if (index < plans_[id].size()) {
      value = plans_[id][index];
    } else if (column.variant.shape->is_graph) {
      value = column.role == Role::parent ? parent_at(id, place) : place.any();
    } else {
      value = column.variant.shape->value(place);
      // Each mark but the last is placed at the start. The rules then force that one to the end.
      if (std::ranges::count(column.marks, value) > 0) value = place.low;
      if (!column.marks.empty() && index < std::max<std::size_t>(column.marks.size() - 1, 1))
        value = column.marks[index];
    }
    return column.list.emplace_back(std::clamp(value, range.least, range.most));
  }

  // The root is the first vertex. A list may leave it out, or give it the least value.
  Int parent_at(std::size_t id, Place place) const {
    const auto is_own = [&](const Structure& it) { return it.variables[0] == id; };
    const bool lists_root = model_.repeat_of(id).first == 1 && model_.variables[id].range.least <= 1 &&
                            std::ranges::any_of(model_.structures, is_own);
    if (lists_root && place.index == 0) return place.least;
    place.index += lists_root ? 0 : 1;
    return (lists_root ? 1 : place.least) + columns_[id].variant.shape->value(place);
  }

  // Edges, and values that must be sorted or distinct, are chosen whole at their first row.
  void plan(std::size_t id, Place place) {
    const Variable& variable = model_.variables[id];
    const Column& column = columns_[id];
    if (column.variant.shape->is_graph) {
      const auto pairs = std::ranges::find(model_.pairs, id, &Pairs::from);
      if (column.role == Role::edge && pairs != model_.pairs.end()) plan_edges(*pairs, place);
      return;
    }
    std::vector<Int>& values = plans_[id];
    values.clear();
    const bool is_strict = variable.is_strict();
    if (variable.is_optional || (variable.order == 0 && !is_strict)) return;
    if (variable.order != 0) {
      // The first row's range may have left room for the others, which the whole list can use.
      const Side side = variable.order > 0 ? Side::above : Side::below;
      Range whole = variable.range;
      evaluator_.at = at_;
      if (const std::optional<Expr> bound = stated_bound(model_, id, side);
          bound && !bound->has(Op::sum) && whole.scale == 1) {
        const Range value = evaluator_(*bound);
        if (value.scale == 1 && side == Side::above) whole.most = std::min(whole.most, value.most);
        if (value.scale == 1 && side == Side::below) whole.least = std::max(whole.least, value.least);
      }
      whole = choices_in(id, whole);
      const Int more = is_strict ? place.count - 1 : 0;
      if (side == Side::above) place.most = std::clamp(whole.most, place.least, place.most + more);
      if (side == Side::below) place.least = std::clamp(whole.least, place.least - more, place.most);
    }
    for (; place.index < place.count; ++place.index) {
      place.own = values;
      const Int value = column.variant.shape->value(place);
      values.push_back(std::clamp(value, place.least, place.most));
    }
    std::vector<std::size_t> ranked(values.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    if (variable.order != 0)
      std::ranges::sort(values);
    else
      std::ranges::stable_sort(ranked, {}, [&](std::size_t i) { return values[i]; });
    for (std::size_t rank = 0; rank < ranked.size() && is_strict; ++rank) {
      Int& value = values[ranked[rank]];
      value = std::min(rank == 0 ? value : std::max(value, values[ranked[rank - 1]] + 1),
                       place.most - (place.count - 1 - rank));
    }
    if (variable.order < 0) std::ranges::reverse(values);
  }

  // Variant 0 keeps the labels and the order, and 2 shuffles both. 1 turns each edge, 3 reverses their
  // order, 4 reverses the labels, and 5 does all three.
  void plan_edges(const Pairs& pairs, Place place) {
    const Range range = vertices_of(model_, pairs, evaluator_, at_);
    const auto count = static_cast<std::size_t>(place.count);
    EdgeList list(pairs, range, count);
    // A graph that need not be connected leaves vertices out, so that its shape has edges for a second round,
    // and for the way back where they have a direction.
    place.count = std::min(list.vertices, Int{count} + 1);
    Place probe = place;
    probe.index = place.count * 3 / 4;
    probe.round = 1;
    if (!pairs.vertices && !pairs.is_forest && columns_[pairs.from].variant.shape->value(probe) != no_vertex)
      place.count = std::min(place.count, Int{count} / (pairs.is_unordered ? 2 : 3) + 2);
    const Int vertices = place.count;
    for (std::size_t before = 1; list.edges.size() != before && list.edges.size() < count; ++place.round) {
      before = place.round == 0 ? count : list.edges.size();
      for (Int turn = 0; turn < vertices; ++turn) {
        // The later rounds go backwards, so that a search meets the far end first.
        place.index = place.round == 0 ? turn : vertices - 1 - turn;
        const Int other =
            place.round == 0 && turn == 0 ? no_vertex : columns_[pairs.from].variant.shape->value(place);
        if (other >= 0 && other < vertices && other != place.index) list.add(other, place.index);
      }
      if (pairs.is_forest) break;
    }
    // Edges that are left over run back along the others or join near vertices, which keeps the shape.
    const bool has_more = !pairs.is_forest && !range.is_empty();
    for (std::size_t i = has_more && place.variant % 2 == 0 ? list.edges.size() : 0; i-- > 0;)
      list.add(list.edges[i].second, list.edges[i].first);
    if (has_more && list.edges.size() < count)
      list.fill(random_, columns_[pairs.from].variant.shape->name == "bushy" ? list.vertices : 5);

    const unsigned variant = place.variant;
    std::vector<Int> labels(static_cast<std::size_t>(std::max(vertices, Int{0})));
    std::iota(labels.begin(), labels.end(), 0);
    if (variant >= 4) std::ranges::reverse(labels);
    if (variant == 3 || variant == 5) std::ranges::reverse(list.edges);
    if (variant == 2) random_.shuffle(labels);
    if (variant == 2) random_.shuffle(list.edges);
    reaches_.clear();
    for (const auto& [from, to] : list.edges)
      reaches_.push_back(
          std::min(static_cast<double>(magnitude(from - to)) / static_cast<double>(vertices), 1.0));
    list.relabel(random_, labels, variant == 2 ? 50 : variant == 1 || variant == 5 ? 100 : 0);
    plan_ends(pairs, list.edges);
  }

  const Draw& draw_;
  const Int longest_ = std::max<std::uint64_t>(length_bounds(model_).second, 1);
  Random random_{draw_.seed, 0};
  std::vector<Column> columns_;
  std::vector<double> reaches_;  // by edge
  Int room_ = 0;                 // for the cell that is being chosen
  Int strides_ = 0;
};

}  // namespace

std::optional<Input> shaped(const Model& model, const Draw& draw) { return Shaper(model, draw).build(); }

}  // namespace mahjong::spec
