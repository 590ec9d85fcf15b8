// What the machine grants us, and the error for when it fails us.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "mahjong/support/files.hpp"

namespace mahjong::support {

// Something other than the tested program has failed, so that program gets no verdict.
class OutsideFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A fault caused by the machine, an inherited limit or a runtime. The message names the cause.
class MachineFault : public OutsideFault {
 public:
  using OutsideFault::OutsideFault;
};

// Returns the variable's value, or "" if it is not set.
std::string environment_value(const char* name);

std::string host_name();
// Returns the current time in the form "2026-01-31T01:17:00Z".
std::string time_now();

// Returns TMPDIR, or /tmp. Throws MachineFault if no folder can be made there.
Path scratch_root();

// Returns the soft limit on an RLIMIT_ resource, or nothing if it is unlimited.
std::optional<std::uint64_t> inherited_limit(int resource);

// Lists the inherited limits tight enough to cause trouble, as "ulimit -v 4000000, ulimit -u 5"; or "".
std::string tight_limits();

// Returns the cores that cgroup quotas allow, rounded up. `membership` is the text of /proc/self/cgroup.
std::optional<unsigned> quota_cores(std::string_view membership, const Path& cgroup_root);

}  // namespace mahjong::support
