#include "reports.hpp"

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

engine::Run unstarted_run(const Arguments& arguments, const std::vector<std::string>& programs,
                          std::uint64_t seed) {
  const bool is_own = gives_a_problem(arguments);
  engine::Settings settings{is_own ? given::scope_of({.arguments = words_for_problem(arguments)})
                                   : boards::to_engine({})};
  settings.scope.seed = seed;
  settings.corpus = arguments.text("corpus").value_or(settings.corpus);
  if (!is_own) settings.programs.push_back(boards::own_solver().identity);
  for (const std::string& program :
       is_own&& programs.empty() ? std::vector<std::string>{"the reference"} : programs)
    settings.programs.push_back({{support::printable(program), "", "", ""}});
  engine::Run run(stored_problem(settings.scope), settings);
  engine::note_start(run.state);
  return run;
}

template <class Kind>
bool is(const std::exception& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

}  // namespace

// The earlier reports go at once, so that not even a kill leaves them standing as this run's.
std::vector<support::Path> set_reports_aside(const support::Path& folder) {
  std::vector<support::Path> earlier = report::reports_in(folder);
  if (earlier.empty()) return earlier;
  const support::FolderLock lock(folder, support::FolderLock::Mode::exclusive_or_fail);
  for (const support::Path& file : earlier) std::filesystem::rename(file, report::set_aside(file));
  return earlier;
}

Exit replacing_reports(const Arguments& arguments, const Attempt& attempt,
                       const std::function<Exit()>& work) {
  namespace fs = std::filesystem;
  const std::optional<std::string> out = arguments.text("out");
  if (!out) return work();
  if (!arguments.has("resume")) engine::require_checkpoints_replaceable(*out);
  const std::vector<support::Path> earlier = set_reports_aside(*out);
  try {
    return work();
  } catch (const std::exception& error) {
    const bool has_started = !report::reports_in(*out).empty();
    const bool is_mistake = is<InputError>(error) && !is<toolchain::CompileError>(error) &&
                            !is<toolchain::MissingTool>(error) && !attempt.is_command_sound;
    if (is_mistake && !has_started) {
      for (const support::Path& file : earlier) fs::rename(report::set_aside(file), file);
    }
    if (is_mistake || has_started) throw;
    engine::Run run = unstarted_run(arguments, attempt.programs, attempt.seed);
    run.state.status = support::stop_requested() ? engine::Status::interrupted : engine::Status::fault;
    run.state.problems = {support::printable_lines(error.what())};
    try {
      support::make_folders(*out);
      report::write_reports(run, *out);
    } catch (const std::exception&) {  // the first error says more
    }
    throw;
  }
}

}  // namespace mahjong::cli
