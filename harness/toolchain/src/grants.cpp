#include "grants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <sstream>

#include "mahjong/process/confinement.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;
using Kind = process::Confinement::Kind;

// Returns the real path, or an empty one if there is no such file.
Path real_path(const Path& path) {
  std::error_code absent;
  return fs::canonical(path, absent);
}

bool is_below(const Path& path, const Path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

// Returns the one of `paths` that is `path` or holds it, or an empty path.
Path holder_of(Path path, const std::set<Path>& paths) {
  while (path.has_relative_path() && !paths.contains(path)) path = path.parent_path();
  return path.has_relative_path() ? path : Path();
}

// Returns one of `paths`, not the program's `own`, that holds `granted` or lies in it; or an empty path.
Path overlap(const Path& granted, const std::set<Path>& paths, const std::set<Path>& own = {}) {
  for (auto below = paths.lower_bound(granted); below != paths.end() && is_below(*below, granted); ++below) {
    if (holder_of(*below, own).empty()) return *below;
  }
  return holder_of(granted, own).empty() ? holder_of(granted, paths) : Path();
}

bool is_header(const Path& file) {
  static const std::set<std::string> extensions{".h",   ".hh",  ".hpp", ".hxx", ".h++",
                                                ".inc", ".inl", ".ipp", ".tcc", ".tpp"};
  return extensions.contains(boost::to_lower_copy(file.extension().string()));
}

// Returns the places of the files that a source's text may name: anything in quotes, and each Rust `mod`.
std::vector<Path> names_in(const Path& file) {
  constexpr std::size_t longest_name = 256;
  const std::string text = read_source(file);
  const Path folder = file.parent_path();
  std::vector<Path> places;
  for (std::size_t at = 0; (at = text.find('"', at)) != std::string::npos;) {
    const std::string name = text.substr(++at, longest_name);
    if (const Path place = name.substr(0, name.find_first_of("\"\n")); place.has_extension())
      places.push_back(folder / place);
  }
  std::istringstream words(file.extension() == ".rs" ? boost::replace_all_copy(text, ";", " ") : "");
  for (std::string word; words >> word;) {
    if (word != "mod" || !(words >> word)) continue;
    for (const Path& parent : {folder, folder / file.stem()})
      places.insert(places.end(), {parent / (word + ".rs"), parent / word / "mod.rs"});
  }
  return places;
}

Path below_home(const char* variable, const char* otherwise) {
  const Path chosen = support::environment_value(variable);
  return chosen.empty() ? Path(support::environment_value("HOME")) / otherwise : chosen;
}

}  // namespace

Grants::Grants(const std::string& program, const Options& options)
    : options_(options),
      is_foreign_(options.is_foreign && process::is_confining()),
      name_(support::printable(program)),
      file_(real_path(options.locate(program))),
      own_folder_(real_path(options.locate(options.own_folder))) {
  if (!is_foreign_) return;
  process::require_confinement();
  for (const std::string& path : process::system_paths()) add(path);
  for (const std::string& folder : process::folders_in_variables()) add(folder);
  add_paths_in(support::split_words(options.user_flags.value_or(options.flags)));
  if (!options.surroundings) return;
  if (!holder_of(file_, options.surroundings->tests).empty())
    throw InputError(name_ + " is a link to one of the tests, or lies among them");
  if (!overlap(own_folder_, options.surroundings->tests).empty()) own_folder_.clear();
}

void Grants::add(const Path& path) {
  const Path real = real_path(options_.locate(path));
  if (!is_foreign_ || real.empty() || !holder_of(real, readable_).empty()) return;
  const Surroundings none;
  const Surroundings& around = options_.surroundings ? *options_.surroundings : none;
  for (const auto& [seen, what] :
       {std::pair{overlap(real, around.tests), "the tests"},
        {overlap(real, around.programs, {file_, own_folder_}), "another program"}}) {
    if (seen.empty()) continue;
    throw Exposure(
        fmt::format("{} would be able to read {}, and so {}, as in {}; keep what a submission needs in a "
                    "folder of its own",
                    name_, real.string(), what, seen.string()));
  }
  readable_.insert(real);
}

