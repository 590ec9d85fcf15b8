#include "mahjong/spec/pattern.hpp"
#include "read/spellings.hpp"

// A pattern that starts with this leaves literals alone.
#define BARE "`[^`]+`(*SKIP)(*F)|"

namespace mahjong::spec {

std::string with_plain_signs(const std::string& line) {
  // clang-format off
  static const Rewrites signs{
      {R"(<s>.*?</s>|~~.*?~~|</?(?:span|font|var|b|i|em|strong|p|br|u|a|div|details|summary)(?: +[a-z]+=[^<>]*)? ?/?>)", ""},
      {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#39;", "'"}, {"&nbsp;", " "}, {"&le;", "<="},
      {R"(`'(.)'`)", "`${1}`"},
      {R"(` `)", "`a blank`"},
      {BARE R"((?<![\w}'])(['"])([^\s'"`]+|['"])\1(?!\w{2}))", "`${2}`"},
      {BARE R"(\\(?:texttt|mathtt|tt) ?\{\\?([^{} ]+)\})", "`${1}`"},
      {BARE R"((?<=\d)( ?)\*\*\1(?=\d))", "^"},
      {BARE R"(\$|\\[()]|\*\*)", ""},
      {BARE R"(\\([_*#%]))", "${1}"},
      {BARE R"(\\(?:textcolor|color) ?\{\w+\}\{(.*)\}|\\color\{\w+\})", "${1}"},
      {BARE R"(\\[hv]space ?\{[^{}]*\}|\\q?quad|\\[,;:! ]|\\\\|\\$|~|\t|\xC2\xA0|\xE3\x80\x80|\xE2\x80[\x80-\x8B\xAF])", " "},
      {BARE R"(\\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|limits)(?![a-z]))", ""},
      {BARE R"(\\(?:math(?:rm|it|bf|sf|op)|text(?:rm|it|bf)?|operatorname|rm) ?\{((?:[^{}]|(?&B))*)\}|\{\\(?:rm|it) ([^{}]*)\})", "${1}${2}"},
      {BARE R"(\\(?:rm|it|bf) ?(?=[{A-Za-z])|\{\}|\\(?=alpha|beta|gamma|delta|lambda|theta|ell))", ""},
      {BARE R"(\\not ?=|\\neq?(?![a-z])|≠|\xEE\x80\xA0 ?=|=\xCC\xB8)", " != "},
      {BARE R"(\\(?:Rightarrow|Longrightarrow|implies|rightarrow|to)(?![a-z])|⇒|⟹|→)", " => "},
      {BARE R"(\\le(?:qq?|qslant)?(?![a-z])|≤|≦|⩽)", " <= "},
      {BARE R"(\\ge(?:qq?|qslant)?(?![a-z])|≥|≧|⩾)", " >= "},
      {BARE R"(\\lt(?![a-z])|＜)", " < "},
      {BARE R"(\\gt(?![a-z])|＞)", " > "},
      {BARE R"(==)", "="},
      {BARE R"(\\not ?\\?in(?![a-z])|∉)", " not in "},
      {BARE R"(\\in(?![a-z])|∈)", " in "},
      {BARE R"(\\[lcvd]?dots[bc]?|…|⋯|⋮|︙|・・・|\.{2,})", "..."},
      {BARE R"(\\(?:times|cdot)|×|⋅|·)", " * "},
      {BARE R"(\\b?mod(?![a-z])|\bmod\b)", " % "},
      {BARE R"(−|–)", "-"},
      {BARE R"(\\[lr]?vert|\\mid|∣)", "|"},
      {BARE R"(\\lbrace|\\\{)", "{"},
      {BARE R"(\\rbrace|\\\})", "}"},
      {BARE R"(\\lfloor|⌊)", " floor("},
      {BARE R"(\\lceil|⌈)", " ceil("},
      {BARE R"(\\r(?:floor|ceil)|⌋|⌉)", ")"},
      {BARE R"(\\sum|∑|Σ)", " sum"},
      {BARE R"(\\(min|max)(?![a-z]) *)", " ${1}"},
      {BARE R"(\\[dt]?frac *((?&B)|\w) *((?&B)|\w))", "(${1}/${2})"},
      {BARE R"((?<=\d)(?:,| +)(?=000\b))", ""},
      {BARE R"(²)", "^2"}, {BARE R"(³)", "^3"}, {BARE R"(⁴)", "^4"}, {BARE R"(⁵)", "^5"}, {BARE R"(⁶)", "^6"}, {BARE R"(⁹)", "^9"},
      {BARE R"(¹\xE2\x81\xB8)", "^18"},
      {BARE R"(，)", ", "}, {BARE R"(（)", " ("}, {BARE R"(）)", ")"},
      {BARE R"( *([_^]) *)", "${1}"},
      {BARE R"(_\{([ijk])([ijk])\})", "_{${1},${2}}"},
      {BARE R"((?<=[({]) +| +(?=[,)}])|^ +| +$)", ""},
      {BARE R"(  +)", " "},
  };
  // clang-format on
  return rewritten(line, signs);
}

}  // namespace mahjong::spec

#undef BARE
