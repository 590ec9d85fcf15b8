// A spec's inputs as their IDs name them: how each is made, and how a search moves among them.
#pragma once

#include "source.hpp"
#include "spec_ids.hpp"
#include "spec_shapes.hpp"

namespace mahjong::given {

// The schedule is left to the class in spec_source.cpp.
class SpecInputs : public Source {
 public:
  SpecInputs(const Description& problem, const Words& words);

  bool looks_like_id(const std::string& word) const override { return word.starts_with("spec.v"); }
  std::shared_ptr<TextTest> test_named(const std::string& id, Caller& caller) const override {
    bool was_refused = false;
    return legal_test(id, caller, was_refused);
  }
  std::uint64_t shapes() const override { return shapes_.sweep; }
  std::uint64_t largest_n() const override { return longest_; }
  std::string drawn(std::uint64_t seed, std::uint64_t turn) const override;
  std::string changed(const std::string& id, std::uint64_t seed) const override;
  std::string resized(const std::string& id, std::uint64_t n) const override;
  std::string shape_of(const std::string& id) const override;
  void regenerate(engine::Gate& gate, const engine::Problem& problem) const override;

 protected:
  std::shared_ptr<TextTest> legal_test(const std::string& id, Caller& caller, bool& was_refused) const;
  bool is_within_cap(const spec::Input& input) const {
    return weight_of(model_, input).longest <= problem_.max_n;
  }

  const Description& problem_;
  const Statement& statement_ = *problem_.statement;
  const spec::Model& model_ = statement_.model;
  const SpecShapes shapes_;
  const std::uint64_t longest_ = shapes_.longest;
  std::vector<std::size_t> tiny_places_;  // of those within the cap
};

}  // namespace mahjong::given
