// Reads an Input section, which alternates prose and blocks of format.
#include <algorithm>
#include <utility>

#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRules prose_signs{
    {"two words", R"((?:^| )[A-Za-z]{2,}[,:]? [A-Za-z]{2,}\b(?!_))", "[[Each case]] has"},
    {"a sentence's end", "[a-z]{3}[.:]$", "H[[ere:]]"},
    {"a word between blocks", "^(?:or|and)[,:]?$", "[[or]]"},
};
const TextRules format_rows{
    {"a vertical ellipsis", R"(^(?:[:.]|\.\.\.)(?: (?:[:.]|\.\.\.))*$)", "...", {": :", "..."}},
    {"a case", "(?i)^(?:test ?_?case|test|case)_", "case_", {"Test_1", "case_1"}},
    {"a query", "(?i)^(?:query|event|operation|op)_", "query_", {"event_Q", "query_Q"}},
};

const Parts input_parts{
    {"link", R"(^(?:[ ,.:;]|(?:here|then|next|that is|where|and|or)\b)*)"},
    {"lead end", "(?=[,.:;]|$| and | where )"},
    {"block", "(?:test ?)?cases?|quer(?:y|ies)|operations?|events?|lines?"},
    {"block name", R"(\\?[A-Za-z]{2,}_\{?[a-z]\}?(?: ?\(1 ?<= ?[a-z] ?<= ?[A-Z]\))?)"},
    {"some input", "(?:the )?input|(?:each|the(?: [a-z]-th)?) {block}(?:,? {block name},?)?|{block name}|"
                   "the first line(?: of (?:the )?input)?|each(?: of (?:which|them|these lines))?|which"},
    {"is given", "(?:(?:is|are|will be) )?(?:given |provided )?"},
    {"formats",
     "(?:two |three |four )?form(?:at)?s?(?: below)?(?:: {literal}(?:,? (?:and |or )?{literal})*)?"},
    {"as follows",
     "as follows|as (?:shown )?below|(?:in|from) (?:one of )?(?:the )?(?:following )?{formats}"},
    {"from input", "from (?:the )?standard input"},
};
// These only lead to the format, so they are harmless.
const TextRules leads{
    {"given as follows", "(?i){link}(?:{some input} )?{is given}{as follows}(?: {from input})?{lead end}",
     "[[Here, each query is given in the following format]]:"},
    {"given from the input", "(?i){link}(?:{some input} )?{is given}{from input}(?: {as follows})?{lead end}",
     "[[Input is given from Standard Input as follows]], where N is odd:"},
    {"a block's name", "(?i){link}{block name} (?:denotes|represents|refers to|is) the (?:input for the )?"
                       "[a-z]-th {block}(?: to be processed)?(?: {as follows})?{lead end}",
     "[[Here, case_i denotes the i-th test case]]."},
    {"blocks follow",
     "(?i){link}(?:the following [A-Z] lines represent )?[A-Z] {block}(?: follows?)?{lead end}",
     "[[Then, T cases follow]]."},
    {"the number of cases", "(?i){link}the first line contains the number of test cases,? [A-Z]{lead end}",
     "[[The first line contains the number of test cases T]]."},
    {"a query's variables",
     R"((?i){link}(?:\w_\w(?:,? and |, )?)+ are the (?:\w(?:,? and |, )?)+ for the \w-th query{lead end})",
     "[[l_i and r_i are the l and r for the i-th query]]."},
    {"a block's heading", "(?i)^(?:case|query):$", "[[Query:]]"},
    {"only links", "(?i)(?=.){link}$", "[[, and then:]]"},
};
const TextRule line_in_words{
    R"((?i)^(?!.*(?:format|as follows|given from))(?=.*\b(?:integer|string|line contains)).*)",
    "[[The first line has an integer.]]"};
const TextRule link_to_claim{"^(?:[ ,.:;]|(?:where|and) )+", "", {", where N is odd", "N is odd"}};

const TextRule count_of_cases{R"((?i)\b([A-Z]) (?:test ?)?cases)", "Then [[T]] test cases follow."};
const TextRule inline_form{R"(`(\d(?: [a-zA-Z](?:_\w)?)*)`)", "formats: `[[1 l r]]` or `2 x`"};
const TextRule story_form{R"(^(?:<p>)?`(\d(?: [a-zA-Z])*)`)", "`[[2 x]]`: print lamp x."};

