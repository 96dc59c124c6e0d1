#include "protocol/formats/notation/fen.h"

#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

struct Pieces {
  Bitboard tigers = 0;
  Bitboard goats = 0;
};

absl::Status ParseRank(const std::string& text, int rank, std::optional<char> empty,
                       Pieces& pieces) {
  int file = 0;
  for (const char written : text) {
    const char letter = absl::ascii_toupper(written);
    if (letter >= '1' && letter <= '9') {
      file += letter - '0';
    } else if (letter == empty || letter == '.') {
      ++file;
    } else if (letter != 'T' && letter != 'G') {
      return empty ? msg::bad_letter_in_obx_rank(rank + 1, Printable(text))
                   : msg::bad_letter_in_rank(rank + 1, Printable(text));
    } else if (++file <= kBoardWidth) {
      (letter == 'T' ? pieces.tigers : pieces.goats) |= Bit(PointAt(file - 1, rank));
    }
  }
  if (file == kBoardWidth) return absl::OkStatus();
  return msg::wrong_rank_length(rank + 1, Printable(text), file);
}

absl::StatusOr<Pieces> ParseBoard(const std::string& text, std::optional<char> empty) {
  const std::vector<std::string> ranks = absl::StrSplit(text, '/');
  if (ranks.size() != kBoardWidth) {
    return msg::wrong_rank_count(Printable(text), ranks.size());
  }
  Pieces pieces;
  for (int row = 0; row < kBoardWidth; ++row) {
    RETURN_IF_ERROR(ParseRank(ranks[row], kBoardWidth - 1 - row, empty, pieces));
  }
  if (Count(pieces.tigers) != kTigerCount) {
    return msg::wrong_number_of_tigers(Printable(text), Count(pieces.tigers));
  }
  return pieces;
}

}  // namespace

absl::StatusOr<Position> ParseFen(std::string_view fen) {
  const std::vector<std::string> fields = SplitWords(fen);
  if (fields.size() != 4) {
    return msg::wrong_fen_field_count(Printable(fen), fields.size());
  }
  const std::string side = absl::AsciiStrToLower(fields[1]);
  if (side != "g" && side != "t") {
    return msg::bad_side_to_move(Printable(fields[1]));
  }
  ASSIGN_OR_RETURN(const int in_hand,
                   ParseNumber(msg::bad_goats_in_hand, fields[2], 0, kGoatCount));
  ASSIGN_OR_RETURN(const int captured,
                   ParseNumber(msg::bad_goats_captured, fields[3], 0, kCapturesToWin));
  return PositionFrom(fields[0], side == "g" ? kGoats : kTigers, in_hand, captured);
}

absl::StatusOr<Position> PositionFrom(const std::string& board, Side to_move,
                                      std::optional<int> in_hand, std::optional<int> captured,
                                      std::optional<char> empty) {
  ASSIGN_OR_RETURN(const Pieces pieces, ParseBoard(board, empty));
  const int on_board = Count(pieces.goats);
  const int total = on_board + in_hand.value_or(0) + captured.value_or(0);
  if (total > kGoatCount || (in_hand && captured && total < kGoatCount)) {
    return msg::wrong_goat_total(on_board, in_hand.value_or(0), captured.value_or(0), total);
  }
  if (!captured && total < kGoatCount - kCapturesToWin) return msg::too_few_goats(total);
  return Position(pieces.tigers, pieces.goats, to_move, in_hand.value_or(kGoatCount - total));
}

char PieceOn(const Position& position, Point point, char empty) {
  if (Contains(position.tigers(), point)) return 'T';
  return Contains(position.goats(), point) ? 'G' : empty;
}

std::string FormatBoard(const Position& position, char tiger) {
  PointLetters letters{};
  for (const Point point : PointsOf(position.tigers())) letters[point] = tiger;
  for (const Point point : PointsOf(position.goats())) letters[point] = 'G';
  return FormatRanks(letters);
}

std::string FormatRanks(const PointLetters& letters) {
  std::string text;
  for (int rank = kBoardWidth - 1; rank >= 0; --rank) {
    for (int file = 0; file < kBoardWidth; ++file) {
      if (const char letter = letters[PointAt(file, rank)]; letter != '\0') {
        text += letter;
      } else if (file > 0 && absl::ascii_isdigit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (rank > 0) text += '/';
  }
  return text;
}

std::string FormatFen(const Position& position) {
  return absl::StrCat(FormatBoard(position), position.to_move() == kGoats ? " g " : " t ",
                      position.in_hand(), " ", position.captured());
}

}  // namespace baghchal
