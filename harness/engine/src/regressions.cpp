#include "mahjong/engine/regressions.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mahjong/store/format.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

using store::Part;

constexpr std::uint64_t record_format = 1;

std::string stored_answers(const store::Entries& corpus, const std::string& name, Test& test,
                           const Problem& problem) {
  return problem.load_answers(test, corpus.read(name, Part::answers), corpus.file(name, Part::answers));
}

}  // namespace

std::string regression_name(const Test& test) {
  return fmt::format("n{:03}-{}", test.size().scale, support::sha256(test.text()).substr(0, 12));
}

// Two machines may store one input with different records. Each line but the last, which never differs, ends
// with a comma, so the union of their lines is a record too.
std::string record_text(const Record& record) {
  nlohmann::ordered_json json{{"id", nullptr},
                              {"program", record.program},
                              {"signature", to_string(record.signature)},
                              {"verdict", name_of(record.signature.verdict)}};
  if (!record.id.empty()) json["id"] = record.id;
  if (!record.run.empty()) json["run"] = record.run;
  if (record.folder) json["folder"] = *record.folder;
  if (!record.options.empty()) json["options"] = record.options;
  if (record.is_edited) json["edited"] = true;
  json["format"] = record_format;
  return json.dump(2) + '\n';
}

Record parse_record(std::string_view json, const std::string& file) {
  try {
    const nlohmann::json fields = nlohmann::json::parse(json);
    if (!fields.at("format").is_number_unsigned())
      throw InputError(file + ": \"format\" is not a version number");
    store::require_known_format(fields.at("format"), record_format, file);
    const std::optional<Verdict> verdict = verdict_named(fields.at("verdict").get<std::string>());
    if (!verdict) throw InputError(file + ": \"verdict\" is not a verdict");
    Record record{fields.at("id").is_null() ? "" : fields.at("id").get<std::string>(),
                  signature_from(*verdict, fields.value("signature", "")), fields.at("program"),
                  fields.value("run", "")};
    if (fields.contains("folder")) record.folder = fields.at("folder").get<std::string>();
    record.options = fields.value("options", "");
    record.is_edited = fields.value("edited", false);
    return record;
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("{} is not a regression record: {}", file, error.what()));
  }
}

Record load_record(const store::Entries& corpus, const std::string& name) {
  return parse_record(corpus.read(name, Part::record), corpus.file(name, Part::record));
}

Regression load_regression(const store::Entries& corpus, const std::string& name, const Problem& problem) {
  Record record = load_record(corpus, name);
  const std::string input_file = corpus.file(name, Part::input);
  const TestPointer test = problem.load(corpus.read(name, Part::input), input_file);
  if (regression_name(*test) != name)
    throw InputError(fmt::format("{} has been changed: its content would be named {}", input_file,
                                 regression_name(*test)));
  test->origin = {record.is_edited, true, record.id, record.signature.verdict};
  return {name, test, stored_answers(corpus, name, *test, problem), std::move(record)};
}

void prove(Regression& regression, const store::Entries& corpus, Workbench& bench) {
  bench.referee->solve(*regression.test, Solving::with_proof);
  try {
    stored_answers(corpus, regression.name, *regression.test, *bench.problem);
  } catch (const StaleAnswer& stale) {
    regression.answers = regression.test->answers();
    regression.why_stale = stale.what();
  }
}

void add_regression(const store::Entries& corpus, const Regression& regression, const Problem& problem) {
  const auto is_there = [&] {
    try {
      return load_regression(corpus, regression.name, problem).answers == regression.answers;
    } catch (const store::NewerFormat&) {
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
  corpus.add(regression.name, {regression.answers, record_text(regression.record), regression.test->text()},
             is_there);
}

std::optional<std::string> folder_in_record(const Identity& program, const store::Entries& corpus) {
  if (program.is_from_1_0) return std::nullopt;
  if (program.folder.empty()) return "";
  return support::Path(program.folder).lexically_relative(support::printable(corpus.real_root().string()));
}

}  // namespace mahjong::engine
