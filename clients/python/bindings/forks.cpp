// Lets a process fork while its other threads are in this module. The child has none of those
// threads, so it must never wait for a lock that they held.
//
// An object with locks of its own, such as an Engine, is made anew in the child. This file deals
// with the locks that the whole process shares, and tests/test_forks.py has a list of them.
#ifndef _WIN32
#include <pthread.h>
#endif

#include "clients/python/bindings/binding.h"
#include "engine/system/cpu.h"
#include "engine/system/fork_mutex.h"
#include "engine/tables/index.h"
#include "protocol/formats/records/game_record.h"
#include "tuning/rating/ladder.h"

namespace baghchal::python {

void PrepareForForks() {
  // A function's static variable is locked while it is initialised, so these are initialised now.
  ForkMutex();
  BestInstructionSet();
  TableIndex::Get();
  AnnotationAt({}, 0);
  Ladder();
  MessageOf(absl::OkStatus());  // Abseil has one for the empty message.
  WithValidUtf8("");            // utfcpp has one for the replacement character.
#ifndef _WIN32
  const auto unlock = [] { ForkMutex().unlock(); };
  pthread_atfork([] { ForkMutex().lock(); }, unlock, unlock);
#endif
}

}  // namespace baghchal::python
