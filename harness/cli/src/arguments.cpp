#include <fmt/format.h>

#include <charconv>

#include "command.hpp"
#include "mahjong/problem/error.hpp"

namespace mahjong::cli {
namespace {

template <class Value>
std::optional<Value> parsed(const Arguments& arguments, const std::string& name,
                            Value (*parse)(std::string_view)) {
  const std::optional<std::string> text = arguments.text(name);
  try {
    return text ? std::optional(parse(*text)) : std::nullopt;
  } catch (const InputError& error) {
    throw InputError(fmt::format("--{}: {}", name, error.what()));
  }
}

}  // namespace

Options operator+(Options left, const Options& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  return has(name) ? std::optional(values.at(name).at(0)) : std::nullopt;
}

std::string Arguments::required(const std::string& name) const {
  if (!has(name)) throw InputError(fmt::format("--{} is required", name));
  return values.at(name).at(0);
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> digits = text(name);
  if (!digits) return std::nullopt;
  std::uint64_t value = 0;
  const char* const end = digits->data() + digits->size();
  const auto [stop, error] = std::from_chars(digits->data(), end, value);
  if (error == std::errc() && stop == end && value >= least && value <= most) return value;
  throw InputError(
      fmt::format("--{} is \"{}\"; it must be a whole number from {} to {}", name, *digits, least, most));
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  return parsed(*this, name, support::parse_seconds);
}

std::optional<std::uint64_t> Arguments::bytes(const std::string& name) const {
  return parsed(*this, name, support::parse_bytes);
}

}  // namespace mahjong::cli
