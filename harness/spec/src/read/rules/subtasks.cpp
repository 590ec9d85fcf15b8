// Finds a statement's subtasks. Words that no rule here knows stay among the constraints, so that they are
// refused and not dropped.
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRule subtask_line{R"((?i)^[-*+ ]*sub-?task(?: #?\d+)?(?: ?\([^()]*\))?:)",
    "[[Subtask (40 points):]] N < 9"};
const TextRule subtask_name{R"((?i)^(?:##+ *)?(?:sub-?task|(?:test )?group|test set) #?\d)", "[[Group 2]]"};
const TextRules subtask_points{
    {"so many points", R"((?i)[(\[]?(?<![\d.,])(\d{1,4}) ?(?:points?|pts|marks)\b[)\]]?)", "([[40]] points)"},
    {"a share in brackets", R"([(\[](\d{1,3}) ?%[)\]])", "Subtask 1 ([[40]]%)"},
    {"a label", R"((?i)^(?:points|score): ?(\d{1,4})\.?$)", "Points: [[40]]"},
};
const TextRules subtask_frame{
    {"its name",
     R"((*NOTEMPTY)(?i)^[-#*+ ]*(?:\d+[.)](?= |$) ?)?(?:(?:in |for )?(?:sub-?task|(?:test )?group|test )"
     R"(set)(?: #?\d+)?\b)?)", "", {"## Subtask 2: N < 9", ": N < 9"}},
    {"an award",
     R"((?i)^(?:an? )?(?:additional |another )? ?(?:will be|are) (?:awarded|given) for (?:passing|solving) )"
     R"((?:the |a |all )?(?:test ?(?:set|cases)|tests|data ?set) (?:satisfying|where|with(?!out))?)", "",
     {"will be awarded for passing the test set satisfying N < 9", " N < 9"}},
    {"tests worth points", R"((?i)^(?:in|for) (?:test ?cases|tests|a test set) worth)", "",
     {"In tests worth, N < 9", ", N < 9"}},
    {"signs around it", R"(^(?:[:,. ]|-(?= |$))+|[:,;. ]+$)", "", {": N < 9.", "N < 9"}},
    {"no constraint",
     R"((?i)^(?:(?:there are )?(?:no|without) (?:additional|further|more|other|extra|special) |(?:the )"
     R"()?original )(?:constraints?|restrictions?|limits)(?: apply)?$|^none$|^—$)", "",
     {"No additional constraints", ""}},
};

// A table's row has a number, and then its points before or after its constraints.
const Parts table_parts{{"bar", R"( *[|&\t]\s*)"}, {"row start", R"(^[| ]*\$?\d+\$?{bar})"}, {"row end", R"([|\s]*$)"}};
const TextRules table_rows{
    {"a rule", R"(^[-:|+ ]+$|\\(?:hline|(?:top|mid|bottom)rule)|\\(?:begin|end)\{.*|\\\\ *(?=$|\\hline))", "",
     {R"(9 \\ \hline)", "9 "}},
    {"points first", R"({row start}\$?(\d+)\$?{bar}(.*?){row end})", "($1 points) $2",
     {"| 1 | 40 | N < 9 |", "(40 points) N < 9"}},
    {"points last", R"({row start}(.*?){bar}\$?(\d+)\$?{row end})", "($2 points) $1",
     {"1 & N < 9 & 40", "(40 points) N < 9"}},
};
// clang-format on

void add_words(std::string text, Subtask& subtask) {
  if (const std::optional<Match> points = subtask_points.match(text); points && !subtask.points) {
    subtask.points = static_cast<unsigned>(std::stoul((*points)[1]));
    text = points->before + points->after;
  }
  text = subtask_frame.rewritten(text);
  if (!text.empty()) subtask.constraints += (subtask.constraints.empty() ? "" : "; ") + text;
}

// Prose before the first subtask leads up to the list. A later line belongs to the subtask above it, unless
// it has a name or points of its own, or is the list's next item.
void read_subtask_list(const Lines& lines, std::vector<Subtask>& subtasks) {
  const Line* start = nullptr;
  for (const Line& line : lines) {
    if (line.block == Line::Block::fence || (line.text.starts_with("# ") && &line != lines.data())) continue;
    const std::string text = with_plain_signs(table_rows.rewritten(line.text));
    const bool has_points = subtask_points.finds(text);
    const bool is_next = start == nullptr ? has_points || text.find_first_of("<>=%") != std::string::npos
                                          : (has_points && subtasks.back().points) ||
                                                (line.item_level > 0 && line.item_level == start->item_level);
    if (is_next || subtask_name.finds(text)) {
      start = &line;
      subtasks.push_back({line.number});
    }
    if (start != nullptr) add_words(text, subtasks.back());
  }
}

}  // namespace

bool take_subtask(std::size_t line, const std::string& text, std::vector<Subtask>& subtasks) {
  if (!subtask_line.finds(text)) return false;
  add_words(text, subtasks.emplace_back(Subtask{line}));
  return true;
}

std::vector<Subtask> subtasks_in(const std::vector<Section>& sections) {
  std::vector<Subtask> subtasks;
  for (const auto& [title, lines, number] : sections) {
    const bool is_list = title == Title::subtasks || title == Title::one_subtask;
    if (is_list) read_subtask_list(lines, subtasks);
    for (const Line& line : lines) {
      if (!is_list && subtask_line.finds(line.text))
        take_subtask(line.number, with_plain_signs(line.text), subtasks);
    }
  }
  const Lines unread = lines_under(sections, Title::subtasks);
  if (subtasks.empty() && !unread.empty()) return {{unread.front().number, {}, "not understood"}};
  return subtasks;
}

}  // namespace mahjong::spec
