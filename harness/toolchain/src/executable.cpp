#include "mahjong/toolchain/executable.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cstring>
#include <mutex>

#include "constants.hpp"
#include "copy.hpp"
#include "crash.hpp"
#include "mahjong/process/blame.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"
#include "snapshot.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

namespace fs = std::filesystem;
using support::MachineFault;

Identity identity_of(const std::string& program, const Options& options, const Built& built) {
  const std::string words = option_words(options);
  const Path file = is_file(options.locate(program)) ? options.locate(program) : "";
  return {support::printable(program),
          support::printable(file.empty() ? program : file.filename().string()),
          support::sha256(words + '\n' + built.content + built.more_content),
          support::shell_path(program) + words,
          support::printable(fs::canonical(file.empty() ? options.folder : file.parent_path()).string()),
          words,
          support::sha256(words + '\n' + built.content)};
}

// A failed fork leaves no trace that we could see, so a program is not run where one is likely.
void require_room_for_processes() {
  constexpr std::uint64_t fewest = 32;
  const std::uint64_t most = support::inherited_limit(RLIMIT_NPROC).value_or(fewest);
  if (most < fewest && getuid() != 0)
    throw MachineFault(
        fmt::format("running a program needs room for {} processes and threads, not {}", fewest, most));
}

Built build_source(const Source& source, const Language& language) {
  try {
    return language.build(source);
  } catch (const CompileError&) {
    // A name of its own keeps the empty program from being found in the cache.
    const support::TemporaryFolder folder;
    const Path file =
        folder.path() / (folder.path().filename().string() + std::string(language.extensions.front()));
    support::write_atomically(file, language.empty_program);
    const Options plain{.flags = "",
                        .sanitize = source.options.sanitize,
                        .dialect = Dialect::modern,
                        .is_foreign = source.options.is_foreign,
                        .folder = source.options.folder};
    Grants grants(file, plain);
    try {
      language.build({"an empty program", file, std::string(language.empty_program), plain, source.limits,
                      source.runner, grants});
    } catch (const CompileError& error) {
      throw MachineFault(fmt::format("{} cannot be built here, where even {}", source.name, error.what()));
    }
    throw;
  }
}

// Returns a stamp that changes when one of the files is cut short or removed.
std::string stamp_of(const std::vector<Path>& files) {
  std::string stamp;
  for (const Path& file : files) {
    struct stat status {};
    stat(file.c_str(), &status);
    stamp += std::to_string(status.st_size) + ' ';
  }
  return stamp;
}

// A program runs in a scratch folder, so a file among its arguments is spelled from the root.
std::string from_any_folder(const std::string& word, const Options& options) {
  const bool is_bare = !boost::contains(word, "/") && !Path(word).has_extension();
  return !is_bare && is_file(options.locate(word)) ? options.locate(word).string() : word;
}

void call_as(const std::string& name, Built& built) {
  std::string& executable = built.command.arguments.front();
  if (built.snapshot || built.files != std::vector<Path>{executable}) return;
  built.snapshot = std::make_shared<const Snapshot>(Files{}, std::nullopt);
  fs::create_symlink(executable, built.snapshot->spare_folder() / name);
  executable = built.snapshot->spare_folder() / name;
}

bool mentions_files(std::string_view text) {
  constexpr std::array<std::string_view, 8> openers{"freopen", "fopen", "fstream",          "open(",
                                                    "Open(",   "File(", "FileInputStream(", "FileReader("};
  // Reading this leaves no trace on standard input, so nothing can be said.
  if (boost::contains(text, "/dev/stdin")) return false;
  return std::any_of(openers.begin(), openers.end(),
                     [&](std::string_view opener) { return boost::contains(text, opener); });
}

// Returns whether the text may name a file outside the program's scratch folder.
bool mentions_other_folders(std::string_view text) {
  return std::ranges::any_of(support::split_lines(text), [](std::string_view line) {
    constexpr std::array<std::string_view, 8> signs{"\"/",    "'/",   "\"../",    "'../",
                                                    "\"..\"", "'..'", "__file__", "__dirname"};
    return !line.starts_with('#') && !boost::contains(line, "/dev/") && !boost::contains(line, "\"/\"") &&
           !boost::contains(line, "'/'") &&
           std::ranges::any_of(signs, [&](std::string_view sign) { return boost::contains(line, sign); });
  });
}

}  // namespace

struct Executable::State {
  // The constructor's arguments are kept for the build with sanitizers.
  std::string given_as;
  Options given_with;
  bool can_sanitize = false;

