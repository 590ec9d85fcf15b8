// Times many shapes at one size where runs are cheap, and changes the costliest. A shape that stands out is
// then scaled up, for as long as it may beat the heaviest so far.
#include "mahjong/engine/slowness.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <set>

#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::engine {
namespace {

Resources least_of(const Resources& a, const Resources& b) {
  return {std::min(a.seconds, b.seconds), std::min(a.memory, b.memory)};
}

class SlownessSearch {
 public:
  SlownessSearch(const Program& program, const ProblemPointer& problem, const SlownessSettings& settings,
                 const Machine& machine)
      : program_(program), problem_(*problem), settings_(settings), clock_(*machine.clock) {
    while (benches_.size() < settings.jobs) benches_.emplace_back(problem, machine);
  }

  Heaviest run() {
    try {
      find_cheap_size();
      if (trials_.empty()) return {};
      while (!is_past(tuning::end_of_sweep) && !has_nothing_new()) {
        try_more_shapes();
        for (const auto cost : costs) scale_up_leader(cost, tuning::clear_lead);
      }
      for (std::size_t turn = 0; turn < (settings_.is_within_a_run ? costs.size() : tuning::leaders_scaled) &&
                                 (result_.inputs.empty() || !is_past(1));
           ++turn)
        scale_up_leader(costs[turn % 2], 0);
    } catch (const Ended&) {  // `judged` has kept a failure, if there is one
    } catch (const support::Interrupted&) {
      result_.is_interrupted = true;
      for (const Trial& trial : result_.inputs.empty() ? trials_ : std::vector<Trial>{})
        result_.inputs.push_back({heavy_.resized(trial.id, cheap_n_), trial.used});
    }
    result_.shapes_tried = trials_.size();
    return std::move(result_);
  }

 private:
  struct Ended {};
  struct Trial {
    std::string id;  // at the largest size
    Resources used;  // at the cheap size; the least of its runs, since a busy machine only adds
    bool is_confirmed = false;
    bool is_scaled = false;
  };
  using Cost = double (*)(const Resources&);
  static constexpr std::array<Cost, 2> costs{
      [](const Resources& it) { return it.seconds; },
      [](const Resources& it) { return static_cast<double>(it.memory); }};

  bool is_past(double share) const { return clock_.now() - start_ >= share * settings_.seconds; }
  bool is_short() const {
    return settings_.is_within_a_run && settings_.seconds < tuning::longest_before_search;
  }
  // A short run has better uses for its time than a program that no shape brings near its limit.
  bool has_nothing_new() const {
    const bool is_far_from_limit = result_.slowest.seconds() < tuning::far_from_limit * program_.time_limit;
    if (is_short() && is_far_from_limit && turn_ > heavy_.shapes() && is_past(tuning::end_if_far))
      return true;
    return turn_ > last_gain_ + (is_short() ? 1 : 100) * tuning::shapes_without_gain;
  }

  // Within a run, the search ends where the problem's own programs take it far past its time.
  template <class Work>
  std::invoke_result_t<Work> in_time(const Work& work) const try {
    const support::ThreadStop when_late([&] {
      return settings_.is_within_a_run && clock_.now() - start_ > settings_.seconds + 2 * tuning::overtime;
    });
    return work();
  } catch (const support::Interrupted&) {
    support::throw_if_stopped();
    throw Ended();
  }

  std::string next_drawn() const {
    return in_time([&] { return heavy_.drawn(settings_.seed, turn_); });
  }

  // Returns nothing for an edited input that is in doubt, since that may be illegal.
  std::optional<Resources> judged(const TestPointer& test, bool has_failed = true) try {
    Workbench& bench = benches_.front();
    Judgement judgement = solve_and_judge(program_, *test, bench, settings_.allowance);
    if (judgement.verdict() == Verdict::TLE && !has_failed)
      judgement = judge(program_, *test, bench, settings_.allowance);
    if (judgement.is_spared()) {
      result_.doubts.emplace(judgement.hint, test->id());
      return std::nullopt;
    }
    if (!judgement.failed()) return Resources{judgement.cpu_seconds, judgement.memory};
    bench.referee->require_repeatable(*test);
    result_.failure = {test, judgement};
    throw Ended();
  } catch (const ProblemFault&) {
    if (!test->origin.is_edited) throw;
    return std::nullopt;
  }

