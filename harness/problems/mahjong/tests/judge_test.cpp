#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/solver/fast.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::boards {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Judging : public ::testing::Test, public testing::Sandbox {
 protected:
  Judging() { setenv("MAHJONG_CACHE", path("cache").c_str(), 1); }

  engine::Judgement judgement_of(const std::string& program, const toolchain::Options& options = {}) {
    return engine::judge(bench.runner->load(program, options), *test, bench);
  }
  std::string of_program(const std::string& program, const toolchain::Options& options = {}) {
    const engine::Judgement judgement = judgement_of(program, options);
    return judgement.failed() ? to_string(judgement.signature) : "";
  }

  std::string of_output(std::string_view output) const {
    const engine::Comparison comparison = compare_output(*test, output);
    return comparison.mismatches.empty()
               ? "AC"
               : to_string(comparison.mismatches.front().signature) + "; " + comparison.hint;
  }

  engine::Workbench bench{problem_for()};
  // Three phases at 11, then unreachable.
  const std::shared_ptr<boards::Test> test =
      certified_test(read_input("2  2 3 5  1 2 3 4  1 3 2 4  1 4 4  1 2"));
  const std::string right = R"("Case #1: 11\nCase #2: Take off the shoes!\n")";
};

TEST_F(Judging, ForgivesOnlyLineEndsAndTrailingBlanks) {
  EXPECT_EQ(of_output("Case #1: 11 \t\r\nCase #2: Take off the shoes!\r\n\n"), "AC");
  EXPECT_EQ(of_output("Case #1: 11\nCase #2: Take off the shoes!"), "AC");
  for (const char* output :
       {"Case 1: 11\nCase 2: Take off the shoes!\n", "11\ntake off the shoes\n",
        " Case #1: 11\nCase #2: Take off the shoes!\n", "Case #1: 11\n\nCase #2: Take off the shoes!\n",
        "Case #0: 11\nCase #1: Take off the shoes!\n"}) {
    EXPECT_THAT(of_output(output), HasSubstr("WA: malformed line; only the format is off")) << output;
  }
  EXPECT_EQ(of_output("Case #1: 011\n"), "WA: malformed line; ");
  EXPECT_EQ(of_output(std::string("\0\xff\x1b", 3)), "WA: malformed line; ");
  EXPECT_EQ(of_output("Case #1: 11\n"), "WA: missing lines; ");
  EXPECT_EQ(of_output("Case #1: 11\nCase #2: Take off the shoes!\n\n0\n"), "WA: extra output; ");
  EXPECT_THAT(of_output("\n"), HasSubstr("freopen"));
}

TEST_F(Judging, NamesBothClassesOfAWrongAnswer) {
  for (const auto& [given, kind] : {std::pair{"0", "equal"},
                                    {"3", "rows"},
                                    {"5", "columns"},
                                    {"8", "two"},
                                    {"13", "the dearer three"},
                                    {"Take off the shoes!", "unreachable"},
                                    {"-11", "another number"},
                                    {"18446744073709551627", "another number"}}) {
    EXPECT_EQ(of_output(std::string("Case #1: ") + given),
              std::string("WA: three answered as ") + kind + "; ");
  }
}

TEST_F(Judging, ReadsAnswerFilesAsPeopleSaveThem) {
  std::string utf16 = "\xFF\xFE";
  for (const char byte : std::string("Case #1: 11\r\nCase #2: Take off the shoes! \r\n"))
    utf16 += {byte, '\0'};
  EXPECT_EQ(read_answers(utf16, "a"), test->right_answers());
  EXPECT_EQ(read_answers("\xEF\xBB\xBF"
                         "Case #1: 11\rCase #2: Take off the shoes!\r\x1A",
                         "a"),
            test->right_answers());
  EXPECT_THAT([] { read_answers("Case #1: 1\nCase #3: 1\n", "a"); },
              ThrowsMessage<InputError>(HasSubstr("a: line 2")));
}

TEST_F(Judging, GivesEveryVerdict) {
  const auto signature = [&](const std::string& body, std::optional<double> seconds = 20) {
    return of_program(write_script("a program", body),
                      {.flags = "", .seconds = seconds, .memory = 128 * support::mebibyte, .stack = {}});
  };
  EXPECT_EQ(signature("printf " + right + "; sleep 100 &"), "");
  EXPECT_EQ(signature("exit 0"), "WA: no output");
  EXPECT_EQ(signature("printf " + right + "; exit 3"), "RE: exit status 3");
  EXPECT_EQ(signature("kill -SEGV $$"), "RE: SIGSEGV");
  EXPECT_EQ(signature("sleep 100", 0.05), "TLE");
  EXPECT_EQ(signature("tail /dev/zero"), "MLE");
  EXPECT_EQ(signature("yes"), "OLE");
}

