#include "mahjong/process/runner.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include "mahjong/support/stop.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::process {
namespace {

using support::mebibyte;

class Running : public ::testing::Test {
 protected:
  Outcome sh(const std::string& script, std::string_view input = "", const Limits& limits = {20}) {
    return runner.run({{"/bin/sh", "-c", script}, {"GREETING=hello"}, ""}, input, limits);
  }

  Runner runner;
};

TEST_F(Running, PassesInputEnvironmentAndBothStreams) {
  const std::string large(3 * mebibyte, '\xff');
  EXPECT_EQ(sh("cat", large).output, large);
  const Outcome outcome = sh("cat /dev/stdin; echo $GREETING >&2; exit 7", "short");
  EXPECT_EQ(outcome.output, "short");
  EXPECT_EQ(outcome.errors, "hello\n");
  EXPECT_EQ(outcome.code, 7);
  EXPECT_TRUE(sh("true", large).succeeded());  // never reads
}

TEST_F(Running, ReportsSignalsAndFailuresToStart) {
  const auto before = std::signal(SIGPIPE, SIG_IGN);
  const Outcome outcome = sh("kill -PIPE $$");
  std::signal(SIGPIPE, before);
  EXPECT_EQ(outcome.ending, Ending::signalled);
  EXPECT_EQ(outcome.code, SIGPIPE);
  EXPECT_EQ(runner.run({{"/absent"}, {}, ""}, "", {}).ending, Ending::not_started);
}

TEST_F(Running, StopsSpinnersSleepersAndFloods) {
  for (const char* script : {"while :; do :; done", "sleep 100", "exec >&- 2>&-; sleep 100", "kill -STOP $$",
                             "yes >&2", "(while :; do :; done) & wait"}) {
    const Outcome outcome = sh(script, "", {0.1});
    EXPECT_EQ(outcome.ending, Ending::too_slow) << script;
    EXPECT_LT(outcome.errors.size(), mebibyte);
  }
  EXPECT_EQ(sh("yes").ending, Ending::too_much_output);
}

TEST_F(Running, KeepsTheEndOfALongStandardError) {
  const Outcome outcome = sh("yes | head -c 20000000 >&2; echo last >&2");
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_THAT(outcome.errors, ::testing::EndsWith("last\n"));
}

TEST_F(Running, MeasuresTheProgramsMemoryAndNotOurs) {
  const std::vector<char> ours(300 * mebibyte, 1);
  EXPECT_LT(sh("true").memory, ours.size() / 2);
  EXPECT_EQ(sh("tail /dev/zero; true", "", {20, 128 * mebibyte}).ending, Ending::too_much_memory);
}

TEST_F(Running, LeavesNoProcessOrFile) {
  const Outcome first =
      sh("setsid sleep 100 & echo $!; pwd; mkdir -p a/b; touch a/b/c $TMPDIR/d; chmod 0 a/b");
  ASSERT_TRUE(first.succeeded());
  EXPECT_EQ(kill(std::stoi(first.output), 0), -1);
  EXPECT_EQ(sh("ls -A; ls /proc/self/fd | wc -l").output, "4\n");  // three streams, and the listing's own

  std::string scratch = Runner().run({{"/bin/sh", "-c", "pwd"}, {}, ""}, "", {20}).output;
  scratch.pop_back();
  EXPECT_FALSE(std::filesystem::exists(scratch));
}

TEST_F(Running, AStopRequestKillsTheProgram) {
  const testing::Sandbox sandbox;
  std::jthread stopper([&](const std::stop_token& test) {
    while (!std::filesystem::exists(sandbox.path("pid")) && !test.stop_requested()) std::this_thread::yield();
    support::set_stop_requested(true);
  });
  Command sleeper{{"/bin/sh", "-c", "echo $$ >new; mv new pid; exec sleep 100"}, {}, sandbox.path()};
  sleeper.confinement.writable = {sandbox.path()};
  EXPECT_THROW(runner.run(sleeper, "", {20}), support::Interrupted);
  stopper.request_stop();
  stopper.join();
  support::set_stop_requested(false);
  EXPECT_EQ(kill(std::stoi(sandbox.read("pid")), 0), -1);
  EXPECT_TRUE(sh("true").succeeded());
}

}  // namespace
}  // namespace mahjong::process
