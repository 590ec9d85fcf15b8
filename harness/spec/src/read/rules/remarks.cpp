// Reads what a statement says of its limits, and of how outputs are judged.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/erase.hpp>
#include <cstdlib>

#include "print.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
// The group tells which limit it is. It is empty if the words do not.
const TextRules limit_labels{
    {"a limit", "(?i)(time|memory|mem)(?: usage)?[ -]?limits?", "[[Memory]] limit: 256 MB"},
    {"initials", R"(\b(T|M)L(?= ?[:=]))", "[[T]]L: 2 s"},
    {"a label", R"((?i)(?:^|[/|,;] )\W*(?:max\w*\.? )?(?:execution |running |run ?|cpu )?(time|memory)(?=\W*:))",
     "CPU [[time]]: 2 s"},
    {"no label", R"((?i)^\W*(?:limits?\W*)?()[\d.]+ ?m?s[a-z]*\W+\d+ ?[kmg])", "[[2 seconds, 64 M]]B"},
    {"an amount first", R"((?i)\d+ seconds? of ()(?:cpu |processor )time)", "Each test gets [[3 seconds of CPU time]]."},
    {"a demand", R"((?i)program (?:must|should|may|has to) ()(?:finish|run|terminate|use)\b(?=.*\d))",
     "Your [[program must finish]] in 2 seconds."},
};
// These tell a limit from other words after its label.
const TextRules limit_signs{
    {"a colon or nothing", R"((?i)^[^\w.]*(?:$|per test|[:=]))", "[[:]] two seconds"},
    {"a unit", R"((?i)^[^.]{0,40}(?:\d ?(?:[kmg]|m?s)\b|(?<![a-z])(?:sec|milli|minute|[kmg]i?b|\w+bytes)))",
     "[[is two sec]]onds"},
    {"a bare number", R"(^\W*\d+(?:\.|\W*$))", "[[2000]]"},
};
const TextRule limit_amount{
    R"((?i)^(?:per (?:test ?case|test|case)|(?:for|of|in) this (?:problem|task))?(?: ?is)?[^\w.]*)"
    R"((\d+(?:,\d{3})*(?:\.\d+)?) ?(?|(ms)(?:ecs?)?|(milli)seconds?|(s)(?:ec(?:ond)?s?)?|)"
    R"(([kmg])(?:i?b|[a-z]{3}bytes?|bytes?))(?-i)(?![a-z]{1,3}\b|\w* for (?:Py|Java)))",
    "per test: [[1,024]] [[m]]egabytes"};

const Parts remark_parts{
    {"error", R"(\b(?:errors?|precision|accuracy|tolerance))"},
    {"error kind", R"(\b(?:absolute|relative)\b)"},
    {"print", R"(\b(?:(?:print|output|report)(?:ing|s)?|(?<!we will |we )show|answer with))"},
    {"any answer", R"(\b(?:any|either|whichever|all (?:of them|valid|correct|such|possible)|)"
                   R"(every|each of them)\b[^,;]*\b)"},
    {"will be", "(?:is|are|be) (?:also |equally )?"},
    {"several", "multiple|several|many(?<!how many)|more than (?:one|1)|two or more|various"},
    {"answers", "answers?|solutions?|outputs?"},
    {"right", "possible|valid|correct|optimal|right|such|different|acceptable|best"},
    // Such words say which of the answers is wanted.
    {"tie break", R"(est\b|\b(?:first|last|minim|maxim|lexicograph|number of)|`|-1)"},
};

const TextRule named_error{R"((?i){error kind}.*{error}|{error}\b.*{error kind})", "an [[absolute error]]"};
const TextRule about_output{
    R"((?i)\b(?:answers?|outputs?|print\w*|results?|judge\w*|tolera\w+|accepted|errors?)\b)",
    "Your [[answer]] may be off."};
const TextRule allowed_error{R"((?i)\b(?:errors?|precision|accura\w+|toleran\w+|tolerate\w*|within|differs?|)"
                             R"(differences?|deviat\w+|off by|eps\w*|accept\w*|correct)\b|±|\\pm|\+/-)",
                             "[[within]] 1e-4"};
