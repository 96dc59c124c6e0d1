// A bump allocator: it hands out parts of a fixed buffer, and never takes one back.
#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace baghchal {

class Arena {
 public:
  // The buffer must be aligned for every type that is stored, and their alignments must be equal.
  explicit Arena(std::span<std::byte> buffer) : free_(buffer) {}

  template <typename T>
  bool HasRoomFor(std::size_t count) const {
    return count * sizeof(T) <= free_.size();
  }

  // There must be room. The copies are never destroyed.
  template <typename T>
  std::span<T> Store(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T>);
    assert(HasRoomFor<T>(items.size()));
    T* const first = reinterpret_cast<T*>(free_.data());
    free_ = free_.subspan(items.size_bytes());
    return {first, std::uninitialized_copy(items.begin(), items.end(), first)};
  }

 private:
  std::span<std::byte> free_;
};

}  // namespace baghchal
