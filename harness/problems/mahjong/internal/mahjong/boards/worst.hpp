// Searches for the legal files on which a program takes the most time, and the most memory.
#pragma once

#include "mahjong/boards/test.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::boards {

// The file that an ID generates, or as many copies of one case that was edited from its first.
struct HeavyFile {
  gen::Id id;
  std::optional<Case> copied = {};
  std::size_t edits = 0;
  engine::Resources used = {};  // the least of its runs, since a busy machine only adds
  bool is_measured = false;
};

std::shared_ptr<Test> test_of(const HeavyFile& file);

struct WorstSettings {
  Limits limits;  // with enough colours for the largest board
  std::uint64_t seed = 0;
  double seconds = 0;
  bool returns_if_interrupted = false;  // otherwise a probe's support::Interrupted reaches the caller
};

struct WorstResult {
  std::vector<HeavyFile> files;  // all of full size, unless the search was interrupted
  std::size_t shapes = 0;        // families, each with and without twins
  std::size_t shapes_tried = 0;
  std::size_t edits_tried = 0;
  std::optional<engine::Failure> failure;  // the search ended there
  bool is_interrupted = false;  // `files` has all that was measured, single cases too, and may be empty
};

// Runs the program once.
using Probe = std::function<engine::Judgement(Test&)>;

WorstResult find_worst(const Probe& probe, const WorstSettings& settings, const engine::Clock& clock);

enum class Measure : std::uint8_t { time, memory };

double amount_of(Measure measure, const engine::Resources& used);
// Returns the `count` heaviest files by `measure`, heaviest first.
std::vector<HeavyFile> heaviest(std::vector<HeavyFile> files, Measure measure, std::size_t count);

}  // namespace mahjong::boards
