#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "cache.hpp"
#include "java_outline.hpp"
#include "mahjong/support/unicode.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

// This keeps the JVM's address space small.
const Words jvm_environment{"MALLOC_ARENA_MAX=2"};

// The JVM's own messages go to standard output unless it is told otherwise. Java 8 lacks -Xlog.
const Words jvm_options{"-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable",    "-Xlog:all=warning:stderr",
                        "-XX:+DisplayVMOutputToStderr",     "-XX:+UseSerialGC", "-XX:-UsePerfData",
                        "-XX:CompressedClassSpaceSize=128m"};

// These are about ten times the defaults, so a small run compiles none of the JVM's own start. A long run
// reaches them within milliseconds, and its time does not change.
const Words later_compiling{"-XX:Tier3InvocationThreshold=2000", "-XX:Tier3MinInvocationThreshold=1000",
                            "-XX:Tier3CompileThreshold=15000"};

// javac refuses a byte-order mark, and bytes that are not UTF-8 even in a comment, where GBK is common.
std::string for_javac(std::string_view text) { return support::valid_utf8(without_byte_order_mark(text)); }

bool names_encoding(const Source& source) { return boost::contains(source.options.flags, "-encoding"); }

// Dropping such bytes from a literal would change what the program prints.
void require_utf8_literals(const Source& source, const Path& file) {
  if (names_encoding(source) || !outline_of(read_source(file), "").has_foreign_literal) return;
  throw InputError(
      fmt::format("{} has text in quotes that is not UTF-8; save it as UTF-8, or name its encoding, as in "
                  "{}='-encoding windows-1252'",
                  file == source.path ? source.name : file.string(), source.options.flags_option));
}

Path as_path(const std::string& dotted) { return boost::replace_all_copy(dotted, ".", "/"); }

using Siblings = std::map<Path, Path>;  // from each one's place in its package, to its file

// Adds the sources below `roots` that the outline may refer to, and those that they may.
void add_siblings(const JavaOutline& outline, const std::vector<Path>& roots, Siblings& siblings) {
  std::vector<Path> packages{"", as_path(outline.package)};
  for (const std::string& name : outline.other_names) {
    if (name.ends_with('.')) packages.push_back(as_path(name));
  }
  const auto consider = [&](const Path& place) {
    for (const Path& root : roots) {
      if (!is_file(root / place) || !siblings.try_emplace(place, root / place).second) continue;
      add_siblings(outline_of(read_source(root / place), place.stem()), roots, siblings);
    }
  };
  for (const std::string& name : outline.other_names) {
    for (const Path& package : packages) consider(package / (name.substr(0, name.find('.')) + ".java"));
    Path start;
    for (const Path& part : as_path(name)) consider((start /= part).string() + ".java");
  }
}

std::vector<Path> source_roots(const Source& source, const JavaOutline& outline) {
  std::vector<Path> roots{source.path.parent_path(), source.options.folder};
  const std::string folder = fs::canonical(roots.front());
  const std::string package = '/' + as_path(outline.package).string();
  if (folder.ends_with(package))
    roots.insert(roots.begin(), folder.substr(0, folder.size() - package.size() + 1));
  for (const std::string& flag : user_flags(source)) {
    if (const Path place = source.options.locate(flag); support::is_folder(place)) roots.push_back(place);
  }
  return roots;
}

// Compiles copies, so that each can have the name and the encoding that javac wants.
process::Outcome run_javac(const Source& source, const BuildKey& key, const Path& main_place,
                           const Siblings& siblings, const Path& into) {
  const Path copies = into / (siblings.empty() ? "alone" : "with-siblings");
  Siblings originals = siblings;
  originals[main_place] = source.path;
  for (const auto& [place, file] : originals) {
    require_utf8_literals(source, file);
    support::write_with_folders(copies / place,
                                names_encoding(source) ? read_source(file) : for_javac(read_source(file)));
  }
  Words command = key.tool + Words{"-J-Xmx512m"};
  for (const std::string& option : jvm_options) command.push_back("-J" + option);
  support::make_folders(into / "classes");
  process::Outcome outcome =
      run_tool(source,
               command + Words{"-encoding", "UTF-8", "-nowarn", "-cp", copies, "-d", into / "classes"} +
                   user_flags(source) + Words{copies / main_place},
               jvm_environment);
  for (const auto& [place, file] : originals)
    outcome.errors = boost::replace_all_copy(outcome.errors, (copies / place).string(), file.string());
  return outcome;
}

