#include <map>

#include "absl/strings/str_format.h"
#include "engine/system/status_macros.h"
#include "engine/tables/verify.h"
#include "messages/options.h"
#include "messages/shell.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

std::string Describe(const ExactValue& value) {
  return FormatOutcome(value.outcome) +
         (value.plies ? absl::StrCat(" in ", *value.plies, " plies") : "");
}

absl::Status VerifyFile(const TableSet& tables, TableId id, const VerifyRequest& request) {
  ASSIGN_OR_RETURN(const TableFile file, TableFile::Open(tables.folder, id));
  RETURN_IF_ERROR(file.CheckEveryBlock());
  const std::string path = file.path().string();

  const absl::StatusOr<TableFile> next =
      TableFile::Open(tables.folder, {id.rule, id.detail, std::max(id.in_hand - kHandsPerFile, 0)});
  ProgressBar bar(id.FileName());
  const absl::StatusOr<Verification> result =
      !next.ok()    ? next.status()
      : request.all ? VerifyAll({file, *next}, tables.threads, [&](double done) { bar.Show(done); })
                    : VerifySample({file, *next}, request.samples, request.seed, tables.threads);
  if (!result.ok()) return msg::table_not_checked(path, result.status());
  if (const auto& wrong = result->disagreement) {
    return msg::table_disagrees_with_search(path, FormatFen(wrong->position),
                                            Describe(wrong->stored), Describe(wrong->searched));
  }
  PrintLine(id.FileName() + ": checksums are right, and " + Counted(result->checked, "value") +
            (result->checked == 1 ? " agrees" : " agree") + " with a search");
  return absl::OkStatus();
}

using Census = std::map<int, HandCensus>;  // By hand.

absl::StatusOr<Census> ReadCensus(const TableSet& tables) {
  Census census;
  for (const TableId id : FindTableFiles(tables.folder, tables.rule)) {
    ASSIGN_OR_RETURN(const TableFile file, TableFile::Open(tables.folder, id));
    for (int below = 0; below < kHandsPerFile && below <= id.in_hand; ++below) {
      census.emplace(id.in_hand - below, file.census()[below]);
    }
  }
  return census;
}

template <typename Visitor>
void ForEachRow(const Census& census, Visitor visit) {
  for (const auto& [hand, by_side] : census) {
    for (int captured = 0; captured < kCapturesToWin && captured + hand <= kGoatCount; ++captured) {
      for (const Side side : {kGoats, kTigers})
        visit(captured, hand, side, by_side[side][captured]);
    }
  }
}

std::string Columns(const Tally& tally) {
  return absl::StrCat(tally.wins[kTigers], "\t", tally.draws, "\t", tally.wins[kGoats]);
}

// Whether the row has wins whose distances were not kept.
bool LacksDistances(const CensusRow& row, Side winner) {
  return row.all.wins[winner] > 0 && row.longest[winner].plies < 0;
}

void PrintRows(const Census& census) {
  PrintLine(
      "captured\thand\tto_move\ttigers_win\tdraw\tgoats_win\tlongest_tigers\tlongest_goats\t"
      "distinct_tigers_win\tdistinct_draw\tdistinct_goats_win");
  ForEachRow(census, [](int captured, int hand, Side side, const CensusRow& row) {
    const auto longest = [&](Side winner) {
      return LacksDistances(row, winner) ? "" : absl::StrCat(row.longest[winner].plies);
    };
    PrintLine(absl::StrCat(captured, "\t", hand, "\t", side == kGoats ? "g" : "t", "\t",
                           Columns(row.all), "\t", longest(kTigers), "\t", longest(kGoats), "\t",
                           hand == 0 ? Columns(row.distinct) : "\t\t"));
  });
}

void PrintTotals(const std::string& title, const CensusRow& total, const Tally& tally,
                 bool has_distances) {
  const auto share = [&](std::uint64_t count) {
    return absl::StrFormat("%16s  %4.1f%%", WithCommas(count), 100.0 * count / tally.Total());
  };
  PrintLine(title + ": " + WithCommas(tally.Total()) + " positions");
  PrintLine("  the tigers win " + share(tally.wins[kTigers]));
  PrintLine("  drawn          " + share(tally.draws));
  PrintLine("  the goats win  " + share(tally.wins[kGoats]));
  if (!has_distances) return PrintLine("  for the longest wins, run: baghchal solve --distances");
  for (const Side winner : {kTigers, kGoats}) {
    if (!Position::IsIdentity(total.longest[winner].identity)) continue;  // There is no win.
    PrintLine(absl::StrCat("  the ", FormatSide(winner),
                           "' longest win: ", total.longest[winner].plies, " plies from ",
                           FormatFen(Position::FromIdentity(total.longest[winner].identity))));
  }
}

void PrintSummary(const Census& census) {
  CensusRow sliding;
  CensusRow whole;
  bool has_distances = true;
  ForEachRow(census, [&](int, int hand, Side, const CensusRow& row) {
    if (hand == 0) sliding.Add(row, 1);
    whole.Add(row, 1);
    has_distances &= !LacksDistances(row, kGoats) && !LacksDistances(row, kTigers);
  });
  if (census.contains(0))
    PrintTotals("The sliding phase, up to symmetry", sliding, sliding.distinct, true);
  if (census.size() > kGoatCount) PrintTotals("The whole game", whole, whole.all, has_distances);
}

}  // namespace

CommandResult RunVerify(const TableSet& tables, const VerifyRequest& request) {
  std::vector<TableId> ids = FindTableFiles(tables.folder, tables.rule);
  if (ids.empty()) return NoTablesError(tables.folder, tables.rule);
  if (request.hand) {
    std::erase_if(ids, [&](TableId id) { return id.in_hand != request.hand; });
    if (ids.empty()) return msg::no_file_for_hand(*request.hand);
  }
  ExitStatus exit_status = kExitDone;
  for (const TableId id : ids) {
    if (const absl::Status status = VerifyFile(tables, id, request); !status.ok())
      exit_status = PrintError(status);
    if (OutputError()) break;
  }
  if (!request.hand && !Tablebase(tables.folder).HasWholeGame(tables.rule))
    PrintNote(msg::incomplete_tables());
  return exit_status;
}

CommandResult RunStats(const TableSet& tables, bool summary) {
  ASSIGN_OR_RETURN(const Census census, ReadCensus(tables));
  if (census.empty()) return NoTablesError(tables.folder, tables.rule);
  summary ? PrintSummary(census) : PrintRows(census);
  return kExitDone;
}

}  // namespace baghchal
