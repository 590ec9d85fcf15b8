// Sweeps, varies and climbs on single cases, which are cheap, and then runs the leaders as full files.
#include "mahjong/boards/worst.hpp"

#include <algorithm>

#include "edits.hpp"
#include "heavy.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::boards {
namespace {

constexpr std::array measures{Measure::time, Measure::memory};

// The share of the time by which each stage ends.
constexpr double end_of_sweep = 0.35;
constexpr double end_of_varying = 0.5;
constexpr double end_of_climb = 0.65;

constexpr std::size_t leaders_remeasured = 8;
constexpr std::size_t leaders_varied = 2;
constexpr std::size_t leaders_run_in_full = 3;
constexpr int runs_to_be_sure = 3;
constexpr double clear_gain = 1.03;  // less is noise

// A single case that has no edits is known by its ID alone.
void add_once(std::vector<HeavyFile>& files, HeavyFile file) {
  if (file.id.cases == 1 && file.edits == 0) file.copied.reset();
  const auto is_same = [&](const HeavyFile& other) {
    return other.id == file.id && other.copied == file.copied;
  };
  if (std::ranges::none_of(files, is_same)) files.push_back(std::move(file));
}

class WorstSearch {
 public:
  WorstSearch(const Probe& probe, const WorstSettings& settings, const engine::Clock& clock)
      : probe_(probe), settings_(settings), clock_(clock) {}

  WorstResult run() {
    try {
      sweep();
      remeasure_leaders();
      vary_axes();
      remeasure_leaders();
      climb();
      run_in_full();
    } catch (const Failed&) {  // `measure` has kept it
    } catch (const support::Interrupted&) {
      if (!settings_.returns_if_interrupted) throw;
      result_.is_interrupted = true;
    }
    std::erase_if(result_.files, [](const HeavyFile& file) { return !file.is_measured; });
    if (result_.is_interrupted) {
      for (HeavyFile& file : climbers_) add_once(result_.files, std::move(file));
      for (HeavyFile& file : singles_) add_once(result_.files, std::move(file));
    }
    return std::move(result_);
  }

 private:
  struct Failed {};

  bool is_before(double share) const { return clock_.now() - start_ < share * settings_.seconds; }

  // Runs the file once, and up to `runs` times while `share` of the time has not passed.
  void measure(HeavyFile& file, int runs, double share) {
    const std::shared_ptr<Test> test = test_of(file);
    for (int run = 0; run == 0 || (run < runs && is_before(share)); ++run) {
      const engine::Judgement judgement = probe_(*test);
      if (judgement.failed()) {
        result_.failure = {test, judgement};
        throw Failed();
      }
      file.is_measured = true;
      if (run == 0) file.used = {judgement.cpu_seconds, judgement.memory};
      file.used = {std::min(file.used.seconds, judgement.cpu_seconds),
                   std::min(file.used.memory, judgement.memory)};
    }
  }

  void try_single(const gen::Id& id) {
    if (std::ranges::any_of(singles_, [&](const HeavyFile& file) { return file.id == id; })) return;
    gen::require_possible(id);
    HeavyFile file{id};
    measure(file, 1, 0);
    singles_.push_back(std::move(file));
  }

  // The heavy families come first, and twins make the work, in case time runs out.
  void sweep() {
    const Limits& limits = settings_.limits;
    std::vector families(gen::families().rbegin(), gen::families().rend());
    std::stable_partition(families.begin(), families.end(), is_heavy);
    std::erase_if(families, [](const gen::Family* family) { return family->build == nullptr; });
    constexpr std::array twins_swept{gen::Twins::all, gen::Twins::none};
    result_.shapes = twins_swept.size() * families.size();
    for (const gen::Twins twins : twins_swept) {
      for (const gen::Family* family : families) {
        if (!singles_.empty() && !is_before(end_of_sweep)) continue;
        try_single({.family = family,
                    .n = limits.max_n,
                    .seed = settings_.seed,
                    .colours = gen::Colours::limit,
                    .twins = twins,
                    .max_colour = limits.max_colour,
                    .max_cost = limits.max_cost});
        ++result_.shapes_tried;
      }
    }
  }

