#pragma once

#include <string>
#include <string_view>

namespace mahjong::support {

// Returns the digest in lower-case hex, as sha256sum prints it.
std::string sha256(std::string_view bytes);
std::string sha512(std::string_view bytes);

std::string sha256_in_base64(std::string_view bytes);

}  // namespace mahjong::support
