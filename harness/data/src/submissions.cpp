#include "mahjong/data/submissions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "mahjong/engine/problem.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::data {
namespace {

// The other languages find their own parts. A C or C++ source may have included them, so it is tried alone
// first.
engine::Program load_with_parts(const Entry& entry, toolchain::Options& options, engine::Runner& runner) try {
  if (entry.is_in_unknown_language)
    throw InputError(entry.name +
                     " is not in a language that can be built; name a command line that runs it");
  return runner.load(entry.name, options);
} catch (const toolchain::CompileError&) {
  const std::string alone = options.flags;
  if (options.is_foreign) options.user_flags = alone;
  for (const std::string& part : entry.parts) {
    if (entry.name.ends_with(".go") && part.ends_with(".go"))
      throw InputError(entry.name + " cannot be built with " + part + ": a Go program must be one file");
    if (toolchain::is_c_or_cpp(entry.name) && toolchain::is_c_or_cpp(part))
      options.flags += ' ' + support::shell_path(part);
  }
  if (options.flags == alone) throw;
  return runner.load(entry.name, options);
}

}  // namespace

void Submission::set_error(const std::exception& caught) {
  error = caught.what();
  cause = std::current_exception();
  is_compile_error = dynamic_cast<const toolchain::CompileError*>(&caught) != nullptr;
  is_machine_fault = dynamic_cast<const InputError*>(&caught) == nullptr &&
                     dynamic_cast<const engine::ProblemFault*>(&caught) == nullptr;
}

std::vector<Submission> load_submissions(const std::vector<Entry>& entries, const toolchain::Options& options,
                                         unsigned jobs, report::Console& console,
                                         const std::set<std::uint64_t>& lesser_memories) {
  if (options.is_foreign) process::require_confinement();
  const auto around = std::make_shared<toolchain::Surroundings>();
  if (options.surroundings) *around = *options.surroundings;
  std::error_code no_path;
  for (const Entry& entry : entries) {
    if (const support::Path file = std::filesystem::canonical(entry.name, no_path); !no_path)
      around->programs.insert(file);
    if (!entry.own_folder.empty()) around->programs.insert(std::filesystem::canonical(entry.own_folder));
  }
  std::vector<Submission> submissions(entries.size());
  std::vector<std::vector<std::string>> notes(entries.size());  // kept for the caller's thread
  std::atomic<std::size_t> done = 0;
  const auto load = [&](std::size_t i, unsigned) {
    Submission& submission = submissions[i];
    submission.name = entries[i].name;
    toolchain::Options own = options;
    own.note = [&](const std::string& note) { notes[i].push_back(note); };
    own.surroundings = around;
    own.own_folder = entries[i].own_folder;
    own.parts = entries[i].parts;
    try {
      const std::unique_ptr<engine::Runner> runner = engine::system_runner();
      engine::Program program = load_with_parts(entries[i], own, *runner);
      own.note = nullptr;
      for (const std::uint64_t memory : lesser_memories) {
        own.base_memory = memory;
        submission.with_less_memory.emplace(memory, runner->load(submission.name, own));
      }
      submission.program = std::move(program);
    } catch (const support::Interrupted&) {
      throw;
    } catch (const toolchain::Exposure&) {
      throw;
    } catch (const std::runtime_error& error) {
      submission.set_error(error);
    }
    ++done;
  };
  support::parallel_for(entries.size(), jobs, load, [&] {
    console.status(fmt::format("{} of {} programs built", done.load(), entries.size()));
  });
  for (const std::vector<std::string>& said : notes) {
    if (options.note) std::ranges::for_each(said, options.note);
  }
  return submissions;
}

std::vector<Submission> load_solutions(const description::Description& problem,
                                       const std::vector<description::Solution>& solutions,
                                       toolchain::Options options) {
  options.folder = problem.folder;
  std::vector<description::Build> builds;
  builds.reserve(solutions.size());
  for (const description::Solution& solution : solutions) builds.push_back({solution.name, options});
  build_all(problem.package, builds);

  std::vector<Submission> submissions;
  for (std::size_t i = 0; i < builds.size(); ++i) try {
      submissions.push_back(
          {.name = builds[i].name, .program = builds[i].program, .promises = solutions[i].promises});
      if (builds[i].error) std::rethrow_exception(builds[i].error);
    } catch (const std::exception& error) {
      submissions.back().set_error(error);
    }
  return submissions;
}

std::vector<Submission> load_entries(const description::Description& problem,
                                     const std::vector<Entry>& entries, const toolchain::Options& options,
                                     unsigned jobs, report::Console& console,
                                     const std::set<std::uint64_t>& lesser_memories) {
  const auto is_packaged = [&](const Entry& entry) {
    return problem.package.has(problem.program_named(entry.name));
  };
  std::vector<Entry> others = entries;
  std::erase_if(others, is_packaged);
  std::vector<Submission> submissions = load_submissions(others, options, jobs, console, lesser_memories);
  for (auto next = submissions.begin(); const Entry& entry : entries) {
    if (is_packaged(entry)) {
      next = submissions.insert(
          next, load_solutions(problem, {{problem.program_named(entry.name), "", {}}}, options).front());
      next->name = entry.name;
    }
    ++next;
  }
  return submissions;
}

}  // namespace mahjong::data
