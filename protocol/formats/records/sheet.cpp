#include "protocol/formats/records/sheet.h"

#include <csv.h>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/normalise.h"

namespace baghchal {
namespace {

constexpr int kMaxLinesInRow = 1'000;

bool IsNumberColumn(std::string_view name) {
  return IsOneOf(name, {"move", "no", "no.", "#", "n", "nr", "number", "turn"});
}
bool IsNumbered(const Sheet& sheet) { return std::ranges::any_of(sheet.names, IsNumberColumn); }

bool HasOnly(const std::string& text, const char* letters) {
  return Normalise(text).find_first_not_of(letters) == std::string::npos;
}

// The row at the cursor, which runs on while a quoted cell is open.
struct PeekedRow {
  PeekedRow(const Sheet& sheet, TextFile& file) : text(*file.Peek()) {
    // If the next line is a whole row of its own, the open quote was a stray one.
    const auto is_whole_row = [&](const std::string& line) {
      const std::string spaced = absl::StrReplaceAll(line, {{{&sheet.separator, 1}, " "}});
      return std::ranges::count(line, sheet.separator) + 1 >= std::ssize(sheet.names) &&
             std::ranges::any_of(SplitWords(spaced), IsBoardLike);
    };
    const std::string first = text;
    const bool is_first_whole = first.find('"') != std::string::npos && is_whole_row(first);
    int lines = 1;
    cells = SplitCells(first, sheet.separator, [&]() -> std::optional<std::string_view> {
      if (++lines > kMaxLinesInRow || text.size() > kMaxLineBytes) return std::nullopt;
      const std::optional<std::string_view> next = file.Peek(text.size() + 1);
      if (!next || (is_first_whole && is_whole_row(std::string(*next)))) return std::nullopt;
      text.append("\n").append(*next);
      return next;
    });
    if (!cells) text = first;
    if (cells) cells->resize(std::max(cells->size(), sheet.names.size()));
  }

  std::string text;
  std::optional<Cells> cells;  // Nothing if a quote is never closed.
};

std::size_t ColumnOf(const Sheet& sheet, Side side) {
  return std::ranges::find(sheet.names, side, SideOfColumn) - sheet.names.begin();
}

// "12. c3 a1b2", with any other columns as a comment.
std::string MovesOf(const Sheet& sheet, Cells cells) {
  const std::size_t goats = ColumnOf(sheet, kGoats);
  const std::size_t tigers = ColumnOf(sheet, kTigers);
  if (tigers < goats && !LineKind(cells[tigers]).StartsClearly()) cells[goats].swap(cells[tigers]);
  std::string number;
  std::string moves;
  std::string comment;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    // Surplus cells go with the last column. One without a name may hold moves, if tabs align them.
    std::string name = sheet.names[std::min(i, sheet.names.size() - 1)];
    if (i == 0 && name.empty() && IsNumbered(sheet)) name = "row";
    const std::string cell = JoinWords(SplitWords(cells[i]));
    if (cell.empty()) continue;
    if (IsNumberColumn(name) && HasOnly(cell, "0123456789.):")) {
      (number.empty() ? number : moves) += cell.substr(0, cell.find_first_of(".):")) + ". ";
    } else if (SideOfColumn(name) || IsOneOf(name, {"", "result"})) {
      const bool needs_name = name == "result" || absl::StartsWithIgnoreCase(cell, "resign");
      absl::StrAppend(&moves, needs_name ? name + " " : "", cell, " ");
    } else {
      const bool is_note = IsOneOf(name, {"note", "notes", "comment", "comments"});
      absl::StrAppend(&comment, comment.empty() ? "; " : ", ", is_note ? "" : name + ": ", cell);
    }
  }
  return number + moves + comment;
}

}  // namespace

std::optional<Cells> SplitCells(std::string_view line, char separator,
                                const std::function<std::optional<std::string_view>()>& next_line) {
  // The library fills the last row, and starts another when that one has ended.
  using Rows = std::vector<Cells>;
  const auto on_cell = [](void* text, std::size_t size, void* rows) {
    Cells& row = static_cast<Rows*>(rows)->back();
    absl::StripAsciiWhitespace(&row.emplace_back(static_cast<char*>(text), size));
  };
  const auto on_end = [](int, void* rows) { static_cast<Rows*>(rows)->emplace_back(); };
  Rows rows(1);
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);  // With this option, an empty line is a row too.
  const absl::Cleanup free_parser = [&] { csv_free(&parser); };
  csv_set_delim(&parser, separator);
  for (std::optional text = line; text; text = next_line ? next_line() : std::nullopt) {
    for (const std::string_view part : {*text, {"\n"}})
      csv_parse(&parser, part.data(), part.size(), on_cell, on_end, &rows);
    if (rows.size() > 1) return std::move(rows.front());
  }
  return std::nullopt;
}

