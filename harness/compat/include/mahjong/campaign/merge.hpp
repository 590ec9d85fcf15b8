#pragma once

#include <vector>

#include "mahjong/campaign/run.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::campaign {

// Joins the shards of one run; reads the folders and writes nothing. A repeated shard counts once.
// Missing or unfinished ones are named in `problems`, with Status::incomplete. Shards of different
// runs throw InputError.
Run merge(const std::vector<support::Path>& folders, const Observer& observer = {});

}  // namespace mahjong::campaign
