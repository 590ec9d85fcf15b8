#include "mahjong/report/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "mahjong/support/files.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/unicode.hpp"

namespace mahjong::report {
namespace {

bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) == 1 && support::environment_value("TERM") != "dumb";
}

// Progress that cannot be shown is no reason to stop.
void write_progress(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

std::string Style::operator()(Tone tone, std::string_view text) const {
  constexpr std::array<std::string_view, 4> codes{"1;32", "1;31", "1;33", "1"};
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], text)
                : std::string(text);
}

Console::Console() : live_status_(is_capable_terminal(STDERR_FILENO)) {
  style_.colour = is_capable_terminal(STDOUT_FILENO) && support::environment_value("NO_COLOR").empty();
}

void Console::print(std::string_view text) {
  clear_status();
  support::write_all(STDOUT_FILENO, text, "to standard output");
}

void Console::note(std::string_view text) {
  clear_status();
  write_progress("mahjong: " + support::printable_lines(text) + '\n');
}

void Console::status(std::string_view text) {
  // Plain lines thin out, so that a night's log stays short.
  const double now = clock_.seconds();
  if (now - status_at_ < (live_status_ ? 0.1 : std::clamp(now / 4, 5.0, 300.0))) return;
  status_at_ = now;
  if (!live_status_) return note(text);
  winsize size{};
  const std::size_t width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col - 1U : 79U;
  std::string line(support::cut_to_width(support::printable(text), width));
  line.append(width - support::width_of(line), ' ');
  write_progress('\r' + line);
  status_width_ = width;
}

void Console::clear_status() {
  if (status_width_ > 0) write_progress('\r' + std::string(std::exchange(status_width_, 0), ' ') + '\r');
}

}  // namespace mahjong::report
