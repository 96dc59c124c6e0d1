#include "protocol/formats/records/record_reader.h"

#include <set>
#include <utility>

#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/game_splitter.h"

namespace baghchal {
namespace {

constexpr std::size_t kMaxTitleLines = 20;

}  // namespace

RecordReader::RecordReader(TextFile file, Mode mode, const Rules& rules, NoteHandler on_note)
    : mode_(mode), rules_(rules) {
  files_.push_back(std::move(file));
  // These notes say how the whole file is read, so one of each is enough.
  on_note_ = [on_note = std::move(on_note), given = std::set<std::string>()](
                 std::int64_t line, const absl::Status& note) mutable {
    const bool is_about_file = IsOneOf(
        CodeOf(note), {msg::lines_assumed_one_game.code, msg::lines_assumed_separate_games.code,
                       msg::moves_beside_fen_ignored.code});
    if (!is_about_file || given.insert(CodeOf(note)).second) on_note(line, note);
  };
}

std::optional<Record> RecordReader::Next() {
  while (ready_.empty()) {
    TextFile& file = files_.back();
    const std::int64_t number = file.line();
    const std::optional<std::string_view> line = file.Peek();
    if (line && mode_ == Mode::kEachLine && files_.size() == 1) {
      const std::string text(*line);
      if (Skip(file, text.size())) files_.push_back(TextFile::Holding(file.name(), text, number));
    } else if (line) {
      ReadNext(file);
    } else if (!titles_.empty() && (files_.size() == 1 || mode_ == Mode::kEachLine)) {
      RefuseTitles();
    } else if (files_.size() > 1) {
      files_.pop_back();
    } else {
      if (!std::exchange(has_answered_, true) && file.status().ok()) on_note_(1, msg::no_records());
      return std::nullopt;
    }
  }
  Record record = std::move(ready_.front());
  ready_.pop_front();
  has_answered_ = true;
  return record;
}

absl::Status RecordReader::Locate(const Record& record) const {
  return msg::at_line(file().name(), record.line, record.content.status());
}

// A line may hold very many games or JSON objects, so those are read without a look at all of it.
void RecordReader::ReadNext(TextFile& file) {
  if (is_at_next_game_) return ReadGame(file, "");
  if (const std::optional<Row> row = ReadJsonRow(file)) return AddRow(row);
  const std::int64_t number = file.line();
  const std::string text(*file.Peek());
  const LineKind kind(text);
  const bool is_empty = text.find_first_not_of(" \t[],;") == std::string::npos;
  if (!is_empty && ReadHeader(file, text, kind)) return;
  if (!is_empty && sheet_ && sheet_->HasRow(text)) return AddRow(sheet_->ReadRow(file));
  const bool is_game = kind.kind == LineKind::kTag || kind.kind == LineKind::kMoves;
  if (!is_game && (!Skip(file, text.size()) || is_empty)) return;
  if (kind.kind == LineKind::kBlank) {
    if (!IsOneOf(FirstCharacter(text), {"", "#", "%", "\""}))
      on_note_(number, msg::stray_comment(Printable(text)));
    return;
  }
  // After the first record, text is a title only if it has no number, and a tag or number follows.
  if (kind.kind == LineKind::kOther) {
    titles_[number] = text;
    if (titles_.size() > kMaxTitleLines || (has_data_ && kind.StartsClearly())) RefuseTitles();
    return;
  }
  if (has_data_ && !kind.StartsClearly()) RefuseTitles();
  const std::string title = AcceptTitles();
  if (std::exchange(after_set_up_, false) && kind.kind == LineKind::kMoves)
    on_note_(number, msg::moves_played_from_start());
  return is_game ? ReadGame(file, title) : ReadPosition(file, number, kind);
}

// Returns false, having read nothing, if the line is no header.
bool RecordReader::ReadHeader(TextFile& file, const std::string& text, const LineKind& kind) {
  if (kind.kind != LineKind::kOther && (kind.kind != LineKind::kBlank || IsCommentLine(text)))
    return false;
  const std::optional<Sheet> sheet = Sheet::WithHeader(text);
  if (!sheet || (sheet_ && !sheet->Has({"fen"}) && sheet->names != sheet_->names)) return false;
  const std::int64_t number = file.line();
  if (!Skip(file, text.size())) return true;
  while (file.Peek() && FirstCharacter(*file.Peek()).empty()) Skip(file, file.Peek()->size());
  // If no row follows, the line may have been a title.
  if (file.Peek() && !sheet->HasRow(*file.Peek())) titles_[number] = text;
  if (sheet->IsScoreSheet()) {
    files_.push_back(sheet->ReadAsMoves(file));
  } else {
    sheet_ = sheet;
  }
  return true;
}

void RecordReader::AddRow(const std::optional<Row>& row) {
  if (!row) return;
  AcceptTitles();
  ready_.push_back(ParseRow(*row, rules_, mode_ == Mode::kGames, on_note_));
}

void RecordReader::ReadPosition(TextFile& file, std::int64_t line, LineKind kind) {
  if (mode_ == Mode::kGames) {
    const WrittenPosition start = ParseAnyPosition(kind.position).value_or(WrittenPosition());
    if (start.is_obx) kind.after_position += ReadObxMoves(file, start.position);
  }
  auto& content = ready_.emplace_back(ParsePositionLine(kind, line, {rules_}, on_note_)).content;
  if (!content.ok() && JoinWords(kind.position).find_first_of(",|") != std::string::npos)
    content = msg::table_without_header(content.status());
  after_set_up_ =
      content.ok() && content->game.moves().empty() && content->game.start() != Position();
}

// Reads the lines of OBX that follow from the position, and returns them as moves with comments.
std::string RecordReader::ReadObxMoves(TextFile& file, const Position& start) {
  std::string moves;
  for (Game game(start, rules_); const std::optional<std::string_view> text = file.Peek();) {
    const LineKind kind{std::string(*text)};
    const WrittenPosition next = ParseAnyPosition(kind.position).value_or(WrittenPosition());
    moves += "\n";
    if (!FirstCharacter(*text).empty() && !IsSkippedLine(*text)) {
      const bool follows = next.last_move && next.warning.ok() && game.IsLegal(*next.last_move) &&
                           game.position().After(*next.last_move) == next.position;
      const absl::Status room = CheckRoomForMove(game);
      if (follows && !room.ok()) on_note_(file.line(), msg::game_split(room));
      if (!follows || !room.ok()) break;
      // The first line has no last move to number, so the second gives the first move's number.
      const int number = next.counters.move_number - (next.position.to_move() == kGoats ? 1 : 0);
      if (game.moves().empty() && number > 1) absl::StrAppend(&moves, number, ". ");
      game.Play(*next.last_move);
      moves += FormatMove(*next.last_move) + " " + kind.after_position;
    }
    Skip(file, text->size());
  }
  return moves;
}

void RecordReader::ReadGame(TextFile& file, const std::string& title) {
  const std::int64_t line = file.line();
  const GameText game = ReadGameText(file, rules_, mode_ == Mode::kGames, on_note_);
  is_at_next_game_ = game.ends_amid_line && file.Peek();
  if (game.fault) return ready_.push_back({game.fault->line, game.fault->cause});
  if (game.is_only_comment) return on_note_(line, msg::stray_comment(Excerpt(game.text)));
  // A comment on a line of its own could be meant for the game above.
  if (has_answered_ && game.text[0] == '{' && game.text.find('}') == game.text.find("}\n"))
    on_note_(line, msg::comment_between_games());
  auto& content = ready_.emplace_back(ParseRecord(game.text, line, {rules_}, on_note_)).content;
  if (!content.ok() || title.empty()) return;
  if (content->Tag("Event").empty()) return content->SetTag("Event", title);
  auto& comments = content->annotations[0].comments;
  comments.insert(comments.begin(), title);
}

// Returns false, having refused the text, if it has a fault.
bool RecordReader::Skip(TextFile& file, std::size_t count) {
  const std::optional<LineFault> fault = file.Skip(count);
  if (!fault) return true;
  RefuseTitles();
  ready_.push_back({fault->line, fault->cause});
  return false;
}

void RecordReader::RefuseTitles() {
  for (const auto& [line, text] : std::exchange(titles_, {}))
    ready_.push_back({line, msg::unknown_notation(Printable(text))});
  has_data_ = true;
}

std::string RecordReader::AcceptTitles() {
  std::string title;
  for (const auto& [line, text] : std::exchange(titles_, {})) {
    on_note_(line, msg::taken_for_title(Printable(text)));
    title += " " + text;
  }
  has_data_ = true;
  return JoinWords(SplitWords(title));
}

}  // namespace baghchal
