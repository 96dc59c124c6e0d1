#include "tuning/suite/positions/suite_file.h"

#include "engine/rules/movegen.h"
#include "engine/system/status_macros.h"
#include "messages/suite.h"
#include "protocol/os/input.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

// Whether the first row with a FEN has "MOVE=VALUE" after a tab.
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
  if (tables == nullptr) return msg::plain_position_needs_tables();
  const std::optional<CriticalPosition> valued = WithValues(
      position, [&](const Position& wanted) { return tables->Probe(wanted, BlockedGoats::kDraw); });
  if (!valued) return msg::position_not_in_tables();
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
    PrintWarning(msg::finished_positions_passed_over(Counted(finished, "position")));
  if (positions.empty()) return msg::no_positions(reader.file().name());
  return positions;
}

}  // namespace baghchal
