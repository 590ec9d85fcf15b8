#pragma once

#include <string>

#include "mahjong/problem/error.hpp"
#include "mahjong/spec/generate.hpp"
#include "mahjong/spec/read.hpp"

namespace mahjong::spec {

inline Model model_of(const std::string& text) { return read_spec(text, "spec").model; }

// Returns "" for a legal input, and else the message.
inline std::string refusal_of(const Model& model, const std::string& input, Layout layout = Layout::any) try {
  read_input(model, input, "in", layout);
  return "";
} catch (const InputError& error) {
  return error.what();
}

// Returns "" for a spec that is understood, and else the message.
inline std::string refusal_of(const std::string& text, const ReadOptions& options = {}) try {
  read_spec(text, "spec", options);
  return "";
} catch (const InputError& error) {
  return error.what();
}

}  // namespace mahjong::spec
