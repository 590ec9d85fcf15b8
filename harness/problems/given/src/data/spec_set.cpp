// Chooses the tests that a spec gives to judge data.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "ahead.hpp"
#include "features.hpp"
#include "mahjong/given/problem.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "spec_shapes.hpp"
#include "subject.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t most_tests_in_a_set = 60;
// The sizes of the tests that are left to choose, in turn.
constexpr std::array<std::uint64_t, 13> ladder{12, 300, 40, 8, 1000, 100, 20, 5, 3000, 60, 150, 30, 600};

// Chooses as versions 1 and 2 of the default set do.
class SetChooser {
 public:
  SetChooser(const OpenGiven::Narrowed& own, const Solver& solve, const SetPlan& plan,
             std::set<std::string>& taken, Words& notes)
      : own_(own), solve_(solve), plan_(plan), taken_(taken), notes_(notes) {
    room_.files = std::min(room_.files, most_tests_in_a_set);
  }
  virtual ~SetChooser() = default;

  std::vector<engine::TestPointer> choose() {
    const std::size_t all_files = room_.files;
    const std::size_t kept_from_aims = add_large();
    add_best([&] { return draw(1, 1, Style::small); });
    for (std::uint32_t aim = 0; aim < model_.checklist.size() && room_.files > kept_from_aims; ++aim)
      add_alone(aim);
    for (std::uint32_t aim = 0; aim < model_.checklist.size(); ++aim) add_aimed(aim);
    for (std::size_t turn = 0; room_.files > 0 && turn < 4 * all_files; ++turn)
      add_of_size(ladder[turn % ladder.size()], turn);
    std::ranges::stable_sort(chosen_, {}, &Candidate::bytes);
    std::vector<engine::TestPointer> tests(chosen_.size());
    std::ranges::transform(chosen_, tests.begin(), &Candidate::test);
    return tests;
  }

 protected:
  enum class Style : std::uint8_t { any, small, full, plain, plain_full };
  enum class Seeking : std::uint8_t { answers, new_pairs, few_situations };

  struct Candidate {
    spec::Draw drawn;
    engine::TestPointer test;
    std::string digest;
    bool fits = false;  // it is new and has room; only then is the rest known
    std::string answer_digest;
    std::uint64_t bytes = 0;
    std::set<std::string> kinds;
    double variety = 0;
    std::vector<bool> features;
    std::vector<bool> relations;
  };

  spec::Draw draw(std::uint64_t n, std::uint64_t cases, Style style, std::optional<std::uint64_t> aim = {}) {
    const std::string digest = support::sha256(fmt::format("{} {}", plan_.seed, draws_++));
    return {.seed = std::stoull(digest.substr(0, 15), nullptr, 16),
            .n = std::max<std::uint64_t>(longest_ == 0 ? n : std::min(n, longest_), 1),
            .cases = has_cases_ ? std::clamp<std::uint64_t>(cases, 1, own_.parts->problem.max_n) : 1,
            .aim = aim,
            .has_small_values = style == Style::small,
            .is_heavy = style == Style::full || style == Style::plain_full,
            .is_plain = style == Style::plain || style == Style::plain_full,
            .most_rows = row_cap(own_.statement().model, own_.parts->problem.max_n)};
  }

  Candidate candidate(const spec::Draw& drawn, std::uint64_t most_bytes) const {
    Candidate one;
    one.drawn = drawn;
    one.test = own_.problem->generate(id_of(own_.statement(), drawn));
    const std::string& text = one.test->text();
    one.digest = support::sha256(text);
    if (text.size() > most_bytes || taken_.contains(one.digest)) return one;
    const std::string answer = solve_.to_rank(*one.test)->answers();
    if (text.size() + answer.size() > most_bytes) return one;
    const spec::Input input = read_input(model_, text, one.test->id());
    return {drawn,
            one.test,
            one.digest,
            true,
            support::sha256(answer),
            text.size() + answer.size(),
            kinds_in(answer),
            variety_in(answer),
            features_of(model_, input),
            relations_of(input, answer)};
  }

