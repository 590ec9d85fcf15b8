// What the reader knows of statements' wording. Each file of this folder has its tables of rules.
#pragma once

#include <string>
#include <vector>

#include "read/draft.hpp"

namespace mahjong::spec {

// signs.cpp: rewrites LaTeX, Markdown and Unicode signs as ASCII. Literals are left in backticks.
std::string with_plain_signs(const std::string& line);
std::string with_entities_decoded(const std::string& text);

// terms.cpp: rewrites the words of a constraint that stand for a term, such as "the length of S".
std::string with_plain_terms(const std::string& sentence);

// phrases.cpp: rewrites a constraint that has plain signs as formulas. A phrase that no table has is left for
// the grammar to refuse. The result is empty for one that every input meets, such as "all values are
// integers".
std::vector<std::string> formulas_of(const std::string& constraint);

// input_section.cpp: takes the format, and the claims that stand beside it. A query's forms may be in the
// story.
void read_input_section(const Lines& lines, const Lines& story, Draft& draft);
// Returns whether the section draws its format, and does not give it in sentences.
bool has_diagram(const Lines& lines);
// Two uses of subscripts can only be told from the format: x_i for a query's x, and A_{11} for A_{1,1}.
void mend_subscripts(Draft& draft);

// story.cpp: returns what another section promises of every input. Throws BadLine.
Claims promises_in(Title title, const Lines& sentences, const Draft& draft);
// Returns whether a sentence has a word with which a story may promise something that no rule knows.
bool may_promise(const std::string& sentence);

// remarks.cpp: these take the limits, and how outputs are judged. They throw BadLine for a limit or a
// tolerance that is not understood.
void read_limits(const Lines& lines, Remarks& remarks);
void read_judging(Title title, const Lines& sentences, const std::string& file, Remarks& remarks);

// subtasks.cpp: the first returns those of a statement. The second takes a line such as
// "subtask (40 points): N <= 9", and returns false for any other.
std::vector<Subtask> subtasks_in(const std::vector<Section>& sections);
bool take_subtask(std::size_t line, const std::string& text, std::vector<Subtask>& subtasks);

}  // namespace mahjong::spec
