// Schedules from 3 on: the planned files, and then files drawn so that each kind gets its share of the time.
// The time is estimated from cells, since a clock would make the schedule depend on the machine.
#include <algorithm>

#include "mahjong/boards/planned.hpp"
#include "mahjong/gen/features.hpp"
#include "mahjong/gen/series.hpp"
#include "version.hpp"

namespace mahjong::boards {
namespace {

using gen::Random;

// Shares of the time are in twentieths of a usual band's share.
constexpr std::uint64_t share_of_a_band = 20;
constexpr std::array<std::uint64_t, 2> shares_of_smallest_bands{2, 10};
constexpr std::uint64_t share_of_largest_band = 50;
constexpr std::uint64_t share_of_full_files = 30;
constexpr std::uint64_t share_of_constants = 30;
constexpr std::uint64_t share_of_trades = 50;

// Returns the cost of starting a program, as the number of cells that it could read in that time.
std::uint64_t start_up_cells(const Scope& scope, bool in_process) {
  return in_process ? 30 : scope.starts_slowly ? 100'000 : 1500;
}

class ChecklistSchedule final : public Schedule {
 public:
  ChecklistSchedule(const Scope& scope, bool in_process)
      : scope_(scope), in_process_(in_process), start_up_(start_up_cells(scope, in_process)) {
    const Index max_n = scope.limits.max_n;
    for (std::size_t band = gen::band_of(scope.min_n); band <= gen::band_of(max_n); ++band) {
      const bool is_last = band == gen::band_of(max_n);
      const Index least = std::max(gen::band_starts[band], scope.min_n);
      const Index most = is_last ? max_n : gen::band_starts[band + 1] - 1;
      const std::uint64_t share = is_last    ? share_of_largest_band
                                  : band < 2 ? shares_of_smallest_bands[band]
                                             : share_of_a_band;
      add_lane({Kind::band, band_file((least + most) / 2), least, most}, share);
    }
    add_lane({Kind::full, file_of(scope, mixed_, max_n, most_cells_in_a_file)}, share_of_full_files);
    const std::vector<PlannedFile> constants = files_for_constants(scope);
    for (const PlannedFile& file : constants)
      add_lane({Kind::as_planned, file}, share_of_constants, constants.size());
    if (!scope.families.empty() || scope.min_n > 2 || max_n < 2) return;
    // A hash of 16 bits takes tens of thousands of tries.
    for (const auto& [name, part] : {std::pair{"near-trade", 2U}, {"unreachable", 4U}}) {
      PlannedFile file = file_of(scope, gen::family_named(name, 1), 2, most_cells_in_a_file);
      file.id.colours = gen::Colours::sparse;
      file.id.twins = gen::Twins::none;
      add_lane({Kind::as_planned, file}, in_process ? share_of_a_band : share_of_trades, part);
    }
  }

  gen::Id id_at(std::uint64_t position) const override {
    Random random(scope_.seed, position);
    const std::uint64_t seed = random.next() >> 24U;
    gen::Id id = position < planned_.size() ? planned_[position].id : draw(random);
    id.seed = seed;
    if (position < planned_.size() && planned_[position].stretch)
      id.seed += *planned_[position].stretch - seed % gen::stretches_of(id);
    return id;
  }

  std::uint64_t first_full_position() const override {
    return static_cast<std::uint64_t>(std::ranges::find_if(planned_, &PlannedFile::is_full) -
                                      planned_.begin());
  }

 private:
  enum class Kind : std::uint8_t { band, full, as_planned };
  struct Lane {
    Kind kind;
    PlannedFile typical;
    Index least_n = 0;
    Index most_n = 0;
  };

  // A band's file has at least two cases, so that state left behind by one can show.
  PlannedFile band_file(Index n) const {
    const std::uint64_t cells = std::max({std::uint64_t{24'000}, 4 * start_up_, std::uint64_t{2} * n * n});
    return file_of(scope_, mixed_, n, std::min<std::uint64_t>(cells, most_cells_in_a_file));
  }

  void add_lane(const Lane& lane, std::uint64_t share, std::uint64_t divisor = 1) {
    constexpr std::uint64_t scale = std::uint64_t{1} << 40U;
    const std::uint64_t weight = scale * share / divisor / (start_up_ + lane.typical.cells);
    lanes_.push_back(lane);
    weights_up_to_.push_back(weight + (weights_up_to_.empty() ? 0 : weights_up_to_.back()));
  }

  // Draws any size of the band; more often one beside a power of two, or the limit.
  Index draw_size(const Lane& lane, Random& random) const {
    if (lane.most_n == scope_.limits.max_n && random.one_in(4)) return lane.most_n;
    const Index n = std::bit_floor(lane.most_n) - 1 + random.below(3);
    return n >= lane.least_n && n <= lane.most_n && random.one_in(4)
               ? n
               : random.between(lane.least_n, lane.most_n);
  }

  const gen::Family* draw_family(Index n, Random& random) const {
    if (scope_.schedule >= first_schedule_with_series && scope_.families.empty() &&
        random.one_in(in_process_ ? 64 : 8))
      return &gen::family_named(random.pick(std::array{"deep", "corner", "edge", "tour"}), 1);
    // `varied` costs several times as much to generate, which shows only in process.
    if (scope_.families.empty() && !random.one_in(4))
      return random.one_in(in_process_ ? 16 : 1) ? &varied_ : &mixed_;
    const gen::Family* family = random.pick(families_);
    for (int retries = 4; retries > 0 && family->smallest_n > n; --retries) family = random.pick(families_);
    return family;
  }

  gen::Id draw(Random& random) const {
    const std::uint64_t lot = random.next() % weights_up_to_.back();
    const Lane& lane = lanes_[static_cast<std::size_t>(
        std::upper_bound(weights_up_to_.begin(), weights_up_to_.end(), lot) - weights_up_to_.begin())];
    gen::Id id = lane.typical.id;
    if (lane.kind == Kind::as_planned) return id;
    if (lane.kind == Kind::band) {
      id = band_file(draw_size(lane, random)).id;
      if (random.one_in(8)) id.cases = random.one_in(3) ? 1 : random.between(1, id.cases);
    }
    id.family = draw_family(id.n, random);
    id.colours = sometimes_one_value<gen::Colours>(random);
    id.costs = sometimes_one_value<gen::Costs>(random);
    id.twins = sometimes_one_value<gen::Twins>(random);
    if (random.one_in(8)) id.max_colour = std::min(id.max_colour, id.n * id.n * random.between(1, 2));
    if (id.cases > 1) id.sizes = sometimes_one_value<gen::Sizes>(random);
    if (id.sizes != gen::Sizes::same) id.min_n = scope_.min_n;
    return id;
  }

  const Scope scope_;
  const bool in_process_;
  const std::uint64_t start_up_;
  const Families families_ = families_of(scope_);
  const std::vector<PlannedFile> planned_ = planned_files(scope_);
  const gen::Family& mixed_ = gen::family_named("mixed", 1);
  const gen::Family& varied_ = gen::family_named("varied", 1);
  std::vector<Lane> lanes_;
  std::vector<std::uint64_t> weights_up_to_;
};

}  // namespace

std::unique_ptr<Schedule> checklist_schedule(const Scope& scope, bool in_process) {
  return std::make_unique<ChecklistSchedule>(scope, in_process);
}

}  // namespace mahjong::boards
