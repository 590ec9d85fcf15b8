// Rewrites the words of a constraint that stand for a term, wherever in the sentence they are.
#include <boost/algorithm/string/trim.hpp>
#include <map>

#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Parts term_parts{
    {"query", "quer(?:y|ies)|operations?|events?"},
    {"kind", "(?:type|kind|format|form)s?"},
    {"types", R"(\d(?:(?:,? and|,? or|,) (?:the |type )?\d(?! ?[<>=!]))*)"},
    {"index range", R"(\(\d ?<= ?[a-z] ?<= ?\w\))"},
    {"ordinal", "first|second|third|fourth"},
    {"letters", "(?:English |Latin )?(?:letter|alphabet|character)s?"},
    {"the graph", "the (?:given |input )*(?:(?:un)?directed )?graph(?: [A-Z])?"
                  "(?: (?:that is )?given(?: in (?:the )?input)?)?"},
    {"one file", "(?:one|a single|an?|each|the) (?:input|file|test)(?: file)?"},
    {"all cases", "(?:all |the |of |an? |one |single |each (?=input|file))*(?:test ?)?(?:cases|file|input)"},
};

const TextRules idle_words{
    {"a connective", R"((?i)^(?:here|also|additionally|furthermore|moreover|that is|i\.e\.|namely|)"
                     "in other words), ", "",
     {"Here, N > 1", "N > 1"}},
    {"in one input", "(?i)^in (?:a single|one|each) (?:input|file|test)(?: file)?, ", "",
     {"In one input, N > 1", "N > 1"}},
    {"a guarantee", "(?i)^(?:it is guaranteed|you (?:may|can) assume) that,? ", "",
     {"You may assume that N > 1", "N > 1"}},
    {"an erratum", R"((?i) ?\((?:fixed|added) (?:at )?[\d:/ ,-]+[A-Z]{0,4}\))", "",
     {"N > 1 (fixed at 21:30)", "N > 1"}},
    {"inclusive", R"((?i),? ?\(?(?:both )?inclusive\)?|, if provided)", "",
     {"1 and 9 (inclusive)", "1 and 9"}},
    {"what bars mean",
     R"((?i)(?: ?\(|,? where )\|\w+\| (?:is|denotes) the length of (?:the |a )?(?:string )?\w+\.?(?:\)|$))",
     "", {"|S| < 9, where |S| is the length of S", "|S| < 9"}},
    {"see the story", R"((?i) \(defined in (?:the )?problem statement\))", "",
     {"a string (defined in the problem statement)", "a string"}},
    {"a query's index", R"(\b[a-z]-th {index range} (?=query))", "",
     {"the i-th (1 <= i <= Q) query", "the query"}},
    {"one or more", R"((?i)\bone or more\b)", "at least one", {"one or more `x`", "at least one `x`"}},
    {"either", R"(\beither )", "", {"is either 1 or 2", "is 1 or 2"}},
    {"a full stop", R"((?<!\.|, |and |or )[.,:] *$)", "", {"N is even.", "N is even"}},
};

// These find the words of with_figures() where they are numbers.
const TextRules numbers_in_words{
    {"a count", R"((?<=least |most |exactly |contains |with |has )(?:one|two|three)\b)", "at most [[two]]"},
    {"a query's type", R"(\b{ordinal}\b(?=(?:,| and| or| the| {ordinal})* {kind}))",
     "[[first]] or third kind"},
    {"decimal places", "(?<=to |to the )(?:one|two|three|{ordinal})(?= decimal place)",
     "to [[one]] decimal place"},
};

