// Asks a package's accepted solutions what is right. The main one may be wrong, and a lax validator may let
// an illegal input through, so no one solution decides.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "excerpt.hpp"
#include "explainer.hpp"
#include "jury.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/text.hpp"
#include "tokens.hpp"

namespace mahjong::given {
namespace {

bool is_an_edit(TextTest::Source maker) {
  return maker == TextTest::Source::edit || maker == TextTest::Source::shrinker;
}

bool promises_one_answer(const Package& package) {
  static const spec::Pattern promise(
      R"((?i)\b(?:guarantee|assume)(?=[^.]{0,200}\b(?:unique|only one|exactly one))[^.]{0,200}\b(?:answer|solution|result|optimal))");
  return promise.match(package.statement_text).has_value();
}

// Sorts solutions into sides, by their outputs on one test. One that passes a limit is on no side.
class Vote {
 public:
  struct Side {
    std::shared_ptr<TextTest> answered;  // null for those that crash, or that the interactor rejects
    std::vector<std::string> names;
  };

  Vote(Caller& caller, const TextTest& test) : caller_(caller), test_(test) {}

  void ask(const engine::Program& solution, bool is_brief = false) {
    if (!asked_.insert(solution.identity.name).second) return;
    const double seconds = is_brief ? brief_seconds : patience * caller_.problem.seconds.value_or(1);
    const engine::Execution execution =
        caller_.run_solution(solution, test_, solution.start_up_seconds + seconds);
    const engine::Verdict verdict = engine::judge_ending(execution, {}).verdict();
    if (verdict != engine::Verdict::AC && verdict != engine::Verdict::RE) return;
    const bool has_output = verdict == engine::Verdict::AC && !execution.rejection;
    const auto side = std::ranges::find_if(sides, [&](const Side& one) {
      return one.answered ? has_output && agrees(*one.answered, execution.outcome.output) : !has_output;
    });
    if (side != sides.end()) return side->names.push_back(solution.identity.name);
    sides.push_back(
        {has_output ? std::make_shared<TextTest>(test_.text(), test_.source(), test_.name()) : nullptr,
         {solution.identity.name}});
    if (has_output) sides.back().answered->set_answer(execution.outcome.output);
  }

  bool has_asked(const std::string& name) const { return asked_.contains(name); }

  // Returns the sides whose answers have the most votes. A checker may show some of those to be wrong.
  std::vector<const Side*> leaders() const {
    std::vector<const Side*> top;
    for (const Side& side : sides) {
      if (!side.answered || (!top.empty() && side.names.size() < top.front()->names.size())) continue;
      if (!top.empty() && side.names.size() > top.front()->names.size()) top.clear();
      top.push_back(&side);
    }
    if (top.size() < 2) return top;
    const Side* const first = top.front();
    std::erase_if(top, [&](const Side* side) { return !agrees(*side->answered, side->answered->answers()); });
    return top.empty() ? std::vector{first} : top;
  }

  // Returns whether a named main solution leads. The reference is asked first.
  bool is_main_among(const std::vector<const Side*>& leaders) const {
    return caller_.problem.package.has_main && caller_.helpers.reference &&
           leaders.front()->names.front() == caller_.helpers.reference->identity.name;
  }

  // Returns the sides as a report shows them, the largest first.
  std::vector<engine::Side> shown() const {
    std::vector<engine::Side> all;
    for (const Side& side : sides) {
      engine::Side& it = all.emplace_back(engine::Side{side.names, std::nullopt});
      std::ranges::sort(it.programs);
      if (!side.answered) continue;
      const auto rival =
          std::ranges::find_if(sides, [&](const Side& one) { return one.answered && &one != &side; });
      const std::string other = (rival == sides.end() ? side : *rival).answered->answer.value_or("");
      const std::string own = side.answered->answer.value_or("");
      it.answer = rival == sides.end() ? excerpt(own) : wrong_output(other, own, "").mismatches.front().given;
    }
    std::ranges::sort(
        all, {}, [](const engine::Side& it) { return std::pair(-std::ssize(it.programs), it.programs); });
    return all;
  }

  std::string split_text() const {
    std::vector<std::string> parts;
    for (const engine::Side& side : shown())
      parts.push_back(names_of(side) + (side.answer                  ? ""
                                        : caller_.helpers.interactor ? " (a failure)"
                                                                     : " (a crash)"));
    return fmt::format("{}", fmt::join(parts, " | "));
  }

