#include "browser.hpp"

#include <unistd.h>

#include <cstdlib>

#include "mahjong/report/render.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {

std::string Browser::find_browser() {
  if (const char* const chosen = std::getenv("MAHJONG_BROWSER")) return process::find_executable(chosen);
  for (const char* name : {"chromium", "google-chrome", "chromium-browser"}) {
    std::string executable = process::find_executable(name);
    if (executable.empty()) continue;
    // Ubuntu's is a snap, or a stub that asks for one; a snap cannot see our temporary folder.
    const bool is_snap = executable.starts_with("/snap/") ||
                         shell("grep -qI /snap/bin/ " + support::shell_word(executable)).code == 0;
    if (!is_snap) return executable;
  }
  return "";
}

void Browser::SetUp() {
  const std::string browser = find_browser();
  environment = {"BROWSER=" + browser, "HOME=" + path().string()};
  if (!browser.empty()) return;
  const char* const reason =
      "no Chromium or Chrome outside a snap is on PATH; install one, or set MAHJONG_BROWSER";
  const char* const strict = std::getenv("MAHJONG_STRICT");
  if (strict != nullptr && *strict != '\0') FAIL() << reason;
  GTEST_SKIP() << reason;
}

nlohmann::json Browser::drive(const engine::Run& run, const std::string& script) {
  write_reports(run, path());
  return drive(script);
}

nlohmann::json Browser::drive(const std::string& script) {
  write("driver.html", support::read_file(MAHJONG_SOURCE_DIR "/harness/report/tests/driver.html"));
  write("test.js", "async function test() {" + script + "}");
  const process::Outcome outcome =
      shell(std::string(R"("$BROWSER" )") + (geteuid() == 0 ? "--no-sandbox " : "") +
            "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
            "--disable-component-update --disable-sync --host-resolver-rules='MAP * ~NOTFOUND' "
            "--user-data-dir=profile --allow-file-access-from-files --virtual-time-budget=60000 "
            R"(--dump-dom "file://$PWD/driver.html" | sed -n 's/.*<output>\(.*\)<.output>.*/\1/p')");
  nlohmann::json result = nlohmann::json::parse(outcome.output, nullptr, false);
  if (!result.contains("returned"))
    throw std::runtime_error("the page failed: " + outcome.output + outcome.errors);
  return result["returned"];
}

}  // namespace mahjong::report
