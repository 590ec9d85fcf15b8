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
    {"relation", R"(/^\$(?!.*:=|[^<>=]*=>[^<>=]*$).*(?:[<>=]| in ))"},
    {"index range", R"(/^\$(?:[^<>=]+<=? ?)?[ijk](?:(?:,| ?(?:<=?|!=)) ?[ijk])*(?: ?<=?[^<>=]+)?(?<!^.[ijk])$)"},
    {"bounded name", R"(/^\$(?:[^<>=]+<=? ?)?[A-Za-z][\w{}, .-]* ?<=?[^<>=]+$|^\$.*[<>].*\.\.\.)"},
    {"both bounds", R"(/^\$[-\d][^<>]*<[^<>]+<)"},
    {"ordinal", R"(/^#\(?[ijkx]\b)"},
    {"fixed ordinal", R"(/^#(?!\(?[ijkx]\b))"},
    {"literal", "/^`"},
    {"word", R"(/^(?!(?:is|are|denotes|has|have|will|can|not?|and|or|if|assume|ensured)$|guarant)[a-z%'\x80-\xFF])"},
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
    // A sentence that fits no rule is tried again without any of these, since they do not change what holds.
    {"light",
     "given|input|following|corresponding|initial|initially|original|described|whole|provided|particular|"
     "respective|will|should|must|then|again|just|simply|additionally|further|however|therefore|here|now|th|"
     "directly|own|another|of|that|to|on|in|each|all|these|those|this|their|its|he|written|"
     "listed|located|such|,|:|- | is !!contains | as well | <word> 's | after this|that | at any moment|time | at first | (in|of|from) (input|file|data|list)+ | "
     "in this problem|version|task|subtask [of problem] | (in|for) each|every|all|this <cases> | between them | "
     "in decimal notation | { <index range> } | { see <anything> } | "
     "{ (!<stop> !<hint> !<adjective> !not|is|are|only <word> | <name>|-)+ }", "", "(the left one)"},
};

const Grammar count_phrases{
    {"number", "one|single|once", "1"}, {"number", "two|twice", "2"}, {"number", "three", "3"},
    {"number", "four", "4"}, {"number", "five", "5"}, {"number", "six", "6"}, {"number", "seven", "7"},
    {"number", "eight", "8"}, {"number", "nine", "9"}, {"number", "ten", "10"}, {"number", "zero", "0"},
    {"value", "<number> | <amount> | { <amount> }", "", "($n - 1$)"},
    {"value", "length of [string|word] <name>", "|$1|", "the length of $s$"},
    {"value", "sum of all <name>", "sum($1)", "the sum of all $a_i$"},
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
    {"one line", "<which>* [and <which>+ | { and <which>+ } <which>*] line | <which>+ [line] and <which>+ line | "
     "<which>+ lines !!contains|consists | (first|second|third|fourth|last) of [<later>] [<value>] lines | "
     "line <number> | (first|second|third|next|last|only|sole) string|row | [single] string !!(containing|(that contains))",
     "line;", "the first and only line"},
    {"cases", "test~ case~ | testcase~|case~|test~|dataset~|scenario~|subtest~ | "
     "[input|test] [data] set~ [of [input|test] data|inputs]"},
    {"each case", "[description~ of] [each|every|<ordinal>|one] [input] [of [<count>]] <cases> ['s] "
     "[description|data|input|set] [of input [data]]", "case;", "each test case"},
    {"scope", "of|in|from|on (input|file|data|standard)+", "", "of the input"},
    {"scope", "of|in|for|describing <each case>", "", "of each test case"},
    {"scope", "of|in|for [description of] [each|every|this|<ordinal>] !<cases> <word> [description]",
     "group;", "of each query"},
    {"later", "next|following|subsequent|last|remaining|first|further|other|another|these|those|such|input"},
    {"so many lines",
     "<later>* !one|single <count> [<bracket>] <later>* [consecutive] lines|line|rows|row|strings [<scope>]",
     "$5rows $2;$3", "the next $m$ lines"},
    {"so many lines", "<later>* <count> (blocks|groups|sections | pairs|triples of lines) [of input|lines [data]]",
     "rows $2;", "$m$ pairs of lines"},
    {"so many lines", "(first and second | second and third | third and fourth) lines|line [<scope>]",
     "$1rows 2;", "the second and third lines"},
    {"each of", "(each|every | [each] <ordinal>) [next] [line|one] [<bracket>] of|among|from | each|every", "$2",
     "the $i$-th of"},
    {"each row", "[<each of>] <so many lines>", "$2$1", "the $i$-th of the next $m$ lines"},
    {"each row", "line [number] <name> !<bracket>", "row;", "line $i$"},
    {"each row", "(each|every | [each] <ordinal>) [<bracket>] [line|one] [of|among] <later>* "
     "them|which|line|lines|row|rows|one|these|those [<scope>]", "$4row;$2", "each of them"},
    {"each row",
     "[description of] each|every|<ordinal> [of <later>*] [such] !<cases> !<noun> <word> ['s] [description] | "
     "!<cases> !<noun> <word> ['s] description !of",
     "row;", "each query"},
    {"place", "<one line> <scope>*", "$2$1", "the first line of the input"},
    {"place", "first|second|third|next|last [one | of them]", "line;", "the second one"},
    {"place", "<each case> ['s] <one line>", "", "each test case's first line"},
    {"place", "[standard] input [file|data] | (this|that|same | rest of [this|that]) line | @ @ @ @ it", "lines;",
     "the input file"},
    {"place", "<each case>", "$1lines;", "each test case"},
    {"place", "<each row>"},
};

