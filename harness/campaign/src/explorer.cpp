#include "explorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "mahjong/campaign/investigator.hpp"
#include "mahjong/gen/generate.hpp"

namespace mahjong::campaign {
namespace {

using judge::Scrutiny;

constexpr std::size_t longest_window = 4096;

class Worker {
 public:
  explicit Worker(const Exploration& what) : what_(what), bench_(what.make_fast) {}

  Explored explore(std::uint64_t turn, const std::vector<Known>& known) {
    const std::uint64_t position = position_of(what_.shard, turn);
    const gen::Id id = what_.schedule.id_at(position);
    const bool closer_look = id.seed % 8 == 0;
    Explored explored;
    explored.cases = prepare(id, !closer_look       ? Scrutiny::fast_against_search
                                 : what_.in_process ? Scrutiny::certify
                                                    : Scrutiny::compare);
    std::vector<std::pair<std::size_t, Index>> nearly_too_slow;  // programs, and the cases that should do it
    for (std::size_t program = 0; program < what_.candidates.size(); ++program) {
      const judge::Candidate& candidate = *what_.candidates[program];
      judge::Allowance allowance;
      if (known[program].hangs) allowance.seconds = short_time_limit(candidate, trial_.input);
      judge::Judgement judgement = judge::judge(candidate, trial_, bench_, allowance);
      if (judgement.failed()) {
        explored.hits.push_back({program, id, std::move(judgement)});
        if (program == 0) return explored;  // nobody is judged on an input that we dispute
      } else if (!known[program].signatures.contains("TLE")) {
        if (const std::optional<Index> cases = cases_to_time_out(id, position, candidate, judgement))
          nearly_too_slow.emplace_back(program, *cases);
      }
    }
    // This depends on the clock, so its cases stay out of the counts.
    for (const auto& [program, cases] : nearly_too_slow) {
      gen::Id longer = id;
      longer.cases = cases;
      longer.sizes = gen::Sizes::same;
      prepare(longer, Scrutiny::compare);
      judge::Judgement judgement = judge::judge(*what_.candidates[program], trial_, bench_);
      if (judgement.failed()) explored.hits.push_back({program, longer, std::move(judgement)});
    }
    return explored;
  }

 private:
  // Large files are dear, so most hold one case. One that takes over its share of the limit earns more.
  std::optional<Index> cases_to_time_out(const gen::Id& id, std::uint64_t position,
                                         const judge::Candidate& candidate,
                                         const judge::Judgement& judgement) const {
    constexpr double full_file = 20;
    const double each = (judgement.cpu_seconds - candidate.start_up_seconds() / 2) / id.cases;
    // Until every family has had its turn, a long run is only for what is far too slow.
    const double most_needed = position < first_full_position_ ? 5 : full_file;
    if (id.cases >= full_file || id.n > 1000 || each * most_needed <= candidate.time_limit())
      return std::nullopt;
    return static_cast<Index>(std::min(full_file, std::ceil(3 * candidate.time_limit() / each)));
  }

  std::vector<CoveredCase> prepare(const gen::Id& id, Scrutiny scrutiny) {
    trial_.input.resize(id.cases);
    origins_.clear();
    for (Index i = 0; i < id.cases; ++i) origins_.push_back(gen::generate_case(id, i, trial_.input[i]));
    trial_.rule(bench_.referee, scrutiny);
    std::vector<CoveredCase> cases;
    cases.reserve(id.cases);
    for (Index i = 0; i < id.cases; ++i) {
      const judge::Ruling& ruling = trial_.rulings[i];
      const std::optional<Class> planted = origins_[i].planted;
      if (planted && planted != ruling.truth.kind && !ruling.dissent) {
        throw std::runtime_error(fmt::format("case {} of {} was planted as {}, but is {}", i + 1,
                                             to_string(id), name_of(*planted), name_of(ruling.truth.kind)));
      }
      cases.push_back({origins_[i].family->name, trial_.input[i].n(), ruling.truth.kind, ruling.evidence});
    }
    return cases;
  }

  const Exploration& what_;
  std::uint64_t first_full_position_ = what_.schedule.first_full_position();
  judge::Workbench bench_;
  judge::Trial trial_;
  std::vector<gen::Origin> origins_;
};

}  // namespace

Explorer::Explorer(const Exploration& what, std::uint64_t first_turn, std::uint64_t end_turn, unsigned jobs,
                   std::vector<Known> known)
    : what_(what),
      window_start_(first_turn),
      end_turn_(end_turn),
      known_(std::make_shared<const std::vector<Known>>(std::move(known))) {
  try {
    for (unsigned job = 0; job < jobs; ++job) workers_.emplace_back([this] { work(); });
  } catch (...) {
    join();
    throw;
  }
}

Explorer::~Explorer() { join(); }

void Explorer::join() {
  wind_down();
  for (std::thread& worker : workers_) worker.join();
}

void Explorer::work() {
  Worker worker(what_);
  std::unique_lock lock(mutex_);
  for (;;) {
    const auto no_more = [&] { return window_start_ + window_.size() >= end_turn_; };
    work_ready_.wait(lock, [&] { return no_more() || (holds_ == 0 && window_.size() < longest_window); });
    if (no_more()) return;
    const std::uint64_t turn = window_start_ + window_.size();
    window_.emplace_back();
    const std::shared_ptr<const std::vector<Known>> known = known_;
    ++busy_;
    lock.unlock();

    Explored explored;
    try {
      explored = worker.explore(turn, *known);
    } catch (...) {
      explored.error = std::current_exception();
    }
    explored.holds_workers =
        explored.error || std::any_of(explored.hits.begin(), explored.hits.end(), [&](const Hit& hit) {
          return !(*known)[hit.program].signatures.contains(hit.judgement.signature);
        });

    lock.lock();
    --busy_;
    holds_ += explored.holds_workers ? 1 : 0;
    window_[turn - window_start_] = std::move(explored);
    if (holds_ > 0 || no_more() || window_.size() == longest_window / 2) result_ready_.notify_one();
  }
}

std::vector<Explored> Explorer::take() {
  std::unique_lock lock(mutex_);
  // Waking for every result would cost the workers more than tiny inputs do.
  result_ready_.wait_for(lock, std::chrono::milliseconds(50), [&] {
    return busy_ == 0
               ? holds_ > 0 || window_start_ + window_.size() >= end_turn_ || window_.size() >= longest_window
               : window_.size() >= longest_window / 2 && window_.front();
  });
  std::vector<Explored> results;
  while (!window_.empty() && (results.empty() || !results.back().holds_workers)) {
    std::optional<Explored>& next = window_.front();
    if (!next || (next->holds_workers && busy_ > 0)) break;
    results.push_back(std::move(*next));
    window_.pop_front();
    ++window_start_;
  }
  work_ready_.notify_all();
  return results;
}

void Explorer::release(std::vector<Known> known) {
  const std::lock_guard lock(mutex_);
  known_ = std::make_shared<const std::vector<Known>>(std::move(known));
  --holds_;
  work_ready_.notify_all();
}

void Explorer::wind_down() {
  const std::lock_guard lock(mutex_);
  end_turn_ = 0;
  work_ready_.notify_all();
}

bool Explorer::finished() {
  const std::lock_guard lock(mutex_);
  return window_.empty() && window_start_ >= end_turn_;
}

}  // namespace mahjong::campaign
