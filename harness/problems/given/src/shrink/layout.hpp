// A text as lines and words, and changes to it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mahjong::given {

struct Layout {
  struct Word {
    std::size_t begin;
    std::size_t end;
    std::size_t line;
    std::optional<std::int64_t> number;  // if it is a whole one, written in the plain way

    std::size_t length() const { return end - begin; }
  };
  struct Line {
    std::size_t begin;
    std::size_t end;  // after its line end
    std::size_t first_word;
    std::size_t words;
    std::size_t alike_until = 0;  // the next line with another number of words
  };

  explicit Layout(std::string whole);

  std::string_view spelling(std::size_t word) const {
    return std::string_view(text).substr(words[word].begin, words[word].length());
  }
  // Returns the word's value, or 0 if it is no number.
  std::int64_t number_at(std::size_t word) const { return words[word].number.value_or(0); }
  // Returns the word's value if it is a positive number, and 0 otherwise.
  std::size_t count_at(std::size_t word) const {
    return static_cast<std::size_t>(std::max<std::int64_t>(number_at(word), 0));
  }

  std::string text;
  std::vector<Word> words;
  std::vector<Line> lines;
};

// A set of changes to a text, made in any order. A change within a part that is cut has no effect.
class Edit {
 public:
  explicit Edit(const Layout& layout) : layout_(layout) {}

  void replace_bytes(std::size_t begin, std::size_t end, std::string text = "");
  void replace_word(std::size_t word, std::string text);
  void set_number(std::size_t word, std::int64_t number);
  void cut_lines(std::size_t first, std::size_t end);
  // Cuts words of one line, with the blanks on one side.
  void cut_words(std::size_t first, std::size_t end);

  std::string result();

 private:
  struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string text;
  };

  const Layout& layout_;
  std::vector<Splice> splices_;
};

}  // namespace mahjong::given
