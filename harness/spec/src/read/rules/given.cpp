// Turns the things that a story gives, such as "a tree with N vertices", into claims.
#include "read/rules/story.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Parts given_parts{
    {"plain noun",
     "(?:integer|number|value|element|string|character|letter|digit|sequence|array|list|tuple|pair|"
     "triple|quadruple|matrix|matrices|grid|table|point|cell|vector|query|queries|question|"
     "operation|case|row|column|vertex|vertices|edge)s?"},
    {"noun", "{plain noun}|(?:multiset|permutation|prime|set)s?"},
    {"letter", R"([A-Za-z]'?(?:_(?:\w|{brackets}))?(?![\w-]))"},
    // This follows a count, as in "N positive integers".
    {"counted",
     R"((?:(?!(?:of|consisting|containing|with|and|whose|that|which|where|to|in|on|are|is) )[\w-]+ ){0,3})"
     R"({noun}\b)"},
    {"names", R"({letter}(?! {counted})(?:(?:,? and |, ?)(?:\.\.\.|{letter}(?! {counted})))*+)"},
    {"graph adjective",
     "simple|connected|undirected|directed|weighted|rooted|unweighted|edge-weighted|and|acyclic|"
     "bipartite|strongly"},
    {"task verb",
     "find|print|output|determine|compute|calculate|count|process|solve|answer|perform|convert|compare|"
     "replace|construct|decide|check|what|how|you|asks"},
    {"bound word", "between {expr} and|most|least|than|to|through|from|length(?: exactly)?|exceeding|"
                   "multiple of"},
    {"of a run", R"( of (?:{brackets}|\d,.*?\.\.\., ?{expr}))"},
    {"stands for", "represent|denot|describ|indicat"},
    {"plural start", R"((?:[A-Z] )?(?:(?:positive|non-negative|distinct) )?)"
                     R"((?:integers|strings|sequences|arrays|queries|pairs|triples|quadruples)\b)"},
};

// The group is empty if the thing may be no part of the input.
const TextRule giving_start{
    R"((?i)^(?:(you are (?:also )?given|given (?:is|are|an?)\b)|we have|there (?:is|are)|\w+ has))",
    "[[You are given]] a tree."};
const TextRule given_graph{
    R"((?i)(?<!not necessarily )\b(?:an?|the) ((?:{graph adjective},? )*(?:tree|graph))\b)"
    R"((?: [A-Z])?,? (?:with|of|on|having|that has|consisting of|whose vertices)\b)",
    "a [[simple graph]] G with N vertices"};
const TextRule weights_or_root{"(?:(?:edge-|un)?weighted|rooted),? ", "", {"rooted tree", "tree"}};
const TextRule given_string{
    R"(strings? ({exprs})(,? (?:each )?(?:of length|consisting of) .*?)(?:\.$|,? and an? (?!`)))",
    "a string [[S]][[ of length N]] and an integer K."};
const TextRules given_permutations{
    {"a permutation P",
     R"(permutation ([A-Za-z])\b(?:_1)?(?: ?= ?{brackets}|,[^.]*?\.\.\., ?{variable})?({of a run})?)",
     "a permutation [[P]][[ of (1, ..., N)]]"},
    {"P, which is a permutation",
     R"(\b([A-Za-z]) ?= ?(?:{brackets}|\[.*\]),? (?:that|which) is a permutation({of a run})?)",
     "[[P]] = (P_1, ..., P_N), which is a permutation"},
};

