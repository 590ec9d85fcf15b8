#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "parts.hpp"

namespace mahjong::given {

class OpenGiven final : public description::OpenProblem {
 public:
  // The problem, perhaps with a subtask's constraints.
  struct Narrowed {
    std::shared_ptr<Parts> parts;
    engine::ProblemPointer problem = make_problem(parts);

    const Statement& statement() const { return *parts->problem.statement; }
  };

  // These are as given::open() and given::open_run().
  OpenGiven(Description described, const Words& programs);
  OpenGiven(Description stored, const engine::Scope& scope, const Helpers& helpers);

  const Narrowed& within(const std::string& bounds) const;
  // Returns the problem with its spec, or else its package's statement, as the only source of inputs.
  const Narrowed& drawing(const std::string& bounds) const;
  // Returns that spec or statement, or null.
  const Statement* statement() const {
    return (description.spec ? description.statement : description.package_statement).get();
  }

  engine::ProblemPointer problem() const override { return whole_.problem; }
  engine::Scope scope(const std::string& /*bounds*/) const override { return whole_.parts->scope; }
  engine::ProblemPointer problem_in(const engine::Scope& scope) const override;
  engine::ProblemPointer problem_to_shrink(engine::Test& test, const std::string& name) const override;
  engine::ProblemPointer problem_voted_by(const std::vector<engine::Program>& voters) const override;
  engine::Program own_program() const override;
  std::vector<engine::Program> own_programs() const override;
  void validate(const std::string& file, bool is_strict) const override;
  engine::TestPointer read_test(const TestFiles& files, const description::Note& note) const override;
  void require_answers_right(const engine::Test& test, const TestFiles& files, engine::Referee& referee,
                             const description::Note& note) const override;
  void require_format(const std::string& text, const std::string& name, const std::string& bounds,
                      bool is_strict) const override;
  bool validators_accept(std::string_view bytes, const ValidatorFlags& flags) const override;
  description::Coverage coverage_of(const description::NextTest& next,
                                    const description::Rules& rules) const override;

 private:
  Narrowed built(const Words& programs);
  store::Entries corpus_in(const support::Path& root) const override;
  store::Entries package_corpus() const;
  engine::TestPointer test_of_id(const std::string& word) const override;
  engine::TestPointer test_in_file(const support::Path& file) const override;
  bool is_reachable(std::uint32_t situation) const;

  const Narrowed whole_;
  const Helpers& helpers_ = whole_.parts->helpers;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Narrowed> subtasks_;
  mutable std::map<std::string, Narrowed> drawing_;
  mutable std::atomic<std::size_t> too_large_for_reference_ = ~std::size_t{0};  // bytes
};

// Returns the constraint that a subtask's bounds add to the spec, or "".
std::string constraint_in(const std::string& bounds);

}  // namespace mahjong::given
