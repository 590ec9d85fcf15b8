// The words that explain an input and constrain nothing.
#include "read/prose/grammar.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Grammar gloss_phrases{
    // A gloss ends at a word that could constrain the input, or lay out more of it.
    {"stop",
     "guarantee~|assume~|always|never|exceed~|followed|follow|follows|divisible|random~|randomly|coprime|"
     "valid|correct|none|exactly|than|distinctly|{|}|.|; | at most|least | no !<word> | no two | will be pairwise | "
     "not both|all|inclusive|including | without|no <repetition> | strictly between | and <not> overlap|intersect|touch|coincide | "
     "line~ <holds> | consist~ of !and|, ? | (first|second|third|next) [line] - <noun> | which is|are !([already] <explains>)", "",
     "at most"},
    {"explains", "<participle> | <ordinal>|<name>|<preposition>|<numbers>|equal|not|initially|<plural>|its|string|amount|length | <word> 's", "", "written"},
    {"participle", "/(?:ed|ing|en|wn|ilt)$"},
    {"gloss", "<gloss part>+", "", "the size"},
    {"gloss part", "(number|amount|count|quantity) of [input|test] <cases>", "cases;",
     "the number of test cases"},
    {"gloss part",
     "(number|amount|count) of [pairwise] distinct|different|unique|odd|even|prime|permutations", " ",
     "the number of different"},
    // What is counted or asked for says nothing of the input.
    {"gloss part", "((number|amount|time) of | how many | number that|it | you | (mean~|say~|show~|indicate~) that) (!guarantee~|assume~|exceed~|,|;|-|.|{|}|and|which|followed|follow~ "
     "!<relation> ?)* (at least|most | exactly|than|divisible|valid|correct|no|prime|primes|random)", " ", "the number of valid"},
    {"gloss part", "% <hint>", "", "a permutation"},
    {"gloss part", "% !!<name list> ?", "gloss $2;", "$n$"},
    {"gloss part", "% !!<equation>|<index range> ?", " ", "$s_i = 1$"},
    {"gloss part", "% (is|be|equals|contains [to] <letter> !(!to|if|when|otherwise <word>) | (,|and|or|-|:) [number] <letter> !!(<means>|if|for) | <digit> !!means|represents|indicates|stands)",
     "letter $1$3$5;", "equals 0"},
    {"gloss part", "% !!<literal> ?", "letter $2;", "`x`"},
    {"gloss part", "% !<stop> !<relation> ? | { !<saying> <gloss> }", "$5", "anything"},
    {"digit", R"(/^\$\d$)", "`$1`"},
    {"equation", R"(/^\$[^<>!]*=[^<>]*$)"},
};

const Grammar meaning_phrases{
    {"part", "<ordinal> [<bracket>] (of [<later>] them|which|<plural> | "
     "<numbers>|character|symbol|letter|digit|one [(of|in|on|from) (them|which | "
     "[<ordinal>|<which>|this|each] [of these|those|such|next] <word> [<names>] | <names>)])", "$2", "the $i$-th of them"},
    {"part", "(first|second|third|last) (of them|which | one | <numbers>|character~) [in|of line]", " ",
     "the first of them"},
    {"part", "(<numbers>|character|symbol) (in|on|at) <ordinal> <word> and [in] <ordinal> <word> [{ <names> }]", " ",
     "the number in the $i$-th row and the $j$-th column"},
    {"means",
     "[will] denote~|represent~|mean~|describe~|indicate~|specifies|stand~|correspond~|show~|define~|"
     "determine~|characterizes|-|: | [is|are] equal~ [to] !<value> | is|are|being <ordinal>|parent|number|length|size|index|amount|"
     "cost|weight|value|<name>", " ", "is equal to"},
    {"meaning",
     "<all> [<numbers>|character~|symbol~|letter~|pair] (!<digit> <terms> | <part> [<names>] | <equation> | "
     "it|they|this|these|each|that) [<bracket>] [<numbers>|<text>|characters] <means> "
     "!same|largest|smallest|power|square [<gloss>] (<bracket> [<gloss>])*", "it;$0", "$n$ is the size"},
    {"meaning",
     "<part>|(<numbers> at|in <gloss>) [is|are|equals|denotes] [<numbers>] <names> [<bracket>] [<glossing>]",
     "gloss $5;$6$7", "The $i$-th of them is $a_i$"},
    {"meaning", "([<letter noun>] <literal> | @ <word> [<word>] (<literal> | { <literal> }) !!(<means>|<name>|and)) [is|are|for] "
     "<gloss>", "noun string;letter $2$5$6;$9", "`#` is a wall"},
    {"meaning", "@ <digit> is <modifier> [<modifier>]", "it;letter $1;", "0 is a free cell"},
    {"meaning", "[number|integer|value] <letter> (<means> | for|if) <gloss>", "it;letter $1;$3", "0 means a wall"},
    {"meaning", "@ @ <gloss> is|are (denoted|given|represented|marked) by|as|with [<letter noun>] <literal>",
     "noun string;$1letter $3;", "A wall is given by `#`"},
    {"condition",
     "<relation> | (<terms>|<part>|it|character) [<names>] (is|equals|contains|(is equal to)) [<letter "
     "noun>] <letter>", "subject $2;letter $6;", "$s_i$ is `x`"},
    {"meaning", "<all> [<numbers>] <terms> [will] be|is|are <noun> <means> <gloss> (<bracket> [<gloss>])*", "it;$0",
     "$r_i$ is an integer denoting the cost"},
    {"meaning", "where <meaning>", "", "where $t$ is the time"},
    {"meaning", "if|when <type equals> [,] <gloss>", "when $1;it;$2", "If $t = 1$, the lamp is lit"},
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
     "@ @ @ <all> (!line|lines <word>)+ [<terms>] (mean~|indicate~|represent~|describe~|correspond~|denote|show~ | stand~ for) "
     "<gloss> (<bracket> [<gloss>])*", "it;$0", "The dot means a free cell"},
    {"meaning", "@ @ if <gloss> (is|equals|contains|has) [<letter noun>] <letter> [,] [<gloss>]",
     "it;$1letter $3;$4", "If the cell holds a lamp, the character is `x`"},
};

