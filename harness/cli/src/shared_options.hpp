// The options that several commands take.
#pragma once

#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/description/description.hpp"
#include "mahjong/engine/tuning.hpp"
#include "options.hpp"

namespace mahjong::cli {

inline Option seed_option(const std::string& help) { return number("seed", "S", 0, ~std::uint64_t{0}, help); }

inline const Options limit_options{
    number("max-n", "N", 1, widest_limits.max_n,
           fmt::format("the largest board (default {})", contest_limits.max_n)),
    number("max-colour", "N", 1, widest_limits.max_colour,
           fmt::format("the largest colour (default {}, which is assumed; n * n if that is more)",
                       contest_limits.max_colour)),
    number("max-cost", "N", 1, widest_limits.max_cost,
           fmt::format("the largest CA and CB (default {}, which is assumed)", contest_limits.max_cost))};

// For a command that takes any problem, --max-n bounds {n} too.
inline const Options limit_options_for_any_problem =
    Options{number("max-n", "N", 0, description::largest_argument,
                   fmt::format("the largest board (default {}), the largest {{n}} (default {}), or a cap on "
                               "each length of a spec",
                               contest_limits.max_n, description::Description{}.max_n))} +
    only(limit_options, {"max-colour", "max-cost"});

inline const Option min_n_option = number("min-n", "N", 0, description::largest_argument,
                                          "the smallest board, or the smallest {n} (default 1)");

inline const Option max_cases_option =
    number("max-cases", "T", 1, contest_limits.max_cases,
           fmt::format("the most cases in a file (default {})", contest_limits.max_cases));

// The files of judge data may be longer than the contest's.
inline const Option data_cases_option =
    number("max-cases", "T", 1, 1'000'000,
           fmt::format("the most cases in a file (default {})", contest_limits.max_cases));

inline const Option unconfined_option =
    flag("unconfined", "let every program read and write whatever you can; only for code that you trust");

inline const Options program_options{
    duration("time-limit",
             "processor time for one file (default 2s; Java and JavaScript 4s; Python and --sanitize 10s)"),
    size("memory-limit", "resident memory (default 256M; Python 512M), with room on top for a runtime"),
    size("stack-limit", "the stack (default: the memory limit)"),
    flag("sanitize", "build C and C++ with ASan, UBSan and library assertions, and show the faulting line"),
    any_text("flags", "FLAGS", "more flags for the compiler, as in --flags='-std=c++11 -O0'"),
    choice("dialect", "NAME", {toolchain::dialect_names.begin(), toolchain::dialect_names.end()},
           "for C and C++ (default auto, which for HDU 4306 falls back on hdu: what the contest's Windows "
           "compilers took)"),
    text("input-file", "NAME", "the program reads this file, and not standard input"),
    text("output-file", "NAME", "the program writes this file, and not standard output"),
    unconfined_option};

inline const Option corpus_option = text(
    "corpus", "DIR",
    "where regressions are kept (default ./corpus; for a spec or a package, a folder of its own in that)");

inline const Option fail_on_option =
    choice("fail-on", "WHICH", {"any", "new"},
           "the failures that give exit status 1 (default any; new takes in regressed)");

inline const Option jobs_option =
    number("jobs", "J", 1, 1024, "how many things run at once (default: one for each core)");

inline const Option shrink_time_option =
    duration("shrink-time",
             fmt::format("the time for shrinking one failure (default {}s)", engine::tuning::shrink_seconds));

inline const Options problem_options{
    text("problem", "FILE",
         "in place of HDU 4306 (hdu4306): a Kattis, Polygon or Library Checker package, a TOML file, "
         "or for fuzz and data check, a folder of those"),
    text("spec", "FILE",
         "its statement, or its input format and constraints; inputs are generated, checked and shrunk by "
         "it"),
    repeated_text("where", "CONSTRAINT", "add to the spec, as in 'N <= 8'; may be repeated"),
    repeated_text("gen", "COMMAND", "its generator, as in 'gen.py {seed} {n}'; may be repeated"),
    text("reference", "PROGRAM", "the program whose answers are trusted"),
    text("validator", "PROGRAM", "exits 0 or 42 for a legal input; with it, shrinking can edit the text"),
    text("checker", "PROGRAM",
         "judges an output as testlib's or Kattis's do (default: compare word by word)"),
    text("interactor", "PROGRAM", "reads the input and talks to a solution, as testlib's or Kattis's do"),
    text("tolerance", "X", "the absolute or relative error that a number may have, like 1e-6"),
    any_text("helper-flags", "FLAGS", "more compiler flags for those five programs, where they are C or C++"),
    duration("helper-time-limit", "processor time for one run of any of them (default 10s)")};

// These few say which inputs are legal.
inline const Options spec_options =
    only(problem_options, {"problem", "spec", "where", "validator"}) + Options{unconfined_option};

}  // namespace mahjong::cli
