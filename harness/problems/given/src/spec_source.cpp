// Tests from a problem's spec. A run takes the samples, the tiny inputs, a survey of small ones, a climb
// through the small sizes, one input for each situation of the checklist, a few large ones, and from schedule
// 2 on, each shape at a few sizes. After that most inputs are small.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>

#include "mahjong/support/text.hpp"
#include "soundness.hpp"
#include "spec_inputs.hpp"

namespace mahjong::given {
namespace {

constexpr std::uint64_t surveyed_inputs = 64;
constexpr std::uint64_t climbing_inputs = 128;
constexpr std::array<std::string_view, 5> family_names{"sample", "tiny", "random", "aimed", "shaped"};
constexpr std::uint64_t rare_inputs = 6;

// In every thousand inputs after the plan, `share` have an n up to `most`. The last row is for the spec's own
// bound.
struct Band {
  std::uint64_t share;
  std::uint64_t most;
};
constexpr std::array<Band, 7> bands{
    {{290, 5}, {330, 10}, {220, 30}, {110, 150}, {41, 3000}, {4, largest_argument}, {5, 0}}};

class SpecTests final : public SpecInputs {
 public:
  SpecTests(const Description& problem, const engine::Scope& scope)
      : SpecInputs(problem, scope.words),
        seed_(scope.seed),
        constants_(scope.constants),
        has_shapes_(scope.schedule >= 2) {
    if (bounds_.first > problem.max_n)
      throw InputError(fmt::format("the spec has a length of at least {}, so none can be capped at {}",
                                   bounds_.first, problem.max_n));
    std::erase_if(constants_, [](std::uint64_t constant) { return constant < 5; });
    for (std::size_t place = 0; place < statement_.remarks.samples.size(); ++place) {
      try {
        if (is_within_cap(read_input(model_, statement_.remarks.samples[place].input, "")))
          samples_.push_back(place);
      } catch (const InputError&) {  // --where excludes it
      }
    }
  }

  engine::Legend legend() const override { return legend_; }

  engine::Checklist checklist() const override {
    constexpr double small_load = 0.05;
    engine::Checklist checklist{{},
                                std::vector(survey_start() + surveyed_inputs + climbing_inputs, small_load)};
    for (const spec::Situation& situation : model_.checklist) {
      checklist.situations.push_back(support::printable(situation.text));
      checklist.planned_loads.push_back(1);
    }
    checklist.planned_loads.resize(checklist.planned_loads.size() + full_sizes_.size(), 1);
    for (const Step& step : shape_plan_)
      checklist.planned_loads.push_back(step.n == largest_argument ? 1 : small_load);
    return checklist;
  }

  engine::Scheduled test_at(std::uint64_t position, Jury& jury) const override {
    if (position < samples_.size()) {
      const std::shared_ptr<TextTest> test = sample_test(problem_, samples_[position]);
      jury.caller.require_legal(*test);
      if (!test->answer) jury.solve(*test, Waiting::as_learnt);
      return scheduled(test, family_names[0], {});
    }
    const bool is_tiny = position < survey_start();
    const std::uint64_t turn = position - survey_start();
    const spec::Draw draw = is_tiny ? spec::Draw{} : draw_at(turn, jury);
    bool was_refused = false;
    const std::shared_ptr<TextTest> test = legal_test(
        is_tiny ? tiny_id(statement_, tiny_places_[position - samples_.size()]) : id_of(statement_, draw),
        jury.caller, was_refused);
    if (!is_tiny && turn < surveyed_inputs) survey(turn, *test, jury);
    if (!test->answer) jury.solve(*test, Waiting::as_learnt);
    engine::Tally tally = problem_.reference.empty() ? engine::Tally{} : tally_of(*test);
    tally.refused = was_refused ? 1 : 0;
    return scheduled(test, family_names[is_tiny ? 1 : draw.aim ? 3 : draw.shapes.empty() ? 2 : 4], tally);
  }

 private:
  // One input of the plan's last part.
  struct Step {
    enum class Kind : std::uint8_t { usual, word, shape, varied_shape, rare_answer };
    Kind kind;
    std::uint64_t turn = 0;
    std::uint64_t n = 0;
  };

