#include "reports.hpp"

#include "chosen_problem.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

engine::Run unstarted_run(const Arguments& arguments, const std::vector<std::string>& programs,
                          std::uint64_t seed) {
  const bool is_own = gives_a_problem(arguments);
  engine::Settings settings{is_own ? external::scope_of({}, {}, words_for_problem(arguments))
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

}  // namespace

Exit replacing_reports(const Arguments& arguments, const std::vector<std::string>& programs,
                       const std::uint64_t& seed, const std::function<Exit()>& work) {
  const std::optional<std::string> out = arguments.text("out");
  if (!out) return work();
  const bool had_reports = report::has_reports(*out);
  if (had_reports) {
    const support::FolderLock lock(*out, support::FolderLock::Mode::exclusive_or_fail);
    report::remove_reports(*out);
  }
  try {
    return work();
  } catch (const std::exception& error) {
    const bool is_mistake = dynamic_cast<const InputError*>(&error) != nullptr &&
                            dynamic_cast<const toolchain::CompileError*>(&error) == nullptr;
    if (report::has_reports(*out) || (is_mistake && !had_reports)) throw;
    engine::Run run = unstarted_run(arguments, programs, seed);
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
