// Puts a solution together with the files that its package includes, as the judge does before it compiles.
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "executable_state.hpp"
#include "mahjong/support/shell.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

void copy_files(const Path& from, const Path& to) {
  using enum std::filesystem::copy_options;
  std::filesystem::copy(from, to, recursive | overwrite_existing | skip_symlinks);
}

std::set<Path> paths_below(const Path& folder) {
  if (folder.empty()) return {};
  return {std::filesystem::recursive_directory_iterator(folder), {}};
}

// A driver is named main, or else it calls the solution by its name.
bool drives(const Path& file, const Path& solution) {
  const std::string stem = boost::to_lower_copy(file.stem().string());
  const std::string text = read_source(file);
  const std::string name = solution.stem();
  return stem == "main" || stem == "__main__" || text.find("import " + name) != std::string::npos ||
         text.find("from " + name + ' ') != std::string::npos || text.find("void main(") != std::string::npos;
}

}  // namespace

std::string Executable::State::with_included_files(const std::string& program) {
  Options& options = given_with;
  const Path source = options.locate(program);
  const Language* const language = is_file(source) ? language_of(source) : nullptr;
  if (language == nullptr)
    throw InputError(program + " is not a source, so the package's include/ cannot go with it");
  Path entry = source.filename();
  const Path own = options.included / language->code;
  if (const Path included = is_directory(own) ? own : options.included / "default"; is_directory(included)) {
    const Path folder = together.emplace().path();
    const Path whole = options.locate(options.own_folder);
    if (!whole.empty()) entry = source.lexically_relative(whole);
    whole.empty() ? support::write_atomically(folder / entry, read_named(program, options))
                  : copy_files(whole, folder);
    copy_files(included, folder);
    for (const Path& file : paths_below(included)) {
      if (!language->can_sanitize && language_of(file) == language && drives(file, source))
        entry = file.lexically_relative(included);
    }
    options.folder = options.own_folder = folder;
    options.parts.clear();
  } else if (is_directory(options.included)) {
    options.included.clear();
    return program;
  } else {
    entry = program;  // a run's copy has the files already
  }
  // A driver may find the solution by looking around, so every source goes with it.
  for (const Path& file : paths_below(options.locate(options.own_folder))) {
    const Path part = file.lexically_relative(options.folder);
    if (language_of(file) != language || file.filename() == entry.filename()) continue;
    if (language->can_sanitize) options.flags += ' ' + support::shell_path(part);
    if (!language->can_sanitize) options.parts.push_back(part);
  }
  options.included.clear();
  return entry;
}

}  // namespace mahjong::toolchain
