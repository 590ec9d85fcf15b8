#include "mahjong/package/test_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "archive.hpp"
#include "listing.hpp"
#include "mahjong/package/manifest.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/support/unicode.hpp"

namespace mahjong::package {
namespace {

using support::Path;

enum class Role : std::uint8_t { none, input, answer };

constexpr const char* decimal_digits = "0123456789";

using support::lower_case;

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(decimal_digits) == std::string::npos;
}

Role role_of_word(const std::string& word) {
  static const std::set<std::string> inputs{"in", "input", "inputs"};
  static const std::set<std::string> answers{"out",    "output",  "outputs", "ans",
                                             "answer", "answers", "expected"};
  return inputs.contains(word) ? Role::input : answers.contains(word) ? Role::answer : Role::none;
}

// A file's name, as far as it says what the file is.
struct Name {
  std::string path;
  Role role = Role::none;
  bool is_certain = false;   // so it is a test even if it cannot be read as one
  std::string stem = {};     // the path without that extension
  std::string pattern = {};  // the path with no sign of its role: the same for in/1.in and out/1.out
};

Name name_of(const Path& path) {
  const std::string extension = lower_case(path.extension());
  const std::string bare_extension = extension.substr(extension.empty() ? 0 : 1);
  Name name{path, role_of_word(bare_extension)};
  name.is_certain = extension == ".in" || extension == ".ans" || extension == ".out";
  const bool is_plain =
      extension.empty() || extension == ".txt" || extension == ".dat" || is_number(bare_extension);
  if (extension == ".a" && is_number(path.stem().string())) name.role = Role::answer;  // Polygon's
  if (name.role == Role::none && !is_plain) return name;
  name.stem = name.role != Role::none ? Path(path).replace_extension() : path;

  // The last word that names a role decides: in the file's name, or as the whole name of a folder.
  Role by_word = Role::none;
  const std::string text = lower_case(is_number(bare_extension) ? path : Path(path).replace_extension());
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end =
        std::max(std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at), text.size()), at + 1);
    const std::string word = text.substr(at, end - at);
    const bool counts =
        text.find('/', at) == std::string::npos || ((at == 0 || text[at - 1] == '/') && text[end] == '/');
    const Role role = counts ? role_of_word(word) : Role::none;
    name.pattern += role == Role::none ? word : "*";
    if (role != Role::none) by_word = role;
    at = end;
  }
  if (name.role == Role::none) name.role = by_word;
  if (name.role == Role::none && is_number(path.filename().string())) name.role = Role::input;  // Polygon's
  return name;
}

bool has_digit(const Path& path) {
  return path.filename().string().find_first_of(decimal_digits) != std::string::npos;
}

// Why files in this place are not tests, or "".
std::string reason_to_skip(const Path& path) {
  for (const Path& part : path) {
    if (part.string().starts_with('.')) return "it is hidden";
    if (part == "invalid_input" || part == "invalid_answer" || part == "invalid_output")
      return "it is invalid on purpose";
  }
  return "";
}

// Whether its first case can be read.
bool holds_input(const Path& file) {
  try {
    Case first;
    return CaseReader(support::open_for_reading(file), {}).next(first);
  } catch (const InputError&) {
    return false;
  }
}

bool holds_answers(const Path& file) {
  std::string start(64, '\0');
  start.resize(as_utf8(support::open_for_reading(file))(start.data(), start.size()));
  start.erase(0, start.find_first_not_of(" \t\r\n"));
  return std::string_view("Case").starts_with(start.substr(0, 4));
}

