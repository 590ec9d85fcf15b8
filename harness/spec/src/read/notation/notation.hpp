// Makes a model of the plain notation: first its format, and then each of its constraints.
#pragma once

#include <cstddef>
#include <map>

#include "mahjong/spec/model.hpp"
#include "read/notation/syntax.hpp"
#include "read/page/page.hpp"

namespace mahjong::spec {

struct ParsedFormat {
  // By name, with "" for the whole input. Each line is a tuple whose `value` is its number.
  std::map<std::string, std::vector<Expr>> blocks{{"", {}}};
  Names names;
};

// These two throw BadLine. The constraints say which variables are strings, and how long.
ParsedFormat parse_format(const Lines& lines);
void add_format(Model& model, const ParsedFormat& format, const std::vector<Clause>& clauses);

// All the rest throw Misread.
void add_constraint(Model& model, const Clause& clause);

// A clause about a graph, or another structure, rests on the others, so it is added after them.
bool is_about_graph(const Clause& clause);
void add_graph(Model& model, const Clause& clause, bool is_directed);

// These add a constraint that is already resolved, unless the model has it.
void add_rule(Model& model, std::size_t line, Rule rule);
void add_distinct(Model& model, std::size_t line, Distinct distinct);

// Refuses what the grammar lets through but has no meaning, such as a tuple in a sum.
void require_well_formed(const Model& model, const Expr& expr, bool is_condition);

}  // namespace mahjong::spec
