#include "mahjong/package/recipe.hpp"

#include <algorithm>
#include <set>

#include "embedded.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/toml_reader.hpp"

namespace mahjong::package {
namespace {

using support::TomlReader;

constexpr std::uint64_t recipe_format = 3;
constexpr std::size_t largest_recipe = 64 << 10;
constexpr std::uint64_t most_files_of_a_kind = 333;  // so that three digits number them all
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
  RecipeReader(std::string_view text, const std::string& name, const RecipeChanges& changes)
      : toml_(text, name), folder_(support::Path(name).parent_path()), changes_(changes) {}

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
    allow_keys(root_, {"format", "samples", "secret", "limits", "regressions"},
               {"title", "language", "statement", "add", "add-samples", "accepted", "wrong", "against",
                "subtasks", "seed", "corpus"});
    is_planned_ = recipe_.format > 1 && !root_.contains("secret");
    read_limits(toml_.section(root_, "limits"));
    read_subtasks();
    read_room(toml_.section(root_, "regressions"));
    read_own();
    recipe_.samples = ids("samples");
    recipe_.secret = ids("secret");
    if (recipe_.secret.empty() && !is_planned_)
      toml_.fail(root_.contains("secret") ? *root_.get("secret") : root_,
                 "\"secret\" must list at least one ID");
    if (is_planned_ && !root_.contains("samples") && recipe_.own.samples.empty()) add_default_sample();
    return recipe_;
  }

 private:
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

  std::optional<std::uint64_t> bound(const toml::table& table, std::string_view key, std::uint64_t most,
                                     std::optional<std::uint64_t> changed) const {
    const std::optional<std::uint64_t> value = toml_.number(table, key, 1, most);
    return changed ? changed : value;
  }

  // The default set needs a board of the largest n, so n gives way to few colours unless it is stated.
  void fit_board(Limits& limits, bool is_n_stated) const {
    const Index largest = gen::largest_n_for(limits.max_colour);
    if (!is_planned_ || limits.max_n <= largest) return;
    if (!is_n_stated) {
      limits.max_n = largest;
      return;
    }
    throw InputError(fmt::format("max-n is {}, but with max-colour {} no board is larger than {}",
                                 limits.max_n, limits.max_colour, largest));
  }

  void read_limits(const toml::table& table) {
    allow_keys(table, {"time", "memory", "max-cases", "max-n", "max-colour", "max-cost"},
               {"max-size", "max-tests"});
    Rules& rules = recipe_.rules;
    read_value(rules.seconds, changes_.seconds, table, "time", "2s", support::parse_seconds, checked_time);
    read_value(rules.memory, changes_.memory, table, "memory", "32M", support::parse_bytes, checked_memory);
    Limits& limits = rules.limits;
    limits.max_cases = bound(table, "max-cases", 1'000'000, changes_.max_cases).value_or(limits.max_cases);
    const auto n = bound(table, "max-n", widest_limits.max_n, changes_.max_n);
    limits.max_n = static_cast<Index>(n.value_or(limits.max_n));
    limits.max_colour =
        static_cast<Colour>(bound(table, "max-colour", widest_limits.max_colour, changes_.max_colour)
                                .value_or(std::max(limits.max_colour, limits.max_n * limits.max_n)));
    limits.max_cost =
        bound(table, "max-cost", widest_limits.max_cost, changes_.max_cost).value_or(limits.max_cost);
    fit_board(limits, n.has_value());
    if (is_planned_ && limits.max_cases > gen::most_cases_in_data)
      throw InputError(fmt::format("the default set takes max-cases up to {}", gen::most_cases_in_data));

    gen::DataRoom& room = recipe_.whole_room;
    read_value(room.bytes, changes_.max_size, table, "max-size", "5M", support::parse_bytes, checked_size);
    room.files = static_cast<Index>(
        bound(table, "max-tests", gen::most_files_in_data, changes_.max_tests).value_or(room.files));
    if (!is_planned_ && room != Recipe{}.whole_room)
      throw InputError("max-size and max-tests rescale the default set, but this recipe lists its own files");
  }

