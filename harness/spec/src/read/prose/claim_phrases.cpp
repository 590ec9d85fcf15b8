// The sentences that constrain an input's values. claims.cpp lists the facts.
#include "read/prose/grammar.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Grammar sentence_phrases{
    {"sentence", "<opener>* <clause> (@ @ <link> <opener>* <clause>)* [:] | { <sentence> [.] }", "",
     "Then, $n$ is odd"},
    {"sentence", "<opener>+ [:]", "", "It is guaranteed that:"},
    {"clause", "<restated> | <promise> | <assertion> | <layout> | <harmless> | @ @ @ <meaning>", "",
     "$n$ is odd"},
    {"link", "[,|;] and|but|while|so | ;|,|:|-", " "},
    {"opener",
     "(then|next|finally|moreover|additionally|furthermore|similarly|here|also|and|formally|however|lastly|"
     "afterwards|now|thus|besides | after this|that|it|them|which | in addition | more formally | "
     "that is|means | for clarity | in other words | note|notice [that] | in all|each|every <cases> | "
     "for all|each|every <cases> | <for all> | as usual | , | pay attention [that] | remember [that] | "
     "at first | in this problem|version|task) [,|:]", " ", "After that,"},
    {"opener", "(additional|extra)* constraint~ [on|in|for|of input [data]] [:|-|is|are]", " ",
     "Additional constraint on the input:"},
    {"guarantee",
     "(it [,] is|'s [further|additionally|again|always] guaranteed|guarantied|guarenteed|ensured|known|"
     "given | guaranteed | it holds | we|input guarantee~ | "
     "you may|can [safely] assume|(be sure)) [,] [for each <cases>] [that]* [,|:]", "",
     "You may assume that"},
    {"opener", "<guarantee> !?", " ", "It is guaranteed that"},
    {"promise", "<guarantee> <opener>* <promised> (<link> [that] <opener>* <promised>)*", "",
     "It is guaranteed that $n$ is odd"},
    {"promised", "<restated> | <assertion> | <permission> | <consequence>"},
    {"bracket", "{ <opener>* <aside> ([<link>|.] <opener>* <aside>)* [.|,] }", "",
     "($1 \\le n$; $n$ is odd)"},
    {"aside", "@ @ @ <that is> <anything> | <promise> | <assertion> | <predicate> | where <assertion> | "
     "@ [where] <meaning> | <permission> | <for all> | @ @ <gloss>", "", "where $n$ is odd"},
    {"for all", "[,] for|(over all) [all|each|every|any] [valid|possible|integer~|pair~ [of]] (<relation> | "
     "<names> [(from|between) <value> to|and <value> | [,] such that <relation> | { <relation> } | "
     "in <formula>])", " ", "for all $i$ from 1 to $n$"},
    {"that is", "that|it|which is|means [that] | in other words | [more] formally", " "},
    {"anything", "(!{ !} ? | { <anything> })+", " ", "any (other) words"},
    {"restated", "@ @ @ @ @ @ (!line|lines|<relation>|{ ?)+ ([,|;] <that is> [,|:] <formulas> | "
     "{ <that is> [,] <formulas> })", "$4$6", "No lamp is dark, that is $a_i > 0$"},
    {"formulas", "<relation> or <relation>", "claim $1 or $2;", "$a > 0$ or $b > 0$"},
    {"formulas", "<relation> [holds|(is|are satisfied|true)] [<for all> | "
     "[,] [if|when|for|where] [all|every|any] <unequal> | <over cases>]", "claim $1;",
     "$a_i < 9$ for all $i$"},
    {"unequal", R"(/^\$[ij] ?(?:!=|<) ?[ij]$)"},
};

