#include "mahjong/engine/copies.hpp"

#include "mahjong/engine/problem.hpp"
#include "mahjong/support/current_folder.hpp"

namespace mahjong::engine {
namespace {

namespace fs = std::filesystem;

constexpr const char* copies_folder = "programs";
constexpr const char* found_folder = "found";
constexpr const char* outputs_folder = "outputs";

void write_below(const support::Path& folder, const support::Path& file, std::string_view text) {
  support::make_folders((folder / file).parent_path());
  support::write_atomically(folder / file, text);
}

}  // namespace

std::optional<toolchain::Copy> keep_copy(const Program& program, const support::Path& run_folder) {
  const auto* const executable = std::get_if<Program::Executable>(&program.body);
  if (executable == nullptr) return std::nullopt;
  const support::Path place = support::Path(copies_folder) / program.identity.digest.substr(0, 12);
  std::optional<toolchain::Copy> copy = (*executable)->copy_to(run_folder / place);
  if (copy) copy->folder = copy->folder == "." ? place : place / copy->folder;
  return copy;
}

Program load_copy(const toolchain::Copy& copy, const support::Path& run_folder, toolchain::Options options,
                  Runner& runner) {
  const support::Path folder = run_folder / copy.folder;
  if (std::error_code absent; !fs::is_directory(folder, absent))
    throw InputError("the run's copy of a program is missing: " + folder.string());
  if (!options.debug_folder.empty()) options.debug_folder = fs::absolute(options.debug_folder);
  const support::CurrentFolder inside(folder);
  return runner.load(copy.program, options);
}

support::Path found_file(const Finding& finding) {
  return support::Path(found_folder) /
         (finding.regression + '-' + std::to_string(finding.source.program + 1) + ".in");
}

support::Path output_file(const Finding& finding) {
  return support::Path(outputs_folder) / found_file(finding).filename().replace_extension(".txt");
}

void keep_evidence(const Finding& finding, const support::Path& run_folder, const Problem& problem) {
  const TestPointer& found = finding.source.test;
  if (found && found != finding.failure.test && (problem.definition() != nullptr || found->id().empty()))
    write_below(run_folder, found_file(finding), found->text());
  if (finding.failure.output) write_below(run_folder, output_file(finding), *finding.failure.output);
}

void gather_copies(const support::Path& from, const support::Path& to) {
  for (const char* const folder : {copies_folder, found_folder, outputs_folder}) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from / folder, absent)) {
      const support::Path copy = to / entry.path().lexically_relative(from);
      support::make_folders(entry.is_directory() ? copy : copy.parent_path());
      if (!entry.is_regular_file()) continue;
      support::write_atomically(copy, support::read_file(entry));
      fs::permissions(copy, entry.status().permissions());
    }
  }
}

}  // namespace mahjong::engine
