#include "mahjong/campaign/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mahjong::campaign {
namespace {

constexpr std::size_t most_moments = 240;

void add_counts(BandCounts& total, const BandCounts& part) {
  for (std::size_t band = 0; band < total.size(); ++band) {
    for (std::size_t kind = 0; kind < all_classes.size(); ++kind) total[band][kind] += part[band][kind];
  }
}

double cases_at(const std::vector<Moment>& timeline, double seconds) {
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

std::size_t band_of(Index n) {
  return static_cast<std::size_t>(std::upper_bound(band_starts.begin(), band_starts.end(), n) -
                                  band_starts.begin()) -
         1;
}

std::string band_name(std::size_t band) {
  std::string first = std::to_string(band_starts[band]);
  if (band + 1 == band_starts.size()) return first + "+";
  const Index last = band_starts[band + 1] - 1;
  return last == band_starts[band] ? first : first + "-" + std::to_string(last);
}

void Coverage::add(const std::vector<CoveredCase>& cases) {
  auto entry = by_family.end();
  for (const CoveredCase& covered : cases) {
    if (entry == by_family.end() || entry->first != covered.family) entry = by_family.find(covered.family);
    if (entry == by_family.end()) entry = by_family.emplace(covered.family, BandCounts{}).first;
    ++entry->second[band_of(covered.n)][static_cast<std::size_t>(covered.kind)];
    ++by_evidence[static_cast<std::size_t>(covered.evidence)];
  }
}

void Coverage::add(const Coverage& other) {
  for (const auto& [family, counts] : other.by_family) add_counts(by_family[family], counts);
  for (std::size_t i = 0; i < by_evidence.size(); ++i) by_evidence[i] += other.by_evidence[i];
}

BandCounts Coverage::all_families() const {
  BandCounts total{};
  for (const auto& [family, counts] : by_family) add_counts(total, counts);
  return total;
}

std::uint64_t Coverage::cases() const {
  return std::accumulate(by_evidence.begin(), by_evidence.end(), std::uint64_t{0});
}

void record(std::vector<Moment>& timeline, Moment now) {
  const double spacing = std::max(0.25, now.seconds / most_moments);
  if (now.seconds - (timeline.empty() ? 0 : timeline.back().seconds) < spacing) return;
  timeline.push_back(now);
  if (timeline.size() <= most_moments) return;
  double kept = 0;
  std::erase_if(timeline, [&](const Moment& moment) {
    if (moment.seconds - kept < 2 * spacing) return true;
    kept = moment.seconds;
    return false;
  });
}

std::vector<Moment> combined(const std::vector<std::vector<Moment>>& timelines) {
  std::vector<Moment> longest;
  for (const std::vector<Moment>& timeline : timelines) {
    if (!timeline.empty() && (longest.empty() || timeline.back().seconds > longest.back().seconds))
      longest = timeline;
  }
  for (Moment& moment : longest) {
    double cases = 0;
    for (const std::vector<Moment>& timeline : timelines) cases += cases_at(timeline, moment.seconds);
    moment.cases = static_cast<std::uint64_t>(cases);
  }
  return longest;
}

}  // namespace mahjong::campaign