TEST_F(Judging, RunsEachLanguageAndCommandLines) {
  EXPECT_EQ(of_program(write("é.c", "#include <stdio.h>\nint main(void) { printf(" + right + "); }")), "");
  EXPECT_EQ(of_program(write("a b.py", "print(" + right + ")")), "");
  EXPECT_EQ(of_program("python3 '" + path("a b.py").string() + "'"), "");
  EXPECT_EQ(
      of_program(write("x-1.java",
                       "package p; // public class No {\nclass A {} public final class B { static class C {} "
                       "public static void main(String[] a) { System.out.print(" +
                           right + "); } }")),
      "");
}

TEST_F(Judging, RunsRust) {
  const std::string source = write("my solution.rs", "mod text; fn main() { print!(\"{}\", text::OUT); }");
  write("text.rs", "pub const OUT: &str = " + right + ";");
  EXPECT_EQ(of_program(source), "");
  write("text.rs", "pub const OUT: &str = \"\";");
  EXPECT_EQ(of_program(source), "WA: no output");
}

TEST_F(Judging, CompilesOnceUntilTheSourceItsHeadersOrItsFlagsChange) {
  int compiles = 0;
  toolchain::Options options;
  options.note = [&](const std::string&) { ++compiles; };
  write("out.h", "#define OUT " + right);
  // Deeper than a default stack allows.
  const std::string source = write("a.cpp",
                                   "#include <cstdio>\n#include \"out.h\"\nint f(int n) { volatile char "
                                   "a[1000] = {}; return n ? f(n - 1) + a[9] : 0; }\n"
                                   "int main() { std::fputs(OUT, stdout); return f(50000); }");
  EXPECT_EQ(of_program(source, options), "");
  EXPECT_EQ(of_program(source, options), "");
  EXPECT_EQ(compiles, 1);
  write("out.h", "");
  options.flags = "'-DOUT=\"\"'";
  EXPECT_EQ(of_program(source, options), "WA: no output");
  write("out.h", "#undef OUT\n#define OUT \"x\"");
  EXPECT_EQ(of_program(source, options), "WA: malformed line");
}

TEST_F(Judging, SanitizersShowTheFaultingLine) {
  toolchain::Options options;
  options.sanitize = true;
  const engine::Judgement judgement =
      judgement_of(write("s.c", "int a[4];\nint main(int n, char** v) {\n  return a[n + 3];\n}\n"), options);
  EXPECT_EQ(to_string(judgement.signature), "RE: s.c:3");
  EXPECT_EQ(judgement.faulting_line, "s.c:3: return a[n + 3];");
}

TEST_F(Judging, WhatCannotRunIsBadInput) {
  const auto refused = [&](const std::string& program, const char* message) {
    EXPECT_THAT([&] { of_program(program); }, ThrowsMessage<InputError>(HasSubstr(message)));
  };
  refused(path("absent.cpp"), "no such file");
  refused(write("bad.cpp", "int main() { nonsense }"), "does not compile");
  refused(write("bad.py", "def f(:"), "SyntaxError");
  refused(write("a.pas", "begin end."), "neither executable nor a source");
  setenv("JAVAC", "absent-javac", 1);
  refused(write("Main.java", ""), "needs absent-javac");
  unsetenv("JAVAC");
}

TEST_F(Judging, ADisputeIsSettledByProofAndBlamesOurSolver) {
  solver::FastSolver without_parity(solver::ParityStep::skip);
  Referee faulty([&](const Case& problem) { return without_parity.solve(problem); });
  boards::Test disputed(gen::generate({&gen::family_named("core-odd"), 30}).input);
  disputed.solve(faulty, CrossCheck::compare);
  EXPECT_EQ(disputed.rulings()[0].truth.kind, Class::three);
  EXPECT_EQ(disputed.rulings()[0].evidence, Evidence::certificate);
  EXPECT_EQ(to_string(engine::judge(own_solver(), disputed, bench).signature), "WA: three answered as two");
}

TEST_F(Judging, NobodyIsBlamedOnAnUnprovedAnswer) {
  std::vector<Ruling> corrupted = test->rulings();
  corrupted[0].truth.answer = 8;
  test->set_rulings(corrupted, CrossCheck::compare);
  const engine::Program right_one = judge::function_candidate(
      "right", [](const Case& problem) { return require_certified(problem).answer; });
  EXPECT_THROW(engine::judge(right_one, *test, bench), std::runtime_error);
}

}  // namespace
}  // namespace mahjong::boards
