#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <future>

#include "mahjong/testing/sandbox.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

class Folders : public ::testing::Test {
 protected:
  Folders() {
    static const testing::Sandbox cache;  // later tests of this process go on using it
    setenv("MAHJONG_CACHE", cache.path().c_str(), 1);
    for (const std::string word : {"left", "right"}) {
      sandbox_.write(word + "/a.c",
                     "#include <stdio.h>\n#include <word.h>\nint main(void) { puts(WORD); }\n");
      sandbox_.write(word + "/lib/word.h", "#define WORD \"" + word + "\"\n");
      sandbox_.write(word + "/a.py", "import sys\nprint(open(sys.argv[1]).read().strip())\n");
      sandbox_.write(word + "/word.txt", word + '\n');
      sandbox_.write_script(word + "/show.sh", "cat \"$1\"");
    }
  }

  // Returns what a C source, a script with an argument and a command line print.
  static std::string outputs_in(const support::Path& folder) {
    process::Runner runner;
    std::string outputs;
    for (const auto& [name, flags] :
         {std::pair{"a.c", "-Ilib"}, {"a.py word.txt", ""}, {"./show.sh word.txt", ""}}) {
      const Executable program(name, {.flags = flags, .folder = folder}, runner);
      outputs += program.run(runner, "", program.limits()).outcome.output;
    }
    return outputs;
  }

  testing::Sandbox sandbox_;
  process::Runner runner_;
};

TEST_F(Folders, ProgramsOfTwoFoldersAreBuiltSideBySide) {
  std::future<std::string> left = std::async(std::launch::async, outputs_in, sandbox_.path("left"));
  EXPECT_EQ(outputs_in(fs::relative(sandbox_.path("right"))), "right\nright\nright\n");
  EXPECT_EQ(left.get(), "left\nleft\nleft\n");
}

TEST_F(Folders, AProgramIsKnownAsIfItsFolderWereTheCurrentOne) {
  const auto identity = [&](const std::string& name, const support::Path& folder) {
    const Identity known = Executable(name, {.flags = "-Ilib", .folder = folder}, runner_).identity();
    return std::vector{known.name, known.digest, known.digest_1_0, known.arguments, known.folder};
  };
  const support::Path before = fs::current_path();
  for (const char* const name : {"a.c", "./show.sh word.txt"}) {
    fs::current_path(sandbox_.path("left"));
    const std::vector<std::string> from_inside = identity(name, "");
    fs::current_path(before);
    EXPECT_EQ(identity(name, sandbox_.path("left")), from_inside);
  }
}

TEST_F(Folders, AMessageNamesAFileAsItWasGiven) {
  fs::resize_file(sandbox_.path("left/a.c"), 65 * support::mebibyte);
  const auto load = [&] {
    const Executable huge("a.c", {.flags = "", .folder = sandbox_.path("left")}, runner_);
  };
  EXPECT_THAT(load, ::testing::ThrowsMessage<InputError>(::testing::StartsWith("a.c is too large")));
}

}  // namespace
}  // namespace mahjong::toolchain
