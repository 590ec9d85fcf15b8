// Opens a report in headless Chromium, unchanged and under its own policy, and drives it from outside.
#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "mahjong/engine/run.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::report {

// Skips where no browser works, unless MAHJONG_STRICT=1. MAHJONG_BROWSER names one.
class Browser : public ::testing::Test, public testing::Sandbox {
 protected:
  void SetUp() override;

  // Runs `script` as the body of an async function, with the helpers of driver.html. Gives what it returns.
  nlohmann::json drive(const engine::Run& run, const std::string& script);
  // The same for the report.html that is in the sandbox.
  nlohmann::json drive(const std::string& script);

 private:
  std::string find_browser();
};

}  // namespace mahjong::report
