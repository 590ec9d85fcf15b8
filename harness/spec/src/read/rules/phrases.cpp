// Turns a constraint's English into formulas. A sentence is taken apart into conditions, a subject, and the
// pieces of its predicate, so that a few phrases combine into many.
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <optional>
#include <utility>

#include "mahjong/support/text.hpp"
#include "read/notation/syntax.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

using Formulas = std::vector<std::string>;

// clang-format off
const Parts phrase_parts{
    {"every", "each|every|all|any"},
    {"articles", "(?:(?:an?|{every}|the|[a-z]-th) )*"},
    {"case or query", "{query}|(?:test )?cases?"},
    {"indices", "(?:(?:integers?|pairs? of integers|pairs?|index|indices) )?"
                R"((?:\(?[a-z](?:(?:, ?| and )[a-z])*\)?(?!\w))?)"},
    {"top level", "(?:{literal}|{brackets}|[^`({])*?"},
    {"in brackets", "(?:[^()]|{brackets})*"},
    {"no call or operand",
     R"((?<!count|count_\{.\}|count_\{case\}|count_\{query\}|prime|and|or|and |or |: |\())"},
    {"such that", "such that|with|satisfying|for which|where"},
    {"there is", "there (?:is|exists|will be)"},
    {"inputs",
     "(?: of)?(?: the)?(?: given| input| numeric| numerical)*(?: values?| numbers?| inputs?| elements)?"
     "(?: given)?(?: (?:in|from|as)(?: the)?(?: standard)? inputs?)?"},
    {"any two", "any two|(?:any|every) pair of"},
    {"by roads",
     "(?: (?:by|using|via|through)"
     R"((?: (?:\w+ing|through|some|number|of|the|zero|at|least|1|or|more))* \w+)?)"},
    {"run from", R"((\d),? ?(?:\d, ?)*\.\.\.,? ?)"},
    {"distinct",
     "(?:pairwise |mutually )?(?:distinct|different|unique)(?: from each other| from one another)?"},
    {"has no", "(?:does|do) not (?:contain|have)|(?:contains |has )?no"},
    {"in order", "in (?:the )?(?:ascending|non-?decreasing) order"},
    {"loops", "self-?loops?"},
    {"repeated edges", "(?:multi-?|multiple |parallel )edges?"},
    {"nor", ",? (?:or|and|nor)(?: no)? "},
    {"greater", "greater|more|larger"},
    {"less", "less|smaller"},
    {"at most",
     "at most|up to|(?:does |do |will )?not exceed(?:ing)?|not? {greater} than|less than or equal to"},
    {"at least", "at least|not? {less} than|greater than or equal to"},
    {"contains", "contains?|containing|has"},
    {"determiner",
     "each|all|every|both|the|of|in|elements?|values?|pairs?|triples?|numbers?|integers?|sequences?|"
     "strings?|edges|points"},
    {"filler",
     "is|are|an?(?= [a-z]{2}| `)|all|each|both|also|and|with|that|which|whose|given|as|of|the|equal to|"
     "exactly|(?:has|have)(?= (?:a )?length)|integers?|numbers?|sequences?|arrays?|undirected|graph|forms?"},
};

// What is said again in other words is read again, since it may say more.
const TextRules restatements{
    {"what simple means", R"((?i)(?<=simple)(?::|\. in other words,| \(that is,)(?: it)? has no )"
                          R"((?:self-loops|multi-edges) and no (?:self-loops|multi-edges)\)?)", "",
     {"G is simple: it has no self-loops and no multi-edges", "G is simple"}},
    {"that is", R"((?i) ?\((?:that is|i\.e\.|in other words),? ({in brackets})\)\.?$)", ". $1",
     {"N is small (that is, N < 9)", "N is small. N < 9"}},
};

const TextRules sentence_breaks{
    {"a full stop", R"(^({top level})(?!(?<= )\. (?:and|or) )(?:(?<!\.|i\.e)\. +(?=\S)|; ))",
     "[[S consists of . and #]]. K is odd"},
    {"two ranges", R"(^({top level})(?<=\)), (?=\d+ ?<.*\(.*<))", "[[1 < A_i (i < 3)]], 1 < B_i (i < 4)"},
    {"and", R"(^({top level})(?<=[a-z]{2}|`|[^_]\d), and (?=(?:the )?{variable} (?:is|are|consists) ))",
     "[[N is even]], and K is odd"},
};

