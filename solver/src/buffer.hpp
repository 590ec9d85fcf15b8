#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mahjong::solver {

// Memory that is reused from case to case. Unlike a vector it is not cleared, so pages that are
// never needed are never touched.
template <class T>
class Buffer {
 public:
  T* data() const { return items_.get(); }

  // What it held is lost if it has to grow.
  T* with_room(std::size_t size) {
    if (size <= size_) return data();
    items_.reset();
    size_ = 0;
    items_.reset(new T[size]);
    size_ = size;
    ask_for_large_pages();
    return data();
  }

  // For a table whose user leaves it all zero.
  T* with_zeros(std::size_t size) {
    if (size > size_) std::fill_n(with_room(size), size, T{});
    return data();
  }

 private:
  // Random access to a large table otherwise spends most of its time on page tables.
  void ask_for_large_pages() const {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t large_page = std::size_t{1} << 21U;
    void* start = data();
    std::size_t bytes = size_ * sizeof(T);
    if (std::align(large_page, large_page, start, bytes) != nullptr)
      madvise(start, bytes / large_page * large_page, MADV_HUGEPAGE);
#endif
  }

  std::unique_ptr<T[]> items_;
  std::size_t size_ = 0;
};

}  // namespace mahjong::solver
