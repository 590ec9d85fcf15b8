#include "ruleset.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "mahjong/process/confinement.hpp"

namespace mahjong::process {
namespace {

// The header of Debian 12 ends at ABI 2, so the later rights and fields are spelled out.
constexpr std::uint64_t refer_right = 1U << 13U;
constexpr std::uint64_t truncate_right = 1U << 14U;
constexpr std::uint64_t named_socket_right = 1U << 16U;
constexpr std::uint64_t tcp_rights = 0b0011;
constexpr std::uint64_t udp_rights = 0b1100;
constexpr std::uint64_t socket_and_signal_scopes = 0b11;

struct Handled {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR | refer_right | truncate_right;
// Only the scratch folder may hold these. Elsewhere we would follow a link, or wait on a pipe.
constexpr std::uint64_t making_links =
    LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SOCK;
constexpr std::uint64_t making_devices = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;
constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

Handled handled_for(bool is_foreign) {
  const auto from_abi = [](int abi, std::uint64_t rights) { return landlock_abi() >= abi ? rights : 0; };
  const std::uint64_t changes = (writing & ~(refer_right | truncate_right)) | making_links | making_devices |
                                from_abi(2, refer_right) | from_abi(3, truncate_right);
  if (!is_foreign) return {changes};
  return {changes | reading | from_abi(9, named_socket_right),
          from_abi(4, tcp_rights) | from_abi(10, udp_rights), from_abi(6, socket_and_signal_scopes)};
}

// Root could otherwise read our environment in /proc, and much else that Landlock does not cover. It keeps
// its way past file modes, which its toolchain may need.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t kept = sets[0].permitted & 1U << unsigned{CAP_DAC_OVERRIDE};
  sets = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

[[noreturn]] void fail_to_confine() {
  throw std::system_error(errno, std::generic_category(), "cannot confine a program");
}

}  // namespace

int landlock_abi() {
  static const auto abi =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
  return std::max(abi, 0);
}

Ruleset::Ruleset(Confinement confinement, const support::Path& scratch)
    : confinement_(std::move(confinement)) {
  const Handled handled = handled_for(is_foreign_);
  handled_ = handled.files;
  rules_ = support::Descriptor(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!rules_) fail_to_confine();
  grant(scratch, reading | writing | making_links, true);
  grants_.at(0).probe = O_TMPFILE | O_RDWR;
  for (const char* const device : {"/dev/null", "/dev/zero", "/dev/full"})
    grant(device, reading | writing, false);
  for (const std::string& path : confinement_.writable) grant(path, reading | writing, true);
  if (!is_foreign_) return;
  for (const std::string& path : system_paths()) grant(path, reading, false);
  for (const std::string& path : confinement_.readable) grant(path, reading, true);
}

void Ruleset::grant(const std::string& path, std::uint64_t rights, bool may_be_replaced) {
  support::Descriptor descriptor(open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!descriptor && (errno == ENOENT || errno == EACCES || errno == ENOTDIR)) return;
  struct stat status {};
  if (!descriptor || fstat(descriptor.get(), &status) != 0) fail_to_confine();
  const landlock_path_beneath_attr rule{
      rights & handled_ & (S_ISDIR(status.st_mode) ? rights : rights_of_a_file), descriptor.get()};
  if (syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
    fail_to_confine();
  const int probe = is_foreign_ && access(path.c_str(), R_OK) == 0 ? O_RDONLY | O_NONBLOCK : -1;
  grants_.push_back({path, std::move(descriptor), status.st_dev, status.st_ino, may_be_replaced, probe});
}

bool Ruleset::serves(const Confinement& confinement) const {
  return confinement == confinement_ && std::ranges::all_of(grants_, [](const Grant& grant) {
           struct stat now {};
           return !grant.may_be_replaced || (stat(grant.path.c_str(), &now) == 0 &&
                                             now.st_dev == grant.device && now.st_ino == grant.inode);
         });
}

const char* Ruleset::enforce() {
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || (is_foreign_ && !drop_capabilities()) ||
      syscall(SYS_landlock_restrict_self, rules_.get(), 0) != 0)
    return "a new process";
  if (is_probed_) return nullptr;
  // A grant can be taken and yet not hold, as on WSL's /mnt/c. No program must be blamed for that.
  for (const Grant& grant : grants_) {
    if (grant.probe < 0) continue;
    const support::Descriptor file(open(grant.path.c_str(), grant.probe, 0600));
    if (!file && errno == EACCES) return grant.path.c_str();
  }
  is_probed_ = true;
  return nullptr;
}

}  // namespace mahjong::process
