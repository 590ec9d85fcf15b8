// The words that explain an input and constrain nothing, and the hints that may hide among them or in a
// story.
#include "read/prose/grammar.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Grammar gloss_phrases{
    // A gloss ends at a word that could constrain the input, or lay out more of it.
    {"stop",
     "guarantee~|assume~|always|never|exceed~|followed|follow|follows|divisible|random~|randomly|coprime|"
     "valid|correct|none|exactly|than|distinctly|{|}|.|; | at most|least | no !<word> | no two | "
     "line~ <holds> | consist~ of ?", "", "at most"},
    {"gloss", "<gloss part>+", "", "the size"},
    {"gloss part", "(number|amount|count|quantity) of [input|test] <cases>", "cases;",
     "the number of test cases"},
    {"gloss part",
     "(number|amount|count) of [pairwise] distinct|different|unique|odd|even|prime|permutations", " ",
     "the number of different"},
    {"gloss part", "<hint>"},
    {"gloss part", "!!<name list> ?", "gloss $2;", "$n$"},
    {"gloss part", "!!<equation> ?", " ", "$s_i = 1$"},
    {"gloss part", "is|equals|contains <letter> !<word>", "letter $1;", "equals 0"},
    {"gloss part", "!!<literal> ?", "letter $2;", "`x`"},
    {"gloss part", "!<stop> !<relation> ? | { <gloss> }", "$4", "anything"},
    {"equation", R"(/^\$[^<>!]*=[^<>]*$)"},
    {"hint", "permutation~", "guess;permutation;sure;"},
    {"hint", "parent~|ancestor~ | boss|supervisor|superior|manager of", "parents;"},
    {"hint", "(are|all|pairwise) distinct|different|unique", "guess;distinct;sure;"},
    {"hint", "in <order> order", "guess;$1sure;", "in increasing order"},
    {"hint", "<story hint> | <told hint>"},
    {"hint", "distinct|unique", "question;distinct;sure;"},
    {"hint", "is|are|all even|odd|prime | convex|polygon", "risk;"},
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
    {"told hint", "forest", "guess;graph is a forest;sure;"},
    {"told hint", "regular|balanced|correct bracket|parentheses", "guess;is is a bracket sequence;sure;"},
    {"told hint", "(are|all|pairwise) distinct|different|unique | "
     "distinct|different|unique <numbers>|points|positions|coordinates|strings | no two",
     "question;distinct;sure;", "are distinct"},
    {"told hint", "sorted|increasing|ascending|chronological|nondecreasing | non decreasing|descending",
     "question;claim ~ <= @;sure;"},
    {"told hint", "decreasing|descending|nonincreasing | non increasing", "question;claim ~ >= @;sure;"},
};

const Grammar meaning_phrases{
    {"part", "<ordinal> [<bracket>] (of [<later>] them|which|<plural> | "
     "<numbers>|character|symbol|letter|digit|one [(of|in|on|from) (them|which | "
     "[<ordinal>|<which>|this|each] <word> [<names>] | <names>)])", " ", "the $i$-th of them"},
    {"part", "(first|second|third|last) (of them|which | one | <numbers>)", " ", "the first of them"},
    {"means",
     "denote~|represent~|mean~|describe~|indicate~|specifies|stand~|correspond~|show~|define~|determine~|-|"
     ": | [is|are] equal~ [to] !<value> | is|are|being <ordinal>|parent|number|length|size|index|amount|"
     "cost|weight|value|<name>", " ", "is equal to"},
    {"meaning",
     "<all> [<numbers>|character~|symbol~|letter~|pair] (<terms> | <part> [<names>] | <equation> | "
     "it|they|this|these|each|that) [<bracket>] [<numbers>|<text>|characters] <means> "
     "!same|largest|smallest|power|square [<gloss>] (<bracket> [<gloss>])*", "it;$0", "$n$ is the size"},
    {"meaning",
     "<part>|(<numbers> at|in <gloss>) [is|are|equals|denotes] [<numbers>] <names> [<bracket>] [<glossing>]",
     "gloss $5;$6$7", "The $i$-th of them is $a_i$"},
    {"meaning", "[<letter noun>] <literal> [is|are|for] <gloss>", "noun string;letter $2;$3",
     "`#` is a wall"},
    {"condition",
     "<relation> | (<terms>|<part>|it|character) [<names>] (is|equals|contains|(is equal to)) [<letter "
     "noun>] <letter>", "letter $6;", "$s_i$ is `x`"},
    {"meaning", "if|when <type is> [,] <gloss>", "when $1;it;$2", "If $t = 1$, the lamp is lit"},
    {"meaning", "if|when <condition> [,] <gloss> [[,|;] otherwise [,] <gloss>]", "it;$0",
     "If $s_i$ is `x`, the lamp is lit"},
    {"meaning",
     "(<terms>|<part>|it) (is|equals|(is equal to)|(will be)) [<letter noun>] <letter> [,] if|when <gloss>",
     "it;letter $4;$5", "$s_i$ is `x` if the lamp is lit"},
    {"meaning", "<equation> [,] if|when <gloss> | otherwise [,] <gloss>", "it;$2$3",
     "$a_i = 0$ if the lamp is lit"},
    {"meaning", "@ @ <gloss> if|when <condition> [[,] [and] <gloss>]", "it;$0",
     "The lamp is lit if $a_i = 1$"},
    {"meaning", "@ @ if <gloss> [,] [then] <equation> [[,] <gloss>]", "it;$0",
     "If the lamp is lit, $a_i = 1$"},
    {"meaning",
     "@ @ <all> <word>+ [<terms>] (mean~|indicate~|represent~|describe~|correspond~) <gloss> (<bracket> "
     "[<gloss>])*", "it;$0", "The dot means a free cell"},
    {"meaning", "@ @ if <gloss> (is|equals|contains|has) [<letter noun>] <letter> [,] [<gloss>]",
     "it;$1letter $3;$4", "If the cell holds a lamp, the character is `x`"},
};

