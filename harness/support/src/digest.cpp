#include "mahjong/support/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <stdexcept>

#include "mahjong/support/base64.hpp"

namespace mahjong::support {
namespace {

auto raw_sha256(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data()) == nullptr) {
    throw std::runtime_error("OpenSSL cannot compute SHA-256");
  }
  return digest;
}

}  // namespace

std::string sha256(std::string_view bytes) { return fmt::format("{:02x}", fmt::join(raw_sha256(bytes), "")); }

std::string sha512(std::string_view bytes) {
  std::array<unsigned char, SHA512_DIGEST_LENGTH> digest{};
  if (SHA512(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data()) == nullptr)
    throw std::runtime_error("OpenSSL cannot compute SHA-512");
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_in_base64(std::string_view bytes) {
  std::array<unsigned char, 2 * SHA256_DIGEST_LENGTH> text{};
  return {text.begin(),
          text.begin() + EVP_EncodeBlock(text.data(), raw_sha256(bytes).data(), SHA256_DIGEST_LENGTH)};
}

}  // namespace mahjong::support