const Grammar layout_phrases{
    {"holds",
     "[will|should|then|first] [each] (contain~|has|have|having|hold~|list~|give~|include~|specifies|provide~|"
     "present~|is|are|be|with|denotes | consist~ of|in | consist~ | "
     "start~|begin~|beginning with|from|by | are contain) [each] [:]"},
    {"holds",
     "[is|are | will be] described|given|represented|characterized|defined|specified|determined|presented|"
     "denoted|written|formatted by|as|with|in|on [:]", "", "is described by"},
    {"holds", "looks like [:] | (has|have|is|are | is|are given|written) <format>", " ", "has the form"},
    {"format", "[in|of] [following] form|format|structure [of] [:] | [,] formatted as", "", "in the form"},
    {"is given",
     "[will] (there is|are|be|go~|follow~ | is|are|be given|written|listed|located|placed|specified | "
     "you (is|are|be|will [be] given | have|get|receive | ' ve got) | follow~|come~|go~) [:]"},
    {"describes",
     "[each] describe~|represent~|specify|specifies|specifying|define~|denote~|give~ | [that|which] <holds>",
     "", "that contain"},
    {"row content", "[each] [,|:|-|;|and|where | , where|and] [<each row> | each | that|which|it] <holds> <content>",
     "$1$3", ", each containing a word"},
    {"row content", "[,] [each] <holds> <counted thing> each (,|: | , where) <each row> <holds> <content>", "$5",
     "contain two integers each, where each line has a word"},
    {"row content", "[,|-] (description~ of | one for each | one per) <topic>", "noun any;$1", "- the description of the roads"},
    {"row content", "[,] [each] of <things>", "", "of $m$ characters"},
    {"row content", "[,] [each] of <length>", "new string;$1", "each of length $m$"},
    {"row content", "[,] [that|which | <each row> | each] <describes> <topic> [<row content> | (:|-|as|by|with|using | "
     "<format> | !!(<names> <bracket>)) (<things> | <forms>)]", "$4$8$9noun any;$3", "describing the roads"},
    {"topic", "@ @ @ !(<count> <noun>|<adjective>) (one | !<noun> !<holds> !, !: !- !(<names> <bracket>) "
     "<gloss part> | <cases> | of|for <noun> | integer !!<plural>)+", "$8", "the roads of the town"},
    {"content", "<one line> [[,] [that|which|and] <holds>|of|indicating <content>]", "$1$3",
     "one line with a word"},
    {"content", "<so many lines> [:] <row content>", "", "$n$ lines, each with a word"},
    {"content",
     "<things> [[,] [and] (followed by | then [follow~] | and) [,] !!(<one line>|<so many lines>) <content>]",
     "", "$n$, followed by a line with a word"},
    {"content", "[<count>] <topic> (:|-|,|;|as|in | represented as | <format> | , that is [,] | "
     ", it <holds> | !!(<names> <bracket>)) <things> [<is given>]", "$7$2", "the road: two integers"},
    {"layout", "[for <each case> [,|:]] [@ in] <place> [,] (<holds> | @ - !!<named thing> | @ @ represent~ !!<thing>) <content>", "$1$2$6",
     "The first line has a word"},
    {"layout", "[for <each case> [,|:]] in|on|at <place> [,] [<is given>] <content> [<is given>]", "$1$2$4",
     "On the next line there is a word"},
    {"layout", "each (consists of | contains|is) <content>", "row;$1", "Each consists of a line with a word"},
    {"layout", "<count> lines (each !? | per <word>)", "group;", "two lines each"},
    {"layout", "line <amount> :|- <content>", "line;$2", "Line 1: a word"},
    {"layout", "lines <formula> [-|to|through <formula>] :|- (<row content> | <things>)", "rows ?;$3$4", "Lines 2 to $n + 1$: a word"},
    {"layout", "first <noun> [<names>] (in|of|on (<each row> | [this|that] line)) [<holds>] [<noun>] <named> <after thing>",
     "row;$1names $2;$6$7", "The first integer in each line is $k$"},
    {"layout", "for <each case> [,|:] <is given> <content>", "$1lines;$3", "For each test you are given a word"},
    {"layout", "for each|every <word> [<names>] [from <value> to <value>] [,|:] !!<one line> <layout>", "group;$6",
     "For each lamp, one line has a word"},
    {"layout", "<things> <is given> in|on <place> <after thing>", "$3$1$4",
     "Two integers are given in the first line"},
    {"layout", "[for <each case> [,|:]] [<is given> | (this|it|that|line|they|number)+ is|are followed by | "
     "followed by] <so many lines> [[that] follow~] [<row content>] [follow~]", "$1$3$4",
     "$m$ lines follow, each with a word"},
    {"layout", "[<is given>] <each row> [,] <row content>", "", "The next $m$ lines describe the roads"},
    {"layout", "in|on <each row> [,] (<topic> <is given>|(are described) | <is given> <topic>) | "
     "<topic> [are] <holds> <so many lines>", "$1$8noun any;$2$5$6",
     "In the next $q$ lines the queries are given"},
    {"layout", "in|on|for <each row> [,] <each row> <holds> <content>", "$1$4",
     "In the next $m$ lines, each line has a word"},
    {"layout", "[<is given> | this is followed by | in next lines [,]] [description~ of [each of]] <count> [description~ of] <cases> "
     "[description~] [<is given>] [<row content>]", "rows $2;case;$5", "$t$ test cases follow"},
    {"layout", "(<is given> [description~ of] <count> !<noun> <plural> | "
     "[description~ of] <count> !<noun> <plural> [of <word>+] follow~) [<row content>] [follow~]",
     "rows $2$5;$9",
     "$q$ queries follow"},
    {"layout", "@ (<is given> | [<one line>] [this|it|they|(this number)] is|are followed by) <content>", "lines;$3",
     "There are $n$ integers"},
    {"layout", "<things> (follow~ | are given) <after thing>", "lines;$0", "$n$ integers follow"},
    {"layout", "(<each case> | each [of them] | <each query> | "
     "input [data|file|files]) <holds> (!one|single <count> | one|single|several|multiple) [consecutive] "
     "lines|line", "$1$2of $4;", "Each test case consists of two lines"},
    {"layout", "<each case> <holds> <one line> and <holds> <things>", "$1$3$5",
     "Each test case is given on one line and has a word"},
};

