// Packs the corpus's new regressions into the room that is left. A test that is kept never changes.
#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "mahjong/data/subject.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {
namespace {

struct Bundle {
  std::string text;
  std::string names;
  std::size_t subtask = 0;
  bool has_several_cases = false;
};

class RegressionPacker {
 public:
  RegressionPacker(const Subject& subject, const Recipe& recipe, Room kept_free, TestPlan& plan)
      : subject_(subject), rules_(recipe.rules), room_(recipe.room), plan_(plan) {
    const auto left = [](Room whole, Room taken) {
      return Room{whole.files - std::min(whole.files, taken.files),
                  whole.bytes - std::min(whole.bytes, taken.bytes)};
    };
    for (const PlannedTest& test : plan.tests) {
      if (!test.origin.starts_with("regressions ")) continue;
      for (const std::string& name : support::split_words(test.origin.substr(test.origin.find(' '))))
        kept_names_.insert(name);
      room_ = left(room_, {1, test.make().size()});
    }
    plan.regressions = kept_names_.size();
    if (!recipe.secret.empty()) return;
    const Room whole = left(left(recipe.whole_room, kept_free), {plan.tests.size(), plan.bytes});
    if (whole.files < room_.files) files_key_ = "max-tests";
    if (whole.bytes < room_.bytes) bytes_key_ = "max-size";
    room_ = {std::min(room_.files, whole.files), std::min(room_.bytes, whole.bytes)};
    counts_answers_ = true;
  }

  void pack(const store::Entries& corpus) {
    std::vector<Bundle> chosen = choose(corpus);
    std::stable_partition(chosen.begin(), chosen.end(), std::mem_fn(&Bundle::has_several_cases));
    for (const Bundle& regression : chosen) {
      if (place(regression)) {
        ++plan_.regressions;
      } else {
        leave_out(regression.names, "no room; raise " + files_key_);
      }
    }
    for (Bundle& bundle : bundles_)
      plan_.add({.label = "regressions", .origin = "regressions " + bundle.names, .subtask = bundle.subtask},
                std::move(bundle.text), subject_);
  }

 private:
  void leave_out(const std::string& name, const std::string& reason) {
    plan_.notes.push_back(fmt::format("left out regression {}: {}", name, reason));
  }

  std::optional<std::string> legal_text(const engine::Test& test) const try {
    return subject_.tidied(test.text(), "", rules_);
  } catch (const InputError&) {
    return std::nullopt;
  }

  std::vector<Bundle> choose(const store::Entries& corpus) {
    std::vector<Bundle> chosen;
    std::uint64_t bytes = 0;
    const auto consider = [&](const engine::Regression& regression) {
      const std::string& name = regression.name;
      const engine::TestPointer& test = regression.test;
      const std::optional<std::string> text = legal_text(*test);
      const std::uint64_t size = !text ? 0 : counts_answers_ ? subject_.bytes_of(*text) : text->size();
      if (!text) {
        leave_out(name, "it is outside the limits");
      } else if (plan_.digests.contains(support::sha256(*text))) {
        ++plan_.regressions;  // it is a test already
      } else if (bytes + size > room_.bytes) {
        leave_out(name, "no room; raise " + bytes_key_);
      } else {
        bytes += size;
        chosen.push_back({*text, name, subject_.subtask_for(*text, rules_), test->size().cases > 1});
      }
    };
    for (const std::string& name : corpus.names()) {  // the small ones first
      if (!kept_names_.contains(name))
        consider(engine::load_regression(corpus, name, *subject_.open->problem()));
    }
    const auto note = [&](const std::string& text) { plan_.notes.push_back(text); };
    for (const engine::Regression& borrowed : borrow_regressions(corpus, *subject_.open->problem(), note)) {
      if (!kept_names_.contains(borrowed.name)) consider(borrowed);
    }
    return chosen;
  }

  // A regression of several cases depends on what a program has seen before, so it starts a file while
  // there are files to start. Single cases fill what is left.
  bool place(const Bundle& regression) {
    const bool may_start = bundles_.size() < room_.files;
    for (Bundle& bundle : bundles_) {
      if ((regression.has_several_cases && may_start) || bundle.subtask != regression.subtask) continue;
      if (std::optional<std::string> both =
              subject_.joined(bundle.text, regression.text, rules_.bounds_of(bundle.subtask))) {
        bundle = {std::move(*both), bundle.names + ' ' + regression.names, bundle.subtask};
        return true;
      }
    }
    if (may_start) bundles_.push_back(regression);
    return may_start;
  }

  const Subject& subject_;
  const Rules& rules_;
  Room room_;
  bool counts_answers_ = false;  // max-size does, and size in [regressions] does not
  std::string files_key_ = "files in [regressions]";
  std::string bytes_key_ = "size in [regressions]";
  TestPlan& plan_;
  std::vector<Bundle> bundles_;
  std::set<std::string> kept_names_;
};

}  // namespace

void add_regressions(const Subject& subject, const Recipe& recipe, const store::Entries& corpus,
                     Room kept_free, TestPlan& plan) {
  RegressionPacker(subject, recipe, kept_free, plan).pack(corpus);
}

}  // namespace mahjong::data
