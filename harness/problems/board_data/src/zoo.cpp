#include "mahjong/board_data/zoo.hpp"

#include <stdexcept>

#include "mahjong/package/embedded.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::board_data {

std::vector<ZooSolution> zoo() {
  constexpr std::string_view folder = "corpus/solutions/";
  std::vector<ZooSolution> solutions;
  for (const package::EmbeddedFile& file : package::embedded_files()) {
    if (!file.path.starts_with(folder)) continue;
    const std::vector<std::string_view> lines = support::split_lines(file.text);
    const auto declared = [&](std::size_t line) { return lines.at(line).substr(lines[line].find(": ") + 2); };
    const std::optional<engine::Verdict> verdict = engine::verdict_named(declared(0));
    if (!verdict) throw std::logic_error(std::string(file.path) + " declares no verdict on its first line");
    solutions.push_back(
        {std::string(file.path.substr(folder.size())), *verdict, std::string(declared(1)), file.text});
  }
  return solutions;
}

}  // namespace mahjong::board_data
