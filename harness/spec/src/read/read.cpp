#include "mahjong/spec/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generate/builder.hpp"
#include "mahjong/problem/encoding.hpp"
#include "read/reading.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

// clang-format off
const TextRule usual_case_count{"(?i)^(?:t|tc|tt|q|tests?|cases?|testcases?)$", "[[tc]]"};
const TextRules case_counts{
    {"so many cases", R"(\b(?!of |test )(\w+)\$? (?:test ?)?cases)", "Solve $[[Z]]$ test cases."},
    {"the number of cases", R"(number of (?:test ?)?cases,? \$?(\w+))", "the number of cases, [[Z]]"},
};
// clang-format on

// A first line such as t, which counts nothing, is most likely the number of cases.
void require_cases_counted(const Model& model, const std::string& text) {
  if (model.variables.empty()) return;
  const Variable& first = model.variables[0];
  const std::vector<Item>& items = model.repeats[0].forms[0].items;
  const auto names_it = [&](const Match& words) { return words[1] == first.name; };
  if (first.repeat != 0 || first.is_length || first.is_hidden || first.range.least >= first_symbol ||
      items.size() < 3 || items[1].kind != Item::Kind::line_end ||
      !(usual_case_count.finds(first.name) || std::ranges::any_of(case_counts.matches(text), names_it)))
    return;
  throw BadLine{first.line,
                fmt::format("{0} counts nothing. Does it count cases? If so, put the four lines case_1, ..., "
                            "case_{{{0}}} and case: after it. If not, give it another name",
                            first.name)};
}

// No sample checks the reading of a Hacks section, which also leaves to the Input section what that says.
void require_hacks_complete(const Model& model) {
  for (const Variable& variable : model.variables) {
    if (variable.name.ends_with('\'') || (variable.counts_cases && variable.range.least < 1))
      throw BadLine{variable.line, "the Hacks section does not say enough of " + variable.name +
                                       ". Add its name and bounds"};
  }
}

bool fits_samples(const Reading& reading) {
  return reading.model && std::ranges::count(reading.faults, Fault::Kind::sample, &Fault::kind) == 0;
}

// Returns the one reading that has no fault, or else the one that comes nearest.
std::optional<Reading> best_of(std::vector<Draft> drafts, const std::string& file,
                               const ReadOptions& options) {
  const auto badness = [](const Reading& it) { return std::pair(!fits_samples(it), it.faults.size()); };
  std::optional<Reading> best;
  for (Draft& draft : drafts) {
    std::vector<Sample>& samples = draft.remarks.samples;
    if (samples.empty()) samples = options.samples;
    Reading reading = reading_of(std::move(draft), file, {{}, options.has_validator});
    if (best && best->faults.empty() && reading.faults.empty()) {
      const std::string one = plain_text(*best->model);
      const std::string other = plain_text(*reading.model);
      if (one == other) continue;
      const std::string same(one.begin(), std::ranges::mismatch(one, other).in1);
      const auto line_of = [start = same.rfind('\n') + 1](const std::string& spec) {
        return spec.substr(start, spec.find('\n', start) - start);
      };
      best->faults.push_back({Fault::Kind::other, 0,
                              fmt::format("{}: it may mean \"{}\" or \"{}\", and the samples fit both", file,
                                          line_of(one), line_of(other))});
      break;
    }
    if (!best || badness(reading) < badness(*best)) best = std::move(reading);
  }
  return best;
}

// Adds --where, and the faults that show only once an input is drawn.
Reading completed(Reading reading, const std::string& text, const std::string& file,
                  const ReadOptions& options) {
  try {
    if (reading.faults.empty() && !options.where.empty()) {
      Draft stated = std::move(reading.draft);
      stated.remarks.left_to_validator.clear();
      reading = reading_of(std::move(stated), file, options);
    }
    if (!reading.faults.empty()) return reading;
    require_cases_counted(*reading.model, text);
    if (reading.draft.remarks.is_interactive) require_hacks_complete(*reading.model);
    require_some_input(*reading.model);
  } catch (const BadLine& bad) {
    reading.faults.push_back({Fault::Kind::line, bad.line, bad.why});
  } catch (const InputError& error) {
    reading.faults.push_back({Fault::Kind::other, 0, error.what()});
  }
  return reading;
}

// Only samples can vouch for a repair. One that leaves faults is still the better draft, if only it fits
// them.
Reading best_reading(const std::string& text, const std::string& file, const ReadOptions& options) try {
  constexpr unsigned most_repairs = 2;
  const Drafter drafts = drafter_of(text, file);
  Reading best = completed(best_of(drafts(0), file, options).value(), text, file, options);
  for (unsigned repairs = 1;
       !best.faults.empty() && !best.draft.remarks.samples.empty() && repairs <= most_repairs; ++repairs) {
    std::optional<Reading> next = best_of(drafts(repairs), file, options);
    if (!next) break;
    Reading repaired = completed(std::move(*next), text, file, options);
    if (repaired.faults.empty() || (fits_samples(repaired) && !fits_samples(best)))
      best = std::move(repaired);
  }
  return best;
} catch (const BadLine& bad) {
  return {.faults = {{Fault::Kind::line, bad.line, bad.why}}};
} catch (const InputError& error) {
  return {.faults = {{Fault::Kind::other, 0, error.what()}}};
}

}  // namespace

Spec read_spec(std::string_view bytes, const std::string& file, const ReadOptions& options) {
  const std::string text = as_plain_text(bytes, file);
  if (text.size() > longest_spec)
    throw InputError(fmt::format("{} is longer than a spec may be, {} bytes", file, longest_spec));
  Reading reading = best_reading(text, file, options);
  if (!reading.faults.empty()) throw refusal_of(reading, text, file);
  return {std::move(*reading.model), std::move(reading.draft.remarks), std::move(reading.draft.sentences)};
}

}  // namespace mahjong::spec
