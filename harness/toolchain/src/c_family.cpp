#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "cache.hpp"
#include "dialect.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;

struct CLanguage {
  std::string name;               // for -x
  std::string preprocessed_name;  // for -x
  Words standards;                // the modern one first; the hdu dialect tries each
  Words lenient_flags;            // for the hdu dialect
  Words strict_flags;             // for --dialect modern
  std::string newest_standard;    // tried if the modern one fails; or ""
};

// Raise it when the edits of dialect.cpp change, so that older builds are not taken from the cache.
constexpr std::string_view edits_version = "2";

// What a build did beyond compiling the source as it is. It is kept in the cache, to be said on every run.
constexpr std::string_view remarks_name = "remarks";

std::ptrdiff_t errors_in(const process::Outcome& outcome) {
  const auto is_error = [](std::string_view line) { return boost::contains(line, "error: "); };
  return std::ranges::count_if(support::split_lines(outcome.errors), is_error);
}

// No flag makes GCC refuse a main() without a type, and nothing else.
bool has_untyped_main(const process::Outcome& outcome) {
  return boost::contains(outcome.errors, "with no type [-W");
}

// A judge has these installed, so lacking one is no fault of the source.
void require_libraries(const Source& source, std::string_view errors) {
  const std::vector<std::pair<std::string, std::string>> libraries({{"atcoder/", "the AtCoder Library"},
                                                                    {"boost/", "Boost"},
                                                                    {"Eigen/", "Eigen"},
                                                                    {"gmp", "GMP"},
                                                                    {"testlib.h", "testlib"}});
  for (const auto& [header, library] : libraries) {
    // These are GCC's and clang's messages for a missing header.
    if (support::contains_any(errors, {"fatal error: " + header, "fatal error: '" + header})) {
      throw MissingTool(
          fmt::format("{} needs {}, which the compiler cannot find; name its folder with {}=-IFOLDER",
                      source.name, library, source.options.flags_option));
    }
  }
}

// Returns the start of a source, as far as it can bear on which files are included. A line that is joined to
// the next may hide a word.
std::string part_that_includes(const std::string& text) {
  std::size_t end = 0;
  for (const std::string_view mark : {"include", "import", "embed", "\\\n", "\\\r\n"}) {
    if (const std::size_t at = text.rfind(mark); at != std::string::npos)
      end = std::max(end, text.find('\n', at + mark.size()));
  }
  return text.substr(0, end);
}

class CBuild {
 public:
  CBuild(const Source& source, Words compiler, CLanguage language)
      : source_(source), compiler_(std::move(compiler)), language_(std::move(language)) {
    flags_ = Words{"-O2", "-DONLINE_JUDGE", "-fdiagnostics-color=never"} +
             (dialect_ == Dialect::modern ? language_.strict_flags : Words{"-w"});
    if (!source.options.defines_online_judge) std::erase(flags_, "-DONLINE_JUDGE");
    // Older ASan runtimes fail at random in a position-independent program where vm.mmap_rnd_bits is 32.
    if (source.options.sanitize) {
      flags_ = flags_ + Words{"-O1",
                              "-g",
                              "-fsanitize=address,undefined",
                              source.options.goes_on_after_report ? "-fsanitize-recover=undefined"
                                                                  : "-fno-sanitize-recover=all",
                              "-fno-omit-frame-pointer",
                              "-D_GLIBCXX_ASSERTIONS",
                              "-no-pie"};
    }
    if (is_for_debugger_) {
      std::erase_if(flags_, [](const std::string& flag) {
        return flag.starts_with("-O") || flag.starts_with("-fdiagnostics");
      });
      flags_ = flags_ + Words{"-O0", "-g"};
    }
  }

  Built build() {
    source_.grants.add_source(source_.path);
    BuildKey key{compiler_, flags_ + user_flags(source_), {{source_.path, source_.text}}};
    key.flags.insert(key.flags.end(),
                     {std::string(dialect_names[static_cast<std::size_t>(dialect_)]),
                      std::string(edits_version), language_.name, mends_ ? "mends" : "as it is"});
    // Debug information carries the source's path.
    if (source_.options.sanitize) key.flags.push_back(source_.path);
    const std::set<Path> system = add_includes(key);
    key.flags.push_back(stamp_of_system(system));

    Built built =
        is_for_debugger_ ? debug_build() : cached_executable(source_, key, [&](const Path& program) {
          if (language_.name == "c++" && dialect_ != Dialect::hdu) {
            const Words standard{"-std=" + language_.standards.front(), "-pthread"};
            precompiled_ =
                precompiled_header(source_, compiler_ + standard + flags_ + user_flags(source_), system);
          }
          compile(program);
        });
    if (!is_for_debugger_) built.portability.why_not = say_remarks(built.files.front().parent_path());
    built.own = key.inputs;
    split_content(built);
    if (source_.options.sanitize) {
      // Contest programs leak on purpose. A failed assertion aborts, and should name its line too.
      built.command.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never",
                                   "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
    }
    return built;
  }