  // Usual inputs stand between the largest ones, so that those never take all of the time.
  std::vector<Step> shape_plan() const {
    constexpr std::uint64_t word_inputs = 24;
    constexpr std::uint64_t values_for_a_usual_input = 4000;
    std::vector<Step> plan;
    if (!has_shapes_) return plan;
    if (shapes_.of_a_word(0)) plan.assign(word_inputs, {Step::Kind::word});
    for (const std::uint64_t n : {3U, 60U, 4096U}) {
      for (std::uint64_t turn = 0; turn < shapes_.sweep && (n == 3 || 2 * n < longest_); ++turn)
        plan.push_back(
            {n == 4096 ? Step::Kind::shape : Step::Kind::varied_shape, turn, n + (n == 3 ? seed_ % 2 : 0)});
    }
    for (std::uint64_t turn = 0; turn < shapes_.sweep; ++turn) {
      plan.insert(plan.end(), std::min<std::uint64_t>(longest_ / values_for_a_usual_input, 100),
                  {Step::Kind::usual});
      if (turn < rare_inputs && longest_ > 0)
        plan.push_back({Step::Kind::rare_answer, turn, largest_argument});
      plan.push_back({Step::Kind::shape, turn, largest_argument});
    }
    return plan;
  }

  // Returns shapes that gave, at a size that a brute force can answer, the kind of answer whose turn it is.
  // The rarest kind comes first.
  spec::Draw rare_draw(std::uint64_t turn, Jury& jury) const {
    constexpr std::uint64_t screened = 32;
    constexpr std::uint64_t screened_n = 48;
    const auto draw_for = [&](std::uint64_t place, std::uint64_t n) {
      return shapes_.at_turn(place % 2 == 0 ? place / 2 : shapes_.sweep + place, n,
                             Draws(seed_, place).below(largest_argument), true);
    };
    rare_turns(jury);  // which finishes the survey
    const std::lock_guard lock(screening_);
    for (std::uint64_t place = screened_.size();
         place < screened && !has_survey_failed_ && !problem_.reference.empty(); ++place) {
      const std::shared_ptr<TextTest> test =
          test_named(id_of(statement_, draw_for(place, screened_n)), jury.caller);
      jury.solve(*test, Waiting::briefly);
      if (!test->answer) screened_.assign(screened, {});
      if (!test->answer) break;
      screened_.push_back(kinds_in(*test->answer));
    }
    std::map<std::set<std::string>, std::vector<std::uint64_t>> by_kind;
    for (std::uint64_t place = 0; place < screened_.size(); ++place)
      by_kind[screened_[place]].push_back(place);
    std::vector<std::vector<std::uint64_t>> kinds;
    kinds.reserve(by_kind.size());
    for (const auto& [kind, places] : by_kind) kinds.push_back(places);
    std::ranges::stable_sort(kinds, {}, [](const auto& places) { return places.size(); });
    if (kinds.empty()) return draw_for(2 * turn + 1, largest_argument);
    const std::vector<std::uint64_t>& places = kinds[turn % kinds.size()];
    return draw_for(places[turn / kinds.size() % places.size()], largest_argument);
  }

  // `turn` counts from the start of the survey. The first schedule's inputs are the usual ones.
  spec::Draw draw_at(std::uint64_t turn, Jury& jury) const {
    const std::uint64_t first =
        surveyed_inputs + climbing_inputs + model_.checklist.size() + full_sizes_.size();
    if (!has_shapes_ || turn < first) return usual_draw(turn, jury);
    Draws draws(~seed_, turn);
    const std::uint64_t seed = draws.below(largest_argument);
    const Step step = turn - first < shape_plan_.size() ? shape_plan_[turn - first] : Step{Step::Kind::usual};
    if (step.kind == Step::Kind::rare_answer) return rare_draw(step.turn, jury);
    if (step.kind >= Step::Kind::shape)
      return shapes_.at_turn(step.turn, step.n, seed, step.kind == Step::Kind::varied_shape);
    if (const auto word =
            step.kind == Step::Kind::word || draws.below(8) == 0 ? shapes_.of_a_word(seed) : std::nullopt)
      return *word;
    spec::Draw usual = usual_draw(turn, jury);
    if (draws.below(usual.is_heavy ? 2 : 12) != 0 || usual.like) return usual;
    return shapes_.at_turn(shapes_.sweep, longest_ == 0 && !usual.is_heavy ? usual.cases : usual.n, seed,
                           false);
  }