const Grammar harmless_phrases{
    {"several", "multiple|several|many|(one or more|several) | <value>", "", "one or more"},
    {"harmless",
     "(each|every|this|single|one)* (test|input|file|problem|data)+ <holds> <several> [independent] "
     "<cases>|queries", " ", "Each test contains multiple test cases"},
    {"harmless", "there are multiple|several [<bracket>] <cases> [in <all> test|input]", " ",
     "There are several test cases"},
    {"description", "[their|its] description~ [of|for [each|all] [<value>] [input] <cases>|<word>] | "
     "[<value>] <cases> [description~] | <plural> [description~]", "", "the descriptions of the queries"},
    {"harmless", "<description> [themselves] ([are] follow~ [, each] [in|(consist~ of) <value> lines] | "
     "is|are given|described [below|next] | is|are as follows) | (<is given> | this is followed by | "
     "<later> lines <describes> | following is|are | what follows is) <description>", " ",
     "The description of the test cases follows"},
    {"harmless",
     "<each case>|input (<holds>|(is|are given|described)) (as follows | in following format|way|manner | "
     "following [lines|information])", "$1", "Each test case is described as follows"},
    {"harmless",
     "[all] <cases>|games|queries (are|is) [completely] independent [and do not affect each other] | "
     "solve <cases> separately|independently | "
     "<cases> [descriptions] are separated by|with blank|empty line~ | "
     "there is empty|blank line before|between <all> <cases> | "
     "empty|blank line is written [in test] before <all> <cases> | "
     "before each <cases> [,] there is empty|blank line | each <cases> is preceded by empty|blank line", " ",
     "Test cases are independent"},
    {"harmless", "(<subject> [in|on <all> line~] | <numbers> of <word>) are [not] [printed|written|given] | "
     "order of <gloss> is arbitrary", " ", "The numbers in a line are separated by spaces"},
    {"harmless", "[consider|assume|(you can|may assume|consider) [that]] <all> <word>+ [is|are|(to be)] "
     "numbered|indexed|enumerated|labeled [<gloss>]", "noun any;$3numbered;",
     "The towns are numbered from 1 to $n$"},
    {"harmless", "<all> <edges> is|are [<one way>] [<edges>]", "$3", "Each road is a one-way road"},
    {"one way", "one way | directed|unidirectional", "directed;"},
    {"one way", "two way | bidirectional|undirected", "undirected;"},
    {"harmless",
     "[for example ,] (do not use|write | it is preferred|recommended|advised|preferable to use) ?* "
     "(specifier|specificator|cin|cout|stream~|<literal>) ?*", " ", "Do not use the %lld specifier"},
    {"harmless",
     "@ @ @ @ !guaranteed (!<relation> !guaranteed ?)* (<value> [-] bit integer|integers|type|data|numbers "
     "| fast|faster input|i|io|reading|methods | <literal> integer type) (!<relation> ?)*", " ",
     "You may need fast input"},
    {"harmless", "(in|for hacks | to hack) ?* | hacks are ?*", " ", "In hacks, $t = 1$"},
    {"harmless", "<permission> | <consequence>"},
    {"harmless", "@ @ @ <word> <value> is|denotes <word>+", " ", "Town 1 is the capital"},
    {"harmless",
     "there is|are no [additional] bound~|constraint~|limit~|restriction~ on|to <sum> [<over cases>] | "
     "<sum> [<over cases>] is|are [both] (not bounded|limited | unbounded) | "
     "<sum> [<over cases>] <may> exceed <value>", " ", "There is no bound on the sum of $n$"},
    {"harmless",
     "<all> <cases> [in (one|each|individual|test|input)+] (are | will be) [pairwise] different|distinct",
     " ", "All test cases are different"},
    {"harmless", "input|<each case> <holds>", "$1", "The input consists of:"},
    {"may", "may|can|might|could"},
    {"free", "(!<stop> !<relation> !not|no|only ? | { <free> })*", " ", "some points"},
    {"permission",
     "@ @ <free> (<may> [partially|even] (coincide|repeat|intersect|overlap|touch|match | degenerate | "
     "be equal|same|repeated|repeating|identical|disconnected|negative|zero|arbitrary|duplicated | "
     "<free> (same|arbitrary|arbitrarily) | "
     "(contain|have|be|exist|(be connected by|with)) (<loops>|<repeats>|cycles|equal|same|duplicate~|"
     "identical|leading|multiple|several|(more than one)) | appear|occur (multiple|several | "
     "more than once)) | not necessarily | (do|does not have|need to be) | it is not guaranteed | "
     "it is allowed | are|is not guaranteed to be | is|are allowed | "
     "<may> not be connected|distinct|unique) <free>", " ", "Some points may coincide"},
    {"permission",
     "it is possible that <free> | it is possible for <free> same|equal|coincide|multiple <free>", " ",
     "It is possible that two points are equal"},
    {"said", "(!<relation> !guaranteed|exceed~ ?)*", " ", "an answer exists"},
    {"consequence", "@ @ (it can be shown|proved|proven | we|one can show|prove) (!guaranteed ?)*", " ",
     "It can be shown that an answer exists"},
    {"consequence", "@ @ @ @ [<guarantee>] <said> (under|with|for|within|at [these|given|those|problem|this] "
     "constraints|constrains|restrictions|limitations|conditions|limits | "
     "exists for any|all [possible|valid] input~) [, <guarantee>] <said>", " ",
     "An answer exists under the given constraints"},
};

