// A package's own tests as the builder keeps them, and the group that new ones join.
#pragma once

#include "mahjong/data/judge.hpp"
#include "mahjong/data/plan.hpp"
#include "mahjong/given/problem.hpp"
#include "open_problem.hpp"

namespace mahjong::given {

// Throws InputError if the problem has a part that the target has no place for, or the target is its package.
void require_target_holds(const Description& problem, const BuildTarget& target);

class OwnTests {
 public:
  // Reads or makes each test, and derives the time limit. Unless it `keeps_layout`, the package is converted.
  OwnTests(const OpenGiven& open, bool keeps_layout, unsigned jobs, report::Console& console);

  // Returns the package's limits, and if it is converted, its subtasks.
  const data::Rules& rules() const { return rules_; }
  // Adds the package's tests to the recipe's room, unless that is given. Throws InputError for a recipe that
  // changes them.
  void make_room(const support::TomlReader& toml, const data::RecipeChanges& changes,
                 data::Recipe& recipe) const;
  void add_to(data::TestPlan& plan, const data::Subject& subject) const;
  // Returns the package's test with this input and its answer, or null.
  engine::TestPointer test_with(const std::string& digest) const;

  // Returns the place of a test in the group that new ones join.
  std::size_t model() const { return model_; }
  std::size_t subtask_of_model() const { return subtask_of_model_; }
  // Returns whether every accepted solution passes a new test, with the time to spare that the judge wants.
  bool is_passed_by_all(const engine::Test& test, unsigned jobs) const;

 private:
  std::size_t unrestricted_test() const;
  void take_subtasks();

  const OpenGiven& open_;
  const Package& package_ = open_.description.package;
  const std::vector<TestFiles>& files_ = package_.data.tests;
  mutable data::Judge judge_;
  data::Rules rules_;
  data::Room room_;
  std::map<std::string, std::string> digests_;  // by name
  std::map<std::string, std::string> names_;    // by digest
  std::vector<data::PlannedTest> planned_;
  std::vector<data::Submission> accepted_;
  std::size_t model_ = 0;
  std::size_t subtask_of_model_ = 0;
  Words notes_;
};

}  // namespace mahjong::given
