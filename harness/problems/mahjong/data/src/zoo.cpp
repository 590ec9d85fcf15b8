// The zoo: solutions whose first two lines declare their verdict, and their mistake or method.
#include "embedded.hpp"
#include "mahjong/support/text.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

std::string_view declared_in(std::string_view source, std::size_t line) {
  const std::string_view text = support::split_lines(source).at(line);
  return text.substr(text.find(": ") + 2);
}

}  // namespace

std::vector<formats::PackedFile> zoo() {
  constexpr std::string_view folder = "corpus/solutions/";
  std::vector<formats::PackedFile> solutions;
  for (const auto& [path, text] : embedded_files()) {
    if (path.find(folder) == std::string::npos) continue;
    const std::optional<engine::Verdict> verdict = engine::verdict_named(declared_in(text, 0));
    if (!verdict) throw std::logic_error(path + " declares no verdict on its first line");
    solutions.push_back({path.substr(path.find(folder) + folder.size()), text, *verdict});
  }
  return solutions;
}

// They are known to be wrong only under the contest's bounds and the default limits on a program.
void add_wrong_solutions(const Limits& limits, description::Description& problem) {
  const toolchain::Options& running = problem.running;
  const toolchain::Options usual;
  const bool is_easier = limits.max_cases < contest_limits.max_cases || limits.max_n < contest_limits.max_n ||
                         limits.max_colour < contest_limits.max_colour ||
                         limits.max_cost < contest_limits.max_cost ||
                         running.seconds.value_or(running.base_seconds) > usual.base_seconds ||
                         running.memory.value_or(running.base_memory) > usual.base_memory;
  problem.scratch = std::make_shared<support::TemporaryFolder>();
  problem.folder = problem.scratch->path();
  for (const auto& [path, source, verdict] : zoo()) {
    if (verdict == engine::Verdict::AC) continue;
    support::write_with_folders(problem.folder / path, source);
    const description::Promise fails{description::every_verdict(), description::every_failure()};
    problem.solutions.push_back({path, "wrong", {fails}, std::string(declared_in(source, 1)), is_easier});
  }
}

}  // namespace mahjong::board_data