  Identity identity;
  Built built;
  Origin origin;
  std::string stamp;  // of built.files
  process::Limits limits;
  double start_up_seconds = 0.2;
  bool opens_files = false;
  bool opens_files_elsewhere = false;
  bool uses_system_tmp = false;
  std::vector<std::uint64_t> constants;
  // The source's name is used to find the faulting line in a build with sanitizers.
  std::string source_name;
  std::string source_text;
  mutable std::mutex mutex;
  mutable std::map<std::string, std::vector<Execution>> reports_by_stacks;

  void build(const std::string& program, const Language& language, const Options& options,
             process::Runner& runner, Grants& grants) {
    const Source source{support::printable(program),
                        options.locate(program),
                        read_named(program, options, read_source),
                        options,
                        limits,
                        runner,
                        grants};
    built = build_source(source, language);
    built.own[place_of(source.path)] = source.text;
    if (built.own.size() > 1) built.portability.why_not = "it is made of several files";
    opens_files = mentions_files(source.text);
    opens_files_elsewhere = opens_files && process::is_confining() && mentions_other_folders(source.text);
    uses_system_tmp = process::is_confining() && language.can_sanitize &&
                      (boost::contains(source.text, "tmpfile") || boost::contains(source.text, "tmpnam"));
    constants = constants_in(source.text, language.line_comment);
    const bool sanitized = options.sanitize && language.can_sanitize;
    if (!options.seconds)
      limits.seconds *= sanitized ? 5 : options.has_time_allowance ? language.time_factor : 1;
    if (!options.memory) limits.memory *= language.memory_factor;
    limits.memory += language.runtime_memory;
    start_up_seconds = sanitized ? 1 : language.start_up_seconds;
    if (!sanitized) return;
    limits.memory = 3 * limits.memory + 512 * support::mebibyte;  // shadow memory and quarantine
    if (!options.stack) {
      constexpr std::uint64_t frame_growth = 4;  // ASan pads each local, and -O1 inlines less
      limits.stack *= frame_growth;
      limits.memory += limits.stack;
    }
    source_name = source.path.filename();
    source_text = source.text;
  }

  bool is_foreign() const {
    return built.command.confinement.kind == process::Confinement::Kind::foreign_program;
  }

  void require_own_doing(const process::Outcome& outcome, const process::Limits& held_to) const {
    std::optional<std::string> cause = process::machine_cause(outcome, held_to);
    // A script that has been emptied succeeds.
    if ((!outcome.succeeded() || outcome.output.empty()) && stamp_of(built.files) != stamp)
      cause = "its files in " + built.files.front().parent_path().string() +
              " (MAHJONG_CACHE) have been changed or removed";
    if (cause) throw MachineFault(fmt::format("{} cannot be judged here: {}", identity.name, *cause));
    if (outcome.ending != process::Ending::not_started) return;
    const std::string what = "cannot run " + identity.name;
    if (outcome.code == ENOEXEC)
      throw InputError(what + ": it is not an executable for this machine, and has no #! line");
    if (outcome.code == ENOENT)
      throw InputError(what + ": it, or the interpreter on its #! line, is missing");
    if (built.snapshot && !allows_executables(built.snapshot->root()))
      throw MachineFault(what +
                         ": the cache and TMPDIR are mounted noexec; set MAHJONG_CACHE to another folder");
    if (outcome.code == EACCES)
      throw InputError(what + ": " + std::strerror(outcome.code) +
                       (is_foreign() ? ". " + confinement_hint(true) : ""));
    throw std::system_error(outcome.code, std::generic_category(), what);
  }

  // Finds the first place in the report that is in the user's own source.
  void find_faulting_line(Execution& execution) const {
    const std::string& report = execution.outcome.errors;
    const std::size_t at = report.find(source_name + ':');
    if (source_name.empty() || at == std::string::npos) return;
    std::size_t number = 0;
    std::from_chars(report.data() + at + source_name.size() + 1, report.data() + report.size(), number);
    const std::vector<std::string_view> lines = support::split_lines(source_text);
    if (number < 1 || number > lines.size()) return;
    const std::string_view line =
        lines[number - 1].substr(0, lines[number - 1].find_last_not_of(" \t\r") + 1);
    execution.fault_site = fmt::format("{}:{}", source_name, number);
    execution.fault_source = line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 200);
  }

  std::string hint_for(const Execution& execution) const {
    const process::Outcome& outcome = execution.outcome;
    const process::Command& command = built.command;
    if (uses_system_tmp)
      return "tmpfile() and tmpnam() use /tmp whatever TMPDIR says; open a file in the current folder "
             "instead. " +
             confinement_hint(is_foreign());
    if (command.input_file.empty() && opens_files && !outcome.read_input) {
      return "it did not read standard input; is a freopen left over? If it should use files, name them with "
             "--input-file and --output-file" +
             (execution.refusal.empty() ? "" : ". " + execution.refusal);
    }
    if (!execution.refusal.empty())
      return std::string("it may have been refused a file") +
             (opens_files ? "; is a freopen left over? " : ". ") + execution.refusal;
    if (command.output_file.empty() || !outcome.output.empty() || !outcome.succeeded()) return "";
    return fmt::format("nothing was written to {}, the --output-file",
                       support::printable(command.output_file));
  }
};

