#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong::package {
namespace {

struct NamedInput {
  std::string name;
  Input input;
};

struct Bundle {
  Input input;
  std::string names;
};

// A regression of several cases depends on what a program has seen before, so it starts a file while
// there are files to start. Single cases fill what is left.
Bundle* bundle_for(const Input& input, const Recipe& recipe, std::vector<Bundle>& bundles) {
  const auto roomy = std::find_if(bundles.begin(), bundles.end(), [&](const Bundle& bundle) {
    return bundle.input.size() + input.size() <= recipe.limits.max_cases;
  });
  if ((input.size() > 1 || roomy == bundles.end()) && bundles.size() < recipe.room.files)
    return &bundles.emplace_back();
  return roomy != bundles.end() ? &*roomy : nullptr;
}

void add_regressions(const Recipe& recipe, const store::Entries& corpus, TestPlan& plan) {
  std::vector<NamedInput> chosen;
  std::uint64_t bytes = 0;
  for (const std::string& name : corpus.names()) {  // small boards first
    NamedInput regression{
        name, boards::input_of(*engine::load_regression(corpus, name, *boards::problem_for()).test)};
    const std::size_t size = input_text(regression.input).size();
    if (!is_within(regression.input, recipe.limits)) {
      plan.left_out.push_back(fmt::format("regression {}: it is outside the limits", name));
    } else if (bytes + size > recipe.room.bytes) {
      plan.left_out.push_back(fmt::format("regression {}: no room; raise size in [regressions]", name));
    } else {
      bytes += size;
      chosen.push_back(std::move(regression));
    }
  }
  std::stable_partition(chosen.begin(), chosen.end(),
                        [](const NamedInput& regression) { return regression.input.size() > 1; });
  std::vector<Bundle> bundles;
  for (const NamedInput& regression : chosen) {
    if (Bundle* const bundle = bundle_for(regression.input, recipe, bundles)) {
      bundle->input.insert(bundle->input.end(), regression.input.begin(), regression.input.end());
      bundle->names += ' ' + regression.name;
      ++plan.regressions;
    } else {
      plan.left_out.push_back(
          fmt::format("regression {}: no room; raise files in [regressions]", regression.name));
    }
  }
  for (Bundle& bundle : bundles) {
    plan.tests.push_back({plan.tests.size() + 1, "regressions", false, "regressions" + bundle.names,
                          [input = std::move(bundle.input)] { return input; }});
  }
}

}  // namespace

TestPlan plan_tests(const Recipe& recipe, const store::Entries& corpus) {
  TestPlan plan;
  for (const bool sample : {true, false}) {
    for (const gen::Id& id : sample ? recipe.samples : recipe.secret) {
      plan.tests.push_back({plan.tests.size() + 1, fmt::format("{}-n{}", id.family->name, id.n), sample,
                            "id " + gen::to_string(id), [id] { return gen::generate(id).input; }});
    }
  }
  add_regressions(recipe, corpus, plan);
  return plan;
}

}  // namespace mahjong::package
