// A corpus belongs to one problem. The corpus of a user's problem names its owner in problem.json. Any other
// corpus that holds regressions belongs to the built-in problem.
#pragma once

#include "mahjong/engine/problem.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::engine {

// Returns whether the corpus belongs to a user's problem.
bool has_owner(const store::Entries& corpus);
// Throws InputError if the corpus belongs to another problem.
void require_own_corpus(const store::Entries& corpus, const Problem& problem);
// Makes this problem the corpus's owner, whoever owned it before.
void take_over_corpus(const store::Entries& corpus, const Problem& problem);
// Calls require_own_corpus() and take_over_corpus(). The caller holds the lock until it has stored a
// regression, since an empty corpus is free for any problem to claim.
[[nodiscard]] std::optional<support::FolderLock> claim_corpus(const store::Entries& corpus,
                                                              const Problem& problem);

}  // namespace mahjong::engine
