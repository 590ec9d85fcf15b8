// Reads HTML, which Gumbo parses.
#include <gumbo.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include "read/page/page.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

constexpr std::array hidden_tags{GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_S, GUMBO_TAG_IMG};
constexpr std::array block_tags{GUMBO_TAG_P,  GUMBO_TAG_DIV, GUMBO_TAG_SECTION, GUMBO_TAG_BLOCKQUOTE,
                                GUMBO_TAG_UL, GUMBO_TAG_OL,  GUMBO_TAG_LI,      GUMBO_TAG_PRE,
                                GUMBO_TAG_HR, GUMBO_TAG_BR};
constexpr std::array plain_tags{GUMBO_TAG_HTML, GUMBO_TAG_HEAD, GUMBO_TAG_BODY,
                                GUMBO_TAG_SPAN, GUMBO_TAG_VAR,  GUMBO_TAG_CODE};
// Gumbo 0.10 aborts on some SVG and MathML within a table, so it is shown tags that it does not know.
const TextRule foreign_tag{"(?i)</?(?:svg|math)", "$0-", {"<svg></svg>", "<svg-></svg->"}};

class HtmlReader {
 public:
  void add(const GumboNode& node, std::size_t depth) {
    if (node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE) {
      add_element(node.v.element, depth);
    } else if (node.type != GUMBO_NODE_COMMENT) {
      add_text(node.v.text.text, node.v.text.start_pos.line);
    }
  }

  Lines lines{{.number = 1}};

 private:
  void add_text(std::string_view text, std::size_t number) {
    for (const char byte : text) {
      if (byte == '\n') {
        ++number;
        // An item's text may start on the line after its tag.
        if (lines.back().item_level == 0 || !lines.back().text.empty()) start_line(number);
      } else if (Line& line = lines.back(); !line.text.empty() || (byte != ' ' && byte != '\t')) {
        if (line.text.empty()) line.number = number;
        line.text += byte;
        line.source += byte;
      }
    }
  }

  void start_line(std::size_t number) { lines.push_back({.number = number, .block = block_}); }

  void end_line(std::size_t number) {
    if (!lines.back().text.empty()) start_line(number);
  }

  void add_fence(Line::Block next, std::size_t number) {
    lines.push_back({.number = number, .block = Line::Block::fence});
    block_ = next;
    start_line(number);
  }

  void add_element(const GumboElement& element, std::size_t depth) {
    constexpr std::size_t deepest = 200;
    const GumboTag tag = element.tag;
    const std::size_t number = element.start_pos.line;
    const bool is_heading = tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
    const bool is_block = is_heading || std::ranges::count(block_tags, tag) > 0;
    if (depth > deepest) throw BadLine{number, "its tags are nested too deeply"};
    // A span after a heading's words is a button.
    const bool is_button =
        tag == GUMBO_TAG_SPAN && lines.back().block == Line::Block::heading && lines.back().text != "## ";
    if (is_button || std::ranges::count(hidden_tags, tag) > 0) return;

    if (is_block) end_line(number);
    if (is_heading) lines.push_back({.number = number, .source = "## ", .block = Line::Block::heading});
    if (tag == GUMBO_TAG_LI)
      lines.push_back({.number = number, .source = "- ", .text = "", .item_level = depth});
    if (tag == GUMBO_TAG_PRE) add_fence(Line::Block::code, number);
    // Any other tag stays in the text, so that 10<sup>5</sup> is refused and not read as 105.
    const auto mark = [&](const GumboStringPiece& original) -> std::string_view {
      if (tag == GUMBO_TAG_CODE && block_ != Line::Block::code) return "`";
      return is_block || std::ranges::count(plain_tags, tag) > 0
                 ? ""
                 : std::string_view(original.data, original.length);
    };
    add_text(mark(element.original_tag), number);
    for (unsigned i = 0; i < element.children.length; ++i)
      add(*static_cast<const GumboNode*>(element.children.data[i]), depth + 1);
    add_text(mark(element.original_end_tag), element.end_pos.line);
    if (tag == GUMBO_TAG_PRE) add_fence(Line::Block::prose, element.end_pos.line);
    if (is_block) end_line(element.end_pos.line);
  }

  Line::Block block_ = Line::Block::prose;
};

}  // namespace

Lines html_lines(const std::string& source) {
  // Gumbo takes quadratic time on tags that stay open.
  constexpr std::ptrdiff_t most_tags = 20'000;
  if (std::ranges::count(source, '<') > most_tags) throw BadLine{1, "the page has too many tags"};
  const std::string text = foreign_tag.rewritten(source);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, text.data(), text.size()), destroy);
  HtmlReader reader;
  reader.add(*output->root, 1);
  return std::move(reader.lines);
}

}  // namespace mahjong::spec
