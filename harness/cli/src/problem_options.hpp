// The options that name a problem, and the one place that tells HDU 4306 from a user's problem.
#pragma once

#include "command.hpp"
#include "mahjong/board_data/problem.hpp"
#include "mahjong/given/problem.hpp"
#include "shared_options.hpp"

namespace mahjong::cli {

using description::Needs;
using description::OpenProblem;

bool gives_a_problem(const Arguments& arguments);
bool names_a_package(const Arguments& arguments);
board_data::Options board_options(const Arguments& arguments);
// Describes the user's problem, from the options and the package or TOML file that they name.
description::Description describe_given(const Arguments& arguments, report::Console& console,
                                        const Needs& needs,
                                        const std::optional<description::TestSet>& data = {});

// Opens the problem that the options give, or else HDU 4306. `programs` may be built beside its own.
std::shared_ptr<const OpenProblem> open_problem(const Arguments& arguments, report::Console& console,
                                                const Needs& needs,
                                                const std::vector<std::string>& programs = {});

// What data is taken to be of, where the options name no problem and it was not built from a spec.
enum class Unnamed : std::uint8_t { boards, boards_to_audit, boards_if_it_has_them };

// Opens the problem with a folder or zip of its tests. If `data` is the package, its own tests are meant.
std::shared_ptr<const OpenProblem> open_with_data(const support::Path& data, const Arguments& arguments,
                                                  report::Console& console, const Needs& needs,
                                                  Unnamed unnamed);
// Says which file gave which limit, and what was not checked.
void note_settings(const description::TestSet& data, report::Console& console);

// Returns a problem that runs none of its programs, for reading and merging stored runs.
engine::ProblemPointer stored_problem(const engine::Scope& scope);

// Returns the options that gave the problem, each as --name=value.
std::vector<std::string> problem_words(const Arguments& arguments);
// Returns the same, quoted for a shell, each after a blank.
std::string words_for_problem(const Arguments& arguments);
// Adds the current folder's problem.toml, with a note, if no problem is named. Throws InputError if another
// one lies beside one of the programs.
Arguments with_problem_file_here(Arguments arguments, const std::vector<std::string>& programs,
                                 report::Console& console);

}  // namespace mahjong::cli