  // Returns nothing if the run did not end well. No answer is needed for that.
  std::optional<Resources> timed(const Test& test, unsigned worker) {
    const process::Outcome outcome = benches_[worker].run(program_, test, settings_.allowance).outcome;
    return outcome.succeeded() ? std::optional(Resources{outcome.cpu_seconds, outcome.memory}) : std::nullopt;
  }

  Resources measured(const TestPointer& test) {
    support::throw_if_stopped();
    const std::optional<Resources> used = timed(*test, 0);
    return used ? *used : judged(test).value_or(start_up_);
  }

  // A problem's programs may refuse a shape. That is no fault if they have taken another, or the run's
  // inputs.
  TestPointer generated(const std::string& id, std::uint64_t n) const {
    try {
      return in_time([&] { return problem_.generate(heavy_.resized(id, n)); });
    } catch (const ProblemFault&) {
      if (trials_.empty() && !settings_.is_within_a_run) throw;
      return nullptr;
    }
  }

  // At this size a time that grows as the square of the input, and passes the limit at the bound, stands out.
  void find_cheap_size() {
    const std::string id = next_drawn();
    ++turn_;
    const TestPointer least = generated(id, 1);
    if (!least) return;
    start_up_ = measured(least);
    const std::uint64_t largest = heavy_.largest_n();
    for (int halvings = largest == 0 ? 0 : 5; halvings >= 0; --halvings) {
      const double started = clock_.now();
      const TestPointer test = generated(id, cheap_n_ = std::max<std::uint64_t>(largest >> halvings, 1));
      if (!test) return;
      const Resources used = measured(test);
      start_up_ = least_of(start_up_, used);
      trials_ = {{id, used}};
      const auto bytes = static_cast<double>(test->text().size());
      const double share = std::pow(std::exchange(bytes_, bytes) / bytes, halvings);
      if (is_past(1) || (share >= tuning::cheap_share &&
                         clock_.now() - started > 2 * start_up_.seconds + tuning::cheap_seconds))
        return;
    }
  }

  void sort_by(Cost cost) {
    std::ranges::stable_sort(trials_, std::greater{}, [&](const Trial& trial) { return cost(trial.used); });
  }

  // After the sweep, two shapes of three are a leader with one change.
  void try_more_shapes() {
    std::vector<std::string> ids;
    if (seen_.empty() && !settings_.lead.empty())
      ids.push_back(heavy_.resized(settings_.lead, heavy_.largest_n()));
    for (unsigned i = 0; i < tuning::shapes_in_a_round * settings_.jobs; ++i, ++turn_) {
      sort_by(costs[turn_ % 12 == 1 ? 1 : 0]);
      const std::string& leader = trials_[std::min<std::size_t>(turn_ / 3 % 3, trials_.size() - 1)].id;
      const std::string id = turn_ < heavy_.shapes() || turn_ % 3 == 0
                                 ? next_drawn()
                                 : heavy_.changed(leader, settings_.seed + turn_);
      if (seen_.insert(id).second) ids.push_back(id);
    }
    settings_.status(fmt::format("looking for a slow input: {} shapes so far", trials_.size()));
    std::vector<std::optional<Resources>> used(ids.size());
    std::vector<TestPointer> failed(ids.size());
    std::atomic<bool> has_failed = false;
    support::parallel_for(ids.size(), settings_.jobs, [&](std::size_t i, unsigned worker) {
      const TestPointer test =
          has_failed || is_past(tuning::end_of_sweep) ? nullptr : generated(ids[i], cheap_n_);
      if (!test || (used[i] = timed(*test, worker))) return;
      failed[i] = test;
      has_failed = true;
    });
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (failed[i]) used[i] = judged(failed[i]);
      if (used[i]) trials_.push_back({ids[i], *used[i]});
    }
  }

