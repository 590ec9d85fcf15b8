#include "mahjong/process/confinement.hpp"

#include <glob.h>

#include <atomic>
#include <span>

#include "mahjong/support/machine.hpp"
#include "ruleset.hpp"

namespace mahjong::process {
namespace {

// The whole of /usr would take in /usr/src, where containers keep their work, and the whole of /etc its keys.
constexpr const char* system_pattern =
    "{{,/usr,/usr/local}/{bin,sbin,lib,lib32,lib64,libx32,libexec,include,share},/usr/*-linux-*,"
    "/nix/store,/gnu/store,/home/linuxbrew/.linuxbrew,/proc,/sys/{devices/system,fs/cgroup,kernel/mm},"
    "/dev/{random,urandom},/etc/{ld.so.cache,localtime,timezone,passwd,group,nsswitch.conf,os-release,"
    "java*,python*,pypy*,perl,clang,crypto-policies,ssl/openssl.cnf,pki/tls/openssl.cnf}}";

std::atomic<bool> is_stopped = false;

}  // namespace

const std::vector<std::string>& system_paths() {
  static const std::vector<std::string> paths = [] {
    glob_t found{};
    glob(system_pattern, GLOB_BRACE, nullptr, &found);
    const std::span names(found.gl_pathv, found.gl_pathc);
    std::vector<std::string> all(names.begin(), names.end());
    globfree(&found);
    return all;
  }();
  return paths;
}

void stop_confining() { is_stopped = true; }
bool is_confining() { return !is_stopped; }

void require_confinement() {
  if (!is_confining() || landlock_abi() > 0) return;
  throw support::MachineFault(
      "other people's code cannot be confined here, since the kernel has no Landlock; give --unconfined to "
      "run "
      "it with all of your rights");
}

}  // namespace mahjong::process
