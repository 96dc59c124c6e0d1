#include "protocol/formats/notation/tokenizer.h"

#include <algorithm>
#include <array>
#include <optional>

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

// With the numbers that PGN gives them.
// clang-format off
constexpr std::array<std::array<const char*, 2>, 16> kGlyphs = {{
    {"□", "$7"}, {"=", "$10"}, {"∞", "$13"}, {"+=", "$14"}, {"+/=", "$14"}, {"⩲", "$14"},
    {"=+", "$15"}, {"=/+", "$15"}, {"⩱", "$15"}, {"+/-", "$16"}, {"±", "$16"}, {"-/+", "$17"},
    {"∓", "$17"}, {"+-", "$18"}, {"-+", "$19"}, {"n", "$146"}}};
// clang-format on

class Scanner {
 public:
  explicit Scanner(const std::string& written) : written_(written) {
    for (std::size_t start = 0, end = 1; start < written.size(); start = end++) {
      if (absl::ascii_isascii(written[start])) {
        text_ += absl::ascii_tolower(written[start]);
      } else {
        while ((written[end] & 0xc0) == 0x80) ++end;  // The further bytes of a UTF-8 character.
        text_ += Normalise(written.substr(start, end - start));
      }
      origins_.resize(text_.size(), start);
    }
    origins_.push_back(written.size());
  }

  std::vector<Token> ScanAll() {
    std::vector<Token> tokens;
    while ((start_ = at_) < text_.size()) {
      const Token token = Scan();
      if (token.kind == Token::kGap) continue;
      tokens.push_back({token.kind, token.value, Written(start_, at_), origins_[start_]});
      if (token.kind <= Token::kResult && text_[at_] == '#') ++at_;  // A mate sign.
    }
    return tokens;
  }

 private:
  Token Scan() {
    if (!Skip(kGaps).empty()) return {Token::kGap};
    if (!Skip("\n").empty()) {
      if (Skip(kSpaces); text_[at_] == '#' || text_[at_] == '%') SkipTo('\n');
      return {Token::kGap};
    }
    if (const std::optional<Token> token = ScanPhrase()) return *token;
    if (const std::optional<Token> token = ScanNumber()) return *token;
    if (const std::string mark = Skip("!?+"); !mark.empty()) return {Token::kMark, mark};
    const char first = text_[at_++];
    if (first == '$') return {Token::kMark, "$" + Skip(kNameLetters)};
    if (first == '(' || first == ')') return {first == '(' ? Token::kOpen : Token::kClose};
    if (first == '-') return {Token::kGap, Skip(">")};
    if (first == '{' || first == ';' || first == '#') {
      const std::string text = Written(start_, SkipTo(first == '{' ? '}' : '\n')).substr(1);
      if (text_[at_] == '}') ++at_;
      return {Token::kComment, text};
    }
    if (Skip(kSpaces); first == '[' && absl::ascii_isalpha(text_[at_])) return ScanTag();
    return ScanWord();
  }

  // The tokens that have fixed spellings.
  std::optional<Token> ScanPhrase() {
    for (const auto& [glyph, number] : kGlyphs) {
      if (Accept({glyph})) return Token{Token::kMark, number};
    }
    if (Accept({"to", "x", "result"})) return Token{Token::kGap};
    if (Accept({"*"})) return Token{Token::kResult, "*"};
    if (Accept({"1 - 0", "1 : 0"})) return Token{Token::kResult, "1-0"};
    if (Accept({"0 - 1", "0 : 1"})) return Token{Token::kResult, "0-1"};
    if (Accept({"1/2 - 1/2", "draw", "drawn"})) return Token{Token::kResult, "1/2-1/2"};
    if (Accept({"resigns", "resigned"})) return Token{Token::kResult};
    const bool goats = Accept({"goats", "goat", "g", "white", "bakhra", "बाख्रा"});
    if (!goats && !Accept({"tigers", "tiger", "t", "black", "bagh", "बाघ"})) return std::nullopt;
    const bool wins = Accept({" win", " wins", " won"});
    if (wins || Accept({" resign", " resigns", " resigned", " lose", " loses", " lost"}))
      return Token{Token::kResult, goats == wins ? "1-0" : "0-1"};
    return Token{Token::kGap};
  }

