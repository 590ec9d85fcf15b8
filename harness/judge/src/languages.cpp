#include "languages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "mahjong/support/text.hpp"
#include "toolchain.hpp"

namespace mahjong::judge {
namespace {

using support::Path;

Words user_flags(const Source& source) { return support::split_words(source.options.flags); }

// The text of the files that a makefile rule, as compilers write it, depends on.
std::string text_of_dependencies(std::string rule) {
  for (std::size_t at = 0; (at = rule.find("\\\n", at)) != std::string::npos;) rule.replace(at, 2, " ");
  std::string text;
  std::string path;
  for (std::size_t i = 0; i < rule.size(); ++i) {
    if (rule[i] == ' ' || rule[i] == '\n') {
      if (std::error_code absent; std::filesystem::is_regular_file(path, absent))
        text += support::read_file(path);
      path.clear();
    } else {
      path += rule[i] == '\\' || rule[i] == '$' ? rule[++i] : rule[i];
    }
  }
  return text;
}

Built build_c_family(const Source& source, const Words& compiler, const std::string& standard) {
  Words flags{standard, "-O2", "-DONLINE_JUDGE", "-w", "-fdiagnostics-color=never"};
  if (source.options.sanitize) {
    flags = flags + Words{"-O1",
                          "-g",
                          "-fsanitize=address,undefined",
                          "-fno-sanitize-recover=all",
                          "-fno-omit-frame-pointer",
                          "-D_GLIBCXX_ASSERTIONS"};
  }
  const Words compile = compiler + flags + Words{source.path} + user_flags(source);
  std::string content = source.text;
  if (!source.options.flags.empty() || content.find("include \"") != std::string::npos ||
      content.find("include\"") != std::string::npos) {
    const process::Outcome rule = run_tool(source, compile + Words{"-MM"});
    require_compiled(source, rule);
    content += text_of_dependencies(rule.output);
  }
  // Debug information and assertions carry the source's name.
  const std::string key =
      fmt::format("{}\n{}\n{}\n{}", fmt::join(flags, " "), source.options.flags,
                  (source.options.sanitize ? source.path : source.path.filename()).string(), content);
  const Path folder = cached_build(source, compiler, key, [&](const Path& into) {
    const Words link = compile + Words{"-o", into / "program", "-lm", "-pthread"};
    // A static program starts twice as fast, but sanitizers and some systems cannot link one.
    const bool try_static =
        !source.options.sanitize && source.options.flags.find("-fsanitize") == std::string::npos;
    process::Outcome outcome = run_tool(source, try_static ? link + Words{"-static"} : link);
    if (try_static && !outcome.succeeded() && outcome.errors.find("ld") != std::string::npos)
      outcome = run_tool(source, link);
    require_compiled(source, outcome);
  });
  Built built{{{folder / "program"}, {}, ""}, content};
  if (source.options.sanitize) {
    // Contest programs leak on purpose. A failed assertion aborts, and should name its line too.
    built.command.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never",
                                 "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
  }
  return built;
}

Built build_cpp(const Source& source) {
  return build_c_family(source, find_tool(source, "CXX", {"g++", "clang++", "c++"}), "-std=gnu++20");
}

Built build_c(const Source& source) {
  return build_c_family(source, find_tool(source, "CC", {"gcc", "clang", "cc"}), "-std=gnu17");
}

Built build_rust(const Source& source) {
  const Words compiler = find_tool(source, "RUSTC", {"rustc"});
  Words flags = Words{"--crate-name=program", "-Copt-level=2", "-Awarnings"} + user_flags(source);
  if (source.options.flags.find("--edition") == std::string::npos) flags.emplace_back("--edition=2021");
  if (source.options.sanitize) flags.emplace_back("-Cdebug-assertions=on");
  const process::Outcome rule =
      run_tool(source, compiler + flags + Words{source.path, "--emit=dep-info=/dev/stdout"});
  const std::string content = source.text + text_of_dependencies(rule.output);
  const Path folder = cached_build(
      source, compiler, fmt::format("{}\n{}", fmt::join(flags, " "), content), [&](const Path& into) {
        require_compiled(source,
                         run_tool(source, compiler + flags + Words{source.path, "-o", into / "program"}));
      });
  return {{{folder / "program"}, {}, ""}, content};
}

Built build_python(const Source& source) {
  Words python = find_tool(source, "PYTHON", {"python3", "pypy3", "python"});
  // Checks the syntax, and finds the interpreter behind a version manager's slow shim.
  const char* const script =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); "
      "print(sys.executable)";
  const process::Outcome checked = run_tool(source, python + Words{"-c", script, source.path});
  require_compiled(source, checked);
  if (const std::string real = process::find_executable(checked.output.substr(0, checked.output.find('\n')));
      !real.empty()) {
    python.front() = real;
  }
  return {{python + Words{"-B"} + user_flags(source) + Words{source.path}, {"PYTHONHASHSEED=0"}, ""},
          source.text};
}

// The names and braces of Java source, without its comments and literals.
Words java_tokens(std::string_view text) {
  Words tokens;
  const auto in_name = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '.' || byte == '$';
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      i = std::min(rest[1] == '/' ? text.find('\n', i) : text.find("*/", i + 2), text.size()) +
          (rest[1] == '/' ? 0 : 1);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      for (++i; i < text.size() && text[i] != rest[0]; ++i) i += text[i] == '\\' ? 1U : 0U;
    } else if (rest[0] == '{' || rest[0] == '}') {
      tokens.emplace_back(1, rest[0]);
    } else if (in_name(rest[0])) {
      tokens.emplace_back(rest.begin(), std::find_if_not(rest.begin(), rest.end(), in_name));
      i += tokens.back().size() - 1;
    }
  }
  return tokens;
}

