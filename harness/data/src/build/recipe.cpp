#include "mahjong/data/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/data/subject.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/toml_reader.hpp"

namespace mahjong::data {
namespace {

using support::TomlReader;

constexpr std::uint64_t recipe_format = 4;
constexpr std::size_t largest_recipe = 64 << 10;
constexpr std::size_t most_subtasks = 20;

double checked_time(double seconds) {
  if (seconds < 0.001 || seconds > 3600) throw InputError("time must be from 1ms to 1h");
  return seconds;
}

std::uint64_t checked_memory(std::uint64_t bytes) {
  if (bytes == 0 || bytes % support::mebibyte != 0)
    throw InputError("memory must be a whole number of MiB, which is what judges take");
  return bytes;
}

std::uint64_t checked_size(std::uint64_t bytes) {
  if (bytes > 1024 * support::mebibyte) throw InputError("max-size may be 1G at most");
  return bytes;
}

std::string checked_title(const std::string& title) {
  constexpr std::size_t longest = 128;  // QDUOJ's limit
  if (title.empty() || title.size() > longest || support::printable(title) != title)
    throw InputError(fmt::format("the title must be one line of UTF-8, of 1 to {} bytes", longest));
  return title;
}

std::string checked_language(const std::string& language) {
  const std::vector<std::string> known(statement_languages.begin(), statement_languages.end());
  if (std::ranges::count(known, language) == 0) throw InputError(unknown_name("language", language, known));
  return language;
}

class RecipeReader {
 public:
  RecipeReader(std::string_view text, const std::string& name, const Subject& subject,
               const RecipeChanges& changes)
      : toml_(text, name), folder_(support::Path(name).parent_path()), subject_(subject), changes_(changes) {
    recipe_.rules = subject.usual_rules();
  }

  Recipe read() {
    if (!root_.contains("format"))
      toml_.fail(root_, fmt::format("\"format = {}\" is missing", recipe_format));
    recipe_.format = static_cast<unsigned>(toml_.number(root_, "format", 1, 1'000'000).value_or(0));
    store::require_known_format(recipe_.format, recipe_format,
                                toml_.place(root_.get("format")->source()) + ": the recipe");
    for (const std::string key : {"seed", "corpus"}) {
      if (recipe_.format < 3 && root_.contains(key)) toml_.fail(*root_.get(key), key + " needs format = 3");
    }
    recipe_.seed = toml_.number(root_, "seed", 0, largest_drawn_seed);
    allow_keys(root_, with({"format", "limits", "regressions"}, keys_.root),
               {"title", "language", "statement", "add", "add-samples", "accepted", "wrong", "against",
                "subtasks", "seed", "corpus"});
    read_limits(toml_.section(root_, "limits"));
    read_subtasks();
    read_room(toml_.section(root_, "regressions"));
    read_own();
    subject_.read_recipe(toml_, changes_, recipe_);
    return recipe_;
  }

 private:
  static std::vector<std::string> with(std::vector<std::string> keys, const std::vector<std::string>& more) {
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
  }

  void allow_keys(const toml::table& table, std::vector<std::string> known,
                  const std::vector<std::string>& newer) const {
    for (const std::string& key : newer) {
      if (recipe_.format == 1 && table.contains(key)) toml_.fail(*table.get(key), key + " needs format = 2");
      known.push_back(key);
    }
    toml_.allow_keys(table, known);
  }

  // Takes an option's value, or else the key's, or else keeps what `value` holds.
  template <class Value, class Parse, class Check>
  void read_value(Value& value, const std::optional<Value>& changed, const toml::table& table,
                  std::string_view key, std::string_view example, const Parse& parse,
                  const Check& check) const {
    if (const toml::node* node = table.get(key))
      value = toml_.parsed(*node, example, [&](const std::string& word) { return check(parse(word)); });
    if (changed) value = check(*changed);
  }

  void read_limits(const toml::table& table) {
    allow_keys(table, with({"time", "memory"}, keys_.limits), {"max-size", "max-tests"});
    Rules& rules = recipe_.rules;
    read_value(rules.limits.seconds, changes_.seconds, table, "time", "2s", support::parse_seconds,
               checked_time);
    read_value(rules.limits.memory, changes_.memory, table, "memory", "32M", support::parse_bytes,
               checked_memory);
    Room& room = recipe_.whole_room;
    read_value(room.bytes, changes_.max_size, table, "max-size", "5M", support::parse_bytes, checked_size);
    room.files = changes_.max_tests.value_or(
        toml_.number(table, "max-tests", 1, most_tests_in_data).value_or(room.files));
    if ((recipe_.format == 1 || root_.contains("secret")) && room != Recipe{}.whole_room)
      throw InputError("max-size and max-tests rescale the default set, but this recipe lists its own files");
  }

