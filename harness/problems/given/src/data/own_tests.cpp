#include "own_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::given {

void require_target_holds(const Description& problem, const BuildTarget& target) {
  const Package& package = problem.package;
  if (package) {
    const std::string out = std::filesystem::weakly_canonical(std::filesystem::absolute(target.out)) / "";
    const std::string place = package.place / "";
    if (out.starts_with(place) || place.starts_with(out))
      throw InputError("the package is never written to; give an --out beside it");
    data::require_judgeable(problem, package.place);
  }
  if (target.keeps_layout && package.protocol != Protocol::kattis && package.next_number == 0)
    throw InputError("a Library Checker problem makes all of its tests itself, so name another --format");
  const Leniency& leniency = problem.leniency;
  for (const auto& [has_it, part] :
       {std::pair{!problem.interactor.empty(), "an interactor"},
        {package.has_included_files, "include/"},
        {package && !problem.running.input_file.empty(), "input in a named file"},
        {package && !problem.running.output_file.empty(), "output in a named file"},
        {!problem.checker.empty() && !problem.checker_flags.empty(), "flags for its checker"},
        {package && (leniency.minds_blanks ||
                     (leniency.absolute && leniency.relative && leniency.absolute != leniency.relative)),
         "such flags for comparing"}}) {
    if (has_it && !target.keeps_layout)
      throw InputError(fmt::format("only a package in its own format can hold {}", part));
  }
}

OwnTests::OwnTests(const OpenGiven& open, bool keeps_layout, unsigned jobs, report::Console& console)
    : open_(open), judge_(open, jobs, console) {
  judge_.derive_time_limit();
  rules_.limits = judge_.rules().limits;
  for (const TestFiles& files : files_) {
    const engine::TestPointer test = judge_.tests.test(files.input);
    names_.emplace(digests_[files.input] = support::sha256(test->text()), files.input);
    room_ = {room_.files + 1, room_.bytes + test->text().size() + test->answers().size()};
    planned_.push_back(
        {.label = "own", .sample = files.is_sample, .origin = "package", .own_name = files.input});
  }
  model_ = unrestricted_test();
  std::vector<description::Solution> accepted;
  for (const engine::Program& program : open.within("").parts->helpers.accepted)
    accepted.push_back({program.identity.name, "", {}});
  accepted_ = data::load_solutions(open.description, accepted, judge_.running());
  if (keeps_layout) return;
  std::stable_partition(planned_.begin(), planned_.end(), std::mem_fn(&data::PlannedTest::sample));
  take_subtasks();
}

// A group is unrestricted if its validators take the largest test of every other. The last one usually is.
std::size_t OwnTests::unrestricted_test() const {
  std::map<ValidatorFlags, std::string> largest;
  for (const TestFiles& files : files_) {
    const engine::TestPointer test = judge_.tests.test(files.input);
    std::string& text = largest[files.validator_flags];
    if (test->text().size() > text.size()) text = test->text();
  }
  std::set<ValidatorFlags> tried;
  for (std::size_t place = files_.size(); place-- > 0;) {
    const ValidatorFlags& flags = files_[place].validator_flags;
    const auto is_taken = [&](const auto& other) {
      return other.first == flags || open_.validators_accept(other.second, flags);
    };
    if (!files_[place].is_sample && tried.insert(flags).second && std::ranges::all_of(largest, is_taken))
      return place;
  }
  return files_.size() - 1;
}

// A subtask that has all the tests before it includes them. One that has only some of them gets copies.
void OwnTests::take_subtasks() {
  std::vector<data::Subtask> stated = package_.data.rules.subtasks;
  std::erase_if(stated, [](const data::Subtask& subtask) { return subtask.points == 0; });
  const auto has_whole_points = [](const data::Subtask& it) {
    return it.points == std::floor(it.points) && it.one_of.empty();
  };
  if (!package_.data.rules.is_scored || !std::ranges::all_of(stated, has_whole_points))
    throw InputError(
        "only the package's own format can hold its scores, which are not whole points for groups that pass");
  if (stated.empty()) return;
  std::set<std::string> earlier;
  std::erase_if(planned_, [](const data::PlannedTest& test) { return !test.sample; });
  for (const data::Subtask& subtask : stated) {
    std::set<std::string> digests;
    for (const std::string& name : subtask.all_of) digests.insert(digests_.at(name));
    const bool includes =
        !earlier.empty() && digests.size() > earlier.size() && std::ranges::includes(digests, earlier);
    rules_.subtasks.push_back({.points = subtask.points, .includes_earlier = includes});
    for (const TestFiles& files : files_) {
      if (subtask.has(files.input) && !(includes && earlier.contains(digests_.at(files.input))))
        planned_.push_back({.label = "own",
                            .origin = "package",
                            .subtask = rules_.subtasks.size(),
                            .own_name = files.input});
    }
    if (subtask_of_model_ == 0 && (subtask.has(files_[model_].input) || &subtask == &stated.back()))
      subtask_of_model_ = rules_.subtasks.size();
    earlier.merge(digests);
  }
  const auto is_lost = [&](const TestFiles& files) {
    return !files.is_sample && !earlier.contains(digests_.at(files.input));
  };
  if (std::ranges::any_of(files_, is_lost))
    notes_.emplace_back("left out the secret tests that are worth no points");
}

void OwnTests::make_room(const support::TomlReader& toml, const data::RecipeChanges& changes,
                         data::Recipe& recipe) const {
  constexpr std::size_t most_added = 100;
  if (recipe.names_subtasks || !recipe.own.samples.empty())
    toml.fail(toml.root(), "a package keeps its own samples and subtasks");
  const data::Room usual = data::Recipe{}.whole_room;
  if (!changes.max_tests && recipe.whole_room.files == usual.files)
    recipe.whole_room.files = room_.files + most_added;
  if (!changes.max_size && recipe.whole_room.bytes == usual.bytes) recipe.whole_room.bytes += room_.bytes;
}

void OwnTests::add_to(data::TestPlan& plan, const data::Subject& subject) const {
  for (const data::PlannedTest& test : planned_)
    plan.add(test, judge_.tests.test(test.own_name)->text(), subject);
  plan.notes.insert(plan.notes.end(), notes_.begin(), notes_.end());
}

engine::TestPointer OwnTests::test_with(const std::string& digest) const {
  return names_.contains(digest) ? judge_.tests.test(names_.at(digest)) : nullptr;
}

bool OwnTests::is_passed_by_all(const engine::Test& test, unsigned jobs) const {
  const double factor = package_.derivation ? package_.derivation->factor : 1;
  std::atomic<bool> is_passed = true;
  support::parallel_for(accepted_.size(), jobs, [&](std::size_t place, unsigned) {
    if (!is_passed) return;
    const engine::Program& solution = accepted_[place].program.value();
    engine::Workbench bench(open_.problem());
    const engine::Judgement judgement = judge(solution, test, bench);
    if (!judgement.passed() || factor * judgement.cpu_seconds > solution.time_limit) is_passed = false;
  });
  return is_passed;
}

}  // namespace mahjong::given
