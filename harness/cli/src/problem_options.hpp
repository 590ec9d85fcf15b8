// The options that name a user's problem, and the setup that they give.
#pragma once

#include "command.hpp"
#include "mahjong/external/problem.hpp"
#include "mahjong/grading/package.hpp"

namespace mahjong::cli {

Options problem_options();
// Returns the few of those that say which inputs are legal.
Options spec_options();
bool gives_a_problem(const Arguments& arguments);
bool names_a_package(const Arguments& arguments);
// Options add to a package's programs, or take their places. `package` may be null.
external::Setup setup_from(const Arguments& arguments, const grading::Package* package);
// Returns the options that gave the problem, each as --name=value.
std::vector<std::string> problem_words(const Arguments& arguments);
// Returns the same, quoted for a shell, each after a blank.
std::string words_for_problem(const Arguments& arguments);
// Guards a command that stores findings. Throws InputError if no problem is named, and a problem's file lies
// in the current folder or beside one of the programs.
void require_problem_not_forgotten(const Arguments& arguments, const std::vector<std::string>& programs);

}  // namespace mahjong::cli
