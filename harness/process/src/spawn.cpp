#include "spawn.hpp"

#include <link.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <span>
#include <system_error>

namespace mahjong::process {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<char*> environment_with(std::vector<std::string>& changes) {
  const auto name_of = [](std::string_view entry) { return entry.substr(0, entry.find('=')); };
  std::vector<char*> pointers;
  for (std::string& change : changes) {
    if (name_of(change) != change) pointers.push_back(change.data());
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const auto replaces = [&](const std::string& change) { return name_of(change) == name_of(*entry); };
    if (std::none_of(changes.begin(), changes.end(), replaces)) pointers.push_back(*entry);
  }
  pointers.push_back(nullptr);
  return pointers;
}

struct Launch {
  const char* folder;
  char* const* arguments;
  char* const* environment;
  std::span<const int> streams;
  Ruleset* ruleset;
  int error = 0;
  const char* unconfinable = nullptr;
};

// The child shares our memory until it calls exec, so it makes system calls and nothing else.
int become_program(void* data) {
  Launch& launch = *static_cast<Launch*>(data);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (std::size_t stream = 0; stream < launch.streams.size(); ++stream)
    dup2(launch.streams[stream], static_cast<int>(stream));
  if (launch.ruleset != nullptr) launch.unconfinable = launch.ruleset->enforce();
  if (launch.unconfinable != nullptr) return 127;
  if (chdir(launch.folder) == 0) execve(launch.arguments[0], launch.arguments, launch.environment);
  launch.error = errno;
  return 127;
}

// Pages of code and constants come back from their files when they are next used.
int drop_read_only_pages(dl_phdr_info* library, std::size_t /*size*/, void* /*data*/) {
  const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  for (const ElfW(Phdr) & segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
    if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) != 0) continue;
    const std::uintptr_t start = (library->dlpi_addr + segment.p_vaddr + page - 1) / page * page;
    const std::uintptr_t end = (library->dlpi_addr + segment.p_vaddr + segment.p_filesz) / page * page;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
    if (start < end) madvise(reinterpret_cast<void*>(start), end - start, MADV_DONTNEED);
  }
  return 0;
}

}  // namespace

Spawned spawn(Command& command, const char* folder, const std::vector<int>& streams, Ruleset* ruleset) {
  const std::vector<char*> arguments = pointers_to(command.arguments);
  const std::vector<char*> environment = environment_with(command.environment);
  Launch launch{folder, arguments.data(), environment.data(), streams, ruleset};
  alignas(16) static std::array<char, 1U << 16U> stack;
  const pid_t process =
      clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (process < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (launch.unconfinable == nullptr) return {process, launch.error};
  waitpid(process, nullptr, 0);
  throw std::runtime_error(std::string("this machine's Landlock does not work on ") + launch.unconfinable +
                           "; use another file system, or give --unconfined");
}

void lower_peak_memory() {
  std::ofstream peak("/proc/self/clear_refs");
  dl_iterate_phdr(drop_read_only_pages, nullptr);
  peak << '5';  // resets it to the present size
}

}  // namespace mahjong::process
