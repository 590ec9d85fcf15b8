// Derives from a model's constraints what the generator and the shrinker need to know.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "mahjong/spec/model.hpp"

namespace mahjong::spec {

// Fills in the model's derived fields, its implied rules and its checklist. Throws InputError for a variable
// that can have no value, or a rule that can never apply.
void analyse(Model& model);

enum class Side : std::uint8_t { below, above };

// Returns a bound that holds for all of the variable's rows alike. It follows a chain such as u_i < v_i <= N.
std::optional<Expr> stated_bound(const Model& model, std::size_t variable, Side side, unsigned steps = 2);

// Returns the ways in which the rule bounds the variable's cells.
std::vector<Watch> watches_of(const Model& model, const Rule& rule, std::size_t place, std::size_t variable);

// These are steps of analyse(), in files of their own.
void add_implied_rules(Model& model);
std::vector<Situation> checklist_of(const Model& model);

}  // namespace mahjong::spec