  std::uint64_t survey_start() const { return samples_.size() + tiny_places_.size(); }

  // The plan ends with inputs that fill each size of the legend.
  std::vector<std::uint64_t> full_sizes() const {
    constexpr std::size_t at_the_largest = 4;
    std::vector<std::uint64_t> sizes;
    for (std::uint64_t n = 10; n < longest_; n = n % 3 == 0 ? n / 3 * 10 : 3 * n) sizes.push_back(n);
    sizes.insert(sizes.end(), longest_ > 0 ? at_the_largest : 0, longest_);
    return sizes;
  }

  engine::Legend sized_legend() const {
    engine::Legend legend = legend_between(bounds_.first, longest_);
    legend.largest_legal_n = length_bounds(model_, largest_argument).second;
    if (bounds_.second == 0) legend.sizes = {"any"};
    const std::array meanings{"the statement's own", "the smallest inputs, in full",
                              "each variable in a style of its own", "made to reach one situation",
                              "each variable in an adversarial shape"};
    for (std::size_t i = statement_.remarks.samples.empty() ? 1 : 0;
         i < meanings.size() - (has_shapes_ ? 0 : 1); ++i)
      legend.families.push_back({std::string(family_names[i]), meanings[i], 0});
    legend.min_n = std::min<std::uint64_t>(bounds_.first, 1);
    return legend;
  }

  engine::Scheduled scheduled(const std::shared_ptr<TextTest>& test, std::string_view family,
                              engine::Tally tally) const {
    const std::uint64_t n = test->weight.value_or(spec::Weight{}).longest;
    const std::vector<std::uint64_t>& starts = legend_.size_starts;
    const auto size = std::max<std::ptrdiff_t>(std::ranges::upper_bound(starts, n) - starts.begin() - 1, 0);
    return {.test = test,
            .cases = {{.family = family, .size = static_cast<std::uint8_t>(size), .n = n}},
            .tally = std::move(tally)};
  }

  spec::Draw usual_draw(std::uint64_t turn, Jury& jury) const {
    Draws draws(seed_, turn);
    spec::Draw draw{draws.below(largest_argument)};
    const auto capped = [&](std::uint64_t n, std::uint64_t cases) {
      draw.n = std::max<std::uint64_t>(bounds_.second == 0 ? n : std::min(n, longest_), 1);
      draw.most_rows = shapes_.most_rows;
      draw.cases =
          has_cases_ ? std::clamp<std::uint64_t>(cases, 1, std::max<std::uint64_t>(problem_.max_n, 1)) : 1;
      return draw;
    };
    if (turn < surveyed_inputs) {
      draw.has_small_values = true;
      return capped(3 + turn / 16, turn % 4 == 3 ? 10 : 1);
    }
    const std::uint64_t step = turn - surveyed_inputs;
    if (step >= climbing_inputs && step < climbing_inputs + model_.checklist.size()) {
      draw.aim = step - climbing_inputs;
      return capped(largest_argument, largest_argument);
    }
    if (const std::uint64_t full = step - climbing_inputs - model_.checklist.size();
        step >= climbing_inputs && full < full_sizes_.size()) {
      draw.is_heavy = true;
      return capped(full_sizes_[full], 1);
    }
    std::uint64_t n =
        step < climbing_inputs ? 2 + draws.below(4 + step * step / 160) : size_after_plan(draws, draw);
    if (!constants_.empty() && draws.below(6) == 0) {
      draw.constant = constants_[draws.below(constants_.size())];
      if (*draw.constant < longest_ && draws.below(2 + *draw.constant / 2000) == 0) n = *draw.constant + 2;
    } else if (step >= climbing_inputs && !draw.is_heavy && draws.below(3) == 0) {
      if (const std::vector<std::uint64_t> rare = rare_turns(jury); !rare.empty()) {
        const spec::Draw model = draw_at(rare[draws.below(rare.size())], jury);
        draw = {.seed = draw.seed, .like = model.seed, .has_small_values = true};
        return capped(draws.below(2) == 0 ? model.n : n, model.cases);
      }
    }
    return capped(n, cases_for(n, draws));
  }