const Grammar subject_phrases{
    {"all", "(all|each|every|both|any|of|given|this|these|those|input|its|pairwise)*"},
    {"numbers", "number~|integer~|value~|element~"},
    {"terms", "<formula> ([,|and | , and] <next term>)*", "", "$a$ and $b$"},
    {"next term", "<formula>", ", $1"},
    {"text", "string~|word~|lines|text|name~|rows|pattern~|grid|map|field|table | @ line|row"},
    {"container noun", "array~|sequence~|list|string~|permutation|matrix|table|grid|set|input"},
    {"named subject", "<all> [<value>] [!sum|total|length|lengths|number <word> | "
     "number] [<numbers>|character~|letter~|symbol~|digit~ of|in] [<container noun>] <terms> [<numbers>] "
     "[in input] [-]", "subject $6;", "all elements of the array $a$"},
    {"subject", "it|they|them | its <letter noun> | all|each|both of them|which", "it;", "each of them"},
    {"subject", "<named subject>"},
    // "All n + 2 points" may be more than those of one list.
    {"added", R"(/^\$.*\+)"},
    {"one count", "!<added> <value>", "$2", "$n$"},
    {"subject", "<all> [<one count>] <text>+ [and <text>] | "
     "<all> character~|letter~|symbol~|cell~|square~ [of|in <all> <text>|input]", "noun string;",
     "each character of the grid"},
    {"subject", "<all> [<one count>] <numbers> [of|in|on <all> [<which>] <container noun>|line] | "
     "<all> <container noun> [<numbers>]", "noun number;", "all numbers in the array"},
    {"subject",
     "@ <all> [<one count>] !<stop> !sum~|length~|total|number~|answer|graph|tree|edges <word> "
     "[<numbers> | of [<all>] <word>]", "noun $4;", "all points"},
    {"subject", "(length~ of | number of digits|characters in) <subject> | <subject> ['s|'] length~ | "
     "its|their|whose length~", "$0measure |~|;", "the length of $s$"},
    {"subject", "absolute value~ of <subject>", "$1measure abs(~);", "the absolute value of $x$"},
    {"over cases",
     "[,] (over|across|for|in|among|of|from|through|on|amongst|overall) (all|<value>|given|of|input)* "
     "<cases>|queries|inputs [(in|of|within) [one|single|each|this] test|input|file [file|data]] | "
     "(in|per) [one|single] input|file", " ", "over all test cases"},
    {"sum of", "[total|overall] sum|total [of|for|over] [all] [<numbers>] [of] [all]", " ",
     "the total sum of all"},
    {"summed", "<terms> [<numbers>|'s] [{ <gloss> } [<numbers>] | over all <word>]",
     "subject $1;measure total sum_{case}(~);", "$n$"},
    {"summed", "[string] length~ [of] [all] (<named subject> | <all> [<word>] <text> | @ (<word>|<name>)+) | "
     "string lengths [<terms>]", "noun string;$1measure total sum_{case}(|~|);",
     "the lengths of the strings"},
    {"summed", "(<numbers> [of|in <container noun>])", "noun number;measure total sum_{case}(~);",
     "the elements"},
    {"summed", "(number|amount) of <word>+ | <word> sizes | sizes of <all> <word>",
     "noun size;measure sum_{case}(~);", "the number of lamps"},
    {"sum", "<sum of> <summed> | [their] total|summary !<terms> <summed>", "$2$4", "the sum of $n$"},
    {"sum", "sums of [<numbers> [of]] <terms> | sum of both <terms>", "subject $2$3;measure sum_{case}(~);",
     "the sums of $n$ and $m$"},
};

