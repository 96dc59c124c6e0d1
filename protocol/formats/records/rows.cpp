#include "protocol/formats/records/rows.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/records/line_kind.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/text/json.h"

namespace baghchal {
namespace {

constexpr const char* kBetweenObjects = " \t[],";
constexpr int kMaxJsonLevels = 150;  // A review nests four levels for each variation.

bool NamesGoats(std::string_view name) { return IsOneOf(name, {"goat", "goats", "white"}); }
bool NamesTigers(std::string_view name) { return IsOneOf(name, {"tiger", "tigers", "black"}); }

// A list of moves may hold their texts, or objects as in a review.
std::string TextOf(const JsonInput& json) {
  if (json.is_string()) return json.get<std::string>();
  if (!json.is_array()) return json.contains("move") ? TextOf(json["move"]) : "";
  std::string text;
  for (const JsonInput& item : json) text += TextOf(item) + " ";
  return text;
}

// Tracks the depth of braces. Returns the offset just past the one that closes the object, if any.
std::optional<std::size_t> FindEndOfObject(const std::string& line, int& depth) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < line.size(); i += line[i] == '\\' ? 2 : 1) {
    if (line[i] == '"') is_quoted = !is_quoted;
    if (!is_quoted && line[i] == '{') ++depth;
    if (!is_quoted && line[i] == '}' && --depth == 0) return i + 1;
  }
  return std::nullopt;
}

}  // namespace

void Row::Set(std::string name, const std::string& value) {
  if (NamesGoats(name) || NamesTigers(name)) name = PlayerTag(NamesGoats(name) ? kGoats : kTigers);
  const auto is_plain = [](char letter) {
    return absl::ascii_isalnum(letter) || letter == '_' || letter == ' ';
  };
  if (name == "fen" || name == "position") {
    fen = fen.value_or(value);
  } else if (name == "moves" || name == "pgn") {
    (name == "pgn" ? pgn : moves) = value;
  } else if (name.empty() || value.empty()) {
    return;  // A column without a name only numbers the rows, as pandas writes it.
  } else if (absl::ascii_isalpha(name[0]) && std::ranges::all_of(name, is_plain)) {
    std::ranges::replace(name, ' ', '_');
    name[0] = absl::ascii_toupper(name[0]);
    tags += FormatTag(name, value);
  } else {
    comments.push_back(JoinWords(SplitWords(name + ": " + value)));
  }
}

std::optional<absl::StatusOr<Row>> ReadJsonRow(TextFile& file, const NumberedLine& line) {
  std::string text = line.text;
  if (!text.erase(0, text.find_first_not_of(kBetweenObjects)).starts_with('{') ||
      !IsOneOf(FirstCharacter(text.substr(1, 20)), {"", "\""}))
    return std::nullopt;
  int depth = 0;
  std::optional<std::size_t> end = FindEndOfObject(text, depth);
  std::vector<NumberedLine> further;
  while (!end && text.size() < kMaxLineBytes && file.NextInto(further) &&
         !further.back().text.starts_with('{')) {
    if ((end = FindEndOfObject(further.back().text, depth))) *end += text.size();
    text += further.back().text;
  }
  const absl::StatusOr<JsonInput> json =
      ParseJsonObject(text.substr(0, end.value_or(0)), kMaxJsonLevels);
  const bool has_field = absl::StrContains(text, "\":") || (json.ok() && !json->empty());
  if (!has_field || !end) file.PutBack(further);
  if (!has_field) return std::nullopt;  // The braces are a PGN comment.
  if (!json.ok()) return msg::invalid_json();
  text.erase(0, text.find_first_not_of(kBetweenObjects, *end));
  if (!text.empty())
    file.PutBack(NumberedLine{{text}, further.empty() ? line.number : further.back().number});
  Row row;
  for (const auto& field : json->items())
    row.Set(absl::AsciiStrToLower(field.key()), TextOf(field.value()));
  for (const JsonInput tags = json->value("tags", JsonInput()); const auto& tag : tags.items()) {
    if (tags.is_object()) row.tags += FormatTag(tag.key(), TextOf(tag.value()));
  }
  return row;
}

