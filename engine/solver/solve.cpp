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
#include "engine/tables/differences.h"
#include "engine/tables/index.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

constexpr std::size_t kMemoryForSliding = 500 * kMebibyte;

// Whether a file can stay as it is, given the result of checking it.
absl::StatusOr<bool> IsSound(const absl::Status& check, const SolveObserver& observer) {
  if (msg::table_too_new.IsCauseOf(check)) return msg::table_in_the_way(check);
  if (!check.ok() && !absl::IsNotFound(check)) observer.on_unsound_file(check);
  return check.ok();
}

absl::StatusOr<std::vector<TableId>> FindMissingFiles(const SolveJob& job,
                                                      const SolveObserver& observer) {
  std::vector<TableId> missing;
  for (const TableId id : job.Files()) {
    const absl::StatusOr<TableFile> file = TableFile::Open(job.folder, id);
    ASSIGN_OR_RETURN(const bool is_sound,
                     IsSound(file.ok() ? file->CheckEveryBlock() : file.status(), observer));
    if (!is_sound) missing.push_back(id);
  }
  return missing;
}

// Whether one file of differences makes another needless. Each kind has the same sliding phase.
bool Supersedes(TableId longer, TableId shorter) {
  return longer.in_hand > shorter.in_hand &&
         (longer.detail == shorter.detail || shorter.in_hand == 0);
}

// The job's own differences, unless a longer solve has left sound ones that supersede them.
TableId DifferencesToKeep(const SolveJob& job) {
  for (const TableId id : Differences::Find(job.folder)) {
    if (Supersedes(id, job.DifferencesId()) && Differences::Read(job.folder, id).ok()) return id;
  }
  return job.DifferencesId();
}

void RemoveSuperseded(const std::filesystem::path& folder, TableId kept) {
  for (const TableId id : Differences::Find(folder)) {
    if (!Supersedes(kept, id) ||
        msg::table_too_new.IsCauseOf(Differences::Read(folder, id).status()))
      continue;
    std::error_code ignored;  // It does no harm if it stays.
    std::filesystem::remove(folder / Differences::FileName(id), ignored);
  }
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
  static constexpr int kDifferences = kGoatCount + 1;  // They count as one more hand.

  Progress(const SolveJob& job, const std::vector<TableId>& missing, bool lacks_differences,
           const SolveObserver& observer)
      : observer_(observer) {
    if (!missing.empty()) {
      const int lowest = std::max(missing.front().in_hand - kHandsPerFile + 1, 0);
      for (int hand = lowest; hand <= missing.back().in_hand; ++hand)
        total_ += weights_[hand] = WeightOf(job, hand);
    }
    if (lacks_differences) total_ += weights_[kDifferences] = 1 + total_ / 20;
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
  std::array<double, kDifferences + 1> weights_{};
  double total_ = 0;
  double done_ = 0;
  std::mutex mutex_;
};

absl::Status SolveHands(SolveJob job, const std::vector<TableId>& missing, Progress& progress) {
  if (missing.empty()) return absl::OkStatus();
  const int first_hand = missing.front().in_hand;
  job.last_hand = missing.back().in_hand;
  const Links links = LinkClasses();
  RETURN_IF_ERROR(CheckMemoryAvailable(job.last_hand == 0 ? kMemoryForSliding
                                                          : MemoryForPlacement(job, links)));
  RETURN_IF_ERROR(CheckDisk(job, first_hand));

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

absl::Status SolveMissingFiles(const SolveJob& job, const SolveObserver& observer) {
  if (job.threads < 1 || job.last_hand < 0 || job.last_hand > kGoatCount)
    return msg::bad_solve_request();
  ASSIGN_OR_RETURN(const File lock, AwaitFolder(job.folder, observer));
  ASSIGN_OR_RETURN(const std::vector<TableId> missing, FindMissingFiles(job, observer));
  if (job.rule == BlockedGoats::kLoss) {
    Progress progress(job, missing, false, observer);
    return SolveHands(job, missing, progress);
  }

  const TableId differences = DifferencesToKeep(job);
  ASSIGN_OR_RETURN(const bool has_differences,
                   IsSound(Differences::Read(job.folder, differences).status(), observer));
  Progress progress(job, missing, !has_differences, observer);
  RETURN_IF_ERROR(SolveHands(job, missing, progress));
  const auto on_work = [&](double share) { progress.Add(Progress::kDifferences, share); };
  if (!has_differences) RETURN_IF_ERROR(SolveDifferences(job, on_work));
  RemoveSuperseded(job.folder, differences);
  return absl::OkStatus();
}

}  // namespace

absl::Status Solve(const SolveJob& job, const SolveObserver& observer) {
  return CatchExceptions([&] { return SolveMissingFiles(job, observer); });
}

}  // namespace baghchal
