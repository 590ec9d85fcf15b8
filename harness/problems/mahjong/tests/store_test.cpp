#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <thread>

#include "mahjong/boards/certificates.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/testing/sandbox.hpp"

namespace mahjong::store {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Storing : public ::testing::Test, public testing::Sandbox {
 protected:
  std::string add(const std::string& program = "a.cpp", Cost cost = 4) const {
    const auto test = boards::certified_test({{cost, 5, input[0].source, input[0].target}});
    std::string name = engine::regression_name(*test);
    engine::add_regression(
        corpus, {name, test, test->answers(), {"two.v1.n3.t1.s1", {engine::Verdict::WA, "x"}, program}},
        *problem);
    return name;
  }
  engine::Regression load(const std::string& name) const {
    return engine::load_regression(corpus, name, *problem);
  }

  const Entries corpus{path()};
  const engine::ProblemPointer problem = boards::problem_for();
  const Input input{{4, 5, {2, {1, 2, 3, 4}}, {2, {2, 1, 3, 4}}}};
};

TEST_F(Storing, AnInputIsHeldOnceUnderANameFromItsContent) {
  const std::string name = add();
  EXPECT_EQ(name, "n002-" + shell("sha256sum <regressions/" + name + ".in").output.substr(0, 12));
  EXPECT_EQ(add("b.cpp"), name);
  EXPECT_THAT(list("regressions"),
              ElementsAre(".gitattributes", name + ".ans", name + ".in", name + ".json"));
  EXPECT_EQ(boards::input_of(*load(name).test), input);
  EXPECT_EQ(load(name).record.program, "a.cpp");
}

TEST_F(Storing, WritersCanShareACorpus) {
  {
    std::vector<std::jthread> writers;
    writers.reserve(4);
    for (int writer = 0; writer < 4; ++writer) {
      writers.emplace_back([&] {
        for (Cost cost = 1; cost <= 10; ++cost) add("a", cost);
      });
    }
  }
  EXPECT_EQ(list("regressions").size(), 31U);
  for (const std::string& name : corpus.names())
    EXPECT_EQ(boards::read_answers(load(name).answers, name).size(), 1U);
}

TEST_F(Storing, AKilledWritersEntryIsHiddenAndLaterCompleted) {
  const std::string name = add();
  std::filesystem::rename(corpus.file(name, Part::input), path("regressions/." + name + ".in.staged-1-2-3"));
  EXPECT_THAT(corpus.names(), ElementsAre());
  add();
  EXPECT_THAT(corpus.names(), ElementsAre(name));
  EXPECT_EQ(list("regressions").size(), 4U);
}

TEST_F(Storing, DamageIsNamedAndANewerFormatRefused) {
  const std::string name = add();
  write("regressions/" + name + ".in", "1\n1 1 1\n1\n1\n");
  EXPECT_THAT([&] { load(name); }, ThrowsMessage<InputError>(HasSubstr("has been changed")));
  write("regressions/" + name + ".json", "{");
  EXPECT_THAT([&] { load(name); }, ThrowsMessage<InputError>(HasSubstr(name + ".json")));
  write("regressions/" + name + ".json", R"({"format": 2})");
  add();  // must not overwrite what it cannot read
  EXPECT_THROW(load(name), NewerFormat);
}

std::vector<Certificate> read_all(const std::string& json) {
  std::vector<Certificate> certificates;
  boards::read_certificates(bytes_of(json), "c.json",
                            [&](const Certificate& certificate) { certificates.push_back(certificate); });
  return certificates;
}

RC_GTEST_PROP(Certificates, ReadBackAsWritten, (std::uint64_t seed)) {
  std::string json;
  boards::CertificateWriter writer([&](std::string_view text) { json += text; });
  std::vector<Certificate> certificates;
  for (const Case& problem :
       gen::generate({&gen::family_named("mixed"), seed % 50 == 0 ? 90U : 8U, 2, seed}).input) {
    writer.add(certificates.emplace_back(solver::prove(problem).certificate));
  }
  writer.finish();
  RC_ASSERT(read_all(json) == certificates);
}

TEST(Certificates, FormatOneStaysReadable) {
  const std::vector<Certificate> expected{
      {3,
       {{Line::row, {{0, 0, 1}}}},
       {CellDiffers{{0, 0}}, Contradiction{Line::column, 9, {{{{{1, 2}, 4}}, {}}}}}}};
  EXPECT_EQ(
      read_all(R"({"cases": [{"answer": 3, "plan": [{"swaps": [[1, 1, 2]], "within": "row"}], "refutations": [
      {"kind": "cell", "row": 1, "column": 1}, {"kind": "contradiction", "first": "column", "colour": 9, "chains": [[[2, 3, 4]], []]}]}], "format": 1})"),
      expected);
}

TEST(Certificates, OtherJsonIsRefused) {
  const auto with_case = [](const std::string& fields) {
    return R"({"format": 1, "cases": [{"refutations": [], )" + fields + "}]}";
  };
  for (const std::string& json :
       {std::string(), std::string("[]"), std::string(R"({"cases": []})"),
        std::string(R"({"format": 1, "cases": [7]})"), std::string(100'000, '['),
        with_case(R"("answer": -1, "plan": [])"), with_case(R"("answer": 1.5, "plan": [])"),
        with_case(R"("answer": 1, "plan": [{"within": "row", "swaps": [[1, 1, 65538]]}])"),
        with_case(R"("answer": 1, "plan": [{"within": "row", "swaps": [1, 1, 2]}])")}) {
    EXPECT_THAT([&] { read_all(json); }, ThrowsMessage<InputError>(HasSubstr("c.json")))
        << json.substr(0, 200);
  }
  EXPECT_THROW(read_all(R"({"format": 2, "cases": [{}]})"), NewerFormat);
}

}  // namespace
}  // namespace mahjong::store