Words jvm_for(const Source& source, const Words& java) {
  const std::uint64_t stack = std::clamp<std::uint64_t>(source.limits.stack >> 10U, 512, 1U << 20U);
  // An array must fit in one generation, so the old one alone gets the whole limit.
  const std::uint64_t heap = source.limits.memory >> 10U;
  const std::uint64_t young = std::clamp<std::uint64_t>(heap / 8, 2048, 1U << 16U);
  Words jvm = java + jvm_options + later_compiling + Words{source.options.sanitize ? "-ea" : "-da",
                                                           "-DONLINE_JUDGE=true",
                                                           "-Djava.io.tmpdir=.",
                                                           fmt::format("-Xmx{}k", heap + young),
                                                           fmt::format("-Xmn{}k", young),
                                                           fmt::format("-Xss{}k", stack)};
  if (!source.options.defines_online_judge) std::erase(jvm, "-DONLINE_JUDGE=true");
  require_runtime_works(source, jvm + Words{"-version"}, jvm_environment);
  return jvm;
}

}  // namespace

// kotlinc is a shell script, which needs the tools on PATH.
Built build_kotlin(const Source& source) {
  const BuildKey key{
      find_tool(source, "KOTLINC", {"kotlinc"}), user_flags(source), {{source.path, source.text}}};
  const Words java = find_tool(source, "JAVA", {"java"});
  source.grants.add_source(source.path);
  source.grants.add_tools_on_path();
  const Path entry = cached_build(source, key, [&](const Path& into) {
    require_compiled(source,
                     run_tool(source,
                              key.tool + Words{"-nowarn", "-include-runtime", "-d", into / "program.jar"} +
                                  key.flags + Words{source.path},
                              {"JAVA_OPTS=-Xmx1g -XX:-UsePerfData -Djava.io.tmpdir=" + into.string()}));
  });
  return {.command = {jvm_for(source, java) + Words{"-jar", entry / "program.jar"}, jvm_environment, ""},
          .content = source.text,
          .files = {entry / "program.jar"},
          .folder = entry};
}

Built build_java(const Source& source) {
  const JavaOutline outline = outline_of(for_javac(source.text), source.path.stem());
  const Path main_place = as_path(outline.package) / (outline.file_stem + ".java");
  Siblings siblings;
  const std::vector<Path> roots = source_roots(source, outline);
  add_siblings(outline, roots, siblings);
  std::erase_if(siblings, [&](const auto& sibling) {
    return fs::equivalent(sibling.second, source.path) ||
           !source.grants.may_use(sibling.second, roots.front());
  });
  Files sibling_files;
  for (const auto& [place, file] : siblings) add_file(sibling_files, file);

  BuildKey key{find_tool(source, "JAVAC", {"javac"}), user_flags(source), sibling_files};
  for (const std::string& flag : key.flags) add_file(key.inputs, source.options.locate(flag));
  key.inputs[source.path] = source.text;
  require_utf8_literals(source, source.path);
  const Words java = find_tool(source, "JAVA", {"java"});
  const Path entry = cached_build(source, key, [&](const Path& into) {
    // Alone first, as on a judge: a neighbour may be another person's program.
    const process::Outcome alone = run_javac(source, key, main_place, {}, into);
    require_compiled(source, alone.succeeded() || siblings.empty()
                                 ? alone
                                 : run_javac(source, key, main_place, siblings, into));
  });

  const Words jvm = jvm_for(source, java);
  const Files own = fs::exists(entry / "with-siblings") ? sibling_files : Files{};
  const bool is_portable = outline.main_class == outline.file_stem;
  return {
      .command = {jvm + Words{"-cp", entry / "classes", outline.main_class}, jvm_environment, ""},
      .content = source.text,
      .more_content = text_of(own),
      .files = files_in(entry / "classes"),
      .own = own,
      .portability = {is_portable ? ""
                                  : "its main method is not in a top-level class that is named like its file",
                      outline.file_stem + ".java"},
      .folder = entry};
}

}  // namespace mahjong::toolchain
