// A program written against release 1.0: it includes all 55 installed headers and calls each module.
// It must build and pass, unchanged, with every later release.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/campaign/coverage.hpp"
#include "mahjong/campaign/exhaust.hpp"
#include "mahjong/campaign/finding.hpp"
#include "mahjong/campaign/fuzz.hpp"
#include "mahjong/campaign/investigator.hpp"
#include "mahjong/campaign/merge.hpp"
#include "mahjong/campaign/regressions.hpp"
#include "mahjong/campaign/run.hpp"
#include "mahjong/campaign/schedule.hpp"
#include "mahjong/check/check.hpp"
#include "mahjong/gen/axes.hpp"
#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/family.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/id.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/judge/candidate.hpp"
#include "mahjong/judge/output.hpp"
#include "mahjong/judge/program.hpp"
#include "mahjong/judge/referee.hpp"
#include "mahjong/judge/verdict.hpp"
#include "mahjong/problem/case.hpp"
#include "mahjong/problem/certificate.hpp"
#include "mahjong/problem/colours.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/problem/number_run.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/scanner.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/process/runner.hpp"
#include "mahjong/report/console.hpp"
#include "mahjong/report/explain.hpp"
#include "mahjong/report/files.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/report/terminal.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/shrink/order.hpp"
#include "mahjong/shrink/shrinker.hpp"
#include "mahjong/shrink/slowness.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/solver/fast.hpp"
#include "mahjong/store/certificates.hpp"
#include "mahjong/store/corpus.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/files.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace {

using namespace mahjong;

int failures = 0;

void check_that(bool holds, const char* what, int line) {
  if (holds) return;
  ++failures;
  std::printf("line %d: %s does not hold\n", line, what);
}
#define CHECK(...) check_that(__VA_ARGS__, #__VA_ARGS__, __LINE__)

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

template <class Error, class Call>
bool throws(const Call& call) {
  try {
    call();
  } catch (const Error&) {
    return true;
  }
  return false;
}

constexpr std::string_view sample_text = "1\n2 3 5\n1 2\n3 4\n1 3\n2 4\n";
constexpr std::string_view three_as_two = "WA: three answered as two";
Input sample() { return read_input(sample_text); }

Answer never_three(const Case& problem) {
  const Solution solution = solver::solve_by_two_sat(problem);
  return solution.kind == Class::three ? cost_of(Class::two, problem) : solution.answer;
}

// A user's own Candidate, which times out from n = 3.
class Slow final : public judge::Candidate {
 public:
  judge::Identity identity() const override { return {"slow", "slow", "", ""}; }
  double time_limit() const override { return 1; }
  double start_up_seconds() const override { return 0.01; }
  judge::Attempt attempt(const judge::Trial& trial, judge::Workbench& bench,
                         const judge::Allowance& /*allowance*/) const override {
    judge::Attempt attempt;
    attempt.answers.emplace();
    for (const Case& problem : trial.input)
      attempt.answers->push_back(bench.referee.rule(problem).truth.answer);
    if (largest_n(trial.input) >= 3) attempt.outcome.ending = process::Ending::too_slow;
    return attempt;
  }
};

void use_oracle_and_solver() {
  const Case problem = sample().front();
  const Solution right{Class::three, 11};
  CHECK(input_text({problem}) == sample_text && is_within({problem}, contest_limits));
  CHECK(answer_line(1, right.answer) == "Case #1: 11\n" && name_of(right.kind) == "three");
  CHECK(throws<InputError>([] { validate_strictly("1 \n", contest_limits, "a"); }));
  CHECK(as_plain_text(std::string_view("\xFF\xFE\x37\0\r\0\n\0", 8)) == "7\n");
  CHECK(nearest_name("tow", {"two", "three"}) == "two" && has(unknown_name("x", "tow", {"two"}), "two"));
  CHECK(largest_colour(problem.source.tiles) == 4 && !ThirdTileFinder().find(problem.source.tiles));
  CHECK(Scanner(bytes_of(" 42"), fastest_run_reader()).next().value == 42);
  CHECK(search::solve(problem) == right && search::search_phases(problem) == right);
  CHECK(solver::FastSolver().solve(problem) == right && solver::solve_by_two_sat(problem) == right);
  solver::Proof proof = solver::prove(problem);
  CHECK(!check::find_flaw(problem, proof.certificate));
  proof.certificate.answer = 8;
  CHECK(check::find_flaw(problem, proof.certificate).has_value());
}

