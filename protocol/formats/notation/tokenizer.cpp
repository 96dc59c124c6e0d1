#include "protocol/formats/notation/tokenizer.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/normalise.h"

namespace baghchal {
namespace {

constexpr const char* kSpaces = " \t\v\f\r";
constexpr const char* kGaps = " \t\v\f\r,.:|\"'";
constexpr const char* kDelimiters = " \t\v\f\r,.:|\"'\n{}();#$!?";
constexpr const char* kNameLetters = "0123456789_abcdefghijklmnopqrstuvwxyz";
constexpr std::array<std::pair<const char*, const char*>, 5> kEscapes = {
    {{"\\\\", "\\"}, {"\\\"", "\""}, {"\\“", "“"}, {"\\”", "”"}, {"\\„", "„"}}};

// With the numbers that PGN gives them.
// clang-format off
constexpr std::array<std::array<const char*, 2>, 16> kGlyphs = {{
    {"□", "$7"}, {"=", "$10"}, {"∞", "$13"}, {"+=", "$14"}, {"+/=", "$14"}, {"⩲", "$14"},
    {"=+", "$15"}, {"=/+", "$15"}, {"⩱", "$15"}, {"+/-", "$16"}, {"±", "$16"}, {"-/+", "$17"},
    {"∓", "$17"}, {"+-", "$18"}, {"-+", "$19"}, {"n", "$146"}}};
// clang-format on

class Scanner {
 public:
  explicit Scanner(std::string_view written) : written_(written) {}

  std::vector<Token> ScanAll(const std::function<bool(const Token&)>& goes_on) {
    std::vector<Token> tokens;
    while (Has(start_ = at_)) {
      Token token = Scan();
      if (token.kind == Token::kGap) continue;
      tokens.push_back(
          {token.kind, std::move(token.value), Written(start_, at_), origins_[start_]});
      if (token.kind <= Token::kResult) Take('#');  // A mate sign.
      if (goes_on && !goes_on(tokens.back())) break;
    }
    return tokens;
  }

 private:
  Token Scan() {
    if (!Skip(kGaps).empty()) return {Token::kGap};
    if (Take('\n')) {
      if (Skip(kSpaces); At(at_) == '#' || At(at_) == '%') SkipTo('\n');
      return {Token::kGap};
    }
    if (Take('[')) return ScanTag();
    if (Take('(') || Take(')')) return {At(start_) == '(' ? Token::kOpen : Token::kClose};
    if (Take('$')) return {Token::kMark, "$" + Skip(kNameLetters)};
    if (Take('{') || Take(';') || Take('#')) {
      const std::string text = Written(start_ + 1, SkipTo(At(start_) == '{' ? '}' : '\n'));
      Take('}');
      return {Token::kComment, text};
    }
    if (const std::optional<Token> token = ScanPhrase()) return *token;
    if (const std::optional<Token> token = ScanNumber()) return *token;
    if (const std::string mark = Skip("!?+"); !mark.empty()) return {Token::kMark, mark};
    return Take('-') ? Token{Token::kGap, Skip(">")} : ScanWord();
  }

  // The tokens that have fixed spellings.
  std::optional<Token> ScanPhrase() {
    if (absl::ascii_isalpha(At(at_)) && absl::ascii_isdigit(At(at_ + 1)))
      return std::nullopt;  // A move.
    for (const auto& [glyph, number] : kGlyphs) {
      if (Accept({glyph})) return Token{Token::kMark, number};
    }
    if (Accept({"to", "x"})) return Token{Token::kGap};
    if (Accept({"*"})) return Token{Token::kResult, "*"};
    if (Accept({"1 - 0", "1 : 0"})) return Token{Token::kResult, "1-0"};
    if (Accept({"0 - 1", "0 : 1"})) return Token{Token::kResult, "0-1"};
    if (Accept({"1/2 - 1/2", "draw", "drawn"})) return Token{Token::kResult, "1/2-1/2"};
    if (Accept({"resigns", "resigned"})) return Token{Token::kResult};
    const bool follows_result = Accept({"result"});  // "Result: Goats" names the winner.
    if (follows_result) Skip(kGaps);
    const bool goats = Accept({"goats", "goat", "g", "white", "bakhra", "बाख्रा"});
    if (!goats && !Accept({"tigers", "tiger", "t", "black", "bagh", "बाघ"}))
      return follows_result ? std::optional(Token{Token::kGap}) : std::nullopt;
    const bool loses = Accept({" resign", " resigns", " resigned", " lose", " loses", " lost"});
    if (loses || Accept({" win", " wins", " won"}) || follows_result)
      return Token{Token::kResult, goats == loses ? "0-1" : "1-0"};
    return Token{Token::kSide, goats ? "goats" : "tigers"};
  }

  std::optional<Token> ScanNumber() {
    const std::string digits = Skip("0123456789");
    const std::string gap = Skip(kGaps);
    const bool is_marked = gap.find_first_of(".:") != std::string::npos || At(at_) == ')';
    if (!digits.empty() && (is_marked || (!gap.empty() && absl::ascii_isalpha(At(at_)))))
      return Token{Token::kNumber, std::ranges::count(gap, '.') > 1 ? digits + "..." : digits};
    at_ = start_;
    return std::nullopt;
  }