const Grammar thing_phrases{
    {"names", "<name list> ([,|and | , and | @ @ <slip for and>] <next name>)* | { <names> }", "$1$3$4",
     "$a$, $b$ and $c$"},
    {"slip for and", "/^(?:an.|a.d|.nd)$"},
    {"next name", "<name list>", ", $1"},
    {"named", "[each] ([,] <names> | :|- <names> !<noun>)", "names $1$2;", ": $n$"},
    {"named", "[:|,] <bounded> ([,] [and] <bounded>)*", "", "$1 \\le n \\le 9$"},
    {"bounded", "<bounded name>", "names $1;claim $1;"},
    {"counted", "<count> [<bracket>] [@ of]", "count $1;$2", "$n$ ($n < 9$)"},
    {"noun", "[integer|integral|whole] numbers|values | integers|elements|ints", "new integer;list;"},
    {"counted noun", "<noun>"},
    {"counted noun", "@ ([integer] coordinates|indices|indexes|ids|vertices|nodes | "
     "!<adjective> !<stop> !of|and <word> numbers|indices !of)", "new integer;list;", "city numbers"},
    {"noun", "integer|integral|whole number|value | integer|number|value", "new integer;"},
    {"noun", "(real|decimal|fractional | floating point) number~|value~ | reals|floats", "new real;"},
    {"noun", "string|word|text|pattern", "new string;"},
    {"noun", "strings|words", "new string;list;"},
    {"noun", "character~|symbol~|char~|letter~", "new character;"},
    {"noun", "<alphabet>", "new character;letters $1;"},
    {"noun", "pairs of integers|numbers", "new integer;list;"},
    {"noun", "<value> [-] digit <adjectives> integer~|number~", "new integer;length $1;$2", "$n$-digit number"},
    {"noun", "binary (representation of integer|number | number)", "new integer;characters;letters `0`, `1`;"},
    {"noun", "bitstring | bit string", "new string;letters `0`, `1`;"},
    {"container", "[integer] sequence|array|list|set|multiset [elements]", "new integer;list;"},
    {"container", "permutation", "new integer;list;permutation;"},
    {"container", "bracket|parentheses sequence|string", "new string;letters `(`, `)`;"},
    {"adjectives", "(<adjective> [,|and] | given|initial|original|resulting|single|integer)*", "", "distinct positive"},
    {"counted thing", "<counted> <adjectives> <counted noun> [[,] integer~ | are given] [<named>]", "$3$1$4$2",
     "two odd integers $n$ and $m$"},
    {"named thing", "<counted thing> | <adjectives> <noun>|<container> <named>", "$1$3$4$5$2",
     "an array $a$"},
    {"thing", "number|amount|count of <cases> <named>", "new integer;$2cases;", "the number of tests $t$"},
    {"thing", "<named thing>"},
    {"thing", "@ @ @ @ (!<count> !<stop> !lines|line|of <word>)+ [,] [that|which] consist~|composed|made of <spelling>",
     "new string;$4", "a serial number consisting of $n$ digits"},
    {"spelling", "[<count>] (<alphabet of> | <letter noun>)", "length $1;$2", "$n$ digits"},
    {"thing", "line <named>", "new string;$1", "a line $s$"},
    {"thing", "(non empty | nonempty) name|title|message|line [<named>]", "new string;$1", "a non-empty name"},
    {"thing", "[<counted>] <adjectives> <noun>|<container> !(of !<count> !length|size !<letters> "
     "!<adjectives>|<noun>)", "$3$4$1$2", "a non-empty string"},
    {"thing", "@ @ @ @ <counted> !<cases> <adjectives> [<word>] !lines|rows|pairs|queries <plural> [<named>]",
     "new integer;list;$1$6$3", "$n$ heights"},
    {"thing", "@ @ @ @ (!<count> !<noun> !<stop> !<rare number> !lines|line <word> | number of)+ <named>", "new ;$6",
     "the height of the wall $h$"},
    {"things", "(<thing> | <bare thing>) <after thing>", "", "a word $s$"},
    {"bare thing", "@ <named>", "new ;$1", "$n$"},
    {"after thing", "<tail>* [@ @ (<and> <thing> | , <counted thing>) <after thing> | <glossing>]", "",
     "and a word"},
    {"tail", "[,] followed by <description>", " ", ", followed by the descriptions of the tests"},
    {"and", "[,] and | [,] (followed by | [and] then [,|follow~] | after which follow~ | after that)", " "},
    {"explaining", "<gloss start> <gloss> | [,|-|;] (where|here | such that) (@ <meaning> | <permission>) | "
     "@ @ @ @ <bracket> <gloss>", "", "- the size"},
    {"glossing", "<explaining> (<bracket> [@ <gloss>] | and <more names> <bracket> [<explaining>] | "
     "@ !!(,|;|-|consist~|each|which|where) <tail> [@ <explaining>] | @ [with] !!<both bounds> <formulas> [@ <gloss>])* "
     "[<and> !<container> <named thing> (<bracket> | @ !!-|,) <after thing> | "
     "[,] [and] (followed by | then) <thing> <after thing>]", "", "- the size ($n < 9$)"},
    {"more names", "<names>", "also $1;"},
    {"gloss start", "@ ([,] - | : !<names> | are written|given -)", "it;", ":"},
    {"gloss start",
     "@ @ [,] (denoting|representing|describing|indicating|meaning|specifying|showing|determining|defining|"
     "giving|standing|corresponding|saying|signifying|stating|identifying|depicting|encoding | "
     "and means|denotes|describes|represents|defines|denote|describe|represent)", "it;"},
    {"gloss start",
     "@ @ @ (, !<names> | [,] !<stop> which|that|where|from|for|on|in|written|of|as|equal|given|to|after|with|is|"
     "denotes|assigned|you)", "it;", "which"},
    {"length", "[total] length|size [exactly|of | equal to] <value> [characters|symbols]", "length $1;",
     "length $n$"},
    {"tail", "[,|-|:] <bracket>", "it;$1", "($n < 9$)"},
    {"tail", "@ (,|and | , and) <names> !!(<bracket>|-|,|and|: | !?)", "more $1;",
     ", and $k$"},
    {"tail", "(,|and | , and) <bounded name>", "more $1;claim $1;", ", and $1 \\le k \\le 9$"},
    {"tail", "[,] (each | in|on each line | only | in total | without spaces)", " ", "each"},
    {"tail", "@ [,|:|-] [each] !<alphabet>|<name> <letters>", "it;letters $3;", "`x` or `o`"},
    {"tail", "[,] [that|which] <made of> [!only|just <count> [<bracket>]] <adjectives> (<alphabet> | <letter noun> !<letters>) "
     "!([,|and|or|{] <letters>) [without spaces] [<named>]", "it;characters $2;$9$3$4letters $5;", "of $n$ digits"},
    {"tail", "(,|-|:) [which is] !!(<adjectives> string|word|bracket) <thing>", "again;$2", ", which is a string"},
    {"tail", "- !!(<count> <adjectives> <alphabet>|<letter noun>) <count> (<alphabet of> | <letter noun>)",
     "it;characters $5;$6", "- $k$ digits"},
    {"tail", "@ @ [:] <names>", "called $1;", "$a_1, ..., a_n$"},
    {"tail", "[,] [each] (of|with|having | consist~ of | contain~) (<length> | "
     "<counted> <adjectives> (integers|numbers|elements|values) [<named>])", "it;$1$2$4$3",
     "of $n$ integers"},
    {"tail", "[,] none of which|them exceed~ <value>", "it;claim ~ <= $1;", ", none of which exceeds 9"},
    {"tail", ", which is <comparison> and <comparison>", "it;$1$2", ", which is at least 1 and at most 9"},
    {"tail", "[,] of <adjectives> integers|numbers|elements [<named>]", "it;$2$1", "of odd integers"},
    {"tail", "[,|:|-] [where|with | such that | satisfying] <formulas>", "", ", where $n < 9$"},
    {"tail", "[,|-] [that|which|each|all|both|it|they | each|all of which|them] <predicate> | "
     "[,] and [it|they] <finite> | [,] (whose length | length of which) <predicate>", "it;$1$2measure |~|;$3", "consisting of digits"},
    {"tail", "[,|-|;] (where|here | such that) <assertion> | @ (,|;|and | "
     ", and) <assertion> | [,|;] [and] <promise>", "", ", where all $a_i$ are distinct"},
};

