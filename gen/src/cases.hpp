// The steps from a family to a case, for the families that choose or adjust other families.
#pragma once

#include "draft.hpp"
#include "mahjong/gen/generate.hpp"

namespace mahjong::gen {

template <class Value>
Value drawn(Value value, Value last, Random& random) {
  return value == Value::mixed ? static_cast<Value>(random.between(1, static_cast<Index>(last))) : value;
}

// A family for each class, and for the hard ways into two and three.
inline constexpr auto each_class =
    std::to_array<std::string_view>({"two", "three", "unreachable", "rows", "core-odd", "columns", "equal",
                                     "either", "core-even", "near-two"});

// There is one draft for each thread, so that its buffers are kept.
Draft& start_draft(Index n, const Id& id, Random& random);
// Builds the family, or a shuffle if the board is too small for it.
Origin build_family(Draft& draft, const Family& family);
// Gives the draft colours and costs. Returns `origin`, less its planted class if fitting the colours undid
// it.
Origin finish_draft(Draft& draft, const Id& id, Case& problem, Origin origin = {});

// paint.cpp: gives each label a colour and fills both boards. `kind` is not `mixed`.
void paint(const Draft& draft, Colours kind, Case& problem);
// costs.cpp: sets the case's two costs. For `mixed`, it first draws the kind.
void set_costs(Costs kind, Cost limit, Random& random, Case& problem);

// varied.cpp
Origin build_varied(Index n, const Id& id, Random& random, Case& problem);
// data/layout.cpp
Origin build_data_case(const Id& id, Index index, Case& problem);
// series.cpp
Origin build_in_series(Index n, const Id& id, Index index, Random& random, Case& problem);
const Case& corner_pattern(Index number);
// repeats.cpp
Origin build_repeated(const Id& id, Index index, Random& random, Case& problem);
// constants.cpp: for a family named constant-*.
Origin build_around_constant(const Id& id, Index index, Random& random, Case& problem);

}  // namespace mahjong::gen
