#include "tuning/match/suite.h"

#include <array>
#include <mutex>

#include "absl/strings/str_format.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "protocol/io/output.h"
#include "protocol/io/progress_bar.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/text/json.h"
#include "tuning/match/player.h"
#include "tuning/truth/critical.h"

namespace baghchal {
namespace {

constexpr std::array kPhases = {"early placement", "late placement", "sliding"};

struct MistakeCount {
  int positions = 0;
  int mistakes = 0;

  void Add(bool is_mistake) {
    ++positions;
    mistakes += is_mistake ? 1 : 0;
  }
  double Percent() const { return positions == 0 ? 0 : 100.0 * mistakes / positions; }
};

struct SuiteResult {
  MistakeCount total;
  std::array<std::array<MistakeCount, kPhases.size()>, 2> parts;  // By side, then phase.
  int forfeits = 0;
};

absl::StatusOr<Move> AskForMove(Player& player, const MatchSettings& settings,
                                const Position& position) {
  const Limits limits = settings.engines.front().allowance.ToLimits();
  RETURN_IF_ERROR(player.NewGame(settings.seed));
  ASSIGN_OR_RETURN(
      const Answer answer,
      player.Think("position fen " + FormatFen(position), limits,
                   limits.move_time ? *limits.move_time + settings.margin : settings.move_timeout));
  return ParseLegalMove(Game(position), answer.move);
}

std::string AsText(const SuiteResult& result) {
  std::string text =
      absl::StrFormat("%-7s %-16s %9s %9s %7s", "side", "phase", "positions", "mistakes", "share");
  const auto add_row = [&](const std::string& side, const char* phase, const MistakeCount& marks) {
    absl::StrAppendFormat(&text, "\n%-7s %-16s %9d %9d %6.2f%%", side, phase, marks.positions,
                          marks.mistakes, marks.Percent());
  };
  for (const Side side : {kGoats, kTigers}) {
    for (std::size_t phase = 0; phase < kPhases.size(); ++phase)
      add_row(FormatSide(side), kPhases[phase], result.parts[side][phase]);
  }
  add_row("all", "", result.total);
  return result.forfeits == 0
             ? text
             : absl::StrCat(text, "\nForfeits among the mistakes: ", result.forfeits);
}

std::string AsJson(const SuiteResult& result) {
  const auto json_of = [](const MistakeCount& marks) {
    return Json{
        {"positions", marks.positions}, {"mistakes", marks.mistakes}, {"percent", marks.Percent()}};
  };
  Json json = json_of(result.total);
  json["forfeits"] = result.forfeits;
  for (const Side side : {kGoats, kTigers}) {
    for (std::size_t phase = 0; phase < kPhases.size(); ++phase)
      json[FormatSide(side)][kPhases[phase]] = json_of(result.parts[side][phase]);
  }
  return Dump(json);
}

}  // namespace

absl::Status RunSuite(const std::string& path, const MatchSettings& settings, int concurrency,
                      bool json) {
  ASSIGN_OR_RETURN(const std::vector<CriticalPosition> positions, ReadCriticalPositions(path));
  std::vector<Player> players;
  players.reserve(concurrency);
  while (std::ssize(players) < concurrency) {
    const EngineSpec& spec = settings.engines.front();
    if (const absl::Status status = players.emplace_back(spec, Rules()).Start(); !status.ok()) {
      return Refuse("engine ", Quoted(spec.command), ": ", MessageOf(status));
    }
  }

  SuiteResult result;
  std::mutex mutex;
  ProgressBar bar("Positions");
  ParallelFor(static_cast<int>(positions.size()), concurrency, [&](int index, int thread) {
    const Position& position = positions[index].position;
    const absl::StatusOr<Move> move = AskForMove(players[thread], settings, position);
    const bool is_mistake = !move.ok() || positions[index].IsMistake(*move);
    const std::lock_guard lock(mutex);
    if (!move.ok()) {
      ++result.forfeits;
      PrintNote("Forfeit on " + FormatFen(position) + ": " + MessageOf(move.status()));
    }
    result.total.Add(is_mistake);
    result.parts[position.to_move()][PhaseOf(position)].Add(is_mistake);
    bar.Show(result.total.positions / static_cast<double>(positions.size()));
  });
  PrintLine(json ? AsJson(result) : AsText(result));
  return absl::OkStatus();
}

}  // namespace baghchal
