// The command line as a user meets it: a shell in an empty folder, with mahjong on PATH,
// $SRC at the checkout and $ZOO at its solutions.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "mahjong/testing/sandbox.hpp"

namespace mahjong {

using ::testing::HasSubstr;
using ::testing::Not;

class Cli : public ::testing::Test, public testing::Sandbox {
 protected:
  Cli() {
    environment = {std::string("PATH=" MAHJONG_BINARY_DIR ":") + std::getenv("PATH"),
                   "SRC=" MAHJONG_SOURCE_DIR, "ZOO=" MAHJONG_SOURCE_DIR "/corpus/solutions",
                   "MAHJONG_CACHE=" MAHJONG_BINARY_DIR "/program-cache"};
  }

  // Expects the exit status, and returns standard output followed by standard error.
  std::string run(int status, const std::string& script, std::string_view input = "") {
    const process::Outcome outcome = shell(script, input);
    EXPECT_EQ(outcome.code, status) << script << '\n' << outcome.output.substr(0, 4000) << outcome.errors;
    return outcome.output + outcome.errors;
  }
};

}  // namespace mahjong
