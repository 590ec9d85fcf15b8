// Names the boards on which a program takes the most, and saves those that have no ID.
#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/boards/worst.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/text.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

// Returns the test's ID. A test with none is saved in `out` with its answers, named after its content.
std::string name_or_save(engine::Test& test, const support::Path& out) {
  if (!test.id().empty()) return test.id();
  const support::Path stem = out / engine::regression_name(test);
  boards::problem_for()->new_referee()->solve(test, engine::Solving::usual);
  for (const auto& file :
       {std::pair{stem.string() + ".ans", test.answers()}, {stem.string() + ".in", test.text()}}) {
    support::require_replaceable(
        file.first, [&](const support::Path& old) { return support::read_file(old) == file.second; });
    support::write_atomically(file.first, file.second);
  }
  return stem.string() + ".in";
}

description::Heaviest::Inputs heaviest_by(boards::Measure measure, const boards::WorstResult& result,
                                          const support::Path& out) {
  description::Heaviest::Inputs inputs;
  for (const boards::HeavyFile& file : heaviest(result.files, measure, description::Heaviest::most_shown)) {
    std::string name = to_string(file.id);
    if (file.copied) {
      name = fmt::format("{} ({}one {} board{})", support::printable(name_or_save(*test_of(file), out)),
                         file.id.cases > 1 ? "copies of " : "", file.id.family->name,
                         file.edits > 0 ? " with " + support::counted(file.edits, "edit") : "");
    }
    inputs.emplace_back(name, file.used);
  }
  return inputs;
}

}  // namespace

description::Heaviest heaviest_boards(const Limits& limits, const description::HeavySearch& search) {
  require_fits_in_memory("a file of --max-cases boards of size --max-n", limits.max_n, limits.max_cases);
  // The folder is tried first, so that no search is lost to one that cannot be written.
  support::make_folders(search.out);
  std::ignore = support::AtomicFile(search.out / "file.in");

  const boards::WorstResult result =
      boards::find_worst(search.run, {limits, search.seed, search.seconds, true}, *engine::system_clock());
  if (result.failure)
    return {.failure = result.failure, .failed_on = name_or_save(*result.failure->input, search.out)};
  const std::string_view caveat = result.is_interrupted
                                      ? "; the search was interrupted, so these are only the heaviest so far"
                                  : result.shapes_tried < result.shapes ? "; raise --time for the rest"
                                                                        : "";
  return {heaviest_by(boards::Measure::time, result, search.out),
          heaviest_by(boards::Measure::memory, result, search.out),
          fmt::format("{} of {} shapes, and {}{}", result.shapes_tried, result.shapes,
                      support::counted(result.edits_tried, "edit"), caveat)};
}

}  // namespace mahjong::board_data
