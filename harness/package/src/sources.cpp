#include "sources.hpp"

#include <fmt/format.h>

#include <set>

#include "embedded.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::package {
namespace {

// Each header of ours takes the place of its first #include.
void paste(const EmbeddedFile& file, std::set<std::string_view>& pasted, std::string& text) {
  constexpr std::string_view include = "#include \"";
  if (!pasted.insert(file.path).second) return;
  for (const std::string_view line : support::split_lines(file.text)) {
    if (line.starts_with(include)) {
      paste(embedded_file(line.substr(include.size(), line.rfind('"') - include.size())), pasted, text);
    } else if (line != "#pragma once") {
      text.append(line).push_back('\n');
    }
  }
}

std::string one_file(std::string_view title, std::initializer_list<std::string_view> sources) {
  std::string text = fmt::format("// {}, made by `mahjong data build`. It needs C++20.\n", title);
  std::set<std::string_view> pasted;
  for (const std::string_view source : sources) paste(embedded_file(source), pasted, text += '\n');
  return text;
}

}  // namespace

std::string solution_source() {
  return one_file("A solution to HDU 4306", {"src/case.cpp", "src/colours.cpp", "src/writer.cpp",
                                             "src/tile_lists.cpp", "src/fast.cpp", "solution_main.cpp"});
}

std::string validator_source(const Limits& limits) {
  constexpr std::string_view mark = "/*{limits}*/";
  std::string text = one_file("The input validator for HDU 4306",
                              {"src/colours.cpp", "src/strict.cpp", "validator_main.cpp"});
  return text.replace(text.find(mark), mark.size(),
                      fmt::format(".max_cases = {}, .max_n = {}, .max_colour = {}, .max_cost = {}",
                                  limits.max_cases, limits.max_n, limits.max_colour, limits.max_cost));
}

}  // namespace mahjong::package
