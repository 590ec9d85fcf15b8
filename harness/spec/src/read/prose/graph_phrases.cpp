// The sentences that say what kind of graph an input's edges make.
#include "read/prose/grammar.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Grammar graph_phrases{
    {"edges",
     "edge~|road~|connection~|link~|path~|flight~|corridor~|tunnel~|friendship~|street~|highway~|bridge~|"
     "pair~|route~|channel~|passage~|arc~|trail~|wire~|cable~|railway~|railroad~|branch~|pipe~|track~|wormhole~|relationship~|train~|"
     "pathway~|doorway~|teleporter~"},
    {"graph", "(all|given|these|this|described|resulting|input|provided|those|<value>|<each case> | "
     "set~ of | <word> 's|')* ([<word>] network|system|labyrinth|maze|country|city|town|world [of input|<plural>] | "
     "graph~ [of <word> [and <plural>]] | structure|they|it|input|data|lines | "
     "[<plural> and [<value>] | <modifier>] <edges>) "
     "[list|set~] [in input] [given]", " ", "the given roads"},
    {"loops", "([self] loop~ | selfloop~ | edge~ from|connecting <word> to|with) [{ <anything> }]", " ", "self-loops"},
    {"repeats", "(multiple|parallel|duplicate|repeated|multi|double <edges> | multiedges) [{ <anything> }]", " ",
     "multiple roads"},
    {"missing", "<loops>", "graph has no self-loops;"},
    {"missing", "<repeats>", "graph has no multiple edges;"},
    {"missing", "cycle~", "graph is acyclic;"},
    {"all missing", "[any] <missing> ([,] and|or|nor [no] <missing>)* [between same [pair of] <word>]", "",
     "loops or multiple edges"},
    {"graph adjective", "connected", "graph is connected;"},
    {"graph adjective", "simple", "graph is simple;"},
    {"graph adjective", "acyclic", "graph is acyclic;"},
    {"graph adjective", "undirected|valid|correct|rooted|weighted|bidirectional|unrooted|and|,|directed|spanning",
     " "},
    {"graph kind",
     "<graph adjective>* tree~ [structure] ((with root [at|in|of] | rooted at) [<word>] <value> | "
     "with|on|of (<value> vertices|nodes|vertexes | size <value>))*", "graph is a tree;", "a rooted tree"},
    {"graph kind", "forest", "graph is a forest;"},
    {"graph kind", "dag | directed acyclic graph", "directed;graph is a DAG;"},
    {"graph kind", "<graph adjective>+ [graph] [{ <anything> } and <graph adjective>]", "", "a simple connected graph"},
    {"graph predicate", "[is|are guaranteed to] (<be> | denotes | is represented by | contains | "
     "form~|describe~|represent~|make~|specifies|specify|define~|constitute~|denote~) <graph kind>", "$2",
     "form a tree"},
    {"graph predicate",
     "[which|that] [is|are guaranteed to] (<not> contain|have|form | has|have|contain~|with no|neither | without) "
     "<all missing>", "$2",
     "has no loops"},
    {"graph fact", "if (you|we) (consider|make|treat) <all> <edges> [as] undirected [<edges>] [,] [then] graph "
     "(<graph predicate> | becomes <graph kind>)", "$4$5", "If we make the roads undirected, the graph is a tree"},
    {"graph fact", "@ <modifier> [<word>] is connected !to|with|by", "graph is connected;", "The data center is connected"},
    {"graph fact", "endpoints|ends of <all> <edges> are distinct|different", "graph has no self-loops;",
     "The ends of each road are different"},
    {"graph fact", "there (is|are | will be) no|neither <all missing> [in <graph>]", "$1",
     "There are no loops in the graph"},
    {"any two", "[for] [any|each|every|all] (two | [unordered] pair~ of) [distinct|different] <word> [<names>]", " ", "any two towns"},
    {"one at most", "(<at most> | only) (one|<one>) [<word>] <edges>", " ", "at most one road"},
    {"one", R"(/^\$1$)"},
    {"by edges", "[,] (by|using|via|along|through|moving|traveling|travelling|following|going|only|these|given|"
     "existing|some|of|one|zero|or|more|sequence|bidirectional)* <edges> [network | of <word>]", " ", "using the roads"},
    {"graph fact",
     "there (is|are|exists|(can|will be)) <one at most> (between|connecting|connects) (<any two> | them) | "
     "(between|for) <any two> [,] [there is|exists|(can be)] <one at most> [exists | between|connecting "
     "(them | these <word> | <names>)] | <any two> ((is|are|(can be)) connected|joined|linked by|with | has) "
     "<one at most> [connecting|between them] | [there are] no two [different|<one way>] <edges> [that] connect~|share|join same "
     "[pair of | two] <word> | no [unordered] <edges> [of <word>] [<formula>+] <twice> | "
     "(no two <word> | [there is] no pair of <word>) [is|are] connected by|with (more than one | two or more) "
     "<edges> | there <not> more than one <edges> [in each direction] between <any two> | "
     "<all> [[<value>] unordered] <edges> [<names>] are|is [pairwise] distinct|different|unique | "
     "(each|every|any) [such] [unordered] <edges> [of [connected] <word>] [<names>] <once> | "
     "<all> <edges> connect~ [<value>] different|distinct pair~ of <word>", "graph has no multiple edges;",
     "There is at most one road between any two towns"},
    {"graph fact", "[there is|are] no <edges> [that|which] (connect~|lead~|goes|from) [from] <word> to|with | "
     "no <word> is connected|friends to|with [<by edges>] | [each|every|all] <edges> [always] (connect~ | "
     "is between | <be> <word> between) [two|<two>] different|distinct <word> | <not> contain|have [any] <loops>",
     "graph has no self-loops;",
     "Each road connects two different towns"},
    {"can travel", "[<by edges> [,]] ((you|one|we) can | it is [always] possible [to] | there is|exists [at least one] "
     "[direct or indirect] way|path|route [to]) [get|reach|travel|go|move|walk|drive]", " ", "one can walk"},
    {"any place", "any|every|each|all [other] [<word>|one]", " ", "any other town"},
    {"graph fact", "((all <word> | !!any|each|every|all <any two>) [in <word>] are connected [to each other] | "
     "<can travel> (from <any place> to [get|go|reach] [to] <any place> | between <any two> | "
     "<any place> [starting] from <any place>) | (for|between <any two>) [,] <can travel> [<by edges>] between|connecting them | "
     "it is possible from <any place>|(one <word>) to go|get to <any place> | from <any place> [,] <can travel> [to] <any place> | "
     "<any place> ((is reachable | can be reached) from | can reach) <any place>) [<by edges>]",
     "graph is connected;reachable;", "One can get from any town to any other"},
    {"graph fact", "there is|exists (exactly one | unique) [simple] path|way|route between <any two> | "
     "between <any two> [,] there is exactly one [simple] path|way|route | "
     "<any two> (is|are | will be) connected by exactly one [simple] path", "graph is a tree;",
     "There is exactly one path between any two towns"},
};
// clang-format on

}  // namespace
}  // namespace mahjong::spec
