// The signals that another thread can send to one search, before it starts or while it runs.
#pragma once

#include <atomic>
#include <stop_token>

namespace baghchal {

class SearchControl {
 public:
  void Stop() {
    stop_.request_stop();
    Wake();
  }
  void PonderHit() {
    ponder_hit_ = true;
    Wake();
  }

  bool stopped() const { return stop_.stop_requested(); }
  std::stop_token stop_token() const { return stop_.get_token(); }
  bool ponder_hit() const { return ponder_hit_; }

  // Sleeps until `done()` holds, asking again after each signal.
  template <typename Predicate>
  void WaitUntil(Predicate done) const {
    for (int seen = signals_; !done(); seen = signals_) signals_.wait(seen);
  }

 private:
  void Wake() {
    ++signals_;
    signals_.notify_all();
  }

  std::stop_source stop_;
  std::atomic<bool> ponder_hit_ = false;
  std::atomic<int> signals_ = 0;
};

}  // namespace baghchal
