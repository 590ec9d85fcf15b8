#include "generate/style.hpp"

#include <algorithm>
#include <array>

namespace mahjong::spec {
namespace {

using Centre = Window::Centre;

// An index or a query's type tests little unless it takes all of its values.
bool is_choice(const Model& model, std::size_t id) {
  return !model.variables[id].points_at.empty() || model.repeat_of(id).type == id;
}

// The values come from their whole range, or from so few that they meet, or from a range between these.
Window draw_plain_window(Int n, Random& random) {
  return {Centre::zero, random.pick<Int>({unbounded, unbounded, 2 + n / 2, 3 * n, 9 + n * n})};
}

Style draw_plain_style(const Model& model, std::size_t id, const Window& shared, const Draw& draw,
                       Random& random) {
  const Variable& variable = model.variables[id];
  Style style{random.percent(75) ? shared : draw_plain_window(draw.n, random)};
  // A single number is often a budget for the lists, which matters at one size only.
  if (variable.repeat == 0 || model.repeat_of(id).name == "case") style.window = {.is_of_any_size = true};
  if (is_choice(model, id)) style.window = {};
  style.length = draw.is_heavy || random.one_in(2) ? Style::Length::longest : Style::Length::any;
  style.is_sized = random.one_in(2);
  style.shares_evenly = true;
  return style;
}

Window draw_window(const Draw& draw, Random& random) {
  const Int n = draw.n;
  const Int small = random.pick<Int>({1, 2, 2, 3, 3, 4, 5, 9, 20, n, 2 * n, 100});
  const Int tight = random.pick<Int>({0, 1, 1, 2, 3, 10});
  const Int power = Int{1} << random.pick<std::size_t>({8, 16, 30, 31, 31, 32, 53, 63, random.below(64)});
  const std::size_t roll = random.below(100);
  if (draw.has_small_values)
    return {roll < 80 ? Centre::zero : Centre::previous, std::min(small, roll < 80 ? Int{20} : Int{2})};
  if (draw.constant && random.one_in(2)) return {Centre::point, tight, *draw.constant};
  if (roll < 38) return {Centre::zero, small};
  if (roll < 46) return {Centre::zero, 100 + random.of_any_size(1'000'000)};
  if (roll < 62) return {};
  if (roll < 70) return {.is_of_any_size = true};
  if (roll < 80) return {Centre::most, roll < 77 ? tight : random.of_any_size(1'000'000)};
  if (roll < 83) return {Centre::least, small};
  if (roll < 88) return {Centre::either_end, tight};
  if (roll < 92) return {Centre::point, tight, power};
  return {roll < 97 ? Centre::other_variable : Centre::previous, tight};
}

Style draw_style(const Model& model, std::size_t id, const Window& shared, const Draw& draw, Random& random) {
  using Order = Style::Order;
  using Length = Style::Length;
  const Variable& variable = model.variables[id];
  Style style{draw_window(draw, random), random.below(std::max<std::size_t>(id, 1))};
  if (random.percent(55)) style.window = shared;
  if (is_choice(model, id) && random.percent(55) &&
      !(draw.has_small_values && !variable.points_at.empty() && variable.range.most > 1'000'000))
    return {.order = random.one_in(8) ? Order::rising : Order::any, .shares_evenly = true};
  if (variable.range.most >= first_symbol && random.one_in(2))
    style.window = {Centre::least, random.pick<Int>({1, 1, 2, 3})};
  const std::size_t roll = random.below(100);
  style.order = roll < 72   ? Order::any
                : roll < 80 ? Order::rising
                : roll < 86 ? Order::falling
                : roll < 93 ? Order::periodic
                            : Order::runs;
  if (style.order == Order::periodic || random.percent(20))
    style.kinds = random.pick<std::size_t>({1, 2, 2, 3, 3, 5});
  if (random.percent(12) && !draw.has_small_values) style.outlier_in = 2 + random.below(draw.n);
  style.length = random.pick({Length::longest, Length::longest, Length::longest, Length::longest,
                              Length::nearly_longest, Length::any, Length::any, Length::any, Length::any_size,
                              Length::any_size, Length::mixed, Length::shortest});
  if (draw.constant && random.one_in(2)) style.length = Length::constant;
  if (draw.is_heavy) style.length = Length::longest;
  style.is_sized = random.percent(65);
  style.shares_evenly = random.percent(80);
  return style;
}

}  // namespace

Int Style::draw(Random& random, const Range& range, Int near) {
  if (outlier_in > 0 && random.one_in(outlier_in))
    return random.one_in(3)   ? random.between(range.least, range.most)
           : random.one_in(2) ? range.least
                              : range.most;
  const std::size_t turn = drawn++;
  if (order == Order::runs && turn > 0 && range.holds(previous) && !random.one_in(4)) return previous;
  if (kinds > 0 && pool.size() == kinds) {
    const Int again = pool[order == Order::periodic ? turn % kinds : random.below(kinds)];
    if (range.holds(again)) return previous = again;
  }
  const std::array centres{Int{0},       range.least, range.most, random.one_in(2) ? range.least : range.most,
                           window.point, near,        previous};
  const Int centre = std::clamp(centres[static_cast<std::size_t>(window.centre)], range.least, range.most);
  const Int reach = std::max(centre - range.least, range.most - centre);
  const Int width = window.is_of_any_size ? random.of_any_size(reach) : window.width;
  previous = random.between(std::max(range.least, centre - width), std::min(range.most, centre + width));
  if (pool.size() < kinds) pool.push_back(previous);
  return previous;
}

Int Style::draw_length(Random& random, const Range& range, std::optional<std::uint64_t> near) const {
  using enum Length;
  const Length kind = length == mixed ? random.pick({longest, any_size, shortest}) : length;
  if (kind == longest) return range.most;
  if (kind == any_size) return range.least + random.of_any_size(range.most - range.least);
  if (kind == constant) return std::clamp(near.value_or(0) + random.between(-1, 2), range.least, range.most);
  return random.between(kind == nearly_longest ? std::max(range.least, range.most - 2) : range.least,
                        kind == shortest ? std::min(range.most, range.least + 1) : range.most);
}

std::vector<Style> draw_styles(const Model& model, const Draw& draw, Random& random) {
  const Window shared = draw.is_plain ? draw_plain_window(draw.n, random) : draw_window(draw, random);
  std::vector<Style> styles;
  styles.reserve(model.variables.size());
  for (std::size_t id = 0; id < model.variables.size(); ++id)
    styles.push_back((draw.is_plain ? draw_plain_style : draw_style)(model, id, shared, draw, random));
  return styles;
}

}  // namespace mahjong::spec