Built build_java(const Source& source) {
  // javac wants a file named after the public class, and java wants the class that has main().
  const Words tokens = java_tokens(source.text);
  std::string package;
  std::string current_class = "Main";
  std::string public_class;
  std::string main_class;
  int depth = 0;
  bool is_public = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    depth += tokens[i] == "{" ? 1 : tokens[i] == "}" ? -1 : 0;
    if (depth == 0 && tokens[i] == "package") package = tokens[i + 1] + '.';
    if (depth == 0 && tokens[i] == "public") is_public = true;
    if (depth == 0 && tokens[i] == "class") {
      current_class = tokens[i + 1];
      if (std::exchange(is_public, false)) public_class = current_class;
    }
    if (tokens[i] == "void" && tokens[i + 1] == "main" &&
        (main_class.empty() || current_class == public_class))
      main_class = current_class;
  }
  if (main_class.empty()) main_class = current_class;

  const Words compiler = find_tool(source, "JAVAC", {"javac"});
  const Words java = find_tool(source, "JAVA", {"java"});
  const Path folder =
      cached_build(source, compiler, source.options.flags + '\n' + source.text, [&](const Path& into) {
        const Path copy = into / ((public_class.empty() ? main_class : public_class) + ".java");
        support::write_atomically(
            copy, std::string_view(source.text).substr(source.text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
        require_compiled(source,
                         run_tool(source, compiler + Words{"-encoding", "UTF-8", "-nowarn", "-d", into} +
                                              user_flags(source) + Words{copy}));
      });
  const std::uint64_t stack = std::clamp<std::uint64_t>(source.limits.stack >> 10U, 512, 1U << 20U);
  const Words options{"-XX:+UseSerialGC", "-XX:-UsePerfData", source.options.sanitize ? "-ea" : "-da",
                      fmt::format("-Xmx{}k", source.limits.memory >> 10U), fmt::format("-Xss{}k", stack)};
  return {{java + options + Words{"-cp", folder, package + main_class}, {}, ""}, source.text};
}

}  // namespace

std::span<const Language> languages() {
  constexpr std::uint64_t mebibyte = support::mebibyte;
  static const std::vector<Language> table{
      {"C++", {".cpp", ".cc", ".cxx", ".c++", ".C"}, build_cpp, 1, 1, 0.05, 0, true},
      {"C", {".c"}, build_c, 1, 1, 0.05, 0, true},
      {"Rust", {".rs"}, build_rust, 1, 1, 0.05, 0, false},
      {"Python", {".py", ".py3"}, build_python, 5, 2, 0.3, 32 * mebibyte, false},
      {"Java", {".java"}, build_java, 2, 1, 1, 256 * mebibyte, false},  // its heap is held to the limit by
                                                                        // -Xmx
  };
  return table;
}

}  // namespace mahjong::judge