  // Many small cases in one file save starts, and show state that is not reset.
  static std::uint64_t cases_for(std::uint64_t n, Draws& draws) {
    constexpr std::uint64_t largest_small_n = 150;
    constexpr std::uint64_t work_in_a_file = 3000;
    constexpr std::uint64_t least_work_in_a_case = 30;
    constexpr std::uint64_t most_large_cases = 20;
    if (n <= largest_small_n) return work_in_a_file / (n * n + least_work_in_a_case) + 2;
    const bool has_several = draws.below(2) == 1;
    const std::uint64_t more = draws.below(most_large_cases);
    return has_several ? 1 + more : 1;
  }

  std::uint64_t size_after_plan(Draws& draws, spec::Draw& draw) const {
    std::uint64_t roll = draws.below(1000);
    const auto* band = bands.begin();
    for (; roll >= band->share; ++band) roll -= band->share;
    draw.is_heavy = band->most == 0;
    if (draw.is_heavy) return longest_;
    const std::uint64_t least = band == bands.begin() ? 1 : (band - 1)->most;
    const std::uint64_t most = std::max(least + 1, std::min(band->most, longest_));
    return least + 1 + (draws.below(most - least) >> draws.below(most > 100 ? 3 : 1));
  }

  // The survey is given a fixed time, and ends for good at its first timeout, so that what it shows depends
  // on the reference's answers and not on what else has run.
  void survey(std::uint64_t turn, TextTest& test, Jury& jury) const {
    jury.solve(test, has_survey_failed_ ? Waiting::as_learnt : Waiting::briefly);
    const engine::Tally tally = tally_of(test);
    const std::lock_guard lock(mutex_);
    if (tally.uncompared > 0) has_survey_failed_ = true;
    surveyed_[turn] = tally.answers.empty() ? "" : tally.answers.begin()->first;
  }

  // Returns the surveyed inputs with another answer, if most had the same one.
  std::vector<std::uint64_t> rare_turns(Jury& jury) const {
    if (problem_.reference.empty()) return {};
    // A shard, or a run that is resumed, has not met the whole survey.
    for (std::uint64_t turn = 0; turn < surveyed_inputs && !has_survey_failed_; ++turn) {
      if (const std::lock_guard lock(mutex_); surveyed_.contains(turn)) continue;
      survey(turn, *test_named(id_of(statement_, draw_at(turn, jury)), jury.caller), jury);
    }
    const std::lock_guard lock(mutex_);
    std::map<std::string, std::uint64_t> counts;
    for (const auto& [turn, answer] : surveyed_) ++counts[answer];
    const auto usual = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
    std::vector<std::uint64_t> rare;
    if (has_survey_failed_ || usual->first.empty() || 4 * usual->second < 3 * surveyed_inputs) return rare;
    for (const auto& [turn, answer] : surveyed_) {
      if (answer != usual->first) rare.push_back(turn);
    }
    return rare;
  }

  const std::uint64_t seed_;
  std::vector<std::uint64_t> constants_;
  const bool has_shapes_;
  const std::pair<std::uint64_t, std::uint64_t> bounds_ = length_bounds(model_);
  const bool has_cases_ = std::ranges::any_of(model_.variables, &spec::Variable::counts_cases);
  const engine::Legend legend_ = sized_legend();
  const std::vector<std::uint64_t> full_sizes_ = full_sizes();
  const std::vector<Step> shape_plan_ = shape_plan();
  std::vector<std::size_t> samples_;
  mutable std::mutex mutex_;
  mutable std::map<std::uint64_t, std::string> surveyed_;  // each turn's answer, if that is one word
  mutable std::atomic<bool> has_survey_failed_ = false;
  mutable std::mutex screening_;
  mutable std::vector<std::set<std::string>> screened_;  // the kinds of answer that shapes gave
};

}  // namespace

std::unique_ptr<Source> spec_source(const Description& problem, const engine::Scope& scope) {
  return std::make_unique<SpecTests>(problem, scope);
}

}  // namespace mahjong::given
