// Runs the example of every rule of the reader.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <boost/algorithm/string/erase.hpp>
#include <set>

#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

std::string unmarked(std::string_view example) {
  return boost::erase_all_copy(boost::erase_all_copy(std::string(example), "[["), "]]");
}

// Returns the texts between [[ and ]], but for the empty ones.
std::vector<std::string> marked_in(std::string_view example) {
  std::vector<std::string> marked;
  for (std::size_t at = example.find("[["); at != example.npos; at = example.find("[[", at + 2))
    marked.emplace_back(example.substr(at + 2, example.find("]]", at) - at - 2));
  std::erase(marked, "");
  return marked;
}

// Returns what is wrong with a rule's example, or "".
std::string fault_of(const TextRules::Row& rule) {
  if (rule.name.empty()) return "it has no name";
  if (rule.example.empty()) return "it has no example";
  const std::string text = unmarked(rule.example);
  const std::optional<Match> found = rule.pattern().match(text);
  if (!found) return "it does not match its example";
  if (rule.result) {
    const std::string result = rule.pattern().replaced(text, rule.replacement);
    return result == text ? "it changes nothing" : result == *rule.result ? "" : "it gives " + result;
  }
  if (text == rule.example) return "its example marks nothing";
  std::vector<std::string> groups(found->begin() + 1, found->end());
  std::erase(groups, "");
  if (groups.empty() && !found->front().empty()) groups = {found->front()};
  return groups == marked_in(rule.example) ? "" : "it finds " + testing::PrintToString(groups);
}

TEST(Rules, EachDoesWhatItsExampleShows) {
  std::size_t count = 0;
  for (const TextRules* const table : TextRules::all()) {
    for (const TextRules::Row& rule : table->rows()) EXPECT_EQ(fault_of(rule), "") << rule.name;
    count += table->rows().size();
  }
  EXPECT_GT(count, 100U);  // tables that were not found would pass the rest
}

TEST(Rules, NoneIsHiddenByAnEarlierRowOrSharesItsName) {
  for (const TextRules* const table : TextRules::all()) {
    std::set<std::string_view> names;
    for (const TextRules::Row& rule : table->rows()) {
      EXPECT_TRUE(names.insert(rule.name).second) << rule.name;
      const TextRules::Row* const first = table->first_for(unmarked(rule.example));
      EXPECT_EQ(first == nullptr ? "" : first->name, rule.name);
    }
  }
}

TEST(Rules, OneWithNoExampleOrAWrongOneFails) {
  EXPECT_EQ(fault_of({"odd", "odd", "N is [[odd]]"}), "");
  EXPECT_EQ(fault_of({"", "odd", "N is [[odd]]"}), "it has no name");
  EXPECT_EQ(fault_of({"odd", "odd", ""}), "it has no example");
  EXPECT_EQ(fault_of({"odd", "odd", "N is odd"}), "its example marks nothing");
  EXPECT_EQ(fault_of({"odd", "odd", "N is [[even]]"}), "it does not match its example");
  EXPECT_EQ(fault_of({"odd", "is (odd)", "N [[is odd]]"}), "it finds { \"odd\" }");
  EXPECT_EQ(fault_of({"odd", "odd", "1", {"N is odd", "N is 0"}}), "it gives N is 1");
  EXPECT_EQ(fault_of({"odd", "odd", "odd", {"odd", "odd"}}), "it changes nothing");
  EXPECT_THROW(fault_of({"odd", "{no such part}", "[[N]]"}), std::logic_error);
}

TEST(Signs, AreSpeltPlainlyOutsideLiterals) {
  EXPECT_EQ(with_plain_signs(R"($1\leq N \le 2\times10^5$, **1≦K≤10⁹**)"),
            "1 <= N <= 2 * 10^5, 1 <= K <= 10^9");
  EXPECT_EQ(with_plain_signs(R"(\left\lfloor N \right\rfloor \not= \lvert S\rvert)"), "floor(N) != | S|");
  EXPECT_EQ(with_plain_signs(R"(\leftarrow \infty)"), R"(\leftarrow \infty)");
  EXPECT_EQ(with_plain_signs("`$` or `~` or `&lt;` &lt; ~x"), "`$` or `~` or `<` < x");
}

}  // namespace
}  // namespace mahjong::spec