// An option that is not given adds nothing, so the digests in older checkpoints still match.
std::string option_words(const Options& options) {
  std::string words = options.sanitize ? " --sanitize" : "";
  if (!options.flags.empty()) words += " --flags=" + support::shell_word(options.flags);
  if (options.seconds) words += fmt::format(" --time-limit {}s", *options.seconds);
  for (const auto& [option, bytes] : {std::pair{"memory", options.memory}, {"stack", options.stack}}) {
    if (bytes)
      words += fmt::format(" --{}-limit {}M", option, static_cast<double>(*bytes) / support::mebibyte);
  }
  if (options.dialect != Dialect::automatic)
    words += fmt::format(" --dialect {}", dialect_names[static_cast<std::size_t>(options.dialect)]);
  for (const auto& [option, name] :
       {std::pair{"input", options.input_file}, {"output", options.output_file}}) {
    if (!name.empty()) words += fmt::format(" --{}-file={}", option, support::shell_word(name));
  }
  return words;
}

bool is_c_or_cpp_name(const Path& file) {
  const Language* const language = language_of(file);
  return language != nullptr && language->can_sanitize;
}

bool is_c_or_cpp(const std::string& program, const Path& folder) {
  const Words words = is_file(folder / program) ? Words{program} : support::split_words(program);
  return !words.empty() && is_c_or_cpp_name(words.front());
}

bool is_on_path(const std::string& command) { return !process::find_executable(command).empty(); }

Executable::Executable(const std::string& program, const Options& given, process::Runner& runner) {
  require_room_for_processes();
  auto state = std::make_unique<State>();
  Options& options = state->given_with = given;
  // From here on the folder is absolute and real, so every located path is absolute.
  options.folder = given.folder.empty() ? fs::current_path() : fs::canonical(given.folder);
  process::Limits& limits = state->limits;
  limits.seconds = options.seconds.value_or(options.base_seconds);
  limits.memory = options.memory.value_or(options.base_memory);
  limits.stack = options.stack.value_or(limits.memory);
  const Words words = source_and_arguments(program, options);
  const Language* const language = words.empty() ? nullptr : language_of(words.front());
  const bool is_generator = options.start == Start::linked_files || options.start == Start::shared_mirror;
  if (options.sanitize && options.note && (language == nullptr || !language->can_sanitize))
    options.note(support::printable(program) + " runs without ASan and UBSan: they need C or C++ source");
  Grants grants(language != nullptr ? words.front() : program, options);
  if (language != nullptr) {
    state->build(words.front(), *language, options, runner, grants);
    for (const std::string& argument : std::span(words).subspan(1)) {
      if (is_file(options.locate(argument))) grants.add_named(argument);
      state->built.command.arguments.push_back(is_generator ? argument : from_any_folder(argument, options));
      state->built.content += '\n' + argument;
    }
  } else {
    state->built = find_command(program, options, runner, grants);
  }
  const Built& built = state->built;
  state->built.command.confinement =
      grants.for_program({built.snapshot ? built.snapshot->folder() : built.folder});
  if (is_generator) start_among_links(options, state->built);
  if (!options.called_as.empty()) call_as(options.called_as, state->built);
  state->built.command.input_file = options.input_file;
  state->built.command.output_file = options.output_file;
  state->stamp = stamp_of(state->built.files);
  state->identity = identity_of(program, options, state->built);
  state->origin = origin_of(program, options, state->built.own);
  state->can_sanitize = language != nullptr && language->can_sanitize && !options.sanitize;
  state->given_as = program;
  options.note = nullptr;
  state_ = std::move(state);
}

Executable::~Executable() = default;

