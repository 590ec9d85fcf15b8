// How soon each wrong solution is caught and how far it shrinks, with one job for each seed.
// Usage: bench_zoo [--find-only] [--quick] [SOLUTION...]; by default the whole zoo, on ten seeds and not two.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::bench {
namespace {

constexpr double patience_seconds = 60;

std::vector<std::string> wrong_solutions() {
  std::vector<std::string> files;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(MAHJONG_SOURCE_DIR "/corpus/solutions")) {
    if (entry.is_regular_file() && entry.path().parent_path().filename() != "accepted")
      files.push_back(entry.path());
  }
  std::sort(files.rbegin(), files.rend());
  return files;
}

std::string declared_verdict(const std::string& file) {
  const std::string text = support::read_file(file);
  const std::string first_line = text.substr(0, text.find('\n'));
  return first_line.substr(first_line.rfind(' ') + 1);
}

struct Trial {
  std::optional<engine::Finding> finding;
  std::uint64_t inputs = 0;
  double seconds = 0;
};

Trial run_trial(const engine::Program& program, std::uint64_t seed, bool find_only) {
  const support::TemporaryFolder corpus;
  boards::Scope scope;
  scope.seed = seed;
  const engine::Settings settings{.scope = boards::to_engine(scope),
                                  .replay = false,
                                  .budget = {.seconds = patience_seconds},
                                  .corpus = corpus.path()};
  const engine::State run = engine::fuzz({boards::own_solver(), program}, settings, boards::make_problem,
                                         {.shrink_seconds = find_only ? 0 : engine::tuning::shrink_seconds})
                                .state;
  Trial result{std::nullopt, run.inputs, run.seconds};
  if (has_failures(run)) result.finding = findings_of(run).front();
  return result;
}

std::string median_and_worst(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.empty() ? "-" : fmt::format("{:.1f} / {:.1f}", values[values.size() / 2], values.back());
}

std::string spread_of(const std::map<std::string, std::size_t>& seeds_of_file) {
  std::size_t most = 0;
  for (const auto& [file, count] : seeds_of_file) most = std::max(most, count);
  const std::size_t files = seeds_of_file.size();
  return files > 1 && most > 1 ? fmt::format("{} ({} in one)", files, most) : fmt::format("{}", files);
}

int tabulate(std::vector<std::string> files) {
  const bool find_only = std::erase(files, "--find-only") > 0;
  const std::size_t seeds = std::erase(files, "--quick") > 0 ? 2 : 10;
  if (files.empty()) files = wrong_solutions();
  fmt::print(
      "| solution | verdict | caught | by input | find (s) | shrink (s) | final n | files "
      "|\n|---|---|--:|--:|--:|--:|--:|--:|\n");
  std::vector<double> totals;
  std::size_t caught = 0;
  std::size_t missed = 0;
  for (const std::string& file : files) {
    process::Runner runner;
    const engine::Program program = engine::load_program(file, {}, runner);
    std::vector<Trial> trials(seeds);
    support::parallel_for(seeds, support::available_cores(), [&](std::size_t seed, unsigned) {
      trials[seed] = run_trial(program, seed + 1, find_only);
    });
    const std::string verdict = declared_verdict(file);
    std::vector<double> find;
    std::vector<double> shrink;
    std::set<std::uint64_t> sizes;
    std::map<std::string, std::size_t> seeds_of_file;
    std::uint64_t most_inputs = 0;
    for (const Trial& one : trials) {
      totals.push_back(one.seconds);
      missed += one.finding ? 0U : 1U;
      if (!one.finding || name_of(one.finding->signature().verdict) != verdict) continue;
      find.push_back(one.finding->source.seconds);
      shrink.push_back(one.seconds - one.finding->source.seconds);
      sizes.insert(one.finding->input->size().scale);
      ++seeds_of_file[one.finding->regression];
      most_inputs = std::max(most_inputs, one.inputs);
    }
    caught += find.size();
    const std::string size = sizes.empty()       ? "-"
                             : sizes.size() == 1 ? fmt::format("{}", *sizes.begin())
                                                 : fmt::format("{}-{}", *sizes.begin(), *sizes.rbegin());
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", program.identity.short_name, verdict, find.size(),
               most_inputs, median_and_worst(find),
               find_only
                   ? "- | - | -"
                   : fmt::format("{} | {} | {}", median_and_worst(shrink), size, spread_of(seeds_of_file)));
    std::fflush(stdout);
  }
  fmt::print("\nCaught with the declared verdict: {} of {}. Missed: {}.\n", caught, totals.size(), missed);
  if (!find_only) fmt::print("Seconds to find and shrink, median / worst: {}.\n", median_and_worst(totals));
  // Which limit a program passes first depends on the machine, so only a miss is a failure.
  return missed == 0 ? 0 : 1;
}

}  // namespace
}  // namespace mahjong::bench

int main(int argc, char** argv) {
  try {
    return mahjong::bench::tabulate({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    fmt::print(stderr, "bench: {}\n", error.what());
    return 2;
  }
}
