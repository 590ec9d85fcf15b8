#include "mahjong/process/blame.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"
#include "scratch.hpp"

namespace mahjong::process {
namespace {

using support::contains_any;
using support::format_bytes;
using support::inherited_limit;

bool died_of(const Outcome& outcome, int signal) {
  // A shell passes on its child's signal as a status.
  return outcome.code == (outcome.ending == Ending::signalled ? signal : 128 + signal);
}

std::optional<std::string> stack_cause(const Outcome& outcome, const Limits& limits) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  const bool may_have_overflowed =
      died_of(outcome, SIGSEGV) ||
      contains_any(outcome.errors, {"stack-overflow", "has overflowed its stack"});
  if (stack.rlim_max >= limits.stack || !may_have_overflowed) return std::nullopt;
  return fmt::format(
      "it crashed with a stack of {} and not {}, because of the hard limit that mahjong inherited (ulimit "
      "-Hs {}); "
      "raise that, or give --stack-limit {}K to judge it by this stack",
      format_bytes(stack.rlim_max), format_bytes(limits.stack), stack.rlim_max / 1024, stack.rlim_max / 1024);
}

std::optional<std::string> address_space_cause(const Outcome& outcome, const Limits& limits) {
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA}) {
    const std::optional<std::uint64_t> room = inherited_limit(resource);
    if (room && (*room < limits.memory + limits.stack || was_refused_memory(outcome.errors) ||
                 contains_any(outcome.errors, {std::strerror(ENOMEM), "insufficient memory", "out of memory",
                                               "ulimit -v", "to reserve", "not reserve"}))) {
      return fmt::format("it failed with only {} of address space", format_bytes(*room));
    }
  }
  return std::nullopt;
}

std::optional<std::string> disk_cause(const Outcome& outcome) {
  if (died_of(outcome, SIGXFSZ) || contains_any(outcome.errors, {std::strerror(EFBIG), strsignal(SIGXFSZ)})) {
    const std::uint64_t largest =
        std::min(largest_scratch_file, inherited_limit(RLIMIT_FSIZE).value_or(~0ULL));
    return fmt::format("a file reached the size limit of {} KiB", largest / 1024);
  }
  if (contains_any(outcome.errors, {std::strerror(ENOSPC), std::strerror(EDQUOT)}))
    return fmt::format("a disk is full, perhaps that of {} (TMPDIR) or of the cache",
                       support::scratch_root().string());
  return std::nullopt;
}

}  // namespace

bool was_refused_memory(std::string_view errors) {
  return contains_any(
      errors, {"std::bad_alloc", "java.lang.OutOfMemoryError", "\nMemoryError", "memory allocation of ",
               "JavaScript heap out of memory", "runtime: out of memory"});
}

bool was_ended_by_exception(std::string_view errors) {
  // These start the exception reports of Python, Java, Node.js and Go.
  constexpr std::array<std::string_view, 4> starts{
      "Traceback (most recent call last):", "Exception in thread \"", "Node.js v", "goroutine "};
  return std::ranges::any_of(support::split_lines(errors), [&](std::string_view line) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return line.starts_with(start); });
  });
}

bool was_killed(const Outcome& outcome) {
  return outcome.ending == Ending::signalled && (outcome.code == SIGKILL || outcome.code == SIGTERM ||
                                                 outcome.code == SIGINT || outcome.code == SIGHUP);
}

std::optional<std::string> machine_cause(const Outcome& outcome, const Limits& limits) {
  if (!outcome.shortage.empty()) return outcome.shortage;
  const bool crashed =
      outcome.ending == Ending::signalled || (outcome.ending == Ending::exited && outcome.code != 0);
  if (!crashed) return std::nullopt;
  if (const auto seconds = inherited_limit(RLIMIT_CPU);
      seconds && outcome.cpu_seconds + 0.1 >= static_cast<double>(*seconds))
    return fmt::format("it was stopped after {} s of processor time", *seconds);
  if (contains_any(outcome.errors, {std::strerror(EAGAIN), "Cannot fork", "unable to create native thread",
                                    "can't start new thread", "failed to create new OS thread"})) {
    return "it was refused a process or a thread";
  }
  if (inherited_limit(RLIMIT_NOFILE) < 1024U && contains_any(outcome.errors, {std::strerror(EMFILE)}))
    return "it was refused a file descriptor";
  for (const auto& cause :
       {disk_cause(outcome), stack_cause(outcome, limits), address_space_cause(outcome, limits)}) {
    if (cause) return cause;
  }
  return std::nullopt;
}

}  // namespace mahjong::process
