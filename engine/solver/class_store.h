// Memory for the goats-to-move values of two consecutive hands. Once no class still needs a class
// of the old hand, its memory is reused for the new one, so far less than two hands are held.
#pragma once

#include <cstddef>
#include <mutex>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/solver/links.h"
#include "engine/system/memory.h"

namespace baghchal {

class ClassStore {
 public:
  ClassStore(const Links& links, std::size_t bytes_per_class);

  // The most classes that are held at once when they are solved in order.
  static int PeakClasses(const Links& links);

  // Makes the new hand the old one.
  void Advance();

  const void* Old(int class_number) const { return old_[class_number]; }
  // Called when a class has finished reading the old classes that it links to.
  void ReleaseChildrenOf(int class_number);
  absl::StatusOr<void*> AllocateNew(int class_number);

 private:
  const Links& links_;
  const std::size_t bytes_per_class_;
  std::mutex mutex_;
  std::vector<LargeBuffer> memory_;
  std::vector<void*> unused_;
  std::vector<void*> old_;
  std::vector<void*> new_;
  std::vector<int> readers_;  // For each old class, how many links have yet to read it.
};

}  // namespace baghchal
