#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "mahjong/engine/or_null.hpp"
#include "mahjong/report/contest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using Json = nlohmann::ordered_json;
using engine::or_null;

constexpr int report_format = 1;

Json counts_json(const engine::CountsBySize& counts, const engine::Legend& legend) {
  Json json = Json::object();
  for (std::size_t size = 0; size < counts.size(); ++size) {
    for (std::size_t kind = 0; kind < counts[size].size() && engine::sum_of(counts[size]) > 0; ++kind)
      json[legend.sizes[size]][legend.classes[kind]] = counts[size][kind];
  }
  return json;
}

Json checklist_json(const engine::Run& run) {
  const engine::Coverage& coverage = run.state.coverage;
  if (coverage.reached.empty()) return nullptr;
  return {{"reached", coverage.situations_reached()},
          {"total", coverage.reached.size()},
          {"planned_inputs_tried", coverage.planned_tests},
          {"planned_inputs", run.problem->checklist().planned_loads.size()},
          {"missing", missing_situations(run)}};
}

Json growth_json(const engine::Growth& growth) {
  Json json{{"id", growth.id},
            {"shape", or_null(growth.shape)},
            {"power", or_null(growth.power)},
            {"timings", Json::array()}};
  for (const auto& [n, seconds] : growth.timings) json["timings"].push_back({{"n", n}, {"seconds", seconds}});
  return json;
}

Json program_json(const engine::Run& run, std::size_t index) {
  const engine::Identity& program = run.settings.programs[index];
  const auto peak = run.state.peaks.find(index);
  const bool has_run = peak != run.state.peaks.end();
  const bool has_limits = program.limits.memory > 0;
  return {{"name", program.name},
          {"digest", or_null(program.digest)},
          {"slowest", run.state.slowest.contains(index) ? growth_json(run.state.slowest.at(index)) : Json()},
          {"max_seconds", has_run ? Json(peak->second.seconds) : Json()},
          {"max_memory_bytes", has_run ? Json(peak->second.memory) : Json()},
          {"time_limit_seconds", has_limits ? Json(program.limits.seconds) : Json()},
          {"memory_limit_bytes", has_limits ? Json(program.limits.memory) : Json()},
          {"copy", program.copy ? Json(support::printable(program.copy->folder)) : Json()}};
}

Json finding_json(const engine::Finding& finding, const engine::Run& run) {
  const engine::Judgement& judgement = finding.judgement;
  Json json{{"program", finding.is_tie() ? Json() : Json(finding.program.name)},
            {"label", name_of(finding.label)},
            {"verdict", name_of(judgement.verdict())},
            {"signature", to_string(judgement.signature)},
            {"regression", finding.regression},
            {"id", or_null(finding.source.id)},
            {"repro", repro_line(finding, *run.problem, run.settings.corpus)},
            {"is_new", finding.is_news},
            {"remark", or_null(finding.remark)}};
  if (!finding.input) return json;
  json["n"] = finding.input->size().scale;
  json["cases"] = finding.input->size().cases;
  json["hits"] = finding.hits;
  json["failures"] = finding.failures;
  json["reruns"] = finding.runs;
  json["mismatch"] = nullptr;
  if (!judgement.mismatches.empty()) {
    const engine::Mismatch& wrong = judgement.mismatches.front();
    json["mismatch"] = {
        {"case", wrong.case_index.value_or(0) + 1}, {"expected", wrong.expected}, {"given", wrong.given}};
  }
  json["ending"] = or_null(judgement.ending);
  json["faulting_line"] = or_null(judgement.faulting_line);
  json["hint"] = or_null(judgement.hint);
  json["stderr"] = judgement.errors;
  json["what_matters"] = finding.what_matters;
  json["growth"] = finding.growth ? growth_json(*finding.growth) : Json();
  json["dialogue"] = or_null(judgement.dialogue);
  json["sides"] = Json::array();
  for (const engine::Side& side : judgement.sides)
    json["sides"].push_back({{"programs", side.programs}, {"answer", or_null(side.answer)}});
  json["new_test"] = or_null(finding.new_test);
  json["replayed"] = !finding.source.position;
  json["found_after_seconds"] = finding.source.seconds;
  json["shrink"] = {{"from_n", finding.source.size.scale},
                    {"from_cases", finding.source.size.cases},
                    {"runs", finding.shrinking.runs},
                    {"seconds", finding.shrinking.seconds},
                    {"finished", finding.shrinking.finished}};
  if (finding.source.size.bytes) {
    json["bytes"] = finding.input->text().size();
    json["shrink"]["from_bytes"] = *finding.source.size.bytes;
  }
  return json;
}

}  // namespace

