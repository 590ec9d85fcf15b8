// FreeProblemSet: one XML file, which HUSTOJ, QDUOJ, HOJ and Hydro import.
#include <cmath>

#include "judges.hpp"

namespace mahjong::formats {

void finish_fps(Draft& draft) {
  const Rules& rules = draft.rules;
  pugi::xml_document document;
  const pugi::xml_node item = add_element(add_element(document, "fps", {{"version", "1.2"}}), "item");
  const StatementParts parts = draft.statement.html_parts();
  const bool is_whole = rules.limits.seconds == std::floor(rules.limits.seconds);
  add_element(item, "title", {}, draft.statement.title());
  add_element(item, "time_limit", {{"unit", is_whole ? "s" : "ms"}},
              std::to_string(milliseconds(rules.limits.seconds) / (is_whole ? 1000 : 1)));
  add_element(item, "memory_limit", {{"unit", "mb"}},
              std::to_string(rules.limits.memory / support::mebibyte));
  add_element(item, "description", {}, parts.legend);
  add_element(item, "input", {}, parts.input);
  add_element(item, "output", {}, parts.output);
  for (const Sample& sample : draft.samples) {
    add_element(item, "sample_input", {}, sample.input);
    add_element(item, "sample_output", {}, sample.output);
  }
  for (const DraftTest& test : draft.tests) {
    add_element(item, "test_input", {}, support::read_file(draft.root / test.input));
    add_element(item, "test_output", {}, support::read_file(draft.root / test.answer));
  }
  add_element(item, "hint", {}, parts.notes);
  add_element(item, "source", {}, draft.contents.short_source);
  draft.add(draft.upload = "mahjong.xml", xml_text(document));
  add_programs_beside(draft);
  if (!rules.subtasks.empty())
    draft.notes.emplace_back("FPS has no subtasks, so their points are not in the file");
  if (draft.bytes_of(draft.upload) > 64 * support::mebibyte)
    warn_of_limit(draft, "Hydro imports an FPS file of 64 MiB");
}

}  // namespace mahjong::formats
