// Turns assertions into constraints. In a verb's text, ~ is the subject, and @ the value after it.
//
//   claim F    a formula                          letters X   the values or characters that it may have
//   text F     a formula of a string              letter X    one of them, if nothing else tells
//   each F     a formula of each character        occurs N    each value, so many times
//   is W       words of the notation              graph W     words of the notation about the edges
//   distinct   all of its values differ           pairwise    they differ within a line
//   placed     its rows lie at different places   apart       some of its columns are distinct
//   alike      two strings have one length        range F     a formula, if nothing else bounds it
//   risk       words that may constrain a list    quoted X    a letter that the story quotes
//   at C X     that cell holds that letter        codes A B   its letters have such ASCII codes
//   pair F     a formula of its two values        corners F   of the first and third of four, and the others
//   doubt, permutation, symmetric, directed, undirected, reachable
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <set>
#include <utility>

#include "print.hpp"
#include "read/prose/claimer.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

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
const TextRule legend_word{"`=([a-z]+)`", "s_i = `=[[wall]]`"};
const TextRule cell_and_letter{R"(^\((.*)\) )", "([[1, n]]) `x`"};
const TextRule two_codes{R"(^(3[2-9]|[4-9]\d) (1[0-2]\d)$)", "[[33]] [[126]]"};
// clang-format on

std::string letter_of(const std::string& code) {
  return code == "32" ? "`a blank`" : fmt::format("`{:c}`", std::min(std::stoi(code), int{'~'}));
}

void extend(std::string& list, const std::string& more) {
  if (list.find(more) == std::string::npos) list += (list.empty() ? "" : ", ") + more;
}

}  // namespace

// What a noun such as "the numbers" stands for depends on what the named subjects leave open.
Claims Claimer::claims() {
  for (const Assertion& said : outline_.assertions) {
    if (said.noun.empty() && said.force == Force::sure) add(said);
  }
  is_noting_ = false;
  for (const Force force : {Force::sure, Force::guess, Force::question}) {
    for (const Assertion& said : outline_.assertions) {
      if (said.force == force && (!said.noun.empty() || force != Force::sure)) add(said);
    }
    for (std::size_t id = 0; id < all_.size() && force == Force::sure; ++id) add_vertex(id);
  }
  add_graph({.verb = "graph", .force = Force::guess});
  for (std::size_t id = 0; id < all_.size(); ++id) declare(id);
  return std::move(claims_);
}

void Claimer::claim(const Assertion& said, const std::string& text, bool is_doubtful) {
  const ProseSentence& sentence = sentences_[said.sentence].sentence;
  const std::string condition = variables_.renamed(said.condition, said.sentence);
  Claim claim{.line = sentence.line,
              .text = (said.condition.empty() ? "" : "if " + condition + ": ") + text,
              .is_hint = said.force != Force::sure,
              .may_repeat = said.force == Force::question,
              .is_doubtful = is_doubtful,
              .is_guess = said.force != Force::sure,
              .sentence = sentence.text};
  if (std::ranges::count(claims_, claim.text, &Claim::text) == 0) claims_.push_back(std::move(claim));
}

std::vector<std::string> Claimer::terms_of(const Ids& ids) const {
  std::vector<std::string> terms;
  for (const std::size_t id : ids) terms.push_back(variables_.term(id));
  return terms;
}

void Claimer::doubt(const Assertion& said) {
  if (said.force == Force::sure) claim(said, sentences_[said.sentence].sentence.text, true);
}

void Claimer::declare(std::size_t id) {
  const ProseVariable& variable = all_[id];
  const Assertion said{.sentence = variable.sentence};
  const std::string term = variables_.term(id);
  if (thing_of(id).is_numeral || (variable.acts_as_string && variable.kind == Thing::Kind::integer)) {
    add_letters(said, id, "`0`...`9`");
    const auto allows_zero = [&](const Assertion& it) {
      return it.thing == variable.thing && it.text == "0 <= ~";
    };
    claim({.sentence = said.sentence, .force = Force::guess},
          (std::ranges::any_of(outline_.assertions, allows_zero) ? "if |" + term + "| > 1: " : "") + term +
              "[1] != 0");
  }
  if (!variable.has_alphabet && !variable.is_limited && (variable.is_text() || !variable.is_bounded)) {
    const bool is_told = variable.is_text() && !told_letters_.empty() && ways_.repair();
    const std::string& hinted = is_told ? told_letters_ : variable.hinted_letters;
    if (!hinted.empty()) add_letters(said, id, hinted);
  }
  if (variable.is_string()) claim(said, term + " is a string");
  if (!variable.length.empty())
    claim(said, fmt::format("|{}| = {}", term, variables_.renamed(variable.length, said.sentence)));
  if (variable.kind == Thing::Kind::real && !variable.has_places) {
    claim(said, term + " is real", true);
    claims_.back().why = "it does not say how many decimal places " + term + " has";
  }
  if (thing_of(id).holds_parents && variable.indices() == 1 && !has_tree_) add_parents(said, id);
}

