// How a user's problem reads and checks the tests of a test set.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mahjong/given/problem.hpp"
#include "mahjong/support/text.hpp"
#include "open_problem.hpp"

namespace mahjong::given {
namespace {

// Notes which shapes the test has at an eighth of the largest size. Shapes matter little below a thousand.
void add_shapes_of(const spec::Model& model, const engine::Test& test, std::uint64_t longest,
                   std::map<std::string, bool>& shapes) {
  if (longest < 1000) return;
  const bool is_read = opened(test).weight && opened(test).weight->longest >= longest / 8;
  for (const auto& [shape, is_seen] :
       shapes_seen(model, is_read ? read_input(model, test.text(), "") : spec::Input(model), longest / 8))
    shapes[shape] |= is_seen;
}

}  // namespace

// A generator of BAPCtools may write the answer too. A link there could lead to a file of the user's.
engine::TestPointer OpenGiven::read_test(const TestFiles& files, const description::Note& /*note*/) const {
  const description::TestSet& data = description.data;
  std::optional<support::TemporaryFolder> made;
  std::string text;
  if (!files.generator.empty())
    text = whole_.parts->lend_caller()
               ->generate(parse_id(description, files.generator), made.emplace().path())
               ->text();
  if (!made || !files.stands_in.empty())
    text = store::read_input_file(files.stands_in.empty() ? data.root / files.input : files.stands_in);
  engine::TestPointer test = problem()->load(text, data.name / files.input);
  for (const std::string& answer : files.answers)
    problem()->load_answers(*test, store::read_answer_file(data.root / answer), data.name / answer);
  if (made && files.answers.empty()) {
    if (const support::Path file = made->path() / "testcase.ans"; is_regular_file(symlink_status(file)))
      problem()->load_answers(*test, store::read_answer_file(file), "the generated answer to " + files.input);
  }
  return test;
}

// A reference is often a brute force. Where it gives no answer the file stands, and it is spared larger
// tests.
void OpenGiven::require_answers_right(const engine::Test& test, const TestFiles& files,
                                      engine::Referee& referee, const description::Note& note) const {
  if (!helpers_.reference || files.answers.empty() || description.judges_own_tests() ||
      test.text().size() >= too_large_for_reference_)
    return;
  const std::string name = description.data.name / files.input;
  const engine::TestPointer again = problem()->load(test.text(), name);
  opened(*again).is_legal = opened(test).is_legal;
  opened(*again).weight = opened(test).weight;
  try {
    referee.solve(*again, engine::Solving::usual);
  } catch (const engine::ProblemFault&) {
  }
  if (!opened(*again).answer) {
    too_large_for_reference_ = test.text().size();
    return note(fmt::format(
        "the reference gives no answer to {}, so for tests of that size the answer files stand alone", name));
  }

  engine::Execution execution;
  execution.outcome.output = again->answers();
  std::string how;
  try {
    const engine::Comparison comparison = referee.check(test, execution, engine::Kind::process);
    if (comparison.mismatches.empty()) return;
    how = comparison.hint;
  } catch (const engine::CheckerFault& fault) {
    how = fault.what();
  }
  throw InputError(
      fmt::format("the data and the reference disagree, so one of them is wrong: by {}, the reference's "
                  "answer is wrong{}{}",
                  (description.data.name / files.answers.front()).string(), how.empty() ? "" : "; ", how));
}

void OpenGiven::require_format(const std::string& text, const std::string& name, const std::string& bounds,
                               bool is_strict) const {
  if (description.spec)
    read_input(within(bounds).statement().model, text, name,
               is_strict ? spec::Layout::exact : spec::Layout::any);
}

bool OpenGiven::validators_accept(std::string_view bytes, const ValidatorFlags& flags) const {
  return !whole_.parts->lend_caller()->refusal_with(bytes, flags);
}

// A bound that other constraints rule out is no fault of the data, so the generator must show a way to it.
bool OpenGiven::is_reachable(std::uint32_t situation) const {
  constexpr std::uint64_t most_tries = 6;
  for (std::uint64_t seed = 0; seed < most_tries && description.is_spec_generating(); ++seed) {
    const std::uint64_t n = seed % 2 == 0 ? 8 : largest_argument;
    const engine::TestPointer test =
        problem()->generate(id_of(whole_.statement(), {.seed = seed, .n = n, .cases = n, .aim = situation}));
    if (std::ranges::count(opened(*test).situations, situation) > 0) return true;
  }
  return false;
}

description::Coverage OpenGiven::coverage_of(const description::NextTest& next,
                                             const description::Rules& /*rules*/) const {
  std::set<std::uint32_t> reached;
  std::map<std::string, bool> shapes;
  while (const engine::TestPointer test = next()) {
    reached.insert(opened(*test).situations.begin(), opened(*test).situations.end());
    if (description.spec) add_shapes_of(whole_.statement().model, *test, description.longest(), shapes);
  }
  if (!description.spec) return {};

  description::Coverage coverage;
  const std::vector<spec::Situation>& checklist = whole_.statement().model.checklist;
  std::string unreachable;
  for (std::uint32_t situation = 0; situation < checklist.size(); ++situation) {
    if (reached.contains(situation)) continue;
    if (is_reachable(situation)) {
      coverage.never_hit.push_back(checklist[situation].text);
    } else {
      unreachable += (unreachable.empty() ? " These may be impossible: " : "; ") +
                     support::printable(checklist[situation].text);
    }
  }
  coverage.summary =
      fmt::format("Situations reached: {} of {}.{}\n", reached.size(), checklist.size(), unreachable);
  Words lacking;
  for (const auto& [shape, is_seen] : shapes) {
    if (!is_seen) lacking.push_back(support::printable(shape));
  }
  if (!lacking.empty())
    coverage.summary += fmt::format("No large test has these shapes: {}.\n", fmt::join(lacking, "; "));
  return coverage;
}

}  // namespace mahjong::given
