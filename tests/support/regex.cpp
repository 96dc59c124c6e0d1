#include "tests/support/regex.h"

#include <regex>

namespace baghchal {
namespace {

MATCHER_P(MatchesPattern, pattern, "") {
  return std::regex_match(arg, std::regex(pattern, std::regex::extended));
}

}  // namespace

testing::Matcher<const std::string&> MatchesRegex(const std::string& pattern) {
  return MatchesPattern(pattern);
}

}  // namespace baghchal
