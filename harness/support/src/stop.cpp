#include "mahjong/support/stop.hpp"

#include <atomic>
#include <csignal>
#include <utility>

namespace mahjong::support {
namespace {
std::atomic<bool> stop_flag;
thread_local std::function<bool()> own_stop;
}  // namespace

void stop_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int) { stop_flag = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup keeps its meaning
}

ThreadStop::ThreadStop(std::function<bool()> condition)
    : outer_(std::exchange(own_stop, std::move(condition))) {}
ThreadStop::~ThreadStop() { own_stop = std::move(outer_); }

void set_stop_requested(bool requested) { stop_flag = requested; }
bool stop_requested() { return stop_flag.load(std::memory_order_relaxed) || (own_stop && own_stop()); }

}  // namespace mahjong::support
