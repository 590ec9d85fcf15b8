#include "spec_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <sstream>

#include "mahjong/given/problem.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t most_tests_in_a_set = 60;
// The sizes of the tests that are left to choose, in turn.
constexpr std::array<std::uint64_t, 13> ladder{12, 300, 40, 8, 1000, 100, 20, 5, 3000, 60, 150, 30, 600};

// Sorts the words of an answer into kinds: a short word is its own, and a number goes by its length.
std::set<std::string> kinds_in(const std::string& answer) {
  constexpr std::size_t most_read = 2000;
  std::set<std::string> kinds;
  std::istringstream words(answer.substr(0, most_read));
  for (std::string word; words >> word;) {
    const bool is_number = word.find_first_not_of("-.0123456789") == std::string::npos;
    const std::size_t digits = std::min(word.find('.'), word.size());
    const bool is_special = word == "0" || word == "1" || word == "-1" || (!is_number && word.size() <= 10);
    kinds.insert(is_special   ? word
                 : !is_number ? "a long word"
                              : fmt::format("{}{}", word[0] == '-' ? "-" : "",
                                            digits < 4    ? "small"
                                            : digits < 10 ? "medium"
                                                          : "large"));
  }
  return kinds;
}

// Returns a measure from 0 to 1 of how many different words an answer has. Each is a chance to be wrong.
double variety_in(const std::string& answer) {
  constexpr std::size_t most_read = 2000;
  constexpr double ample = 30;
  std::istringstream text(answer.substr(0, most_read));
  const std::set<std::string> words{std::istream_iterator<std::string>(text), {}};
  return std::min(static_cast<double>(words.size()), ample) / ample;
}

// Says for each situation of the checklist whether the input has it, and then for each two single numbers
// whether the first is far the larger.
std::vector<bool> features_of(const spec::Model& model, const spec::Input& input) {
  constexpr std::size_t most_compared = 6;
  std::vector<bool> features(model.checklist.size());
  for (const std::uint32_t situation : situations_of(model, input)) features[situation] = true;
  std::vector<spec::Int> numbers;
  for (std::size_t id = 0; id < model.variables.size() && numbers.size() < most_compared; ++id) {
    const spec::Variable& variable = model.variables[id];
    if (variable.is_length || variable.repeat == 0)
      numbers.push_back(input.columns[id].empty() ? 0 : input.columns[id].front());
  }
  for (const spec::Int first : numbers) {
    for (const spec::Int second : numbers) features.push_back(first > second && first / 2 >= second);
  }
  return features;
}

class SetChooser {
 public:
  SetChooser(const OpenGiven::Narrowed& own, const Solver& solve, Room room, std::uint64_t seed,
             std::set<std::string>& taken)
      : own_(own), solve_(solve), room_(room), seed_(seed), taken_(taken) {
    room_.files = std::min(room_.files, most_tests_in_a_set);
  }

  std::vector<std::string> choose() {
    const std::size_t files = room_.files;
    const std::uint64_t for_the_rest = room_.bytes / 10;
    for (std::size_t turn = 0; turn < std::max<std::size_t>(files / 5, 1) && longest_ > 0; ++turn)
      add_heavy(turn, (room_.bytes - std::min(room_.bytes, for_the_rest)) / (turn == 0 ? 1 : 2));
    add_best([&] { return draw(1, 1, Style::small); });
    for (std::uint32_t aim = 0; aim < model_.checklist.size() && room_.files > files * 3 / 5; ++aim)
      add_alone(aim);
    for (std::uint32_t aim = 0; aim < model_.checklist.size(); ++aim) add_aimed(aim);
    for (std::size_t turn = 0; room_.files > 0 && turn < 4 * files; ++turn)
      add_of_size(ladder[turn % ladder.size()], turn);
    std::ranges::stable_sort(chosen_, {}, &Candidate::bytes);
    std::vector<std::string> ids(chosen_.size());
    std::ranges::transform(chosen_, ids.begin(), &Candidate::id);
    return ids;
  }

 private:
  enum class Style : std::uint8_t { any, small, full, plain, plain_full };
  enum class Seeking : std::uint8_t { answers, new_pairs, few_situations };

  struct Candidate {
    std::string id;
    std::string digest;
    std::string answer_digest;
    std::uint64_t bytes;
    std::set<std::string> kinds;
    double variety;
    std::vector<bool> features;
  };

