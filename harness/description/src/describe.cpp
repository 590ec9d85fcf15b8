#include "mahjong/description/describe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/problem/encoding.hpp"
#include "mahjong/spec/generate.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::description {
namespace {

// Options add to a package's programs, or take their places.
void take_options(Description& problem, const Options& options) {
  const bool states_sizes = problem.is_spec_generating();  // a TOML file has settled them
  std::vector<Generator>& generators = problem.generators;
  if (!options.generators.empty() || options.spec) std::erase_if(generators, std::mem_fn(&Generator::weight));
  for (auto next = generators.begin(); const std::string& command : options.generators)
    next = generators.insert(next, generator_for(command)) + 1;
  if (options.spec) problem.spec = {*options.spec};
  if (!states_sizes && problem.is_spec_generating()) problem.max_n = largest_argument;
  for (const std::string& constraint : options.where) {
    if (!problem.spec) throw InputError("--where adds a constraint to a --spec, and there is none");
    problem.spec->where.push_back(constraint);
  }

  if (options.reference) problem.reference = problem.program_named(*options.reference);
  if (options.validator) problem.validator = problem.program_named(*options.validator);
  if (options.checker) problem.checker = problem.program_named(*options.checker);
  if (options.interactor) problem.interactor = problem.program_named(*options.interactor);
  problem.package.has_main |= options.reference.has_value();
  problem.helper_flags = options.helper_flags.value_or(problem.helper_flags);
  problem.helper_seconds = options.helper_seconds.value_or(problem.helper_seconds);
  if (options.tolerance) problem.tolerance = options.tolerance;
  problem.min_n = options.min_n.value_or(problem.min_n);
  problem.max_n = options.max_n.value_or(std::max(problem.min_n, problem.max_n));
  const std::string flags = options.running.flags.empty() ? problem.running.flags : options.running.flags;
  problem.running = options.running;
  problem.running.flags = flags;
  problem.corpus = options.corpus;
  problem.arguments = options.arguments;
}

void require_parts(const Description& problem, const Needs& needs) {
  if (needs.legality || needs.new_inputs) require_a_validator(problem);
  if (needs.answers && problem.reference.empty() && !problem.spec &&
      (problem.interactor.empty() || !problem.checker.empty()))
    throw InputError(fmt::format(
        "{} needs a --reference: a program whose answers you trust",
        problem.package ? "the package has no accepted solution, so it" : "a problem of your own"));
  if (needs.tests && problem.judges_own_tests() && !problem.package.unmade_tests.empty())
    throw InputError(support::printable(problem.package.unmade_tests));
  if (needs.legality && !problem.can_check_inputs())
    throw InputError("a problem of your own needs a --spec or a --validator, to say which inputs are legal");

  const auto varies = [](const Generator& one) { return one.takes_seed() || one.takes_n(); };
  if (needs.new_inputs && !problem.is_spec_generating() && !problem.is_package_generating() &&
      std::ranges::none_of(problem.generators, varies)) {
    throw InputError(
        "a problem of your own needs a --spec, or a generator that is given a seed, as in --gen 'gen.py "
        "{seed} {n}'");
  }
}

void drop_unneeded_parts(Description& problem, const Options& options, const Needs& needs) {
  const bool makes_tests = needs.new_inputs || needs.answers;
  if (!makes_tests) std::erase_if(problem.generators, std::mem_fn(&Generator::weight));
  if (!makes_tests || !needs.outputs) problem.package.accepted.clear();
  if (!needs.outputs) problem.reference = problem.checker = problem.interactor = "";

  const auto lacks_answer = [](const TestFiles& test) { return test.answers.empty(); };
  if (!makes_tests && problem.judges_own_tests() && !options.reference &&
      std::ranges::none_of(problem.data.tests, lacks_answer))
    problem.reference.clear();
}

// A limit that the user or the problem gives holds for every test, so the tests' own then give way.
void settle_test_limits(const toolchain::Options& running, Rules& rules) {
  for (auto& [test, limits] : rules.test_limits) {
    if (running.seconds || running.base_seconds != rules.limits.seconds)
      limits.seconds = rules.limits.seconds;
    if (running.memory || running.base_memory != rules.limits.memory) limits.memory = rules.limits.memory;
  }
}

std::shared_ptr<const Statement> read_statement(const SpecSource& source, bool has_validator,
                                                const std::vector<spec::Sample>& samples = {}) {
  constexpr std::size_t digest_size = 8;
  const auto& [file, where, text] = source;
  const auto digest_of = [](const spec::Spec& read) {
    return support::sha256(plain_text(read.model)).substr(0, digest_size);
  };
  Statement statement{spec::read_spec(text, file, {where, has_validator, samples}), "", "", {}};
  statement.digest = digest_of(statement);
  statement.stated_digest =
      where.empty() ? statement.digest : digest_of(spec::read_spec(text, file, {{}, has_validator}));
  statement.tiny = tiny_inputs(statement.model);
  return std::make_shared<const Statement>(std::move(statement));
}

// Throws InputError unless the statement is wholly understood, since a validator may be lax, and accepts
// every test that the package holds.
std::shared_ptr<const Statement> read_package_statement(const Package& package) {
  if (package.statement_file.empty()) throw InputError("there is none in English");
  const auto text_of = [&](const std::string& file) {
    return as_plain_text(support::read_file(package.root / file), file);
  };
  std::vector<TestFiles> tests = package.data.tests;
  std::erase_if(tests, [](const TestFiles& test) { return test.bytes == 0; });
  if (tests.empty()) throw InputError("the package holds no test to check it by");
  std::vector<spec::Sample> samples;
  for (const TestFiles& test : tests) {
    if (test.is_sample) samples.push_back({text_of(test.input)});
  }
  std::shared_ptr<const Statement> statement = read_statement(
      {package.statement_file, {}, support::printable_lines(package.statement_text)}, false, samples);
  for (const TestFiles& test : tests) {
    if (const std::optional<std::string> why = statement->refusal_of(text_of(test.input), test.input))
      throw InputError("it refuses " + *why);
  }
  return statement;
}

void take_package_statement(Description& problem, const Needs& needs) try {
  const bool tells_of_input =
      problem.interactor.empty() || problem.package.statement_text.find("Hack") != std::string::npos;
  if (problem.is_package_generating() && tells_of_input &&
      (needs.new_inputs || needs.answers || needs.legality))
    problem.package_statement = read_package_statement(problem.package);
} catch (const InputError& error) {
  const bool is_refused = dynamic_cast<const spec::Refusal*>(&error) != nullptr;
  if (problem.running.note && (needs.new_inputs || !problem.package.statement_file.empty()))
    problem.running.note(fmt::format("the package's statement is not used{}: {:.160}",
                                     is_refused ? ", since this is not understood" : "",
                                     support::split_lines(error.what()).front()));
}

// The samples become files, so that they are judged as any other data is.
void take_samples_as_data(Description& problem) {
  TestSet& data = problem.data;
  problem.scratch = std::make_shared<support::TemporaryFolder>();
  data.root = problem.scratch->path();
  for (const spec::Sample& sample : problem.statement->remarks.samples) {
    TestFiles& test = data.tests.emplace_back(TestFiles{fmt::format("sample {}", data.tests.size() + 1), {}});
    support::write_atomically(data.root / test.input, sample.input);
    if (sample.answer)
      support::write_atomically(data.root / test.answers.emplace_back("the answer to " + test.input),
                                *sample.answer);
  }
  if (data.tests.empty())
    throw InputError(problem.statement->model.file + " has no samples; give the tests with --data");
}

}  // namespace

