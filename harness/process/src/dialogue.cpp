// We hold both ends of every pipe. So a side sees the end of its input only after the other's end is known,
// which fixes their order, and neither gets a SIGPIPE.
#include "mahjong/process/dialogue.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <utility>

#include "descendants.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"
#include "pipe.hpp"

namespace mahjong::process {
namespace {

constexpr int judges_pipe_bytes = 1 << 20;  // as in problemtools and DOMjudge

std::string path_of(const support::Descriptor& end) {
  return fmt::format("/proc/{}/fd/{}", getpid(), end.get());
}

// A flood may have no line break, and rfind() would then take most of the relay's time.
std::size_t last_line_in(std::string_view text) {
  const auto* const end = static_cast<const char*>(memrchr(text.data(), '\n', text.size()));
  return end == nullptr ? 0 : static_cast<std::size_t>(end + 1 - text.data());
}

}  // namespace

// What one side says. Without a relay, the listener reads `first` itself.
class Stream {
 public:
  Stream(char mark, std::string* transcript) : mark_(mark), transcript_(transcript) {
    if (transcript != nullptr) fcntl(second_.emplace().writer.get(), F_SETFL, O_NONBLOCK);
    fcntl(first_.reader.get(), F_SETFL, O_NONBLOCK);  // the programs open the pipes anew, and do block
  }

  std::string to_write() const { return path_of(first_.writer); }
  std::string to_read() const { return path_of((second_ ? *second_ : first_).reader); }
  void let_end() { first_.writer.close(); }
  // What is said after this is read and dropped.
  void lose_listener() {
    is_heard_ = false;
    unsent_.clear();
  }
  // Takes off the transcript's end what the listener has not read, and records no more. So the transcript of
  // a rejection ends with the lines that earned it.
  void forget_unheard() {
    if (!second_) return;
    int in_pipe = 0;
    ioctl(second_->reader.get(), FIONREAD, &in_pipe);
    std::string& text = *std::exchange(transcript_, nullptr);
    for (std::size_t left = unsent_.size() + static_cast<std::size_t>(in_pipe);
         left > 0 && text.size() > 1;) {
      const std::size_t start = last_line_in(std::string_view(text).substr(0, text.size() - 1));
      const std::size_t size = text.size() - start - 1;
      if (text[start] != mark_ || size > left) break;
      text.resize(start);
      left -= size;
    }
  }
  bool widen() const {
    return fcntl((second_ ? *second_ : first_).reader.get(), F_SETPIPE_SZ, judges_pipe_bytes) >= 0;
  }

  pollfd awaited() const {
    if (!unsent_.empty()) return {second_->writer.get(), POLLOUT, 0};
    return {!has_ended_ && (second_ || !is_heard_) ? first_.reader.get() : -1, POLLIN, 0};
  }

  std::optional<std::uint64_t> relayed() const { return second_ ? std::optional(passed_on_) : std::nullopt; }

  // Returns whether anything was read.
  bool pass_on() {
    std::array<char, 1U << 16U> buffer;
    const ssize_t count = unsent_.empty() ? read(first_.reader.get(), buffer.data(), buffer.size()) : -1;
    has_ended_ = count == 0;
    passed_on_ += static_cast<std::uint64_t>(std::max<ssize_t>(count, 0));
    if (!second_) return count > 0;
    if (has_ended_) second_->writer.close();
    const std::string_view said(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    record(said);
    if (is_heard_) unsent_ += said;
    if (!unsent_.empty())
      unsent_.erase(0, static_cast<std::size_t>(std::max<ssize_t>(
                           write(second_->writer.get(), unsent_.data(), unsent_.size()), 0)));
    return count > 0;
  }

 private:
  // A line may come in parts, and the other side may cut in.
  void record(std::string_view said) const {
    constexpr std::size_t kept = 1U << 19U;  // at each end
    if (said.empty() || transcript_ == nullptr) return;
    std::string& text = *transcript_;
    if (!text.empty() && text.back() != '\n' && text[last_line_in(text)] != mark_) text += '\n';
    while (!said.empty()) {
      if (text.empty() || text.back() == '\n') text += mark_;
      const std::size_t size = std::min(said.find('\n'), said.size() - 1) + 1;
      text += said.substr(0, size);
      said.remove_prefix(size);
    }
    if (text.size() <= 3 * kept) return;
    const char speaker = text[last_line_in(std::string_view(text).substr(0, text.size() - kept))];
    text.replace(kept, text.size() - 2 * kept, std::string("\n...\n") + speaker);
  }

  char mark_;
  std::string* transcript_;
  Pipe first_;
  std::optional<Pipe> second_;
  std::string unsent_;
  std::uint64_t passed_on_ = 0;  // bytes
  bool is_heard_ = true;
  bool has_ended_ = false;
};

class Conversation {
 public:
  Conversation(Party& solution, Party& interactor, int accepts_with, bool records)
      : sides_{{{solution, result_.solution, {'>', records ? &result_.transcript : nullptr}},
                {interactor, result_.interactor, {'<', records ? &result_.transcript : nullptr}}}},
        accepts_with_(accepts_with) {}