const Grammar alphabet_phrases{
    {"latin", "(latin|english|alphabetic|alphabet|roman)*"},
    {"letter noun", "<latin> letter~|character~|symbol~|alphabets [of|from <latin>]", "", "English letters"},
    {"lower", "lowercase|small | lower [case]"},
    {"upper", "uppercase|capital|big|large | upper [case]"},
    {"alphabet", "<latin> alphabet letters | english|latin letters", "`a`...`z`, `A`...`Z`",
     "English letters"},
    {"alphabet", "<latin> (<lower> and|or|/ <upper> | <upper> and|or|/ <lower>) <letter noun>",
     "`a`...`z`, `A`...`Z`", "small and capital letters"},
    {"alphabet", "<latin> <lower> <letter noun> [{ <letter range> } | <letter range>] !<literal>",
     "`a`...`z`", "lowercase Latin letters"},
    {"alphabet", "<latin> <upper> <letter noun> [{ <letter range> } | <letter range>]", "`A`...`Z`",
     "capital English letters"},
    {"alphabet", "[decimal] digit~ !from !<letter>", "`0`...`9`", "digits"},
    {"alphabet", "[one of] first <value> [<lower>] <letter noun> [of <latin>]", "`a`...`z`;each ~ < `a` + $1",
     "the first $k$ letters"},
    {"alphabet", "[one of] first <value> <upper> <letter noun>", "`A`...`Z`;each ~ < `A` + $1",
     "the first $k$ capital letters"},
    {"letter", "/^`[^`]+`$"},
    {"letter", R"(/^\$(?:-?\d+|[A-Z])$)", "`$1`"},
    {"letter", "zero~|zeroes", "`0`"},
    {"letter", "ones", "`1`"},
    {"letter", "space~", "`a blank`"},
    {"letter", "question mark~", "`?`"},
    {"letter", "underscore~", "`_`"},
    {"letter", "dot~|period~", "`.`"},
    {"letter", "asterisk~", "`*`"},
    {"any letter", R"(<letter> | <small letter>)"},
    {"small letter", R"(/^\$[a-z]$)", "`$1`"},
    {"letter range",
     "[from] <any letter> (-|to|through|<dots>) <any letter> | between <any letter> and <any letter>",
     "$1$4...$3$5", "from `a` to `f`"},
    {"letter range", "<compact range>", "", "$a-z$"},
    {"dots", R"(/^\$\.\.\.$)"},
    {"compact range", "/^[$`]a ?- ?z`?$", "`a`...`z`"},
    {"compact range", "/^[$`]A ?- ?Z`?$", "`A`...`Z`"},
    {"compact range", "/^[$`]0 ?- ?9`?$", "`0`...`9`"},
    {"some letters", "[[<lower>|<upper>] <letter noun> | digit~ | sign~|bracket~] [:] (<letter range> | "
     "<letter> ['s|s]) [characters|symbols] [{ <gloss> } | @ describing|denoting|for|meaning <word>+]",
     "$4$5", "the letter `x` (a wall)"},
    {"some letters", "<alphabet>"},
    {"some letters", "@ <word>+ { <letter> }", "$2", "a wall (`#`)"},
    {"letters", "[only|either|just | between !!<compact range>] [<value> <letter noun> [:] | "
     "<value> :] <some letters> ([,] [and|or|(and / or)] <more letters>)* [only]", "$5$6",
     "only `a`, `b` or digits"},
    {"more letters", "<some letters>", ", $1"},
};

