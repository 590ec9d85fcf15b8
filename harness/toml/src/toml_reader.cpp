#include "mahjong/support/toml_reader.hpp"

#include <algorithm>

#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/spelling.hpp"

namespace mahjong::support {
namespace {

// toml++ 3.3 recurses once for each dot in a key, with no limit of its own. It is also unsafe on some
// characters beyond ASCII where it looks for blanks, so those are kept only in strings of one line.
std::string made_safe(std::string toml, const std::string& name) {
  constexpr std::size_t most_dots = 64;
  std::size_t dots = 0;
  for (std::size_t at = 0; at < toml.size(); ++at) {
    const std::size_t start = at;
    if (toml[at] == '#') {
      at = std::min(toml.find('\n', at), toml.size());
    } else if (const char quote = toml[at]; quote == '"' || quote == '\'') {
      const std::string three(3, quote);
      const std::string ending = toml.substr(at, 3) == three ? three : three.substr(2);
      for (at += ending.size(); at < toml.size() && toml.compare(at, ending.size(), ending) != 0; ++at)
        at += quote == '"' && toml[at] == '\\' ? 1U : 0U;
      if (ending != three) continue;
      while (at + 1 < toml.size() && toml[at + 1] == quote) ++at;
    } else if (toml[at] == '.' && ++dots > most_dots) {
      throw InputError(fmt::format("{}: line {}: its keys pass the depth limit of {} dots", name,
                                   std::count(toml.data(), toml.data() + at, '\n') + 1, most_dots));
    }
    std::replace_if(
        toml.data() + start, toml.data() + std::min(at + 1, toml.size()),
        [](unsigned char byte) { return byte > 127; }, '?');
  }
  return toml;
}

}  // namespace

TomlReader::TomlReader(std::string_view text, std::string name) : name_(std::move(name)) {
  try {
    root_ = toml::parse(made_safe(as_plain_text(text, name_), name_));
  } catch (const toml::parse_error& error) {
    fail(error, std::string(error.description()));
  }
}

std::string TomlReader::place(const toml::source_region& region) const {
  return fmt::format("{}: line {}", name_, std::max<toml::source_index>(region.begin.line, 1));
}

void TomlReader::allow_keys(const toml::table& table, const std::vector<std::string>& known) const {
  for (const auto& [key, value] : table) {
    if (std::count(known.begin(), known.end(), key.str()) == 0)
      fail(key, unknown_name("key", key.str(), known));
  }
}

const toml::table& TomlReader::section(const toml::table& table, std::string_view key) const {
  static const toml::table none;
  const toml::node* const node = table.get(key);
  if (node != nullptr && !node->is_table()) fail(*node, fmt::format("{0} must be a section, [{0}]", key));
  return node != nullptr ? *node->as_table() : none;
}

const toml::array& TomlReader::list(const toml::table& table, std::string_view key,
                                    std::string_view of_what) const {
  static const toml::array none;
  const toml::node* const node = table.get(key);
  if (node != nullptr && !node->is_array()) fail(*node, fmt::format("{} must be a list of {}", key, of_what));
  return node != nullptr ? *node->as_array() : none;
}

std::optional<std::uint64_t> TomlReader::number(const toml::table& table, std::string_view key,
                                                std::uint64_t least, std::uint64_t most) const {
  const toml::node* const node = table.get(key);
  if (node == nullptr) return std::nullopt;
  const auto value = static_cast<std::uint64_t>(node->value_exact<std::int64_t>().value_or(-1));
  if (value < least || value > most)
    fail(*node, fmt::format("{} must be a whole number from {} to {}", key, least, most));
  return value;
}

}  // namespace mahjong::support
