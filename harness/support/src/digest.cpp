#include "mahjong/support/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <stdexcept>

namespace mahjong::support {
namespace {

template <std::size_t Bits>
auto raw_sha(std::string_view bytes) {
  std::array<unsigned char, Bits / 8> digest{};
  const auto compute = Bits == 256 ? SHA256 : SHA512;
  if (compute(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data()) == nullptr)
    throw std::runtime_error(fmt::format("OpenSSL cannot compute SHA-{}", Bits));
  return digest;
}

}  // namespace

std::string sha256(std::string_view bytes) {
  return fmt::format("{:02x}", fmt::join(raw_sha<256>(bytes), ""));
}
std::string sha512(std::string_view bytes) {
  return fmt::format("{:02x}", fmt::join(raw_sha<512>(bytes), ""));
}

std::string sha256_in_base64(std::string_view bytes) {
  std::array<unsigned char, 2 * SHA256_DIGEST_LENGTH> text{};
  return {text.begin(),
          text.begin() + EVP_EncodeBlock(text.data(), raw_sha<256>(bytes).data(), SHA256_DIGEST_LENGTH)};
}

}  // namespace mahjong::support
