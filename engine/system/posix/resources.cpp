#include "engine/system/resources.h"

#include <sched.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach/mach.h>
#endif

#include <algorithm>
#include <fstream>
#include <optional>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

// The number after the word `key` in a file, or the first number if there is no key. Returns
// nothing for "max" and -1, which mean no limit.
std::optional<std::int64_t> NumberIn(const fs::path& path, const std::string& key = "") {
  std::ifstream file(path);
  for (std::string word; word != key && file >> word;) continue;
  std::int64_t number = 0;
  return file >> number && number >= 0 ? std::optional(number) : std::nullopt;
}

// The folders of our control group and of those above it. Each line of /proc/self/cgroup is
// ID:CONTROLLERS:PATH. Version 1 has a tree for each controller, and version 2 one for all.
std::vector<fs::path> ControlGroups(const fs::path& root, const char* controller) {
  std::vector<fs::path> groups;
  std::ifstream lines(root / "proc/self/cgroup");
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() < 3 || !(fields[1].empty() || absl::StrContains(fields[1], controller)))
      continue;
    groups.push_back(root / "sys/fs/cgroup" / fields[1]);
    for (const fs::path& name : fs::path(fields[2]).relative_path())
      groups.push_back(groups.back() / name);
  }
  return groups;
}

// The memory that the machine can give without swapping. If it does not say, all of it counts.
std::int64_t AvailableOnMachine(const fs::path& root) {
  if (const std::optional<std::int64_t> kibibytes =
          NumberIn(root / "proc/meminfo", "MemAvailable:"))
    return 1024 * *kibibytes;
#ifdef __APPLE__
  vm_statistics64_data_t pages{};
  mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
  const host_t host = mach_host_self();
  const kern_return_t result =
      host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count);
  mach_port_deallocate(mach_task_self(), host);
  // macOS keeps few pages free, and takes back the inactive ones to make room.
  if (result == KERN_SUCCESS)
    return (std::int64_t{pages.free_count} + pages.inactive_count) * vm_kernel_page_size;
#endif
  return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

}  // namespace

int CoreCount(const fs::path& root) {
  std::int64_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = CPU_COUNT(&allowed);
#endif
  for (const fs::path& group : ControlGroups(root, "cpu")) {
    // A group may run for `quota` microseconds in each period.
    std::int64_t quota = NumberIn(group / "cpu.cfs_quota_us").value_or(0);
    std::int64_t period = NumberIn(group / "cpu.cfs_period_us").value_or(0);
    std::ifstream(group / "cpu.max") >> quota >> period;
    if (quota > 0 && period > 0) cores = std::min(cores, (quota + period - 1) / period);
  }
  return std::max(static_cast<int>(cores), 1);
}

std::size_t AvailableMemory(const fs::path& root) {
  std::int64_t bytes = AvailableOnMachine(root);
  for (const fs::path& group : ControlGroups(root, "memory")) {
    // Cached files do not count as used, since the system drops them to make room.
    for (const auto& [limit_file, used] :
         {std::pair("memory.max", "anon"), {"memory.limit_in_bytes", "total_rss"}}) {
      if (const std::optional<std::int64_t> limit = NumberIn(group / limit_file))
        bytes = std::min(bytes, *limit - NumberIn(group / "memory.stat", used).value_or(0));
    }
  }
  return std::clamp<std::int64_t>(bytes, 0, PTRDIFF_MAX);
}

}  // namespace baghchal
