#include "mahjong/spec/pattern.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <cstdint>
#include <stdexcept>

#include "mahjong/problem/error.hpp"

namespace mahjong::spec {
namespace {

PCRE2_SPTR bytes_in(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

// Most matches fail at once, and would take less time than allocating this.
pcre2_match_data* match_data() {
  constexpr std::uint32_t most_groups = 64;
  thread_local const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
      pcre2_match_data_create(most_groups, nullptr), pcre2_match_data_free);
  return data.get();
}

void require_decided(int result) {
  if (result < 0 && result != PCRE2_ERROR_NOMATCH) throw InputError("its text is too tangled to read");
}

}  // namespace

Pattern::Pattern(const std::string& source) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* const code = pcre2_compile(bytes_in(source), source.size(), 0, &error, &offset, nullptr);
  if (code == nullptr) throw std::logic_error("a pattern is wrong at " + source.substr(offset, 40));
  code_.reset(code, [](void* compiled) { pcre2_code_free(static_cast<pcre2_code*>(compiled)); });
}

std::optional<Match> Pattern::match(std::string_view text) const {
  const auto* const code = static_cast<const pcre2_code*>(code_.get());
  const int result = pcre2_match(code, bytes_in(text), text.size(), 0, 0, match_data(), nullptr);
  require_decided(result);
  if (result < 0) return std::nullopt;
  const PCRE2_SIZE* const ends = pcre2_get_ovector_pointer(match_data());
  Match groups{{}, std::string(text.substr(0, ends[0])), std::string(text.substr(ends[1]))};
  std::uint32_t count = 0;
  pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &count);
  groups.resize(count + 1);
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
                         match_data(), nullptr, bytes_in(replacement), replacement.size(),
                         reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
    result.resize(count >= 0 || count == PCRE2_ERROR_NOMEMORY ? size : 0);
    if (count == PCRE2_ERROR_NOMEMORY) continue;
    require_decided(count);
    return result;
  }
}

}  // namespace mahjong::spec
