#include "tuning/suite/positions/suite_file.h"

#include "engine/rules/movegen.h"
#include "engine/system/status_macros.h"
#include "protocol/os/input.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

// The first row that has a FEN tells. One with values ends in "MOVE=VALUE".
bool HasValues(TextFile& file) {
  constexpr std::size_t kLongestPreamble = 100;
  std::vector<NumberedLine> lines;
  const auto has_fen = [](const std::string& row) {
    return !row.starts_with('#') && row.find('/') != std::string::npos;
  };
  while (lines.size() < kLongestPreamble && file.NextInto(lines) && !has_fen(lines.back().text)) {
  }
  file.PutBack(lines);
  if (lines.empty() || !has_fen(lines.back().text)) return false;
  const std::string& row = lines.back().text;
  return row.find('=', row.find('\t')) != std::string::npos;
}

absl::StatusOr<CriticalPosition> LookUp(const Position& position, const Tablebase* tables) {
  if (tables == nullptr) return Refuse("a position without the values of its moves needs tables");
  const std::optional<CriticalPosition> valued = WithValues(
      position, [&](const Position& wanted) { return tables->Probe(wanted, BlockedGoats::kDraw); });
  if (!valued)
    return Refuse("the tables lack this position; to make them all, run: baghchal solve");
  return *valued;
}

}  // namespace

absl::StatusOr<std::vector<CriticalPosition>> ReadSuite(
    const std::string& path, const std::function<std::shared_ptr<const Tablebase>()>& open_tables) {
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  if (HasValues(file)) return ReadCriticalPositions(std::move(file));

  RecordReader reader = RecordsIn(std::move(file), RecordReader::Mode::kPositions, Rules());
  std::shared_ptr<const Tablebase> tables;
  std::vector<CriticalPosition> positions;
  int finished = 0;
  while (const std::optional<Record> record = reader.Next()) {
    if (!record->content.ok()) return reader.Locate(*record);
    const Position& position = record->content->game.position();
    if (HasEnded(position)) {
      ++finished;
      continue;
    }
    if (!tables) tables = open_tables();
    absl::StatusOr<CriticalPosition> valued = LookUp(position, tables.get());
    if (!valued.ok()) return reader.Locate({record->line, valued.status()});
    positions.push_back(*std::move(valued));
  }
  RETURN_IF_ERROR(reader.file().status());
  if (finished > 0)
    PrintToStderr("warning: passed over " + Counted(finished, "position") +
                  " in which the game is over");
  if (positions.empty()) return Refuse(reader.file().name(), " has no positions");
  return positions;
}

}  // namespace baghchal
