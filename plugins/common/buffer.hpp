// An array that is aligned for vectors, and costs no memory until it is written.
#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace nq {

template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(size_t size) : items_(static_cast<T*>(::operator new(size * sizeof(T), kAlignment))), size_(size) {}

  T* data() const { return items_.get(); }
  size_t size() const { return size_; }
  T& operator[](size_t index) const { return items_.get()[index]; }

  /// Makes room for `size` items, and keeps the first `kept`.
  void reserve(size_t size, size_t kept = 0) {
    if (size <= size_) return;
    Buffer larger(2 * size);
    std::uninitialized_copy_n(data(), kept, larger.data());
    *this = std::move(larger);
  }

 private:
  static constexpr std::align_val_t kAlignment{64};
  struct Release {
    void operator()(T* items) const { ::operator delete(items, kAlignment); }
  };

  std::unique_ptr<T, Release> items_;
  size_t size_ = 0;
};

}  // namespace nq