// The first rule that matches parts a condition from its constraint. The result's first line is "if " and a
// condition, or "for " and a range of indices, or empty for words that say nothing.
const TextRules conditions{
    {"in a query of a type", R"((?i)^(?:in|for|if|when) {articles}<([^<>]*)>(?: \({literal}\))?[,:] (.*))",
     "if type in {$1}\n$2", {"In a <1, 2>, x < 9", "if type in {1, 2}\nx < 9"}},
    {"for a query of a type", "(?i)^(.*?),? (?:in|for) {articles}<([^<>]*)>$", "if type in {$2}\n$1",
     {"x < 9 for all <2>", "if type in {2}\nx < 9"}},
    {"in each case", "(?i)^(?:in|for) {articles}{case or query}[,:] (.*)", "\n$1",
     {"In each case, x < 9", "\nx < 9"}},
    {"for each case", "(?i)^(.*?),? (?:in|for) {articles}{case or query}$", "\n$1",
     {"x < 9 for all cases", "\nx < 9"}},
    {"if, then", "(?i)^(?:if|when) (.*?),? then (.*)", "if $1\n$2",
     {"If t = 1, then x < 9", "if t = 1\nx < 9"}},
    {"if, with a colon", "(?i)^(?:if|when) ([^:`]*(?:{literal}[^:`]*)*): (.*)", "if $1\n$2",
     {"if 1 < a, b: x < 9", "if 1 < a, b\nx < 9"}},
    {"if, with a comma", "(?i)^(?:if|when) ((?:{brackets}|{literal}|[^,(){}`])*+), (.*)", "if $1\n$2",
     {"When t = 1, x < 9", "if t = 1\nx < 9"}},
    {"implies", "^(.*?) => (.*)", "if $1\n$2", {"t = 1 => x < 9", "if t = 1\nx < 9"}},
    {"for all such, last", "(?i)^(.*?),? for {every} {indices} {such that} (.*)", "if $2\n$1",
     {"A_i < 9 for all i such that i > 2", "if i > 2\nA_i < 9"}},
    {"for all such, first", "(?i)^for {every} {indices} {such that} ((?:{brackets}|[^,(){}])*+), (.*)",
     "if $1\n$2", {"For all i such that i > 2, A_i < 9", "if i > 2\nA_i < 9"}},
    {"if, last", "^(.*?),? (?:if|when|whenever) (.*)", "if $2\n$1", {"x < 9 if t = 1", "if t = 1\nx < 9"}},
    {"a range in brackets", R"(^(.*?){no call or operand}\((?:if |for (?:{every} )?)?)"
                            R"(((?={in brackets}(?:<|>|!=| in )){in brackets})\)(.*))", "for $2\n$1$3",
     {"A_i < 9 (2 < i)", "for 2 < i\nA_i < 9 "}},
    {"a range, first",
     "(?i)^for (?:{every} )?(?:integers? )?((?:[^,:]|, ?(?= ?[a-z] ?<))*(?:<|!=)[^,:]*)[,:] (.*)",
     "for $1\n$2", {"For all 2 < i, A_i < 9", "for 2 < i\nA_i < 9"}},
    {"a range, last", "(?i)^(.*?),? for (?!some)(?:{every} )?(?:integers? )?(.*(?:<|!=).*)", "for $2\n$1",
     {"A_i < 9 for 2 < i", "for 2 < i\nA_i < 9"}},
    {"for each index, first", "(?i)^for {every} {indices} ?, (.*)", "\n$1",
     {"For each i, A_i < 9", "\nA_i < 9"}},
    {"for each index, last", "(?i)^(.*?)(?<!distinct|different),? for {every} {indices} ?$", "\n$1",
     {"A_i < 9 for all i", "\nA_i < 9"}},
};

