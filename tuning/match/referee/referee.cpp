#include "tuning/match/referee/referee.h"

#include <array>
#include <limits>

#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "engine/search/tablebase_prober.h"
#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "engine/tables/mistakes.h"
#include "messages/players.h"
#include "protocol/bci/options/settings.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/records/move_comment.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/os/output.h"
#include "tuning/match/referee/player_clock.h"
#include "tuning/players/program_player.h"

namespace baghchal {
namespace {

// PGN gives a score from the first player's point of view.
std::string FormatEval(Score for_mover, Side mover) {
  const Score score = mover == kGoats ? for_mover : -for_mover;
  return IsMate(score) ? absl::StrCat("#", MovesToMate(score))
                       : absl::StrFormat("%.2f", static_cast<double>(score) / kEvenChance);
}

// The TimeControl tag. PGN writes a fixed time for each move as a period of one move.
std::string FormatTimeControl(const SearchLimits& limits) {
  if (!limits.clock && !limits.move_time) return "-";
  const TimeControl control =
      limits.clock ? *limits.clock : TimeControl{.base = *limits.move_time, .moves = 1};
  return std::string(absl::StripSuffix(control.Describe(), "+0"));
}

const char* KindOfForfeit(const absl::Status& fault, const char* kind_of_timeout) {
  if (absl::IsDeadlineExceeded(fault)) return kind_of_timeout;
  return absl::IsResourceExhausted(fault) ? "flood" : "crash";
}

class Referee {
 public:
  Referee(const MatchSettings& settings, const Fixture& fixture, const Game& opening,
          std::array<Player*, 2> players, const Tablebase* tables)
      : settings_(settings),
        fixture_(fixture),
        players_(players),
        tables_(tables),
        record_{opening} {
    for (std::size_t ply = 1; ply <= opening.moves().size(); ++ply)
      record_.annotations[ply].comments = {kOpeningComment};
    record_.tags = Tags();
  }

  absl::StatusOr<GameResult> Play(const GameObserver& observer) {
    RETURN_IF_ERROR(Prepare());
    while (result_.reason.empty()) {
      if (game_.IsOver()) {
        End(Winner(game_.Status()), DescribeEnding(game_.Status()));
      } else if (!settings_.adjudicate || !Adjudicate()) {
        if (observer) observer(record_);
        RETURN_IF_ERROR(PlayMove());
      }
    }
    // An engine may have crashed because a rebuild is replacing its files. If it cannot start
    // again, this game does not count.
    if (!result_.forfeit.empty()) RETURN_IF_ERROR(players_[Opponent(*result_.winner)]->Start());
    record_.SetTag("Termination", termination_);
    record_.stated_result = FormatResult(result_.winner);
    GameRecord& record = result_.record.emplace(std::move(record_));
    for (const std::size_t ply : CountMistakes(tables_, result_))
      record.annotations[ply + 1].comments.back() += " mistake";
    record.annotations[record.game.moves().size()].comments.push_back(result_.reason);
    result_.pgn = FormatPgn(record) + "\n";
    return std::move(result_);
  }

 private:
  const EngineSpec& SpecOf(Side side) const { return settings_.engines[fixture_.engines[side]]; }

  absl::Status Prepare() {
    for (Player* player : players_) RETURN_IF_ERROR(player->Start());
    // The seeds depend on the pair and on which of its two games this is.
    const int leg = fixture_.engines[kGoats] < fixture_.engines[kTigers] ? 0 : 1;
    Random random(static_cast<std::uint64_t>(settings_.seed) << 32 ^ (2 * fixture_.pair + leg));
    for (const Side side : {kGoats, kTigers}) {
      const int seed = 1 + static_cast<int>(random.Below(std::numeric_limits<int>::max()));
      players_[side]->Log(absl::StrCat("game ", fixture_.number + 1, ", as ", FormatSide(side)));
      absl::Status status = players_[side]->NewGame(seed);
      if (status.ok()) continue;
      if (absl::IsCancelled(status)) return status;
      Forfeit(side, KindOfForfeit(status, "hang"), status);
      break;
    }
    return absl::OkStatus();
  }

  Limits LimitsOf(Side side) const {
    Limits limits = SpecOf(side).limits.ToLimits();
    if (!SpecOf(side).limits.clock) return limits;
    GameClock& clock = limits.clock.emplace();
    for (const Side shown : {kGoats, kTigers}) {
      // If the opponent has no clock, the engine is told its own time for both sides.
      const Side owner = SpecOf(shown).limits.clock ? shown : side;
      clock.remaining[shown] = clocks_[owner].remaining();
      clock.increment[shown] = SpecOf(owner).limits.clock->increment;
    }
    clock.moves_to_go = clocks_[side].MovesToGo();
    return limits;
  }

  // It fails only if the run is cancelled.
  absl::Status PlayMove() {
    const Side side = game_.position().to_move();
    const std::optional<Duration> allowed = clocks_[side].TimeAllowed();
    const absl::StatusOr<Answer> answer =
        players_[side]->Think(game_, LimitsOf(side), allowed.value_or(settings_.move_timeout));
    if (absl::IsCancelled(answer.status())) return answer.status();
    if (answer.ok()) {
      Accept(side, *answer);
    } else {
      Forfeit(side, KindOfForfeit(answer.status(), allowed ? "time" : "hang"), answer.status());
    }
    return absl::OkStatus();
  }

