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
                                GUMBO_TAG_HR, GUMBO_TAG_BR,  GUMBO_TAG_TR,      GUMBO_TAG_CENTER};
// Gumbo 0.10 aborts on some SVG and MathML within a table, so it is shown tags that it does not know.
const TextRule foreign_tag{"(?i)</?(?:svg|math)", "$0-", {"<svg></svg>", "<svg-></svg->"}};

// clang-format off
// A rendered formula keeps its TeX in a script or an annotation.
const TextRules marked_formulas{
    {"MathJax", R"((?s)<script type="math/tex[^<>]*>(.*?)</script>)", "<xmp>$$$1$$</xmp>",
     {R"(<script type="math/tex">n</script>)", "<xmp>$n$</xmp>"}},
    {"KaTeX", R"((?s)<math\b(?:(?!</math>).)*?<annotation[^<>]*>(.*?)</annotation>.*?</math>)", "$$$1$$",
     {"<math><mi>n</mi><annotation>n</annotation></math>", "$n$"}},
    {"a picture of a formula", R"(<img [^<>]*class="tex-formula"[^<>]*>)", "$$[picture]$$",
     {R"(<img class="tex-formula">)", "$[picture]$"}},
};
const TextRule hidden_class{R"(^MathJax|^katex-html|input-output-copier|\bsidebar\b)", "[[MathJax]]_Preview"};
const TextRule formula_class{R"(^tex-span|\bmath-(?:inline|display))", "[[tex-span]]"};
const TextRule section_class{"^(?:in|out)put-specification", "[[input-specification]]"};
// clang-format on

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
  bool hides_sections = false;  // which Markdown around the HTML has again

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
    const GumboAttribute* const attribute = gumbo_get_attribute(&element.attributes, "class");
    const std::string_view style = attribute == nullptr ? "" : attribute->value;
    if (is_button || std::ranges::count(hidden_tags, tag) > 0 || hidden_class.finds(style) ||
        (hides_sections && section_class.finds(style)))
      return;

    if (is_block) end_line(number);
    if (is_heading) lines.push_back({.number = number, .source = "## ", .block = Line::Block::heading});
    if (tag == GUMBO_TAG_LI)
      lines.push_back({.number = number, .source = "- ", .text = "", .item_level = depth});
    if (tag == GUMBO_TAG_PRE) add_fence(Line::Block::code, number);
    const bool is_code =
        (tag == GUMBO_TAG_CODE && block_ != Line::Block::code) || style == "tex-font-style-tt";
    const bool is_script = tag == GUMBO_TAG_SUB || tag == GUMBO_TAG_SUP;
    const bool is_rendered =
        element.children.length > 0 && style != "tex-span" &&
        static_cast<const GumboNode*>(element.children.data[0])->type == GUMBO_NODE_ELEMENT;
    const std::string_view edge = is_code ? "`" : formula_class.finds(style) && !is_rendered ? "$" : "";
    // A tag that HTML lacks stays in the text, since it may be part of a formula such as a<b, c>d.
    const auto mark = [&](const GumboStringPiece& original) {
      return tag == GUMBO_TAG_UNKNOWN ? std::string_view(original.data, original.length) : edge;
    };
    add_text(!is_script ? mark(element.original_tag) : tag == GUMBO_TAG_SUB ? "_{" : "^{", number);
    for (unsigned i = 0; i < element.children.length; ++i)
      add(*static_cast<const GumboNode*>(element.children.data[i]), depth + 1);
    add_text(is_script ? "}" : mark(element.original_end_tag), element.end_pos.line);
    if (tag == GUMBO_TAG_PRE) add_fence(Line::Block::prose, element.end_pos.line);
    if (is_block) end_line(element.end_pos.line);
  }

  Line::Block block_ = Line::Block::prose;
};

}  // namespace

Lines html_lines(const std::string& source, bool hides_sections) {
  // Gumbo takes quadratic time on tags that stay open.
  constexpr std::ptrdiff_t most_tags = 20'000;
  if (std::ranges::count(source, '<') > most_tags) throw BadLine{1, "the page has too many tags"};
  const std::string text = foreign_tag.rewritten(marked_formulas.rewritten(source));
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, text.data(), text.size()), destroy);
  HtmlReader reader;
  reader.hides_sections = hides_sections;
  reader.add(*output->root, 1);
  return std::move(reader.lines);
}

Lines with_html_read(const Lines& markdown) {
  const bool has_headings = std::ranges::count(markdown, "## Input", &Line::source) > 0;
  Lines lines;
  for (auto line = markdown.begin(); line != markdown.end();) {
    if (line->block != Line::Block::prose || !line->text.starts_with('<')) {
      lines.push_back(*line++);
      continue;
    }
    const std::size_t before = line->number - 1;
    std::string html;
    for (; line != markdown.end() && line->block == Line::Block::prose; ++line) html += line->source + '\n';
    for (Line& part : html_lines(html, has_headings)) lines.emplace_back(std::move(part)).number += before;
  }
  return lines;
}

}  // namespace mahjong::spec
