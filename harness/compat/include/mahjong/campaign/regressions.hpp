// Findings into a corpus, and regressions out of one, with their answers proved both ways.
#pragma once

#include <string>
#include <vector>

#include "mahjong/campaign/finding.hpp"
#include "mahjong/store/corpus.hpp"

namespace mahjong::campaign {

void store_finding(const Finding& finding, const store::Corpus& corpus, const std::string& run_key = "");

// A new finding whose input is among `names` (sorted) becomes known.
void label_against(Finding& finding, const std::vector<std::string>& names);

// Stores it and tells the observer, who hears what it was even if it cannot be stored.
void publish(const Finding& finding, const store::Corpus& corpus, const Observer& observer,
             const std::string& run_key = "");

// Loads a regression and certifies its stored answers. Throws InputError if it is damaged.
store::Regression load_checked(const store::Corpus& corpus, const std::string& name);

}  // namespace mahjong::campaign
