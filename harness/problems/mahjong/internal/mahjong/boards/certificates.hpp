// Certificates as versioned JSON, written and read one case at a time. docs/formats.md has the fields.
#pragma once

#include <functional>
#include <string>

#include "mahjong/problem/certificate.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/store/format.hpp"

namespace mahjong::boards {

class CertificateWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  explicit CertificateWriter(Sink sink);

  void add(const Certificate& certificate);
  void finish();

 private:
  Sink sink_;
  bool first_ = true;
};

// Reads certificates without checking their proofs. Throws InputError, naming `name`, for any other format.
void read_certificates(ByteSource bytes, const std::string& name,
                       const std::function<void(const Certificate&)>& visit);

}  // namespace mahjong::boards
