// An executable file, or a command line that is run as a shell would run it from the user's folder.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "snapshot.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_command(const std::string& program) {
  std::error_code absent;
  if (!is_file(program)) {
    throw InputError(
        fmt::format("cannot run {}: {}", program,
                    fs::is_directory(program, absent) ? "it is a folder" : "no such file or command"));
  }
  std::vector<std::string_view> known;
  for (const Language& language : languages()) known.push_back(language.extensions.front());
  throw InputError(fmt::format(
      "{} is neither executable nor a source that mahjong knows ({}); give a command line instead", program,
      fmt::join(known, ", ")));
}

// Other files may be ones that the program writes. A link is left alone, since tools such as a virtual
// environment's python go by the name that they were started under.
bool is_code(const Path& file) {
  return is_file(file) && !fs::is_symlink(file) &&
         (access(file.c_str(), X_OK) == 0 || language_of(file) != nullptr || file.extension() == ".sh" ||
          file.extension() == ".jar");
}

}  // namespace

Built find_command(const std::string& program) {
  const bool is_line = !is_file(program);
  Words words = is_line ? support::split_words(program) : Words{fs::absolute(program)};
  const std::string executable = words.empty() ? "" : process::find_executable(words.front());
  if (executable.empty()) refuse_command(program);
  const bool is_on_path = !contains(words.front(), "/");
  words.front() = executable;

  Built built;
  Files code;
  std::map<std::string*, Path> moved;  // the words that would not be found from the scratch folder
  for (std::string& word : words) {
    const std::string text = is_file(word) ? support::read_file(word) : Path(word).filename().string();
    built.content += support::sha256(text);
    const bool is_copied = is_code(word) && !(is_on_path && &word == &words.front());
    if (is_copied) code[fs::canonical(word)] = text;
    std::error_code absent;
    if (is_copied && (word.starts_with('/') || word.starts_with("../"))) {
      moved[&word] = fs::canonical(word);
    } else if ((word == ".." || word.starts_with("../")) && fs::exists(word, absent)) {
      word = fs::absolute(word);
    }
  }
  if (is_line) built.command.linked_folder = fs::current_path();
  if (!code.empty()) {
    built.snapshot = std::make_shared<const Snapshot>(code);
    built.files = built.snapshot->copies();
    for (const auto& [word, original] : moved) *word = built.snapshot->path_of(original);
    if (is_line) built.command.linked_folder = built.snapshot->path_of(fs::current_path());
  }
  built.command.arguments = words;
  return built;
}

}  // namespace mahjong::toolchain
