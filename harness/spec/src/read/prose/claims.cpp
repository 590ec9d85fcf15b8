// Turns assertions into constraints. In a verb's text, ~ is the subject, and @ the value after it.
//
//   claim F    a formula                          letters X   the values or characters that it may have
//   text F     a formula of a string              letter X    one of them, if nothing else tells
//   each F     a formula of each character        occurs N    each value, so many times
//   is W       words of the notation              graph W     words of the notation about the edges
//   distinct   all of its values differ           pairwise    they differ within a line
//   alike      two strings have one length        numbered    the vertices are, from 1
//   risk       words that may constrain a list    permutation, directed, undirected
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <set>
#include <utility>

#include "read/prose/variables.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

using Force = Assertion::Force;

constexpr std::string_view no_leading_zero = "~[1] != 0";  // which holds of every number

// clang-format off
const Parts claim_parts{{"relation", "(?:[<>]=?+|!?=| in )"}, {"operand", "(?:{brackets}|[^<>=!,({])"}};
// The group is a whole chain. The grammar of the notation judges any other comma.
const TextRules first_chain{
    {"an equation", "^({operand}*(?:!=|(?<![<>])=| in ){operand}*), ?(?=.*{relation})", "[[a != b]], c < 9"},
    {"a bound comes next", R"(^((?:{operand}|,)*{relation}{operand}*), ?(?=[-\d]{operand}*{relation}))",
     "[[a < b]], 1 < c"},
    {"two relations",
     "^((?:{operand}|,)*{relation}(?:{operand}|,)*(?:{relation}{operand}*)+), ?(?=.*{relation})",
     "[[1 <= a, b <= n]], a != b"},
};
const TextRule index_range{R"(^(?:[^<>=]+<=? ?)?([ijk])(?:(?:,| ?(?:<=?|!=)) ?[ijk])*(?: ?<=?[^<>=]+)?$)",
                           "1 <= [[i]] < j <= k_i"};
const TextRule listed_word{"`[^` ]{2,}`(?:,|$)", "[[`add`,]] `sum`"};
const TextRule positive_product{R"(^[1-9] ?<= ?([a-z]) ?\*? ?([a-z]) ?<)", "1 <= [[n]] * [[m]] <= 9"};
const TextRule edge_word{"(?i)edge|road|connect|friend|link|join|path|flight|tunnel|corridor",
    "two [[road]]s"};
const TextRule noun_of_pairs{
    "^(?:point|pair|cell|position|location|coordinate|segment|range|interval|vector|edge|quer)",
    "[[point]]s"};
const TextRule one_fewer{R"(^\(?\w+ ?- ?1\)?$)", "[[n - 1]]"};
const TextRule below_index{R"(_\w ?<=? ?[ij]\b)", "1 <= p[[_i < i]]"};
// clang-format on

class Claimer {
 public:
  Claimer(const Outline& outline, Variables& variables, const std::vector<Understood>& sentences)
      : outline_(outline), variables_(variables), all_(variables.all), sentences_(sentences) {}

  // What a noun such as "the numbers" stands for depends on what the named subjects leave open.
  Claims claims() {
    for (const Assertion& said : outline_.assertions) {
      if (said.noun.empty() && said.force == Force::sure) add(said);
    }
    is_noting_ = false;
    for (const Force force : {Force::sure, Force::guess, Force::question}) {
      for (const Assertion& said : outline_.assertions) {
        if (said.force == force && (!said.noun.empty() || force != Force::sure)) add(said);
      }
    }
    add_graph({.verb = "graph", .force = Force::guess});
    for (std::size_t id = 0; id < all_.size(); ++id) declare(id);
    return std::move(claims_);
  }

