#include "mahjong/engine/run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "mahjong/engine/problem.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

struct Option {
  std::string name;
  std::string value;  // in a sentence
  std::string words;  // on a command line
};

// Returns the options that tell one run from another.
std::vector<Option> options_of(const Settings& settings) {
  std::vector<Option> options;
  const auto add_number = [&](const std::string& name, std::uint64_t number) {
    options.push_back({name, std::to_string(number), fmt::format(" --{} {}", name, number)});
  };
  add_number("seed", settings.scope.seed);
  for (const auto& [name, bound] : settings.scope.bounds) add_number(name, bound);
  const std::vector<std::string>& families = settings.scope.families;
  options.push_back({"family", families.empty() ? "all" : fmt::to_string(fmt::join(families, ", ")), ""});
  for (const std::string& family : families) options.back().words += " --family " + family;
  for (const auto& [name, on] :
       {std::pair{"keep-going", settings.keep_going}, {"no-replay", !settings.replay}})
    options.push_back({name, on ? "on" : "off", on ? fmt::format(" --{}", name) : ""});
  return options;
}

std::string program_list(const Settings& settings) {
  std::vector<std::string_view> names;
  for (const Identity& program : settings.programs) {
    if (program.kind != Kind::own_solver) names.push_back(program.short_name);
  }
  return names.empty() ? "empty" : fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::optional<std::uint64_t> Scope::bound(std::string_view name) const {
  const auto found = std::ranges::find_if(bounds, [&](const auto& entry) { return entry.first == name; });
  return found == bounds.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t position_of(Shard shard, std::uint64_t turn) {
  // One step of SplitMix64. Resumed shards rest on it, so it never changes.
  std::uint64_t bits = turn + 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
  const std::uint64_t shift = ((bits ^ bits >> 31U) >> 32U) * shard.count >> 32U;
  return turn * shard.count + (shard.index - 1 + shift) % shard.count;
}

std::uint64_t turns_within(Shard shard, std::uint64_t inputs) {
  const std::uint64_t whole_rounds = inputs / shard.count;
  return whole_rounds + (position_of(shard, whole_rounds) < inputs ? 1 : 0);
}

Run::Run(ProblemPointer of, Settings asked)
    : problem(std::move(of)), settings(std::move(asked)), state{Coverage(problem->legend())} {}

void note_start(State& state) {
  state.started_at = support::time_now();
  state.host = support::printable(support::host_name());
  state.version = MAHJONG_VERSION;
}

std::vector<Finding> findings_of(const State& state) {
  std::vector<Finding> all = state.findings;
  const auto fixed = std::stable_partition(all.begin(), all.end(), std::mem_fn(&Finding::is_failure));
  std::stable_sort(all.begin(), fixed, [](const Finding& a, const Finding& b) {
    return std::tie(a.source.program, a.source.position) < std::tie(b.source.program, b.source.position);
  });
  // A shard triages its own first failure of each signature. Keeping only the earliest of all leaves exactly
  // what one unbroken run would have triaged.
  std::map<std::pair<std::size_t, Signature>, std::optional<std::uint64_t>> earliest;
  std::set<std::pair<std::size_t, Signature>> listed;
  std::set<std::pair<std::size_t, std::string>> listed_as_fixed;
  std::vector<Finding> findings;
  for (Finding& finding : all) {
    const Finding::Source& source = finding.source;
    const std::pair key{source.program, finding.signature()};
    if (!finding.is_failure()) {
      if (!listed_as_fixed.emplace(source.program, finding.regression).second) continue;
    } else {
      const auto first =
          earliest.try_emplace({source.program, source.signature}, source.position).first->second;
      if (first != source.position || !listed.insert(key).second) continue;
      finding.hits = state.hits.contains(key) ? state.hits.at(key) : 0;
    }
    findings.push_back(std::move(finding));
  }
  return findings;
}

bool is_repeat(const Finding& a, const Finding& b) {
  const Signature& one = a.signature();
  const Signature& other = b.signature();
  return a.is_failure() && b.is_failure() && a.source.program == b.source.program &&
         one.verdict == other.verdict && (one == other || (!names_cause(one) && !names_cause(other)));
}

std::vector<std::size_t> leaders_of(const std::vector<Finding>& findings) {
  const auto rank = [&](std::size_t i) {
    return std::tuple(!findings[i].is_news, findings[i].input->text().size(), i);
  };
  std::vector<std::size_t> leaders(findings.size());
  for (std::size_t i = 0; i < findings.size(); ++i) {
    leaders[i] = i;
    for (std::size_t other = 0; other < findings.size() && findings[i].is_failure(); ++other) {
      if (is_repeat(findings[i], findings[other]) && rank(other) < rank(leaders[i])) leaders[i] = other;
    }
  }
  return leaders;
}

bool concerns(const Finding& finding, const Settings& settings, std::size_t program) {
  const auto has_it = [&](const Side& side) {
    return std::ranges::count(side.programs, settings.programs[program].name) > 0;
  };
  return finding.source.program == program ||
         (finding.is_tie() && std::ranges::any_of(finding.judgement.sides, has_it));
}

bool has_failures(const State& state) { return std::ranges::any_of(state.findings, &Finding::is_failure); }

std::string missing_work(const State& state) {
  if (state.status != Status::complete) return "the run did not finish";
  if (state.unread_regressions > 0) return "regressions could not be read";
  return state.has_compared_nothing() ? "no answer could be compared" : "";
}

std::string why_unknown(const Run& run) {
  const State& state = run.state;
  const std::string& misreading = run.problem->legend().misreading;
  if (state.status == Status::complete && !misreading.empty()) return misreading;
  if (std::string missing = missing_work(state); !missing.empty()) return missing;
  for (const auto& [doubt, example] : state.tally.doubts) {
    if (doubt.starts_with(open_question)) return "a verdict is in doubt";
  }
  const std::uint64_t largest = state.coverage.largest_n;
  const std::uint64_t legal = run.problem->legend().largest_legal_n.value_or(0);
  const std::uint64_t bound = std::min(legal, run.settings.scope.bound("max-n").value_or(legal));
  const bool is_whole = state.coverage.planned_tests >= run.problem->checklist().planned_loads.size();
  // Constraints may rule out the very largest sizes. What a validator refused may have had a legal form.
  const bool has_refused = state.tally.refused > 0;
  const double share = has_refused ? tuning::thorough_share_if_refused : tuning::thorough_share;
  if (!run.settings.budget.thorough || !is_whole || largest >= bound ||
      static_cast<double>(largest) > share * static_cast<double>(bound))
    return "";
  return fmt::format(
      "no input above n = {0} {1}, though n goes up to {2}. {3}; or, to pass on what was tried, give --max-n "
      "{0}",
      largest, has_refused ? "got past the validator" : "could be generated", bound,
      has_refused ? "Add to the spec what the validator asks for, or give a --gen" : "Give a --gen");
}

bool has_news(const State& state) { return std::ranges::any_of(findings_of(state), &Finding::is_news); }

std::string options_text(const Run& run) {
  const Settings& settings = run.settings;
  std::string text = settings.scope.definition ? settings.scope.definition->arguments : "";
  for (const Option& option : options_of(settings)) text += option.words;
  if (settings.budget.inputs) text += fmt::format(" --runs {}", *settings.budget.inputs);
  if (settings.budget.seconds) text += fmt::format(" --time {}s", *settings.budget.seconds);
  if (settings.budget.thorough) text += " --thorough";
  if (!run.state.is_merged && settings.shard.count > 1)
    text += fmt::format(" --shard {}/{}", settings.shard.index, settings.shard.count);
  return text.substr(1);
}

std::optional<std::string> first_difference(const Settings& a, const Settings& b) {
  const auto left = options_of(a);
  const auto right = options_of(b);
  if (a.scope.problem != b.scope.problem) return "they are of different problems";
  if (a.scope.definition && b.scope.definition && a.scope.definition->digest != b.scope.definition->digest)
    return "the problem's settings or programs differ";
  if (a.scope.statement_digest != b.scope.statement_digest)
    return "the package's statement is read otherwise";
  // A bound that is at its default may be left out.
  for (const auto& [one, other] : {std::pair{&a.scope, &b.scope}, {&b.scope, &a.scope}}) {
    for (const auto& [name, bound] : one->bounds) {
      if (!other->bound(name)) return fmt::format("--{} is given for only one of them", name);
    }
  }
  if (left.size() != right.size()) return "their bounds differ";
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (left[i].words != right[i].words)
      return fmt::format("--{} is {}, not {}", left[i].name, left[i].value, right[i].value);
  }
  if (program_list(a) != program_list(b))
    return fmt::format("the list of programs is {}, not {}", program_list(a), program_list(b));
  if (a.scope.schedule != b.scope.schedule)
    return "they were begun by releases that generate different inputs";
  if (a.programs.size() != b.programs.size()) return "the number of programs differs";
  for (std::size_t i = 0; i < a.programs.size(); ++i) {
    if (!is_same_program(a.programs[i], b.programs[i]))
      return fmt::format("the program {} has changed, or its flags or limits have", a.programs[i].name);
  }
  if (a.scope.constants != b.scope.constants || a.scope.words != b.scope.words ||
      a.scope.starts_slowly != b.scope.starts_slowly)
    return "they learnt different things from their programs";
  return std::nullopt;
}

}  // namespace mahjong::engine
