#include "mahjong/support/machine.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cmath>
#include <cstring>
#include <fstream>

#include "mahjong/support/text.hpp"

namespace mahjong::support {
namespace {

std::optional<unsigned> quota_of_group(const Path& group) {
  double quota = 0;  // stays 0 for "max", and is -1 for no quota in cgroup v1
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>(std::ceil(quota / period));
}

}  // namespace

std::string environment_value(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string host_name() {
  utsname system{};
  uname(&system);
  return system.nodename;
}

std::string time_now() { return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr))); }

Path scratch_root() {
  const std::string chosen = environment_value("TMPDIR");
  Path root = chosen.empty() ? "/tmp" : chosen;
  if (access((root / ".").c_str(), W_OK | X_OK) == 0) return root;
  throw MachineFault(
      fmt::format("cannot use {} for scratch folders: {}; set TMPDIR to a folder that can be written",
                  root.string(), std::strerror(errno)));
}

std::optional<std::uint64_t> inherited_limit(int resource) {
  rlimit limit{};
  if (getrlimit(static_cast<__rlimit_resource>(resource), &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return std::nullopt;
  return limit.rlim_cur;
}

std::string tight_limits() {
  struct Kind {
    int resource;
    char flag;
    std::uint64_t unit;   // as bash counts it
    std::uint64_t usual;  // every system has some limit from here up
  };
  constexpr std::uint64_t never = ~std::uint64_t{0};
  std::vector<std::string> limits;
  for (const Kind& kind : {Kind{RLIMIT_AS, 'v', 1024, never}, Kind{RLIMIT_DATA, 'd', 1024, never},
                           Kind{RLIMIT_FSIZE, 'f', 1024, 1U << 30U}, Kind{RLIMIT_CPU, 't', 1, never},
                           Kind{RLIMIT_NPROC, 'u', 1, 4097}, Kind{RLIMIT_NOFILE, 'n', 1, 1024}}) {
    const std::uint64_t limit = inherited_limit(kind.resource).value_or(never);
    if (limit < kind.usual) limits.push_back(fmt::format("ulimit -{} {}", kind.flag, limit / kind.unit));
  }
  return fmt::format("{}", fmt::join(limits, ", "));
}

std::optional<unsigned> quota_cores(std::string_view membership, const Path& cgroup_root) {
  std::optional<unsigned> least;
  for (const std::string_view line : split_lines(membership)) {  // "ID:CONTROLLERS:PATH"
    const std::size_t first = line.find(':') + 1;
    const std::string controllers(line.substr(first, line.find(':', first) - first));
    if (!controllers.empty() && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
    // Every group above ours binds too. A container may see only its own, mounted as the root.
    Path group = Path(line.substr(line.find(':', first) + 1)).relative_path();
    for (bool above_root = false; !above_root; group = group.parent_path()) {
      const std::optional<unsigned> cores = quota_of_group(cgroup_root / controllers / group);
      if (cores && (!least || cores < least)) least = cores;
      above_root = group.empty();
    }
  }
  return least;
}

}  // namespace mahjong::support
