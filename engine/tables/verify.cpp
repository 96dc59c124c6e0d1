#include "engine/tables/verify.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "engine/system/exceptions.h"
#include "engine/system/memory.h"
#include "engine/system/parallel.h"
#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "engine/tables/block_cache.h"
#include "engine/tables/lookahead.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

int PliesBetween(FilePair files) { return files.file.id().in_hand == 0 ? 2 : 2 * kHandsPerFile; }

bool HasDistances(const Table& file) { return file.id().detail == Detail::kDistances; }

// Collects what the threads find.
class Findings {
 public:
  absl::Status Compare(const Position& position, const ExactValue& stored,
                       const ExactValue& searched) {
    if (stored == searched) return absl::OkStatus();
    const std::lock_guard lock(mutex_);
    disagreement_ = {position, stored, searched};
    return msg::wrong_table_value();
  }

  absl::StatusOr<Verification> Conclude(const absl::Status& status, std::uint64_t checked) const {
    if (!status.ok() && !disagreement_) return status;
    return Verification{checked, disagreement_};
  }

 private:
  std::mutex mutex_;
  std::optional<Disagreement> disagreement_;
};

// Every position of one hand and one side to move, at a byte each.
class WholeLayer {
 public:
  static absl::StatusOr<WholeLayer> Allocate(int in_hand) {
    WholeLayer layer;
    layer.class_size_ = TableIndex::Get().LayerSize(in_hand);
    ASSIGN_OR_RETURN(layer.bytes_, LargeBuffer::Allocate(kClassCount * layer.class_size_));
    return layer;
  }

  // A result with no distance is kept as the shortest win or loss.
  void Set(TableIndex::Location at, const ExactValue& value) const {
    const int plies = value.plies.value_or(value.outcome == Outcome::kWin ? 1 : 0);
    ByteAt(at) = value.outcome == Outcome::kDraw ? 0 : ByteForPlies(plies);
  }

  std::optional<ExactValue> operator()(const Position& position) const {
    return FromByte(ByteAt(TableIndex::Get().Locate(position)));
  }

 private:
  DistanceByte& ByteAt(TableIndex::Location at) const {
    return bytes_.As<DistanceByte>()[at.class_number * class_size_ + at.offset];
  }

  LargeBuffer bytes_;
  std::size_t class_size_ = 0;
};

class WholeCheck {
 public:
  WholeCheck(FilePair files, int threads, const std::function<void(double)>& on_progress)
      : files_(files), threads_(threads), on_progress_(on_progress) {}

  absl::Status Run(Findings& findings) {
    RETURN_IF_ERROR(LoadNext());
    int hand = files_.next.id().in_hand;
    for (int ply = 1; ply < PliesBetween(files_); ++ply) {
      const Side side = ply % 2 == 1 ? kGoats : kTigers;
      if (side == kGoats && hand < files_.file.id().in_hand) ++hand;
      ASSIGN_OR_RETURN(WholeLayer earlier, WholeLayer::Allocate(hand));
      RETURN_IF_ERROR(ForEachClass(hand, [&](int number, std::span<const Pattern> patterns) {
        for (std::uint32_t i = 0; i < patterns.size(); ++i) {
          earlier.Set({number, i}, OnePly(index_.PositionAt(number, patterns[i], side, hand)));
        }
        return absl::OkStatus();
      }));
      later_ = std::move(earlier);
    }
    return ForEachClass(hand, [&](int number, std::span<const Pattern> patterns) -> absl::Status {
      ASSIGN_OR_RETURN(const std::vector<Block> blocks, files_.file.ReadClass(number));
      for (std::uint32_t i = 0; i < patterns.size(); ++i) {
        const Position position = index_.PositionAt(number, patterns[i], kTigers, hand);
        RETURN_IF_ERROR(findings.Compare(position, ValueInClass(blocks, files_.file.id().detail, i),
                                         OnePly(position)));
      }
      return absl::OkStatus();
    });
  }

 private:
  absl::Status LoadNext() {
    const TableId id = files_.next.id();
    ASSIGN_OR_RETURN(later_, WholeLayer::Allocate(id.in_hand));
    return TryParallelFor(kClassCount, threads_, [&](int number, int) -> absl::Status {
      ASSIGN_OR_RETURN(const std::vector<Block> blocks, files_.next.ReadClass(number));
      for (std::uint32_t i = 0; i < index_.LayerSize(id.in_hand); ++i) {
        later_.Set({number, i}, ValueInClass(blocks, id.detail, i));
      }
      return absl::OkStatus();
    });
  }

