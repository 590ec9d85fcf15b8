// Python and JavaScript. Each runs from a snapshot of its source and of its own modules.
#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <iomanip>
#include <mutex>
#include <set>
#include <sstream>

#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"
#include "snapshot.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

// This script runs on Python 2 and 3. It checks the syntax, then prints the source and the modules that it
// imports from its own folder. The standard modulefinder gives up at a package that has no __init__.py.
constexpr const char* python_survey = R"(
import sys
sys.path[:] = [folder for folder in sys.path if folder]
import ast, glob, os
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
files = [sys.argv[1]]

def add(place, names):
    for name in names:
        if place == os.path.dirname(sys.argv[1]) and name in sys.builtin_module_names:
            return
        place = os.path.join(place, name)
        for file in [place + '.py', os.path.join(place, '__init__.py')] + glob.glob(place + '.*so'):
            if os.path.isfile(file) and file not in files:
                files.append(file)

for file in files:
    print(file)
    try:
        nodes = list(ast.walk(ast.parse(open(file, 'rb').read())))
    except Exception:
        continue  # a module that is never imported may be broken
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            level = getattr(node, 'level', 0)
            place = os.path.normpath(os.path.join(file if level else sys.argv[1], *['..'] * max(level, 1)))
            start = (getattr(node, 'module', None) or '').split('.')
            for alias in node.names:
                add(place, [name for name in start + alias.name.split('.') if name])
)";

// Runs a script of ours that runs none of the source. It may read anything, to get past a version manager.
process::Outcome run_unrestricted(const Source& source, const Words& command) {
  return run_tool(source, command, {}, process::Confinement{});
}

process::Outcome run_survey(const Source& source, const Words& python) {
  return run_unrestricted(source, python + Words{"-B", "-c", python_survey, fs::canonical(source.path)});
}

Files modules_in(const process::Outcome& survey) {
  Files modules;
  for (const std::string_view line : support::split_lines(survey.output)) add_file(modules, line);
  return modules;
}

// Returns the interpreter that a command starts, or "" if it starts none. A version manager's shim takes far
// longer than Python does, so it is asked once for each folder.
std::string real_python(const Source& source, const Words& python) {
  static std::mutex mutex;
  static std::map<std::pair<Words, Path>, std::string> known;
  const std::lock_guard lock(mutex);
  std::string& real = known[{python, source.options.folder}];
  if (!real.empty()) return real;
  const process::Outcome asked =
      run_unrestricted(source, python + Words{"-c", "import sys; print(sys.executable)"});
  if (asked.succeeded()) real = process::find_executable(asked.output.substr(0, asked.output.find('\n')));
  return real;
}

bool is_python(std::string_view name) { return name.starts_with("python") || name.starts_with("pypy"); }

// Returns "python2" for a text that starts "#!/usr/bin/env python2", or "" if it names no interpreter.
std::string interpreter_named_by(std::string_view text) {
  std::istringstream words(std::string(text.starts_with("#!") ? text.substr(2, text.find('\n') - 2) : ""));
  for (std::string word; words >> word;) {
    if (is_python(Path(word).filename().string())) return word;
  }
  return "";
}

// "python" and "python3" mean whichever is on PATH, unless they lie in a folder of their own, as in a virtual
// environment. Python 3 is taken to be one language, so it stands in for any missing interpreter but
// Python 2.
Words find_python(const Source& source) {
  static const std::set<Path> usual_folders{"", "/bin", "/usr/bin", "/usr/local/bin"};
  const auto is_generic_name = [](const Path& path) {
    return path.filename() == "python" || path.filename() == "python3";
  };
  std::string named = interpreter_named_by(source.text);
  if (!source.options.python.empty() && (named.empty() || is_generic_name(named)))
    named = source.options.python;
  const std::string name = Path(named).filename();
  const bool is_generic = is_generic_name(name);
  if (support::environment_value("PYTHON").empty() && !name.empty() &&
      !(is_generic && usual_folders.contains(Path(named).parent_path()))) {
    // Someone else's source must not choose a file for us to run.
    const std::string first = source.grants.is_foreign() ? name : named;
    for (const std::string& choice : {first, is_generic ? first : name}) {
      const std::string python = process::find_executable(choice, source.options.folder);
      // A version manager's shim is there even when its interpreter is not.
      if (!python.empty() && !real_python(source, {python}).empty()) return {python};
    }
    if (name.starts_with("python2") || name.starts_with("pypy2")) {
      throw MissingTool(fmt::format(
          "{} {}, which is missing here; install it, or set PYTHON to the one to use", source.name,
          name == source.options.python ? "needs " + name : "names " + name + " on its #! line"));
    }
  }
  return find_tool(source, "PYTHON", {"python3", "pypy3", "python"});
}

// Adds the modules that `file` names by a relative path, and those that they name.
void add_javascript_modules(const Path& file, const std::string& text, Files& modules) {
  for (std::size_t quote = 0; (quote = text.find_first_of("'\"`", quote)) != std::string::npos;) {
    const std::string_view rest = std::string_view(text).substr(++quote, 256);
    if (!rest.starts_with("./") && !rest.starts_with("../")) continue;
    const std::string name(rest.substr(0, rest.find_first_of("'\"`\n")));
    for (const char* const ending : {"", ".js", ".json", "/index.js"}) {
      const Path module = file.parent_path() / (name + ending);
      if ((language_of(module) == nullptr && module.extension() != ".json") || !add_file(modules, module))
        continue;
      add_javascript_modules(fs::canonical(module), modules[fs::canonical(module)], modules);
    }
  }
}