 private:
  const Thing& thing_of(std::size_t id) const { return outline_.things[all_[id].thing]; }
  const std::string& rows_of(std::size_t id) const { return outline_.parts[all_[id].part].count; }
  const std::string& count_of(std::size_t id) const {
    return all_[id].last.empty() ? rows_of(id) : all_[id].last;
  }
  bool starts_row(std::size_t id) const {
    return all_[id].rows == 1 && (id == 0 || all_[id - 1].part != all_[id].part);
  }

  void claim(const Assertion& said, const std::string& text, bool is_doubtful = false) {
    const ProseSentence& sentence = sentences_[said.sentence].sentence;
    Claim claim{.line = sentence.line,
                .text = (said.label.empty() ? "" : "if type = " + said.label + ": ") + text,
                .is_hint = said.force != Force::sure,
                .may_repeat = said.force == Force::question,
                .is_doubtful = is_doubtful,
                .is_guess = said.force != Force::sure,
                .sentence = sentence.text};
    if (std::ranges::count(claims_, claim.text, &Claim::text) == 0) claims_.push_back(std::move(claim));
  }

  std::vector<std::string> terms_of(const Ids& ids) const {
    std::vector<std::string> terms;
    for (const std::size_t id : ids) terms.push_back(variables_.term(id));
    return terms;
  }

  void doubt(const Assertion& said) {
    if (said.force == Force::sure) claim(said, sentences_[said.sentence].sentence.text, true);
  }

  void declare(std::size_t id) {
    const ProseVariable& variable = all_[id];
    const Assertion said{.sentence = variable.sentence};
    const std::string term = variables_.term(id);
    if (!variable.has_alphabet && variable.hinted_letters && (variable.is_text() || !variable.is_bounded))
      add_letters(said, id, *variable.hinted_letters);
    if (variable.is_string()) claim(said, term + " is a string");
    if (!variable.length.empty())
      claim(said, fmt::format("|{}| = {}", term, variables_.renamed(variable.length, said.sentence)));
    if (variable.kind == Thing::Kind::real && !variable.has_places)
      claim(said, term + " has ? decimal places");
    if (thing_of(id).holds_parents && variable.is_list() && !has_tree_) add_parents(said, id);
  }

  // A list of constraints speaks of all the variables that share a name.
  void add(const Assertion& said) {
    const bool is_listed = sentences_[said.sentence].title == Title::constraints;
    std::set<std::size_t> places{said.sentence};
    for (const Thing& thing : outline_.things) places.insert(is_listed ? thing.sentence : said.sentence);
    for (const std::size_t place : places) add(said, place);
  }

  void add(const Assertion& said, std::size_t place) {
    if (said.verb == "claim" && said.text.find('~') == std::string::npos)
      return add_formulas(said, said.text, place);
    if (said.verb == "numbered") return add_vertices(said);
    if (said.verb == "graph") return add_graph(said);
    // Edges that are called both are taken as undirected, which allows fewer inputs.
    if (said.verb == "directed" &&
        std::ranges::count(outline_.assertions, "undirected", &Assertion::verb) == 0)
      claim({.sentence = said.sentence}, "the graph is directed");
    if (said.verb.ends_with("directed")) return;
    const Ids ids = variables_.subjects_of(said, place);
    const auto is_list = [&](std::size_t id) { return all_[id].is_list(); };
    if (said.verb == "risk") return std::ranges::any_of(ids, is_list) ? doubt(said) : void();
    if (said.verb == "alike") {
      if (ids.size() != 2 || std::ranges::any_of(ids, is_list)) return doubt(said);
      return claim(said, fmt::format("|{}| = |{}|", variables_.term(ids[0]), variables_.term(ids[1])));
    }
    if (said.verb == "distinct" || said.verb == "pairwise") return add_distinct(said, ids, place);
    std::vector<std::string> terms = terms_of(ids);
    if (ids.empty() && !said.names.empty() && said.verb != "permutation")
      terms = {variables_.renamed(said.names, place)};
    if (terms.empty() && said.verb != "letter" && said.text != no_leading_zero) return doubt(said);
    for (std::string& term : terms) term = boost::replace_all_copy(with_cases(said.measure), "~", term);
    if (said.measure.starts_with("total ")) {
      for (std::string& term : terms) term.erase(0, term.find(' ') + 1);
      terms = {boost::join(terms, " + ")};
    }
    for (std::size_t i = 0; i < terms.size(); ++i)
      add_of_one(said, terms[i], ids.empty() ? std::nullopt : std::optional(ids[i]), place);
  }

