// Turns an outline's assertions into constraints in the plain notation.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "read/prose/variables.hpp"

namespace mahjong::spec {

// A `place` is the sentence from which names are looked up, and an `id` is a variable's.
class Claimer {
 public:
  Claimer(const Outline& outline, Variables& variables, const std::vector<Understood>& sentences, Ways& ways)
      : outline_(outline), variables_(variables), all_(variables.all), sentences_(sentences), ways_(ways) {}

  Claims claims();

 private:
  using Force = Assertion::Force;

  const Thing& thing_of(std::size_t id) const { return outline_.things[all_[id].thing]; }
  const std::string& rows_of(std::size_t id) const { return outline_.parts[all_[id].part].count; }
  const std::string& count_of(std::size_t id) const {
    return all_[id].last.empty() ? rows_of(id) : all_[id].last;
  }
  bool starts_row(std::size_t id) const {
    return all_[id].rows == 1 && (id == 0 || all_[id - 1].part != all_[id].part);
  }

  void claim(const Assertion& said, const std::string& text, bool is_doubtful = false);
  void doubt(const Assertion& said);
  std::vector<std::string> terms_of(const Ids& ids) const;
  std::string with_cases(const std::string& formula) const;
  void declare(std::size_t id);
  void add(const Assertion& said);
  void add(const Assertion& said, std::size_t place);
  void add_to_each(Assertion said, const Ids& lists, std::size_t place);
  void add_to_earlier_lists(const Assertion& said, std::size_t last, std::size_t place);
  void add_between(const Assertion& said, const Ids& ids);
  void add_of_one(const Assertion& said, const std::string& term, std::optional<std::size_t> id,
                  std::size_t place);
  void add_formula_of(const Assertion& said, const std::string& term, std::optional<std::size_t> id,
                      std::size_t place);
  void add_count(Assertion said, const Ids& ids, std::size_t place);
  void add_formulas(Assertion said, const std::string& formulas, std::size_t place);
  void add_letters(const Assertion& said, std::size_t id, const std::string& letters);

  // distinct_claims.cpp
  void add_distinct(const Assertion& said, Ids ids, std::size_t place);
  void add_permutation(Assertion said, std::size_t id, std::size_t place);

  // graph_claims.cpp
  Ids possible_edges() const;
  bool is_below_index(std::size_t id) const;
  void add_parents(const Assertion& said, std::size_t id);
  void add_vertex(std::size_t id);
  void add_graph(Assertion said);

  const Outline& outline_;
  const Variables& variables_;
  std::vector<ProseVariable>& all_;
  const std::vector<Understood>& sentences_;
  Ways& ways_;
  Claims claims_;
  std::string told_letters_;  // that the story quotes
  bool is_noting_ = true;     // what the named subjects say marks their variables
  bool has_distinct_ = false;
  bool has_order_ = false;
  bool has_tree_ = false;
};

}  // namespace mahjong::spec