const TextRules alphabets{
    {"an English string", "(lower|upper)case English string", "string of $1case letters",
     {"a lowercase English string", "a string of lowercase letters"}},
    {"digits, spelt out", R"(digits \(`0`, \.\.\., `9`\))", "digits", {"digits (`0`, ..., `9`)", "digits"}},
    {"letters of both cases",
     R"((?i)\b(?:upper|lower)-? ?case,? (?:and|or) (?:upper|lower)-? ?case {letters}|)"
     "(?<!case )English letters?", "`A`...`Z`, `a`...`z`",
     {"uppercase and lowercase letters", "`A`...`Z`, `a`...`z`"}},
    {"lowercase letters", R"((?i)\b(?:English )?(?:lower-? ?case|small) {letters})", "`a`...`z`",
     {"lowercase English letters", "`a`...`z`"}},
    {"uppercase letters", R"((?i)\b(?:English )?(?:upper-? ?case|capital) {letters})", "`A`...`Z`",
     {"capital letters", "`A`...`Z`"}},
    {"a range of characters",
     R"((?:(?:the )?(?:digits?|letters?|`.`\.\.\.`.`) )?(?:from )?({literal}) (?:through|to) ({literal}))",
     "$1...$2",
     {"digits from `1` to `6`", "`1`...`6`"}},
    {"a range of digits", R"((?:the )?digits? (?:between|from) `?(\d)`? (?:and|through|to) `?(\d)`?)",
     "`$1`...`$2`", {"digits between 1 and 6", "`1`...`6`"}},
    {"signs in one literal", R"((?:(?<=of )`(?=[^\w\s`]{2,}`$)|\G(?!^))([^\w\s`])(?=[^\w\s`]+`$))", "`$1`, ",
     {"consists of `.#`", "consists of `.`, #`"}},
    {"the last of those signs", R"((?<=`, )([^\w\s`])`$)", "`$1`", {"`.`, #`", "`.`, `#`"}},
    {"a digit string", "digit (?:sequence|string)", "string of digits",
     {"a digit string", "a string of digits"}},
    {"a binary string", "binary string", "string of `0`, `1`", {"a binary string", "a string of `0`, `1`"}},
    {"digits", R"((?<!decimal |\d )\bdigits?\b(?! after))", "`0`...`9`", {"of digits", "of `0`...`9`"}},
    {"a named character", "(?:the )?(?:characters?|letters?|symbols?) (?=`)", "", {"the letter `x`", "`x`"}},
    {"a plural", R"(({literal}|\b\d)(?:'?s\b|(*SKIP)(*F)))", "$1", {"`x`s and 1's", "`x` and 1"}},
    {"so many characters", R"(\b(\d+)-character string|string (?:of|with) (\d+) characters)",
     "string of length $1$2", {"a 3-character string", "a string of length 3"}},
    {"where each character is", " where each character is ", " consisting of ",
     {"a string where each character is `x`", "a string consisting of `x`"}},
    {"a glued conjunction", R"((?|\b(and|or)(?=`)|(?<=`)(and|or)\b))", " $1 ",
     {"`.`and`#`", "`.` and `#`"}},
    {"several blanks", "  +", " ", {"N  is even", "N is even"}},
};

// <1, 2> stands for "a query of type 1 or 2".
const TextRules query_types{
    {"an ordinal in figures", R"(\b(\d)-(?:st|nd|rd|th)(?= {kind}))", "$1", {"the 2-nd kind", "the 2 kind"}},
    {"a query of type 1", "(?i){query}(?: {index range})? (?:is )?(?:of|in|with) (?:the )?"
                          "{kind}[- ]({types})", "<$1>", {"a query of type 1 or 2", "a <1 or 2>"}},
    {"a query of the first type", "(?i){query} (?:is )?(?:of|in) the ({types}) {kind}", "<$1>",
     {"queries of the 2 kind", "<2>"}},
    {"a type-1 query", "(?i){kind}[- ]({types}) {query}", "<$1>", {"a type-3 query", "a <3>"}},
    {"the first type of query", "(?i)({types}) {kind} of {query}", "<$1>",
     {"the 1 type of query", "the <1>"}},
    {"query 1", R"((?i)query ({types})\b)", "<$1>", {"in query 2", "in <2>"}},
    {"an article among types", R"((<[^<>]*?)(?:the|type) (?=\d[^<>]*>))", "$1",
     {"<1 or type 2>", "<1 or 2>"}},
    {"a query by its form", R"((?i){query} in the {kind} `(\d) [^`]*`)", "<$1>",
     {"a query in the format `2 x`", "a <2>"}},
};