// The groups are a factor and a negative power of ten.
const TextRules error_amounts{
    {"a power of ten", R"((?:(\d+(?:\.\d+)?) ?\* ?)?10(?:\^[{(]? ?-|-) ?(\d\d?)\b)", "[[5]] * 10^{-[[7]]}"},
    {"an exponent", R"((\d+(?:\.\d+)?)[eE]-(\d\d?)\b)", "[[1]]e-[[6]]"},
    {"a decimal", R"((0\.0*[1-9]\d*)\b(?! ?%)())", "[[0.001]]"},
};
const TextRules vague_errors{
    {"so many places",
     R"((?i)(?:at least|(?:accurate|correct|precise) (?:up )?to|(?:precision|accuracy) of) \S+ )"
     "(?:correct |significant )*(?:decimal|significant|(?:digits|places) after)",
     "[[accurate to 4 decimal]] places"},
    {"so many correct", R"((?i)\S+ correct (?:decimal|significant|digits)|decimal (?:digits|places) \w+ be correct)", "with [[six correct digits]]"},
    {"another unit", R"((?i)\b(?:errors?|within|tolerance)\b.*(?:\d ?%|percent|10⁻|(?:hundred|thousand|million)th))", "[[within 1%]]"},
    {"no amount", R"((?i)\berrors?\b.*\b(?:tolerated|allowed|ignored|accepted|permitted))",
     "[[Errors are ignored]]."},
};
const TextRule absolute_error{R"((?i)\babsolute|max ?[({] ?1)", "|a - b| / [[max(1]], |b|)"};
const TextRule relative_error{R"((?i)\brelative|max ?[({] ?1)", "a [[relative]] error"};

const TextRule any_letter_case{
    R"((?i)(?<!not )case[- ]insensitive|case (?:is|are) not distinguished|in upper or lower case|not case[- ]sensitive|)"
    R"((?:any|either|whatever|arbitrary) (?:\(.*\) |letter |upper or lower )?(?:case\b(?!,)|register)|)"
    R"((?:either|^) ?(?:upper|lower)(?:-? ?case|-)? or|may use (?:small|capital) or|ignor\w+ (?:the )?(?:letter )?case|)"
    R"((?:case|capitali[sz]ation)(?: of \w+(?: letters)?)? (?:(?:does not|doesn't) matter|is (?:ignored|irrelevant|not important))|)"
    R"(`(yes|no)`.*`\1`.*(?:accepted|recogni[sz]ed))",
    "in [[any case]]"};

