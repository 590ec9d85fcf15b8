// A toy problem, and a machine that only pretends to run programs. A test is a list of numbers, one for each
// case, and the answer to each is its double.
#pragma once

#include <algorithm>
#include <atomic>
#include <sstream>

#include "mahjong/engine/gate.hpp"
#include "mahjong/problem/error.hpp"

namespace mahjong::engine::toy {

using Numbers = std::vector<std::uint64_t>;

inline std::string lines_of(const Numbers& numbers, std::uint64_t factor = 1) {
  std::string text;
  for (const std::uint64_t number : numbers) text += std::to_string(factor * number) + '\n';
  return text;
}

inline Numbers numbers_in(std::string_view text) {
  std::istringstream words{std::string(text)};
  Numbers numbers;
  for (std::uint64_t number = 0; words >> number;) numbers.push_back(number);
  return numbers;
}

class List final : public Test {
 public:
  explicit List(const Numbers& of, std::string id = "")
      : numbers(of), text_(lines_of(of)), id_(std::move(id)) {}

  const std::string& text() const override { return text_; }
  std::string answers() const override { return lines_of(numbers, 2); }
  std::string id() const override { return id_; }
  Size size() const override {
    const std::uint64_t n = numbers.empty() ? 0 : *std::max_element(numbers.begin(), numbers.end());
    return {numbers.size(), n, static_cast<double>(n * numbers.size()) / 1000, n * numbers.size() <= 20};
  }

  const Numbers numbers;

 private:
  std::string text_;
  std::string id_;
};

inline const Numbers& numbers_of(const Test& test) { return static_cast<const List&>(test).numbers; }

// Its ID is "FIRST CASES": that many numbers, falling from the first.
inline TestPointer generated(std::uint64_t first, std::size_t cases) {
  Numbers numbers;
  while (numbers.size() < cases)
    numbers.push_back(first - std::min<std::uint64_t>(numbers.size(), first - 1));
  return std::make_shared<List>(numbers, std::to_string(first) + ' ' + std::to_string(cases));
}

class Doubling final : public Problem, public Passes, public Explainer, public HeavyInputs {
 public:
  static constexpr std::uint64_t longest_list = 1024;

