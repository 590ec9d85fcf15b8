#include "mahjong/boards/planned.hpp"

#include <algorithm>
#include <set>

#include "mahjong/gen/checklist.hpp"
#include "mahjong/gen/series.hpp"
#include "version.hpp"

namespace mahjong::boards {
namespace {

using Files = std::vector<PlannedFile>;

// Takes from `rest` the checklist's files that a slow starter should meet first.
Files checklist_files(const Scope& scope, Files& rest) {
  // The number of early files in each band. The hard part of the problem starts at n = 4.
  constexpr std::array<Index, gen::band_starts.size()> early_files{1, 1, 2, 3, 1, 1, 0, 1};
  const std::shared_ptr<const gen::Checklist> checklist = gen::checklist_for(scope.min_n, scope.limits);
  PlannedFile file = file_of(scope, gen::family_named("checklist", 1), scope.limits.max_n, ~std::uint64_t{0});
  file.id.min_n = scope.min_n;
  Files first;
  std::array<Index, gen::band_starts.size()> taken{};
  for (const gen::Checklist::Part& part : checklist->parts) {
    ++file.id.part;
    file.cells = 0;
    for (const gen::Features& aim : part.aims) file.cells += aim.n * aim.n;
    const Index wanted =
        std::max(early_files[part.band], part.band == checklist->parts.back().band ? 1U : 0U);
    (taken[part.band]++ < wanted ? first : rest).push_back(file);
  }
  return first;
}

class Planner {
 public:
  explicit Planner(const Scope& scope) : scope_(scope), families_(families_of(scope)) {}

  Files list() {
    Files planned = scope_.families.empty() ? checklist_files(scope_, rest_) : Files{};
    add_small_boards();
    add_narrow_ranges();
    add_sizes();
    const Files constants = files_for_constants(scope_);
    rest_.insert(rest_.end(), constants.begin(), constants.end());
    const Families heavy = named_among(families_, heavy_families);
    for (const gen::Family* family : families_) {
      if (!is_heavy(family)) add(*family, max_n_, 1);
      add_pure(*family, gen::Colours::built);
      if (is_heavy(family)) add_pure(*family, gen::Colours::built_reversed);
    }
    std::ranges::stable_sort(rest_, {}, &PlannedFile::cells);

    // One largest board of each heavy family comes early, for the sake of runs that end early.
    constexpr std::size_t files_between = 6;
    auto next = heavy.begin();
    for (std::size_t i = 0; i < rest_.size() || next != heavy.end(); ++i) {
      if (i < rest_.size()) planned.push_back(rest_[i]);
      if (i % files_between == files_between - 1 && next != heavy.end())
        planned.push_back(file_of(scope_, **next++, max_n_, 1));
    }
    if (scope_.schedule >= first_schedule_with_series && scope_.families.empty()) add_series(planned);
    if (scope_.schedule >= first_schedule_with_small_files && scope_.families.empty())
      add_small_files(planned);
    add_full_files(planned, heavy);
    if (scope_.families.empty()) add_full_buckets(planned);
    return planned;
  }

 private:
  static constexpr std::uint64_t usual_cells = 300'000;

  gen::Id* add(const gen::Family& family, Index n, std::uint64_t cells = usual_cells) {
    return &rest_.emplace_back(file_of(scope_, family, std::clamp(n, scope_.min_n, max_n_), cells)).id;
  }

  // Adds the family in its own structure and order, which other twins and shuffled colours would blur.
  void add_pure(const gen::Family& family, gen::Colours order) {
    gen::Id& id = *add(family, max_n_, 1);
    id.twins = gen::Twins::none;
    id.colours = order;
  }

  void add_small_boards() {
    for (const gen::Family* family : families_) {
      add(*family, std::max(family->smallest_n, 3U));
      for (const Index n : {12U, 64U}) {
        gen::Id& id = *add(*family, n);
        id.min_n = std::clamp(family->smallest_n, scope_.min_n, id.n);
        id.sizes = gen::Sizes::random;
      }
    }
    // A case of these families aims at one hash out of dozens.
    const auto repeat = [&](std::string_view name, std::initializer_list<Index> sizes) {
      for (const gen::Family* family : named_among(families_, std::array{name})) {
        for (const Index n : sizes) add(*family, n);
      }
    };
    repeat("near-hash", {2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3});
    repeat("unreachable-hash", {2, 2, 2, 2});
    repeat("near-coincidence", {2, 4, 5, 5, 7, 7, 7});
    repeat("unreachable-coincidence", {3, 3, 3, 4, 4});
    repeat("near-equal-hash", {2, 2, 3, 3, 46, 128});
    repeat("repeated", {2, 2, 3, 3, 4, 4, 6, 6});
  }

  // With few colours to choose from, sums and ranges coincide by chance.
  void add_narrow_ranges() {
    for (const Index n : {2U, 2U, 2U, 2U, 3U, 3U, 3U, 4U}) {
      for (const Colour spare : {0U, n}) {
        gen::Id& id = *add(any_family(), n);
        id.max_colour = std::min(id.max_colour, id.n * id.n + spare);
        id.colours = gen::Colours::sparse;
      }
    }
  }

  const gen::Family& any_family() {
    return scope_.families.empty() ? varied_ : *families_[turn_++ % families_.size()];
  }

  // Adds boards of each magnitude, of one size and of many.
  void add_sizes() {
    for (Index n = 3; n < max_n_; n += 1 + n / 5) {
      for (const gen::Sizes sizes : {gen::Sizes::same, gen::Sizes::same, gen::Sizes::random}) {
        if (n <= scope_.min_n) continue;
        gen::Id& id = *add(any_family(), n);
        id.sizes = sizes;
        if (sizes == gen::Sizes::random) id.min_n = scope_.min_n;
      }
    }
  }

