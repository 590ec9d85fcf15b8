// What a package says of its problem, and holds beside the tests.
#pragma once

#include <utility>

#include "mahjong/description/package.hpp"

namespace mahjong::formats {

// A file that a package holds.
struct PackedFile {
  std::string path;
  std::string text;
  engine::Verdict verdict = engine::Verdict::AC;  // of a solution
};

struct Contents {
  std::string title;
  std::string statement;                                   // Markdown
  std::vector<std::pair<std::string, std::string>> marks;  // to be replaced in a statement
  std::vector<std::string> subtasks;                       // a line of Markdown for each
  std::string validator;          // C++14 that exits with 42 or 43, and takes --group N; or empty
  std::string own_solution = {};  // C++, if we have one
  std::string reference = {};     // or else the file of the user's, if that is a source
  bool has_samples_in_statement = false;
  bool has_formulas = false;      // the statement has them between dollars
  std::string line_checker = {};  // C++, if outputs are judged by lines and not word by word
  std::string source = {};        // of the problem, in full and in short
  std::string short_source = {};
  std::string uuid_end = {};         // under its own title
  std::vector<PackedFile> zoo = {};  // solutions whose verdicts are known for the default tests and limits
  std::vector<PackedFile> invalid_inputs = {};
  description::Leniency leniency = {};
  std::vector<PackedFile> checker = {};  // its main source first
  description::Protocol protocol = description::Protocol::unknown;
  std::vector<std::string> notes = {};
  // These two are for a package that is written again: it, and its test whose group the new ones join.
  const description::Package* package = nullptr;
  std::size_t model_test = 0;
};

}  // namespace mahjong::formats
