// A user's problem as the engine's Problem.
#include <fmt/format.h>

#include <cmath>
#include <mutex>

#include "explainer.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/text.hpp"
#include "parts.hpp"
#include "shrink/passes.hpp"
#include "soundness.hpp"

namespace mahjong::given {
namespace {

engine::Legend legend_of(const Description& problem, const Source& source, const Jury& jury) {
  engine::Legend legend = source.legend();
  jury.describe(legend);
  legend.classes = {"inputs"};
  legend.evidence = {{"reference", "the reference's answers"}};
  legend.noun = "input";
  legend.may_lack_answers = problem.spec && problem.interactor.empty();
  legend.title = title_of(problem);
  if (problem.spec) {
    legend.spec_file = support::printable(problem.spec->file);
    legend.spec_text = problem.spec->text;
  }
  legend.largest_readable_scale = 16;
  legend.size_text = [](const engine::Size& size) {
    return fmt::format("{} ({})", support::counted(size.scale, "word"),
                       support::counted(size.bytes.value_or(0), "byte"));
  };
  return legend;
}

class TextReferee final : public engine::Referee {
 public:
  explicit TextReferee(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}

  engine::Scheduled test_at(std::uint64_t position, bool /*starts_processes*/) override {
    return parts_->source->test_at(position, *jury_);
  }

  std::vector<std::uint32_t> situations_of(const engine::Test& test) override {
    if (opened(test).source() == TextTest::Source::file) caller_.require_legal(opened(test));
    return opened(test).situations;
  }

  // A stored answer stands, unless more is asked and there is a reference to ask.
  void solve(engine::Test& any_test, engine::Solving solving) override {
    TextTest& test = opened(any_test);
    const bool is_thorough = solving == engine::Solving::with_proof;
    const bool is_in_doubt =
        (!test.answer_file.empty() || test.is_unanswered) && is_thorough && parts_->helpers.reference;
    const bool is_given = test.source() == TextTest::Source::file && !test.origin.is_edited;
    if ((!test.answer && !test.is_unanswered) || is_in_doubt)
      return jury_->solve(test, is_thorough || is_given ? Waiting::whole_limit : Waiting::as_learnt);
    if (test.source() == TextTest::Source::file) caller_.require_legal(test);
  }

  std::optional<engine::Execution> interact(const engine::Program& program, const engine::Test& test,
                                            const engine::Allowance& allowance) override {
    if (!parts_->helpers.interactor || opened(test).source() == TextTest::Source::canary) return std::nullopt;
    return caller_.interact(program, opened(test), allowance);
  }

  engine::Comparison check(const engine::Test& test, const engine::Execution& execution,
                           engine::Kind /*kind*/) override {
    return jury_->check(opened(test), execution.outcome.output);
  }

  void review(const engine::Identity& program, const engine::Test& test,
              engine::Judgement& failure) override {
    jury_->review(program, opened(test), failure);
    if (failure.failed() && caller_.trust.is_interactor_random)
      add_hint(
          failure,
          "The interactor draws random numbers, so this failure may come and go. Seed it from its input.");
  }

  void wait_for_answers() override { caller_.wait_for_answers(); }

  void require_repeatable(const engine::Test& test) override {
    given::require_repeatable(opened(test), *parts_->source, *jury_);
  }

 private:
  std::shared_ptr<Parts> parts_;
  Caller caller_ = parts_->new_caller();
  const std::unique_ptr<Jury> jury_ = new_jury(caller_);
};

class TextProblem final : public engine::Problem {
 public:
  TextProblem(std::shared_ptr<Parts> parts, const std::string& misreading) : parts_(std::move(parts)) {
    legend_.misreading = misreading;
  }

  const engine::Legend& legend() const override { return legend_; }
  const engine::Checklist& checklist() const override { return checklist_; }
  std::unique_ptr<engine::Referee> new_referee() const override {
    return std::make_unique<TextReferee>(parts_);
  }
  const engine::Passes& passes() const override { return passes_; }
  const engine::Explainer& explainer() const override { return *explainer_; }
  const engine::HeavyInputs* heavy_inputs() const override { return parts_->source.get(); }

  // No output is known to be wrong for every checker, so the Caller tries that one in its own way.
  engine::Canary canary() const override {
    const auto test = std::make_shared<TextTest>("canary\n", TextTest::Source::canary);
    test->answer = "right\n";
    return {test, "wrong\n", {}, {engine::Verdict::WA}};
  }

