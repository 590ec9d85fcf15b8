// Tells whether words of the story only repeat the constraints.
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>

#include "read/rules/story.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// Besides the plain nouns, these words constrain nothing.
constexpr std::string_view harmless_words =
    "a an the of and or with in on to as at for by each both all another also too that which whose where is "
    "are has have it its their these respectively inclusive consisting consists containing following follows "
    "given written two three four five six eight first single total initial current right real english "
    "alphabet alphabets length lengths size space plane coordinate coordinates lattice test graph undirected "
    "weighted format input kinds types information pieces state budget yen cost weight score schedule days "
    "squares independent parameter parameters constants rectangle rectangles position positions color colors "
    "colour colours cities terms result results pattern patterns half-open function functions linear matches "
    "non-empty";
// No word of the constraints repeats a bound that is given in these words.
constexpr std::string_view bounding_words =
    "negative between least most less greater than exactly below above";

// clang-format off
const TextRule content_word{
    R"({literal}|[<>=!]+|length \d+|(?<![\w\\{-])(?:[A-Za-z\d][a-z-]++(?![_(A-Z])|[A-Z]{3,}|\d+))",
    "A_i [[is]] odd"};
const TextRule harmless_term{R"((?i)^(?:{plain noun}|\w+-dimensional|\w-th)$)", "[[two-dimensional]]"};
const TextRule number_or_relation{R"(^(?:\d+|[<>=!]+)$)", "[[<=]]"};

// A row is named by words of the story, and finds constraints that say the same.
const TextRules same_meanings{
    {"distinct different unique same equal pairwise mutually no one set sets subset differ once",
     R"(distinct|different|permutation|simple|exactly once|< ?\.\.\.|_\{?i.*(?:!=.*_\{?j|< \w_\{i ?\+ ?1))",
     "A[[_i != A_j]]"},
    {"sorted increasing ascending decreasing descending chronological order strictly",
     R"([<>]=? ?\.\.\.|_\{i ?[-+] ?1\}|sorted)",
     "A_1 [[<= ...]] <= A_N"},
    {"reachable connected", "connected|reach|tree|travel", "G is [[connected]]"},
    {"itself loop self-loop joins connects", R"(loop|tree|simple|\w_i (?:<|!=) \w_i)", "[[u_i != v_i]]"},
    {"interval intervals", R"([A-Za-z]\S* <=? [A-Za-z]\S* <)", "1 <= [[L <= R <]]= N"},
    {"positive", R"((?s)\A(?!.*(?:(?<![\w^{])(?:0|-\S+) <=|\|\w+_\w\| <)))", "[[]]1 <= N"},
    {"non-negative", R"((?s)\A(?!.*(?:-\S+ <=|\|\w+_\w\| <)))", "[[]]0 <= N"},
};

