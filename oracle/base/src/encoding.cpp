#include "mahjong/problem/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>
#include <utility>

#include "mahjong/problem/error.hpp"

namespace mahjong {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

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
      const char* name;
    };
    constexpr std::array encodings{
        Encoding{"\xFF\xFE\0\0"sv, 4, "UTF-32LE"}, Encoding{"\0\0??"sv, 4, "UTF-32BE"},
        Encoding{"?\0\0\0"sv, 4, "UTF-32LE"},      Encoding{"\xFF\xFE"sv, 2, "UTF-16LE"},
        Encoding{"\xFE\xFF"sv, 2, "UTF-16BE"},     Encoding{"?\0?\0"sv, 2, "UTF-16LE"},
        Encoding{"\0?\0?"sv, 2, "UTF-16BE"},       Encoding{""sv, 1, "UTF-8"}};
    const Encoding found = *std::find_if(encodings.begin(), encodings.end(), [&](const Encoding& encoding) {
      return encoding.start.size() <= undecoded_.size() &&
             std::equal(encoding.start.begin(), encoding.start.end(), undecoded_.begin(),
                        [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
    });
    unit_ = found.unit;
    if (unit_ == 1) {
      decoded_ = undecoded_.substr(undecoded_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
      return;
    }
    iconv_t converter = iconv_open("UTF-8", found.name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
      throw std::system_error(errno, std::generic_category(), std::string("iconv cannot read ") + found.name);
    converter_.reset(converter, iconv_close);
  }

  bool decode_more() {
    const bool at_end = undecoded_.size() < 4 && !read_more(1U << 15U);
    if (undecoded_.empty()) return false;
    served_ = 0;
    decoded_.resize(2 * undecoded_.size());
    char* from = undecoded_.data();
    char* to = decoded_.data();
    std::size_t left = undecoded_.size();
    std::size_t room = decoded_.size();
    const bool is_bad =
        iconv(converter_.get(), &from, &left, &to, &room) == ~std::size_t{0} && (errno == EILSEQ || at_end);
    decoded_.resize(decoded_.size() - room);
    undecoded_.erase(0, undecoded_.size() - left + (is_bad ? unit_ : 0));
    if (is_bad) decoded_ += replacement_character;  // half a character must not pass for a clean end
    for (std::size_t at = 0; (at = decoded_.find(byte_order_mark, at)) != std::string::npos;)
      decoded_.erase(at, byte_order_mark.size());
    return true;
  }

  ByteSource raw_;
  std::size_t unit_ = 0;  // bytes in a code unit, once known
  std::shared_ptr<void> converter_;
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
