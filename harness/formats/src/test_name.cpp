#include "test_name.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "mahjong/formats/listing.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

constexpr const char* decimal_digits = "0123456789";

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(decimal_digits) == std::string::npos;
}

Role role_of_word(const std::string& word) {
  static const std::set<std::string> inputs{"in", "input", "inputs"};
  static const std::set<std::string> answers{"out",    "output",  "outputs", "ans",
                                             "answer", "answers", "expected"};
  return inputs.contains(word) ? Role::input : answers.contains(word) ? Role::answer : Role::none;
}

}  // namespace

Name name_of(const Path& path) {
  const std::string extension = boost::to_lower_copy(path.extension().string());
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
  const std::string text =
      boost::to_lower_copy((is_number(bare_extension) ? path : Path(path).replace_extension()).string());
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

bool is_like_a_test(const Name& name) {
  static const std::set<std::string> packed{".gz", ".bz2", ".xz", ".zst"};
  const Path path = name.path;
  const bool is_plain = !name.stem.empty();
  return name_of(path.stem()).is_certain || (is_plain && has_digit(path)) ||
         (packed.contains(boost::to_lower_copy(path.extension().string())) && has_digit(path));
}

std::string why_no_test(const Path& path, const Path& root) {
  static const std::set<std::string> invalid{"invalid_input",   "invalid_inputs", "invalid_answer",
                                             "invalid_answers", "invalid_output", "invalid_outputs"};
  static const std::set<std::string> of_helpers{"valid_output", "validator-tests", "checker-tests"};
  static const std::set<std::string> statements{"statement", "statements", "statement-sections",
                                                "problem_statement"};
  Path parent = root;
  for (const Path& part : path) {
    const bool is_beside_groups = is_folder(parent / "secret") || is_folder(parent / "sample");
    if (part.string().starts_with('.')) return "it is hidden";
    if (invalid.contains(part) || (part == "bad" && (is_beside_groups || parent.filename() == "data")))
      return "it is invalid on purpose";
    if (of_helpers.contains(part)) return "it tests the validator or the checker";
    if (statements.contains(part)) return "it is part of the statement";
    if ((is_file(parent / "problem.xml") && is_folder(parent / "tests") && part != "tests") ||
        (is_file(parent / "problem.yaml") && is_folder(parent / "data") && part != "data"))
      return "it lies outside the package's tests";
    if ((part == "found" || part == "outputs" || part == "programs") && is_file(parent / "checkpoint.json"))
      return "it is part of a run's folder";
    parent /= part;
  }
  return "";
}

}  // namespace mahjong::formats
