#include "mahjong/engine/copies.hpp"

#include "mahjong/support/current_folder.hpp"

namespace mahjong::engine {
namespace {

namespace fs = std::filesystem;

constexpr const char* copies_folder = "programs";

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

void gather_copies(const support::Path& from, const support::Path& to) {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from / copies_folder, absent)) {
    const support::Path copy = to / entry.path().lexically_relative(from);
    if (entry.is_directory()) support::make_folders(copy);
    if (!entry.is_regular_file()) continue;
    support::write_atomically(copy, support::read_file(entry));
    fs::permissions(copy, entry.status().permissions());
  }
}

}  // namespace mahjong::engine
