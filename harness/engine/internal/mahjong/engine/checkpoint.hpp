// A run's folder holds checkpoint.json, and a corpus of its own findings so that it can be moved whole.
#pragma once

#include "mahjong/engine/problem.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::engine {

support::Path checkpoint_path(const support::Path& folder);
// A merge has this in its place: the same format, but nothing to resume or to merge again.
support::Path merged_run_path(const support::Path& folder);
// A run that starts afresh moves the last one's here.
support::Path previous_checkpoint_path(const support::Path& folder);
// Throws InputError if a file with one of those three names is not ours.
void require_checkpoints_replaceable(const support::Path& folder);

std::string checkpoint_text(const Run& run);
// Of any format up to the newest. Its findings lack their tests. Throws InputError, naming `file`.
Run parse_checkpoint(std::string_view json, const std::string& file, const ProblemMaker& make_problem);

// Nothing if the folder has no checkpoint. Throws InputError if it is damaged or too new.
std::optional<Run> load_run(const support::Path& folder, const ProblemMaker& make_problem);
std::optional<Run> load_run_file(const support::Path& file, const ProblemMaker& make_problem);

}  // namespace mahjong::engine
