#include "mahjong/engine/read_corpus.hpp"

#include <algorithm>

#include "mahjong/engine/ownership.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::engine {

CorpusTally read_corpus(const store::Entries& corpus, const ProblemPointer& problem, Answers answers,
                        const CorpusVisitor& visitor, const Observer& observer) {
  Workbench bench(problem);
  CorpusTally tally;
  const std::vector<std::string> names = corpus.names();
  const std::vector<Regression> borrowed = borrow_regressions(corpus, *problem, observer.note);
  if (names.empty() && borrowed.empty())
    observer.note("there are no regressions in " + corpus.root().string());
  for (const std::string& name : names) {
    support::throw_if_stopped();
    observer.status(name);
    Regression loaded;
    try {
      loaded = load_regression(corpus, name, *bench.problem);
      if (answers != Answers::as_stored && problem->definition() != nullptr &&
          !problem->is_in_scope(*loaded.test)) {
        ++tally.set_aside;
        observer.note(set_aside_text({corpus.file(name, store::Part::input)}));
        continue;
      }
      if (answers != Answers::as_stored) prove(loaded, corpus, bench);
      if (!loaded.why_stale.empty() && answers == Answers::checked)
        throw InputError(loaded.why_stale +
                         "; if the reference has been corrected since, put its answer there");
      if (!loaded.why_stale.empty()) observer.note(loaded.why_stale + ", whose answer is used");
    } catch (const InputError& error) {
      const bool too_new = dynamic_cast<const store::NewerFormat*>(&error) != nullptr;
      ++(too_new ? tally.too_new : tally.damaged);
      visitor.unread(name, too_new, error.what());
      continue;
    }
    ++tally.whole;
    visitor.whole(loaded);
  }
  tally.whole += borrowed.size();
  std::ranges::for_each(borrowed, visitor.whole);
  return tally;
}

}  // namespace mahjong::engine