  Token ScanTag() {
    Skip(kSpaces);
    const std::size_t name_start = at_;
    while (Has(at_) && !absl::StrContains("\"[]{\\\n", At(at_))) ++at_;
    std::string name = Normalise(Written(name_start, at_));
    name.erase(name.find_last_not_of(" \t:=") + 1);
    const bool has_quote = !name.empty() && At(at_) == '"';
    if (!has_quote && !absl::ascii_isalpha(At(name_start))) return ScanWord();
    const std::optional<std::string> value = has_quote ? ScanTagValue() : std::nullopt;
    if (!value) SkipTo('\n');
    return {Token::kTag, value ? name + "\n" + *value : ""};
  }

  // Many programs escape nothing, so only a quote before the closing bracket ends the value. Even
  // \"] ends it if nothing else can, as in [Site "D:\games\"].
  std::optional<std::string> ScanTagValue() {
    const std::size_t first = ++at_;
    std::optional<std::size_t> escaped_close;
    for (bool is_escaped = false; Has(at_) && At(at_) != '\n';) {
      const std::size_t close = at_++;
      const bool was_escaped = std::exchange(is_escaped, At(close) == '\\' && !is_escaped);
      if (At(close) != '"') continue;
      if (Skip(kSpaces); !was_escaped && Take(']'))
        return absl::StrReplaceAll(Written(first, close), kEscapes);
      if (!was_escaped && escaped_close) break;
      if (!escaped_close && Take(']')) escaped_close = close;
    }
    if (!escaped_close) return std::nullopt;
    at_ = text_.find(']', *escaped_close) + 1;
    return Written(first, *escaped_close);
  }

  Token ScanWord() {
    for (at_ = start_ + 1; Has(at_); ++at_) {
      if (absl::ascii_isalnum(At(at_))) continue;
      Has(at_ + 4);  // The tests below look this far ahead.
      const std::size_t end = at_;
      const std::size_t next = end + (text_.compare(end, 2, "->") == 0 ? 2 : 1);
      // A dash joins two points, but separates two moves.
      const bool is_whole_move = end == start_ + 4 && ParsePoint(text_.substr(start_, 2));
      if (At(end) == '-' && !is_whole_move && ParsePoint(text_.substr(next, 2)) &&
          !absl::ascii_isalnum(At(next + 2))) {
        at_ = next;
      } else if (At(start_) == 'm' && At(end) == '(' && text_.substr(end, 4).find(')') == 3) {
        at_ += 3;  // The captured goat, in OBX.
      } else if (IsAtDelimiter() || At(end) == '-' || At(end) == '+' || ScanPhrase()) {
        at_ = end;
        break;
      }
    }
    return {Token::kWord, absl::StrReplaceAll(Normalise(Written(start_, at_)), {{"->", "-"}})};
  }

  // Consumes the first phrase that is here as a whole word. A space matches zero or more spaces.
  bool Accept(std::initializer_list<std::string_view> phrases) {
    const std::size_t start = at_;
    const auto take = [&](char letter) {
      if (letter == ' ') Skip(kSpaces);
      return letter == ' ' || Take(letter);
    };
    for (const char first = At(at_); const std::string_view phrase : phrases) {
      if (phrase[0] != first && phrase[0] != ' ') continue;
      if (std::ranges::all_of(phrase, take) && IsAtDelimiter()) return true;
      at_ = start;
    }
    return false;
  }

  bool Take(char letter) {
    const bool is_here = At(at_) == letter;
    if (is_here) ++at_;
    return is_here;
  }
  std::string Skip(const char* letters) {
    const std::size_t start = at_;
    while (absl::StrContains(letters, At(at_))) ++at_;
    return text_.substr(start, at_ - start);
  }
  std::size_t SkipTo(char letter) {
    while (Has(at_) && text_[at_] != letter) ++at_;
    return at_;
  }
  bool IsAtDelimiter() { return !Has(at_) || absl::StrContains(kDelimiters, At(at_)); }
  std::string Written(std::size_t from, std::size_t to) const {
    return std::string(written_.substr(origins_[from], origins_[to] - origins_[from]));
  }
  char At(std::size_t index) { return Has(index) ? text_[index] : '\0'; }

  // Whether the text reaches `index`. It is normalised only as far as it is looked at.
  bool Has(std::size_t index) { return index < text_.size() || NormaliseUpTo(index + 32) > index; }
  std::size_t NormaliseUpTo(std::size_t size) {
    for (std::size_t end = origins_.back(); text_.size() < size && end < written_.size();) {
      const std::size_t start = end++;
      if (absl::ascii_isascii(written_[start])) {
        text_ += absl::ascii_tolower(written_[start]);
      } else {
        while (end < written_.size() && (written_[end] & 0xc0) == 0x80) ++end;  // Its other bytes.
        text_ += Normalise(std::string(written_.substr(start, end - start)));
        origins_.resize(text_.size(), start);
      }
      origins_.push_back(end);
    }
    return text_.size();
  }

  const std::string_view written_;
  std::string text_;  // Normalised, and in lower case.
  // Where each byte of `text_` came from in `written_`, and last, how much of that has been read.
  std::vector<std::size_t> origins_ = {0};
  std::size_t start_ = 0;  // Where the current token starts.
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> Tokenize(std::string_view text,
                            const std::function<bool(const Token&)>& goes_on) {
  return Scanner(text).ScanAll(goes_on);
}

}  // namespace baghchal
