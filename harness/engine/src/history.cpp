#include "mahjong/engine/history.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

using Event = History::Event;

support::Path history_folder(const store::Entries& corpus) { return corpus.root() / "history"; }

// It has a record's fields, and its own.
std::optional<Event> load_event(const store::Entries& corpus, const std::string& name) {
  try {
    const std::string text =
        support::read_file_within(history_folder(corpus) / name, support::mebibyte, "an event");
    const Record about = parse_record(text, name);
    const nlohmann::json fields = nlohmann::json::parse(text);
    return Event{fields.at("regression"), about, fields.at("digest"), fields.at("step"),
                 fields.at("state") == "fixed"};
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string event_text(const Event& event) {
  nlohmann::json fields = nlohmann::json::parse(record_text(event.about));
  fields.update({{"regression", event.regression},
                 {"digest", event.digest},
                 {"step", event.step},
                 {"state", event.is_fixed ? "fixed" : "failing"}});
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
  std::error_code absent;
  return !event.digest.empty() && event.digest == program.digest &&
         !std::filesystem::exists(corpus.root() / event.about.folder.value_or("") / event.about.program,
                                  absent);
}

}  // namespace

std::vector<std::string> History::events_in(const store::Entries& corpus, const std::string& run_key) {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(history_folder(corpus), absent)) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.') || !name.ends_with(".json")) continue;
    if (run_key.empty() || load_event(corpus, name).value_or(Event{}).about.run != run_key)
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

History::History(const store::Entries& corpus, const std::vector<std::string>& events,
                 const std::vector<std::string>& regressions)
    : corpus_(corpus) {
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

// Where two machines disagree on one step, it still fails.
const Event* History::last_event(const Identity& program, const std::string& regression) const {
  const std::optional<std::string> folder = folder_in_record(program, corpus_);
  const auto rank = [&](const Event& event) {
    return std::tuple(event.step, is_about(event, program, folder), !event.is_fixed);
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
  if (last == nullptr) return std::nullopt;
  const Signature& signature = last->about.signature;
  return Standing{{signature.verdict, support::printable(signature.detail)},
                  last->is_fixed,
                  last->about.folder || signature.verdict == Verdict::WA || signature.verdict == Verdict::RE};
}

void History::label(Finding& finding) const {
  if (finding.label == Label::fixed) {
    finding.is_news = false;
    return;
  }
  const std::optional<Standing> before = standing(finding.program, finding.regression);
  // A crash's line moves when the source is edited, so only the verdict must be the same.
  const bool is_the_same = before && before->signature.verdict == finding.signature().verdict;
  finding.is_news = !is_the_same || before->is_fixed;
  if (finding.label != Label::flaky)
    finding.label = !is_the_same ? Label::fresh : before->is_fixed ? Label::regressed : Label::known;
}

void History::add(const Finding& finding, const std::string& run_key) const {
  const Identity& program = finding.program;
  const std::optional<std::string> folder = folder_in_record(program, corpus_);
  const bool is_fixed = finding.label == Label::fixed;
  const Event* const last = last_event(program, finding.regression);
  const bool is_unchanged = last != nullptr && is_about(*last, program, folder) &&
                            last->is_fixed == is_fixed && last->about.signature == finding.signature() &&
                            (last->step > 0 || !finding.is_news);
  if (!folder || is_unchanged) return;
  const Event event{finding.regression,
                    {"", finding.signature(), program.short_name, run_key, folder, program.options},
                    program.digest,
                    last != nullptr ? last->step + 1 : 1,
                    is_fixed};
  const std::string text = event_text(event);
  support::make_folders(history_folder(corpus_));
  support::write_atomically(
      history_folder(corpus_) /
          fmt::format("{}-{}-{}.json", event.regression, event.step, support::sha256(text).substr(0, 12)),
      text);
}

void remember(const Finding& finding, const store::Entries& corpus, const Observer& observer,
              const std::string& run_key) {
  if (!finding.kept_in.empty()) return;
  try {
    History(corpus, History::events_in(corpus), {finding.regression}).add(finding, run_key);
  } catch (const std::runtime_error& error) {
    observer.note(fmt::format("the corpus will not remember this finding's label: {}", error.what()));
  }
}

}  // namespace mahjong::engine
