// Fits the chosen cases into files. The files of the short checklist come first, and the other cases take
// their spare places, and then files of their own. The last file has the heaviest cases.
#include <algorithm>
#include <optional>

#include "cases.hpp"
#include "checklist/aims.hpp"
#include "chosen.hpp"
#include "mahjong/gen/checklist.hpp"
#include "mahjong/gen/data_set.hpp"
#include "mahjong/gen/series.hpp"
#include "recent_plans.hpp"

namespace mahjong::gen {
namespace {

using DataFiles = std::vector<std::vector<DataCase>>;

// Returns an upper bound on the bytes of a case and its answer. Only a few tiles can have the largest colour,
// which may have one more digit.
std::uint64_t bytes_of_case(Index n, const Limits& limits) {
  constexpr std::uint64_t other_lines = 100;
  return std::uint64_t{2} * n * n * (std::to_string(limits.max_colour - 1).size() + 1) + other_lines;
}

std::uint64_t bytes_of_filling(const Limits& limits) {
  return bytes_of_case(filling_case(limits, 0).n(), limits);
}

class Layout {
 public:
  Layout(const Limits& limits, DataRoom room, unsigned version)
      : limits_(limits), cases_(static_cast<Index>(limits.max_cases)), filling_(bytes_of_filling(limits)) {
    // Every place counts as filled, so a case costs only what it takes beyond that.
    const std::uint64_t largest = bytes_of_case(limits.max_n, limits);
    files_ = static_cast<Index>(
        std::clamp<std::uint64_t>(room.bytes / 2 / (cases_ * filling_), 2, std::max(room.files, 2U)));
    bytes_ = room.bytes - std::min(room.bytes, std::uint64_t{files_} * cases_ * filling_);
    heaviest_ = heaviest_cases(limits, version);
    heaviest_.resize(std::clamp<std::uint64_t>(bytes_ / 4 * 3 / largest, 1, cases_));
    bytes_ -= std::min(bytes_, heaviest_.size() * extra_bytes(heaviest_.front()));

    for (const Checklist::Part& part : short_checklist_for(limits).parts) add_part(part);
    for (const DataCase& chosen : other_cases(limits, version)) entries_.push_back({chosen});
    if (version == 1) return;
    if (limits.max_n >= 2) add_patterns();
    for (const std::vector<DataCase>& run : runs_of_cases(limits)) add_run(run);
  }

  std::uint64_t bytes_wanted() const {
    std::uint64_t bytes = cases_ * bytes_of_case(limits_.max_n, limits_);
    for (const Entry& entry : entries_) bytes += bytes_of_case(entry.chosen.n(), limits_);
    return bytes;
  }

  DataFiles files() {
    keep_what_fits();
    std::vector<File> files = bands_.size() < files_ ? files_of_checklist() : std::vector<File>{};
    std::stable_sort(entries_.begin(), entries_.end(),
                     [](const Entry& a, const Entry& b) { return a.band() > b.band(); });
    for (const Entry& entry : entries_) place(entry, files);
    files.insert(files.end(), runs_.begin(), runs_.end());
    std::stable_sort(files.begin(), files.end(),
                     [](const File& a, const File& b) { return a.band < b.band; });
    files.push_back({0, Places(cases_)});
    std::copy(heaviest_.begin(), heaviest_.end(), files.back().places.begin());

    DataFiles filled;
    Index fillings = 0;
    for (const File& file : files) {
      std::vector<DataCase>& cases = filled.emplace_back();
      for (const std::optional<DataCase>& place : file.places)
        cases.push_back(place ? *place : filling_case(limits_, fillings++));
    }
    return filled;
  }

 private:
  using Places = std::vector<std::optional<DataCase>>;

  struct Entry {
    DataCase chosen;
    std::size_t part = 0;  // of the checklist, where `chosen` is an aim
    bool fits = false;

    std::size_t band() const { return band_of(chosen.n()); }
  };
  struct File {
    std::size_t band;
    Places places;
  };