std::string json_report(const Contest& contest) {
  Json json{{"format", report_format}, {"verdict", contest.verdict()},  {"status", name_of(contest.status)},
            {"title", contest.title},  {"seed", or_null(contest.seed)}, {"contest", Json::array()}};
  for (const ContestRow& row : contest.sorted_rows()) {
    json["contest"].push_back({{"problem", row.name},
                               {"verdict", row.verdict},
                               {"is_new", row.has_news},
                               {"changes", or_null(row.changes)},
                               {"summary", row.headline},
                               {"cause", or_null(row.cause)},
                               {"inputs", row.inputs},
                               {"seconds", row.seconds},
                               {"report", row.junit.empty() ? Json() : Json(row.name + "/report.json")}});
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string json_report(const engine::Run& run) {
  const engine::Settings& settings = run.settings;
  const engine::State& state = run.state;
  const engine::Legend& legend = run.problem->legend();
  Json json{{"format", report_format},
            {"verdict", verdict_of(run)},
            {"status", name_of(state.status)},
            {"problems", state.problems},
            {"title", legend.title},
            {"spec", or_null(spec_copy(legend))},
            {"started_at", or_null(state.started_at)},
            {"version", or_null(state.version)},
            {"host", or_null(state.host)},
            {"seed", settings.scope.seed},
            {"shard", state.is_merged ? Json() : Json(settings.shard.index)},
            {"shards", settings.shard.count},
            {"limits", Json::object()},
            {"programs", Json::array()},
            {"corpus", support::printable(settings.corpus)},
            {"seconds", state.seconds},
            {"inputs", state.inputs},
            {"joined_inputs", state.joined_inputs},
            {"uncompared_inputs", state.tally.uncompared},
            {"sanitized_inputs", state.sanitized_inputs},
            {"spared_inputs", state.tally.spared},
            {"cases", state.coverage.cases()},
            {"replayed", or_null(state.replayed)},
            {"unconfirmed_timeouts", state.unconfirmed_timeouts},
            {"evidence", Json::object()},
            {"answers_rest_on", or_null(legend.answers_rest_on)},
            {"checklist", checklist_json(run)},
            {"findings", Json::array()},
            {"by_size", counts_json(state.coverage.all_families(), legend)},
            {"by_family", Json::object()},
            {"timeline", Json::array()}};
  for (const auto& [option, bound] : settings.scope.bounds)
    json["limits"][boost::replace_all_copy(option, "-", "_")] = bound;
  for (std::size_t i = 0; i < settings.programs.size(); ++i) json["programs"].push_back(program_json(run, i));
  for (std::size_t i = 0; i < legend.evidence.size(); ++i)
    json["evidence"][legend.evidence[i].key] = state.coverage.by_evidence[i];
  for (const engine::Finding& finding : findings_of(state))
    json["findings"].push_back(finding_json(finding, run));
  for (const auto& [family, counts] : state.coverage.by_family)
    json["by_family"][family] = counts_json(counts, legend);
  for (const engine::Moment& moment : state.timeline)
    json["timeline"].push_back({{"seconds", moment.seconds}, {"cases", moment.cases}});
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mahjong::report
