// Reads a statement that gives its input's format in sentences.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <span>
#include <utility>

#include "mahjong/problem/spelling.hpp"
#include "mahjong/support/stop.hpp"
#include "read/draft.hpp"
#include "read/prose/claimer.hpp"
#include "read/prose/grammar.hpp"
#include "read/rules/rules.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t most_words = 200;  // of a sentence
constexpr std::size_t most_sentences = 150;
constexpr std::size_t most_readings = 48;
constexpr std::size_t most_tries = 300;  // most of which take too few repairs

class ProseReader {
 public:
  void read_input(const ProseSentence& sentence, Title title) {
    if (understood_.size() == most_sentences) throw BadLine{sentence.line, "its section is too long"};
    read(sentence, "sentence", title);
  }

  // A story's guarantee must be understood. Its other words are searched for hints.
  void read_story(const ProseSentence& sentence, Title title) {
    // A sentence that is too long to parse may still promise something, so it is searched in parts.
    for (std::size_t start = most_words / 2; start + most_words / 2 < sentence.words.size();
         start += most_words / 2) {
      const std::size_t size = std::min(sentence.words.size() - start, most_words);
      Parse part(std::span(sentence.words).subspan(start, size));
      for (std::size_t place = 0; place < size; ++place) {
        if (part.longest("promise word", place) != nullptr)
          return refuse(sentence, "it is too long", shared_);
      }
    }
    const std::size_t size = std::min(sentence.words.size(), most_words);
    Parse parse(std::span(sentence.words).first(size));
    const auto first = [&](std::string_view phrase) {
      std::size_t place = 0;
      while (place < size && parse.longest(phrase, place) == nullptr) ++place;
      return place;
    };
    const bool is_listed_promise = sentence.is_item && is_promising_;
    const bool has_promise = first("promise word") < size;
    is_promising_ = is_listed_promise || (has_promise && sentence.text.ends_with(':'));
    if (has_promise || is_listed_promise) return read(sentence, "story promise", Title::story);
    const Parse::Result* const form = sentence.is_item ? parse.longest("story form", 0) : nullptr;
    std::string facts = form != nullptr && title == Title::story ? form->text : "";
    const std::size_t condition = first("condition word");
    const std::size_t task = sentence.is_item || condition < size ? 0 : first("task word");
    for (std::size_t place = 0; place < size && title == Title::story; ++place) {
      for (const std::string_view phrase : {"story hint", "told hint", "given hint"}) {
        const Parse::Result* const hint = parse.longest(phrase, place);
        const bool is_told = phrase == "story hint" || place < task ||
                             (place <= condition && parse.longest("graph fact", place) != nullptr);
        if (is_told && hint != nullptr) facts += "noun any\n" + hint->text;
      }
    }
    if (const auto said = task < size ? std::nullopt : parse.whole("story assertion"))
      facts += "noun any\naside\n" + *said;
    for (std::size_t place = 1; place < task && title == Title::story; ++place) {
      if (const Parse::Result* const aside = parse.longest("story aside", place))
        facts += "noun any\naside\n" + aside->text;
    }
    if (facts.empty() && title == Title::story && task == size && may_promise(sentence.text))
      shared_.remarks.unread.push_back(boost::erase_all_copy(sentence.text, "$"));
    if (!facts.empty() && understood_.size() < 2 * most_sentences)
      understood_.push_back({sentence, facts, title});
  }