  spec::Draw draw(std::uint64_t n, std::uint64_t cases, Style style, std::optional<std::uint64_t> aim = {}) {
    const std::string digest = support::sha256(fmt::format("{} {}", seed_, draws_++));
    return {.seed = std::stoull(digest.substr(0, 15), nullptr, 16),
            .n = std::max<std::uint64_t>(longest_ == 0 ? n : std::min(n, longest_), 1),
            .cases = has_cases_ ? std::clamp<std::uint64_t>(cases, 1, own_.parts->problem.max_n) : 1,
            .aim = aim,
            .has_small_values = style == Style::small,
            .is_heavy = style == Style::full || style == Style::plain_full,
            .is_plain = style == Style::plain || style == Style::plain_full,
            .most_rows = row_cap(own_.statement().model, own_.parts->problem.max_n)};
  }

  std::optional<Candidate> candidate(const std::string& id, const std::string& text,
                                     std::uint64_t most_bytes) const {
    const std::string digest = support::sha256(text);
    if (text.size() > most_bytes || taken_.contains(digest)) return std::nullopt;
    const std::string answer = solve_(text, id)->answers();
    if (text.size() + answer.size() > most_bytes) return std::nullopt;
    return Candidate{id,
                     digest,
                     support::sha256(answer),
                     text.size() + answer.size(),
                     kinds_in(answer),
                     variety_in(answer),
                     features_of(model_, read_input(model_, text, id))};
  }

  // Calls `visit` with a number for each feature that the test has, together with or without each other one.
  static void for_each_pair(const Candidate& one, const std::function<void(std::size_t)>& visit) {
    const std::size_t count = one.features.size();
    for (std::size_t first = 0; first < count; ++first) {
      for (std::size_t second = 0; second < count && one.features[first]; ++second)
        visit(2 * (first * count + second) + (one.features[second] ? 1 : 0));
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
    for (std::size_t choice = 0;
         room_.files > 0 && choice < most_choices && (choice < 2 || drawn_bytes < most_drawn); ++choice) {
      support::throw_if_stopped();
      const spec::Draw drawn = next_draw();
      const std::string id = id_of(own_.statement(), drawn);
      const engine::TestPointer test = own_.problem->generate(id);
      drawn_bytes += test->text().size();
      std::optional<Candidate> next = candidate(id, test->text(), std::min(most_bytes, room_.bytes));
      if (!next || (drawn.aim && !next->features[*drawn.aim])) continue;
      if (!best || worth_of(*next) > worth_of(*best)) best = std::move(next);
    }
    if (!best) return false;
    room_ = {room_.files - 1, room_.bytes - best->bytes};
    taken_.insert(best->digest);
    for (const std::string& kind : best->kinds) ++kinds_[kind];
    for (std::size_t i = 0; i < best->features.size(); ++i) {
      if (best->features[i]) reached_.insert(i);
    }
    for_each_pair(*best, [&](std::size_t pair) { pairs_.insert(pair); });
    chosen_.push_back(std::move(*best));
    return true;
  }

  // The second one has as many cases as it can. In some of the later ones, only some lengths are full.
  void add_heavy(std::size_t turn, std::uint64_t most_bytes) {
    const Style style = std::array{Style::full, Style::full, Style::plain_full, Style::any}[turn % 4];
    for (std::uint64_t n = longest_; n > 0 && room_.files > 0; n /= 3) {
      const std::uint64_t cases = turn == 1 ? n : 1;
      if (add_best([&] { return draw(n, cases, style); }, most_bytes)) return;
    }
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
    add_best([&] { return draw(n, 2 + 20'000 / (n * n + 30), style); },
             room_.bytes / std::min<std::size_t>(room_.files, 4));
  }

  const OpenGiven::Narrowed& own_;
  const Solver& solve_;
  Room room_;  // that is left
  const std::uint64_t seed_;
  std::set<std::string>& taken_;
  const spec::Model& model_ = own_.statement().model;
  const std::uint64_t longest_ = std::min(length_bounds(model_).second, own_.parts->problem.max_n);
  const bool has_cases_ = std::ranges::any_of(model_.variables, &spec::Variable::counts_cases);
  std::uint64_t draws_ = 0;
  std::vector<Candidate> chosen_;
  std::map<std::string, double> kinds_;  // with the number of tests that have each
  std::set<std::size_t> reached_;
  std::set<std::size_t> pairs_;
  Seeking seeks_ = Seeking::answers;
};

}  // namespace

std::vector<std::string> spec_set(const OpenGiven::Narrowed& own, const Solver& solve, Room room,
                                  std::uint64_t seed, std::set<std::string>& taken) {
  return SetChooser(own, solve, room, seed, taken).choose();
}

}  // namespace mahjong::given