const TextRule gloss_of_given{R"((?:\b{stands for}|, and you ).*)", "N integers [[denoting distinct ages]]"};
// These drop the words that say nothing of what is given.
const TextRules idle_in_given{
    {"the task", R"((?i)(?:[,;]|,? and|,? which you should|,? so| to(?= process| solve| answer)) )"
                 R"((?:(?:you are )?asked to |your task is )?{task verb}\b.*|[.:]$)", "",
     {"an integer N; find its double.", "an integer N"}},
    {"what characters mean",
     R"((?:[:;]|, where) (?=.*`|if the \w-th)(?:`.` (?:stands for|means)|.*\bif\b).*)", "",
     {"a string S, where `x` means a wall", "a string S"}},
    {"what it is called", R"(,? which are called [\w* ]+|, referred to as \w+ \w and \w+ \w)", "",
     {"N strings, which are called keys", "N strings"}},
    {"its layout",
     " separated by (?:a )?spaces?| at the beginning of the input| as (?:the )?input| in this order", "",
     {"N integers as input", "N integers"}},
    {"a drawn matrix", R"( ?= ?\\begin.*)", "", {R"(a matrix A = \begin{pmatrix})", "a matrix A"}},
    {"a state, as a thing",
     R"(^(?:a|the|\w+'s) (?:placement|schedule|information|results?)\b.* as (?=an? |two ))", "",
     {"the results of a race as a string", "a string"}},
    {"what it is about", R"(^the number of \w+, | about (?:the )?\w+(?: in the \w+)?$)", "",
     {"N strings about the lamps", "N strings"}},
    {"what it stands for", ",? (?:(?:that|which) )?{stands for}(?:s|es|e|ing)? (?:the|whether|which) .*", "",
     {"N integers denoting the ages", "N integers"}},
    {"in order", ", which must be processed in order", "",
     {"Q steps, which must be processed in order", "Q steps"}},
    {"how queries are used",
     "(?<=queries|cases)(?:,? (?:that|which|each of which|to|should|must|be|processed|answered|solved|"
     R"(in order|explained|below|on this string|about the \w+|(?:for each|per) input file)\b)+)", "",
     {"Q queries to be answered in order", "Q queries"}},
    {"how vertices are numbered",
     ",? (?:where (?:the )?)?(?:(?:and )?(?:the )?(?:vertices|edges) are )?(?:numbered|labell?ed) (?:from )?"
     R"(\d(?: to | through |, ?(?:\d, ?)*\.\.\., ?){expr}|: vertex 1, vertex 2, \.\.\., vertex N)", "",
     {"a tree numbered 1 to N", "a tree"}},
    {"what it may do", ",? which may (?!.*empty)[^,]*", "", {"a graph, which may have loops", "a graph"}},
    {"what simple means",
     R"( \(a simple graph (?:does not contain|contains no) self-loops? (?:or|and no) multi-edges\))", "",
     {"a graph (a simple graph contains no self-loops or multi-edges)", "a graph"}},
    {"its elements, in brackets",
     R"((?:\b[A-Z] ?= ?)?[({\[] ?([A-Za-z])_\{?\d\}?(?:[, .]|\1_(?:\w|{brackets}))+[)}\]])", "$1",
     {"a sequence A = (A_1, ..., A_N)", "a sequence A"}},
    {"its elements, bare",
     R"((?:\b[A-Z] ?= ?)?(?<== |=)([A-Za-z])_1,? ?(?:\1_\d,? ?)*\.\.\.,? ?\1_(?:\w|{brackets}))", "$1",
     {"a string S = S_1...S_N", "a string S"}},
    {"its name, twice", R"(\b([A-Za-z]) ?= ?(?:\1\b|\(\1_\{i, ?j\}\)))", "$1",
     {"a grid A = (A_{i,j})", "a grid A"}},
    {"a tuple's letters", R"( \((?:[a-z](?:_[a-z])?, ?)+[a-z](?:_[a-z])?\)(?=$| such)|)"
                          R"((?:cell|point)s? \K\(\w(?:_1)?, ?\w(?:_1)?\))", "",
     {"M pairs (u_i, v_i)", "M pairs"}},
    {"a range of indices", R"( ?\(1 ?<= ?[ij](?:, ?j)? ?<= ?\w\))", "",
     {"strings S_i (1 <= i <= N)", "strings S_i"}},
    {"a grid's size", R"(\b(?:[A-Z]-by-[A-Z]|\w \* \w) )", "", {"two H * W grids", "two grids"}},
    {"how many vertices or rows", "(?:,? (?:each )?(?:with|(?:consisting )?of|on|having)|,? and) {expr} "
                                  "(?:horizontal |vertical )?(?:vertices|edges|rows|columns)", "",
     {"a graph with N vertices and M edges", "a graph"}},
};
const TextRules formula_of_given{
    {"after a word",
     R"(,? (?:where|such that|satisfying|with) ((?:\d+ ?<|[A-Za-z](?:_\w)? ?(?:[<>=!]|(?:is|contains) )).*))",
     "integers N and K with [[K < N]]"},
    {"in brackets", R"( \(([^()]*\w [<>!][^()]*)\))", "an integer K ([[K < N]])"},
};
const TextRule first_thing{
    "^(.+?)(?:,? along with |(?:,? and|[,;]) (?=(?:an?|another|two|three) [^`]|{plural start})|$)",
    "[[a tree]] and Q queries"};

