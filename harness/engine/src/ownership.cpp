#include "mahjong/engine/ownership.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

constexpr std::uint64_t owner_format = 1;

support::Path owner_file(const store::Entries& corpus) { return corpus.root() / "problem.json"; }

// Makes the owner's path relative to the corpus, so that the two can be moved together.
Owner as_stored(Owner owner, const store::Entries& corpus) {
  owner.source = support::printable(owner.source.lexically_relative(corpus.real_root()).string());
  return owner;
}

// Returns nothing if problem.json is missing, or is some other tool's.
std::optional<Owner> stored_owner(const store::Entries& corpus) {
  const support::Path file = owner_file(corpus);
  if (!support::is_present(file)) return std::nullopt;
  try {
    const nlohmann::json fields =
        nlohmann::json::parse(support::read_file_within(file, support::mebibyte, "a corpus's problem"));
    if (!fields.contains("reference_digest")) return std::nullopt;
    store::require_known_format(fields.at("format"), owner_format, file);
    return Owner{fields.at("name"), fields.at("reference").get<std::string>(), fields.at("reference_digest"),
                 fields.value("tests_digest", ""), fields.value("answers_digest", "")};
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("{} is damaged: {}", file.string(), error.what()));
  }
}

// How well a corpus fits a problem. Each mark in common adds to `same`, so that the best of several is taken.
struct Fit {
  static constexpr unsigned other = 0;
  static constexpr unsigned unsure = 1;
  static constexpr unsigned same = 2;
};

// A problem has three marks: its place, its tests and its answers. It is the same while two of them are.
// `is_named` says that the user, and not a search, chose this corpus.
unsigned fit_of(const Owner& stored, const Owner& own, const store::Entries& corpus, bool is_named) {
  const bool have_names = !stored.name.empty() && !own.name.empty();
  if (have_names && (is_named || stored.name != own.name))
    return stored.name == own.name ? Fit::same : Fit::other;
  const bool place = have_names || stored.source == own.source;
  const bool answers =
      !own.answers.empty() && (own.answers == stored.answers || own.answers == stored.digest);
  const bool is_known_by_reference = own.digest == own.answers;
  const bool tests = !own.tests.empty() && !stored.tests.empty() ? own.tests == stored.tests
                     : is_known_by_reference                     ? place || answers
                                                                 : own.digest == stored.digest;
  const bool is_gone = !support::is_present((corpus.real_root() / stored.source).lexically_normal());
  // A problem that is still at the old place has been copied, and the two may grow apart.
  if (place ? tests || answers : tests && answers && (is_gone || is_named))
    return Fit::same + (tests ? 2U : 0U) + (answers ? 1U : 0U) + (place ? 1U : 0U);
  if (is_named) return place || own.digest == stored.digest ? Fit::unsure : Fit::other;
  const bool lacks_marks = stored.tests.empty() && stored.answers.empty();
  return place || std::ranges::count(std::array{tests, answers, is_gone, lacks_marks}, true) >= 2
             ? Fit::unsure
             : Fit::other;
}

unsigned fit_of(const store::Entries& corpus, const Owner& own, bool is_named) {
  const std::optional<Owner> stored = stored_owner(corpus);
  return stored ? fit_of(*stored, as_stored(own, corpus), corpus, is_named) : Fit::other;
}

}  // namespace

bool has_owner(const store::Entries& corpus) { return stored_owner(corpus).has_value(); }

void require_own_corpus(const store::Entries& corpus, const Problem& problem) {
  const std::optional<Owner> stored = stored_owner(corpus);
  const Definition* const own = problem.definition();
  if (own != nullptr ? fit_of(corpus, own->owner, true) >= Fit::same : !stored) return;
  if (corpus.names().empty()) return;
  const std::string root = corpus.root().string();
  if (!stored) {
    throw InputError(
        fmt::format("the corpus {} is of the built-in problem; give this one a --corpus of its own", root));
  }
  throw InputError(
      fmt::format("the corpus {} is of another problem, {}whose reference or spec is {}; {}", root,
                  stored->name.empty() ? "" : stored->name + ", ",
                  (corpus.root() / stored->source).lexically_normal().string(),
                  own != nullptr ? "give this one a --corpus of its own, or if they are the same, correct " +
                                       owner_file(corpus).string()
                                 : "give that problem's options, or another --corpus"));
}

