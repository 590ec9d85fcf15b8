#pragma once

#include <string>
#include <string_view>

namespace mahjong::support {

std::string sha256_in_base64(std::string_view bytes);

}  // namespace mahjong::support
