#include "mahjong/engine/copies.hpp"

#include "mahjong/engine/problem.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

namespace fs = std::filesystem;

constexpr const char* copies_folder = "programs";
constexpr const char* found_folder = "found";
constexpr const char* outputs_folder = "outputs";

// The copy has what the program used of a folder that its flags name from the root, as in -I/home/me/lib. It
// lies under the longest end of that path.
std::string with_paths_below(const support::Path& copy, const std::string& flags) {
  std::string changed;
  for (std::string word : support::split_words(flags)) {
    const std::size_t start = word.find('/');
    if (start != std::string::npos && word.find('.') > start && !word.starts_with("-D") &&
        (start == 0 || word.starts_with('-')) && (start <= 2 || !word.starts_with("-I"))) {
      std::size_t end = start;
      while (end != std::string::npos && !support::is_present(copy.string() + word.substr(end)))
        end = word.find('/', end + 1);
      if (end != std::string::npos || word.starts_with("-I"))
        word = word.substr(0, start) + copy.string() + (end == std::string::npos ? "" : word.substr(end));
    }
    changed += (changed.empty() ? "" : " ") + support::shell_word(word);
  }
  return changed;
}

}  // namespace

std::optional<toolchain::Copy> keep_copy(const Program& program, const support::Path& run_folder) {
  if (!program.executable()) return std::nullopt;
  const support::Path place = support::Path(copies_folder) / program.identity.digest.substr(0, 12);
  std::optional<toolchain::Copy> copy = program.executable()->copy_to(run_folder / place);
  if (copy) copy->folder = copy->folder == "." ? place : place / copy->folder;
  return copy;
}

toolchain::Options from_run_folder(toolchain::Options options, const std::optional<std::string>& user_flags) {
  options.is_foreign = true;
  options.surroundings = std::make_shared<const toolchain::Surroundings>();
  options.user_flags = user_flags.value_or("");
  return options;
}

Program load_copy(const toolchain::Copy& copy, const support::Path& run_folder, toolchain::Options options,
                  Runner& runner) {
  const support::Path folder = run_folder / copy.folder;
  if (!support::is_folder(folder))
    throw InputError("the run's copy of a program is missing: " + folder.string());
  const support::Path copies = fs::canonical(run_folder) / copies_folder;
  const support::Path top = *fs::canonical(folder).lexically_relative(copies).begin();
  if (top == ".." || top == ".")
    throw InputError("the run names a copy outside its folder: " + folder.string());
  options.own_folder = copies / top;
  if (options.flags != options.user_flags)
    options.flags = with_paths_below(options.own_folder, options.flags);
  options.folder = folder;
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
  if (found && found != finding.input && (problem.definition() != nullptr || found->id().empty()))
    support::write_with_folders(run_folder / found_file(finding), found->text());
  if (finding.output) support::write_with_folders(run_folder / output_file(finding), *finding.output);
}

void gather_copies(const support::Path& from, const support::Path& to) {
  for (const char* const folder : {copies_folder, found_folder, outputs_folder}) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from / folder, absent)) {
      const support::Path copy = to / entry.path().lexically_relative(from);
      // A link in someone's shard could lead to any file of ours.
      if (entry.is_symlink()) continue;
      if (entry.is_directory()) support::make_folders(copy);
      if (entry.is_regular_file()) support::write_copy(entry, copy, support::read_file(entry));
    }
  }
}

}  // namespace mahjong::engine
