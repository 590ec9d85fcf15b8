#include "mahjong/formats/entries.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <set>

#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/toolchain/executable.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

bool is_script(const Path& file) {
  const std::string extension = boost::to_lower_copy(file.extension().string());
  return extension.starts_with(".py") || extension.ends_with("js");
}

bool is_named_main(const Path& file) {
  return boost::to_lower_copy(file.stem().string()) == "main" || file.stem() == "__main__";
}

std::vector<std::string_view> names_in(std::string_view text) {
  const auto is_in_name = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '-' || byte > 127;
  };
  std::vector<std::string_view> names;
  for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), is_in_name)) != text.end();
       at += names.back().size())
    names.emplace_back(at, std::find_if_not(at, text.end(), is_in_name));
  return names;
}

bool has_main(std::string_view text) {
  static const spec::Pattern main(R"((?<![-\w\x80-\xFF])main[ \t\r\n]*\()");
  return main.finds(text);
}

// A folder is one person's if it has one program, or one named main beside its others. The folder that was
// named is usually a class's, so there it takes both.
void add_programs(const Path& folder, const std::vector<Path>& sources, bool is_named,
                  std::vector<Entry>& entries, std::vector<std::string>& skipped) {
  const std::set<Path> parts = parts_among(sources);
  std::vector<Path> programs;
  std::ranges::copy_if(sources, std::back_inserter(programs),
                       [&](const Path& source) { return !parts.contains(source); });
  const auto main = std::ranges::find_if(programs, is_named_main);
  const bool has_one_main =
      std::ranges::count_if(programs, is_named_main) == 1 && folder / main->filename() == *main;
  if (is_named ? programs.size() == 1 && has_one_main : programs.size() == 1 || has_one_main) {
    for (const Path& program : programs) entries.push_back({program, {parts.begin(), parts.end()}, folder});
    for (const Path& part : parts)
      skipped.push_back(part.string() + ": it is taken as a part of " +
                        (has_one_main ? *main : programs.front()).string());
    return;
  }
  std::map<Path, std::vector<Path>> by_folder;
  for (const Path& source : sources) {
    const Path below = folder / *source.lexically_relative(folder).begin();
    if (below == source) entries.push_back({source});
    if (below != source) by_folder[below].push_back(source);
  }
  for (const auto& [below, its_sources] : by_folder)
    add_programs(below, its_sources, false, entries, skipped);
}

}  // namespace

std::set<Path> parts_among(const std::vector<Path>& sources) {
  std::set<Path> parts;
  std::multimap<std::string, Path, std::less<>> importers;
  for (const Path& source : sources) {
    std::string text;
    try {
      text = support::read_file_within(source, 64 * support::mebibyte, "a source");
    } catch (const InputError&) {
      continue;  // its own row will say so
    }
    if (!is_script(source)) {
      if (!has_main(text)) parts.insert(source);
      continue;
    }
    for (const std::string_view line : support::split_lines(text)) {
      const std::vector<std::string_view> names = names_in(line);
      const auto imports = [](std::string_view it) {
        return it == "import" || it == "require" || it == "from";
      };
      if (std::ranges::none_of(names, imports)) continue;
      for (const std::string_view name : names) importers.emplace(name, source);
    }
  }
  for (const Path& source : sources) {
    const auto [first, last] = importers.equal_range(source.stem().string());
    const bool is_imported =
        std::any_of(first, last, [&](const auto& importer) { return importer.second != source; });
    if (is_script(source) && !is_named_main(source) && (is_imported || source.stem() == "__init__"))
      parts.insert(source);
  }
  return parts;
}

// A source in an unknown language was still handed in as a program, so it must have a row.
bool is_unknown_source(const Path& file) {
  static const std::set<std::string> extensions{
      ".rb",    ".cs",    ".pas",  ".pp",  ".dpr", ".hs",  ".ml",    ".php", ".pl",  ".lua",
      ".scala", ".swift", ".ts",   ".d",   ".nim", ".zig", ".jl",    ".r",   ".fs",  ".vb",
      ".f90",   ".dart",  ".lisp", ".scm", ".clj", ".ex",  ".ipynb", ".zip", ".rar", ".7z"};
  return extensions.contains(boost::to_lower_copy(file.extension().string()));
}

Entry program_in(const Path& folder) {
  std::vector<Path> sources;
  for (const Path below : files_below(folder, Links::followed)) {
    if (below == "build" || below == "run")
      throw InputError(folder.string() + " has a build or run script, and mahjong runs neither");
    if (is_unknown_source(below)) return {.name = folder / below, .is_in_unknown_language = true};
    if (!is_tool_litter(below) && toolchain::is_source(below)) sources.push_back(folder / below);
  }
  std::vector<Entry> entries;
  std::vector<std::string> skipped;
  if (!sources.empty()) add_programs(folder, sources, false, entries, skipped);
  if (entries.size() > 1)
    std::erase_if(entries, [](const Entry& entry) { return !is_named_main(entry.name); });
  if (entries.size() != 1) throw InputError(folder.string() + " does not hold one main source");
  return entries.front();
}

std::vector<Entry> programs_named_by(const std::vector<std::string>& operands,
                                     std::vector<std::string>& skipped) {
  std::vector<Entry> all;
  for (const std::string& operand : operands) {
    if (!is_folder(operand)) {
      all.push_back({operand});
      continue;
    }
    std::vector<Entry> entries;
    std::vector<Path> sources;
    for (const Path below : files_below(operand, Links::followed)) {
      if (is_tool_litter(below) || below.extension() == ".h" || below.extension() == ".hpp") continue;
      const Path file = operand / below;
      if (toolchain::is_source(file) && is_file(file)) {
        sources.push_back(file);
      } else if (is_unknown_source(file)) {
        entries.push_back({.name = file, .is_in_unknown_language = true});
      } else {
        skipped.push_back(file.string() + ": it is not a source");
      }
    }
    if (sources.empty() && entries.empty()) throw InputError("there are no sources in the folder " + operand);
    add_programs(operand, sources, true, entries, skipped);
    std::ranges::sort(entries, comes_before, &Entry::name);
    all.insert(all.end(), entries.begin(), entries.end());
  }
  return all;
}

}  // namespace mahjong::formats
