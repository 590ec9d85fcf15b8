// Where a problem's tests come from: its generators, its spec, or its package.
#pragma once

#include "jury.hpp"
#include "mahjong/engine/gate.hpp"

namespace mahjong::given {

// The references that a source is made with must outlive it. Thread-safe.
class Source : public engine::HeavyInputs {
 public:
  // Returns the sizes and families, to which the problem adds what its answers rest on.
  virtual engine::Legend legend() const = 0;
  virtual engine::Checklist checklist() const { return {}; }
  // Does now what the first test would otherwise wait for.
  virtual void prepare() const {}
  // Returns the test at a position of the schedule, solved as far as the jury can.
  virtual engine::Scheduled test_at(std::uint64_t position, Jury& jury) const = 0;
  virtual bool looks_like_id(const std::string& word) const = 0;
  // Returns the legal test that an ID names. Throws InputError for a word that is no ID of this source.
  virtual std::shared_ptr<TextTest> test_named(const std::string& id, Caller& caller) const {
    std::shared_ptr<TextTest> test = caller.generate(parse_id(caller.problem, id));
    caller.require_legal(*test);
    return test;
  }
  // Offers the gate small tests, within a budget that depends on whether edits can do the rest.
  virtual void regenerate(engine::Gate& gate, const engine::Problem& problem) const = 0;
};

struct Parts;

// Returns the one of the next three that the problem calls for.
std::unique_ptr<Source> source_for(Parts& parts);
std::unique_ptr<Source> generators_source(const Description& problem, std::uint64_t seed);
std::unique_ptr<Source> package_source(Parts& parts);
std::unique_ptr<Source> spec_source(const Description& problem, const engine::Scope& scope);

}  // namespace mahjong::given
