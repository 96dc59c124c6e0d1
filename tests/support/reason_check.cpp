#include "tests/support/reason_check.h"

#include <algorithm>
#include <map>

#include "absl/container/flat_hash_map.h"
#include "engine/rules/movegen.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

using nlohmann::json;

// Where `tigers` can go in one move, if the points of `room` are empty.
Bitboard SlowDestinations(Bitboard tigers, Bitboard goats, Bitboard room) {
  Bitboard reached = 0;
  for (const Point from : PointsOf(tigers)) {
    reached |= kStepsFrom[from] & room;
    for (const Point to : PointsOf(kJumpsFrom[from] & room)) {
      if (Contains(goats, Between(from, to))) reached |= Bit(to);
    }
  }
  return reached;
}

enum class Prize : std::uint8_t { kGoat, kTiger, kPoint };

// What a kind of reason claims: that `count` prizes are forced after one of two moves only.
struct Claim {
  Prize prize;
  bool follows_other;  // And not the move that the reason is for.
  int count = 1;
};

const Claim& ClaimOf(const std::string& kind) {
  using enum Prize;
  static const std::map<std::string, Claim> kClaims = {
      {"wins_goat", {kGoat, false}},
      {"shuts_in_tiger", {kTiger, false}},
      {"walls_off_point", {kPoint, false}},
      {"loses_goat", {kGoat, false}},
      {"cannot_spare_goat", {kGoat, false}},
      {"lets_tiger_be_shut_in", {kTiger, false}},
      {"lets_point_be_walled_off", {kPoint, false}},
      {"misses_goat", {kGoat, true}},
      {"misses_shut_in", {kTiger, true}},
      {"misses_wall", {kPoint, true}},
      {"saves_goat", {kGoat, true}},
      {"keeps_tiger_free", {kTiger, true}},
      {"prevents_wall", {kPoint, true}},
      {"loses_second_goat", {kGoat, false, 2}},
      {"lets_second_tiger_be_shut_in", {kTiger, false, 2}},
      {"lets_second_point_be_walled_off", {kPoint, false, 2}},
      {"misses_second_goat", {kGoat, true, 2}},
      {"misses_second_shut_in", {kTiger, true, 2}},
      {"misses_second_wall", {kPoint, true, 2}}};
  return kClaims.at(kind);
}

Outcome OutcomeIn(const Tablebase& tables, const Position& position, Side side) {
  const Outcome outcome = tables.Probe(position, BlockedGoats::kDraw).value().outcome;
  return position.to_move() == side ? outcome : Reversed(outcome);
}

// Whether a side can force some prizes and keep an outcome, by trying everything.
class Hunt {
 public:
  Hunt(const Tablebase& tables, const Game& game, Prize prize, int count, Outcome of_mover)
      : tables_(tables), game_(game), prize_(prize), count_(count), of_mover_(of_mover) {}

  Side hunter() const { return prize_ == Prize::kGoat ? kTigers : kGoats; }

  Bitboard Held(const Position& position) const {
    return prize_ == Prize::kTiger ? SlowShutInTigers(position) : SlowWalledOffPoints(position);
  }

  bool IsOver(const Position& position) const {
    const Position& start = game_.position();
    if (position.to_move() == hunter()) return false;
    if (prize_ == Prize::kGoat) return position.captured() - start.captured() >= count_;
    return CaptureLandings(position) == 0 && Count(Held(position)) - Count(Held(start)) >= count_;
  }

  // The hunter's moves that are needed, `first` included, or 0 if `limit` is too few.
  int MovesAfter(Move first, int limit) {
    const int used = game_.position().to_move() == hunter() ? 1 : 0;
    for (int moves = 1; moves <= limit; ++moves) {
      if (Succeeds(game_.position().After(first), moves - used)) return moves;
    }
    return 0;
  }

 private:
  bool Succeeds(const Position& position, int moves) {
    const auto known = known_.find(std::pair(position.Identity(), moves));
    if (known != known_.end()) return known->second;
    const bool succeeds = Try(position, moves);
    return known_[{position.Identity(), moves}] = succeeds;
  }

  bool Try(const Position& position, int moves) {
    if (game_.Occurrences(position) >= 2) return false;
    const bool is_over = IsOver(position);
    if (!is_over && (moves == 0 || HasEnded(position))) return false;
    const MoveList legal = GenerateMoves(position);
    if (position.to_move() == hunter()) {
      return std::ranges::any_of(
          legal, [&](Move move) { return Succeeds(position.After(move), moves - 1); });
    }
    if (is_over || moves > 2) {
      const Side mover = game_.position().to_move();
      const Outcome to_keep = mover == hunter() ? of_mover_ : Reversed(of_mover_);
      if (OutcomeIn(tables_, position, hunter()) < to_keep) return false;
    }
    return is_over || std::ranges::all_of(legal, [&](Move move) {
             return !move.IsJump() && Succeeds(position.After(move), moves);
           });
  }

