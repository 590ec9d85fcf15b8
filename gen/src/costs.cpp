#include "cases.hpp"

namespace mahjong::gen {

void set_costs(Costs kind, Cost limit, Random& random, Case& problem) {
  kind = drawn(kind, Costs::extreme, random);
  // Every magnitude is as likely, so that a fault between 100 and 1000 is not one in a thousand.
  const auto any_up_to = [&](Cost most) {
    const Cost bound = random.one_in(2) ? most : most >> random.below(20);
    return random.cost_between(1, std::max<Cost>(bound, 1));
  };
  Cost high = any_up_to(limit);
  Cost low = high;
  switch (kind) {
    case Costs::mixed:
    case Costs::equal:
      break;
    case Costs::rows_dearer:
    case Costs::columns_dearer:
      high = std::max<Cost>(high, 2);
      low = any_up_to(high - 1);
      break;
    case Costs::one:
      low = 1;
      if (random.one_in(2)) high = 1;
      break;
    case Costs::limit:
      high = limit;
      low = limit - random.below(2);
      break;
    case Costs::multiples: {
      const Cost factor = random.between(2, 4);
      low = any_up_to(limit / factor);
      high = low * factor;
      break;
    }
    case Costs::small:
      low = random.between(1, 10);
      high = random.between(1, 10);
      break;
    case Costs::adjacent:
      low = high - 1;
      break;
    case Costs::extreme:
      low = 1;
      high = limit;
      break;
  }
  const bool rows_dearer = kind == Costs::rows_dearer || (kind != Costs::columns_dearer && random.one_in(2));
  problem.row_cost = std::clamp<Cost>(rows_dearer ? high : low, 1, limit);
  problem.column_cost = std::clamp<Cost>(rows_dearer ? low : high, 1, limit);
}

}  // namespace mahjong::gen
