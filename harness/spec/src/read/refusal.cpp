// Says why a spec is refused, and drafts a typed one from what was understood.
#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "read/reading.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
// A row is named by a form of the notation, and finds the words that may mean it.
const TextRules nearest_forms{
    {"u_1 v_1, ... and u_m v_m, on three lines", R"((?i)\blines\b|\beach line)", "Then m [[lines]] follow."},
    {"a_1 ... a_n, as a line of the format", R"((?i)\bline\b)", "The next [[line]] has the ages."},
    {"sum of n <= 2e5", R"((?i)\b(?:sum|total)\b)", "The [[total]] is small."},
    {"(u_i, v_i) is a tree on n vertices", R"((?i)\btree|\bcycl)", "The wires make a [[tree]]."},
    {"the graph is simple and connected", R"((?i)\b(?:graph|edge|road|reach|loop))",
     "All huts can be [[reach]]ed."},
    {"a_i != a_{i+1}", R"((?i)\b(?:adjacent|neighbo|consecutive))", "No [[adjacent]] lamps are alike."},
    {"a_i are distinct", R"((?i)\b(?:distinct|differ|unique|same|once|no two|coincide))",
     "[[No two]] lamps touch."},
    {"a_1 <= ... <= a_n", R"((?i)\b(?:order|sorted|increas|ascend))", "The ages are in [[order]]."},
    {"count(a_i = 0) >= 1", R"((?i)\b(?:at least|exactly|at most) (?:one|two|\$?\d))",
     "[[At least one]] is lit."},
    {"s consists of `a`...`z`", R"((?i)\b(?:character|letter|symbol|string))", "Each [[symbol]] is a vowel."},
    {"x has 2 decimal places", R"((?i)\b(?:real|decimal|floating))", "It is a [[real]] number."},
};
// clang-format on

std::string suggestion_for(const Fault& fault) {
  const TextRules::Row* const form = nearest_forms.first_for(fault.words);
  return form == nullptr ? "" : fmt::format("The nearest form is: {}", form->name);
}

// A formula that had no dollars was marked word by word.
std::string words_of(const Fault& fault) { return boost::replace_all_copy(fault.words, "$ $", " "); }

// A line of HTML is shown by its sentences, without the markup.
std::string words_of_line(std::size_t line, const Draft& draft, const std::string& text) {
  const std::vector<std::string_view> lines = support::split_lines(text);
  const std::string source(line > 0 && line <= lines.size() ? lines[line - 1] : "");
  std::string words;
  for (const Sentence& sentence : draft.sentences) words += sentence.line == line ? sentence.text + ' ' : "";
  return words.empty() || source.find("</") == std::string::npos ? source : words;
}

std::string message_of(const Reading& reading, const std::string& text, const std::string& file) {
  const Fault& fault = reading.faults[0];
  constexpr std::size_t longest = 300;
  const std::string in_notation = "in the plain notation (`mahjong validate --help` shows that)";
  const std::string place = place_of(file, fault.line);
  if (fault.kind == Fault::Kind::other) return fault.why;
  if (fault.kind == Fault::Kind::sample) {
    return fmt::format(
        "{}: the statement was misread, for it refuses its own {}\nType its format and constraints {}",
        fault.line == 0 ? file : place, fault.why, in_notation);
  }
  const std::string words =
      fault.kind == Fault::Kind::line
          ? with_plain_signs(words_of_line(fault.line, reading.draft, text).substr(0, longest))
          : words_of(fault).substr(0, longest);
  std::string message = fmt::format("{}: {}\nThat line cannot be used: {}.", place, support::printable(words),
                                    support::printable(fault.why));
  if (fault.kind == Fault::Kind::line) return message;
  if (const std::string form = suggestion_for(fault); !form.empty()) message += '\n' + form;
  message += "\nReword it " + in_notation;
  if (fault.line == 0) return message;
  return message + "; or put # before it, if no input can break it; or give a --validator that checks it";
}

std::string remarks_text(const Remarks& remarks) {
  std::string text;
  if (!remarks.time_limit.empty()) text += "Time limit: " + remarks.time_limit + '\n';
  if (!remarks.memory_limit.empty())
    text += "Memory limit: " + boost::to_upper_copy(remarks.memory_limit) + "B\n";
  if (const auto [absolute, relative] = remarks.tolerance; absolute || relative) {
    const char* const kind = !relative ? "absolute" : absolute ? "absolute or relative" : "relative";
    text += fmt::format("Output: the {} error is at most {:.1e}\n", kind, absolute ? *absolute : *relative);
  }
  if (remarks.ignores_case) text += "Output: in any letter case\n";
  if (!remarks.several_answers.empty()) text += "Output: any right answer is accepted\n";
  for (const Subtask& subtask : remarks.subtasks)
    text += fmt::format("subtask ({} points): {}\n", subtask.points.value_or(0), subtask.constraints);
  for (std::size_t i = 0; i < remarks.samples.size(); ++i) {
    const Sample& sample = remarks.samples[i];
    text += fmt::format("\nSample Input {}\n```\n{}```\n", i + 1, sample.input);
    if (sample.answer) text += fmt::format("Sample Output {}\n```\n{}```\n", i + 1, *sample.answer);
  }
  return text;
}

// What follows a sentence that is not understood may fail only for that, so it gets no line of its own.
// A constraint that a sample breaks is marked where it stands.
std::string draft_text(const Reading& reading) {
  std::string text;
  for (const std::string& assumption : reading.draft.remarks.assumptions) text += "# " + assumption + '\n';
  if (reading.model) {
    text += plain_text(*reading.model);
  } else {
    for (const Line& line : reading.draft.format) text += line.text + '\n';
    text += '\n';
    for (const std::string& claim : reading.understood) text += claim + '\n';
  }
  for (const Fault& fault : reading.faults) {
    const bool is_claim = fault.kind == Fault::Kind::claim;
    const std::size_t broken = is_claim || fault.words.empty() ? std::string::npos : text.find(fault.words);
    if (broken != std::string::npos) {
      text.insert(text.rfind('\n', broken) + 1, fmt::format("# {}\n{} ", fault.why, draft_mark));
      continue;
    }
    if (!is_claim && &fault != reading.faults.data()) continue;
    text += fmt::format("\n{} {}\n", draft_mark,
                        is_claim ? words_of(fault) : fault.why.substr(0, fault.why.find('\n')));
    if (is_claim) text += fmt::format("# Here {}. {}\n", fault.why, suggestion_for(fault));
  }
  return text + '\n' + remarks_text(reading.draft.remarks);
}

}  // namespace

Refusal refusal_of(const Reading& reading, const std::string& text, const std::string& file) {
  const bool has_content = !reading.draft.format.empty() || !reading.draft.claims.empty();
  return {message_of(reading, text, file), has_content ? draft_text(reading) : ""};
}

}  // namespace mahjong::spec
