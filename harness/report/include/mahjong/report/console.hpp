// Results go to standard output and progress to standard error: one changing line on a terminal,
// a plain line now and then elsewhere.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mahjong/support/units.hpp"

namespace mahjong::report {

enum class Tone : std::uint8_t { good, bad, warning, strong };

struct Style {
  bool colour = false;

  std::string operator()(Tone tone, std::string_view text) const;
};

// Writes a command's results and progress. Not thread-safe.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_status(); }

  // Prints text unchanged, so it must be printable. Throws std::system_error if it cannot be written.
  void print(std::string_view text);

  // These two make their text printable.
  void note(std::string_view text);
  void status(std::string_view text);

  // Returns the style for print(): coloured if that goes to a terminal and NO_COLOR is not set.
  Style style() const { return style_; }

 private:
  void clear_status();

  Style style_;
  bool live_status_;
  std::size_t status_width_ = 0;  // of the line on show
  support::Stopwatch clock_;
  double status_at_ = 0;
};

}  // namespace mahjong::report
