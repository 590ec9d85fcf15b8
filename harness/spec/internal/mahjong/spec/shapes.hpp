// Chooses the shapes of an adversarial input: one for each variable, by what that variable is. The choice
// does not depend on the input's size, so the same shapes can be drawn at any size.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/spec/input.hpp"

namespace mahjong::spec {

// By variable: a shape's name and perhaps a variant, as in "organ-pipe" or "path2".
using Shapes = std::vector<std::string>;

// Returns how many turns it takes until each variable has had each of its shapes.
std::size_t sweep_length(const Model& model);

// Returns the shapes of a turn. The sweep comes first, with the most telling shapes at its start. Later turns
// combine shapes by `seed`.
Shapes shapes_at(const Model& model, std::uint64_t turn, std::uint64_t seed);

// Draws the shapes of the single numbers again, unless a list's shape has asked for them.
Shapes with_other_numbers(const Model& model, Shapes shapes, std::uint64_t seed);
Shapes with_one_changed(const Model& model, Shapes shapes, std::uint64_t seed);
// Returns shapes under which the strings are made of a word; or none, if no variable can hold it.
Shapes shapes_for_word(const Model& model, std::string_view word, std::uint64_t seed);

bool are_shapes_of(const Model& model, const Shapes& shapes);
// Returns whether the shapes are at their strongest in a list of a few values.
bool need_few_values(const Shapes& shapes);
// Returns text such as "A_i: all equal but the last; K: at its least".
std::string shapes_text(const Model& model, const Shapes& shapes);

// Returns, for the few shapes that an input can be seen to have, their texts and whether a list of this
// input has them at `least_length` or more.
std::vector<std::pair<std::string, bool>> shapes_seen(const Model& model, const Input& input,
                                                      std::uint64_t least_length);

}  // namespace mahjong::spec
