#include "mahjong/engine/sanitizer.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {

Sanitizer::Sanitizer(const Program& program, Workbench& bench, Observer observer)
    : program_(program), bench_(bench), observer_(std::move(observer)) {
  strict_.body = [this](const Test& test, const Allowance& allowance) {
    const std::optional<Execution> report =
        first_harmful(reports_on(test, runner_, true).value_or(Reports{}));
    return report ? *report : bench_.runner->run(program_, test, allowance);
  };
}

void Sanitizer::start_building() {
  if (!applies() || is_built_ || early_build_.valid()) return;
  std::packaged_task<Program::Executable(std::stop_token)> task([this](const std::stop_token& stop) {
    const support::ThreadStop on_request([&] { return stop.stop_requested(); });
    setpriority(PRIO_PROCESS, 0, PRIO_MAX);  // which Linux applies to this thread, and to what it starts
    return plain_->sanitized();
  });
  early_build_ = task.get_future();
  builder_ = std::jthread(std::move(task));
}

// On a busy machine the early build gets no time, so it gives way to one of the usual priority.
bool Sanitizer::build() {
  if (!applies() || is_built_) return is_built_.value_or(false);
  observer_.status(fmt::format("building {} with the sanitizers", program_.identity.name));
  const bool is_ready =
      early_build_.valid() && early_build_.wait_for(std::chrono::seconds(tuning::seconds_for_early_build)) ==
                                  std::future_status::ready;
  builder_ = {};
  try {
    sanitized_ = is_ready ? early_build_.get() : plain_->sanitized();
    is_built_ = true;
  } catch (const std::runtime_error& error) {
    support::throw_if_stopped();
    observer_.note(fmt::format("{} ran without the sanitizers: {}", program_.identity.name, error.what()));
    is_built_ = false;
  }
  return *is_built_;
}

std::optional<Sanitizer::Reports> Sanitizer::reports_on(const Test& test, process::Runner& runner,
                                                        bool is_exact) const {
  return sanitized_->undefined_behaviour_on(runner, test.text(), is_exact);
}

std::optional<Execution> Sanitizer::first_harmful(const Reports& reports) const {
  for (const toolchain::Execution& report : reports) {
    if (!harmless_.contains(support::printable(report.fault_site))) return Execution{report};
  }
  return std::nullopt;
}

bool Sanitizer::is_new(const Reports& reports) const {
  const std::optional<Execution> first = first_harmful(reports);
  return first && !examined_.contains(support::printable(first->fault_site));
}

Judgement Sanitizer::first_fault(const Test& test, bool is_exact) {
  const std::optional<Execution> first =
      first_harmful(reports_on(test, runner_, is_exact).value_or(Reports{}));
  return first ? judge_ending(*first, {}) : Judgement{};
}

void Sanitizer::excuse(const std::string& line) {
  if (!harmless_.insert(line).second) return;
  observer_.note(
      fmt::format("undefined behaviour at {} is no finding, since it also occurs where the answer is right; "
                  "--sanitize shows it",
                  line));
}

void Sanitizer::excuse_lines_on(const Test& test) {
  for (const toolchain::Execution& report : reports_on(test, runner_).value_or(Reports{}))
    excuse(support::printable(report.fault_site));
}

// The samples come first in a plan, and the largest of its light tests last.
void Sanitizer::excuse_usual_lines() {
  if (std::exchange(knows_usual_lines_, true)) return;
  const auto light = static_cast<std::uint64_t>(
      std::ranges::count_if(bench_.problem->checklist().planned_loads, [](double load) { return load < 1; }));
  for (std::uint64_t position = 0; position < light; ++position) {
    const std::uint64_t left = light - position;
    const bool is_among_last =
        left % tuning::usual_stride == 0 && left <= tuning::usual_stride * tuning::usual_tests;
    if (position >= tuning::usual_stride && !is_among_last) continue;
    const TestPointer test = bench_.referee->test_at(position, true).test;
    if (test->is_answered() && !engine::judge(program_, *test, bench_).failed()) excuse_lines_on(*test);
  }
}

bool Sanitizer::finishes(const Test& test) {
  if (sanitized_->finishes(runner_, test.text())) return true;
  observer_.note(program_.identity.name +
                 " did not finish under the sanitizers, so a known crash stays open");
  return false;
}

Judgement Sanitizer::judge(const Test& test) {
  if (!build() || !first_fault(test).failed()) return {};
  test.is_answered() ? excuse_lines_on(test) : excuse_usual_lines();
  return first_fault(test, true);
}

std::optional<Suspect> Sanitizer::examine(Suspect passed, double seconds) {
  const TestPointer found = passed.failure.input;
  const auto suspect = [&](const Failure& failure, ShrinkGoal goal, const std::string& remark) {
    passed.failure = failure;
    passed.goal = goal;
    passed.remark = remark;
    return passed;
  };
  const std::string by_sanitizers =
      "This is undefined behaviour, which the sanitizers found on an input with no answer.";
  const ShrinkGoal goal = ShrinkGoal::one_for_each_verdict;
  if (const Judgement plain = solve_and_judge(program_, *found, bench_); plain.failed())
    return suspect({found, plain}, goal, "");
  for (Judgement fault = judge(*found); fault.failed(); fault = judge(*found)) {
    const bool is_examined = !examined_.insert(fault.signature.detail).second;
    if (is_examined || fault.signature == passed.failure.judgement.signature)
      return suspect({found, fault}, ShrinkGoal::as_it_is, by_sanitizers);
    observer_.status("shrinking undefined behaviour at " + fault.signature.detail);
    Gate::Cache cache;
    const auto probe = [&](const Test& test) { return first_fault(test); };
    Gate gate({found, fault}, probe, cache, *bench_.problem, *bench_.clock, {seconds});
    gate.run([&] { bench_.problem->passes().shrink(gate); });
    const TestPointer shrunk = gate.best().input;
    observer_.status("waiting for the reference");
    bench_.referee->solve(*shrunk, Solving::with_proof);
    if (const Judgement plain = engine::judge(program_, *shrunk, bench_); plain.failed())
      return suspect({shrunk, plain}, goal,
                     "The sanitizers led to it, by undefined behaviour at " + fault.faulting_line);
    if (!shrunk->is_answered()) return suspect(gate.best(), ShrinkGoal::as_it_is, by_sanitizers);
    excuse(fault.signature.detail);
  }
  return std::nullopt;
}

Judgement judge_with_sanitizers(const Program& program, const Test& test, Workbench& bench) {
  const Judgement plain = judge_confirmed(program, test, bench);
  const Judgement fault =
      plain.failed() || test.is_answered() ? plain : Sanitizer(program, bench).judge(test);
  return fault.failed() ? fault : plain;
}

}  // namespace mahjong::engine