const Identity& Executable::identity() const { return state_->identity; }
const process::Limits& Executable::limits() const { return state_->limits; }
const std::string& Executable::input_file() const { return state_->built.command.input_file; }
double Executable::start_up_seconds() const { return state_->start_up_seconds; }
const std::vector<std::uint64_t>& Executable::constants() const { return state_->constants; }
const Portability& Executable::portability() const { return state_->built.portability; }

const Words& Executable::debug_command() const { return state_->built.debug_command; }
std::optional<Copy> Executable::copy_to(const Path& folder) const {
  return write_copy(state_->built.own, state_->origin, folder);
}

bool Executable::can_sanitize() const { return state_->can_sanitize; }

std::shared_ptr<const Executable> Executable::sanitized() const {
  Options options = state_->given_with;
  options.sanitize = options.goes_on_after_report = true;
  process::Runner runner;
  auto again = std::make_shared<const Executable>(state_->given_as, options, runner);
  const Path source = options.locate(source_and_arguments(state_->given_as, options).front());
  if (again->state_->source_text != state_->built.own.at(place_of(source)))
    throw InputError("it was edited during the run");
  return again;
}

// Naming a stack's lines takes ten times as long as a small run, so it is done once for each stack.
std::optional<std::vector<Execution>> Executable::undefined_behaviour_on(process::Runner& runner,
                                                                         std::string_view input,
                                                                         bool is_exact) const {
  process::Command quick = state_->built.command;
  for (std::string& options : quick.environment) options += ":symbolize=0";
  process::Outcome outcome = runner.run(quick, input, state_->limits);
  const std::string stacks = stacks_in(sanitizer_reports(outcome.errors));
  std::vector<Execution> reports;
  if (stacks.empty()) return outcome.succeeded() ? std::optional(reports) : std::nullopt;
  if (const std::lock_guard lock(state_->mutex); !is_exact && state_->reports_by_stacks.contains(stacks))
    return state_->reports_by_stacks.at(stacks);
  outcome = runner.run(state_->built.command, input, state_->limits);
  for (const std::string_view report : sanitizer_reports(outcome.errors)) {
    Execution ended{{{.code = 1}, "", std::string(report)}};
    state_->find_faulting_line(ended);
    if (!ended.fault_site.empty()) reports.push_back(std::move(ended));
  }
  const std::lock_guard lock(state_->mutex);
  return state_->reports_by_stacks[stacks] = reports;
}

bool Executable::finishes(process::Runner& runner, std::string_view input) const {
  return runner.run(state_->built.command, input, state_->limits).succeeded();
}

Execution Executable::run(process::Runner& runner, std::string_view input, const process::Limits& limits,
                          const RunExtras& extras) const {
  const Built& built = state_->built;
  std::optional<process::Command> changed;
  if (!extras.arguments.empty() || !extras.errors_file.empty()) {
    const Words redirection{"/bin/sh", "-c", R"(exec "$@" 2>"$0")", extras.errors_file};
    changed.emplace(built.command).arguments =
        (extras.errors_file.empty() ? Words{} : redirection) + built.command.arguments + extras.arguments;
  }
  if (!extras.optional_input_file.empty() || !extras.optional_output_file.empty()) {
    process::Command& with_files = changed ? *changed : changed.emplace(built.command);
    with_files.input_file = extras.optional_input_file;
    with_files.output_file = extras.optional_output_file;
    with_files.keeps_streams = true;
  }
  for (const Path* const place : {&extras.errors_file, &extras.shared_folder}) {
    if (!place->empty())
      (changed ? *changed : changed.emplace(built.command)).confinement.writable.push_back(*place);
  }
  if (changed && extras.starts_in_shared_folder) changed->folder = extras.shared_folder;
  const process::Command& command = changed ? *changed : built.command;
  Execution execution{runner.run(command, input, limits)};
  process::Outcome& outcome = execution.outcome;
  if (process::was_killed(outcome) && outcome.shortage.empty()) outcome = runner.run(command, input, limits);
  state_->require_own_doing(outcome, limits);
  // Messages name the user's files, and not our copies.
  if (built.snapshot)
    outcome.errors = boost::replace_all_copy(outcome.errors, built.snapshot->root().string(), "");
  if (!outcome.succeeded()) {
    state_->find_faulting_line(execution);
    execution.crash = crash_in(outcome.errors);
  }
  if (state_->opens_files_elsewhere || tells_of_refusal(outcome.errors))
    execution.refusal = confinement_hint(state_->is_foreign());
  execution.hint = state_->hint_for(execution);
  return execution;
}

}  // namespace mahjong::toolchain
