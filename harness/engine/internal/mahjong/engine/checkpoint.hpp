// A run's folder holds checkpoint.json, and a corpus of its own findings so that it can be moved whole.
#pragma once

#include "mahjong/engine/problem.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::engine {

inline support::Path checkpoint_path(const support::Path& folder) { return folder / "checkpoint.json"; }
// Returns the file that a merge writes in place of a checkpoint, in the same format. It cannot be resumed.
inline support::Path merged_run_path(const support::Path& folder) { return folder / "merged.json"; }
// Returns where a run that starts afresh moves the previous run's checkpoint.
support::Path previous_checkpoint_path(const support::Path& folder);
// Throws InputError if the folder's checkpoint, previous checkpoint or merged run file is not ours.
void require_checkpoints_replaceable(const support::Path& folder);

std::string checkpoint_text(const Run& run);
// Parses a checkpoint of any known format. Its findings lack their tests. Throws InputError, naming `file`.
Run parse_checkpoint(std::string_view json, const std::string& file, const ProblemMaker& make_problem);

// Returns nothing if the folder has no checkpoint. Throws InputError if that is damaged or too new.
std::optional<Run> load_run(const support::Path& folder, const ProblemMaker& make_problem);
std::optional<Run> load_run_file(const support::Path& file, const ProblemMaker& make_problem);

}  // namespace mahjong::engine