  // Shows `visit` the candidates of `count` draws in order, until it returns false or one throws. They are
  // made side by side, so the draws after that are taken back.
  void visit_candidates(std::size_t count, const std::function<std::optional<spec::Draw>()>& next_draw,
                        std::uint64_t most_bytes, const std::function<bool(Candidate)>& visit) {
    std::vector<std::optional<spec::Draw>> batch;
    std::vector<std::uint64_t> draws_after;
    while (batch.size() < count) {
      batch.push_back(next_draw());
      draws_after.push_back(draws_);
    }
    auto results = results_of(count, solve_.jobs, [&](std::size_t place) {
      return batch[place] ? candidate(*batch[place], most_bytes) : Candidate();
    });
    for (std::size_t place = 0; place < count; ++place) {
      draws_ = draws_after[place];
      if (!visit(results[place].get_future().get())) return;
    }
  }

  // Calls `visit` with a number for each feature that the test has, together with or without each other one.
  static void for_each_pair(const Candidate& one, const std::function<void(std::size_t)>& visit) {
    const std::size_t count = one.features.size();
    for (std::size_t first = 0; first < count; ++first) {
      for (std::size_t second = 0; second < count && one.features[first]; ++second)
        visit(2 * (first * count + second) + (one.features[second] ? 1 : 0));
    }
  }

