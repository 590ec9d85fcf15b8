// Finds what a statement's story promises of the input: what it guarantees, what it says is given, and what
// it asserts of a variable. Many of these rules only lead to a question, so a rare wording is worth keeping.
#include "read/rules/story.hpp"

#include "mahjong/problem/error.hpp"
#include "mahjong/support/stop.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const Parts story_parts{
    {"clause start", "(?:^|, (?:and|but|so) |; )(?:(?!, (?:and|but|so) |; ).)*?"},
    {"to any guarantee", "(?:(?!, (?:and|but) it is guaranteed).)*"},
    {"opener",
     "here|also|additionally|in addition|furthermore|moreover|now|besides|however|of course|fortunately|"
     "luckily|in other words|in this problem|initially|as (?:the )?input|"
     "in (?:all|every|each|the) (?:tests?|test cases?|inputs?)"},
    {"note",
     "(?:please )?(?:note|notice|remember|observe|recall|(?:we|you) know|it (?:is known|holds|turns out))"},
    {"assume", "(?:we |it (?:is|can be|may be) )?(?:assumed?|suppose)(?: that)?"},
    {"guarantee", "it(?: is|'s)(?: also| further)? (?:guaranteed|promised|ensured|assured)|"
                  "(?:input|tests?|test data|we) (?:guarantees?|ensures?|promises?)|"
                  "you (?:may|can)(?: also| safely)? assume|^constraints?:"},
    {"asks", R"(\b(?:find|print|output|determine|compute|calculate|count|answer|decide|check|what|how)\b)"},
    {"introduces",
     R"((?:^|[,;] (?:and )?)(?i:there (?:is|are)|consider|\w+ (?:has|have|gives you|is given)) )"},
    {"subject start", R"(^|(?<=[a-z]{2}| [ij])[,:] |\b(?:that|case|tests) )"},
    {"before a variable",
     "(?i)all|each|every|both|no|neither|two|none|at least one|exactly one|total|of|in|the|"
     "elements?|values?|numbers?|integers?|characters?|lengths?|sum|sequence|array|string|"
     "pairs?|points|adjacent"},
    // The article A is no variable.
    {"no article", "(?!A (?!(?:is|has|are|contains|consists|does|will|must|"
                   R"(never|always|cannot|can|may|and|forms)\b)[a-z]{2}))"},
    {"verb",
     "is|isn't|are|has|have|contains?|consists?|does|do|will (?:be|not|never|always)|must|never|always|"
     R"(cannot|can only|(?:can|may) be empty|forms?|satisf\w+|divides|begins|starts|ends|exceeds)"},
    {"is compared", R"((?: ?[-+*%] ?\S+)* ?(?:[<>]|!=|= \d+\.$))"},
    {"before a noun",
     "all|each|every|no|(?:at least|exactly) one|of|the|this|these|given|input|following|first|"
     "last|sum|total"},
    {"input noun", "(?:graph|tree|sequence|array|string|grid|matrix|polygon|"
                   "input|edge|element|integer|number|value|point)s?"},
    {"describes",
     "the|its|his|her|numbered|labell?ed|indexed|given|written|represented|denoted|described|as follows|"
     "located|rooted at|initially|considered|announced|split|respectively the|a (?:given )?constant(?! seq)"},
};

// A list sets out the task's cases or conditions.
const TextRule opens_list{R"((?i)[^.]$|\b(?:following|follows|below|conditions?)\b)",
                          "Check the [[following]]."};
const TextRule of_all_tests{
    R"((?i)\b(?:in|for|across) (?:all|every|each)(?: of the)? (?:sub-?task|group|test|input|case)s?\b)"
    R"((?!.*\b(?:scor|points|pass|correct)))",
    "[[In every subtask]], N is odd."};
const TextRule of_some_tests{
    R"((?i)\b(?:sub-?tasks?|groups?|points|scores?|test ?sets?|data ?sets?)\b|\d ?%)",
    "For 30 [[points]], N is odd."};

