#include "mahjong/judge/candidate.hpp"

#include "mahjong/problem/writer.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::judge {
namespace {

class OwnSolver final : public Candidate {
 public:
  Identity identity() const override { return {"mahjong", "mahjong", "", ""}; }

  Attempt attempt(const Trial& trial, Workbench& /*bench*/, const Allowance& /*allowance*/) const override {
    Attempt attempt;
    attempt.answers = trial.answers();
    for (std::size_t i = 0; i < trial.rulings.size(); ++i) {
      const std::optional<Dissent>& dissent = trial.rulings[i].dissent;
      if (!dissent) continue;
      // The right answer with a broken proof is a failure too.
      if (dissent->answer == trial.rulings[i].truth.answer) attempt.outcome.code = 1;
      (*attempt.answers)[i] = dissent->answer;
      attempt.outcome.errors +=
          "case " + std::to_string(i + 1) + ": the method at fault is " + std::string(dissent->method) + '\n';
    }
    return attempt;
  }
};

class FunctionCandidate final : public Candidate {
 public:
  FunctionCandidate(const std::string& name, std::function<Answer(const Case&)> solve)
      : name_(support::printable(name)), solve_(std::move(solve)) {}

  Identity identity() const override { return {name_, name_, "", ""}; }

  Attempt attempt(const Trial& trial, Workbench& /*bench*/, const Allowance& /*allowance*/) const override {
    Attempt attempt;
    attempt.answers.emplace().reserve(trial.input.size());
    try {
      for (const Case& problem : trial.input) attempt.answers->push_back(solve_(problem));
    } catch (const std::exception& error) {
      attempt.outcome.code = 1;
      attempt.outcome.errors = error.what();
    }
    return attempt;
  }

 private:
  std::string name_;
  std::function<Answer(const Case&)> solve_;
};

}  // namespace

void Trial::rule(Referee& referee, Scrutiny scrutiny) {
  text_.clear();
  rulings.clear();
  rulings.reserve(input.size());
  for (const Case& problem : input) rulings.push_back(referee.rule(problem, scrutiny));
}

const std::string& Trial::text() const {
  if (text_.empty()) text_ = input_text(input);
  return text_;
}

std::vector<Answer> Trial::answers() const {
  std::vector<Answer> answers;
  answers.reserve(rulings.size());
  for (const Ruling& ruling : rulings) answers.push_back(ruling.truth.answer);
  return answers;
}

CandidatePointer own_solver() {
  static const CandidatePointer solver = std::make_shared<OwnSolver>();
  return solver;
}

CandidatePointer function_candidate(const std::string& name, std::function<Answer(const Case&)> solve) {
  return std::make_shared<FunctionCandidate>(name, std::move(solve));
}

}  // namespace mahjong::judge
