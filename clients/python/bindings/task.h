// One long call, which runs on its own thread while Python watches it and may stop it.
#pragma once

#include <atomic>
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "clients/python/bindings/binding.h"
#include "engine/system/fork_mutex.h"

namespace baghchal::python {

// Warnings for the user, from any thread.
class Notes {
 public:
  void Add(const absl::Status& warning) { Add(NoteOf(warning)); }
  void Add(Note note) {
    const std::lock_guard lock(ForkMutex());
    notes_.push_back(std::move(note));
  }
  std::vector<Note> Take() {
    const std::lock_guard lock(ForkMutex());
    return std::exchange(notes_, {});
  }

 private:
  std::vector<Note> notes_;
};

struct Task {
  std::atomic<bool> is_stopped = false;
  std::atomic<double> progress = 0;  // From 0 to 1.
  Notes notes;

  std::function<bool()> ShouldStop() const {
    return [this] { return is_stopped.load(); };
  }
  void ThrowIfStopped() const {
    if (is_stopped) throw std::runtime_error("the call was stopped");
  }
};

}  // namespace baghchal::python
