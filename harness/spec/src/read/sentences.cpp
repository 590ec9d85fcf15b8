#include "read/sentences.hpp"

#include <boost/algorithm/string/erase.hpp>

#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
// A # that is a sentence's subject starts no comment.
const TextRules idle_lines{
    {"a comment", "^[-*+> ]*#(?![.,] *$|,| (?:is|are|and|or|appears?|occurs?) )", "[[#]] N is lucky."},
    {"a button", "^Copy *$", "[[Copy]]"},
};
const TextRule paragraph_goes_on{R"(^ *[a-z$(\\])", "[[o]]f the lamps."};
// A quotation, a table and a displayed formula count as items, as do bullets that Markdown does not know.
const TextRule set_apart{R"(^ *(?:[-*+>|]|・|\$\$))", "[[$$]]N = 2K$$"};
const Parts sentence_parts{
    {"full stop", R"((?<![.,]|i\.e|e\.g)[.?!]\)?)"},
    {"sentence start", R"( [A-Z(|\d\\]| [a-z](?:_| is | <)|[A-Z][a-z]* )"},
};
const TextRule first_sentence{"^[-*+> ]*((?:{literal}|.)*?(?:{full stop}(?={sentence start}|$)|$)) ?",
                              "[[It is lit, i.e. On.]] Count it."};

// The text is an item, a line end, and the line after it.
const TextRule item_has_ended{R"([\d$.}] *\n(?![ a-z(]{2}|\$?\())", "N <= [[9\n]]K <= N"};
const TextRule only_a_condition{"(?i)^(?:for|in|if|when) [^<>]*[:,]$", "[[In a query of type 1:]]"};
const TextRule and_at_the_end{",? and$", "", {"x <= 9, and", "x <= 9"}};
const TextRule spelt_out{R"(^([^.]*)\. That is, (?!.*[a-z]{3} [a-z]{2})(.*))",
                         "[[No lamp is dark]]. That is, [[A_i > 0.]]"};
// clang-format on

// Joins each wrapped item into one line.
Lines items_of(const Lines& lines) {
  Lines items;
  for (const Line& line : lines) {
    if (line.text.empty()) continue;
    if (line.item_level == 0 && !items.empty() && items.back().item_level > 0 &&
        !item_has_ended.finds(items.back().text + '\n' + line.source)) {
      items.back().text += ' ' + line.text;
    } else {
      items.push_back(line);
    }
  }
  for (Line& item : items) {
    require_short_sentences(item.number, item.text);
    item.text = with_plain_signs(item.text);
  }
  return items;
}

}  // namespace

Lines lines_under(const std::vector<Section>& sections, Title title) {
  Lines lines;
  for (const Section& section : sections) {
    if (section.title == title) lines.insert(lines.end(), section.lines.begin(), section.lines.end());
  }
  for (Line& line : lines) {
    if (line.block == Line::Block::fence || line.text.empty() || idle_lines.finds(line.text))
      line = {line.number};
  }
  return lines;
}

Lines sentences_of(const Lines& lines) {
  Lines paragraphs;
  for (const Line& line : lines) {
    if (!paragraphs.empty() && !paragraphs.back().text.empty() && paragraph_goes_on.finds(line.source)) {
      paragraphs.back().text += ' ' + line.text;
    } else {
      paragraphs.push_back(line);
    }
  }
  Lines sentences;
  for (const Line& paragraph : paragraphs) {
    require_short_sentences(paragraph.number, paragraph.text);
    const std::size_t level = set_apart.finds(paragraph.source) ? 1 : paragraph.item_level;
    for (std::string rest = with_plain_signs(paragraph.text); !rest.empty();) {
      const Match sentence = *first_sentence.match(rest);
      require_short_sentences(paragraph.number, boost::erase_all_copy(sentence[1], "."));
      sentences.push_back({.number = paragraph.number, .source = sentence[1], .item_level = level});
      rest = sentence.after;
    }
  }
  return sentences;
}

Claims listed_claims(const Lines& lines) {
  const Lines items = items_of(lines);
  Claims claims;
  for (auto item = items.begin(); item != items.end();) {
    const Line& head = *item++;
    const auto is_within = [&] { return item != items.end() && item->item_level > head.item_level; };
    if (only_a_condition.finds(head.text) && is_within()) {
      for (; is_within(); ++item)
        claims.push_back({item->number, head.text + ' ' + and_at_the_end.rewritten(item->text)});
    } else if (const std::optional<Match> twice = spelt_out.match(head.text)) {
      // A formula that spells out the words before it stands for them.
      claims.push_back({.line = head.number, .text = (*twice)[1], .is_hint = true, .may_repeat = true});
      claims.push_back({head.number, (*twice)[2]});
    } else {
      claims.push_back({head.number, head.text});
    }
  }
  return claims;
}

}  // namespace mahjong::spec
