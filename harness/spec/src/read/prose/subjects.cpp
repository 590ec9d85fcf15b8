// Finds the variables that an assertion is about.
#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include <set>
#include <span>

#include "read/prose/variables.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

const TextRule only_names{R"(^(?:{variable}|\.\.\.|[][ ,()])+$)", "[[a_1, ..., a_n]]"};
const TextRule clause_end{"^(?:[,;:]|and|or|while|otherwise)$", "[[and]]"};
const TextRule paired_lists{"respectively|correspondingly", "`x` and `o`, [[respectively]]"};
// These name a list's values, whatever the format calls them.
const TextRule plain_noun{
    "^(?:point|pair|position|location|coordinate|place|cell|item|entr|line|row|ind|endpoint|border)",
    "[[point]]s"};

}  // namespace

// The word must share its clauses with one letter only.
std::string letter_for(const std::string& word, const std::vector<Understood>& sentences) {
  const std::string stem = word.substr(0, std::max<std::size_t>(word.size() - 1, 4));
  std::set<std::string> letters;
  for (const Understood& understood : sentences) {
    if (paired_lists.finds(understood.sentence.text)) continue;
    const std::vector<Word>& words = understood.sentence.words;
    for (auto begin = words.begin(), end = begin; end != words.end(); begin = end + 1) {
      end = std::find_if(begin, words.end(), [](const Word& it) { return clause_end.finds(it.text); });
      if (std::none_of(begin, end, [&](const Word& it) { return it.text.starts_with(stem); })) continue;
      for (const Word& other : std::span(begin, end)) {
        if (other.text == "not" || other.text == "no" || other.text == "non") return "";
        if (other.text.size() == 3 && other.text[0] == '`') letters.insert(other.text);
      }
    }
  }
  return letters.size() == 1 ? *letters.begin() : "";
}

std::string Variables::words_about(std::size_t id) const {
  std::string words;
  const std::size_t first = all[id].rows > 0 ? outline_.parts[all[id].part].sentence : all[id].sentence;
  for (std::size_t place = first; place <= all[id].sentence; ++place)
    words += sentences_[place].sentence.text;
  return words;
}

// A noun such as "the numbers" stands for the variables that fit what is said of it.
Ids Variables::meant_by(const Assertion& said) const {
  const bool is_of_length = said.measure.find("|~|") != std::string::npos;
  const bool is_of_letters = said.verb.starts_with("letter");
  const bool is_of_text = is_of_length || is_of_letters || said.noun == "string" || said.verb == "each" ||
                          said.verb == "alike" || said.verb == "codes";
  const bool is_of_list = said.verb != "claim" || said.text.find_first_of("@%") != std::string::npos ||
                          said.text.starts_with("prime") || said.measure == "total sum(~)" || said.is_within;
  Ids ids;
  for (std::size_t id = 0; id < all.size(); ++id) {
    const bool fits = is_of_text ? all[id].is_text() : said.noun != "number" || !all[id].is_text();
    if (fits && !outline_.things[all[id].thing].counts_cases) ids.push_back(id);
  }
  for (std::size_t id = 0;
       id < all.size() && is_of_letters && std::ranges::none_of(all, &ProseVariable::is_text); ++id) {
    if (!all[id].is_bounded) ids.push_back(id);
  }
  if (said.noun == "size") {
    std::erase_if(ids, [&](std::size_t id) {
      const auto is_it = [&](const std::string& count) {
        return (count + '_').starts_with(all[id].name + '_');
      };
      const auto is_counted = [&](const Part& rows) { return rows.block != "case" && is_it(rows.count); };
      return std::ranges::none_of(all, is_it, &ProseVariable::last) &&
             std::ranges::none_of(outline_.parts, is_counted);
    });
    // A size that is given once has no sum, so the numbers in a list are meant.
    const auto is_list = [&](std::size_t id) { return all[id].is_list(); };
    if (!narrow(ids, is_list) && std::ranges::count(outline_.parts, "case", &Part::block) == 0)
      ids = meant_by({.verb = "sum", .sentence = said.sentence, .noun = "number"});
    return ids.size() == 1 ? ids : Ids{};
  }
  const auto is_single = [&](std::size_t id) { return !all[id].is_list() && !is_of_text; };
  if (is_of_length) narrow(ids, [&](std::size_t id) { return all[id].is_string(); });
  if (said.noun == "any") {
    std::erase_if(ids, is_single);
    return ids;
  }
  narrow(ids, [&](std::size_t id) { return all[id].sentence <= said.sentence; });
  if (is_of_letters) narrow(ids, [&](std::size_t id) { return !all[id].has_alphabet; });
  if (!is_of_list) narrow(ids, [&](std::size_t id) { return !all[id].is_bounded && all[id].length.empty(); });
  if (is_of_list) std::erase_if(ids, is_single);
  const std::string stem = said.noun.substr(0, std::clamp<std::size_t>(said.noun.size(), 5, 8) - 2);
  const auto is_named = [&](std::size_t id) { return boost::icontains(words_about(id), stem); };
  const auto is_open = [&](std::size_t id) { return !all[id].is_bounded; };
  // A noun that the format never uses, such as "the product", may be no variable at all.
  if (said.noun != "number" && said.noun != "string" && !narrow(ids, is_named) &&
      (is_of_list ? ids.size() > 1 && said.verb != "placed" && !plain_noun.finds(said.noun)
                  : !std::ranges::all_of(ids, is_open)))
    return {};
  if (is_of_list && !is_of_text && !ids.empty())
    narrow(ids, [&, last = ids.back()](std::size_t id) { return all[id].line == all[last].line; });
  if (said.text.find('@') != std::string::npos) ids.resize(std::min<std::size_t>(ids.size(), 1));
  return ids;
}

Ids Variables::subjects_of(const Assertion& said, std::size_t sentence) const {
  if (!said.noun.empty()) return meant_by(said);
  Ids ids;
  for (std::size_t id = 0; id < all.size() && said.names.empty(); ++id) {
    if (all[id].thing == said.thing) ids.push_back(id);
  }
  const bool has_dots = said.names.find("...") != std::string::npos;
  for (const Mention& mention : mentions_in(said.names)) {
    const std::optional<std::size_t> id = find(mention, sentence);
    const bool is_one_value = !mention.subscripts.empty() && id &&
                              all[*id].written.subscripts != mention.subscripts &&
                              mention.subscripts.back().find_first_of("ijk") != 0;
    if (!id || !only_names.finds(said.names) || (is_one_value && !has_dots)) return {};
    if (std::ranges::count(ids, *id) == 0) ids.push_back(*id);
  }
  return ids;
}

}  // namespace mahjong::spec
