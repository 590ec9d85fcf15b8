#include "explainer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "excerpt.hpp"
#include "mahjong/report/markup.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/unicode.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

constexpr std::string_view advice_heading = "To shrink it further";
constexpr std::string_view advice = "give a --validator, so that the text can be edited";

std::string block(std::string_view heading, std::string_view lines) {
  return std::string(heading) + ":\n" + report::indented(lines, 2);
}

std::string marked_figure(std::string_view caption, std::string_view text, engine::Span mark) {
  using support::escape_markup;
  const std::string marked =
      mark.end == 0 ? ""
                    : "<mark>" + escape_markup(text.substr(mark.start, mark.end - mark.start)) + "</mark>";
  // A parser drops the first line end in a <pre>.
  return fmt::format("<figure><figcaption>{}</figcaption><pre>\n{}{}{}</pre></figure>", caption,
                     escape_markup(text.substr(0, mark.start)), marked, escape_markup(text.substr(mark.end)));
}

std::string heading_of(const engine::Side& side) {
  return names_of(side) + (side.programs.size() > 1 ? " give" : " gives");
}

// A statement's first line is its title if it is a heading, and not that of a section.
std::string title_in(const description::SpecSource& spec) {
  const std::string text = boost::trim_copy(spec.text);
  const std::string line = boost::trim_copy_if(text.substr(0, text.find('\n')), boost::is_any_of("# \t"));
  const std::string lower = boost::to_lower_copy(line);
  constexpr std::array sections{"",      "problem",     "problem statement", "statement", "constraints",
                                "input", "input format"};
  const bool is_title = text.starts_with('#') && std::ranges::count(sections, lower) == 0;
  return is_title ? line : support::Path(spec.file).filename().string();
}

class TextExplainer final : public engine::Explainer {
 public:
  explicit TextExplainer(const Description& problem) : problem_(problem) {}

  std::string text(const engine::Failure& failure) const override {
    const std::vector<engine::Mismatch>& mismatches = failure.judgement.mismatches;
    const bool has_outputs = !mismatches.empty() && !mismatches.front().given.empty();
    const std::string expected = mismatches.empty() ? excerpt(opened(*failure.input).answer.value_or(""))
                                                    : mismatches.front().expected;
    const bool has_answer = is_interactive_ ? has_outputs
                                            : failure.input->is_answered() &&
                                                  (has_reference_ || !is_all_blank(failure.input->answers()));
    const std::string& dialogue = failure.judgement.dialogue;
    std::string sides;
    for (const engine::Side& side : failure.judgement.sides)
      sides += block(heading_of(side), side.answer.value_or("(a crash)"));
    return block(is_interactive_ ? "Hidden input" : "Input", input_excerpt(failure.input->text())) +
           (dialogue.empty() ? "" : block("Dialogue", dialogue)) +
           (failure.input->is_answered() ? "" : sides) +
           (has_answer ? block(answer_heading(), expected) : "") +
           (has_outputs ? block("Given", mismatches.front().given) : "") +
           (could_shrink_further(failure) ? block(advice_heading, advice) : "");
  }

  // The page has the whole input and both whole outputs already.
  std::string html(const engine::Failure& failure, double& /*page_room*/) const override {
    const std::string& dialogue = failure.judgement.dialogue;
    // The lines where it went wrong start with a mark, and stand together.
    const std::size_t first = ('\n' + dialogue).find("\n!");
    const engine::Span wrong = first == std::string::npos
                                   ? engine::Span{}
                                   : engine::Span{first, dialogue.find('\n', ('\n' + dialogue).rfind("\n!"))};
    std::string html = dialogue.empty() ? ""
                                        : "<div class='difference'>" +
                                              marked_figure("Dialogue", dialogue, wrong) + "</div>\n";
    for (const engine::Mismatch& it : failure.judgement.mismatches) {
      if (it.given.empty()) continue;
      html += "<div class='difference'>" + marked_figure(answer_heading(), it.expected, it.in_expected) +
              marked_figure("Given", it.given, it.in_given) + "</div>\n";
    }
    std::string sides;
    for (const engine::Side& side : failure.judgement.sides)
      sides += marked_figure(support::escape_markup(heading_of(side)), side.answer.value_or("(a crash)"), {});
    if (!sides.empty()) html += "<div class='difference sides'>" + sides + "</div>\n";
    if (could_shrink_further(failure))
      html += report::html_text("p", fmt::format("{}, {}.", advice_heading, advice));
    return html;
  }

 private:
  bool could_shrink_further(const engine::Failure& failure) const {
    constexpr std::size_t bytes_at_a_glance = 60;
    return !problem_.can_check_inputs() && failure.input->text().size() > bytes_at_a_glance;
  }

  // A package's answers may be those of its files, or of a vote.
  std::string_view answer_heading() const {
    return has_reference_ && !problem_.package ? "The reference's output" : "Expected";
  }

  const Description& problem_;
  const bool has_reference_ = !problem_.spec || !problem_.reference.empty();
  const bool is_interactive_ = !problem_.interactor.empty();
};

}  // namespace

std::string title_of(const Description& problem) {
  constexpr std::size_t widest_title = 80;
  const std::string title = !problem.name.empty()       ? problem.name
                            : problem.spec              ? title_in(*problem.spec)
                            : problem.reference.empty() ? "your problem"
                                                        : "the problem of " + problem.reference;
  return std::string(support::cut_to_width(support::printable(title), widest_title));
}

std::string names_of(const engine::Side& side) {
  std::vector<std::string> names;
  names.reserve(side.programs.size());
  for (const support::Path name : side.programs) names.push_back(name.filename());
  return fmt::format("{}", fmt::join(names, ", "));
}

std::unique_ptr<engine::Explainer> text_explainer(const Description& problem) {
  return std::make_unique<TextExplainer>(problem);
}

}  // namespace mahjong::given
