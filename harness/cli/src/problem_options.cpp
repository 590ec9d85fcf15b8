#include "problem_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/formats/package.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

using description::Description;

constexpr std::string_view built_in_name = "hdu4306";
constexpr const char* problem_file_here = "problem.toml";
constexpr std::array<std::string_view, 6> program_option_names{"spec",      "gen",     "reference",
                                                               "validator", "checker", "interactor"};

// A file's programs are found from its folder, so none is taken from the command line as well.
Description read_problem_file(const std::string& file, const Arguments& arguments) {
  for (const std::string_view name : program_option_names) {
    if (arguments.has(std::string(name)))
      throw InputError(fmt::format("--{} cannot go with --problem; put it in {}", name, file));
  }
  return description::parse_problem_file(support::read_file_within(file, support::mebibyte, "a problem file"),
                                         file);
}

void note_unknown_settings(const description::TestSet& data, report::Console& console) {
  for (const std::string& setting : data.unknown) console.note("not checked: " + support::printable(setting));
}

description::Options options_from(const Arguments& arguments, report::Console& console) {
  const std::optional<std::string> tolerance = arguments.text("tolerance");
  return {.spec = arguments.text("spec"),
          .reference = arguments.text("reference"),
          .validator = arguments.text("validator"),
          .checker = arguments.text("checker"),
          .interactor = arguments.text("interactor"),
          .helper_flags = arguments.text("helper-flags"),
          .where = arguments.list("where"),
          .generators = arguments.list("gen"),
          .tolerance = tolerance ? std::optional(description::parse_tolerance(*tolerance)) : std::nullopt,
          .helper_seconds = arguments.get<double>("helper-time-limit"),
          .min_n = arguments.number("min-n"),
          .max_n = arguments.number("max-n"),
          .running = program_options_from(arguments, console),
          .arguments = words_for_problem(arguments),
          .corpus = arguments.text("corpus")};
}

void refuse_options_for_boards(const Arguments& arguments, const Description& problem) {
  if (arguments.has("thorough") && !problem.is_spec_generating())
    throw InputError("--thorough is for HDU 4306, or for the inputs of a --spec");
  if (problem.is_package_generating() && (arguments.has("min-n") || arguments.has("max-n")))
    throw InputError("--min-n and --max-n are for a --spec or a --gen; a package's own inputs have no n");
  for (const char* const name : {"family", "max-cases", "max-colour", "max-cost"}) {
    if (arguments.has(name))
      throw InputError(fmt::format("--{} is for HDU 4306, and not for a problem of your own", name));
  }
}

// A few faulty tests of HDU 4306 must be named and not graded on. A few of another problem look like boards.
// A problem file that is here may have a checker, so it is not passed over.
bool is_plain_data(const description::TestSet& data) {
  const auto has_answer = [](const description::TestFiles& test) { return !test.answers.empty(); };
  const auto has_boards = [&](const auto& test) { return board_data::holds_boards(data.root / test.input); };
  return !data.own_rules && !support::is_file(problem_file_here) &&
         std::ranges::all_of(data.tests, has_answer) &&
         2 * std::ranges::count_if(data.tests, has_boards) < std::ssize(data.tests);
}

}  // namespace

bool gives_a_problem(const Arguments& arguments) {
  return std::ranges::any_of(problem_options, [&](const Option& option) {
    return arguments.has(option.name) &&
           (option.name != "problem" || arguments.text("problem") != built_in_name);
  });
}

bool names_a_package(const Arguments& arguments) {
  const std::string place = arguments.text("problem").value_or(std::string(built_in_name));
  return place != built_in_name && formats::may_be_package(place);
}

board_data::Options board_options(const Arguments& arguments) {
  board_data::Options options;
  for (const char* const name : {"min-n", "max-n", "max-cases", "max-colour", "max-cost"}) {
    if (const std::optional<std::uint64_t> bound = arguments.number(name)) options.bounds[name] = *bound;
  }
  return options;
}

