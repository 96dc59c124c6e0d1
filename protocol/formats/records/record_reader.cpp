#include "protocol/formats/records/record_reader.h"

#include <utility>

#include "absl/strings/match.h"
#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/records/game_parser.h"

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kWaitForMore{50};
constexpr std::size_t kMaxTitleLines = 20;

// In a table, a row may start with "#" too, as in "#7" or "#,fen".
bool IsComment(const std::string& line) {
  return FirstCharacter(line) == "#" && (SplitWords(Normalise(line))[0] == "#" ||
                                         line.find_first_of(",;\t|") == std::string::npos);
}

}  // namespace

std::optional<Record> RecordReader::Next() {
  while (ready_.empty()) {
    if (const auto line = !titles_.empty() && IsIdle() ? std::nullopt : file_.Next()) {
      ReadFrom(*line);
    } else if (titles_.empty()) {
      if (!std::exchange(has_answered_, true) && file_.status().ok())
        on_note_(1, msg::no_records());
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
  return msg::at_line(file_.name(), record.line, record.content.status());
}

void RecordReader::ReadFrom(const NumberedLine& line) {
  if (line.too_long) {
    RefuseTitles();
    return ready_.push_back({line.number, line.status()});
  }
  LineKind kind(line.text);
  if (ReadAsFields(line, kind) || kind.kind == LineKind::kBlank) return;
  // After the first record, text is a title only if it has no number, and a tag or number follows.
  if (kind.kind == LineKind::kOther) {
    titles_.push_back(line);
    if (titles_.size() > kMaxTitleLines || (has_data_ && kind.StartsClearly())) RefuseTitles();
    return;
  }
  if (has_data_ && !kind.StartsClearly()) RefuseTitles();
  const std::string title = AcceptTitles();
  if (std::exchange(after_set_up_, false) && kind.kind == LineKind::kMoves) {
    on_note_(line.number, msg::moves_played_from_start());
  }
  if (kind.kind != LineKind::kPosition) return ReadGame(line, std::move(kind), title);
  auto& content = ready_.emplace_back(ReadPosition(line.number, kind)).content;
  if (!content.ok() && JoinWords(kind.position).find_first_of(",|") != std::string::npos) {
    content = msg::table_without_header(content.status());
  }
  after_set_up_ =
      content.ok() && content->game.moves().empty() && content->game.start() != Position();
}

// Reads the line as JSON or as part of a spreadsheet. Returns false if it is neither.
bool RecordReader::ReadAsFields(const NumberedLine& line, const LineKind& kind) {
  if (line.text.find_first_not_of(" \t[],") == std::string::npos) return true;
  if (const auto row = ReadJsonRow(file_, line)) {
    AcceptTitles();
    ready_.push_back(row->ok() ? ReadRow(line.number, **row) : Record{line.number, row->status()});
    return true;
  }
  const bool is_text =
      kind.kind == LineKind::kOther || (kind.kind == LineKind::kBlank && !IsComment(line.text));
  const std::optional<SheetHeader> header = is_text ? SheetHeader::Of(line.text) : std::nullopt;
  if (header && (!sheet_ || header->Has({"fen"}) || header->names == sheet_->names)) {
    sheet_ = header;
    AcceptTitles();
    if (!header->HasRecordInEachRow()) RewriteScoreSheet();
    return true;
  }
  // A header without a column named fen may have been only a title.
  const bool is_row = sheet_ && (sheet_->Has({"fen"}) || sheet_->Fits(line.text));
  if (is_row) ReadSheetRow(line);
  return is_row;
}

void RecordReader::RefuseTitles() {
  for (const NumberedLine& line : std::exchange(titles_, {}))
    ready_.push_back({line.number, msg::unknown_notation(Printable(line.text))});
  has_data_ = true;
}

std::string RecordReader::AcceptTitles() {
  std::string title;
  for (const NumberedLine& line : std::exchange(titles_, {})) {
    on_note_(line.number, msg::taken_for_title(Printable(line.text)));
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
                         : Record{line.number, msg::unclosed_cell()});
}

// Replaces the rows of a score sheet with ordinary lines of moves, and puts them back to be read.
void RecordReader::RewriteScoreSheet() {
  std::vector<NumberedLine> lines;
  while (file_.NextInto(lines)) {
    std::string& text = lines.back().text;
    if (SheetHeader::Of(text) || text.find_first_of("[{") != std::string::npos) break;
    if (!absl::StrContains(text, sheet_->separator) || IsComment(text)) continue;
    if (const auto cells = sheet_->ReadCells(file_, text)) text = sheet_->MovesOf(*cells);
  }
  file_.PutBack(lines);
  sheet_.reset();
}

Record RecordReader::ReadRow(std::int64_t line, const Row& row) {
  const bool has_game = !row.pgn.empty() || LineKind(row.moves).IsMostlyMoves();
  const auto read_game = [&](std::optional<Position> start) {
    const auto note = [&](std::int64_t, const absl::Status& warning) { on_note_(line, warning); };
    if (!row.pgn.empty()) return Record{line, ParseRecord(row.pgn, line, rules_, note).content};
    Record game = {line, ParseRecord(row.tags + row.moves, line, rules_, note, start).content};
    if (game.content.ok() && !row.comments.empty()) {
      std::vector<std::string>& comments = game.content->annotations[0].comments;
      comments.insert(comments.begin(), row.comments.begin(), row.comments.end());
    }
    return game;
  };
  if (row.fen.value_or("").empty()) {
    if (has_game || !row.moves.empty()) return read_game({});
    return {line, sheet_ ? msg::empty_fen_column() : msg::missing_fen_field()};
  }
  LineKind cell(*row.fen);
  if (cell.position.empty()) cell.position = SplitWords(*row.fen);
  Record position = ReadPosition(line, cell);
  if (!has_game || !position.content.ok()) return position;
  if (mode_ == Mode::kPositions) {
    if (!std::exchange(has_noted_moves_, true)) on_note_(line, msg::moves_beside_fen_ignored());
    return position;
  }
  const Position& fen = position.content->game.position();
  Record game = read_game(fen);
  if (!game.content.ok()) {
    on_note_(line, msg::only_fen_read(game.content.status()));
    return position;
  }
  return game.content->game.start() == fen || game.content->game.position() == fen ? game
                                                                                   : position;
}

Record RecordReader::ReadPosition(std::int64_t line, const LineKind& kind) {
  WrittenPosition start;
  const absl::Status status = ParseGame(kind.position, rules_, &start).status();
  if (!status.ok()) return {line, status};
  if (!start.warning.ok()) on_note_(line, start.warning);
  Record record = ParseRecord(kind.after_position, line, rules_, on_note_, start.position);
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
    if (follows && !room.ok()) on_note_(line->number, msg::game_split(room));
    if (!follows || !room.ok()) return file_.PutBack(*std::move(line));
    game.Play(*next.last_move);
  }
}

void RecordReader::ReadGame(NumberedLine line, LineKind kind, const std::string& title) {
  const std::int64_t first_line = line.number;
  GameSplitter game(rules_);
  for (bool is_wrapped = false;;) {
    if (std::optional<std::string> rest = game.Take(line, kind)) {
      if (!rest->empty())
        file_.PutBack(NumberedLine{{*std::move(rest), line.too_long}, line.number});
      break;
    }
    if (!game.has_tags() && !game.IsInBrackets() && IsIdle()) break;
    std::optional<NumberedLine> next = file_.Next();
    if (!next) break;
    line = *std::move(next);
    kind = LineKind(line.text);
    if (!game.IsInBrackets() && !Continues(game, line, kind, is_wrapped)) {
      file_.PutBack(line);
      break;
    }
  }
  if (game.refusal()) return ready_.push_back(*game.refusal());
  if (game.IsOnlyComment()) return on_note_(first_line, msg::stray_comment());
  auto& content =
      ready_.emplace_back(ParseRecord(game.text(), game.tokens(), first_line, rules_, on_note_))
          .content;
  if (!content.ok() || title.empty()) return;
  if (content->Tag("Event").empty()) return content->SetTag("Event", title);
  auto& comments = content->annotations[0].comments;
  comments.insert(comments.begin(), title);
}

// Whether the line continues the game. Unnumbered moves may be one game to a line, or one game over
// many lines, so pick the reading with more legal moves. `is_wrapped` records the second.
bool RecordReader::Continues(const GameSplitter& game, const NumberedLine& line,
                             const LineKind& kind, bool& is_wrapped) {
  const bool is_text = kind.kind == LineKind::kOther && !kind.words.empty();
  if (game.has_result())
    return kind.kind == LineKind::kBlank || (!is_text && kind.first.kind == Token::kResult);
  if (kind.kind == LineKind::kPosition) return false;
  if (is_text && game.MayPrecedeTitle(kind)) return IsNextLineAmidGame();
  if (kind.first.kind == Token::kResult) return true;
  if (!game.IsBare() || kind.kind == LineKind::kBlank || kind.kind == LineKind::kTag) return true;
  if (is_text || line.too_long) return is_wrapped;
  if (kind.moves == 0) return true;
  const std::size_t afresh = GameSplitter(rules_).CountPlayable(kind.words);
  if (afresh == 0 && is_wrapped) return true;
  const std::size_t onwards = game.CountPlayable(kind.words);
  if (is_wrapped && onwards < afresh) on_note_(line.number, msg::line_starts_new_game());
  if (onwards != afresh) return is_wrapped = onwards > afresh;
  if (is_wrapped || onwards < kind.words.size()) return is_wrapped;
  const bool continues = mode_ == Mode::kGames && onwards <= 2;
  if (!std::exchange(has_noted_doubt_, true)) {
    on_note_(line.number,
             continues ? msg::lines_assumed_one_game() : msg::lines_assumed_separate_games());
  }
  return continues;
}

bool RecordReader::IsNextLineAmidGame() {
  const std::optional<NumberedLine> line = IsIdle() ? std::nullopt : file_.Next();
  if (!line) return false;
  file_.PutBack(*line);
  const LineKind kind(line->text);
  return kind.kind == LineKind::kMoves && kind.first.kind == Token::kNumber &&
         kind.first.value != "1";
}

// A script that waits for each answer sends no next line, so a pause also ends a record.
bool RecordReader::IsIdle() const {
  return mode_ == Mode::kPositions && file_.IsIdle(kWaitForMore);
}

}  // namespace baghchal