  ExactValue OnePly(const Position& position) const {
    return *Lookahead(files_.file.id().rule, HasDistances(files_.file), later_).Value(position, 1);
  }

  template <typename Job>
  absl::Status ForEachClass(int hand, const Job& job) {
    const std::vector<Pattern> patterns = index_.PatternsOf(hand);
    return TryParallelFor(kClassCount, threads_, [&](int number, int) {
      RETURN_IF_ERROR(job(number, patterns));
      const std::lock_guard lock(mutex_);
      on_progress_(++classes_done_ / (static_cast<double>(kClassCount) * PliesBetween(files_)));
      return absl::OkStatus();
    });
  }

  const TableIndex& index_ = TableIndex::Get();
  const FilePair files_;
  const int threads_;
  const std::function<void(double)>& on_progress_;
  WholeLayer later_;
  std::mutex mutex_;
  int classes_done_ = 0;
};

// Searches from each of `samples` positions into the next file.
absl::StatusOr<Verification> VerifyEach(FilePair files, int samples, int threads,
                                        absl::FunctionRef<TableIndex::Location(int)> locate) {
  const TableIndex& index = TableIndex::Get();
  const TableId id = files.file.id();
  const std::vector<Pattern> patterns = index.PatternsOf(id.in_hand);
  BlockCache cache;
  Findings findings;
  const absl::Status status =
      TryParallelFor(samples, threads, [&](int sample, int) -> absl::Status {
        const auto [number, offset] = locate(sample);
        const Position position = index.PositionAt(number, patterns[offset], kTigers, id.in_hand);
        absl::Status fault;
        const auto read = [&](const Table& file, const Position& at) -> std::optional<ExactValue> {
          const absl::StatusOr<ExactValue> value =
              cache.Value(file.id(), index.Locate(at), std::bind_front(&Table::ReadBlock, &file));
          fault.Update(value.status());
          return value.ok() ? std::optional(*value) : std::nullopt;
        };
        const auto read_next = [&](const Position& at) { return read(files.next, at); };
        const std::optional<ExactValue> stored = read(files.file, position);
        const std::optional<ExactValue> searched =
            Lookahead(id.rule, HasDistances(files.file), read_next)
                .Value(position, PliesBetween(files));
        return fault.ok() ? findings.Compare(position, *stored, *searched) : fault;
      });
  return findings.Conclude(status, samples);
}

}  // namespace

absl::StatusOr<Verification> VerifySample(FilePair files, int samples, std::uint64_t seed,
                                          int threads) {
  const std::uint32_t size = TableIndex::Get().LayerSize(files.file.id().in_hand);
  return VerifyEach(files, samples, threads, [&](int sample) {
    Random random(seed << 32 | sample);
    return TableIndex::Location{static_cast<int>(random.Below(kClassCount)),
                                static_cast<std::uint32_t>(random.Below(size))};
  });
}

absl::StatusOr<Verification> VerifyListed(FilePair files, const Differences& differences,
                                          int samples, std::uint64_t seed, int threads) {
  const int hand = files.file.id().in_hand;
  const std::vector<Differences::Win>& wins = differences.hands[hand].wins;
  const std::uint32_t size = TableIndex::Get().LayerSize(hand);
  samples = std::min(samples, static_cast<int>(wins.size()));
  return VerifyEach(files, samples, threads, [&](int sample) {
    const std::uint32_t number = wins[(seed + sample * wins.size() / samples) % wins.size()].number;
    // A false file may list a number beyond the last class.
    return TableIndex::Location{static_cast<int>(number / size % kClassCount), number % size};
  });
}

absl::StatusOr<Verification> VerifyAll(FilePair files, int threads,
                                       const std::function<void(double)>& on_progress) {
  Findings findings;
  const absl::Status status =
      CatchExceptions([&] { return WholeCheck(files, threads, on_progress).Run(findings); });
  return findings.Conclude(
      status, std::uint64_t{kClassCount} * TableIndex::Get().LayerSize(files.file.id().in_hand));
}

}  // namespace baghchal
