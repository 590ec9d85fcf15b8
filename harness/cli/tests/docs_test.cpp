#include "cli.hpp"

namespace mahjong {

// Commands that are long, or that change the system, stand in ```text blocks instead.
TEST_F(Cli, TheCommandsInTheDocsWork) {
  const std::string traces = run(0, R"sh(set -e; for page in "$SRC"/README.md "$SRC"/docs/*.md; do
      mkdir -p "${page##*/}"/corpus && cd "${page##*/}"
      cp "$ZOO"/accepted/cell_counting.cpp solution.cpp
      sed -n '/^```sh$/,/^```$/{/^```/!p}' "$page" >commands
      bash -ex -o pipefail commands >/dev/null
      cd ..
    done)sh");
  EXPECT_THAT(traces, HasSubstr("+ mahjong verify"));
}

TEST_F(Cli, TheReadmesReproIsReal) {
  run(0, R"sh(set -e; ln -s "$SRC"/corpus corpus
      sed -n '/^\$ mahjong repro/,/^```$/p' "$SRC"/README.md | sed '$d' >shown
      { head -n 1 shown; eval "$(sed -n '1s/^\$ //p' shown)" || [ $? = 1 ]; } | diff shown -
      grep -q 'Your answer is too' shown)sh");
}

TEST_F(Cli, TheCommandReferenceIsCurrent) {
  run(0, R"(mahjong manual markdown | diff "$SRC"/docs/commands.md -)");
}

TEST_F(Cli, LinksInTheDocsLeadSomewhere) {
  const std::string broken = run(0, R"sh(for page in "$SRC"/README.md "$SRC"/docs/*.md; do
      for link in $(grep -o '](\([^)#:]*\))' "$page" | sed 's/^](//; s/)$//'); do
        [ -e "${page%/*}/$link" ] || echo "$page: $link"
      done
    done)sh");
  EXPECT_EQ(broken, "");
}

}  // namespace mahjong
