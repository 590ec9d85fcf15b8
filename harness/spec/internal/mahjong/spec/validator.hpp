// Writes a model as C++, for a validator that stands alone.
#pragma once

#include "mahjong/spec/model.hpp"

namespace mahjong::spec {

// Returns the statements of a function that reads an input and checks it. They use the helpers of
// harness/problems/given/assets/spec_validator.cpp.
std::string validator_statements(const Model& model);

}  // namespace mahjong::spec
