#include "protocol/formats/records/json_row.h"

#include <iterator>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/text/json.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr int kMaxJsonLevels = 150;  // A review nests four levels for each variation.

// Lets the JSON library read on from `start` bytes past the cursor, until it has a whole object.
class ObjectFinder {
 public:
  ObjectFinder(TextFile& file, std::size_t start) : file_(file), start_(start), line_(file.Peek()) {
    // Without exceptions, the library would read on after an error, and could wait for more input.
    try {
      std::ignore =
          JsonInput::parse(Input(this), Input(this), std::bind_front(&ObjectFinder::OnEvent, this));
    } catch (const JsonInput::exception&) {
      is_whole = false;
    }
  }

  std::string text;  // Up to the end of the object, or to the first error in it.
  bool is_whole = false;
  std::optional<std::string> repeated_key;  // A parsed object would keep only its last value.

 private:
  // The library takes its input as a range. Two of these are equal when there is no more.
  struct Input : std::iterator_traits<std::istreambuf_iterator<char>> {
    explicit Input(ObjectFinder* owner) : finder(owner) {}
    bool operator==(const Input&) const { return !finder->Peek(); }
    char operator*() const { return *finder->Peek(); }
    Input& operator++() {
      finder->text += **this;
      return *this;
    }
    ObjectFinder* finder;
  };

  std::optional<char> Peek() {
    const std::size_t offset = start_ + text.size();
    if (is_whole || offset > kMaxLineBytes) return std::nullopt;
    if (line_ && offset > line_start_ + line_->size()) line_ = file_.Peek(line_start_ = offset);
    if (!line_) return std::nullopt;
    return offset - line_start_ < line_->size() ? (*line_)[offset - line_start_] : '\n';
  }

  // Returns whether the library should store the value. Only the outermost braces matter here.
  bool OnEvent(int depth, JsonInput::parse_event_t event, const JsonInput& parsed) {
    using Event = JsonInput::parse_event_t;
    if (event == Event::object_start) keys_[depth + 1].clear();
    if (event == Event::key && !keys_[depth].insert(parsed).second) repeated_key = parsed;
    is_whole |= event == Event::object_end && depth == 0;
    return depth == 0;
  }

  TextFile& file_;
  const std::size_t start_;
  std::optional<std::string_view> line_;
  std::size_t line_start_ = 0;
  std::map<int, std::set<std::string>> keys_;  // Of each open object, by depth.
};

// A list of moves may hold their texts, or objects with a `move`, which are kept as comments.
std::string TextOf(const JsonInput& json) {
  if (json.is_string()) return json;
  if (json.empty()) return "";
  if (json.contains("move"))
    return TextOf(json["move"]) + (json.size() > 1 ? " ; " + json.dump() + "\n" : "");
  if (!json.is_array()) return json.dump();
  return absl::StrJoin(json, " ", [](std::string* text, auto& item) { *text += TextOf(item); });
}

absl::StatusOr<PgnTags> FieldsOf(const ObjectFinder& object) {
  if (object.repeated_key) return msg::duplicate_field(Printable(*object.repeated_key));
  ASSIGN_OR_RETURN(const JsonInput json, ParseJsonObject(object.text, kMaxJsonLevels));
  const bool is_our_review = json.contains("pgn") && json.contains("summary");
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

// Where an invalid object ends is unknown. It has at least the lines that are indented under it.
Row SkipInvalidObject(TextFile& file, std::size_t indent, std::string_view text) {
  constexpr std::size_t kBytesShown = 30;
  const std::int64_t first_line = file.line();
  const auto is_inside = [&](std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    return first > indent || absl::StrContains("\"]}", line[first]);
  };
  const bool runs_on = text.find('\n') < text.size() - 1;
  std::optional<LineFault> fault;
  do {
    if (const auto found = file.Skip(file.Peek()->size()); !fault) fault = found;
  } while (runs_on && file.Peek() && is_inside(*file.Peek()));
  if (indent + text.size() > kMaxLineBytes) return {first_line, msg::json_too_long()};
  if (fault && !msg::line_too_long.IsCauseOf(fault->cause)) return {fault->line, fault->cause};
  text.remove_prefix(text.size() - std::min(text.size(), kBytesShown));
  return {first_line, msg::invalid_json(Printable(JoinWords(SplitWords(text))), file.line() - 1)};
}

}  // namespace

std::optional<Row> ReadJsonRow(TextFile& file) {
  const std::int64_t line = file.line();
  const std::size_t start = file.Peek()->find_first_not_of(" \t[],");
  if (start == std::string::npos || (*file.Peek())[start] != '{') return std::nullopt;
  const ObjectFinder object(file, start);
  // Braces with no field in them are a comment of PGN.
  if (!absl::StrContains(object.text, object.is_whole ? ":" : "\":")) return std::nullopt;
  if (!object.is_whole) return SkipInvalidObject(file, start, object.text);
  if (const std::optional<LineFault> fault = file.Skip(start + object.text.size()))
    return {{fault->line, fault->cause}};
  return {{line, FieldsOf(object)}};
}

}  // namespace baghchal
