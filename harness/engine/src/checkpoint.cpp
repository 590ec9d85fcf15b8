// The schema of checkpoint.json. Each key is written out here, so that renaming a member changes nothing on
// disk. To change the schema, raise checkpoint_format and add a step to migrate().
#include "mahjong/engine/checkpoint.hpp"

#include <fmt/format.h>

#include "checkpoint_json.hpp"
#include "mahjong/store/format.hpp"

namespace mahjong::engine {

void list_fields(Node node, std::pair<std::string, std::uint64_t>& bound) {
  node.items(bound.first, bound.second);
}

void list_fields(Node node, toolchain::Copy& it) {
  node.field("folder", it.folder);
  node.field("program", it.program);
}

void list_fields(Node node, Signature& it) {
  std::string verdict(name_of(it.verdict));
  node.field("verdict", verdict);
  node.field("detail", it.detail);
  node.require(verdict_named(verdict).has_value(), "a verdict is unknown");
  it.verdict = verdict_named(verdict).value();
}

void list_fields(Node node, Mismatch& it) {
  node.field("signature", it.signature);
  node.field("case_index", it.case_index);
  node.field("expected", it.expected);
  node.field("given", it.given);
  if (node.may_have("spans"))
    node["spans"].items(it.in_expected.start, it.in_expected.end, it.in_given.start, it.in_given.end);
  for (const auto& [span, text] : {std::tie(it.in_expected, it.expected), std::tie(it.in_given, it.given)})
    node.require(span.start <= span.end && span.end <= text.size(), "a difference lies outside its text");
}

void list_fields(Node node, Side& it) {
  node.field("programs", it.programs);
  node.field("answer", it.answer);
}

void list_fields(Node node, Judgement& it) {
  node.field("signature", it.signature);
  node.field("mismatches", it.mismatches);
  node.field("ending", it.ending);
  node.field("hint", it.hint);
  node.field("errors", it.errors);
  node.field("faulting_line", it.faulting_line);
  node.field("cpu_seconds", it.cpu_seconds);
  node.field("wall_seconds", it.wall_seconds);
  node.field("memory", it.memory);
  node.later_field("sides", it.sides);
  node.later_field("dialogue", it.dialogue);
}

void list_fields(Node node, Resources& it) {
  node.field("seconds", it.seconds);
  node.field("memory", it.memory);
}

void list_fields(Node node, Identity& it) {
  constexpr std::array<std::string_view, 3> kind_names{"own solver", "function", "process"};
  node.field("name", it.name);
  node.field("short_name", it.short_name);
  node.field("digest", it.digest);
  node.field("arguments", it.arguments);
  node.field("folder", it.folder);
  node.field("options", it.options);
  node.field("digest_1_0", it.digest_1_0);
  node.field("kind", it.kind, kind_names);
  node.field("from_1_0", it.is_from_1_0);
  node.field("limits", it.limits);
  node.field("sanitized", it.is_sanitized);
  node.later_field("copy", it.copy);
  node.later_field("is_reference", it.is_reference);
}

void list_fields(Node node, Timing& it) { node.items(it.n, it.seconds); }

void list_fields(Node node, Growth& it) {
  node.field("id", it.id);
  node.field("shape", it.shape);
  node.field("timings", it.timings);
  node.field("power", it.power);
}

void list_fields(Node node, std::pair<std::size_t, Growth>& slowest) {
  node.field("program", slowest.first);
  node.field("growth", slowest.second);
}

// A finding is stored without its program, which the settings hold, or its test, which the run's corpus
// holds.
void list_fields(Node node, Finding& it) {
  node.field("program", it.source.program);
  node.field("label", it.label, label_names);
  node.field("regression", it.regression);
  node.require(it.regression.find('/') == std::string::npos, "a regression's name is a path");
  node.field("kept_in", it.kept_in);
  node.field("judgement", it.judgement);
  node.field("failures", it.failures);
  node.field("runs", it.runs);
  node.field("also_seen", it.also_seen);
  node.later_field("what_matters", it.what_matters);
  if (node.is_reading) it.is_news = it.label == Label::fresh || it.label == Label::flaky;
  node.later_field("is_news", it.is_news);
  node.later_field("remark", it.remark);
  node.later_field("new_test", it.new_test);
  node.later_field("growth", it.growth);
  node.later_field("passed", it.passed);
  node["source"].field("id", it.source.id);
  node["source"].field("cases", it.source.size.cases);
  node["source"].field("n", it.source.size.scale);
  node["source"].later_field("bytes", it.source.size.bytes);
  node["source"].field("signature", it.source.signature);
  node["source"].field("position", it.source.position);
  node["source"].field("seconds", it.source.seconds);
  node["shrinking"].field("runs", it.shrinking.runs);
  node["shrinking"].field("seconds", it.shrinking.seconds);
  node["shrinking"].field("finished", it.shrinking.finished);
}

void list_fields(Node node, Moment& it) {
  node.field("seconds", it.seconds);
  node.field("cases", it.cases);
}

void list_fields(Node node, Definition& it) {
  node.field("text", it.text);
  node.field("digest", it.digest);
  node.field("arguments", it.arguments);
  node.field("name", it.owner.name);
  node.field("reference", it.owner.source);
  node.field("reference_digest", it.owner.digest);
  node.later_field("tests_digest", it.owner.tests);
  node.later_field("answers_digest", it.owner.answers);
  node.later_field("whole_digest", it.whole_digest);
}

void list_fields(Node node, Settings& it) {
  node.field("problem", it.scope.problem);
  node.field("schedule", it.scope.schedule);
  node.field("seed", it.scope.seed);
  node.field("bounds", it.scope.bounds);
  node.field("families", it.scope.families);
  node.later_field("constants", it.scope.constants);
  node.later_field("words", it.scope.words);
  node.later_field("starts_slowly", it.scope.starts_slowly);
  node.later_field("definition", it.scope.definition);
  node.later_field("statement_digest", it.scope.statement_digest);
  node.field("programs", it.programs);
  node.field("keep_going", it.keep_going);
  node.field("replay", it.replay);
  node.field("shard", it.shard.index);
  node.field("shards", it.shard.count);
  node.field("inputs", it.budget.inputs);
  node.field("seconds", it.budget.seconds);
  node.later_field("thorough", it.budget.thorough);
  node.field("corpus", it.corpus);
  node.later_field("checker", it.checker);
  node.later_field("interactor", it.interactor);
  node.require(it.shard.index >= 1 && it.shard.index <= it.shard.count, "the shard is impossible");
  node.require(!it.programs.empty(), "there is no program");
}

void list_fields(Node node, Tally& it) {
  node.field("compared", it.compared);
  node.field("uncompared", it.uncompared);
  node.field("refused", it.refused);
  node.field("answers", it.answers);
  node.field("doubts", it.doubts);
  for (auto& [doubt, example] : it.doubts) example = support::printable(example);
  node.later_field("spared", it.spared);
}

void list_fields(Node node, std::pair<std::size_t, Resources>& peak) {
  node.field("program", peak.first);
  node.field("peak", peak.second);
}

void list_fields(Node node, std::pair<std::pair<std::size_t, Signature>, std::uint64_t>& hits) {
  node.field("program", hits.first.first);
  node.field("signature", hits.first.second);
  node.field("count", hits.second);
}

// A map whose keys are not texts is stored as a list of its entries.
template <class Key, class Value>
void list_entries(Node node, std::map<Key, Value>& map) {
  std::vector<std::pair<Key, Value>> entries(map.begin(), map.end());
  node.transfer(entries);
  map = {entries.begin(), entries.end()};
}

void list_fields(Node node, State& it) {
  node.field("status", it.status, status_names);
  node.field("problems", it.problems);
  node.field("corpus_at_start", it.corpus_at_start);
  node.later_field("history_at_start", it.history_at_start);
  node.later_field("started_at", it.started_at);
  node.later_field("host", it.host);
  node.later_field("version", it.version);
  node.field("replayed", it.replayed);
  node.field("inputs", it.inputs);
  node.field("unconfirmed_timeouts", it.unconfirmed_timeouts);
  node.field("seconds", it.seconds);
  node.field("replay_seconds", it.replay_seconds);
  node.field("timeline", it.timeline);
  node.field("findings", it.findings);
  list_entries(node["hits"], it.hits);
  list_entries(node["peaks"], it.peaks);
  if (node.may_have("slowest")) list_entries(node["slowest"], it.slowest);
  node.later_field("joined_inputs", it.joined_inputs);
  node.later_field("unread_regressions", it.unread_regressions);
  node.later_field("run_key", it.run_key);
  node.later_field("tally", it.tally);
  node.later_field("unsanitized", it.unsanitized);
  node.later_field("sanitized_inputs", it.sanitized_inputs);
  node.later_field("planned_tests", it.coverage.planned_tests);
  if (node.is_reading) it.coverage.largest_n = unknown_n;
  node.later_field("largest_n", it.coverage.largest_n);
  if (node.is_reading) it.coverage.largest_compared_n = it.coverage.largest_n;
  node.later_field("largest_compared_n", it.coverage.largest_compared_n);
  node.later_field("uncompared", it.coverage.uncompared);
}

namespace {

constexpr std::uint64_t checkpoint_format = 3;

// These two store the part of the coverage that goes by the legend's names and the checklist's order.
void write_coverage(Json& json, const Coverage& coverage, const Legend& legend) {
  for (std::size_t i = 0; i < legend.evidence.size(); ++i)
    json["evidence"][legend.evidence[i].key] = coverage.by_evidence[i];
  std::string reached;
  for (const bool is_reached : coverage.reached) reached += is_reached ? '1' : '0';
  json.update({{"reached", reached}, {"cases", Json::object()}});
  for (const auto& [family, counts] : coverage.by_family) {
    for (std::size_t size = 0; size < counts.size(); ++size) {
      for (std::size_t kind = 0; kind < counts[size].size(); ++kind) {
        if (counts[size][kind] > 0)
          json["cases"][family][legend.sizes[size]][legend.classes[kind]] = counts[size][kind];
      }
    }
  }
}

void read_coverage(Node node, Coverage& coverage, const Problem& problem) {
  const Legend& legend = problem.legend();
  for (std::size_t i = 0; i < legend.evidence.size(); ++i)
    node["evidence"][legend.evidence[i].key].transfer(coverage.by_evidence[i]);
  if (!legend.misreading.empty()) return;  // its situations and sizes were those of another spec
  for (const char mark : node.json.value("reached", "")) coverage.reached.push_back(mark == '1');
  node.require(coverage.reached.empty() || coverage.reached.size() == problem.checklist().situations.size(),
               "its checklist is of another length");
  const auto members = [](Json& json) -> Json::object_t& { return json.get_ref<Json::object_t&>(); };
  for (auto& [family, sizes] : members(node["cases"].json)) {
    for (auto& [size, classes] : members(sizes)) {
      Counts& counts = coverage.of_family(support::printable(family))[node.place_among(legend.sizes, size)];
      for (auto& [kind, count] : members(classes))
        Node{count, true}.transfer(counts[node.place_among(legend.classes, kind)]);
    }
  }
}

Run read_run(Node root, const ProblemMaker& make_problem) {
  Settings settings;
  root.field("settings", settings);
  Run run(make_problem(settings.scope), settings);
  root.field("state", run.state);
  const auto program_at = [&](std::size_t index) {
    root.require(index < settings.programs.size(), "a program is unknown");
    return settings.programs[index];
  };
  for (Finding& finding : run.state.findings) finding.program = program_at(finding.source.program);
  for (const auto& [program, peak] : run.state.peaks) program_at(program);
  for (const auto& [program, growth] : run.state.slowest) program_at(program);
  for (const auto& [key, count] : run.state.hits) program_at(key.first);
  read_coverage(root["state"], run.state.coverage, *run.problem);
  return run;
}

// Makes each parsed text printable, since it goes on to terminals and reports.
bool make_printable(int depth, Json::parse_event_t event, Json& value) {
  constexpr int deepest = 16;
  if (depth > deepest) throw InputError("it is nested too deeply");
  if (event == Json::parse_event_t::value && value.is_string())
    value = support::printable_lines(value.get<std::string>());
  return true;
}

}  // namespace

std::string checkpoint_text(const Run& run) {
  Json json{{"format", checkpoint_format}};
  Run copy = run;  // since the lists of fields may also write to it
  Node{json, false}.field("settings", copy.settings);
  Node{json, false}.field("state", copy.state);
  write_coverage(json["state"], run.state.coverage, run.problem->legend());
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Run parse_checkpoint(std::string_view json, const std::string& file, const ProblemMaker& make_problem) {
  const auto damaged = [&](const std::exception& error) {
    return InputError(fmt::format("{} is damaged: {}", file, error.what()));
  };
  try {
    Json stored = Json::parse(json, make_printable);
    std::uint64_t format = 0;
    Node{stored, true}.field("format", format);
    store::require_known_format(format, checkpoint_format, file);
    if (format < checkpoint_format) stored = migrate(stored);
    return read_run({stored, true}, make_problem);
  } catch (const store::NewerFormat&) {
    throw;
  } catch (const InputError& error) {
    throw damaged(error);
  } catch (const Json::exception& error) {
    throw damaged(error);
  }
}

}  // namespace mahjong::engine
