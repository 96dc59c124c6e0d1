// What the tests do differently on each system.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tuning/players/process/process.h"

// Skips a test that needs Linux's shell tools, signals or /proc, on any other system.
#define NEEDS_LINUX() \
  if (!kIsLinux) GTEST_SKIP() << "It is set up with the shell tools, signals or /proc of Linux."

namespace baghchal {

#ifdef __linux__
inline constexpr bool kIsLinux = true;
#else
inline constexpr bool kIsLinux = false;
#endif

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

inline constexpr const char* kNoEmptyArguments = "reproc drops an empty argument on Windows";

// Windows lacks these two names.
inline constexpr int kSigHup = 1;
inline constexpr int kSigKill = 9;

// On Windows, every signal ends the process at once, with the status that it would have elsewhere.
void SendSignal(const Process& process, int signal);

// Sets an environment variable for as long as it lives.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::string& value);
  ~ScopedVariable();
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;

 private:
  const char* const name_;
  const std::string old_value_;
};

}  // namespace baghchal
