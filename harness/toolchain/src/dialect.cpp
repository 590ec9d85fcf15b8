#include "dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <functional>
#include <map>

#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

constexpr std::string_view changed_name_suffix = "_hdu_";

// Returns the length of the name, number or literal that `text` starts with; else 1.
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

// Copies the text line by line. A line marker is `# LINE "FILE" FLAGS`, and flag 3 marks a system header.
std::string rewrite_lines(
    std::string_view preprocessed,
    const std::function<void(std::string_view line, std::size_t number, std::string& copy)>& put_users_line) {
  std::string copy;
  bool is_system_code = false;
  std::size_t number = 0;
  for (const std::string_view line : support::split_lines(preprocessed)) {
    ++number;
    if (line.starts_with("# ")) is_system_code = boost::contains(line.substr(line.rfind('"') + 1), "3");
    if (is_system_code || line.starts_with('#')) {
      copy += line;
    } else {
      put_users_line(line, number, copy);
    }
    copy += '\n';
  }
  return copy;
}

// Copies the text, but lets `put` append each token of the user's own code. `rest` is what follows on its
// line, without leading blanks.
std::string rewrite(
    std::string_view preprocessed,
    const std::function<void(std::string_view token, std::string_view rest, std::string& copy)>& put) {
  return rewrite_lines(preprocessed, [&](std::string_view line, std::size_t /*number*/, std::string& copy) {
    while (!line.empty()) {
      const std::string_view token = line.substr(0, token_length(line));
      line.remove_prefix(token.size());
      put(token, line.substr(std::min(line.find_first_not_of(" \t"), line.size())), copy);
    }
  });
}

std::string_view trimmed_end(std::string_view text, std::string_view bytes) {
  return text.substr(0, text.find_last_not_of(bytes) + 1);
}

// Returns whether `text` ends within a conversion: after a % and any flags, widths and joins of literals.
bool ends_in_conversion(std::string_view text) {
  text = trimmed_end(text, "-+#0123456789.*\" ");
  return (text.size() - trimmed_end(text, "%").size()) % 2 == 1;
}

// Returns whether `copy` ends with this whole word, and perhaps blanks.
bool ends_with_word(std::string_view copy, std::string_view word) {
  copy = trimmed_end(copy, " \t\n");
  return copy.ends_with(word) &&
         (copy.size() == word.size() || !is_name_byte(copy[copy.size() - word.size() - 1]));
}

constexpr std::string_view probe_file = "mahjong-probe";

}  // namespace

std::string_view hdu_prelude() {
  return R"(#pragma GCC system_header
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
extern "C"
#endif
char* gets(char*);
)";
}

std::string with_standard_formats(std::string_view preprocessed) {
  return rewrite(preprocessed, [](std::string_view token, std::string_view /*rest*/, std::string& copy) {
    const bool is_literal = token.starts_with('"');
    for (std::size_t at = 0; is_literal && (at = token.find("I64")) != std::string_view::npos;) {
      copy += token.substr(0, at);
      copy += ends_in_conversion(copy) ? "ll" : "I64";
      token.remove_prefix(at + 3);
    }
    copy += token;
  });
}

std::string with_standard_types(std::string_view preprocessed) {
  static const std::map<std::string_view, std::string_view> types{{"__int8", "char"},
                                                                  {"__int16", "short"},
                                                                  {"__int32", "int"},
                                                                  {"__int64", "long long"},
                                                                  {"_int64", "long long"}};
  return rewrite(preprocessed, [](std::string_view token, std::string_view rest, std::string& copy) {
    const bool is_being_declared =
        rest.starts_with(';') && (ends_with_word(copy, "long") || ends_with_word(copy, "int"));
    copy += types.contains(token) && !is_being_declared ? types.at(token) : token;
  });
}

