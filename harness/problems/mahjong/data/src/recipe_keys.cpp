// The keys of a recipe that are about boards.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mahjong/boards/problem.hpp"
#include "mahjong/gen/data_set.hpp"
#include "mahjong/gen/random.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

class BoardKeys {
 public:
  BoardKeys(const support::TomlReader& toml, const data::RecipeChanges& changes, Recipe& recipe)
      : toml_(toml), changes_(changes), recipe_(recipe) {}

  void read() {
    read_limits(toml_.section(root_, "limits"));
    read_subtasks();
    recipe_.samples = ids("samples");
    recipe_.secret = ids("secret");
    if (recipe_.secret.empty() && !is_planned_)
      toml_.fail(root_.contains("secret") ? *root_.get("secret") : root_,
                 "\"secret\" must list at least one ID");
    if (is_planned_ && !root_.contains("samples") && recipe_.own.samples.empty()) add_default_sample();
  }

 private:
  std::optional<std::uint64_t> bound(const toml::table& table, const std::string& key,
                                     std::uint64_t most) const {
    const std::optional<std::uint64_t> value = toml_.number(table, key, 1, most);
    return changes_.bounds.contains(key) ? changes_.bounds.at(key) : value;
  }

  // The default set needs a board of the largest n, so n gives way to few colours unless it is stated.
  void fit_board(Limits& limits, bool is_n_stated) const {
    const Index largest = gen::largest_n_for(limits.max_colour);
    if (!is_planned_ || limits.max_n <= largest) return;
    if (is_n_stated)
      throw InputError(fmt::format("max-n is {}, but with max-colour {} no board is larger than {}",
                                   limits.max_n, limits.max_colour, largest));
    limits.max_n = largest;
  }

  void read_limits(const toml::table& table) {
    limits_.max_cases = bound(table, "max-cases", 1'000'000).value_or(limits_.max_cases);
    const auto n = bound(table, "max-n", widest_limits.max_n);
    limits_.max_n = static_cast<Index>(n.value_or(limits_.max_n));
    limits_.max_colour =
        static_cast<Colour>(bound(table, "max-colour", widest_limits.max_colour)
                                .value_or(std::max(limits_.max_colour, limits_.max_n * limits_.max_n)));
    limits_.max_cost = bound(table, "max-cost", widest_limits.max_cost).value_or(limits_.max_cost);
    fit_board(limits_, n.has_value());
    if (is_planned_ && limits_.max_cases > gen::most_cases_in_data)
      throw InputError(fmt::format("the default set takes max-cases up to {}", gen::most_cases_in_data));
    recipe_.rules.bounds = bounds_text(limits_);
  }

  void read_subtasks() {
    std::vector<data::Subtask>& subtasks = recipe_.rules.subtasks;
    const toml::array& list = toml_.list(root_, "subtasks", "sections");
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
      const toml::table& table = *list[i].as_table();
      Limits limits = limits_;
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
      subtasks[i].bounds = bounds_text(limits);
    }
    if (!list.empty() && std::ranges::count(subtasks, recipe_.rules.bounds, &data::Subtask::bounds) == 0)
      toml_.fail(list.back(), "one subtask must have the bounds of the whole problem");
  }

  // An ID that names no bounds of its own takes the recipe's.
  std::string id_within_limits(std::string word) const {
    if (limits_.max_colour != gen::Id{}.max_colour && word.find(".max-colour") == std::string::npos)
      word += fmt::format(".max-colour{}", limits_.max_colour);
    if (limits_.max_cost != gen::Id{}.max_cost && word.find(".max-cost") == std::string::npos)
      word += fmt::format(".max-cost{}", limits_.max_cost);
    const gen::Id id = gen::parse_id(word);
    const auto require = [&](std::uint64_t value, std::string_view key, std::uint64_t most) {
      if (value > most) throw InputError(fmt::format("{} goes to {}, but {} is {}", word, value, key, most));
    };
    require(id.n, "max-n", limits_.max_n);
    require(id.cases, "max-cases", limits_.max_cases);
    require(id.max_colour, "max-colour", limits_.max_colour);
    require(id.max_cost, "max-cost", limits_.max_cost);
    require(std::uint64_t{2} * id.n * id.n * id.cases, "the most tiles in one file",
            boards::most_tiles_in_a_file);
    return gen::to_string(id);
  }

  std::vector<std::string> ids(std::string_view key) {
    std::vector<std::string> list;
    for (const toml::node& item : toml_.list(root_, key, "IDs, in [ ]")) {
      list.push_back(toml_.parsed(item, "two.v1.n5.t20.s7",
                                  [this](const std::string& word) { return id_within_limits(word); }));
      if (!listed_.insert(list.back()).second) toml_.fail(item, list.back() + " is listed twice");
      if (list.size() > data::most_tests_in_data)
        toml_.fail(item, fmt::format("{} lists more than {} files", key, data::most_tests_in_data));
    }
    return list;
  }

  // Under the contest's bounds the sample has: three phases, unreachable, two phases, equal, one phase.
  void add_default_sample() {
    recipe_.has_default_sample = true;
    recipe_.samples.push_back(id_within_limits(fmt::format("mixed.v1.n{}.t{}.s308.colours-dense.costs-small",
                                                           std::min(limits_.max_n, 2U),
                                                           std::min<std::uint64_t>(limits_.max_cases, 5))));
  }

  const support::TomlReader& toml_;
  const toml::table& root_ = toml_.root();
  const data::RecipeChanges& changes_;
  Recipe& recipe_;
  const bool is_planned_ = recipe_.format > 1 && !root_.contains("secret");
  Limits limits_ = contest_limits;
  std::set<std::string> listed_;
};

}  // namespace

void read_board_keys(const support::TomlReader& toml, const data::RecipeChanges& changes, Recipe& recipe) {
  BoardKeys(toml, changes, recipe).read();
}

// The manifest of an older recipe does not state the --seed, but the build made the IDs' seeds from it.
std::optional<std::uint64_t> seed_behind_ids(const data::OldData& old_data, const Recipe& recipe) {
  std::vector<gen::Id> ids;
  std::vector<gen::Id> secret;
  for (const data::GeneratedTest& test : old_data.generated) {
    if (!test.id.starts_with("spec.")) ids.push_back(gen::parse_id(test.id));
  }
  std::ranges::transform(recipe.secret, std::back_inserter(secret), gen::parse_id);
  constexpr std::uint64_t beyond_typed_seeds = std::uint64_t{1} << 48U;
  for (const gen::Id& old : ids) {
    if (old.family->name == "data" && old.seed < beyond_typed_seeds) return std::nullopt;
    if (old.family->name == "data" && std::ranges::count(secret, old) == 0)
      return gen::Random::seed_behind(old.seed, 0);
    for (const gen::Id& listed : secret) {
      const std::uint64_t seed = gen::Random::seed_behind(old.seed, listed.seed);
      const auto is_explained = [&](gen::Id id) {
        id.seed = gen::Random(seed, id.seed).next();
        return std::ranges::count(ids, id) > 0;
      };
      // Some seed leads from any one ID to any other, so one match counts only for a seed that someone would
      // type.
      if (is_explained(listed) &&
          (seed < beyond_typed_seeds || std::ranges::count_if(secret, is_explained) > 1))
        return seed;
    }
  }
  return std::nullopt;
}

}  // namespace mahjong::board_data
