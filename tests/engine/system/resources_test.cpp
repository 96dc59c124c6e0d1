#include "engine/system/resources.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/support/files.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

struct FakeRoot : ScratchFolder {
  FakeRoot(std::initializer_list<std::pair<std::string, std::string>> files) {
    for (const auto& [name, text] : files) {
      const std::filesystem::path file =
          *this / (name.starts_with("proc") ? name : "sys/fs/cgroup/" + name);
      create_directories(file.parent_path());
      WriteWhole(file, text + "\n");
    }
  }
};

#ifndef _WIN32
TEST(Resources, LeaveOutTheMemoryThatIsInUse) {
  EXPECT_GT(AvailableMemory(), 0);
  EXPECT_LT(AvailableMemory(), sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
}
#endif

TEST(Resources, AreTheMachinesWhereNoGroupSetsALimit) {
  NEEDS_LINUX();
  const FakeRoot root = {{"proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 5000 kB"},
                         {"proc/self/cgroup", "1:cpu:/\n0::/a"},
                         {"cpu/cpu.cfs_quota_us", "-1"},
                         {"cpu/cpu.cfs_period_us", "100000"},
                         {"a/memory.max", "max"},
                         {"a/cpu.max", "max 100000"}};
  EXPECT_EQ(AvailableMemory(root.path()), 5000 * 1024);
  EXPECT_EQ(CoreCount(root.path()), CoreCount(ScratchFolder().path()));
}

TEST(Resources, KeepToTheTightestGroupAboveTheProcess) {
  NEEDS_LINUX();
  const FakeRoot root = {{"proc/self/cgroup", "0::/slurm/job/step"},
                         {"slurm/memory.max", "9000"},
                         {"slurm/job/memory.max", "5000"},
                         {"slurm/job/memory.stat", "inactive_anon 7\nanon 1000\nfile 3000"},
                         {"slurm/job/step/memory.max", "max"},
                         {"slurm/job/cpu.max", "50000 100000"},
                         {"other/memory.max", "1"}};
  EXPECT_EQ(AvailableMemory(root.path()), 4000);
  EXPECT_EQ(CoreCount(root.path()), 1);
}

// A container sees its own group at the top of the tree, whatever its path says.
TEST(Resources, KeepToGroupsOfVersion1) {
  NEEDS_LINUX();
  const FakeRoot root = {{"proc/self/cgroup", "4:memory:/docker/x\n2:cpu,cpuacct:/unit"},
                         {"memory/memory.limit_in_bytes", "5000"},
                         {"memory/memory.stat", "rss 1\ntotal_rss 2000"},
                         {"cpu,cpuacct/unit/cpu.cfs_quota_us", "100000"},
                         {"cpu,cpuacct/unit/cpu.cfs_period_us", "100000"}};
  EXPECT_EQ(AvailableMemory(root.path()), 3000);
  EXPECT_EQ(CoreCount(root.path()), 1);
}

}  // namespace
}  // namespace baghchal
