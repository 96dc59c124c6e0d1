#include "protocol/os/process_group.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <string>

#include "engine/system/status_macros.h"
#include "messages/engine.h"
#include "protocol/os/pipe.h"

namespace baghchal {
namespace {

// Enough for the largest match. A new process closes descriptors one by one up to the limit, which
// takes too long where that is a million or more.
constexpr int kMaxDescriptors = 4096;

// Only our own forks are changed. A Python program that hosts us has others, such as its workers.
thread_local bool is_starting_child = false;

void LimitDescriptors(rlim_t least, rlim_t most) {
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur =
      std::min(descriptors.rlim_max, std::clamp(descriptors.rlim_cur, least, most));
  setrlimit(RLIMIT_NOFILE, &descriptors);
}

// Every child leads a group of its own. reproc has no option for that.
void SetUpChild() {
  if (!is_starting_child) return;
  setpgid(0, 0);
  LimitDescriptors(0, kMaxDescriptors);
}

// The watchdog process. Nothing is ever written to the lifeline pipe, so a read of it returns only
// when the parent has ended, even by kill -9. Only async-signal-safe calls are allowed here.
[[noreturn]] void KillWhenOrphaned(pid_t group, const std::string& group_text, int lifeline) {
#ifdef __linux__
  prctl(PR_SET_NAME, "engine-watchdog");  // So that `killall -9 baghchal-match` spares it.
#endif
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) std::signal(signal, SIG_IGN);
  dup2(lifeline, STDIN_FILENO);
  fcntl(STDIN_FILENO, F_SETFD, 0);
  for (int descriptor = 1; descriptor < lifeline + kMaxDescriptors; ++descriptor) close(descriptor);
  // As a fork, it would keep a copy of each page that the parent changes, which in a Python program
  // may be gigabytes. So a shell takes over, unless the system has none.
  const std::array<char*, 1> no_variables = {nullptr};
  execle("/bin/sh", "sh", "-c", "read -r _; kill -s KILL -- -$1", "engine-watchdog",
         group_text.c_str(), nullptr, no_variables.data());
  if (char byte = 0; read(STDIN_FILENO, &byte, 1) <= 0) kill(-group, SIGKILL);
  _exit(0);
}

class WatchedGroup : public ProcessGroup {
 public:
  WatchedGroup(pid_t leader, pid_t watchdog, Pipe lifeline)
      : leader_(leader), watchdog_(watchdog), lifeline_(std::move(lifeline)) {}

  ~WatchedGroup() override {
    kill(-leader_, SIGKILL);
    kill(watchdog_, SIGKILL);
    waitpid(watchdog_, nullptr, 0);
  }

  // The child is not reaped here, so that its id cannot be reused before the destructor's kill.
  std::optional<int> ExitStatus() const override {
    siginfo_t ending{};
    waitid(P_PID, leader_, &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid == 0) return std::nullopt;
    return ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128);
  }

 private:
  const pid_t leader_;
  const pid_t watchdog_;
  const Pipe lifeline_;
};

}  // namespace

void ProcessGroup::HoldAllDescendants() {}

void ProcessGroup::SetStarting(bool is_starting) {
  static std::once_flag once;
  std::call_once(once, [] {
    pthread_atfork(nullptr, nullptr, SetUpChild);
    LimitDescriptors(kMaxDescriptors, RLIM_INFINITY);
  });
  is_starting_child = is_starting;
}

absl::StatusOr<std::unique_ptr<ProcessGroup>> ProcessGroup::LedBy(int child_id) {
  ASSIGN_OR_RETURN(Pipe lifeline, Pipe::Open(Pipe::Direction::kToChild));
  const Handle watchdog_end = lifeline.TakeChildEnd();
  const std::string id_text = std::to_string(child_id);
  const pid_t watchdog = fork();
  if (watchdog < 0) return msg::system_error(LastError().message());
  if (watchdog == 0) KillWhenOrphaned(child_id, id_text, watchdog_end.get());
  return std::make_unique<WatchedGroup>(child_id, watchdog, std::move(lifeline));
}

}  // namespace baghchal