  void add_of_one(const Assertion& said, const std::string& term, std::optional<std::size_t> id,
                  std::size_t place) {
    if (said.verb == "letter") {
      const std::string known = id ? all_[*id].hinted_letters.value_or("") : "";
      if (id && !said.text.empty())
        all_[*id].hinted_letters = known + (known.empty() ? "" : ", ") + said.text;
    } else if (said.verb == "letters") {
      if (id && said.measure == "~") return add_letters(said, *id, said.text);
      claim(said, term + " in {" + said.text + '}');
    } else if (said.verb == "permutation") {
      add_permutation(said, *id, place);
    } else if (said.verb == "each") {
      claim(said, boost::replace_all_copy(variables_.renamed(said.text, place), "~",
                                          id && all_[*id].is_string() ? term + "[$]" : term));
    } else if (said.verb == "occurs") {
      claim(said, fmt::format("each value of {} occurs exactly {} times", term,
                              variables_.renamed(said.text, place)));
    } else if (said.verb == "is") {
      if (id && said.text.ends_with("places")) all_[*id].has_places = true;
      claim(said, term + ' ' + said.text);
    } else if (said.verb == "claim" || (id && all_[*id].is_string())) {
      // A writer who says "positive" beside a bound of 0 means the bound.
      const auto allows_zero = [&](const Claim& it) {
        return it.text.starts_with("0 <=") &&
               std::ranges::count(mentions_in(it.text), all_[*id].name, &Mention::name) > 0;
      };
      if (id && said.text == "1 <= ~" && std::ranges::any_of(claims_, allows_zero)) return;
      const bool is_order = said.text.find('@') != std::string::npos;
      if (is_order && (!id || (said.force == Force::question && has_order_))) return doubt(said);
      has_order_ |= is_order && said.force == Force::sure;
      if (id && is_noting_ && !is_order && said.text.find('<') != std::string::npos)
        all_[*id].is_bounded = true;
      if (id && said.measure == "|~|" && !all_[*id].is_list()) all_[*id].acts_as_string = true;
      const bool is_by_letter = is_order && all_[*id].is_string() && !all_[*id].is_list();
      std::string text = variables_.renamed(said.text, place);
      if (is_order)
        boost::replace_all(text, "@", is_by_letter ? term + "[$+1]" : variables_.term(*id, "~+1"));
      boost::replace_all(text, "~", is_by_letter ? term + "[$]" : term);
      claim(said, text.find(" in [") == std::string::npos ? text : plain_formula(text));
    } else if (said.text != no_leading_zero && said.text != "1 <= |~|") {
      doubt(said);
    }
  }

  std::string with_cases(const std::string& formula) const {
    const bool has_cases = std::ranges::count(outline_.parts, "case", &Part::block) > 0;
    return has_cases ? formula : boost::replace_all_copy(formula, "sum_{case}", "sum");
  }

