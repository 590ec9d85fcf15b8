#pragma once

#include "mahjong/campaign/regressions.hpp"

namespace mahjong::campaign {

// The program's folder, as a record in `corpus` gives it.
std::string folder_in_record(const judge::Identity& program, const store::Corpus& corpus);

// Stores it and tells the observer. If `corpus` cannot be written, it goes to `spare`, or else to a new
// folder in TMPDIR. If that fails too it is still shown, and then this throws.
void keep_and_show(Finding& finding, const store::Corpus& corpus, const std::optional<support::Path>& spare,
                   const Observer& observer, const std::string& run_key = "");

}  // namespace mahjong::campaign
