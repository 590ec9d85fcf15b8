// A corpus belongs to one problem. That of a problem that the user gave says so in problem.json, and any
// other that holds regressions is the built-in problem's.
#pragma once

#include "mahjong/engine/problem.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::engine {

// Whether it is of a problem that a user gave.
bool has_owner(const store::Entries& corpus);
// Throws InputError if it is another problem's.
void require_own_corpus(const store::Entries& corpus, const Problem& problem);
// Makes it this problem's, whoever's it was.
void take_over_corpus(const store::Entries& corpus, const Problem& problem);
// Both of those. The caller holds the lock until it has stored a regression, since an empty corpus is free
// for any problem to claim.
[[nodiscard]] std::optional<support::FolderLock> claim_corpus(const store::Entries& corpus,
                                                              const Problem& problem);

}  // namespace mahjong::engine
