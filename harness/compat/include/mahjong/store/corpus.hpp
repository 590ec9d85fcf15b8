// Regressions on disk: regressions/NAME.in, NAME.ans and NAME.json. Any number of processes may share one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/problem/case.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::store {

// Of the first failure that was stored under a name.
struct Record {
  std::string id;  // of the generated input that was shrunk; empty if it was someone's file
  std::string verdict;
  std::string signature;
  std::string program;
  std::string run;  // tells shards of one run that a sibling found this
  bool operator==(const Record&) const = default;
};

struct Regression {
  std::string name;
  Input input;
  std::vector<Answer> answers;
  Record record;
};

// "n003-0123456789ab": the largest n, and the start of the SHA-256 of the input's text.
std::string regression_name(const Input& input);

// Throws InputError, naming `file`.
Record parse_record(std::string_view json, const std::string& file);

class Corpus {
 public:
  explicit Corpus(support::Path root) : root_(std::move(root)) {}

  const support::Path& root() const { return root_; }
  support::Path file(const std::string& name, std::string_view extension) const;

  // Sorted, so smaller boards come first. Damaged entries are among them; half-written ones are not.
  std::vector<std::string> names() const;

  // Throws InputError if the entry is damaged. Does not solve it.
  Regression load(const std::string& name) const;

  // Returns its name. An entry that is already there, whole, is left as it is.
  std::string add(const Input& input, const std::vector<Answer>& answers, const Record& record) const;

 private:
  support::Path folder() const { return root_ / "regressions"; }

  support::Path root_;
};

}  // namespace mahjong::store
