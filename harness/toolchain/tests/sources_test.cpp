#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dialect.hpp"
#include "java_outline.hpp"
#include "languages.hpp"

namespace mahjong::toolchain {
namespace {

using ::testing::ElementsAre;

std::vector<std::uint64_t> constants_in(std::string_view source, std::string_view line_comment) {
  return literals_in(source, line_comment).numbers;
}

TEST(Literals, HoldTheWordsThatAnInputCouldHave) {
  EXPECT_THAT(literals_in(R"(f("hello", "%d", "a b", "x", "hi\n", "hello", 'WUB') // "no")", "//").words,
              ElementsAre("hello", "WUB"));
}

TEST(Constants, AreReadInEveryNotationAndFolded) {
  EXPECT_THAT(
      constants_in("a[100'005], 1_000L, 0x3f3fULL, 0b101, 7i64, 2.5, 1.5e3, x9, 7, 99999999999999999999",
                   "//"),
      ElementsAre(100'005, 1000, 0x3f3f, 5, 7, 1500));
  EXPECT_THAT(constants_in("M = 1e9 + 7; B = (1 << 20) - 3; f(6, 8)", "//"),
              ElementsAre(1'000'000'000, 7, 1'000'000'007, 1, 20, 1 << 20, 3, (1 << 20) - 3, 6, 8));
  EXPECT_THAT(constants_in("10**5 // 6", "#"), ElementsAre(10, 5, 100'000, 6));
}

TEST(Constants, AreNotTakenFromCommentsOrStrings) {
  EXPECT_THAT(constants_in("#define N 5 // 6\n/* 7 */ \"8 \\\" 9\" '1' f<'a>(11) /* 12", "//"),
              ElementsAre(5, 11));
  EXPECT_THAT(constants_in("print('Case #1', 5)  # 6\n'''7\n8''' + 9", "#"), ElementsAre(5, 9));
}

TEST(Constants, StopAtALimit) {
  std::string table;
  for (int number = 0; number < 1000; ++number) table.append(std::to_string(number)).append(", ");
  EXPECT_EQ(constants_in(table, "//").size(), 64U);
}

TEST(Dialect, RespellsOnlyConversionsInTheUsersLiterals) {
  EXPECT_EQ(with_standard_formats(R"(f("%I64d %-20I64u %%I64d I64", a%I64d, '"', "%" "I64" "d");)"),
            R"(f("%lld %-20llu %%I64d I64", a%I64d, '"', "%" "ll" "d");)"
            "\n");
  const std::string system = "# 1 \"/usr/include/a.h\" 1 3 4\n\"%I64d\"\n";
  EXPECT_EQ(with_standard_formats(system + "# 33 \"3.c\" 2\n\"%I64d\"\n"),
            system + "# 33 \"3.c\" 2\n\"%lld\"\n");
}

TEST(Dialect, ReadsClashingNamesFromBothCompilers) {
  EXPECT_THAT(clashing_names("a.cpp:2:5: error: 'int y1 [100]' redeclared as different kind of entity\n"
                             "a.cpp:3:5: error: ambiguating new declaration of 'int random()'\n"
                             "it's.c:4:5: error: conflicting types for 'getline'; have 'int(char *)'\n"
                             "a.cpp:5:5: error: redefinition of 'index' as different kind of symbol\n"
                             "a.cpp:6:5: error: reference to 'rank' is ambiguous\n"
                             "a.cpp:7:5: error: 'typo' was not declared in this scope\n"
                             "a.h:8:5: note: conflicting declaration 'int other'\n"),
              ElementsAre("getline", "index", "random", "rank", "y1"));
}

TEST(Dialect, ChangesANameButNotTheLibrarysOrText) {
  const std::string changed =
      with_names_changed(R"(int rank = 1'000, ranks; std::rank<int> f("rank", rank);)", {"rank"});
  EXPECT_EQ(changed, R"(int rank_hdu_ = 1'000, ranks; std::rank<int> f("rank", rank_hdu_);)"
                     "\n");
  EXPECT_EQ(with_names_restored("'rank_hdu_' is wrong"), "'rank' is wrong");
}

TEST(JavaOutline, FindsTheEntryPointThatAJudgeWould) {
  const std::string main = " public static void main(String[] a) {} ";
  const auto entry = [](const std::string& text) {
    const JavaOutline outline = outline_of(text, "Named");
    return outline.main_class + " in " + outline.file_stem;
  };
  EXPECT_EQ(entry("class Gen {" + main + "} class Main {" + main + "}"), "Main in Main");
  EXPECT_EQ(entry("class Main {" + main + "} public final class A {" + main + "}"), "A in A");
  EXPECT_EQ(entry("class Gen {" + main + "} class Named {" + main + "}"), "Named in Named");
  EXPECT_EQ(entry("class A {" + main + "} class B {" + main + "}"), "A in A");
  EXPECT_EQ(entry("package p.q; public class A { static class B {" + main + "} }"), "p.q.A$B in A");
  EXPECT_EQ(entry("public class A { static class B {" + main + "}" + main + "}"), "A in A");
  EXPECT_EQ(entry("public class A { void main(int record) {} } class B {" + main + "}"), "B in A");
  EXPECT_EQ(entry("class Gen {" + main + "} class B {" + main + "} public class A extends B {}"), "A in A");
  EXPECT_EQ(entry("record P(int x) {} public record R<T>(T x) {" + main + "}"), "R in R");
  EXPECT_EQ(entry("enum E { X; static public void main(final String... a) {} }"), "E in E");
  EXPECT_EQ(
      entry("interface I { String S = \"\"\"\n\" } class No {\"\"\"; char C = '}'; /* } */" + main + "}"),
      "I in I");
}

}  // namespace
}  // namespace mahjong::toolchain
