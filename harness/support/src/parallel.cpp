#include "mahjong/support/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <future>
#include <thread>
#include <vector>

#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::support {

unsigned available_cores() {
  cpu_set_t allowed;
  const unsigned cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                             ? static_cast<unsigned>(CPU_COUNT(&allowed))
                             : std::max(std::thread::hardware_concurrency(), 1U);
  std::string membership;
  std::getline(std::ifstream("/proc/self/cgroup"), membership, '\0');
  return std::min(cores, quota_cores(membership, "/sys/fs/cgroup").value_or(cores));
}

void parallel_for(std::size_t count, unsigned workers, const std::function<void(std::size_t, unsigned)>& work,
                  const std::function<void()>& tick) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> threads;
  for (unsigned worker = 0; worker < std::min<std::size_t>(workers, count); ++worker) {
    threads.push_back(std::async(std::launch::async, [&, worker] {
      try {
        for (std::size_t item = next++; item < count; item = next++) {
          throw_if_stopped();
          work(item, worker);
        }
      } catch (...) {
        next = count;
        throw;
      }
    }));
  }
  for (std::future<void>& thread : threads) {
    while (thread.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
      if (tick) tick();
    }
    thread.get();
  }
}

}  // namespace mahjong::support
