// Makes new inputs from a text whose format is unknown. Each result is legal, and depends only on the
// arguments.
#pragma once

#include "caller.hpp"

namespace mahjong::given {

using Legality = std::function<bool(const std::string&)>;

// Cuts a legal text down to about `words`, with the shrinker's edits, as far as a fixed effort allows.
std::string cut_down(std::string text, std::uint64_t words, const Legality& is_legal, Draws& draws);

// Changes some words and lines of a legal text. A number that stands alone may grow up to `largest`.
std::string varied(std::string text, std::int64_t largest, const Legality& is_legal, Draws& draws);

// A package's own tests, cut down and varied. Thread-safe.
class PackageEdits {
 public:
  // The package must outlive this.
  explicit PackageEdits(const Package& package);

  bool is_empty() const { return bases_.empty(); }
  // Returns an edit for a position of the schedule, at which `misses` edits have been refused.
  std::shared_ptr<TextTest> drawn(std::uint64_t position, unsigned misses, Draws& draws,
                                  Caller& caller) const;
  // Throws InputError if the ID names no edit.
  std::shared_ptr<TextTest> named(const std::string& id, Caller& caller) const;

 private:
  std::string edit_id(std::size_t base, std::size_t size, std::uint64_t seed) const;
  const std::string& stem(std::size_t base, std::size_t size, Caller& caller) const;
  std::int64_t largest_number(Caller& caller) const;
  std::shared_ptr<TextTest> edited(std::size_t base, std::size_t size, std::uint64_t seed,
                                   Caller& caller) const;

  const Package& package_;
  const std::vector<std::size_t> bases_;  // the places of the tests that are edited, the smallest first
  mutable std::vector<Once<std::string>> stems_;
  mutable Once<std::int64_t> largest_;
};

}  // namespace mahjong::given
