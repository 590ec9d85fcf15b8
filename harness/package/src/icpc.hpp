// The ICPC problem package, in its three dialects.
#pragma once

#include "draft.hpp"
#include "plan.hpp"

namespace mahjong::package {

TestPaths place_in_icpc_package(const PlannedTest& test);

void finish_kattis(Draft& draft);
void finish_icpc_2025(Draft& draft);
void finish_domjudge(Draft& draft);

}  // namespace mahjong::package
