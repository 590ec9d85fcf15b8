#include "mahjong/problem/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "mahjong/problem/error.hpp"

namespace mahjong {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

void read_up_to(const ByteSource& source, std::size_t size, std::string& bytes) {
  std::array<char, 4096> buffer{};
  for (std::size_t count = 1; count > 0 && bytes.size() < size; bytes.append(buffer.data(), count))
    count = source(buffer.data(), std::min(buffer.size(), size - bytes.size()));
}

std::string decoded(std::string bytes, const std::string& encoding, const std::string& name) {
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  if (left == 0) return text.erase(text.size() - room);
  if (name.empty()) return bytes;
  throw InputError(name + ": byte " + std::to_string(bytes.size() - left + 1) + " is not valid " + encoding);
}

// Returns the start of the text. UTF-8 is left to be streamed, and anything else is read whole.
std::string decode_start(const ByteSource& raw, const std::string& name) {
  std::string bytes;
  read_up_to(raw, 4, bytes);
  const bool is_utf32 = bytes == "\xFF\xFE\0\0"sv || bytes == "\0\0\xFE\xFF"sv;
  if (is_utf32 || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    read_up_to(raw, std::string::npos, bytes);
    return decoded(std::move(bytes), is_utf32 ? "UTF-32" : "UTF-16", name);
  }
  if (bytes.find('\0') < 2 && !name.empty())
    throw InputError(name +
                     ": it has a zero byte at its start, as UTF-16 or UTF-32 with no byte-order mark does; "
                     "save it as UTF-8");
  return bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
}

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](char* buffer, std::size_t capacity) mutable {
    const std::size_t count = text.copy(buffer, capacity);
    text.remove_prefix(count);
    return count;
  };
}

ByteSource as_utf8(ByteSource raw, std::string name) {
  return [raw = std::move(raw), name = std::move(name), start = std::optional<std::string>(),
          served = std::size_t{0}](char* buffer, std::size_t capacity) mutable {
    if (!start) start = decode_start(raw, name);
    const std::size_t count = start->copy(buffer, capacity, served);
    served += count;
    return count > 0 ? count : raw(buffer, capacity);
  };
}

std::string as_plain_text(std::string_view raw, const std::string& name) {
  const ByteSource source = as_utf8(bytes_of(raw), name);
  std::string text;
  std::array<char, 4096> buffer{};
  char previous = 0;
  while (const std::size_t count = source(buffer.data(), buffer.size())) {
    for (const char byte : std::string_view(buffer.data(), count)) {
      if (byte != '\n' || previous != '\r') text += byte == '\r' ? '\n' : byte;
      previous = byte;
    }
  }
  if (text.ends_with('\x1A')) text.pop_back();
  return text;
}

}  // namespace mahjong
