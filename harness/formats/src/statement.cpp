#include "mahjong/formats/statement.hpp"

#include <cmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstring>
#include <memory>

#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/unicode.hpp"

namespace mahjong::formats {
namespace {

struct Phrases {
  std::string_view subtasks, sample_input, sample_output, see_above;
};

const Phrases& phrases_in(std::string_view language) {
  static constexpr Phrases english{"Subtasks", "Sample input", "Sample output", "See the description."};
  static constexpr Phrases chinese{"子任务", "样例输入", "样例输出", "见题目描述。"};
  return language == "zh" ? chinese : english;
}

std::string subtasks_section(const std::vector<std::string>& lines, const Phrases& phrases) {
  if (lines.empty()) return "";
  std::string text = fmt::format("## {}\n\n", phrases.subtasks);
  for (std::size_t i = 0; i < lines.size(); ++i) text += fmt::format("{}. {}\n", i + 1, lines[i]);
  return text + '\n';
}

std::string read_statement(const support::Path& file) {
  const std::string text = as_plain_text(support::read_file_within(file, 1U << 20U, "a statement"), file);
  std::size_t number = 0;
  for (const std::string_view line : support::split_lines(text)) {
    ++number;
    if (support::valid_utf8(line) != line || line.find('\0') != std::string_view::npos)
      throw InputError(fmt::format("{}: line {}: a statement is Markdown or LaTeX, saved as UTF-8",
                                   file.string(), number));
  }
  if (text.find_first_not_of(" \t\n") == std::string::npos) throw InputError(file.string() + " is empty");
  return text.ends_with('\n') ? text : text + '\n';
}

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document parse_markdown(std::string_view text) {
  return {cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free};
}

std::string owned(char* rendered) {
  return std::unique_ptr<char, decltype(&std::free)>(rendered, std::free).get();
}

// cmark escapes neither a link's ^^, which spells any sign, nor a code block, which \end{verbatim} would end.
// Such a block becomes a paragraph of code.
Document with_text_inert(Document document) {
  std::vector<cmark_node*> blocks;
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()),
                                                                     cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    if (const char* const url = cmark_node_get_url(node))
      cmark_node_set_url(node, boost::replace_all_copy(std::string(url), "^", "%5E").c_str());
    if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK &&
        std::strstr(cmark_node_get_literal(node), "\\end") != nullptr)
      blocks.push_back(node);
  }
  for (cmark_node* const block : blocks) {
    cmark_node* const paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    for (const std::string_view line : support::split_lines(cmark_node_get_literal(block))) {
      if (cmark_node_first_child(paragraph) != nullptr)
        cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_LINEBREAK));
      cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_CODE));
      cmark_node_set_literal(cmark_node_last_child(paragraph), std::string(line).c_str());
    }
    cmark_node_replace(block, paragraph);
    cmark_node_free(block);
  }
  return document;
}

// Converts Markdown to LaTeX, with the headings of problem packages and quotes that need no font package.
// cmark gives a rule a thickness that LaTeX refuses.
std::string latex_of(const std::string& markdown) {
  std::string text =
      owned(cmark_render_latex(with_text_inert(parse_markdown(markdown)).get(), CMARK_OPT_DEFAULT, 0));
  for (const auto& [written, wanted] : {std::pair{"\\subsection{", "\\section*{"},
                                        {"\\textquotesingle{}", "'"},
                                        {"\\textquotedbl{}", "''"},
                                        {"{\\linethickness}", "{0.4pt}"}})
    text = boost::replace_all_copy(text, written, wanted);
  return text;
}

// Keeps what stands between two dollars as a formula, if its commands are common ones. Any other stays text,
// since the judge's LaTeX may not know it. A picture is not in the package, so it becomes a link.
std::string latex_with_formulas(const std::string& markdown) {
  static const spec::Pattern between_dollars(R"(\$([^$\n]{1,500})\$)");
  static const spec::Pattern common(
      R"(\A([-+*/=<>()\[\]{}|,.:;!'^_ A-Za-z0-9]|\\[{}, ]|\\([lg]eq?|[lg]t|neq?|times|cdot|[lcv]?dots|sum|min|max|)"
      R"(frac|mathrm|text|texttt|left|right|[lr](floor|ceil|brace|vert)|in|displaystyle|bmod|quad)(?![A-Za-z]))+\z)");
  const auto mark = [](std::size_t place) { return fmt::format("FORMULA{}ALUMROF", place); };
  std::vector<std::string> formulas;
  std::string marked;
  std::string rest = markdown;
  while (const std::optional<spec::Match> match = between_dollars.match(rest)) {
    const std::string& whole = (*match)[0];
    const std::string& formula = (*match)[1];
    const bool is_kept =
        formula.front() != ' ' && formula.back() != ' ' && formula.find("^^") == std::string::npos &&
        std::ranges::count(formula, '{') == std::ranges::count(formula, '}') && common.finds(formula);
    marked += match->before + (is_kept ? mark(formulas.size()) : whole);
    rest = match->after;
    if (is_kept)
      formulas.push_back(boost::replace_all_copy(boost::replace_all_copy(whole, "\\lt", "<"), "\\gt", ">"));
  }
  std::string text = latex_of(boost::replace_all_copy(marked.append(rest), "![", "["));
  for (std::size_t place = 0; place < formulas.size(); ++place)
    boost::replace_first(text, mark(place), formulas[place]);
  return text;
}

