// Finds what is wrong with a problem's tests, and whether they give each of its solutions the promised
// verdict.
#pragma once

#include <algorithm>

#include "mahjong/data/judge.hpp"

namespace mahjong::data {

struct Audit {
  // A wrong solution that passes is `unbroken` if it may be right under these rules and a search finds no
  // fault.
  enum class Fate : std::uint8_t { as_promised, against_promise, unbroken, unknown };
  struct Row {
    description::Solution solution;
    Grade grade;
    Fate fate;
    std::string detail = {};  // printable: how it breaks its promise
  };

  const description::Description& problem;
  Rules rules = {};
  std::string limits = {};  // a sentence, if the problem has a package
  std::size_t bad_tests = 0;
  std::uint64_t cases = 0;
  bool has_manifest = false;
  std::vector<Fault> faults = {};
  std::vector<std::string> unchecked = {};  // not yet printable
  std::vector<Row> rows = {};
  std::string coverage = {};

  std::size_t count(Fate fate) const {
    return static_cast<std::size_t>(std::ranges::count(rows, fate, &Row::fate));
  }
  std::size_t all_faults() const { return faults.size() + count(Fate::against_promise); }
  std::size_t all_unchecked() const { return unchecked.size() + count(Fate::unknown); }
};

// How to look for a small input on which a solution breaks its promise, or keeps it.
struct InputSearch {
  std::function<engine::Observer(const store::Entries& corpus)> observer;
  std::optional<support::Path> out;
  std::optional<double> seconds;
  double shrink_seconds;
  std::uint64_t seed;
};

class Auditor {
 public:
  // The references must outlive the auditor.
  Auditor(const OpenProblem& open, unsigned jobs, report::Console& console)
      : open_(open), jobs_(jobs), console_(console) {}

  // After a stop request, this returns the faults and the rows that are settled.
  const Audit& run();
  // Shows a small input for each of a package's solutions that broke its promise, and stores it in the
  // corpus.
  void explain(const InputSearch& search);

 private:
  std::vector<std::string> check_test_files();
  std::vector<std::string> check_package();
  void add_fault(const std::string& kind, const std::string& detail, const std::string& test = "");
  bool check_layout(const std::string& name, const engine::Test& test);
  void compare_with_manifest();
  void check_stored_bytes();
  void compare_with_recipes();
  Audit::Row row_for(Grade grade) const;

  // These are defined in explain.cpp.
  void print_split(const std::string& test) const;
  void shrink(const engine::Program& program, const std::string& name, const InputSearch& search);
  void find_failure(const engine::Program& program, const InputSearch& search) const;

  const OpenProblem& open_;
  const description::Description& problem_ = open_.description;
  const description::TestSet& data_ = problem_.data;
  const unsigned jobs_;
  report::Console& console_;
  const Rules input_rules_ = open_.input_rules();
  std::unique_ptr<Judge> judge_;
  Audit audit_{problem_};
};

}  // namespace mahjong::data