  const Tablebase& tables_;
  const Game& game_;
  const Prize prize_;
  const int count_;
  const Outcome of_mover_;
  absl::flat_hash_map<std::pair<std::uint64_t, int>, bool> known_;
};

std::vector<Move> MovesIn(const json& line) {
  std::vector<Move> moves;
  for (const json& text : line) moves.push_back(ParseMove(text.get<std::string>()).value());
  return moves;
}

class MoveCheck {
 public:
  MoveCheck(const Tablebase& tables, const Game& game, const json& reviewed)
      : tables_(tables),
        game_(game),
        mistake_(reviewed.at("mistake")),
        move_(MovesIn(json::array({reviewed.at("move")})).front()) {
    const json& result = reviewed.at("value").at("result");
    outcome_ = result == "draw"                ? Outcome::kDraw
               : result == reviewed.at("side") ? Outcome::kWin
                                               : Outcome::kLoss;
    if (!mistake_.is_null()) CheckMistake();
    for (const json& reason : reviewed.at("reasons")) {
      subject_ = reason.at("kind");
      CheckReason(reason);
    }
  }

  std::vector<std::string> failures;

 private:
  bool Expect(bool is_true, const std::string& failure) {
    if (!is_true) failures.push_back(subject_ + ": " + failure);
    return is_true;
  }

  Outcome ByTables(Move move) const {
    return OutcomeIn(tables_, game_.position().After(move), game_.position().to_move());
  }

  // A repetition can make a draw of what the tables say, so then the review is taken at its word.
  Outcome OutcomeOf(Move move) const {
    if (!game_.HasRepeated()) return ByTables(move);
    if (move == move_) return outcome_;
    if (mistake_.is_null()) return ByTables(move);
    return mistake_.at("threw") == "win" ? Outcome::kWin : Outcome::kDraw;
  }

  // Each move must be legal, and must keep its player's result.
  bool CheckLine(std::span<const Move> line, const std::string& name) {
    if (!Expect(!line.empty(), name + " is empty")) return false;
    Game game = game_.Branch();
    for (const Move move : line) {
      if (!Expect(game.IsLegal(move), name + " has the illegal " + FormatMove(move))) return false;
      const Side side = game.position().to_move();
      game.Play(move);
      if (game.moves().size() == 1) continue;
      const Outcome of_first = OutcomeOf(line.front());
      const Outcome kept = game.Status() == GameStatus::kRepetition
                               ? Outcome::kDraw
                               : OutcomeIn(tables_, game.position(), side);
      if (!Expect(kept >= (side == game_.position().to_move() ? of_first : Reversed(of_first)),
                  name + " has the mistake " + FormatMove(move)))
        return false;
    }
    return true;
  }

  bool IsPlayedOut() const {
    return mistake_.contains("punishment_length") && !mistake_["punishment_length"].is_null();
  }

  void CheckMistake() {
    subject_ = "mistake";
    best_line_ = MovesIn(mistake_.at("best_line"));
    played_line_ = MovesIn(mistake_.at("punishment"));
    played_line_.insert(played_line_.begin(), move_);
    Game after = game_.Branch();
    after.Play(move_);
    Expect(played_line_.size() > 1 || after.IsOver(), "it has no line");
    Expect(OutcomeOf(move_) == outcome_, "the tables give another result");
    if (CheckLine(played_line_, "the punishment") && IsPlayedOut()) {
      for (const Move move : std::span(played_line_).subspan(1)) after.Play(move);
      Expect(Winner(after.Status()) == Opponent(game_.position().to_move()), "it is not won");
    }
    if (CheckLine(best_line_, "the better line"))
      Expect(OutcomeOf(best_line_.front()) > outcome_, "the better move is no better");
  }