const Grammar query_phrases{
    {"label", R"(/^(?:\$\d+|`[^` ]+`)$)"},
    {"form", R"(/^(?:\$(?:\d+|`\S+`|[-+?!])(?:,? [A-Za-z]\w*(?:_\{\w\})?)+|`[^` ]+(?: [A-Za-z]\w*)+`)$)",
     "form $1;", "`1 l r`"},
    {"form", "<label> [,] <names> | <label> !<word>|is|are|denotes", "form $1$3 $2;", "$1$ $l$ $r$"},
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
     "[format of] (<each row> | it|line) <holds> [<counted thing> :] [either] [of|in] [<kinds>] [:] [<forms>] [<gloss "
     "start> <gloss>]", "$1$5", "Each query is either `1 x` or `2 y`"},
    {"layout", "(if <type is> | <otherwise>) [,] [then] [next] ((it|line|query|<ordinal>|rest|of)+ "
     "(is followed by | <holds>) | <is given>) [more|another] <things>", "when $1$2;lines;$6", "If $t = 1$, it is followed by a word"},
    {"layout", "if <type is> [,] [then] <things> follow~ <after thing>", "when $1;lines;$2$3",
     "If $t = 1$, two integers follow"},
    {"layout", "(<query of a type> | <plural>) [,] [then] [it|line] <holds> [line | <counted thing>] [<kinds>] [:] "
     "<form> <tail>* [<glossing>]", "$6$7$8", "A query of type 1 has the form `1 x`"},
    {"layout",
     "<one line> [follows [,]] <holds> <content> follows | <one line> follows [,] <holds> <content>",
     "$1$3$4$6", "A line follows, containing a word"},
    {"layout", "@ @ @ @ <place> [<word>] (<counted thing> | <noun> <named>) <after thing>", "$1$3$4$5$6",
     "The first line reads one word"},
    {"layout", "(<counted thing> | @ @ @ @ !<named thing> <thing>) <bracket> <after thing>", "lines;$0", "A single integer $n$ ($n < 9$)"},
    {"layout", "@ !!(<one line>|<so many lines>) <content>", "", "One line with a word"},
    {"layout",
     "<each row> [<holds> <topic>] [is|are] [given|described] in|as [form|format] described|specified|given "
     "(in|above|problem|statement|legend)+", "$1",
     "Each query is given in the format described in the statement"},
    {"layout",
     "@ @ @ [<ordinal>] !<cases> !input|it|that|line <word> [<name>] (is <holds> | <holds>) !!<counted thing> <things>",
     "row;$8", "Edge $i$ is described by two integers"},
    {"type is", "<type equals> | (<name>|it | first number|integer) (is|equals | is equal to) <label> | "
     "[<ordinal>] <query of a type>", "$1$3$5", "$t$ is 1"},
    {"otherwise", "otherwise", "next"},
    {"each query", "each query", "group;"},
    {"type equals", R"(/^\$\w+(?:_\{?\w\}?)? ?= ?\d$)"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
