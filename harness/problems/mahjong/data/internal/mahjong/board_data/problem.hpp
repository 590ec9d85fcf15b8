// HDU 4306 at work, for the commands that take any problem.
#pragma once

#include <map>

#include "mahjong/data/subject.hpp"
#include "mahjong/description/describe.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::board_data {

using data::Recipe;
using data::Rules;

// This hint follows a failure that suggests another problem.
inline constexpr std::string_view hdu_was_assumed =
    "No problem was named, so HDU 4306 was assumed. For another, give --spec, --reference, --checker or "
    "--problem";

// What the command line says of boards.
struct Options {
  std::map<std::string, std::uint64_t> bounds = {};  // by the names of their options, such as "max-n"
  description::Words families = {};
};

// Returns `limits`, changed by the options. The colours grow with a larger max-n unless they are given.
// Throws InputError.
Limits limits_from(const Options& options, Limits limits = contest_limits);

// Describes HDU 4306 with this judge data. With `has_zoo`, its solutions are the wrong ones of the zoo.
description::Description describe(const description::Options& common, const Options& options,
                                  const std::optional<description::TestSet>& data, bool has_zoo);

std::shared_ptr<const description::OpenProblem> open(description::Description problem, Options options = {});

std::unique_ptr<data::Subject> subject(const std::optional<support::Path>& corpus = {});

// Returns the rules of the original contest.
Rules contest_rules();

// These two turn limits into the bounds of rules, and back. The second throws InputError.
std::string bounds_text(const Limits& limits);
Limits limits_in(const std::string& bounds);

// Returns whether a file starts as an input of HDU 4306 does; or with `is_whole`, whether all of it is one.
bool holds_boards(const support::Path& file, bool is_whole = false);

// Finds the tests as for any problem, but tells an HDU 4306 input from other text where a name leaves a
// doubt.
description::TestSet find_board_tests(const support::Path& data);

}  // namespace mahjong::board_data
