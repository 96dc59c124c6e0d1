#include "engine/system/parallel.h"

#include <sched.h>

#include <thread>

namespace baghchal {

int CoreCount() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace baghchal