  // Takes the costliest shape that is not yet scaled, if it costs `lead` times the median, and still does
  // when it is run again.
  void scale_up_leader(Cost cost, double lead) {
    const double noise =
        cost({std::max(tuning::measurable_seconds, start_up_.seconds / 4), tuning::measurable_memory});
    for (;;) {
      sort_by(cost);
      const double usual = cost(trials_[trials_.size() / 2].used) - cost(start_up_);
      const auto leader = std::ranges::find(trials_, false, &Trial::is_scaled);
      if (leader == trials_.end()) return;
      // A shape that is behind a scaled one is most often a weaker form of it.
      const double bar = std::max(
          lead * (std::max(usual, 0.0) + noise),
          leader == trials_.begin() || lead == 0 ? 0 : (cost(trials_[0].used) - cost(start_up_)) / 2);
      if (lead > 0 && cost(leader->used) - cost(start_up_) < bar) return;
      if (std::exchange(leader->is_confirmed, true) || is_past(1)) return scale_up(*leader, cost, lead > 0);
      if (const TestPointer test = generated(leader->id, cheap_n_))
        leader->used = least_of(leader->used, measured(test));
    }
  }

  void scale_up(Trial& trial, Cost cost, bool must_gain) {
    trial.is_scaled = true;
    const std::uint64_t largest = std::max(heavy_.largest_n(), cheap_n_);
    settings_.status("scaling up " + trial.id);
    Growth growth{trial.id, heavy_.shape_of(trial.id)};
    if (cheap_n_ < largest && heavy_.resized(trial.id, cheap_n_) != trial.id)
      growth.timings.push_back({cheap_n_, trial.used.seconds});
    double record = 0;
    for (const Heaviest::Input& input : result_.inputs) record = std::max(record, cost(input.used));
    for (std::uint64_t n = growth.timings.empty() ? largest : 4 * cheap_n_; n < largest && !is_past(2);
         n *= 4) {
      const TestPointer test = generated(trial.id, n);
      if (!test) return;
      const Resources used = measured(test);
      add_timing(growth, {n, used.seconds}, start_up_.seconds);
      const double scale = std::pow(static_cast<double>(largest) / static_cast<double>(n),
                                    std::max(growth.power.value_or(2), 1.0));
      if (must_gain && cost(start_up_) + scale * (cost(used) - cost(start_up_)) < record) return;
    }
    const TestPointer test = generated(trial.id, largest);
    const std::optional<Resources> used = test ? judged(test, false) : std::nullopt;
    if (!used) return;
    add_timing(growth, {heavy_.largest_n(), used->seconds}, start_up_.seconds);
    result_.inputs.push_back({trial.id, *used});
    if (cost(*used) > record) last_gain_ = turn_;
    if (used->seconds >= result_.slowest.seconds()) result_.slowest = std::move(growth);
  }

  const Program& program_;
  const Problem& problem_;
  const HeavyInputs& heavy_ = *problem_.heavy_inputs();
  const SlownessSettings& settings_;
  const Clock& clock_;
  const double start_ = clock_.now();
  std::vector<Workbench> benches_;
  Resources start_up_;
  std::uint64_t cheap_n_ = 1;
  double bytes_ = 0;  // of the last size that was tried as the cheap one
  std::uint64_t turn_ = 0;
  std::uint64_t last_gain_ = 0;  // its turn
  std::set<std::string> seen_;
  std::vector<Trial> trials_;
  Heaviest result_;
};

}  // namespace

Heaviest find_heaviest(const Program& program, const ProblemPointer& problem,
                       const SlownessSettings& settings, const Machine& machine) {
  return SlownessSearch(program, problem, settings, machine).run();
}

}  // namespace mahjong::engine