// These allow several answers wherever they stand.
const TextRules several_anywhere{
    {"print any",
     R"((?i){print} (?:just |only )?any(?! (?:extra|leading|trailing|other|unnecessary)\b|thing else))",
     "[[Print any]] path."},
    {"print whichever",
     "(?i){print} (?:just |only )?(?:either(?= one| of|[.,])|whichever|whatever|an? arbitrary|"
     "some (?:valid|such)|an example)",
     "[[Output whichever]] you like."},
    {"print one",
     "(?i){print} (?:just |only )?(?:one|1) (?:such|of them|of (?:those|these)|possible|way|valid|example)",
     "[[Print one such]] path."},
    {"any is accepted", "(?i){any answer}{will be}(?:accepted|acceptable|fine|ok)", "[[Any path is fine]]."},
    {"any is judged right",
     "(?i){any answer}{will be}(?:considered|judged|regarded|treated|deemed) (?:as |to be )?"
     "(?:correct|valid|right)",
     "[[Either is judged correct]]."},
    {"any will do", R"((?i){any answer}(?:will do\b(?! \w)|(?:gets?|receives?|earns?) full))",
     "[[Any path will do]]."},
    {"any is an answer", "(?i){any answer}is an? (?:correct|valid) (?:answer|output)",
     "[[Either is a valid answer]]."},
    {"any may be printed", "(?i){any answer}(?:may|can) be (?:printed|output|given as|reported)",
     "[[Any path may be printed]]."},
    {"the judge accepts any", R"((?i)\baccepts? (?:any|either|every|all)\b|special judge)",
     "We [[accept any]] path."},
    {"find any", R"((?i)\b(?:find|construct|give|produce) (?:any|an arbitrary|one such|one possible)\b)",
     "[[Construct one such]] grid."},
    {"find some", R"((?i)^(?!.*(?:{tie break}|\bif\b|whether|possible|wants)).*\b(?:construct (?:some|such)|find (?:some(?! ways?)|an example))\b)",
     "[[Construct some]] such grid."},
    {"ties", R"((?i)\bties?\b.*\b(?:arbitrar|any way|as you like))", "Break [[ties as you like]]."},
    {"if several, choose", R"((?i)\bif\b.*\b(?:several|multiple|more than one)\b.*)"
                           R"((?:choose any|pick any|print one)(?: of them)?\.)",
     "[[If several fit, pick any.]]"},
    {"it does not matter",
     R"((?i)\bneed not (?:match|be the same)|free to (?:print|output)|(?:not|n't) matter which\b(?! is))",
     "It does [[not matter which]]."},
    {"not unique", R"((?i)\b{answers} (?:is|are|may|might|need|does)(?: not|n't))"
                   "(?: necessarily| always| be| have to be)* unique",
     "The [[answer may not be unique]]."},
    {"several answers", R"((?i)\b{several} (?:{right} )*{answers}\b(?!.*(?:{tie break}|\ball of)))",
     "There are [[many valid answers]]."},
    {"in any order", R"((?i){print}\b.*\bin (?:any|(?:an )?arbitrary|whatever) order)",
     "[[Print them in any order]]."},
};
// In the Output section, a hint is enough.
const TextRules several_in_output{
    {"any of them",
     R"((?i)(?<!if )\bany (?:one )?of (?:them|these|those)|\bany (?:valid|correct|such|optimal|one)\b)",
     "Take [[any of these]]."},
    {"any such thing", R"((?i)(?:[-:]|\band|—) any (?!of\b|number|other|amount|two|wrong|extra)[a-z]+\b)", "Print n integers [[- any order]]"},
    {"print such", R"((?i)\b(?:print|show|output) (?:such an?\b|one of|some\b|one[.;])|(?<!least )\bone such\b)",
     "[[Show such a]] path."},
    {"values that fit", R"((?i)^(?!.*(?:{tie break}|\b(?:if|order)\b)).*{print} (?:\S+ ){1,3}integers\b.*\b(?:satisfy(?:ing)? (?:all )?the|conditions .*are satisfied))",
     "[[Print two integers that satisfy the]] rules."},
    {"a choice", R"((?i)free to choose|\barbitrar|\b(?:choose|pick) any\b)", "You are [[free to choose]]."},
    {"a free order", R"((?i)\b(?:any|either) order|)"
                     "order.* (?:does(?: not|n't) matter|is (?:irrelevant|up to you|not important))",
     "The [[order is up to you]]."},
    {"is accepted", R"((?i)^(?!.*\d).*(?<!not )\b{will be}accept(?:ed|able)\.)", "[[Each path is accepted.]]"},
    {"unlike the sample", R"((?i)\bdiffer from the sample)", "It may [[differ from the sample]]."},
    {"if there are several",
     R"((?i)\bif there (?:are|is|exists?) {several}\b(?!.*(?:{tie break}|\b(?:all|order|each|otherwise))))",
     "[[If there are many]], take your pick."},
};
const TextRules several_in_explanation{
    {"another is accepted", R"((?i)\b(?:other|another|also)\b.*\b(?:(?<!not be )accepted|considered correct)|also (?:an? )?(?:correct|valid) (?:answer|output))",
     "2 1 is [[also accepted]]."},
    {"accepted too", R"((?i)\b(?:accepted|considered correct),? (?:too|as well))",
     "2 1 is [[accepted too]]."},
};
const TextRule about_judging{"(?i)accept|correct|print|output", "We could [[print]] 2 1."};
// Other spellings of one answer need no checker.
const TextRule about_spelling{R"((?i)`yes`.*`yes`|\b(?:upper|lower|letter)-? ?case|\berror\b|`[-+]?\d+\.\d)",
                              "[[`2.5]]0` is accepted too."};
