#include "read/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cmath>
#include <map>
#include <utility>

#include "mahjong/spec/pattern.hpp"
#include "print.hpp"
#include "read/format.hpp"
#include "read/spellings.hpp"

namespace mahjong::spec {
namespace {

using Lines = std::vector<Line>;
using Sections = std::vector<std::pair<std::string, Lines>>;

// While the whole text is rewritten, these keep the lines' numbers: \1 is a line end that no longer ends a
// line, and \2 ends a line without counting.
std::string with_true_lines(std::string text) {
  // clang-format off
  static const Pattern is_html = R"(<h[1-6][^<>]*> *Constraints)";
  static const Rewrites html{
      {R"(<h[1-6][^<>]*>(.*?)(?:<span.*?)?</h[1-6]>)", "\2## ${1}\2"},
      {R"(<pre[^<>]*>\n)", "\2```\1\2"},
      {R"(</?pre[^<>]*>)", "\2```\2"},
      {R"(<li>\n)", "\2- \1"},
      {"<li>", "\2- "},
      {"</?code>", "`"},
      {R"(</?(?:div|section|ul|ol|li|p|hr|img|var|blockquote)\b[^<>]*>)", ""},
  };
  // A browser puts a subscript on a line of its own, and ends a line with one blank where the text goes on.
  static const Pattern is_copied = R"(\S \n\S[^\n]*\n(?:\xE2\x80\x8B|\t)?\n? |(?m)^Copy$)";
  static const Rewrites scripts{
      {R"(∑ \n([^\n]+)\n([^\n]+)\n(?:\xE2\x80\x8B|\t)?\n )", "∑_{${1}}^{${2}}\1\1\1\1"},
      {R"((?<=[(,≤<]|[,≤<] ) ?\n(\d+)\n([^\n]+)\n(?:\xE2\x80\x8B|\t)?\n )", "(${2})/${1}\1\1\1\1"},
      {R"((?<=\w) \n([^\n]*[^\n ])\n(?:\xE2\x80\x8B|\t)?\n )", "_{${1}}\1\1\1"},
      {R"((?<=[\d)]|\b[A-Za-z]) \n((?:[\dA-Z+-]|−)+)\n )", "^{${1}}\1\1"},
  };
  static const Rewrites joins{{R"(\n\xEE\x80\xA0\n=|(?<=[^\s.:] |\x01 )\n(?=[^\n])(?!Input\n|Output\n|Constraints\n))", "\1"}};
  static const Rewrites bullets{{R"((?<=\S)- {2,}- )", "\2-   - "}};
  // clang-format on
  if (is_html.finds(text)) return rewritten(std::move(text), html);
  if (text.find_first_of("$\\") != std::string::npos || !is_copied.finds(text))
    return rewritten(std::move(text), bullets);
  static const Pattern first_sample = R"((?s)^(.*?)(\nSample Input.*)?$)";
  static const Pattern unequal = R"(\n\xEE\x80\xA0\n=)";
  const std::vector<std::string> parts = first_sample.match(text).value_or(std::vector<std::string>(3));
  // The scripts are rewritten twice, since one may stand within another.
  return rewritten(rewritten(rewritten(unequal.replaced(parts[1], "≠\1\1"), scripts), scripts), joins) +
         parts[2];
}

Lines lines_of(const std::string& text) {
  Lines lines{{1, ""}};
  std::size_t number = 1;
  for (const char byte : text) {
    number += byte == '\n' || byte == '\1' ? 1 : 0;
    if (byte == '\n' || byte == '\2') lines.push_back({number, ""});
    if (byte != '\n' && byte != '\1' && byte != '\2') lines.back().text += byte;
  }
  return lines;
}

bool is_fence(const Line& line) { return line.text.starts_with("```"); }

// Sections are named in lower case. The text before the first heading is the story.
Sections sections_of(const Lines& lines) {
  static const Pattern heading =
      R"((?i)^(?:#+ *)?\**(problem statement|constraints?|constrains|input(?: format)?|output(?: format)?|inputs? and outputs?|interaction|notes?|sample (?:input|output|interaction))(?: \d+)?:?\**:? *(?:copy)? *$|^```(input|output)\d+$)";
  Sections sections{{"problem statement", {}}};
  bool is_fenced = false;
  for (const Line& line : lines) {
    const auto groups = is_fenced ? std::nullopt : heading.match(line.text);
    is_fenced ^= is_fence(line);
    if (groups) {
      const std::string name =
          boost::to_lower_copy((*groups)[2].empty() ? (*groups)[1] : "sample " + (*groups)[2]);
      sections.emplace_back(
          name.starts_with("constrain") ? "constraints" : name.substr(0, name.find(" format")), Lines{});
    }
    if (!groups || is_fence(line)) sections.back().second.push_back(line);
  }
  return sections;
}

// Returns the lines of the sections with this name, without comments, rules and fences.
Lines lines_in(const Sections& sections, std::string_view name) {
  static const Pattern is_idle = R"(^[-*+> ]*(?:#|```)|^ *(?:[-*_] ?){3,}$|^ *Copy *$)";
  Lines lines;
  for (const auto& [title, section] : sections) {
    for (const Line& line : title == name ? section : Lines{})
      lines.push_back({line.number, is_idle.finds(line.text) ? "" : line.text});
  }
  return lines;
}

// A paragraph may be wrapped, so its lines are joined before it is split into sentences.
Lines sentences_of(const Lines& lines) {
  static const Pattern goes_on = R"(^ *[a-z$(\\])";
  static const Pattern sentence =
      R"(^[-*+> ]*((?:`[^`]+`|.)*?(?:(?<![.,]|i\.e|e\.g)[.?]\)?(?= [A-Z(]|$)|$)) ?)";
  Lines paragraphs;
  for (const Line& line : lines) {
    if (!paragraphs.empty() && !paragraphs.back().text.empty() && goes_on.finds(line.text)) {
      paragraphs.back().text += ' ' + line.text;
    } else {
      paragraphs.push_back(line);
    }
  }
  Lines sentences;
  for (const Line& paragraph : paragraphs) {
    for (std::string rest = with_plain_signs(paragraph.text); !rest.empty();) {
      const std::vector<std::string> groups = sentence.match(rest).value_or(std::vector{rest, rest});
      sentences.push_back({paragraph.number, groups[1]});
      rest.erase(0, std::max<std::size_t>(groups[0].size(), 1));
    }
  }
  return sentences;
}

// A bullet that is only a condition, such as "In a query of type 1:", holds for the bullets within it.
Lines constraints_in(const Lines& lines) {
  static const Pattern bullet = R"(^((?: *(?:[-*+]|•) +)*) *(.*))";
  static const Pattern is_heading = R"((?i)^(?:for|in|if|when) [^<>]*[:,]$)";
  Lines items;
  std::vector<std::size_t> indents;
  for (const Line& line : lines) {
    const std::vector<std::string> groups = bullet.match(line.text).value_or(std::vector<std::string>(3));
    if (groups[2].empty()) continue;
    if (groups[1].empty() && !indents.empty() && indents.back() > 0) {
      items.back().text += ' ' + groups[2];
    } else {
      items.push_back({line.number, groups[2]});
      indents.push_back(groups[1].size());
    }
  }
  static const Pattern last_and = ",? and$";
  Lines constraints;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::string text = with_plain_signs(items[i].text);
    const std::size_t head = i;
    while (is_heading.finds(text) && i + 1 < items.size() && indents[i + 1] > indents[head]) {
      ++i;
      constraints.push_back(
          {items[i].number, text + ' ' + last_and.replaced(with_plain_signs(items[i].text), "")});
    }
    if (i == head) constraints.push_back({items[i].number, text});
  }
  return constraints;
}

std::string format_row(const std::string& text) {
  static const Rewrites rows{
      {R"(^(?:[:.]|\.\.\.)(?: (?:[:.]|\.\.\.))*$)", "..."},
      {R"((?i)^(?:test ?_?case|test|case)_)", "case_"},
      {R"((?i)^(?:query|event|operation|op)_)", "query_"},
  };
  return rewritten(text, rows);
}

// The Input section alternates prose and blocks of format. A later block says what an earlier one's case_i or
// query_i stands for.
void read_input_section(const Lines& lines, const Lines& story, Page& page) {
  // clang-format off
  static const Pattern quote = R"(^(?: *>)* *)";
  static const Pattern is_prose = R"((?:^| )[A-Za-z]{2,}[,:]? [A-Za-z]{2,}\b(?!_)|[a-z]{3}[.:]$|^(?:or|and)[,:]?$)";
  static const Pattern tells_format = R"((?i)following|follows?\b|below|standard input|(?:denotes?|represents?|refers to|means|is|for) the (?:input for the )?\w-th|^(?:or|and)[,:]?$|which means|(?:type|kind) of (?:the )?(?:query|operation)|query type|is (?:additionally )?given\.$|followed by|^the first line)";
  static const Pattern tells_cases = R"((?i)\b([A-Z]) (?:test ?)?cases)";
  static const Pattern inline_form = R"(`(\d(?: [a-zA-Z](?:_\w)?)*)`(.*))";
  // clang-format on
  std::string named;  // a block that has been used, and not yet begun
  Lines prose;
  const auto end_prose = [&] {
    for (const Line& sentence : sentences_of(std::exchange(prose, {}))) {
      if (!tells_format.finds(sentence.text)) page.constraints.push_back(sentence);
      const auto cases = tells_cases.match(sentence.text);
      if (cases && named.empty() && page.format.size() == 1 && page.format[0].text == (*cases)[1]) {
        for (const std::string& row : {std::string("case_1"), std::string("..."), "case_" + (*cases)[1]})
          page.format.push_back({sentence.number, row});
        named = "case";
      }
      if (!named.empty()) page.format.push_back({sentence.number, std::exchange(named, "") + ':'});
      if (sentence.text.find("formats: `") == std::string::npos) continue;
      for (auto form = inline_form.match(sentence.text); form; form = inline_form.match((*form)[2]))
        page.format.push_back({sentence.number, (*form)[1]});
    }
  };
  for (const Line& line : lines) {
    const std::string text = with_plain_signs(quote.replaced(line.text, ""));
    if (text.empty() || is_prose.finds(text)) {
      prose.push_back({line.number, text.empty() ? "" : line.text});
      continue;
    }
    end_prose();
    const std::string& row = page.format.emplace_back(Line{line.number, format_row(text)}).text;
    if (row.starts_with("case_") || row.starts_with("query_")) named = row.substr(0, row.find('_'));
  }
  end_prose();
  // A statement may give its queries' forms only in the story.
  static const Pattern story_form = R"(^[-*+ ]*(?:<p>|Type \S+: )?`(\d(?: [a-zA-Z])*)`)";
  if (!named.empty()) page.format.push_back({page.format.back().number, named + ':'});
  if (page.format.empty() || page.format.back().text != "query:") return;
  for (const Line& line : story) {
    if (const auto form = story_form.match(line.text)) page.format.push_back({line.number, (*form)[1]});
  }
}

// Two habits of subscripts can only be told from the format: x_i for a query's x, and A_{11} for A_{1,1}.
void mend_subscripts(Page& page) {
  static const Pattern of_query = R"(\b([A-Za-z]+)_[ijq]\b(.*))";
  static const Pattern of_matrix = R"(\b([A-Za-z])_\{11\}(.*))";
  const auto rewrite_all = [&](const std::string& pattern, std::string_view replacement) {
    const Pattern compiled(pattern.c_str());
    for (Lines* const lines : {&page.format, &page.constraints}) {
      for (Line& line : *lines) line.text = compiled.replaced(line.text, replacement);
    }
  };
  bool is_in_query = false;
  for (const Line& line : Lines(page.format)) {
    if (line.text.ends_with(':')) is_in_query = line.text == "query:";
    for (auto name = of_query.match(line.text); name && is_in_query; name = of_query.match((*name)[2]))
      rewrite_all("\\b(" + (*name)[1] + ")_[ijq]\\b", "${1}");
    const bool has_ten = line.text.find("_{10}") != std::string::npos;
    for (auto name = of_matrix.match(line.text); name && !has_ten; name = of_matrix.match((*name)[2]))
      rewrite_all("(" + (*name)[1] + R"(_\{\w)(?=[\w{]))", "${1},");
  }
}

// A sample is the fenced or indented block, or else the lines before the explanation.
std::string sample_in(const Lines& lines) {
  static const Pattern is_explanation = R"([A-Za-z]{2,} [a-z]+ .*[.:, ]$|\$.*\$|^(?:[-*] ?){3}$)";
  const bool is_fenced = std::ranges::any_of(lines, is_fence);
  const bool is_indented = !is_fenced && std::ranges::any_of(lines, [](const Line& line) {
    return line.text.starts_with("    ");
  });
  std::string text;
  int fences = 0;
  for (const Line& line : lines) {
    const std::string row = boost::trim_copy(line.text);
    fences += is_fence(line) ? 1 : 0;
    if (is_fenced     ? fences > 1
        : is_indented ? !row.empty() && !line.text.starts_with("    ")
                      : is_explanation.finds(line.text))
      break;
    if ((!is_fenced || (fences == 1 && !is_fence(line))) && row != "Copy" && !(row.empty() && text.empty()))
      text += row + '\n';
  }
  static const Rewrites entities{
      {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}, {R"(\n+$)", "\n"}};
  return rewritten(text, entities);
}

void read_remarks(const Sections& sections, const std::string& file, Remarks& remarks) {
  // clang-format off
  static const Pattern tolerance = R"((?i)\b(?:absolute|relative)\b.* error\b.*?(?|10\^\{?- ?(\d+)|1e-(\d+)))";
  static const Pattern any_case = R"((?i)case-insensitive|(?:any|either) (?:letter )?case\b(?!,)|either (?:upper|lower)-?case or)";
  static const Pattern several = R"((?i)\bany (?:one )?of (?:them|these|those)|(?:print|output|show) any\b|\bany (?:\w+ )+(?:is|will be) (?:accepted|acceptable|considered correct)|\b(?:print|show) (?:one such|such an?\b|one (?:of|possible|way|valid))|in any order|order.* does not matter)";
  static const Pattern limit = R"((?i)(time|memory) limit\W*(\d+(?:\.\d+)?) ?(s|m[bi]|g[bi]))";
  // clang-format on
  for (const Line& sentence : sentences_of(lines_in(sections, "output"))) {
    if (const auto digits = tolerance.match(sentence.text))
      remarks.tolerance = std::stod("1e-" + (*digits)[1].substr(0, 2));
    remarks.ignores_case |= any_case.finds(sentence.text);
    if (several.finds(sentence.text) && remarks.several_answers.empty())
      remarks.several_answers = fmt::format("{} says \"{}\"", place_of(file, sentence.number), sentence.text);
  }
  for (const Line& line : sections[0].second) {
    for (std::string rest = line.text; const auto groups = limit.match(rest);) {
      const bool is_time = std::tolower((*groups)[1][0]) == 't';
      (is_time ? remarks.time_limit : remarks.memory_limit) = (*groups)[2] + (*groups)[3][0];
      rest.erase(0, rest.find((*groups)[0]) + 1);
    }
  }
  for (const auto& [title, lines] : sections) {
    if (title == "sample input")
      remarks.samples.push_back({sample_in(lines), {}, lines.empty() ? 1 : lines[0].number});
    if (title == "sample output" && !remarks.samples.empty())
      remarks.samples.back().answer = sample_in(lines);
  }
}

Page read_statement(const Sections& sections, const std::string& file) {
  static const Pattern is_interactive =
      R"((?i)\binteractive\b\W* (?:task|problem)|(?:task|problem) is\W+interactive)";
  Page page{.constraints = constraints_in(lines_in(sections, "constraints"))};
  read_input_section(lines_in(sections, "input"), lines_in(sections, "problem statement"), page);
  std::string stated;
  for (const Line& constraint : page.constraints) stated += constraint.text + '\n';
  for (const char* const name : {"problem statement", "notes", "note", "output"}) {
    for (const Line& sentence : sentences_of(lines_in(sections, name))) {
      if (is_interactive.finds(sentence.text))
        throw BadLine{sentence.number, "an interactive task cannot be tested"};
      if (name[0] == 'o' && sentence.text.find("guaranteed") == std::string::npos) continue;
      for (const auto& [text, is_hint] : promises_in(sentence.text, stated))
        page.constraints.push_back({sentence.number, text, is_hint});
    }
  }
  mend_subscripts(page);
  read_remarks(sections, file, page.remarks);
  return page;
}

Page read_typed(const Lines& lines) {
  static const Pattern comment = R"((?:`[^`]+`|'.'|".")(*SKIP)(*F)|#.*)";
  static const Pattern is_constraint =
      R"((?i)[<>=]|[a-z]{4}\(|\b(?:is|are|in|of|has|have|the|consists?|contains?|forms?|does)\b)";
  Page page;
  for (const Line& line : lines) {
    const std::string text = with_plain_signs(comment.replaced(line.text, ""));
    if (!text.empty())
      (is_constraint.finds(text) ? page.constraints : page.format).push_back({line.number, text});
  }
  return page;
}

}  // namespace

Page read_page(const std::string& text, const std::string& file) {
  const Sections sections = sections_of(lines_of(with_true_lines(text)));
  const auto has = [&](std::string_view name) {
    return std::ranges::count(sections, name, &Sections::value_type::first) > 0;
  };
  for (const auto& [title, lines] : sections) {
    if ((title == "input and output" || title.ends_with("interaction")) && !lines.empty())
      throw BadLine{lines[0].number - 1, "an interactive task cannot be tested"};
  }
  return has("constraints") || has("input") ? read_statement(sections, file) : read_typed(lines_of(text));
}

}  // namespace mahjong::spec