const TextRule query_variable{R"(\b([A-Za-z]+)_[ijq]\b)", "2 [[x]]_i"};
const TextRule matrix_corner{R"(\b([A-Za-z])_\{11\})", "[[A]]_{11} ... A_{1W}"};
// clang-format on

class InputSection {
 public:
  explicit InputSection(Draft& draft) : draft_(draft) {}

  void add_row(std::size_t line, const std::string& text) {
    draft_.sentences.push_back({line, text});
    const std::string row = format_rows.rewritten(text);
    draft_.format.push_back({line, row});
    if (row.starts_with("case_") || row.starts_with("query_")) block_ = row.substr(0, row.find('_'));
  }

  void add_prose(const Lines& prose) {
    for (const Line& sentence : sentences_of(prose)) {
      add_claim(sentence);
      const std::optional<Match> cases = count_of_cases.match(sentence.text);
      if (cases && block_.empty() && draft_.format.size() == 1 && draft_.format[0].text == (*cases)[1]) {
        for (const std::string& row : {std::string("case_1"), std::string("..."), "case_" + (*cases)[1]})
          draft_.format.push_back({sentence.number, row});
        block_ = "case";
      }
      begin_block(sentence.number);
      if (sentence.text.find("formats: `") == std::string::npos) continue;
      for (const Match& form : inline_form.matches(sentence.text))
        draft_.format.push_back({sentence.number, form[1]});
    }
  }

  // The rows after prose say what an earlier case_i or query_i stands for.
  void begin_block(std::size_t line) {
    if (!block_.empty()) draft_.format.push_back({line, std::exchange(block_, "") + ':'});
  }

 private:
  void add_claim(const Line& sentence) {
    const std::vector<Match> harmless = leads.matches(sentence.text);
    const std::string rest =
        link_to_claim.rewritten(harmless.empty() ? sentence.text : harmless.back().after);
    if (rest.empty())
      return draft_.sentences.push_back({sentence.number, sentence.text, Sentence::Fate::harmless});
    draft_.claims.push_back({.line = sentence.number, .text = rest, .sentence = sentence.text});
  }

  Draft& draft_;
  std::string block_;  // that has been used, and not yet begun
};

}  // namespace

void read_input_section(const Lines& lines, const Lines& story, Draft& draft) {
  InputSection section(draft);
  Lines prose;
  for (const Line& line : lines) {
    // What looks like a bullet may be a query's literal, so a row keeps it.
    const std::string text = with_plain_signs(line.item_level > 0 ? line.source : line.text);
    if (text.empty() || prose_signs.finds(text)) {
      prose.push_back(text.empty() ? Line{line.number} : line);
    } else {
      section.add_prose(std::exchange(prose, {}));
      section.add_row(line.number, text);
    }
  }
  section.add_prose(prose);
  if (draft.format.empty()) return;
  section.begin_block(draft.format.back().number);
  if (draft.format.back().text != "query:") return;
  for (const Line& line : story) {
    if (const std::optional<Match> form = story_form.match(line.text))
      draft.format.push_back({line.number, (*form)[1]});
  }
}

bool has_diagram(const Lines& lines) {
  for (const Line& line : lines) {
    if (line.text.empty()) continue;
    if (line_in_words.finds(line.text)) return false;
    if (!prose_signs.finds(with_plain_signs(line.text)) || leads.finds(line.text)) return true;
  }
  return std::ranges::all_of(lines, &std::string::empty, &Line::text);
}

void mend_subscripts(Draft& draft) {
  const auto rewrite_all = [&](const Pattern& pattern, std::string_view replacement) {
    for (Line& line : draft.format) line.text = pattern.replaced(line.text, replacement);
    for (Claim& claim : draft.claims) claim.text = pattern.replaced(claim.text, replacement);
  };
  bool is_in_query = false;
  for (const Line& line : Lines(draft.format)) {
    if (line.text.ends_with(':')) is_in_query = line.text == "query:";
    for (const Match& name : query_variable.matches(is_in_query ? line.text : ""))
      rewrite_all(Pattern("\\b" + name[1] + "_[ijq]\\b"), name[1]);
    const bool has_ten = line.text.find("_{10}") != std::string::npos;
    for (const Match& name : matrix_corner.matches(has_ten ? "" : line.text))
      rewrite_all(Pattern(name[1] + R"(_\{\w(?=[\w{]))"), "$0,");
  }
}

}  // namespace mahjong::spec
