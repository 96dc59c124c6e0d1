#include "tuning/suite/positions/suite_file.h"

#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "engine/rules/movegen.h"
#include "engine/rules/symmetry.h"
#include "engine/system/status_macros.h"
#include "messages/suite.h"
#include "protocol/os/input.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

// Rows that were cut from a suite have no header. Returns the one that fits them, if so.
std::optional<Sheet> HeaderOfCutRows(std::string_view first_line) {
  Cells names = SplitCells(first_line, '\t').value_or(Cells());
  if (names.size() < 3 || !ParseFen(names[0]).ok() || !absl::StrContains(names[2], '='))
    return std::nullopt;
  std::ranges::fill(names, "");
  std::ranges::copy(std::array{"fen", "value", "moves"}, names.begin());
  return {{'\t', names}};
}

absl::StatusOr<CriticalPosition> LookUp(const Position& position, const Tablebase* tables) {
  if (tables == nullptr) return msg::plain_position_needs_tables();
  const std::optional<CriticalPosition> valued = WithValues(
      position, [&](const Position& wanted) { return tables->Probe(wanted, BlockedGoats::kDraw); });
  if (!valued) return msg::position_not_in_tables();
  return *valued;
}

}  // namespace

absl::StatusOr<std::vector<CriticalPosition>> ReadSuite(const std::string& path,
                                                        const TablesOpener& open_tables) {
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  return ReadSuite(std::move(file), open_tables);
}

absl::StatusOr<std::vector<CriticalPosition>> ReadSuite(TextFile file,
                                                        const TablesOpener& open_tables) {
  const std::optional<Sheet> header = HeaderOfCutRows(file.Peek().value_or(""));
  RecordReader reader = RecordsIn(std::move(file), RecordReader::Mode::kPositions, Rules());
  if (header) reader.AssumeHeader(*header);
  std::shared_ptr<const Tablebase> tables;
  std::vector<CriticalPosition> positions;
  int finished = 0;
  while (const std::optional<Record> record = reader.Next()) {
    if (!record->content.ok()) return reader.Locate(*record);
    const Position& position = record->content->game.position();
    const std::string moves = record->content->Tag("Moves");
    const bool has_values = absl::StrContains(moves, '=');
    if (HasEnded(position)) {
      ++finished;
      continue;
    }
    if (!has_values && !tables && open_tables) tables = open_tables();
    absl::StatusOr<CriticalPosition> valued =
        has_values ? ParseCriticalPosition(position, record->content->Tag("Value"), moves)
                   : LookUp(position, tables.get());
    if (!valued.ok()) return reader.Locate({record->line, valued.status()});
    positions.push_back(*std::move(valued));
  }
  RETURN_IF_ERROR(reader.file().status());
  if (finished > 0)
    PrintWarning(msg::finished_positions_passed_over(Counted(finished, "position")));
  if (positions.empty()) return msg::no_positions(reader.file().name());
  return positions;
}

void DropRepeats(std::vector<CriticalPosition>& positions) {
  absl::flat_hash_set<std::uint64_t> seen;
  std::vector<CriticalPosition> distinct;
  for (CriticalPosition& critical : positions) {
    if (seen.insert(LeastIdentity(critical.position)).second)
      distinct.push_back(std::move(critical));
  }
  if (distinct.size() < positions.size())
    PrintWarning(msg::repeated_positions_passed_over(
        Counted(positions.size() - distinct.size(), "position")));
  positions = std::move(distinct);
}

}  // namespace baghchal
