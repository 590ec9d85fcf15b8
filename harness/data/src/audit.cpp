#include "mahjong/data/audit.hpp"

#include <fmt/format.h>

#include "breaker.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/formats/manifest.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {

using description::TestFiles;

const Audit& Auditor::run() {
  try {
    const std::vector<std::string> sound = problem_.judges_own_tests() ? check_package() : check_test_files();
    for (const auto& [path, reason] : data_.unread) {
      const auto names_it = [&path = path](const Fault& fault) { return fault.test == path; };
      if (std::ranges::none_of(audit_.faults, names_it))
        add_fault("unread", fmt::format("{}: {}", path, reason));
    }
    if (!sound.empty() || !problem_.package) {
      for (Grade& grade : judge_->grade_solutions(sound)) try {
          audit_.rows.push_back(row_for(std::move(grade)));
        } catch (const support::Interrupted&) {  // its search was cut short, so its row is not settled
        }
    }
    audit_.rules = judge_->rules();
    if (problem_.judges_own_tests() && !support::stop_requested()) audit_.limits = judge_->limits_text();
  } catch (const support::Interrupted&) {
  }
  return audit_;
}

void Auditor::add_fault(const std::string& kind, const std::string& detail, const std::string& test) {
  audit_.faults.push_back({kind, support::printable(detail), test});
}

void Auditor::compare_with_manifest() try {
  const formats::Differences differences = formats::compare_with_manifest(data_.root);
  for (const std::string& path : differences.changed)
    add_fault("changed", path + " does not have the SHA-256 in the manifest", path);
  for (const std::string& path : differences.missing)
    add_fault("missing", path + " is in the manifest, but not in the folder", path);
  for (const std::string& path : differences.unlisted) {
    if (std::ranges::count(data_.tests, path, &TestFiles::input) > 0)
      add_fault("unlisted", path + " is not in the manifest", path);
  }
} catch (const InputError& error) {
  add_fault("bad manifest", error.what());
}

// Returns whether the test is within its bounds. One that is only untidy is a fault, but still counts.
bool Auditor::check_layout(const std::string& name, const engine::Test& test) {
  if (std::ranges::find(data_.tests, name, &TestFiles::input)->answers.empty())
    add_fault("missing", name + " has no .ans or .out");
  const std::string& bounds = input_rules_.bounds_of(input_rules_.subtask_of(name));
  try {
    open_.require_format(store::read_input_file(data_.root / name), name, bounds, true);
    return true;
  } catch (const InputError& error) {
    add_fault("invalid input", error.what());
    return open_.has_format(test.text(), bounds);
  }
}

// Returns the tests that count. Failing on an input beyond the bounds is no solution's fault. The small ones
// come first, so that most wrong solutions never run on a large one.
std::vector<std::string> Auditor::check_test_files() {
  if (input_rules_.full_cases)
    console_.note(fmt::format("this data had room for only {} of the largest n in one file",
                              support::counted(*input_rules_.full_cases, "case")));
  audit_.has_manifest = support::is_file(data_.root / formats::manifest_name);
  if (audit_.has_manifest) compare_with_manifest();

  judge_ = std::make_unique<Judge>(open_, jobs_, console_, &audit_.faults);
  std::vector<std::string> names = judge_->tests.names();
  std::ranges::stable_sort(names, {}, [&](const std::string& name) { return file_size(data_.root / name); });

  std::vector<std::string> sound;
  std::map<std::string, std::string> name_by_digest;
  auto next = names.begin();
  const auto next_sound_test = [&]() -> engine::TestPointer {
    while (next != names.end()) {
      support::throw_if_stopped();
      const std::string& name = *next++;
      engine::TestPointer test = judge_->tests.test(name);
      audit_.cases += test->size().cases;
      if (!check_layout(name, *test)) continue;
      const auto [first, is_new] = name_by_digest.emplace(support::sha256(test->text()), name);
      if (is_new) {
        sound.push_back(name);
        return test;
      }
      // Packages share a test between groups by a link, on purpose.
      if (!equivalent(data_.root / name, data_.root / first->second))
        add_fault("duplicate",
                  fmt::format("{} {} as {}", name, test->size().bytes ? "is the same" : "has the same cases",
                              first->second));
    }
    return nullptr;
  };
  const description::Coverage coverage = open_.coverage_of(next_sound_test, input_rules_);
  for (const std::string& missed : coverage.never_hit) add_fault("never hit", missed);
  audit_.coverage = coverage.summary;
  return sound;
}

