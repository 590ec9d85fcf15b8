// What a package says of a user's problem, and holds beside its tests.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "embedded.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/spec/validator.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"
#include "subject.hpp"

namespace mahjong::given {
namespace {

using formats::PackedFile;

// Returns a program's own files by their plain names, the main one first.
std::vector<PackedFile> files_of(const engine::Program& program) {
  const support::TemporaryFolder folder;
  const std::optional<toolchain::Copy> copy = executable_of(program).copy_to(folder.path());
  const std::string& main = program.identity.short_name;
  std::vector<PackedFile> files;
  for (const support::Path path : formats::files_below(folder.path()))
    files.push_back({path.filename(), support::read_file(folder.path() / path)});
  if (!copy || !toolchain::is_source(main) || std::ranges::count(files, main, &PackedFile::path) != 1)
    throw InputError(fmt::format("the checker {} cannot go in a package, since it is not a source file",
                                 program.identity.name));
  std::stable_partition(files.begin(), files.end(),
                        [&](const PackedFile& file) { return file.path == main; });
  return files;
}

}  // namespace

formats::Contents contents_of(const OpenGiven& given, const data::Recipe& recipe, bool has_checker) {
  const Description& problem = given.description;
  const Helpers& helpers = given.within("").parts->helpers;
  const Statement* const statement = given.statement();
  const std::string text = problem.spec ? problem.spec->text : problem.package.statement_text;
  const bool is_markdown = text.starts_with("## ") || text.find("\n## ") != std::string::npos ||
                           text.find("\n### ") != std::string::npos;
  const std::string file = statement != nullptr ? statement->model.file : problem.reference;
  formats::Contents contents{
      .title = problem.name.empty() ? support::printable(support::Path(file).stem().string()) : problem.name,
      .statement =
          (is_markdown            ? text + '\n'
           : statement != nullptr ? fmt::format("## Input\n\n````\n{}````\n\n", plain_text(statement->model))
                                  : "") +
          "{subtasks}",
      .marks = {},
      .subtasks = {},
      .validator = {},
      .has_samples_in_statement = is_markdown && statement != nullptr && !statement->remarks.samples.empty(),
      .has_formulas = is_markdown,
      .uuid_end = support::sha256(text.empty() ? file : text).substr(0, 12),
      .invalid_inputs = {{"empty.in", ""}},
      .leniency = has_checker ? Leniency{} : problem.leniency};
  if (helpers.reference && toolchain::is_source(helpers.reference->identity.short_name)) {
    // The name that the user gave reads better in messages, unless it holds arguments.
    for (const support::Path& place :
         {support::Path(helpers.reference->identity.folder) / helpers.reference->identity.short_name,
          (problem.package.has(problem.reference) ? problem.package.root : problem.folder) /
              problem.reference}) {
      if (support::is_file(place)) contents.reference = place;
    }
  }
  std::string groups;
  for (std::size_t subtask = 0; subtask <= recipe.rules.subtasks.size(); ++subtask) {
    const std::string& bounds = recipe.rules.bounds_of(subtask);
    if (statement != nullptr)
      groups += fmt::format("[] {{\n{}}},\n", validator_statements(given.drawing(bounds).statement().model));
    if (subtask == 0) continue;
    contents.subtasks.push_back(fmt::format("{} points{}.", recipe.rules.subtasks[subtask - 1].points,
                                            problem.package  ? ""
                                            : bounds.empty() ? ": no more constraints"
                                                             : ": `` " + constraint_in(bounds) + " ``"));
  }
  if (statement != nullptr)
    contents.validator = boost::replace_all_copy(
        std::string(embedded_files().at("assets/spec_validator.cpp")), "/*{groups}*/", '\n' + groups);
  if (!is_markdown && recipe.own.statement.empty())
    contents.notes.push_back(fmt::format("the statement is {}; a recipe can name another",
                                         statement != nullptr ? "only the spec" : "empty"));
  if (statement == nullptr) {
    contents.invalid_inputs.clear();
    contents.notes.emplace_back(
        "the package has no validator, since only a --spec can be written as one for any judge");
  } else if (problem.has_validator()) {
    contents.notes.push_back(fmt::format("the package's validator checks the spec, but not what {} adds",
                                         problem.package ? "the old one" : problem.validator));
  }
  if (has_checker) contents.checker = files_of(helpers.checker.value());
  // The judge compiles the checker without our flags.
  for (const std::string& flag : support::split_words(has_checker ? problem.helper_flags : "")) {
    const std::string macro = flag.substr(0, flag.find('=')).erase(0, 2);
    if (flag.starts_with("-D") && !macro.empty() &&
        contents.checker.front().text.find(macro) != std::string::npos)
      throw InputError(fmt::format("a package cannot hold the checker's {}; define that in its source",
                                   support::printable(flag)));
  }
  return contents;
}

}  // namespace mahjong::given
