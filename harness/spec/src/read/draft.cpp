#include "read/draft.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRules explanation_signs{
    {"a sentence", "[A-Za-z]{2,} [a-z]+ .*[.:, ]$", "[[One lamp is lit.]]"},
    {"a formula", R"(\$.*\$)", "[[$3 + 4 = 7$]]"},
    {"a rule", "^(?:[-*] ?){3}$", "[[* * *]]"},
};

// In a typed spec, a # that may be a character starts no comment.
const Parts comment_parts{
    {"quoted", R"({literal}|'[^\s']+'|"\S+?")"},
    {"listed hash", R"((?:[,{=]|\b(?:and|or|of|is|are|over)) *\S?#|\S *#(?= *$|[,}]| (?:and|or) \S+$))"},
};
const TextRule typed_comment{"(?:{quoted}|{listed hash})(*SKIP)(*F)|#.*", "",
                             {"S consists of # and . # walls", "S consists of # and . "}};
const TextRules typed_constraint{
    {"a comparison", "[<>=]", "N [[<]] 9"},
    {"a call", R"((?i)[a-z]{4}\()", "p[[rime(]]P)"},
    {"a word", R"((?i)\b(?:is|are|in|of|has|have|the|consists?|contains?|forms?|does)\b)", "N [[is]] even"},
};
// clang-format on

// A sample is the fenced or indented block, or else the lines before the explanation. It is taken out of
// `lines`.
std::string take_sample(Lines& lines) {
  const auto is_indented = [](const Line& line) { return line.source.starts_with("    "); };
  const bool has_fence = std::ranges::count(lines, Line::Block::fence, &Line::block) > 0;
  const bool has_indent = std::ranges::any_of(lines, is_indented);
  std::string text;
  int fences = 0;
  for (Line& line : lines) {
    const std::string row = boost::trim_copy(line.source);
    fences += line.block == Line::Block::fence ? 1 : 0;
    if (has_fence    ? fences > 1
        : has_indent ? !row.empty() && !is_indented(line)
                     : explanation_signs.finds(line.source))
      break;
    if ((!has_fence || line.block == Line::Block::code) && row != "Copy" && !(row.empty() && text.empty()))
      text += row + '\n';
    line.text.clear();
  }
  while (text.ends_with("\n\n")) text.pop_back();
  return with_entities_decoded(text);
}

Draft statement_draft(std::vector<Section> sections, const std::string& file) {
  using enum Title;
  Draft draft{.claims = listed_claims(lines_under(sections, constraints))};
  read_input_section(lines_under(sections, input), lines_under(sections, story), draft);
  std::vector<Sample>& samples = draft.remarks.samples;
  for (auto& [title, lines] : sections) {
    if (title == story || title == output || title == notes) read_limits(lines, draft.remarks);
    if (title == sample_input)
      samples.push_back({take_sample(lines), {}, lines.empty() ? 1 : lines[0].number});
    // A figure in a sample's explanation may be marked as an output too.
    if (title == sample_output && !samples.empty())
      samples.back().answer = samples.back().answer.value_or(take_sample(lines));
  }
  Claims promises;
  for (const Title title : {output, story, notes, subtasks, one_subtask, sample_input, sample_output}) {
    const Lines sentences = sentences_of(lines_under(sections, title));
    for (Claim& promise : promises_in(title, sentences, draft)) promises.push_back(std::move(promise));
    read_judging(title, sentences, file, draft.remarks);
  }
  std::ranges::stable_sort(promises, {}, &Claim::line);
  draft.claims.insert(draft.claims.end(), promises.begin(), promises.end());
  draft.remarks.subtasks = subtasks_in(sections);
  mend_subscripts(draft);
  return draft;
}

Draft typed_draft(const Lines& lines) {
  Draft draft;
  for (const Line& line : lines) {
    const std::string text = with_plain_signs(typed_comment.rewritten(line.source));
    if (take_subtask(line.number, text, draft.remarks.subtasks)) continue;
    if (typed_constraint.finds(text)) {
      draft.claims.push_back({line.number, text});
    } else if (!text.empty()) {
      draft.format.push_back({line.number, text});
    }
  }
  return draft;
}

}  // namespace

Draft draft_of(const std::string& text, const std::string& file) {
  std::vector<Section> sections = sections_of(text);
  const bool is_statement = std::ranges::any_of(sections, [](const Section& section) {
    return section.title == Title::constraints || section.title == Title::input;
  });
  return is_statement ? statement_draft(std::move(sections), file) : typed_draft(plain_lines(text));
}

}  // namespace mahjong::spec
