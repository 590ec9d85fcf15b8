#include "convert.hpp"
#include "mahjong/boards/exhaust.hpp"
#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/campaign/exhaust.hpp"
#include "mahjong/campaign/fuzz.hpp"
#include "mahjong/campaign/merge.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/engine/merge.hpp"
#include "mahjong/engine/minimise.hpp"

namespace mahjong::campaign {

using compat::to_1_0;
using compat::to_engine;

std::size_t band_of(Index n) { return boards::size_band_of(n); }
std::string band_name(std::size_t band) { return boards::problem_for()->legend().sizes.at(band); }

void Coverage::add(const std::vector<CoveredCase>& cases) {
  engine::Coverage total = to_engine(*this);
  total.add(compat::each(cases, [](const CoveredCase& it) {
    return boards::counted_case(it.family, it.n, it.kind, it.evidence);
  }));
  *this = to_1_0(total);
}

void Coverage::add(const Coverage& other) {
  engine::Coverage total = to_engine(*this);
  total.add(to_engine(other));
  *this = to_1_0(total);
}

BandCounts Coverage::all_families() const {
  engine::Coverage total = to_engine(*this);
  total.by_family = {{"", total.all_families()}};
  return to_1_0(total).by_family.at("");
}

std::uint64_t Coverage::cases() const { return engine::sum_of({by_evidence.begin(), by_evidence.end()}); }

void record(std::vector<Moment>& timeline, Moment now) {
  engine::Timeline longer = to_engine(timeline);
  add_moment(longer, {now.seconds, now.cases});
  timeline = to_1_0(longer);
}

std::vector<Moment> combined(const std::vector<std::vector<Moment>>& timelines) {
  return to_1_0(engine::combined(
      compat::each(timelines, [](const std::vector<Moment>& one) { return to_engine(one); })));
}

std::string_view name_of(Label label) { return name_of(static_cast<engine::Label>(label)); }
std::string_view name_of(Status status) { return name_of(static_cast<engine::Status>(status)); }
std::vector<Finding> findings_of(const Run& run) { return to_1_0(findings_of(to_engine(run).state)); }
bool has_failures(const Run& run) { return has_failures(to_engine(run).state); }
std::optional<std::string> first_difference(const Run& a, const Run& b) {
  return first_difference(to_engine(a).settings, to_engine(b).settings);
}

support::Path checkpoint_path(const support::Path& folder) { return engine::checkpoint_path(folder); }
std::string checkpoint_text(const Run& run) { return checkpoint_text(to_engine(run)); }
Run parse_checkpoint(std::string_view json, const std::string& file) {
  return to_1_0(engine::parse_checkpoint(json, file, boards::make_problem));
}

std::optional<Run> load_run(const support::Path& folder) {
  const std::optional<engine::Run> run = engine::load_run(folder, boards::make_problem);
  return run ? std::optional(to_1_0(*run)) : std::nullopt;
}

Run merge(const std::vector<support::Path>& folders, const Observer& observer) {
  return to_1_0(engine::merge(folders, boards::make_problem, to_engine(observer)));
}

Run fuzz(const std::vector<judge::CandidatePointer>& programs, const Settings& settings,
         const Observer& observer) {
  std::vector all{boards::own_solver()};
  for (const judge::CandidatePointer& program : programs) all.push_back(to_engine(*program));
  // The settings have limits and a method that a stored scope does not.
  const auto make_problem = [&](const engine::Scope& stored) {
    boards::make_problem(stored);  // throws if no input is in scope
    Scope scope = settings.scope;
    scope.schedule = stored.schedule;
    scope.constants = stored.constants;
    scope.starts_slowly = stored.starts_slowly;
    return boards::problem_for(scope, [&] { return judge::Referee(settings.make_fast); });
  };
  const auto with_limits = [&](const engine::Run& it) {
    Run run = to_1_0(it);
    run.scope.limits = settings.scope.limits;
    return run;
  };
  engine::FuzzOptions options{settings.jobs, settings.shrink_seconds, {settings.out, settings.resume}};
  if (settings.write_reports)
    options.folder.write_reports = [&](const engine::Run& run) { settings.write_reports(with_limits(run)); };
  return with_limits(engine::fuzz(all,
                                  {boards::to_engine(settings.scope),
                                   {},
                                   settings.keep_going,
                                   settings.replay,
                                   {settings.shard.index, settings.shard.count},
                                   {settings.budget.inputs, settings.budget.seconds},
                                   settings.corpus},
                                  make_problem, options, to_engine(observer)));
}

Exhausted exhaust(const judge::Candidate& candidate, const Exhaustion& what, const Observer& observer) {
  const boards::ExhaustResult result = boards::exhaust(
      to_engine(candidate), {what.n, what.symmetric, what.sample, what.seed, what.jobs, what.make_fast},
      to_engine(observer));
  Exhausted exhausted{result.patterns, result.pairs, {}};
  if (result.failure)
    exhausted.failure = {boards::input_of(*result.failure->test), "", to_1_0(result.failure->judgement)};
  return exhausted;
}

double short_time_limit(const judge::Candidate& candidate, const Input& input) {
  return engine::short_time_limit(candidate.time_limit(), candidate.start_up_seconds(),
                                  boards::Test(input).size());
}

bool is_tiny(const Input& input) { return boards::Test(input).size().is_small; }

struct Investigator::Adapter {
  std::vector<Finding> pursue(const Suspect& suspect, engine::Pursue how) {
    const engine::Failure failure{std::make_shared<boards::Test>(suspect.input, suspect.origin),
                                  to_engine(suspect.judgement)};
    const std::optional<engine::Failure> confirmed = confirm(program, failure, bench, observer);
    return confirmed ? to_1_0(minimiser.minimise(*confirmed, suspect.id, how)) : std::vector<Finding>{};
  }

  judge::CandidatePointer candidate;
  engine::Program program;
  engine::Workbench bench;
  engine::Observer observer;
  double seconds;
  engine::Minimiser minimiser{program, bench, observer, seconds};
};

Investigator::Investigator(
    judge::CandidatePointer candidate, judge::Workbench& bench, Limits limits, double shrink_seconds,
    Observer observer) {  // NOLINT(performance-unnecessary-value-param): as in release 1.0
  const engine::Program program = to_engine(*candidate, &bench);
  const engine::ProblemPointer problem =
      boards::problem_for({.limits = limits, .families = {}}, [&bench] { return bench.referee; });
  adapter_.reset(new Adapter{std::move(candidate), program, engine::Workbench(problem), to_engine(observer),
                             shrink_seconds});
}
Investigator::Investigator(Investigator&&) noexcept = default;
Investigator::~Investigator() = default;

std::vector<Finding> Investigator::investigate(const Suspect& suspect, Pursue pursue) {
  return adapter_->pursue(suspect, pursue == Pursue::every_signature ? engine::Pursue::every_signature
                                                                     : engine::Pursue::one_for_each_verdict);
}

std::vector<Finding> Investigator::confirm_only(const Suspect& suspect) {
  return adapter_->pursue(suspect, engine::Pursue::as_it_is);
}

}  // namespace mahjong::campaign
