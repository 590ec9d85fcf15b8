#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

#include "mahjong/gen/random.hpp"
#include "matchings.hpp"
#include "scc.hpp"
#include "two_sat.hpp"

namespace mahjong::solver {
namespace {

TEST(Adjacency, KeepsEachNodesArcsInOrder) {
  const Adjacency graph(3, std::vector<Arc>{{2, 5}, {0, 7}, {2, 1}});
  ASSERT_EQ(graph.size(), 3U);
  EXPECT_EQ(std::vector(graph[0].begin(), graph[0].end()), std::vector<Index>{7});
  EXPECT_TRUE(graph[1].empty());
  EXPECT_EQ(std::vector(graph[2].begin(), graph[2].end()), (std::vector<Index>{5, 1}));
}

RC_GTEST_PROP(StrongComponents, MatchMutualReachability, (std::uint64_t seed)) {
  gen::Random random(seed);
  const Index nodes = random.between(1, 10);
  std::vector<Arc> arcs(random.below(2 * nodes + 2));
  std::vector<unsigned> reaches(nodes);
  for (Index node = 0; node < nodes; ++node) reaches[node] = 1U << node;
  for (Arc& arc : arcs) arc = {random.below(nodes), random.below(nodes)};
  for (Index round = 0; round < nodes; ++round) {
    for (const Arc& arc : arcs) reaches[arc.from] |= reaches[arc.to];
  }
  const std::vector<Index> component = strong_components(Adjacency(nodes, arcs));
  for (Index pair = 0; pair < nodes * nodes; ++pair) {
    RC_ASSERT((component[pair / nodes] == component[pair % nodes]) ==
              (reaches[pair / nodes] == reaches[pair % nodes]));
  }
  for (const Arc& arc : arcs) RC_ASSERT(component[arc.from] >= component[arc.to]);
}

TEST(StrongComponents, SurviveAMillionNodeCycle) {
  constexpr Index nodes = 1'000'000;
  std::vector<Arc> arcs(nodes);
  for (Index node = 0; node < nodes; ++node) arcs[node] = {node, (node + 1) % nodes};
  const std::vector<Index> component = strong_components(Adjacency(nodes, arcs));
  EXPECT_EQ(std::count(component.begin(), component.end(), component[0]), nodes);
}

RC_GTEST_PROP(TwoSat, MatchesBruteForce, (std::uint64_t seed)) {
  gen::Random random(seed);
  constexpr Index variables = 8;
  TwoSat formula(variables);
  std::vector<std::vector<Literal>> at_most_one(random.below(9));
  for (std::vector<Literal>& literals : at_most_one) {
    literals = random.permutation(2 * variables);
    literals.resize(random.one_in(3) ? random.between(0, 8) : 2);
    formula.require_at_most_one(literals);
  }
  const auto satisfies = [&](unsigned values) {
    return std::all_of(at_most_one.begin(), at_most_one.end(), [&](const std::vector<Literal>& literals) {
      return std::count_if(literals.begin(), literals.end(), [&](Literal literal) {
               return (values >> (literal / 2) & 1U) == literal % 2;
             }) <= 1;
    });
  };
  const auto outcome = formula.solve();
  if (const auto* values = std::get_if<std::vector<bool>>(&outcome)) {
    unsigned bits = 0;
    for (Index variable = 0; variable < variables; ++variable)
      bits |= ((*values)[variable] ? 1U : 0U) << variable;
    RC_ASSERT(satisfies(bits));
  } else {
    for (unsigned bits = 0; bits < 1U << variables; ++bits) RC_ASSERT(!satisfies(bits));
  }
}

TEST(TwoSat, AtMostOneTakesLinearlyManyClauses) {
  TwoSat formula(5000);
  formula.require_at_most_one(gen::Random(1).permutation(5000));
  EXPECT_LT(formula.clause_count(), 3U * 5000);
}

RC_GTEST_PROP(Matchings, AreEachPerfect, (std::uint64_t seed)) {
  gen::Random random(seed);
  const Index nodes = random.between(1, 20);
  const Index degree = random.between(1, 23);
  std::vector<std::uint16_t> right_ends(nodes * degree);
  for (Index edge = 0; edge < right_ends.size(); ++edge)
    right_ends[edge] = static_cast<std::uint16_t>(edge / degree);
  if (!random.one_in(5)) random.shuffle(right_ends);
  const std::vector<std::uint16_t> matching = split_into_matchings(nodes, right_ends);
  std::set<std::pair<Index, Index>> left;
  std::set<std::pair<Index, Index>> right;
  for (Index edge = 0; edge < right_ends.size(); ++edge) {
    RC_ASSERT(matching[edge] < degree);
    RC_ASSERT(left.emplace(edge / degree, matching[edge]).second);
    RC_ASSERT(right.emplace(right_ends[edge], matching[edge]).second);
  }
}

}  // namespace
}  // namespace mahjong::solver
