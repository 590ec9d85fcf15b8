// Formats 1 and 2 had the same fields, and their number was the schedule's. They knew one problem, stored
// enums and coverage by position, and stored an optional value as a list of none or one. The names below are
// what those positions meant, so they never change.
#include "checkpoint_json.hpp"

namespace mahjong::engine {
namespace {

Json name_at(const Json& ordinal, const Json& names) {
  return names.at(ordinal.is_number_unsigned() ? ordinal.get<std::size_t>() : names.size());
}

Json only_item(const Json& optional) { return optional.empty() ? Json() : optional.at(0); }

Json with_keys(const Json& old, std::initializer_list<const char*> keys) {
  Json json;
  for (const char* const key : keys) json[key] = old.at(key);
  return json;
}

Json migrated_signature(const std::string& text) {
  const std::size_t colon = text.find(": ");
  return {{"verdict", text.substr(0, colon)},
          {"detail", colon == std::string::npos ? "" : text.substr(colon + 2)}};
}

Json migrated_finding(const Json& old, const Json& program, const Json& first_signature,
                      const Json& position) {
  const Json& old_judgement = old.at("judgement");
  Json judgement = with_keys(
      old_judgement, {"ending", "hint", "errors", "faulting_line", "cpu_seconds", "wall_seconds", "memory"});
  judgement["signature"] = migrated_signature(old_judgement.at("signature"));
  judgement["signature"]["verdict"] =
      name_at(old_judgement.at("verdict"), {"AC", "WA", "RE", "TLE", "MLE", "OLE"});
  judgement["mismatches"] = Json::array();
  for (const Json& mismatch : old_judgement.at("mismatches")) {
    judgement["mismatches"].push_back(with_keys(mismatch, {"case_index", "expected", "given"}));
    judgement["mismatches"].back()["signature"] = migrated_signature(mismatch.at("signature"));
  }
  Json finding{{"program", program},
               {"label", name_at(old.at("label"), {"new", "known", "flaky", "fixed"})},
               {"regression", old.at("regression")},
               {"kept_in", ""},
               {"judgement", judgement},
               {"failures", old.at("failures")},
               {"runs", old.at("reruns")},
               {"also_seen", Json::array()}};
  for (const Json& other : old.at("also_seen")) finding["also_seen"].push_back(migrated_signature(other));
  finding["source"] = {{"id", old.at("id")},        {"cases", old.at("original_cases")},
                       {"n", old.at("original_n")}, {"signature", migrated_signature(first_signature)},
                       {"position", position},      {"seconds", old.at("found_after_seconds")}};
  finding["shrinking"] = {{"runs", old.at("shrink_runs")},
                          {"seconds", old.at("shrink_seconds")},
                          {"finished", old.at("fully_shrunk")}};
  return finding;
}

Json migrated_settings(const Json& old) {
  const Json& scope = old.at("scope");
  const Json& limits = scope.at("limits");
  Json settings = with_keys(old, {"keep_going", "replay", "corpus"});
  settings.update({{"problem", "hdu4306"},
                   {"schedule", old.at("format")},
                   {"seed", scope.at("seed")},
                   {"shard", old.at("shard").at("index")},
                   {"shards", old.at("shard").at("count")},
                   {"inputs", only_item(old.at("budget").at("inputs"))},
                   {"seconds", only_item(old.at("budget").at("seconds"))},
                   {"families", Json::array()},
                   {"programs", Json::array()}});
  settings["bounds"] = Json::array({{"min-n", scope.at("min_n")},
                                    {"max-n", limits.at("max_n")},
                                    {"max-colour", limits.at("max_colour")},
                                    {"max-cost", limits.at("max_cost")},
                                    {"max-cases", limits.at("max_cases")}});
  if (limits.at("max_cases") == 20) settings["bounds"].erase(4);
  for (const Json& family : scope.at("families"))
    settings["families"].push_back(family.at("name"));  // all were v1
  for (const Json& old_program : old.at("programs")) {
    Json program = with_keys(old_program, {"name", "short_name", "digest", "arguments"});
    const bool is_process = !program["digest"].get<std::string>().empty();
    const char* const kind = settings["programs"].empty() ? "own solver"
                             : is_process                 ? "process"
                                                          : "function";
    program.update({{"folder", ""},
                    {"options", ""},
                    {"digest_1_0", program["digest"]},
                    {"kind", kind},
                    {"from_1_0", is_process},
                    {"limits", {{"seconds", 0}, {"memory", 0U}}},
                    {"sanitized", false}});
    settings["programs"].push_back(program);
  }
  return settings;
}

Json migrated_cases(const Json& by_family) {
  constexpr std::array sizes{"1", "2", "3", "4", "5", "6-16", "17-64", "65-299", "300+"};
  constexpr std::array classes{"equal", "rows", "columns", "either", "two", "three", "unreachable"};
  Json cases = Json::object();
  for (const auto& [family, counts] : by_family.items()) {
    for (std::size_t size = 0; size < sizes.size(); ++size) {
      for (std::size_t kind = 0; kind < classes.size(); ++kind)
        cases[family][sizes[size]][classes[kind]] = counts.at(size).at(kind);
    }
  }
  return cases;
}

Json migrated_state(const Json& old) {
  const Json& evidence = old.at("coverage").at("by_evidence");
  const Json& programs = old.at("programs");
  Json state = with_keys(
      old, {"problems", "corpus_at_start", "inputs", "unconfirmed_timeouts", "seconds", "timeline"});
  state.update({{"status", name_at(old.at("status"), {"running", "complete", "interrupted", "fault"})},
                {"replayed", only_item(old.at("replayed"))},
                {"replay_seconds", 0},
                {"cases", migrated_cases(old.at("coverage").at("by_family"))},
                {"hits", Json::array()},
                {"peaks", Json::array()},
                {"findings", Json::array()}});
  state["evidence"] = {{"exhaustive_search", evidence.at(0)},
                       {"certificate", evidence.at(1)},
                       {"two_solvers", evidence.at(2)}};
  for (std::size_t program = 0; program < programs.size(); ++program) {
    for (const auto& [signature, count] : old.at("hits").at(program).items())
      state["hits"].push_back(
          {{"program", program}, {"signature", migrated_signature(signature)}, {"count", count}});
  }
  for (const Json& first : old.at("investigations")) {
    for (const Json& finding : first.at("findings"))
      state["findings"].push_back(migrated_finding(finding, first.at("program"), first.at("signature"),
                                                   only_item(first.at("position"))));
  }
  for (const Json& fixed : old.at("fixed")) {
    const auto program = std::find_if(programs.begin(), programs.end(), [&](const Json& one) {
      return with_keys(one, {"short_name", "digest"}) ==
             with_keys(fixed.at("program"), {"short_name", "digest"});
    });
    state["findings"].push_back(
        migrated_finding(fixed, static_cast<std::size_t>(program - programs.begin()), "AC", nullptr));
  }
  return state;
}

}  // namespace

Json migrate(const Json& old) {
  return {{"settings", migrated_settings(old)}, {"state", migrated_state(old)}};
}

}  // namespace mahjong::engine