// A list of constraints speaks of all the variables that share a name.
void Claimer::add(const Assertion& said) {
  const bool is_listed = sentences_[said.sentence].title == Title::constraints;
  std::set<std::size_t> places{said.sentence};
  for (const Thing& thing : outline_.things) places.insert(is_listed ? thing.sentence : said.sentence);
  for (const std::size_t place : places) add(said, place);
}

void Claimer::add(const Assertion& said, std::size_t place) {
  if (said.verb == "claim" && said.text.find('~') == std::string::npos)
    return add_formulas(said, said.text, place);
  if (said.verb == "quoted") return extend(told_letters_, said.text);
  if (said.verb == "graph") return add_graph(said);
  if (const std::optional<Match> word = legend_word.match(said.text)) {
    const std::string letter = letter_for((*word)[1], sentences_);
    if (letter.empty()) return doubt(said);
    Assertion plain = said;
    plain.text = word->before + letter + word->after;
    return add(plain, place);
  }
  // Edges that are called both are taken as undirected, which allows fewer inputs.
  const bool is_directed = std::ranges::count(outline_.assertions, "directed", &Assertion::verb) > 0 &&
                           std::ranges::count(outline_.assertions, "undirected", &Assertion::verb) == 0;
  if (said.verb == "directed" && is_directed) claim({.sentence = said.sentence}, "the graph is directed");
  // The notation has no strongly connected graph.
  if (said.verb == "reachable") return is_directed ? doubt(said) : void();
  if (said.verb.ends_with("directed")) return;
  Ids ids = variables_.subjects_of(said, place);
  const auto is_list = [&](std::size_t id) { return all_[id].is_list(); };
  const auto is_row = [&](std::size_t id) { return !all_[id].last.empty(); };
  if (said.is_of_each && narrow(ids, is_row)) return add_to_each(said, ids, place);
  if (!said.how_many.empty()) return add_count(said, ids, place);
  if (said.noun == "number" && ids.size() == 1 && is_row(ids[0])) add_to_earlier_lists(said, ids[0], place);
  if (said.verb == "risk") return std::ranges::any_of(ids, is_list) ? doubt(said) : void();
  if (said.verb == "doubt" || (said.verb == "occurs" && ids.size() > 1)) return doubt(said);
  const auto is_many = [&](std::size_t id) { return is_list(id) || all_[id].is_string(); };
  if (said.verb == "pair" || said.verb == "corners" ||
      (said.text.find('@') != std::string::npos && std::ranges::none_of(ids, is_many)))
    return add_between(said, ids);
  if (said.verb == "alike") {
    if (ids.size() == 1 && is_list(ids[0]))
      return claim(said, fmt::format("|{}| = |{}|", variables_.term(ids[0]), variables_.term(ids[0], "~+1")));
    if (ids.size() != 2 || std::ranges::any_of(ids, is_list)) return doubt(said);
    return claim(said, fmt::format("|{}| = |{}|", variables_.term(ids[0]), variables_.term(ids[1])));
  }
  if (said.verb == "distinct" || said.verb == "pairwise" || said.verb == "apart" || said.verb == "placed")
    return add_distinct(said, ids, place);
  std::vector<std::string> terms = terms_of(ids);
  if (ids.empty() && !said.names.empty() && said.verb != "permutation")
    terms = {variables_.renamed(said.names, place)};
  if (terms.empty() && said.verb != "letter" && said.text != no_leading_zero) return doubt(said);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    std::string measure = with_cases(said.measure);
    if (std::ranges::any_of(ids, is_list) && !is_list(ids[i])) boost::replace_all(measure, "sum(", "(");
    terms[i] = boost::replace_all_copy(measure, "~", terms[i]);
  }
  if (said.measure.starts_with("total ")) {
    for (std::string& term : terms) term.erase(0, term.find(' ') + 1);
    terms = {boost::join(terms, " + ")};
  }
  for (std::size_t i = 0; i < terms.size(); ++i)
    add_of_one(said, terms[i], ids.empty() ? std::nullopt : std::optional(ids[i]), place);
}