void use_gen() {
  const gen::Id id = gen::parse_id("core-odd.v1.n4.t2.s7.costs-small");
  CHECK(id == gen::Id{.family = &gen::family_named("core-odd", 1),
                      .n = 4,
                      .cases = 2,
                      .seed = 7,
                      .costs = gen::axis_value<gen::Costs>("small")});
  CHECK(gen::generate(id).origins.at(1).planted == Class::three && gen::looks_like_id(to_string(id)));
  CHECK(gen::source_patterns(2).size() == 10 && gen::families().size() >= 45);
  CHECK(gen::Random(0).next() == 0xE220A8397B1DCDAFU);
}

void use_support_and_process(const support::Path& folder) {
  support::write_atomically(folder / "a", "abc");
  CHECK(support::sha256(support::read_file(folder / "a")).starts_with("ba7816bf"));
  CHECK(support::parse_seconds("1m30s") == 90 && support::parse_bytes("2M") == 2 * support::mebibyte);
  CHECK(support::counted(1200, "case") == "1,200 cases" && support::printable("\x1b") == "\\x1b");
  CHECK(support::escape_markup("<") == "&lt;" &&
        support::split_words(support::shell_word("a b")).size() == 1);
  std::vector<int> done(5);
  support::parallel_for(done.size(), support::available_cores(), [&](std::size_t i, unsigned) { ++done[i]; });
  CHECK(done == std::vector<int>(5, 1) && !support::stop_requested());
  const process::Outcome outcome =
      process::Runner().run({{process::find_executable("cat")}, {"A=b"}, ""}, "text", {20});
  CHECK(outcome.succeeded() && outcome.output == "text");
}

void use_judge(const support::Path& folder) {
  judge::Workbench bench;
  const judge::Trial trial(sample(), bench.referee, judge::Scrutiny::certify);
  CHECK(trial.text() == sample_text && trial.rulings.at(0).evidence == judge::Evidence::exhaustive_search);
  CHECK(judge::require_certified(trial.input[0]).answer == 11U);
  CHECK(judge::read_answers("Case #1: 11\r\n", "a") == trial.answers());
  CHECK(judge::compare_output(trial, "Case #1: 8\n").mismatches.at(0).given_answer == Answer{8});
  CHECK(judge::compare_answers(trial, {11}).mismatches.empty());
  CHECK(!judge::judge(*judge::own_solver(), trial, bench).failed());
  CHECK(judge::judge(*judge::function_candidate("f", never_three), trial, bench).signature == three_as_two);
  support::write_atomically(folder / "a.c", "#include <stdio.h>\nint main(void) { puts(\"Case #1: 8\"); }");
  const judge::CandidatePointer program = judge::load_program(
      folder / "a.c", {.flags = "-O0", .seconds = 20, .memory = {}, .stack = {}}, bench.runner);
  CHECK(program->identity().short_name == "a.c" && program->time_limit() == 20);
  CHECK(program->attempt(trial, bench, {}).outcome.output == "Case #1: 8\n");
  const judge::Judgement judgement = judge::judge(*program, trial, bench, {.seconds = 10});
  CHECK(judgement.verdict == judge::verdict_named("WA") && name_of(judgement.verdict) == "WA");
  CHECK(judgement.mismatches.at(0).expected == "11" && judgement.mismatches.at(0).given_answer == Answer{8});
  CHECK(has(report::failure_text(trial.input, judgement), "too low"));
}

