#include "tests/support/regex.h"

#include <regex>

namespace baghchal {
namespace {

MATCHER_P(MatchesPattern, pattern, "") {
  return std::regex_match(arg, std::regex(pattern, std::regex::extended));
}

// Matching ".*" round the pattern would recurse for each letter, and overflow the stack.
MATCHER_P(ContainsPattern, pattern, "") {
  return std::regex_search(arg, std::regex(pattern, std::regex::extended));
}

}  // namespace

testing::Matcher<const std::string&> ContainsRegex(const std::string& pattern) {
  return ContainsPattern(pattern);
}

testing::Matcher<const std::string&> MatchesRegex(const std::string& pattern) {
  return MatchesPattern(pattern);
}

}  // namespace baghchal