  void read_subtasks() {
    Rules& rules = recipe_.rules;
    recipe_.names_subtasks = root_.contains("subtasks");
    const toml::array& list = toml_.list(root_, "subtasks", "sections, each under [[subtasks]]");
    for (const toml::node& node : list) {
      if (!node.is_table()) toml_.fail(node, "a subtask is a section under [[subtasks]]");
      if (rules.subtasks.size() == most_subtasks)
        toml_.fail(node, fmt::format("there may be {} subtasks at most", most_subtasks));
      const toml::table& table = *node.as_table();
      toml_.allow_keys(table, with({"points", "includes-earlier"}, keys_.subtask));
      const std::optional<std::uint64_t> points = toml_.number(table, "points", 1, 10'000);
      if (!points) toml_.fail(table, "this subtask has no points");
      const toml::node* const includes = table.get("includes-earlier");
      if (includes != nullptr && !includes->is_boolean())
        toml_.fail(*includes, "includes-earlier is true or false");
      rules.subtasks.push_back({.points = static_cast<double>(*points),
                                .includes_earlier = includes != nullptr && includes->value_or(false)});
    }
  }

  void read_room(const toml::table& table) {
    toml_.allow_keys(table, {"files", "size"});
    recipe_.room.files = toml_.number(table, "files", 0, most_tests_in_data).value_or(recipe_.room.files);
    if (const toml::node* size = table.get("size"))
      recipe_.room.bytes = toml_.parsed(*size, "16M", support::parse_bytes);
  }

  std::string path_at(const toml::node& node) const {
    return toml_.parsed(node, "file.txt", [&](const std::string& word) {
      const support::Path path = folder_ / word;
      if (word.empty() || !support::is_present(path))
        throw InputError(fmt::format("there is no file \"{}\"", path.string()));
      return path.string();
    });
  }

  void read_own() {
    read_value(recipe_.title, changes_.title, root_, "title", "Tiles", std::identity(), checked_title);
    read_value(recipe_.language, changes_.language, root_, "language", "zh", std::identity(),
               checked_language);
    if (const toml::node* node = root_.get("statement")) recipe_.own.statement = path_at(*node);
    if (const toml::node* node = root_.get("corpus")) recipe_.corpus = path_at(*node);
    for (const auto& [key, files] : {std::pair{"add", &OwnFiles::tests},
                                     {"add-samples", &OwnFiles::samples},
                                     {"accepted", &OwnFiles::accepted},
                                     {"wrong", &OwnFiles::wrong},
                                     {"against", &OwnFiles::against}}) {
      for (const toml::node& node : toml_.list(root_, key, "paths, in [ ]"))
        (recipe_.own.*files).push_back(path_at(node));
      if (files == &OwnFiles::tests && !recipe_.draws_seed())
        recipe_.tests_in_room = recipe_.own.tests.size();
      std::ranges::copy(changes_.own.*files, std::back_inserter(recipe_.own.*files));
    }
  }

  const TomlReader toml_;
  const toml::table& root_ = toml_.root();
  const support::Path folder_;
  const Subject& subject_;
  const RecipeKeys keys_ = subject_.recipe_keys();
  const RecipeChanges& changes_;
  Recipe recipe_;
};

}  // namespace

Recipe parse_recipe(std::string_view text, const std::string& name, const Subject& subject,
                    const RecipeChanges& changes) {
  if (text.size() > largest_recipe) {
    throw InputError(
        fmt::format("{} is not a recipe: it is larger than {}", name, support::format_bytes(largest_recipe)));
  }
  return RecipeReader(text, name, subject, changes).read();
}

Recipe read_recipe(const support::Path& file, const Subject& subject, const RecipeChanges& changes) {
  return parse_recipe(support::read_file_within(file, largest_recipe, "a recipe"), file, subject, changes);
}

Recipe default_recipe(const Subject& subject, const RecipeChanges& changes) {
  return parse_recipe(fmt::format("format = {}", recipe_format), "the default recipe", subject, changes);
}

}  // namespace mahjong::data