  Dialogue run() try {
    constexpr int sample_milliseconds = 10;
    constexpr double longest_gap = 0.25;  // a longer one means that we were suspended
    for (Side& side : sides_) {
      side.party.command.input_pipe = other(side).says.to_read();
      side.party.command.output_pipe = side.says.to_write();
      side.party.runner.start(side.party.command, "", side.party.limits);
    }
    for (support::Stopwatch since_sample; !solution_.has_ended || !interactor_.has_ended;) {
      std::array events{solution_.says.awaited(), interactor_.says.awaited(), ending_of(interactor_),
                        ending_of(solution_)};
      poll(events.data(), events.size(), sample_milliseconds);
      support::throw_if_stopped();
      if (events[0].revents != 0) solution_.says.pass_on();
      if (events[1].revents != 0) interactor_.says.pass_on();
      if (events[0].revents != 0 || events[1].revents != 0) stalled_seconds_ = -1;
      if (events[2].revents != 0) end(interactor_);
      if (events[3].revents != 0) end(solution_);
      if (const double gap = since_sample.seconds(); gap >= sample_milliseconds * 1e-3) {
        look(std::min(gap, longest_gap));
        since_sample = {};
      }
    }
    return std::move(result_);
  } catch (...) {
    for (const Side& side : sides_) side.party.runner.stop_launcher();
    throw;
  }

 private:
  struct Side {
    Party& party;
    Outcome& outcome;
    Stream says;
    bool has_ended = false;
    std::optional<Ending> stopped_as = {};
    Activity activity = {};
    double idle_seconds = 0;
  };

  Side& other(const Side& side) { return &side == &solution_ ? interactor_ : solution_; }
  static pollfd ending_of(const Side& side) {
    return {side.has_ended ? -1 : side.party.runner.socket_.get(), POLLIN, 0};
  }

  static void stop(Side& side, Ending as) {
    if (side.has_ended || side.stopped_as) return;
    side.stopped_as = as;
    side.party.runner.stop_program();
  }

  void end(Side& side) {
    Outcome& outcome = side.outcome = side.party.runner.wait();
    side.has_ended = true;
    if (outcome.ending == Ending::stopped) outcome.ending = side.stopped_as.value_or(outcome.ending);
    const bool is_interactor = &side == &interactor_;
    if (!other(side).has_ended) result_.did_interactor_end_first = is_interactor;
    const bool lets_other_go_on =
        outcome.ending == Ending::exited && outcome.code == (is_interactor ? accepts_with_ : 0);
    lets_other_go_on ? side.says.let_end() : stop(other(side), Ending::stopped);
    if (is_interactor && !lets_other_go_on && !solution_.has_ended && !side.stopped_as)
      solution_.says.forget_unheard();
    other(side).says.lose_listener();
    // The transcript gets the rest of what was said. No writer is left, so that is at most a pipeful.
    for (Side& each : sides_) {
      while (other(side).has_ended && each.says.pass_on()) {
      }
    }
  }

  // Holds each side to its limits on output and sleep. Time spent waiting for the other is not sleep.
  void look(double seconds) {
    bool is_stalled = true;
    for (Side& side : sides_) {
      const Activity now =
          side.has_ended ? Activity{.is_waiting = true} : activity_below(side.party.runner.launcher_);
      is_stalled &= now.is_waiting && now.switches == side.activity.switches;
      side.activity = now;
      if (side.says.relayed().value_or(now.written) > side.party.limits.output)
        stop(side, Ending::too_much_output);
    }
    for (Side& side : sides_) {
      const bool waits_for_other = side.activity.is_waiting && !other(side).has_ended;
      if (!side.activity.is_running && !other(side).activity.is_running && !waits_for_other)
        side.idle_seconds += seconds;
      if (side.idle_seconds > wall_limit_of(side.party.limits)) stop(side, Ending::too_slow);
    }
    stalled_seconds_ = is_stalled && stalled_seconds_ >= 0 ? stalled_seconds_ + seconds : 0;
    if (stalled_seconds_ > 0 && !solution_.has_ended && !interactor_.has_ended) break_stall();
  }

  // Pipes start narrow, since a user may have only 64 wide ones. An interactor may also have closed its
  // output, to tell the solution that no more follows.
  void break_stall() {
    constexpr double patience_with_timers = 1;
    if (!std::exchange(has_widened_, true)) {
      for (const Side& side : sides_) {
        if (!side.says.widen())
          throw support::MachineFault("cannot widen a pipe to 1 MiB; give fewer --jobs");
      }
      interactor_.says.let_end();
      stalled_seconds_ = 0;
    } else if (stalled_seconds_ >= patience_with_timers ||
               (!solution_.activity.has_timer && !interactor_.activity.has_timer)) {
      result_.is_deadlocked = true;
      for (Side& side : sides_) stop(side, Ending::stopped);
    }
  }

  Dialogue result_;
  std::array<Side, 2> sides_;
  Side& solution_ = sides_[0];
  Side& interactor_ = sides_[1];
  const int accepts_with_;
  double stalled_seconds_ = 0;  // below 0 if we have relayed something since the last look
  bool has_widened_ = false;
};

Dialogue converse(Party solution, Party interactor, int accepts_with, bool records) {
  Dialogue dialogue = Conversation(solution, interactor, accepts_with, records).run();
  // The kernel also counts what a side writes to its files, so only a relay shows who flooded.
  if (!records && (dialogue.solution.ending == Ending::too_much_output ||
                   dialogue.interactor.ending == Ending::too_much_output))
    return Conversation(solution, interactor, accepts_with, true).run();
  return dialogue;
}

}  // namespace mahjong::process
