// Writes a package again as it was, with more tests.
#include <fmt/format.h>

#include <algorithm>

#include "judges.hpp"
#include "mahjong/formats/listing.hpp"

namespace mahjong::formats {

// "zz" sorts after the package's own names, which is the order in which Kattis runs them.
TestPaths place_in_same_package(const Package& package, const TestFiles& model, const PlannedTest& test) {
  if (package.next_number > 0)
    return {path_by(package.new_input, test.number), path_by(package.new_answer, test.number)};
  support::Path input = test.own_name;
  const auto is_taken = [&] {
    return std::ranges::count(package.data.tests, input.string(), &TestFiles::input) > 0;
  };
  for (std::string mark = "zz"; test.own_name.empty() && (input.empty() || is_taken()); mark += 'z')
    input = (model.is_sample ? "data/secret" : support::Path(model.input).parent_path()) /
            fmt::format("{}-{:03}-{}.in", mark, test.number, test.label);
  return {input, support::Path(input).replace_extension(".ans")};
}

void finish_same_package(Draft& draft) {
  namespace fs = std::filesystem;
  const Package& package = *draft.contents.package;
  package.next_number > 0 ? list_in_problem_xml(draft) : list_in_generators_yaml(draft);
  for (const auto& [path, text] : package.data.unwritten) draft.add(path, text + '\n');
  const fs::path root = fs::canonical(package.original);
  for (const std::string& path : files_below(root, Links::followed)) {
    if (path == manifest_name || is_tool_litter(path) || !is_file(root / path)) continue;
    // A link out of the package could copy any file of the user's, so only a program's header is followed.
    const fs::path real = fs::canonical(root / path).lexically_relative(root);
    if (*real.begin() == ".." && real.extension() != ".h" && real.extension() != ".hpp") {
      draft.notes.push_back("left out " + path + ", which leads out of the package");
      continue;
    }
    if (!fs::exists(draft.root / path)) draft.add(path, support::read_file(root / path));
    fs::permissions(draft.root / path, fs::status(root / path).permissions() & fs::perms{0111},
                    fs::perm_options::add);
  }
  // Groups share tests by links, and so the judge runs each once.
  for (const DraftTest& test : draft.tests) {
    for (const std::string& path : {test.input, test.answer}) {
      if (!fs::is_symlink(root / path) || !is_file(root / path)) continue;
      const std::string real = fs::canonical(root / path).lexically_relative(root);
      if (!real.starts_with("..") && is_file(draft.root / real) &&
          support::read_file(draft.root / real) == support::read_file(draft.root / path))
        draft.link(path, real);
    }
  }
}

}  // namespace mahjong::formats
