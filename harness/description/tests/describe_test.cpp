#include "mahjong/description/describe.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/testing/sandbox.hpp"

namespace mahjong::description {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Describing : public ::testing::Test, public testing::Sandbox {
 protected:
  Describing() {
    write(
        "a.md",
        "Time limit: 3 s\n\n## Constraints\n\n- $1 \\le N \\le 9$\n\n## Input\n\n```\nN\n```\n\n## Output\n\n"
        "An absolute error of at most $10^{-3}$ is accepted.\n");
    data.rules.limits = {4, 64};
    data.leniency.absolute = 0.4;
    data.input_file = "data.in";
  }

  Description in_file(const std::string& keys) const {
    return parse_problem_file(keys, path("problem.toml"));
  }

  TestSet data{.name = "data"};
};

TEST_F(Describing, EachSourceGivesWayToTheOneBeforeIt) {
  const auto seconds_and_tolerance = [&](const Description& stated, const Options& options) {
    const Description problem = describe(stated, options, {}, data);
    return std::pair(problem.running.seconds.value_or(problem.running.base_seconds),
                     problem.leniency.tolerance());
  };
  const Description file = in_file("spec = 'a.md'\ntime-limit = '1.5s'\ntolerance = 0.25");

  EXPECT_EQ(describe({}, {}).running.base_seconds, 2);
  EXPECT_EQ(seconds_and_tolerance({}, {}), std::pair(4.0, 0.4));
  EXPECT_EQ(seconds_and_tolerance(in_file("spec = 'a.md'"), {}), std::pair(3.0, 1e-3));
  EXPECT_EQ(seconds_and_tolerance(file, {}), std::pair(1.5, 0.25));
  EXPECT_EQ(seconds_and_tolerance(file, {.tolerance = 0.5, .running = {.flags = "", .seconds = 9}}),
            std::pair(9.0, 0.5));
}

TEST_F(Describing, WhatASourceLeavesOpenComesFromTheNext) {
  const Description problem = describe(in_file("spec = 'a.md'"), {}, {}, data);
  EXPECT_EQ(problem.running.base_memory, 64);
  EXPECT_EQ(problem.running.input_file, "data.in");
}

TEST_F(Describing, ALimitOfTheProblemOverridesThoseOfSingleTests) {
  data.rules.test_limits["1.in"] = {1, 32};
  EXPECT_EQ(describe({}, {}, {}, data).data.rules.limits_of("1.in"), (engine::Resources{1, 32}));
  EXPECT_EQ(describe(in_file("time-limit = '5s'"), {}, {}, data).data.rules.limits_of("1.in"),
            (engine::Resources{4, 32}));
}

TEST_F(Describing, APartThatIsNeededIsAskedForAndOneThatIsNotIsLeftOut) {
  const Description file = in_file("gen = 'g.py {seed}'\nreference = 'r.py'\nvalidator = 'v.py'");
  const Description validating = describe(file, {}, {.legality = true, .outputs = false});
  EXPECT_TRUE(validating.generators.empty() && validating.reference.empty() && validating.has_validator());
  EXPECT_THAT([] { describe({}, {.generators = {"g.py {seed}"}}, {.answers = true}); },
              ThrowsMessage<InputError>(HasSubstr("needs a --reference")));
}

}  // namespace
}  // namespace mahjong::description
