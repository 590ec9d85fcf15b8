// Packs the corpus's regressions into the room that is left.
#include "mahjong/engine/regressions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/boards/problem.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/text.hpp"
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

  // A kept test stays whatever the room, and new regressions may fill it up.
  void keep(const KeptTest& test) {
    const std::string names = test.origin.substr(std::min(test.origin.find(' '), test.origin.size()));
    bundles_.push_back({test.input, names, first_subtask_for(test.input, rules_)});
    kept_bytes_ += size_of(test.input);
    for (const std::string& name : support::split_words(names)) kept_names_.insert(name);
    plan_.regressions = kept_names_.size();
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
  std::uint64_t size_of(const Input& input) const {
    return counts_answers_ ? bytes_of_test(input) : input_text(input).size();
  }

  void leave_out(const std::string& name, const std::string& reason) {
    plan_.notes.push_back(fmt::format("left out regression {}: {}", name, reason));
  }

  std::vector<Bundle> choose(const store::Entries& corpus) {
    std::vector<Bundle> chosen;
    std::uint64_t bytes = kept_bytes_;
    for (const std::string& name : corpus.names()) {  // small boards first
      if (kept_names_.contains(name)) continue;
      const Input input =
          boards::input_of(*engine::load_regression(corpus, name, *boards::problem_for()).test);
      const std::uint64_t size = size_of(input);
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
  std::set<std::string> kept_names_;
  std::uint64_t kept_bytes_ = 0;
};

}  // namespace

void add_regressions(const Recipe& recipe, const store::Entries& corpus, const std::vector<KeptTest>& kept,
                     TestPlan& plan) {
  RegressionPacker packer(recipe, plan);
  for (const KeptTest& test : kept) packer.keep(test);
  packer.pack(corpus);
}

}  // namespace mahjong::package
