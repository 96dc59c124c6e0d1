#include "tests/support/system.h"

#ifdef _WIN32
#include <windows.h>
#endif

#include <csignal>
#include <cstdlib>

#include "engine/system/environment.h"

namespace baghchal {
namespace {

// An empty value removes the variable.
void SetVariable(const char* name, const std::string& value) {
#ifdef _WIN32
  _putenv_s(name, value.c_str());
#else
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
#endif
}

}  // namespace

void SendSignal(const Process& process, int signal) {
#ifdef _WIN32
  TerminateProcess(Handle(OpenProcess(PROCESS_TERMINATE, FALSE, process.id())).get(), 128 + signal);
#else
  kill(process.id(), signal);
#endif
}

ScopedVariable::ScopedVariable(const char* name, const std::string& value)
    : name_(name), old_value_(Environment(name)) {
  SetVariable(name, value);
}

ScopedVariable::~ScopedVariable() { SetVariable(name_, old_value_); }

}  // namespace baghchal
