#include <fmt/format.h>

#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {

std::string size_phrase(const engine::Size& size) {
  return size.bytes ? support::counted(*size.bytes, "byte")
                    : fmt::format("{} up to n = {}", support::counted(size.cases, "case"), size.scale);
}

std::string reproduction_text(const engine::Reproduction& result, const std::string& name,
                              const std::string& what_matters, const engine::Identity& program,
                              const engine::Problem& problem, Style style) {
  const engine::Failure& shown = result.shown;
  if (const engine::Signature& signature = shown.judgement.signature; shown.failures > 0) {
    const std::string matters = what_matters.empty() ? "" : "What matters: " + what_matters + '\n';
    return fmt::format("{}{} on {}{}\n{}", style(Tone::bad, to_string(signature)),
                       blame_text(signature, program), support::printable(name),
                       shown.runs > 1 ? fmt::format(", in {} of {} runs", shown.failures, shown.runs) : "",
                       indented(failure_text({shown.input, shown.judgement}, problem) + matters, 2));
  }

  return fmt::format(
      "{}: {} {} {} ({}).\n{}", style(Tone::good, "AC"), program.name,
      shown.input->is_answered() ? "passes" : "runs within its limits, with no answer to check, on",
      support::printable(name), size_phrase(shown.input->size()),
      program.kind == engine::Kind::process
          ? fmt::format("It took {}.\n", usage_text(result.peak, program, problem))
          : "");
}

}  // namespace mahjong::report