const Grammar predicate_phrases{
    {"adjective", "positive|natural", "guess;claim 1 <= ~;sure;"},
    {"adjective", "non negative | nonnegative", "guess;claim 0 <= ~;sure;"},
    {"adjective", "non zero | nonzero", "claim ~ != 0;"},
    {"adjective", "even", "claim ~ % 2 = 0;"},
    {"adjective", "odd", "claim ~ % 2 = 1;"},
    {"adjective", "prime~", "claim prime(~);"},
    {"adjective", "[pairwise|mutually] distinct|different|unique", "pairwise;"},
    {"adjective", "non empty | nonempty | not empty", "text 1 <= |~|;"},
    {"adjective", "binary", "letters `0`, `1`;"},
    {"adjective", "lowercase !<letter noun> !and|or", "letters `a`...`z`;", "lowercase"},
    {"adjective", "regular|balanced|correct !<numbers>", "is is a bracket sequence;", "balanced"},
    {"adjective", "<order> | sorted !in", "$1", "sorted"},
    {"order", "strictly increasing|ascending", "claim ~ < @;"},
    {"order", "strictly decreasing|descending", "claim ~ > @;"},
    {"order", "non decreasing|descending | nondecreasing", "claim ~ <= @;"},
    {"order", "non increasing|ascending | nonincreasing", "claim ~ >= @;"},
    {"order", "increasing|ascending", "claim ~ <= @;guess;claim ~ < @;sure;"},
    {"order", "decreasing|descending", "claim ~ >= @;guess;claim ~ > @;sure;"},
    {"be", "[will|must|should|always] (is|are|be|being|'s) [guaranteed to be] [all|both|always]"},
    {"not", "[is|are|do|does|will|can|must|should] (not|never|no) [be]"},
    {"greater", "(greater|more|larger|bigger|longer|higher) than|that"},
    {"less", "(less|smaller|fewer|shorter|lower) than"},
    {"at most",
     "at most | up to | <not> (exceed~ | <greater>) | <less> or equal [to] | less or equal to|than | "
     "bounded by | within", "", "no more than"},
    {"at least", "at least | <not> <less> | <greater> or equal [to]", "", "no less than"},
    {"limit", "<value> [<letter noun>|digits] [long | in length|total]", "$1", "9 letters long"},
    {"comparison", "<at most> <limit> (by|in absolute value | in magnitude)", "claim abs(~) <= $2;",
     "at most 9 by absolute value"},
    {"comparison", "<at most> <value> <letter noun>|digits [long]", "measure |~|;claim ~ <= $2;",
     "at most 9 letters long"},
    {"comparison", "<at least> <value> <letter noun>|digits [long]", "measure |~|;claim $2 <= ~;",
     "at least 2 letters long"},
    {"comparison", "<at most> <value>", "claim ~ <= $2;", "does not exceed 9"},
    {"comparison", "<sign and value>", "claim ~ $1;", "$\\le 9$"},
    {"sign and value", R"(/^\$[<>])"},
    {"comparison", "<at least> <value>", "claim $2 <= ~;", "at least 2"},
    {"comparison", "[strictly] <less> <value>", "claim ~ < $2;", "less than $n$"},
    {"comparison", "[strictly] <greater> <value>", "claim $2 < ~;", "greater than $k$"},
    {"comparison",
     "[lie~|range~|fit~|vary|varies | can vary] [in|within|into [range|interval]] (between <value> and | "
     "from <value> to|through) <value> !<letter noun>", "claim $1$2 <= ~ <= $3;", "between 1 and $n$"},
    {"comparison", "(between <value> and | from <value> to) <value> <letter noun>|digits [long]",
     "measure |~|;claim $1$2 <= ~ <= $3;", "from 1 to 9 letters"},
    {"comparison", "[lie~|belong~] in|within|from|to [range|interval|segment] <interval>", "claim ~ in $1;",
     "in the range $[1, n]$"},
    {"interval", R"(/^\$\[.*\]$)"},
    {"property", "<comparison>"},
    {"property", "[pairwise] distinct|different|unique [from each other] [<numbers>]", "distinct;",
     "pairwise distinct"},
    {"property", "<adjectives> (<numbers> | integer number~ | string~|sequence|array | "
     "bracket sequence) [<comparison>] | <adjective>", "$1$3$4", "a positive integer"},
    {"property", "[sorted|given|listed|ordered|provided|follow] in <order> order", "",
     "sorted in ascending order"},
    {"property", "[valid] permutation~ [of [<numbers>] ([from] <value> to <value> | !(<name> !,) <terms> | "
     "length|size <value> | <value> <numbers>)]", "permutation;", "a permutation of size $n$"},
    {"property", "divisible by|(multiple of) <value> | multiple of <value>", "claim ~ % ($1$2) = 0;",
     "divisible by 3"},
    {"property", "power of two|<two>", "is is a power of 2;", "a power of two"},
    {"two", R"(/^\$2$)"},
    {"property", "palindrome", "is is a palindrome;"},
    {"property", "<not> [equal [to]] <value>", "claim ~ != $2;", "not equal to 0"},
    {"property", "of|has|have|with <length>", "", "of length $m$"},
    {"property", "of|has|have even length", "claim |~| % 2 = 0;", "of even length"},
    {"property", "of|has|have odd length", "claim |~| % 2 = 1;", "of odd length"},
    {"property", "(of|with|has|have) length <comparison> [and <comparison>]", "measure |~|;$0measure ~;",
     "of length at most 9"},
    {"property", "[given] (with|has|have) [at most | exactly | up to | "
     "no more than] <value> (digits after [decimal] point | decimal places|digits | decimals)",
     "is has $1 decimal places;", "with 2 decimal places"},
    {"property",
     "(without | <not> [contain|have] | has|have|contain~|with no) (any|extra|unnecessary)* leading "
     "zero~|zeroes", "text ~[1] != 0;", "without leading zeros"},
    {"property", "[given|listed|follow|written] in (any|arbitrary|random | no particular) order | "
     "given|listed|written in [same] order <gloss>", "noun any;$0", "given in any order"},
    {"property", "<not> (start|begin) with [digit] <letter>", "text ~[1] != $2;", "does not start with `0`"},
    {"property", "(of|has|have|denotes) equal|same length~", "alike;", "of the same length"},
    {"made of", "[will] [only] (consist~|composed|made|comprised) [only|solely|entirely|up] [of|from] | "
     "[will] [only] contain~|has|have | of|with !<name>", "", "consists only of"},
    {"size", "(from|between <value> to|and <value>)", "claim $1 <= |~| <= $2;", "from 1 to 9"},
    {"size", "<at least> <value> and <at most> <value>", "claim $2 <= |~| <= $4;",
     "at least 1 and at most 9"},
    {"size", "<at most> <value>", "claim |~| <= $2;", "at most 9"},
    {"size", "[exactly] <value>", "length $1;", "exactly 9"},
    {"alphabet of", "<letters>", "letters $1;"},
    {"predicate", "<made of> <size> [<bracket>] (<alphabet of> | <letter noun>) | <made of> <alphabet of>",
     "$2$3$4$7", "consists of $n$ digits"},
    {"predicate", "[<be>] <property>", "$2", "is odd"},
    {"predicate", "(<be>|denotes) <named property> | form~|denotes <property>", "$2$3", "form a permutation"},
    {"named property", "[either|(one of)] [equal to] <letters>", "letters $1;", "either `x` or `o`"},
    {"predicate", "(equal~ [to] | <be> equal to) <value>", "claim ~ = $2;", "equals $n$"},
    {"predicate", "(can|may [only] be | can|may only be | [either] equal~ [to]) <letters>", "letters $1;",
     "equals 0 or 1"},
    {"predicate", "contain~|has|have <how many> [occurrence~ of | <letter noun>] <letter> [<letter noun>]",
     "text count_{$$}(~[$$] = $3) $1;", "contains at least one `x`"},
    {"predicate", "<be> guaranteed to <predicate>", "$2", "is guaranteed to contain only digits"},
    {"predicate", "has|have lengths <comparison>", "measure |~|;$1measure ~;",
     "have lengths between 1 and 9"},
    {"predicate",
     "contain~|has|have <how many> [<letter noun>] <letter> and <how many> [<letter noun>] <letter>",
     "text count_{$$}(~[$$] = $3) $1;text count_{$$}(~[$$] = $6) $4;",
     "has exactly one `x` and at least one `o`"},
    {"predicate", "[will] (<not> contain|have [any] | contain~|has|have no) other|extra <letter noun>", " ",
     "has no other characters"},
    {"how many", "<at least> <value>", ">= $2", "at least 2"},
    {"how many", "<at most> <value>", "<= $2", "at most 2"},
    {"how many", "exactly|only <value>", "= $1", "exactly one"},
};

