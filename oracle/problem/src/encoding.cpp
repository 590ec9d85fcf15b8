#include "mahjong/problem/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "mahjong/problem/error.hpp"

namespace mahjong {
namespace {

void append_utf8(std::string& text, std::uint32_t code) {
  const auto put = [&](std::uint32_t byte) { text += static_cast<char>(byte); };
  // Only titles hold letters past the basic plane, and a title is never used.
  if (code > 0xFFFF || (code >= 0xD800 && code <= 0xDFFF)) code = 0xFFFD;
  if (code < 0x80) {
    put(code);
    return;
  }
  if (code < 0x800) {
    put(0xC0U | code >> 6U);
  } else {
    put(0xE0U | code >> 12U);
    put(0x80U | (code >> 6U & 0x3FU));
  }
  put(0x80U | (code & 0x3FU));
}

class Utf8Decoder {
 public:
  explicit Utf8Decoder(ByteSource raw) : raw_(std::move(raw)) {}

  std::size_t operator()(char* buffer, std::size_t capacity) {
    if (unit_ == 0) detect();
    while (served_ == decoded_.size()) {
      if (unit_ == 1) return raw_(buffer, capacity);
      if (!decode_more()) return 0;
    }
    const std::size_t count = decoded_.copy(buffer, capacity, served_);
    served_ += count;
    return count;
  }

 private:
  bool read_more(std::size_t wanted) {
    const std::size_t before = undecoded_.size();
    undecoded_.resize(before + wanted);
    undecoded_.resize(before + raw_(undecoded_.data() + before, wanted));
    return undecoded_.size() > before;
  }

  void detect() {
    while (undecoded_.size() < 4 && read_more(4 - undecoded_.size())) {
    }
    using namespace std::string_view_literals;
    struct Encoding {
      std::string_view start;  // '?' stands for any byte
      std::size_t unit;
      bool big_endian;
    };
    constexpr std::array encodings{Encoding{"\xFF\xFE\0\0"sv, 4, false}, Encoding{"\0\0??"sv, 4, true},
                                   Encoding{"?\0\0\0"sv, 4, false},      Encoding{"\xFF\xFE"sv, 2, false},
                                   Encoding{"\xFE\xFF"sv, 2, true},      Encoding{"?\0?\0"sv, 2, false},
                                   Encoding{"\0?\0?"sv, 2, true},        Encoding{""sv, 1, false}};
    const Encoding found = *std::find_if(encodings.begin(), encodings.end(), [&](const Encoding& encoding) {
      return encoding.start.size() <= undecoded_.size() &&
             std::equal(encoding.start.begin(), encoding.start.end(), undecoded_.begin(),
                        [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
    });
    unit_ = found.unit;
    big_endian_ = found.big_endian;
    if (unit_ == 1) decoded_ = undecoded_.substr(undecoded_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  }

  bool decode_more() {
    decoded_.clear();
    served_ = 0;
    while (undecoded_.size() < unit_) {
      if (read_more(1U << 15U)) continue;
      if (undecoded_.empty()) return false;
      undecoded_.clear();
      append_utf8(decoded_, 0xFFFD);  // half a character must not pass for a clean end
      return true;
    }
    std::size_t at = 0;
    for (; at + unit_ <= undecoded_.size(); at += unit_) {
      std::uint32_t code = 0;
      for (std::size_t byte = 0; byte < unit_; ++byte) {
        code =
            code << 8U | static_cast<unsigned char>(undecoded_[at + (big_endian_ ? byte : unit_ - 1 - byte)]);
      }
      if (code != 0xFEFF) append_utf8(decoded_, code);
    }
    undecoded_.erase(0, at);
    return true;
  }

  ByteSource raw_;
  std::size_t unit_ = 0;  // bytes in a code unit, once known
  bool big_endian_ = false;
  std::string undecoded_;
  std::string decoded_;
  std::size_t served_ = 0;
};

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](char* buffer, std::size_t capacity) mutable {
    const std::size_t count = text.copy(buffer, capacity);
    text.remove_prefix(count);
    return count;
  };
}

ByteSource bytes_of(std::FILE* file) {
  return [file](char* buffer, std::size_t capacity) {
    const std::size_t count = std::fread(buffer, 1, capacity, file);
    if (count == 0 && std::ferror(file) != 0) throw InputError("the input cannot be read");
    return count;
  };
}

ByteSource as_utf8(ByteSource raw) { return Utf8Decoder(std::move(raw)); }

std::string as_plain_text(std::string_view raw) {
  const ByteSource source = as_utf8(bytes_of(raw));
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
