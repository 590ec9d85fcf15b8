// The constraints on the rows that are edges, and on lists of parents.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <utility>

#include "read/prose/claimer.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

const TextRule edge_word{"(?i)edge|road|connect|friend|link|join|path|flight|tunnel|corridor|cable|wire",
                         "two [[road]]s"};
const TextRule index_word{R"(ind(?:ex|ices)|numbers of|\bids\b)", "the [[indices]]"};
const TextRule from_zero{R"((?:numbered|indexed|labell?ed) (?:from )?\$?0\b)", "[[numbered from $0]]$"};
const TextRule one_fewer{R"(^\(?\w+ ?- ?1\)?$)", "[[n - 1]]"};
const TextRule below_index{R"(_\w ?<=? ?[ij]\b)", "1 <= p[[_i < i]]"};

}  // namespace

bool Claimer::is_below_index(std::size_t id) const {
  return std::ranges::any_of(claims_, [&](const Claim& it) {
    return it.text.find(all_[id].name + '_') != std::string::npos && below_index.finds(it.text);
  });
}

void Claimer::add_parents(const Assertion& said, std::size_t id) {
  if (!is_below_index(id)) claim(said, variables_.term(id) + " are the parents in a tree");
}

// Edges are the first two numbers of their rows.
Ids Claimer::possible_edges() const {
  Ids edges;
  for (std::size_t id = 0; id + 1 < all_.size(); ++id) {
    const auto is_number = [](const ProseVariable& it) { return it.last.empty() && !it.is_text(); };
    if (starts_row(id) && all_[id].part == all_[id + 1].part && is_number(all_[id]) &&
        is_number(all_[id + 1]))
      edges.push_back(id);
  }
  return edges;
}

// Vertices with no bounds are numbered from 1 unless a sentence says otherwise, and the first number counts
// them.
void Claimer::add_vertex(std::size_t id) {
  const Ids edges = possible_edges();
  const auto has_edges = [&](std::size_t edge) { return edge_word.finds(variables_.words_about(edge)); };
  const auto is_end = [&](std::size_t edge) { return id - edge < 2 && has_edges(edge); };
  if (all_[id].is_bounded || all_[id].is_limited || all_[id].is_text()) return;
  const std::vector<std::string>& glossed = thing_of(id).glossed;
  if (!glossed.empty() && boost::join(glossed, " ").find(all_[id].written.name) == std::string::npos) return;
  const bool is_from_zero =
      std::ranges::any_of(sentences_, [](const Understood& it) { return from_zero.finds(it.sentence.text); });
  if (all_[id].is_list() &&
      (std::ranges::any_of(edges, is_end) ||
       (std::ranges::any_of(edges, has_edges) && index_word.finds(variables_.words_about(id)))))
    claim({.sentence = all_[id].sentence, .force = Force::guess},
          fmt::format(fmt::runtime(is_from_zero ? "0 <= {} < {}" : "1 <= {} <= {}"), variables_.term(id),
                      variables_.term(thing_of(0).counts_cases ? 1 : 0)));
}

// With no text, n - 1 edges are guessed to be a tree.
void Claimer::add_graph(Assertion said) {
  Ids edges = possible_edges();
  const bool has_parents = std::ranges::count(all_, "2", &ProseVariable::first) > 0;
  const auto is_one_fewer = [&](std::size_t id) { return one_fewer.finds(rows_of(id)); };
  const bool is_tree =
      said.text == "is a tree" || said.text.empty() ||
      (said.text == "is connected" && (has_parents || std::ranges::any_of(edges, is_one_fewer)));
  const bool has_fewer = is_tree && narrow(edges, is_one_fewer);
  if ((said.text.empty() && !has_fewer) ||
      (has_fewer && said.force != Force::sure && is_below_index(edges[0])))
    return;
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

}  // namespace mahjong::spec
