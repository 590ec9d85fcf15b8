#pragma once

#include <cstddef>
#include <functional>

namespace mahjong::support {

// Returns the number of cores that this process may use.
unsigned available_cores();

// Calls work(item, worker) for items 0 .. count - 1 on `workers` threads. The first exception, or a
// stop request, ends the loop and is thrown here. `tick` runs on the calling thread a few times a second.
void parallel_for(std::size_t count, unsigned workers, const std::function<void(std::size_t, unsigned)>& work,
                  const std::function<void()>& tick = nullptr);

}  // namespace mahjong::support
