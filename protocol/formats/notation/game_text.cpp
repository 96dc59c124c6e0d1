#include "protocol/formats/notation/game_text.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

struct StatusText {
  const char* words;
  const char* description;
};

// In the order of GameStatus.
constexpr std::array<StatusText, 7> kStatusTexts = {{
    {"ongoing", "The game goes on"},
    {"tigers captures", "The tigers win: five goats are captured"},
    {"goats trapped", "The goats win: the tigers are trapped"},
    {"draw blocked", "Draw: the goats cannot move"},
    {"tigers blocked", "The tigers win: the goats cannot move"},
    {"draw repetition", "Draw: the same position stands for the third time"},
    {"draw limit", "Draw: the limit of moves without a placement or capture is reached"},
}};

absl::StatusOr<WrittenPosition> ParseStart(Words words) {
  if (words.empty()) return msg::missing_position();
  if (absl::EqualsIgnoreCase(words[0], "startpos")) {
    if (words.size() == 1) return WrittenPosition();
    return msg::unexpected_after_startpos(Printable(words[1]));
  }
  if (absl::EqualsIgnoreCase(absl::StripSuffix(words[0], ":"), "fen"))
    return ParseAnyPosition(words.subspan(1));
  if (absl::StrContains(JoinWords(words), '/')) return ParseAnyPosition(words);
  return msg::not_a_position(Printable(words[0]));
}

std::string DrawRank(const Position& position, int rank) {
  std::string text = absl::StrCat(rank + 1, "  ");
  for (int file = 0; file < kBoardWidth; ++file) {
    const Point point = PointAt(file, rank);
    if (file > 0) text += " - ";
    text += PieceOn(position, point, '.');
  }
  return text;
}

}  // namespace

absl::StatusOr<Game> ParseGame(Words words, const Rules& rules, WrittenPosition* start) {
  const auto keyword = std::ranges::find_if(
      words, [](const std::string& word) { return absl::EqualsIgnoreCase(word, "moves"); });
  ASSIGN_OR_RETURN(const WrittenPosition written, ParseStart({words.begin(), keyword}));
  if (start != nullptr) *start = written;
  Game game(written.position, rules, written.counters);
  if (keyword != words.end()) RETURN_IF_ERROR(PlayMoves(game, {keyword + 1, words.end()}));
  return game;
}

absl::Status PlayMoves(Game& game, Words words) {
  const std::size_t plies = game.moves().size();
  MoveReader reader;
  std::vector<Token> tokens = Tokenize(JoinWords(words));
  if (!tokens.empty() && tokens.back().kind == Token::kResult) tokens.pop_back();
  std::erase_if(tokens, [](const Token& token) {
    return token.kind == Token::kNumber || token.kind == Token::kMark ||
           token.kind == Token::kSide || IsOneOf(token.written, {")", "#"});
  });
  for (std::span<const Token> rest = tokens; !rest.empty();) {
    if (absl::Status status = PlayMove(game, reader, rest); !status.ok()) {
      game.UndoTo(plies);
      return status;
    }
  }
  return absl::OkStatus();
}

absl::Status CheckRoomForMove(const Game& game) {
  if (game.moves().size() < kMaxGamePlies) return absl::OkStatus();
  return msg::too_many_plies();
}

absl::Status PlayMove(Game& game, MoveReader& reader, std::span<const Token>& tokens) {
  RETURN_IF_ERROR(CheckRoomForMove(game));
  const std::string& first = tokens[0].kind == Token::kWord ? tokens[0].value : tokens[0].written;
  // If no goat can be placed, two points in a row are one move, as in "a1 b2".
  const bool can_place = game.position().to_move() == kGoats && !game.position().IsSlidingPhase();
  const bool is_split = !can_place && tokens.size() > 1 && tokens[1].kind == Token::kWord &&
                        ParsePoint(first) && ParsePoint(tokens[1].value);
  const absl::StatusOr<Move> move = reader.Read(game, is_split ? first + tokens[1].value : first);
  if (!move.ok()) return msg::at_ply(move.status(), game.moves().size() + 1);
  game.Play(*move);
  tokens = tokens.subspan(is_split ? 2 : 1);
  return absl::OkStatus();
}

std::string FormatStatus(GameStatus status) { return kStatusTexts[static_cast<int>(status)].words; }

std::string DescribeEnding(GameStatus ending) {
  return kStatusTexts[static_cast<int>(ending)].description;
}

std::string DescribeState(const Game& game) {
  if (game.IsOver()) return DescribeEnding(game.Status());
  return "The " + FormatSide(game.position().to_move()) + " are to move";
}

std::string FormatResult(std::optional<Side> winner) {
  if (!winner) return "1/2-1/2";
  return winner == kGoats ? "1-0" : "0-1";
}

std::string FormatOutcome(Outcome outcome) {
  if (outcome == Outcome::kDraw) return "draw";
  return outcome == Outcome::kWin ? "win" : "loss";
}

std::string FormatSide(Side side) { return side == kGoats ? "goats" : "tigers"; }

std::string FormatWinner(std::optional<Side> winner) {
  return winner ? FormatSide(*winner) : "draw";
}

std::string FormatPhase(bool is_sliding) { return is_sliding ? "sliding" : "placement"; }

std::string DrawBoard(const Game& game) {
  const Position& position = game.position();
  std::vector<std::string> rows;
  for (int rank = kBoardWidth - 1; rank >= 0; --rank) {
    rows.push_back(DrawRank(position, rank));
    if (rank > 0)
      rows.emplace_back(rank % 2 == 0 ? R"(   | \ | / | \ | / |)" : R"(   | / | \ | / | \ |)");
  }
  rows.emplace_back("   a   b   c   d   e");

  absl::StrAppend(&rows[0], "    ", DescribeState(game));
  absl::StrAppend(&rows[2], "    Goats in hand: ", position.in_hand());
  absl::StrAppend(&rows[3], "    Goats captured: ", position.captured());
  absl::StrAppend(&rows[5], "    FEN: ", FormatFen(position));
  return absl::StrJoin(rows, "\n");
}

}  // namespace baghchal