 private:
  Built debug_build() {
    const Path program = fs::absolute(source_.options.debug_folder) / "program";
    source_.grants.add_build_folder(program.parent_path());
    compile(program);
    *(std::ranges::find(last_link_, "-o") + 1) = program;  // it may have been built under another name
    return {.command = {{program}, {}, ""},
            .content = source_.text,
            .files = {program},
            .debug_command = last_link_,
            .folder = program.parent_path()};
  }

  // Runs the compiler in the C locale, since its messages are parsed.
  process::Outcome run(const Words& words) const { return run_tool(source_, words, {"LC_ALL=C"}); }

  Words command(const std::string& standard, const Path& file, const Words& more = {}) const {
    const std::string& kind = file == source_.path ? language_.name : language_.preprocessed_name;
    return compiler_ + Words{"-std=" + standard} + flags_ + more + Words{"-x", kind, file, "-x", "none"} +
           user_flags(source_);
  }

  // Returns whether nothing but the source and the system decides what it includes.
  bool is_self_contained() const {
    const auto may_look_beside = [](std::string_view line) {
      return boost::contains(line, "include") && (boost::contains(line, "\"") || !boost::contains(line, "<"));
    };
    const auto is_set = [](const char* name) { return !support::environment_value(name).empty(); };
    const auto names_no_file = [](std::string_view flag) {
      return flag.starts_with("-D") || flag.starts_with("-O") || flag.starts_with("-std=");
    };
    return std::ranges::all_of(user_flags(source_), names_no_file) && compiler_.size() == 1 &&
           std::ranges::none_of(std::array{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}, is_set) &&
           std::ranges::none_of(support::split_lines(source_.text), may_look_beside);
  }

  // Adds the user's files to the key, and returns the system's: its headers, and their folders.
  std::set<Path> add_includes(BuildKey& key) const {
    // Sources that start alike share a list, so most edits and most of a class's programs need no search.
    const BuildKey alone{key.tool, key.flags, {{"", part_that_includes(source_.text)}}};
    const bool is_foreign = source_.grants.is_foreign();
    add_file(key.inputs, source_.path);
    const std::size_t sources = key.inputs.size();
    if (const auto known = is_self_contained() ? recall_system_files(alone, is_foreign) : std::nullopt)
      return *known;
    const std::set<Path> folders = system_folders();
    std::set<Path> system = folders;
    const auto add_all = [&](const process::Outcome& rule) {
      for (const Path& file : dependencies_in(rule.output, source_)) {
        const Path real = fs::canonical(file);
        const auto holds_it = [&](const Path& folder) { return real.native().starts_with(folder.native()); };
        if (std::ranges::any_of(folders, holds_it)) {
          system.insert(real);
        } else {
          add_file(key.inputs, real);
        }
      }
    };
    const process::Outcome rule = run(command(language_.standards.front(), source_.path) + Words{"-M"});
    if (!rule.succeeded()) require_libraries(source_, rule.errors);
    require_compiled(source_, rule);
    add_all(rule);
    add_linked_files(key.inputs);
    for (std::size_t i = 1;
         i < language_.standards.size() && boost::contains(text_of(key.inputs), "__cplusplus"); ++i)
      add_all(run(command(language_.standards[i], source_.path) + Words{"-M"}));
    if (is_self_contained() && key.inputs.size() == sources) keep_system_files(alone, is_foreign, system);
    return system;
  }

  // Adds the objects, libraries and scripts that the user's flags name.
  void add_linked_files(Files& files) const {
    const Words flags = user_flags(source_);
    for (std::size_t i = 0; i < flags.size(); ++i) {
      add_file(files, source_.options.locate(flags[i].substr(flags[i].starts_with('@') ? 1 : 0)));
      if (!flags[i].starts_with("-L")) continue;
      const Path folder = flags[i] == "-L" && i + 1 < flags.size() ? flags[i + 1] : flags[i].substr(2);
      for (const std::string& flag : flags) {
        if (!flag.starts_with("-l")) continue;
        for (const char* const ending : {".a", ".so"})
          add_file(files, source_.options.locate(folder / ("lib" + flag.substr(2) + ending)));
      }
    }
  }

