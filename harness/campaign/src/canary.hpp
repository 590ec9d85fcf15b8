#pragma once

#include "mahjong/judge/candidate.hpp"

namespace mahjong::campaign {

// Plants wrong answers, in this process and, if `with_programs`, in a real one. A harness that lets
// them pass proves nothing by passing anyone else: throws std::runtime_error.
void require_canary_caught(judge::Workbench& bench, bool with_programs);

}  // namespace mahjong::campaign