toolchain::Options held_to_limits(const Description& problem, toolchain::Options running) {
  const Rules& rules = problem.data.rules;
  running.falls_back_on_hdu = problem.mends_old_sources;
  running.base_seconds = problem.seconds.value_or(rules.limits.seconds);
  running.base_memory = problem.memory.value_or(rules.limits.memory);
  running.output = rules.output_limit ? rules.output_limit : problem.package.data.rules.output_limit;
  for (const TestSet* const data : {&problem.package.data, &problem.data}) {
    if (running.input_file.empty()) running.input_file = data->input_file;
    if (running.output_file.empty()) running.output_file = data->output_file;
  }
  running.included = problem.package.included();
  if (problem.interactor.empty()) return running;
  if (!running.input_file.empty() || !running.output_file.empty())
    throw InputError("an interactor talks to a program through its standard streams, and not through files");
  running.is_foreign = true;  // so that it cannot read the hidden input
  return running;
}

Description with_statement(Description problem, const Words& where) {
  const TestSet& judged_as = problem.package ? problem.package.data : problem.data;
  Leniency& leniency = problem.leniency = judged_as.leniency;
  problem.checker_flags = judged_as.checker_flags;
  problem.passes = judged_as.passes;

  if (problem.spec) {
    std::ranges::copy(where, std::back_inserter(problem.spec->where));
    problem.statement = read_statement(*problem.spec, problem.has_validator());
    const spec::Remarks& remarks = problem.statement->remarks;
    const auto& [absolute, relative] = remarks.tolerance;
    leniency.ignores_case |= remarks.ignores_case;
    if (!problem.tolerance && problem.checker.empty() && problem.interactor.empty() &&
        (absolute || relative)) {
      std::tie(leniency.absolute, leniency.relative) = std::tie(absolute, relative);
      if (absolute == relative) problem.tolerance = absolute;  // checkpoints store one of both kinds there
    }
    if (!problem.seconds && !remarks.time_limit.empty())
      problem.seconds = support::parse_seconds(remarks.time_limit);
    if (!problem.memory && !remarks.memory_limit.empty())
      problem.memory = support::parse_bytes(remarks.memory_limit);
  }
  if (problem.tolerance) leniency.absolute = leniency.relative = problem.tolerance;
  return problem;
}