// clang-format on

double error_of(const Match& amount) {
  return std::strtod(fmt::format("{}e-0{}", amount[1].empty() ? "1" : amount[1], amount[2]).c_str(), nullptr);
}

void read_tolerance(const Line& sentence, Title title, bool has_amount, Tolerance& tolerance) {
  const std::string& text = sentence.text;
  const std::vector<Match> amounts = error_amounts.matches(text);
  if (amounts.empty() == has_amount || (!has_amount && tolerance != Tolerance{})) return;
  const bool is_of_output = title == Title::output || about_output.finds(text);
  if (!named_error.finds(text) &&
      !(is_of_output && (has_amount ? allowed_error.finds(text) : vague_errors.finds(text))))
    return;
  const double value = has_amount ? error_of(amounts[0]) : 1;
  if (value >= 1 || (amounts.size() > 1 && error_of(amounts[1]) != value) ||
      tolerance.absolute.value_or(tolerance.relative.value_or(value)) != value) {
    throw BadLine{sentence.number,
                  "its tolerance is not understood. Write \"an absolute or relative error of at most 1e-6\", "
                  "with the kinds that are meant; or put # before it, and give a --tolerance or a --checker"};
  }
  if (relative_error.finds(text)) tolerance.relative = value;
  if (absolute_error.finds(text) || !tolerance.relative) tolerance.absolute = value;
}

bool allows_several(const std::string& sentence, Title title) {
  if (about_spelling.finds(sentence) || (is_sample(title) && !about_judging.finds(sentence))) return false;
  return several_anywhere.finds(sentence) || (title == Title::output && several_in_output.finds(sentence)) ||
         ((is_sample(title) || title == Title::notes) && several_in_explanation.finds(sentence));
}

// Returns whether the words after a label state that limit, and no other value of it is known.
bool take_limit(const std::string& label, const std::string& words, Remarks& remarks) {
  const std::optional<Match> amount = limit_amount.match(words);
  if (label.empty() || !amount) return false;
  const bool is_time = label[0] == 't' || label[0] == 'T';
  const std::string unit = (*amount)[2].size() > 1 ? "ms" : (*amount)[2];
  const std::string limit = boost::erase_all_copy((*amount)[1], ",") + unit;
  std::string& known = is_time ? remarks.time_limit : remarks.memory_limit;
  if (boost::to_lower_copy(unit).ends_with('s') != is_time || !(known.empty() || known == limit))
    return false;
  known = limit;
  return true;
}

}  // namespace

void read_limits(const Lines& lines, Remarks& remarks) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    for (const Match& label : limit_labels.matches(line->source)) {
      std::string words = with_plain_signs(label.after);
      if (!label[1].empty() && !limit_signs.finds(words)) continue;
      // A browser's copy may have the amount on a later line.
      const auto next =
          std::find_if(line + 1, lines.end(), [](const Line& it) { return !it.source.empty(); });
      if (words.find_first_of("0123456789") == std::string::npos && next != lines.end())
        words += ' ' + next->source;
      // A line that starts with # is a comment, or a title that may hold the limits.
      if (take_limit(label[1], words, remarks) || line->source.starts_with('#')) continue;
      throw BadLine{
          line->number,
          "its limit is not understood. State it once, as in \"Time limit: 2 s\" or \"Memory limit: "
          "256 MB\"; or put # before it"};
    }
  }
}

void read_judging(Title title, const Lines& sentences, const std::string& file, Remarks& remarks) {
  // A sentence with no amount is vague only if no other has one.
  for (const bool has_amount : {true, false}) {
    for (const Line& sentence : is_sample(title) ? Lines{} : sentences)
      read_tolerance(sentence, title, has_amount, remarks.tolerance);
  }
  for (const Line& sentence : sentences) {
    remarks.ignores_case |=
        (title == Title::output || title == Title::notes) && any_letter_case.finds(sentence.text);
    if (remarks.several_answers.empty() && allows_several(sentence.text, title))
      remarks.several_answers = fmt::format("{} says \"{}\"", place_of(file, sentence.number), sentence.text);
  }
}

}  // namespace mahjong::spec
