// Adds parsed constraints to a model that has its format.
#pragma once

#include <cstddef>

#include "mahjong/spec/model.hpp"
#include "read/notation/syntax.hpp"

namespace mahjong::spec {

// All of these throw Misread.
void add_constraint(Model& model, const Clause& clause);

// A clause about a graph, or another structure, rests on the others, so it is added after them.
bool is_about_graph(const Clause& clause);
void add_graph(Model& model, const Clause& clause, bool is_directed);
// Returns false, and adds nothing, unless the clause is about the list of one variable.
bool add_if_about_list(Model& model, const Clause& clause);

// These add a constraint that is already resolved, unless the model has it.
void add_rule(Model& model, std::size_t line, Rule rule);
void add_distinct(Model& model, std::size_t line, Distinct distinct);
void add_structure(Model& model, const Structure& structure);

// Refuses what the grammar lets through but has no meaning, such as a tuple in a sum.
void require_well_formed(const Model& model, const Expr& expr, bool is_condition);

}  // namespace mahjong::spec