  std::vector<Side> sides;

 private:
  static constexpr double patience = 2;  // in time limits
  static constexpr double brief_seconds = 0.1;

  // A checker that fails here fails again when a program is judged, and is dealt with then.
  bool agrees(const TextTest& answered, std::string_view output) const try {
    return caller_.agrees(answered, output);
  } catch (const engine::ProblemFault&) {
    return false;
  }

  Caller& caller_;
  const TextTest& test_;
  std::set<std::string> asked_;
};

class VoteJury final : public Jury {
 public:
  using Jury::Jury;

  void answer(TextTest& test, Waiting waiting) override {
    const TestFiles* const packaged = caller.packaged_test(test);
    if (packaged != nullptr && test.origin.is_stored)
      return test.set_answer(support::read_file(package_.root / packaged->answers.front()),
                             packaged->answers.front());
    // A vote gives an interactor no answer, but still shows whether an edit can be solved.
    const bool needs_vote = !caller.is_interactor_alone() || test.is_edited();
    if (!helpers_.accepted.empty() && packaged == nullptr && needs_vote) {
      if (solve_by_vote(test)) return;
      if (test.is_edited())
        throw engine::ProblemFault(fmt::format("the reference {} cannot run {}",
                                               support::printable(problem_.reference), caller.about(test)));
    }
    Jury::answer(test, waiting);
  }

  bool answer_edit(TextTest& test) override { return solve_by_vote(test); }

  // It finds a tie, and passes over an edit that the checker fails on.
  engine::Comparison check(const TextTest& test, std::string_view output) override try {
    return test.tie.empty() ? caller.compare(test, output)
                            : engine::Comparison{{{{engine::Verdict::TIE, test.tie}}}};
  } catch (const engine::ProblemFault&) {
    if (problem_.spec || !is_an_edit(maker_of(test))) throw;
    return {{},
            fmt::format("Nobody was blamed on an edited input that the checker {} failed on",
                        support::printable(problem_.checker))};
  }

  void describe(engine::Legend& legend) const override {
    Jury::describe(legend);
    if (!package_.has(problem_.reference) || caller.is_interactor_alone()) return;
    legend.basis =
        fmt::format("Answers rest on {}, and not on a proof.",
                    package_.accepted.size() > 1
                        ? fmt::format("the package's {} accepted solutions", package_.accepted.size())
                        : legend.answers_rest_on + " alone");
  }

  void review(const engine::Identity& program, const TextTest& test, engine::Judgement& failure) override {
    if (test.source() != TextTest::Source::canary) vote_on(program, test, failure);
    for (const std::string& why : failure.failed() ? package_.unrun_validators : Words{})
      add_hint(failure, "One validator has not seen this input: " + support::printable(why) + '.');
  }

 private:
  // Gives the test the answer of most accepted solutions, or marks it as a tie. Returns false if none
  // answers. A second opinion settles an edit, since review() asks everyone before it blames on that.
  // Shrinking does without one until the reference has been outvoted.
  bool solve_by_vote(TextTest& test) {
    if (!helpers_.reference) return false;
    const engine::Program& reference = *helpers_.reference;
    Vote vote(caller, test);
    vote.ask(reference);
    const bool has_answered = !vote.sides.empty() && vote.sides.front().answered;
    if (!has_answered && test.is_edited()) return false;
    const bool needs_second = package_.has(problem_.reference) && !caller.is_interactor_alone() &&
                              (test.source() != TextTest::Source::shrinker || trust_.was_reference_outvoted);
    const std::size_t too_few = test.is_edited() ? 1 : std::max<std::size_t>(1, helpers_.accepted.size() / 2);
    for (const engine::Program& other : helpers_.accepted) {
      if (!needs_second ||
          (has_answered && vote.sides.size() == 1 && vote.sides.front().names.size() > too_few))
        break;
      vote.ask(other);
    }
    const std::vector<const Vote::Side*> leaders = vote.leaders();
    if (leaders.empty()) return false;
    const Vote::Side& winner = *leaders.front();
    const bool is_tie = leaders.size() > 1 && !vote.is_main_among(leaders);
    const bool is_outvoted = winner.names.front() != reference.identity.name;
    if (is_outvoted || is_tie) trust_.was_reference_outvoted = true;
    if (is_tie) {
      test.set_tie(vote.split_text());
      for (const Vote::Side& side : vote.sides) test.tied_voters += side.names.size();
    } else {
      test.set_answer(winner.answered->answers(), is_outvoted ? winner.names.front() : "");
    }
    return true;
  }

