// Runs a solution with the problem's interactor, pass by pass, and says whose fault an ending is.
#include <fmt/format.h>

#include <algorithm>

#include "caller.hpp"
#include "excerpt.hpp"
#include "faults.hpp"
#include "mahjong/process/blame.hpp"
#include "mahjong/process/dialogue.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::given {
namespace {

using process::Ending;

// Returns whether the interactor was the first to say something else in two dialogues on one input.
bool did_interactor_vary(std::string_view one, std::string_view other) {
  const std::vector<std::string_view> ones = support::split_lines(one);
  const std::vector<std::string_view> others = support::split_lines(other);
  const auto [a, b] = std::ranges::mismatch(ones, others);
  return a != ones.end() && b != others.end() && a->starts_with('<') && b->starts_with('<') &&
         !a->starts_with(*b) && !b->starts_with(*a) && (a == ones.begin() || a[-1] != "...");
}

std::string marked_lines(char mark, std::string_view text) {
  constexpr std::size_t most_bytes = 1U << 19U;
  std::string lines;
  for (const std::string_view line : support::split_lines(text.substr(0, most_bytes)))
    lines += fmt::format("{}{}\n", mark, line);
  return text.size() > most_bytes ? lines + "...\n" : lines;
}

}  // namespace

class Interaction {
 public:
  Interaction(Caller& caller, const engine::Program& solution, const TextTest& test,
              const engine::Allowance& allowance)
      : caller_(caller), solution_(solution), test_(test), allowance_(allowance) {}

  // An interactor is Kattis's if it exits as those do when it is called as one.
  engine::Execution run() {
    const Protocol known = trust_.interactor_protocol;
    play(known == Protocol::unknown ? Protocol::kattis : known);
    if (known == Protocol::unknown && is_interactor_at_fault()) play(Protocol::testlib);
    if (is_interactor_at_fault()) fail(fault_of_interactor());
    if (is_deadlocked_ && !problem_.package.has(problem_.interactor))
      fail(
          fmt::format("UNKNOWN: {} and the interactor {} wait for each other, so neither can be blamed. Most "
                      "likely one of them did not flush its output. That is on {}",
                      solution_.identity.name, interactor_.identity.name, caller_.about(test_)));
    if (is_deadlocked_) last_.hint = "most likely it did not flush its output";
    if (ruling_.kind != Ruling::Kind::fails) trust_.interactor_protocol = protocol_;
    if (ruling_.kind == Ruling::Kind::accepts && !trust_.can_interactor_reject) require_it_can_reject();
    if (allowance_.records) {
      auto& [input, transcript] = caller_.last_recorded_;
      if (input == test_.text() && did_interactor_vary(transcript, transcript_))
        trust_.is_interactor_random = true;
      caller_.last_recorded_ = {test_.text(), transcript_};
      last_.dialogue = dialogue_excerpt(transcript_, last_.rejection.has_value());
      last_.transcript = std::move(transcript_);
    }
    return std::move(last_);
  }

 private:
  // Limits hold for each pass, and the costliest is reported.
  void play(Protocol protocol) {
    const toolchain::RunExtras call = caller_.call_on(test_, protocol_ = protocol);
    const support::Path feedback = protocol == Protocol::kattis ? call.arguments[2] : "";
    std::string input = test_.text();
    engine::Resources most;
    transcript_.clear();
    for (unsigned pass = 1;; ++pass) {
      passes_.are_interactive ? talk(call, feedback) : run_in_turn(input, call, feedback);
      most.raise_to({last_.outcome.cpu_seconds, last_.outcome.memory});
      const support::Path next = feedback / "nextpass.in";
      if (passes_.most == 1 || !last_.outcome.succeeded() || !is_regular_file(symlink_status(next))) break;
      if (ruling_.kind != Ruling::Kind::accepts || pass == passes_.most)
        fail(fmt::format("the interactor {} is at fault: it wrote nextpass.in {} on {}",
                         interactor_.identity.name,
                         pass == passes_.most ? "in the last pass that validation_passes allows"
                                              : "without accepting the pass,",
                         caller_.about(test_)));
      scratch_file(call.arguments[0], input = support::read_file(next));
      support::remove_tree(next);
      transcript_ += transcript_.empty() || transcript_.ends_with('\n') ? "---\n" : "\n---\n";
    }
    std::tie(last_.outcome.cpu_seconds, last_.outcome.memory) = std::tie(most.seconds, most.memory);
    last_.outcome.output = protocol == Protocol::testlib ? support::read_file(call.arguments[1]) : "";
    if (last_.outcome.succeeded() && ruling_.kind == Ruling::Kind::rejects)
      last_.rejection = ruling_.words.empty() ? "the interactor rejects it"
                                              : "the interactor says: " + as_message(ruling_.words);
  }