// The first rule that matches gives the formula of a whole sentence, or none if it is harmless.
const TextRules whole_sentences{
    {"all are integers",
     "(?i)^(?:all|every|each){inputs}(?:,? (?:except|other than)(?: for)? {exprs},?)? (?:are|is an)"
     "(?: all)? integers?(?:, except for {exprs})?$", "",
     {"All input values except S are integers", ""}},
    {"the input is integers",
     "(?i)^(?:the )?(?:input|given)(?: values| numbers)? (?:are|consists of)(?: all| only)? integers$", "",
     {"The input consists of integers", ""}},
    {"edges may repeat", R"((?i)^(?:there may be )?multiple \w+ may connect the same pair of \w+$)", "",
     {"Multiple wires may connect the same pair of lamps", ""}},
    {"a query of a type exists",
     "(?i)^(?:{there is} (?:at least 1|an?)|at least 1) <([^<>]*)>(?: is given| exists)?$",
     "count(type in {$1}) >= 1", {"There is at least 1 <3>", "count(type in {3}) >= 1"}},
    {"an index exists",
     "(?i)^{there is} (?:at least 1|an?|some)? ?(?:integer |index )?([a-z]) +{such that} (.*)",
     "count_{$1}($2) >= 1", {"There is an i such that A_i = 0", "count_{i}(A_i = 0) >= 1"}},
    {"a pair exists", R"((?i)^{there is} (?:at least 1|an?) (?:pair )?\(\w, ?\w\) +such that (.*))",
     "count($1) >= 1", {"There is a pair (i, j) such that A_{i,j} = 0", "count(A_{i,j} = 0) >= 1"}},
    {"for some index", R"((?i)^(.*) for some (?:[a-z]|\d <= [a-z] <= \w)$)", "count($1) >= 1",
     {"A_i = 0 for some 1 <= i <= N", "count(A_i = 0) >= 1"}},
    {"exactly one exists", R"((?i)^{there is} exactly 1 (?:pair )?(?:\(\w, ?\w\)|\w) +such that (.*))",
     "count($1) = 1", {"There is exactly 1 i such that A_i = 0", "count(A_i = 0) = 1"}},
    {"one can travel",
     "(?i)^(?:one can|you can|it is possible to) (?:travel|go|move|get) "
     R"((?:between {any two} \w+|from (?:any|every) \w+ to (?:any|every)(?: other)? \w+){by roads}$)",
     "connected(graph)", {"One can travel between any two huts using some paths", "connected(graph)"}},
    {"reached from each other",
     R"((?i)^{any two} \w+ (?:can be reached|are reachable) from each other{by roads}$)", "connected(graph)",
     {"Any pair of huts can be reached from each other", "connected(graph)"}},
    {"occurs exactly once", "(?i)^(?:each of )?({values}) (?:occurs?|appears?|exists?) exactly once "
                            "(?:in|among) (?:the strings )?({exprs})$", "count(each($2)[$$] = each($1)) = 1",
     {"`x` occurs exactly once in S", "count(each(S)[$] = each(`x`)) = 1"}},
    {"each value so many times", "(?i)^each value of ({variable}) occurs exactly ({expr}) times$",
     "occurs($1, $2)", {"Each value of A_i occurs exactly 2 times", "occurs(A_i, 2)"}},
    {"a character exists", "(?i)^there is at least 1 ({literal}) in ({variable})$",
     "count_{$$}($2[$$] = $1) >= 1", {"There is at least 1 `x` in S", "count_{$}(S[$] = `x`) >= 1"}},
    {"neighbours differ", "(?i)^(?|adjacent \\w+ (?:of|in) ([A-Za-z]+) are (?:distinct|different)|"
                          "no (?:two|2) adjacent \\w+ (?:of|in) ([A-Za-z]+) are (?:equal|the same))$",
     "$1[$$] != $1[$$+1]", {"Adjacent elements of A are distinct", "A[$] != A[$+1]"}},
    {"no loops or repeats", "(?i)^there are no {loops}{nor}{repeated edges}$", "loopless(graph)\nsingle(graph)",
     {"There are no self-loops or multi-edges", "loopless(graph)\nsingle(graph)"}},
    {"two differ", "^({expr}) and ({expr}) are (?:different|distinct|not equal)$", "$1 != $2",
     {"X and Y are different", "X != Y"}},
};

