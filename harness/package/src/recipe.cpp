#include "mahjong/package/recipe.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "embedded.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/store/format.hpp"

namespace mahjong::package {
namespace {

constexpr std::uint64_t recipe_format = 1;
constexpr std::size_t largest_recipe = 64 << 10;
constexpr std::uint64_t most_files_of_a_kind = 333;  // so that three digits number them all

// toml++ recurses once for each dot in a key, with no limit of its own. No key of a recipe needs two.
void require_shallow(std::string_view toml, const std::string& name) {
  constexpr std::size_t most_dots = 64;
  std::size_t dots = 0;
  for (std::size_t at = 0; at < toml.size(); ++at) {
    if (toml[at] == '#') {
      at = std::min(toml.find('\n', at), toml.size());
    } else if (const char quote = toml[at]; quote == '"' || quote == '\'') {
      const std::string three(3, quote);
      const std::string ending = toml.substr(at, 3) == three ? three : three.substr(2);
      for (at += ending.size(); at < toml.size() && toml.substr(at, ending.size()) != ending; ++at)
        at += quote == '"' && toml[at] == '\\' ? 1U : 0U;
      while (ending == three && at + 1 < toml.size() && toml[at + 1] == quote) ++at;
    } else if (toml[at] == '.' && ++dots > most_dots) {
      throw InputError(fmt::format("{}: line {}: its keys pass the depth limit of {} dots", name,
                                   std::count(toml.begin(), toml.begin() + at, '\n') + 1, most_dots));
    }
  }
}

class RecipeReader {
 public:
  explicit RecipeReader(const std::string& name) : name_(name) {}

  Recipe read(const toml::table& root) {
    if (!root.contains("format")) fail(root, fmt::format("\"format = {}\" is missing", recipe_format));
    store::require_known_format(number(root, "format", 1, 1'000'000, 0), recipe_format,
                                place(root.get("format")->source()) + ": the recipe");
    allow_keys(root, {"format", "samples", "secret", "limits", "regressions"});
    if (const toml::table* limits = section(root, "limits")) read_limits(*limits);
    if (const toml::table* room = section(root, "regressions")) read_room(*room);
    recipe_.samples = ids(root, "samples");
    recipe_.secret = ids(root, "secret");
    if (recipe_.secret.empty()) {
      fail(root.contains("secret") ? *root.get("secret") : root, "\"secret\" must list at least one ID");
    }
    return recipe_;
  }

  std::string place(const toml::source_region& region) const {
    return fmt::format("{}: line {}", name_, std::max<toml::source_index>(region.begin.line, 1));
  }

 private:
  template <class Located>
  [[noreturn]] void fail(const Located& where, const std::string& cause) const {
    throw InputError(place(where.source()) + ": " + cause);
  }

  void allow_keys(const toml::table& table, const std::vector<std::string>& known) const {
    for (const auto& [key, value] : table) {
      if (std::count(known.begin(), known.end(), key.str()) == 0)
        fail(key, unknown_name("key", key.str(), known));
    }
  }

  const toml::table* section(const toml::table& root, std::string_view key) const {
    const toml::node* const node = root.get(key);
    if (node != nullptr && !node->is_table()) fail(*node, fmt::format("{0} must be a section, [{0}]", key));
    return node != nullptr ? node->as_table() : nullptr;
  }

  std::uint64_t number(const toml::table& table, std::string_view key, std::uint64_t least,
                       std::uint64_t most, std::uint64_t otherwise) const {
    const toml::node* const node = table.get(key);
    if (node == nullptr) return otherwise;
    const auto value = static_cast<std::uint64_t>(node->value_exact<std::int64_t>().value_or(-1));
    if (value < least || value > most)
      fail(*node, fmt::format("{} must be a whole number from {} to {}", key, least, most));
    return value;
  }

  // Gives the line to whatever `parse` finds wrong with a string.
  template <class Parse>
  auto parsed(const toml::node& node, std::string_view example, const Parse& parse) const {
    if (!node.is_string()) fail(node, fmt::format("expected text in quotes, such as \"{}\"", example));
    try {
      return parse(node.as_string()->get());
    } catch (const InputError& error) {
      fail(node, error.what());
    }
  }

