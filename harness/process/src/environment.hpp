#pragma once

namespace mahjong::process {

// Clears our environment of all but the variables that locate code, and sets the locale and TMPDIR. The
// caller's other variables may be secrets, or may change a verdict.
void fix_environment(const char* scratch_folder);

}  // namespace mahjong::process
