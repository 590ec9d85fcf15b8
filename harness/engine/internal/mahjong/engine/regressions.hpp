// What the entries of a corpus mean. docs/formats.md has the record's fields.
#pragma once

#include "mahjong/engine/judge.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::engine {

// A regression's record, which describes the first failure that was stored under its name.
struct Record {
  std::string id;  // of the generated test that was minimised; empty if it was someone's file
  Signature signature;
  std::string program;   // without its folder
  std::string run = {};  // tells the shards of one run that a sibling found this
  // With `program`, these say which program it was and how it was run. Release 1.0 stored neither.
  std::optional<std::string> folder = {};  // from the corpus
  std::string options = {};
  bool is_edited = false;  // as in Origin. Release 1.2 and those before it did not store this
};

struct Regression {
  std::string name;
  TestPointer test;
  std::string answers;
  Record record;
  std::string why_stale = {};  // if its stored answers are no longer right; `answers` then has today's
};

// Returns a name such as "n003-0123456789ab": the test's n, and the start of the SHA-256 of its text.
std::string regression_name(const Test& test);

std::string record_text(const Record& record);
// These throw InputError, naming the file, if it is damaged.
Record parse_record(std::string_view json, const std::string& file);
Record load_record(const store::Entries& corpus, const std::string& name);
Regression load_regression(const store::Entries& corpus, const std::string& name, const Problem& problem);
// Solves the regression's test afresh, and checks the stored answers against the result.
void prove(Regression& regression, const store::Entries& corpus, Workbench& bench);

// Stores a regression. An entry that is already there, whole, is left as it is.
void add_regression(const store::Entries& corpus, const Regression& regression, const Problem& problem);

// Returns the program's folder, as a record in `corpus` gives it.
std::optional<std::string> folder_in_record(const Identity& program, const store::Entries& corpus);

}  // namespace mahjong::engine
