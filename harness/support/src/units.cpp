#include "mahjong/support/units.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <charconv>
#include <map>

#include "mahjong/problem/error.hpp"
#include "mahjong/problem/spelling.hpp"

namespace mahjong::support {
namespace {

using Units = std::map<std::string, double>;

// Returns the sum of the terms in `text`, each a number and a unit.
double parse_quantity(std::string_view text, const Units& units, double bare_unit, std::string_view what,
                      std::string_view examples) {
  const auto bad = [&](const std::string& advice) {
    return InputError(fmt::format("\"{}\" is not a {}; {}", text, what, advice));
  };
  const std::string form = fmt::format("write it like {}", examples);
  double total = 0;
  std::string_view rest = text;
  do {
    double value = 0;
    const auto [stop, error] =
        std::from_chars(rest.data(), rest.data() + rest.size(), value, std::chars_format::fixed);
    if (error != std::errc() || !(value >= 0)) throw bad(form);
    const std::string_view before = text.substr(0, static_cast<std::size_t>(stop - text.data()));
    rest = text.substr(before.size());
    std::string unit(rest.substr(0, rest.find_first_of("0123456789")));
    rest.remove_prefix(unit.size());
    std::erase(unit, ' ');
    unit = boost::to_lower_copy(unit);
    const bool bare = unit.empty() && total == 0 && rest.empty();
    if (!bare && !units.contains(unit)) {
      if (unit.empty() || std::isalpha(static_cast<unsigned char>(unit.front())) == 0) throw bad(form);
      std::vector<std::string> names;
      for (const auto& [name, size] : units) names.push_back(name);
      // Offers the shortest spelling of the nearest unit.
      std::string nearest = nearest_name(unit, names);
      if (!is_slip_for(unit, nearest)) throw bad(form);
      for (const auto& [name, size] : units) {
        if (size == units.at(nearest) && name.size() < nearest.size()) nearest = name;
      }
      throw bad(fmt::format("did you mean \"{}{}{}\"? Write it like {}", before, nearest, rest, examples));
    }
    total += value * (bare ? bare_unit : units.at(unit));
  } while (!rest.empty());
  if (total <= 0 || total > 1e15) throw bad("it must be above zero, and not astronomical");
  return total;
}

}  // namespace

double parse_seconds(std::string_view text) {
  const Units units{{"ms", 1e-3},    {"s", 1},     {"sec", 1},      {"seconds", 1},
                    {"m", 60},       {"min", 60},  {"minutes", 60}, {"h", 3600},
                    {"hours", 3600}, {"d", 86400}, {"days", 86400}};
  return parse_quantity(text, units, 1, "duration", "500ms, 90s, 20m or 8h");
}

std::uint64_t parse_bytes(std::string_view text) {
  Units units;
  double size = 1;
  for (const std::string prefix : {"k", "m", "g"}) {
    size *= 1024;
    for (const char* suffix : {"", "b", "ib"}) units[prefix + suffix] = size;
  }
  return static_cast<std::uint64_t>(parse_quantity(text, units, mebibyte, "size", "32M or 1G"));
}

std::string format_seconds(double seconds) {
  if (seconds < 0.9995) return fmt::format("{:.0f} ms", seconds * 1000);
  if (seconds < 99.95) return fmt::format("{:.1f} s", seconds);
  const auto whole = static_cast<std::uint64_t>(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string format_bytes(std::uint64_t bytes) {
  if (bytes < mebibyte) return fmt::format("{:.1f} KiB", static_cast<double>(bytes) / 1024);
  return fmt::format("{:.1f} MiB", static_cast<double>(bytes) / mebibyte);
}

}  // namespace mahjong::support