Description describe_given(const Arguments& arguments, report::Console& console, const Needs& needs,
                           const std::optional<description::TestSet>& data) {
  support::stop_on_signals();  // so that an unpacked zip is removed
  const std::optional<std::string> place =
      gives_a_problem(arguments) ? arguments.text("problem") : std::nullopt;
  Description stated = names_a_package(arguments)
                           ? formats::read_package(arguments.required("problem"), needs)
                       : place ? read_problem_file(*place, arguments)
                               : Description{};
  if (!needs.recipes) note_unknown_settings(stated.package.data, console);
  Description problem = describe(std::move(stated), options_from(arguments, console), needs, data);
  refuse_options_for_boards(arguments, problem);
  return problem;
}

std::shared_ptr<const OpenProblem> open_problem(const Arguments& arguments, report::Console& console,
                                                const Needs& needs,
                                                const std::vector<std::string>& programs) {
  if (gives_a_problem(arguments)) return given::open(describe_given(arguments, console, needs), programs);
  return board_data::open(board_data::describe(options_from(arguments, console), {}, {}, false),
                          {board_options(arguments).bounds, arguments.list("family")});
}

std::shared_ptr<const OpenProblem> open_with_data(const support::Path& data, const Arguments& arguments,
                                                  report::Console& console, const Needs& needs,
                                                  Unnamed unnamed) {
  if (names_a_package(arguments) && data == arguments.required("problem"))
    return open_problem(arguments, console, needs);
  support::stop_on_signals();
  const bool may_be_any = unnamed == Unnamed::boards_if_it_has_them;
  description::TestSet tests = gives_a_problem(arguments) || may_be_any ? formats::find_tests(data)
                                                                        : board_data::find_board_tests(data);
  formats::read_settings(tests);
  const bool is_plain = unnamed == Unnamed::boards && !gives_a_problem(arguments) && is_plain_data(tests);
  if (is_plain)
    console.note("no problem is named, and the tests are not HDU 4306's, so the answer files decide");
  if (gives_a_problem(arguments) || is_plain ||
      (tests.own_rules && formats::Fields(tests.own_rules->bounds).has("spec")) ||
      (may_be_any && !board_data::holds_boards(tests.root / tests.tests.front().input, true)))
    return given::open(describe_given(arguments, console, needs, tests));
  const bool is_audit = unnamed == Unnamed::boards_to_audit;
  if (is_audit) tests.name.clear();  // so that its faults name the tests as its table does
  const board_data::Options boards = board_options(arguments);
  return board_data::open(board_data::describe(options_from(arguments, console), boards, tests,
                                               is_audit && !arguments.has("no-zoo")),
                          boards);
}

void note_settings(const description::TestSet& data, report::Console& console) {
  for (const std::string& note : data.notes) console.note(note);
  note_unknown_settings(data, console);
}

engine::ProblemPointer stored_problem(const engine::Scope& scope) {
  return scope.definition ? given::stored_problem(scope) : boards::make_problem(scope);
}

std::vector<std::string> problem_words(const Arguments& arguments) {
  std::vector<std::string> words;
  for (const Option& option : problem_options) {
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

Arguments with_problem_file_here(Arguments arguments, const std::vector<std::string>& programs,
                                 report::Console& console) {
  const auto is_given = [&](std::string_view name) { return arguments.has(std::string(name)); };
  if (is_given("problem") || std::ranges::any_of(program_option_names, is_given)) return arguments;
  const std::string here = problem_file_here;
  for (const support::Path program : programs) {
    const support::Path file = program.parent_path() / here;
    if (!support::is_file(file) || (support::is_file(here) && std::filesystem::equivalent(file, here)))
      continue;
    throw InputError(
        fmt::format("{0} is beside the program, but no problem is named; give --problem {1}, or --problem "
                    "{2} for the built-in one",
                    file.string(), support::shell_path(file), built_in_name));
  }
  if (!support::is_file(here)) return arguments;
  console.note(fmt::format("using {}, which is here; --problem names another", here));
  arguments.set("problem", here);
  return arguments;
}

}  // namespace mahjong::cli