const TextRule subject_and_verb{
    "^(?i:{determiner} )*({exprs}|graph) "
    R"((?=(?:is|are|consists?|has|have|contains?|does|do|satisf\w+|forms?|will|begins|starts|ends)\b))",
    "All elements of [[A and B]] are odd"};
const TextRule word_length{R"(^lengths?(?!-)(?: of| is| are)?\b)", "[[length is]] odd"};
const TextRule subject_name{R"(^(?:each\(|,? and |, ?(?:\.\.\., ?)?)?([A-Za-z]+)(?:_(?:{brackets}|\w))?)", "each([[A]]_i and B_i)"};

// The first rule that matches takes the next piece of a predicate, and gives a formula on each line. @ is the
// subject, & is its bare name, and ~ is the subject or, after the word "length", its length.
const TextRules pieces{
    {"a permutation of a run", "^permutations? of (?:the )?(?:integers |numbers )?"
                               R"((?|[({]?{run from}({expr})[)}]?|(?:from )?(\d) (?:to|through) ({expr})))",
     "$1 <= @ <= $2\nunique(@)", {"permutation of (1, 2, ..., N)", "1 <= @ <= N\nunique(@)"}},
    {"each value once", "^contains? (?:each of )?{run from}({expr}) exactly once(?: each)?",
     "$1 <= @ <= $2\nunique(@)", {"contains 1, ..., N exactly once", "1 <= @ <= N\nunique(@)"}},
    {"a permutation of characters", R"(^permutations? of \(?((?:`.`|\d)(?:,? ?(?:and )?(?:`.`|\d))+)\)?$)",
     "@ in {$1}\ndistinct(@)", {"permutation of `a`, `b`", "@ in {`a`, `b`}\ndistinct(@)"}},
    {"a permutation of a length", "^permutations? of (?:size|length) ({expr})", "1 <= @ <= $1\nunique(@)",
     {"permutation of size N", "1 <= @ <= N\nunique(@)"}},
    {"a permutation", "^permutations?$", "1 <= @ <= |&|\nunique(@)",
     {"permutation", "1 <= @ <= |&|\nunique(@)"}},
    {"distinct in each row", "^{distinct} for (?:each|every|all) ([a-z]) ?$", "distinct(@, $1)",
     {"distinct for each i", "distinct(@, i)"}},
    {"not a value", R"(^(?:different from|not equal to|not(?= [`\d])) ({literal}|{expr}))", "~ != $1",
     {"not 0", "~ != 0"}},
    {"distinct", "^{distinct}(?=$|,| and| integers)", "distinct(@)", {"pairwise different", "distinct(@)"}},
    {"strictly increasing", "^(?:strictly increasing|(?:sorted )?in strictly (?:increasing|ascending) order)",
     "&[$$] < &[$$+1]", {"strictly increasing", "&[$] < &[$+1]"}},
    {"sorted", "^(?:non-?decreasing|sorted(?: {in order})?$|{in order})", "&[$$] <= &[$$+1]",
     {"sorted in ascending order", "&[$] <= &[$+1]"}},
    {"a tree on vertices", "^tree (?:on|with|of) ({expr}) vertices", "tree(@, $1)",
     {"tree on N vertices", "tree(@, N)"}},
    {"connected on vertices",
     R"(^connected (?:undirected )?graph (?:on|with) ({expr}) vertices(?: and \w edges)?)",
     "connected(@, $1)", {"connected graph on N vertices", "connected(@, N)"}},
    {"a forest on vertices", "^forest (?:on|with|of) ({expr}) vertices", "forest(@, $1)",
     {"forest on N vertices", "forest(@, N)"}},
    {"a DAG on vertices", "^(?:a )?DAG (?:on|with|of) ({expr}) vertices", "dag(@, $1)",
     {"a DAG on N vertices", "dag(@, N)"}},
    {"a DAG", R"(^(?:a )?DAG\b)", "dag(@)", {"a DAG", "dag(@)"}},
    {"parents", "^parents in a tree", "parents(@)", {"parents in a tree", "parents(@)"}},
    {"a bracket sequence", "^(?:balanced |regular |correct )?bracket sequences?",
     "string(@)\n@[$$] in {`(`, `)`}\n2 <= |@|\n|@| % 2 = 0\nbrackets(@)",
     {"bracket sequence", "string(@)\n@[$] in {`(`, `)`}\n2 <= |@|\n|@| % 2 = 0\nbrackets(@)"}},
    {"a palindrome", R"(^palindromes?\b)", "palindrome(@)", {"palindrome", "palindrome(@)"}},
    {"a kind of graph", R"(^(tree|connected|directed|forest|acyclic)\b)", "$1(@)",
     {"connected", "connected(@)"}},
    {"a graph's size", R"(^graph with \w vertices and \w edges)", "",
     {"graph with N vertices and M edges", ""}},
    {"simple", R"(^simple\b|^{has no} (?:{loops}{nor}{repeated edges}|{repeated edges}{nor}{loops}))",
     "loopless(@)\nsingle(@)", {"has no self-loops or multi-edges", "loopless(@)\nsingle(@)"}},
    {"no loops", "^{has no} {loops}", "loopless(@)", {"has no self-loops", "loopless(@)"}},
    {"no repeated edges", "^{has no} {repeated edges}", "single(@)", {"has no multiple edges", "single(@)"}},
    {"decimal places", R"(^(?:(?:real|decimal) (?:numbers? )?)?(?:given )?(?:with |has |to )?)"
                       R"((?:at most |exactly |up to )?(\d+) )"
                       "(?:decimal (?:places|digits)|digits after the decimal point)(?: in (?:the )?input)?",
     "places(@, $1)", {"has at most 2 decimal places", "places(@, 2)"}},
    {"of even length", "^even[- ]length", "|@| % 2 = 0", {"even-length", "|@| % 2 = 0"}},
    {"of odd length", "^odd[- ]length", "|@| % 2 = 1", {"odd length", "|@| % 2 = 1"}},
    {"of a length", "^length-({expr})", "|@| = $1", {"length-N", "|@| = N"}},
    {"non-empty", "^non-?empty", "1 <= |@|", {"non-empty", "1 <= |@|"}},
    {"a string", R"(^strings?\b)", "string(@)", {"string", "string(@)"}},
    {"an alphabet", "^(?:consist(?:s|ing)? (?:only |solely )?of|made (?:up )?of|composed of|containing only|"
                    "over|of(?= (?:only )?[`{])) (?:only )?(?:(?:the )?(?:characters|symbols) )?"
                    R"((?|\{(.*)\}|({values})))", "string(@)\n@[$$] in {$1}",
     {"consisting of `a` and `b`", "string(@)\n@[$] in {`a` and `b`}"}},
    {"at least so many", "^{contains} at least ({expr}) (?:occurrences? of )?({literal})",
     "count_{$$}(@[$$] = $2) >= $1", {"contains at least 2 `x`", "count_{$}(@[$] = `x`) >= 2"}},
    {"at most so many", "^{contains} at most ({expr}) (?:occurrences? of )?({literal})",
     "count_{$$}(@[$$] = $2) <= $1", {"contains at most 2 `x`", "count_{$}(@[$] = `x`) <= 2"}},
    {"exactly so many", "^{contains} exactly ({expr}) (?:occurrences? of )?({literal})",
     "count_{$$}(@[$$] = $2) = $1", {"has exactly K `x`", "count_{$}(@[$] = `x`) = K"}},
    {"does not end with", "^does not end with (?:an? )?(`.`)", "@[|@|] != $1",
     {"does not end with `0`", "@[|@|] != `0`"}},
    {"does not begin with", R"(^does not (?:begin|start) with (?:an? )?(`.`|\d))", "@[1] != $1",
     {"does not begin with `0`", "@[1] != `0`"}},
    {"begins with", "^(?:begins|starts) with (?:an? )?(`.`)(?=$| and)", "@[1] = $1",
     {"starts with `a`", "@[1] = `a`"}},
    {"ends with", "^ends with (?:an? )?(`.`)(?=$| and)", "@[|@|] = $1", {"ends with `a`", "@[|@|] = `a`"}},
    {"between", "^(?|between ({expr}) and|(?:from )?({expr}) (?:to|through)) ({expr})", "$1 <= ~ <= $2",
     {"between 1 and N", "1 <= ~ <= N"}},
    {"at most", "^(?|{at most} ({expr})|({expr}) or (?:less|fewer))", "~ <= $1", {"at most 9", "~ <= 9"}},
    {"at least", "^(?|{at least} ({expr})|({expr}) or (?:more|greater))", "$1 <= ~",
     {"2 or greater", "2 <= ~"}},
    {"less than", "^{less} than ({expr})", "~ < $1", {"less than N", "~ < N"}},
    {"greater than", "^{greater} than ({expr})", "$1 < ~", {"greater than K", "K < ~"}},
    {"positive", "^positive", "0 < ~", {"positive", "0 < ~"}},
    {"non-negative", "^non-?negative", "0 <= ~", {"non-negative", "0 <= ~"}},
    {"non-zero", "^non-?zero", "~ != 0", {"nonzero", "~ != 0"}},
    {"even", R"(^even\b)", "(~) % 2 = 0", {"even", "(~) % 2 = 0"}},
    {"odd", R"(^odd\b)", "(~) % 2 = 1", {"odd", "(~) % 2 = 1"}},
    {"prime", R"(^primes?\b)", "prime(~)", {"prime", "prime(~)"}},
    {"a power of 2", R"(^powers? of (?:2|two)\b)", "dyadic(~)", {"power of two", "dyadic(~)"}},
    {"not a multiple", "^not (?:a multiple of|divisible by) ({expr})", "(~) % ($1) != 0",
     {"not a multiple of 3", "(~) % (3) != 0"}},
    {"a multiple", "^(?:multiples? of|divisible by) ({expr})", "(~) % ($1) = 0",
     {"divisible by 3", "(~) % (3) = 0"}},
    {"such that", R"(^(?:satisf(?:y|ying|ies)|such that|with(?= \d+ <)) (.*))", "$1",
     {"such that N < 9", "N < 9"}},
    {"one of", R"(^(?:one of |in (?=\{))(?|\{(.*)\}|({values})))", "~ in {$1}",
     {"one of 1, 2", "~ in {1, 2}"}},
    {"a word that says nothing", R"(^(?:{filler}\b|[,()]))", "", {"integers", ""}},
    {"a list of values", "^({values})(?=$|,| [a-z])", "~ in {$1}", {"1 or 2", "~ in {1 or 2}"}},
    {"a value", R"(^((?>{expr}))(?! (?:is|are|has|consists)\b))", "~ = $1", {"N - 1", "~ = N - 1"}},
};

