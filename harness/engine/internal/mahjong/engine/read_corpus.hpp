// Reads every regression of a corpus and of its relatives. One damaged entry does not hide the rest.
#pragma once

#include "mahjong/engine/regressions.hpp"

namespace mahjong::engine {

enum class Answers : std::uint8_t { as_stored, renewed, checked };

struct CorpusVisitor {
  std::function<void(const Regression&)> whole;
  std::function<void(const std::string& name, bool is_too_new, const std::string& why)> unread;
};

struct CorpusTally {
  std::size_t whole = 0;
  std::size_t damaged = 0;
  std::size_t too_new = 0;
  std::size_t set_aside = 0;  // since the problem does not allow their inputs now
};

CorpusTally read_corpus(const store::Entries& corpus, const ProblemPointer& problem, Answers answers,
                        const CorpusVisitor& visitor, const Observer& observer);

}  // namespace mahjong::engine
