// `mahjong solve` as a whole process, with its input in memory.
#include <fmt/format.h>

#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/writer.hpp"
#include "rows.hpp"

namespace mahjong::bench {
namespace {

const process::Command solve{{MAHJONG_EXECUTABLE, "solve"}, {}, ""};

// Colours stay within n * n, where every solution can index them.
std::string two_phase_file(Index n, Index cases) {
  std::string text = std::to_string(cases) + '\n';
  Case problem;
  for (Index i = 0; i < cases; ++i) {
    gen::generate_case({.family = &gen::family_named(two_phase_families[i % two_phase_families.size()]),
                        .n = n,
                        .seed = 1,
                        .colours = gen::Colours::dense,
                        .twins = i / two_phase_families.size() % 2 == 0 ? gen::Twins::all : gen::Twins::half,
                        .max_colour = n * n},
                       i, problem);
    append_case(text, problem);
  }
  return text;
}

struct Timing {
  double seconds;
  double memory;
  std::string output;
};

// Returns the median of `rounds` runs of each job, taken in turn.
std::vector<Timing> time_in_turn(const std::vector<std::pair<process::Command, std::string_view>>& jobs,
                                 int rounds) {
  process::Runner runner;
  std::vector<std::vector<double>> seconds(jobs.size());
  std::vector<Timing> timings(jobs.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      const process::Outcome outcome = run_to_success(runner, jobs[i].first, jobs[i].second);
      seconds[i].push_back(outcome.wall_seconds);
      timings[i] = {median(seconds[i]), static_cast<double>(outcome.memory) / support::mebibyte,
                    outcome.output};
    }
  }
  return timings;
}

Results against_peer(const std::string& file, const std::optional<std::string>& peer) {
  const support::TemporaryFolder folder;
  const process::Command certify{{MAHJONG_EXECUTABLE, "solve", "--certificate", "/dev/null"}, {}, ""};
  std::vector<std::pair<process::Command, std::string_view>> jobs{{solve, file}, {certify, file}};
  if (peer) jobs.emplace_back(process::Command{{compile_plainly(*peer, folder.path())}, {}, ""}, file);
  const std::vector<Timing> timings = time_in_turn(jobs, 9);
  const Timing& ours = timings[0];
  if (timings.back().output != ours.output) throw std::runtime_error("the peer's answers differ from ours");
  const double speed_up = timings.back().seconds / ours.seconds;
  const double proof_cost = timings[1].seconds / ours.seconds;
  return {{fmt::format("solve, {:.0f} MB, 20 cases at n = 300", static_cast<double>(file.size()) / 1e6),
           fmt::format(
               "{:.1f} ms{}", ours.seconds * 1e3,
               peer ? fmt::format("; peer {:.0f} ms: {:.1f}x", timings.back().seconds * 1e3, speed_up) : ""),
           "30x", peer ? std::optional(speed_up >= 30) : std::nullopt},
          {"  its memory", fmt::format("{:.1f} MiB", ours.memory), "16 MiB", ours.memory <= 16},
          {"  with --certificate", fmt::format("{:.1f} plain solves", proof_cost), "20", proof_cost <= 20}};
}

Result worst_family() {
  std::vector<std::pair<double, std::string_view>> times;
  for (const gen::Family* family : gen::families()) {
    const std::string file = input_text(gen::generate({family, 300, 20, 1}).input);
    times.emplace_back(time_in_turn({{solve, file}}, 5)[0].seconds, family->name);
  }
  std::sort(times.begin(), times.end());
  const double ratio = times.back().first / times[times.size() / 2].first;
  return {"the worst family against the median", fmt::format("{:.2f}x ({})", ratio, times.back().second),
          "3x", ratio <= 3};
}

Results growth() {
  constexpr auto cases = static_cast<Index>(two_phase_families.size());
  const std::vector<Timing> timings =
      time_in_turn({{solve, two_phase_file(300, cases)}, {solve, two_phase_file(3000, cases)}}, 3);
  const double time_for_a_cell = timings[1].seconds / timings[0].seconds / 100;
  return {{"n = 300 to 3000: time for a cell", fmt::format("{:.2f}x", time_for_a_cell), "4x",
           time_for_a_cell <= 4},
          {"  memory",
           fmt::format("{:.0f} MiB: {:.0f}x", timings[1].memory, timings[1].memory / timings[0].memory),
           "100x", timings[1].memory <= 100 * timings[0].memory}};
}

}  // namespace

Results measure_solve(const std::optional<std::string>& peer) {
  const OneCore pinned;
  Results results = against_peer(two_phase_file(300, 20), peer);
  results.push_back(worst_family());
  for (const Result& result : growth()) results.push_back(result);
  return results;
}

}  // namespace mahjong::bench
