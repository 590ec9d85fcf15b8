#include "mahjong/description/description.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "mahjong/problem/error.hpp"
#include "mahjong/spec/generate.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::description {
namespace {

bool is_letter_or_digit(unsigned char byte) { return byte < 128 && std::isalnum(byte) != 0; }

// A word that holds blanks may be a script, whose braces are its own.
void require_known_placeholders(const std::string& word) {
  if (word.find(' ') != std::string::npos) return;
  for (std::size_t open = 0; (open = word.find('{', open)) != std::string::npos; ++open) {
    const std::string name = word.substr(open + 1, word.find('}', open) - open - 1);
    if (name != "seed" && name != "n" && std::ranges::all_of(name, is_letter_or_digit))
      throw InputError(fmt::format("a generator can be given {{seed}} and {{n}}, but not {{{}}}", name));
  }
}

}  // namespace

Generator generator_for(const std::string& command) {
  constexpr std::size_t longest_name = 60;
  const std::vector<std::string> words = support::split_words(command);
  if (words.empty() || words.front().find('{') != std::string::npos)
    throw InputError("a generator starts with its program, as in 'gen.py {seed} {n}'");
  std::string name;
  for (const std::string& word : words) {
    require_known_placeholders(word);
    if (word.find('{') != std::string::npos) continue;
    const bool is_file = !word.empty() && std::isalpha(static_cast<unsigned char>(word.back())) != 0;
    for (const char byte : (is_file ? support::Path(word).stem().string() : word) + '-') {
      if (is_letter_or_digit(static_cast<unsigned char>(byte)) || byte == '_') {
        name += byte;
      } else if (!name.empty() && name.back() != '-') {
        name += '-';
      }
    }
  }
  return {command, name.empty() ? "gen" : name.substr(0, std::min(name.size() - 1, longest_name))};
}

std::optional<std::string> Statement::refusal_of(std::string_view text, const std::string& name) const try {
  read_input(model, text, support::printable(name));
  return std::nullopt;
} catch (const InputError& error) {
  return error.what();
}

std::uint64_t Description::longest() const { return std::min(length_bounds(statement->model).second, max_n); }

bool Description::is_packaged(const Generator& generator) const {
  return package.has(support::split_words(generator.command).front());
}

bool Description::is_package_generating() const {
  return package && !spec &&
         std::ranges::all_of(generators, [&](const Generator& one) { return is_packaged(one); });
}

std::string Description::program_named(const std::string& word) const {
  std::error_code absent;
  for (const auto& [program_name, program] : package.programs) {
    for (const std::string& path : {program_name, program.folder}) {
      if (!path.empty() && (std::filesystem::exists(word, absent)
                                ? std::filesystem::equivalent(word, package.place / path, absent)
                                : word == path))
        return program_name;
    }
  }
  return package.has(word) ? "./" + word : word;
}

void require_a_validator(const Description& problem) {
  if (problem.package.unrun_validators.empty() || problem.can_check_inputs()) return;
  throw InputError(support::printable(problem.package.unrun_validators.front()) +
                   ", so no new input can be shown to be legal; give a --spec or a --validator");
}

void require_supported(const TestSet& data, const Description& problem, bool compares_outputs) {
  const std::map<std::string, bool> is_taken_over{
      {"", false},
      {"checker", !problem.checker.empty() || problem.has_proved_answers || !compares_outputs},
      {"problem", problem.package.has_included_files},
      {"interactor", !problem.interactor.empty() || !compares_outputs},
      {"time-limit", problem.running.seconds.has_value()},
      {"memory-limit", problem.running.memory.has_value()}};
  for (const auto& [text, option] : data.unsupported) {
    if (!is_taken_over.at(option)) throw InputError(support::printable(text));
  }
}

void require_consistent(const Description& problem) {
  if (problem.min_n > problem.max_n)
    throw InputError(fmt::format("min-n is {}, which is above max-n, {}", problem.min_n, problem.max_n));
  if (problem.is_spec_generating() && problem.min_n != Description{}.min_n)
    throw InputError("min-n is for a generator. With a spec, give a constraint, as in --where 'N >= 100'");
  if (problem.tolerance && !problem.interactor.empty())
    throw InputError("an interactor decides what is right, so a tolerance cannot go with it");
  if (problem.tolerance && !problem.checker.empty())
    throw InputError("a checker decides what is right, so a tolerance cannot go with it");
  std::set<std::string> names;
  for (const Generator& generator : problem.generators) {
    const std::string& name = generator.name;
    const auto is_allowed = [](unsigned char byte) {
      return is_letter_or_digit(byte) || byte == '-' || byte == '_';
    };
    if (name.empty() || name.starts_with('-') || !std::ranges::all_of(name, is_allowed))
      throw InputError(
          fmt::format("the generator's name \"{}\" must be made of letters, digits, - and _", name));
    if (!names.insert(name).second)
      throw InputError(
          fmt::format("two generators are named {}; give each a name in a --problem file", name));
  }
}

double parse_tolerance(std::string_view text) {
  double tolerance = -1;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), tolerance);
  if (error == std::errc() && end == text.data() + text.size() && tolerance >= 0 && tolerance < 1)
    return tolerance;
  throw InputError(
      fmt::format("the tolerance is \"{}\"; it must be a number from 0 to below 1, like 1e-6", text));
}

}  // namespace mahjong::description
