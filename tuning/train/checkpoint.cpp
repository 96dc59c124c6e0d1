#include "tuning/train/checkpoint.h"

#include <xxhash.h>

#include <memory>

#include "absl/strings/str_format.h"
#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "messages/train.h"

namespace baghchal {
namespace {

constexpr const char* kStateFile = "checkpoint.bin";

// A file holds the pieces one after another, and then their checksum.
absl::Status ReadPieces(const File& file, std::initializer_list<std::span<std::byte>> pieces) {
  std::uint64_t offset = 0;
  std::uint64_t checksum = 0;
  for (const std::span<std::byte> piece : pieces) {
    RETURN_IF_ERROR(file.Read(offset, piece));
    checksum = XXH3_64bits_withSeed(piece.data(), piece.size(), checksum);
    offset += piece.size();
  }
  std::uint64_t stored = 0;
  RETURN_IF_ERROR(file.Read(offset, BytesOf(stored)));
  return stored == checksum ? absl::OkStatus() : msg::damaged_checkpoint(file.path().string());
}

template <typename... Pieces>
absl::Status WritePieces(const std::filesystem::path& path, Pieces... pieces) {
  std::uint64_t checksum = 0;
  ((checksum = XXH3_64bits_withSeed(pieces.data(), pieces.size(), checksum)), ...);
  return ReplaceFile(path, {pieces..., BytesOf(checksum)});
}

}  // namespace

Checkpoint::Checkpoint(const TrainingSettings& settings, int last_hand)
    : folder_(settings.out),
      header_{.seed = settings.seed,
              .threads = settings.threads,
              .rounds = settings.rounds,
              .samples = settings.samples,
              .positions = settings.positions,
              .last_hand = last_hand,
              .start_checksum =
                  settings.start ? XXH3_64bits(settings.start.get(), sizeof(Network)) : 0} {}

absl::StatusOr<std::vector<RoundRecord>> Checkpoint::Load(Learner& learner) const {
  const absl::StatusOr<File> file = File::OpenToRead(folder_ / kStateFile);
  if (absl::IsNotFound(file.status())) return std::vector<RoundRecord>();
  RETURN_IF_ERROR(file.status());
  Header saved{};
  RETURN_IF_ERROR(file->Read(0, BytesOf(saved)));
  if (saved.version != header_.version || saved.state_size != header_.state_size)
    return msg::checkpoint_of_other_version(file->path().string());
  if (saved.start_checksum != header_.start_checksum)
    return msg::run_with_other_weights(folder_.string());
  if (saved != header_) {
    return msg::run_with_other_settings(folder_.string(), saved.seed, saved.threads, saved.rounds,
                                        saved.samples, saved.positions, saved.last_hand);
  }
  const std::uint64_t count =
      (file->Size() - sizeof saved - sizeof(Learner::State)) / sizeof(RoundRecord);
  if (std::cmp_greater(count, header_.rounds))
    return msg::damaged_checkpoint(file->path().string());
  const auto state = std::make_unique<Learner::State>();
  std::vector<RoundRecord> rounds(count);
  RETURN_IF_ERROR(ReadPieces(
      *file, {BytesOf(saved), BytesOf(*state), std::as_writable_bytes(std::span(rounds))}));
  learner.Restore(*state);
  return rounds;
}

absl::Status Checkpoint::Save(const Learner& learner, std::span<const RoundRecord> rounds) const {
  return WritePieces(folder_ / kStateFile, BytesOf(header_), BytesOf(learner.state()),
                     std::as_bytes(rounds));
}

absl::Status Checkpoint::LoadSamples(int slot, std::span<Sample> samples) const {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(SlotPath(slot)));
  return ReadPieces(file, {std::as_writable_bytes(samples)});
}

absl::Status Checkpoint::SaveSamples(int slot, std::span<const Sample> samples) const {
  return WritePieces(SlotPath(slot), std::as_bytes(samples));
}

std::filesystem::path Checkpoint::SlotPath(int slot) const {
  return folder_ / absl::StrFormat("samples-%02d.bin", slot);
}

}  // namespace baghchal
