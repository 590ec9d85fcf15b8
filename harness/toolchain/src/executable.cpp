// Builds a program, and works out its limits and its identity.
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "executable_state.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"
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

void call_as(const std::string& name, Built& built) {
  std::string& executable = built.command.arguments.front();
  if (built.snapshot || built.files != std::vector<Path>{executable}) return;
  built.snapshot = std::make_shared<const Snapshot>(Files{}, std::nullopt);
  fs::create_symlink(executable, built.snapshot->spare_folder() / name);
  executable = built.snapshot->spare_folder() / name;
}

bool mentions_files(std::string_view text) {
  // Reading /dev/stdin leaves no trace on standard input, so nothing can be said.
  if (boost::contains(text, "/dev/stdin")) return false;
  return support::contains_any(
      text, {"freopen", "fopen", "fstream", "open(", "Open(", "File(", "FileInputStream(", "FileReader("});
}

// Returns whether the text may name a file outside the program's scratch folder.
bool mentions_other_folders(std::string_view text) {
  return std::ranges::any_of(support::split_lines(text), [](std::string_view line) {
    return !line.starts_with('#') && !support::contains_any(line, {"/dev/", "\"/\"", "'/'"}) &&
           support::contains_any(line,
                                 {"\"/", "'/", "\"../", "'../", "\"..\"", "'..'", "__file__", "__dirname"});
  });
}

}  // namespace

void Executable::State::build(const std::string& program, const Language& language, process::Runner& runner,
                              Grants& grants) {
  const Options& options = given_with;
  const Source source{support::printable(program),
                      options.locate(program),
                      read_named(program, options, read_source),
                      options,
                      limits,
                      runner,
                      grants};
  built = build_source(source, language);
  built.own.erase(source.path);  // a path with .. or a link in it is not its place
  built.own[place_of(source.path)] = source.text;
  if (built.own.size() > 1) built.portability.why_not = "it is made of several files";
  opens_files = mentions_files(source.text);
  opens_files_elsewhere = opens_files && process::is_confining() && mentions_other_folders(source.text);
  uses_system_tmp = process::is_confining() && language.can_sanitize &&
                    support::contains_any(source.text, {"tmpfile", "tmpnam"});
  literals = literals_in(source.text, language.line_comment);
  const bool sanitized = options.sanitize && language.can_sanitize;
  if (!options.seconds) limits.seconds *= sanitized ? 5 : options.has_allowance ? language.time_factor : 1;
  if (!options.memory && options.has_allowance) limits.memory *= language.memory_factor;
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

Executable::Executable(const std::string& named, const Options& given, process::Runner& runner) {
  require_room_for_processes();
  auto state = std::make_unique<State>();
  Options& options = state->given_with = given;
  // From here on the folder is absolute and real, so every located path is absolute.
  options.folder = given.folder.empty() ? fs::current_path() : fs::canonical(given.folder);
  const Options as_named = options;
  const std::string program = options.included.empty() ? named : state->with_included_files(named);
  Built& built = state->built;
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
    state->build(words.front(), *language, runner, grants);
    for (const std::string& argument : std::span(words).subspan(1)) {
      const Path file = options.locate(argument);
      if (is_file(file)) grants.add_named(file);
      // A program runs in a scratch folder, so a file among its arguments is spelled from the root.
      const bool is_respelled = is_file(file) && !is_generator && !is_bare_name(argument);
      built.command.arguments.push_back(is_respelled ? file.string() : argument);
      built.content += '\n' + argument;
    }
  } else {
    built = find_command(program, options, runner, grants);
  }
  built.command.confinement = grants.for_program({built.snapshot ? built.snapshot->folder() : built.folder});
  if (is_generator) start_among_links(options, built);
  if (!options.called_as.empty()) call_as(options.called_as, built);
  built.command.input_file = options.input_file;
  built.command.output_file = options.output_file;
  state->stamp = state->stamp_now();
  state->identity = identity_of(named, as_named, built);
  state->can_sanitize = language != nullptr && language->can_sanitize && !options.sanitize;
  state->given_as = program;
  state->origin = state->find_origin();
  options.note = nullptr;
  state_ = std::move(state);
}

Executable::~Executable() = default;

const Identity& Executable::identity() const { return state_->identity; }
const process::Limits& Executable::limits() const { return state_->limits; }
const std::string& Executable::input_file() const { return state_->built.command.input_file; }
double Executable::start_up_seconds() const { return state_->start_up_seconds; }
const std::vector<std::uint64_t>& Executable::constants() const { return state_->literals.numbers; }
const std::vector<std::string>& Executable::words() const { return state_->literals.words; }
const Portability& Executable::portability() const { return state_->built.portability; }

const Words& Executable::debug_command() const { return state_->built.debug_command; }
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

}  // namespace mahjong::toolchain