// These are searched for in a story.
const Grammar story_phrases{
    {"promise word", "guaranteed|ensured | we|input|tests guarantee~ | you may|can [safely] assume"},
    {"story promise", "<opener>* (<promise> | <consequence> | <promised> | <guarantee>) [}|:]", "$2$3$4",
     "It is guaranteed that $n$ is odd"},
    {"task word",
     "if|find|want~|should|called|call|such|choose~|must|determine|count|calculate|whether|example|let|"
     "define~|make|print|output|need~|task|how|what|when|maximum|minimum|wish~|recall|remind|otherwise|"
     "denote|after|can|could|would|operation~|help|compute|goal|say|considered|instance|suppose|<dagger>", "",
     "suppose"},
    {"given hint", "permutation~ [<name>]", "subject $1;guess;permutation;sure;", "a permutation $p$"},
    {"given hint", "<amount> [pairwise] distinct|different <numbers>|points",
     "noun points;guess;distinct;sure;", "$n$ distinct points"},
    {"given hint", "{ <bounds> } | known that <bounds>", "guess;claim $1$2;sure;", "($k < n$)"},
    {"given hint", "<adjective> [integer|number|length] <name> | <name> is [always] <adjective>",
     "subject $2$3;guess;$1$4sure;", "an even number $n$"},
    {"given hint",
     "convex|cactus|bipartite|collinear | simple|given polygon | no three | exactly two other | "
     "<not> intersect|overlap", "noun any;risk;", "a simple polygon"},
    {"story form", "<form> [<bracket>]", "told $1$2", "`1 x` ($x < 9$)"},
    {"dagger", "/dagger"},
    {"bounds", R"(/^\$(?!.*[ij]\}? ?[-+] ?1).*(?:[<>]|!=))"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