  // One slow run may have been the machine's.
  void remeasure_leaders() {
    singles_ = heaviest(singles_, Measure::time, singles_.size());
    for (std::size_t i = 0; i < std::min(leaders_remeasured, singles_.size()) && is_before(end_of_varying);
         ++i)
      measure(singles_[i], runs_to_be_sure, end_of_varying);
  }

  template <class Value>
  void vary(Value gen::Id::*axis) {
    for (const Measure by : measures) {
      for (HeavyFile& leader : heaviest(singles_, by, leaders_varied)) {
        // The first value is `mixed`.
        for (std::size_t i = 1; i < gen::Axis<Value>::values.size() && is_before(end_of_varying); ++i) {
          leader.id.*axis = static_cast<Value>(i);
          try_single(leader.id);
        }
      }
    }
  }

  void vary_axes() {
    vary(&gen::Id::colours);
    vary(&gen::Id::twins);
  }

  // A gain must hold when both are run again, since the machine's speed drifts.
  void try_edit(HeavyFile& best, Measure by, gen::Random& random) {
    HeavyFile next{best.id, edited(best.copied.value_or(Case{}), random), best.edits + 1};
    const auto gains = [&] { return amount_of(by, next.used) > clear_gain * amount_of(by, best.used); };
    measure(next, 1, 0);
    ++result_.edits_tried;
    if (!gains()) return;
    measure(best, runs_to_be_sure, 1);
    measure(next, runs_to_be_sure, 1);
    if (gains()) best = std::move(next);
  }

  void climb() {
    for (const Measure by : measures) {
      HeavyFile& leader = climbers_.emplace_back(heaviest(singles_, by, 1).front());
      leader.copied = gen::generate(leader.id).input.front();
    }
    gen::Random random(settings_.seed);
    for (std::size_t step = 0; is_before(end_of_climb); ++step) {
      const std::size_t which = step % 3 / 2;  // time gets two steps of three
      try_edit(climbers_[which], measures[which], random);
    }
  }

  // The leader for each measure is run even if that takes more than the time left.
  void run_in_full() {
    std::vector<HeavyFile> files;
    const auto add = [&](HeavyFile file) {
      file.id.cases = static_cast<Index>(settings_.limits.max_cases);
      file.is_measured = false;
      add_once(files, std::move(file));
    };
    for (const HeavyFile& climber : climbers_) add(climber);
    const std::size_t always = files.size();
    for (std::size_t place = 1; place <= leaders_run_in_full; ++place) {
      for (const Measure by : measures) add(heaviest(singles_, by, place).back());
    }
    for (std::size_t i = 0; i < files.size() && (i < always || is_before(1)); ++i) {
      const double share = static_cast<double>(i + 1) / static_cast<double>(files.size());
      measure(result_.files.emplace_back(std::move(files[i])), runs_to_be_sure,
              end_of_climb + share * (1 - end_of_climb));
    }
  }

  const Probe& probe_;
  const WorstSettings& settings_;
  const engine::Clock& clock_;
  const double start_ = clock_.now();
  std::vector<HeavyFile> singles_;
  std::vector<HeavyFile> climbers_;  // one case for each measure
  WorstResult result_;
};

}  // namespace

std::shared_ptr<Test> test_of(const HeavyFile& file) {
  return file.copied ? test_of(Input(file.id.cases, *file.copied))
                     : std::make_shared<Test>(gen::generate(file.id).input, file.id);
}

double amount_of(Measure measure, const engine::Resources& used) {
  return measure == Measure::time ? used.seconds : static_cast<double>(used.memory);
}

std::vector<HeavyFile> heaviest(std::vector<HeavyFile> files, Measure measure, std::size_t count) {
  std::vector<HeavyFile> top;
  while (top.size() < count && !files.empty()) {
    const auto next = std::ranges::max_element(
        files, {}, [&](const HeavyFile& file) { return amount_of(measure, file.used); });
    top.push_back(std::move(*next));
    files.erase(next);
  }
  return top;
}

WorstResult find_worst(const Probe& probe, const WorstSettings& settings, const engine::Clock& clock) {
  return WorstSearch(probe, settings, clock).run();
}

}  // namespace mahjong::boards