// What follows from the constraints, or can be proved, adds nothing to them.
const TextRules consequences{
    {"the constraints guarantee",
     "(?i){clause start}constraints(?: of this problem)?(?: also)? guarantee{to any guarantee}", "",
     {"N is odd, and the constraints guarantee a path.", "N is odd"}},
    {"under the constraints", "(?i){clause start}(?:under|by) the (?:given )?constraint{to any guarantee}",
     "", {"Under the constraints, a path exists.", ""}},
    {"it can be proved", "(?i){clause start}can (?:be )?(?:prove|show){to any guarantee}", "",
     {"We can show that it ends, and it is guaranteed that N > 1.", ", and it is guaranteed that N > 1."}},
    {"the answer's form",
     "(?i){clause start}(?:irreducible fraction{to any guarantee}|(?:answer|score|value(?: to be printed)?) "
     R"((?:is|will be) (?:an integer|(?:a )?finite(?: value)?)\.$))", "",
     {"It is guaranteed that the answer is finite.", ""}},
};
const TextRules plainer_promises{
    {"opening words", R"((?i)^(?:\(|here |{opener}, |{note}(?: that|:) |{assume} |we have (?=\S+ [<>!]))+)",
     "", {"Also, note that N is odd.", "N is odd."}},
    {"guaranteed to contain", "^({variable}) is guaranteed to (contain|consist)",
     "It is guaranteed that $1 $2s",
     {"S is guaranteed to contain `x`.", "It is guaranteed that S contains `x`."}},
    {"guaranteed to be", "^({exprs}) (is|are) guaranteed to be ", "It is guaranteed that $1 $2 ",
     {"N is guaranteed to be odd.", "It is guaranteed that N is odd."}},
    {"let it be", "^Let ([A-Za-z]) be (?=an? )", "$1 is ", {"Let P be a prime.", "P is a prime."}},
    {"is guaranteed, last", R"((?i)^(.*) is guaranteed\.?\)?$)", "It is guaranteed that $1",
     {"K < N is guaranteed.", "It is guaranteed that K < N"}},
};
const TextRule guaranteed_words{R"((?i){guarantee}(?: that)?[,:]? ((?:{brackets}|[^()])*)\)?)",
                                "Halve N (you may assume that [[N is even]])."};
const TextRule ends_with_clause{"(?:^|[(;.] ?|, (?:and|but|where) )$", "Halve N [[(]]"};
const TextRules other_guarantees{
    {"is promised", R"((?i)\b(?:is|are|be) (?:guaranteed|promised)(?!.*\?$))",
     "A path [[is promised]] to exist."},
    {"a label", "(?i)^(?:guarantees?|assumptions?|restrictions?|limits|bounds):", "[[Assumption:]] no ties."},
    {"the following holds", R"((?i)^the following(?: \w+)? (?:holds?|(?:is|are) (?:true|satisfied|met))[.:])",
     "[[The following facts hold:]]"},
    {"never in the input",
     "(?i)(?:not|never) (?:be )?(?:given|appear|occur) (?:as|in) (?:an |the )?(?:input|tests)",
     "Ties [[never occur in the tests]]."},
    {"all tests", "(?i)^(?:the|all|every|each|no) (?:inputs?|tests?|test (?:data|cases?))"
                  "(?: (?:always|never|also|will))? "
                  "(?:satisf|meet|ha[sv]|(?:is|are) (?:such|chosen|generated|made))",
     "[[All tests are chosen]] at random."},
};

// The group is what is given.
const TextRules giving_phrases{
    {"you are given", R"((?i)\b(?:you|we|he|she)(?:'re| are| is| will be)(?: also| then| now)? )"
                      "(?:given|provided with|handed)(?: to you)?:? (.*)",
     "You are given [[a prime P.]]"},
    {"the input contains",
     "(?i)^(?:you receive|the input (?:is|contains|consists of|gives|describes)(?! given)) (.*)",
     "The input describes [[a forest.]]"},
    {"given, first", "(?i)^given(?: is| are|(?! that)(?=.*{asks})) (.*)",
     "Given [[a tree, find its centre.]]"},
    {"is given as", R"((?i)\b(?:is|are) given (?:to you )?(?:as|by) (.*))",
     "The map is given as [[a grid.]]"},
    {"given, last", R"((?i)(?:^|[,;] (?:and |\w+ that )?)((?:an?|two|three|[A-Z](?-i)(?= [a-z])) .*?) )"
                    "(?:is|are)(?: also)? given(?:[.;]|$)",
     "[[An odd N]] is given."},
};
// The groups are the thing and its name, which a graph lacks.
const TextRules introductions{
    {"a named thing", "{introduces}(an? (?:[a-z-]+,? ){1,4}{noun} )({letter})",
     "Ann has [[an odd number ]][[N]]."},
    {"a graph", R"({introduces}(an? [A-Za-z -]+(?: graph\b| (?:with|on|of) \w vertices))())",
     "There is [[a cactus with N vertices]]."},
};