// A path may stand alone, follow a short option as in -Ilib, or be one of a list as in -Wl,-rpath=a:b.
void Grants::add_paths_in(const Words& words) {
  for (const std::string& word : words) {
    add(word);
    for (const std::string_view option :
         {"-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "-include", "@"}) {
      if (word.starts_with(option)) add(word.substr(option.size()));
    }
    if (word.starts_with("-D")) continue;
    std::istringstream list(boost::replace_all_copy(boost::replace_all_copy(word, "=", ":"), ",", ":"));
    for (std::string part; std::getline(list, part, ':');) add(part);
  }
}

bool Grants::add_named(const Path& path) {
  if (options_.user_flags && !is_below(real_path(options_.locate(path)), own_folder_)) return false;
  add(path);
  return true;
}

// The parts of a prefix are granted one by one, since it may be the user's home.
void Grants::add_installation(const Path& executable) {
  const Path prefix = executable.parent_path().parent_path();
  const Path folder = executable.parent_path().filename();
  const bool is_go_or_jdk =
      folder == "bin" && (fs::exists(prefix / "pkg/tool") || fs::exists(prefix / "lib/modules"));
  if (folder == "shims" || is_go_or_jdk) add(prefix);
  if (folder != "bin") return;
  static const std::set<std::string> parts{"bin",     "lib",        "lib32",    "lib64",     "libexec",
                                           "include", "lib-python", "lib_pypy", "pyvenv.cfg"};
  std::error_code unlisted;
  for (const fs::directory_entry& entry : fs::directory_iterator(prefix, unlisted)) {
    const std::string name = entry.path().filename();
    if (parts.contains(name) || (entry.is_directory(unlisted) && boost::contains(name, "-linux-")))
      add(entry);
  }
  add(prefix / "ssl/openssl.cnf");
  // A virtual environment names the folder of the Python that it was made from.
  const std::string settings = is_file(prefix / "pyvenv.cfg") ? read_source(prefix / "pyvenv.cfg") : "";
  for (const std::string_view line : support::split_lines(settings)) {
    const Path home = line.starts_with("home = ") ? options_.locate(line.substr(line.find('=') + 2)) : "";
    if (!home.empty() && !is_file(home.parent_path() / "pyvenv.cfg")) add_installation(home / "python");
  }
}

void Grants::add_tool(const Words& command) {
  const Path tool = is_foreign_ ? process::find_executable(command.front(), options_.folder) : "";
  if (tool.empty()) return;
  add(tool);
  for (const Path& place : {tool, real_path(tool)}) add_installation(place);
  const std::string name = tool.filename();
  if (name.starts_with("rustc")) add(below_home("RUSTUP_HOME", ".rustup"));
  if (name.starts_with("python") || name.starts_with("pypy"))
    add(below_home("PYTHONUSERBASE", ".local") / "lib");
  add_paths_in({command.begin() + 1, command.end()});
}

void Grants::add_tools_on_path() {
  std::istringstream list(is_foreign_ ? support::environment_value("PATH") : "");
  for (std::string folder; std::getline(list, folder, ':');) {
    try {
      if (!folder.starts_with('/')) continue;
      add(folder);
      add_installation(Path(folder) / "tool");
    } catch (const Exposure&) {
      continue;  // nobody named it for this program
    }
  }
}

bool Grants::may_use(const Path& file, const Path& folder) const {
  const Path real = real_path(file);
  const Surroundings* const around = options_.surroundings.get();
  if (around != nullptr && !holder_of(real, around->tests).empty()) return false;
  if (real == file_ || is_below(real, own_folder_)) return true;
  if (around != nullptr && !holder_of(real, around->programs).empty()) return false;
  // A source in another folder may be the model solution, and a file of another kind may be anything.
  return !is_foreign_ || !holder_of(real, readable_).empty() || is_header(real) ||
         ((is_source(real) || real.extension() == ".so") && is_below(real, real_path(folder)));
}

void Grants::add_source(const Path& file) {
  if (!is_foreign_) return;
  sources_.insert(real_path(file));
  for (std::vector<Path> unread{file}; !unread.empty();) {
    const std::vector<Path> places = names_in(unread.back());
    unread.pop_back();
    for (const Path& place : places) {
      if (is_file(place) && may_use(place, file.parent_path()) && sources_.insert(real_path(place)).second)
        unread.push_back(place);
    }
  }
}

process::Confinement Grants::for_compiler() const {
  process::Confinement confinement = for_program({sources_.begin(), sources_.end()});
  if (is_foreign_ && !own_folder_.empty()) confinement.readable.push_back(own_folder_);
  confinement.writable = build_folders_;
  return confinement;
}

process::Confinement Grants::for_program(const std::vector<Path>& its_files) const {
  if (!is_foreign_) return {};
  process::Confinement confinement{Kind::foreign_program, {its_files.begin(), its_files.end()}};
  for (const Path& path : readable_) {
    if (std::ranges::count(process::system_paths(), path.string()) == 0) confinement.readable.push_back(path);
  }
  return confinement;
}

}  // namespace mahjong::toolchain
