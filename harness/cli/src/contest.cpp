#include "contest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/or_null.hpp"
#include "mahjong/engine/problem.hpp"
#include "mahjong/formats/package.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

constexpr std::uint64_t night_format = 1;
constexpr const char* night_file = "contest.json";

}  // namespace

std::optional<Night> load_night(const support::Path& folder) try {
  if (!support::is_present(folder / night_file)) return std::nullopt;
  const auto json = nlohmann::json::parse(
      support::read_file_within(folder / night_file, 16 * support::mebibyte, "a contest's run"));
  store::require_known_format(json.at("format"), night_format, folder / night_file);
  Night night{support::printable(json.at("title").get<std::string>()),
              json.at("seed"),
              {},
              json.at("problems"),
              json.at("is_complete")};
  if (!json.at("seconds").is_null()) night.seconds = json["seconds"];
  for (const auto& [name, cause] : night.causes) {
    if (name != formats::folder_name_for(name))
      throw InputError((folder / night_file).string() + " is damaged: a problem's name is a path");
  }
  return night;
} catch (const nlohmann::json::exception& error) {
  throw InputError(fmt::format("{} is damaged: {}", (folder / night_file).string(), error.what()));
}

std::optional<ContestRun> ContestRun::named_by(const Arguments& arguments, report::Console& console) {
  const support::Path folder = names_a_package(arguments) ? arguments.required("problem") : "";
  const std::vector<formats::ContestProblem> problems = formats::problems_in(folder);
  if (problems.empty()) return std::nullopt;
  const std::vector<std::string> words = problem_words(arguments);
  const auto own = std::ranges::find_if(words, [](const std::string& word) {
    return !word.starts_with("--problem") && !word.starts_with("--helper");
  });
  if (own != words.end() || !arguments.operands.empty())
    throw InputError(fmt::format(
        "{} is for one problem, and {} holds {}; name one, such as {}",
        own != words.end() ? own->substr(0, own->find('=')) : arguments.operands.front(), folder.string(),
        support::counted(problems.size(), "problem"), problems.front().place.string()));
  std::vector<std::string> names(problems.size());
  std::ranges::transform(problems, names.begin(), &formats::ContestProblem::name);
  std::optional<ContestRun> run(std::in_place, arguments,
                                support::printable(std::filesystem::canonical(folder).filename().string()),
                                names, console);
  for (const formats::ContestProblem& problem : problems) run->places_.push_back(problem.place);
  return run;
}

ContestRun::ContestRun(const Arguments& arguments, const std::string& title,
                       const std::vector<std::string>& names, report::Console& console)
    : contest{title}, arguments_(arguments), console_(console), exits_(names.size(), Exit::bad_input) {
  for (const std::string& name : names) contest.rows.push_back({name});
  support::stop_on_signals();
  if (!out_) return;
  if (support::is_present(engine::checkpoint_path(*out_)))
    throw InputError(out_->string() + " holds one problem's run; choose another --out");
  report::reports_in(*out_);  // which refuses files that are not ours
  support::require_replaceable(*out_ / night_file,
                               support::starts_with_marks({R"({"format":)", R"("problems":)"}));
  support::make_folders(*out_);
  lock_.emplace(*out_, support::FolderLock::Mode::exclusive_or_fail);
}

void ContestRun::run(std::size_t problem, const ProblemWork& work) {
  if (support::stop_requested()) return;
  report::ContestRow& row = contest.rows[problem];
  Arguments own = arguments_;
  if (!places_.empty()) own.set("problem", places_[problem].string());
  if (out_) own.set("out", (*out_ / row.name).string());
  // A package finds a default corpus of its own, and a problem file may not.
  if (arguments_.has("corpus") || (!places_.empty() && !names_a_package(own)))
    own.set("corpus", (support::Path(arguments_.text("corpus").value_or("corpus")) / row.name).string());
  console_.note(fmt::format("{}, problem {} of {}", row.name, problem + 1, contest.rows.size()));
  try {
    if (!places_.empty() && !std::filesystem::exists(places_[problem]))
      throw InputError("there is no " + places_[problem].string());
    exits_[problem] = work(own, row);
  } catch (const support::Interrupted&) {
  } catch (const std::exception& error) {
    console_.note(row.cause = support::printable_lines(error.what()));
    if (row.junit.empty() || row.verdict == "PASSED")
      row = {.name = row.name, .headline = "it could not be run.", .cause = row.cause};
    const bool is_input = dynamic_cast<const InputError*>(&error) != nullptr ||
                          dynamic_cast<const engine::ProblemFault*>(&error) != nullptr;
    exits_[problem] = row.has_news ? Exit::failure_found : is_input ? Exit::bad_input : Exit::fault;
  }
  write_reports();
}

void ContestRun::write_reports() const {
  if (!out_) return;
  if (night_) {
    nlohmann::json json{{"format", night_format},
                        {"title", night_->title},
                        {"seed", night_->seed},
                        {"is_complete", contest.status == engine::Status::complete},
                        {"seconds", engine::or_null(night_->seconds)}};
    for (const report::ContestRow& row : contest.rows)
      json["problems"].push_back(nlohmann::json::array({row.name, row.cause}));
    support::write_atomically(*out_ / night_file, json.dump(2) + '\n');
  }
  report::write_reports(contest, *out_);
}

Exit ContestRun::finish(bool is_complete) {
  const bool was_stopped = support::stop_requested();
  contest.status = was_stopped   ? engine::Status::interrupted
                   : is_complete ? engine::Status::complete
                                 : engine::Status::incomplete;
  write_reports();
  console_.print(report::contest_text(contest, console_.style()));
  if (was_stopped) return Exit::interrupted;
  if (!is_complete) return Exit::bad_input;
  return std::ranges::count(exits_, Exit::failure_found) > 0 ? Exit::failure_found : std::ranges::max(exits_);
}

}  // namespace mahjong::cli
