#include <map>
#include <set>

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

int NextHand(int hand) { return std::max(hand - kHandsPerFile, 0); }

// Returns how many values of the file at `path` agree with a search, if all of them do.
absl::StatusOr<std::uint64_t> CountAgreeing(const std::string& path,
                                            const absl::StatusOr<Verification>& result) {
  if (!result.ok()) return msg::table_not_checked(path, result.status());
  if (const auto& wrong = result->disagreement) {
    return msg::table_disagrees_with_search(path, FormatFen(wrong->position),
                                            Describe(wrong->stored), Describe(wrong->searched));
  }
  return result->checked;
}

void PrintVerified(const std::string& name, std::uint64_t values) {
  PrintLine(name + ": checksums are right, and " + Counted(values, "value") +
            (values == 1 ? " agrees" : " agree") + " with a search");
}

absl::Status VerifyTable(const TableSet& tables, TableId id, const VerifyRequest& request) {
  ASSIGN_OR_RETURN(const Table file, Table::Open(tables.folder, id));
  RETURN_IF_ERROR(file.CheckEveryBlock());

  const absl::StatusOr<Table> next =
      Table::Open(tables.folder, {id.rule, id.detail, NextHand(id.in_hand)});
  ProgressBar bar(id.FileName());
  const absl::StatusOr<Verification> result =
      !next.ok()    ? next.status()
      : request.all ? VerifyAll({file, *next}, tables.threads, [&](double done) { bar.Show(done); })
                    : VerifySample({file, *next}, request.samples, request.seed, tables.threads);
  ASSIGN_OR_RETURN(const std::uint64_t values,
                   CountAgreeing((tables.folder / file.Name()).string(), result));
  PrintVerified(file.Name(), values);
  return absl::OkStatus();
}

absl::StatusOr<Verification> VerifyListedInHand(const TableSet& tables,
                                                const Differences& differences, int hand,
                                                const VerifyRequest& request) {
  const auto open = [&](int in_hand) {
    return TableFile::Open(tables.folder, {BlockedGoats::kDraw, differences.id.detail, in_hand});
  };
  ASSIGN_OR_RETURN(TableFile file, open(hand));
  ASSIGN_OR_RETURN(TableFile next, open(NextHand(hand)));
  return VerifyListed({Table(std::move(file), differences), Table(std::move(next), differences)},
                      differences, request.all ? INT32_MAX : request.samples, request.seed,
                      tables.threads);
}

absl::Status VerifyDifferences(const TableSet& tables, TableId id, const VerifyRequest& request) {
  ASSIGN_OR_RETURN(const Differences differences, Differences::Read(tables.folder, id));
  const std::string name = Differences::FileName(id);
  std::uint64_t total = 0;
  for (int hand = 0; hand <= id.in_hand; hand += kHandsPerFile) {
    if (request.hand.value_or(hand) != hand) continue;
    const auto result = VerifyListedInHand(tables, differences, hand, request);
    if (absl::IsNotFound(result.status())) continue;  // A folder need not have every table.
    ASSIGN_OR_RETURN(const std::uint64_t values,
                     CountAgreeing((tables.folder / name).string(), result));
    total += values;
  }
  PrintVerified(name, total);
  return absl::OkStatus();
}

using Census = std::map<int, HandCensus>;  // By hand.

absl::StatusOr<Census> ReadCensus(const TableSet& tables) {
  Census census;
  for (const TableId id : FindTables(tables.folder, tables.rule)) {
    ASSIGN_OR_RETURN(const Table file, Table::Open(tables.folder, id));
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
  std::vector<TableId> ids = FindTables(tables.folder, tables.rule);
  if (ids.empty()) return NoTablesError(tables.folder, tables.rule);
  if (request.hand) {
    std::erase_if(ids, [&](TableId id) { return id.in_hand != request.hand; });
    if (ids.empty()) return msg::no_file_for_hand(*request.hand);
  }
  ExitStatus exit_status = kExitDone;
  std::set<std::string> reported;  // Damaged differences fail every table that needs them.
  const auto verify_each = [&](const std::vector<TableId>& files, const auto& verify) {
    for (const TableId id : files) {
      if (OutputError()) break;
      const absl::Status status = verify(tables, id, request);
      if (!status.ok() && reported.emplace(status.message()).second)
        exit_status = PrintError(status);
    }
  };
  verify_each(ids, VerifyTable);
  verify_each(Differences::Find(tables.folder), VerifyDifferences);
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
