#include <nlohmann/json.hpp>

#include "mahjong/report/files.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr int report_format = 1;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json class_counts(const campaign::ClassCounts& counts) {
  Json json;
  for (const Class kind : all_classes)
    json[std::string(name_of(kind))] = counts[static_cast<std::size_t>(kind)];
  return json;
}

Json band_counts(const campaign::BandCounts& counts) {
  Json json = Json::object();
  for (std::size_t band = 0; band < counts.size(); ++band) {
    if (counts[band] != campaign::ClassCounts{}) json[campaign::band_name(band)] = class_counts(counts[band]);
  }
  return json;
}

Json finding_json(const campaign::Finding& finding, const std::string& corpus) {
  const judge::Judgement& judgement = finding.judgement;
  Json json{{"program", finding.program.name},       {"label", name_of(finding.label)},
            {"verdict", name_of(judgement.verdict)}, {"signature", judgement.signature},
            {"regression", finding.regression},      {"id", or_null(finding.id)},
            {"repro", repro_line(finding, corpus)}};
  if (!finding.input) return json;
  json["n"] = largest_n(*finding.input);
  json["cases"] = finding.input->size();
  json["hits"] = finding.hits;
  json["failures"] = finding.failures;
  json["reruns"] = finding.reruns;
  json["mismatch"] = nullptr;
  if (!judgement.mismatches.empty()) {
    const judge::Mismatch& wrong = judgement.mismatches.front();
    json["mismatch"] = {{"case", wrong.case_index + 1}, {"expected", wrong.expected}, {"given", wrong.given}};
  }
  json["ending"] = or_null(judgement.ending);
  json["faulting_line"] = or_null(judgement.faulting_line);
  json["hint"] = or_null(judgement.hint);
  json["stderr"] = judgement.errors;
  json["found_after_seconds"] = finding.found_after_seconds;
  json["shrink"] = {{"from_n", finding.original_n},
                    {"from_cases", finding.original_cases},
                    {"runs", finding.shrink_runs},
                    {"seconds", finding.shrink_seconds},
                    {"finished", finding.fully_shrunk}};
  return json;
}

}  // namespace

std::string json_report(const campaign::Run& run) {
  const Limits& limits = run.scope.limits;
  Json json{{"format", report_format},
            {"verdict", verdict_of(run)},
            {"status", name_of(run.status)},
            {"problems", run.problems},
            {"seed", run.scope.seed},
            {"shard", run.merged ? Json() : Json(run.shard.index)},
            {"shards", run.shard.count},
            {"limits",
             {{"min_n", run.scope.min_n},
              {"max_n", limits.max_n},
              {"max_colour", limits.max_colour},
              {"max_cost", limits.max_cost}}},
            {"programs", Json::array()},
            {"corpus", support::printable(run.corpus)},
            {"seconds", run.seconds},
            {"inputs", run.inputs},
            {"cases", run.coverage.cases()},
            {"replayed", or_null(run.replayed)},
            {"unconfirmed_timeouts", run.unconfirmed_timeouts},
            {"evidence",
             {{"exhaustive_search", run.coverage.by_evidence[0]},
              {"certificate", run.coverage.by_evidence[1]},
              {"two_solvers", run.coverage.by_evidence[2]}}},
            {"findings", Json::array()},
            {"by_size", band_counts(run.coverage.all_families())},
            {"by_family", Json::object()},
            {"timeline", Json::array()}};
  for (const judge::Identity& program : run.programs)
    json["programs"].push_back({{"name", program.name}, {"digest", or_null(program.digest)}});
  for (const campaign::Finding& finding : findings_of(run))
    json["findings"].push_back(finding_json(finding, run.corpus));
  for (const auto& [family, counts] : run.coverage.by_family) json["by_family"][family] = band_counts(counts);
  for (const campaign::Moment& moment : run.timeline)
    json["timeline"].push_back({{"seconds", moment.seconds}, {"cases", moment.cases}});
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mahjong::report