std::optional<Sheet> Sheet::WithHeader(const std::string& line) {
  const std::string lower = absl::AsciiStrToLower(Normalise(line));
  for (const char separator : {',', '\t', ';', '|'}) {
    const Sheet sheet = {separator, SplitCells(lower, separator).value_or(Cells())};
    const std::size_t width = sheet.names.size();
    if (sheet.Has({"fen"}) || (width > 1 && !sheet.IsScoreSheet()) ||
        (ColumnOf(sheet, kGoats) < width && ColumnOf(sheet, kTigers) < width))
      return sheet;
  }
  return std::nullopt;
}

bool Sheet::Has(std::initializer_list<std::string_view> some_names) const {
  return std::ranges::find_first_of(names, some_names) != names.end();
}

// A header without a column named fen may have been only a title, so then the line must have
// several cells. If it has too few, it must not start as a game does.
bool Sheet::HasRow(std::string_view line) const {
  if (IsScoreSheet())
    return line.find(separator) != std::string::npos && !IsOneOf(FirstCharacter(line), {"[", "{"});
  if (Has({"fen"})) return true;
  const std::size_t width = SplitCells(line, separator).value_or(names).size();
  return width >= names.size() || (width > 1 && !LineKind(std::string(line)).StartsClearly());
}

std::optional<Row> Sheet::ReadRow(TextFile& file) const {
  const std::int64_t line = file.line();
  const auto [text, cells] = PeekedRow(*this, file);
  if (const std::optional<LineFault> fault = file.Skip(text.size()))
    return {{fault->line, fault->cause}};
  const auto is_position = [](const std::string& cell) { return !LineKind(cell).position.empty(); };
  if (HasOnly(text, " \t,;|\"-:") ||
      (IsCommentLine(text) && !(cells && std::ranges::any_of(*cells, is_position))))
    return std::nullopt;
  if (!cells) return {{line, msg::unclosed_cell()}};
  Row row = {line, PgnTags()};
  for (std::size_t i = 0; i < cells->size(); ++i) {
    const std::string& cell = (*cells)[i];
    const std::string name = i < names.size() ? names[i] : "";
    if (i >= names.size() && !cell.empty())
      row.misfit.Update(msg::surplus_cell(names.size(), Printable(cell)));
    // A first column without a name labels the rows, as pandas writes it.
    row.fields->emplace_back(i == 0 && name.empty() ? "row" : name, cell);
  }
  return row;
}

TextFile Sheet::ReadAsMoves(TextFile& file) const {
  auto read = [sheet = *this, &file, moves = std::string()]() mutable -> std::string_view {
    if (!file.Peek() || IsOneOf(FirstCharacter(*file.Peek()), {"[", "{"})) return {};
    const auto [text, cells] = PeekedRow(sheet, file);
    const std::optional<Sheet> header = LineKind(text).moves == 0 ? WithHeader(text) : std::nullopt;
    // The same header may start another page of a game, but only move numbers can show that.
    if (header && (header->names != sheet.names || !IsNumbered(sheet))) return {};
    // A row with a fault is passed on as it is, so that it spoils the game that it belongs to.
    if (file.Skip(text.size()) || !cells || !sheet.HasRow(text) || IsCommentLine(text))
      return moves = text + "\n";
    moves = header || HasOnly(text, " \t|-:") ? "" : MovesOf(sheet, *cells);
    return moves.append(std::ranges::count(text, '\n') + 1, '\n');
  };
  return TextFile({.name = file.name(), .read = std::move(read), .first_line = file.line()});
}

bool IsCommentLine(const std::string& line) {
  return FirstCharacter(line) == "#" && (SplitWords(Normalise(line))[0] == "#" ||
                                         line.find_first_of(",;\t|") == std::string::npos);
}

}  // namespace baghchal
