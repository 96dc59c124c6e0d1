#include "engine/solver/class_store.h"

#include <algorithm>
#include <utility>

#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

constexpr int kClassesPerAllocation = 32;

std::vector<int> CountReaders(const Links& links) {
  std::vector<int> readers(kClassCount);
  for (const std::vector<Link>& from_one_class : links) {
    for (const Link& link : from_one_class) ++readers[link.child_class];
  }
  return readers;
}

}  // namespace

ClassStore::ClassStore(const Links& links, std::size_t bytes_per_class)
    : links_(links), bytes_per_class_(bytes_per_class), old_(kClassCount), new_(kClassCount) {}

int ClassStore::PeakClasses(const Links& links) {
  std::vector<int> readers = CountReaders(links);
  int held = kClassCount;
  int peak = held;
  for (const std::vector<Link>& from_one_class : links) {
    for (const Link& link : from_one_class) held -= --readers[link.child_class] == 0 ? 1 : 0;
    peak = std::max(peak, ++held);
  }
  return peak + kClassesPerAllocation;
}

void ClassStore::Advance() {
  std::swap(old_, new_);
  readers_ = CountReaders(links_);
}

void ClassStore::ReleaseChildrenOf(int class_number) {
  const std::lock_guard lock(mutex_);
  for (const Link& link : links_[class_number]) {
    if (--readers_[link.child_class] == 0) unused_.push_back(old_[link.child_class]);
  }
}

absl::StatusOr<void*> ClassStore::AllocateNew(int class_number) {
  const std::lock_guard lock(mutex_);
  if (unused_.empty()) {
    ASSIGN_OR_RETURN(LargeBuffer more,
                     LargeBuffer::Allocate(kClassesPerAllocation * bytes_per_class_));
    for (int i = 0; i < kClassesPerAllocation; ++i)
      unused_.push_back(&more.As<std::byte>()[i * bytes_per_class_]);
    memory_.push_back(std::move(more));
  }
  new_[class_number] = unused_.back();
  unused_.pop_back();
  return new_[class_number];
}

}  // namespace baghchal
