// Finds what a statement's story promises of the input.
#include "mahjong/spec/pattern.hpp"
#include "read/spellings.hpp"

namespace mahjong::spec {

std::vector<Promise> promises_in(const std::string& sentence, const std::string& constraints) {
  // clang-format off
  // What follows from the constraints, or can be proved, adds nothing to them.
  static const Pattern follows = R"((?i)constraints(?: (?:of|in) (?:this|the) problem)?(?: also)? guarantee|(?:under|from|by) the (?:given )?constraints?|can be (?:proved|proven|shown)|(?:irreducible|reduced) fraction|(?:answer|score|value(?: to be printed)?) (?:is|will be) (?:an integer|(?:a )?finite(?: value)?|unique(?:ly determined)?)\.$)";
  static const Rewrites guarantees{
      {R"((?i)^.*?(?:it is(?: also)? guaranteed|input guarantees) that,? ((?:(?&B)|[^()])*).*)", "${1}"},
      {R"(^((?&V)) is guaranteed to (contain|consist)(.*))", "${1} ${2}s${3}"},
      {R"(^((?&V)) is guaranteed to be (.*))", "${1} is ${2}"},
      {R"((?i)^\(?(?:in other words, )?(.*) is guaranteed\.?\)?$)", "${1}"},
      {R"((?i)^.*(?:(?:is|are) guaranteed(?!.*\?$)|(?:not|never) (?:be )?given (?:as|in) (?:an |the )?input).*)", "${0}"},
  };
  static const Pattern gives = R"((?i)^(?:(you are (?:also )?given|given (?:is|are|an?)\b)|we have|there (?:is|are)|\w+ has))";
  static const Pattern graph = R"((?i)(?<!not necessarily )\b(?:an?|the) ((?:(?:simple|connected|undirected|directed|weighted|rooted|unweighted|edge-weighted|and|acyclic|bipartite|strongly),? )*)(tree|graph)\b(?: [A-Z])?,? (?:with|of|on|having|that has|consisting of|whose vertices)\b)";
  static const Pattern has_edges = R"(\w_\w ?(?:,|<) ?\w_\w <)";
  static const Pattern idle = R"((?:(?:edge-|un)?weighted|rooted),? )";
  static const Pattern permutation = R"((?|permutation ([A-Za-z])\b(?:_1)?(?: ?= ?(?&B)|,[^.]*?\.\.\., ?(?&V))?|\b([A-Za-z]) ?= ?(?:(?&B)|\[.*\]),? (?:that|which) is a permutation)( of (?:(?&B)|\d,.*?\.\.\., ?(?&E)))?)";
  static const Pattern string = R"(strings? ((?&L))(,? (?:each )?(?:of length|consisting of) .*?)(?:\.$|,? and an? (?!`)))";
  static const Pattern says_distinct = R"((?i)(?:(?:given|have|are|of) [A-Z]|given two|pairwise|all|are|have|of) distinct\b|given two different (?:vert|integ)|given.* permutation)";
  static const Pattern has_distinct = R"(distinct|different|!=|permutation|exactly once|< ?\.\.\.|\w(?:_\w)? < \w)";
  // clang-format on
  if (follows.finds(sentence)) return {};
  for (const auto& [pattern, replacement] : guarantees) {
    if (pattern.finds(sentence)) return {{pattern.replaced(sentence, replacement)}};
  }
  const auto giving = gives.match(sentence);
  if (!giving) return {};
  const bool may_be_unrelated = (*giving)[1].empty();
  std::vector<Promise> promises;
  if (const auto kind = graph.match(sentence))
    promises.push_back({"the graph is a " + idle.replaced((*kind)[1], "") + (*kind)[2],
                        may_be_unrelated && !has_edges.finds(sentence + constraints)});
  if (const auto named = string.match(sentence))
    promises.push_back({(*named)[1] + " is a string" + (*named)[2], true});
  if (const auto named = permutation.match(sentence);
      named && constraints.find("permutation") == std::string::npos) {
    promises.push_back({(*named)[1] + " is a permutation" + (*named)[2], may_be_unrelated});
  } else if (says_distinct.finds(sentence) && !has_distinct.finds(constraints)) {
    promises.push_back({sentence});
  }
  return promises;
}

}  // namespace mahjong::spec