  // A chain that only says how far an index goes constrains nothing.
  void add_formulas(Assertion said, const std::string& formulas, std::size_t place) {
    if (const TextRules::Row* const row = first_chain.first_for(formulas)) {
      const Match chain = *row->pattern().match(formulas);
      add_formulas(said, chain[1], place);
      return add_formulas(said, chain.after, place);
    }
    const std::optional<Match> range = index_range.match(formulas);
    if (range && !variables_.find({(*range)[1]}, place)) return;
    bool is_new = false;
    for (const Mention& mention : mentions_in(formulas)) {
      const std::optional<std::size_t> id = variables_.find(mention, place);
      is_new |= id && !all_[*id].is_bounded;
      if (id && is_noting_) all_[*id].is_bounded = true;
    }
    // A story's formula about bounded values may belong to the task.
    if (said.force == Force::guess && said.label.empty() && !is_new) said.force = Force::question;
    std::string text = variables_.renamed(with_cases(formulas), place);
    const bool has_forms = std::ranges::count(outline_.parts, "query", &Part::block) > 0;
    for (std::size_t id = all_.size(); id-- > 0 && !has_forms;) {
      if (starts_row(id)) boost::replace_all(text, "count(type ", "count(" + variables_.term(id) + ' ');
    }
    claim(said, text);
    if (const std::optional<Match> sizes = positive_product.match(text))
      claim({.sentence = said.sentence, .force = Force::guess},
            fmt::format("1 <= {}, {}", (*sizes)[1], (*sizes)[2]));
  }

  void add_letters(const Assertion& said, std::size_t id, const std::string& letters) {
    ProseVariable& variable = all_[id];
    if (said.force != Force::sure && !variable.is_text()) return;
    const bool has_symbols = letters.find("`...`") != std::string::npos;
    variable.acts_as_string |=
        variable.kind == Thing::Kind::unknown && has_symbols && outline_.parts[variable.line].label.empty();
    variable.has_alphabet |= is_noting_;
    variable.is_listed_word |=
        variable.length.empty() && listed_word.finds(boost::replace_all_copy(letters, "`...`", "`, `"));
    claim(said,
          variables_.term(id) + (all_[id].is_string() ? " consists of " + letters : " in {" + letters + '}'));
  }

  void add_distinct(const Assertion& said, const Ids& ids, std::size_t place) {
    if (said.force == Force::question && has_distinct_) return;
    has_distinct_ |= said.force == Force::sure;
    if (ids.empty() && said.names.empty()) return doubt(said);
    if (ids.empty()) return claim(said, variables_.renamed(said.names, place) + " are distinct");
    std::vector<std::string> terms = terms_of(ids);
    const ProseVariable& first = all_[ids[0]];
    // A noun may also cover a lone value that has the list's letter, as x_0 has that of x_i.
    const auto is_namesake = [&](const ProseVariable& it) {
      return !it.is_list() && first.is_list() && it.written.name == first.written.name;
    };
    if (!said.noun.empty() && said.force == Force::sure && std::ranges::any_of(all_, is_namesake))
      return doubt(said);
    const bool is_pairs = said.names.starts_with('(') ||
                          (noun_of_pairs.finds(said.noun) && first.rows > 0 && first.last.empty());
    if (said.noun == "any") {
      for (std::size_t i = 0; i < ids.size(); ++i) {
        const bool has_partner =
            i + 1 < ids.size() && all_[ids[i]].part == all_[ids[i + 1]].part && all_[ids[i]].rows > 0;
        claim(said, terms[i] + " are distinct");
        if (has_partner) claim(said, fmt::format("({}, {}) are distinct", terms[i], terms[i + 1]));
      }
    } else if (is_pairs && ids.size() > 1) {
      if (said.names.empty()) terms.resize(2);
      claim(said, '(' + boost::join(terms, ", ") + ") are distinct");
    } else if (ids.size() > 1 && first.last.empty() && (said.verb == "pairwise" || first.rows == 0)) {
      for (std::size_t i = 0; i < ids.size(); ++i) {
        for (std::size_t j = i + 1; j < ids.size(); ++j) claim(said, terms[i] + " != " + terms[j]);
      }
    } else if (all_[ids[0]].is_string() && !first.is_list() && said.noun != "string") {
      claim(said, terms[0] + "[$] are distinct");
    } else {
      const bool is_by_row = first.rows > 0 && !first.last.empty() &&
                             (said.verb == "pairwise" || first.sentence == said.sentence);
      claim(said, boost::join(terms, ", ") + " are distinct" + (is_by_row ? " for each i" : ""));
    }
  }

