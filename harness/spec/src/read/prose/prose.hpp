// Reads a statement that gives its input's format in sentences.
#pragma once

#include <vector>

#include "read/draft.hpp"

namespace mahjong::spec {

// Returns the format and the claims of each way in which the words can be read. Throws BadLine.
std::vector<Draft> prose_readings(const std::vector<Section>& sections);

}  // namespace mahjong::spec
