// A run's folder holds checkpoint.json, and a corpus of its own findings so that it can be moved whole.
#pragma once

#include <optional>
#include <string_view>

#include "mahjong/campaign/run.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::campaign {

support::Path checkpoint_path(const support::Path& folder);

std::string checkpoint_text(const Run& run);
// Its findings lack their inputs. Throws InputError, naming `file`.
Run parse_checkpoint(std::string_view json, const std::string& file);

// Nothing if the folder has no checkpoint. Throws InputError if it is damaged or too new.
std::optional<Run> load_run(const support::Path& folder);

}  // namespace mahjong::campaign
