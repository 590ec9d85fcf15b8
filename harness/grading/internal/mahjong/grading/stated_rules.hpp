// What judge data says of how it is to be judged. Each setting that bears on a verdict is honoured, or is
// listed as an obstacle.
#pragma once

#include "mahjong/external/setup.hpp"
#include "mahjong/grading/rules.hpp"
#include "mahjong/grading/test_folder.hpp"

namespace mahjong::grading {

// A setting that is not followed here.
struct Obstacle {
  std::string text;       // names the file and the setting, and says what to do
  std::string lifted_by;  // the option with which the user takes it over, such as "checker"; or ""
};

// The rules that judge data states. Its texts are not yet printable.
struct StatedRules {
  Rules rules;  // what is not stated is as for any program: 2 s and 256 MiB
  bool has_time_limit = true;
  external::Leniency leniency = {};
  std::vector<std::string> checker_flags = {};
  std::string input_file = {};  // for programs, in place of their streams
  std::string output_file = {};
  std::vector<Obstacle> obstacles = {};
  std::vector<std::string> notes = {};  // which file gave what
  // The text of our manifest or our zip's comment, which also has the bounds, and the name of that file.
  std::string own_lines = {};
  std::string own_lines_name = {};
};

// Reads our own lines, and then the judge's files, which override them. A test that they list is added to
// `folder`, as unread if it is missing; and one that is in no subtask becomes unread. Throws InputError,
// naming the file and the line, for what cannot be understood.
StatedRules stated_rules(TestFolder& folder);

}  // namespace mahjong::grading
