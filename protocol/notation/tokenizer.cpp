#include "protocol/notation/tokenizer.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "protocol/notation/move_text.h"
#include "protocol/notation/normalise.h"

namespace baghchal {
namespace {

constexpr const char* kDigits = "0123456789";
constexpr const char* kSpaces = " \t\n\v\f\r";
constexpr const char* kSeparators = " \t\n\v\f\r,.:|\"'";
constexpr const char* kDelimiters = " \t\n\v\f\r,.:|\"'{}();#$!?";

// With the numbers that PGN gives them.
// clang-format off
constexpr std::array<std::array<const char*, 2>, 16> kGlyphs = {{
    {"□", "$7"}, {"=", "$10"}, {"∞", "$13"}, {"+=", "$14"}, {"+/=", "$14"}, {"⩲", "$14"},
    {"=+", "$15"}, {"=/+", "$15"}, {"⩱", "$15"}, {"+/-", "$16"}, {"±", "$16"}, {"-/+", "$17"},
    {"∓", "$17"}, {"+-", "$18"}, {"-+", "$19"}, {"n", "$146"}}};
// clang-format on

}  // namespace

Tokenizer::Tokenizer(std::string line) : written_(std::move(line)) {
  for (std::size_t start = 0, end = 1; start < written_.size(); start = end++) {
    if (absl::ascii_isascii(written_[start])) {
      text_ += absl::ascii_tolower(written_[start]);
    } else {
      while ((written_[end] & 0xc0) == 0x80) ++end;  // The further bytes of a UTF-8 character.
      text_ += Normalise(written_.substr(start, end - start));
    }
    origins_.resize(text_.size(), start);
  }
  origins_.push_back(written_.size());
}

std::string Tokenizer::Written(std::size_t from, std::size_t to) const {
  return written_.substr(origins_[from], origins_[std::min(to, text_.size())] - origins_[from]);
}

Token Tokenizer::Next() {
  while (true) {
    const std::size_t start = at_;
    Token token = Scan();
    if (token.kind == Token::kSeparator) continue;
    token.written = Written(start, at_);
    if (token.kind >= Token::kNumber && Rest().starts_with('#')) ++at_;  // It marks the last move.
    return token;
  }
}

std::string Tokenizer::NextPoint() {
  const std::size_t start = at_;
  if (Token token = Next(); token.kind == Token::kWord && ParsePoint(token.value))
    return token.value;
  at_ = start;
  return "";
}

Token Tokenizer::Scan() {
  const std::size_t start = at_;
  if (Rest().empty()) return {Token::kEnd};
  if (!SkipAny(kSeparators).empty()) return {Token::kSeparator};
  if (const std::optional<Token> phrase = ScanPhrase()) return *phrase;
  if (const std::optional<Token> number = ScanNumber()) return *number;
  if (const std::string mark = SkipAny("!?+"); !mark.empty()) return {Token::kMark, mark};
  switch (text_[at_++]) {
    case '-':
      SkipAny(">");
      return {Token::kSeparator};
    case '(':
      return {Token::kOpen};
    case ')':
      return {Token::kClose};
    case '$':
      return {Token::kMark, "$" + SkipAny("0123456789abcdefghijklmnopqrstuvwxyz")};
    case ';':
    case '#':
      at_ = text_.size();
      return {Token::kLineComment, Written(start).substr(1)};
    case '{': {
      const std::size_t end = text_.find('}', at_);
      at_ = end == std::string::npos ? text_.size() : end + 1;
      return {end == std::string::npos ? Token::kUnclosedComment : Token::kComment,
              Written(start, end).substr(1)};
    }
    case '[':
      SkipAny(kSpaces);
      if (absl::ascii_isalpha(text_[at_])) return ScanTag();
  }
  at_ = start;
  return ScanWord();
}

// Only a quote before the bracket ends the value, since many programs do not escape the others.
Token Tokenizer::ScanTag() {
  const std::size_t start = at_;
  SkipAny("0123456789_abcdefghijklmnopqrstuvwxyz");
  const std::string name = Normalise(Written(start, at_));
  SkipAny(kSpaces);
  const std::size_t open = at_++;
  const auto is_straight = [&](std::size_t quote) { return written_[origins_[quote]] == '"'; };
  // Between straight quotes, a curly one is part of the value.
  const bool needs_straight = is_straight(open) && written_.ends_with("\"]");
  while (text_[open] == '"' && at_ < text_.size()) {
    const std::size_t close = at_++;
    if (text_[close] == '\\' && absl::StrContains("\\\"", text_[at_])) ++at_;
    if (text_[close] != '"' || (needs_straight && !is_straight(close))) continue;
    SkipAny(kSpaces);
    if (!Rest().starts_with(']')) continue;
    ++at_;
    const std::string value = Written(open, close).substr(is_straight(open) ? 1 : sizeof "“" - 1);
    return {Token::kTag, absl::StrReplaceAll(value, {{"\\\\", "\\"}, {"\\\"", "\""}}), name};
  }
  at_ = text_.size();
  return {Token::kTag};
}

// The tokens that have fixed spellings.
std::optional<Token> Tokenizer::ScanPhrase() {
  for (const auto& [glyph, number] : kGlyphs) {
    if (Accept({glyph})) return Token{Token::kMark, number};
  }
  if (Accept({"to", "x"})) return Token{Token::kSeparator};
  if (Accept({"*"})) return Token{Token::kResult, "*"};
  if (Accept({"1 - 0", "1 : 0"})) return Token{Token::kResult, "1-0"};
  if (Accept({"0 - 1", "0 : 1"})) return Token{Token::kResult, "0-1"};
  if (Accept({"1/2 - 1/2", "1/2 : 1/2", "draw", "drawn"})) return Token{Token::kResult, "1/2-1/2"};
  if (Accept({"resigns", "resigned"})) return Token{Token::kResignation};

  const bool names_goats = Accept({"goats", "goat", "g", "white", "bakhra", "बाख्रा"});
  if (!names_goats && !Accept({"tigers", "tiger", "t", "black", "bagh", "बाघ"}))
    return std::nullopt;
  if (Accept({" win", " wins", " won"})) return Token{Token::kResult, names_goats ? "1-0" : "0-1"};
  if (Accept({" resign", " resigns", " resigned", " lose", " loses", " lost"}))
    return Token{Token::kResult, names_goats ? "0-1" : "1-0"};
  return Token{Token::kSeparator};
}

std::optional<Token> Tokenizer::ScanNumber() {
  const std::size_t start = at_;
  const std::string digits = SkipAny(kDigits);
  const std::string after = SkipAny(kSeparators);
  const bool is_marked = after.find_first_of(".:") != std::string::npos || text_[at_] == ')';
  if (!digits.empty() && (is_marked || (!after.empty() && absl::ascii_isalpha(text_[at_]))))
    return Token{Token::kNumber, std::ranges::count(after, '.') > 1 ? digits + "..." : digits};
  at_ = start;
  return std::nullopt;
}

Token Tokenizer::ScanWord() {
  const std::size_t start = at_++;
  for (; at_ < text_.size(); ++at_) {
    const std::string_view rest = Rest();
    // A dash joins two points, but separates two moves.
    const std::size_t link = rest.starts_with("->") ? 2 : 1;
    const bool is_whole_move = at_ == start + 4 && ParsePoint(text_.substr(start, 2));
    if (rest[0] == '-' && !is_whole_move && ParsePoint(rest.substr(link, 2)) &&
        !absl::ascii_isalnum(text_[at_ + link + 2])) {
      at_ += link;
    } else if (text_[start] == 'm' && rest[0] == '(' && rest.find(')') == 3) {
      at_ += 3;  // The captured goat, in OBX.
    } else if (!absl::ascii_isalnum(rest[0])) {
      const std::size_t end = at_;
      const bool ends = absl::StrContains(kDelimiters, rest[0]) || rest[0] == '-' ||
                        Accept({"+"}) || ScanPhrase();
      at_ = end;
      if (ends) break;
    }
  }
  return {Token::kWord, absl::StrReplaceAll(Normalise(Written(start, at_)), {{"->", "-"}})};
}

std::string Tokenizer::SkipAny(const char* letters) {
  const std::size_t start = at_;
  at_ = std::min(text_.find_first_not_of(letters, at_), text_.size());
  return text_.substr(start, at_ - start);
}

// Takes the first phrase that stands here as a whole word. A space in it matches any or none.
bool Tokenizer::Accept(std::initializer_list<std::string_view> phrases) {
  const std::size_t start = at_;
  const auto take = [&](char letter) {
    if (letter == ' ') SkipAny(kSpaces);
    return letter == ' ' || (at_ < text_.size() && text_[at_++] == letter);
  };
  for (const std::string_view phrase : phrases) {
    if (std::ranges::all_of(phrase, take) &&
        (Rest().empty() || absl::StrContains(kDelimiters, text_[at_])))
      return true;
    at_ = start;
  }
  return false;
}

}  // namespace baghchal
