#pragma once

#include <nlohmann/json.hpp>

namespace mahjong::engine {

using Json = nlohmann::json;

// A checkpoint of format 1 or 2, in format 3. Throws Json::exception if it lacks the shape of one.
Json migrate(const Json& old);

}  // namespace mahjong::engine
