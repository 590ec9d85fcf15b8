#pragma once

#include <nlohmann/json.hpp>

namespace mahjong::engine {

using Json = nlohmann::json;

// Converts a checkpoint of format 1 or 2 to format 3. Throws Json::exception if it has the wrong shape.
Json migrate(const Json& old);

}  // namespace mahjong::engine