  // The whole checklist outranks the later half of the other cases.
  void add_part(const Checklist::Part& part) {
    for (Index index = 0; index < cases_; ++index) {
      if (part.is_spare[index]) continue;
      const Index from_the_ends = std::min(index, cases_ - 1 - index);
      entries_.push_back(
          {{{}, index, part.aims[index], 1 + after_checklist * 2 * from_the_ends / cases_}, bands_.size()});
    }
    bands_.push_back(part.band);
  }

  // The checklist's aims for n = 2 take as many of the patterns as suit them.
  void add_patterns() {
    for (Index pattern = 0; pattern < corner_patterns; ++pattern) {
      const Case& boards = corner_pattern(pattern);
      const Analysis analysis = analyse(boards);
      const auto taker = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        const DataCase& chosen = entry.chosen;
        return chosen.id.family == nullptr && chosen.n() == 2 && !chosen.pattern &&
               has_structure(chosen.aim, boards, analysis) && shows_phase(chosen.aim);
      });
      if (taker != entries_.end()) taker->chosen.pattern = pattern;
      if (taker == entries_.end()) entries_.push_back({pattern_case(limits_, pattern)});
    }
  }

  // Rows that are taken for columns show only if the two cost otherwise.
  static bool shows_phase(const Features& aim) {
    const std::optional<Prices> prices = aim.get<Prices>(Feature::costs);
    return aim.kind == Class::rows ? prices == Prices::rows_dearer
                                   : aim.kind != Class::columns || prices == Prices::columns_dearer;
  }

  // A run has a file of its own, where one in ten can be spared for it.
  void add_run(const std::vector<DataCase>& run) {
    constexpr Index files_for_a_run = 10;
    std::uint64_t bytes = 0;
    for (const DataCase& chosen : run) bytes += extra_bytes(chosen);
    if (files_ < files_for_a_run * (runs_.size() + 1) || bytes > bytes_ / files_for_a_run) {
      for (const DataCase& chosen : run) entries_.push_back({chosen});
      return;
    }
    --files_;
    bytes_ -= bytes;
    File& file = runs_.emplace_back(File{band_of(run.front().n()), {}});
    while (file.places.size() < cases_) file.places.emplace_back(run[file.places.size() % run.size()]);
  }

  std::uint64_t extra_bytes(const DataCase& chosen) const {
    return std::max(bytes_of_case(chosen.n(), limits_), filling_) - filling_;
  }

  // The costly cases give way first where bytes are short: one of them costs as much as all the tiny ones.
  void keep_what_fits() {
    std::vector<Entry*> ranked;
    ranked.reserve(entries_.size());
    for (Entry& entry : entries_) ranked.push_back(&entry);
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const Entry* a, const Entry* b) { return a->chosen.rank < b->chosen.rank; });
    ranked.resize(std::min<std::size_t>(ranked.size(), std::size_t{files_ - 1} * cases_));
    const std::uint64_t fair_share = bytes_ / (ranked.size() + 1);
    std::stable_partition(ranked.begin(), ranked.end(),
                          [&](const Entry* entry) { return extra_bytes(entry->chosen) <= fair_share; });
    for (Entry* entry : ranked) {
      entry->fits = extra_bytes(entry->chosen) <= bytes_;
      if (entry->fits) bytes_ -= extra_bytes(entry->chosen);
    }
    std::erase_if(entries_, [](const Entry& entry) { return !entry.fits; });
  }

  // Takes the aims from the entries, and puts each in its planned place.
  std::vector<File> files_of_checklist() {
    std::vector<File> files;
    files.reserve(bands_.size());
    for (const std::size_t band : bands_) files.push_back({band, Places(cases_)});
    std::erase_if(entries_, [&](const Entry& entry) {
      if (entry.chosen.id.family == nullptr) files[entry.part].places[entry.chosen.index] = entry.chosen;
      return entry.chosen.id.family == nullptr;
    });
    return files;
  }

  // Puts an entry in the file of the smallest boards not below its own, so that small tests stay small.
  void place(const Entry& entry, std::vector<File>& files) const {
    const auto free_place = [](File& file) {
      return std::find(file.places.begin(), file.places.end(), std::nullopt);
    };
    const auto distance = [&](const File& file) {
      return file.band >= entry.band() ? file.band - entry.band()
                                       : band_starts.size() + entry.band() - file.band;
    };
    File* best = nullptr;
    for (File& file : files) {
      if (free_place(file) != file.places.end() && (best == nullptr || distance(file) < distance(*best)))
        best = &file;
    }
    if (best == nullptr || (best->band < entry.band() && files.size() + 1 < files_))
      best = &files.emplace_back(File{entry.band(), Places(cases_)});
    best->band = std::max(best->band, entry.band());
    *free_place(*best) = entry.chosen;
  }

  const Limits limits_;
  const Index cases_;
  const std::uint64_t filling_;  // bytes
  Index files_ = 0;
  std::uint64_t bytes_ = 0;  // that are left
  std::vector<DataCase> heaviest_;
  std::vector<Entry> entries_;
  std::vector<File> runs_;
  std::vector<std::size_t> bands_;  // of the checklist's parts
};

