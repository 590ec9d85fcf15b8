// Shrinks a test on its spec's model.
#include "mahjong/spec/shrink.hpp"
#include "mahjong/support/text.hpp"
#include "shrink/passes.hpp"

namespace mahjong::given {
namespace {

std::shared_ptr<TextTest> edited_test(std::string text) {
  auto test = std::make_shared<TextTest>(std::move(text), TextTest::Source::shrinker);
  test->weight.emplace();  // the model has accepted it, and the reference's time does not go by its weight
  return test;
}

void edit_on(const spec::Model& model, engine::Gate& gate) {
  const auto offer = [&](std::string text) {
    const engine::TestPointer test = edited_test(std::move(text));
    return TextPasses::is_simpler(*test, *gate.best().input) && gate.offer(test);
  };
  const auto check_in = [&](std::string_view pass) {
    gate.pass = pass;
    gate.require_time();
  };
  spec::Input input = read_input(model, gate.best().input->text(), "the failing input");
  offer(input_text(model, input));
  spec::shrink(model, std::move(input), {offer, check_in, gate.rules().sizes_only});
}

}  // namespace

void TextPasses::shrink_on(const spec::Model& model, engine::Gate& gate) const {
  constexpr double share_for_first_edits = 0.5;
  constexpr double share_with_regenerating = 0.8;
  constexpr std::uint64_t fewest_words_to_regenerate = 8;
  if (gate.rules().sizes_only) return edit_on(model, gate);
  gate.run_within(share_for_first_edits, [&] { edit_on(model, gate); });
  const engine::TestPointer edited = gate.best().input;
  const bool has_time_run_out = gate.share_used() > share_for_first_edits;
  if (edited->size().scale >= fewest_words_to_regenerate)
    gate.run_within(share_with_regenerating, [&] { source_.regenerate(gate, problem_); });
  if (has_time_run_out || gate.best().input != edited) edit_on(model, gate);
}

std::vector<std::string> TextPasses::what_matters(const engine::Failure& failure,
                                                  const engine::Variation& fails) const {
  if (!description_.statement) return {};
  const spec::Model& model = description_.statement->model;
  std::vector<std::string> clauses = spec::what_matters(
      model, read_input(model, failure.input->text(), "the failing input"), [&](std::string text) {
        const engine::TestPointer test = edited_test(std::move(text));
        const std::optional<bool> has_failed = fails(test);
        // A wrong answer cannot show on an input that has no right one.
        return test->is_answered() || failure.judgement.verdict() != engine::Verdict::WA ? has_failed
                                                                                         : std::nullopt;
      });
  for (std::string& clause : clauses) clause = support::printable(clause);
  return clauses;
}

}  // namespace mahjong::given
