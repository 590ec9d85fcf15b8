#include "mahjong/engine/coverage.hpp"

#include <algorithm>
#include <numeric>

#include "mahjong/engine/tuning.hpp"

namespace mahjong::engine {
namespace {

void add_counts(Counts& total, const Counts& part) {
  std::transform(total.begin(), total.end(), part.begin(), total.begin(), std::plus<>());
}

void add_counts(CountsBySize& total, const CountsBySize& part) {
  for (std::size_t size = 0; size < total.size(); ++size) add_counts(total[size], part[size]);
}

double cases_at(const Timeline& timeline, double seconds) {
  Moment before;
  for (const Moment& after : timeline) {
    if (after.seconds > seconds) {
      return std::lerp(static_cast<double>(before.cases), static_cast<double>(after.cases),
                       (seconds - before.seconds) / (after.seconds - before.seconds));
    }
    before = after;
  }
  return static_cast<double>(before.cases);
}

}  // namespace

std::uint64_t sum_of(const Counts& counts) { return std::reduce(counts.begin(), counts.end()); }

CountsBySize& Coverage::of_family(std::string_view family) {
  const auto entry = by_family.find(family);
  return (entry != by_family.end() ? entry : by_family.emplace(family, none_).first)->second;
}

void Coverage::add(const std::vector<CountedCase>& cases) {
  CountsBySize* counts = nullptr;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (i == 0 || cases[i].family != cases[i - 1].family) counts = &of_family(cases[i].family);
    ++(*counts)[cases[i].size][cases[i].kind];
    ++by_evidence[cases[i].evidence];
    largest_n = std::max(largest_n, cases[i].n);
  }
}

void Coverage::add(const Coverage& other) {
  for (const auto& [family, counts] : other.by_family) add_counts(of_family(family), counts);
  add_counts(by_evidence, other.by_evidence);
  reached.resize(std::max(reached.size(), other.reached.size()));
  for (std::size_t i = 0; i < other.reached.size(); ++i) reached[i] = reached[i] || other.reached[i];
  planned_tests += other.planned_tests;
  largest_n = std::max(largest_n, other.largest_n);
  largest_compared_n = std::max(largest_compared_n, other.largest_compared_n);
  uncompared.insert(other.uncompared.begin(), other.uncompared.end());
}

void Tally::add(const Tally& other) {
  compared += other.compared;
  uncompared += other.uncompared;
  refused += other.refused;
  spared += other.spared;
  for (const auto& [answer, count] : other.answers) {
    if (answers.size() < tuning::most_answers_counted || answers.contains(answer)) answers[answer] += count;
  }
  for (const auto& doubt : other.doubts) {
    if (doubts.size() < tuning::most_doubts || doubt.first.starts_with(open_question)) doubts.insert(doubt);
  }
}

std::size_t Coverage::situations_reached() const {
  return static_cast<std::size_t>(std::count(reached.begin(), reached.end(), true));
}

CountsBySize Coverage::all_families() const {
  CountsBySize total = none_;
  for (const auto& [family, counts] : by_family) add_counts(total, counts);
  return total;
}

void add_moment(Timeline& timeline, Moment now) {
  const double spacing = std::max(0.25, now.seconds / tuning::most_moments);
  if (now.seconds - (timeline.empty() ? 0 : timeline.back().seconds) < spacing) return;
  timeline.push_back(now);
  if (timeline.size() <= tuning::most_moments) return;
  double kept = 0;
  std::erase_if(timeline, [&](const Moment& moment) {
    if (moment.seconds - kept < 2 * spacing) return true;
    kept = moment.seconds;
    return false;
  });
}

Timeline combined(const std::vector<Timeline>& timelines) {
  Timeline longest;
  for (const Timeline& timeline : timelines) {
    if (!timeline.empty() && (longest.empty() || timeline.back().seconds > longest.back().seconds))
      longest = timeline;
  }
  for (Moment& moment : longest) {
    double cases = 0;
    for (const Timeline& timeline : timelines) cases += cases_at(timeline, moment.seconds);
    moment.cases = static_cast<std::uint64_t>(cases);
  }
  return longest;
}

}  // namespace mahjong::engine