// The group is the word that the constraints must say.
const TextRules usual_properties{
    {"distinct", R"((?i)\b(?:(?<!there )are|is|have|has|at|all|pairwise|(?<!most )[A-Z]) (distinct)s?\b)",
     "The heights are [[distinct]]."},
    {"all different", R"((?i)\b(?:are all|pairwise|(?<!that |to )have) (different)\b)",
     "Lamps have [[different]] heights."},
    {"always differ", R"((?i)\balways (differ)s?\b)", "The heights always [[differ]]."},
    {"no two", R"((?i)\b(no) (?:two(?! different \w+ (?:have|share) a positive)|duplicate|repeated)s?\b)",
     "[[No]] two lamps touch."},
    {"nobody", R"((?i)\b(?:nobody|no one)\b.* (same|equal)s?\b)", "Nobody has the [[same]] age."},
    {"exactly once", R"((?i)\beach [^,]*(?:appears|occurs) exactly (once)\b)",
     "Each age occurs exactly [[once]]."},
    {"in order", R"((?i)\b(?:is|are|given|listed|come|appear|follow|being|^a) (?:\S+ ){0,2})"
                 R"((sorted|(?:non-?)?(?:in|de)creasing|(?:a|de)scending)(?! subseq)\b)",
     "Ages come in [[ascending]] order."},
    {"a shape", R"((?i)\b(forest|DAG|acyclic|convex|polygon|bipartite|cactus|coprime)s?\b)",
     "The wires make a [[forest]]."},
    {"no cycle", R"((?i)\b(?:no|without) (cycle|(?:self-)?loop)s?\b)", "The wires make no [[loop]]."},
    {"a tree", R"((?i)\b(?:forms?|in) a (tree)\b)", "The wires form a [[tree]]."},
    {"connected", R"((?i)(?:^(?:it is|they are)|network is|(?<!there )(?:is|forms?) an?(?: simple| undirected)*) (connected)\b(?! comp))", "They are [[connected]]."},
    {"two different ends", R"((?i)^each \w+ (joins|connects) two (?:different|distinct)\b)", "Each wire [[joins]] two different lamps."},
    {"reachable", R"((?i)^(?:every|each|all) .* (reachable)\b)", "Every hut is [[reachable]]."},
    {"not to itself", R"((?i)^no .* to (itself)\b)", "No wire joins a lamp to [[itself]]."},
    {"degrees", R"((?i)\beach vertex has (degree)s?\b)", "Each vertex has [[degree]] 2."},
    {"one edge at most", R"((?i)\bat most (one) \w+ between\b)",
     "There is at most [[one]] wire between lamps."},
    {"only such numbers", R"((?i)\bonly (\w+) (?:numbers|integers|values) (?:are used|appear|occur)s?\b)",
     "Only [[odd]] numbers appear."},
    {"a unique extreme", R"((?i)\b(?:max\w+|min\w+|largest|smallest)(?: \w+)? is (unique)\b)",
     "The largest age is [[unique]]."},
    {"all tests", R"((?i)\b(?:inputs|tests) (?:all )?have \w (\w+))", "The tests all have N [[odd]]."},
};

const TextRule edge_ends{R"(\w_\w ?(?:,|<) ?\w_\w <)", "1 <= [[u_i, v_i <]]= N"};
// clang-format on

bool is_among(const std::string& word, std::string_view words) {
  return (' ' + std::string(words) + ' ').find(' ' + boost::to_lower_copy(word) + ' ') != std::string::npos;
}

}  // namespace

Said::Said(const Draft& draft) {
  for (const Line& line : draft.format) format_ += line.text + '\n';
  for (const Claim& claim : draft.claims) constraints_ += claim.text + '\n';
}

bool Said::has_variable(const std::string& name) const {
  return Pattern("(?<![A-Za-z_{])" + name.substr(0, 1) + "(?![A-Za-z])").finds(format_);
}

bool Said::has_edges(const std::string& sentence) const { return edge_ends.finds(sentence + constraints_); }

bool Said::covers(const std::string& text, const std::string& name) const {
  constexpr std::size_t stem_size = 6;
  const std::string said = name.empty()
                               ? constraints_
                               : Pattern("(?m)^(?!.*(?:graph|\\b" + name.substr(0, 1) + "(?![a-z]))).*")
                                     .replaced(constraints_, "");
  return std::ranges::all_of(content_word.matches(text), [&](const Match& found) {
    const std::string& word = found[0];
    if (is_among(word, harmless_words) || harmless_term.finds(word)) return true;
    if (is_among(word, bounding_words) || number_or_relation.finds(word)) return false;
    for (const TextRules::Row& row : same_meanings.rows()) {
      if (is_among(word, row.name)) return row.pattern().finds(said);
    }
    return boost::icontains(said, word.starts_with("length") ? word : word.substr(0, stem_size));
  });
}

bool Said::lacks_property_in(const std::string& text) const {
  return !std::ranges::all_of(usual_properties.matches(text),
                              [&](const Match& words) { return covers(words[1]); });
}

}  // namespace mahjong::spec
