// The words that may promise something of an input without stating it, in an explanation or in a story.
#include "read/prose/grammar.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Grammar hint_phrases{
    {"hint", "permutation~", "guess;permutation;sure;"},
    {"hint", "parent~|ancestor~ | boss|supervisor|superior|manager of | direct|immediate boss|supervisor", "parents;"},
    {"hint", "(are|all|pairwise) distinct|different|unique", "guess;distinct;sure;"},
    {"hint", "in <order> order", "guess;$1sure;", "in increasing order"},
    {"hint", "!<character> <story hint> | <told hint>", "", "a tree"},
    {"hint", "sorted | <superlative> (first | to <superlative>)", "guess;claim ~ <= @;question;claim ~ >= @;sure;", "smallest first"},
    {"superlative", "/^(?!(?:t|b|r|w|qu|requ|cont|for|inter)est$)[a-z]+est$"},
    {"hint", "order of size|value|magnitude|time | prefix sums|maxima | coordinates|positions (!from ?)* from left to right", "question;claim ~ <= @;sure;", "order of size"},
    {"hint", "left <word>* and right !child|children|son~|neighbor~|neighbour~ | (lower|smaller|smallest|lowest|minimum|minimal|least) <word>* and "
             "upper|larger|largest|highest|maximum|maximal|greatest", "guess;pair ~ <= @;sure;", "left and right"},
    {"hint", "lower|bottom|upper|top left <word>* and <word> right", "guess;corners ~ <= @;sure;", "lower left and upper right"},
    {"hint", "left and right child|children|son~", "risk;"},
    {"hint", "to different|distinct <word> <name>", "guess;graph has no self-loops;sure;", "to a different town $v$"},
    {"hint", "two different|distinct", "guess;pairwise;sure;"},
    {"hint", "adjacency matrix", "guess;symmetric;sure;"},
    {"hint", "dag", "guess;graph is a DAG;sure;"},
    {"hint", "<rare shape>", "risk;", "bipartite"},
    {"hint", "<rare number>", "doubt;", "a perfect square"},
    {"rare number", "composite|semiprime|nondegenerate | perfect square|cube|power | square number | power of !two|one <number> | "
                    "product of <number> primes | irreducible|proper fraction | non degenerate", "", "a power of three"},
    {"rare shape", "bipartite|cactus|planar|unimodal|bitonic | strongly connected | binary [search] tree | non constant"},
    {"hint", "distinct|unique", "question;distinct;sure;"},
    {"hint", "is|are|all even|odd|prime | convex|polygon|progression | (sum~ [up] | add~ up) to | "
     "with|having even|odd sum", "risk;"},
    {"hint", "prime~ !!(number~|modulo|modulus|divisor~ | !?)", "guess;claim prime(~);sure;", "prime"},
    {"hint", "binary", "guess;letters `0`, `1`;sure;"},
    {"hint", "!!([from|between] <literal>) <letter range>", "guess;letters $2;sure;", "from `a` to `f`"},
    {"hint", "(from|between) <value> to|and <value>", "guess;range $1 <= ~ <= $2;sure;", "from 1 to $n$"},
    {"hint", "and is|are in range <interval>", "claim ~ in $1;", "and are in range $[1, n]$"},
    {"hint", "palindromic", "guess;is is a palindrome;sure;"},
    {"story hint", "tree", "guess;graph is a tree;sure;"},
    {"story hint", "directed|unidirectional|oriented | one way|directional", "directed;"},
    {"story hint", "undirected|bidirectional | non|not directed|oriented | two way | both directions",
     "undirected;"},
    {"story hint", "binary string~|matrix|grid", "guess;letters `0`, `1`;sure;"},
    {"story hint", "consist~ [only] of [<count>] <letters> | <alphabet>", "guess;letters $2$3;sure;",
     "consisting of digits"},
    {"told hint", "<graph fact> | (no|without | <not> contain|have) <all missing>", "guess;$1$3sure;",
     "without loops"},
    {"told hint", "<graph adjective>+ graph | graph is <graph adjective>", "guess;$0sure;",
     "a connected graph"},
    {"story hint", "<character>", "quoted $1;"},
    {"character", "/^`.`$"},
    {"told hint", "forest", "guess;graph is a forest;sure;"},
    {"told hint", "regular|balanced|correct bracket|parentheses", "guess;is is a bracket sequence;sure;"},
    {"told hint", "(are|all|pairwise) distinct|different|unique | "
     "distinct|different|unique <numbers>|points|positions|coordinates|strings | no two | "
     "(without|no) <repetition>|ties | set of <amount> <numbers> | no <word> <twice> | each with distinct|unique | "
     "(nobody | no one) has same | every <numbers> (from|between <value> to|and <value>) exactly once",
     "question;distinct;sure;", "are distinct"},
    {"told hint", "sorted|increasing|ascending|chronological|nondecreasing | non decreasing|descending",
     "question;claim ~ <= @;sure;"},
    {"told hint", "decreasing|descending|nonincreasing | non increasing", "question;claim ~ >= @;sure;"},
};

