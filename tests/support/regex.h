// Matchers for POSIX extended regular expressions. GoogleTest's own know far less on Windows.
#pragma once

#include <gmock/gmock.h>

#include <string>

namespace baghchal {

testing::Matcher<const std::string&> MatchesRegex(const std::string& pattern);
testing::Matcher<const std::string&> ContainsRegex(const std::string& pattern);

}  // namespace baghchal
