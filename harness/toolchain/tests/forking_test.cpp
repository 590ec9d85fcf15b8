// A Python program must do the same whether it is forked or started afresh.
#include <gtest/gtest.h>

#include <random>

#include "mahjong/testing/sandbox.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::toolchain {
namespace {

class Forks : public ::testing::Test, public testing::Sandbox {
 protected:
  // A version manager's shim would take most of the time.
  void SetUp() override { setenv("PYTHON", "/usr/bin/python3", 1); }
  void TearDown() override { unsetenv("PYTHON"); }

  // Runs the source on seeded inputs both ways, and returns how many runs were really forked.
  unsigned agreeing_forks(const std::string& source) {
    constexpr unsigned runs = 6;
    const Executable program = built(source);
    std::mt19937 random(static_cast<unsigned>(source.size()));
    unsigned forks = 0;
    for (unsigned run = 0; run < runs; ++run) {
      const std::string number = std::to_string(random() % 100);
      const std::string input = number + "\n" + std::to_string(random()) + " \xC3\xA9\n";
      const RunExtras extras{{number, "two words", ""}};
      const Execution fresh = program.run(runner_, input, program.limits(), extras);
      const Execution forked = program.run(runner_, input, program.limits(), extras, Forking::always);
      const auto seen = [](const Execution& it) {
        return std::tie(it.outcome.ending, it.outcome.code, it.outcome.output, it.crash);
      };
      EXPECT_EQ(seen(forked), seen(fresh)) << source << forked.outcome.errors;
      forks += forked.was_forked ? 1 : 0;
    }
    return forks;
  }

  Executable built(const std::string& source) {
    write("program.py", source + '\n');
    return {"program.py", {.flags = "", .seconds = 60, .folder = path()}, runner_};
  }

  process::Runner runner_;
};

TEST_F(Forks, AgreeWithFreshRunsOnTheUsualWaysToReadExitCrashRecurseAndUseThreads) {
  write("helper.py", "calls = []\nout = open(1, 'w', closefd=False)\n");
  for (const char* const source : {
           "print(input()); print(input())",
           "import sys\nprint(sys.stdin.read().split(), sys.argv[1:], __name__)",
           "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.readline())",
           "print(open(0).read())",
           "import io, os\nos.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).readline())",
           "input(); input(); input()",
           "print('a', end=''); exit(int(input()))",
           "import sys\nprint(1); sys.exit('words')",
           "import sys\nsys.exit(256 + 3)",
           "import os\nprint('lost'); os._exit(7)",
           "print(1); assert int(input()) % 2",
           "def f(n): return f(n + 1)\nf(0)",
           "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\nprint(f(5000))",
           "from threading import *\nstack_size(1 << 26)\nThread(target=lambda: print(input())).start()",
           R"(import atexit, io, os, sys
sys.stdout = kept = io.StringIO()
atexit.register(lambda: os.write(1, kept.getvalue().encode()))
print(input()))",
           "out = open(1, 'w')\nout.write(input())",
           "import helper\nhelper.calls.append(1)\nhelper.out.write(str(helper.calls))",
           "import math\nmath.seen = getattr(math, 'seen', 0) + 1\nprint(math.seen)",
           "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.random(), {'a', 'b', input()})",
           "import os\nprint(os.listdir('.'), os.getpgid(0) == os.getpid())",
           "import os, sys\nprint(sys.path[0] == os.path.dirname(__file__))",
           "try: open(__file__, 'a')\nexcept OSError as error: print(error.errno)",
       })
    EXPECT_GT(agreeing_forks(source), 0U) << source;
}

TEST_F(Forks, GiveWayToFreshRunsWhereAProgramDoesNotSuit) {
  for (const char* const source : {
           "import os\nprint(os.listdir('.')); open('left', 'w')",
           "import os\nos.system('sleep 100 &'); print(input())",
           "import os\nos.abort()",
           "import sys\nprint(len(sys.modules))",
           "print('x' * 2000000)",
       })
    EXPECT_EQ(agreeing_forks(source), 0U) << source;
  write("bisect.py", "print('mine')\n");
  EXPECT_EQ(agreeing_forks("import bisect"), 0U);
}

TEST_F(Forks, DrawOtherRandomNumbersEachTime) {
  const Executable program = built("import random\nprint(random.getrandbits(64))");
  std::set<std::string> outputs;
  unsigned forks = 0;
  for (unsigned run = 0; run < 10; ++run) {
    const Execution execution = program.run(runner_, "", program.limits(), {}, Forking::always);
    outputs.insert(execution.outcome.output);
    forks += execution.was_forked ? 1 : 0;
  }
  EXPECT_EQ(outputs.size(), 10U);
  EXPECT_GT(forks, 1U);
}

}  // namespace
}  // namespace mahjong::toolchain
