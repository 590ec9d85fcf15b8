// How checkpoints and corpora know a user's problem.
#include <fmt/format.h>

#include <algorithm>

#include "mahjong/description/describe.hpp"
#include "mahjong/given/problem.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "parts.hpp"

namespace mahjong::given {
namespace {

constexpr std::string_view problem_name = "external";

// Digests all that decides a run's inputs and answers, but not where the programs lie.
std::string digest_of(Description problem, const Helpers& helpers,
                      std::string Statement::*spec_digest = &Statement::digest) {
  std::string text;
  for (const Helpers::Maker& generator : helpers.generators) {
    text += generator.program ? generator.program->identity.digest : "";
    for (const std::string& word : generator.arguments)
      text += support::Path(word).filename().string() + '\n';
  }
  text += (helpers.reference ? helpers.reference->identity.digest : "") + '\n';
  for (const Helpers::Validator& validator : helpers.validators) text += validator.program.identity.digest;
  text += '\n' + (helpers.checker ? helpers.checker->identity.digest : "") + '\n';
  if (helpers.interactor) text += helpers.interactor->identity.digest;
  for (const engine::Program& program : helpers.accepted) text += program.identity.digest;
  for (const TestFiles& test : problem.package.data.tests) {
    text += fmt::format("{} {} ", test.input, test.bytes);
    for (const auto& [validator, flags] : test.validator_flags)
      text += fmt::format("{}{}", validator, fmt::join(flags, " "));
    text += '\n';
  }
  problem.package.data.rules.output_limit.reset();  // it decides no input or answer
  for (Generator& generator : problem.generators) generator.command.clear();
  for (std::string* const program :
       {&problem.reference, &problem.validator, &problem.checker, &problem.interactor})
    program->clear();
  if (problem.spec) problem.spec = {"", {}, (*problem.statement).*spec_digest};
  problem.min_n = problem.max_n = 0;  // a message about these can name their options
  return support::sha256(text + stored_text(problem));
}

// Returns the part of a problem that its edits leave alone the longest.
std::string lasting_text(const Description& problem, const Helpers& helpers) {
  std::string text;
  if (problem.package) {
    const description::TestSet& data = problem.package.data;
    const auto first = std::ranges::find_if(data.tests, &TestFiles::is_on_disk_and_answered);
    if (first == data.tests.end()) return "";
    return support::read_start(data.root / first->input) +
           support::read_start(data.root / first->answers.front());
  }
  if (problem.spec) {
    const std::vector<spec::Sample>& samples = problem.statement->remarks.samples;
    for (const spec::Sample& sample : samples) text += sample.input + sample.answer.value_or("");
    return samples.empty() ? problem.spec->text : text;
  }
  for (const Helpers::Maker& generator : helpers.generators)
    text += generator.program ? generator.program->identity.digest : "";
  return text;
}

engine::Owner owner_of(const Description& problem, const Helpers& helpers) {
  const std::optional<engine::Program>& jury = helpers.interactor  ? helpers.interactor
                                               : helpers.reference ? helpers.reference
                                                                   : helpers.checker;
  const std::string lasting = lasting_text(problem, helpers);
  const std::string tests = lasting.empty() ? "" : support::sha256(lasting);
  const std::string answers = jury ? jury->identity.digest : "";
  if (problem.package) return {"", problem.package.place, support::sha256(problem.name), tests, answers};
  if (problem.spec)
    return {problem.name, std::filesystem::weakly_canonical(problem.spec->file),
            problem.statement->stated_digest, tests, answers};
  if (!helpers.reference && !helpers.interactor) return {};
  const engine::Identity& decider = jury.value().identity;
  return {problem.name, support::Path(decider.folder) / decider.short_name, answers, tests, answers};
}

// Returns a stored description with its statement, or nothing if that is not read now as it was for its run.
std::optional<Description> read_as_stored(const Description& stored,
                                          const engine::Definition& definition) try {
  Description problem = with_statement(stored);
  if (!problem.spec) return problem;
  const auto& [absolute, relative] = problem.statement->remarks.tolerance;
  const bool had_both_kinds = absolute != relative && stored.tolerance && definition.owner.tests.empty() &&
                              definition.arguments.find(" --tolerance") == std::string::npos;
  const bool is_as_stored = problem.statement->stated_digest == definition.owner.digest &&
                            stored_text(problem) == stored_text(stored);
  return (is_as_stored || problem.package) && !had_both_kinds ? std::optional(problem) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

const engine::Definition& definition_in(const engine::Scope& scope) {
  if (scope.problem != problem_name || !scope.definition || scope.schedule < 1 ||
      scope.schedule > newest_schedule)
    throw InputError("its problem or schedule is unknown; it may be from a newer release");
  return *scope.definition;
}

Description description_in(const engine::Scope& scope, std::string& misreading) {
  Description stored = description::parse_stored(definition_in(scope).text);
  if (std::optional<Description> problem = read_as_stored(stored, definition_in(scope))) return *problem;
  misreading =
      fmt::format("an earlier release misread {}, so this run's inputs may be illegal or judged wrongly",
                  support::printable(stored.spec->file));
  stored.spec.reset();
  return with_statement(stored);
}

engine::Scope scope_of(const Description& problem) { return scope_of(problem, {}); }

engine::Scope scope_of(const Description& problem, const Helpers& helpers) {
  engine::Scope scope{std::string(problem_name), newest_schedule};
  if (has_sizes(problem)) scope.bounds = {{"min-n", problem.min_n}, {"max-n", problem.max_n}};
  if (problem.is_spec_generating() && problem.max_n < largest_argument)
    scope.bounds = {{"max-n", problem.max_n}};
  scope.definition = {stored_text(problem), digest_of(problem, helpers), problem.arguments};
  scope.definition->owner = owner_of(problem, helpers);
  if (problem.spec && !problem.spec->where.empty())
    scope.definition->whole_digest = digest_of(problem, helpers, &Statement::stated_digest);
  if (problem.package_statement) scope.statement_digest = problem.package_statement->digest;
  return scope;
}

}  // namespace mahjong::given
