// An open file, pipe or other object of the operating system.
#pragma once

#include <optional>
#include <system_error>
#include <utility>

namespace baghchal {

#ifdef _WIN32
using NativeHandle = void*;
#else
using NativeHandle = int;
#endif

// Closes the object when it is destroyed.
class Handle {
 public:
  Handle() = default;
  explicit Handle(NativeHandle native) : native_(native) {}
  Handle(Handle&& other) noexcept : native_(std::exchange(other.native_, std::nullopt)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(native_, other.native_);
    return *this;
  }
  ~Handle();

  bool is_open() const { return native_.has_value(); }
  NativeHandle get() const { return native_.value(); }

 private:
  std::optional<NativeHandle> native_;
};

// Why this thread's last call to the system failed.
std::error_code LastError();

}  // namespace baghchal