  void Accept(Side side, const Answer& answer) {
    // A wait ends only on a whole millisecond, so an answer that is just too late may still arrive.
    if (!clocks_[side].Charge(*answer.cost.elapsed))
      return Forfeit(side, "time", msg::answer_timed_out("bestmove"));
    const absl::StatusOr<Move> move = LegalMoveIn(answer, game_);
    if (!move.ok()) return Forfeit(side, "illegal move", move.status());

    game_.Play(*move);
    ++result_.moves_played;
    MoveComment comment = {.cost = answer.cost};
    if (answer.score) comment.eval = FormatEval(*answer.score, side);
    if (SpecOf(side).limits.clock)
      comment.clock = duration_cast<std::chrono::microseconds>(clocks_[side].remaining());
    record_.annotations[game_.moves().size()].comments = {FormatMoveComment(comment)};
  }

  // Only wins are adjudicated. Every opening is a draw, and holding it is what the match tests.
  bool Adjudicate() {
    const std::optional<TablebaseHit> tb_hit = TablebaseProber(*tables_, game_).ProbeRoot();
    if (!tb_hit || !tb_hit->is_proven || tb_hit->value.outcome == Outcome::kDraw) return false;
    const Side winner = tb_hit->value.WinnerIf(game_.position().to_move());
    End(winner, "The " + FormatSide(winner) + " win: adjudicated by the tables");
    termination_ = "adjudication";
    return true;
  }

  void Forfeit(Side side, const std::string& kind, const absl::Status& fault) {
    result_.error_output = players_[side]->Kill();
    result_.forfeit = termination_ = kind;
    End(Opponent(side), "The " + FormatSide(side) + " forfeit (" + kind + "): " + MessageOf(fault));
  }

  void End(std::optional<Side> winner, const std::string& reason) {
    result_.winner = winner;
    result_.reason = reason;
  }

  PgnTags Tags() const {
    const std::string goats_time = FormatTimeControl(SpecOf(kGoats).limits);
    const std::string tigers_time = FormatTimeControl(SpecOf(kTigers).limits);
    return {{"Event", kMatchEvent},
            {"Date", Today()},
            {"Round", absl::StrCat(fixture_.number + 1)},
            {"White", SpecOf(kGoats).name},
            {"Black", SpecOf(kTigers).name},
            {"TimeControl", goats_time == tigers_time ? goats_time : "?"},
            {"WhiteLimits", SpecOf(kGoats).limits.Describe()},
            {"BlackLimits", SpecOf(kTigers).limits.Describe()}};
  }

  const MatchSettings& settings_;
  const Fixture& fixture_;
  const std::array<Player*, 2> players_;
  const Tablebase* const tables_;

  GameRecord record_;
  Game& game_ = record_.game;
  std::array<PlayerClock, 2> clocks_ = {PlayerClock(SpecOf(kGoats).limits, settings_.margin),
                                        PlayerClock(SpecOf(kTigers).limits, settings_.margin)};
  std::string termination_ = "normal";
  GameResult result_ = {.fixture = fixture_};
};

}  // namespace

std::shared_ptr<const Tablebase> OpenRefereeTables(const std::string& option, const Rules& rules,
                                                   bool needed) {
  Settings referee = {.tables = option};
  referee.OpenTables(PrintToStderr);
  const std::shared_ptr<const Tablebase>& tables = referee.engine.tablebase;
  if (!tables) return nullptr;
  const BlockedGoats rule = rules.blocked_goats;
  const bool is_wanted = needed || option != kAutoTables;
  return (is_wanted ? tables->Require(rule) : tables->HasFiles(rule)) ? tables : nullptr;
}

std::vector<std::size_t> CountMistakes(const Tablebase* tables, GameResult& result) {
  if (tables == nullptr || !result.record) return {};
  const Game& game = result.record->game;
  std::vector<std::size_t> plies;
  std::size_t ply = result.OpeningPlies();
  for (const std::optional<JudgedMove>& move :
       JudgeMoves(*tables, game, ply, game.moves().size())) {
    if (!move) return {};
    if (move->is_mistake()) plies.push_back(ply);
    ++ply;
  }
  std::array<int, 2>& counts = result.mistakes.emplace();
  for (const std::size_t mistake : plies) ++counts[game.positions()[mistake].to_move()];
  return plies;
}

absl::StatusOr<GameResult> PlayGame(const MatchSettings& settings, const Fixture& fixture,
                                    const Game& opening, std::array<Player*, 2> players,
                                    const Tablebase* tables, const GameObserver& observer) {
  return Referee(settings, fixture, opening, players, tables).Play(observer);
}

void ReportForfeit(const MatchSettings& settings, const GameResult& result) {
  if (result.forfeit.empty()) return;
  const Fixture& fixture = result.fixture;
  const auto name_of = [&](Side side) { return settings.engines[fixture.engines[side]].name; };
  PrintToStderr(absl::StrCat("Game ", fixture.number + 1, ", ", Printable(name_of(kGoats)),
                             " against ", Printable(name_of(kTigers)), ", at ",
                             FormatFen(result.record->game.position()), ". ", result.reason));
  PrintErrorOutput(name_of(Opponent(*result.winner)), result.error_output);
}

}  // namespace baghchal
