// Between release 1.0's types and the engine's.
#pragma once

#include "mahjong/boards/problem.hpp"
#include "mahjong/campaign/run.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::compat {

engine::Judgement to_engine(const judge::Judgement& it);
engine::Finding to_engine(const campaign::Finding& it);
engine::Coverage to_engine(const campaign::Coverage& it);
engine::Timeline to_engine(const std::vector<campaign::Moment>& timeline);
engine::Run to_engine(const campaign::Run& it);
engine::Observer to_engine(const campaign::Observer& it);

// `candidate` must outlive the result, and so must `bench`; without one, each thread gets its own.
engine::Program to_engine(const judge::Candidate& candidate, judge::Workbench* bench = nullptr);

judge::Identity to_1_0(const engine::Identity& it);
std::vector<judge::Mismatch> to_1_0(const std::vector<engine::Mismatch>& mismatches);
judge::Judgement to_1_0(const engine::Judgement& it);
campaign::Finding to_1_0(const engine::Finding& it);
std::vector<campaign::Finding> to_1_0(const std::vector<engine::Finding>& findings);
campaign::Coverage to_1_0(const engine::Coverage& it);
std::vector<campaign::Moment> to_1_0(const engine::Timeline& timeline);
campaign::Run to_1_0(const engine::Run& it);

engine::Identity identity_from(const judge::Identity& it);

// What `convert` makes of each item.
template <class Item, class Convert>
auto each(const std::vector<Item>& items, const Convert& convert) {
  std::vector<decltype(convert(items.front()))> converted;
  converted.reserve(items.size());
  for (const Item& item : items) converted.push_back(convert(item));
  return converted;
}

}  // namespace mahjong::compat