// The setter's statement may have HTML of its own, as Markdown allows.
std::string html_of(const std::string& markdown) {
  return owned(cmark_render_html(parse_markdown(markdown).get(), CMARK_OPT_UNSAFE));
}

// Returns Markdown that renders as exactly `text`.
std::string escaped_markdown(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (std::string_view("\\`*_[]<>&#$~").find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

}  // namespace

Statement::Statement(const Contents& contents, const std::string& title, std::string language,
                     const support::Path& own)
    : title_(title.empty() ? contents.title : title), language_(std::move(language)) {
  is_latex_ = boost::to_lower_copy(own.extension().string()) == ".tex";
  body_ = own.empty() ? contents.statement : read_statement(own);
  has_samples_ = own.empty() && contents.has_samples_in_statement;
  to_latex_ = own.empty() && contents.has_formulas ? latex_with_formulas : latex_of;
  if (!is_latex_ && body_.starts_with("# ")) {  // the title is added where a format wants it
    if (title.empty()) title_ = support::printable(body_.substr(2, body_.find('\n') - 2));
    body_.erase(0, body_.find_first_not_of('\n', body_.find('\n')));
  }
  for (const auto& [mark, text] : contents.marks) boost::replace_all(body_, mark, text);
  const std::string subtasks = subtasks_section(contents.subtasks, phrases_in(language_));
  boost::replace_all(body_, "{subtasks}", is_latex_ ? latex_of(subtasks) : subtasks);
}

std::string Statement::markdown(const std::vector<Sample>& samples) const {
  const Phrases& phrases = phrases_in(language_);
  std::string text = fmt::format("# {}\n\n{}", escaped_markdown(title_), body_);
  for (std::size_t i = 0; i < samples.size() && !has_samples_; ++i) {
    text += fmt::format("\n## {1} {0}\n\n```\n{2}```\n\n## {3} {0}\n\n```\n{4}```\n", i + 1,
                        phrases.sample_input, samples[i].input, phrases.sample_output, samples[i].output);
  }
  return text;
}

std::string Statement::latex() const {
  if (is_latex_ && body_.find("\\problemname") != std::string::npos) return body_;
  return fmt::format("\\problemname{{{}}}\n\n{}", latex_title(), is_latex_ ? body_ : to_latex_(body_));
}

std::string Statement::latex_title() const {
  const std::string name = latex_of("x" + escaped_markdown(title_));  // the x keeps "1. A" from being a list
  return name.substr(1, name.find('\n') - 1);
}

StatementParts Statement::parts(Convert convert) const {
  StatementParts parts;
  std::string* part = &parts.legend;
  for (const std::string_view line : support::split_lines(body_)) {
    const bool is_heading = line.starts_with(is_latex_ ? "\\section" : "## ");
    const std::string name =
        is_heading ? boost::to_lower_copy(std::string(line.substr(line.find(is_latex_ ? '{' : ' ') + 1)))
                   : "";
    if (parts.input.empty() && (name.starts_with("input") || name.starts_with("输入"))) {
      part = &parts.input;
    } else if (parts.output.empty() && (name.starts_with("output") || name.starts_with("输出"))) {
      part = &parts.output;
    } else if (!line.starts_with("\\problemname")) {
      if (is_heading && part != &parts.legend) part = &parts.notes;
      part->append(line).push_back('\n');
    }
  }
  for (std::string* const needed : {&parts.legend, &parts.input, &parts.output}) {
    if (needed->find_first_not_of('\n') == std::string::npos) *needed = phrases_in(language_).see_above;
  }
  if (convert == nullptr) return parts;
  return {convert(parts.legend), convert(parts.input), convert(parts.output), convert(parts.notes)};
}

StatementParts Statement::html_parts() const { return parts(html_of); }

}  // namespace mahjong::formats
