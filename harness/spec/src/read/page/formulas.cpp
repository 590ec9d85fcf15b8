// Finds the formulas of a text that has no dollars. A browser's copy has them flattened, so that 10^5 is 105,
// and often has each one again, flattened or as TeX.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <set>

#include "read/page/page.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Parts bare_parts{
    {"sign", "[<>=^_+*]|≤|≥|≠|⋅|·|×|−|…|∑|∈|\u2009|\\\\[a-z]"},
    {"in a word", R"([^\s$`"'()]|(?=\(){brackets}|'(?![a-z]))"},
    {"edge", R"([,.:;!?]*(?![^\s)]))"},
    {"after a variable", "and|or|is|are|of|in|has|with|to|consist|that|which|over|does|denot|contain|integers|lines|will|can|from|such|-"},
};
// The rules leave alone what is marked already.
const TextRules bare_formulas{
    {"a bare formula", R"((?:{literal}|\$[^$]*\$|"[^"]{1,20}"|(?<!\w)'\S+')(*SKIP)(*F)|(?<![^\s(])(?:(?<=\()|(?!\())(?|)"
                       R"((\w|\(\w ?[-+] ?\d\)|\w[-+]\d)(?=-?(?:th|st|nd|rd)\b)(?<![A-Za-z](?=[a-z])|i(?=nd))|(i|j)(?=th\b)|)"
                       R"(((?={in a word}*?(?:{sign})|-?\d(?!.*-bit)|[A-Za-z]{1,2}\d|\|\w+\||[a-z]-\d|[B-HJ-Zb-z]{edge}|[A-Za-z][,[]\w|(?![hH]i|[aA]n)[A-Za-z][ij]{edge}))"
                       R"({in a word}+?)(?={edge})|([aA])(?=[,.:;)]| \(| (?:{after a variable})|$| [<>=]| ≤)))",
     "$$$1$$", {"a word s (|s|<9)", "a word $s$ ($|s|<9$)"}},
};

const TextRule doubled_name{R"(\b([b-z])\1\1? \((?:\d|−))", "an integer [[n]]n (1"};
// These turn TeX into what a browser shows of it. Blanks do not count.
const TextRules flattening{
    {"a sign's command", R"(\\(?:[lg]eq?(?:slant)?|neq?|not=|cdot|times|[lc]?dots[bc]?|sum|in|[lr](?:floor|ceil)|oplus|to|ell|[lg]t|mid|[lr]?vert)(?![a-z])|[-<>|\xC2-\xEF][\x80-\xBF]*|\.\.\.)",
     "?", {R"(1\le n)", "1? n"}},
    {"a name's command", R"(\\b?(min|max|gcd|mod|log)(?![a-z]))", "$1", {R"(\min)", "min"}},
    {"what is not shown", R"(\\[A-Za-z]+|\\.|[\s{}^_~])", "", {R"(\text{a}_{i})", "ai"}},
};
const TextRule unseen_blank{"\u200B|\u2061|\u2062|\u2063|\uE020|\u0338|(?<=\\d)(?:\u2009|\u00A0|\u202F)(?=\\d{3})", "", {"a\u200B", "a"}};

// These restore the scripts of a flattened formula.
const TextRules sure_scripts{
    {"a thin blank", "\u2009", "", {"1\u2009≤", "1≤"}},
    {"the last of a row", R"(\b([A-Za-z]+?)((?:[ij],?)?)[012],.*?(?:…|\.\.\.|⋯),? ?\1\K(\2(?:\w|[-+]|−|⋅)+?)(?=$|[],)<]|≤))", "_{$3}",
     {"a1,a2,…,an−1", "a1,a2,…,a_{n−1}"}},
    {"the last of a chain", R"(\b([A-Za-z])1(?:<|≤|\1).*?(?:…|\.\.\.|⋯)(?:<|≤)? ?\1\K(\w)(?![{\w]))", "_$2", {"a1<…<an", "a1<…<a_n"}},
    {"two subscripts", R"((?<![A-Za-z_{])([A-Za-z])(?|([ij],[ij])(?![\w,])|(i,\d)(?=,\1i|,…|,\.)|(i,?j)\b))", "$1_{$2}", {"ai,j≤9", "a_{i,j}≤9"}},
    {"an index", R"((?<![A-Za-z_{\\])((?!mi|pi\b(?<=\\pi))[A-Za-z]|m(?!in)|[a-z]{2,4}?(?=[ij]\b))([ij])(?![a-z]{2}))", "$1_$2", {"xi≤9", "x_i≤9"}},
    {"pairs", R"((\w\(\w(?:−|-|\+)1\))2)", "$1/2", {"n(n−1)2", "n(n−1)/2"}},
};
const TextRule power_of_ten{R"((?<![\w.^{])10(?!1\b|11\b|2[34]\b)([1-9]\d*)\b)", "10^{$1}", {"2⋅105", "2⋅10^{5}"}};
const TextRule power_of_two{R"((?<![\w.^{])2(29|3[012]|6[0-4])\b)", "2^{$1}", {"230", "2^{30}"}};
const TextRule numbered_name{R"((?<![A-Za-z_{\\]|\d(?=e))([A-Za-z]{1,2})(\d))", "$1_$2", {"x1", "x_1"}};
// A text is read both with these and without. It is refused if the readings differ and both fit the samples.
const TextRules doubtful_scripts{
    {"2 to a number", R"((?<![\w.^{])2(?!00|5[56])([1-5]\d)\b)", "2^{$1}", {"220", "2^{20}"}},
    {"10 to a number", R"((?<![\w.^{])10(11)\b)", "10^{$1}", {"1011", "10^{11}"}},
    {"2 to a name", R"((?<![\w.^{])2([a-z])\b(?!_))", "2^$1", {"2n", "2^n"}},
    {"a shifted index", R"(_([ij](?:−|[-+])1))", "_{$1}", {"a_i+1", "a_{i+1}"}},
};
const TextRule marked_formula{R"(\$([^$\n]+)\$)", "a $[[n]]$"};
const TextRule tex_script{R"(\\[a-z]{2}|\w[_^][\w{])", "1[[0^5]]"};
// clang-format on

// Returns the ends of a flattened formula at the start of the text, and of the copies of it that follow. TeX is
// the last copy that differs.
std::pair<std::size_t, std::string> copies_at(std::string_view text) {
  constexpr std::size_t longest = 400;
  std::pair<std::size_t, std::string> best;
  const std::string line(text.substr(0, std::min(text.find('\n'), 4 * longest)));
  const std::size_t word = std::min(line.find(' '), line.size());
  for (std::size_t end = 1; end <= std::min({word, longest, line.size() - 1}); ++end) {
    if (line[end] != line[0] && line[end] != '\\' && line[end] != '{' && line[end] != ' ' && (line[0] & 0x80) == 0) continue;
    if ((line[end] & 0xC0) == 0x80) continue;
    const std::string shown = line.substr(0, end);
    std::size_t at = end;
    if (line.compare(at, end, shown) == 0) at += end;
    const std::string flat = flattening.rewritten(shown);
    std::string formula = shown;
    for (const std::size_t start : {at, end}) {
      const std::string head = flattening.rewritten(line.substr(start, 8 * end + 20));
      if (formula != shown || flat.empty() || !head.starts_with(flat)) continue;
      for (std::size_t size = flat.size(); size <= 8 * end + 20 && start + size <= line.size(); ++size) {
        const std::string tex = line.substr(start, size);
        const char next = start + size < line.size() ? line[start + size] : ' ';
        if ((next & 0xC0) == 0x80 || (std::isalpha(next) != 0 && tex.find_last_of('\\') != std::string::npos && std::all_of(tex.begin() + static_cast<std::ptrdiff_t>(tex.find_last_of('\\')) + 1, tex.end(), ::isalpha)) ||
            std::ranges::count(tex, '{') != std::ranges::count(tex, '}') || flattening.rewritten(tex) != flat)
          continue;
        formula = tex;
        at = std::max(at, start + size);
        break;
      }
    }
    if (at > end && line.compare(at, end, shown) == 0) at += end;
    const bool ends_word = at == line.size() || std::isalnum(static_cast<unsigned char>(line[at])) == 0 || line.compare(at, 2, "th") == 0;
    if (at > end && ends_word && at >= best.first) best = {at, formula};
  }
  return best;
}

std::string undoubled(std::string_view text) {
  std::string marked;
  while (!text.empty()) {
    const bool starts_word = text[0] != ' ' && (marked.empty() || std::isalnum(static_cast<unsigned char>(marked.back())) == 0);
    const auto [size, formula] = starts_word ? copies_at(text) : std::pair<std::size_t, std::string>();
    marked += size > 0 ? '$' + formula + '$' : std::string(1, text[0]);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return marked;
}

}  // namespace

std::string with_formulas_marked(const std::string& text) { return bare_formulas.rewritten(text); }

std::vector<std::vector<Section>> with_formulas_restored(std::vector<Section> sections, std::vector<std::string>& assumptions) {
  std::string all;
  for (const Section& section : sections) {
    for (const Line& line : is_sample(section.title) ? Lines{} : section.lines) all += line.text + '\n';
  }
  if (std::ranges::count(all, '$') > 3) return {sections};
  const bool is_doubled = doubled_name.finds(unseen_blank.rewritten(all));
  const bool is_flat = !tex_script.finds(all);
  std::vector<std::vector<Section>> readings{sections, sections};
  std::set<std::string> powers;
  for (std::size_t section = 0; section < sections.size(); ++section) {
    for (std::size_t line = 0; line < sections[section].lines.size() && !is_sample(sections[section].title); ++line) {
      std::string text = unseen_blank.rewritten(sections[section].lines[line].text);
      text = is_doubled ? undoubled(text) : with_formulas_marked(text);
      std::array<std::string, 2> texts;
      for (const Match& formula : marked_formula.matches(is_flat ? text : "")) {
        std::string sure = sure_scripts.rewritten(formula[1]);
        for (const TextRule* const rule : {&power_of_ten, &power_of_two}) {
          const bool is_input = sections[section].title == Title::input || sections[section].title == Title::constraints;
          for (const Match& power : rule->matches(is_input ? sure : ""))
            powers.insert(fmt::format("{} is read as {}", power[0], boost::erase_all_copy(boost::erase_all_copy(rule->rewritten(power[0]), "{"), "}")));
          sure = rule->rewritten(sure);
        }
        sure = numbered_name.rewritten(sure);
        texts[0] += formula.before + '$' + sure + '$';
        texts[1] += formula.before + '$' + doubtful_scripts.rewritten(sure) + '$';
        text = formula.after;
      }
      for (const std::size_t reading : {0U, 1U}) readings[reading][section].lines[line].text = texts[reading] + text;
    }
  }
  assumptions.assign(powers.begin(), powers.end());
  if (!is_flat) readings.pop_back();
  return readings;
}

}  // namespace mahjong::spec
