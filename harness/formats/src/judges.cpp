// The tables of all judges: what is read of each, and what is written for it.
#include "judges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mahjong/formats/listing.hpp"

namespace mahjong::formats {
namespace {

// Tests are named by plain numbers, because Hydro and DMOJ read a name such as 1-2.in as a subtask.
TestPaths numbered(std::string_view folder, const PlannedTest& test) {
  return {fmt::format("{}{}.in", folder, test.number), fmt::format("{}{}.out", folder, test.number)};
}

TestPaths place_in_tests(const PlannedTest& test) { return numbered("tests/", test); }

void finish_flat(Draft& draft) {
  for (const PackedFile& file : draft.contents.checker) draft.add("checker/" + file.path, file.text);
}

void refuse_unknown_judge(const SettingsFile& file) {
  file.refuse("mahjong cannot read this judge's settings",
              "give them as options, --time-limit among them; scores are then all or nothing", "time-limit");
}

// HUSTOJ's checker cannot be given as it is: it takes the answer before the output, and exits 0 to accept.
void read_hustoj_checker(const SettingsFile& file) {
  file.need_checker("outputs are compared by this program");
}

// DOMjudge's Java and Kotlin scripts reserve 128 MiB. With no more, they disable their language.
constexpr std::uint64_t least_domjudge_memory = 160 * support::mebibyte;

}  // namespace

std::span<const SettingsKind> settings_kinds() {
  static constexpr auto table = std::to_array<SettingsKind>({
      {"problem.yaml", false, read_icpc},
      {".timelimit", false, read_time_limit_file},
      {"domjudge-problem.ini", false, read_domjudge},
      {"problem.xml", false, read_polygon},
      {"init.yml", false, read_dmoj},
      {"config.yaml", true, read_hydro},
      {"config.yml", true, read_luogu},
      {"spj", true, read_hustoj_checker},
      {"spj.c", true, read_hustoj_checker},
      {"spj.cc", true, read_hustoj_checker},
      {"config.ini", true, refuse_unknown_judge},
      {"problem.conf", true, refuse_unknown_judge},
      {"data.yml", true, refuse_unknown_judge},
      {"task.yaml", false, refuse_unknown_judge},
  });
  return table;
}

const PackageKind* package_kind_in(const support::Path& folder) {
  static constexpr auto table = std::to_array<PackageKind>({{"problem.xml", read_polygon_package},
                                                            {"problem.yaml", read_kattis_package},
                                                            {"info.toml", read_library_checker_package}});
  const auto* const kind =
      std::ranges::find_if(table, [&](const PackageKind& it) { return is_file(folder / it.file); });
  return kind == table.end() ? nullptr : kind;
}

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
       .checkers = Checkers::kattis,
       .defines_online_judge = false},
      {.name = "icpc-2025",
       .place = place_in_icpc_package,
       .finish = finish_icpc_2025,
       .folder_is_short_name = true,
       .time_rule = {.has_allowances = false},
       .checkers = Checkers::kattis,
       .defines_online_judge = false},
      {.name = "domjudge",
       .place = place_in_domjudge_package,
       .finish = finish_domjudge,
       .least_memory = least_domjudge_memory,
       .largest_test = largest_domjudge_test,
       .time_rule = {.has_allowances = false},
       .checkers = Checkers::kattis,
       .defines_online_judge = false},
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
      {.name = same_package, .place = nullptr, .finish = finish_same_package, .checkers = Checkers::any},
  });
  return table;
}

}  // namespace mahjong::formats
