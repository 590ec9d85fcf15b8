#pragma once

namespace mahjong::process {

// Runs programs for a Runner until it goes away, then leaves nothing behind.
[[noreturn]] void serve_as_launcher();

}  // namespace mahjong::process
