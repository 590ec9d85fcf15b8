// The statement: the problem's own, or the setter's.
#pragma once

#include <string>
#include <vector>

#include "mahjong/formats/contents.hpp"

namespace mahjong::formats {

struct Sample {
  std::string input;
  std::string output;
};

// A statement in parts, for judges that take it so. `notes` is what follows the output's section.
struct StatementParts {
  std::string legend, input, output, notes;
};

class Statement {
 public:
  // The title and the setter's `own` file may be empty. Throws InputError if the setter's statement cannot be
  // read.
  Statement(const Contents& contents, const std::string& title, std::string language,
            const support::Path& own);

  const std::string& title() const { return title_; }
  std::string latex_title() const;
  const std::string& language() const { return language_; }
  // A statement written in LaTeX has no other form than latex() and latex_parts().
  bool is_latex() const { return is_latex_; }

  // Returns the statement as Markdown, which also reads well as plain text.
  std::string markdown(const std::vector<Sample>& samples) const;
  // Returns the statement as LaTeX without samples: the tools that typeset it add them.
  std::string latex() const;
  StatementParts latex_parts() const { return parts(is_latex_ ? nullptr : to_latex_); }
  StatementParts html_parts() const;

 private:
  using Convert = std::string (*)(const std::string& markdown);
  StatementParts parts(Convert convert) const;

  std::string title_;
  std::string language_;
  bool is_latex_ = false;
  bool has_samples_ = false;
  std::string body_;
  Convert to_latex_ = nullptr;
};

}  // namespace mahjong::formats
