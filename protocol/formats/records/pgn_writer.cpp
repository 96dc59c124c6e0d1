#include "protocol/formats/records/pgn_writer.h"

#include <algorithm>
#include <array>
#include <ctime>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "engine/system/fork_mutex.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/xboard.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr std::size_t kLineWidth = 79;
constexpr std::array kRequiredTags = {"Event", "Site", "Date", "Round", "White", "Black", "Result"};

std::string FormatTag(const std::string& name, const std::string& value) {
  std::string text =
      absl::StrReplaceAll(Printable(value, std::string::npos), {{"\\", "\\\\"}, {"\"", "\\\""}});
  // Our reader would end the value at a curly quote before a bracket too.
  if (absl::StrContains(text, ']'))
    absl::StrReplaceAll({{"“", "\\“"}, {"”", "\\”"}, {"„", "\\„"}}, &text);
  return "[" + name + " \"" + text + "\"]\n";
}

std::string FormatTags(const GameRecord& record, PgnDialect dialect) {
  std::string text;
  for (const std::string name : kRequiredTags) {
    const std::string value = name == "Result" ? record.Result() : record.Tag(name);
    text += FormatTag(name, !value.empty() ? value : name == "Date" ? "????.??.??" : "?");
  }
  for (const auto& tag : record.tags) {
    const auto is_this = [&](const char* name) { return absl::EqualsIgnoreCase(tag.first, name); };
    if (std::ranges::none_of(kRequiredTags, is_this)) text += FormatTag(tag.first, tag.second);
  }
  const bool is_xboard = dialect == PgnDialect::kXboard;
  text += is_xboard ? FormatTag("Variant", "fairy") + FormatTag("VariantMen", xboard::VariantMen())
                    : FormatTag("Variant", "baghchal");
  const Rules& rules = record.game.rules();
  if (rules.blocked_goats == BlockedGoats::kLoss) text += FormatTag("BlockedGoats", "loss");
  if (rules.repetition == Repetition::kForbidden) text += FormatTag("Repetition", "forbidden");
  if (rules.move_limit > 0) text += FormatTag("MoveLimit", std::to_string(rules.move_limit));
  const Game& game = record.game;
  if (game.start() == Position() && game.start_counters() == MoveCounters() && !is_xboard)
    return text;
  return text + FormatTag("SetUp", "1") +
         FormatTag("FEN", is_xboard ? xboard::FormatStart(game) : FormatStartIgnoringNumber(game));
}

// The moves of one game, in lines that fit the width.
class MovetextWriter {
 public:
  MovetextWriter(const GameRecord& record, PgnDialect dialect)
      : record_(record), dialect_(dialect) {}

  std::string Write() {
    AddLine(0, record_.game.moves(), record_.annotations, true);
    if (record_.game.moves().empty() && MoveNumber(record_.game, 0) > 1)
      Add(FormatMoveNumber(record_.game, 0));
    Add(record_.Result());
    EndLine();
    return text_;
  }

 private:
  // `ply` is that of the first move. For readability, the main line breaks after each annotation.
  void AddLine(std::size_t ply, std::span<const Move> moves, const Annotations& annotations,
               bool is_main) {
    bool needs_number = true;
    for (std::size_t played = 0; played <= moves.size(); ++played) {
      const Annotation& annotation = AnnotationAt(annotations, played);
      std::span<const std::string> marks = annotation.marks;
      if (played > 0) {
        const bool has_suffix = !marks.empty() && !marks.front().starts_with('$');
        Add(MoveText(ply + played - 1, moves[played - 1], std::exchange(needs_number, false),
                     is_main) +
            (has_suffix ? marks.front() : ""));
        marks = marks.subspan(has_suffix ? 1 : 0);
      }
      for (const std::string& mark : marks) Add(mark);
      for (const std::string& comment : annotation.comments) AddComment(comment);
      for (const Variation& variation : annotation.variations) {
        opening_ += "(";
        AddLine(ply + played - 1, variation.moves, variation.annotations, false);
        Add(")", "");
      }
      if (annotation.comments.empty() && annotation.variations.empty()) continue;
      needs_number = true;
      if (is_main && (played == 0 || played < moves.size())) EndLine();
    }
  }

  std::string MoveText(std::size_t ply, Move move, bool needs_number, bool is_main) const {
    const Side side = SideAt(record_.game, ply);
    // XBoard skips variations, but a two-leg jump inside one makes it misread the next move.
    std::string text = dialect_ == PgnDialect::kXboard && is_main
                           ? xboard::FormatPgnMove(side, move)
                           : FormatMove(move);
    if (side == kTigers && !needs_number) return text;
    return FormatMoveNumber(record_.game, ply) + " " + text;
  }

  void AddComment(const std::string& comment) {
    const std::string text = Printable(comment, std::string::npos);
    // PGN cannot escape a closing brace, but a rest-of-line comment may hold one.
    if (absl::StrContains(text, '}')) {
      Add("; " + text);
      return EndLine();
    }
    if (opening_.size() + text.size() + 2 <= kLineWidth) return Add("{" + text + "}");
    for (const std::string& word : SplitWords("{" + text + "}")) {
      Add(word);
      // At the start of a line, other readers would take these for a tag or an escape.
      if (line_.starts_with('[') || line_.starts_with('%')) line_.insert(0, " ");
    }
  }

  void Add(const std::string& piece, const std::string& gap = " ") {
    const std::string whole = std::exchange(opening_, "") + piece;
    if (line_.size() + gap.size() + whole.size() > kLineWidth) EndLine();
    line_ += (line_.empty() ? "" : gap) + whole;
  }

  void EndLine() {
    if (!line_.empty()) text_ += std::exchange(line_, {}) + "\n";
  }

  const GameRecord& record_;
  const PgnDialect dialect_;
  std::string text_;
  std::string line_;
  std::string opening_;  // An opening bracket, to be joined to the next piece.
};

}  // namespace

std::string FormatPgn(const GameRecord& record, PgnDialect dialect) {
  return FormatTags(record, dialect) + "\n" + MovetextWriter(record, dialect).Write();
}

std::string Today() {
  // std::localtime takes a lock of its own, and returns a buffer that all threads share.
  const std::lock_guard lock(ForkMutex());
  const std::time_t now = std::time(nullptr);
  std::array<char, 16> text{};
  std::strftime(text.data(), text.size(), "%Y.%m.%d", std::localtime(&now));
  return text.data();
}

}  // namespace baghchal
