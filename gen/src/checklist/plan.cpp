// A greedy cover, band by band from the smallest. Each file is planned from its last case back, since a case
// may need a certain class or size before it.
#include <algorithm>
#include <set>

#include "aims.hpp"
#include "mahjong/gen/checklist.hpp"
#include "recent_plans.hpp"

namespace mahjong::gen {
namespace {

constexpr Index largest_planned_n = 1000;  // beyond it, a file takes gigabytes
constexpr Index largest_filler = 4;
constexpr Index least_costly_n = 96;
constexpr Values previous_values = all_of(Feature::previous_class) | all_of(Feature::previous_size);

// Plans every small size, then those around the band's power of two, an odd and an even one, and the limits.
std::vector<Index> planned_sizes(Index min_n, Index max_n) {
  std::vector<Index> sizes{min_n, max_n};
  for (Index n = 1; n < band_starts[5]; ++n) sizes.push_back(n);
  for (Index power = 16; power < largest_planned_n; power *= 2)
    sizes.insert(sizes.end(), {power / 4 * 3 + 1, power - 1, power, power + 1, power / 4 * 5});
  std::erase_if(sizes, [&](Index n) { return n < min_n || n > std::min(max_n, largest_planned_n); });
  std::sort(sizes.begin(), sizes.end());
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

struct Candidate {
  Features structure;
  Values free = 0;
};

// Returns whether a case with this aim may stand before `next`.
bool may_precede(const Features& aim, const Features& next) {
  const ClassGroup group = group_of(aim.kind);
  const Relation relation = relation_of(aim.n, next.n);
  return next.get<ClassGroup>(Feature::previous_class).value_or(group) == group &&
         next.get<Relation>(Feature::previous_size).value_or(relation) == relation;
}

class Planner {
 public:
  enum class List : std::uint8_t { full, brief };

  Planner(Index min_n, const Limits& limits, List list)
      : list_(list), cases_(static_cast<Index>(limits.max_cases)) {
    for (const Index n : planned_sizes(min_n, limits.max_n)) {
      std::vector<Features> structures = structures_of_size(n, limits.max_colour);
      random_.shuffle(structures);
      std::set<Class> classes;
      for (Features& structure : structures) {
        if (n >= least_n_with_detail) structure.set(Feature::form, form_of(n, limits.max_n));
        candidates_.push_back({structure, free_values_of(structure, limits)});
        if (classes.insert(structure.kind).second)
          plainest_.push_back({structure.kind, n, n >= least_n_with_detail ? structure.values : 0});
      }
    }
  }

  // Most pairs are reached on the way to the situations with a class and size, so they wait for a second
  // pass.
  Checklist plan() {
    if (list_ == List::brief && !candidates_.empty()) plan_costlier_bands();
    for (const bool for_pairs : {false, true}) {
      for (std::size_t band = 0; band < band_starts.size(); ++band) {
        open_band(band);
        while (plan_file(for_pairs)) {
        }
      }
    }
    std::stable_sort(checklist_.parts.begin(), checklist_.parts.end(),
                     [](const auto& a, const auto& b) { return a.band < b.band; });
    return std::move(checklist_);
  }

 private:
  // The cheapest band of a range will do its work, so the others take only what names their own band. The
  // largest n goes first, since every value must meet it in any case.
  void plan_costlier_bands() {
    is_for_band_alone_ = true;
    const Index largest = candidates_.back().structure.n;
    for (std::size_t band = band_of(largest) + 1; band-- > 0;) {
      if (std::count(range_starts.begin(), range_starts.end(), band_starts[band]) > 0) continue;
      for (const Index least_n : {largest, Index{1}}) {
        open_band(band);
        std::erase_if(open_, [&](const Candidate& it) { return it.structure.n < least_n; });
        while (plan_file(false)) {
        }
      }
    }
    is_for_band_alone_ = false;
  }

  Values seen_with(Class kind, Index n) const {
    const Situations& seen = checklist_.situations;
    return list_ == List::full ? seen.seen_with(kind, n)
                               : seen.seen_in_range(kind, n) & seen.seen_in_band(kind, n);
  }

  Values seen_by_any_class(Index n) const {
    Values seen = 0;
    for (const Class kind : all_classes) seen |= checklist_.situations.seen_with(kind, n);
    return seen;
  }

  std::size_t count_seen() const {
    return list_ == List::full ? checklist_.situations.size() : checklist_.situations.short_list(0).size();
  }

  // Returns the values that can stand before a case of size n, within the group if one is given.
  Values previous_values_for(Index n, std::optional<ClassGroup> group) {
    if (n != previous_n_) {
      previous_n_ = n;
      previous_by_group_ = {};
      for (const Features& aim : plainest_) {
        previous_by_group_[static_cast<std::size_t>(group_of(aim.kind))] |=
            bit_of(Feature::previous_class, group_of(aim.kind)) |
            bit_of(Feature::previous_size, relation_of(aim.n, n));
      }
    }
    if (group) return previous_by_group_[static_cast<std::size_t>(*group)];
    return std::accumulate(previous_by_group_.begin(), previous_by_group_.end(), Values{0}, std::bit_or<>());
  }

  // A situation with a class and size is worth more than a pair, which any cheap case could reach.
  unsigned gain_of(const Features& aim, Values added) const {
    constexpr unsigned weight_of_class_and_size = 16;
    const Situations& seen = checklist_.situations;
    auto gain = weight_of_class_and_size * std::popcount(added & ~seen_with(aim.kind, aim.n));
    if (is_for_band_alone_)
      gain += 8 * weight_of_class_and_size * std::popcount(added & ~seen_by_any_class(aim.n));
    for (const unsigned bit : Bits{added})
      gain += std::popcount((aim.values | added) & ~seen.seen_with(bit) & ~(Values{1} << bit));
    return gain;
  }

  void open_band(std::size_t band) {
    open_.clear();
    for (const Candidate& candidate : candidates_) {
      if (band_of(candidate.structure.n) != band) continue;
      open_.push_back(candidate);
      open_.back().free |= previous_values_for(candidate.structure.n, {});
    }
  }

  // Returns the values of `among` that would make a new situation in the candidate.
  Values unseen_of(const Features& structure, Values among, bool with_pairs = true) const {
    const Situations& seen = checklist_.situations;
    if (is_for_band_alone_) return ~seen.seen_in_band(structure.kind, structure.n) & among;
    Values unseen = ~seen_with(structure.kind, structure.n);
    for (const unsigned bit : Bits{with_pairs ? structure.values : 0}) unseen |= ~seen.seen_with(bit);
    return unseen & among;
  }

  // Estimates what the candidate could add, with one value for each free feature.
  unsigned estimated_gain(const Candidate& candidate, Values context, Values allowed) const {
    const Features aim{candidate.structure.kind, candidate.structure.n, candidate.structure.values | context};
    const Values unseen = unseen_of(aim, aim.values | (candidate.free & allowed));
    if (unseen == 0) return 0;
    unsigned gain = gain_of(aim, unseen & aim.values);
    for (const Feature feature : free_features) gain += (unseen & all_of(feature)) != 0 ? 8 : 0;
    return gain;
  }

  // Gives each free feature its best value. The case before is left open unless that gains something.
  Features completed(const Candidate& candidate, Values context, Values allowed) {
    Features aim = candidate.structure;
    aim.values |= context;
    for (const Feature feature : free_features) {
      Values values = candidate.free & allowed & all_of(feature);
      if (feature == Feature::previous_size)
        values &= previous_values_for(aim.n, aim.get<ClassGroup>(Feature::previous_class));
      if (is_for_band_alone_ && (values & previous_values) != 0) values &= ~seen_by_any_class(aim.n);
      std::pair<unsigned, Index> best{};
      Values chosen = 0;
      for (const unsigned bit : Bits{values}) {
        const std::pair score{gain_of(aim, Values{1} << bit), random_.between(1, 1000)};
        if (score < best || (score.first == 0 && (values & previous_values) != 0)) continue;
        best = score;
        chosen = Values{1} << bit;
      }
      aim.values |= chosen;
    }
    return aim;
  }

  // Returns the band's best case for this place, if any adds something. A tie goes to the smallest.
  std::optional<Features> best_case(const Features& next, Values context, Values allowed) {
    const Candidate* best = nullptr;
    unsigned most = 0;
    std::size_t looks = is_costly() ? open_.size() : 100;  // a cheap case need not be the very best
    for (const Candidate& candidate : open_) {
      if (!may_precede(candidate.structure, next)) continue;
      const unsigned gain = estimated_gain(candidate, context, allowed);
      if (gain > 0 && looks-- == 0) break;
      if (gain > most) best = &candidate;
      most = std::max(most, gain);
    }
    return best == nullptr ? std::nullopt : std::optional(completed(*best, context, allowed));
  }

  // Returns a cheap case that may stand before `next`.
  Features filler(const Features& next, Values context) {
    std::vector<Features> fitting;
    for (const Features& aim : plainest_) {
      if (!fitting.empty() &&
          aim.n > std::max(fitting.front().n, std::min(largest_filler, open_.back().structure.n)))
        break;
      if (may_precede(aim, next)) fitting.push_back({aim.kind, aim.n, aim.values | context});
    }
    return random_.pick(fitting);
  }

  // Returns whether a class of the band has yet to come first or last in a file, so more files will follow.
  bool needs_more_files() const {
    return !is_for_band_alone_ && std::any_of(open_.begin(), open_.end(), [&](const Candidate& candidate) {
      const Values ends = bit_of(Feature::place, Place::first) | bit_of(Feature::place, Place::last);
      return (ends & ~seen_with(candidate.structure.kind, candidate.structure.n)) != 0;
    });
  }

  bool is_costly() const { return open_.front().structure.n >= least_costly_n; }

  bool plan_file(bool for_pairs) {
    const Values places = cases_ > 2    ? all_of(Feature::place)
                          : cases_ == 2 ? all_of(Feature::place) & ~bit_of(Feature::place, Place::middle)
                                        : bit_of(Feature::place, Place::first);
    const auto may_add = [&](const Candidate& it, bool with_pairs) {
      const Values free = cases_ > 1 ? it.free : it.free & ~previous_values;
      return unseen_of(it.structure, it.structure.values | free | places, with_pairs) != 0;
    };
    std::erase_if(open_, [&](const Candidate& it) { return !may_add(it, true); });
    if (std::none_of(open_.begin(), open_.end(), [&](const Candidate& it) { return may_add(it, for_pairs); }))
      return false;
    const std::size_t seen_before = count_seen();
    is_spare_.assign(cases_, false);
    std::vector<Features> file(cases_);
    // The first case goes first if it can, so that no costly case in the middle does its work.
    const bool first_is_free = cases_ > 3;
    if (first_is_free) file[0] = plan_case(0, {}, 0, true);
    // The ends of the files to come will reach much, so the middle takes only a share of the costly cases.
    for (Index index = cases_; index-- > (first_is_free ? 1 : 0);) {
      const bool is_last = index + 1 == cases_;
      const Features next = is_last ? Features{} : file[index + 1];
      const bool is_forced =
          next.get<Relation>(Feature::previous_size).value_or(Relation::smaller) != Relation::smaller;
      const bool is_wanted =
          is_last || index == 0 || is_forced || !is_costly() || index + 4 > cases_ || !needs_more_files();
      file[index] = plan_case(index, next, index > (first_is_free ? 1 : 0) ? previous_values : 0, is_wanted);
    }
    if (count_seen() == seen_before) return false;
    checklist_.parts.push_back({band_of(open_.front().structure.n), std::move(file), is_spare_});
    return true;
  }

  Features plan_case(Index index, const Features& next, Values previous, bool is_wanted) {
    const Values context = bit_of(Feature::place, index == 0            ? Place::first
                                                  : index + 1 == cases_ ? Place::last
                                                                        : Place::middle);
    const std::optional<Features> best =
        is_wanted ? best_case(next, context, ~previous_values | previous) : std::nullopt;
    const Features aim = best ? *best : filler(next, context);
    is_spare_[index] = list_ == List::brief && !best && (next.values & previous_values) == 0;
    if (!is_spare_[index]) checklist_.situations.add(aim);
    return aim;
  }

  static constexpr std::array free_features{Feature::where,          Feature::deciding_colours,
                                            Feature::colours,        Feature::costs,
                                            Feature::previous_class, Feature::previous_size};

  List list_;
  Index cases_;
  bool is_for_band_alone_ = false;
  std::vector<bool> is_spare_;  // of the file being planned
  Random random_{0};
  std::vector<Candidate> candidates_;  // by size
  std::vector<Features> plainest_;     // each class at each size, with no more features than it needs
  std::vector<Candidate> open_;        // those of the band that may still add something
  Index previous_n_ = 0;
  std::array<Values, values_by_feature[static_cast<std::size_t>(Feature::previous_class)]>
      previous_by_group_{};
  Checklist checklist_;
};

}  // namespace

Checklist short_checklist_for(const Limits& limits) {
  return Planner(1, limits, Planner::List::brief).plan();
}

std::shared_ptr<const Checklist> checklist_for(Index min_n, const Limits& limits) {
  Limits planned = limits;
  planned.max_cases = std::min(limits.max_cases, contest_limits.max_cases);
  return recent_plan(std::tuple{min_n, limits.max_n, planned.max_cases, limits.max_colour, limits.max_cost},
                     [&] { return Planner(min_n, planned, Planner::List::full).plan(); });
}

}  // namespace mahjong::gen
