// Keeps other people's text harmless.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mahjong::support {

// Returns valid UTF-8 that a terminal, XML and JSON can all hold: control characters, marks that reorder text
// and invalid bytes are spelled \xNN. printable_lines keeps line ends and tabs.
std::string printable(std::string_view bytes);
std::string printable_lines(std::string_view bytes);

// Escapes text for HTML and XML, in content and in quoted attributes. It implies printable_lines.
std::string escape_markup(std::string_view bytes);

// Returns one printable word that a shell reads back as `word`.
std::string shell_word(std::string_view word);

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

// Splits at blanks, honouring quotes and backslashes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view line);

std::vector<std::string_view> split_lines(std::string_view text);
std::string last_lines(std::string_view text, std::size_t count);

// Formats a number as "1,234,567".
std::string with_commas(std::uint64_t number);
// Formats a count as "1 case" or "1,200 cases".
std::string counted(std::uint64_t number, std::string_view noun);
// Formats a list as "a, b, c and 4 more".
std::string first_few(const std::vector<std::string>& items);

}  // namespace mahjong::support
