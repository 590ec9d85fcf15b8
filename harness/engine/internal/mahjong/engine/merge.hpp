#pragma once

#include "mahjong/engine/run.hpp"

namespace mahjong::engine {

// Joins the shards of one run; reads the folders and writes nothing. A repeated shard counts once. Missing or
// unfinished ones are named in `problems`, with Status::incomplete. Shards of different runs throw
// InputError.
Run merge(const std::vector<support::Path>& folders, const ProblemMaker& make_problem,
          const Observer& observer = {});

}  // namespace mahjong::engine
