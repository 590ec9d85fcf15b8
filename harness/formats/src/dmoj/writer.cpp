#include <fmt/format.h>

#include "judges.hpp"

namespace mahjong::formats {

void finish_dmoj(Draft& draft) {
  draft.add_zip("data.zip", "tests/");
  std::string init =
      fmt::format("# Set the limits on the site: {} s and {} KiB.\narchive: data.zip\ntest_cases:\n",
                  draft.rules.limits.seconds, draft.rules.limits.memory / 1024);
  for (const Draft::Group& group : draft.groups()) {
    init += fmt::format("  - points: {}\n    batched:\n", group.points);
    for (const DraftTest& test : group.tests)
      init += fmt::format("      - {{in: {}, out: {}}}\n", file_name(test.input), file_name(test.answer));
  }
  draft.add("init.yml", init);
  draft.add("statement.md", draft.statement.markdown(draft.samples));
  add_programs_beside(draft);
}

}  // namespace mahjong::formats