  // The cheap files and one deep board come early, and the large edges last.
  void add_series(Files& planned) const {
    constexpr std::size_t early_place = 40;
    Files early;
    const auto add_all = [&](Files& files, std::string_view family, Index n, std::uint64_t cells) {
      if (n < scope_.min_n || n > max_n_) return;
      PlannedFile file = file_of(scope_, gen::family_named(family, 1), n, cells);
      file.id.min_n = scope_.min_n;
      for (Index stretch = 0; stretch < gen::stretches_of(file.id); ++stretch)
        files.emplace_back(file).stretch = stretch;
    };
    for (const std::string_view family : {"equal", "unreachable"}) add_all(early, family, scope_.min_n, 1);
    early.front().id.max_cost = 1;
    early.front().id.colours = gen::Colours::dense;
    add_all(early, "corner", 2, usual_cells);
    add_all(early, "tour", std::clamp(12U, scope_.min_n, max_n_), usual_cells);
    add_all(early, "deep", max_n_, 1);
    planned.insert(planned.begin() + static_cast<std::ptrdiff_t>(std::min(early_place, planned.size())),
                   early.begin(), early.end());
    for (const Index n : std::set{15U, 38U, 69U, 131U, max_n_ - 3, max_n_ - 2, max_n_ - 1, max_n_})
      add_all(planned, "edge", n, std::uint64_t{gen::edge_classes} * n * n);
    add_all(planned, "tour", std::min(max_n_, 100U), usual_cells);
    for (const std::string_view family : {"corner", "tour"})
      planned.push_back(file_of(scope_, gen::family_named(family, 1), max_n_, usual_cells));
  }

  // A program may treat a short file apart. So each file of up to three cases, whose n stays, rises or falls
  // among the three smallest, is tried with any boards and with unreachable ones.
  void add_small_files(Files& planned) const {
    constexpr Index few = 3;
    const auto add_shape = [&](Index cases, Index least, Index most, gen::Sizes sizes) {
      for (const std::string_view family : {"varied", "unreachable"}) {
        gen::Id& id =
            planned.emplace_back(file_of(scope_, gen::family_named(family, 1), most, cases * most * most)).id;
        id.sizes = sizes;
        if (sizes != gen::Sizes::same) id.min_n = least;
      }
    };
    for (Index cases = 1; cases <= few; ++cases) {
      for (Index most = scope_.min_n; most < scope_.min_n + few && most <= max_n_; ++most) {
        add_shape(cases, most, most, gen::Sizes::same);
        for (Index least = scope_.min_n; least < most && cases > 1; ++least) {
          for (const gen::Sizes sizes : {gen::Sizes::rising, gen::Sizes::falling})
            add_shape(cases, least, most, sizes);
        }
      }
    }
  }

  // What is slow, leaks or is never reset may show only on many heavy cases.
  void add_full_files(Files& planned, Families heavy) const {
    const std::size_t with_most_twins = heavy.size();
    for (const gen::Family* family : named_among(
             families_, std::to_array<std::string_view>({"cores-tiny", "core-wide", "ordered", "varied"})))
      heavy.push_back(family);
    if (heavy.empty()) heavy.push_back(families_.back());
    for (std::size_t i = 0; i < heavy.size(); ++i) {
      PlannedFile& file = planned.emplace_back(file_of(scope_, *heavy[i], max_n_, most_cells_in_a_file));
      file.is_full = true;
      if (i >= with_most_twins) continue;
      file.id.colours = gen::Colours::limit;
      file.id.twins = gen::Twins::all;
    }
  }

  // libstdc++ hashes a number to itself. A table for one line has one of these sizes: reserved, or grown.
  void add_full_buckets(Files& planned) const {
    constexpr auto reserved =
        std::to_array<Index>({103, 109, 113, 127, 137, 139, 149, 157, 167, 179, 193, 199, 211, 227,
                              241, 257, 277, 293, 313, 337, 359, 383, 409, 439, 467, 503, 541});
    constexpr auto grown = std::to_array<Index>({59, 127, 257, 541});
    if (max_n_ < 100 || max_n_ > reserved.back()) return;  // too few to be slow, or too few colours
    const auto* const larger = std::ranges::lower_bound(grown, max_n_);
    for (const Index buckets :
         std::set{*std::ranges::lower_bound(reserved, max_n_), *larger, *(larger - 1)}) {
      PlannedFile& file = planned.emplace_back(
          file_of(scope_, gen::family_named("constant-buckets", 1), max_n_, most_cells_in_a_file));
      file.id.constant = buckets;
      file.is_full = true;
    }
  }

  const Scope& scope_;
  const Families families_;
  const Index max_n_ = scope_.limits.max_n;
  const gen::Family& varied_ = gen::family_named("varied", 1);
  Files rest_;
  std::size_t turn_ = 0;
};

}  // namespace

PlannedFile file_of(const Scope& scope, const gen::Family& family, Index n, std::uint64_t cells) {
  const std::uint64_t cases = std::clamp<std::uint64_t>(
      cells / (n * n), 1, std::min(scope.limits.max_cases, contest_limits.max_cases));
  return {gen::id_within(scope.limits, family, n, cases), cases * n * n};
}

std::vector<PlannedFile> planned_files(const Scope& scope) { return Planner(scope).list(); }

}  // namespace mahjong::boards
