// The sentences that lay out an input: its lines, and the things on them. outline.cpp lists the facts.
#include "read/prose/grammar.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Grammar token_phrases{
    {"name", R"(/^\$[A-Za-z]+\d*'*(?:_(?:\{[^<>=]*\}|\w))?$)"},
    {"name list",
     R"(/^\$(?:\w+ ?= ?(?=[[({]|\w+_))?(?:[A-Za-z]+\d*'*(?:_(?:(\{(?:[^{}]|(?1))*\})|\w))?|\.\.\.|)"
     R"([][(){}, ])++$)"},
    {"amount", R"(/^\$(?!.*(?:\.\.\.| in |,(?![^(]*\))))[^<>=]+$)"},
    {"formula", R"(/^\$(?!.* in )[^<>=]+$)"},
    {"relation", R"(/^\$(?!.*:=).*(?:[<>=]| in ))"},
    {"bounded name", R"(/^\$(?:[^<>=]+<=? ?)?[A-Za-z][\w{}, .-]* ?<=?[^<>=]+$|^\$.*[<>].*\.\.\.)"},
    {"ordinal", R"(/^#\(?[ijkx]\b)"},
    {"fixed ordinal", R"(/^#(?!\(?[ijkx]\b))"},
    {"literal", "/^`"},
    {"word", R"(/^(?!(?:is|are|denotes|has|have|will|can|not?|and|or|if)$)[a-z%'\x80-\xFF])"},
    {"plural", "/^[a-z]{2,}[^su]s$"},
};

const Grammar idle_phrases{
    {"idle", "the|a|an|also|please|itself"},
    {"idle", "[,] [{] [both] respectively|correspondingly|accordingly|inclusive|inclusively [}]", "",
     ", inclusive"},
    {"idle", "[single] space|whitespace|spaces separated|seperated|delimited", "", "space-separated"},
    {"idle",
     "[,] [that|which are] [each] separated|divided [from each other] by|with (a|one|single|exactly)* "
     "space~|whitespace~|blank~", "", ", separated by single spaces"},
    {"idle", "{ [all] without|excluding [the|any] quote~|quotation|space~ [marks] } | "
     "[,] without [the|any] quote~|space~", "", "(without quotes)"},
    {"idle", "[,] [exactly] in this|that order", "", "in that order"},
    {"idle",
     "[,|-|{] [each] (one|two|three) [<word>] per|(in|on|for each) [a|the] [line|row|test|query|testcase] "
     "[case] !!(.|,|:|} | !?) [}]", "", ", one per line"},
    {"idle", "[,|-] each [written|given|printed] in|on [a|its] separate|new|own|single|one line", "",
     ", each on a separate line"},
    {"idle", "do !!note | indeed|actually|specifically"},
};

const Grammar count_phrases{
    {"number", "one|single|once", "1"}, {"number", "two|twice", "2"}, {"number", "three", "3"},
    {"number", "four", "4"}, {"number", "five", "5"}, {"number", "six", "6"}, {"number", "seven", "7"},
    {"number", "eight", "8"}, {"number", "nine", "9"}, {"number", "ten", "10"}, {"number", "zero", "0"},
    {"value", "<number> | <amount> | { <amount> }", "", "($n - 1$)"},
    {"count", "[exactly|only|just] <value> [more|other|further]", "$1", "exactly $n - 1$"},
    {"count", "[one|single] pair|couple of", "2", "a pair of"},
    {"count", "[one|single] triple|triplet of", "3", "a triple of"},
    {"count", "only|sole|just [single|one]", "1", "the only"},
};

