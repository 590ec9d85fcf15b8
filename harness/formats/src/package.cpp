// Finds a package's format, and settles what all formats have in common.
#include "mahjong/formats/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <functional>

#include "judges.hpp"
#include "mahjong/formats/archive.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

// A zip often holds the package's folder, and a folder may hold a whole contest.
Path package_below(const Path& folder, const Path& place, bool may_descend) {
  const std::vector<ContestProblem> found = problems_in(folder);
  if (found.size() == 1 && may_descend && package_kind_in(found.front().place) != nullptr)
    return found.front().place;
  const std::string message = place.string() +
                              " is not a package: it has no problem.yaml (Kattis), problem.xml (Polygon) or "
                              "info.toml (Library Checker)";
  if (found.empty()) throw InputError(message);
  const Path first = place / found.front().place.lexically_relative(folder);
  throw InputError(fmt::format("{}. It holds {}; name one, such as {}", message,
                               support::counted(found.size(), "problem"),
                               support::printable(first.string())));
}

// The group with the most tests is the one with the widest bounds, so its flags are tried first.
std::vector<description::ValidatorFlags> flags_by_use(const std::vector<TestFiles>& tests) {
  const auto is_sample = [](const TestFiles& test) {
    return Path(test.input).parent_path().filename() == "sample";
  };
  const bool has_others = !std::ranges::all_of(tests, is_sample);
  std::vector<description::ValidatorFlags> flags;
  std::map<description::ValidatorFlags, std::size_t> uses;
  for (const TestFiles& test : tests) {
    if (!(has_others && is_sample(test)) && uses[test.validator_flags]++ == 0)
      flags.insert(flags.begin(), test.validator_flags);
  }
  std::ranges::stable_sort(flags, std::greater{}, [&](const auto& one) { return uses[one]; });
  return flags;
}

void settle(description::Description& problem) {
  constexpr double unstated_seconds = 10;
  constexpr double helper_seconds = 60;
  Package& package = problem.package;
  TestSet& data = package.data;
  package.root = std::filesystem::canonical(data.root);

  const auto is_unbuilt = [&](const std::string& name) {
    return !package.programs.at(name).why_unbuilt.empty();
  };
  std::ranges::stable_sort(package.accepted, {}, [&](const std::string& name) {
    return std::pair(is_unbuilt(name), !toolchain::is_c_or_cpp_name(name));
  });
  package.has_main = !problem.reference.empty() && !is_unbuilt(problem.reference);
  if (!package.has_main && !package.accepted.empty()) problem.reference = package.accepted.front();
  std::stable_partition(problem.generators.begin(), problem.generators.end(),
                        std::mem_fn(&description::Generator::weight));

  for (TestFiles& test : data.tests) {
    if (is_file(data.root / test.input)) test.bytes = std::filesystem::file_size(data.root / test.input);
    if (!test.generator.empty()) data.unread.erase(test.input);
  }
  if (package.legal_flags.empty()) package.legal_flags = flags_by_use(data.tests);
  problem.seconds = data.has_time_limit ? data.rules.limits.seconds : unstated_seconds;
  problem.memory = data.rules.limits.memory;
  problem.helper_seconds = helper_seconds;
}

}  // namespace

bool may_be_package(const Path& path) {
  return is_folder(path) || (is_file(path) && (path.extension() == ".zip" ||
                                               support::read_start(path).starts_with("PK\x03\x04")));
}

description::Description read_package(const Path& place, const description::Needs& needs) {
  description::Description problem;
  problem.package.place = std::filesystem::canonical(place);
  problem.name = is_file(place) ? place.stem() : problem.package.place.filename();
  TestSet& data = problem.package.data = unpacked(place);
  if (package_kind_in(data.root) == nullptr)
    data.root = package_below(data.root, place, data.unpacked != nullptr);

  problem.package.original = std::filesystem::canonical(data.root);
  const PackageKind& format = *package_kind_in(data.root);
  try {
    format.read(PackageReader(problem, needs));
  } catch (const YAML::Exception& error) {
    throw error_in(place / format.file, error);
  }
  settle(problem);
  return problem;
}

Path write_new_test(const Package& package, const Path& folder, const std::string& name,
                    const engine::Test& test) {
  const auto is_taken = [](const Path& file, const std::string& text) {
    return std::filesystem::exists(std::filesystem::symlink_status(file)) &&
           !(is_file(file) && support::read_file(file) == text);
  };
  for (std::size_t turn = 0;; ++turn) {
    const auto path = [&](const std::string& pattern) {
      const std::string named =
          boost::replace_all_copy(pattern, "{name}", turn == 0 ? name : fmt::format("{}-{}", name, turn + 1));
      return folder / (named == pattern ? path_by(pattern, package.next_number + turn) : named);
    };
    Path input = path(package.new_input);
    if (is_taken(input, test.text()) ||
        (!package.new_answer.empty() && is_taken(path(package.new_answer), test.answers())))
      continue;
    support::write_with_folders(input, test.text());
    if (!package.new_answer.empty()) support::write_atomically(path(package.new_answer), test.answers());
    return input;
  }
}

}  // namespace mahjong::formats
