// An executable file, or a command line that is run as a shell would run it from the user's folder.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <set>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "snapshot.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;
using support::entries_in;

[[noreturn]] void refuse_command(const std::string& program, const Path& place) {
  if (!is_file(place))
    throw InputError(fmt::format("cannot run {}: {}", program,
                                 support::is_folder(place) ? "it is a folder" : "no such file or command"));
  std::vector<std::string_view> known;
  for (const Language& language : languages()) known.push_back(language.extensions.front());
  throw InputError(fmt::format(
      "{} is neither executable nor a source that mahjong knows ({}); give a command line instead", program,
      fmt::join(known, ", ")));
}

// Checks the file's first bytes as well as its mode, since on a Windows drive every file is executable.
bool is_executable(const Path& file) {
  if (access(file.c_str(), R_OK | X_OK) != 0) return false;
  const std::string start = support::read_start(file);
  return start.starts_with("#!") || start.starts_with("\177ELF");
}

// Returns whether the file is code. Other files may be ones that the program writes.
bool is_code(const Path& file) {
  static const std::set<Path> extensions{".sh", ".jar", ".class"};
  return is_file(file) &&
         (language_of(file) != nullptr || extensions.contains(file.extension()) || is_executable(file));
}

// Returns whether a runtime may load the folder's files by itself, as a package or a module.
bool holds_modules(const Path& folder) {
  if (is_crowded(folder)) return false;
  return std::ranges::any_of(entries_in(folder), [](const Path& file) {
    return file.extension() == ".class" || file.extension() == ".py";
  });
}

// Applies `change` to each path in a word, split as a path list or an option's value is: "-cp=../a:b".
std::string with_paths_changed(const std::string& word, const Options& options,
                               const std::function<std::string(const std::string&)>& change) {
  if (support::is_present(options.locate(word))) return change(word);
  const std::size_t mark = word.find_first_of(":=");
  if (mark == std::string::npos) return word;
  return with_paths_changed(word.substr(0, mark), options, change) + word[mark] +
         with_paths_changed(word.substr(mark + 1), options, change);
}

bool leaves_its_folder(const Path& path) {
  return path.is_absolute() || *path.lexically_normal().begin() == "..";
}

// Returns whether `name` stands in `text` as a whole name, or as the start of a path or of a dotted name.
bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t at = 0; (at = text.find(name, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + name.size();
    if ((at == 0 || !is_name_byte(text[at - 1])) && (end == text.size() || !is_name_byte(text[end])))
      return true;
  }
  return false;
}

// Gathers a command's code, and makes its start folder.
class CommandLine {
 public:
  CommandLine(Words words, const Options& options, process::Runner& runner, Grants& grants)
      : words_(std::move(words)), options_(options), runner_(runner), grants_(grants) {}

  const Files& code() const { return code_; }

  // Adds a file with the modules that it imports, or for a shell script, the code beside it that it names.
  void add_code(const Path& name) {
    const Path file = options_.locate(name);
    if (!code_.try_emplace(place_of(file), read_named(name, options_)).second) return;
    const std::string& text = code_.at(place_of(file));
    const Path folder = fs::canonical(file).parent_path();
    if (const Language* const language = language_of(file)) {
      if (language->modules == nullptr) return;
      const Source source{support::printable(name.string()), file, text, options_, {}, runner_, grants_};
      Files modules = language->modules(source, words_);
      modules.erase(fs::canonical(file));
      drop_withheld(source, folder, modules);
      code_.merge(modules);
    } else if ((text.starts_with("#!") || file.extension() == ".sh") && !is_crowded(folder)) {
      for (const Path& other : entries_in(folder)) {
        if (mentions(text, other.filename().string()) && is_code(other) && grants_.may_use(other, folder))
          add_code(other);
      }
    }
  }

  // Grants a path that is not among the code.
  void grant(const Path& path) {
    if (!fs::equivalent(path, options_.folder) && grants_.add_named(path)) granted_.insert(place_of(path));
  }

  // Fills the start folder with what the command needs of the user's: code, and whatever it names. A plain
  // file is copied, since each run must find it unchanged and each job must write its own.
  void fill_start_folder(const Snapshot& snapshot) {
    for (const Path& entry : entries_in(options_.folder)) {
      const Path place = snapshot.spare_folder() / entry.filename();
      const bool is_module = is_file(entry) ? is_code(entry) : holds_modules(entry);
      if (is_module || (!is_file(entry) && is_mentioned(entry.filename()))) {
        // A foreign program's snapshot has only copies, and a link leads it only to what it is granted.
        const bool is_copied = !grants_.is_foreign() || code_.contains(entry);
        fs::create_symlink(is_copied ? snapshot.path_of(entry) : entry, place);
        if (!is_copied && is_module && (entry.extension() == ".class" || is_module_name(entry.stem())))
          grant(entry);
      } else if (grants_.is_foreign() ? granted_.contains(entry) : is_mentioned(entry.filename())) {
        support::write_atomically(place, support::read_file(entry));
      }
    }
  }