const Grammar place_phrases{
    {"which",
     "first|second|third|fourth|fifth|sixth|seventh|last|next|following|only|single|one|final|sole|another|"
     "given|file|separate|very|subsequent|input|new|just|its|exactly|unique | <fixed ordinal>", " ",
     "$2$-nd"},
    {"one line", "<which>* [and <which>+ | { and <which>+ }] line | <which>+ [line] and <which>+ line | "
     "(first|second|third|next|last|only|sole) string|row | [single] string !!(containing|(that contains))",
     "line;", "the first and only line"},
    {"cases", "test~ case~ | testcase~|case~|test~|dataset~|scenario~|subtest~ | "
     "[input|test] [data] set~ [of [input|test] data|inputs]"},
    {"each case", "[description~ of] [each|every|<ordinal>|one] [input] [of [<count>]] <cases> ['s] "
     "[description|data|input|set] [of input [data]]", "case;", "each test case"},
    {"scope", "of|in|from|on (input|file|data|standard)+", "", "of the input"},
    {"scope", "of|in|for|describing <each case>", "", "of each test case"},
    {"scope", "of|in|for [description of] [each|every|this|<ordinal>] !<cases> <word> [description]",
     "group;", "of each query"},
    {"later", "next|following|subsequent|last|remaining|first|further|other|these|those|such|input"},
    {"so many lines",
     "<later>* !one|single <count> [<bracket>] <later>* [consecutive] lines|line|rows|strings [<scope>]",
     "$5rows $2;$3", "the next $m$ lines"},
    {"each of", "each|every|<ordinal> [line|one] [<bracket>] of|among|from | each|every", "",
     "the $i$-th of"},
    {"each row", "[<each of>] <so many lines>", "$2", "the $i$-th of the next $m$ lines"},
    {"each row", "each|every|<ordinal> [<bracket>] [line|one] [of|among] <later>* "
     "them|which|line|lines|row|rows|one|these|those [<scope>]", "$4row;", "each of them"},
    {"each row",
     "[description of] each|every|<ordinal> [of <later>*] [such] !<cases> !<noun> <word> ['s] [description]",
     "row;", "each query"},
    {"place", "<one line> <scope>*", "$2$1", "the first line of the input"},
    {"place", "first|second|third|next|last [one | of them]", "line;", "the second one"},
    {"place", "<each case> ['s] <one line>", "", "each test case's first line"},
    {"place", "[standard] input [file|data]", "lines;", "the input file"},
    {"place", "<each case>", "$1lines;", "each test case"},
    {"place", "<each row>"},
};

const Grammar layout_phrases{
    {"holds",
     "[will|should|then] [each] (contain~|has|have|having|hold~|list~|give~|include~|specifies|provide~|"
     "present~|is|are|be|with|denotes | consist~ of|in | consist~ | "
     "start~|begin~|beginning with|from|by | are contain) [each] [:]"},
    {"holds",
     "[is|are | will be] described|given|represented|characterized|defined|specified|determined|presented|"
     "denoted by|as|with|in|on [:]", "", "is described by"},
    {"is given",
     "[will] (there is|are|be|go~|follow~ | is|are|be given|written|listed|located|placed|specified | "
     "you is|are|be|will [be] given | follow~|come~|go~) [:]"},
    {"describes",
     "[each] describe~|represent~|specify|specifies|specifying|define~|denote~|give~ | [that|which] <holds>",
     "", "that contain"},
    {"row content", "[,|:|-|;|and | , where|and] [<each row> | each | that|which|it] <holds> <content>",
     "$1$3", ", each containing a word"},
    {"row content", "[,] [each] of <things>", "", "of $m$ characters"},
    {"row content", "[,] [each] of <length>", "new string;$1", "each of length $m$"},
    {"row content", "[,] [that|which | <each row> | each] <describes> <topic> [<row content> | (:|-|as | "
     "in [following] form|format [of] [:]) (<things> | <forms>)]", "$4$5$6noun any;$3",
     "describing the roads"},
    {"topic", "@ @ @ !(<count> <noun>|<adjective>) (one | !<noun> !<holds> !, !: !- <gloss part> | <cases> | "
     "of|for <noun>)+", "$6", "the roads of the town"},
    {"content", "<one line> [[,] [that|which|and] <holds>|of|indicating <content>]", "$1$3",
     "one line with a word"},
    {"content", "<so many lines> [:] <row content>", "", "$n$ lines, each with a word"},
    {"content",
     "<things> [[,] [and] (followed by | then [follow~] | and) [,] !!(<one line>|<so many lines>) <content>]",
     "", "$n$, followed by a line with a word"},
    {"content", "[<count>] <topic> (:|-|,|;|as|in | represented as | in [following] form|format [of] [:] | "
     ", that is [,] | , it <holds>) <things> [<is given>]", "$4$2", "the road: two integers"},
    {"layout", "[for <each case> [,|:]] <place> [,] <holds> <content>", "$1$2$4",
     "The first line has a word"},
    {"layout", "[for <each case> [,|:]] in|on|at <place> [,] [<is given>] <content> [<is given>]", "$1$2$4",
     "On the next line there is a word"},
    {"layout", "<things> <is given> in|on <place> <after thing>", "$3$1$4",
     "Two integers are given in the first line"},
    {"layout", "[for <each case> [,|:]] [<is given> | (this|it|that|line|they)+ is|are followed by | "
     "followed by] <so many lines> [[that] follow~] [<row content>] [follow~]", "$1$3$4",
     "$m$ lines follow, each with a word"},
    {"layout", "[<is given>] <each row> [,] <row content>", "", "The next $m$ lines describe the roads"},
    {"layout", "in|on <each row> [,] <topic> <is given>", "$1",
     "In the next $q$ lines the queries are given"},
    {"layout", "in|on|for <each row> [,] <each row> <holds> <content>", "$1$4",
     "In the next $m$ lines, each line has a word"},
    {"layout", "[<is given> | this is followed by | in next lines [,]] [description~ of] <count> <cases> "
     "[description~] [<is given>] [<row content>]", "rows $2;case;$5", "$t$ test cases follow"},
    {"layout", "(<is given> [description~ of] <count> !<noun> <plural> | "
     "[description~ of] <count> !<noun> <plural> follow~) [<row content>] [follow~]", "rows $2$5;$8",
     "$q$ queries follow"},
    {"layout", "@ (<is given> | [<one line>] [this|it] is followed by) <content>", "lines;$3",
     "There are $n$ integers"},
    {"layout", "<things> (follow~ | are given) <after thing>", "lines;$0", "$n$ integers follow"},
    {"layout", "(<each case> | each [of them] | each query | "
     "input) <holds> <count>|(several|multiple) [consecutive] lines|line", "$1",
     "Each test case consists of two lines"},
    {"layout", "<each case> <holds> <one line> and <holds> <things>", "$1$3$5",
     "Each test case is given on one line and has a word"},
};

