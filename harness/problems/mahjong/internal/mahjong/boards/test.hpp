// An input file of HDU 4306 as the engine's Test, and the check of an output against it.
#pragma once

#include "mahjong/boards/referee.hpp"
#include "mahjong/engine/problem.hpp"
#include "mahjong/gen/id.hpp"

namespace mahjong::boards {

class Test final : public engine::Test {
 public:
  explicit Test(Input input = {}, std::optional<gen::Id> id = std::nullopt)
      : input_(std::move(input)), id_(id) {}

  const std::string& text() const override;
  std::string answers() const override;
  std::string id() const override { return id_ ? to_string(*id_) : ""; }
  engine::Size size() const override;

  const Input& input() const { return input_; }
  const std::optional<gen::Id>& generated_by() const { return id_; }
  // Lets the test's only owner make another test in the same memory. The test is then unsolved.
  Input& reuse();

  // Solves the test, unless it is already solved with at least this `cross_check`.
  void solve(Referee& referee, CrossCheck cross_check);
  void set_rulings(std::vector<Ruling> rulings, CrossCheck cross_check);
  const std::vector<Ruling>& rulings() const { return rulings_; }  // empty until it is solved
  std::vector<Answer> right_answers() const;

 private:
  Input input_;
  std::optional<gen::Id> id_;
  std::vector<Ruling> rulings_;
  CrossCheck cross_check_ = CrossCheck::fast_against_search;
  mutable std::string text_;  // written when first asked for
};

// Returns the Size::load of a file with this many cells.
double load_of(std::uint64_t cells);

// This downcast is safe, because the engine hands a problem only the tests that it made.
inline const Test& opened(const engine::Test& test) { return static_cast<const Test&>(test); }
inline Test& opened(engine::Test& test) { return static_cast<Test&>(test); }
inline const Input& input_of(const engine::Test& test) { return opened(test).input(); }
inline std::shared_ptr<Test> test_of(Input input) { return std::make_shared<Test>(std::move(input)); }

// Returns a test solved by certificates alone. Throws std::runtime_error if an answer has none.
std::shared_ptr<Test> certified_test(Input input);

// Compares an output as a judge would: CRLF and trailing blanks pass, and no other difference does.
engine::Comparison compare_output(const Test& test, std::string_view output);
engine::Comparison compare_answers(const Test& test, const std::vector<Answer>& answers);
// Returns the program's answer in a mismatch, or nothing if its line held none.
std::optional<Answer> given_answer(const engine::Mismatch& mismatch);

// Reads an answer file in any encoding and with any line ends. Throws InputError, naming the line.
std::vector<Answer> read_answers(std::string_view bytes, const std::string& name);
// Reads an answer file that must answer each case of `test`, and rightly if `test` is solved. `wrong_one` and
// `right_one` are what a message calls a wrong answer and the right one.
std::vector<Answer> read_answers_to(const Test& test, std::string_view bytes, const std::string& name,
                                    std::string_view wrong_one = "answer given",
                                    std::string_view right_one = "certified one");

}  // namespace mahjong::boards