const TextRule instruction{R"((?:^|[,;] (?:and |so )?)(?:[^,;]*?|.*?\b(?i:if|when)\b.*?)\b)"
                           R"((?i:find|print|output|determine|compute|count)\b.*?)"
                           R"((?:$| \((?={variable} (?:is|are) )|[,;] (?:assuming|noting|note|given) that ))",
                           "; ", {"Find the sum, noting that N is odd.", "; N is odd."}};
// These set the task or define a word, and so assert nothing.
const TextRules task_signs{
    {"a question or a lead", R"(\?|[:,]$)", "Is N odd[[?]]"},
    {"an opening word", R"((?i)^(?:choose|let|for example|how|what|among|list|sort|definition)\b)",
     "[[Let]] K be odd."},
    {"a definition", R"((?i)^an? [a-z -]+ is\b|\b(?:called|said|defined)\b)", "[[A good lamp is]] lit."},
    {"a condition", R"((?i)\b(?:if|when|whether|so that|such that)\b)", "Ann wins [[if]] N is odd."},
    {"a wish", R"((?i)\b(?:wants?|should|(?:need|have) to|objective|will choose|chosen)\b)",
     "Ann [[wants]] N odd."},
};
const TextRule first_clause{"^[; ]*(.+?)(?:[,;] $|(?:, (?:and|but|where)|;) (?=[a-z]{2,} )|"
                            "(?<=[a-z]{2}|`)(?:, (?:and|but|where)|;) (?={variable} )|$)",
                            "[[The lamps are red]], and N is odd."};
const TextRule of_variable{
    R"({subject start}(?:{before a variable} )*(?:-?\d\S* ?[<=>]+ ?|\\?gcd|\w nor )?[(|]?)"
    R"({no article}({names})[)|]?(?: {verb}\b|{is compared})(.*))",
    "Each [[A_i]] is[[ odd.]]"};
const TextRule of_input{
    "(?i)(?:^|(?<=below|above|way), )(?:{before a noun} )+(){input noun} (?:below )?"
    R"((?:is|are|has|have|contains?|does|do|never|always|forms?|appears?|occurs?|equals?)\b(.*))",
    "The grid has[[ one exit.]]"};
const TextRule only_a_gloss{R"(^(?:(?!\b(?:is|are|has)\b).)*)"
                            R"((?:(?:is|are) {describes}\b(?! same| in \S+ing| (?:larg|small|maxim|minim))|)"
                            R"(has (?:no edges(?: now)?|the following meaning)\.))",
                            "[[A_i is the]] age of Ann."};
const TextRules plainer_assertions{
    {"holds", R"( (?:always |must )?holds?(?=\.?$)| it holds that| always\b)", "",
     {"K < N always holds.", "K < N."}},
    {"an aside", ", representing the .*|, for .*, respectively| but can have [a-z-]+", "",
     {"S is `x`, representing the wall", "S is `x`"}},
    {"must be", " (?:must|will) be ", " is ", {"N will be odd.", "N is odd."}},
};
const TextRule bracketed_bound{R"( \((\w+ (?:[<>]=?|!=) \w+)\))", "Ann eats B ([[B < A]]) of them."};
const TextRule telling_word{
    R"((?i)\b(?:never|always|distinct|unique|pairwise|divisible|shorter|longer|overlap|(?:is|are|have|to a) different|)"
    R"(exactly (?:once|twice|one|two)|is the only|was obtained|is present|listed in order|need not|the tests|total|add up to)\b)",
    "A lamp is [[never]] lit twice."};
const TextRule name_or_nothing{R"(\b[A-Z]\b|_|^\W*$)", " at most [[N]]"};
const TextRule may_define{R"(^(?!There ).*(?<![<>!])=|\b(?:is|are) (?:{literal}|\d|[A-Zb-z](?:\b|_)))",
                          "The cost [[is 3]]."};
