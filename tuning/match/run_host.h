// What a run of games asks of the program that it runs in: baghchal-match, or Python.
#pragma once

#include <functional>
#include <mutex>

#include "engine/system/parallel.h"
#include "protocol/formats/records/game_record.h"
#include "protocol/os/signals.h"
#include "tuning/match/schedule/schedule.h"

namespace baghchal {

struct RunHost {
  // Gets each game of a match after each move, and then null. Several threads call it at once.
  std::function<void(const Fixture&, const GameRecord*)> on_game = [](auto&, auto*) {};

  // The next four are called one at a time, and no game is saved meanwhile.
  std::function<void()> after_game = [] {};
  // Called several times a second.
  std::function<void()> on_tick = [] {};
  // Called at each tick of a match. Once it returns true, no more games begin.
  std::function<bool()> should_pause = [] { return false; };
  // Called after a signal that the host has deferred. It must end the program.
  std::function<void()> on_signal = EndIfSignalled;

  // Calls work(worker) for each worker at the same time. A worker plays one game after another.
  std::function<void(int workers, const std::function<void(int)>& work)> run_workers =
      [](int workers, const std::function<void(int)>& work) {
        ParallelFor(workers, workers, [&](int worker, int) { work(worker); });
      };

  // A run locks its state with this. It does not return after a signal, since the signal may have
  // reached the engines too, and their forfeits must not be saved.
  std::unique_lock<std::mutex> Lock(std::mutex& mutex) const {
    std::unique_lock lock(mutex);
    if (WasSignalled()) on_signal();
    return lock;
  }
};

}  // namespace baghchal
