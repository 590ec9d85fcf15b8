#include "faults.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "helpers.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::given {

process::Limits limits_of(const engine::Program& helper) {
  process::Limits limits = executable_of(helper).limits();
  limits.output = 256 * support::mebibyte;
  return limits;
}

std::string quoted_block(std::string_view heading, std::string_view text) {
  return text.empty() ? "" : fmt::format("\n{}:\n{}", heading, report::indented(text, 2));
}

std::string as_message(const std::string& parts) {
  const std::string text = boost::replace_all_copy(parts, "\n\n", "\n");
  return text.substr(0, text.find_last_not_of('\n') + 1);
}

std::string words_of(const process::Outcome& outcome) {
  const std::string words = outcome.errors.empty() ? outcome.output.substr(0, 400) : outcome.errors;
  return support::printable_lines(support::last_lines(boost::replace_all_copy(words, "\r\n", "\n"), 3));
}

std::string ending_text(const engine::Program& helper, const engine::Execution& execution) {
  const engine::Judgement judgement = engine::judge_ending(execution, limits_of(helper));
  return judgement.failed() ? judgement.ending : "ended with exit status 0";
}

std::string fault_text(std::string_view role, const engine::Program& helper,
                       const engine::Execution& execution, const std::string& where) {
  const engine::Judgement judgement = engine::judge_ending(execution, limits_of(helper));
  const bool is_slow = judgement.verdict() == engine::Verdict::TLE;
  return as_message(fmt::format(
      "the {} {} is at fault: it {} {}{}{}{}", role, helper.identity.name, ending_text(helper, execution),
      where, quoted_block("From its standard error", judgement.errors),
      execution.refusal.empty() ? "" : "\n" + execution.refusal,
      is_slow ? "\nIf it is only slow, lower --max-n or raise --helper-time-limit." : ""));
}

}  // namespace mahjong::given