  std::vector<Draft> readings(unsigned repairs) {
    std::vector<Draft> drafts;
    for (Understood& it : understood_) {
      if (repairs == 1 && is_about_input(it.title))
        it.eager_facts = facts_of(it.sentence.words, "sentence", true).value_or("");
    }
    Choices choices;
    std::size_t tries = 0;
    do {
      support::throw_if_stopped();
      Ways ways{choices, repairs};
      Outline outline = outline_of(understood_, ways);
      Variables variables(outline, understood_, ways);
      Claims claims = Claimer(outline, variables, understood_, ways).claims();
      if (ways.repairs > 0) continue;
      Draft& draft = drafts.emplace_back(shared_);
      for (const Thing& thing : outline.things) {
        if (thing.is_guess)
          refuse(understood_[thing.sentence].sentence,
                 "no sentence that is understood says what these lines hold", draft);
      }
      for (const ProseVariable& list : variables.all) {
        if (list.last == "?" || outline.parts[list.part].count == "?")
          refuse(understood_[list.sentence].sentence, "nothing before it counts its values", draft);
      }
      draft.format = variables.format();
      std::ranges::move(claims, std::back_inserter(draft.claims));
    } while (choices.go_on() && drafts.size() < most_readings && ++tries < most_tries);
    return drafts;
  }

 private:
  static void refuse(const ProseSentence& sentence, const std::string& why, Draft& draft) {
    draft.claims.push_back({.line = sentence.line, .text = sentence.text, .is_doubtful = true, .why = why});
  }

  // A second try passes over light words, and later ones each mend a slip in a word of the layout.
  static std::optional<std::string> facts_of(std::vector<Word> words, std::string_view phrase,
                                             bool is_eager) {
    static const std::vector<std::string> keywords{"contains", "containing", "consists", "integers", "line",
                                                   "first",    "second",     "three",    "fourth",   "last"};
    Parse parse(words, is_eager);
    std::optional<std::string> facts = parse.whole(phrase);
    if (!facts) facts = parse.skipping("light").whole(phrase);
    for (auto word = words.begin(); !facts && word != words.end(); ++word) {
      const std::string meant = nearest_name(word->text, keywords);
      if (word->text.size() < 3 || word->text == meant || !is_slip_for(word->text, meant)) continue;
      const std::string typed = std::exchange(word->text, meant);
      facts = Parse(words).whole("start");
      word->text = typed;
    }
    return facts;
  }

  // The layout that a refused sentence starts with goes into the draft.
  void read(const ProseSentence& sentence, std::string_view phrase, Title title) {
    support::throw_if_stopped();
    if (sentence.words.size() > most_words) return refuse(sentence, "it is too long", shared_);
    const bool has_picture = sentence.text.find("[picture]") != std::string::npos;
    const std::optional<std::string> facts =
        has_picture ? std::nullopt : facts_of(sentence.words, phrase, false);
    if (facts) {
      const bool is_harmless = facts->find('\n') == std::string::npos;
      shared_.sentences.push_back(
          {sentence.line, sentence.text, is_harmless ? Sentence::Fate::harmless : Sentence::Fate::used});
      return understood_.push_back({sentence, is_harmless ? "" : *facts, title});
    }
    Parse parse(sentence.words);
    const Parse::Result* const start = title == Title::story ? nullptr : parse.longest("start", 0);
    if (start != nullptr) understood_.push_back({sentence, start->text, title});
    refuse(sentence,
           has_picture ? "one of its formulas is only a picture"
           : start == nullptr || start->end == sentence.words.size()
               ? "it may say something of the input that is not understood"
               : fmt::format("it is not understood at \"{:.30}\"",
                             sentence.text.substr(sentence.words[start->end].begin)),
           shared_);
  }

  std::vector<Understood> understood_;
  Draft shared_;  // by all readings
  bool is_promising_ = false;
};

}  // namespace

Drafter prose_drafter(const std::vector<Section>& sections) {
  using enum Title;
  ProseReader reader;
  for (const Title title : {input, constraints}) {
    for (const ProseSentence& sentence : prose_sentences(lines_under(sections, title)))
      reader.read_input(sentence, title);
  }
  for (const Title title : {story, output, notes}) {
    for (const ProseSentence& sentence : prose_sentences(lines_under(sections, title)))
      reader.read_story(sentence, title);
  }
  return std::bind_front(&ProseReader::readings, std::move(reader));
}

}  // namespace mahjong::spec
