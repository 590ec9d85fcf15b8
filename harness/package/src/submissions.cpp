#include "mahjong/package/submissions.hpp"

#include <fmt/format.h>

#include <atomic>

#include "listing.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::package {

std::vector<std::string> programs_named_by(const std::vector<std::string>& operands,
                                           std::vector<std::string>& skipped) {
  std::vector<std::string> programs;
  for (const std::string& operand : operands) {
    if (std::error_code absent; !std::filesystem::is_directory(operand, absent)) {
      programs.push_back(operand);
      continue;
    }
    const std::size_t before = programs.size();
    for (const support::Path below : files_below(operand, Links::followed)) {
      if (is_tool_litter(below) || below.extension() == ".h" || below.extension() == ".hpp") continue;
      const support::Path file = operand / below;
      if (toolchain::is_source(file) && is_plain_file(file)) {
        programs.push_back(file);
      } else {
        skipped.push_back(file.string() + ": it is not a source in a language that can be built");
      }
    }
    if (programs.size() == before) throw InputError("there are no sources in the folder " + operand);
  }
  return programs;
}

std::vector<Submission> load_submissions(const std::vector<std::string>& programs,
                                         const toolchain::Options& options, unsigned jobs,
                                         const Progress& progress) {
  std::vector<Submission> submissions(programs.size());
  std::vector<std::vector<std::string>> notes(programs.size());  // kept for the caller's thread
  std::atomic<std::size_t> done = 0;
  const auto load = [&](std::size_t i, unsigned) {
    Submission& submission = submissions[i];
    submission.name = programs[i];
    toolchain::Options own = options;
    own.note = [&](const std::string& note) { notes[i].push_back(note); };
    try {
      submission.program = engine::system_runner()->load(programs[i], own);
    } catch (const InputError& error) {
      submission.error = error.what();
      submission.is_compile_error = dynamic_cast<const toolchain::CompileError*>(&error) != nullptr;
    }
    ++done;
  };
  support::parallel_for(programs.size(), jobs, load, [&] {
    progress(fmt::format("{} of {} programs built", done.load(), programs.size()));
  });
  for (const std::vector<std::string>& said : notes) {
    if (options.note) std::ranges::for_each(said, options.note);
  }
  return submissions;
}

}  // namespace mahjong::package
