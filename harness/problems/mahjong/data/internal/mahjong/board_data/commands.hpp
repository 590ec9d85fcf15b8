// The work of the commands that only HDU 4306 has.
#pragma once

#include "mahjong/boards/exhaust.hpp"
#include "mahjong/gen/id.hpp"
#include "mahjong/report/console.hpp"

namespace mahjong::board_data {

struct SolveSettings {
  std::string method;
  bool explains;
  std::optional<std::string> certificate;  // the file to write one to
};

// These three print as they go, since a file may be larger than memory. The second returns whether every
// answer is proved.
void solve_file(const std::string& file, const SolveSettings& settings, report::Console& console);
bool verify_file(const std::string& file, const std::string& certificate_file, report::Console& console);
void print_generated(const gen::Id& id, report::Console& console);

std::string families_text();
std::string axes_text();
std::string exhaust_text(const boards::ExhaustSettings& what, const boards::ExhaustResult& result);

}  // namespace mahjong::board_data
