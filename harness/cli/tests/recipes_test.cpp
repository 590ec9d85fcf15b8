#include <nlohmann/json.hpp>

#include "cli.hpp"

namespace mahjong {

class ParallelRecipe : public Cli {
 protected:
  ParallelRecipe() { environment.push_back("PARALLEL_HOME=" + path().string()); }

  // A report without what depends on the clock or on folder names.
  nlohmann::json counts_and_findings(const std::string& folder) const {
    nlohmann::json report = nlohmann::json::parse(read(folder + "/report.json"));
    for (const char* key : {"seconds", "timeline", "shard", "shards", "corpus"}) report.erase(key);
    for (nlohmann::json& finding : report["findings"]) {
      for (const char* key : {"repro", "found_after_seconds", "shrink"}) finding.erase(key);
    }
    return report;
  }

  const std::string recipe = "\"$SRC/docs/recipes/parallel.sh\" ";
};

TEST_F(ParallelRecipe, FourShardsMergedEqualOneRun) {
  run(0, "cp \"$ZOO/wrong_answer/rows_first_only.cpp\" 'my solution.cpp'");
  const std::string settings = " 'my solution.cpp' --seed 7 --runs 80 --max-n 4";
  run(1, "mahjong fuzz --jobs 1 --keep-going --corpus whole-corpus --out whole" + settings);
  const nlohmann::json whole = counts_and_findings("whole");
  ASSERT_EQ(whole["inputs"], 80);
  ASSERT_FALSE(whole["findings"].empty());

  EXPECT_THAT(run(1, recipe + "'the night' 4" + settings), HasSubstr("4 shards"));
  EXPECT_EQ(counts_and_findings("the night/merged"), whole);
  EXPECT_THAT(list("corpus/regressions"),
              ::testing::Contains(whole["findings"][0]["regression"].get<std::string>() + ".in"));

  run(0, "rm -r 'the night/shard-3'");
  EXPECT_THAT(run(1, recipe + "'the night' 4" + settings), HasSubstr("resuming after 20 inputs"));
  EXPECT_EQ(counts_and_findings("the night/merged"), whole);
}

TEST_F(ParallelRecipe, AnOldPassDoesNotStandForARefusedRun) {
  EXPECT_THAT(run(0, recipe + "night 2 --seed 1 --runs 10 --max-n 4"), HasSubstr("PASSED"));
  const std::string refused = run(2, recipe + "night 2 --seed 2 --runs 10 --max-n 4");
  EXPECT_THAT(refused, HasSubstr("cannot resume"));
  EXPECT_THAT(refused, Not(HasSubstr("PASSED")));
  EXPECT_THAT(run(2, recipe + "night none --seed 1"), HasSubstr("Usage:"));
}

}  // namespace mahjong
