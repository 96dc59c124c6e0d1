#include "tuning/match/standings/remarks.h"

#include <cmath>

#include "messages/match.h"
#include "protocol/formats/notation/fen.h"

namespace baghchal {
namespace {

std::string DescribeRepeats(std::int64_t repeats) {
  return absl::StrCat("Repeated games: ", repeats,
                      ". Each has the moves of an earlier one, so the statistics leave it out.");
}

std::optional<std::string> DescribeReplays(const Pairings& pairings) {
  std::int64_t pairs = 0;
  double effective_pairs = 0;
  bool has_replays = false;
  for (const auto& [engines, tally] : pairings) {
    pairs += tally.pairs();
    effective_pairs += tally.EffectivePairs();
    has_replays |= tally.HasReplayedOpenings();
  }
  if (!has_replays) return std::nullopt;
  return absl::StrCat(
      "Openings were played again, and a replay tends to end alike. So the statistics count the ",
      WithCommas(pairs), " pairs of games as ", WithCommas(std::llround(effective_pairs)),
      " independent ones.");
}

}  // namespace

std::vector<std::string> RemarksOn(const Scoreboard& board) {
  std::vector<std::string> remarks;
  if (const std::optional<Position> opening = board.OnlyOpening()) {
    remarks.push_back("Every game began at " +
                      (*opening == Position() ? "the start position" : FormatFen(*opening)) +
                      ", so these results are about that position only.");
  }
  if (const auto replays = DescribeReplays(board.RatedPairings())) remarks.push_back(*replays);
  if (board.repeated_games() > 0) remarks.push_back(DescribeRepeats(board.repeated_games()));
  for (int engine = 0; engine < board.size(); ++engine) {
    const std::string name = Printable(board.engines()[engine].name);
    if (board.of(engine).HasNeverMoved())
      remarks.push_back(name + " never made a move, so its games are not rated.");
    if (board.engines()[engine].is_withdrawn)
      remarks.push_back(name + " has withdrawn. The games that it played still count.");
  }
  return remarks;
}

std::string RemarksAsText(const Scoreboard& board) {
  std::string text;
  for (const std::string& remark : RemarksOn(board)) text += "\n" + remark;
  return text;
}

std::string RemarkOnRepeats(std::int64_t repeats) {
  return repeats == 0 ? "" : "\n" + DescribeRepeats(repeats);
}

absl::Status CheckHasMoved(const std::string& name, const Scorecard& card) {
  if (!card.HasNeverMoved()) return absl::OkStatus();
  return msg::engine_never_moved(Printable(name), Counted(card.Forfeits(), "game"),
                                 FormatForfeits(card));
}

absl::Status CheckAllHaveMoved(const Scoreboard& board) {
  absl::Status status;
  for (int engine = 0; engine < board.size(); ++engine) {
    const EngineSpec& spec = board.engines()[engine];
    if (!spec.is_withdrawn) status.Update(CheckHasMoved(spec.name, board.of(engine)));
  }
  return status;
}

}  // namespace baghchal
