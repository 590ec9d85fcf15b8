#include "descendants.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <string>

#include "mahjong/support/files.hpp"

namespace mahjong::process {
namespace {

// Returns the start of a file of /proc, or "" once the process is gone.
std::string start_of(const std::string& path) {
  const support::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  return {buffer.data(),
          static_cast<std::size_t>(std::max<ssize_t>(read(file.get(), buffer.data(), buffer.size()), 0))};
}

// Returns the numbers in a text from /proc, skipping the process's name if the text has one.
std::vector<std::int64_t> numbers_of(std::string_view text) {
  if (const std::size_t name_end = text.rfind(") "); name_end != std::string_view::npos)
    text.remove_prefix(name_end + 2);
  std::vector<std::int64_t> numbers;
  while (!text.empty()) {
    std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
    text.remove_prefix(std::min(text.find(' '), text.size() - 1) + 1);
  }
  return numbers;
}

std::vector<std::int64_t> numbers_in(const std::string& path) { return numbers_of(start_of(path)); }

// Places among the numbers of /proc/PID/stat.
constexpr std::size_t parent_field = 1;
constexpr std::size_t first_time_field = 11;
constexpr std::size_t virtual_size_field = 20;
constexpr std::size_t resident_pages_field = 21;
constexpr std::size_t stack_start_field = 25;

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::uint64_t number_after(std::string_view label, const std::string& text) {
  const std::size_t at = text.find(label);
  return at == std::string::npos ? 0 : std::strtoull(text.c_str() + at + label.size(), nullptr, 10);
}

struct Resident {
  pid_t process;
  std::pair<std::int64_t, std::int64_t> layout;  // the size of its address space, and where its stack starts
  bool blocked;                                  // as the parent of a vfork is until its child calls exec
};

// Adds up proportional set sizes, in which a page that k processes share counts 1/k for each.
std::uint64_t memory_together(const std::vector<Resident>& all) {
  std::uint64_t total = 0;
  for (const Resident& one : all) {
    const auto same_layout = [&](const Resident& other) {
      return !other.blocked && other.layout == one.layout;
    };
    if (one.blocked && std::any_of(all.begin(), all.end(), same_layout))
      continue;  // its child has these pages
    total += number_after("\nPss:", start_of(folder_of(one.process) + "/smaps_rollup")) * 1024;
  }
  return total;
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  static const bool kernel_lists_children = access("/proc/thread-self/children", R_OK) == 0;
  std::vector<pid_t> children;
  if (kernel_lists_children) {
    for (const support::Path& thread : support::entries_in(folder_of(parent) + "/task")) {
      for (const std::int64_t child : numbers_in(thread / "children"))
        children.push_back(static_cast<pid_t>(child));
    }
  } else {
    for (const support::Path& folder : support::entries_in("/proc")) {
      const std::vector<std::int64_t> fields = numbers_in(folder / "stat");
      if (fields.size() > parent_field && fields[parent_field] == parent)
        children.push_back(std::atoi(folder.filename().c_str()));
    }
  }
  std::erase_if(children, [](pid_t child) { return child <= 0; });  // kill() gives these another meaning
  return children;
}

std::vector<pid_t> all_descendants(pid_t root) {
  std::vector<pid_t> found = children_of(root);
  for (std::size_t done = 0; done < found.size(); ++done) {
    const std::vector<pid_t> children = children_of(found[done]);
    found.insert(found.end(), children.begin(), children.end());
  }
  return found;
}

Sample sample(const std::vector<pid_t>& processes, std::uint64_t peak, std::uint64_t limit) {
  Sample total{.memory = peak};
  std::uint64_t at_most = 0;
  std::vector<Resident> residents;
  for (const pid_t process : processes) {
    const std::string stat = start_of(folder_of(process) + "/stat");
    const std::vector<std::int64_t> fields = numbers_of(stat);
    if (fields.size() <= stack_start_field) continue;
    for (std::size_t i = 0; i < 4; ++i) {  // user and system, its own and its reaped children's
      total.cpu_seconds +=
          static_cast<double>(fields[first_time_field + i]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    const auto bytes = static_cast<std::uint64_t>(fields[resident_pages_field] * sysconf(_SC_PAGESIZE));
    residents.push_back({process,
                         {fields[virtual_size_field], fields[stack_start_field]},
                         stat[stat.rfind(") ") + 2] == 'D'});
    total.memory = std::max(total.memory, bytes);
    at_most += bytes;
  }
  // Reading the shares walks every page, and stalls the program meanwhile. So they are read only where they
  // may pass the limit, or add an eighth to the peak.
  const std::uint64_t harmless = std::max(total.memory, std::min(limit, total.memory + total.memory / 8));
  if (at_most <= harmless) return total;
  const std::uint64_t together = memory_together(residents);
  // Shares shift while they are read, if a process ends or forks. Two readings are not both too high.
  if (together > total.memory)
    total.memory = std::max(total.memory, std::min(together, memory_together(residents)));
  return total;
}

double seconds_kept_waiting(const std::vector<pid_t>& processes) {
  std::int64_t nanoseconds = 0;
  for (const pid_t process : processes) {
    for (const support::Path& thread : support::entries_in(folder_of(process) + "/task")) {
      const std::vector<std::int64_t> fields = numbers_in(thread / "schedstat");
      if (fields.size() > 1) nanoseconds = std::max(nanoseconds, fields[1]);
    }
  }
  return static_cast<double>(nanoseconds) * 1e-9;
}

// Where the kernel hides a thread's system call, the thread counts as asleep.
Activity activity_below(pid_t launcher) {
  constexpr std::array transfers{SYS_read, SYS_readv, SYS_write, SYS_writev, SYS_epoll_pwait};
  Activity activity;
  bool is_any_asleep = false;
  for (const pid_t process : all_descendants(launcher)) {
    activity.written += number_after("wchar:", start_of(folder_of(process) + "/io"));
    for (const support::Path& thread : support::entries_in(folder_of(process) + "/task")) {
      const std::string text = start_of(thread / "syscall");
      const std::string status = start_of(thread / "status");
      const int call = text.empty() || text == "running\n" ? -1 : std::atoi(text.c_str());
      const bool is_transfer = std::ranges::count(transfers, call) > 0;
      activity.is_running |= text == "running\n" || status.find("State:\tR") != std::string::npos;
      activity.is_waiting |= is_transfer;
      activity.has_timer |= call == SYS_futex || call == SYS_epoll_pwait;
      if (is_transfer) activity.switches += number_after("\nvoluntary_ctxt_switches:", status);
      is_any_asleep |= !is_transfer && call != SYS_futex && call != SYS_wait4 && call != SYS_waitid;
    }
  }
  activity.is_waiting &= !is_any_asleep && !activity.is_running;
  return activity;
}

void kill_descendants() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
    if (reaped > 0) continue;
    // Only our own children are signalled, since their numbers cannot be reused before we reap them.
    // Their children become ours for the next round.
    const std::vector<pid_t> children = children_of(getpid());
    for (const pid_t child : children) kill(child, SIGKILL);
    for (const pid_t child : children) waitpid(child, nullptr, __WALL);
  }
}

}  // namespace mahjong::process