const Grammar assertion_phrases{
    {"assertion", "[<for all> [,|:]] [it holds [that] | following <word> holds|(is satisfied) :] <formulas>",
     "$3", "for each $i$, $a_i < 9$"},
    {"assertion",
     "[<over cases> [,]] [both] <sum> [<over cases>] [[,] (and|(as well as)) <sum> [<over cases>] [,]] "
     "[each|both] [<be>] <comparison> [<over cases>] [<bracket>]", "$2$7$4$7$9",
     "The sum of $n$ over all test cases does not exceed 9"},
    {"assertion", "<subject> [<bracket>] [<over cases>] <predicates> [<for all> | "
     "<over cases>] [<bracket>] [@ @ @ [,] denoting|representing|meaning|indicating|- <gloss>]", "$1$4$2$7$8",
     "$n$ is odd"},
    {"predicates", "<predicate> ([,|and|but | , and|but] <predicate>)*", "", "is odd and less than 9"},
    {"assertion",
     "no two [given|of] <plural> [in input] [will] (coincide | are|is|denotes|be equal|same|identical | "
     "(are|be [located] | lie|stand | denotes) at|in|on same|one point|position|place|location|cell|square "
     "| have|share same coordinates|position|location)", "noun $1;distinct;", "No two points coincide"},
    {"assertion",
     "there is|are|exists|(will be) <how many> (query|queries|operation~|event~) of|with (type <label> | "
     "<typed>)", "claim count(type = $2$3) $1;", "There is at least one query of type 2"},
    {"assertion", "there is|are <how many> [<letter noun>] <letter> [in|on <all> <text>|input]",
     "noun string;text count(~[$$] = $3) $1;", "There is exactly one `S` in the grid"},
    {"assertion", "<all> <numbers>|coordinates [in input] [<be>] integer~ [numbers]", " ",
     "All numbers are integers"},
    {"assertion", "<graph> [<over cases>] <graph predicate> ([,|and | "
     ", and] [it|<graph>] <graph predicate>)* [<over cases>] [<bracket>]", "$3$5$7", "The graph is a tree"},
    {"assertion", "<graph fact> [<bracket>]", "", "There are no loops ($n < 9$)"},
    {"assertion", "neither <sum> nor <sum> [<over cases>] exceeds <value>",
     "$1claim ~ <= $4;$2claim ~ <= $4;", "Neither the sum of $n$ nor the sum of $m$ exceeds 9"},
    {"assertion",
     "(each|every) <numbers> (from <value> to <value>) (occurs|appears) [in <subject>] [exactly] <value> "
     "[times] [in <subject>]", "noun number;$4$6occurs $5;claim $2 <= ~ <= $3;",
     "Each number from 1 to $n$ occurs twice"},
    {"assertion", "(there are no two equal|identical|same <plural> | no <word> appears|occurs (twice | "
     "more than once)) [in (this|input|list|data)+]", "noun $1$2;distinct;", "There are no two equal pairs"},
    {"assertion", "<how many> (of <all> <terms> | <numbers> of <terms>) <be> [equal to] <value>",
     "subject $3$5;claim count(~ = $7) $1;", "At least one of $a_i$ is 0"},
    {"assertion", "first character|letter|digit of <subject> <be> <letter>", "$1text ~[1] = $3;",
     "The first letter of $s$ is `x`"},
    {"assertion",
     "<named subject> (appears|occurs|(is present|given)) [in input] (at most | only | no more than) once",
     "$1distinct;", "Each pair $(u, v)$ occurs at most once"},
};

