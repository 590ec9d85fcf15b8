// Where a run's folder keeps its checkpoints, and how a run is loaded from it with its findings' files.
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/copies.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/support/replacing.hpp"

namespace mahjong::engine {

support::Path previous_checkpoint_path(const support::Path& folder) {
  return folder / "checkpoint.previous.json";
}

void require_checkpoints_replaceable(const support::Path& folder) {
  const auto is_ours = [](const support::Path& file) {
    return support::starts_with_marks({R"({"format":)", R"("settings":{"bounds":)"})(file) ||
           support::starts_with_marks({R"({"budget":{"inputs":)"})(file);  // before format 3
  };
  for (const support::Path& file :
       {checkpoint_path(folder), previous_checkpoint_path(folder), merged_run_path(folder)})
    support::require_replaceable(file, is_ours);
}

std::optional<Run> load_run(const support::Path& folder, const ProblemMaker& make_problem) {
  return load_run_file(checkpoint_path(folder), make_problem);
}

std::optional<Run> load_run_file(const support::Path& file, const ProblemMaker& make_problem) {
  const support::Path folder = file.parent_path();
  if (!support::is_present(file)) return std::nullopt;
  Run run = parse_checkpoint(support::read_file_within(file, 256 * support::mebibyte, "a checkpoint"), file,
                             make_problem);
  for (Finding& finding : run.state.findings) {
    if (!finding.is_failure()) continue;
    // A link in someone's run could bring any file of ours into a report.
    if (std::filesystem::is_regular_file(std::filesystem::symlink_status(folder / output_file(finding))))
      finding.output =
          std::make_shared<const std::string>(store::read_input_file(folder / output_file(finding)));
    finding.input = load_regression(store::Entries(folder), finding.regression, *run.problem).test;
    for (const Mismatch& mismatch : finding.judgement.mismatches) {
      if (mismatch.case_index >= finding.input->size().cases)
        throw InputError(file.string() + " is damaged: a finding names a case that is not there");
    }
  }
  return run;
}

}  // namespace mahjong::engine
