#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/board_data/problem.hpp"
#include "mahjong/gen/id.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::board_data {
namespace {

const std::string one_file = "format = 1\nsecret = [\"two.v1.n5.t2.s7\"]\n";

Recipe parse_recipe(const std::string& text, const std::string& name,
                    const data::RecipeChanges& changes = {}) {
  static const std::unique_ptr<data::Subject> boards = subject();
  return data::parse_recipe(text, name, *boards, changes);
}

std::string recipe_error(const std::string& text) {
  try {
    parse_recipe(text, "r.toml");
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Recipe, HasTheContestsLimitsUnlessTold) {
  const Recipe recipe = parse_recipe("\xEF\xBB\xBF# caf\xC3\xA9\r\n" + one_file, "r.toml");
  EXPECT_EQ(limits_in(recipe.rules.bounds), contest_limits);
  EXPECT_EQ(recipe.rules.limits.seconds, 2);
  EXPECT_EQ(recipe.rules.limits.memory, 32 * support::mebibyte);
  EXPECT_EQ(recipe.secret, std::vector<std::string>{"two.v1.n5.t2.s7"});
}

TEST(Recipe, PassesItsBoundsToItsIds) {
  const Recipe recipe =
      parse_recipe(one_file + "[limits]\nmax-colour = 50\nmax-cost = 9\ntime = \"500ms\"", "r");
  EXPECT_EQ(recipe.secret.at(0), "two.v1.n5.t2.s7.max-colour50.max-cost9");
  EXPECT_EQ(recipe.rules.limits.seconds, 0.5);
}

TEST(Recipe, NamesEachMistakeWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "line 1: \"format = 4\" is missing"},
      {"\nformat = 5\nnovelty = 1", "line 2: the recipe has format version 5"},
      {one_file + "title = \"A\"", "line 3: title needs format = 2"},
      {"format = 2\ntitle = \"a\\nb\"", "line 2: the title must be one line"},
      {"format = 2\nlanguage = \"cn\"", "line 2: unknown language"},
      {"format = 2\nadd = [\"absent.in\"]", "line 2: there is no file \"absent.in\""},
      {"format = 2\n[[subtasks]]\nmax-n = 3", "line 2: this subtask has no points"},
      {"format = 2\n[[subtasks]]\npoints = 1\nmax-n = 301",
       "line 4: max-n must be a whole number from 1 to 300"},
      {"format = 2\n[[subtasks]]\npoints = 1\nmax-n = 3", "line 2: one subtask must have the bounds"},
      {"format = 2\nlimits = {max-n = 9, max-colour = 8}", "no board is larger than 4"},
      {"format = 1\nsecret = []", "line 2: \"secret\" must list"},
      {"format = 1\nsecret = 3", "line 2: secret must be a list"},
      {"format = 1\nsecret = [\n3]", "line 3: expected text in quotes"},
      {"format = 1\nsecret = [\n\"tow.v1.n5.t2.s7\"]", "line 3: ID \"tow.v1.n5.t2.s7\": unknown family"},
      {"format = 1\nsecret = [\"two.n5.t2.s7\"]", "line 2: ID \"two.n5.t2.s7\": expected \"v\""},
      {"format = 1\nsecret = [\"two.v1.n5.t21.s7\"]",
       "line 2: two.v1.n5.t21.s7 goes to 21, but max-cases is 20"},
      {one_file + "samples = [\"two.v1.n5.t2.s7\"]", "line 2: two.v1.n5.t2.s7 is listed twice"},
      {one_file + "sample = []", "line 3: unknown key \"sample\"; did you mean \"samples\"?"},
      {one_file + "limits = 1", "line 3: limits must be a section"},
      {one_file + "[limits]\nmax-n = -4", "line 4: max-n must be a whole number from 1 to 4000"},
      {one_file + "[limits]\nmax-n = 4", "line 2: two.v1.n5.t2.s7 goes to 5, but max-n is 4"},
      {one_file + "[limits]\nmemory = \"1500K\"", "line 4: memory must be a whole number of MiB"},
      {one_file + "[limits]\ntime = \"soon\"", "line 4: "},
      {one_file + "[limits", "line 3: "},
      {one_file + "[=]", "line 3: "},
      {std::string(1 << 20, '#'), "is not a recipe"}};
  for (const auto& [text, message] : mistakes) EXPECT_THAT(recipe_error(text), ::testing::HasSubstr(message));
}

TEST(Recipe, DamageIsNeverMoreThanAnInputError) {
  constexpr std::string_view bytes = "[]{}=.,\"'#\n\\ -+_:0179eTZx\xC2\xA0";
  const std::string whole =
      "title = \"\xC3\xA9\"\nformat = 2\nsecret = [\"two.v1.n5.t2.s7\"]\n[[subtasks]]\npoints = "
      "1\n[limits]\ntime = \"2s\"\nmax-n = 300\n[regressions]\nfiles = 2\n";
  gen::Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string text = whole;
    for (Index edits = random.between(1, 4); edits > 0; --edits) {
      const Index at = random.below(text.size());
      text[at] = random.pick(bytes);
    }
    const std::string error = recipe_error(text);
    ASSERT_TRUE(error == "accepted" || error.starts_with("r.toml: line ")) << error;
  }
}

TEST(Recipe, TheThoroughOneHasEveryFamilyOfRelease1) {
  const Recipe recipe =
      parse_recipe(support::read_file(MAHJONG_SOURCE_DIR "/corpus/recipe-1.0-thorough.toml"), "thorough");
  EXPECT_EQ(limits_in(recipe.rules.bounds), contest_limits);
  for (const gen::Family* family : gen::families_up_to("packed"))
    EXPECT_THAT(recipe.secret, ::testing::Contains(::testing::StartsWith(std::string(family->name) + '.')))
        << family->name;
}

TEST(Recipe, OptionsGoBeforeItsKeys) {
  const Recipe recipe = parse_recipe(
      "format = 2\ntitle = '麻将' # 名\n[limits]\nmax-n = 9\nmax-cost = 5\n[[subtasks]]\npoints = 3", "r",
      {.bounds = {{"max-n", 1000}}});
  const Limits limits{.max_n = 1000, .max_colour = 1'000'000, .max_cost = 5};
  EXPECT_EQ(limits_in(recipe.rules.bounds), limits);
  EXPECT_EQ(limits_in(recipe.rules.bounds_of(1)), limits);
  EXPECT_EQ(recipe.title, "麻将");
}

}  // namespace
}  // namespace mahjong::board_data
