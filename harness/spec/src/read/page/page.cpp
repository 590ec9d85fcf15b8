// Tells a page's format, and splits its lines at the headings.
#include "read/page/page.hpp"

#include <algorithm>
#include <optional>

#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRule html_heading{"<h[1-6][^<>]*> *Constraints", "[[<h3>Constraints]]</h3>"};

const Parts heading_parts{
    {"heading", R"(^(?:#+ *)?\**)"},
    {"heading end", R"((?: \d+)?:?\**:? *(?:copy)? *$)"},
    {"subtask", "sub-?task|(?:test )?group|test set"},
    {"score end", R"((?: ?[-:(\[] ?\$?\d+\$? ?(?:points?|pts|marks|%)[)\]]?)?:?\**:? *$)"},
};

// The rows are in the order of Title.
const TextRules titles{
    {"story", "(?i){heading}problem statement{heading end}", "[[## Problem Statement]]"},
    {"constraints", "(?i){heading}constrain(?:ts?|s){heading end}", "[[**Constraints:**]]"},
    {"input", "(?i){heading}input(?: format)?{heading end}", "[[Input Format]]"},
    {"output", "(?i){heading}output(?: format)?{heading end}", "[[### Output]]"},
    {"notes", "(?i){heading}notes?{heading end}", "[[Note]]"},
    {"subtasks", "(?i){heading}(?:sub-?tasks?|partial (?:scores?|points|scoring)|scoring|grading|test groups)"
                 "{score end}",
     "[[## Partial Scores]]"},
    {"one subtask", R"((?i){heading}{subtask} #?\d+{score end}|^##+ *\**{subtask} #?\d+)",
     "[[Subtask 2 (40 points)]]"},
    {"sample input", R"((?i){heading}sample input{heading end}|^```input\d+$)", "[[Sample Input 2 Copy]]"},
    {"sample output", R"((?i){heading}sample output{heading end}|^```output\d+$)", "[[```output2]]"},
    {"interaction", "(?i){heading}(?:inputs? and outputs?|(?:sample )?interaction){heading end}",
     "[[## Interaction]]"},
};
const TextRule other_topic{R"((?i)^#+ +\**(?!.*(?:sample|example|explanation))[a-z\d])",
                           "[[## E]]asy version"};
// clang-format on

Lines lines_of(const std::string& text) {
  if (html_heading.finds(text)) return html_lines(text);
  return markdown_lines(is_browser_copy(text) ? browser_lines(text) : plain_lines(text));
}

}  // namespace

Lines plain_lines(const std::string& text) {
  Lines lines;
  for (const std::string_view line : support::split_lines(text))
    lines.push_back({lines.size() + 1, std::string(line)});
  return lines;
}

// Patterns take quadratic time on a long sentence.
void require_short_sentences(std::size_t line, const std::string& text) {
  constexpr std::size_t longest_sentence = 8000;  // bytes
  support::throw_if_stopped();
  for (std::size_t start = 0, end = 0; end < text.size(); start = end + 1) {
    end = std::min(text.find(". ", start), text.size());
    if (end - start > longest_sentence) throw BadLine{line, "it has too long a sentence; delete it"};
  }
}

std::vector<Section> sections_of(const std::string& text) {
  std::vector<Section> sections{{Title::story}};
  for (const Line& line : lines_of(text)) {
    const Title last = sections.back().title;
    if (!is_sample(last)) require_short_sentences(line.number, line.source);
    const TextRules::Row* const row =
        line.block == Line::Block::code ? nullptr : titles.first_for(line.source);
    if (row != nullptr) {
      sections.push_back({static_cast<Title>(row - titles.rows().data())});
    } else if (line.block == Line::Block::heading && other_topic.finds(line.text)) {
      if (last == Title::constraints)
        throw BadLine{line.number,
                      "what stands under this heading may not hold of every test. If it does, put # and a "
                      "blank before the heading; if not, name it Subtasks"};
      if (is_sample(last)) sections.push_back({Title::notes});
    }
    if (sections.back().title == Title::interaction)
      throw BadLine{line.number, "an interactive task cannot be tested"};
    // The heading of one subtask holds its points.
    if (row == nullptr || line.block == Line::Block::fence || sections.back().title == Title::one_subtask)
      sections.back().lines.push_back(line);
  }
  return sections;
}

}  // namespace mahjong::spec
