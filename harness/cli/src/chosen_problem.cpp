#include "chosen_problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common.hpp"
#include "mahjong/board_data/subject.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/grading/rule_lines.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::cli {
namespace {

using external::Setup;

void refuse_options_for_boards(const Arguments& arguments, const Setup& setup) {
  if (arguments.has("thorough") && !setup.is_spec_generating())
    throw InputError("--thorough is for HDU 4306, or for the inputs of a --spec");
  if (setup.is_package_generating() && (arguments.has("min-n") || arguments.has("max-n")))
    throw InputError("--min-n and --max-n are for a --spec or a --gen; a package's own inputs have no n");
  for (const char* const name : {"family", "max-cases", "max-colour", "max-cost"}) {
    if (arguments.has(name))
      throw InputError(fmt::format("--{} is for HDU 4306, and not for a problem of your own", name));
  }
}

void require_parts(const Setup& setup, ChosenProblem::Needs needs) {
  using Needs = ChosenProblem::Needs;
  if (needs >= Needs::answers && setup.reference.empty() && !setup.spec)
    throw InputError(
        fmt::format("{} needs a --reference: a program whose answers you trust",
                    setup.package ? "the package has no accepted solution, so it" : "a problem of your own"));
  if (needs == Needs::legality && !setup.spec && !setup.has_validator())
    throw InputError("a problem of your own needs a --spec or a --validator, to say which inputs are legal");
  const auto varies = [](const external::Generator& one) { return one.takes_seed() || one.takes_n(); };
  const bool needs_inputs =
      needs == Needs::inputs || needs == Needs::inputs_to_run || needs == Needs::inputs_and_answers;
  if (needs_inputs && !setup.is_spec_generating() && !setup.is_package_generating() &&
      std::ranges::none_of(setup.generators, varies)) {
    throw InputError(
        "a problem of your own needs a --spec, or a generator that is given a seed, as in --gen 'gen.py "
        "{seed} {n}'");
  }
}

std::optional<support::Path> input_file_named(const std::string& word) {
  std::error_code absent;
  support::Path path = word;
  if (path.extension() == ".ans" || path.extension() == ".json") path.replace_extension(".in");
  for (const support::Path& file : {path, support::Path(word + ".in")}) {
    if (word == "-" ||
        (std::filesystem::exists(file, absent) && !std::filesystem::is_directory(file, absent)))
      return file;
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

bool is_built_from_a_spec(const grading::StatedRules& stated) {
  const std::optional<package::Rules> rules = package::parse_rules(stated.own_lines, stated.own_lines_name);
  return rules && grading::Fields(rules->bounds).has("spec");
}

void require_no_obstacle(const grading::StatedRules& stated, bool has_checker, const Arguments& arguments) {
  for (const auto& [text, option] : stated.obstacles) {
    const bool is_lifted = option == "checker" ? has_checker : !option.empty() && arguments.has(option);
    if (!is_lifted) throw InputError(support::printable(text));
  }
}

engine::ProblemPointer stored_problem(const engine::Scope& scope) {
  return scope.definition ? external::make_problem(scope, {}) : boards::make_problem(scope);
}

ChosenProblem::ChosenProblem(const Arguments& arguments, report::Console& console, Needs needs,
                             const grading::StatedRules& stated, const std::vector<std::string>& programs)
    : arguments_(arguments), console_(console) {
  if (gives_a_problem(arguments)) {
    choose_own(needs, stated, programs);
  } else {
    problem_ = boards::problem_for();
  }
}

ChosenProblem::ChosenProblem(const Arguments& arguments, report::Console& console, Unknown,
                             const grading::StatedRules& stated)
    : arguments_(arguments), console_(console) {
  choose_own(Needs::nothing, stated);
}

void ChosenProblem::choose_own(Needs needs, const grading::StatedRules& stated,
                               const std::vector<std::string>& programs) {
  const Arguments& arguments = arguments_;
  report::Console& console = console_;

  support::stop_on_signals();
  if (names_a_package(arguments)) open_package(needs);
  Setup& setup = setup_.emplace(setup_from(arguments, package()));
  if (package_) fit_package_to(needs);
  refuse_options_for_boards(arguments, setup);
  require_parts(setup, needs);
  if (needs <= Needs::legality) std::erase_if(setup.generators, std::mem_fn(&external::Generator::weight));
  if (needs == Needs::legality || needs == Needs::inputs) setup.reference = setup.checker = "";
  const grading::StatedRules& rules = package_ ? package_->stated : stated;
  setup.stated_leniency = rules.leniency;
  setup.checker_flags = rules.checker_flags;
  const toolchain::Options for_solutions = program_options_from(arguments, console);
  const support::Path folder =
      package_ ? "" : support::Path(arguments.text("problem").value_or("")).parent_path();
  if (setup.spec) {
    const std::string& file = setup.spec->file = folder / setup.spec->file;
    setup.spec->text = support::printable_lines(
        as_plain_text(support::read_file_within(file, 4 * spec::longest_spec, "a spec"), file));
  }
  const std::shared_ptr<const external::Statement> statement = read_statement(setup);
  if (statement && !statement->remarks.several_answers.empty() && setup.checker.empty() &&
      (!setup.reference.empty() || arguments.has("data") || package_)) {
    throw InputError(support::printable(statement->remarks.several_answers) +
                     "\nSo outputs cannot be compared. Give a --checker; or if only one answer is right, put "
                     "# before that line");
  }
  if (!package_ && folder.empty()) early_builds_ = builds_of(programs);
  helpers_ = build_helpers(
      setup, folder, [&](const std::string& note) { console.note(note); }, early_builds_);
  helpers_.statement = statement;
  helpers_.input_file = for_solutions.input_file.empty() ? rules.input_file : for_solutions.input_file;
  helpers_.output_file = for_solutions.output_file.empty() ? rules.output_file : for_solutions.output_file;
  scope_ = scope_of(setup, helpers_, words_for_problem(arguments));
  problem_ = external::make_problem(scope_, setup, helpers_);
}

ChosenProblem::ChosenProblem(const engine::Run& run, const support::Path& folder, const Arguments& arguments,
                             report::Console& console)
    : arguments_(arguments), console_(console), scope_(run.settings.scope), problem_(run.problem) {
  if (!scope_.definition) return;
  const Setup& setup = setup_.emplace(external::setup_from(scope_.definition->text));
  if (setup.checker.empty()) return;
  const std::unique_ptr<engine::Runner> runner = engine::system_runner();
  const std::optional<toolchain::Copy>& copy = run.settings.checker;
  const toolchain::Options options =
      engine::from_run_folder(options_for(setup.checker, helper_options(setup, setup.checker)), {});
  helpers_.checker = copy ? load_copy(*copy, folder, options, *runner) : runner->load(setup.checker, options);
  problem_ = external::make_problem(scope_, helpers_);
}

std::unique_ptr<package::Subject> ChosenProblem::subject() const {
  if (!setup_) return board_data::subject();
  if (!setup_->is_spec_generating() || !helpers_.reference || package_)
    throw InputError(
        "judge data for a problem of your own is built from a --spec and a --reference, with no generator or "
        "package");
  return package::spec_subject(*setup_, helpers_, scope_);
}

std::shared_ptr<const external::Statement> ChosenProblem::statement_with(
    const std::string& constraint) const {
  Setup setup = setup_.value_or(Setup{});
  if (setup.spec) setup.spec->where.push_back(constraint);
  return read_statement(setup);
}

engine::ProblemMaker ChosenProblem::maker() const {
  return [this](const engine::Scope& scope) {
    const bool is_this =
        scope.definition && scope_.definition && scope.definition->digest == scope_.definition->digest;
    if (!is_this) return stored_problem(scope);
    engine::Scope here = scope;  // the programs may have moved
    here.definition = scope_.definition;
    return external::make_problem(here, setup_.value_or(Setup{}), helpers_);
  };
}

toolchain::Options ChosenProblem::held_to_limits(toolchain::Options options) const {
  if (!setup_) return options;
  options.falls_back_on_hdu = false;
  options.base_seconds = setup_->seconds.value_or(options.base_seconds);
  options.base_memory = setup_->memory.value_or(options.base_memory);
  if (setup_->package) options.output = setup_->package->output_limit;
  if (package_ && options.input_file.empty()) options.input_file = package_->stated.input_file;
  if (package_ && options.output_file.empty()) options.output_file = package_->stated.output_file;
  return options;
}

std::vector<external::Build> ChosenProblem::builds_of(const std::vector<std::string>& programs,
                                                      const support::Path& debug_folder) const {
  toolchain::Options options = held_to_limits(program_options_from(arguments_, console_));
  const bool moves = package_ && !debug_folder.empty();
  options.debug_folder = moves ? std::filesystem::absolute(debug_folder) : debug_folder;
  std::vector<external::Build> builds;
  builds.reserve(programs.size());
  for (const std::string& program : programs) builds.push_back({resolved(program), options});
  return builds;
}

std::vector<engine::Program> ChosenProblem::load_programs(const std::vector<std::string>& programs,
                                                          const support::Path& debug_folder) const {
  support::stop_on_signals();
  const bool are_built =
      debug_folder.empty() && std::ranges::equal(early_builds_, programs, {}, &external::Build::name);
  std::vector<external::Build> builds = are_built ? early_builds_ : builds_of(programs, debug_folder);
  if (!are_built) build_all(setup_.value_or(Setup{}), builds);
  std::vector<engine::Program> loaded;
  for (const external::Build& build : builds) {
    if (!build.program) std::rethrow_exception(build.error);
    loaded.push_back(*build.program);
  }
  return loaded;
}

engine::Program ChosenProblem::own_program() const {
  if (setup_ && !helpers_.reference) throw InputError("name a PROGRAM to test");
  return helpers_.reference ? *helpers_.reference : boards::own_solver();
}

// A contestant has many problems in one folder, perhaps each in turn in one file.
store::Entries ChosenProblem::corpus(bool must_exist) const {
  const support::Path root = (must_exist ? existing_corpus_from(arguments_) : corpus_from(arguments_)).root();
  const external::Statement* const spec = statement();
  store::Entries found =
      arguments_.has("corpus") || (!package_ && spec == nullptr) ? find_corpus(root, *problem_)
      : package_                                                 ? corpus_of_package()
                                                                 : find_corpus(root, *problem_,
                                                                               support::Path(spec->model.file).stem().string() + '-' + spec->stated_digest);
  if (found.relatives().empty() || spec != nullptr || !helpers_.validators.empty()) return found;
  console_.note(
      fmt::format("{} may be this problem's corpus, but it is replayed only with a --validator; `mahjong "
                  "shrink` takes any of its inputs over",
                  found.relatives().front().string()));
  return store::Entries(found.root());
}

void ChosenProblem::require_legal(const engine::Test& test) const {
  external::require_legal(setup_.value_or(Setup{}), helpers_, test);
}

std::string ChosenProblem::heavy_id(std::uint64_t seed, std::uint64_t turn, const std::string& like) const {
  return external::heavy_id(*problem_, seed, turn, like);
}

void require_answered(const engine::Test& test, const std::string& name, const engine::Problem& problem) {
  if (test.is_answered() || !problem.legend().checks_answers) return;
  throw InputError(fmt::format(
      "UNKNOWN: the reference cannot answer {} within its limits, so no output was compared. Raise "
      "--helper-time-limit, or let `mahjong fuzz` look for a smaller input",
      support::printable(name)));
}

engine::TestPointer ChosenProblem::find_test(const std::string& word, const Limits& limits) const {
  if (const std::optional<support::Path> file = input_file_named(word)) {
    if (setup_)
      return problem_->load(store::read_input_file(*file), word == "-" ? "standard input" : file->string());
    const ByteSource bytes = support::open_for_reading(*file);
    try {
      return boards::test_of(read_input(bytes, read_options(*file, console_, limits)));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}\n{}", error.what(), hdu_was_assumed));
    }
  }
  if (setup_ && looks_like_id(*setup_, word)) return problem_->generate(word);
  if (!setup_ && gen::looks_like_id(word)) {
    const gen::Id id = gen::parse_id(word);
    require_fits_in_memory(word, id.n, id.cases);
    return boards::test_of(gen::generate(id).input);
  }
  const store::Entries stored = corpus();
  const auto is_named = [&](const std::string& name) { return name.starts_with(word); };
  if (std::ranges::none_of(stored.names(), is_named)) {
    for (const engine::Regression& borrowed :
         borrow_regressions(stored, *problem_, [](const std::string&) {})) {
      if (is_named(borrowed.name)) return borrowed.test;
    }
  }
  return engine::load_regression(stored, regression_named(word, stored), *problem_).test;
}

}  // namespace mahjong::cli
