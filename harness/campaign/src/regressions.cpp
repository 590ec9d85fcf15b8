#include "mahjong/campaign/regressions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/campaign/keeping.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::campaign {
namespace {

std::vector<Answer> best_proved_answers(const Input& input) {
  judge::Referee referee;
  return judge::Trial(input, referee, judge::Scrutiny::certify).answers();
}

support::Path lasting_folder() {
  std::string pattern = std::filesystem::absolute(support::scratch_root()) / "mahjong-corpus-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) support::throw_file_error("create", pattern);
  return pattern;
}

}  // namespace

void store_finding(const Finding& finding, const store::Corpus& corpus, const std::string& run_key) {
  corpus.add(*finding.input, best_proved_answers(*finding.input),
             {finding.id, std::string(name_of(finding.judgement.verdict)), finding.judgement.signature,
              finding.program.short_name, run_key, folder_in_record(finding.program, corpus),
              finding.program.options});
}

std::string folder_in_record(const judge::Identity& program, const store::Corpus& corpus) {
  if (program.folder.empty()) return "";
  const support::Path root = std::filesystem::weakly_canonical(std::filesystem::absolute(corpus.root()));
  return support::Path(program.folder).lexically_relative(support::printable(root.string()));
}

void keep_and_show(Finding& finding, const store::Corpus& corpus, const std::optional<support::Path>& spare,
                   const Observer& observer, const std::string& run_key) {
  finding.kept_in.clear();
  try {
    store_finding(finding, corpus, run_key);
  } catch (const std::runtime_error& error) {
    tell(observer.note, error.what());
    try {
      finding.kept_in = spare ? *spare : lasting_folder();
      store_finding(finding, store::Corpus(finding.kept_in), run_key);
    } catch (const std::runtime_error& also) {
      finding.kept_in.clear();
      finding.regression.clear();
      tell(observer.found, finding);
      throw support::MachineFault(fmt::format("the finding above cannot be stored: {}", also.what()));
    }
  }
  tell(observer.found, finding);
}

void label_against(Finding& finding, const std::vector<std::string>& names) {
  if (finding.label == Label::fresh && std::binary_search(names.begin(), names.end(), finding.regression))
    finding.label = Label::known;
}

void publish(const Finding& finding, const store::Corpus& corpus, const Observer& observer,
             const std::string& run_key) {
  try {
    store_finding(finding, corpus, run_key);
  } catch (const std::exception&) {
    tell(observer.note,
         fmt::format("{} failed ({}) on {}, but the case cannot be stored", finding.program.name,
                     finding.judgement.signature, finding.id.empty() ? "the given file" : finding.id));
    throw;
  }
  tell(observer.found, finding);
}

store::Regression load_checked(const store::Corpus& corpus, const std::string& name) {
  store::Regression regression = corpus.load(name);
  const std::vector<Answer> answers = best_proved_answers(regression.input);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i] == regression.answers[i]) continue;
    throw InputError(fmt::format("{}: case {}: the stored answer is {}, but the right one is {}",
                                 corpus.file(name, ".ans").string(), i + 1,
                                 answer_text(regression.answers[i]), answer_text(answers[i])));
  }
  return regression;
}

}  // namespace mahjong::campaign
