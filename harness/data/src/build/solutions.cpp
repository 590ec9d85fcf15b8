#include "solutions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

namespace mahjong::data {
namespace {

using engine::Verdict;
using support::format_seconds;

constexpr double spare_time = 3;  // they run with this many times the limit

// Scales a grade's times as a C++ program's would count, with a timeout wherever `limit` is passed.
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
std::string packed_name(const support::Path& source) {
  std::string name = source.filename();
  std::ranges::replace_if(
      name, [](unsigned char byte) { return std::isalnum(byte) == 0 && byte != '.' && byte != '-'; }, '_');
  if (std::isalnum(static_cast<unsigned char>(name.front())) == 0) name.insert(0, "s");
  return name;
}

toolchain::Portability portability_of(const Submission& submission) {
  return submission.program ? std::get<engine::Program::Executable>(submission.program->body)->portability()
                            : toolchain::Portability{};
}

// Gives a solution the name that it needs on a judge, or says why it would not build there.
std::string make_portable(PackedSolution& packed, const Submission& submission,
                          const std::vector<PackedSolution>& others) {
  const toolchain::Portability needs = portability_of(submission);
  if (!needs.why_not.empty()) return needs.why_not;
  if (!needs.file_name.empty()) packed.name = needs.file_name;
  if (std::ranges::count(others, packed.name, &PackedSolution::name) == 0) return "";
  if (!needs.file_name.empty())
    return "it must be named " + packed.name + ", as another is; rename its class";
  throw InputError(
      fmt::format("two solutions would be packed as {}; rename {}", packed.name, submission.name));
}

class TimeAdvice {
 public:
  TimeAdvice(double limit, const formats::TimeRule& rule) : limit_(limit), rule_(rule) {}

  void add_accepted(const std::string& name, double seconds) {
    slowest_ = std::max(slowest_, {seconds, name});
  }
  void add_slow(const std::string& name, double seconds) {
    if (fastest_.second.empty() || seconds < fastest_.first) fastest_ = {seconds, name};
  }

  std::string text() const {
    double least = std::max(rule_.below * slowest_.first, 0.001);
    if (rule_.is_derived) least = std::ceil(least);
    std::string text = fmt::format("The slowest accepted solution, {}, takes {}. ", slowest_.second,
                                   format_seconds(slowest_.first));
    const bool has_slow = !fastest_.second.empty();
    const double most = fastest_.first / rule_.above;
    if (has_slow) {
      text +=
          fmt::format("The fastest slow one, {}, takes {}{}. ", fastest_.second,
                      fastest_.first >= spare_time * limit_ ? "over " : "", format_seconds(fastest_.first));
    }
    if (rule_.is_derived) {
      return fmt::format(
          "{}This judge will set the time limit to {}, which is {} times that of the accepted one in whole "
          "seconds{}.",
          text, format_seconds(least), rule_.below,
          has_slow && least > most
              ? fmt::format("; a slow solution must take {} times the limit", rule_.above)
              : "");
    }
    if (!has_slow)
      return fmt::format("{}The time limit should be at least {}, which is {} times that{}.", text,
                         format_seconds(least), rule_.below, verdict(limit_ >= least));
    const std::string margins =
        fmt::format("{} times the first and {} times below the second", rule_.below, rule_.above);
    if (least > most) return fmt::format("{}No time limit is {}.", text, margins);
    return fmt::format("{}A time limit from {} to {} is {}{}.", text, format_seconds(least),
                       format_seconds(most), margins, verdict(least <= limit_ && limit_ <= most));
  }

 private:
  std::string verdict(bool is_good) const {
    return fmt::format("; {} {}", format_seconds(limit_), is_good ? "will do" : "is not");
  }