// A browser's copy has no backticks, so that R, P and S look like variables.
const TextRule set_of_characters{R"(\[\$\] in \{| in \{(?:[^\d`], |[^\d`],? or )+[^\d`]\}$| in \{[^`]*[#.?])",
                                 "C_i[[ in {R, P, S}]]"};
const TextRule bare_characters{R"((?:\.\.\.|^.*? in (?=\{))(*SKIP)(*F)|(?<=[{ ,])([^\s\d,`])(?=[,} ]))",
                               "`$1`", {"C_i in {R or #}", "C_i in {`R` or `#`}"}};
const TextRule article_in_set{"(?<=[{ ])an? (?=`)", "", {"C_i in {an `x`}", "C_i in {`x`}"}};

// A number that is too long for any integer type is a string of digits.
const TextRules long_numbers{
    {"two bounds apart", R"((?m)^([01]) <= (each\({variable}\))\n\2 (<=? 10\^))", "$1 <= $2 $3",
     {"1 <= each(N)\neach(N) < 10^99", "1 <= each(N) < 10^99"}},
    {"a bound of 10^30 or more", R"((?m)^(?=.*10\^\{?(?:[3-9]\d|\d{3}|10\^))([01]) <= )"
                                 R"((each\({variable}\)|{variable}) <(=?) 10\^({brackets}|\d+)$)",
     "string($2)\n$2[$$] in {0...9}\n1 <= |$2| <= $4 + 1\nif |$2| > 1 - $1: $2[1] != 0\n"
     "if |$2| > $4: $2[1] <$3 1\nif |$2| > $4 and $$ > 1: $2[$$] = 0",
     {"1 <= N < 10^99",
      "string(N)\nN[$] in {0...9}\n1 <= |N| <= 99 + 1\nif |N| > 1 - 1: N[1] != 0\n"
      "if |N| > 99: N[1] < 1\nif |N| > 99 and $ > 1: N[$] = 0"}},
};
// clang-format on