  // The side that fails first decides. The solution then counts as having ended well, so that the ruling
  // does.
  void talk(const toolchain::RunExtras& call, const support::Path& feedback) {
    process::Limits limits = solution_.limits_for(test_, allowance_);
    limits.output =
        limits_of(interactor_).output;  // judges set none on a dialogue, so this stops only a flood
    const auto converse = [&] {
      return process::converse(
          {caller_.solutions_runner_, executable_of(solution_).command({}), limits},
          {caller_.runner_, executable_of(interactor_).command(call), limits_of(interactor_)},
          status_to_accept(protocol_), allowance_.records);
    };
    process::Dialogue dialogue = converse();
    const bool was_killed =
        process::was_killed(dialogue.solution) || process::was_killed(dialogue.interactor);
    if (was_killed && dialogue.solution.shortage.empty() && dialogue.interactor.shortage.empty())
      dialogue = converse();
    transcript_ += dialogue.transcript;
    is_deadlocked_ = dialogue.is_deadlocked;
    ruling_ = {};
    if (!is_deadlocked_ && (dialogue.did_interactor_end_first || dialogue.solution.succeeded())) {
      ruling_ = ruling_of(
          {executable_of(interactor_).examine(std::move(dialogue.interactor), limits_of(interactor_))},
          protocol_, feedback);
      if (ruling_.kind != Ruling::Kind::accepts)
        std::tie(dialogue.solution.ending, dialogue.solution.code) = std::pair(Ending::exited, 0);
    }
    if (is_deadlocked_) dialogue.solution.ending = Ending::stopped;
    last_ = {executable_of(solution_).examine(std::move(dialogue.solution), limits)};
    last_.output_limit = limits.output;
  }

  void run_in_turn(const std::string& input, const toolchain::RunExtras& call,
                   const support::Path& feedback) {
    last_ = {executable_of(solution_).run(caller_.solutions_runner_, input,
                                          solution_.limits_for(test_, allowance_))};
    if (allowance_.records) transcript_ += marked_lines('<', input) + marked_lines('>', last_.outcome.output);
    ruling_ =
        last_.outcome.succeeded()
            ? ruling_of(caller_.run(interactor_, last_.outcome.output, call, {}, toolchain::Forking::never),
                        protocol_, feedback)
            : Ruling{};
  }

  // Nothing says how many points make an answer right, where no checker follows.
  bool is_interactor_at_fault() const {
    return last_.outcome.succeeded() &&
           (ruling_.kind == Ruling::Kind::fails || ruling_.kind == Ruling::Kind::gives_points);
  }

  std::string fault_of_interactor() const {
    return fmt::format(
        "{}\nAn interactor accepts by exit({}), and rejects by exit({}), also where the solution prints "
        "nonsense or ends early.",
        fault_text("interactor", interactor_, ruling_.execution,
                   fmt::format("with {}, on {}", solution_.identity.name, caller_.about(test_))),
        status_to_accept(protocol_), status_to_reject(protocol_));
  }

  // The run is repeated for its transcript, and that throws if the fault recurs.
  [[noreturn]] void fail(const std::string& message) const {
    if (!allowance_.records)
      Interaction(caller_, solution_, test_, {allowance_.seconds, allowance_.memory_factor, true}).run();
    throw engine::CheckerFault(as_message(
        message + quoted_block("Dialogue", allowance_.records ? dialogue_excerpt(transcript_, false) : "")));
  }

  // A package's may only score, or hand all to its checker. One may also never end on such input.
  void require_it_can_reject() const {
    constexpr double brief_seconds = 0.2;
    const auto accepts = [&](const char* nonsense) {
      return ruling_of(caller_.run(interactor_, nonsense, caller_.call_on(test_, protocol_),
                                   interactor_.start_up_seconds + brief_seconds, toolchain::Forking::never),
                       protocol_)
                 .kind == Ruling::Kind::accepts;
    };
    if (caller_.is_interactor_alone() && passes_.most == 1 && accepts("-987654321 is no answer\n") &&
        accepts(""))
      throw engine::ProblemFault(fmt::format(
          "the interactor {} is at fault: on {} it accepts both nonsense and a solution that "
          "prints nothing. It must exit {} for a wrong one",
          interactor_.identity.name, support::printable(test_.name()), status_to_reject(protocol_)));
    trust_.can_interactor_reject = true;
  }

  Caller& caller_;
  const engine::Program& solution_;
  const TextTest& test_;
  const engine::Allowance allowance_;
  const Description& problem_ = caller_.problem;
  const description::Passes& passes_ = problem_.passes;
  const engine::Program& interactor_ = caller_.helpers.interactor.value();
  Trust& trust_ = caller_.trust;
  Protocol protocol_ = Protocol::unknown;
  engine::Execution last_;  // of the solution
  Ruling ruling_;           // it fails too where the interactor was not asked
  bool is_deadlocked_ = false;
  std::string transcript_;
};

engine::Execution Caller::interact(const engine::Program& solution, const TextTest& test,
                                   const engine::Allowance& allowance) {
  return Interaction(*this, solution, test, allowance).run();
}

}  // namespace mahjong::given
