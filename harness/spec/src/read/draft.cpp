#include "read/draft.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <map>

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
    {"a call, but for a rounded length", R"((?i)[a-z]{4}(?<!floor)\()", "p[[rime(]]P)"},
    {"a word", R"((?i)\b(?:is|are|in|of|has|have|the|consists?|contains?|forms?|does|divides|distinct|sorted|no)\b)", "N [[is]] even"},
};
const TextRule typed_remark{"^(?:(?:Time|Memory) limit|Output): .", "[[Output: i]]n any letter case"};
const TextRule first_sample{R"((?m)^Sample Input(?: \d+)?:? *$)", "N\n[[Sample Input 1]]\n3"};
// clang-format on

// These sections may say how outputs are judged, or promise something of the input.
constexpr std::array remarking_titles{Title::output,       Title::story,       Title::notes,
                                      Title::subtasks,     Title::one_subtask, Title::sample_input,
                                      Title::sample_output};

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
      text += row == "<br>" ? "\n" : row + '\n';
    line.text.clear();
  }
  while (text.ends_with("\n\n")) text.pop_back();
  return with_entities_decoded(text);
}

// Some pages give all inputs before the first output.
std::vector<Sample> take_samples(std::vector<Section>& sections) {
  std::vector<Sample> samples;
  std::map<std::string, std::size_t> numbered;
  for (auto& [title, lines, number] : sections) {
    if (title == Title::sample_input) {
      numbered[number] = samples.size();
      samples.push_back({take_sample(lines), {}, lines.empty() ? 1 : lines[0].number});
    }
    if (title != Title::sample_output || samples.empty()) continue;
    const auto own = numbered.find(number);
    Sample& sample =
        own == numbered.end() || samples[own->second].answer ? samples.back() : samples[own->second];
    // A figure in a sample's explanation may be marked as an output too.
    sample.answer = sample.answer.value_or(take_sample(lines));
  }
  return samples;
}

Remarks take_remarks(std::vector<Section>& sections, const std::string& file) {
  using enum Title;
  Remarks remarks{take_samples(sections)};
  for (const Section& section : sections) {
    if (section.title == story || section.title == output || section.title == notes)
      read_limits(section.lines, remarks);
  }
  for (const Title title : remarking_titles)
    read_judging(title, sentences_of(lines_under(sections, title)), file, remarks);
  remarks.subtasks = subtasks_in(sections);
  return remarks;
}

Draft diagram_draft(std::vector<Section> sections, const std::string& file) {
  using enum Title;
  Draft draft{.claims = listed_claims(lines_under(sections, constraints))};
  read_input_section(lines_under(sections, input), lines_under(sections, story), draft);
  draft.remarks = take_remarks(sections, file);
  Claims promises;
  for (const Title title : remarking_titles)
    std::ranges::move(promises_in(title, sentences_of(lines_under(sections, title)), draft),
                      std::back_inserter(promises));
  std::ranges::stable_sort(promises, {}, &Claim::line);
  draft.claims.insert(draft.claims.end(), promises.begin(), promises.end());
  mend_subscripts(draft);
  return draft;
}

Drafter page_drafter(const std::vector<Section>& page, const std::string& file, bool is_interactive) {
  std::vector<std::string> assumptions;
  const std::vector<std::vector<Section>> readings = with_formulas_restored(page, assumptions);
  if (is_interactive)
    assumptions.emplace_back("the Hacks section is read as the hidden input, with no sample to check it by");
  std::vector<Section> first = readings[0];
  Remarks remarks = take_remarks(first, file);
  remarks.assumptions = assumptions;
  remarks.is_interactive = is_interactive;
  std::vector<Drafter> drafters;
  std::ranges::transform(readings, std::back_inserter(drafters), prose_drafter);
  return [drafters = std::move(drafters), remarks = std::move(remarks)](unsigned repairs) {
    std::vector<Draft> drafts;
    for (const Drafter& drafter : drafters) {
      for (Draft& draft : drafter(repairs)) {
        draft.remarks.unread = std::exchange(draft.remarks, remarks).unread;
        drafts.push_back(std::move(draft));
      }
    }
    return drafts;
  };
}

Draft typed_draft(const std::string& text, const std::string& file) {
  const std::optional<Match> samples = first_sample.match(text);
  Draft draft;
  std::vector<Section> sections{{Title::output}};
  std::vector<Subtask> subtasks;
  const Lines lines = plain_lines(samples ? samples->before : text);
  for (const Line& line : lines) {
    const std::string plain = with_plain_signs(typed_comment.rewritten(line.source));
    if (take_subtask(line.number, plain, subtasks)) continue;
    if (plain.starts_with(draft_mark)) {
      const char* const why = "it still has a draft's mark. Put what it says in its place, or delete it";
      draft.claims.push_back(
          {.line = line.number, .text = plain, .is_doubtful = true, .is_mark = true, .why = why});
    } else if (typed_remark.finds(plain)) {
      sections[0].lines.insert(sections[0].lines.end(), {line, {line.number}});
    } else if (typed_constraint.finds(plain)) {
      draft.claims.push_back({line.number, plain});
    } else if (!plain.empty()) {
      draft.format.push_back({line.number, plain});
    }
  }
  for (Section& section :
       sections_of(samples ? std::string(lines.size(), '\n') + (*samples)[0] + samples->after : ""))
    sections.push_back(std::move(section));
  draft.remarks = take_remarks(sections, file);
  draft.remarks.subtasks = subtasks;
  return draft;
}

}  // namespace

Drafter drafter_of(const std::string& text, const std::string& file) {
  const std::vector<Section> sections = sections_of(text);
  if (const std::optional<std::vector<Section>> hidden = hidden_input_sections(sections))
    return page_drafter(*hidden, file, true);
  const auto has = [&](Title title) { return std::ranges::count(sections, title, &Section::title) > 0; };
  if (!has(Title::input) && !is_english(text))
    throw InputError(file +
                     " is not in English. Paste the English statement, or type its format and constraints");
  const bool is_typed = !has(Title::constraints) && !has(Title::input);
  if (!is_typed && !has_diagram(lines_under(sections, Title::input)))
    return page_drafter(sections, file, false);
  return [draft = is_typed ? typed_draft(text, file) : diagram_draft(sections, file)](unsigned repairs) {
    return std::vector(repairs == 0 ? 1 : 0, draft);
  };
}

}  // namespace mahjong::spec
