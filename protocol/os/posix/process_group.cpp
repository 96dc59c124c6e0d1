#include "protocol/os/process_group.h"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <mutex>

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

// The watchdog process. Nothing is ever written to the lifeline pipe, so the read returns only when
// the parent has ended, even by kill -9. Only async-signal-safe calls are allowed here.
[[noreturn]] void KillWhenOrphaned(pid_t group, int lifeline) {
#ifdef __linux__
  prctl(PR_SET_NAME, "engine-watchdog");  // So that `killall -9 baghchal-match` spares it.
#endif
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  for (int descriptor = 0; descriptor < lifeline + kMaxDescriptors; ++descriptor) {
    if (descriptor != lifeline) close(descriptor);
  }
  if (char byte = 0; read(lifeline, &byte, 1) <= 0) kill(-group, SIGKILL);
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
  const pid_t watchdog = fork();
  if (watchdog < 0) return msg::system_error(LastError().message());
  if (watchdog == 0) KillWhenOrphaned(child_id, watchdog_end.get());
  return std::make_unique<WatchedGroup>(child_id, watchdog, std::move(lifeline));
}

}  // namespace baghchal