const Grammar graph_phrases{
    {"edges",
     "edge~|road~|connection~|link~|path~|flight~|corridor~|tunnel~|friendship~|street~|highway~|bridge~|"
     "pair~|route~|channel~|passage~|arc~|trail~|wire~|cable~|railway~"},
    {"graph", "(all|given|these|this|described|resulting|input|provided|those|<value> | "
     "set of)* ([<word>] network|system [of input] | "
     "graph~|structure|they|it|<edges>|input|data) [list] [in input] [given]", " ", "the given roads"},
    {"loops", "[self] loop~ | selfloop~ | edge~ from|connecting <word> to|with", " ", "self-loops"},
    {"repeats", "multiple|parallel|duplicate|repeated|multi|double <edges> | multiedges", " ",
     "multiple roads"},
    {"missing", "<loops>", "graph has no self-loops;"},
    {"missing", "<repeats>", "graph has no multiple edges;"},
    {"missing", "cycle~", "graph is acyclic;"},
    {"all missing", "[any] <missing> ([,] and|or|nor [no] <missing>)* [between same [pair of] <word>]", "",
     "loops or multiple edges"},
    {"graph adjective", "connected", "graph is connected;"},
    {"graph adjective", "simple", "graph is simple;"},
    {"graph adjective", "acyclic", "graph is acyclic;"},
    {"graph adjective", "undirected|valid|correct|rooted|weighted|bidirectional|unrooted|and|,|directed",
     " "},
    {"graph kind",
     "<graph adjective>* tree~ [structure] [with root <value> | with|on|of <value> vertices|nodes | "
     "rooted at [vertex|node] <value>]", "graph is a tree;", "a rooted tree"},
    {"graph kind", "forest", "graph is a forest;"},
    {"graph kind", "dag | directed acyclic graph", "directed;graph is a DAG;"},
    {"graph kind", "<graph adjective>+ [graph]", "", "a simple connected graph"},
    {"graph predicate", "[is guaranteed to] (<be> | denotes | "
     "form~|describe~|represent~|make~|specifies|specify|define~|constitute~|denote~) <graph kind>", "$2",
     "form a tree"},
    {"graph predicate",
     "[which|that] (<not> contain|have | has|have|contain~|with no|neither | without) <all missing>", "$2",
     "has no loops"},
    {"graph fact", "there is|are no|neither <all missing> [in <graph>]", "$1",
     "There are no loops in the graph"},
    {"any two", "[any|each|every|all] (two | pair~ of) [distinct|different] <word>", " ", "any two towns"},
    {"one at most", "(<at most> | only) (one|<one>) [<word>] <edges>", " ", "at most one road"},
    {"one", R"(/^\$1$)"},
    {"by edges", "[,] [by|using|via|along|through|moving|traveling|following] "
     "(only|these|given|existing|some|using|along|of|by|one|or|more)* <edges>", " ", "using the roads"},
    {"graph fact",
     "there (is|are|exists|(can|will be)) <one at most> (between|connecting|connects) (<any two> | "
     "pair of <word> | them) | (between|for) <any two> [,] [there is|exists|(can be)] <one at most> [exists "
     "| between|connecting them] | <any two> ((is|are|(can be)) connected|joined by|with | "
     "has) <one at most> [connecting|between them] | there are no two <edges> connecting same [pair of | "
     "two] <word> | no <edges> (appears|occurs|(is given|listed|mentioned)) (twice | "
     "more than once) [in input] | no two <word> are connected by more than one <edges> | "
     "there <not> more than one <edges> between <any two> | "
     "no two <edges> connect|share|join same [pair of | two] <word> | "
     "<all> <edges> are|is distinct|different|unique | "
     "each [unordered] <edges> [of <word>] (appears|occurs|(is "
     "given|listed|described|present|mentioned|built)) [in input] (at most | only|exactly | "
     "no more than) once [in input]", "graph has no multiple edges;",
     "There is at most one road between any two towns"},
    {"graph fact", "[there is|are] no <edges> [that|which] (connect~|lead~|goes) [from] <word> to|with | "
     "no <word> is connected to|with [<by edges>] | [each|every|all] <edges> [always] (connect~ | "
     "is between | <be> <word> between) [two|<two>] different|distinct <word>", "graph has no self-loops;",
     "Each road connects two different towns"},
    {"can travel",
     "(you|one|we) can | it is possible to | there is|exists [at least one] way|path|route [to]"},
    {"graph fact", "(all <word> | <any two>) are connected [<by edges>] | "
     "<can travel> [get|reach|travel|go|move|walk|drive] (from any|every|each <word> to any|every|each|all "
     "[other] [<word>] | between <any two> | "
     "any|every [other] <word> from any|every [other] [<word>]) [<by edges>] | "
     "from any|each|every <word> [,] <can travel> [get|reach|travel|go] [to] any|every|all other [<word>] "
     "[<by edges>] | any|every|each <word> (is reachable | "
     "can be reached) from any|every|each [other] [<word>] [<by edges>]", "graph is connected;",
     "One can get from any town to any other"},
    {"graph fact", "there is exactly one [simple] path|way|route between <any two> | "
     "between <any two> [,] there is exactly one [simple] path|way|route", "graph is a tree;",
     "There is exactly one path between any two towns"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