std::optional<std::vector<std::string>> SplitCells(std::string_view row, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  bool may_open = true;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (is_quoted && row.substr(i).starts_with("\"\"")) {
      cells.back() += row[i++];
    } else if (row[i] == '"' && (is_quoted || may_open)) {
      is_quoted = !is_quoted;
      may_open = false;
    } else if (row[i] == separator && !is_quoted) {
      cells.emplace_back();
      may_open = true;
    } else {
      cells.back() += row[i];
      may_open = may_open && row[i] == ' ';
    }
  }
  return is_quoted ? std::nullopt : std::optional(cells);
}

std::optional<SheetHeader> SheetHeader::Of(const std::string& line) {
  for (const char separator : {',', '\t', ';', '|'}) {
    SheetHeader header = {separator, SplitCells(absl::AsciiStrToLower(Normalise(line)), separator)
                                         .value_or(std::vector<std::string>())};
    std::vector<std::string>& names = header.names;
    for (std::string& name : names) absl::StripAsciiWhitespace(&name);
    if (header.Has({"fen"})) std::ranges::replace(names, std::string("position"), std::string());
    if (header.Has({"fen"}) || (names.size() > 1 && header.HasRecordInEachRow()) ||
        (std::ranges::any_of(names, NamesGoats) && std::ranges::any_of(names, NamesTigers)))
      return header;
  }
  return std::nullopt;
}

bool SheetHeader::Has(std::initializer_list<std::string_view> some_names) const {
  return std::ranges::find_first_of(names, some_names) != names.end();
}

bool SheetHeader::Fits(const std::string& line) const {
  return SplitCells(line, separator).value_or(names).size() >= names.size();
}

std::optional<std::vector<std::string>> SheetHeader::ReadCells(TextFile& file,
                                                               std::string row) const {
  // If the next line is a complete row, the open quote was a stray one.
  const auto is_row = [&](const std::string& line) {
    return std::ranges::count(line, separator) + 1 >= std::ssize(names) &&
           std::ranges::any_of(SplitWords(absl::StrReplaceAll(line, {{{&separator, 1}, " "}})),
                               IsBoardLike);
  };
  std::vector<NumberedLine> further;
  std::optional<std::vector<std::string>> cells;
  while (!(cells = SplitCells(row, separator)) && further.size() < 1'000 &&
         row.size() < kMaxLineBytes && file.NextInto(further) &&
         !(is_row(further.back().text) && is_row(row)))
    row += "\n" + further.back().text;
  if (!cells) file.PutBack(further);
  if (cells) cells->resize(std::max(cells->size(), names.size()));
  return cells;
}

Row SheetHeader::RowOf(Words cells) const {
  Row row;
  for (std::size_t i = 0; i < names.size(); ++i)
    row.Set(names[i], std::string(absl::StripAsciiWhitespace(cells[i])));
  return row;
}

std::string SheetHeader::MovesOf(std::vector<std::string> cells) const {
  const std::size_t goats = std::ranges::find_if(names, NamesGoats) - names.begin();
  const std::size_t tigers = std::ranges::find_if(names, NamesTigers) - names.begin();
  if (tigers < goats && !LineKind(cells[tigers]).StartsClearly()) cells[goats].swap(cells[tigers]);
  std::string number;
  std::string moves;
  std::string comment;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    // A table that is aligned with tabs may have moves in a column without a name.
    const std::string name = i < names.size() ? names[i] : "";
    const std::string cell = JoinWords(SplitWords(cells[i])) + " ";
    if (IsOneOf(name, {"move", "no", "no.", "#", "n", "nr", "number", "turn"}) &&
        absl::ascii_isdigit(Normalise(cell)[0])) {
      if (number.empty()) number = cell.substr(0, cell.find_first_of(". ")) + ". ";
    } else {
      (NamesGoats(name) || NamesTigers(name) || IsOneOf(name, {"", "result"}) ? moves : comment) +=
          cell;
    }
  }
  return number + moves + (FirstCharacter(comment).empty() ? "" : ";" + comment);
}

}  // namespace baghchal
