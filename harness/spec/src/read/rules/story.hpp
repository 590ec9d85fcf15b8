// What story.cpp, given.cpp and said.cpp share.
#pragma once

#include <string>

#include "read/draft.hpp"

namespace mahjong::spec {

// What the format and the constraints say, which the story may say again.
class Said {
 public:
  explicit Said(const Draft& draft);

  bool has_variable(const std::string& name) const;
  bool has_permutation() const { return constraints_.find("permutation") != std::string::npos; }
  void add_permutation() { constraints_ += "permutation\n"; }
  // Returns whether the constraints, or the sentence, bound the two ends of an edge.
  bool has_edges(const std::string& sentence = "") const;
  // Returns whether each word of the text is harmless, or is what the constraints on `name` say as well.
  bool covers(const std::string& text, const std::string& name = "") const;
  // Returns whether the text names a usual property of inputs, which the constraints lack.
  bool lacks_property_in(const std::string& text) const;

 private:
  std::string format_;
  std::string constraints_;
};

// Takes the graphs, strings and permutations on which the format and the other constraints may rest.
void read_structure(const std::string& sentence, Said& said, Claims& claims);
// Each thing that is given becomes a claim, as "a prime P" becomes "P is a prime".
void read_given(const std::string& things, const Said& said, Claims& claims);

}  // namespace mahjong::spec