const TextRules list_wording{
    {"a list's length", ",? (?:each |both )?of (?:length|size)s? {expr}(?: and {expr}, respectively| each)?|"
                        R"(\blength-{expr} )", "",
     {"an array A of length N", "an array A"}},
    {"consisting of numbers", R"(consisting of (?=\d))", "one of ",
     {"consisting of 1 and 2", "one of 1 and 2"}},
    {"zeros and ones", "consisting of zeros and ones", "one of 0, 1",
     {"consisting of zeros and ones", "one of 0, 1"}},
};
const TextRule graph_thing{R"(^(an? [a-z, -]*(?:graph|tree))\b(?: [A-Z]\b)?)",
                           "[[a rooted tree]] T of depth 2"};
const TextRule named_thing{R"(^(.*?(?:\b{noun},?|:)) ({names}))", "[[two odd integers]] [[N and K]] below 9"};
// These leave what is said of a thing in words that phrases.cpp knows.
const TextRules as_predicate{
    {"how many", "(?:^|(?<=of |with ))(?!an? )(?:{expr}|two|three|four|six|eight|another) "
                 "(?:different (?=characters: `))?(?={counted})", "",
     {"N odd integers", "odd integers"}},
    {"its elements are", "(?:consisting of|with) (?=(?:[a-z-]+ )?(?:integers|numbers))|"
                         R"(,? (?:where (?:each element is|the elements of \w are)|)"
                         "whose elements are|each element being|namely)", " ",
     {"an array whose elements are odd", "an array  odd"}},
    {"a container", R"(\b(?:un)?weighted,?|\brooted,?|:|)"
                    R"(\b(?:matrix|matrices|grid|list|tuple|pair|vector|multiset|real number)s?\b)", " ",
     {"a list of primes", "a   of primes"}},
    {"so many digits", R"(\b(\d)-digit )", "between 10^($1-1) and 10^$1-1 ",
     {"3-digit integer", "between 10^(3-1) and 10^3-1 integer"}},
    {"a set", R"(\bset\b)", "distinct integers", {"set A", "distinct integers A"}},
    {"several blanks", "  +", " ", {"a   prime", "a prime"}},
};
// The grammar would take a stray name for the value that is given.
const TextRule stray_name{
    R"((?:{bound word}[ -]{expr}|(?:such that|satisf|permutation|contains).*|{literal})(*SKIP)(*F)|)"
    R"((?<!')\b[A-Zb-z]\b)",
    "at most N for each [[K]]"};
// clang-format on

void read_thing(std::string thing, const Said& said, Claims& claims) {
  if (thing.find("string") == std::string::npos) thing = list_wording.rewritten(thing);
  std::string name;  // empty for a graph
  std::optional<Match> parts = graph_thing.match(thing);
  if (!parts && (parts = named_thing.match(thing))) name = (*parts)[2];
  if (!name.empty() && !said.has_variable(name)) parts.reset();
  const std::string predicate = as_predicate.rewritten(parts ? (*parts)[1] + parts->after : thing);
  if (parts && !stray_name.finds(predicate)) {
    claims.push_back({.text = (name.empty() ? "the graph" : name) + " is " + predicate,
                      .is_hint = said.covers(predicate, name),
                      .may_repeat = true});
  } else if (!said.covers(predicate)) {
    claims.push_back({.text = thing, .is_doubtful = true});
  }
}

}  // namespace

void read_structure(const std::string& sentence, Said& said, Claims& claims) {
  const std::optional<Match> start = giving_start.match(sentence);
  if (!start) return;
  const bool may_be_unrelated = (*start)[1].empty();
  if (const std::optional<Match> graph = given_graph.match(sentence))
    claims.push_back({.text = "the graph is a " + weights_or_root.rewritten((*graph)[1]),
                      .is_hint = may_be_unrelated && !said.has_edges(sentence)});
  if (const std::optional<Match> string = given_string.match(sentence))
    claims.push_back({.text = (*string)[1] + " is a string" + (*string)[2], .is_hint = true});
  if (const std::optional<Match> list = given_permutations.match(sentence); list && !said.has_permutation()) {
    claims.push_back({.text = (*list)[1] + " is a permutation" + (*list)[2], .is_hint = may_be_unrelated});
    said.add_permutation();
  }
}

void read_given(const std::string& things, const Said& said, Claims& claims) {
  if (const std::optional<Match> gloss = gloss_of_given.match(things);
      gloss && said.lacks_property_in((*gloss)[0]))
    claims.push_back({.text = (*gloss)[0], .is_doubtful = true});
  std::string list = idle_in_given.rewritten(things);
  if (const std::optional<Match> formula = formula_of_given.match(list)) {
    list = formula->before + formula->after;
    claims.push_back({.text = (*formula)[1], .is_hint = said.covers((*formula)[1]), .may_repeat = true});
  }
  for (const Match& thing : first_thing.matches(list)) read_thing(thing[1], said, claims);
}

}  // namespace mahjong::spec
