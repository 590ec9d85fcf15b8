#include "layout.hpp"

#include <charconv>

#include "text_test.hpp"

namespace mahjong::given {
namespace {

// Parses a number in its plain spelling. "007" and "-0" are strings.
std::optional<std::int64_t> plain_number(std::string_view word) {
  constexpr std::int64_t largest = 4'000'000'000'000'000'000;  // so that two can be added
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size() || number > largest || number < -largest ||
      (word.size() > 1 && (word.starts_with('0') || word.starts_with("-0"))))
    return std::nullopt;
  return number;
}

}  // namespace

Layout::Layout(std::string whole) : text(std::move(whole)) {
  for (std::size_t begin = 0; begin < text.size(); begin = lines.back().end) {
    Line line{begin, std::min(text.find('\n', begin), text.size() - 1) + 1, words.size(), 0};
    for (std::size_t at = begin; at < line.end; ++at) {
      const std::size_t start = at;
      while (at < line.end && !is_blank(text[at])) ++at;
      if (at > start)
        words.push_back(
            {start, at, lines.size(), plain_number(std::string_view(text).substr(start, at - start))});
    }
    line.words = words.size() - line.first_word;
    lines.push_back(line);
  }
  for (std::size_t next = lines.size(); next > 0; --next) {
    const bool is_alike = next < lines.size() && lines[next].words == lines[next - 1].words;
    lines[next - 1].alike_until = is_alike ? lines[next].alike_until : next;
  }
}

void Edit::replace_bytes(std::size_t begin, std::size_t end, std::string text) {
  splices_.push_back({begin, end, std::move(text)});
}

void Edit::replace_word(std::size_t word, std::string text) {
  replace_bytes(layout_.words[word].begin, layout_.words[word].end, std::move(text));
}

void Edit::set_number(std::size_t word, std::int64_t number) {
  if (layout_.words[word].number != number) replace_word(word, std::to_string(number));
}

void Edit::cut_lines(std::size_t first, std::size_t end) {
  if (first < end) replace_bytes(layout_.lines[first].begin, layout_.lines[end - 1].end);
}

void Edit::cut_words(std::size_t first, std::size_t end) {
  const std::vector<Layout::Word>& words = layout_.words;
  const Layout::Line& line = layout_.lines[words[first].line];
  if (first > line.first_word) return replace_bytes(words[first - 1].end, words[end - 1].end);
  replace_bytes(words[first].begin,
                end < line.first_word + line.words ? words[end].begin : words[end - 1].end);
}

std::string Edit::result() {
  std::ranges::sort(splices_, [](const Splice& a, const Splice& b) {
    return a.begin != b.begin ? a.begin < b.begin : a.end > b.end;
  });
  std::string text;
  std::size_t done = 0;
  for (const Splice& splice : splices_) {
    if (splice.begin >= done) text.append(layout_.text, done, splice.begin - done).append(splice.text);
    done = std::max(done, splice.end);
  }
  return text.append(layout_.text, done);
}

}  // namespace mahjong::given
