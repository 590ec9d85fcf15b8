#include "mahjong/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mahjong/problem/error.hpp"

namespace mahjong::support {
namespace {

// The bytes in the character that `text` starts with, or 0 if it is invalid or not safe to show.
std::size_t harmless_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  const std::size_t length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
  if (length == 0 || length > text.size()) return 0;
  std::uint32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6U | static_cast<std::uint32_t>(byte & 0x3F);
  }
  constexpr std::array<std::uint32_t, 5> least_for_length{0, 0, 0xA0, 0x800,
                                                          0x10000};  // 0x80 to 0x9F are controls
  const bool valid = code >= least_for_length[length] && code <= 0x10FFFF &&
                     (code < 0xD800 || code > 0xDFFF) && code != 0xFFFE && code != 0xFFFF;
  const bool invisible =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
  return valid && !invisible ? length : 0;
}

std::string spell_out(std::string_view bytes, std::string_view kept) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length =
        kept.find(bytes.front()) != std::string_view::npos ? 1 : harmless_length(bytes);
    if (length == 0) text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string replaced(std::string_view text, char byte, std::string_view replacement) {
  std::string result;
  for (const char& next : text) result += next == byte ? replacement : std::string_view(&next, 1);
  return result;
}

}  // namespace

std::string printable(std::string_view bytes) { return spell_out(bytes, ""); }
std::string printable_lines(std::string_view bytes) { return spell_out(bytes, "\n\t"); }

std::string escape_markup(std::string_view bytes) {
  std::string text = printable_lines(bytes);
  for (const auto& [byte, entity] :
       {std::pair{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}}) {
    text = replaced(text, byte, entity);
  }
  return text;
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@%";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
  if (printable(word) == word) return "'" + replaced(word, '\'', "'\\''") + "'";
  return "$'" + printable(replaced(replaced(word, '\\', "\\\\"), '\'', "\\'")) + "'";
}

std::vector<std::string> split_words(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char byte = line[i];
    if (quote == 0 && (byte == ' ' || byte == '\t' || byte == '\n')) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes = byte == '\\' && i + 1 < line.size() &&
                         (quote == 0 || (quote == '"' && (line[i + 1] == '"' || line[i + 1] == '\\')));
    if (escapes) {
      words.back() += line[++i];
    } else if (quote != 0 && byte == quote) {
      quote = 0;
    } else if (quote == 0 && (byte == '\'' || byte == '"')) {
      quote = byte;
    } else {
      words.back() += byte;
    }
  }
  if (quote != 0) throw InputError(fmt::format("a quote is not closed in: {}", line));
  return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string last_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = split_lines(text);
  constexpr std::size_t longest = 200;
  std::string tail;
  for (std::size_t i = lines.size() - std::min(count, lines.size()); i < lines.size(); ++i) {
    const std::string_view line = lines[i];
    tail += line.size() <= longest ? fmt::format("{}\n", line)
                                   : fmt::format("{} ... {}\n", line.substr(0, longest / 2),
                                                 line.substr(line.size() - longest / 2));
  }
  return tail;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace mahjong::support