  // Unless its values are stated, the samples tell whether a permutation starts at 0 or at 1.
  void add_permutation(Assertion said, std::size_t id, std::size_t place) {
    const ProseVariable& variable = all_[id];
    if (!variable.is_list() || all_[id].is_string()) return doubt(said);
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

  void add_parents(const Assertion& said, std::size_t id) {
    const auto says_it = [&](const Claim& it) {
      return it.text.find(all_[id].name + '_') != std::string::npos && below_index.finds(it.text);
    };
    if (std::ranges::none_of(claims_, says_it))
      claim(said, variables_.term(id) + " are the parents in a tree");
  }

  // Edges are the first two numbers of their rows.
  Ids possible_edges() const {
    Ids edges;
    for (std::size_t id = 0; id + 1 < all_.size(); ++id) {
      const auto is_number = [](const ProseVariable& it) { return it.last.empty() && !it.is_text(); };
      if (starts_row(id) && all_[id].part == all_[id + 1].part && is_number(all_[id]) &&
          is_number(all_[id + 1]))
        edges.push_back(id);
    }
    return edges;
  }

  // Vertices that are said to be numbered need no other bound.
  void add_vertices(const Assertion& said) {
    for (const std::size_t id : possible_edges()) {
      if (!all_[id].is_bounded && edge_word.finds(variables_.words_about(id)))
        claim({.sentence = said.sentence, .force = Force::guess},
              fmt::format("1 <= {}, {} <= {}", variables_.term(id), variables_.term(id + 1),
                          variables_.term(thing_of(0).counts_cases ? 1 : 0)));
    }
  }

  // With no text, n - 1 edges are guessed to be a tree.
  void add_graph(Assertion said) {
    Ids edges = possible_edges();
    const bool is_tree = said.text == "is a tree" || said.text.empty();
    const bool has_fewer =
        is_tree && narrow(edges, [&](std::size_t id) { return one_fewer.finds(rows_of(id)); });
    if (said.text.empty() && !has_fewer) return;
    if (said.text.empty()) said.sentence = all_[edges[0]].sentence;
    if (has_fewer && !std::exchange(said.text, "is a tree").empty()) said.force = Force::sure;
    for (std::size_t id = 0; id < all_.size() && is_tree && !has_fewer; ++id) {
      const ProseVariable& list = all_[id];
      if (!list.is_list() ||
          !(thing_of(id).holds_parents || list.first == "2" || one_fewer.finds(count_of(id))))
        continue;
      has_tree_ = true;
      return add_parents({.sentence = said.sentence}, id);
    }
    if (!narrow(edges, [&](std::size_t id) { return edge_word.finds(variables_.words_about(id)); }) &&
        !has_fewer)
      edges.resize(std::min<std::size_t>(edges.size(), 1));
    if (edges.empty()) return doubt(said);
    // What a story says of a tree's edges follows from that.
    if (!is_tree && said.force == Force::guess && one_fewer.finds(rows_of(edges[0]))) return;
    for (const std::size_t id : edges)
      claim(said, fmt::format("({}, {}) {}", variables_.term(id), variables_.term(id + 1), said.text));
  }

  const Outline& outline_;
  const Variables& variables_;
  std::vector<ProseVariable>& all_;
  const std::vector<Understood>& sentences_;
  Claims claims_;
  bool is_noting_ = true;  // what the named subjects say marks their variables
  bool has_distinct_ = false;
  bool has_order_ = false;
  bool has_tree_ = false;
};

}  // namespace

Claims claims_of(const Outline& outline, Variables& variables, const std::vector<Understood>& sentences) {
  return Claimer(outline, variables, sentences).claims();
}

}  // namespace mahjong::spec
