#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <atomic>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::support {
namespace {

using ::testing::ElementsAre;

TEST(Text, SpellsOutWhatCouldDoHarm) {
  EXPECT_EQ(printable("né 麻将"), "né 麻将");
  EXPECT_EQ(printable("a\x1b[2J\n\xff\xc0\x80\xc2\x9b\xed\xa0\x80"),
            R"(a\x1b[2J\x0a\xff\xc0\x80\xc2\x9b\xed\xa0\x80)");
  EXPECT_EQ(printable_lines("a\tb\r\n"), "a\tb\\x0d\n");
  EXPECT_EQ(escape_markup("<a b=\"&'\">\x01"), "&lt;a b=&quot;&amp;&#39;&quot;&gt;\\x01");
}

RC_GTEST_PROP(Text, AShellReadsAWordBackExactly, (std::string word)) {
  static testing::Sandbox sandbox;
  std::erase(word, '\0');
  word += *rc::gen::element("", "$(touch x)", "'", "\\", " é", "\\x41\n");
  RC_ASSERT(printable(shell_word(word)) == shell_word(word));
  RC_ASSERT(sandbox.shell("printf %s " + shell_word(word)).output == word);
}

TEST(Text, SplitsWordsWithoutExpandingThem) {
  EXPECT_THAT(split_words(R"(a  'b c' "d\"e" f\ g '' $HOME;)"),
              ElementsAre("a", "b c", "d\"e", "f g", "", "$HOME;"));
  EXPECT_THROW(split_words("a 'b"), InputError);
  EXPECT_EQ(counted(1'234'567, "case"), "1,234,567 cases");
}

TEST(Units, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_seconds("90"), 90);
  EXPECT_EQ(parse_seconds("1h30m"), 5400);
  EXPECT_EQ(parse_seconds("500ms"), 0.5);
  EXPECT_EQ(parse_bytes("256M"), 256 * mebibyte);
  EXPECT_EQ(parse_bytes("1.5 GiB"), 1536 * mebibyte);
  for (const char* text : {"", "s", "-1s", "0", "1h30", "nan", "inf", "1,5s", "10x"})
    EXPECT_THROW(parse_seconds(text), InputError) << text;
}

TEST(Digest, MatchesTheStandard) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Files, AnAbandonedWriteLeavesTheOldFile) {
  const testing::Sandbox sandbox;
  sandbox.write("a", "old");
  {
    AtomicFile file(sandbox.path("a"));
    file.write("new");
    EXPECT_EQ(AtomicFile::intended_name(sandbox.list("").front()), "a");
  }
  EXPECT_EQ(sandbox.read("a"), "old");
  EXPECT_THAT(sandbox.list(""), ElementsAre("a"));
}

TEST(Files, TellTheUsersFaultsFromTheMachines) {
  const testing::Sandbox sandbox;
  EXPECT_THROW(read_file(sandbox.path("absent")), InputError);
  EXPECT_THROW(write_atomically("/dev/full", "x"), std::system_error);
  const FolderLock first(sandbox.path(), FolderLock::Mode::exclusive);
  EXPECT_THROW(FolderLock(sandbox.path(), FolderLock::Mode::exclusive_or_fail), InputError);
}

TEST(Parallel, DoesEachItemOnceAndPassesOnAnError) {
  std::atomic<std::size_t> sum = 0;
  parallel_for(1000, 3, [&](std::size_t item, unsigned) { sum += item; });
  EXPECT_EQ(sum, 499'500U);
  EXPECT_THROW(parallel_for(10, 2, [](std::size_t, unsigned) { throw InputError("x"); }), InputError);
}

TEST(Machine, TheTightestQuotaAboveUsLimitsTheCores) {
  const testing::Sandbox groups;
  groups.write("a/cpu.max", "150000 100000\n");
  groups.write("a/b/cpu.max", "max 100000\n");
  groups.write("a/b/c/cpu.max", "800000 100000\n");
  EXPECT_EQ(quota_cores("0::/a/b/c\n", groups.path()), 2U);
  EXPECT_EQ(quota_cores("0::/other\n", groups.path()), std::nullopt);
  // cgroup v1, in a container that sees only its own group.
  groups.write("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  groups.write("cpu,cpuacct/cpu.cfs_quota_us", "300000\n");
  EXPECT_EQ(quota_cores("5:cpuset:/a\n4:cpu,cpuacct:/docker/1\n", groups.path()), 3U);
  groups.write("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(quota_cores("4:cpu,cpuacct:/docker/1\n", groups.path()), std::nullopt);
}

}  // namespace
}  // namespace mahjong::support
