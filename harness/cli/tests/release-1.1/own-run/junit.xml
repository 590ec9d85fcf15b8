<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="mahjong" tests="2" failures="1" errors="0" time="1.531">
  <testsuite name="seven.c" tests="1" failures="1" errors="0" time="1.531">
    <testcase classname="seven.c" name="n002-45708af5e9d6 (WA)">
      <failure type="WA" message="WA [new]">WA in seven.c [new]
  Input:
    1
    7
  The reference's output:
    7
  Given:
    +0
  Found on gen.n8.s1315820399
  Shrunk from 9 words (24 bytes) to 2 words (4 bytes), in 43 runs and 212 ms.
  Stored as corpus-run/regressions/n002-45708af5e9d6.in; to see it again:
    mahjong repro n002-45708af5e9d6 seven.c --problem problem.toml --corpus corpus-run

</failure>
    </testcase>
    <system-out>Answers rest on the reference, reference.c, and not on a proof.</system-out>
  </testsuite>
  <testsuite name="signed.c" tests="1" failures="0" errors="0" time="1.531">
    <testcase classname="signed.c" name="fuzz" />
    <system-out>Answers rest on the reference, reference.c, and not on a proof.</system-out>
  </testsuite>
</testsuites>
