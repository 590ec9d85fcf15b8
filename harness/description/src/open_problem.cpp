#include "mahjong/description/open_problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <mutex>

#include "mahjong/engine/ownership.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::description {
namespace {

// A package may be unpacked anew for each command, so its programs are known by the place that the user
// named.
engine::Program load_packaged(const Package& package, const Build& build, toolchain::Options options) {
  const Package::Program& packaged = package.programs.at(build.name);
  if (!packaged.why_unbuilt.empty()) throw toolchain::MissingTool(packaged.why_unbuilt);
  options.folder = package.root;
  options.is_foreign = true;
  options.surroundings = std::make_shared<const toolchain::Surroundings>();
  options.own_folder = packaged.folder;
  engine::Program program = engine::system_runner()->load(build.name, options);
  engine::Identity& identity = program.identity;
  identity.folder = support::printable((package.place / build.name).parent_path().string());
  identity.arguments = support::shell_path(build.name) + toolchain::option_words(build.options);
  return program;
}

std::optional<support::Path> input_file_named(const std::string& word) {
  support::Path path = word;
  if (path.extension() == ".ans" || path.extension() == ".json") path.replace_extension(".in");
  for (const support::Path& file : {path, support::Path(word + ".in")}) {
    if (word == "-" || (support::is_present(file) && !support::is_folder(file))) return file;
  }
  return std::nullopt;
}

std::string regression_named(const std::string& word, const store::Entries& corpus) {
  const std::vector<std::string> names = corpus.names();
  const support::Path path = word;
  const bool is_a_part =
      path.extension() == ".in" || path.extension() == ".ans" || path.extension() == ".json";
  const std::string start = is_a_part ? support::Path(path).replace_extension().string() : word;
  std::vector<std::string> matches;
  std::ranges::copy_if(names, std::back_inserter(matches),
                       [&](const std::string& name) { return name.starts_with(start); });
  if (matches.size() == 1) return matches.front();
  if (matches.size() > 1)
    throw InputError(
        fmt::format("\"{}\" starts {} regressions: {}", word, matches.size(), fmt::join(matches, ", ")));
  const std::string nearest = names.empty() ? "" : nearest_name(word, names);
  throw InputError(fmt::format(
      "\"{}\" is not an ID, a file, or a regression in {}{}", word, corpus.root().string(),
      is_slip_for(word, nearest.substr(0, word.size())) ? "; the nearest regression is " + nearest : ""));
}

}  // namespace

toolchain::Options with_package_options(const Package& package, const std::string& program,
                                        toolchain::Options options) {
  if (!package.has(program)) return options;
  const Package::Program& packaged = package.programs.at(program);
  options.python = packaged.python;
  options.has_allowance = packaged.lacks_python();  // a judge has one limit for all languages
  options.parts = packaged.parts;
  options.defines_online_judge = package.protocol != Protocol::kattis;
  options.falls_back_on_hdu = package.mends_old_sources;
  if (!toolchain::is_c_or_cpp_name(program)) return options;

  std::string flags = package.compiler_flags;
  for (const std::string& part : options.included.empty() ? packaged.parts : Words{}) {
    if (toolchain::is_c_or_cpp_name(part)) flags += ' ' + support::shell_path(part);
  }
  options.flags = boost::trim_copy(flags + ' ' + options.flags);
  return options;
}

void build_all(const Package& package, std::vector<Build>& builds) {
  if (package) process::require_confinement();
  std::mutex mutex;  // for the notes
  support::parallel_for(builds.size(), support::available_cores(), [&](std::size_t place, unsigned) {
    Build& build = builds[place];
    toolchain::Options options = with_package_options(package, build.name, build.options);
    options.note = [&](const std::string& note) {
      const std::lock_guard lock(mutex);
      if (build.options.note) build.options.note(note);
    };
    try {
      build.program = package.has(build.name) ? load_packaged(package, build, options)
                                              : engine::system_runner()->load(build.name, options);
    } catch (const support::Interrupted&) {
      throw;
    } catch (const std::runtime_error&) {
      build.error = std::current_exception();
    }
  });
}

std::vector<Build> OpenProblem::builds_of(const Words& programs) const {
  std::vector<Build> builds;
  builds.reserve(programs.size());
  for (const std::string& program : programs)
    builds.push_back({description.program_named(program), description.running});
  return builds;
}

std::vector<engine::Program> OpenProblem::load_programs(const Words& programs,
                                                        const support::Path& debug_folder) const {
  support::stop_on_signals();  // so that programs are cleaned up
  std::vector<Build> builds = builds_of(programs);
  if (debug_folder.empty() && std::ranges::equal(early_builds_, builds, {}, &Build::name, &Build::name)) {
    builds = early_builds_;
  } else {
    for (Build& build : builds) build.options.debug_folder = debug_folder;
    build_all(description.package, builds);
  }

  std::vector<engine::Program> loaded;
  for (const Build& build : builds) {
    if (!build.program) std::rethrow_exception(build.error);
    loaded.push_back(*build.program);
  }
  return loaded;
}

support::Path corpus_root(const std::optional<support::Path>& named, bool must_exist) {
  support::Path root = named.value_or("corpus");
  if (support::is_folder(root)) return root;
  if (support::is_present(root))
    throw InputError(fmt::format("the corpus {} is not a folder", root.string()));
  if (named && must_exist) throw InputError(fmt::format("there is no corpus at {}", root.string()));
  return root;
}

store::Entries OpenProblem::corpus(bool must_exist) const {
  return corpus_in(corpus_root(description.corpus, must_exist));
}

engine::TestPointer OpenProblem::find_test(const std::string& word) const {
  if (const std::optional<support::Path> file = input_file_named(word)) return test_in_file(*file);
  if (engine::TestPointer generated = test_of_id(word)) return generated;

  const store::Entries stored = corpus();
  const auto is_named = [&](const std::string& name) { return name.starts_with(word); };
  if (std::ranges::none_of(stored.names(), is_named)) {
    for (const engine::Regression& borrowed :
         borrow_regressions(stored, *problem(), [](const std::string&) {})) {
      if (is_named(borrowed.name)) return borrowed.test;
    }
  }
  return engine::load_regression(stored, regression_named(word, stored), *problem()).test;
}

bool OpenProblem::has_format(const std::string& text, const std::string& bounds) const try {
  require_format(text, "", bounds, false);
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace mahjong::description
