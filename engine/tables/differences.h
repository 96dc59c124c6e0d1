// The few values that change when blocked goats lose. With them, the tables for blocked goats draw
// serve both rules. docs/solver.md specifies the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/tables/format.h"
#include "engine/tables/index.h"

namespace baghchal {

// The rule only ever helps the tigers, so each difference is a win for them: in place of a draw, or
// of a longer win.
struct Differences {
  struct Win {
    std::uint32_t number;      // NumberOf its position, which has the tigers to move.
    std::optional<int> plies;  // Where the hand has distances.
  };

  // What the rule changes in a row of the census.
  struct Gain {
    std::uint64_t all = 0;  // The draws that become wins.
    std::uint64_t distinct = 0;
    LongestWin longest;  // Only if it is longer than any under the other rule.
  };

  struct Hand {
    std::array<std::array<Gain, kCapturesToWin>, 2> gains;  // By side to move and goats captured.
    std::vector<Win> wins;  // Sorted by number. Empty for a hand that the tables do not store.
  };

  // A file of differences is known by the id of the last table that it stands in for.
  static std::string FileName(TableId id);
  // The files that exist in the folder, even if they are damaged. Distances come first.
  static std::vector<TableId> Find(const std::filesystem::path& folder);
  // Needs no other file. kUnimplemented if a later version wrote it.
  static absl::StatusOr<Differences> Read(const std::filesystem::path& folder, TableId id);
  // The folder must be locked.
  absl::Status Write(const std::filesystem::path& folder) const;

  // Counts the positions of a hand in the order of its table.
  static std::uint32_t NumberOf(int in_hand, TableIndex::Location at) {
    return at.class_number * TableIndex::Get().LayerSize(in_hand) + at.offset;
  }

  bool HasDistances(int in_hand) const { return in_hand == 0 || id.detail == Detail::kDistances; }

  // These turn what a table says for blocked goats draw into what holds for loss. A distance is
  // right afterwards only if HasDistances, so a block of distances needs that.
  ExactValue Apply(int in_hand, TableIndex::Location at, ExactValue value) const;
  void Apply(TableId table, std::uint32_t block_number, Block& block) const;
  void Apply(TableId table, FileCensus& census) const;

  TableId id;
  std::vector<Hand> hands;  // From 0 to id.in_hand.
};

}  // namespace baghchal
