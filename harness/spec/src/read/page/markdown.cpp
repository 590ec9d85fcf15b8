// Reads Markdown, and plain text as Markdown. cmark finds the blocks. Their text is taken from the source,
// since Markdown's emphasis and escapes would spoil the formulas.
#include <cmark.h>

#include <algorithm>
#include <memory>
#include <span>

#include "read/page/page.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRules markdown_repairs{
    {"a picture's data", R"(\(data:[^()\s]++\))", "()", {"![](data:image/png;base64,AA)", "![]()"}},
    {"text after a closing fence", "^``````[a-z].*", "```", {"``````output1", "```"}},
    {"a round bullet", "^( *)• ", "$1- ", {"• N is even.", "- N is even."}},
    {"an inner list that a converter glued on", R"((?<=\S)(?=- {2,}- ))", "\n",
     {"- Repeat this:-   - Wait.", "- Repeat this:\n-   - Wait."}},
};
// clang-format on

std::size_t indent_of(const std::string& text, const char* marks = " \t", std::size_t from = 0) {
  return std::min(text.find_first_not_of(marks, from), text.size());
}

// `bullet` is a place in the line's source.
void start_item(Line& line, std::size_t bullet) {
  line.item_level = indent_of(line.source, " \t", bullet + 1);
  line.text = line.source.substr(line.item_level);
}

// `lines` starts at the opening fence.
void mark_code(std::string_view code, std::span<Line> lines) {
  const std::size_t end =
      std::min(static_cast<std::size_t>(std::ranges::count(code, '\n')) + 1, lines.size());
  lines[0].block = Line::Block::fence;
  if (end < lines.size() && lines[end].text.starts_with("```")) lines[end].block = Line::Block::fence;
  for (Line& line : lines.subspan(1, end - 1)) {
    line.block = Line::Block::code;
    // A bullet must not become the minus sign of a bound.
    if (line.text.starts_with("- ")) start_item(line, line.source.find('-'));
  }
}

// `lines` starts at the block's first line.
void mark_block(cmark_node* node, std::span<Line> lines) {
  Line& first = lines[0];
  const cmark_node_type type = cmark_node_get_type(node);
  const auto column = static_cast<std::size_t>(cmark_node_get_start_column(node));
  const auto is_underline = [](const Line& line) {
    return indent_of(line.text, "-= \t") == line.text.size();
  };
  if (type == CMARK_NODE_ITEM && cmark_node_get_list_type(cmark_node_parent(node)) == CMARK_BULLET_LIST) {
    start_item(first, indent_of(first.source) + column - 1);
  } else if (type == CMARK_NODE_ITEM) {
    first.item_level = column;  // the number stays, since it may end a wrapped sentence
  } else if (type == CMARK_NODE_CODE_BLOCK && first.text.starts_with("```")) {
    mark_code(cmark_node_get_literal(node), lines);
  } else if (type == CMARK_NODE_THEMATIC_BREAK) {
    first.text.clear();
  } else if (type == CMARK_NODE_HEADING && first.text.starts_with("##")) {  // one # starts a comment
    first.block = Line::Block::heading;
  } else if (type == CMARK_NODE_HEADING && !first.text.starts_with('#')) {
    if (const auto line = std::ranges::find_if(lines.subspan(1), is_underline); line != lines.end())
      line->text.clear();
  }
}

}  // namespace

Lines markdown_lines(const Lines& plain) {
  Lines lines;
  std::string markdown;
  for (const Line& whole : plain) {
    for (const Line& part : plain_lines(markdown_repairs.rewritten(whole.source) + '\n')) {
      lines.push_back({whole.number, part.source, part.source.substr(indent_of(part.source, " \t>"))});
      // Pasted text is often indented so far that a list would be code.
      markdown += part.source.substr(indent_of(part.source)) + '\n';
    }
  }
  // Formulas and grids have these signs, which would start HTML, a link's definition or a fence.
  std::ranges::replace_if(
      markdown, [](char byte) { return byte == '<' || byte == '[' || byte == '~'; }, 'x');
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                     cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    const auto place = static_cast<std::size_t>(cmark_node_get_start_line(node) - 1);
    if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER && place < lines.size())
      mark_block(node, std::span(lines).subspan(place));
  }
  return lines;
}

}  // namespace mahjong::spec
