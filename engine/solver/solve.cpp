#include "engine/solver/solve.h"

#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/solver/class_values.h"
#include "engine/solver/phases.h"
#include "engine/system/exceptions.h"
#include "engine/system/file.h"
#include "engine/system/memory.h"
#include "engine/system/status_macros.h"
#include "engine/tables/index.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

constexpr std::size_t kMemoryForSliding = 500 * kMebibyte;

absl::StatusOr<std::vector<TableId>> FindMissingFiles(const SolveJob& job,
                                                      const SolveObserver& observer) {
  std::vector<TableId> missing;
  for (const TableId id : job.Files()) {
    const absl::StatusOr<TableFile> file = TableFile::Open(job.folder, id);
    const absl::Status status = file.ok() ? file->CheckEveryBlock() : file.status();
    if (status.ok()) continue;
    if (msg::table_too_new.IsCauseOf(status)) return msg::table_in_the_way(status);
    if (!absl::IsNotFound(status)) observer.on_unsound_file(status);
    missing.push_back(id);
  }
  return missing;
}

absl::Status CheckDisk(const SolveJob& job, int first_hand) {
  double needed = 0;
  for (const TableId id : job.Files()) {
    // The compression ratio, rounded up from what the real files have.
    const double shrunk = id.detail == Detail::kResults ? 0.22 : 0.27;
    if (id.in_hand >= first_hand) needed += shrunk * kBlockBytes * BlockCount(id);
  }
  std::error_code error;
  const std::uintmax_t available = std::filesystem::space(job.folder, error).available;
  if (error || static_cast<double>(available) >= needed) return absl::OkStatus();
  return msg::not_enough_disk(job.folder.string(), static_cast<std::size_t>(needed) / kMebibyte,
                              available / kMebibyte);
}

// Turns progress on each hand into overall progress, weighting each hand by its size in words.
class Progress {
 public:
  Progress(const SolveJob& job, int first_hand, const SolveObserver& observer)
      : observer_(observer) {
    const int lowest = first_hand == 0 ? 0 : first_hand - kHandsPerFile + 1;
    for (int hand = lowest; hand <= job.last_hand; ++hand)
      total_ += weights_[hand] = WeightOf(job, hand);
  }

  void Add(int hand, double share) {
    if (observer_.should_stop()) throw Failure(msg::solve_stopped());  // Ends every thread's work.
    const std::lock_guard lock(mutex_);
    done_ += weights_[hand] * share;
    observer_.on_progress(done_ / total_);
  }

 private:
  static double WeightOf(const SolveJob& job, int hand) {
    if (hand == 0) return kOuterCount * (job.detail == Detail::kResults ? 2.0 : 0.4);
    double words = 0;
    ForEachGroupOfWords(hand, [&](int, std::span<const std::uint16_t> outers) {
      words += static_cast<double>(outers.size());
    });
    return words;
  }

  const SolveObserver& observer_;
  std::array<double, kGoatCount + 1> weights_{};
  double total_ = 0;
  double done_ = 0;
  std::mutex mutex_;
};

absl::Status SolveHands(const SolveJob& job, int first_hand, const SolveObserver& observer) {
  const Links links = LinkClasses();
  RETURN_IF_ERROR(CheckMemoryAvailable(job.last_hand == 0 ? kMemoryForSliding
                                                          : MemoryForPlacement(job, links)));
  RETURN_IF_ERROR(CheckDisk(job, first_hand));

  Progress progress(job, first_hand, observer);
  const WorkDone on_work = [&](int hand, double share) { progress.Add(hand, share); };
  if (first_hand == 0) RETURN_IF_ERROR(SolveSliding(job, links, on_work));
  if (job.last_hand == 0) return absl::OkStatus();
  const int solved_hand = std::max(first_hand - kHandsPerFile, 0);
  ASSIGN_OR_RETURN(const TableFile solved, TableFile::Open(job.folder, job.IdFor(solved_hand)));
  return SolvePlacement(job, solved, links, on_work);
}

// Waits until no other run has locked the folder, and then locks it.
absl::StatusOr<File> AwaitFolder(const std::filesystem::path& folder,
                                 const SolveObserver& observer) {
  absl::StatusOr<File> lock = File::ClaimFolder(folder);
  if (absl::IsAlreadyExists(lock.status())) observer.on_wait();
  while (absl::IsAlreadyExists(lock.status())) {
    if (observer.should_stop()) return msg::solve_stopped();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    lock = File::ClaimFolder(folder);
  }
  return lock;
}

absl::Status SolveMissingFiles(SolveJob job, const SolveObserver& observer) {
  if (job.threads < 1 || job.last_hand < 0 || job.last_hand > kGoatCount)
    return msg::bad_solve_request();
  ASSIGN_OR_RETURN(const File lock, AwaitFolder(job.folder, observer));
  ASSIGN_OR_RETURN(const std::vector<TableId> missing, FindMissingFiles(job, observer));
  if (missing.empty()) return absl::OkStatus();
  job.last_hand = missing.back().in_hand;
  return SolveHands(job, missing.front().in_hand, observer);
}

}  // namespace

absl::Status Solve(const SolveJob& job, const SolveObserver& observer) {
  return CatchExceptions([&] { return SolveMissingFiles(job, observer); });
}

}  // namespace baghchal