Formulas lines_in(const std::string& text) {
  const std::vector<std::string_view> lines = support::split_lines(text);
  return {lines.begin(), lines.end()};
}

std::string with_literals_quoted(const std::string& formula) {
  if (formula.find('`') != std::string::npos) return article_in_set.rewritten(formula);
  return set_of_characters.finds(formula) ? bare_characters.rewritten(formula) : formula;
}

// Repeats formulas that have & for each list that the subject names.
std::string for_each_name(const std::string& formulas, const std::string& subject) {
  if (formulas.find('&') == std::string::npos) return formulas;
  Formulas all;
  for (const Match& name : subject_name.matches(subject)) {
    const std::string own = boost::replace_all_copy(formulas, "&", name[1]);
    if (std::ranges::count(all, own) == 0) all.push_back(own);
  }
  return all.empty() ? formulas : boost::join(all, "\n");
}

// Returns nothing unless every piece of the predicate is known.
std::optional<Formulas> predicated(const std::string& sentence) {
  const std::optional<Match> start = subject_and_verb.match(sentence);
  if (!start) return std::nullopt;
  std::string subject = (*start)[1];
  if (subject.starts_with('(') && subject.ends_with(')') && subject.find("...") != std::string::npos &&
      subject.find('(', 1) == std::string::npos)
    subject = subject.substr(1, subject.size() - 2);
  if (subject != "graph") subject = "each(" + subject + ')';
  std::string measure = subject;
  Formulas formulas;
  for (std::string rest = start->after; !rest.empty(); rest.erase(0, rest.find_first_not_of(' '))) {
    if (const std::optional<Match> word = word_length.match(rest)) {
      measure = '|' + subject + '|';
      rest = word->after;
      continue;
    }
    const TextRules::Row* const piece = pieces.first_for(rest);
    if (piece == nullptr) return std::nullopt;
    std::string replacement = for_each_name(std::string(piece->replacement), subject);
    for (const auto& [mark, text] : {std::pair{"~", measure}, {"@", subject}})
      boost::replace_all(replacement, mark, boost::replace_all_copy(text, "$", "$$"));
    const std::string said = piece->pattern().replaced(rest, replacement);
    rest = piece->pattern().match(rest)->after;
    for (const std::string& formula : lines_in(said.substr(0, said.size() - rest.size())))
      formulas.push_back(with_literals_quoted(formula));
  }
  return formulas;
}