const Grammar thing_phrases{
    {"names", "<name list> ([,|and | , and] <next name>)* | { <names> }", "", "$a$, $b$ and $c$"},
    {"next name", "<name list>", ", $1"},
    {"named", "[each] [:|,|-] <names>", "names $1;", ": $n$"},
    {"named", "[:|,] <bounded name>", "names $1;claim $1;", "$1 \\le n \\le 9$"},
    {"counted", "<count> [<bracket>]", "count $1;$2", "$n$ ($n < 9$)"},
    {"noun", "integer|integral numbers|values | integers|numbers|values|elements|ints", "new integer;list;"},
    {"noun", "integer|integral|whole number|value | integer|number|value", "new integer;"},
    {"noun", "(real|decimal|fractional | floating point) number~|value~ | reals|floats", "new real;"},
    {"noun", "string|word|text|pattern", "new string;"},
    {"noun", "strings|words", "new string;list;"},
    {"noun", "character~|symbol~|char~|letter~", "new character;"},
    {"noun", "<alphabet>", "new character;letters $1;"},
    {"noun", "pairs of integers|numbers", "new integer;list;"},
    {"noun", "bitstring | bit string", "new string;letters `0`, `1`;"},
    {"container", "[integer] sequence|array|list|set|multiset [elements]", "new integer;list;"},
    {"container", "permutation", "new integer;list;permutation;"},
    {"container", "bracket|parentheses sequence|string", "new string;letters `(`, `)`;"},
    {"adjectives", "(<adjective> [,|and] | given|initial|original|single|integer)*", "", "distinct positive"},
    {"counted thing", "<counted> <adjectives> <noun> [[,] integer~ | are given] [<named>]", "$3$1$4$2",
     "two odd integers $n$ and $m$"},
    {"named thing", "<counted thing> | <adjectives> <noun>|<container> <named>", "$1$3$4$5$2",
     "an array $a$"},
    {"thing", "number|amount|count of <cases> <named>", "new integer;$2cases;", "the number of tests $t$"},
    {"thing", "<named thing>"},
    {"thing", "[<counted>] <adjectives> <noun>|<container> !(of !<count> !length|size !<letters> "
     "!<adjectives>|<noun>)", "$3$4$1$2", "a non-empty string"},
    {"thing", "@ @ @ @ <counted> !<cases> <adjectives> [<word>] !lines|rows|pairs|queries <plural> [<named>]",
     "new integer;list;$1$6$3", "$n$ heights"},
    {"thing", "@ @ @ @ (!<count> !<noun> !<stop> !lines|line <word> | number of)+ <named>", "new ;$5",
     "the height of the wall $h$"},
    {"things", "(<thing> | <bare thing>) <after thing>", "", "a word $s$"},
    {"bare thing", "@ <named>", "new ;$1", "$n$"},
    {"after thing", "<tail>* [@ @ (<and> <thing> | , <counted thing>) <after thing> | <glossing>]", "",
     "and a word"},
    {"and", "[,] and | [,] (followed by | [and] then [,|follow~] | after which follow~ | after that)", " "},
    {"glossing", "<gloss start> <gloss> (<bracket> [@ <gloss>] | "
     "@ !!(,|;|-|consist~|each|which|where) <tail> [@ <gloss start> <gloss>])* [<and> !<container> <named "
     "thing> <bracket> <after thing> | [,] [and] (followed by | then) <thing> <after thing>]", "",
     "- the size ($n < 9$)"},
    {"gloss start", "@ (- | : !<names> | are written|given -)", "it;", ":"},
    {"gloss start",
     "@ @ [,] (denoting|representing|describing|indicating|meaning|specifying|showing|determining|defining|"
     "giving|standing|corresponding)", "it;"},
    {"gloss start",
     "@ @ @ (, !<names> | [,] which|that|where|from|for|on|in|written|of|as|equal|given|to|after|with|is|"
     "denotes|assigned|you)", "it;", "which"},
    {"length", "[total] length|size [exactly|of | equal to] <value> [characters|symbols]", "length $1;",
     "length $n$"},
    {"tail", "[,|-|:] <bracket>", "it;$1", "($n < 9$)"},
    {"tail", "@ (,|and | , and) [integer|number] <names> !!(<bracket>|-|,|and|: | !?)", "more $1;",
     ", and $k$"},
    {"tail", "[,] (each | in|on each line | only | in total)", " ", "each"},
    {"tail", "[,] [each] (of|with|having | consist~ of | contain~) (<length> | "
     "<counted> <adjectives> (integers|numbers|elements|values) [<named>])", "it;$1$2$4$3",
     "of $n$ integers"},
    {"tail", "[,] of <adjectives> integers|numbers|elements [<named>]", "it;$2$1", "of odd integers"},
    {"tail", "[,|:|-] [where|with | such that | satisfying] <formulas>", "", ", where $n < 9$"},
    {"tail", "[,|-|and] [that|which|each|all|both|it|they | each|all of which|them] <predicate> | "
     "[,] (whose length | length of which) <predicate>", "it;$1measure |~|;$2", "consisting of digits"},
    {"tail", "[,|-|;] (where|here | such that) (<assertion> | @ <meaning> | <permission>) | (,|;|and | "
     ", and) <assertion> | [,|;] [and] <promise>", "", ", where all $a_i$ are distinct"},
};