  std::vector<std::string> check_own_programs() const override {
    const std::lock_guard lock(mutex_);
    return check_soundness(*parts_->source, *jury_);
  }

  const engine::Definition* definition() const override { return &definition_; }
  const engine::Program* checker() const override { return helpers_.checker ? &*helpers_.checker : nullptr; }
  const engine::Program* interactor() const override {
    return helpers_.interactor ? &*helpers_.interactor : nullptr;
  }

  bool is_reference(const engine::Identity& program) const override {
    if (!helpers_.reference || helpers_.checker || helpers_.interactor || helpers_.accepted.size() > 1)
      return false;
    // Flags may make two programs of one source.
    if (!description_.helper_flags.empty() || program.options.find("--flags") != std::string::npos)
      return false;
    const auto content = [](const engine::Identity& it) {
      const support::Path file = support::Path(it.folder) / it.short_name;
      return std::filesystem::is_regular_file(file) ? support::read_file(file) : it.name;
    };
    return content(program) == content(helpers_.reference->identity);
  }

  std::vector<engine::TestPointer> own_tests() const override {
    std::vector<engine::TestPointer> tests;
    for (const auto& [text, own] : caller_.small_tests())
      tests.emplace_back(load(text, own->input))->origin.is_stored = true;
    return tests;
  }

  std::optional<engine::Resources> contest_limits(const engine::Identity& /*program*/) const override {
    return engine::Resources{description_.seconds.value_or(HUGE_VAL),
                             description_.memory.value_or(~std::uint64_t{0})};
  }

  engine::TestPointer generate(const std::string& id) const override {
    engine::TestPointer test = parts_->source->test_named(id, *parts_->lend_caller());
    if (id == without_hash(id) || id == test->id()) return test;
    throw ChangedInput(fmt::format(
        "the input of {} has changed, since a generator or the package's tests have. A finding's regression "
        "holds its input; {} is the one that is made now",
        support::printable(id), test->id()));
  }

  engine::TestPointer load(std::string_view text, const std::string& file) const override {
    return std::make_shared<TextTest>(as_plain_text(text, file), TextTest::Source::file, file);
  }

  std::string load_answers(engine::Test& any_test, std::string_view text,
                           const std::string& file) const override {
    TextTest& test = opened(any_test);
    if (text == no_answer) {
      test.is_unanswered |= !test.answer && helpers_.accepted.empty();  // a tie is voted on again
      return std::string(no_answer);
    }
    if (!test.tie.empty())
      throw engine::StaleAnswer(file + " disagrees with the vote of the accepted solutions");
    TextTest stored("", TextTest::Source::file);
    stored.set_answer(text, file);
    if (!test.answer) {
      test.set_answer(text, file);
    } else if (const std::lock_guard lock(mutex_);
               stored.answer != test.answer && !caller_.agrees(test, stored.answer.value_or(""))) {
      throw engine::StaleAnswer(fmt::format("{} disagrees with {}", file,
                                            test.answer_file.empty() ? "the reference" : test.answer_file));
    }
    return stored.answers();
  }

  bool is_in_scope(const engine::Test& test) const override {
    const std::lock_guard lock(mutex_);
    return !caller_.spec_refusal(opened(test)) && !caller_.refusal(opened(test));
  }
  bool is_simpler(const engine::Test& a, const engine::Test& b) const override {
    return TextPasses::is_simpler(a, b);
  }

 private:
  std::shared_ptr<Parts> parts_;
  const Description& description_ = parts_->problem;
  const Helpers& helpers_ = parts_->helpers;
  const engine::Definition& definition_ = definition_in(parts_->scope);
  mutable std::mutex mutex_;
  mutable Caller caller_ = parts_->new_caller();
  const std::unique_ptr<Jury> jury_ = new_jury(caller_);
  engine::Legend legend_ = legend_of(description_, *parts_->source, *jury_);
  const engine::Checklist checklist_ = parts_->source->checklist();
  const TextPasses passes_{description_, *parts_->source, *this};
  const std::unique_ptr<engine::Explainer> explainer_ = text_explainer(description_);
};

}  // namespace

engine::ProblemPointer make_problem(std::shared_ptr<Parts> parts, const std::string& misreading) {
  return std::make_shared<const TextProblem>(std::move(parts), misreading);
}

}  // namespace mahjong::given
