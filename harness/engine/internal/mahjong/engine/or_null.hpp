#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace mahjong::engine {

template <class T>
nlohmann::ordered_json or_null(const std::optional<T>& value) {
  return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

// Returns the text as JSON, or null if the text is empty.
inline nlohmann::ordered_json or_null(const std::string& text) {
  return or_null(text.empty() ? std::nullopt : std::optional(text));
}

}  // namespace mahjong::engine