void use_shrink() {
  const gen::Id id = gen::parse_id("three.v1.n20.t3.s1");
  const Input large = gen::generate(id).input;
  shrink::Shrinker shrinker([](const Input& input) {
    return largest_n(input) >= 2 ? std::vector<shrink::Symptom>{{"big", std::nullopt}}
                                 : std::vector<shrink::Symptom>{};
  });
  shrink::Options options;
  options.seconds = 600;
  const shrink::Result result = shrinker.shrink({large, "big"}, options);
  CHECK(result.stop == shrink::Stop::fixed_point && result.input.size() == 1 && largest_n(result.input) == 2);
  CHECK(shrink::simpler(shrinker.cut_down({large, "big"}, options).input, large));
  CHECK(shrinker
            .first_tiny_failure(
                large, [](const std::string&) { return true; }, options)
            .has_value());
  const shrink::Timer timer = [](const Input& input, double patience) {
    const double seconds = largest_n(input) * largest_n(input) * 1e-3;
    return seconds > patience ? std::nullopt : std::optional(seconds);
  };
  const Input slow = gen::generate(gen::parse_id("three.v1.n200.t1.s1")).input;
  CHECK(largest_n(shrink::small_slow_input(slow, timer, {contest_limits, 2.5, 600}).value_or(slow)) < 200);
}

void use_store(const support::Path& folder) {
  const store::Corpus corpus(folder / "store");
  const store::Record record{"", "WA", std::string(three_as_two), "a.cpp", ""};
  const std::string name = corpus.add(sample(), {11}, record);
  CHECK(name == store::regression_name(sample()) && corpus.names() == std::vector{name});
  CHECK(corpus.load(name).input == sample() && campaign::load_checked(corpus, name).record == record);
  CHECK(store::parse_record(support::read_file(corpus.file(name, ".json")), name) == record);
  CHECK(throws<store::NewerFormat>([] { store::require_known_format(2, 1, "a"); }));

  const Certificate certificate = solver::prove(sample().front()).certificate;
  std::string json;
  store::CertificateWriter writer([&](std::string_view part) { json += part; });
  writer.add(certificate);
  writer.finish();
  std::vector<Certificate> read;
  store::read_certificates(bytes_of(json), "a", [&](const Certificate& one) { read.push_back(one); });
  CHECK(read == std::vector{certificate});
  CHECK(has(report::explain(sample().front(), Class::three, certificate), "Class three"));
  CHECK(has(report::draw_boards({{"source", sample().front().source}}), "3 4"));
}

void use_reports(const campaign::Run& run, const support::Path& folder) {
  const campaign::Finding finding = findings_of(run).at(0);
  CHECK(report::verdict_of(run) == "FAILED" && has(report::headline(run), "2 shards"));
  CHECK(has(report::summary_text(run), "Cases by size and class"));
  CHECK(has(report::finding_text(finding, "corpus"), report::repro_line(finding, "corpus")));
  CHECK(has(report::json_report(run), finding.regression) && has(report::junit_report(run), "<failure"));
  report::write_reports(run, folder);
  CHECK(support::read_file(folder / "report.html") == report::html_report(run));
  CHECK(has(report::html_report(run), "too low"));
  CHECK(report::indented(report::table({{"a", "1"}, {"bb", "22"}}), 1) == " a    1\n bb  22\n");
  CHECK(report::Style{}(report::Tone::good, "a") == "a");
}

