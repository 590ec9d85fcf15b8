// The committed corpus against the zoo that it came from.
#include "cli.hpp"

namespace mahjong {

TEST_F(Cli, TheCommittedCorpusIsWholeAndCorrectSolutionsPassIt) {
  run(0,
      R"(mahjong corpus check --corpus "$SRC"/corpus && mahjong validate --strict "$SRC"/corpus/regressions/*.in)");
  run(0, R"(mahjong corpus run --corpus "$SRC"/corpus)");
  run(0, R"(mahjong corpus run --corpus "$SRC"/corpus --time-limit 60s "$ZOO"/accepted/*)");
}

// Slowness is left out: whether it shows is a matter of the machine, which the zoo's benchmark measures.
TEST_F(Cli, TheCommittedCorpusGivesEachWrongSolutionItsVerdict) {
  run(0, R"(for solution in "$ZOO"/wrong_answer/* "$ZOO"/run_time_error/*; do
      verdict=$(sed -n '1s/.*verdict: //p' "$solution")
      for record in $(grep -l "\"verdict\": \"$verdict\"" "$SRC"/corpus/regressions/*.json); do
        mahjong repro "$record" "$solution" --time-limit 60s >shown
        grep -q "^$verdict" shown && continue 2
      done
      echo "no regression gives $solution $verdict"; exit 1
    done)");
}

}  // namespace mahjong
