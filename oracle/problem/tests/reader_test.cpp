#include "mahjong/problem/reader.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "mahjong/problem/error.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong {
namespace {

using ::testing::HasSubstr;

const std::string clean = "2\n2 3 5\n1 2\n3 4\n1 3\n2 4\n1 4 4\n1\n2\n";

// The cases as clean text, or the message.
std::string outcome(ByteSource bytes, const ReadOptions& options = {}) {
  try {
    return input_text(read_input(std::move(bytes), options));
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string outcome(const std::string& text, const ReadOptions& options = {}) {
  return outcome(bytes_of(text), options);
}

std::string with_each(const std::string& text, char from, const std::string& to) {
  std::string result;
  for (const char byte : text) result += byte == from ? to : std::string(1, byte);
  return result;
}

ByteSource in_pieces(const std::string& text, std::size_t piece) {
  return [source = bytes_of(text), piece](char* buffer, std::size_t capacity) {
    return source(buffer, std::min(piece, capacity));
  };
}

Input random_input() {
  Input input(*rc::gen::inRange<std::size_t>(0, 4));
  for (Case& problem : input) {
    const auto n = *rc::gen::inRange<Index>(1, 25);
    problem = {*rc::gen::inRange<Cost>(0, widest_limits.max_cost + 1), *rc::gen::inRange<Cost>(0, 100),
               Board(n), Board(n)};
    const Colour step = *rc::gen::element(1U, 7U, 1009U, 16'001U, 1'600'033U);
    for (Index i = 0; i < n * n; ++i)
      problem.source.tiles[i] = problem.target.tiles[n * n - 1 - i] = i * step;
  }
  return input;
}

TEST(Reader, ForgivesSeparatorsAndLineEnds) {
  for (const char* separator :
       {"\t", ",", ", ", ";", "   ", "\xC2\xA0", "\xA0", "\xE3\x80\x80", "\xE2\x80\x89", "\",\""}) {
    EXPECT_EQ(outcome(with_each(clean, ' ', separator)), clean) << separator;
  }
  for (const char* line_end : {"\r\n", "\r", " \n\n", " ", ",,\n"})
    EXPECT_EQ(outcome(with_each(clean, '\n', line_end)), clean);
  EXPECT_EQ(outcome("\xEF\xBB\xBF" + clean + "\x1A"), clean);
}

TEST(Reader, DecodesUtf16AndUtf32OfEitherOrderByTheirMarks) {
  for (const std::size_t unit : {2U, 4U}) {
    for (const bool big_endian : {false, true}) {
      for (const std::u32string start : {U"", U"\uFEFF", U"\uFEFF样例输入\r\n"}) {
        std::string bytes;
        for (const char32_t code : start + std::u32string(clean.begin(), clean.end())) {
          for (std::size_t i = 0; i < unit; ++i)
            bytes += static_cast<char>(code >> (8 * (big_endian ? unit - 1 - i : i)));
        }
        if (start.empty()) {
          EXPECT_THAT(outcome(bytes), HasSubstr("no byte-order mark"));
          continue;
        }
        EXPECT_EQ(outcome(bytes), clean);
        EXPECT_EQ(outcome(in_pieces(bytes, 1)), clean);
        EXPECT_THAT(outcome(bytes + '7'), HasSubstr("is not valid UTF-"));
      }
    }
  }
}

TEST(Reader, SkipsTitlesAndSaysSo) {
  std::vector<std::string> notes;
  const ReadOptions options{.name = "a.in", .note = [&](const std::string& note) { notes.push_back(note); }};
  EXPECT_EQ(outcome("Sample Input 1\n\n2012 multi-university\n" + clean, options), clean);
  EXPECT_THAT(notes, ::testing::ElementsAre("a.in: line 1: skipped the title \"Sample Input 1\"",
                                            HasSubstr("line 3")));
  EXPECT_THAT(outcome("2x\n" + clean.substr(2)), HasSubstr("the number of cases is \"2x\""));
}

TEST(Reader, NamesThePlaceAndTheCause) {
  EXPECT_THAT(outcome("2\n1 1 1\n1\n1\n3 1 1\n1 2 3\n4 5 6\n7 8 9\n1 2 3\n4 5 6\n7\n"),
              HasSubstr("line 11: case 2: the target has 7 of its 9 tiles"));
  EXPECT_THAT(outcome("1\r2 1 1\r1 1\r2 1\r1 1\r2 2\r"),
              HasSubstr("line 4: case 1: the source's tile in row 2, column 2 is a third tile"));
  EXPECT_THAT(outcome("1\n1 1,000 5\n1\n1\n"), HasSubstr("thousands separators"));
  EXPECT_THAT(outcome("1\n1 1 1\n\x1b[2J\n1\n"), HasSubstr("\"\\x1b[2J\""));
  EXPECT_THAT(outcome("3\n1 1 1\n1\n1\n"), HasSubstr("ends after 1 of its 3 cases"));
  EXPECT_THAT(outcome("1\n1 1 1\n1\n1\n1\n"), HasSubstr("line 5"));
  EXPECT_THAT(outcome("2 3 5\n1 2\n3 4\n1 3\n2 4\n"), HasSubstr("is the number of cases missing?"));
}

TEST(Reader, HoldsEachLimitExactly) {
  const std::string at_limits = "1\n1 0 1000000000000000\n1000000000\n0\n";
  EXPECT_EQ(outcome(at_limits), at_limits);
  EXPECT_THAT(outcome("1\n1 0 1000000000000001\n1\n0\n"), HasSubstr("CB is 1000000000000001, too large"));
  EXPECT_THAT(outcome("1\n1 0 1\n1000000001\n0\n"), HasSubstr("too large"));
  EXPECT_THAT(outcome("1\n1 0 1\n18446744073709551617\n0\n"), HasSubstr("too large"));
  EXPECT_THAT(outcome("1\n4001 1 1\n"), HasSubstr("from 1 to 4000"));
  EXPECT_THAT(outcome("1\n1 1 1\n100001\n1\n", {.limits = contest_limits}), HasSubstr("from 1 to 100000"));
}

TEST(Reader, AThirdTargetTileIsRefusedOnlyByTheContest) {
  const std::string text = "1\n2 1 1\n1 1\n2 3\n1 1\n1 3\n";
  EXPECT_EQ(outcome(text), text);
  EXPECT_THAT(outcome(text, {.limits = contest_limits}),
              HasSubstr("the target's tile in row 2, column 1 is a third tile"));
}

TEST(Reader, AClaimedSizeCostsNoMemory) {
  CaseReader reader(bytes_of("99999999999 4000 1 1 1 2 3"), {});
  Case problem;
  EXPECT_THROW(reader.next(problem), InputError);
  EXPECT_LE(problem.source.tiles.capacity(), 1U << 17U);
}

TEST(Reader, EndlessJunkIsRefusedAtOnce) {
  for (const char byte : {'\0', 'x', '7'}) {
    const ByteSource endless = [byte](char* buffer, std::size_t capacity) {
      return static_cast<std::size_t>(std::fill_n(buffer, capacity, byte) - buffer);
    };
    EXPECT_THAT(outcome(endless), HasSubstr(byte == 0 ? "zero byte" : "line 1: the number of cases is"));
  }
}

RC_GTEST_PROP(Reader, WriteThenReadIsTheIdentity, ()) {
  const Input input = random_input();
  const std::string text = input_text(input);
  RC_ASSERT(read_input(in_pieces(text, *rc::gen::element<std::size_t>(1, 7, 100, 1U << 20U))) == input);
  validate_strictly(text, widest_limits, "input");
}

RC_GTEST_PROP(Reader, AllRunReadersGiveTheSameResultsAndErrors, ()) {
  std::string text = with_each(input_text(random_input()), '\n',
                               *rc::gen::element<std::string>("\n", "\r\n", "\r", " \t\n"));
  for (int edits = *rc::gen::inRange(0, 4); edits > 0; --edits) {
    text.insert(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size())),
                *rc::gen::element<std::string>("x", "-", ".", ",", " ", "\r", "\n", "0000", "/", ":", "\xB1",
                                               std::string(1, '\0'), std::string(70, ' ')));
  }
  const RunReader no_fast_path = [](const char* begin, const char*, Colour*, std::size_t) {
    return NumberRun{begin, 0, 0};
  };
  const std::string expected = outcome(text, {.read_run = no_fast_path});
  RC_ASSERT(outcome(text, {.read_run = read_run_portably}) == expected);
  RC_ASSERT(outcome(text, {.read_run = fastest_run_reader()}) == expected);
}

TEST(Writer, SpellsNumbersOfEveryLength) {
  std::vector<std::uint32_t> values(120'000);
  std::iota(values.begin(), values.end(), 0U);
  for (std::uint32_t power = 1'000'000; power <= 1'000'000'000; power *= 10)
    values.insert(values.end(), {power - 1, power, power + 1});
  for (const std::uint32_t value : values) {
    std::array<char, 16> digits{};
    ASSERT_EQ(std::string(digits.data(), write_number(digits.data(), value)), std::to_string(value));
  }
  EXPECT_EQ(answers_text(std::vector<Answer>{7, std::nullopt}), "Case #1: 7\nCase #2: Take off the shoes!\n");
}

TEST(Strict, NamesTheLineAndColumn) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1\r\n", "line 1, column 2: expected a line end, found a carriage return"},
      {"\xEF\xBB\xBF", "line 1, column 1: expected the number of cases, found byte 239"},
      {"21\n", "line 1, column 1: the number of cases is 21; it must be from 1 to 20"},
      {"1\n1  1 1\n", "line 2, column 3: case 1: expected the cost CA, found a space"},
      {"1\n1 1 01\n", "line 2, column 5: case 1: the cost CB has a leading zero"},
      {"1\n1 1 1\n0\n", "line 3, column 1: case 1: a tile of the source is 0"},
      {"1\n1 1 1\n1 \n", "line 3, column 2: case 1: expected a line end, found a space"},
      {"1\n1 1 1\n1\n1", "line 4, column 2: case 1: expected a line end, found the end of the file"},
      {"1\n1 1 1\n1\n1\n\n", "line 5, column 1: expected the end of the file"},
      {"1\n2 1 1\n1 2\n3 4\n10 10\n2 10\n",
       "line 6, column 3: case 1: a tile of the target is a third tile of colour 10"}};
  for (const auto& [text, message] : faults) {
    const std::string& input = text;
    EXPECT_THAT([&] { validate_strictly(input, contest_limits, "f"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("f: " + message)));
  }
}

RC_GTEST_PROP(Colours, TheFirstThirdTileIsFoundWhateverTheColours, ()) {
  const Colour scale = *rc::gen::element(1U, 65'536U, 4'000'000U);
  auto tiles = *rc::gen::container<std::vector<Colour>>(*rc::gen::inRange<std::size_t>(0, 400),
                                                        rc::gen::inRange(0U, 250U));
  for (Colour& colour : tiles) colour *= scale;
  std::optional<Index> expected;
  for (Index i = 0; i < tiles.size() && !expected; ++i) {
    if (std::count(tiles.begin(), tiles.begin() + i, tiles[i]) == 2) expected = i;
  }
  static ThirdTileFinder reused;
  RC_ASSERT(reused.find(tiles) == expected);
}

}  // namespace
}  // namespace mahjong
