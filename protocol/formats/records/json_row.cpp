// The JSON objects in a file, which may stand alone or in an array.
#include <istream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "messages/input.h"
#include "protocol/formats/records/row.h"
#include "protocol/formats/text/json.h"

namespace baghchal {
namespace {

constexpr int kMaxJsonLevels = 150;  // A review nests four levels for each variation.

// Shows the JSON library the bytes from `start` past the cursor, and keeps those that it takes.
struct JsonSource : std::streambuf {
  JsonSource(TextFile& source, std::size_t offset) : file(source), start(offset) {}
  int_type uflow() override {
    const std::optional<std::string_view> rest = file.Peek(start + taken.size());
    if (!rest || start + taken.size() > kMaxLineBytes) return traits_type::eof();
    taken += rest->empty() ? '\n' : rest->front();
    return traits_type::to_int_type(taken.back());
  }

  TextFile& file;
  const std::size_t start;
  std::string taken;
};

// A list of moves may hold objects with a `move`. What else they say becomes a comment.
std::string TextOf(const JsonInput& json) {
  if (json.is_string()) return json;
  if (json.contains("move"))
    return TextOf(json["move"]) + (json.size() > 1 ? " ; " + json.dump() + "\n" : "");
  const auto is_plain = [](auto& item) { return !item.is_object() || item.contains("move"); };
  if (!json.is_array() || !std::all_of(json.begin(), json.end(), is_plain))
    return json.empty() ? "" : json.dump();
  return absl::StrJoin(json, " ", [](std::string* text, auto& item) { *text += TextOf(item); });
}

PgnTags FieldsOf(const JsonInput& json) {
  const bool is_our_review = json.contains("pgn") && json.contains("ending") &&
                             json.value("summary", JsonInput()).is_object();
  PgnTags fields;
  for (const auto& [name, value] : json.items()) {
    // These only describe the game in `pgn`, and the next review works them out again.
    if (is_our_review && IsOneOf(name, {"line", "file", "status", "ending", "fen", "value", "moves",
                                        "summary", "comments", "tags"}))
      continue;
    if (name == "tags" && value.is_object()) {
      for (const auto& tag : value.items()) fields.emplace_back(tag.key(), TextOf(tag.value()));
    } else {
      fields.emplace_back(absl::AsciiStrToLower(name), TextOf(value));
    }
  }
  return fields;
}

// Where an invalid object ends is unknown. It has at least the lines before the one with the error,
// and those that are indented under it.
Row SkipInvalidObject(TextFile& file, std::size_t indent, const std::string& taken) {
  const std::int64_t line = file.line();
  const auto is_inside = [&](std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first > indent || absl::StrContains("\"]}", text[first]);
  };
  const std::int64_t last_line = line + std::count(taken.begin(), taken.end() - 1, '\n');
  std::optional<LineFault> fault;
  do {
    if (const auto found = file.Skip(file.Peek()->size()); !fault) fault = found;
  } while (last_line > line && file.Peek() && (file.line() < last_line || is_inside(*file.Peek())));
  if (indent + taken.size() > kMaxLineBytes) return {line, msg::json_too_long()};
  if (fault && !msg::line_too_long.IsCauseOf(fault->cause)) return {fault->line, fault->cause};
  return {line, msg::invalid_json(Printable(SplitWords(taken).back()), file.line() - 1)};
}

}  // namespace

std::optional<Row> ReadJsonRow(TextFile& file) {
  const std::int64_t line = file.line();
  JsonSource source(file, file.Peek()->find_first_not_of(" \t[],"));
  if (source.start == std::string::npos || file.Peek()->at(source.start) != '{')
    return std::nullopt;
  JsonInput object;
  try {
    std::istream stream(&source);
    stream >> object;  // Unlike the library's `parse`, this stops at the end of the object.
  } catch (const JsonInput::exception&) {
    if (absl::StrContains(source.taken, "\":"))
      return SkipInvalidObject(file, source.start, source.taken);
    object = nullptr;
  }
  if (object.empty()) return std::nullopt;  // Braces with no field in them are a comment of PGN.
  if (const std::optional<LineFault> fault = file.Skip(source.start + source.taken.size()))
    return {{fault->line, fault->cause}};
  const absl::Status fault = CheckJson(source.taken, kMaxJsonLevels);
  return fault.ok() ? Row{line, FieldsOf(object)} : Row{line, fault};
}

}  // namespace baghchal
