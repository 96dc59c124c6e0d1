#include "protocol/os/process_group.h"

#include <windows.h>

#include <mutex>

#include "engine/system/handle.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

// The job's processes, and all that they start, are killed when its handle closes. The system
// closes it if we die.
HANDLE NewJob() {
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // A crash must end an engine, instead of leaving it in a dialog box.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

class Job : public ProcessGroup {
 public:
  explicit Job(HANDLE leader) : leader_(leader) { AssignProcessToJobObject(job_.get(), leader); }

  std::optional<int> ExitStatus() const override {
    if (WaitForSingleObject(leader_.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(leader_.get(), &status);
    return static_cast<int>(status);
  }

 private:
  const Handle leader_;
  const Handle job_{NewJob()};
};

}  // namespace

void ProcessGroup::SetStarting(bool /*is_starting*/) {}

void ProcessGroup::HoldAllDescendants() {
  static std::once_flag once;
  std::call_once(once, [] { AssignProcessToJobObject(NewJob(), GetCurrentProcess()); });
}

absl::StatusOr<std::unique_ptr<ProcessGroup>> ProcessGroup::LedBy(int child_id) {
  constexpr DWORD kAccess =
      PROCESS_SET_QUOTA | PROCESS_TERMINATE | PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE;
  HANDLE child = OpenProcess(kAccess, FALSE, child_id);
  if (child == nullptr) return msg::system_error(LastError().message());
  return std::make_unique<Job>(child);
}

}  // namespace baghchal
