// Counts what a run has tried, in memory that does not grow with the run's length.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "mahjong/engine/test.hpp"

namespace mahjong::engine {

// A problem's names for what its cases can be.
struct Legend {
  struct Term {
    std::string key;   // in files
    std::string name;  // for a person
  };
  std::vector<std::string> sizes;
  std::vector<std::string> classes;
  std::vector<Term> evidence;              // how an answer is known
  std::vector<std::uint64_t> size_starts;  // the least n of each size
  std::string noun;                        // for what has a size: "board"

  // A generator family, as the HTML report's coverage tables show it.
  struct Family {
    std::string name;
    std::string meaning;
    std::uint64_t least_n = 1;
  };
  std::vector<Family> families = {};
  std::vector<std::string> class_meanings = {};
  std::vector<std::uint64_t> least_n_of_class = {};

  std::string answers_rest_on = {};  // printable: the program that gives them, if nothing proves them
  std::string basis = {};            // printable: a sentence on what a verdict rests on, if not on a proof
  bool checks_answers = true;        // if not, only crashes and limits are judged
  std::optional<std::uint64_t> largest_legal_n = {};  // by the statement, if that is known
  // The run's scope bounds n by these.
  std::uint64_t min_n = 1;
  std::optional<std::uint64_t> max_n = {};

  std::uint64_t largest_readable_scale = 0;  // a person can take in a test up to this Size::scale
  std::string (*size_text)(const Size&) = [](const Size& size) { return std::to_string(size.scale); };

  // These three are printable.
  std::string title = {};
  std::string spec_file = {};
  std::string spec_text = {};

  bool may_lack_answers = false;  // on inputs that are surely legal, so that the sanitizers may judge those
  // A printable sentence, if this is a stored run's problem and its statement is read otherwise now.
  std::string misreading = {};
};

inline constexpr std::uint64_t unknown_n = ~std::uint64_t{0};

// One case, as coverage counts it. Size, kind and evidence are indices into the legend.
struct CountedCase {
  std::string_view family;  // must outlive the run
  std::uint8_t size = 0;
  std::uint8_t kind = 0;
  std::uint8_t evidence = 0;
  std::uint64_t n = unknown_n;
};

using Counts = std::vector<std::uint64_t>;
using CountsBySize = std::vector<Counts>;  // then by class

std::uint64_t sum_of(const Counts& counts);

class Coverage {
 public:
  explicit Coverage(const Legend& legend)
      : by_evidence(legend.evidence.size()), none_(legend.sizes.size(), Counts(legend.classes.size())) {}

  void add(const std::vector<CountedCase>& cases);
  void add(const Coverage& other);
  CountsBySize& of_family(std::string_view family);
  CountsBySize all_families() const;
  std::uint64_t cases() const { return sum_of(by_evidence); }
  std::size_t situations_reached() const;
  bool operator==(const Coverage&) const = default;

  std::map<std::string, CountsBySize, std::less<>> by_family;
  Counts by_evidence;
  std::vector<bool> reached;        // by situation of the checklist; empty if that was not measured
  std::uint64_t planned_tests = 0;  // of those that the schedule starts with
  std::uint64_t largest_n = 0;      // unknown_n if any case's is
  std::uint64_t largest_compared_n = 0;
  std::set<std::uint32_t> uncompared;  // the situations of inputs that were run with no answer to compare

 private:
  CountsBySize none_;
};

// A doubt that starts with these words keeps its run from passing.
inline constexpr std::string_view open_question = "It is unknown whether";

// Counts what became of the inputs of a problem whose programs may not take or answer them all.
struct Tally {
  std::uint64_t compared = 0;
  std::uint64_t uncompared = 0;                       // the reference gave no answer in time
  std::uint64_t refused = 0;                          // by the validator, as they were first drawn
  std::map<std::string, std::uint64_t> answers = {};  // the first few that are one word, perhaps repeated
  // The first few things that kept an input from counting, each with the first ID or command that showed it.
  std::map<std::string, std::string> doubts = {};  // printable
  std::uint64_t spared = 0;                        // some program went wrong on them, and nobody was blamed

  void add(const Tally& other);
  bool operator==(const Tally&) const = default;
};

struct Moment {
  double seconds = 0;
  std::uint64_t cases = 0;  // so far
};
using Timeline = std::vector<Moment>;

// Appends `now` if enough time has passed, and thins the timeline when it grows long.
void add_moment(Timeline& timeline, Moment now);

// Adds up the timelines as if their runs had started together.
Timeline combined(const std::vector<Timeline>& timelines);

}  // namespace mahjong::engine
