// Tells a page's format, and splits its lines at the headings.
#include "read/page/page.hpp"

#include <algorithm>

#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRules html_signs{
    {"a heading", "<h[1-6][^<>]*> *(?:Constraints|Input)", "[[<h3>Constraints]]</h3>"},
    {"a title", R"(class="section-title">Input)", R"(<div [[class="section-title">Input]]</div>)"},
};
const TextRule html_paragraphs{R"(class="(?:input-specification|tex-))", R"(<span [[class="tex-]]span">)"};
const TextRule stream_names{"^(?:(?:in|out)put)? ?(?:standard (?:in|out)put|std(?:in|out)|(?:in|out)put) *$",
                            "[[inputstandard input]]"};
const TextRule input_file{R"(^(?:input)? ?input\.txt *$)", "[[inputinput.txt]]"};
const TextRule first_limit{"(?i)^time limit per test", "[[time limit per test]]1 second"};
const TextRule sample_number{R"(\d+)", "Sample Input [[2]]"};
const TextRule comment_or_tag{
    R"(#.*|`[^`]*`|\$[^$\n]*\$|</?[a-z][^<>]*>|\\[a-z]+|\w+_\S*|(?s)\nSample Input.*)", "",
    {"n # tal", "n "}};
const TextRule any_word{R"([A-Za-z]{3,}|[\xC3-\xE9][\x80-\xBF]+(?<!≤|≥|≠|…|×|⋅|−))", "[[ett]] 1"};
const TextRule english_word{R"((?i)\b(?:the|and|of|is|are|with|that|for|sum|case|query)\b)", "[[the]] lamp"};

const Parts heading_parts{
    {"heading", R"(^(?:#+ *)?\**)"},
    {"heading end", R"((?: \d+)?:?\**:? *(?:copy)? *$)"},
    {"subtask", "sub-?task|(?:test )?group|test set"},
    {"score end", R"((?: ?[-:(\[] ?\$?\d+\$? ?(?:points?|pts|marks|%)[)\]]?)?:?\**:? *$)"},
};

// The rows are in the order of Title.
const TextRules titles{
    {"story", "(?i){heading}problem statement{heading end}", "[[## Problem Statement]]"},
    {"constraints", R"((?i){heading}(?:(?:input )?constrain(?:ts?|s)|restrictions|guarantees|assumptions|bounds)(?: (?:and|&) \w+)?{heading end})",
     "[[**Constraints and Scoring:**]]"},
    {"input", "(?i){heading}input(?: format| specification)?{heading end}", "[[Input Format]]"},
    {"output", "(?i){heading}output(?: format| specification)?{heading end}", "[[### Output]]"},
    {"notes", "(?i){heading}(?:note|remark|hint)s?{heading end}", "[[Note]]"},
    {"subtasks", "(?i){heading}(?:sub-?tasks?|partial (?:scores?|points|scoring)|scoring|grading|test groups)"
                 "{score end}|^Your solution will be (?:tested|graded) on [^$<=]* groups[^$<=]*$",
     "[[## Partial Scores]]"},
    {"one subtask", R"((?i){heading}{subtask} #?\d+{score end}|^##+ *\**{subtask} #?\d+)",
     "[[Subtask 2 (40 points)]]"},
    {"sample input", R"((?i){heading}(?:sample|example) input{heading end}|^```input\d+(?:\|[\d,]*)?$)",
     "[[Sample Input 2 Copy]]"},
    {"sample output", R"((?i){heading}(?:sample|example) output{heading end}|^```output\d+$)", "[[```output2]]"},
    {"interaction", "(?i){heading}(?:inputs? and outputs?|(?:sample )?interaction){heading end}",
     "[[## Interaction]]"},
    {"examples", "(?i){heading}(?:example|sample)s?(?: tests?)?{heading end}", "[[Examples]]"},
    {"menus", R"(^(?:Codeforces \(c\)|Sample Input 1\s+Sample Output 1|(?:Sorting and Searching|Dynamic )"
     R"(Programming|Range Queries|Mathematics|Geometry|(?:[A-Z]\w+ )"
     R"()+(?:Problems|Algorithms|Operations|Techniques)[ I]*)$))", "[[Codeforces (c)]] Copyright"},
};
const TextRule inline_input{R"(^\**Input\**:\** +[A-Za-z]+ )", "[[Input: two ]]integers"};
const TextRule inline_title{R"(^(\**(?:Input|Output|Constraints)\**:\**) +(\S.*))", "[[Output:]] [[their sum]]"};
const TextRule other_topic{R"((?i)^#+ +\**(?!.*(?:sample|example|explanation))[a-z\d])",
                           "[[## E]]asy version"};
// clang-format on

Lines lines_of(const std::string& text) {
  if (html_signs.finds(text)) return html_lines(text);
  if (is_latex(text)) return markdown_lines(plain_lines(latex_as_markdown(text)));
  if (html_paragraphs.finds(text)) return with_html_read(markdown_lines(plain_lines(text)));
  return markdown_lines(is_browser_copy(text) ? browser_lines(text) : plain_lines(text));
}

// A page's header names its streams in the words of two headings, and its menus come before its limits.
Lines without_header(Lines lines) {
  const auto limit =
      std::ranges::find_if(lines, [](const Line& line) { return first_limit.finds(line.text); });
  if (limit == lines.end()) return lines;
  lines.erase(lines.begin(), limit);
  for (const Line& line : lines) {
    if (input_file.finds(line.text))
      throw BadLine{line.number, "a program is tested on standard input. If it reads that, delete this line"};
  }
  std::erase_if(lines, [](const Line& line) { return stream_names.finds(line.text); });
  return lines;
}

// A hand-written page may start each section's text on the line of its title.
Lines with_titles_apart(const Lines& lines) {
  if (std::ranges::none_of(lines, [](const Line& line) { return inline_input.finds(line.source); }))
    return lines;
  Lines apart;
  for (const Line& line : lines) {
    const std::optional<Match> parts = inline_title.match(line.source);
    if (parts) apart.push_back({line.number, (*parts)[1]});
    apart.push_back(parts ? Line{line.number, (*parts)[2]} : line);
  }
  return apart;
}

// Some titles count only after the Output section.
std::optional<Title> title_of(const Line& line, const std::vector<Section>& before) {
  const TextRules::Row* const row = line.block == Line::Block::code ? nullptr : titles.first_for(line.source);
  if (row == nullptr) return std::nullopt;
  const auto title = static_cast<Title>(row - titles.rows().data());
  const auto has = [&](Title earlier) { return std::ranges::count(before, earlier, &Section::title) > 0; };
  if (title >= Title::examples && !has(Title::output)) return std::nullopt;
  if (title == Title::input && has(Title::examples)) return Title::sample_input;
  return title == Title::output && has(Title::examples) ? Title::sample_output : title;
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

// A typed spec has few words, and any English text has many of the commonest.
bool is_english(const std::string& text) {
  constexpr std::size_t fewest_words = 40;
  constexpr std::size_t words_for_a_common_one = 25;
  const std::string start = comment_or_tag.rewritten(text).substr(0, 3000);
  const std::size_t words = any_word.matches(start).size();
  return words < fewest_words || english_word.matches(start).size() * words_for_a_common_one > words;
}

std::vector<Section> sections_of(const std::string& text) {
  std::vector<Section> sections{{Title::story}};
  for (const Line& line : with_titles_apart(without_header(lines_of(text)))) {
    const Title last = sections.back().title;
    if (!is_sample(last)) require_short_sentences(line.number, line.source);
    const std::optional<Title> title = title_of(line, sections);
    if (title) {
      sections.push_back({*title, {}, sample_number.match(line.source).value_or(Match{{""}, "", ""})[0]});
    } else if (line.block == Line::Block::heading && other_topic.finds(line.text)) {
      if (last == Title::constraints)
        throw BadLine{line.number,
                      "what stands under this heading may not hold of every test. If it does, put # and a "
                      "blank before the heading; if not, name it Subtasks"};
      if (is_sample(last)) sections.push_back({Title::notes});
    }
    // The heading of one subtask holds its points.
    if (!title || line.block == Line::Block::fence || title == Title::one_subtask)
      sections.back().lines.push_back(line);
  }
  return sections;
}

}  // namespace mahjong::spec
