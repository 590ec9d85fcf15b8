#include "package_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "mahjong/formats/entries.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {

namespace fs = std::filesystem;
using support::Path;

bool PackageReader::has_file(const Path& path) const { return is_file(package.data.root / path); }

std::vector<Path> PackageReader::entries_in(const Path& folder) const {
  std::vector<Path> entries;
  for (const Path& entry : support::entries_in(package.data.root / folder)) {
    const std::string name = entry.filename();
    if (!name.starts_with('.') && name != "__pycache__") entries.push_back(folder / name);
  }
  std::ranges::sort(entries, comes_before);
  return entries;
}

bool PackageReader::is_program(const Path& path) const {
  const Path extension = path.extension();
  if (extension != ".template" && extension != ".disabled" &&
      (!has_file(path) || toolchain::is_source(path) || is_unknown_source(path)))
    return true;
  if (extension != ".h" && extension != ".hpp") package.data.skipped[path] = "it is not a source";
  return false;
}

const Path& PackageReader::scratch() const {
  if (!problem.scratch) problem.scratch = std::make_shared<support::TemporaryFolder>();
  return problem.scratch->path();
}

// A package's programs are given its tests, so a test must not be a link to a file of the user's.
void PackageReader::require_inside(const Path& path) const {
  const Path root = fs::canonical(package.data.root);
  if (*fs::weakly_canonical(root / path).lexically_relative(root).begin() == "..")
    throw InputError(fmt::format("{} leads out of the package; put the file itself there",
                                 support::printable(path.string())));
}

void PackageReader::add_statement(const Words& paths) const {
  for (const std::string& path : paths) try {
      if (!has_file(path) || !package.statement_file.empty()) continue;
      require_inside(path);
      package.statement_text = file(path).text();
      package.statement_file = path;
    } catch (const InputError&) {  // every command can do without it
    }
}

std::string PackageReader::add_program(const Path& path, const std::string& python) const {
  const Path root = package.data.root;
  const auto from_root = [&](const Path& file) {
    return file.lexically_normal().lexically_relative(root.lexically_normal()).string();
  };
  std::string name = path.lexically_normal();
  Package::Program program;
  try {
    require_inside(path);
    if (is_folder(root / path)) {
      const Entry entry = program_in(root / path);
      program.folder = std::exchange(name, from_root(entry.name));
      for (const std::string& part : entry.parts) program.parts.push_back(from_root(part));
    }
    if (!has_file(name)) throw InputError(name + " is missing");
    if (!toolchain::is_source(name)) throw InputError(name + " is in a language that mahjong cannot build");
  } catch (const InputError& error) {
    program.why_unbuilt = error.what();
  }
  if (Path(name).extension().string().starts_with(".py")) program.python = python;
  package.programs.emplace(name, program);
  return name;
}

void PackageReader::add_validator(const Path& path, int accepts_with, const std::string& name) const {
  const std::string program = add_program(path);
  const std::string& why_unbuilt = package.programs.at(program).why_unbuilt;
  if (why_unbuilt.empty()) package.validators.push_back({program, accepts_with, name});
  if (!why_unbuilt.empty()) package.unrun_validators.push_back("the validator " + why_unbuilt);
}

void PackageReader::add_solution(const std::string& program, const std::string& promised,
                                 const std::vector<Promise>& promises, bool is_main) const {
  problem.solutions.push_back({program, promised, promises});
  if (std::ranges::any_of(promises, &Promise::is_only_right)) package.accepted.push_back(program);
  const auto is_only_slow = [](const Promise& promise) {
    using engine::Verdict;
    return promise.tests == "*" && promise.allowed.contains(Verdict::TLE) &&
           !promise.allowed.contains(Verdict::RE) && !promise.required.contains(Verdict::WA);
  };
  if (std::ranges::any_of(promises, is_only_slow)) package.slow.push_back(program);
  if (is_main && problem.reference.empty()) problem.reference = program;
}

const description::Generator& PackageReader::add_call(const std::string& stem, const Words& command,
                                                      const std::string& output_file,
                                                      std::uint64_t weight) const {
  std::vector<description::Generator>& generators = problem.generators;
  std::string line;
  for (const std::string& word : command) {
    const std::string seeded = boost::replace_all_copy(word, "{seed}", "0");
    line += (line.empty() ? "" : " ") +
            (seeded == support::shell_word(seeded) ? word : support::shell_word(word));
  }
  const auto same = std::ranges::find_if(generators, [&](const description::Generator& one) {
    return one.command == line && one.output_file == output_file;
  });
  if (same != generators.end()) return *same;
  std::string name = stem;
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte > 127 || (std::isalnum(byte) == 0 && byte != '_'); }, '-');
  while (std::ranges::count(generators, name, &description::Generator::name) > 0) name += '_';
  return generators.emplace_back(description::Generator{line, name, weight, output_file});
}

std::string PackageReader::add_maker(const Words& command, const std::string& input,
                                     const std::string& output_file) const {
  return add_call("test-" + Path(input).stem().string(), command, output_file, 0).name;
}

TestFiles& PackageReader::add_test(const std::string& input, const std::string& answer, const Words& command,
                                   const std::string& output_file) const {
  for (const std::string& path : {input, answer}) require_inside(path);
  TestFiles& test = package.data.tests.emplace_back(TestFiles{input, {}});
  if (has_file(answer)) test.answers = {answer};
  if (!has_file(input) && !command.empty()) test.generator = add_maker(command, input, output_file);
  return test;
}

void PackageReader::add_generator(const Words& command, const std::string& input,
                                  const std::string& output_file) const {
  const std::size_t before = problem.generators.size();
  add_call("like-" + Path(input).stem().string(), command, output_file, 1);
  if (problem.generators.size() > before && has_file(input))
    problem.generators.back().bytes = fs::file_size(package.data.root / input);
}

void PackageReader::read_rules() const {
  if (package.data.tests.empty())
    throw InputError("the package has no tests, and does not say how to make any");
  read_settings(package.data);
}

}  // namespace mahjong::formats