  // Schedule 1 goes round ten tests. Schedule 2 counts upwards, and its tests can be joined.
  // Schedule 3 is the first with heavy inputs, and schedule 4 refuses those.
  // Schedules 5 and 6 plan many small tests, and 6 says that it checks no answers.
  explicit Doubling(unsigned schedule = 1) : schedule_(schedule) {
    legend_.largest_readable_scale = 16;
    legend_.checks_answers = schedule != 6;
    if (schedule >= 5) checklist_.planned_loads.assign(100'000, 0.05);
    legend_.size_text = [](const Size& size) {
      return std::to_string(size.scale) + " in " + std::to_string(size.cases);
    };
  }

  const Legend& legend() const override { return legend_; }
  const Checklist& checklist() const override { return checklist_; }
  std::unique_ptr<Referee> new_referee() const override { return std::make_unique<Checker>(schedule_); }
  const Passes& passes() const override { return *this; }
  const Explainer& explainer() const override { return *this; }
  Canary canary() const override { return {generated(1, 1), "3\n", {}, {Verdict::WA, "too high"}}; }

  const HeavyInputs* heavy_inputs() const override { return schedule_ >= 3 ? this : nullptr; }
  std::uint64_t shapes() const override { return 20; }
  std::uint64_t largest_n() const override { return longest_list; }
  std::string drawn(std::uint64_t /*seed*/, std::uint64_t turn) const override {
    return std::to_string(1000 + 100 * (turn % 20)) + " 1024";
  }
  std::string changed(const std::string& id, std::uint64_t seed) const override {
    return std::to_string(numbers_in(id).at(0) + seed % 2) + " 1024";
  }
  std::string resized(const std::string& id, std::uint64_t n) const override {
    return std::to_string(numbers_in(id).at(0)) + ' ' + std::to_string(n);
  }
  std::string shape_of(const std::string& id) const override {
    return "from " + std::to_string(numbers_in(id).at(0));
  }

  TestPointer generate(const std::string& id) const override {
    if (schedule_ == 4) throw ProblemFault("refused");
    return generated(numbers_in(id).at(0), numbers_in(id).at(1));
  }
  TestPointer load(std::string_view text, const std::string& /*file*/) const override {
    return std::make_shared<List>(numbers_in(text));
  }
  std::string load_answers(Test& test, std::string_view text, const std::string& file) const override {
    if (text != test.answers()) throw InputError(file + " is wrong");
    return test.answers();
  }
  bool is_in_scope(const Test& test) const override { return test.size().cases > 0; }
  TestPointer lengthen(const Test& test, std::size_t cases) const override {
    return generated(numbers_of(test).front(), cases);
  }

  TestPointer join(const std::vector<TestPointer>& tests) const override {
    Numbers numbers;
    for (const TestPointer& test : tests) std::ranges::copy(numbers_of(*test), std::back_inserter(numbers));
    return std::make_shared<List>(numbers);
  }

  bool is_simpler(const Test& a, const Test& b) const override {
    return std::pair(a.size().cases, numbers_of(a)) < std::pair(b.size().cases, numbers_of(b));
  }
  // Drops a case or lowers a number, for as long as either helps.
  void shrink(Gate& gate) const override {
    for (std::size_t i = 0; i < gate.best().input->size().cases;) {
      Numbers fewer = numbers_of(*gate.best().input);
      Numbers lower = fewer;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      lower[i] -= lower[i] > 1 ? 1U : 0U;
      i = gate.offer(std::make_shared<List>(fewer)) || gate.offer(std::make_shared<List>(lower)) ? 0 : i + 1;
    }
  }

  std::string text(const Failure& failure) const override { return failure.input->text(); }
  std::string html(const Failure& failure, double& /*page_room*/) const override {
    return failure.input->text();
  }

 private:
  struct Checker final : Referee {
    explicit Checker(unsigned schedule) : counts_up(schedule == 2) {}
    const bool counts_up;

    Scheduled test_at(std::uint64_t position, bool /*starts_processes*/) override {
      Scheduled scheduled{
          generated(counts_up ? position + 2 : 10 * (position % 10 + 1), 2), {}, position < 5, counts_up};
      for (const std::uint64_t number : numbers_of(*scheduled.test))
        scheduled.cases.push_back({"falling", number > 50, static_cast<std::uint8_t>(number % 2), 0});
      return scheduled;
    }
    void solve(Test& /*test*/, Solving /*solving*/) override {}
    Comparison check(const Test& test, const Execution& execution, Kind /*kind*/) override {
      const Numbers given = numbers_in(execution.outcome.output);
      const Numbers right = numbers_in(test.answers());
      if (given == right) return {};
      return {{{{Verdict::WA, given > right ? "too high" : "too low"}}}};
    }
  };

  unsigned schedule_;
  Checklist checklist_;
  Legend legend_{{"to 50", "above"}, {"even", "odd"}, {{"arithmetic", "arithmetic"}}, {1, 51}, "list"};
};

inline ProblemPointer make_problem(const Scope& scope) { return std::make_shared<Doubling>(scope.schedule); }

// What a program would do, given all the time and memory that it wants.
struct Conduct {
  std::optional<Numbers> answers = {};  // the right ones, if not given
  double seconds = 0.001;
  double memory = 0;  // as a share of its limit
  int status = 0;
};

// It has a time limit of 2 s, and ends as the launcher would end it.
inline Program program(const std::string& name, std::function<Conduct(const Numbers&)> conduct) {
  Program made = function_program(
      name, Kind::process, [conduct = std::move(conduct)](const Test& test, const Allowance& allowance) {
        const Conduct wanted = conduct(numbers_of(test));
        Execution execution;
        process::Outcome& outcome = execution.outcome;
        outcome.output = wanted.answers ? lines_of(*wanted.answers) : test.answers();
        outcome.code = wanted.status;
        outcome.wall_seconds = outcome.cpu_seconds = std::min(wanted.seconds, allowance.seconds.value_or(2));
        outcome.memory = static_cast<std::uint64_t>(wanted.memory * (256 << 20));
        if (outcome.cpu_seconds < wanted.seconds) outcome.ending = process::Ending::too_slow;
        if (wanted.memory > allowance.memory_factor) outcome.ending = process::Ending::too_much_memory;
        return execution;
      });
  made.start_up_seconds = 0.01;
  return made;
}

// Time passes only while a program runs.
class FakeClock final : public Clock {
 public:
  double now() const override { return seconds; }

  std::atomic<double> seconds = 0;
};

class FakeRunner final : public Runner {
 public:
  FakeRunner(FakeClock& clock, const Conduct& canary) : clock_(clock), canary_(canary) {}

  // The engine loads only its canary.
  Program load(const std::string& name, const toolchain::Options& /*options*/) override {
    return program(name, [this](const Numbers&) { return canary_; });
  }
  Execution run(const Program& program, const Test& test, const Allowance& allowance) override {
    Execution execution = std::get<Program::Function>(program.body)(test, allowance);
    clock_.seconds += execution.outcome.wall_seconds;
    return execution;
  }

 private:
  FakeClock& clock_;
  const Conduct& canary_;
};

}  // namespace mahjong::engine::toy
