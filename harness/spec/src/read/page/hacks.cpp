// An interactive task's Input section describes its dialogue. What the interactor reads is told only by a
// section on hacks, as Codeforces has.
#include <algorithm>

#include "read/page/page.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRule interactive_task{
    R"((?i)\binteractive\b\W* (?:task|problem)|(?:task|problem) is\W+interactive|\bfflush\(stdout)",
    "This is an [[interactive problem]]."};
const TextRule hacks_heading{
    R"((?i)^[#* ]*(?:(?:the )?input format for )?hack(?:s|ing)?(?: (?:test |input )?format)?[*:. ]*$)",
    "[[**Hack format:**]]"};
const TextRule promise_of_input{R"((?i)\bguaranteed\b|\bsum of\b.*\bcases\b)", "It is [[guaranteed]] that"};
const TextRule sum_over_cases{R"((?i)\bsum of \$\w+\$.*\bcases\b)", "The [[sum of $n$ over all cases]] is"};
const TextRules hack_wordings{
    {"the introduction", R"((?i)^(?=[^$.:]*\bhack)[^$.:]*\bformat\b[^$.:]*(?:[.:]|$) *)", "",
     {"To hack, use this format: One line", "One line"}},
    {"who cannot read it", R"(The hacked solution will not have [^.]*\.)", "",
     {"The hacked solution will not have access to $x$.", ""}},
    {"of the hack", R"( of (?:the|a|your) hack\b)", "", {"The first line of the hack has", "The first line has"}},
    {"an order for a line", R"(\b(?:On|In) ((?:the|a) [^,.]*?lines?(?: of each test ?case)?),? (?:you should )?(?:print|output|enter|write)\b)",
     "$1 contains", {"In the first line, print $n$", "the first line contains $n$"}},
    {"a duty", R"((?:You (?:must|should) ensure|It (?:must|should) be (?:true|guaranteed)) that)",
     "It is guaranteed that", {"You must ensure that", "It is guaranteed that"}},
    {"must", R"(\b(?:must|should|has to) (?=contain|form|consist))", "", {"Edges must form", "Edges form"}},
};
// clang-format on

}  // namespace

std::optional<std::vector<Section>> hidden_input_sections(const std::vector<Section>& page) {
  std::optional<std::size_t> sign;
  Section story{Title::story};
  Lines hacks;
  Lines promises;
  for (const Section& section : page) {
    const auto heading =
        std::ranges::find_if(section.lines, [](const Line& line) { return hacks_heading.finds(line.text); });
    if (heading != section.lines.end() && hacks.empty()) hacks.assign(heading + 1, section.lines.end());
    const Lines before(section.lines.begin(), heading);
    if (section.title == Title::story) story.lines.insert(story.lines.end(), before.begin(), before.end());
    if (section.title == Title::interaction && !sign) sign = before.empty() ? 1 : before.front().number;
    for (const Line& sentence : sentences_of(before)) {
      if (!sign && interactive_task.finds(sentence.text)) sign = sentence.number;
      if ((section.title == Title::input && promise_of_input.finds(sentence.text)) ||
          (section.title == Title::interaction && sum_over_cases.finds(sentence.text)))
        promises.insert(promises.end(), {{sentence.number}, sentence});
    }
  }
  if (!sign) return std::nullopt;
  if (hacks.empty())
    throw BadLine{*sign,
                  "an interactive task with no Hacks section does not say what its interactor reads. Type "
                  "that format and its constraints as the --spec, and give an --interactor"};
  for (Line& line : hacks) line.source = line.text = hack_wordings.rewritten(line.text);
  hacks.insert(hacks.end(), promises.begin(), promises.end());
  return std::vector{story, {Title::input, hacks}};
}

}  // namespace mahjong::spec
