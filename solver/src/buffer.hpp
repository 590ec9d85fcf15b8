#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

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

  // Returns room for `size` items. The old contents are lost if the buffer has to grow.
  T* with_room(std::size_t size) {
    if (size <= size_) return data();
    items_.reset();
    size_ = 0;
    // Random access to a large table otherwise spends much of its time on page tables.
    const bool is_large = size * sizeof(T) >= large_page / 2;
    const std::size_t bytes =
        is_large ? (size * sizeof(T) + large_page - 1) / large_page * large_page : size * sizeof(T);
    items_.reset(static_cast<T*>(is_large ? std::aligned_alloc(large_page, bytes) : std::malloc(bytes)));
    if (!items_) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (is_large) madvise(data(), bytes, MADV_HUGEPAGE);
#endif
    size_ = size;
    return data();
  }

  // Returns a table of zeros. The caller must leave it all zero again.
  T* with_zeros(std::size_t size) {
    if (size > size_) std::fill_n(with_room(size), size, T{});
    return data();
  }

 private:
  static constexpr std::size_t large_page = std::size_t{1} << 21U;

  struct Free {
    void operator()(T* items) const { std::free(items); }
  };

  std::unique_ptr<T, Free> items_;
  std::size_t size_ = 0;
};

}  // namespace mahjong::solver
