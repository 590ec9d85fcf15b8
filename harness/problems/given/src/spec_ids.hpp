// The IDs of a spec's inputs, such as spec.v1.0a1b2c3d.n8.t3.s77, spec.v1.0a1b2c3d.tiny5 and
// spec.v2.0a1b2c3d.n8.t1.s77.as-most_organ-pipe.
#pragma once

#include <variant>

#include "helpers.hpp"
#include "mahjong/given/problem.hpp"

namespace mahjong::given {

std::string tiny_id(const Statement& statement, std::uint64_t place);

// Returns the draw, or the place among the tiny inputs. Throws InputError.
std::variant<spec::Draw, std::uint64_t> parse_spec_id(const Statement& statement, const std::string& id);

}  // namespace mahjong::given