Description describe(Description stated, const Options& options, const Needs& needs,
                     const std::optional<TestSet>& data) {
  Description problem = std::move(stated);
  problem.data = data.value_or(problem.package.data);
  take_options(problem, options);
  require_consistent(problem);
  require_supported(problem.package.data, problem);
  take_package_statement(problem, needs);
  require_parts(problem, needs);
  drop_unneeded_parts(problem, options, needs);

  if (needs.samples && !problem.spec)
    throw InputError("give the tests with --data, or a --spec that has samples");
  if (problem.spec) {
    if (needs.samples) problem.spec->where.clear();  // a sample need not meet it
    const std::string& file = problem.spec->file = problem.folder / problem.spec->file;
    problem.spec->text = support::printable_lines(
        as_plain_text(support::read_file_within(file, 4 * spec::longest_spec, "a spec"), file));
  }
  problem = with_statement(std::move(problem));
  if (needs.samples) take_samples_as_data(problem);
  problem.running = held_to_limits(problem, problem.running);
  settle_test_limits(problem.running, problem.data.rules);

  if (!problem.interactor.empty()) return problem;
  if (problem.statement && problem.statement->remarks.is_interactive && needs.outputs)
    throw InputError(problem.spec->file +
                     " is interactive. Give an --interactor, a program that plays the judge: the manual's "
                     "interactive.md has one in ten lines");
  const bool compares = !problem.reference.empty() || needs.tests || problem.package;
  if (problem.statement && !problem.statement->remarks.several_answers.empty() && problem.checker.empty() &&
      compares) {
    throw InputError(
        support::printable(problem.statement->remarks.several_answers) +
        "\nSo outputs cannot be compared. Give a --checker: the manual's own-problem.md has one in ten "
        "lines, under \"Several right answers\". Or if only one answer is right, put # before that line");
  }
  return problem;
}

}  // namespace mahjong::description
