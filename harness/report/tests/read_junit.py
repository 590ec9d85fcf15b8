"""Reads JUnit XML from standard input with a parser that is not ours, and prints what a test asks about."""
import sys
import xml.etree.ElementTree as tree

root = tree.parse(sys.stdin.buffer).getroot()
if sys.argv[1] == "counts":
    # "tests failures errors" for the whole and then each suite.
    for node in [root, *root]:
        stated = [int(node.attrib[key]) for key in ("tests", "failures", "errors")]
        assert stated == [len(list(node.iter(tag))) for tag in ("testcase", "failure", "error")]
        print(*stated)
else:
    # Every tag, then the name and text of the third suite.
    print(*sorted({node.tag for node in root.iter()}))
    print(root[2].get("name"), *root[2].itertext())
