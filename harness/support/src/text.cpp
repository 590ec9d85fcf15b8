#include "mahjong/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <span>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/unicode.hpp"

namespace mahjong::support {
namespace {

struct Character {
  std::size_t length;  // 0 if it is not UTF-8
  utf8proc_int32_t code;
};

Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  return {static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 0)), code};
}

// Returns the byte length of the first character of `text`, or 0 if it is invalid or not safe to show.
std::size_t harmless_length(std::string_view text) {
  const auto [length, code] = first_character(text);
  const bool barred_from_xml = code == 0xFFFE || code == 0xFFFF;
  const bool invisible =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
  return length == 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC || barred_from_xml || invisible
             ? 0
             : length;
}

// Removes the first character of `text`, and returns its columns.
std::size_t take_character(std::string_view& text) {
  const auto [length, code] = first_character(text);
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return length == 0 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code));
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

}  // namespace

std::string printable(std::string_view bytes) { return spell_out(bytes, ""); }
std::string printable_lines(std::string_view bytes) { return spell_out(bytes, "\n\t"); }

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  for (; !bytes.empty(); take_character(bytes)) text += bytes.substr(0, first_character(bytes).length);
  return text;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += take_character(text);
  return width;
}

std::string_view cut_to_width(std::string_view text, std::size_t width) {
  std::size_t end = 0;
  std::size_t used = 0;
  for (std::string_view rest = text; !rest.empty() && (used += take_character(rest)) <= width;)
    end = text.size() - rest.size();
  return text.substr(0, end);
}

std::string escape_markup(std::string_view bytes) {
  std::string text = printable_lines(bytes);
  for (const auto& [sign, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})
    boost::replace_all(text, sign, entity);
  return text;
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@%";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
  std::string text(word);
  if (printable(word) == word) return "'" + boost::replace_all_copy(text, "'", "'\\''") + "'";
  boost::replace_all(text, "\\", "\\\\");
  return "$'" + printable(boost::replace_all_copy(text, "'", "\\'")) + "'";
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != text.npos; });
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

std::string with_commas(std::uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::string first_few(const std::vector<std::string>& items) {
  const std::span shown(items.data(), std::min<std::size_t>(items.size(), 3));
  return fmt::format(
      "{}{}", fmt::join(shown, ", "),
      items.size() > shown.size() ? fmt::format(" and {} more", items.size() - shown.size()) : "");
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace mahjong::support