std::shared_ptr<const DataFiles> files_of(const Id& id) {
  const Limits limits{
      .max_cases = id.cases, .max_n = id.n, .max_colour = id.max_colour, .max_cost = id.max_cost};
  return recent_plan(std::tuple(limits, id.files, id.bytes, id.family->version), [&] {
    return Layout(limits, {id.files, id.bytes}, id.family->version).files();
  });
}

}  // namespace

DataRoom least_room_for(const Limits& limits) {
  return {3, 2 * bytes_of_case(limits.max_n, limits) + 4 * limits.max_cases * bytes_of_filling(limits)};
}

std::uint64_t bytes_wanted_for(const Limits& limits, unsigned version) {
  return Layout(limits, {}, version).bytes_wanted() + least_room_for(limits).bytes;
}

std::vector<Id> data_set(const Limits& limits, DataRoom room, std::uint64_t seed, unsigned version) {
  // One file has a single case: in version 1 the one on which the most tiles clash, and then the smallest.
  const Id smallest{.family = &family_named("equal", 1), .seed = seed, .max_colour = 1, .max_cost = 1};
  Id single = id_within(limits, family_named("transposed", 1), limits.max_n, 1, seed);
  single.twins = Twins::none;
  Id id = id_within(limits, family_named("data", version), limits.max_n, limits.max_cases, seed);
  id.files = room.files - 1;
  id.bytes = room.bytes - bytes_of_case(version == 1 ? limits.max_n : 1, limits);
  std::vector<Id> ids;
  for (const std::size_t parts = parts_of_data(id); id.part++ < parts;) ids.push_back(id);
  ids.insert(version == 1 ? ids.end() - 1 : ids.begin(), version == 1 ? single : smallest);
  return ids;
}

std::size_t parts_of_data(const Id& id) { return files_of(id)->size(); }

Origin build_data_case(const Id& id, Index index, Case& problem) {
  DataCase chosen = (*files_of(id))[id.part - 1][index];
  if (chosen.id.family != nullptr) {
    chosen.id.seed = Random(id.seed, chosen.id.seed).next();
    if (!chosen.hash) return generate_case(chosen.id, chosen.index, problem);
    Random random(chosen.id.seed);
    Draft& draft = start_draft(chosen.n(), chosen.id, random);
    build_collision(*chosen.hash, draft);
    return finish_draft(draft, chosen.id, problem, {chosen.id.family, std::nullopt});
  }
  Random random(id.seed, std::uint64_t{id.part} << 32U | index);
  const Id bounds{.max_colour = id.max_colour, .max_cost = id.max_cost};
  if (!chosen.pattern) {
    build_aimed(chosen.aim, bounds, random, problem);
  } else {
    Id corner = pattern_case({.max_colour = id.max_colour, .max_cost = id.max_cost}, *chosen.pattern).id;
    corner.seed = random.next();
    generate_case(corner, *chosen.pattern, problem);
    finish_aimed(chosen.aim, analyse(problem), bounds, random, problem);
  }
  return {id.family, chosen.aim.kind};
}

}  // namespace mahjong::gen
