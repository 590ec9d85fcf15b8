// Shards that share a corpus must not replay each other's findings, or they would not add up to one run. But
// the same command on the next night must. So they agree on a key in .shards/ of the corpus.
#pragma once

#include "mahjong/engine/run.hpp"

namespace mahjong::engine {

// Returns the key of the latest run with these settings, or a new one if this shard has already taken part in
// that. Empty without shards, and for a corpus that cannot be written.
std::string join_shards(const Run& shard);

}  // namespace mahjong::engine