void Claimer::add_to_each(Assertion said, const Ids& lists, std::size_t place) {
  said.is_of_each = false;
  said.is_within = true;
  said.noun.clear();
  for (const std::string& term : terms_of(lists)) {
    said.names = term;
    add(said, place);
  }
}

// "The numbers" may reach back to the lists before the last.
void Claimer::add_to_earlier_lists(const Assertion& said, std::size_t last, std::size_t place) {
  if (said.force != Force::sure ||
      (said.verb != "distinct" && said.text.find_first_of("%@") == std::string::npos))
    return;
  Ids lists;
  for (std::size_t id = 0; id <= last; ++id) {
    if (!all_[id].last.empty() && all_[id].part == all_[last].part) lists.push_back(id);
  }
  if (lists.size() > 1)
    add({said.verb, said.text, said.sentence, Force::guess, boost::join(terms_of(lists), ", ")}, place);
}

// Relates values that stand side by side: each to the next, or the corners of a box.
void Claimer::add_between(const Assertion& said, const Ids& ids) {
  const std::vector<std::string> terms = terms_of(ids);
  const auto is_row = [&](std::size_t id) { return !all_[id].last.empty() || all_[id].is_text(); };
  const std::size_t step = said.verb == "corners" ? 2 : 1;
  if (ids.size() < 2 || std::ranges::any_of(ids, is_row) || (said.verb != "claim" && ids.size() != 2 * step))
    return doubt(said);
  for (std::size_t i = 0; i + step < terms.size(); ++i)
    claim(said,
          boost::replace_all_copy(boost::replace_all_copy(said.text, "~", terms[i]), "@", terms[i + step]));
}

void Claimer::add_of_one(const Assertion& said, const std::string& term, std::optional<std::size_t> id,
                         std::size_t place) {
  const std::optional<Match> cell = said.verb == "at" ? cell_and_letter.match(said.text) : std::nullopt;
  const std::optional<Match> codes = said.verb == "codes" ? two_codes.match(said.text) : std::nullopt;
  if (said.verb == "letter") {
    if (id) extend(all_[*id].hinted_letters, said.text);
  } else if (cell && id && all_[*id].rows == 1) {
    claim(said, subscripted(all_[*id].name, {variables_.renamed((*cell)[1], place)}) + " = " + cell->after);
  } else if (codes && id) {
    add_letters(said, *id, letter_of((*codes)[1]) + "..." + letter_of((*codes)[2]));
  } else if (said.verb == "symmetric" && id) {
    claim(said, fmt::format("{0}_{{i,j}} = {0}_{{j,i}}", all_[*id].name));
  } else if (said.verb == "range") {
    if (id && !all_[*id].is_bounded && !all_[*id].is_limited && !all_[*id].is_text())
      add_formula_of(said, term, id, place);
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
  } else if (said.verb == "claim" || (said.verb == "text" && id && all_[*id].is_string())) {
    add_formula_of(said, term, id, place);
  } else if (!id || (said.text != no_leading_zero && said.text != "1 <= |~|")) {
    doubt(said);
  }
}

