// The statement: ours from assets/, or the setter's.
#pragma once

#include <string>
#include <vector>

#include "mahjong/package/recipe.hpp"

namespace mahjong::package {

struct Sample {
  std::string input;
  std::string output;
};

// For judges that take it in parts. `notes` is what follows the output's section.
struct StatementParts {
  std::string legend, input, output, notes;
};

class Statement {
 public:
  // Throws InputError if the setter's cannot be read.
  explicit Statement(const Recipe& recipe);

  const std::string& title() const { return title_; }
  const std::string& language() const { return language_; }
  // Then it has no other form than latex() and latex_parts().
  bool is_latex() const { return is_latex_; }

  // Also reads well as plain text.
  std::string markdown(const std::vector<Sample>& samples) const;
  // Without samples: the tools that typeset it add them.
  std::string latex() const;
  StatementParts latex_parts() const;
  StatementParts html_parts() const;

 private:
  StatementParts parts() const;

  std::string title_;
  std::string language_;
  bool is_latex_ = false;
  std::string body_;
};

}  // namespace mahjong::package
