#include "mahjong/spec/pattern.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdexcept>

#include "mahjong/problem/error.hpp"

namespace mahjong::spec {
namespace {

constexpr std::string_view named_parts = R"re((?(DEFINE)
  (?<B> \((?:[^()]++|(?&B))*+\) | \{(?:[^{}]++|(?&B))*+\} )
  (?<Q> `[^`]++` )
  (?<SUB> (?:_(?:(?&B)|\d++|[A-Za-z]))? (?:\[[^]]*+\])*+ )
  (?<STOP> (?i:is|of|to|in|or|an|at|as|on|no|by|if|it|be|so|we)\b )
  (?<V> (?!(?&STOP)|(?i:and|are|the|all|each)\b) [A-Za-z]++\d?+'*+ (?&SUB) )
  (?<ATOM> (?:min|max|abs|floor|ceil|each|sum|count)(?&SUB)(?:\^(?:(?&B)|\w))?(?:(?=\()|\ (?=\|?\w_)) | (?&B)(?&SUB) | \d++(?:\.\d++)?(?:e\d++)?
         | [A-Za-z]++(?=_)(?&SUB) | (?!(?&STOP)|a\ [a-z]{3}|a\ `)[A-Za-z]{1,2}+'*+(?![A-Za-z])(?&SUB) | \| )
  (?<E> -?(?&ATOM) (?: \ ?[-+*/^%]\ ?(?:-?(?&ATOM)|\.\.\.) | (?&ATOM) )* )
  (?<L> (?:(?&E)|(?&V)) (?: (?:,?\ and\ |\ ?,\ ?|\ ?(?=\.\.\.)|(?<=\.\.\.)\ ?) (?:\.\.\.|(?&E)|(?&V)) )* )
  (?<ITEM> (?&Q) | -?\d++(?![\w^.]|\ ?[-+*^]\ ?\w) | \.\.\. | [^\s\d,`](?=,|$|\ and\ |\ or\ ) )
  (?<I> (?&ITEM) (?: (?:,?\ (?:and|or)\ |,\ ?|\ ?(?=\.\.\.)|(?<=\.\.\.)\ ?) (?:an?\ (?=`))? (?&ITEM) )* )
))re";

PCRE2_SPTR bytes_in(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

void require_decided(int result) {
  if (result < 0 && result != PCRE2_ERROR_NOMATCH) throw InputError("its text is too tangled to read");
}

}  // namespace

Pattern::Pattern(const char* source) {
  std::string whole = source;
  if (whole.find("(?&") != std::string::npos) whole += "(?x-i)" + std::string(named_parts);
  int error = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* const code = pcre2_compile(bytes_in(whole), whole.size(), 0, &error, &offset, nullptr);
  if (code == nullptr) throw std::logic_error("a pattern is wrong at " + whole.substr(offset, 40));
  code_.reset(code, [](void* compiled) { pcre2_code_free(static_cast<pcre2_code*>(compiled)); });
}

std::optional<std::vector<std::string>> Pattern::match(std::string_view text) const {
  const auto* const code = static_cast<const pcre2_code*>(code_.get());
  const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> found(
      pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free);
  const int result = pcre2_match(code, bytes_in(text), text.size(), 0, 0, found.get(), nullptr);
  require_decided(result);
  if (result < 0) return std::nullopt;
  const PCRE2_SIZE* const ends = pcre2_get_ovector_pointer(found.get());
  std::vector<std::string> groups(pcre2_get_ovector_count(found.get()));
  for (std::size_t i = 0; i < static_cast<std::size_t>(result); ++i) {
    if (ends[2 * i] != PCRE2_UNSET) groups[i] = text.substr(ends[2 * i], ends[2 * i + 1] - ends[2 * i]);
  }
  return groups;
}

std::string Pattern::replaced(std::string_view text, std::string_view replacement) const {
  constexpr auto options =
      PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH | PCRE2_SUBSTITUTE_UNSET_EMPTY;
  std::string result(text.size() + 64, '\0');
  for (;;) {
    PCRE2_SIZE size = result.size();
    const int count =
        pcre2_substitute(static_cast<const pcre2_code*>(code_.get()), bytes_in(text), text.size(), 0, options,
                         nullptr, nullptr, bytes_in(replacement), replacement.size(),
                         reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
    result.resize(count >= 0 || count == PCRE2_ERROR_NOMEMORY ? size : 0);
    if (count == PCRE2_ERROR_NOMEMORY) continue;
    require_decided(count);
    return result;
  }
}

std::string rewritten(std::string text, const Rewrites& rewrites) {
  for (const auto& [pattern, replacement] : rewrites) text = pattern.replaced(text, replacement);
  return text;
}

}  // namespace mahjong::spec