  double limit_;
  formats::TimeRule rule_;
  std::pair<double, std::string> slowest_;
  std::pair<double, std::string> fastest_;
};

// A reference is mended where it gives the answers, so it may fail its own tests when it is built as it is.
std::string failure_text(const Submission& submission, const TestResult& failure, const Rules& rules,
                         bool misses_macro) {
  const std::string remarks = portability_of(submission).why_not;
  const std::string mending = boost::replace_all_copy(remarks, "with --dialect hdu, ", "");
  return fmt::format(
      "{} gets {} on {}, under {} and {}{}{}", submission.name, to_string(failure.signature), failure.test,
      format_seconds(rules.limits.seconds), support::format_bytes(rules.limits.memory),
      misses_macro ? " (it looks for ONLINE_JUDGE, which this judge does not define)" : "",
      mending == remarks ? "" : " (it is built as it stands, without this mending: " + mending + ')');
}

}  // namespace

Solutions::Solutions(const Subject& subject, const OwnFiles& own, const Draft& draft, const Format& format,
                     unsigned jobs, report::Console& console)
    : format_(format) {
  std::vector<std::string> skipped;
  std::vector<formats::Entry> entries = formats::programs_named_by(own.accepted, skipped);
  const formats::Contents& contents = draft.contents;
  const bool is_ours = !contents.own_solution.empty();
  if (is_ours || !contents.reference.empty()) {
    ours_ = entries.size();
    entries.push_back({is_ours ? folder_.path() / "mahjong.cpp" : support::Path(contents.reference)});
    if (is_ours) support::write_atomically(entries.back().name, contents.own_solution);
  }
  accepted_ = entries.size();
  std::ranges::copy(formats::programs_named_by(own.wrong, skipped), std::back_inserter(entries));
  for (const formats::Entry& entry : entries) {
    if (!toolchain::is_source(entry.name))
      throw InputError(entry.name + " is not a source, so it cannot go in a package");
    packed_.push_back(
        {packed_name(entry.name), support::read_file_within(entry.name, 1U << 20U, "a solution")});
  }
  toolchain::Options options = held_to({spare_time * draft.rules.limits.seconds, draft.rules.limits.memory});
  options.falls_back_on_hdu = subject.open->description.mends_old_sources;
  options.is_foreign = static_cast<bool>(subject.open->description.package);
  options.defines_online_judge = format.defines_online_judge;
  if (!format.time_rule.has_allowances) options.seconds = options.base_seconds;
  std::vector<Submission> built = load_submissions(entries, options, jobs, console);
  for (std::size_t i = 0; i < built.size(); ++i) {
    if (!built[i].program && (i != ours_ || built[i].is_machine_fault))
      std::rethrow_exception(built[i].cause);
  }
  if (ours_ < built.size()) {
    built[ours_].error = boost::replace_all_copy(built[ours_].error, entries[ours_].name, "it");
    built[ours_].name = is_ours ? "our own solution" : "the reference " + contents.reference;
  }
  grader_ = std::make_unique<Grader>(std::move(built), draft.rules, Stop::at_first_failure, jobs,
                                     subject.open->problem());
}

std::string Solutions::add_to(Draft& draft) const {
  const Rules& rules = draft.rules;
  TimeAdvice advice(rules.limits.seconds, format_.time_rule);
  std::string passer;
  for (std::size_t i = 0; i < packed_.size(); ++i) {
    const Grade grade = under_limit(grader_->grades()[i], rules.limits.seconds);
    const TestResult* const failure = grade.first_failure();
    const std::string& name = grade.submission.name;
    PackedSolution packed = packed_[i];
    const bool misses_macro =
        !format_.defines_online_judge && packed.source.find("ONLINE_JUDGE") != std::string::npos;
    if (!grade.submission.program)
      draft.notes.push_back(name + " was not tried against the limits: " + grade.submission.error);
    if (i >= accepted_) {
      if (failure == nullptr) passer = name;
      packed.verdict = failure != nullptr ? failure->signature.verdict : Verdict::TLE;
      packed.has_points = !rules.subtasks.empty() && grade.score(rules) > 0;
      if (packed.verdict == Verdict::TLE) advice.add_slow(name, grade.peak().seconds);
    } else if (failure == nullptr) {
      advice.add_accepted(name, grade.peak().seconds);
    } else if (i == ours_ && !draft.solutions.empty()) {
      draft.notes.push_back("left out a solution: " +
                            failure_text(grade.submission, *failure, rules, misses_macro));
      continue;
    } else {
      const Verdict verdict = failure->signature.verdict;
      throw InputError(failure_text(grade.submission, *failure, rules, misses_macro) +
                       (verdict == Verdict::TLE   ? "; raise the time limit"
                        : verdict == Verdict::MLE ? "; raise the memory limit"
                                                  : "; it is listed as accepted"));
    }
    if (const std::string why_not = make_portable(packed, grade.submission, draft.solutions);
        !why_not.empty()) {
      draft.notes.push_back(
          fmt::format("left out {}, which might not build on the judge: {}", name, why_not));
    } else {
      draft.solutions.push_back(std::move(packed));
    }
  }
  if (!passer.empty()) {
    throw InputError(
        fmt::format("{} is listed as wrong, but passes every test. If its answers are wrong, give it to "
                    "--against as well. If it is slow: {}",
                    passer, advice.text()));
  }
  return packed_.size() > 1 ? advice.text() : "";
}

}  // namespace mahjong::data