const Grammar harmless_phrases{
    {"several", "multiple|several|many|(one or more|several) | <value>", "", "one or more"},
    {"harmless",
     "(each|every|this|single|one)* (test|input|file|problem|data)+ <holds> <several> [independent] "
     "<cases>|queries [to process|solve]", " ", "Each test contains multiple test cases"},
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
     "solve <cases> separately|independently | each <cases> should be processed [identically and] independently | "
     "<cases> [descriptions] are separated by|with <blank> | first line of <each case> is empty|blank | "
     "[there is] <blank> [is written] [in test] (before|between | in front of) <all> <cases> | "
     "before each <cases> [,] [there is] <blank> [is written] | each <cases> is preceded by <blank> | <blank> precedes each <cases>", " ",
     "Test cases are independent"},
    {"harmless", "<later> lines <describes> <description> [,] [each] in following format", " ",
     "The next lines describe the tests, each in the following format"},
    {"blank", "empty|blank line~|string"},
    {"harmless", "(see | refer to | have look at) !<relation> ? <free> | for example|instance (!guaranteed ?)+", " ",
     "See the samples"},
    {"harmless", "[(you | your <word>) need~|have|should|must|are|is [required|asked] [to]] "
     "(find|check|print|output|calculate|determine|process|execute|compute) <free> | "
     "<plural> should|must be processed|executed|answered <free>", " ",
     "You need to find the sum"},
    {"harmless", "<subject> (is|are [given|measured|listed|written]) (in (<unit> | decimal notation) | "
     "from (left|top|bottom) to (right|top|bottom))", " ", "The times are given in seconds"},
    {"harmless", "root [of tree] (is|denotes | has number|index) [<word>] <one> | "
     "(first <word> | <word> [number] <one>) is|denotes root [of tree]", " ", "The root is vertex 1"},
    {"harmless", "(<subject> [in|on <all> [same] line~] | <numbers> of <word>) are [not] [printed|written|given] | "
     "order of <gloss> is arbitrary", " ", "The numbers in a line are separated by spaces"},
    {"harmless", "<numbers>|<plural> <may> be output|printed in any order | <name> is not given [to you]", " ",
     "$p$ is not given"},
    {"numbering", "[consider|assume|(you can|may assume|consider) [that]] <all> <word>+ [and <word>] [is|are|(to be)] "
     "numbered|indexed|enumerated|labeled [<gloss>]", "noun any;$4",
     "The towns are numbered from 1 to $n$"},
    {"harmless", "<all> ([<word>] <edges> [sections] | them) is|are [<one way>] [<edges>]", "$4", "Each road is a one-way road"},
    {"harmless", "<all> <edges> is|are [<one way>] <edges> from <word> to another <word>",
     "$3graph has no self-loops;", "Each road is a road from a town to another town"},
    {"one way", "one way|directional | directed|unidirectional", "directed;"},
    {"one way", "two way | bidirectional|bidirected|undirected|mutual|unordered", "undirected;"},
    {"harmless",
     "[for example ,] (do not use|write | it is <participle>|preferable to use|read) ?* "
     "(specifier|specificator|cin|cout|stream~|<literal>) ?*", " ", "Do not use the %lld specifier"},
    {"harmless",
     "@ @ @ @ <said> (not|need~|use|using|recommend~|advise~|slow|prefer~) <said> (bit integer|integers|type|"
        "data|numbers | fast|faster|slow input|output|i|io|reading|methods | <literal> integer type) (!<relation> ?)*", " ",
     "You may need fast input"},
    {"harmless", "(in|for hacks | to hack) ?* | hacks are ?*", " ", "In hacks, $t = 1$"},
    {"harmless", "<permission> | <consequence> | <numbering>"},
    {"harmless", "(upper|lower|top|bottom) left|right (corner|cell|square) [of <word>] (has coordinates | is|denotes) "
     "<formula> [[,] and <gloss>]", " ", "The top left cell is $(1, 1)$"},
    {"harmless", "@ @ @ (!number <word> [number] <value> is|denotes <word>+ | "
     "<word> (is|are|denotes [<word>] number | has index|number) <value>)", " ", "Town 1 is the capital"},
    {"harmless",
     "there is|are no [additional] bound~|constraint~|limit~|restriction~ on|to <sum> [<over cases>] [of same kind] | "
     "<sum> [<over cases>] is|are [both] (not bounded|limited | unbounded) | "
     "<sum> [<over cases>] <may> exceed <value>", " ", "There is no bound on the sum of $n$"},
    {"consequence",
     "<all> <cases> [in (one|each|individual|test|input)+] (are | will be) [pairwise] different|distinct",
     " ", "All test cases are different"},
    {"harmless", "input|<each case> <holds>", "$1", "The input consists of:"},
    {"may", "may|can|might|could"},
    {"free", "(!<stop> !<relation> !not|no|only|but ? | { <free> })*", " ", "some points"},
    {"permission",
     "@ @ <free> (<may> [partially|even] (coincide|repeat|intersect|overlap|touch|match | degenerate | "
     "be equal|same|repeated|repeating|identical|disconnected|negative|zero|arbitrary|duplicated | "
     "<free> (same|arbitrary|arbitrarily) | "
     "(contain|have|be|exist|(be connected by|with)) (<loops>|<repeats>|cycles|equal|same|duplicate~|"
     "identical|leading|multiple|several|(more than one)) | appear|occur (multiple|several | "
     "more than once)) | not necessarily | (do|does not have|need to be) | it is not guaranteed | "
     "it is allowed | are|is not guaranteed to be | is|are allowed | "
     "<may> not be connected|distinct|unique) <free>", " ", "Some points may coincide"},
    {"permission", "it is (not guaranteed | allowed|acceptable|possible that) (!but|however|guaranteed ?)+ | "
     "<free> (is|are not guaranteed|required to | not necessarily) (!but|however|guaranteed ?)+", " ",
     "It is not guaranteed that an answer exists"},
    // A sentence that only allows something names no value and no bound.
    {"permission", "@ @ @ <wordy> (may|might|could !not|only <wordy> | can <wordy> (same|several|multiple|equal|differ|"
     "different|duplicates|empty|coincide|exceed|single | any number | more than once) <wordy>) | "
     "@ @ @ (several|multiple|equal | arbitrary|any number of) <wordy> can <wordy>", " ",
     "Lamps may stand at the ends"},
    {"wordy", "(!guaranteed|assume|only|not|no|but|must|between|from|range|vary|either|exactly|at|up|and|so <word> | "
     "be|is|are|have|has | at !most|least | <name>)*", " ", "the lamps"},
    {"permission",
     "it is possible for <free> same|equal|coincide|multiple <free>", " ",
     "It is possible for two points to be equal"},
    {"said", "(!<relation> !guaranteed|exceed~ ?)*", " ", "an answer exists"},
    {"consequence", "@ @ (it can be [easily] shown|proved|proven | (we|one can | it is possible|easy to) show|prove) "
     "(!guaranteed ?)*", " ", "It can be shown that an answer exists"},
    {"consequence", "@ @ if [at least one] <said> (exist~ | there is) <said> then (there [also] exist~|is | "
     "you can always find) ?*", " ", "If a tour exists, then there is a short one"},
    // These speak of the story's world, or of a player's chances.
    {"consequence", "@ @ @ <said> (instant|instantly|instantaneous|instantaneously|immediately|infinite|unlimited|"
     "negligible|negligibly|optimally | no time | long|large|fast enough) <said> | "
     "<said> (you|he|she|they|we|player|<name>) is|are guaranteed to !be|have|contain|consist|not|exist|fit|form ?*",
     " ", "The lamps switch instantly"},
    {"consequence", "@ @ @ @ [<guarantee>] <said> (under|with|for|within|at [these|given|those|problem|this] "
     "constraints|constrains|restrictions|limitations|conditions|limits | "
     "exists for any|all [possible|valid] input~) [, <guarantee>] <said>", " ",
     "An answer exists under the given constraints"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
