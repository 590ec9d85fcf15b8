#include "convert.hpp"
#include "mahjong/campaign/regressions.hpp"
#include "mahjong/engine/record.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong::store {
namespace {

Record as_1_0(const engine::Record& it) {
  return {it.id, std::string(name_of(it.signature.verdict)), to_string(it.signature), it.program, it.run};
}

Regression as_1_0(const engine::Regression& it) {
  return {it.name, boards::input_of(*it.test), boards::read_answers(it.answers, it.name), as_1_0(it.record)};
}

}  // namespace

std::string regression_name(const Input& input) { return engine::regression_name(boards::Test(input)); }

Record parse_record(std::string_view json, const std::string& file) {
  return as_1_0(engine::parse_record(json, file));
}

support::Path Corpus::file(const std::string& name, std::string_view extension) const {
  return folder() / (name + std::string(extension));
}

std::vector<std::string> Corpus::names() const { return Entries(root_).names(); }

Regression Corpus::load(const std::string& name) const {
  return as_1_0(engine::load_regression(Entries(root_), name, *boards::problem_for()));
}

std::string Corpus::add(const Input& input, const std::vector<Answer>& answers, const Record& record) const {
  const engine::Verdict verdict = engine::verdict_named(record.verdict).value_or(engine::Verdict::WA);
  const engine::Regression regression{
      regression_name(input),
      boards::test_of(input),
      answers_text(answers),
      {record.id, signature_from(verdict, record.signature), record.program, record.run}};
  add_regression(Entries(root_), regression, *boards::problem_for());
  return regression.name;
}

}  // namespace mahjong::store

namespace mahjong::campaign {

void store_finding(const Finding& finding, const store::Corpus& corpus, const std::string& run_key) {
  engine::Workbench bench(boards::problem_for());
  engine::store_finding(compat::to_engine(finding), store::Entries(corpus.root()), bench, run_key);
}

void label_against(Finding& finding, const std::vector<std::string>& names) {
  if (finding.label == Label::fresh && std::binary_search(names.begin(), names.end(), finding.regression))
    finding.label = Label::known;
}

void publish(const Finding& finding, const store::Corpus& corpus, const Observer& observer,
             const std::string& run_key) {
  engine::Workbench bench(boards::problem_for());
  engine::Finding recorded = compat::to_engine(finding);
  engine::record(recorded, store::Entries(corpus.root()), std::nullopt, bench, compat::to_engine(observer),
                 run_key);
}

store::Regression load_checked(const store::Corpus& corpus, const std::string& name) {
  engine::Workbench bench(boards::problem_for());
  const store::Entries entries(corpus.root());
  engine::Regression regression = engine::load_regression(entries, name, *bench.problem);
  prove(regression, entries, bench);
  return store::as_1_0(regression);
}

}  // namespace mahjong::campaign
