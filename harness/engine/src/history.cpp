#include "mahjong/engine/history.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {

// An unknown word is read as the first of these.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the macro's own
NLOHMANN_JSON_SERIALIZE_ENUM(History::State, {{History::State::failing, "failing"},
                                              {History::State::fixed, "fixed"},
                                              {History::State::withdrawn, "withdrawn"},
                                              {History::State::passed, "passed"}})

namespace {

using Event = History::Event;

// The events that list a program's passed inputs have this in place of a regression.
constexpr const char* passed_mark = "passed";

support::Path history_folder(const store::Entries& corpus) { return corpus.root() / "history"; }

// Loads an event file, which has a record's fields and some of its own.
std::optional<Event> load_event(const store::Entries& corpus, const std::string& name) try {
  const std::string text =
      support::read_file_within(history_folder(corpus) / name, support::mebibyte, "an event");
  const nlohmann::json fields = nlohmann::json::parse(text);
  return Event{fields.at("regression"),
               parse_record(text, name),
               fields.at("digest"),
               fields.at("step"),
               fields.at("state"),
               fields.value("problem", ""),
               fields.value("inputs", std::vector<std::string>{})};
} catch (const InputError&) {
  return std::nullopt;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

std::string event_text(const Event& event) {
  nlohmann::json fields = nlohmann::json::parse(record_text(event.about));
  fields.update({{"regression", event.regression},
                 {"digest", event.digest},
                 {"step", event.step},
                 {"state", event.state}});
  if (!event.problem.empty()) fields["problem"] = event.problem;
  if (event.state == History::State::passed) fields["inputs"] = event.inputs;
  return fields.dump(2) + '\n';
}

// A program is its place and its options, since its content changes from night to night. A record of release
// 1.0 has only its file's name.
bool is_about(const Event& event, const Identity& program, const std::optional<std::string>& folder) {
  const Record& about = event.about;
  return about.program == program.short_name &&
         (!about.folder || (about.folder == folder && about.options == program.options));
}

bool was_moved_from(const Event& event, const Identity& program, const store::Entries& corpus) {
  return !event.digest.empty() && event.digest == program.digest &&
         !support::is_present(corpus.root() / event.about.folder.value_or("") / event.about.program);
}

}  // namespace

std::vector<std::string> History::events_in(const store::Entries& corpus, const std::string& run_key) {
  std::vector<std::string> names;
  for (const support::Path& entry : support::entries_in(history_folder(corpus))) {
    const std::string name = entry.filename();
    if (name.starts_with('.') || !name.ends_with(".json")) continue;
    if (run_key.empty() || load_event(corpus, name).value_or(Event{}).about.run != run_key)
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

History::History(const store::Entries& corpus, const Problem& problem, const std::vector<std::string>& events,
                 const std::vector<std::string>& regressions)
    : corpus_(corpus) {
  if (const Definition* const given = problem.definition())
    problem_ = given->whole_digest.empty() ? given->digest : given->whole_digest;
  for (const std::string& name : regressions) {
    try {
      events_.emplace(name, Event{name, load_record(corpus, name), ""});
    } catch (const InputError&) {  // the replay names it
    }
  }
  for (const std::string& name : events) {
    if (const std::optional<Event> event = load_event(corpus, name))
      events_.emplace(event->regression, *event);
  }
}

// Where two machines stored different events for one step, the failing one counts.
const Event* History::last_event(const Identity& program, const std::string& regression) const {
  const std::optional<std::string> folder = folder_in_record(program, corpus_);
  const auto rank = [&](const Event& event) {
    return std::tuple(event.step, is_about(event, program, folder), event.state == State::failing);
  };
  const Event* last = nullptr;
  for (auto [at, end] = events_.equal_range(regression); at != end; ++at) {
    const Event& event = at->second;
    if (!is_about(event, program, folder) && !was_moved_from(event, program, corpus_)) continue;
    if (last == nullptr || rank(event) > rank(*last)) last = &event;
  }
  return last;
}

std::optional<Standing> History::standing(const Identity& program, const std::string& regression) const {
  const Event* const last = last_event(program, regression);
  if (last == nullptr || last->state == State::withdrawn) return std::nullopt;
  const Signature& signature = last->about.signature;
  return Standing{{signature.verdict, support::printable(signature.detail)},
                  last->state == State::fixed,
                  last->about.folder || signature.verdict == Verdict::WA || signature.verdict == Verdict::RE,
                  last->digest == program.digest && last->problem != problem_};
}

bool History::has_problem_met(const std::string& regression) const {
  const auto [first, end] = events_.equal_range(regression);
  return std::any_of(first, end, [&](const auto& event) { return event.second.problem == problem_; });
}

std::vector<std::string> History::passed_before_edit(const Identity& program) const {
  const Event* const last = last_event(program, passed_mark);
  return last != nullptr && last->digest != program.digest ? last->inputs : std::vector<std::string>{};
}

bool History::knows_what_it_passes(const Identity& program) const {
  const Event* const last = last_event(program, passed_mark);
  return last != nullptr && last->digest == program.digest;
}

void History::label(Finding& finding) const {
  finding.is_news = false;
  if (!finding.is_failure()) return;
  const std::optional<Standing> before = standing(finding.program, finding.regression);
  const bool is_the_same = before && before->signature.verdict == finding.signature().verdict &&
                           !have_different_causes(before->signature, finding.signature());
  finding.is_news = !is_the_same || before->is_fixed;
  if (finding.label != Label::flaky)
    finding.label = !is_the_same ? Label::fresh : before->is_fixed ? Label::regressed : Label::known;
}

// For a user's problem the digests must stay current, since they tell a fixed finding from a withdrawn one.
bool History::is_unchanged(const Event& event, const Identity& program) const {
  const Event* const last = last_event(program, event.regression);
  return last != nullptr && is_about(*last, program, event.about.folder) && last->state == event.state &&
         last->about.signature == event.about.signature &&
         (problem_.empty() || (last->digest == event.digest && last->problem == problem_));
}

void History::add(Event event, const Identity& program) {
  const Event* const last = last_event(program, event.regression);
  event.step = last != nullptr ? last->step + 1 : 1;
  const std::string text = event_text(event);
  support::make_folders(history_folder(corpus_));
  const std::string name =
      fmt::format("{}-{}-{:.12}.json", event.regression, event.step, support::sha256(text));
  support::write_atomically(history_folder(corpus_) / name, text);
  events_.emplace(event.regression, event);
}

void History::remember(const Finding& finding, const Observer& observer, const std::string& run_key) {
  const Identity& program = finding.program;
  const std::optional<std::string> folder = folder_in_record(program, corpus_);
  if (!finding.kept_in.empty() || !folder) return;
  const Record about{"", finding.signature(), program.short_name, run_key, folder, program.options};
  const State closed = finding.label == Label::fixed ? State::fixed : State::withdrawn;
  const State state = finding.is_failure() ? State::failing : closed;
  const Event event{finding.regression, about, program.digest, 0, state, problem_};
  // A record has no digest, so the finding that it was stored for needs an event as well.
  const Event* const last = last_event(program, finding.regression);
  const bool has_only_its_record = finding.is_news && last != nullptr && last->step == 0;
  try {
    if (has_only_its_record || !is_unchanged(event, program)) add(event, program);
    if (finding.passed && !knows_what_it_passes(program))
      add({passed_mark, about, program.digest, 0, State::passed, problem_, *finding.passed}, program);
  } catch (const std::runtime_error& error) {
    observer.note(fmt::format("the corpus will not remember this finding's label: {}", error.what()));
  }
}

}  // namespace mahjong::engine
