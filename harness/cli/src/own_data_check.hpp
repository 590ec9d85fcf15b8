// Audits a folder of tests for a problem of the user's.
#pragma once

#include "command.hpp"

namespace mahjong::cli {

Exit check_own_data(const Arguments& arguments, report::Console& console);

}  // namespace mahjong::cli
