// What came of one run of a program on a test.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mahjong::engine {

enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE };

std::string_view name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

// Failures with one signature count as the same.
struct Signature {
  Verdict verdict = Verdict::AC;
  std::string detail = {};  // "two answered as three", "SIGSEGV"; may be empty

  bool operator==(const Signature&) const = default;
  std::strong_ordering operator<=>(const Signature& other) const;  // as their texts sort
};

// "WA: two answered as three", "TLE"
std::string to_string(const Signature& signature);
// For stored text. The verdict is stored beside it.
Signature signature_from(Verdict verdict, std::string_view text);

// Whether both are crashes that name a cause, and not the same one. Line numbers move with edits, so they do
// not count.
bool have_different_causes(const Signature& a, const Signature& b);
// Whether a crash's signature names an assertion, an exception or a line, and not only a signal or a status.
bool names_cause(const Signature& signature);

// Bytes of a text, from `start` up to `end`.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
};

// One wrong part of an output. Its texts are printable.
struct Mismatch {
  Signature signature;
  std::optional<std::size_t> case_index = {};
  std::string expected = {};
  std::string given = {};
  // Where those two differ, if they are longer than that. Empty otherwise.
  Span in_expected = {};
  Span in_given = {};
};

// Its texts are printable.
struct Judgement {
  Signature signature = {};
  std::vector<Mismatch> mismatches = {};  // the first gives the signature
  std::string ending = {};                // "was killed by SIGSEGV", when it did not end well
  std::string hint = {};
  std::string errors = {};  // the part of standard error worth showing
  std::string faulting_line = {};
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t memory = 0;

  Verdict verdict() const { return signature.verdict; }
  bool failed() const { return verdict() != Verdict::AC; }
};

}  // namespace mahjong::engine
