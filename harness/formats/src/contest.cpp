// Finds the problems of a contest: packages, zips of them and problem files, at any depth.

#include <algorithm>

#include "judges.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

// Other tools have TOML files and zips too, so only a problem.toml counts below the top.
void add_problems(const support::Path& top, const support::Path& below, std::vector<ContestProblem>& found) {
  constexpr std::ptrdiff_t deepest = 6;
  for (const support::Path& entry : support::entries_in(top / below)) {
    const support::Path name = entry.filename();
    const support::Path path = below / name;
    // Many contests hold a copy of testdata_tools, with its example problems.
    if (name.string().starts_with('.') || is_tool_litter(name) || name == "testdata_tools") continue;
    const bool is_problem_file =
        name.extension() == ".toml" && is_file(entry) &&
        (name == "problem.toml" ||
         (below.empty() &&
          support::contains_any(support::read_start(entry), {"reference", "spec", "interactor"})));
    if (package_kind_in(entry) != nullptr) {
      found.push_back({path, entry});
    } else if (is_problem_file || (below.empty() && name.extension() == ".zip" &&
                                   !is_directory(entry.parent_path() / name.stem()))) {
      found.push_back({name == "problem.toml" && !below.empty() ? below : name.stem(), entry});
    } else if (is_directory(symlink_status(entry)) && std::distance(path.begin(), path.end()) < deepest) {
      add_problems(top, path, found);
    }
  }
}

YAML::Node listed_problems(const support::Path& folder) try {
  const support::Path file = folder / "problems.yaml";
  const YAML::Node list = YAML::Load(is_file(file) ? as_plain_text(support::read_file(file), file) : "");
  return list.IsSequence() ? list : YAML::Node();
} catch (const YAML::Exception& error) {
  throw error_in(folder / "problems.yaml", error);
}

}  // namespace

std::string folder_name_for(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte < 128 && std::isalnum(byte) == 0 && byte != '_'; }, '-');
  return name.empty() || support::printable(name) != name ? "problem" : name;
}

std::vector<ContestProblem> problems_in(const support::Path& folder) {
  std::vector<ContestProblem> found;
  if (!is_folder(folder) || package_kind_in(folder) != nullptr) return found;
  add_problems(folder, "", found);
  std::ranges::sort(found, comes_before, &ContestProblem::name);
  // BAPCtools lists the problems in their order. One that is listed and missing still gets its row.
  auto next = found.begin();
  for (const YAML::Node& listed : listed_problems(folder)) {
    const std::string id = has(listed, "id") ? listed["id"].Scalar() : "";
    const auto place = std::ranges::find(next, found.end(), id, &ContestProblem::name);
    if (place != found.end()) std::rotate(next++, place, place + 1);
    if (place == found.end() && !id.empty()) next = found.insert(next, {id, folder / id}) + 1;
  }
  const std::vector<ContestProblem> by_path = found;
  std::set<std::string> taken;
  for (ContestProblem& problem : found) {
    const support::Path last = support::Path(problem.name).filename();
    const auto is_alike = [&](const ContestProblem& other) {
      return support::Path(other.name).filename() == last;
    };
    problem.name =
        folder_name_for(std::ranges::count_if(by_path, is_alike) == 1 ? last.string() : problem.name);
    while (!taken.insert(problem.name).second) problem.name += '_';
  }
  return found;
}

}  // namespace mahjong::formats