// clang-format on

void read_assertion(const std::string& text, const Said& said, Claims& claims) {
  std::optional<Match> subject = of_variable.match(text);
  if (!subject || !said.has_variable((*subject)[1])) subject = of_input.match(text);
  if (subject && !only_a_gloss.finds((*subject)[0])) {
    const std::string& predicate = (*subject)[2];
    const bool is_said = said.covers(plainer_assertions.rewritten(predicate), (*subject)[1]);
    claims.push_back({.text = plainer_assertions.rewritten(text),
                      .is_hint = is_said && !name_or_nothing.finds(predicate),
                      .may_repeat = true});
  } else if (said.lacks_property_in(text)) {
    claims.push_back({.text = text, .is_doubtful = true});
  }
}

// Only guarantees count in a sample's explanation, and a list asserts nothing.
Claims sentence_promises(const Line& sentence, bool is_explanation, bool is_listed, Said said) try {
  Claims claims;
  std::string text = plainer_promises.rewritten(consequences.rewritten(sentence.text));
  if (const std::optional<Match> words = guaranteed_words.match(text)) {
    // A guarantee under a condition, or for a subtask, is not the whole problem's.
    const bool is_whole = ends_with_clause.finds(words->before);
    claims.push_back({.text = (is_whole ? "" : words->before) + (*words)[1]});
    text = is_whole ? words->before + words->after : "";
  } else if (!is_explanation && other_guarantees.finds(text)) {
    claims.push_back({.text = text, .is_doubtful = true});
  }
  if (is_explanation) return claims;
  read_structure(text, said, claims);
  if (const std::optional<Match> things = giving_phrases.match(text)) {
    read_given((*things)[1], said, claims);
    text = things->before;
  }
  if (is_listed) return claims;
  text = instruction.rewritten(text);
  for (const Match& clause : first_clause.matches(task_signs.finds(text) ? "" : text))
    read_assertion(plainer_promises.rewritten(clause[1]), said, claims);
  const std::optional<Match> thing = claims.empty() ? introductions.match(text) : std::nullopt;
  if (thing && ((*thing)[2].empty() ? said.has_edges() : said.has_variable((*thing)[2])))
    read_given((*thing)[1] + (*thing)[2], said, claims);
  // Any other sentence is asked about if it reads as a new constraint.
  const bool is_unread = claims.empty() && !task_signs.finds(text) && may_promise(text);
  if (claims.empty() && !may_define.finds(text))
    claims.push_back({.text = text, .is_hint = true, .may_repeat = true, .is_quoted_if_unused = is_unread});
  for (const Match& aside : bracketed_bound.matches(task_signs.finds(text) ? "" : text))
    claims.push_back({.text = aside[1], .is_hint = true, .may_repeat = true});
  return claims;
} catch (const InputError& tangled) {
  throw BadLine{sentence.number, tangled.what()};
}

}  // namespace

bool may_promise(const std::string& sentence) { return telling_word.finds(sentence); }

// Where subtasks are set out, it is not clear that anything holds of every input.
Claims promises_in(Title title, const Lines& sentences, const Draft& draft) {
  const Said said(draft);
  Claims promises;
  bool has_list = false;
  bool is_continued = false;
  for (const Line& sentence : sentences) {
    support::throw_if_stopped();
    const std::string& text = sentence.text;
    const bool is_item = sentence.item_level > 0;
    const bool is_listed = is_item ? has_list : is_continued;
    has_list |= opens_list.finds(text);
    is_continued = text.ends_with(':') || text.ends_with(',');
    if ((title == Title::subtasks || title == Title::one_subtask) && of_all_tests.finds(text)) {
      promises.push_back({.line = sentence.number, .text = text, .is_doubtful = true});
      continue;
    }
    if (title == Title::one_subtask ||
        (title == Title::subtasks && (is_item || is_listed || of_some_tests.finds(text))))
      continue;
    for (Claim& promise : sentence_promises(sentence, is_sample(title), is_listed, said)) {
      promise.line = sentence.number;
      promise.sentence = text;
      promise.is_doubtful |= title == Title::subtasks;
      promises.push_back(std::move(promise));
    }
  }
  return promises;
}

}  // namespace mahjong::spec