std::string with_int_main(std::string_view preprocessed) {
  std::string call;
  const std::string text =
      rewrite(preprocessed, [&](std::string_view token, std::string_view rest, std::string& copy) {
        const bool is_void_main = token == "main" && rest.starts_with('(') && ends_with_word(copy, "void");
        (copy += token) += is_void_main ? changed_name_suffix : "";
        if (is_void_main)
          call = "main" + std::string(changed_name_suffix) +
                 (boost::contains(rest.substr(0, rest.find(')')), ",") ? "(count, words)" : "()");
      });
  return call.empty() ? text : text + "int main(int count, char** words) { " + call + "; return 0; }\n";
}

std::string with_library_functions_spared(std::string_view preprocessed) {
  static const Names called{"close", "ioctl", "lseek", "open", "poll", "read", "write"};
  Names globals;
  int depth = 0;
  rewrite(preprocessed, [&](std::string_view token, std::string_view rest, std::string& /*copy*/) {
    depth += token == "{" || token == "(" ? 1 : token == "}" || token == ")" ? -1 : 0;
    const bool is_declared = !rest.empty() && boost::contains("[;,=", rest.substr(0, 1));
    if (depth == 0 && is_declared && called.contains(token)) globals.emplace(token);
  });
  return rewrite(preprocessed, [&](std::string_view token, std::string_view rest, std::string& copy) {
    (copy += token) += globals.contains(token) && !rest.starts_with('(') ? changed_name_suffix : "";
  });
}

// Each of the user's lines gets its own number in the text, so that a message points into the text.
std::string for_finding_missing_returns(std::string_view preprocessed) {
  return rewrite_lines(preprocessed, [](std::string_view line, std::size_t number, std::string& copy) {
    (copy += fmt::format("# {} \"{}\"\n", number, probe_file)) += line;
  });
}

std::string with_missing_returns(std::string_view preprocessed, std::string_view warnings) {
  std::set<std::pair<std::size_t, std::size_t>, std::greater<>> ends;  // line and column, last first
  for (const std::string_view warning : support::split_lines(warnings)) {
    // This matches GCC and clang. A function that returns a value on some paths has a real mistake.
    if (!warning.starts_with(probe_file) ||
        !support::contains_any(warning, {"no return statement", "does not return a value ["}))
      continue;
    char* column = nullptr;
    const std::size_t line = std::strtoul(warning.data() + probe_file.size() + 1, &column, 10);
    ends.emplace(line, std::strtoul(column + 1, nullptr, 10));
  }
  return rewrite_lines(preprocessed, [&](std::string_view line, std::size_t number, std::string& copy) {
    std::string mended(line);
    for (const auto& [end_line, column] : ends) {
      if (end_line == number && column - 1 < line.size() && line[column - 1] == '}')
        mended.insert(column - 1, "return 0;");
    }
    copy += mended;
  });
}

Names clashing_names(std::string_view errors) {
  const std::initializer_list<std::string_view> clashes{"as different kind of",
                                                        "conflicting ",
                                                        "conflicts with",
                                                        "reference to '",
                                                        "ambiguating new declaration",
                                                        "redefinition of",
                                                        "follows non-static declaration"};
  Names names;
  for (std::string_view line : support::split_lines(errors)) {
    if (!boost::contains(line, "error: ")) continue;
    line.remove_prefix(line.find("error: "));
    if (!support::contains_any(line, clashes)) continue;
    // The name ends the first quoted declaration, but for its sizes or parameters: 'int y1 [100]'.
    line.remove_prefix(line.find('\'') + 1);
    line = trimmed_end(line.substr(0, line.find_first_of("'[(")), " ");
    const std::string name(std::find_if_not(line.rbegin(), line.rend(), is_name_byte).base(), line.end());
    if (!name.empty() && !name.ends_with(changed_name_suffix)) names.insert(name);
  }
  return names;
}

std::string with_names_changed(std::string_view preprocessed, const Names& names) {
  return rewrite(preprocessed, [&](std::string_view token, std::string_view /*rest*/, std::string& copy) {
    const bool changes = names.contains(token) && !trimmed_end(copy, " ").ends_with("std::");
    (copy += token) += changes ? changed_name_suffix : "";
  });
}

std::string with_names_restored(const std::string& messages) {
  return boost::replace_all_copy(messages, changed_name_suffix, "");
}

}  // namespace mahjong::toolchain
