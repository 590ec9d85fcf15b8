#include "mahjong/formats/test_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "mahjong/formats/archive.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/text.hpp"
#include "test_name.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

class TestFinder {
 public:
  TestFinder(TestSet& found, const InputRecogniser& holds_input) : found_(found), holds_input_(holds_input) {}

  void find() {
    for (const Path path : files_below(found_.root, Links::followed)) {
      if (!is_tool_litter(path)) sort_out(name_of(path));
    }
    for (const auto& [path, reason] : left_) {
      if (is_first_name_of(path)) found_.skipped[path] = reason;
    }
    set_regressions_aside();
    pair_up();
    for (const std::string& zip : zips_) sort_out_zip(zip);
  }

 private:
  // A folder that links lead to is read under one name: the first that is not skipped.
  bool is_first_name_of(const Path& path) {
    return places_.insert(std::filesystem::canonical((found_.root / path).parent_path()) / path.filename())
        .second;
  }

  void sort_out(const Name& name) {
    const Path file = found_.root / name.path;
    if (const std::string reason = why_no_test(name.path, found_.root); !reason.empty()) {
      if (name.role != Role::none) left_.emplace_back(name.path, reason);
    } else if (!is_first_name_of(name.path)) {
      return;
    } else if (!is_file(file) || access(file.c_str(), R_OK) != 0) {
      if (name.is_certain) throw InputError(file.string() + " is not a readable file");
      if (name.role != Role::none || !file.has_extension()) found_.unread[name.path] = "it cannot be read";
    } else if (name.role != Role::none) {
      names_.push_back(name);
    } else if (boost::to_lower_copy(file.extension().string()) == ".zip") {
      zips_.push_back(name.path);
    } else if (name.stem.empty() || !holds_input_ ? is_like_a_test(name) : holds_input_(file)) {
      found_.unread[name.path] = name.stem.empty() ? "it is packed, or its name does not end as a test's does"
                                                   : "its name does not say that it is an input or an answer";
    }
  }

  // A corpus that is all there is has been named on purpose.
  void set_regressions_aside() {
    const auto is_regression = [&](const Name& name) {
      return Path(name.path).parent_path().filename() == "regressions" &&
             is_file((found_.root / name.path).replace_extension(".json"));
    };
    if (std::ranges::all_of(names_, is_regression)) return;
    for (const Name& name : names_) {
      if (is_regression(name)) found_.skipped[name.path] = "it is a regression of a corpus";
    }
    std::erase_if(names_, is_regression);
  }

  void pair_up() {
    std::multimap<std::string, const Name*> by_stem;
    std::multimap<std::string, const Name*> by_pattern;
    for (const Name& name : names_) {
      if (name.role != Role::input) continue;
      by_stem.emplace(name.stem, &name);
      by_pattern.emplace(name.pattern, &name);
    }
    std::map<const Name*, std::vector<std::string>> answers;
    for (const Name& name : names_) {
      if (name.role != Role::answer) continue;
      auto [first, last] = by_stem.equal_range(name.stem);
      if (first == last) std::tie(first, last) = by_pattern.equal_range(name.pattern);
      if (first != last && first->second->is_certain && !name.is_certain) {
        found_.skipped[name.path] = "the answer to an .in is its .ans or .out";
      } else if (first != last) {
        answers[first->second].push_back(name.path);
      } else if ((name.is_certain && Path(name.path).filename() != "a.out") || has_digit(name.path)) {
        found_.unread[name.path] = "it is an answer with no input";
      }
    }
    const bool has_certain_input =
        std::ranges::any_of(by_stem, [](const auto& input) { return input.second->is_certain; });
    for (const Name& name : names_) {
      if (name.role != Role::input) continue;
      if (name.is_certain || answers.contains(&name) || (has_digit(name.path) && !has_certain_input)) {
        found_.tests.push_back({name.path, answers[&name]});
      } else if (holds_input_ && !holds_input_(found_.root / name.path)) {
        found_.skipped[name.path] = "it does not hold an input";
      } else if (has_digit(name.path)) {
        found_.tests.push_back({name.path, {}});
      } else {
        found_.unread[name.path] = "it has neither a number nor an answer";
      }
    }
  }

  void sort_out_zip(const std::string& zip) {
    std::set<Path> inputs;
    for (const TestFiles& test : found_.tests) inputs.insert(Path(test.input).filename());
    const auto is_another_test = [&](const Path& path) {
      return !is_tool_litter(path) && why_no_test(path, found_.root / zip).empty() &&
             name_of(path).role == Role::input && !inputs.contains(path.filename());
    };
    try {
      if (std::ranges::any_of(zipped_files(found_.root / zip), is_another_test))
        found_.unread[zip] = "it holds other tests, and a zip is read only when it is named as the data";
    } catch (const InputError&) {
      found_.unread[zip] = "it is a zip that cannot be read";
    }
  }

  TestSet& found_;
  const InputRecogniser& holds_input_;
  std::set<Path> places_;
  std::vector<Name> names_;  // of the files that may be tests or answers
  std::vector<std::pair<std::string, std::string>> left_;
  std::vector<std::string> zips_;
};

}  // namespace

TestSet find_tests(const Path& data, const InputRecogniser& holds_input) {
  TestSet found = unpacked(data);
  found.name = data;
  TestFinder(found, holds_input).find();
  if (!found.tests.empty()) return found;
  const auto& left = found.unread.empty() ? found.skipped : found.unread;
  throw InputError(fmt::format(
      "there are no .in files in {}, nor tests named like 01, input1.txt or in/1.txt{}", data.string(),
      left.empty() ? "" : fmt::format("; skipped {}: {}", left.begin()->first, left.begin()->second)));
}

void require_all_read(const TestSet& data, const Path& name) {
  constexpr std::size_t most_named = 20;
  if (data.unread.empty()) return;
  std::string list;
  for (std::size_t named = 0; const auto& [path, reason] : data.unread) {
    if (++named <= most_named) list += fmt::format("\n  {}: {}", support::printable(path), reason);
  }
  throw InputError(fmt::format("a pass would leave out what may be a test. In {}, mend or move away {}:{}",
                               name.string(), support::counted(data.unread.size(), "file"), list));
}

}  // namespace mahjong::formats
