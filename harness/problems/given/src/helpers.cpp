#include "helpers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"
#include "schedule.hpp"

namespace mahjong::given {
namespace {

using description::Build;

// Splits a generator's command into what is built and what it is given on each call.
std::pair<std::string, std::vector<std::string>> parts_of(const Generator& generator,
                                                          const Description& problem) {
  const std::vector<std::string> words = support::split_words(generator.command);
  if (problem.is_packaged(generator)) return {words.front(), {words.begin() + 1, words.end()}};
  std::string program;
  std::vector<std::string> arguments;
  for (const std::string& word : words) {
    if (!arguments.empty() || filled_in(word, {}) != word) {
      arguments.push_back(word);
    } else {
      program += (program.empty() ? "" : " ") + support::shell_word(word);
    }
  }
  const bool is_one_file = arguments.size() + 1 == words.size() &&
                           std::filesystem::is_regular_file(problem.folder / words.front());
  return {is_one_file ? words.front() : program, arguments};
}

// Gathers a problem's programs, so that each is built once and all side by side.
class HelperBuilds {
 public:
  explicit HelperBuilds(const Description& problem) : problem_(problem) {}

  // These two return the build's place.
  std::size_t add(const std::string& program, toolchain::Start start = toolchain::Start::named_files,
                  const std::string& called_as = "") {
    const auto known = std::ranges::find_if(builds_, [&](const Build& build) {
      return build.name == program && build.options.start == start && build.options.called_as == called_as;
    });
    if (known != builds_.end() || program.empty()) return static_cast<std::size_t>(known - builds_.begin());
    toolchain::Options& options =
        builds_.emplace_back(Build{program, helper_options(problem_, program)}).options;
    options.note = problem_.running.note;
    options.start = start;
    options.called_as = called_as;
    return builds_.size() - 1;
  }

  // One program of a package may be both validator and generator, and tell which by its name.
  std::size_t add_generator(const std::string& program, const Generator& generator) {
    using toolchain::Start;
    if (problem_.is_packaged(generator)) return add(program, Start::named_files, "generator");
    return add(program, generator.command.find("../") != std::string::npos ? Start::shared_mirror
                                                                           : Start::linked_files);
  }

  void run(std::vector<Build>& others) {
    const auto own = static_cast<std::ptrdiff_t>(builds_.size());
    builds_.insert(builds_.end(), others.begin(), others.end());
    build_all(problem_.package, builds_);
    others.assign(builds_.begin() + own, builds_.end());
    builds_.erase(builds_.begin() + own, builds_.end());
  }

  const Build& at(std::size_t place) const { return builds_.at(place); }

  engine::Program result(std::string_view role, std::size_t place) const try {
    const Build& build = builds_.at(place);
    if (!build.program) std::rethrow_exception(build.error);
    return *build.program;
  } catch (const toolchain::CompileError& error) {
    throw toolchain::CompileError(fmt::format("the {}: {}", role, error.what()));
  } catch (const InputError& error) {
    throw InputError(fmt::format("the {}: {}", role, error.what()));
  }

 private:
  const Description& problem_;
  std::vector<Build> builds_;
};

}  // namespace

toolchain::Options helper_options(const Description& problem, const std::string& program) {
  const bool is_c_or_cpp = problem.package.has(program) ? toolchain::is_c_or_cpp_name(program)
                                                        : toolchain::is_c_or_cpp(program, problem.folder);
  const Package& package = problem.package;
  const bool is_solution = program == problem.reference || package.is_accepted(program) ||
                           std::ranges::count(package.slow, program) > 0;
  return {.flags = is_c_or_cpp ? problem.helper_flags : "",
          .seconds = problem.helper_seconds,
          .memory = 2048 * support::mebibyte,
          .stack = 512 * support::mebibyte,
          .flags_option = "--helper-flags",
          .folder = problem.folder,
          .included = is_solution ? package.included() : ""};
}

Helpers build_helpers(const Description& problem, std::vector<Build>& others) {
  HelperBuilds builds(problem);
  Helpers helpers;
  std::vector<std::size_t> generators;
  for (const Generator& generator : problem.generators) {
    auto [program, arguments] = parts_of(generator, problem);
    helpers.generators.push_back({std::nullopt, std::move(arguments)});
    generators.push_back(builds.add_generator(program, generator));
  }
  std::vector<Package::Validator> validators = problem.package.validators;
  if (!problem.validator.empty()) validators.push_back({problem.validator});
  const Words& accepted = problem.package.accepted;
  for (const std::string& program : {problem.reference, problem.checker, problem.interactor})
    builds.add(program);
  for (const Package::Validator& validator : validators) builds.add(validator.program);
  for (const std::string& program : accepted) builds.add(program);
  const Words& slow = accepted.empty() ? accepted : problem.package.slow;
  for (const std::string& program : slow) builds.add(program);
  builds.run(others);

  for (std::size_t i = 0; i < generators.size(); ++i) {
    try {
      helpers.generators[i].program = builds.result("generator", generators[i]);
    } catch (const InputError& error) {
      if (!problem.is_packaged(problem.generators[i])) throw;
      helpers.generators[i].error = error.what();
    }
  }
  if (!problem.reference.empty())
    helpers.reference = builds.result("reference", builds.add(problem.reference));
  for (const Package::Validator& validator : validators)
    helpers.validators.push_back({builds.result("validator", builds.add(validator.program)), validator});
  if (!problem.checker.empty()) helpers.checker = builds.result("checker", builds.add(problem.checker));
  if (!problem.interactor.empty())
    helpers.interactor = builds.result("interactor", builds.add(problem.interactor));
  for (const std::string& program : accepted) {
    try {
      helpers.accepted.push_back(builds.result("accepted solution", builds.add(program)));
    } catch (const InputError& error) {
      std::string_view cause = support::split_lines(error.what()).front();
      if (cause.ends_with(':')) cause.remove_suffix(1);
      helpers.unbuilt.push_back(support::printable(cause));
    }
  }
  for (const std::string& program : slow) {
    if (const std::optional<engine::Program>& built = builds.at(builds.add(program)).program)
      helpers.slow.push_back(*built);
  }
  return helpers;
}

}  // namespace mahjong::given
