// A statement as sections of lines, whichever format it came in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mahjong::spec {

// A line that cannot be used, and why.
struct BadLine {
  std::size_t line;
  std::string why;
};

// A blank line ends a paragraph, and a fence stands at each end of a block of code.
struct Line {
  enum class Block : std::uint8_t { prose, heading, fence, code };
  std::size_t number = 0;     // in the file
  std::string source = {};    // as it was written
  std::string text = source;  // without the marks of lists, quotations and rules
  Block block = Block::prose;
  std::size_t item_level = 0;  // 0 unless it starts a list's item; larger for an item within another
};

using Lines = std::vector<Line>;

// The story is the text before the first heading too. A heading that is not known starts no section.
enum class Title : std::uint8_t {
  story,
  constraints,
  input,
  output,
  notes,
  subtasks,
  one_subtask,
  sample_input,
  sample_output,
  interaction,
  examples,  // whose Input and Output are samples
  menus,
};

inline bool is_sample(Title title) { return title == Title::sample_input || title == Title::sample_output; }

inline bool is_about_input(Title title) { return title == Title::input || title == Title::constraints; }

struct Section {
  Title title;
  Lines lines = {};
  std::string number = {};  // of a sample
};

// These throw BadLine.
std::vector<Section> sections_of(const std::string& text);
// For an interactive task, returns sections whose Input is what its interactor reads; for another, nothing.
std::optional<std::vector<Section>> hidden_input_sections(const std::vector<Section>& page);
void require_short_sentences(std::size_t line, const std::string& text);

// Each format has a reader in a file of its own.
Lines plain_lines(const std::string& text);
Lines html_lines(const std::string& source, bool hides_sections = false);
// Returns Markdown whose paragraphs are HTML, with those as text.
Lines with_html_read(const Lines& markdown);
Lines markdown_lines(const Lines& plain);
bool is_browser_copy(const std::string& text);
Lines browser_lines(const std::string& text);
bool is_latex(const std::string& text);
std::string latex_as_markdown(std::string text);

bool is_english(const std::string& text);

// formulas.cpp: puts dollars around the formulas that have none.
std::string with_formulas_marked(const std::string& text);
// Returns the one or two readings of a browser's copy, with its formulas as TeX.
std::vector<std::vector<Section>> with_formulas_restored(std::vector<Section> sections,
                                                         std::vector<std::string>& assumptions);

}  // namespace mahjong::spec