const Grammar query_phrases{
    {"label", R"(/^(?:\$\d+|`[^` ]+`)$)"},
    {"form", R"(/^(?:\$(?:\d+|`\S+`|[-+?!])(?:,? [A-Za-z]\w*(?:_\{\w\})?)+|`[^` ]+(?: [A-Za-z]\w*)+`)$)",
     "form $1;", "`1 l r`"},
    {"form", "<label> [,] <names> | <label> !<word>", "form $1$3 $2;", "$1$ $l$ $r$"},
    {"forms", "[either] <form> <bracket>* ([,] [or|and] <form> <bracket>*)*", "", "either `1 x` or `2 l r`"},
    {"kinds",
     "[one of] (following|two|three|four|these|<amount>)* [possible] type~|kind~|form~|format~ [below]", " ",
     "one of the following forms"},
    {"query of a type", "[if] (query|operation|event|it) [is] (of|has [type <label> | <typed>]) | "
     "<typed> [of] query|operation|event | type <label>", "", "a query of type 1"},
    {"typed", "first type|kind", "1"}, {"typed", "second type|kind", "2"}, {"typed", "third type|kind", "3"},
    {"sentence", "[<query of a type> :|-] <form> [[,] <bracket>] <tail>* [<glossing> | @ <gloss>]", "",
     "`1 x` - add $x$"},
    {"layout",
     "[format of] <each row> <holds> [<counted thing> :] [either] [of|in] [<kinds>] [:] [<forms>] [<gloss "
     "start> <gloss>]", "$1$5", "Each query is either `1 x` or `2 y`"},
    {"layout", "if <type is> [,] [then] (it|line|query)+ (is followed by | <holds>) [more] <things>",
     "when $1;lines;$3", "If $t = 1$, it is followed by a word"},
    {"layout", "if <type is> [,] [then] <things> follow~ [<glossing>]", "when $1;lines;$2$3",
     "If $t = 1$, two integers follow"},
    {"layout", "<query of a type> [,] [then] [it|line] <holds> [<kinds>] [:] <form> <tail>* [<glossing>]",
     "$4$5$6", "A query of type 1 has the form `1 x`"},
    {"layout",
     "<one line> [follows [,]] <holds> <content> follows | <one line> follows [,] <holds> <content>",
     "$1$3$4$6", "A line follows, containing a word"},
    {"layout", "@ @ @ @ <place> [<word>] (<counted thing> | <noun> <named>) <after thing>", "$1$3$4$5$6",
     "The first line reads one word"},
    {"layout", "<counted thing> <bracket> <after thing>", "lines;$0", "A single integer $n$ ($n < 9$)"},
    {"layout", "@ !!(<one line>|<so many lines>) <content>", "", "One line with a word"},
    {"layout",
     "<each row> [<holds> <topic>] [is|are] [given|described] in|as [form|format] described|specified|given "
     "(in|above|problem|statement|legend)+", "$1",
     "Each query is given in the format described in the statement"},
    {"layout",
     "@ @ @ [<ordinal>] !<cases> !input <word> [<name>] (is <holds> | <holds>) !!<counted thing> <things>",
     "row;$8", "Edge $i$ is described by two integers"},
    {"type is", R"(/^\$\w+(?:_\{?\w\}?)? ?= ?\d$)", "$1"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
