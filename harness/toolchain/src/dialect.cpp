#include "dialect.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>

#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

constexpr std::string_view changed_name_suffix = "_hdu_";

// The length of the name, number or literal that `text` starts with; else 1.
std::size_t token_length(std::string_view text) {
  std::size_t end = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2U : 1U;
    return std::min(end + 1, text.size());
  }
  const bool is_number = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
  while (is_name_byte(text[0]) && end < text.size() &&
         (is_name_byte(text[end]) || (is_number && text[end] == '\'')))
    ++end;
  return end;
}

// Copies the text, but lets `put` append each token of the user's own code to the copy.
std::string rewrite(std::string_view preprocessed,
                    const std::function<void(std::string_view, std::string&)>& put) {
  std::string copy;
  bool is_system_code = false;
  for (std::string_view line : support::split_lines(preprocessed)) {
    // A line marker is `# LINE "FILE" FLAGS`, and flag 3 marks a system header.
    if (line.starts_with("# ")) is_system_code = contains(line.substr(line.rfind('"') + 1), "3");
    if (is_system_code || line.starts_with('#')) copy += std::exchange(line, "");
    while (!line.empty()) {
      const std::size_t length = token_length(line);
      put(line.substr(0, length), copy);
      line.remove_prefix(length);
    }
    copy += '\n';
  }
  return copy;
}

std::string_view trimmed_end(std::string_view text, std::string_view bytes) {
  return text.substr(0, text.find_last_not_of(bytes) + 1);
}

// Whether `text` ends within a conversion: after a % and any flags, widths, and joins between literals.
bool ends_in_conversion(std::string_view text) {
  text = trimmed_end(text, "-+#0123456789.*\" ");
  return (text.size() - trimmed_end(text, "%").size()) % 2 == 1;
}

}  // namespace

std::string_view hdu_prelude() {
  return R"(#pragma GCC system_header
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#ifdef __cplusplus
extern "C"
#endif
char* gets(char*);
)";
}

std::string with_standard_formats(std::string_view preprocessed) {
  return rewrite(preprocessed, [](std::string_view token, std::string& copy) {
    const bool is_literal = token.starts_with('"');
    for (std::size_t at = 0; is_literal && (at = token.find("I64")) != std::string_view::npos;) {
      copy += token.substr(0, at);
      copy += ends_in_conversion(copy) ? "ll" : "I64";
      token.remove_prefix(at + 3);
    }
    copy += token;
  });
}

Names clashing_names(std::string_view errors) {
  constexpr std::array<std::string_view, 7> clashes{"as different kind of",
                                                    "conflicting ",
                                                    "conflicts with",
                                                    "reference to '",
                                                    "ambiguating new declaration",
                                                    "redefinition of",
                                                    "follows non-static declaration"};
  Names names;
  for (std::string_view line : support::split_lines(errors)) {
    if (!contains(line, "error: ")) continue;
    line.remove_prefix(line.find("error: "));
    if (std::none_of(clashes.begin(), clashes.end(),
                     [&](std::string_view clash) { return contains(line, clash); }))
      continue;
    // The name ends the first quoted declaration, but for its sizes or parameters: 'int y1 [100]'.
    line.remove_prefix(line.find('\'') + 1);
    line = trimmed_end(line.substr(0, line.find_first_of("'[(")), " ");
    const std::string name(std::find_if_not(line.rbegin(), line.rend(), is_name_byte).base(), line.end());
    if (!name.empty() && !name.ends_with(changed_name_suffix)) names.insert(name);
  }
  return names;
}

std::string with_names_changed(std::string_view preprocessed, const Names& names) {
  return rewrite(preprocessed, [&](std::string_view token, std::string& copy) {
    const bool changes = names.contains(token) && !trimmed_end(copy, " ").ends_with("std::");
    (copy += token) += changes ? changed_name_suffix : "";
  });
}

std::string with_names_restored(std::string messages) {
  return replace_all(std::move(messages), changed_name_suffix, "");
}

}  // namespace mahjong::toolchain
