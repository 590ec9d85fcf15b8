#include "formats.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <array>
#include <cmath>

namespace mahjong::package {
namespace {

// Tests are named by plain numbers, because Hydro and DMOJ read a name such as 1-2.in as a subtask.
TestPaths numbered(std::string_view folder, const PlannedTest& test) {
  return {fmt::format("{}{}.in", folder, test.number), fmt::format("{}{}.out", folder, test.number)};
}

TestPaths place_in_tests(const PlannedTest& test) { return numbered("tests/", test); }

void finish_flat(Draft& draft) {
  for (const PackedFile& file : draft.contents.checker) draft.add("checker/" + file.path, file.text);
}

// DOMjudge's Java and Kotlin scripts reserve 128 MiB. With no more, they disable their language.
constexpr std::uint64_t least_domjudge_memory = 160 * support::mebibyte;

}  // namespace

std::span<const Format> formats() {
  static constexpr auto table = std::to_array<Format>({
      {.name = "flat",
       .place = [](const PlannedTest& test) { return numbered("", test); },
       .finish = finish_flat,
       .checkers = Checkers::any},
      {.name = "kattis",
       .place = place_in_icpc_package,
       .finish = finish_kattis,
       .folder_is_short_name = true,
       .time_rule = {.below = 5, .above = 2, .has_allowances = false, .is_derived = true},
       .checkers = Checkers::kattis},
      {.name = "icpc-2025",
       .place = place_in_icpc_package,
       .finish = finish_icpc_2025,
       .folder_is_short_name = true,
       .time_rule = {.has_allowances = false},
       .checkers = Checkers::kattis},
      {.name = "domjudge",
       .place = place_in_domjudge_package,
       .finish = finish_domjudge,
       .least_memory = least_domjudge_memory,
       .largest_test = largest_domjudge_test,
       .time_rule = {.has_allowances = false},
       .checkers = Checkers::kattis},
      {.name = "hydro",
       .place = [](const PlannedTest& test) { return numbered("mahjong/testdata/", test); },
       .finish = finish_hydro,
       .needs_markdown = true,
       .most_seconds = most_hydro_seconds,
       .checkers = Checkers::testlib},
      {.name = "dmoj", .place = place_in_tests, .finish = finish_dmoj, .needs_markdown = true},
      {.name = "fps", .place = place_in_tests, .finish = finish_fps, .needs_markdown = true},
      {.name = "luogu", .place = place_in_tests, .finish = finish_luogu, .needs_markdown = true},
      {.name = "polygon",
       .place = place_in_polygon_package,
       .finish = finish_polygon,
       .time_rule = {.has_allowances = false},
       .checkers = Checkers::testlib},
  });
  return table;
}

std::string file_name(const std::string& path) { return support::Path(path).filename(); }

std::string yaml_string(const std::string& text) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << text;
  return emitter.c_str();
}

long milliseconds(double seconds) { return std::lround(seconds * 1000); }

std::string_view folder_for(engine::Verdict verdict) {
  using engine::Verdict;
  if (verdict == Verdict::AC) return "accepted";
  if (verdict == Verdict::WA) return "wrong_answer";
  return verdict == Verdict::TLE ? "time_limit_exceeded" : "run_time_error";
}

void add_programs_beside(Draft& draft) {
  if (!draft.contents.own_solution.empty()) draft.add("solution.cpp", draft.contents.own_solution);
  draft.add("validator.cpp", draft.contents.validator);
  for (const PackedSolution& solution : draft.solutions) {
    if (solution.source != draft.contents.own_solution)
      draft.add(fmt::format("solutions/{}/{}", folder_for(solution.verdict), solution.name), solution.source);
  }
}

void warn_of_limit(Draft& draft, const std::string& what_it_takes) {
  draft.notes.push_back("this package passes a limit: " + what_it_takes);
}

}  // namespace mahjong::package
