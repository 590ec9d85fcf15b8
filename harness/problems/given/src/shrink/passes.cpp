#include "passes.hpp"

#include <span>

namespace mahjong::given {
namespace {

struct TextPass {
  std::string_view name;
  bool (*run)(TextGate&);
  bool is_last_resort = false;
};

constexpr auto size_passes = std::to_array<TextPass>({
    {"drop cases", drop_cases},
    {"drop counted items", drop_counted},
    {"drop and renumber", drop_and_renumber},
    {"drop out of line", drop_out_of_line},
    {"drop uncounted items", drop_uncounted},
    {"drop lines by guess", drop_by_guess, true},
});

constexpr auto value_passes = std::to_array<TextPass>({
    {"flatten numbers", flatten_numbers},
    {"lower numbers", lower_numbers},
    {"shorten reals", shorten_reals},
    {"simplify characters", simplify_characters},
});

constexpr std::array<std::size_t, 2> patience_by_round{16, 512};
constexpr std::uint64_t words_at_a_glance = 24;

bool run_each(std::span<const TextPass> passes, TextGate& text_gate, engine::Gate& gate) {
  bool has_changed = false;
  for (const TextPass& pass : passes) {
    gate.pass = pass.name;
    if (!pass.is_last_resort || (text_gate.is_last_round && !has_changed)) has_changed |= pass.run(text_gate);
  }
  return has_changed;
}

}  // namespace

void TextPasses::shrink(engine::Gate& gate) const {
  if (description_.statement) return shrink_on(description_.statement->model, gate);
  if (const auto& statement = description_.package_statement;
      statement && !statement->refusal_of(gate.best().input->text()))
    return shrink_on(statement->model, gate);
  if (description_.has_generators()) source_.regenerate(gate, problem_);
  if (description_.has_validator()) edit(gate);
}

void TextPasses::edit(engine::Gate& gate) const {
  const auto keeps = [&](std::string text) {
    const auto test = std::make_shared<TextTest>(std::move(text), TextTest::Source::shrinker);
    test->is_legal = true;
    return gate.offer(test);
  };
  TextGate text_gate({[&]() -> const std::string& { return gate.best().input->text(); },
                      [&] { gate.require_time(); },
                      [&](const std::string& text) {
                        return problem_.is_in_scope(TextTest(text, TextTest::Source::shrinker));
                      },
                      keeps});
  for (const std::size_t patience : patience_by_round) {
    text_gate.patience = patience;
    text_gate.is_last_round = patience == patience_by_round.back();
    for (bool has_changed = true; has_changed;) {
      has_changed = run_each(size_passes, text_gate, gate);
      // Learning that nothing more can be dropped is dear, so a short text gets its values first.
      if (gate.rules().sizes_only || (has_changed && gate.best().input->size().scale > words_at_a_glance))
        continue;
      while (run_each(value_passes, text_gate, gate)) has_changed = true;
    }
  }
}

}  // namespace mahjong::given