store::Entries find_corpus(const support::Path& root, const Problem& problem, const std::string& folder) {
  const Definition* const own = problem.definition();
  std::multimap<unsigned, support::Path, std::greater<>> fitting;
  std::set<support::Path> places{root};
  std::error_code unlisted;
  for (const auto& entry : std::filesystem::directory_iterator(root, unlisted)) places.insert(entry);
  for (const support::Path& place : own != nullptr ? places : std::set<support::Path>{}) {
    try {
      // A run's folder has an owner too, but its regressions are only copies.
      if (place != root && std::filesystem::exists(checkpoint_path(place), unlisted)) continue;
      if (const unsigned fit = fit_of(store::Entries(place), own->owner, place == root && folder.empty());
          fit != Fit::other)
        fitting.emplace(fit, place);
    } catch (const InputError&) {  // it is named below, if it is this problem's place
    }
  }
  support::Path home = folder.empty() ? root : root / folder;
  if (!fitting.empty() && fitting.begin()->first >= Fit::same) {
    home = fitting.extract(fitting.begin()).mapped();
  } else if (own != nullptr && !store::Entries(home).names().empty() && has_owner(store::Entries(home)) &&
             (!folder.empty() || fit_of(store::Entries(root), own->owner, true) != Fit::other)) {
    // The name depends on the problem alone, so that shards agree on it.
    const Owner marks = as_stored(own->owner, store::Entries(root));
    home = root / fmt::format("{}-{:.8}", folder.empty() ? "problem" : folder,
                              support::sha256(marks.source.string() + marks.tests + marks.answers));
  }
  std::vector<support::Path> relatives;
  for (const auto& [fit, place] : fitting) relatives.push_back(place);
  store::Entries corpus(home, relatives);
  require_own_corpus(corpus, problem);
  return corpus;
}

std::vector<Regression> borrow_regressions(const store::Entries& corpus, const Problem& problem,
                                           const std::function<void(const std::string&)>& note) {
  const std::vector<std::string> own_names = corpus.names();
  std::set seen(own_names.begin(), own_names.end());
  std::vector<Regression> borrowed;
  std::vector<std::string> taken;
  std::vector<std::string> refused;
  const std::unique_ptr<Referee> referee = problem.new_referee();
  for (const support::Path& place : corpus.relatives()) {
    const store::Entries relative(place);
    for (const std::string& name : relative.names()) {
      if (!seen.insert(name).second) continue;
      const support::Path file = relative.file(name, store::Part::input);
      try {
        const TestPointer test = problem.load(relative.read(name, store::Part::input), file);
        test->origin = {.is_edited = true, .is_stored = true};
        referee->solve(*test, Solving::usual);
        borrowed.push_back({name, test, test->answers(), load_record(relative, name)});
        taken.push_back(file);
      } catch (const InputError&) {
        refused.push_back(file);
      } catch (const ProblemFault&) {
        refused.push_back(file);
      }
    }
  }
  if (!taken.empty())
    note(fmt::format("borrowed with fresh answers, from what may be this problem's corpus: {}",
                     support::first_few(taken)));
  if (!refused.empty()) note(set_aside_text(refused));
  return borrowed;
}

std::string set_aside_text(const std::vector<std::string>& files) {
  return fmt::format("set aside and kept, since the problem as it is given now does not allow {}: {}",
                     files.size() == 1 ? "it" : "them", support::first_few(files));
}

void follow_problem(const store::Entries& corpus, const Problem& problem) try {
  if (problem.definition() != nullptr && fit_of(corpus, problem.definition()->owner, true) >= Fit::same)
    take_over_corpus(corpus, problem);
} catch (const std::runtime_error&) {  // a corpus that cannot be written is still replayed
}

void take_over_corpus(const store::Entries& corpus, const Problem& problem) {
  const std::optional<Owner> stored = stored_owner(corpus);
  const Definition* const given = problem.definition();
  if (given == nullptr) {
    if (stored) std::filesystem::remove(owner_file(corpus));
    return;
  }
  Owner own = as_stored(given->owner, corpus);
  if (stored && fit_of(*stored, own, corpus, true) >= Fit::same) {
    // A command may be given only some of the problem's parts.
    for (const auto mark : {&Owner::tests, &Owner::answers}) {
      if ((own.*mark).empty()) own.*mark = (*stored).*mark;
    }
    if (own == *stored) return;
  }
  if (!stored && support::is_present(owner_file(corpus)))
    throw InputError(owner_file(corpus).string() + " is not a corpus's, and is in the way");
  const nlohmann::ordered_json fields{{"format", owner_format},           {"name", own.name},
                                      {"reference", own.source.string()}, {"reference_digest", own.digest},
                                      {"tests_digest", own.tests},        {"answers_digest", own.answers}};
  support::make_folders(corpus.root());
  support::write_atomically(owner_file(corpus), fields.dump(2) + '\n');
}

std::optional<support::FolderLock> claim_corpus(const store::Entries& corpus, const Problem& problem) {
  std::optional<support::FolderLock> lock;
  if (corpus.names().empty()) {
    // A run may hold the lock of the root, and a writer takes that of regressions/.
    support::make_folders(corpus.root() / "history");
    lock.emplace(corpus.root() / "history", support::FolderLock::Mode::exclusive);
  }
  require_own_corpus(corpus, problem);
  if (lock) {
    take_over_corpus(corpus, problem);
  } else {
    follow_problem(corpus, problem);
  }
  return lock;
}

}  // namespace mahjong::engine
