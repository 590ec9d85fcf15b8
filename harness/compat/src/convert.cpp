// The enums of both sides list the same values in the same order.
#include "convert.hpp"

#include <algorithm>

namespace mahjong::compat {
namespace {

static_assert(campaign::band_starts == boards::size_bands);

engine::Signature signature_of(std::string_view text) {
  return signature_from(engine::verdict_named(text.substr(0, text.find(':'))).value_or(engine::Verdict::WA),
                        text);
}

void add_finding(engine::State& state, const campaign::Finding& finding,
                 const campaign::Investigation& first) {
  engine::Finding::Source& source = state.findings.emplace_back(to_engine(finding)).source;
  source.program = first.program;
  source.signature = signature_of(first.signature);
  source.position = first.position;
}

}  // namespace

engine::Identity identity_from(const judge::Identity& it) {
  const bool is_process = !it.digest.empty();  // a function has no folder or options to be unsure of
  return {{it.name, it.short_name, it.digest, it.arguments, "", "", it.digest},
          is_process ? engine::Kind::process : engine::Kind::function,
          is_process};
}

judge::Identity to_1_0(const engine::Identity& it) {
  return {it.name, it.short_name, it.digest, it.arguments};
}

engine::Judgement to_engine(const judge::Judgement& it) {
  const auto mismatch = [](const judge::Mismatch& one) {
    return engine::Mismatch{signature_of(one.signature), one.case_index, one.expected, one.given};
  };
  return {signature_from(static_cast<engine::Verdict>(it.verdict), it.signature),
          each(it.mismatches, mismatch),
          it.ending,
          it.hint,
          it.errors,
          it.faulting_line,
          it.cpu_seconds,
          it.wall_seconds,
          it.memory};
}

std::vector<judge::Mismatch> to_1_0(const std::vector<engine::Mismatch>& mismatches) {
  return each(mismatches, [](const engine::Mismatch& it) {
    return judge::Mismatch{it.case_index.value_or(0), to_string(it.signature), it.expected, it.given,
                           boards::given_answer(it)};
  });
}

judge::Judgement to_1_0(const engine::Judgement& it) {
  return {static_cast<judge::Verdict>(it.verdict()),
          it.failed() ? to_string(it.signature) : "",
          to_1_0(it.mismatches),
          it.ending,
          it.hint,
          it.errors,
          it.faulting_line,
          it.cpu_seconds,
          it.wall_seconds,
          it.memory};
}

engine::Finding to_engine(const campaign::Finding& it) {
  const bool is_new = it.label == campaign::Label::fresh;
  const bool has_regressed = is_new && it.rest && it.rest->label == engine::Label::regressed;
  return {identity_from(it.program),
          {it.input ? boards::test_of(*it.input) : nullptr, to_engine(it.judgement), it.failures, it.reruns},
          has_regressed ? engine::Label::regressed : static_cast<engine::Label>(it.label),
          it.regression,
          it.kept_in,
          {it.id, {it.original_cases, it.original_n}, {}, 0, {}, it.found_after_seconds},
          {it.shrink_runs, it.shrink_seconds, it.fully_shrunk},
          each(it.also_seen, signature_of),
          it.hits,
          it.rest ? it.rest->what_matters : std::vector<std::string>{},
          is_new || (it.label == campaign::Label::flaky && (!it.rest || it.rest->is_news))};
}

campaign::Finding to_1_0(const engine::Finding& it) {
  const engine::TestPointer& test = it.failure.test;
  return {
      to_1_0(it.program),
      it.label == engine::Label::regressed ? campaign::Label::fresh : static_cast<campaign::Label>(it.label),
      it.regression,
      test ? std::shared_ptr<const Input>(test, &boards::input_of(*test)) : nullptr,
      to_1_0(it.failure.judgement),
      it.source.id,
      it.failure.failures,
      it.failure.runs,
      it.hits,
      it.source.size.cases,
      static_cast<Index>(it.source.size.n),
      it.shrinking.runs,
      it.shrinking.seconds,
      it.shrinking.finished,
      it.source.seconds,
      each(it.also_seen, [](const engine::Signature& other) { return to_string(other); }),
      it.kept_in,
      std::make_shared<const engine::Finding>(it)};
}

std::vector<campaign::Finding> to_1_0(const std::vector<engine::Finding>& findings) {
  return each(findings, [](const engine::Finding& finding) { return to_1_0(finding); });
}

engine::Coverage to_engine(const campaign::Coverage& it) {
  engine::Coverage coverage(boards::problem_for()->legend());
  coverage.by_evidence.assign(it.by_evidence.begin(), it.by_evidence.end());
  coverage.largest_n = engine::unknown_n;
  for (const auto& [family, counts] : it.by_family) {
    for (std::size_t band = 0; band < counts.size(); ++band)
      coverage.of_family(family)[band].assign(counts[band].begin(), counts[band].end());
  }
  return coverage;
}

campaign::Coverage to_1_0(const engine::Coverage& it) {
  campaign::Coverage coverage;
  std::copy(it.by_evidence.begin(), it.by_evidence.end(), coverage.by_evidence.begin());
  for (const auto& [family, counts] : it.by_family) {
    for (std::size_t band = 0; band < counts.size(); ++band)
      std::copy(counts[band].begin(), counts[band].end(), coverage.by_family[family][band].begin());
  }
  return coverage;
}

engine::Timeline to_engine(const std::vector<campaign::Moment>& timeline) {
  return each(timeline, [](const campaign::Moment& it) { return engine::Moment{it.seconds, it.cases}; });
}

std::vector<campaign::Moment> to_1_0(const engine::Timeline& timeline) {
  return each(timeline, [](const engine::Moment& it) { return campaign::Moment{it.seconds, it.cases}; });
}

engine::Run to_engine(const campaign::Run& it) {
  engine::Run run(boards::problem_for(it.scope), {boards::to_engine(it.scope),
                                                  each(it.programs, identity_from),
                                                  it.keep_going,
                                                  it.replay,
                                                  {it.shard.index, it.shard.count},
                                                  {it.budget.inputs, it.budget.seconds, it.thorough},
                                                  it.corpus});
  if (!it.programs.empty()) run.settings.programs.front().kind = engine::Kind::own_solver;
  run.state = {to_engine(it.coverage),
               static_cast<engine::Status>(it.status),
               it.merged,
               it.problems,
               it.corpus_at_start,
               it.replayed,
               it.inputs,
               it.unconfirmed_timeouts,
               it.seconds,
               it.replay_seconds,
               to_engine(it.timeline)};
  run.state.coverage.reached = it.situations_reached;
  run.state.coverage.planned_tests = it.planned_inputs_tried;
  if (it.rest) {
    const engine::State& rest = it.rest->state;
    run.state.history_at_start = rest.history_at_start;
    run.state.started_at = rest.started_at;
    run.state.host = rest.host;
    run.state.version = rest.version;
    run.state.joined_inputs = rest.joined_inputs;
    if (it.coverage.cases() == rest.coverage.cases()) run.state.coverage.largest_n = rest.coverage.largest_n;
  }
  for (std::size_t program = 0; program < it.hits.size(); ++program) {
    for (const auto& [signature, count] : it.hits[program])
      run.state.hits[{program, signature_of(signature)}] = count;
  }
  for (const campaign::Investigation& first : it.investigations) {
    for (const campaign::Finding& finding : first.findings) add_finding(run.state, finding, first);
  }
  for (const campaign::Finding& fixed : it.fixed) {
    const auto program =
        std::find(it.programs.begin(), it.programs.end(), fixed.program) - it.programs.begin();
    add_finding(run.state, fixed, {static_cast<std::size_t>(program), "AC", {}, {}});
  }
  return run;
}

campaign::Run to_1_0(const engine::Run& it) {
  const engine::Settings& settings = it.settings;
  const engine::State& state = it.state;
  campaign::Run run{boards::from_engine(settings.scope),
                    settings.keep_going,
                    settings.replay,
                    each(settings.programs, [](const engine::Identity& program) { return to_1_0(program); }),
                    {settings.shard.index, settings.shard.count},
                    state.is_merged,
                    {settings.budget.inputs, settings.budget.seconds},
                    settings.corpus,
                    static_cast<campaign::Status>(state.status),
                    state.problems,
                    state.corpus_at_start,
                    state.replayed,
                    state.inputs,
                    state.unconfirmed_timeouts,
                    state.seconds,
                    to_1_0(state.coverage),
                    to_1_0(state.timeline),
                    {},
                    {},
                    {},
                    state.replay_seconds,
                    settings.budget.thorough,
                    state.coverage.reached,
                    state.coverage.planned_tests,
                    std::make_shared<const engine::Run>(it)};
  run.hits.resize(run.programs.size());
  for (const auto& [key, count] : state.hits) run.hits.at(key.first)[to_string(key.second)] = count;
  for (const engine::Finding& finding : state.findings) {
    const campaign::Investigation first{
        finding.source.program, to_string(finding.source.signature), finding.source.position, {}};
    const auto key = [](const campaign::Investigation& one) {
      return std::tie(one.program, one.signature, one.position);
    };
    const bool is_fixed = finding.label == engine::Label::fixed;
    if (!is_fixed && (run.investigations.empty() || key(run.investigations.back()) != key(first)))
      run.investigations.push_back(first);
    (is_fixed ? run.fixed : run.investigations.back().findings).push_back(to_1_0(finding));
  }
  return run;
}

engine::Observer to_engine(const campaign::Observer& it) {
  engine::Observer observer;
  if (it.status) observer.status = it.status;
  if (it.note) observer.note = it.note;
  if (it.found)
    observer.found = [found = it.found](const engine::Finding& finding) { found(to_1_0(finding)); };
  return observer;
}

}  // namespace mahjong::compat
