// An object that is made on first use, without a lock. A forked process can therefore use it even
// if a thread of its parent was making it at the time.
#pragma once

#include <atomic>
#include <memory>

namespace baghchal {

template <typename T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete object_.load(); }

  // Several threads may each call make(), but all get the same object. If make() throws, the next
  // call tries again.
  template <typename Make>
  T& Get(const Make& make) {
    T* object = object_;
    if (object != nullptr) return *object;
    std::unique_ptr<T> made(new T(make()));
    return object_.compare_exchange_strong(object, made.get()) ? *made.release() : *object;
  }

 private:
  std::atomic<T*> object_ = nullptr;
};

}  // namespace baghchal