  // Calls `visit` with a number for each two relations as the test has them, and for each with its answer.
  static void for_each_relation(const Candidate& one, const std::function<void(std::size_t)>& visit) {
    constexpr std::size_t kinds = 61;
    std::size_t kind = 0;
    for (const std::string& word : one.kinds) {
      for (const char letter : word) kind = (kind * 31 + static_cast<unsigned char>(letter)) % kinds;
    }
    const std::size_t count = 2 * one.relations.size();
    const auto place = [&](std::size_t i) { return 2 * i + (one.relations[i] ? 1 : 0); };
    for (std::size_t first = 0; first < one.relations.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second)
        visit((kind * count + place(first)) * count + place(second));
    }
  }

  // A test is worth more for each feature that is new, and for kinds of answer that are rare so far. A
  // wrong program often gets 0, 1 or -1 right, so one test of each is soon enough.
  double worth_of(const Candidate& one) const {
    double worth = one.variety;
    if (seeks_ == Seeking::few_situations) {
      const auto end = one.features.begin() + static_cast<std::ptrdiff_t>(model_.checklist.size());
      return worth - static_cast<double>(std::count(one.features.begin(), end, true));
    }
    for (const std::string& kind : one.kinds) {
      const double seen = kinds_.contains(kind) ? kinds_.at(kind) : 0;
      worth += 1 / (1 + (kind == "0" || kind == "1" || kind == "-1" ? 4 : 1) * seen);
    }
    for (std::size_t i = 0; i < one.features.size(); ++i)
      worth += one.features[i] && !reached_.contains(i) ? 1 : 0;
    const auto relations = static_cast<double>(one.relations.size());
    for_each_relation(
        one, [&](std::size_t pair) { worth += related_.contains(pair) ? 0 : 40 / relations / relations; });
    if (seeks_ == Seeking::new_pairs)
      for_each_pair(one, [&](std::size_t pair) { worth += pairs_.contains(pair) ? 0 : 0.5; });
    return std::ranges::count(chosen_, one.answer_digest, &Candidate::answer_digest) > 0 ? worth / 2 : worth;
  }

  // Adds the best of some draws that has room, and that reaches its aim if it has one. Large inputs
  // are slow to answer, so fewer of them are drawn.
  bool add_best(const std::function<spec::Draw()>& next_draw, std::uint64_t most_bytes = ~std::uint64_t{0}) {
    constexpr std::size_t most_choices = 24;
    constexpr std::uint64_t most_drawn = 3'000'000;
    std::optional<Candidate> best;
    std::uint64_t drawn_bytes = 0;
    std::size_t choices = 0;
    const auto wants_more = [&] {
      return choices < most_choices && (choices < 2 || drawn_bytes < most_drawn);
    };
    while (room_.files > 0 && wants_more()) {
      const std::uint64_t likely_wanted =
          choices == 0 ? 2 : (most_drawn - drawn_bytes) * choices / (drawn_bytes + 1);
      visit_candidates(std::clamp<std::uint64_t>(likely_wanted, 1, most_choices - choices), next_draw,
                       std::min(most_bytes, room_.bytes), [&](Candidate next) {
                         ++choices;
                         drawn_bytes += next.test->text().size();
                         if (next.fits && (!next.drawn.aim || next.features[*next.drawn.aim]) &&
                             (!best || worth_of(next) > worth_of(*best)))
                           best = std::move(next);
                         return wants_more();
                       });
    }
    if (best) add(std::move(*best));
    return best.has_value();
  }

  void add(Candidate one) {
    solve_.to_keep(*one.test, solve_.jobs);
    room_ = {room_.files - 1, room_.bytes - one.bytes};
    taken_.insert(one.digest);
    for (const std::string& kind : one.kinds) ++kinds_[kind];
    for (std::size_t i = 0; i < one.features.size(); ++i) {
      if (one.features[i]) reached_.insert(i);
    }
    for_each_pair(one, [&](std::size_t pair) { pairs_.insert(pair); });
    for_each_relation(one, [&](std::size_t pair) { related_.insert(pair); });
    chosen_.push_back(std::move(one));
  }

  // Returns how many files the tests of single situations must leave. The second large test has as many cases
  // as it can. In some of the later ones, only some lengths are full.
  virtual std::size_t add_large() {
    const std::size_t files = room_.files;
    const std::uint64_t for_the_rest = room_.bytes / 10;
    for (std::size_t turn = 0; turn < std::max<std::size_t>(files / 5, 1); ++turn) {
      const std::uint64_t most_bytes =
          (room_.bytes - std::min(room_.bytes, for_the_rest)) / (turn == 0 ? 1 : 2);
      const Style style = std::array{Style::full, Style::full, Style::plain_full, Style::any}[turn % 4];
      for (std::uint64_t n = longest_; n > 0; n /= 3) {
        if (add_best([&] { return draw(n, turn == 1 ? n : 1, style); }, most_bytes)) break;
      }
    }
    return files * 3 / 5;
  }

  virtual std::vector<bool> relations_of(const spec::Input& /*input*/, const std::string& /*answer*/) const {
    return {};
  }
  virtual spec::Draw draw_of_size(std::uint64_t n, std::uint64_t cases, Style style, std::size_t /*turn*/) {
    return draw(n, cases, style);
  }

  // Adds a small test that has the situation among ordinary values, where no other extreme hides a mistake.
  void add_alone(std::uint32_t aim) {
    constexpr std::uint64_t n = 9;
    seeks_ = Seeking::few_situations;
    add_best([&] { return draw(n, n, Style::plain, aim); }, room_.bytes / 4);
    seeks_ = Seeking::answers;
  }

  void add_aimed(std::uint32_t aim) {
    for (const std::uint64_t n : {ladder[aim % ladder.size()], largest_argument, std::uint64_t{8}}) {
      if (reached_.contains(aim)) return;
      add_best([&] { return draw(n, n, Style::any, aim); });
    }
  }

  // Many small cases share a file. Most mistakes show best on values with no pattern. A bound may be met
  // where other extremes hide a mistake, so the tests with patterns are chosen for new pairs of features.
  void add_of_size(std::uint64_t n, std::size_t turn) {
    const Style style = std::array{Style::plain, Style::plain_full, Style::any}[turn % 3];
    seeks_ = style == Style::any ? Seeking::new_pairs : Seeking::answers;
    add_best([&] { return draw_of_size(n, 2 + 20'000 / (n * n + 30), style, turn); },
             room_.bytes / std::min<std::size_t>(room_.files, 4));
  }

  const OpenGiven::Narrowed& own_;
  const Solver& solve_;
  const SetPlan& plan_;
  std::set<std::string>& taken_;
  Words& notes_;
  Room room_ = plan_.room;  // that is left
  const spec::Model& model_ = own_.statement().model;
  const std::uint64_t longest_ = own_.parts->problem.longest();
  const bool has_cases_ = std::ranges::any_of(model_.variables, &spec::Variable::counts_cases);
  std::uint64_t draws_ = 0;
  std::vector<Candidate> chosen_;
  std::map<std::string, double> kinds_;  // with the number of tests that have each
  std::set<std::size_t> reached_;
  std::set<std::size_t> pairs_;
  std::set<std::size_t> related_;
  Seeking seeks_ = Seeking::answers;
};

// From version 3 on, the large tests have adversarial shapes, and a small one is also ranked by its
// relations.
class ShapedSetChooser final : public SetChooser {
 public:
  using SetChooser::SetChooser;

 private:
  std::vector<bool> relations_of(const spec::Input& input, const std::string& answer) const override {
    return relations_in(model_, input, answer);
  }

  // Shapes, words and small values all compete with the style whose turn it is.
  spec::Draw draw_of_size(std::uint64_t n, std::uint64_t cases, Style style, std::size_t turn) override {
    spec::Draw plain = draw(n, cases, style);
    const std::uint64_t seed = plain.seed % largest_argument;
    const std::optional<spec::Draw> word = seed % 2 == 0 ? shapes_.of_a_word(seed) : std::nullopt;
    if (word && turn % 2 == 0) return *word;
    if (style != Style::any || seed % 3 == 0) return plain;
    return seed % 3 == 1 || has_cases_ ? draw(2 + seed / 3 % 7, cases, Style::small)
                                       : shapes_.at_turn(shapes_.sweep, n, seed, false);
  }

  // Where inputs are short, shapes show less than small tests do.
  std::size_t add_large() override {
    constexpr std::uint64_t long_input = 2000;     // bytes
    constexpr std::uint64_t likeliest_shapes = 6;  // these get more than their share of the room
    const std::size_t files = room_.files;
    const std::uint64_t for_the_rest = room_.bytes / 12;
    add_shape(0, room_.bytes - for_the_rest);
    const bool is_long = !chosen_.empty() && chosen_.front().bytes >= long_input;
    const std::size_t end = files - files * (plan_.follows_smaller ? 15 : is_long ? 10 : 4) / 20;
    for (std::uint64_t turn = 1; room_.files > end && turn < shapes_.sweep + files; ++turn) {
      const std::uint64_t left = room_.bytes - std::min(room_.bytes, for_the_rest);
      try {
        const std::uint64_t share = std::min(left, 2 * left / (room_.files - end + 1));
        add_shape(turn, turn < likeliest_shapes ? std::max(share, left / 6) : share);
      } catch (const ReferenceTooSlow&) {
        // The first two are plain inputs. A reference that has answered those may still have a weakness.
        if (turn < 2) throw;
        notes_.push_back(
            fmt::format("the reference is too slow where {}, so no test has that shape",
                        support::printable(shapes_text(model_, shapes_at(model_, turn, plan_.seed)))));
      }
    }
    // A test that is chosen for its answer is seldom the least of all, which many programs get wrong.
    Candidate least =
        candidate(shapes_.draw(spec::Shapes(model_.variables.size(), "least"), 1, 0), room_.bytes);
    if (least.fits && room_.files > 0) add(std::move(least));
    return room_.files * 4 / 5;
  }

  // Returns the shapes of the single numbers, with a * for each that is at no bound.
  std::string numbers_in(const spec::Draw& drawn) const {
    std::string numbers;
    for (std::size_t id = 0; id < drawn.shapes.size(); ++id) {
      const std::string& shape = drawn.shapes[id];
      if (model_.repeat_of(id).depth() == 0 || model_.repeat_of(id).name == "case")
        numbers += shape + (shape == "most" || shape == "least" ? " " : "*");
    }
    return numbers;
  }

  double novelty(const Candidate& one) const {
    const std::string numbers = numbers_in(one.drawn);
    const auto rarity = [&](const std::string& key) {
      return 1 / static_cast<double>((1 + large_kinds_.count(key)) * one.kinds.size());
    };
    double worth = one.variety;
    for (const std::string& kind : one.kinds)
      worth += 2 * rarity(kind) + (numbers.find('*') == std::string::npos ? 2 : 1) * rarity(numbers + kind);
    return worth;
  }

  // The single numbers are chosen at a small size, for a kind of answer that no large test has with them.
  void add_shape(std::uint64_t turn, std::uint64_t most_bytes) {
    constexpr std::uint64_t choices = 8;
    const std::uint64_t small_n = std::min(longest_, std::max<std::uint64_t>(longest_ / 64, 48));
    std::optional<Candidate> best;
    std::set<spec::Shapes> tried;
    const auto next_draw = [&] {
      const spec::Draw drawn =
          shapes_.at_turn(turn, longest_ == 0 ? 100 : small_n, draw(1, 1, Style::any).seed % largest_argument,
                          !tried.empty());
      return tried.insert(drawn.shapes).second ? std::optional(drawn) : std::nullopt;
    };
    visit_candidates(turn == 0 ? 1 : choices, next_draw, room_.bytes, [&](Candidate one) {
      if (one.fits && (!best || novelty(one) > novelty(*best))) best = std::move(one);
      return true;
    });
    if (!best) return;
    // A shape that has too little room at the largest size is scaled down to fit.
    const auto growth = [&](double n) {
      return std::pow(n / static_cast<double>(std::max<std::uint64_t>(small_n, 1)), power_);
    };
    auto n = static_cast<double>(longest_ == 0                               ? largest_argument
                                 : spec::need_few_values(best->drawn.shapes) ? 4
                                                                             : longest_);
    while (turn > 0 && longest_ > 0 && n > 1 &&
           static_cast<double>(best->bytes) * growth(n) > static_cast<double>(most_bytes))
      n *= 0.9;
    for (; n >= 1; n /= longest_ == 0 ? 16 : 2) {
      const spec::Draw drawn =
          shapes_.draw(best->drawn.shapes, static_cast<std::uint64_t>(n), best->drawn.seed);
      Candidate one =
          candidate(drawn, turn == 0 ? most_bytes : std::min(room_.bytes, most_bytes + most_bytes / 2));
      if (!one.fits) continue;
      if (turn == 0 && n > static_cast<double>(small_n) && longest_ > 0)
        power_ = std::log(static_cast<double>(one.bytes) / static_cast<double>(best->bytes)) /
                 std::log(n / static_cast<double>(small_n));
      for (const std::string& kind : one.kinds) large_kinds_.insert({kind, numbers_in(drawn) + kind});
      return add(std::move(one));
    }
  }

  const SpecShapes shapes_{own_.parts->problem, own_.parts->helpers.reference.value().words};
  std::multiset<std::string> large_kinds_;  // alone, and with the shapes of the single numbers
  double power_ = 1;                        // of n, as which a test's bytes grow
};

}  // namespace

std::vector<engine::TestPointer> spec_set(const OpenGiven::Narrowed& own, const Solver& solve,
                                          const SetPlan& plan, std::set<std::string>& taken, Words& notes) {
  return plan.version >= 3 ? ShapedSetChooser(own, solve, plan, taken, notes).choose()
                           : SetChooser(own, solve, plan, taken, notes).choose();
}

}  // namespace mahjong::given
