// Calls a function at intervals, on a thread of its own, for as long as the object lives.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace baghchal {

class Ticker {
 public:
  // `pause` is from the end of one call to the start of the next.
  Ticker(std::chrono::milliseconds pause, std::function<void()> on_tick)
      : thread_([pause, on_tick = std::move(on_tick), stopped = stop_.get_future()] {
          while (stopped.wait_for(pause) == std::future_status::timeout) on_tick();
        }) {}
  // Waits for a call that has begun.
  ~Ticker() {
    stop_.set_value();
    thread_.join();
  }

 private:
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace baghchal
