#include "protocol/records/record_reader.h"

#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "protocol/notation/any_position.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/normalise.h"
#include "protocol/text/json.h"

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kWaitForMore{50};
constexpr std::size_t kMaxTitleLines = 20;
constexpr std::size_t kMaxLinesOfARow = 100;

// In a table, a row may start with "#" too, as in "#7" or "#,fen".
bool IsComment(std::string_view line) {
  SkipSpace(line);
  return line.starts_with('#') &&
         (StartsWithSpace(line.substr(1)) || line.find_first_of(",;\t|") == std::string_view::npos);
}

bool HasBoard(std::string row, char separator) {
  std::ranges::replace(row, separator, ' ');
  return std::ranges::any_of(SplitWords(row), IsBoardLike);
}

Record Unreadable(const NumberedLine& line) {
  return {line.number, Refuse(Quoted(line.text), " is not a position, a tag or a list of moves")};
}

}  // namespace

std::optional<Record> RecordReader::Next() {
  while (ready_.empty()) {
    const bool titles_stand_alone = !titles_.empty() && IsIdle();
    const std::optional<NumberedLine> line = titles_stand_alone ? std::nullopt : file_.Next();
    if (line) {
      ReadFrom(*line);
    } else if (titles_.empty()) {
      if (!std::exchange(has_answered_, true) && file_.status().ok())
        Note(1, "there is no game or position");
      return std::nullopt;
    } else {
      RefuseTitles();
    }
  }
  Record record = std::move(ready_.front());
  ready_.pop_front();
  has_answered_ = true;
  return record;
}

absl::Status RecordReader::Locate(const Record& record) const {
  return Refuse(file_.name(), ":", record.line, ": ", MessageOf(record.content.status()));
}

void RecordReader::ReadFrom(const NumberedLine& line) {
  if (line.too_long) {
    RefuseTitles();
    return ready_.push_back({line.number, line.status()});
  }
  if (line.text.starts_with("{\"") && ReadJson(line)) return;
  const LineKind kind(line.text);
  const bool may_be_header =
      kind.kind == LineKind::kOther || (kind.kind == LineKind::kBlank && !IsComment(line.text));
  if (const std::optional<FenColumn> column =
          may_be_header ? FindFenColumn(line.text) : std::nullopt) {
    column_ = column;
    return AcceptTitles();
  }
  if (column_) return ReadRow(line);
  if (kind.kind == LineKind::kBlank) return;
  if (kind.kind == LineKind::kOther) return HoldAsTitle(line);
  AcceptTitles();
  if (std::exchange(after_set_up_, false) && kind.kind == LineKind::kMoves) {
    on_note_(line.number,
             "these moves are played from the start; to play them from the position above, "
             "put them on its line after the word moves");
  }
  if (kind.kind != LineKind::kPosition) return ReadGame(line);
  Record& record = ready_.emplace_back(ReadPosition(line.number, kind.words));
  if (!record.content.ok() && JoinWords(kind.words).find_first_of(",|") != std::string::npos) {
    record.content = Refuse(MessageOf(record.content.status()),
                            "; if this is a table, it needs a header with a column named fen");
  }
  after_set_up_ = record.content.ok() && record.content->game.moves().empty() &&
                  record.content->game.start() != Position();
}

// Returns false if the line is not JSON after all: a PGN comment may start in the same way.
bool RecordReader::ReadJson(const NumberedLine& line) {
  const absl::StatusOr<JsonInput> json = ParseJsonObject(line.text);
  if (!json.ok()) return false;
  AcceptTitles();
  const auto fen = json->find("fen");
  ready_.push_back(fen != json->end() && fen->is_string()
                       ? ReadPosition(line.number, SplitWords(fen->get<std::string>()))
                       : Record{line.number, Refuse("this JSON has no field fen")});
  return true;
}

void RecordReader::HoldAsTitle(const NumberedLine& line) {
  titles_.push_back(line);
  if (has_data_ || titles_.size() > kMaxTitleLines) RefuseTitles();
}

void RecordReader::RefuseTitles() {
  for (const NumberedLine& line : std::exchange(titles_, {})) ready_.push_back(Unreadable(line));
  has_data_ = true;
}

void RecordReader::AcceptTitles() {
  for (const NumberedLine& line : std::exchange(titles_, {}))
    on_note_(line.number, Quoted(line.text) + " is taken for a title");
  has_data_ = true;
}

