#include "mahjong/judge/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "languages.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::judge {
namespace {

namespace fs = std::filesystem;

struct Loaded {
  Identity identity;
  process::Command command;
  process::Limits limits;
  double start_up_seconds = 0.2;
  // To find the faulting line, when built with sanitizers.
  std::string source_name;
  std::string source_text;
};

class Program final : public Candidate {
 public:
  explicit Program(Loaded loaded) : loaded_(std::move(loaded)) {}

  Identity identity() const override { return loaded_.identity; }
  double time_limit() const override { return loaded_.limits.seconds; }
  double start_up_seconds() const override { return loaded_.start_up_seconds; }

  Attempt attempt(const Trial& trial, Workbench& bench, const Allowance& allowance) const override {
    process::Limits limits = loaded_.limits;
    limits.seconds = allowance.seconds.value_or(limits.seconds);
    limits.memory = static_cast<std::uint64_t>(static_cast<double>(limits.memory) * allowance.memory_factor);
    Attempt attempt;
    attempt.outcome = bench.runner.run(loaded_.command, trial.text(), limits);
    if (attempt.outcome.ending == process::Ending::not_started) refuse_to_start(attempt.outcome.code);
    if (!attempt.outcome.succeeded() && !loaded_.source_name.empty()) find_faulting_line(attempt);
    return attempt;
  }

 private:
  [[noreturn]] void refuse_to_start(int error) const {
    const std::string what = "cannot run " + loaded_.identity.name;
    if (error == ENOEXEC)
      throw InputError(what + ": it is not an executable for this machine, and has no #! line");
    if (error == ENOENT) throw InputError(what + ": it, or the interpreter on its #! line, is missing");
    if (error == EACCES) throw InputError(what + ": " + std::strerror(error));
    throw std::system_error(error, std::generic_category(), what);
  }

  // The first place in the report that is in the user's own source.
  void find_faulting_line(Attempt& attempt) const {
    const std::string& report = attempt.outcome.errors;
    const std::size_t at = report.find(loaded_.source_name + ':');
    if (at == std::string::npos) return;
    std::size_t number = 0;
    std::from_chars(report.data() + at + loaded_.source_name.size() + 1, report.data() + report.size(),
                    number);
    const std::vector<std::string_view> lines = support::split_lines(loaded_.source_text);
    if (number < 1 || number > lines.size()) return;
    const std::string_view line =
        lines[number - 1].substr(0, lines[number - 1].find_last_not_of(" \t\r") + 1);
    attempt.fault_site = fmt::format("{}:{}", loaded_.source_name, number);
    attempt.fault_source = line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 200);
  }

  Loaded loaded_;
};

const Language* language_of(const fs::path& file) {
  for (const Language& language : languages()) {
    if (std::count(language.extensions.begin(), language.extensions.end(), file.extension().string()) > 0)
      return &language;
  }
  return nullptr;
}

bool is_file(const std::string& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable);
}

Built build_source(const std::string& program, const Language& language, const ProgramOptions& options,
                   process::Runner& runner, Loaded& loaded) {
  const Source source{loaded.identity.name,
                      fs::absolute(program),
                      support::read_file(program),
                      options,
                      loaded.limits,
                      runner};
  Built built = language.build(source);
  const bool sanitized = options.sanitize && language.can_sanitize;
  if (!options.seconds) loaded.limits.seconds *= sanitized ? 5 : language.time_factor;
  if (!options.memory) loaded.limits.memory *= language.memory_factor;
  loaded.limits.memory += language.runtime_memory;
  loaded.start_up_seconds = sanitized ? 1 : language.start_up_seconds;
  if (sanitized) {
    loaded.limits.memory =
        3 * loaded.limits.memory + 512 * support::mebibyte;  // shadow memory and quarantine
    loaded.source_name = source.path.filename();
    loaded.source_text = source.text;
  }
  return built;
}

Built find_command(const std::string& program) {
  std::vector<std::string> words =
      is_file(program) ? std::vector{fs::absolute(program).string()} : support::split_words(program);
  const std::string executable = words.empty() ? "" : process::find_executable(words.front());
  if (executable.empty() && is_file(program)) {
    std::vector<std::string_view> known;
    for (const Language& language : languages()) known.push_back(language.extensions.front());
    throw InputError(fmt::format(
        "{} is neither executable nor a source that mahjong knows ({}); give a command line instead", program,
        fmt::join(known, ", ")));
  }
  if (executable.empty()) {
    std::error_code absent;
    throw InputError(
        fmt::format("cannot run {}: {}", program,
                    fs::is_directory(program, absent) ? "it is a folder" : "no such file or command"));
  }
  words.front() = executable;
  std::string content;
  for (std::string& word : words) {
    // The program runs in a scratch folder, where relative paths would mean nothing.
    std::error_code absent;
    if (!word.empty() && fs::exists(word, absent)) word = fs::absolute(word);
    content += support::sha256(is_file(word) ? support::read_file(word) : fs::path(word).filename().string());
  }
  return {{words, {}, ""}, content};
}

std::string option_words(const ProgramOptions& options) {
  std::string words = options.sanitize ? " --sanitize" : "";
  if (!options.flags.empty()) words += " --flags=" + support::shell_word(options.flags);
  if (options.seconds) words += fmt::format(" --time-limit {}s", *options.seconds);
  for (const auto& [option, bytes] : {std::pair{"memory", options.memory}, {"stack", options.stack}}) {
    if (bytes)
      words += fmt::format(" --{}-limit {}M", option, static_cast<double>(*bytes) / support::mebibyte);
  }
  return words;
}

}  // namespace

CandidatePointer load_program(const std::string& program, const ProgramOptions& options,
                              process::Runner& runner) {
  Loaded loaded;
  loaded.identity.name = support::printable(program);
  loaded.identity.short_name =
      is_file(program) ? support::printable(fs::path(program).filename().string()) : loaded.identity.name;
  loaded.identity.arguments =
      support::shell_word(program.starts_with('-') ? "./" + program : program) + option_words(options);
  loaded.limits.seconds = options.seconds.value_or(loaded.limits.seconds);
  loaded.limits.memory = options.memory.value_or(loaded.limits.memory);
  loaded.limits.stack = options.stack.value_or(loaded.limits.memory);

  const Language* const language = is_file(program) ? language_of(program) : nullptr;
  if (options.sanitize && options.note && (language == nullptr || !language->can_sanitize)) {
    options.note(loaded.identity.name + " runs without ASan and UBSan: they need C or C++ source");
  }
  const Built built =
      language != nullptr ? build_source(program, *language, options, runner, loaded) : find_command(program);
  loaded.command = built.command;
  loaded.identity.digest = support::sha256(option_words(options) + '\n' + built.content);
  return std::make_shared<Program>(std::move(loaded));
}

}  // namespace mahjong::judge