// Why a file is not taken as a test or an answer: "" if it is nothing like one, and nothing if it is taken.
std::optional<std::string> reason_to_leave(const Name& name, const Path& root) {
  const Path path = name.path;
  const Path file = root / path;
  if (const std::string reason = reason_to_skip(path); !reason.empty())
    return name.role == Role::none ? "" : reason;
  if (!is_plain_file(file) || access(file.c_str(), R_OK) != 0) {
    if (name.is_certain) throw InputError(file.string() + " is not a readable file");
    return "it cannot be read";
  }
  if (name.is_certain) return std::nullopt;
  if (name.role == Role::input)
    return holds_input(file) ? std::nullopt : std::optional("it cannot be read as an input");
  if (name.role == Role::answer)
    return holds_answers(file) ? std::nullopt : std::optional("it cannot be read as answers");
  if (lower_case(path.extension()) == ".zip")  // our own holds the same tests
    return is_plain_file(root / manifest_name) ? "" : "a zip is read only when it is named as the data";
  const bool looks_like_a_test =
      is_number(path.stem().string()) || name_of(path.stem()).is_certain || holds_input(file);
  return looks_like_a_test ? "its name does not say that it is an input or an answer" : "";
}

// The files that may be tests or answers. Others that look like them are named in `found.skipped`.
std::vector<Name> candidates_in(TestFolder& found) {
  // A folder that links lead to is read under one name: the first that is not skipped.
  const auto place_of = [&](const Path& path) {
    return std::filesystem::canonical((found.root / path).parent_path()) / path.filename();
  };
  std::set<Path> taken;
  std::vector<Name> names;
  std::vector<std::pair<Path, std::string>> left;
  for (const Path path : files_below(found.root, Links::followed)) {
    if (is_tool_litter(path)) continue;
    Name name = name_of(path);
    if (const std::optional<std::string> reason = reason_to_leave(name, found.root)) {
      if (!reason->empty()) left.emplace_back(path, *reason);
    } else if (taken.insert(place_of(path)).second) {
      names.push_back(std::move(name));
    }
  }
  for (const auto& [path, reason] : left) {
    if (taken.insert(place_of(path)).second)
      found.skipped.push_back(fmt::format("{}: {}", path.string(), reason));
  }
  return names;
}

void pair_up(const std::vector<Name>& names, TestFolder& found) {
  std::multimap<std::string, const Name*> by_stem;
  std::multimap<std::string, const Name*> by_pattern;
  for (const Name& name : names) {
    if (name.role != Role::input) continue;
    by_stem.emplace(name.stem, &name);
    by_pattern.emplace(name.pattern, &name);
  }
  std::map<const Name*, std::vector<std::string>> answers;
  for (const Name& name : names) {
    if (name.role != Role::answer) continue;
    auto [first, last] = by_stem.equal_range(name.stem);
    if (first == last) std::tie(first, last) = by_pattern.equal_range(name.pattern);
    if (first != last && first->second->is_certain && !name.is_certain) {
      found.skipped.push_back(name.path + ": the answer to an .in is its .ans or .out");
    } else if (first != last) {
      answers[first->second].push_back(name.path);
    } else if (name.is_certain || has_digit(name.path)) {
      found.stray_answers.push_back(name.path);
    }
  }
  for (const Name& name : names) {
    if (name.role != Role::input) continue;
    if (name.is_certain || answers.contains(&name) || has_digit(name.path)) {
      found.tests.push_back({name.path, answers[&name]});
    } else {
      found.skipped.push_back(name.path + ": it has neither a number nor an answer");
    }
  }
}

}  // namespace

TestFolder find_tests(const Path& data) {
  TestFolder found{data};
  if (is_plain_file(data)) {
    found.unpacked = std::make_unique<support::TemporaryFolder>();
    found.root = found.unpacked->path();
    found.zip_comment = unpack_zip(data, found.root);
  }
  pair_up(candidates_in(found), found);
  if (!found.tests.empty()) return found;
  throw InputError(
      fmt::format("there are no .in files in {}, nor tests named like 01, input1.txt or in/1.txt{}",
                  data.string(), found.skipped.empty() ? "" : "; skipped " + found.skipped.front()));
}

}  // namespace mahjong::package
