// What each family builds. families.cpp says what each is for, and from which n it works.
// Released builders are frozen, draw for draw: to change one, add a version beside it.
#pragma once

#include "draft.hpp"
#include "mahjong/gen/family.hpp"

namespace mahjong::gen {

// Draws a family that works at size n, for `mixed` and for `varied`.
const Family& draw_family(Index n, Random& random);
const Family& draw_varied_family(Index n, Random& random);

// moves.cpp
void build_equal(Draft& draft);
void build_rows(Draft& draft);
void build_either(Draft& draft);
void build_two_both(Draft& draft);
void build_shuffle(Draft& draft);
void build_transposed(Draft& draft);
void build_piled(Draft& draft);
void build_rotated(Draft& draft);
void build_near_equal(Draft& draft);
void build_near_rows(Draft& draft);
void build_near_trade(Draft& draft);
void build_near_distance(Draft& draft);
void build_scattered(Draft& draft);

// checklist/kernels.cpp
void build_cores_shared(Draft& draft);

// ordered.cpp
void build_ordered(Draft& draft);

// unreachable.cpp
void build_unreachable(Draft& draft);
void build_unreachable_subset(Draft& draft);
void build_unreachable_twins(Draft& draft);
void build_unreachable_counts(Draft& draft);
void build_unreachable_checksum(Draft& draft);
void build_unreachable_truncated(Draft& draft);

// stops.cpp
void build_two(Draft& draft);
void build_two_rows_first(Draft& draft);
void build_three(Draft& draft);
void build_three_twins(Draft& draft);
void build_near_two(Draft& draft);
void build_crowded(Draft& draft);
void build_near_crowded(Draft& draft);
void build_chain(Draft& draft);
void build_chain_broken(Draft& draft);
void build_crowded_exact(Draft& draft);
void build_packed(Draft& draft);
void build_deep(Draft& draft);

// collisions.cpp
void build_near_checksum(Draft& draft);
void build_near_hash(Draft& draft);
void build_near_thue_morse(Draft& draft);
void build_near_equal_hash(Draft& draft);
void build_near_coincidence(Draft& draft);
void build_unreachable_coincidence(Draft& draft);
void build_unreachable_hash(Draft& draft);
void build_unreachable_thue_morse(Draft& draft);

// cores.cpp
void build_core_even(Draft& draft);
void build_core_odd(Draft& draft);
void build_core_odd_long(Draft& draft);
void build_core_random(Draft& draft);
void build_near_core(Draft& draft);
void build_cores_even(Draft& draft);
void build_cores_tiny(Draft& draft);
void build_core_wide(Draft& draft);
void build_cores_odd_first(Draft& draft);
void build_cores_odd_last(Draft& draft);
void build_core_decoy(Draft& draft);
void build_core_odd_both(Draft& draft);
void build_lure(Draft& draft);

}  // namespace mahjong::gen
