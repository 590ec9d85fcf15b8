// Packs the corpus's regressions into the room that is left.
#include "mahjong/engine/regressions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/writer.hpp"
#include "plan.hpp"

namespace mahjong::package {
namespace {

struct Bundle {
  Input input;
  std::string names;
  std::size_t subtask = 0;
};

class RegressionPacker {
 public:
  RegressionPacker(const Recipe& recipe, TestPlan& plan)
      : rules_(recipe.rules), room_(recipe.room), plan_(plan) {
    if (!recipe.secret.empty()) return;
    const gen::DataRoom& whole = recipe.whole_room;
    const std::size_t files = whole.files - std::min<std::size_t>(whole.files, plan.tests.size());
    const std::uint64_t bytes = whole.bytes - std::min(whole.bytes, plan.bytes);
    if (files < room_.files) files_key_ = "max-tests";
    if (bytes < room_.bytes) bytes_key_ = "max-size";
    room_ = {std::min(room_.files, files), std::min(room_.bytes, bytes)};
    counts_answers_ = true;
  }

  void pack(const store::Entries& corpus) {
    std::vector<Bundle> chosen = choose(corpus);
    std::stable_partition(chosen.begin(), chosen.end(),
                          [](const Bundle& regression) { return regression.input.size() > 1; });
    for (const Bundle& regression : chosen) {
      if (Bundle* const bundle = bundle_for(regression)) {
        bundle->input.insert(bundle->input.end(), regression.input.begin(), regression.input.end());
        bundle->names += ' ' + regression.names;
        ++plan_.regressions;
      } else {
        leave_out(regression.names, "no room; raise " + files_key_);
      }
    }
    for (Bundle& bundle : bundles_) {
      plan_.add({.label = "regressions",
                 .origin = "regressions" + bundle.names,
                 .make = nullptr,
                 .subtask = bundle.subtask},
                std::move(bundle.input));
    }
  }

 private:
  void leave_out(const std::string& name, const std::string& reason) {
    plan_.notes.push_back(fmt::format("left out regression {}: {}", name, reason));
  }

  std::vector<Bundle> choose(const store::Entries& corpus) {
    std::vector<Bundle> chosen;
    std::uint64_t bytes = 0;
    for (const std::string& name : corpus.names()) {  // small boards first
      const Input input =
          boards::input_of(*engine::load_regression(corpus, name, *boards::problem_for()).test);
      const std::uint64_t size = counts_answers_ ? bytes_of_test(input) : input_text(input).size();
      if (!is_within(input, rules_.limits)) {
        leave_out(name, "it is outside the limits");
      } else if (bytes + size > room_.bytes) {
        leave_out(name, "no room; raise " + bytes_key_);
      } else {
        bytes += size;
        chosen.push_back({input, name, first_subtask_for(input, rules_)});
      }
    }
    return chosen;
  }

  // A regression of several cases depends on what a program has seen before, so it starts a file while
  // there are files to start. Single cases fill what is left.
  Bundle* bundle_for(const Bundle& regression) {
    const auto roomy = std::ranges::find_if(bundles_, [&](const Bundle& bundle) {
      return bundle.subtask == regression.subtask &&
             bundle.input.size() + regression.input.size() <= limits_of(bundle.subtask, rules_).max_cases;
    });
    if ((regression.input.size() > 1 || roomy == bundles_.end()) && bundles_.size() < room_.files)
      return &bundles_.emplace_back(Bundle{{}, "", regression.subtask});
    return roomy != bundles_.end() ? &*roomy : nullptr;
  }

  const Rules& rules_;
  RegressionRoom room_;
  bool counts_answers_ = false;  // max-size does, and size in [regressions] does not
  std::string files_key_ = "files in [regressions]";
  std::string bytes_key_ = "size in [regressions]";
  TestPlan& plan_;
  std::vector<Bundle> bundles_;
};

}  // namespace

void add_regressions(const Recipe& recipe, const store::Entries& corpus, TestPlan& plan) {
  RegressionPacker(recipe, plan).pack(corpus);
}

}  // namespace mahjong::package
