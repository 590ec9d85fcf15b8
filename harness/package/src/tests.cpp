#include "mahjong/package/tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "listing.hpp"
#include "mahjong/judge/output.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::package {
namespace {

bool is_test_data(const support::Path& path) {
  return std::none_of(path.begin(), path.end(), [](const support::Path& part) {
    return part.string().starts_with('.') || part == "__MACOSX" || part == "invalid_input" ||
           part == "invalid_answer" || part == "invalid_output";
  });
}

}  // namespace

TestFolder find_tests(const support::Path& folder) {
  TestFolder found;
  std::set<std::string> answers;
  for (const support::Path path : files_below(folder)) {
    if (!is_test_data(path)) continue;
    const bool is_input = path.extension() == ".in";
    if (!is_input && path.extension() != ".ans" && path.extension() != ".out") continue;
    if (!is_plain_file(folder / path)) throw InputError((folder / path).string() + " is not a readable file");
    if (is_input) {
      found.tests.push_back({path, {}});
    } else {
      answers.insert(path);
    }
  }
  if (found.tests.empty()) throw InputError(fmt::format("there are no .in files in {}", folder.string()));
  for (TestFiles& test : found.tests) {
    for (const char* const extension : {".ans", ".out"}) {
      const std::string answer = support::Path(test.input).replace_extension(extension);
      if (answers.erase(answer) > 0) test.answers.push_back(answer);
    }
  }
  found.stray_answers.assign(answers.begin(), answers.end());
  return found;
}

judge::Trial certified_trial(Input input) {
  judge::Trial trial;
  trial.input = std::move(input);
  for (const Case& problem : trial.input)
    trial.rulings.push_back({judge::require_certified(problem), judge::Evidence::certificate, std::nullopt});
  return trial;
}

void require_right_answers(const judge::Trial& trial, const support::Path& file, const std::string& name) {
  const std::vector<Answer> given = judge::read_answers(support::read_file(file), name);
  const std::vector<Answer> right = trial.answers();
  if (given.size() != right.size())
    throw InputError(fmt::format("{} answers {} of {} cases", name, given.size(), right.size()));
  const auto [wrong, expected] = std::mismatch(given.begin(), given.end(), right.begin());
  if (wrong == given.end()) return;
  throw InputError(fmt::format("{}: case {}: the answer given is {}, but the certified one is {}", name,
                               wrong - given.begin() + 1, answer_text(*wrong), answer_text(*expected)));
}

std::vector<judge::Judgement> judge_all(const std::vector<judge::CandidatePointer>& programs,
                                        const judge::Trial& trial, std::vector<judge::Workbench>& benches) {
  if (programs.empty()) return {};
  trial.text();  // before threads share it
  std::vector<judge::Judgement> judgements(programs.size());
  support::parallel_for(programs.size(), static_cast<unsigned>(benches.size()),
                        [&](std::size_t i, unsigned worker) {
                          judgements[i] = judge::judge(*programs[i], trial, benches[worker]);
                        });
  for (std::size_t i = 0; i < programs.size(); ++i) {
    if (judgements[i].verdict == judge::Verdict::TLE)
      judgements[i] = judge::judge(*programs[i], trial, benches.front());
  }
  return judgements;
}

}  // namespace mahjong::package
