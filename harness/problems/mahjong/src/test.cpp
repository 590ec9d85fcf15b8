#include "mahjong/boards/test.hpp"

#include "mahjong/problem/writer.hpp"

namespace mahjong::boards {

const std::string& Test::text() const {
  if (text_.empty()) text_ = input_text(input_);
  return text_;
}

std::string Test::answers() const { return answers_text(right_answers()); }

double load_of(std::uint64_t cells) {
  constexpr double cells_for_a_time_limit = 5 * 300 * 300;
  return static_cast<double>(cells) / cells_for_a_time_limit;
}

engine::Size Test::size() const {
  constexpr std::uint64_t most_cells_if_small = 256;
  std::uint64_t cells = 0;
  for (const Case& problem : input_) cells += problem.source.tiles.size();
  return {input_.size(), largest_n(input_), load_of(cells), cells <= most_cells_if_small};
}

Input& Test::reuse() {
  id_.reset();
  rulings_.clear();
  text_.clear();
  return input_;
}

void Test::solve(Referee& referee, CrossCheck cross_check) {
  if (rulings_.size() == input_.size() && cross_check_ >= cross_check) return;
  cross_check_ = cross_check;
  rulings_.clear();
  for (const Case& problem : input_) rulings_.push_back(referee.rule(problem, cross_check));
}

void Test::set_rulings(std::vector<Ruling> rulings, CrossCheck cross_check) {
  rulings_ = std::move(rulings);
  cross_check_ = cross_check;
}

std::vector<Answer> Test::right_answers() const {
  std::vector<Answer> answers;
  answers.reserve(rulings_.size());
  for (const Ruling& ruling : rulings_) answers.push_back(ruling.truth.answer);
  return answers;
}

std::shared_ptr<Test> certified_test(Input input) {
  std::vector<Ruling> rulings;
  for (const Case& problem : input)
    rulings.push_back({require_certified(problem), Evidence::certificate, std::nullopt});
  std::shared_ptr<Test> test = test_of(std::move(input));
  test->set_rulings(std::move(rulings), CrossCheck::certify);
  return test;
}

}  // namespace mahjong::boards
