// An input's format and constraints. The generator, the validator and the shrinker see only this.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mahjong/spec/expression.hpp"

namespace mahjong::spec {

inline constexpr std::size_t max_depth = 6;

// The values that an expression may have are least / scale to most / scale.
struct Range {
  Int least = -unbounded;
  Int most = unbounded;
  Int scale = 1;

  bool is_empty() const { return least > most; }
  bool is_known() const { return least == most; }
  bool holds(Int value) const { return least <= value && value <= most; }
  void cap(Int limit) { most = std::clamp(limit, least, most); }
};

// One part of a format's row.
struct Item {
  enum class Kind : std::uint8_t { variable, repeat, line_end };
  Kind kind;
  std::size_t id = 0;
  bool is_glued = false;  // no blank comes before it

  bool is_same(const Item& other) const { return kind == other.kind && id == other.id; }
};

// Rows of one form, as in `A_1 ... A_N`. The whole input is repeat 0, which has one row.
struct Repeat {
  enum class Kind : std::uint8_t {
    words,
    characters,  // with no blanks between them
    string,      // the characters of a variable that the format shows whole
    lines,
    block,  // cases or queries, whose variables have no subscript for it
  };
  struct Form {
    Int label = 0;  // the value of `type` that selects it
    std::vector<Item> items = {};
  };

  Kind kind = Kind::lines;
  std::vector<std::size_t> path = {};  // the repeats around it, from the outermost to itself, but for 0
  Int first = 1;                       // index
  Expr last = number(1);
  std::string name = {};  // of a block
  std::vector<Form> forms = {};
  std::optional<std::size_t> type = {};  // the variable that comes first, where there are alternatives

  std::size_t id() const { return path.empty() ? 0 : path.back(); }
  std::size_t depth() const { return path.size(); }
  std::size_t parent() const { return path.size() < 2 ? 0 : path[path.size() - 2]; }
  bool is_glued() const { return kind == Kind::characters || kind == Kind::string; }
};

// A rule bounds a cell when the cell's indices are put in for those of one mention of its variable.
struct Watch {
  std::size_t rule;
  std::vector<std::optional<std::pair<std::size_t, Int>>> binds;  // by depth: the rule's index and its offset
};

// One column of an input: a value for each row of its repeat.
struct Variable {
  std::string name;
  std::vector<std::string> subscripts = {};  // as the format has them; "" for an index
  std::size_t repeat = 0;
  std::size_t line = 0;
  unsigned places = 0;        // after the decimal point; values are stored without it
  bool is_character = false;  // it takes one byte, and no blank need follow
  bool is_optional = false;   // some alternative lacks it
  bool is_hidden = false;     // it is the length of the string that follows, and is not written

  // analyse() derives the rest.
  Range range = {};
  std::vector<Int> members = {};  // sorted; empty if all of the range is allowed
  std::vector<Watch> watches = {};
  bool is_count = false;        // some repeat's number of rows depends on it
  bool is_length = false;       // it is a count, or a number of vertices
  bool is_long_length = false;  // it counts over a million vertices, so only some draws take it as a length
  bool counts_cases = false;
  bool is_pointed_at = false;
  bool is_summed = false;  // a rule that bounds it has a sum
  int order = 0;  // 1 if each value is at least the one before, and 2 if above it; negative for the reverse
  bool is_distinct = false;
  bool has_blanks = false;                  // it is a character of a line of text
  std::vector<Expr> loads = {};             // the bytes of each repeat whose size it decides
  std::vector<std::size_t> points_at = {};  // the outer variables that bound it, as N bounds a vertex

  bool allows(Int value) const {
    return range.holds(value) && (members.empty() || std::ranges::binary_search(members, value));
  }
  bool is_strict() const { return is_distinct || order == 2 || order == -2; }
};

// For each row of `repeat` on which all of `when` is true, `holds` is true. A row for which a subscript is
// out of range is passed over.
struct Rule {
  Expr holds;
  std::size_t repeat = 0;
  std::size_t line = 0;
  std::vector<Expr> when = {};
  bool is_implied = false;                // by the others; it lets the generator look ahead
  std::optional<std::size_t> fixes = {};  // the variable whose range and members already say all of this

  bool is_same(const Rule& other) const { return holds == other.holds && when == other.when; }
};

// No two keys are equal, among the rows that share their first `fixed` indices.
struct Distinct {
  struct Key {
    std::vector<Expr> parts;
    std::size_t repeat = 0;
    bool operator==(const Key&) const = default;
  };
  std::vector<Key> keys;
  bool is_unordered = false;  // (a, b) equals (b, a)
  std::size_t fixed = 0;
  std::size_t line = 0;
};

// Two variables of one repeat that make edges or points.
struct Pairs {
  std::size_t from;
  std::size_t to;
  std::optional<Expr> vertices = {};  // how many, if the edges connect them all
  Int first_vertex = 1;
  std::size_t line = 0;

  // analyse() derives the rest.
  bool is_distinct = false;
  bool is_unordered = false;
  bool has_loops = true;
  int order = 0;  // 1 if `from` is never above `to`, and -1 for the reverse
  bool is_forest = false;
  bool is_dag = false;

  bool has(std::size_t variable) const { return from == variable || to == variable; }
  bool is_graph() const { return vertices || is_forest || is_dag; }
};

// What each list of one or two variables is as a whole, where no rule about single rows can say it.
struct Structure {
  // The first three have no cycles. Their loops, and the number of roots, are left to rules. A list of
  // parents starts at index 2, or at 1 if it has an entry for the root.
  enum class Kind : std::uint8_t { forest, dag, parents, brackets, occurrences };
  Kind kind;
  std::vector<std::size_t> variables;
  Expr times = {};  // that each value occurs
  std::size_t line = 0;
};

// Something that a thorough run reaches: a condition that holds on some row.
struct Situation {
  std::string text;
  Rule rule;
};

struct Model {
  std::string file = {};  // for messages
  std::vector<Variable> variables = {};
  std::vector<Repeat> repeats = {};
  std::vector<Rule> rules = {};
  std::vector<Distinct> distincts = {};
  std::vector<Pairs> pairs = {};
  std::vector<Structure> structures = {};
  std::vector<std::string> words = {};  // the symbols from first_word on
  std::vector<Situation> checklist = {};

  const Repeat& repeat_of(std::size_t variable) const { return repeats[variables[variable].repeat]; }
};

// Returns the model in the plain notation, which reads back as the same model.
std::string plain_text(const Model& model);

}  // namespace mahjong::spec
