#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "caller.hpp"
#include "excerpt.hpp"
#include "faults.hpp"
#include "mahjong/process/blame.hpp"
#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/text.hpp"
#include "tokens.hpp"

namespace mahjong::given {
namespace {

using engine::ProblemFault;

// Returns the number after `start`, on a line that begins with it.
std::optional<double> points_after(std::string_view start, std::string_view errors) {
  for (const std::string_view line : support::split_lines(errors)) {
    double points = 0;
    if (line.starts_with(start) &&
        std::from_chars(line.data() + start.size(), line.data() + line.size(), points).ec == std::errc())
      return points;
  }
  return std::nullopt;
}

engine::Comparison rejection(const Ruling& ruling, const TextTest& test, std::string_view output) {
  const std::string words = as_message(ruling.words);
  return wrong_output(test.answer.value_or(""), output, words.empty() ? "" : "the checker says: " + words);
}

// A checker's author may think that a failed assertion rejects.
std::string fault_on_output(const engine::Program& checker, const Ruling& ruling, Protocol protocol,
                            const std::string& where) {
  return fmt::format(
      "{}\nA checker rejects an output by calling exit({}), and not by printing, a crash, a failed "
      "assertion or an exception.",
      fault_text("checker", checker, ruling.execution, where), status_to_reject(protocol));
}

bool takes_as_right(const Ruling& on_answer) {
  return on_answer.kind == Ruling::Kind::accepts ||
         (on_answer.kind == Ruling::Kind::gives_points &&
          (on_answer.points > 0 || on_answer.execution.outcome.code == kattis_accepts));
}

}  // namespace

bool prints_rejection(const process::Outcome& outcome) {
  static const spec::Pattern verdict(R"((?i)^\s*(?:WA|wrong|incorrect|invalid|illegal)\b)");
  return !outcome.output.empty() && verdict.finds(std::string_view(outcome.output).substr(0, 40));
}

std::string scratch_file(const support::Path& file, std::string_view text) {
  const support::Descriptor descriptor(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!descriptor) support::throw_file_error("write", file);
  support::write_all(descriptor.get(), text, file);
  return file;
}

Ruling ruling_of(engine::Execution execution, Protocol protocol, const support::Path& feedback) {
  using Kind = Ruling::Kind;
  Ruling ruling{Kind::fails, 0, words_of(execution.outcome), std::move(execution)};
  if (const support::Path message = feedback / "judgemessage.txt";
      !feedback.empty() && ruling.words.empty() && std::filesystem::is_regular_file(message))
    ruling.words = support::printable_lines(support::last_lines(support::read_file(message), 3));
  const process::Outcome& outcome = ruling.execution.outcome;
  if (outcome.ending != process::Ending::exited || process::was_ended_by_exception(outcome.errors))
    return ruling;
  if (outcome.code == kattis_accepts) ruling.kind = Kind::accepts;
  if (outcome.code == kattis_rejects) ruling.kind = Kind::rejects;
  if (protocol == Protocol::kattis) return ruling;
  // testlib rejects with: wrong answer, presentation error, extra output, unexpected end. 3 is its own fault.
  constexpr std::array rejections{1, 2, 4, 8};
  constexpr int has_points = 7;
  if (outcome.code == 0 && !prints_rejection(outcome)) ruling.kind = Kind::accepts;
  if (std::ranges::count(rejections, outcome.code) > 0) ruling.kind = Kind::rejects;
  // _pc(N) exits with N, so only its words tell it from all of those.
  std::optional<double> points = points_after("partially correct (", outcome.errors);
  // In older versions of testlib, quitp() exits with 0.
  if (!points && (outcome.code == has_points || outcome.code == 0))
    points = points_after("points ", outcome.errors);
  if (points) {
    ruling.kind = Kind::gives_points;
    ruling.points = *points;
  }
  return ruling;
}

bool Ruling::is_as_good_as(const Ruling& on_answer) const {
  return kind == Kind::accepts ||
         (kind == Kind::gives_points && on_answer.kind == Kind::gives_points && points >= on_answer.points);
}

toolchain::RunExtras Caller::call_on(const TextTest& test, Protocol protocol, std::string_view output) {
  const support::Path folder = (folder_ ? *folder_ : folder_.emplace()).path();
  const std::string input_file = scratch_file(folder / "input", test.text());
  const std::string answer = scratch_file(folder / "answer", test.answer.value_or(""));
  if (protocol == Protocol::testlib)
    return {.arguments = {input_file, scratch_file(folder / "output", output), answer},
            .shared_folder = folder};
  const support::Path feedback = folder / "feedback" / "";
  support::make_folders(feedback);
  for (const support::Path& entry : support::entries_in(feedback)) support::remove_tree(entry);
  Words arguments{input_file, answer, feedback};
  arguments.insert(arguments.end(), problem.checker_flags.begin(), problem.checker_flags.end());
  return {.arguments = arguments, .shared_folder = folder};
}

Ruling Caller::ruling_on(const TextTest& test, std::string_view output, Protocol protocol) {
  const toolchain::RunExtras call = call_on(test, protocol, output);
  if (protocol == Protocol::testlib) return ruling_of(run(*helpers.checker, "", call), protocol);
  Ruling ruling = ruling_of(run(*helpers.checker, output, call), protocol, call.arguments[2]);
  // A package's judge calls any score accepted. Elsewhere the answer's score is the measure.
  const support::Path score = support::Path(call.arguments[2]) / "score.txt";
  if (ruling.kind != Ruling::Kind::accepts || problem.package.has(problem.checker) ||
      !support::is_file(score))
    return ruling;
  const std::optional<double> points = points_after("", support::read_start(score));
  ruling.kind = points ? Ruling::Kind::gives_points : Ruling::Kind::fails;
  ruling.points = points.value_or(0);
  return ruling;
}

// Nobody is blamed by a checker that will not take the right answer. The way of calling it under which it
// first does is its protocol.
Ruling Caller::ruling_on_answer(const TextTest& test) {
  const std::string answer = test.answer.value_or("");
  const Protocol known = trust.protocol;
  Protocol protocol = known == Protocol::unknown ? Protocol::kattis : known;
  Ruling ruling = ruling_on(test, answer, protocol);
  if (known == Protocol::unknown && !takes_as_right(ruling)) {
    Ruling other = ruling_on(test, answer, protocol = Protocol::testlib);
    if (takes_as_right(other) || ruling.kind == Ruling::Kind::fails) ruling = std::move(other);
  }
  if (takes_as_right(ruling)) {
    trust.protocol = protocol;
    return ruling;
  }
  throw ProblemFault(rejected_answer_text(test, ruling));
}

std::string Caller::rejected_answer_text(const TextTest& test, const Ruling& ruling) const {
  const std::string giver =
      test.answer_file.empty() ? "the reference " + problem.reference : test.answer_file;
  const std::string where = "on " + about(test) + quoted_block("Answer", excerpt(test.answer.value_or("")));
  if (ruling.kind == Ruling::Kind::fails)
    return fault_text("checker", *helpers.checker, ruling.execution,
                      fmt::format("at the answer of {}, {}", giver, where));
  return as_message(fmt::format("{} or the checker {} is at fault: the checker rejects that answer {}{}",
                                giver, helpers.checker->identity.name, where,
                                quoted_block("It says", ruling.words)));
}

void Caller::require_checker_can_reject(const TextTest& test, const Ruling& on_answer) {
  for (const char* const nonsense : {"", "-987654321 is no answer\n"}) {
    if (ruling_on(test, nonsense, trust.protocol).is_as_good_as(on_answer)) continue;
    trust.can_checker_reject = true;
    return;
  }
  throw ProblemFault(
      fmt::format("the checker {} is at fault: on {} it accepts both nonsense and no output at all. It {} "
                  "must exit {} for a wrong output",
                  problem.checker, test.name(),
                  trust.protocol == Protocol::kattis ? "reads the output, and"
                                                     : "is given three files, INPUT OUTPUT ANSWER, and",
                  status_to_reject(trust.protocol)));
}

// With no answer to try it on, a checker is Kattis's if it exits as those do.
engine::Comparison Caller::ask_checker_alone(const TextTest& test, std::string_view output) {
  if (trust.protocol == Protocol::unknown) {
    const bool is_kattis = ruling_on(test, output, Protocol::kattis).kind != Ruling::Kind::fails;
    trust.protocol = is_kattis ? Protocol::kattis : Protocol::testlib;
  }
  const Ruling ruling = ruling_on(test, output, trust.protocol);
  if (ruling.kind == Ruling::Kind::rejects) return rejection(ruling, test, output);
  if (ruling.kind != Ruling::Kind::accepts) {
    throw engine::CheckerFault(
        fault_on_output(*helpers.checker, ruling, trust.protocol, "on " + about(test)) +
        "\nIts answer file was empty. If it needs one, give a --reference.");
  }
  if (!trust.can_checker_reject && !is_all_blank(output)) require_checker_can_reject(test, ruling);
  return {};
}

engine::Comparison Caller::ask_checker(const TextTest& test, std::string_view output) {
  // In Kattis's format, an answer file need not be a right output.
  const bool takes_answers = !problem.package.has(problem.checker) || trust.protocol != Protocol::kattis;
  if (!trust.can_checker_reject) {
    const Ruling on_answer = takes_answers ? ruling_on_answer(test) : Ruling{Ruling::Kind::accepts};
    if (!is_all_blank(test.answer.value_or(""))) require_checker_can_reject(test, on_answer);
  }
  const Ruling ruling = ruling_on(test, output, trust.protocol);
  if (ruling.kind == Ruling::Kind::accepts || (takes_answers && ruling.is_as_good_as(ruling_on_answer(test))))
    return {};
  // An output that equals the answer file is wrong only if the reference shows that a right one differs.
  const auto is_reference_taken = [&] {
    return helpers.reference &&
           takes_as_right(
               ruling_on(test, run_solution(*helpers.reference, test, {}).outcome.output, trust.protocol));
  };
  if (!takes_answers && packaged_test(test) != nullptr && !is_all_blank(output) &&
      compare_tokens(test.answer.value_or(""), output, {}).mismatches.empty() && !is_reference_taken())
    throw engine::CheckerFault(rejected_answer_text(test, ruling));
  if (ruling.kind == Ruling::Kind::fails) {
    throw engine::CheckerFault(
        fault_on_output(*helpers.checker, ruling, trust.protocol,
                        "on " + about(test) + quoted_block("The output that it was given", excerpt(output))));
  }
  return rejection(ruling, test, output);
}

}  // namespace mahjong::given