void Claimer::add_formula_of(const Assertion& said, const std::string& term, std::optional<std::size_t> id,
                             std::size_t place) {
  // A writer who says "positive" beside a bound of 0 means the bound.
  const auto allows_zero = [&](const Claim& it) {
    return it.text.starts_with("0 <=") &&
           std::ranges::count(mentions_in(it.text), all_[*id].name, &Mention::name) > 0;
  };
  if (id && said.text == "1 <= ~" && std::ranges::any_of(claims_, allows_zero)) return;
  const bool is_order = said.text.find('@') != std::string::npos;
  if (is_order && (!id || (said.force == Force::question && has_order_))) return doubt(said);
  has_order_ |= is_order && said.force == Force::sure;
  if (id) {
    ProseVariable& variable = all_[*id];
    const bool is_bound =
        !is_order && (said.text.find('<') != std::string::npos || said.text.starts_with("~ in "));
    const bool is_of_length = (said.measure + said.text).find("|~|") != std::string::npos;
    variable.is_bounded |= is_bound && is_noting_;
    variable.is_limited |= is_bound && !is_of_length && said.force == Force::sure;
    variable.acts_as_string |=
        is_of_length && said.verb == "claim" && variable.last.empty() && said.force != Force::question;
  }
  const bool is_by_letter = is_order && all_[*id].is_string() && (!all_[*id].is_list() || said.is_within);
  std::string text = variables_.renamed(said.text, place);
  if (id && !all_[*id].is_text() && !all_[*id].last.empty())
    boost::replace_all(text, "|~|", '(' + variables_.renamed(all_[*id].last, place) + ')');
  if (is_order) boost::replace_all(text, "@", is_by_letter ? term + "[$+1]" : variables_.term(*id, "~+1"));
  boost::replace_all(text, "~", is_by_letter ? term + "[$]" : term);
  claim(said, text.find(" in [") == std::string::npos ? text : plain_formula(text));
}

// Of single values, the notation can say only that at least one passes a test.
void Claimer::add_count(Assertion said, const Ids& ids, std::size_t place) {
  if (said.force == Force::guess) said.force = Force::sure;
  const auto is_many = [&](std::size_t id) { return all_[id].is_list() || all_[id].is_string(); };
  const bool are_lists = std::ranges::all_of(ids, is_many);
  if (ids.empty() || (said.verb != "claim" && said.verb != "letters") || said.measure != "~" ||
      (!are_lists && (said.how_many != ">= 1" || said.text.ends_with('@'))) ||
      (ids.size() > 1 && said.how_many != ">= 1"))
    return doubt(said);
  std::vector<std::string> tests;
  for (const std::size_t id : ids) {
    std::string test =
        said.verb == "letters" ? "~ in {" + said.text + '}' : variables_.renamed(said.text, place);
    boost::replace_all(test, "@", variables_.term(id, "~+1"));
    tests.push_back(
        boost::replace_all_copy(test, "~", variables_.term(id) + (all_[id].is_string() ? "[$]" : "")));
  }
  const std::string any = boost::join(tests, " or ");
  claim(said, are_lists ? fmt::format("count({}) {}", any, said.how_many) : any);
}

std::string Claimer::with_cases(const std::string& formula) const {
  const bool has_cases = std::ranges::count(outline_.parts, "case", &Part::block) > 0;
  return has_cases ? formula : boost::replace_all_copy(formula, "sum_{case}", "sum");
}

// A chain that only says how far an index goes constrains nothing.
void Claimer::add_formulas(Assertion said, const std::string& formulas, std::size_t place) {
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
    if (id && is_noting_ && formulas.find(" in {") != std::string::npos) all_[*id].has_alphabet = true;
  }
  // A story's formula about bounded values may belong to the task.
  if (said.force == Force::guess && said.condition.empty() && !is_new) said.force = Force::question;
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

void Claimer::add_letters(const Assertion& said, std::size_t id, const std::string& letters) {
  ProseVariable& variable = all_[id];
  if (said.force != Force::sure && !variable.is_text()) return;
  // A sentence may explain a few of the letters, where it seems to list them all.
  if (said.force == Force::sure && !said.verb.empty() && letters.find("...") == std::string::npos &&
      variable.is_text() && ways_.repair())
    return extend(variable.hinted_letters, letters);
  const auto bounds_length = [&](const Claim& it) {
    return it.text.find('|' + variable.name + '|') != std::string::npos;
  };
  const bool has_symbols =
      letters.find("`...`") != std::string::npos || std::ranges::any_of(claims_, bounds_length);
  variable.acts_as_string |=
      variable.kind == Thing::Kind::unknown && has_symbols && outline_.parts[variable.line].label.empty();
  variable.has_alphabet |= is_noting_;
  variable.is_limited |= said.force == Force::sure;
  variable.is_listed_word |=
      variable.length.empty() && listed_word.finds(boost::replace_all_copy(letters, "`...`", "`, `"));
  claim(said,
        variables_.term(id) + (all_[id].is_string() ? " consists of " + letters : " in {" + letters + '}'));
}

}  // namespace mahjong::spec
