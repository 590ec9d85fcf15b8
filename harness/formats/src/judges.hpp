// What each judge's folder defines, for the tables in judges.cpp.
#pragma once

#include <span>

#include "mahjong/formats/format.hpp"
#include "package_reader.hpp"

namespace mahjong::formats {

// A file that gives limits, scores or a way of comparing.
struct SettingsKind {
  const char* name;
  bool is_beside_tests;
  void (*read)(const SettingsFile&);
};

// A whole package, and the file by which it is known.
struct PackageKind {
  const char* file;
  void (*read)(const PackageReader&);
};

// A later kind of settings overrides an earlier one.
std::span<const SettingsKind> settings_kinds();
// Returns null if the folder is no package.
const PackageKind* package_kind_in(const support::Path& folder);

// icpc/
void read_icpc(const SettingsFile& file);
void read_time_limit_file(const SettingsFile& file);
void read_domjudge(const SettingsFile& file);
void read_kattis_package(const PackageReader& reader);
TestPaths place_in_icpc_package(const PlannedTest& test);
TestPaths place_in_domjudge_package(const PlannedTest& test);
void list_in_generators_yaml(Draft& draft);
void finish_kattis(Draft& draft);
void finish_icpc_2025(Draft& draft);
void finish_domjudge(Draft& draft);
// MariaDB's default packet is 16 MiB, and DOMjudge wants twice its largest test.
inline constexpr std::uint64_t largest_domjudge_test = 8 * support::mebibyte;

// polygon/
void read_polygon(const SettingsFile& file);
void read_polygon_package(const PackageReader& reader);
TestPaths place_in_polygon_package(const PlannedTest& test);
void finish_polygon(Draft& draft);
void list_in_problem_xml(Draft& draft);
pugi::xml_node polygon_testset(const pugi::xml_document& problem);
// Returns the path that a pattern such as "tests/%02d" gives a test.
std::string path_by(const std::string& pattern, std::size_t number);

// hydro/
void read_hydro(const SettingsFile& file);
void finish_hydro(Draft& draft);
// Hydro cancels a run whose tests' time limits sum to over 60 s, and it doubles each for Java.
inline constexpr double most_hydro_seconds = 30;

// library_checker/, luogu/, dmoj/ and fps/
void read_library_checker_package(const PackageReader& reader);
void read_luogu(const SettingsFile& file);
void finish_luogu(Draft& draft);
void read_dmoj(const SettingsFile& file);
void finish_dmoj(Draft& draft);
void finish_fps(Draft& draft);

void finish_same_package(Draft& draft);

// The writers share these.
std::string file_name(const std::string& path);
std::string yaml_string(const std::string& text);
long milliseconds(double seconds);
std::uint64_t total_bytes(const Draft& draft);
using XmlAttributes = std::vector<std::pair<const char*, std::string>>;
pugi::xml_node add_element(pugi::xml_node parent, const char* name, const XmlAttributes& attributes = {},
                           const std::string& text = "");
std::string xml_text(const pugi::xml_document& document);
// Returns the folder that ICPC packages use for a verdict, such as "wrong_answer".
std::string_view folder_for(engine::Verdict verdict);
// Adds the solutions and the validator as loose files, for judges whose packages have no place for programs.
void add_programs_beside(Draft& draft);
// Warns that the package exceeds a limit in the judge's stock settings.
void warn_of_limit(Draft& draft, const std::string& what_it_takes);

}  // namespace mahjong::formats