const TextRules terms{
    {"a total length",
     "(?i)(?:the )?(?:sum of (?:the )?lengths|total length) of (?:all )?(?:the )?(?:strings )?({exprs})",
     "sum of |each($1)|", {"the total length of S_i", "sum of |each(S_i)|"}},
    {"the lengths are equal", "(?i)^the lengths of ({variable}) and ({variable}) are (?:equal|the same)$",
     "|$1| = |$2|", {"The lengths of S and T are equal", "|S| = |T|"}},
    {"have equal lengths", "(?i)^({variable}) and ({variable}) (?:have|are of) (?:equal|the same) lengths?$",
     "|$1| = |$2|", {"S and T have the same length", "|S| = |T|"}},
    {"a length",
     R"((?i)the lengths? of (?:the )?(?:string |each )?({exprs})(?:, \|\w\|,)?(?= is| are| satisf|\)|$))",
     "|each($1)|", {"The length of S is odd", "|each(S)| is odd"}},
    {"a sum over the cases", "(?i)(?:the )?(?:sum|total) of (?:all )?(?:the )?(?:values of )?"
                             "({expr}) ?(?:over|across|in|for|among) {all cases}"
                             "(?: (?:in|of|contained in) {one file})?", "sum_{case}($1)",
     {"The sum of N over all test cases", "sum_{case}(N)"}},
    {"a sum", "(?i)(?:the )?sum of (?:all )?({expr})(?: (?:over|across|for) (?:all|the) queries)?", "sum($1)",
     {"the sum of all A_i", "sum(A_i)"}},
    {"each character", "(?i)^(?:each|every|all) characters? (?:of|in) ({exprs}) (?:is|are) "
                       "(?!distinct|different|pairwise)(?:an? |one of )*", "$1 consists of ",
     {"Each character of S is `x`", "S consists of `x`"}},
    {"the characters", "(?i)^(?:all |the )*characters (?:of|in) ({variable})(?= are)", "$1[$$]",
     {"All characters in S are distinct", "S[$] are distinct"}},
    {"the two ends, in turn",
     "(?i)^the first and last characters of ({variable}) are ({literal}) and ({literal}), respectively",
     "$1[1] = $2 and $1[|$1|] = $3",
     {"The first and last characters of S are `a` and `b`, respectively", "S[1] = `a` and S[|S|] = `b`"}},
    {"the two ends", "(?i)^the first and last characters of ({variable})(?= are)", "$1[1] and $1[|$1|]",
     {"The first and last characters of S are `a`", "S[1] and S[|S|] are `a`"}},
    {"the first character", "(?i)the first character of ({variable})", "$1[1]",
     {"the first character of S", "S[1]"}},
    {"the last character", "(?i)the last character of ({variable})", "$1[|$1|]",
     {"the last character of S", "S[|S|]"}},
    {"the i-th character", R"((?i)the (\w)-(?:th|st|nd|rd) character of ({variable}))", "$2[$1]",
     {"the i-th character of S", "S[i]"}},
    {"a run of indices", R"(\b([a-z]) ?= ?(\d), ?(?:\d, ?)*\.\.\., ?({expr}))", "$2 <= $1 <= $3",
     {"i = 1, 2, ..., N", "1 <= i <= N"}},
    {"a list of indices", R"(\(([a-z]) ?= ?((?:\d, ?)+\d)\))", "($1 in {$2})",
     {"(i = 1, 2)", "(i in {1, 2})"}},
    {"a program's and", " && ", " and ", {"N > 1 && K > 1", "N > 1 and K > 1"}},
    {"a program's or", R"( \|\| )", " or ", {"N > 1 || K > 1", "N > 1 or K > 1"}},
    {"a closed interval", R"(^({exprs}) in \[({expr}), ?({expr})\]$)", "$2 <= $1 <= $3", {"A_i in [1, N]", "1 <= A_i <= N"}},
    {"no verb", "^({variable}) (distinct|sorted)$", "$1 are $2", {"A_i distinct", "A_i are distinct"}},
    {"divides", "^({expr}) divides ({expr})$", "$2 is a multiple of $1", {"K divides N", "N is a multiple of K"}},
    {"not all equal", "^([A-Za-z]+)(?:_i)? are not all (?:equal|the same)$", "count($1_i != $1_{i+1}) >= 1",
     {"A_i are not all equal", "count(A_i != A_{i+1}) >= 1"}},
    {"and so is", "^({variable})( is .*), and so is ({variable})$", "$1 and $3$2",
     {"N is odd, and so is K", "N and K is odd"}},
    {"to a decimal place", R"(to (?:the )?(\d) decimal places?)", "with $1 decimal places",
     {"given to the 3 decimal place", "given with 3 decimal places"}},
    {"the graph", "(?i)^(?:{the graph}|G) "
                  "(?=is (?:[a-z]+,? )*(?:tree|simple|connected|forest|DAG|acyclic)|has|contains|does)",
     "graph ", {"The given graph is a tree", "graph is a tree"}},
};
// clang-format on

std::string with_figures(std::string text) {
  static const std::map<std::string_view, char> figures{{"one", '1'},   {"two", '2'},    {"three", '3'},
                                                        {"first", '1'}, {"second", '2'}, {"third", '3'},
                                                        {"fourth", '4'}};
  while (const std::optional<Match> word = numbers_in_words.match(text))
    text = word->before + figures.at((*word)[0]) + word->after;
  return text;
}

}  // namespace

std::string with_plain_terms(const std::string& sentence) {
  const std::string words = with_figures(alphabets.rewritten(idle_words.rewritten(sentence)));
  return boost::trim_copy(terms.rewritten(query_types.rewritten(words)));
}

}  // namespace mahjong::spec