// Holds a package's tests to what it says of them. Returns those that can be run.
std::vector<std::string> Auditor::check_package() {
  const description::Package& package = problem_.package;
  std::vector<std::string>& unchecked = audit_.unchecked = package.unrun_validators;
  if (!problem_.has_validator() && !problem_.spec && unchecked.empty())
    unchecked.emplace_back("the inputs, since the package has no validator");
  unchecked.insert(unchecked.end(), data_.unknown.begin(), data_.unknown.end());
  unchecked.insert(unchecked.end(), package.unchecked.begin(), package.unchecked.end());
  judge_ = std::make_unique<Judge>(open_, jobs_, console_, &audit_.faults);
  compare_with_recipes();
  if (package.protocol == description::Protocol::kattis) check_stored_bytes();
  audit_.bad_tests = audit_.faults.size();

  for (const std::string& name : package.hashes.empty() ? description::Words{} : judge_->tests.names()) {
    const engine::TestPointer test = judge_->tests.test(name);
    const bool is_input_same = support::sha256(test->text()) == package.hashes.at(name).input;
    if (!is_input_same || support::sha256(test->answers()) != package.hashes.at(name).answer)
      add_fault("changed", fmt::format("{}: its {} does not have the hash that the package states", name,
                                       is_input_same ? "answer" : "input"));
  }
  for (const TestFiles& test : package.invalid_inputs) {
    if (!open_.validators_accept(store::read_input_file(data_.root / test.input), test.validator_flags))
      continue;
    const std::string text = test.input + " should be invalid, but no validator that was run refuses it";
    if (package.unrun_validators.empty() && !package.validators.empty()) {
      add_fault("lax validator", text);
    } else {
      unchecked.push_back(text);
    }
  }
  return judge_->tests.names();
}

// Programs are given a test as plain text, but the judge gives them the file. Polygon's are made on Windows.
void Auditor::check_stored_bytes() {
  for (const TestFiles& test : data_.tests) {
    if (!support::is_file(data_.root / test.input) ||
        std::ranges::count(judge_->tests.names(), test.input) == 0)
      continue;
    const std::string bytes = store::read_input_file(data_.root / test.input);
    if (bytes != judge_->tests.test(test.input)->text() &&
        !open_.validators_accept(bytes, test.validator_flags))
      add_fault("invalid input",
                test.input + " has CRLF line ends, a byte-order mark or UTF-16, which the validators refuse",
                test.input);
  }
}

void Auditor::compare_with_recipes() {
  const std::vector<TestFiles>& recipes = problem_.package.recipes;
  std::vector<std::string> stale(recipes.size());
  std::vector<std::string> errors(recipes.size());
  const auto compare = [&](std::size_t i, unsigned) {
    if (std::ranges::count(judge_->tests.names(), recipes[i].input) == 0) return;
    const engine::TestPointer test = judge_->tests.test(recipes[i].input);
    try {
      const engine::TestPointer made = open_.read_test(recipes[i], [](const std::string&) {});
      if (!made->answers().empty() && made->answers() != test->answers()) stale[i] = "answer";
      if (made->text() != test->text()) stale[i] = "input";
    } catch (const std::runtime_error& error) {
      errors[i] = error.what();
    }
  };
  support::parallel_for(recipes.size(), jobs_, compare,
                        [&] { console_.status("making the listed tests again"); });
  support::throw_if_stopped();

  for (std::size_t i = 0; i < recipes.size(); ++i) {
    const std::string& name = recipes[i].input;
    if (!stale[i].empty())
      add_fault("changed", fmt::format("{}: its {} is not what generators.yaml makes", name, stale[i]));
    if (!errors[i].empty())
      audit_.unchecked.push_back(
          fmt::format("whether {} is what generators.yaml makes: {}", name, errors[i]));
  }
}

Audit::Row Auditor::row_for(Grade grade) const {
  using Fate = Audit::Fate;
  const auto solution =
      std::ranges::find(problem_.solutions, grade.submission.name, &description::Solution::name);
  Audit::Row row{*solution, std::move(grade), Fate::against_promise};
  Submission& submission = row.grade.submission;
  const TestResult* const failure = row.grade.first_failure();
  const std::string excuse =
      failure == nullptr ? "" : problem_.package.excuse_for(submission.name, failure->signature.verdict);
  if (!excuse.empty()) {
    submission.error = excuse;
    submission.cause = std::make_exception_ptr(InputError(excuse));
  }
  // A solution of our own compiles, unless this machine's tools differ.
  if (submission.is_compile_error && problem_.package.has(submission.name))
    row.detail = "does not compile: " + support::printable_lines(submission.error);
  for (const Promise& promise : solution->promises) {
    if (row.detail.empty() && row.grade.is_judged())
      row.detail = support::printable(row.grade.breach_of(promise));
  }
  if (row.detail.empty()) row.fate = row.grade.is_judged() ? Fate::as_promised : Fate::unknown;
  if (row.detail.empty() || solution->mistake.empty()) return row;

  row.detail = solution->mistake;
  if (!solution->may_be_right_here || !submission.program) return row;
  const std::optional<engine::Finding> finding =
      try_to_break(open_, input_rules_, *submission.program, {.jobs = jobs_}, console_);
  if (finding)
    row.detail +=
        fmt::format(" It gets {} on {}", name_of(finding->source.signature.verdict), finding->source.id);
  if (!finding) row.fate = Fate::unbroken;
  return row;
}

}  // namespace mahjong::data