  void CheckReason(const json& reason) {
    const std::vector<Move> line = MovesIn(reason.at("line"));
    Expect(reason.at("proven") == true || game_.HasRepeated(), "it is not called proven");
    if (!CheckLine(line, "its line")) return;
    // A reason that names no other move is held against the better one.
    const Move other = reason.contains("other") ? MovesIn(json::array({reason["other"]})).front()
                                                : best_line_.at(0);
    if (!Expect(other != move_ && game_.IsLegal(other), "it has no other move")) return;
    if (!mistake_.is_null()) {
      Expect(other == best_line_.at(0), "the other move is not the better one");
      Expect(reason["proven"] == false || mistake_.at("proven") == true, "the mistake is a guess");
    }
    if (subject_ == "only_move") {
      for (const Move each : game_.LegalMoves())
        Expect(each == move_ || ByTables(each) < ByTables(move_), FormatMove(each) + " is as good");
      return;
    }

    const Claim& claim = ClaimOf(subject_);
    const auto [with, without] =
        claim.follows_other ? std::pair(other, move_) : std::pair(move_, other);
    const auto hunt_after = [&](Move move, int count) {
      return Hunt(tables_, game_, claim.prize, count, OutcomeOf(move));
    };
    Hunt hunt = hunt_after(with, claim.count);
    Expect(line.front() == with, "its line starts with the wrong move");
    CheckPoints(reason, line, claim, hunt);
    const int moves = hunt.MovesAfter(with, 10);
    if (!Expect(moves > 0, "it is not forced")) return;

    const bool leaves_same_goat =
        line.size() == 2 && line[1].IsJump() &&
        std::ranges::any_of(GenerateMoves(game_.position().After(without)), [&](Move reply) {
          return reply.IsJump() && reply.Victim() == line[1].Victim();
        });
    if (subject_ == "cannot_spare_goat") {
      Expect(leaves_same_goat, "the better move saves the goat");
      return;
    }
    Expect(!leaves_same_goat, "the other move leaves the same goat");
    const int limit = std::max(moves + 1, claim.prize == Prize::kGoat ? 4 : 3);
    // Forcing the fifth capture would be a win, so the tables can rule it out.
    const bool is_fifth_goat =
        claim.prize == Prize::kGoat && game_.position().captured() + claim.count == kCapturesToWin;
    const bool tigers_win =
        OutcomeIn(tables_, game_.position().After(without), kTigers) == Outcome::kWin;
    Expect((is_fifth_goat && !tigers_win) ||
               hunt_after(without, claim.count).MovesAfter(without, limit) == 0,
           "it holds of both moves");
    if (claim.count == 2)
      Expect(hunt_after(without, 1).MovesAfter(without, limit) > 0, "there is no first one");
    Position position = game_.position();
    std::span<const Move> shown = without == move_ ? played_line_ : best_line_;
    // On the way to the end of the game, a winner may choose to give up what cannot be forced.
    if (without == move_ && IsPlayedOut())
      shown = shown.first(std::min<std::size_t>(shown.size(), 2));
    for (const Move move : shown) {
      position = position.After(move);
      if (!Expect(!hunt.IsOver(position), "the other move's line shows the same")) break;
    }
  }

  // The line must end where it first shows the prize, and the reason must name all that it shows.
  void CheckPoints(const json& reason, std::span<const Move> line, const Claim& claim,
                   const Hunt& hunt) {
    Position position = game_.position();
    Bitboard shown = 0;
    for (const Move& move : line) {
      position = position.After(move);
      Expect(hunt.IsOver(position) == (&move == &line.back()), "its line ends in the wrong place");
      if (!move.IsJump()) continue;
      shown |= Bit(move.Victim());
      Expect(claim.prize == Prize::kGoat || &move == &line.front(), "its line loses a goat");
    }
    if (claim.prize != Prize::kGoat) shown = hunt.Held(position) & ~hunt.Held(game_.position());
    json points = json::array();
    for (const Point point : PointsOf(shown)) {
      points.push_back(FormatPoint(point));
      Expect(line.size() > 2 || claim.count == 2 ||
                 reason.at("text").get<std::string>().find(" " + FormatPoint(point)) !=
                     std::string::npos,
             "its text omits " + FormatPoint(point));
    }
    Expect(reason.value("points", json::array({reason.at("point")})) == points &&
               reason.at("point") == points[0],
           "its line shows " + points.dump());
  }

  const Tablebase& tables_;
  const Game& game_;
  const json& mistake_;
  const Move move_;
  Outcome outcome_;  // As the review gives it.
  std::vector<Move> best_line_;
  std::vector<Move> played_line_;
  std::string subject_;
};

}  // namespace

// The largest set of tigers that cannot move when the others are off the board.
Bitboard SlowShutInTigers(const Position& position) {
  const Bitboard goats = position.goats();
  Bitboard shut_in = 0;
  for (Bitboard some = position.tigers(); some != 0; some = (some - 1) & position.tigers()) {
    if (SlowDestinations(some, goats, kAllPoints & ~goats & ~some) == 0) shut_in |= some;
  }
  return shut_in;
}

Bitboard SlowWalledOffPoints(const Position& position) {
  Bitboard reached = position.tigers();
  for (int step = 0; step < Count(position.empty()); ++step)
    reached |= SlowDestinations(reached, position.goats(), position.empty());
  return position.empty() & ~reached;
}

std::vector<std::string> FalseClaims(const Tablebase& tables, const Game& game,
                                     const json& reviewed) {
  return MoveCheck(tables, game, reviewed).failures;
}

}  // namespace baghchal
