// One request to stop, shared by every thread.
#pragma once

#include <functional>
#include <stdexcept>

namespace mahjong::support {

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

// From now on SIGINT, SIGTERM and SIGHUP request a stop instead of ending the process.
void stop_on_signals();

// While this lives, the condition requests a stop too, of the calling thread alone.
class ThreadStop {
 public:
  explicit ThreadStop(std::function<bool()> condition);
  ThreadStop(const ThreadStop&) = delete;
  ~ThreadStop();

 private:
  std::function<bool()> outer_;
};

void set_stop_requested(bool requested);
bool stop_requested();

inline void throw_if_stopped() {
  if (stop_requested()) throw Interrupted();
}

}  // namespace mahjong::support
