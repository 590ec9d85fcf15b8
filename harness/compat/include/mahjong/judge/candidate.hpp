// Something that answers input files and can be wrong.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "mahjong/judge/referee.hpp"
#include "mahjong/process/runner.hpp"

namespace mahjong::judge {

// What one thread needs to try candidates.
struct Workbench {
  explicit Workbench(const MethodMaker& make_fast = make_fast_method) : referee(make_fast) {}

  Referee referee;
  process::Runner runner;
};

// An input file with the right answer to each case.
class Trial {
 public:
  Trial() = default;
  Trial(Input cases, Referee& referee, Scrutiny scrutiny = Scrutiny::compare) : input(std::move(cases)) {
    rule(referee, scrutiny);
  }

  // Call after changing `input`.
  void rule(Referee& referee, Scrutiny scrutiny);

  // Written when first asked for, so share a Trial among threads only after that.
  const std::string& text() const;
  std::vector<Answer> answers() const;

  Input input;
  std::vector<Ruling> rulings;

 private:
  mutable std::string text_;
};

// Changes a candidate's own limits for one run.
struct Allowance {
  std::optional<double> seconds;
  double memory_factor = 1;
};

struct Attempt {
  process::Outcome outcome;
  std::optional<std::vector<Answer>> answers;  // from a candidate in this process, in place of output
  std::string fault_site;                      // "file:line", if a sanitizer named one
  std::string fault_source;                    // the text of that line
};

struct Identity {
  std::string name;        // as the user gave it, printable
  std::string short_name;  // without its folder
  std::string digest;      // of its content, flags and limits
  std::string arguments;   // what `mahjong repro` needs to run it the same way, quoted for a shell
  bool operator==(const Identity&) const = default;
};

// attempt() is called from several threads at once.
class Candidate {
 public:
  Candidate() = default;
  Candidate(const Candidate&) = delete;
  Candidate& operator=(const Candidate&) = delete;
  virtual ~Candidate() = default;

  virtual Identity identity() const = 0;
  virtual Attempt attempt(const Trial& trial, Workbench& bench, const Allowance& allowance) const = 0;

  virtual double time_limit() const { return process::Limits{}.seconds; }
  // Ample time for a tiny input.
  virtual double start_up_seconds() const { return time_limit(); }
};

using CandidatePointer = std::shared_ptr<const Candidate>;

// The project's own methods. It fails where one of them dissents from a ruling.
CandidatePointer own_solver();

// A solver in this process. An exception is its RE; nothing limits its time or memory.
CandidatePointer function_candidate(const std::string& name, std::function<Answer(const Case&)> solve);

}  // namespace mahjong::judge