  // Returns the compiler's own folders, whose headers differ between machines that share a run.
  std::set<Path> system_folders() const {
    std::set<Path> folders;
    const std::string search =
        run_tool(source_, compiler_ + Words{"-x", language_.name, "-E", "-v", "/dev/null"},
                 {"LC_ALL=C", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
            .errors;
    for (const std::string_view line : support::split_lines(search)) {
      if (line.starts_with(" /") && support::is_folder(line.substr(1)))
        folders.insert(fs::canonical(line.substr(1)) / "");
    }
    return folders;
  }

  // Release 1.0 took a digest of only the headers that -MM lists, so those go to `content`.
  void split_content(Built& built) const {
    const Words modern = command(language_.standards.front(), source_.path);
    Files own = built.own;
    own.erase(source_.path);
    own.erase(fs::canonical(source_.path));
    if (!source_.options.flags.empty() || support::contains_any(source_.text, {"include \"", "include\""})) {
      for (const Path& file : is_self_contained()
                                  ? std::vector{source_.path}
                                  : dependencies_in(run(modern + Words{"-MM"}).output, source_)) {
        built.content += support::read_file(file);
        own.erase(fs::canonical(file));
      }
    }
    built.more_content = text_of(own);
  }

  process::Outcome link(const Words& compile, const Path& program) {
    const Words words = compile + Words{"-o", program, "-lm", "-pthread"};
    if (is_for_debugger_) {
      process::Outcome outcome = run(words);
      if (outcome.succeeded()) last_link_ = words;
      return outcome;
    }
    // A static program starts twice as fast, but sanitizers and some systems cannot link one.
    if (source_.options.sanitize || boost::contains(source_.options.flags, "-fsanitize")) return run(words);
    const process::Outcome outcome = run(words + Words{"-static"});
    const bool linker_failed = support::contains_any(outcome.errors, {"ld returned", "linker command"});
    return linker_failed ? run(words) : outcome;
  }

  process::Outcome preprocess(const std::string& standard, const Words& more) const {
    Words words = command(standard, source_.path, more + Words{"-E"});
    // Any other source among the user's flags is compiled as it is.
    std::erase_if(words, [&](const std::string& word) {
      return word != source_.path && language_of(word) != nullptr && is_file(source_.options.locate(word));
    });
    return run(words);
  }

  process::Outcome link_text(const std::string& text, const std::string& standard, const Words& more,
                             const Path& program) {
    const Path file = program.string() + ".edited";
    support::write_atomically(file, text);
    process::Outcome outcome = link(command(standard, file, more), program);
    if (!is_for_debugger_ || !outcome.succeeded()) fs::remove(file);
    outcome.errors = with_names_restored(outcome.errors);
    return outcome;
  }

  // Mends what compiles today and then misbehaves.
  std::string mended(std::string text) {
    remarks_.clear();
    for (const auto& [edit, remark] :
         {std::pair{&with_standard_formats, "%I64d is taken as %lld, as on the contest's judge"},
          {&with_int_main, "void main() is taken to return 0"},
          {&with_library_functions_spared, "a global named like a system call is renamed"}}) {
      std::string edited = edit(text);
      if (edited != text) remarks_.emplace_back(remark);
      text = std::move(edited);
    }
    return text;
  }

  // The program is built already, and stays as it is if this does not compile.
  void add_missing_returns(const std::string& text, const std::string& standard, const Path& program) {
    const Path probe = program.string() + ".probe";
    support::write_atomically(probe, for_finding_missing_returns(text));
    Words words = command(standard, probe, language_.lenient_flags + Words{"-fsyntax-only", "-Wreturn-type"});
    std::erase(words, "-w");
    const std::string completed = with_missing_returns(text, run(words).errors);
    if (completed != text && link_text(completed, standard, language_.lenient_flags, probe).succeeded())
      fs::rename(probe, program);
    fs::remove(probe);
  }

  process::Outcome link_hdu(const std::string& standard, const Path& program) {
    const Path prelude = program.string() + ".prelude.h";
    support::write_atomically(prelude, hdu_prelude());
    process::Outcome outcome = preprocess(standard, language_.lenient_flags + Words{"-include", prelude});
    if (!outcome.succeeded()) return outcome;
    const std::string text = with_standard_types(mended(outcome.output));
    Names names;
    for (std::size_t known = 0;; known = names.size()) {
      outcome = link_text(with_names_changed(text, names), standard, language_.lenient_flags, program);
      names.merge(clashing_names(outcome.errors));
      if (outcome.succeeded() || names.size() == known) break;
    }
    if (outcome.succeeded() && language_.name == "c++")
      add_missing_returns(with_names_changed(text, names), standard, program);
    remarks_.insert(remarks_.begin(),
                    fmt::format("built in the hdu dialect (-std={}{}{})", standard,
                                names.empty() ? "" : "; names that clash today: ", fmt::join(names, ", ")));
    return outcome;
  }

  // Builds a source that needs no mending. Any other is built in the usual way, which gives the messages.
  bool link_precompiled(const Path& program) {
    const std::string& standard = language_.standards.front();
    const process::Outcome own_code =
        preprocess(standard, precompiled_ + Words{"-pthread", "-fpch-preprocess"});
    if (!own_code.succeeded() || mended(own_code.output) != own_code.output) return false;
    const process::Outcome outcome = link(command(standard, source_.path, precompiled_), program);
    return outcome.succeeded() && !has_untyped_main(outcome);
  }

  process::Outcome link_modern(const std::string& standard, const Path& program) {
    const process::Outcome preprocessed = preprocess(standard, {});
    const std::string text = mended(preprocessed.succeeded() ? preprocessed.output : "");
    if (mends_ && !remarks_.empty()) return link_text(text, standard, {}, program);
    for (std::string& remark : remarks_)
      remark.insert(0, dialect_ == Dialect::modern ? "without --dialect modern, " : "with --dialect hdu, ");
    process::Outcome outcome = link(command(standard, source_.path), program);
    if (has_untyped_main(outcome)) outcome.code = 1;
    return outcome;
  }

  void compile(const Path& program) {
    if (!precompiled_.empty() && link_precompiled(program))
      return support::write_atomically(program.parent_path() / remarks_name, "");
    std::vector<process::Outcome> tries;
    // A compiler that was stopped at its limits would be stopped again.
    const auto is_settled = [&] {
      return !tries.empty() && (tries.back().succeeded() || tries.back().ending != process::Ending::exited);
    };
    if (dialect_ != Dialect::hdu) {
      tries.push_back(link_modern(language_.standards.front(), program));
      if (!is_settled() && !language_.newest_standard.empty() &&
          !boost::contains(source_.options.flags, "-std=")) {
        tries.push_back(link_modern(language_.newest_standard, program));
        remarks_.push_back("built with -std=" + language_.newest_standard);
      }
    }
    for (const std::string& standard : mends_ ? language_.standards : Words{}) {
      if (!is_settled()) tries.push_back(link_hdu(standard, program));
    }
    // The try with the fewest errors has the real mistakes, without those of the wrong dialect.
    if (!tries.back().succeeded()) require_compiled(source_, *std::ranges::min_element(tries, {}, errors_in));
    if (is_for_debugger_) return;
    support::write_atomically(program.parent_path() / remarks_name,
                              fmt::format("{}", fmt::join(remarks_, "; ")));
  }

  std::string say_remarks(const Path& entry) const {
    std::string remarks = support::read_file(entry / remarks_name);
    if (!remarks.empty()) note(source_, source_.name + ": " + remarks);
    return remarks;
  }

  const Source& source_;
  Words compiler_;
  CLanguage language_;
  Dialect dialect_ = source_.options.dialect;
  bool mends_ =
      dialect_ == Dialect::hdu || (dialect_ == Dialect::automatic && source_.options.falls_back_on_hdu);
  bool is_for_debugger_ = !source_.options.debug_folder.empty();
  Words flags_;
  Words precompiled_;  // the flags that load <bits/stdc++.h>, if it can be used
  Words remarks_;
  Words last_link_;
};

}  // namespace

Built build_cpp(const Source& source) {
  return CBuild(source, find_tool(source, "CXX", {"g++", "clang++", "c++"}),
                {"c++", "c++-cpp-output", {"gnu++20", "gnu++14", "gnu++98"}, {"-fpermissive"}, {}, "gnu++2b"})
      .build();
}

Built build_c(const Source& source) {
  // The standard is never C89, where main() returns a random status unless it says otherwise.
  return CBuild(source, find_tool(source, "CC", {"gcc", "clang", "cc"}),
                {"c",
                 "cpp-output",
                 {"gnu17"},
                 {"-fgnu89-inline", "-Wno-implicit-int", "-Wno-implicit-function-declaration",
                  "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch",
                  "-Wno-return-type", "-Wno-declaration-missing-parameter-type"},
                 {"-Werror=implicit-int", "-Werror=implicit-function-declaration"},
                 ""})
      .build();
}

}  // namespace mahjong::toolchain
