#include "problem_options.hpp"

#include <fmt/format.h>

#include "common.hpp"
#include "mahjong/support/shell.hpp"

namespace mahjong::cli {
namespace {

using external::Setup;

constexpr std::string_view built_in_name = "hdu4306";
constexpr std::array<std::string_view, 5> program_option_names{"spec", "gen", "reference", "validator",
                                                               "checker"};

// A file's programs are found from its folder, so none is taken from the command line as well.
Setup setup_in_file(const std::string& file, const Arguments& arguments) {
  for (const std::string_view name : program_option_names) {
    if (arguments.has(std::string(name)))
      throw InputError(fmt::format("--{} cannot go with --problem; put it in {}", name, file));
  }
  return external::parse_problem_file(support::read_file_within(file, support::mebibyte, "a problem file"),
                                      file);
}

}  // namespace

Options problem_options() {
  return {
      text("problem", "FILE",
           "a problem of your own, in place of HDU 4306: a Kattis, Polygon or Library Checker package, as a "
           "folder or a zip; or a TOML file with the settings below. hdu4306 names the built-in one"),
      text("spec", "FILE",
           "its statement, or its input format and constraints; inputs are generated, checked and shrunk by "
           "it"),
      repeated_text("where", "CONSTRAINT", "add to the spec, as in 'N <= 8'; may be repeated"),
      repeated_text("gen", "COMMAND", "its generator, as in 'gen.py {seed} {n}'; may be repeated"),
      text("reference", "PROGRAM", "the program whose answers are trusted"),
      text("validator", "PROGRAM", "exits 0 or 42 for a legal input; with it, shrinking can edit the text"),
      text("checker", "PROGRAM",
           "judges an output as testlib's or Kattis's do (default: compare word by word)"),
      text("tolerance", "X", "the absolute or relative error that a number may have, like 1e-6"),
      any_text("helper-flags", "FLAGS",
               "more compiler flags for those four programs, where they are C or C++"),
      duration("helper-time-limit", "processor time for one run of any of them (default 10s)")};
}

Options spec_options() {
  Options options = problem_options();
  std::erase_if(options, [](const Option& option) {
    return option.name != "problem" && option.name != "spec" && option.name != "where" &&
           option.name != "validator";
  });
  return options + Options{unconfined_option()};
}

bool gives_a_problem(const Arguments& arguments) {
  return std::ranges::any_of(problem_options(), [&](const Option& option) {
    return arguments.has(option.name) &&
           (option.name != "problem" || arguments.text("problem") != built_in_name);
  });
}

bool names_a_package(const Arguments& arguments) {
  const std::string place = arguments.text("problem").value_or(std::string(built_in_name));
  return place != built_in_name && grading::may_be_package(place);
}

Setup setup_from(const Arguments& arguments, const grading::Package* package) {
  const std::optional<std::string> file = package != nullptr ? std::nullopt : arguments.text("problem");
  Setup setup = package != nullptr ? package->setup : file ? setup_in_file(*file, arguments) : Setup{};
  if (arguments.has("gen") || arguments.has("spec"))
    std::erase_if(setup.generators, std::mem_fn(&external::Generator::weight));
  const std::vector<external::Generator> given = std::exchange(setup.generators, {});
  for (const std::string& command : arguments.list("gen"))
    setup.generators.push_back(external::generator_for(command));
  setup.generators.insert(setup.generators.end(), given.begin(), given.end());
  if (const std::optional<std::string> spec = arguments.text("spec")) setup.spec = {*spec};
  if (!file && setup.is_spec_generating()) setup.max_n = external::largest_argument;
  for (const std::string& constraint : arguments.list("where")) {
    if (!setup.spec) throw InputError("--where adds a constraint to a --spec, and there is none");
    setup.spec->where.push_back(constraint);
  }
  setup.reference = arguments.text("reference").value_or(setup.reference);
  setup.validator = arguments.text("validator").value_or(setup.validator);
  setup.checker = arguments.text("checker").value_or(setup.checker);
  setup.helper_flags = arguments.text("helper-flags").value_or(setup.helper_flags);
  setup.helper_seconds = arguments.get<double>("helper-time-limit").value_or(setup.helper_seconds);
  if (const std::optional<std::string> text = arguments.text("tolerance"))
    setup.tolerance = external::parse_tolerance(*text);
  setup.min_n = arguments.number("min-n").value_or(setup.min_n);
  setup.max_n = arguments.number("max-n").value_or(std::max(setup.min_n, setup.max_n));
  require_consistent(setup);
  return setup;
}

std::vector<std::string> problem_words(const Arguments& arguments) {
  std::vector<std::string> words;
  for (const Option& option : problem_options()) {
    if (!arguments.has(option.name)) continue;
    const std::vector<std::string> values =
        option.repeatable ? arguments.list(option.name)
        : option.name == "helper-time-limit"
            ? std::vector{fmt::format("{}s", arguments.required<double>(option.name))}
            : std::vector{arguments.required(option.name)};
    for (const std::string& value : values) words.push_back(fmt::format("--{}={}", option.name, value));
  }
  return words;
}

std::string words_for_problem(const Arguments& arguments) {
  std::string words;
  for (const std::string& word : problem_words(arguments)) {
    const std::string value = word.substr(word.find('=') + 1);
    words += fmt::format(" {}{}{}", word.substr(0, word.find('=')), value.starts_with('-') ? '=' : ' ',
                         support::shell_word(value));
  }
  return words;
}

void require_problem_not_forgotten(const Arguments& arguments, const std::vector<std::string>& programs) {
  if (gives_a_problem(arguments) || arguments.has("problem")) return;
  for (const support::Path program : programs) {
    for (const support::Path& file :
         {support::Path("problem.toml"), program.parent_path() / "problem.toml"}) {
      if (std::error_code absent; !std::filesystem::is_regular_file(file, absent)) continue;
      throw InputError(fmt::format(
          "{0} is here, but no problem is named; give --problem {1}, or --problem {2} for the built-in one",
          file.string(), support::shell_path(file), built_in_name));
    }
  }
}

}  // namespace mahjong::cli