  void read_subtasks() {
    Rules& rules = recipe_.rules;
    const toml::array& list = toml_.list(root_, "subtasks", "sections, each under [[subtasks]]");
    for (const toml::node& node : list) {
      if (!node.is_table()) toml_.fail(node, "a subtask is a section under [[subtasks]]");
      if (rules.subtasks.size() == most_subtasks)
        toml_.fail(node, fmt::format("there may be {} subtasks at most", most_subtasks));
      const toml::table& table = *node.as_table();
      toml_.allow_keys(table, {"points", "max-cases", "max-n", "max-colour", "max-cost"});
      const std::optional<std::uint64_t> points = toml_.number(table, "points", 1, 10'000);
      if (!points) toml_.fail(table, "this subtask has no points");
      Limits limits = rules.limits;
      const auto narrow = [&]<class Value>(Value& value, std::string_view key) {
        value = static_cast<Value>(toml_.number(table, key, 1, value).value_or(value));
      };
      narrow(limits.max_cases, "max-cases");
      narrow(limits.max_n, "max-n");
      narrow(limits.max_colour, "max-colour");
      narrow(limits.max_cost, "max-cost");
      try {
        fit_board(limits, table.contains("max-n"));
      } catch (const InputError& error) {
        toml_.fail(table, error.what());
      }
      rules.subtasks.push_back({*points, limits});
    }
    if (!list.empty() && std::ranges::count(rules.subtasks, rules.limits, &Subtask::limits) == 0)
      toml_.fail(list.back(), "one subtask must have the bounds of the whole problem");
  }

  void read_room(const toml::table& table) {
    toml_.allow_keys(table, {"files", "size"});
    recipe_.room.files = toml_.number(table, "files", 0, most_files_of_a_kind).value_or(recipe_.room.files);
    if (const toml::node* size = table.get("size"))
      recipe_.room.bytes = toml_.parsed(*size, "16M", support::parse_bytes);
  }

  std::string path_at(const toml::node& node) const {
    return toml_.parsed(node, "file.txt", [&](const std::string& word) {
      const support::Path path = folder_ / word;
      if (std::error_code absent; word.empty() || !std::filesystem::exists(path, absent))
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
      std::ranges::copy(changes_.own.*files, std::back_inserter(recipe_.own.*files));
    }
  }

  // An ID that names no bounds of its own takes the recipe's.
  gen::Id id_within_limits(std::string word) const {
    const Limits& limits = recipe_.rules.limits;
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

  std::vector<gen::Id> ids(std::string_view key) {
    std::vector<gen::Id> list;
    for (const toml::node& item : toml_.list(root_, key, "IDs, in [ ]")) {
      list.push_back(toml_.parsed(item, "two.v1.n5.t20.s7",
                                  [this](const std::string& word) { return id_within_limits(word); }));
      const std::string word = gen::to_string(list.back());
      if (!listed_.insert(word).second) toml_.fail(item, word + " is listed twice");
      if (list.size() > most_files_of_a_kind)
        toml_.fail(item, fmt::format("{} lists more than {} files", key, most_files_of_a_kind));
    }
    return list;
  }

  // Under the contest's bounds the sample has: three phases, unreachable, two phases, equal, one phase.
  void add_default_sample() {
    const Limits& limits = recipe_.rules.limits;
    recipe_.has_default_sample = true;
    recipe_.samples.push_back(id_within_limits(fmt::format("mixed.v1.n{}.t{}.s308.colours-dense.costs-small",
                                                           std::min(limits.max_n, 2U),
                                                           std::min<std::uint64_t>(limits.max_cases, 5))));
  }

  const TomlReader toml_;
  const toml::table& root_ = toml_.root();
  const support::Path folder_;
  const RecipeChanges& changes_;
  Recipe recipe_;
  bool is_planned_ = false;
  std::set<std::string> listed_;
};

}  // namespace

Recipe parse_recipe(std::string_view text, const std::string& name, const RecipeChanges& changes) {
  if (text.size() > largest_recipe) {
    throw InputError(
        fmt::format("{} is not a recipe: it is larger than {}", name, support::format_bytes(largest_recipe)));
  }
  return RecipeReader(text, name, changes).read();
}

Recipe read_recipe(const support::Path& file, const RecipeChanges& changes) {
  return parse_recipe(support::read_file_within(file, largest_recipe, "a recipe"), file, changes);
}

Recipe default_recipe(const RecipeChanges& changes) {
  return parse_recipe(embedded_file("corpus/recipe.toml").text, "the default recipe", changes);
}

}  // namespace mahjong::package