Formulas formulas_in(const std::string& sentence, unsigned depth) {
  constexpr unsigned deepest = 12;
  if (depth > deepest) throw Misread("it has too many parts");
  if (const std::optional<Match> first = sentence_breaks.match(sentence)) {
    Formulas formulas = formulas_in((*first)[1], depth + 1);
    for (std::string& formula : formulas_in(first->after, depth + 1)) formulas.push_back(std::move(formula));
    return formulas;
  }
  const std::string text = with_plain_terms(sentence);
  if (const TextRules::Row* const rule = conditions.first_for(text)) {
    const Formulas parts = lines_in(rule->pattern().replaced(text, rule->replacement) + '\n');
    const std::string keyword = parts[0].substr(0, parts[0].find(' ') + 1);
    const std::string condition =
        boost::join(formulas_in(parts[0].substr(keyword.size()), depth + 1), " and ");
    Formulas formulas = formulas_in(parts[1], depth + 1);
    for (std::string& formula : formulas)
      formula.insert(0, condition.empty() ? "" : keyword + condition + ": ");
    return formulas;
  }
  if (const TextRules::Row* const rule = whole_sentences.first_for(text))
    return lines_in(rule->pattern().replaced(text, rule->replacement));
  return text.empty() ? Formulas{} : predicated(text).value_or(Formulas{text});
}

}  // namespace

std::vector<std::string> formulas_of(const std::string& constraint) {
  return lines_in(
      long_numbers.rewritten(boost::join(formulas_in(restatements.rewritten(constraint), 0), "\n")));
}

}  // namespace mahjong::spec
