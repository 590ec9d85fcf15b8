#include "solutions.hpp"

#include <fmt/format.h>

#include "mahjong/support/replace.hpp"
#include "sources.hpp"

namespace mahjong::package {
namespace {

using engine::Verdict;
using support::format_seconds;

// The margins of the ICPC's package format, below the limit and above it.
constexpr double margin_for_accepted = 2;
constexpr double margin_for_slow = 1.5;
constexpr double spare_time = 3;  // they run with this many times the limit

// With its times as a C++ program's would count, and a timeout wherever the real limit is passed.
Grade under_limit(Grade grade, double limit) {
  const std::optional<engine::Program>& program = grade.submission.program;
  if (!program) return grade;
  for (TestResult& result : grade.results) {
    const bool timed_out = result.signature.verdict == Verdict::TLE;
    result.used.seconds = spare_time * limit * (timed_out ? 1 : result.used.seconds / program->time_limit);
    if (result.used.seconds > limit) result.signature = {Verdict::TLE};
  }
  return grade;
}

// Judges allow few characters in a file's name.
std::string packed_name(const support::Path& source, const std::vector<PackedSolution>& others) {
  std::string name = source.filename();
  std::ranges::replace_if(
      name, [](unsigned char byte) { return std::isalnum(byte) == 0 && byte != '.' && byte != '-'; }, '_');
  if (std::isalnum(static_cast<unsigned char>(name.front())) == 0) name.insert(0, "s");
  if (std::ranges::count(others, name, &PackedSolution::name) > 0)
    throw InputError(fmt::format("two solutions would be packed as {}; rename {}", name, source.string()));
  return name;
}

class TimeAdvice {
 public:
  explicit TimeAdvice(double limit) : limit_(limit) {}

  void add_accepted(const std::string& name, double seconds) {
    slowest_ = std::max(slowest_, {seconds, name});
  }
  void add_slow(const std::string& name, double seconds) {
    if (fastest_.second.empty() || seconds < fastest_.first) fastest_ = {seconds, name};
  }

  std::string text() const {
    const double least = std::max(margin_for_accepted * slowest_.first, 0.001);
    std::string text = fmt::format("The slowest accepted solution, {}, takes {}", slowest_.second,
                                   format_seconds(slowest_.first));
    if (fastest_.second.empty()) {
      return fmt::format("{}. The time limit should be at least {}, which is twice that{}.", text,
                         format_seconds(least), verdict(limit_ >= least));
    }
    const double most = fastest_.first / margin_for_slow;
    const bool was_stopped = fastest_.first >= spare_time * limit_;
    text += fmt::format(". The fastest slow one, {}, takes {}{}. ", fastest_.second,
                        was_stopped ? "over " : "", format_seconds(fastest_.first));
    if (least > most) return text + "No time limit is twice the first and 1.5 times below the second.";
    return fmt::format("{}A time limit from {} to {} is twice the first and 1.5 times below the second{}.",
                       text, format_seconds(least), format_seconds(most),
                       verdict(least <= limit_ && limit_ <= most));
  }

 private:
  std::string verdict(bool is_good) const {
    return fmt::format("; {} {}", format_seconds(limit_), is_good ? "will do" : "is not");
  }

  double limit_;
  std::pair<double, std::string> slowest_;
  std::pair<double, std::string> fastest_;
};

std::string failure_text(const std::string& name, const TestResult& failure, const Rules& rules) {
  return fmt::format("{} gets {} on {}, under {} and {}", name, to_string(failure.signature), failure.test,
                     format_seconds(rules.seconds), support::format_bytes(rules.memory));
}

}  // namespace

Solutions::Solutions(const OwnFiles& own, const Rules& rules, unsigned jobs, const Progress& progress) {
  std::vector<std::string> skipped;
  std::vector<std::string> paths = programs_named_by(own.accepted, skipped);
  ours_ = paths.size();
  paths.push_back(folder_.path() / "mahjong.cpp");
  support::write_atomically(paths.back(), solution_source());
  std::ranges::copy(programs_named_by(own.wrong, skipped), std::back_inserter(paths));
  for (const std::string& path : paths) {
    if (!toolchain::is_source(path))
      throw InputError(path + " is not a source, so it cannot go in a package");
    packed_.push_back({packed_name(path, packed_), support::read_file_within(path, 1U << 20U, "a solution")});
  }
  Rules with_spare_time = rules;
  with_spare_time.seconds *= spare_time;
  std::vector<Submission> built = load_submissions(paths, held_to(with_spare_time), jobs, progress);
  for (std::size_t i = 0; i < built.size(); ++i) {
    if (!built[i].program && i != ours_) throw InputError(built[i].error);
  }
  built[ours_].error = support::replace_all(built[ours_].error, paths[ours_], "it");
  built[ours_].name = "our own solution";
  grader_ = std::make_unique<Grader>(std::move(built), rules, Stop::at_first_failure, jobs);
}

std::string Solutions::add_to(Draft& draft) const {
  const Rules& rules = draft.rules;
  TimeAdvice advice(rules.seconds);
  std::string passer;
  for (std::size_t i = 0; i < packed_.size(); ++i) {
    const Grade grade = under_limit(grader_->grades()[i], rules.seconds);
    const TestResult* const failure = grade.first_failure();
    const std::string& name = grade.submission.name;
    PackedSolution packed = packed_[i];
    if (!grade.submission.program)
      draft.notes.push_back("our own solution was not tried against the limits: " + grade.submission.error);
    if (i > ours_) {
      if (failure == nullptr) passer = name;
      packed.verdict = failure != nullptr ? failure->signature.verdict : Verdict::TLE;
      packed.has_points = grade.score(rules) > 0;
      if (packed.verdict == Verdict::TLE) advice.add_slow(name, grade.peak().seconds);
    } else if (failure == nullptr) {
      advice.add_accepted(name, grade.peak().seconds);
    } else if (i == ours_ && ours_ > 0) {
      draft.notes.push_back("left out a solution: " + failure_text(name, *failure, rules));
      continue;
    } else {
      const Verdict verdict = failure->signature.verdict;
      throw InputError(failure_text(name, *failure, rules) +
                       (verdict == Verdict::TLE   ? "; raise the time limit"
                        : verdict == Verdict::MLE ? "; raise the memory limit"
                                                  : "; it is listed as accepted"));
    }
    draft.solutions.push_back(std::move(packed));
  }
  if (!passer.empty()) {
    throw InputError(
        fmt::format("{} is listed as wrong, but passes every test. If its answers are wrong, give it to "
                    "--against as well. If it is slow: {}",
                    passer, advice.text()));
  }
  return packed_.size() > 1 ? advice.text() : "";
}

}  // namespace mahjong::package
