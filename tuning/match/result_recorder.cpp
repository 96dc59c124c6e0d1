#include "tuning/match/result_recorder.h"

#include "engine/system/status_macros.h"
#include "tuning/match/mistakes.h"

namespace baghchal {

absl::Status ResultRecorder::KeepIn(const std::filesystem::path& folder, const Tablebase* tables) {
  ASSIGN_OR_RETURN(folder_, MatchFolder::Open(folder, manifest_, [&](const GameResult& result) {
                     return Add(Judged(result, tables));
                   }));
  return absl::OkStatus();
}

absl::Status ResultRecorder::Add(const GameResult& result) {
  if (result.number < 0 || result.number >= std::ssize(played_)) return NoSuchGame(result);
  if (played_[result.number]) return absl::OkStatus();
  if (folder_) RETURN_IF_ERROR(folder_->Append(result));
  played_[result.number] = true;
  standings_.Add(result);
  return absl::OkStatus();
}

}  // namespace baghchal