// Builds a command whose last argument is the copy of the source, which is given the name `file`.
Built from_snapshot(const Source& source, const Path& file, const Words& interpreter,
                    const Words& environment, Files modules) {
  for (const std::string& part : source.options.parts) {
    if (language_of(part) == language_of(source.path)) add_file(modules, source.options.locate(part));
  }
  modules.erase(fs::canonical(source.path));
  drop_withheld(source, fs::canonical(source.path).parent_path(), modules);
  const std::string more_content = text_of(modules);
  modules[file] = source.text;
  const auto snapshot = std::make_shared<const Snapshot>(
      modules, source.options.surroundings ? std::nullopt : std::optional(source.options.folder));
  return {{interpreter + user_flags(source) + Words{snapshot->path_of(file)}, environment, ""},
          source.text,
          more_content,
          snapshot->copies(),
          snapshot,
          modules};
}

}  // namespace

// Node.js queues what a full pipe does not take, and process.exit() drops that queue.
std::string node_options(const Snapshot& snapshot) {
  const Path preload = snapshot.add_own_file(
      "blocking.cjs",
      "const pipe = process.stdout._handle;\nif (pipe && pipe.setBlocking) pipe.setBlocking(true);\n");
  std::ostringstream variable;
  variable << "NODE_OPTIONS=--require " << std::quoted(preload.string());
  return variable.str();
}

// A version manager's shim takes longer to start than Python does, so this does its work once.
void pass_over_python_shim(const Source& source, process::Command& command) {
  const Words& words = command.arguments;
  const Path first = Path(words.front()).filename();
  const std::string script = interpreter_named_by(source.text);
  const std::string name = !script.empty()                      ? script
                           : first == "env" && words.size() > 1 ? words[1]
                                                                : words.front();
  const Path shim = process::find_executable(name, source.options.folder);
  const std::string file = shim.filename();
  // Someone else's words must not choose a file for us to run.
  if (shim.parent_path().filename() != "shims" || !is_python(file) ||
      process::find_executable(file, source.options.folder) != shim)
    return;
  const Path real = real_python(source, {shim});
  if (real.empty() || !is_file(real.parent_path() / file)) return;
  source.grants.add_tool({real});
  if (words.front() == shim) command.arguments.front() = real;
  command.environment.push_back(
      fmt::format("PATH={}:{}", real.parent_path().string(), support::environment_value("PATH")));
}

Files python_modules(const Source& source, const Words& command) {
  for (const std::string& word : command + Words{"python3"}) {
    const std::string name = Path(word).filename();
    if (!is_python(name) || is_source(word)) continue;
    // The words of a run's folder must not choose a file for us to run.
    const std::string python =
        process::find_executable(source.options.user_flags ? name : word, source.options.folder);
    if (!python.empty()) return modules_in(run_survey(source, {python}));
  }
  return {};
}

Files javascript_modules(const Source& source, const Words& /*command*/) {
  Files modules;
  add_javascript_modules(fs::canonical(source.path), source.text, modules);
  return modules;
}

Built build_python(const Source& source) {
  Words python = find_python(source);
  if (const std::string real = real_python(source, python); !real.empty()) python.front() = real;
  const process::Outcome survey = run_survey(source, python);
  require_compiled(source, survey);
  source.grants.add_tool(python);
  require_runtime_works(source, python + Words{"-c", ""});
  Built built = from_snapshot(source, place_of(source.path), python + Words{"-B"}, {"PYTHONHASHSEED=0"},
                              modules_in(survey));
  if (python.size() == 1 && user_flags(source).empty())
    built.command.fork_server =
        python_server(python + Words{"-B"}, built.command.arguments.back(), built.own);
  return built;
}

Built build_javascript(const Source& source) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  // V8 must give up before the real stack ends, or a deep recursion is a crash with no message.
  const std::uint64_t usable_stack = std::min<std::uint64_t>(source.limits.stack, stack.rlim_max) / 8 * 7;
  const Words node = find_tool(source, "NODE", {"node", "nodejs"});
  const Words limited = node + Words{fmt::format("--stack-size={}", usable_stack >> 10U),
                                     fmt::format("--max-old-space-size={}", source.limits.memory >> 20U)};
  require_runtime_works(source, limited + Words{"-e", "0"});
  // node knows extensions only in lower case.
  const Path file =
      place_of(source.path).replace_extension(boost::to_lower_copy(source.path.extension().string()));
  Built built = from_snapshot(source, file, limited, {}, javascript_modules(source, {}));
  built.command.environment.push_back(node_options(*built.snapshot));
  process::Outcome check = run_tool(source, node + Words{"--check", built.command.arguments.back()}, {},
                                    source.grants.for_program({built.snapshot->folder()}));
  check.errors = boost::replace_all_copy(check.errors, built.snapshot->root().string(), "");
  require_compiled(source, check);
  return built;
}

}  // namespace mahjong::toolchain
