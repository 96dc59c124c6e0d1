#include "protocol/records/record_reader.h"

#include <utility>

#include "absl/strings/match.h"
#include "protocol/notation/any_position.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/normalise.h"

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kWaitForMore{50};
constexpr std::size_t kMaxTitleLines = 20;

// In a table, a row may start with "#" too, as in "#7" or "#,fen".
bool IsComment(const std::string& line) {
  return FirstCharacter(line) == "#" && (SplitWords(Normalise(line))[0] == "#" ||
                                         line.find_first_of(",;\t|") == std::string::npos);
}

Record Unreadable(const NumberedLine& line) {
  return {line.number,
          absl::UnimplementedError(
              Quoted(line.text) +
              " is in no notation that we read. Those are PGN and moves such as c3 a1b2, FEN, "
              "XBoard's, PyPI's, OBX, libbaghchal's, and CSV or JSON with a fen or moves")};
}

}  // namespace

std::optional<Record> RecordReader::Next() {
  while (ready_.empty()) {
    if (const auto line = !titles_.empty() && IsIdle() ? std::nullopt : file_.Next()) {
      ReadFrom(*line);
    } else if (titles_.empty()) {
      if (!std::exchange(has_answered_, true) && file_.status().ok())
        on_note_(1, "there is no game or position");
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
  if (line.text.find_first_not_of(" \t[],") == std::string::npos) return;  // Of a JSON array.
  if (const std::optional<Row> row = ReadJsonRow(file_, line)) {
    AcceptTitles();
    return ready_.push_back(ReadRow(line.number, *row));
  }
  const LineKind kind(line.text);
  const bool is_text =
      kind.kind == LineKind::kOther || (kind.kind == LineKind::kBlank && !IsComment(line.text));
  if (const std::optional<SheetHeader> header = is_text ? SheetHeader::Of(line.text) : std::nullopt;
      header && (!sheet_ || header->Has({"fen"}) || header->names == sheet_->names)) {
    sheet_ = header;
    AcceptTitles();
    return header->IsScoreSheet() ? RewriteScoreSheet() : void();
  }
  // A header without a column named fen may have been only a title.
  if (sheet_ && (sheet_->Has({"fen"}) || absl::StrContains(line.text, sheet_->separator)))
    return ReadSheetRow(line);
  if (kind.kind == LineKind::kBlank) return;
  if (kind.kind == LineKind::kOther) titles_.push_back(line);
  // Below other data, text is a title only above the tags or the numbered moves of a game.
  const bool starts_clearly = kind.first == Token::kTag || kind.first == Token::kNumber;
  if (titles_.size() > kMaxTitleLines ||
      (has_data_ && starts_clearly == (kind.kind == LineKind::kOther)))
    RefuseTitles();
  if (kind.kind == LineKind::kOther) return;
  const std::string title = AcceptTitles();
  if (std::exchange(after_set_up_, false) && kind.kind == LineKind::kMoves) {
    on_note_(line.number,
             "these moves are played from the start; to play them from the position above, "
             "put them on its line after the word moves");
  }
  if (kind.kind != LineKind::kPosition) return ReadGame(line, title);
  auto& content = ready_.emplace_back(ReadPosition(line.number, kind)).content;
  if (!content.ok() && JoinWords(kind.position).find_first_of(",|") != std::string::npos) {
    content = Refuse(MessageOf(content.status()),
                     "; if this is a table, it needs a header with a column named fen");
  }
  after_set_up_ =
      content.ok() && content->game.moves().empty() && content->game.start() != Position();
}

void RecordReader::RefuseTitles() {
  for (const NumberedLine& line : std::exchange(titles_, {})) ready_.push_back(Unreadable(line));
  has_data_ = true;
}

std::string RecordReader::AcceptTitles() {
  std::string title;
  for (const NumberedLine& line : std::exchange(titles_, {})) {
    on_note_(line.number, Quoted(line.text) + " is taken for a title");
    title += " " + line.text;
  }
  has_data_ = true;
  return JoinWords(SplitWords(title));
}

void RecordReader::ReadSheetRow(const NumberedLine& line) {
  const auto own_cells = SplitCells(line.text, sheet_->separator);
  const auto is_position = [](const std::string& cell) { return !LineKind(cell).position.empty(); };
  if ((IsComment(line.text) && !(own_cells && std::ranges::any_of(*own_cells, is_position))) ||
      Normalise(line.text).find_first_not_of(" \t,;|\"") == std::string::npos)
    return;
  const auto cells = sheet_->ReadCells(file_, line.text);
  ready_.push_back(cells ? ReadRow(line.number, sheet_->RowOf(*cells))
                         : Record{line.number, Refuse("a quoted cell starts here and never ends")});
}

// Replaces its rows by ordinary lines of moves.
void RecordReader::RewriteScoreSheet() {
  std::vector<NumberedLine> lines;
  while (file_.NextInto(lines)) {
    std::string& text = lines.back().text;
    if (!absl::StrContains(text, sheet_->separator) || IsComment(text)) continue;
    if (SheetHeader::Of(text)) break;
    const auto cells = sheet_->ReadCells(file_, text);
    if (cells && cells->size() == sheet_->names.size()) text = sheet_->MovesOf(*cells);
  }
  file_.PutBack(lines);
  sheet_.reset();
}

Record RecordReader::ReadRow(std::int64_t line, const Row& row) {
  const bool has_game = !row.pgn.empty() || LineKind(row.moves).IsMostlyMoves();
  const auto read_game = [&](std::optional<Position> start) {
    GameParser parser(line, rules_, on_note_);
    return row.pgn.empty() ? parser.ReadAll(row.tags + row.moves, start) : parser.ReadAll(row.pgn);
  };
  if (row.fen.value_or("").empty()) {
    if (has_game || !row.moves.empty()) return read_game({});
    return {line, Refuse(sheet_ ? "the fen column is empty" : "this JSON has no field fen")};
  }
  LineKind cell(*row.fen);
  if (cell.position.empty()) cell.position = SplitWords(*row.fen);
  Record position = ReadPosition(line, cell);
  if (!has_game || !position.content.ok()) return position;
  if (mode_ == Mode::kPositions) {
    if (!std::exchange(has_noted_moves_, true))
      on_note_(line, "the fen is taken as it stands, and the moves beside it are not played");
    return position;
  }
  const Position& fen = position.content->game.position();
  Record game = read_game(fen);
  if (!game.content.ok()) {
    on_note_(line, "only the fen is read, not its moves: " + MessageOf(game.content.status()));
    return position;
  }
  return game.content->game.start() == fen || game.content->game.position() == fen ? game
                                                                                   : position;
}

Record RecordReader::ReadPosition(std::int64_t line, const LineKind& kind) {
  WrittenPosition start;
  const absl::Status status = ParseGame(kind.position, rules_, &start).status();
  if (!status.ok()) return {line, status};
  if (!start.warning.empty()) on_note_(line, start.warning);
  Record record = GameParser(line, rules_, on_note_).ReadAll(kind.after_position, start.position);
  if (record.content.ok() && start.is_obx && mode_ == Mode::kGames && !sheet_)
    FollowObxGame(record.content->game);
  return record;
}

void RecordReader::FollowObxGame(Game& game) {
  while (std::optional<NumberedLine> line = file_.Next()) {
    const LineKind kind(line->text);
    if (kind.kind == LineKind::kBlank && !line->too_long) continue;
    const WrittenPosition next = ParseAnyPosition(kind.position).value_or(WrittenPosition());
    const bool follows = !line->too_long && next.last_move && game.IsLegal(*next.last_move) &&
                         game.position().After(*next.last_move) == next.position;
    const absl::Status room = CheckRoomForMove(game);
    if (follows && !room.ok()) on_note_(line->number, MessageOf(room) + ", so another starts here");
    if (!follows || !room.ok()) return file_.PutBack(*std::move(line));
    game.Play(*next.last_move);
  }
}

void RecordReader::ReadGame(NumberedLine line, const std::string& title) {
  const std::int64_t first_line = line.number;
  GameParser game(first_line, rules_, on_note_);
  for (bool is_wrapped = false;;) {
    if (std::optional<std::string> rest = game.Take(line)) {
      if (!rest->empty())
        file_.PutBack(NumberedLine{{*std::move(rest), line.too_long}, line.number});
      break;
    }
    if (!game.has_tags() && !game.IsInBrackets() && IsIdle()) break;
    std::optional<NumberedLine> next = file_.Next();
    if (!next) break;
    line = *std::move(next);
    if (!game.IsInBrackets() && !Continues(game, line, is_wrapped)) {
      file_.PutBack(line);
      break;
    }
  }
  if (game.IsOnlyComment()) return on_note_(first_line, "this comment belongs to no game");
  auto& content = ready_.emplace_back(game.Finish()).content;
  if (!content.ok() || title.empty()) return;
  if (content->Tag("Event").empty()) return content->SetTag("Event", title);
  auto& comments = content->annotations[0].comments;
  comments.insert(comments.begin(), title);
}

// Unnumbered moves may be one game to a line, or one game over many lines. Take whichever reading
// makes more of the moves legal. `is_wrapped` is set once the game is known to span lines.
bool RecordReader::Continues(GameParser& game, const NumberedLine& line, bool& is_wrapped) {
  const LineKind kind(line.text);
  const bool is_text = kind.kind == LineKind::kOther && kind.other_words > 0;
  const bool may_be_title = game.is_after_blank_line() ||
                            (!game.has_tags() && !game.IsBare() && kind.first == Token::kWord);
  if (kind.kind == LineKind::kPosition || (is_text && game.has_moves() && may_be_title))
    return false;
  if (!game.IsBare() || kind.kind == LineKind::kBlank || kind.kind == LineKind::kTag) return true;
  if (is_text || line.too_long) return is_wrapped;
  if (kind.moves == 0) return true;
  const int afresh = GameParser(0, rules_, {}).TryMoves(line.text).first;
  if (afresh == 0 && is_wrapped) return true;
  const auto [onwards, fits_whole] = game.TryMoves(line.text);
  if (is_wrapped && onwards < afresh)
    on_note_(line.number, "these moves cannot go on from the line above, so they start a new game");
  if (onwards != afresh) return is_wrapped = onwards > afresh;
  if (is_wrapped || !fits_whole) return is_wrapped;
  const bool continues = mode_ == Mode::kGames && onwards <= 2;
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