void RecordReader::ReadRow(const NumberedLine& first) {
  if (IsComment(first.text) ||
      Normalise(first.text).find_first_not_of(" \t,;|\"") == std::string::npos)
    return;
  // A quoted cell may hold line ends, but a second board shows that the quote was a stray one.
  std::string row = first.text;
  std::vector<NumberedLine> further;
  std::optional<std::vector<std::string>> cells;
  while (!(cells = SplitCells(row, column_->separator)) && further.size() < kMaxLinesOfARow &&
         row.size() < kMaxLineBytes) {
    std::optional<NumberedLine> line = file_.Next();
    if (!line) break;
    const std::string& text = further.emplace_back(*std::move(line)).text;
    if (HasBoard(text, column_->separator) && HasBoard(row, column_->separator)) break;
    row += "\n" + text;
  }
  if (!cells) {
    for (; !further.empty(); further.pop_back()) file_.PutBack(further.back());
    return ready_.push_back({first.number, Refuse("a quoted cell starts here and never ends")});
  }
  const LineKind cell(column_->index < cells->size() ? (*cells)[column_->index] : "");
  ready_.push_back(cell.words.empty() ? Record{first.number, Refuse("the fen column is empty")}
                                      : ReadPosition(first.number, cell.words));
}

Record RecordReader::ReadPosition(std::int64_t line, Words words) {
  WrittenPosition start;
  absl::StatusOr<Game> game = ParseGame(words, rules_, &start);
  if (!game.ok()) return {line, game.status()};
  if (!start.warning.empty()) on_note_(line, start.warning);
  if (start.is_obx && mode_ == Mode::kGames && !column_) FollowObxGame(*game);
  return {line, GameRecord{*std::move(game)}};
}

void RecordReader::FollowObxGame(Game& game) {
  while (std::optional<NumberedLine> line = file_.Next()) {
    const LineKind kind(line->text);
    if (kind.kind == LineKind::kBlank && !line->too_long) continue;
    const WrittenPosition next = ParseAnyPosition(kind.words).value_or(WrittenPosition());
    if (line->too_long || !next.last_move || !game.IsLegal(*next.last_move) ||
        game.position().After(*next.last_move) != next.position) {
      return file_.PutBack(*std::move(line));
    }
    if (const absl::Status room = CheckRoomForMove(game); !room.ok()) {
      on_note_(line->number, MessageOf(room) + ", so another starts here");
      return file_.PutBack(*std::move(line));
    }
    game.Play(*next.last_move);
  }
}

void RecordReader::ReadGame(NumberedLine line) {
  const std::int64_t first_line = line.number;
  GameParser game(first_line, rules_, on_note_);
  bool is_wrapped = false;
  while (true) {
    if (std::optional<std::string> rest = game.Take(line)) {
      if (!rest->empty()) file_.PutBack({{*std::move(rest), line.too_long}, line.number});
      break;
    }
    if (!game.has_tags() && !game.IsInBrackets() && IsIdle()) break;
    std::optional<NumberedLine> next = file_.Next();
    if (!next) break;
    line = *std::move(next);
    if (!game.IsInBrackets() && !Continues(game, line, LineKind(line.text), is_wrapped)) {
      file_.PutBack(line);
      break;
    }
  }
  if (game.IsOnlyComment()) return on_note_(first_line, "this comment belongs to no game");
  ready_.push_back(game.Finish());
}

// Unnumbered moves may be one game to a line, or one game over many lines. Take whichever reading
// makes more of the moves legal. `is_wrapped` is set once the game is known to span lines.
bool RecordReader::Continues(GameParser& game, const NumberedLine& line, const LineKind& kind,
                             bool& is_wrapped) {
  if (kind.kind == LineKind::kPosition || (kind.kind == LineKind::kOther && game.MayHaveEnded()))
    return false;
  if (!game.IsBare() || kind.kind == LineKind::kBlank || kind.kind == LineKind::kTag) return true;
  if (kind.kind == LineKind::kOther || line.too_long) return is_wrapped;
  if (kind.moves.empty()) return true;
  const int afresh = GameParser(0, rules_, {}).CountPlayable(kind.moves);
  if (afresh == 0 && is_wrapped) return true;
  const int onwards = game.CountPlayable(kind.moves);
  if (is_wrapped && onwards < afresh)
    on_note_(line.number, "these moves cannot go on from the line above, so they start a new game");
  if (onwards != afresh) return is_wrapped = onwards > afresh;
  if (is_wrapped || onwards < std::ssize(kind.moves)) return is_wrapped;
  const bool continues = mode_ == Mode::kGames && kind.moves.size() <= 2;
  if (!std::exchange(has_noted_doubt_, true)) {
    on_note_(line.number,
             absl::StrCat("these moves could go on from the line above or start anew; "
                          "such lines are taken to ",
                          continues ? "go on" : "start anew", ". Number the moves to settle it"));
  }
  return continues;
}

// A script that waits for each answer sends no next line, so a pause also ends a record.
bool RecordReader::IsIdle() const {
  return mode_ == Mode::kPositions && file_.IsIdle(kWaitForMore);
}

}  // namespace baghchal
