#include "mahjong/solver/editorial.hpp"

#include <algorithm>

#include "groups.hpp"
#include "plans.hpp"
#include "two_phases.hpp"

namespace mahjong::solver {
namespace {

std::optional<LineDiffers> find_differing_line(const std::vector<Group>& groups, Line within) {
  for (const Group& group : groups) {
    const auto count = [&](const std::array<Place, 2>& places, Index line) {
      return (places[0][within] == line ? 1 : 0) + (places[1][within] == line ? 1 : 0);
    };
    for (const Place from : group.from) {
      const Index line = from[within];
      if (count(group.from, line) != count(group.to, line)) return LineDiffers{within, line, group.colour};
    }
  }
  return std::nullopt;
}

std::vector<bool> pair_within_lines(const std::vector<Group>& groups, Line within) {
  std::vector<bool> crossed(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i)
    crossed[i] = groups[i].from[0][within] != groups[i].to[0][within];
  return crossed;
}

// Goes up the classes. Given a certificate, records why each one fails and the plan that works.
Class climb(const Case& problem, Certificate* certificate) {
  const Index n = problem.n();
  const std::vector<Colour>& source = problem.source.tiles;
  const auto difference = std::mismatch(source.begin(), source.end(), problem.target.tiles.begin()).first;
  if (difference == source.end()) return Class::equal;
  const auto refute = [&](const Refutation& refutation) {
    if (certificate != nullptr) certificate->refutations.push_back(refutation);
  };

  const auto grouped = group_by_colour(problem);
  if (const auto* count_differs = std::get_if<CountDiffers>(&grouped)) {
    refute(*count_differs);
    return Class::unreachable;
  }
  const auto& groups = std::get<std::vector<Group>>(grouped);
  const auto position = static_cast<Index>(difference - source.begin());
  refute(CellDiffers{{position / n, position % n}});

  const Line cheaper = problem.row_cost <= problem.column_cost ? Line::row : Line::column;
  const std::optional<LineDiffers> bad_row = find_differing_line(groups, Line::row);
  const std::optional<LineDiffers> bad_column = find_differing_line(groups, Line::column);
  if (bad_row) refute(*bad_row);
  if (bad_column) refute(*bad_column);
  if (!bad_row || !bad_column) {
    const Line within = bad_row ? Line::column : bad_column ? Line::row : cheaper;
    if (certificate != nullptr)
      certificate->plan = plan_phases(n, groups, pair_within_lines(groups, within), within, 1);
    return bad_row ? Class::columns : bad_column ? Class::rows : Class::either;
  }

  std::vector<TwoPhases> failed;
  for (const Line first : {Line::row, Line::column}) {
    TwoPhases order(n, groups, first);
    if (order.possible()) {
      if (certificate != nullptr) certificate->plan = plan_phases(n, groups, order.crossed(), first, 2);
      return Class::two;
    }
    if (certificate != nullptr) failed.push_back(std::move(order));
  }
  for (const TwoPhases& order : failed) refute(order.refutation());
  if (certificate != nullptr)
    certificate->plan = plan_phases(n, groups, std::vector<bool>(groups.size()), cheaper, 3);
  return Class::three;
}

}  // namespace

Solution solve_by_two_sat(const Case& problem) {
  const Class kind = climb(problem, nullptr);
  return {kind, cost_of(kind, problem)};
}

Proof prove(const Case& problem) {
  Proof proof;
  proof.kind = climb(problem, &proof.certificate);
  proof.certificate.answer = cost_of(proof.kind, problem);
  return proof;
}

}  // namespace mahjong::solver