  const std::vector<const engine::Program*>& witnesses() {
    constexpr std::size_t most_tests = 3;
    return trust_.witnesses.get([&] {
      std::vector<const engine::Program*> right;
      std::vector<TestFiles> tests = package_.data.tests;
      std::erase_if(tests, [](const TestFiles& test) { return !test.is_on_disk_and_answered(); });
      std::ranges::stable_sort(tests, {}, &TestFiles::bytes);
      tests.resize(std::min(tests.size(), most_tests));
      for (const engine::Program& solution : helpers_.slow) {
        const auto is_failed = [&](const TestFiles& own) {
          TextTest test(as_plain_text(support::read_file(package_.root / own.input)), TextTest::Source::file,
                        own.input);
          test.set_answer(support::read_file(package_.root / own.answers.front()), own.answers.front());
          Vote vote(caller, test);
          vote.ask(solution, true);
          return !vote.sides.empty() && !(vote.sides.front().answered &&
                                          caller.agrees(test, vote.sides.front().answered->answers()));
        };
        if (std::ranges::none_of(tests, is_failed)) right.push_back(&solution);
      }
      return right;
    });
  }

  // Returns what made a test's text, as far as that is known. A record of release 1.2 has only an ID to show
  // it.
  TextTest::Source maker_of(const TextTest& test) {
    using Source = TextTest::Source;
    const engine::Origin& origin = test.origin;
    if (test.source() != Source::file || caller.packaged_test(test) != nullptr) return test.source();
    if (origin.id.starts_with("edit.v") || (origin.is_edited && !origin.is_stored)) return Source::edit;
    if (origin.is_edited) {
      trust_.conventions.allow_in_shrinking(test);  // it was in order when it was stored
      return Source::shrinker;
    }
    if (helpers_.generators.empty() || origin.id != without_hash(origin.id)) return Source::file;
    try {
      const std::shared_ptr<TextTest> found = caller.generate(parse_id(problem_, origin.id));
      found->answer = test.answer;
      trust_.conventions.allow_in_shrinking(*found);
      return found->text() == test.text() ? Source::generator : Source::shrinker;
    } catch (const InputError&) {
      return Source::file;
    } catch (const engine::ProblemFault&) {
      return Source::file;
    }
  }

  // Returns why a failure on an edited input proves nothing, or "". Asks the slow solutions if that may help.
  std::string doubt_about(const std::string& program, const TextTest& test, TextTest::Source maker,
                          const engine::Judgement& failure, Vote& vote) {
    const auto others_in = [&](const Vote::Side& side) {
      return side.names.size() - static_cast<std::size_t>(std::ranges::count(side.names, program));
    };
    // A brute force follows the statement most closely, so it is the likeliest to balk at an illegal input.
    if (test.size().is_small && std::ranges::count_if(vote.sides, others_in) == 1) {
      for (const engine::Program* const slow : witnesses()) {
        if (slow->identity.name != program) vote.ask(*slow, true);
      }
    }
    const auto others = std::ranges::find_if(vote.sides, others_in);
    if (others == vote.sides.end()) return "that no other accepted solution can run";
    if (!others->answered || std::ranges::count_if(vote.sides, others_in) > 1)
      return "where the solutions split: " + vote.split_text();
    // One program may get through an illegal input by luck. A crash that was seen on a sound one may be
    // shrunk.
    const bool was_seen = maker == TextTest::Source::shrinker &&
                          (test.origin.verdict == failure.verdict() ||
                           trust_.conventions.is_allowed(program + to_string(failure.signature)));
    if (failure.ending.empty() || others_in(*others) > 1 || was_seen) return "";
    return fmt::format("where {} gets {}, with only {} to show that it is legal", program,
                       name_of(failure.verdict()), others->names.front());
  }

