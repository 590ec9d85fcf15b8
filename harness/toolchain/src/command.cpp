// An executable file, or a command line that is run as a shell would run it from the user's folder.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <set>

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

// By its first bytes too, since on a Windows drive every file has the permission.
bool is_executable(const Path& file) {
  if (access(file.c_str(), R_OK | X_OK) != 0) return false;
  std::string start(4, '\0');
  support::open_for_reading(file)(start.data(), start.size());
  return start.starts_with("#!") || start == "\177ELF";
}

// Other files may be ones that the program writes.
bool is_code(const Path& file) {
  static const std::set<Path> extensions{".sh", ".jar", ".class"};
  return is_file(file) &&
         (language_of(file) != nullptr || extensions.contains(file.extension()) || is_executable(file));
}

std::vector<Path> entries_in(const Path& folder) {
  std::error_code unlisted;
  return {fs::directory_iterator(folder, unlisted), fs::directory_iterator()};
}

// A runtime may load these by itself, as a package or a module.
bool holds_modules(const Path& folder) {
  if (is_crowded(folder)) return false;
  const std::vector<Path> entries = entries_in(folder);
  return std::any_of(entries.begin(), entries.end(), [](const Path& file) {
    return file.extension() == ".class" || file.extension() == ".py";
  });
}

// With the files of its kind beside it, any of which an interpreted source may import.
void add_code(const Path& file, Files& code) {
  code[place_of(file)] = support::read_file(file);
  const Path folder = fs::canonical(file).parent_path();
  if (const Language* const language = language_of(file);
      language == nullptr || !language->is_interpreted || is_crowded(folder))
    return;
  for (const Path& other : entries_in(folder)) {
    if (other.extension() == file.extension() && is_file(other) && access(other.c_str(), R_OK) == 0)
      code.try_emplace(other, support::read_file(other));
  }
}

// A word is cut as a path list or an option's value is: "-cp=../a:b".
std::string with_paths_changed(const std::string& word,
                               const std::function<std::string(const std::string&)>& change) {
  std::error_code absent;
  const std::size_t mark = word.find_first_of(":=");
  if (mark == std::string::npos || fs::exists(word, absent))
    return fs::exists(word, absent) ? change(word) : word;
  return with_paths_changed(word.substr(0, mark), change) + word[mark] +
         with_paths_changed(word.substr(mark + 1), change);
}

bool leaves_current_folder(const Path& path) {
  return path.is_absolute() || *path.lexically_normal().begin() == "..";
}

// Whether `name` stands in `text` as a whole name, or as the start of a path or of a dotted name.
bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t at = 0; (at = text.find(name, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + name.size();
    if ((at == 0 || !is_name_byte(text[at - 1])) && (end == text.size() || !is_name_byte(text[end])))
      return true;
  }
  return false;
}

// Gives it what the command needs of the user's folder: code, and whatever the command names. A plain file
// is copied, since each run must find it unchanged and each job must write its own.
void fill_start_folder(const Words& words, const Snapshot& snapshot) {
  for (const Path& entry : entries_in(fs::current_path())) {
    const std::string name = entry.filename();
    const bool is_named = std::any_of(words.begin(), words.end(),
                                      [&](const std::string& word) { return mentions(word, name); });
    if (is_code(entry) || (!is_file(entry) && (is_named || holds_modules(entry)))) {
      fs::create_symlink(snapshot.path_of(entry), snapshot.spare_folder() / name);
    } else if (is_named) {
      support::write_atomically(snapshot.spare_folder() / name, support::read_file(entry));
    }
  }
}

}  // namespace

Words source_and_arguments(const std::string& program) {
  const Words words = is_file(program) ? Words{program} : support::split_words(program);
  if (words.empty() || !is_file(words.front()) || language_of(words.front()) == nullptr) return {};
  const std::string command = is_file(program) ? "" : process::find_executable(words.front());
  return !command.empty() && is_executable(command) ? Words{} : words;
}

void start_among_links(Start start, Built& built) {
  if (!built.snapshot) built.snapshot = std::make_shared<const Snapshot>(Files{});
  const Snapshot& snapshot = *built.snapshot;
  if (start == Start::shared_mirror) {
    built.command.folder = snapshot.path_of(fs::current_path());
    return;
  }
  for (const Path& entry : entries_in(fs::current_path()))
    fs::create_symlink(snapshot.path_of(entry), snapshot.spare_folder() / entry.filename());
  built.command.start_folder = snapshot.spare_folder();
}

Built find_command(const std::string& program, const Options& options) {
  const bool is_line = !is_file(program);
  Words words = is_line ? support::split_words(program) : Words{fs::absolute(program)};
  const std::string executable = words.empty() ? "" : process::find_executable(words.front());
  if (executable.empty()) refuse_command(program);
  // Tools on PATH are not the user's program, and one behind a link may go by its place, as a virtual
  // environment's python does.
  const bool is_tool = !contains(words.front(), "/") || fs::is_symlink(executable);
  words.front() = executable;

  Built built{{words, {}, ""}, ""};
  for (const std::string& word : words)
    built.content +=
        support::sha256(is_file(word) ? support::read_file(word) : Path(word).filename().string());
  if (options.start == Start::nothing) return built;
  Files code;
  for (std::size_t i = is_tool ? 1 : 0; i < words.size(); ++i) {
    if (is_code(words[i])) add_code(words[i], code);
  }
  built.snapshot = std::make_shared<const Snapshot>(code);
  built.files = built.snapshot->copies();
  built.own = code;
  built.command.environment = {node_options(*built.snapshot)};
  // The scratch folder stands in for the current one, so a path that leaves that is spelled from the root. So
  // is a script, which may look beside itself. A bare name may be no path at all, as in `java Main`.
  const auto from_root = [&](const std::string& path) -> std::string {
    const bool is_bare = !contains(path, "/") && !Path(path).has_extension();
    if (!is_bare && is_file(path) && code.contains(place_of(path)))
      return built.snapshot->path_of(place_of(path));
    return leaves_current_folder(path) ? fs::absolute(path).string() : path;
  };
  const bool keeps_arguments = options.start != Start::named_files;
  for (std::string& word : std::span(built.command.arguments).first(keeps_arguments ? 1 : words.size()))
    word = with_paths_changed(word, from_root);
  if (is_line && !keeps_arguments) {
    fill_start_folder({words.begin() + 1, words.end()}, *built.snapshot);
    built.command.start_folder = built.snapshot->spare_folder();
  }
  return built;
}

}  // namespace mahjong::toolchain
