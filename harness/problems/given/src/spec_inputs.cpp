#include "spec_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/spec/shrink.hpp"
#include "mahjong/support/text.hpp"
#include "shrink/passes.hpp"

namespace mahjong::given {
namespace {

std::optional<spec::Draw> draw_in(const Statement& statement, const std::string& id) {
  const std::variant<spec::Draw, std::uint64_t> named = parse_spec_id(statement, id);
  return named.index() == 0 ? std::optional(std::get<spec::Draw>(named)) : std::nullopt;
}

std::shared_ptr<TextTest> as_test(const spec::Model& model, const spec::Input& input, const std::string& id) {
  auto test = std::make_shared<TextTest>(input_text(model, input), TextTest::Source::spec, id);
  test->weight = weight_of(model, input);
  test->situations = situations_of(model, input);
  return test;
}

}  // namespace

SpecInputs::SpecInputs(const Description& problem, const Words& words)
    : problem_(problem), shapes_(problem, words) {
  for (std::size_t place = 0; place < statement_.tiny.size(); ++place) {
    if (is_within_cap(statement_.tiny[place])) tiny_places_.push_back(place);
  }
}

// An input that the validator refuses loses the rows that offend it, or else gives way to smaller ones.
std::shared_ptr<TextTest> SpecInputs::legal_test(const std::string& id, Caller& caller,
                                                 bool& was_refused) const {
  constexpr std::uint64_t most_draws = 300;
  const std::variant<spec::Draw, std::uint64_t> named = parse_spec_id(statement_, id);
  const std::uint64_t* const place = std::get_if<std::uint64_t>(&named);
  if (place != nullptr && *place >= statement_.tiny.size())
    throw InputError(fmt::format("this spec has {} tiny inputs, from tiny0", statement_.tiny.size()));
  spec::Draw draw = place != nullptr ? spec::Draw{.seed = *place, .n = 3, .has_small_values = true}
                                     : std::get<spec::Draw>(named);
  const std::optional<std::uint64_t> most_rows = draw.most_rows;
  for (std::uint64_t tries = 0;; ++tries) {
    const spec::Input input =
        place != nullptr && tries == 0 ? statement_.tiny[*place] : spec::generate(model_, draw);
    std::shared_ptr<TextTest> test = as_test(model_, input, id);
    if (!caller.refusal(*test)) return test;
    was_refused = true;
    const auto accepts = [&](std::string text) {
      return !caller.refusal(TextTest(std::move(text), TextTest::Source::spec, id));
    };
    if (const std::optional<spec::Input> part =
            tries < 2 ? filter_rows(model_, input, accepts) : std::nullopt) {
      test = as_test(model_, *part, id);
      test->is_legal = true;
      return test;
    }
    if (tries == most_draws) {
      throw engine::ProblemFault(
          fmt::format("the validator {} refused {} inputs in a row, the last being {}Add to the spec what "
                      "it asks for, or mend it",
                      problem_.validator.empty() ? "of the package" : problem_.validator, most_draws,
                      caller.about(*test)));
    }
    draw = {Draws(draw.seed, tries).below(largest_argument),
            std::min(draw.n, std::max<std::uint64_t>(draw.n / 2, 2 + tries % 6))};
    draw.most_rows = most_rows;
  }
}

// Every tenth of the later ones has styles in place of shapes.
std::string SpecInputs::drawn(std::uint64_t seed, std::uint64_t turn) const {
  const std::uint64_t own_seed = fresh_seed(seed, turn);
  const std::uint64_t sweep = shapes_.sweep;
  if (turn < sweep) return id_of(statement_, shapes_.at_turn(turn, largest_argument, own_seed, false));
  const std::uint64_t n = std::max<std::uint64_t>(longest_, 1);
  if (turn % 10 == 9)
    return id_of(statement_, {.seed = own_seed, .n = n, .is_heavy = true, .most_rows = shapes_.most_rows});
  const bool sweeps_again = turn % 2 == 0 && turn < 8 * sweep;
  return id_of(statement_, shapes_.at_turn(sweeps_again ? turn / 2 % sweep : turn, n, own_seed, true));
}

std::string SpecInputs::changed(const std::string& id, std::uint64_t seed) const {
  spec::Draw draw = draw_in(statement_, id).value_or(spec::Draw{});
  if (draw.shapes.empty()) draw.like = draw.like.value_or(draw.seed);
  draw.seed = Draws(seed, 0).below(largest_argument);
  draw.shapes = with_one_changed(model_, draw.shapes, seed);
  return id_of(statement_, draw);
}

std::string SpecInputs::resized(const std::string& id, std::uint64_t n) const {
  std::optional<spec::Draw> draw = draw_in(statement_, id);
  if (!draw || longest_ == 0) return id;
  draw->n = std::clamp<std::uint64_t>(n, 1, longest_);
  return id_of(statement_, *draw);
}

std::string SpecInputs::shape_of(const std::string& id) const {
  return support::printable(shapes_text(model_, draw_in(statement_, id).value_or(spec::Draw{}).shapes));
}

// A failure that edits leave long often shows on some short input as well.
void SpecInputs::regenerate(engine::Gate& gate, const engine::Problem& problem) const {
  constexpr std::uint64_t bytes_at_a_glance = 60;
  gate.pass = "regenerate smaller";
  const auto offer = [&](const std::string& id) {
    gate.require_time();
    const engine::TestPointer test = problem.generate(id);
    return TextPasses::is_simpler(*test, *gate.best().input) && gate.offer(test);
  };
  if (std::ranges::any_of(tiny_places_, [&](std::size_t place) { return offer(tiny_id(statement_, place)); }))
    return;
  const std::uint64_t tests = gate.best().input->text().size() > bytes_at_a_glance ? 2000 : 100;
  for (std::uint64_t seed = 0; seed < tests; ++seed) {
    const std::uint64_t n = std::min(longest_, 2 + seed % (4 + seed / 100));
    if (offer(id_of(statement_, {.seed = seed,
                                 .n = std::max<std::uint64_t>(n, 1),
                                 .has_small_values = seed % 2 == 0,
                                 .most_rows = shapes_.most_rows})))
      return;
  }
}

}  // namespace mahjong::given
