#include "open_problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "mahjong/description/describe.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/given/problem.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::given {
namespace {

std::shared_ptr<Parts> parts_of(Description problem, Helpers helpers, engine::Scope scope) {
  return std::shared_ptr<Parts>(new Parts{std::move(problem), std::move(helpers), std::move(scope)});
}

}  // namespace

std::shared_ptr<const description::OpenProblem> open(Description problem, const Words& programs) {
  return std::make_shared<OpenGiven>(std::move(problem), programs);
}

std::shared_ptr<const description::OpenProblem> open_run(const engine::Run& run, const support::Path& folder,
                                                         const toolchain::Options& running) {
  std::string misreading;
  Description problem = description_in(run.settings.scope, misreading);
  problem.running = held_to_limits(problem, running);
  Helpers helpers;
  const auto load = [&](const std::string& name, const std::optional<toolchain::Copy>& copy) {
    const std::unique_ptr<engine::Runner> runner = engine::system_runner();
    const toolchain::Options options = engine::from_run_folder(
        with_package_options(problem.package, name, helper_options(problem, name)), {});
    return copy ? load_copy(*copy, folder, options, *runner) : runner->load(name, options);
  };
  if (!problem.checker.empty()) helpers.checker = load(problem.checker, run.settings.checker);
  if (!problem.interactor.empty()) helpers.interactor = load(problem.interactor, run.settings.interactor);
  return std::make_shared<OpenGiven>(std::move(problem), run.settings.scope, helpers);
}

engine::ProblemPointer stored_problem(const engine::Scope& scope) {
  std::string misreading;
  Description problem = description_in(scope, misreading);
  return make_problem(parts_of(std::move(problem), {}, scope), misreading);
}

OpenGiven::OpenGiven(Description described, const Words& programs)
    : OpenProblem(std::move(described)), whole_(built(programs)) {}

OpenGiven::OpenGiven(Description stored, const engine::Scope& scope, const Helpers& helpers)
    : OpenProblem(std::move(stored)), whole_{parts_of(description, helpers, scope)} {}

OpenGiven::Narrowed OpenGiven::built(const Words& programs) {
  support::stop_on_signals();
  early_builds_ = builds_of(programs);
  const Helpers helpers = build_helpers(description, early_builds_);
  return {parts_of(description, helpers, scope_of(description, helpers))};
}

std::string constraint_in(const std::string& bounds) {
  const formats::Fields fields(bounds);
  return fields.has("where") ? fields.text("where") : "";
}

const OpenGiven::Narrowed& OpenGiven::within(const std::string& bounds) const {
  const std::string constraint = constraint_in(bounds);
  if (constraint.empty()) return whole_;
  const std::lock_guard lock(mutex_);
  if (!subtasks_.contains(constraint))
    subtasks_.emplace(constraint,
                      Narrowed{parts_of(with_statement(description, {constraint}), helpers_, scope(""))});
  return subtasks_.at(constraint);
}

const OpenGiven::Narrowed& OpenGiven::drawing(const std::string& bounds) const {
  const Narrowed& own = within(bounds);
  if (description.is_spec_generating()) return own;
  const std::lock_guard lock(mutex_);
  if (const auto known = drawing_.find(bounds); known != drawing_.end()) return known->second;
  Description problem = own.parts->problem;
  problem.generators.clear();
  if (problem.max_n == Description{}.max_n) problem.max_n = largest_argument;
  if (!problem.spec)
    std::tie(problem.spec, problem.statement) =
        std::pair(description::SpecSource{}, problem.package_statement);
  return drawing_.emplace(bounds, Narrowed{parts_of(problem, helpers_, scope(""))}).first->second;
}

engine::ProblemPointer OpenGiven::problem_in(const engine::Scope& scope) const {
  const engine::Definition& own = definition_in(whole_.parts->scope);
  if (!scope.definition || scope.definition->digest != own.digest) return nullptr;
  engine::Scope here = scope;
  here.definition = own;  // the programs may have moved
  return make_problem(parts_of(description, helpers_, here));
}

engine::ProblemPointer OpenGiven::problem_to_shrink(engine::Test& test, const std::string& /*name*/) const {
  problem()->new_referee()->solve(test, engine::Solving::with_proof);  // and not as it was stored
  return problem();
}

engine::ProblemPointer OpenGiven::problem_voted_by(const std::vector<engine::Program>& voters) const {
  Helpers helpers = helpers_;
  if (!voters.empty()) helpers.reference = voters.front();
  helpers.accepted = voters;
  return make_problem(parts_of(description, helpers, scope("")));
}

engine::Program OpenGiven::own_program() const {
  if (!helpers_.reference) throw InputError("name a PROGRAM to test");
  return *helpers_.reference;
}

std::vector<engine::Program> OpenGiven::own_programs() const {
  std::vector<description::Build> builds = builds_of(description.package.accepted);
  build_all(description.package, builds);
  std::vector<engine::Program> programs;
  for (const description::Build& build : builds) {
    if (build.program) programs.push_back(*build.program);
  }
  return programs.empty() ? std::vector{own_program()} : programs;
}

// Nothing is written into a package unless the user asks for it.
store::Entries OpenGiven::package_corpus() const {
  const support::Path& place = description.package.place;
  const support::Path here = std::filesystem::absolute("corpus") / description.name;
  if (*std::filesystem::weakly_canonical(here).lexically_relative(place).begin() == "..")
    return find_corpus("corpus", *problem(), description.name);
  support::Path state = support::environment_value("XDG_STATE_HOME");
  if (!state.is_absolute()) state = support::Path(support::environment_value("HOME")) / ".local/state";
  if (!state.is_absolute())
    throw InputError("the corpus would lie in the package; name a place for it with --corpus");
  return find_corpus(state / "mahjong", *problem(),
                     description.name + '-' + support::sha256(place.string()).substr(0, 8));
}

// A contestant has many problems in one folder, perhaps each in turn in one file.
store::Entries OpenGiven::corpus_in(const support::Path& root) const {
  const Statement* const spec = description.statement.get();
  const std::string folder =
      description.corpus || spec == nullptr
          ? ""
          : support::Path(spec->model.file).stem().string() + '-' + spec->stated_digest;
  store::Entries found =
      description.package && !description.corpus ? package_corpus() : find_corpus(root, *problem(), folder);
  if (found.relatives().empty() || spec != nullptr || description.has_validator()) return found;
  description.running.note(
      fmt::format("{} may be this problem's corpus, but it is replayed only with a --validator; `mahjong "
                  "shrink` takes any of its inputs over",
                  found.relatives().front().string()));
  return store::Entries(found.root());
}

engine::TestPointer OpenGiven::test_of_id(const std::string& word) const {
  return whole_.parts->source->looks_like_id(word) ? problem()->generate(word) : nullptr;
}

engine::TestPointer OpenGiven::test_in_file(const support::Path& file) const {
  return problem()->load(store::read_input_file(file), support::input_name(file));
}

void OpenGiven::validate(const std::string& file, bool is_strict) const {
  const std::string bytes = store::read_input_file(file);
  const std::string name = support::input_name(file);
  if (is_strict) require_format(bytes, name, "", true);
  whole_.parts->lend_caller()->require_legal(opened(*problem()->load(bytes, name)));
}

}  // namespace mahjong::given
