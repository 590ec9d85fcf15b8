// What the readers of an ICPC package's parts share.
#pragma once

#include "judges.hpp"

namespace mahjong::formats {

void fill_in_constants(const PackageReader& reader, const YAML::Node& constants);
bool is_legacy_icpc(const YAML::Node& problem);
// Gives a test that is not among the data's its flags for the validators.
void read_icpc_flags(const SettingsFile& file, TestFiles& test);
// Returns the solution that the file names, or "".
std::string read_generators_yaml(const PackageReader& reader);
void read_generator_scripts(const PackageReader& reader);
void read_kattis_solutions(const PackageReader& reader, const std::string& main, bool is_legacy,
                           bool is_scored_by_program);

}  // namespace mahjong::formats