 private:
  bool is_mentioned(const std::string& name) const {
    return std::any_of(words_.begin() + 1, words_.end(),
                       [&](const std::string& word) { return mentions(word, name); });
  }

  // Returns whether the command uses `name` as a module, as in `python3 -m name` and `java name.Main`.
  bool is_module_name(const std::string& name) const {
    return std::any_of(words_.begin() + 1, words_.end(), [&](const std::string& word) {
      return !is_file(options_.locate(word)) && word.substr(0, word.find('.')) == name;
    });
  }

  Words words_;
  const Options& options_;
  process::Runner& runner_;
  Grants& grants_;
  Files code_;
  std::set<Path> granted_;
};

}  // namespace

Words source_and_arguments(const std::string& program, const Options& options) {
  const bool is_line = !is_file(options.locate(program));
  const Words words = is_line ? support::split_words(program) : Words{program};
  if (words.empty() || !is_file(options.locate(words.front())) || !is_source(words.front())) return {};
  const std::string command = is_line ? process::find_executable(words.front(), options.folder) : "";
  return !command.empty() && is_executable(command) ? Words{} : words;
}

void start_among_links(const Options& options, Built& built) {
  if (!built.snapshot) built.snapshot = std::make_shared<const Snapshot>(Files{}, options.folder);
  const Snapshot& snapshot = *built.snapshot;
  if (options.start == Start::shared_mirror) {
    built.command.folder = snapshot.path_of(options.folder);
    built.command.confinement.writable.push_back(built.command.folder);
    return;
  }
  for (const Path& entry : support::entries_in(options.folder))
    fs::create_symlink(snapshot.path_of(entry), snapshot.spare_folder() / entry.filename());
  built.command.start_folder = snapshot.spare_folder();
}

Built find_command(const std::string& program, const Options& options, process::Runner& runner,
                   Grants& grants) {
  const bool is_line = !is_file(options.locate(program));
  Words words = is_line ? support::split_words(program) : Words{options.locate(program)};
  const std::string executable = words.empty() ? "" : process::find_executable(words.front(), options.folder);
  if (executable.empty()) refuse_command(program, options.locate(program));
  // Tools on PATH are not the user's program, and one behind a link may go by its place, as a virtual
  // environment's python does.
  const bool is_tool = !boost::contains(words.front(), "/") || fs::is_symlink(executable);
  words.front() = executable;

  Built built{{words, {}, ""}, ""};
  for (const std::string& word : words)
    built.content += support::sha256(is_file(options.locate(word)) ? read_named(word, options)
                                                                   : Path(word).filename().string());
  if (options.start == Start::nothing) return built;
  grants.add_tools_on_path();
  if (!options.python.empty()) grants.add_tool({options.python});
  CommandLine line(words, options, runner, grants);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Path file = options.locate(words[i]);
    const bool may_be_tool = i == 0 ? is_tool : Path(executable).filename() == "env" && !is_file(file);
    if (may_be_tool) grants.add_tool({options.user_flags ? Path(words[i]).filename().string() : words[i]});
    if (!may_be_tool && is_code(file)) line.add_code(words[i]);
  }
  const Files& code = line.code();
  built.snapshot = std::make_shared<const Snapshot>(
      code, grants.is_foreign() ? std::nullopt : std::optional(options.folder));
  built.files = built.snapshot->copies();
  built.own = code;
  built.command.environment = {node_options(*built.snapshot)};
  const std::string start = is_executable(executable) ? support::read_start(executable) : "";
  pass_over_python_shim({support::printable(program), executable, start, options, {}, runner, grants},
                        built.command);
  // The scratch folder stands in for the user's, so a path that leaves that is spelled from the root. So
  // is a script, which may look beside itself.
  const auto from_root = [&](const std::string& path) -> std::string {
    const Path file = options.locate(path);
    if (!is_bare_name(path) && is_file(file) && code.contains(place_of(file)))
      return built.snapshot->path_of(place_of(file));
    line.grant(file);
    return leaves_its_folder(path) ? file.string() : path;
  };
  const bool keeps_arguments = options.start != Start::named_files;
  for (std::string& word : std::span(built.command.arguments).first(keeps_arguments ? 1 : words.size()))
    word = with_paths_changed(word, options, from_root);
  if (is_line && !keeps_arguments) {
    line.fill_start_folder(*built.snapshot);
    built.command.start_folder = built.snapshot->spare_folder();
  }
  return built;
}

}  // namespace mahjong::toolchain
