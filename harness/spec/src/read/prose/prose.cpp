// Reads a statement that gives its input's format in sentences.
#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "mahjong/support/stop.hpp"
#include "read/draft.hpp"
#include "read/prose/grammar.hpp"
#include "read/prose/variables.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t most_words = 200;  // of a sentence
constexpr std::size_t most_sentences = 150;
constexpr std::size_t most_readings = 32;

class ProseReader {
 public:
  void read_input(const ProseSentence& sentence, Title title) {
    if (understood_.size() == most_sentences) throw BadLine{sentence.line, "its section is too long"};
    read(sentence, 0, "sentence", title);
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
    Parse parse(std::span(sentence.words).first(std::min(sentence.words.size(), most_words)));
    const auto first = [&](std::string_view phrase) {
      std::size_t place = 0;
      while (place < sentence.words.size() && parse.longest(phrase, place) == nullptr) ++place;
      return place;
    };
    const bool is_listed_promise = sentence.is_item && is_promising_;
    const bool has_promise = first("promise word") < sentence.words.size();
    is_promising_ = is_listed_promise || (has_promise && sentence.text.ends_with(':'));
    if (has_promise || is_listed_promise) {
      const std::size_t start = first("guarantee");
      return read(sentence, start < sentence.words.size() && !parse.whole("consequence") ? start : 0,
                  "story promise", Title::story);
    }
    const Parse::Result* const form = sentence.is_item ? parse.longest("story form", 0) : nullptr;
    std::string facts = form != nullptr && title == Title::story ? form->text : "";
    const std::size_t task = sentence.is_item || std::ranges::count(sentence.words, "if", &Word::text) > 0
                                 ? 0
                                 : first("task word");
    for (std::size_t place = 0; place < sentence.words.size() && title == Title::story; ++place) {
      for (const std::string_view phrase : {"story hint", "told hint", "given hint"}) {
        const Parse::Result* const hint = parse.longest(phrase, place);
        const bool is_told =
            phrase == "story hint" || place < task || parse.longest("graph fact", place) != nullptr;
        if (is_told && hint != nullptr) facts += "noun any\n" + hint->text;
      }
    }
    if (!facts.empty() && understood_.size() < 2 * most_sentences)
      understood_.push_back({sentence, facts, title});
  }

  std::vector<Draft> readings() {
    std::vector<Draft> drafts;
    Choices choices;
    do {
      support::throw_if_stopped();
      Outline outline = outline_of(understood_, choices);
      Variables variables(outline, understood_, choices);
      Draft& draft = drafts.emplace_back(shared_);
      for (std::size_t id = 1; id < outline.parts.size(); ++id) {
        const Part& rows = outline.parts[id];
        if (rows.kind == Part::Kind::rows && std::ranges::count(outline.parts, id, &Part::parent) == 0)
          refuse(understood_[rows.sentence].sentence,
                 "no sentence that is understood says what these lines hold", draft);
      }
      draft.format = variables.format();
      std::ranges::move(claims_of(outline, variables, understood_), std::back_inserter(draft.claims));
    } while (choices.go_on() && drafts.size() < most_readings);
    return drafts;
  }

 private:
  static void refuse(const ProseSentence& sentence, const std::string& why, Draft& draft) {
    draft.claims.push_back({.line = sentence.line, .text = sentence.text, .is_doubtful = true, .why = why});
  }

  void read(const ProseSentence& sentence, std::size_t start, std::string_view phrase, Title title) {
    support::throw_if_stopped();
    if (sentence.words.size() > most_words) return refuse(sentence, "it is too long", shared_);
    if (sentence.text.find("[picture]") != std::string::npos)
      return refuse(sentence, "one of its formulas is only a picture", shared_);
    Parse parse(std::span(sentence.words).subspan(start));
    const std::optional<std::string> facts = parse.whole(phrase);
    if (!facts) {
      const std::size_t stop = start + parse.furthest();
      if (stop >= sentence.words.size())
        return refuse(sentence, "it may say something of the input that is not understood", shared_);
      const std::string rest = sentence.text.substr(sentence.words[stop].begin);
      return refuse(sentence, fmt::format("it is not understood at \"{:.30}\"", rest), shared_);
    }
    const bool is_harmless = facts->find('\n') == std::string::npos;
    shared_.sentences.push_back(
        {sentence.line, sentence.text, is_harmless ? Sentence::Fate::harmless : Sentence::Fate::used});
    understood_.push_back({sentence, is_harmless ? "" : *facts, title});
  }

  std::vector<Understood> understood_;
  Draft shared_;  // by all readings
  bool is_promising_ = false;
};

}  // namespace

std::vector<Draft> prose_readings(const std::vector<Section>& sections) {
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
  return reader.readings();
}

}  // namespace mahjong::spec