  void read_limits(const toml::table& table) {
    allow_keys(table, {"time", "memory", "max-cases", "max-n", "max-colour", "max-cost"});
    if (const toml::node* time = table.get("time")) {
      recipe_.seconds = parsed(*time, "2s", support::parse_seconds);
      if (recipe_.seconds < 0.001 || recipe_.seconds > 3600) fail(*time, "time must be from 1ms to 1h");
    }
    if (const toml::node* memory = table.get("memory")) {
      recipe_.memory = parsed(*memory, "32M", support::parse_bytes);
      if (recipe_.memory == 0 || recipe_.memory % support::mebibyte != 0)
        fail(*memory, "memory must be a whole number of MiB, which is what judges take");
    }
    Limits& limits = recipe_.limits;
    limits.max_cases = number(table, "max-cases", 1, 1'000'000, limits.max_cases);
    limits.max_n = static_cast<Index>(number(table, "max-n", 1, widest_limits.max_n, limits.max_n));
    limits.max_colour = static_cast<Colour>(number(table, "max-colour", 1, widest_limits.max_colour,
                                                   std::max(limits.max_colour, limits.max_n * limits.max_n)));
    limits.max_cost = number(table, "max-cost", 1, widest_limits.max_cost, limits.max_cost);
  }

  void read_room(const toml::table& table) {
    allow_keys(table, {"files", "size"});
    recipe_.room.files = number(table, "files", 0, most_files_of_a_kind, recipe_.room.files);
    if (const toml::node* size = table.get("size"))
      recipe_.room.bytes = parsed(*size, "16M", support::parse_bytes);
  }

  // An ID that names no bounds of its own takes the recipe's.
  gen::Id id_within_limits(std::string word) const {
    const Limits& limits = recipe_.limits;
    if (limits.max_colour != gen::Id{}.max_colour && word.find(".max-colour") == std::string::npos)
      word += fmt::format(".max-colour{}", limits.max_colour);
    if (limits.max_cost != gen::Id{}.max_cost && word.find(".max-cost") == std::string::npos)
      word += fmt::format(".max-cost{}", limits.max_cost);
    const gen::Id id = gen::parse_id(word);
    const auto require = [&](std::uint64_t value, std::string_view key, std::uint64_t most) {
      if (value > most) throw InputError(fmt::format("{} goes to {}, but {} is {}", word, value, key, most));
    };
    require(id.n, "max-n", limits.max_n);
    require(id.cases, "max-cases", limits.max_cases);
    require(id.max_colour, "max-colour", limits.max_colour);
    require(id.max_cost, "max-cost", limits.max_cost);
    require(std::uint64_t{2} * id.n * id.n * id.cases, "the most tiles in one file",
            boards::most_tiles_in_a_file);
    return id;
  }

  std::vector<gen::Id> ids(const toml::table& root, std::string_view key) {
    const toml::node* const node = root.get(key);
    if (node == nullptr) return {};
    if (!node->is_array()) fail(*node, fmt::format("{} must be a list of IDs, in [ ]", key));
    std::vector<gen::Id> list;
    for (const toml::node& item : *node->as_array()) {
      list.push_back(parsed(item, "two.v1.n5.t20.s7",
                            [this](const std::string& word) { return id_within_limits(word); }));
      const std::string word = gen::to_string(list.back());
      if (!listed_.insert(word).second) fail(item, word + " is listed twice");
      if (list.size() > most_files_of_a_kind)
        fail(item, fmt::format("{} lists more than {} files", key, most_files_of_a_kind));
    }
    return list;
  }

  const std::string& name_;
  Recipe recipe_;
  std::set<std::string> listed_;
};

}  // namespace

Recipe parse_recipe(std::string_view text, const std::string& name) {
  if (text.size() > largest_recipe) {
    throw InputError(
        fmt::format("{} is not a recipe: it is larger than {}", name, support::format_bytes(largest_recipe)));
  }
  // Only comments can need more than ASCII, and toml++ 3.3 is unsafe on some other characters.
  std::string ascii = as_plain_text(text);
  std::replace_if(
      ascii.begin(), ascii.end(), [](unsigned char byte) { return byte > 127; }, '?');
  require_shallow(ascii, name);
  RecipeReader reader(name);
  try {
    return reader.read(toml::parse(ascii));
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}: {}", reader.place(error.source()), error.description()));
  }
}

Recipe read_recipe(const support::Path& file) {
  return parse_recipe(support::read_file_within(file, largest_recipe, "a recipe"), file);
}

Recipe default_recipe() {
  return parse_recipe(embedded_file("corpus/recipe.toml").text, "the default recipe");
}

Recipe reseeded(Recipe recipe, std::uint64_t seed) {
  for (gen::Id& id : recipe.secret) id.seed = gen::Random(seed, id.seed).next();
  return recipe;
}

}  // namespace mahjong::package