void use_fuzz(const support::Path& folder) {
  campaign::Settings settings;
  settings.scope = {.seed = 1, .limits = {.max_n = 5}, .families = {}, .schedule = 2};
  settings.budget.inputs = 60;
  settings.keep_going = true;
  settings.shrink_seconds = 600;
  settings.corpus = folder / "corpus";
  std::vector<campaign::Status> reported;
  settings.write_reports = [&](const campaign::Run& run) { reported.push_back(run.status); };
  std::vector<campaign::Finding> heard;
  const campaign::Observer observer{
      .found = [&](const campaign::Finding& finding) { heard.push_back(finding); }};
  std::vector<support::Path> shards;
  for (const unsigned index : {1U, 2U}) {
    settings.shard = {index, 2};
    settings.out = shards.emplace_back(folder / std::to_string(index));
    const campaign::Run run =
        campaign::fuzz({judge::function_candidate("f", never_three)}, settings, observer);
    CHECK(has_failures(run) && run.inputs == campaign::turns_within(settings.shard, 60));
    CHECK(run.programs.size() == 2 && run.programs[0].name == "mahjong" && run.programs[1].digest.empty());
    CHECK(run.investigations.at(0).program == 1 && run.hits.at(1).contains(std::string(three_as_two)));
    const campaign::Run loaded = campaign::load_run(shards.back()).value_or(campaign::Run{});
    CHECK(loaded.coverage == run.coverage && !first_difference(loaded, run));
    CHECK(campaign::parse_checkpoint(checkpoint_text(run), "a").shard == settings.shard);
    CHECK(std::filesystem::exists(campaign::checkpoint_path(shards.back())));
  }
  CHECK(reported.size() == 4 && name_of(reported[0]) == "running" && name_of(reported[1]) == "complete");
  CHECK(heard.size() == 2 && name_of(heard.at(0).label) == "new" && largest_n(*heard.at(0).input) == 2);

  const campaign::Run merged = campaign::merge(shards);
  const campaign::Schedule schedule(settings.scope, true);
  std::uint64_t cases = 0;
  for (std::uint64_t position = 0; position < 60; ++position) cases += schedule.id_at(position).cases;
  CHECK(merged.inputs == 60 && merged.coverage.cases() == cases && merged.scope.limits.max_n == 5);
  CHECK(merged.coverage.all_families()[campaign::band_of(2)][static_cast<std::size_t>(Class::three)] > 0);
  CHECK(findings_of(merged).size() == 1 && campaign::band_name(campaign::band_of(7)) == "6-16");
  use_reports(merged, folder);
}

void use_investigator(const support::Path& folder) {
  const judge::CandidatePointer wrong = judge::function_candidate("f", never_three);
  const campaign::Exhausted exhausted = campaign::exhaust(*wrong, {.n = 2, .sample = {}});
  CHECK(exhausted.failure && exhausted.failure->judgement.signature == three_as_two);
  CHECK(campaign::exhaust(*judge::own_solver(), {.n = 2, .sample = {}}).pairs[4] == 55);

  judge::Workbench bench;
  const Input input = gen::generate(gen::parse_id("three.v1.n6.t2.s1")).input;
  const judge::Trial trial(input, bench.referee);
  campaign::Investigator investigator(wrong, bench, contest_limits, 600, {});
  const campaign::Suspect suspect{input, "", judge::judge(*wrong, trial, bench)};
  CHECK(*investigator.confirm_only(suspect).at(0).input == input);
  campaign::Finding finding = investigator.investigate(suspect, campaign::Pursue::every_signature).at(0);
  CHECK(largest_n(*finding.input) == 2 && finding.original_n == 6 && finding.original_cases == 2);
  const store::Corpus corpus(folder / "published");
  publish(finding, corpus, {});
  label_against(finding, corpus.names());
  CHECK(finding.label == campaign::Label::known && corpus.load(finding.regression).record.program == "f");

  const auto slow = std::make_shared<Slow>();
  CHECK(campaign::is_tiny(input) && campaign::short_time_limit(*slow, input) < slow->time_limit());
  finding =
      campaign::Investigator(slow, bench, contest_limits, 600, {})
          .investigate({input, "", judge::judge(*slow, trial, bench)}, campaign::Pursue::one_for_each_verdict)
          .at(0);
  CHECK(finding.judgement.verdict == judge::Verdict::TLE && largest_n(*finding.input) == 3);
}

}  // namespace

int main() {
  const support::TemporaryFolder folder;
  setenv("MAHJONG_CACHE", (folder.path() / "cache").c_str(), 1);
  use_oracle_and_solver();
  use_gen();
  use_support_and_process(folder.path());
  use_judge(folder.path());
  use_shrink();
  use_store(folder.path());
  use_fuzz(folder.path());
  use_investigator(folder.path());
  std::printf("%d checks failed\n", failures);
  return failures == 0 ? 0 : 1;
}