  // Says how the accepted solutions split on a test that `program` failed, and spares it where they must
  // agree.
  void vote_on(const engine::Identity& program, const TextTest& test, engine::Judgement& failure) {
    const TextTest::Source maker = maker_of(test);
    // A spec says what is legal, and an edit then needs no other support.
    const bool is_in_doubt = is_an_edit(maker) && !problem_.spec;
    const auto spare = [&](const std::string& reason) {
      given::spare(failure,
                   fmt::format("Nobody was blamed on an {}input {}", is_in_doubt ? "edited " : "", reason));
    };
    const bool is_shrunk = maker == TextTest::Source::shrinker;
    const TestFiles* const packaged = caller.packaged_test(test);
    if (packaged != nullptr && !test.origin.is_stored) return;
    if (const std::string excuse = package_.excuse_for(program.name, failure.verdict()); !excuse.empty())
      return given::spare(failure, fmt::format("{} a timeout counts: {}", engine::open_question, excuse));
    if (is_in_doubt && packaged == nullptr && problem_.is_against_package_statement(test.text()))
      return spare("that the package's statement does not allow");
    if (is_in_doubt && packaged == nullptr && failure.ending.empty() && !helpers_.checker &&
        promises_one_answer(package_))
      return spare(
          "that may have several right answers, which the statement rules out and few validators check");
    const std::string trait = is_in_doubt ? trust_.conventions.broken_by(test, package_, is_shrunk) : "";
    if (!trait.empty()) return spare("with " + trait + ", which the package's tests seem to avoid");
    if (!is_shrunk) trust_.conventions.allow_in_shrinking(test);
    if (packaged != nullptr) {
      trust_.conventions.allow(program.name + to_string(failure.signature));
      if (program.name == problem_.reference) trust_.was_reference_outvoted = true;
      return add_hint(failure, fmt::format("This is the package's own test {}, with its answer file.",
                                           support::printable(packaged->input)));
    }

    // Only one against one can be a finding on an edit. The other ties need not be voted on again.
    const bool is_tie = failure.verdict() == engine::Verdict::TIE;
    if (is_tie && is_in_doubt && test.tied_voters > 2) return spare("where the solutions split: " + test.tie);
    Vote vote(caller, test);
    const bool has_ended = failure.ending.empty() || failure.verdict() == engine::Verdict::RE;
    const auto ask = [&](const engine::Program& voter) {
      if (has_ended || voter.identity.name != program.name) vote.ask(voter);
    };
    if (helpers_.reference) ask(*helpers_.reference);
    std::ranges::for_each(helpers_.accepted, ask);
    const std::vector<const Vote::Side*> leaders = vote.leaders();
    const bool is_even = leaders.size() > 1 && failure.ending.empty() && package_.has(problem_.reference);
    if (is_tie ? !vote.has_asked(program.name) : is_even && !vote.is_main_among(leaders))
      return spare("where the solutions split: " + vote.split_text());
    if (helpers_.interactor && leaders.empty() && helpers_.accepted.size() > 1)
      return spare("that no accepted solution gets past the interactor");
    if (is_in_doubt && !helpers_.accepted.empty()) {
      if (const std::string doubt = doubt_about(program.name, test, maker, failure, vote); !doubt.empty())
        return spare(doubt);
    }
    trust_.conventions.allow(program.name + to_string(failure.signature));
    if (vote.sides.size() > 1 && !helpers_.interactor) failure.sides = vote.shown();
    if (is_tie) {
      failure = {.signature = failure.signature, .sides = failure.sides};
      add_hint(failure,
               "No answer has the most votes, so nobody is blamed. If you trust one side, name it with "
               "--reference.");
    } else if (vote.sides.size() > 1) {
      add_hint(failure, "The solutions split: " + vote.split_text());
    }
    if (is_even && !is_tie)
      add_hint(failure, fmt::format("That is a tie, which the main solution, {}, breaks.",
                                    support::printable(problem_.reference)));
    if (is_in_doubt)
      add_hint(
          failure,
          helpers_.validators.empty() && problem_.package_statement
              ? "This input rests only on our reading of the package's statement, so check it against that."
              : fmt::format("This input was {}. The package's validators accept it, but check it against the "
                            "statement.",
                            test.id().starts_with("spec.v") ? "generated from the statement" : "edited"));
  }

  const Description& problem_ = caller.problem;
  const Package& package_ = problem_.package;
  const Helpers& helpers_ = caller.helpers;
  Trust& trust_ = caller.trust;
};

}  // namespace

std::unique_ptr<Jury> new_jury(Caller& caller) {
  return caller.problem.package ? std::make_unique<VoteJury>(caller) : std::make_unique<Jury>(caller);
}

}  // namespace mahjong::given