  std::optional<Token> ScanNumber() {
    const std::string digits = Skip("0123456789");
    const std::string gap = Skip(kGaps);
    const bool is_marked = gap.find_first_of(".:") != std::string::npos || text_[at_] == ')';
    if (!digits.empty() && (is_marked || (!gap.empty() && absl::ascii_isalpha(text_[at_]))))
      return Token{Token::kNumber, std::ranges::count(gap, '.') > 1 ? digits + "..." : digits};
    at_ = start_;
    return std::nullopt;
  }

  // Only a quote before the closing bracket ends the value, since many programs escape no quotes.
  Token ScanTag() {
    const std::size_t name_start = at_;
    const std::string name = Normalise(Written(name_start, name_start + Skip(kNameLetters).size()));
    Skip(kSpaces);
    for (const std::size_t open = at_; text_[open] == '"' && at_ < text_.size();) {
      const std::size_t close = at_++;
      if (text_[close] == '\n') return {Token::kTag};
      if (text_[close] == '\\' && (text_[at_] == '\\' || text_[at_] == '"')) ++at_;
      if (close == open || text_[close] != '"') continue;
      if (Skip(kSpaces); text_[at_] != ']') continue;
      ++at_;
      const std::string value =
          Written(open, close).substr(written_[origins_[open]] == '"' ? 1 : 3);
      return {Token::kTag,
              name + " " +
                  absl::StrReplaceAll(
                      value,
                      {{"\\\\", "\\"}, {"\\\"", "\""}, {"\\“", "“"}, {"\\”", "”"}, {"\\„", "„"}})};
    }
    SkipTo('\n');
    return {Token::kTag};
  }

  Token ScanWord() {
    for (at_ = start_ + 1; at_ < text_.size(); ++at_) {
      if (absl::ascii_isalnum(text_[at_])) continue;
      const std::size_t end = at_;
      const std::size_t next = end + (text_.compare(end, 2, "->") == 0 ? 2 : 1);
      // A dash joins two points, but separates two moves.
      const bool is_whole_move = end == start_ + 4 && ParsePoint(text_.substr(start_, 2));
      if (text_[end] == '-' && !is_whole_move && ParsePoint(text_.substr(next, 2)) &&
          !absl::ascii_isalnum(text_[next + 2])) {
        at_ = next;
      } else if (text_[start_] == 'm' && text_[end] == '(' && text_.substr(end, 4).find(')') == 3) {
        at_ += 3;  // The captured goat, in OBX.
      } else if (IsAtDelimiter() || text_[end] == '-' || text_[end] == '+' || ScanPhrase()) {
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
      return letter == ' ' || text_[at_++] == letter;
    };
    for (const std::string_view phrase : phrases) {
      if (std::ranges::all_of(phrase, take) && IsAtDelimiter()) return true;
      at_ = start;
    }
    return false;
  }

  std::string Skip(const char* letters) {
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_not_of(letters, at_), text_.size());
    return text_.substr(start, at_ - start);
  }
  std::size_t SkipTo(char letter) { return at_ = std::min(text_.find(letter, at_), text_.size()); }
  bool IsAtDelimiter() const {
    return at_ == text_.size() || absl::StrContains(kDelimiters, text_[at_]);
  }
  std::string Written(std::size_t from, std::size_t to) const {
    return written_.substr(origins_[from], origins_[to] - origins_[from]);
  }

  const std::string& written_;
  std::string text_;                  // Normalised, and in lower case.
  std::vector<std::size_t> origins_;  // Where each byte of `text_` came from in `written_`.
  std::size_t start_ = 0;             // Where the current token starts.
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> Tokenize(const std::string& text) { return Scanner(text).ScanAll(); }

}  // namespace baghchal
