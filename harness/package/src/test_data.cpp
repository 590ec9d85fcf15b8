#include "mahjong/package/test_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/judge/running.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/parallel.hpp"

namespace mahjong::package {

std::string read_input_file(const support::Path& file) {
  return support::read_file_within(file, 2560 * support::mebibyte,
                                   "an input file");  // room for that many tiles
}

judge::Trial certified_trial(Input input) {
  judge::Trial trial;
  trial.input = std::move(input);
  for (const Case& problem : trial.input)
    trial.rulings.push_back({judge::require_certified(problem), judge::Evidence::certificate, std::nullopt});
  return trial;
}

void require_right_answers(const judge::Trial& trial, const support::Path& file, const std::string& name) {
  const std::vector<Answer> given = judge::read_answer_file(file, name);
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
  for (std::size_t i = 0; i < programs.size(); ++i)
    judgements[i] = judge::confirm_timeout(judgements[i], *programs[i], trial, benches.front());
  return judgements;
}

}  // namespace mahjong::package