// These are searched for in a story.
const Grammar story_phrases{
    {"promise word", "guaranteed|ensured | we|input|tests|jury guarantee~|promise~|ensure~ | you may|can [safely] assume | "
     "there is always (at least | route|path|way) | cell is always|never | it is given that | additional constraint~ on input | "
     "input|tests [will] (never|always contain~|has|have|be | contain~|has|have no | is|are [generated|chosen] such|so that) | "
     "initial|given|input <word> meet~|satisfies|satisfy|obey~ this|these", "", "initial field meets this"},
    {"story promise", "(<opener>* | @ @ @ @ @ @ (!<guarantee> ?)+ !!<guarantee>) (<promise> | <consequence> | "
     "<promised> | <guarantee>) [}|:]", "$5$6$7",
     "It is guaranteed that $n$ is odd"},
    {"story assertion", "<opener>* [it is known that | hint|assume [:|that] | in all|every tests|test] <assertion> [<bracket>] | { <story assertion> [.] }", "", "Of course, $a > b$"},
    {"story aside", "{ <assertion> } | , where <assertion> !?", "", "($n$ is even)"},
    {"condition word", "if|whether"},
    {"task word",
     "find|want~|should|called|call|such|choose~|must|determine|count|calculate|whether|example|let|"
     "define~|make|print|output|need~|task|how|what|when|maximum|minimum|wish~|recall|remind|otherwise|"
     "denote|after|can|could|would|operation~|help|compute|goal|say|considered|instance|suppose|<dagger>", "",
     "suppose"},
    {"given hint", "permutation~ [<name>]", "subject $1;guess;permutation;sure;", "a permutation $p$"},
    {"given hint", "consist~ of <numbers> <terms> [in some order]", "noun any;guess;permutation;sure;",
     "consists of the numbers $1, ..., n$"},
    {"given hint", "each <numbers> (from|between <value> to|and <value> | between <formula>) exactly once",
     "noun any;guess;permutation;sure;", "each number from 1 to $n$ exactly once"},
    {"given hint", "<amount> [pairwise] distinct|different <numbers>|points",
     "noun points;guess;distinct;sure;", "$n$ distinct points"},
    {"given hint", "(none | at|exactly least|one [one]) of <all> <numbers> is|are | <numbers> are pairwise !distinct|different|unique | "
                   "adjacent|neighbouring|neighboring|consecutive <numbers>|letters are !<participle> | "
                   "maximum|minimum [<numbers>] is unique | adjacent <plural> always have different | are powers of | "
                   "equally many | contains equal number of | non intersecting|overlapping segments|intervals | whose sum is", "noun any;risk;", "the maximum is unique"},
    {"given hint", "given <rare number> | is anagram of", "doubt;", "given a proper fraction"},
    {"given hint", "[pairwise] distinct|different <plural> <names>", "subject $2;guess;pairwise;sure;", "different ages $a$ and $b$"},
    {"given hint", "each|every <numbers> (from|between <value> to|and <value>) (is|<word>)* (exactly two | twice)",
     "noun any;guess;occurs 2;sure;", "each number from 1 to $n$ exactly twice"},
    {"given hint", "non zero <numbers>", "noun any;guess;claim ~ != 0;sure;", "non-zero integers"},
    {"given hint", "symmetric <container noun>", "noun any;guess;symmetric;sure;", "a symmetric matrix"},
    {"given hint", "array|sequence|string [<name>] !!(of odd|even) <property>", "noun any;guess;$2sure;", "an array of odd length"},
    {"given hint", "strings [<names>] of equal|same length~", "noun string;guess;alike;sure;", "strings of equal length"},
    {"given hint", "two different|distinct strings", "noun string;guess;pairwise;sure;"},
    {"given hint", "{ <bounds> } | known that <bounds>", "guess;claim $1$2;sure;", "($k < n$)"},
    {"given hint", "<adjective> [integer|number|length] <name> | <name> is [always] <adjective>",
     "subject $2$3;guess;$1$4sure;", "an even number $n$"},
    {"given hint",
     "given <word>* <rare shape> | convex|cactus|bipartite|collinear | simple|given polygon | no three | exactly two other | "
     "<not> intersect|overlap", "noun any;risk;", "a simple polygon"},
    {"story form", "<form> [<bracket>]", "told $1$2", "`1 x` ($x < 9$)"},
    {"dagger", "/dagger"},
    {"bounds", R"(/^\$(?!.*[ij]\}? ?[-+] ?1).*(?:[<>]|!=))"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
