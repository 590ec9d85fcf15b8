// The constraints that say which values differ.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <utility>

#include "read/prose/claimer.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

const TextRule noun_of_pairs{
    "^(?:point|pair|cell|position|location|coordinate|segment|range|interval|vector|edge|quer)",
    "[[point]]s"};
const TextRule blank_value{"^`(?:0|-1)`$", "[[`-1`]]"};
const TextRule second_coordinate{"^[yc]$", "[[y]]"};

}  // namespace

void Claimer::add_distinct(const Assertion& said, Ids ids, std::size_t place) {
  if (said.verb == "placed") narrow(ids, [&](std::size_t id) { return !all_[id].is_text(); });
  // A noun means a list's values, and not the count that starts their line.
  if (!said.noun.empty() && said.noun != "any" && ids.size() == 2 &&
      (all_[ids[1]].last + '_').starts_with(all_[ids[0]].written.name + '_'))
    ids.erase(ids.begin());
  if (said.force == Force::question && has_distinct_) return;
  // The samples would refute it for a list in which 0 stands for no value, though the others may differ.
  const auto has_blanks = [&](std::size_t id) { return blank_value.finds(all_[id].hinted_letters); };
  if (said.force == Force::question && std::ranges::any_of(ids, has_blanks))
    return doubt({.sentence = said.sentence});
  const bool had_distinct = std::exchange(has_distinct_, has_distinct_ || said.force == Force::sure);
  if (ids.empty() && said.names.empty()) return doubt(said);
  if (ids.empty()) return claim(said, variables_.renamed(said.names, place) + " are distinct");
  std::vector<std::string> terms = terms_of(ids);
  const ProseVariable& first = all_[ids[0]];
  // A noun may also cover earlier values that have the list's letter, as x_0 has that of x_i.
  const auto is_namesake = [&](const ProseVariable& it) {
    return it.line != first.line && (!it.is_list() || (it.sentence < first.sentence && !had_distinct)) &&
           first.is_list() && it.written.name == first.written.name;
  };
  if (!said.noun.empty() && said.force == Force::sure && std::ranges::any_of(all_, is_namesake))
    return doubt(said);
  const bool is_of_rows = said.names.empty() && !said.noun.empty() && first.rows > 0 && first.last.empty();
  const bool is_pairs = said.names.starts_with('(') || (is_of_rows && noun_of_pairs.finds(said.noun));
  if (said.noun == "any") {
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const bool has_partner =
          i + 1 < ids.size() && all_[ids[i]].part == all_[ids[i + 1]].part && all_[ids[i]].rows > 0;
      claim(said, terms[i] + " are distinct");
      if (has_partner) claim(said, fmt::format("({}, {}) are distinct", terms[i], terms[i + 1]));
    }
  } else if (ids.size() > 1 && (is_pairs || (is_of_rows && said.verb == "placed"))) {
    // A thing's place comes first in its row. Only the samples can widen that.
    const std::size_t width = is_pairs || second_coordinate.finds(all_[ids[1]].written.name) ? 2 : 1;
    if (said.names.empty() && width < ids.size() && !(is_pairs && ways_.repair())) terms.resize(width);
    claim(said, '(' + boost::join(terms, ", ") + ") are distinct");
  } else if (ids.size() > 1 && is_of_rows && (said.verb == "apart" || ways_.repair())) {
    // The columns that are meant are among those that the samples allow.
    claim(said, '(' + boost::join(terms, ", ") + ") are distinct");
    terms.push_back(fmt::format("({}, {})", terms[0], terms[1]));
    if (said.verb != "apart" &&
        boost::icontains(variables_.words_about(ids[0]), "-th " + said.noun.substr(0, said.noun.size() - 1)))
      terms = {terms.back()};  // the noun names the rows, and no column
    for (const std::string& term : terms)
      claim({.sentence = said.sentence, .force = Force::guess}, term + " are distinct");
  } else if (ids.size() > 1 && first.last.empty() &&
             (said.verb == "pairwise" || said.is_within || !all_[ids.back()].is_list())) {
    for (std::size_t i = 0; i < ids.size(); ++i) {
      for (std::size_t j = i + 1; j < ids.size(); ++j) claim(said, terms[i] + " != " + terms[j]);
      if (!all_[ids[i]].last.empty()) add_distinct(said, {ids[i]}, place);
    }
  } else if (first.is_string() && (said.is_within || (!first.is_list() && said.noun != "string"))) {
    claim(said, terms[0] + "[$] are distinct" + (first.is_list() ? " for each i" : ""));
  } else {
    const bool is_by_row = first.rows > 0 && !first.last.empty() &&
                           (said.verb == "pairwise" || said.is_within || first.sentence == said.sentence);
    claim(said, boost::join(terms, ", ") + " are distinct" + (is_by_row ? " for each i" : ""));
  }
}

// Unless its values are stated, the samples tell whether a permutation starts at 0 or at 1.
void Claimer::add_permutation(Assertion said, std::size_t id, std::size_t place) {
  const ProseVariable& variable = all_[id];
  if (!variable.is_list() || all_[id].is_string()) return doubt(said);
  // A story that only mentions one means no column of a table.
  if (said.noun == "any" && variable.last.empty() &&
      std::ranges::count(all_, variable.line, &ProseVariable::line) > 1)
    return;
  said.verb = "pairwise";
  said.noun.clear();
  said.names.clear();
  const std::string last = variables_.renamed(count_of(id), place);
  if (said.force == Force::sure) add_distinct(said, {id}, place);
  said.force = Force::guess;
  for (const char* const range : {"1 <= {0} <= {1}", "0 <= {0} < {1}"}) {
    claim(said, fmt::format(fmt::runtime(std::string(range) + "; {0} are distinct{2}"), variables_.term(id),
                            variable.first == "0" ? last + " + 1" : last,
                            variable.rows > 0 && !variable.last.empty() ? " for each i" : ""));
  }
}

}  // namespace mahjong::spec
