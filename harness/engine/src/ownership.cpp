#include "mahjong/engine/ownership.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mahjong/store/format.hpp"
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
  if (std::error_code absent; !std::filesystem::exists(file, absent)) return std::nullopt;
  try {
    const nlohmann::json fields =
        nlohmann::json::parse(support::read_file_within(file, support::mebibyte, "a corpus's problem"));
    if (!fields.contains("reference_digest")) return std::nullopt;
    store::require_known_format(fields.at("format"), owner_format, file);
    return Owner{fields.at("name"), fields.at("reference").get<std::string>(), fields.at("reference_digest")};
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("{} is damaged: {}", file.string(), error.what()));
  }
}

// Without names, a reference may be edited or moved, but not both at once.
bool is_same_owner(const Owner& a, const Owner& b) {
  if (!a.name.empty() && !b.name.empty()) return a.name == b.name;
  return a.source == b.source || a.digest == b.digest;
}

}  // namespace

bool has_owner(const store::Entries& corpus) { return stored_owner(corpus).has_value(); }

void require_own_corpus(const store::Entries& corpus, const Problem& problem) {
  const std::optional<Owner> stored = stored_owner(corpus);
  const Definition* const own = problem.definition();
  if (stored ? own != nullptr && is_same_owner(*stored, as_stored(own->owner, corpus)) : own == nullptr)
    return;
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

void take_over_corpus(const store::Entries& corpus, const Problem& problem) {
  const std::optional<Owner> stored = stored_owner(corpus);
  const Definition* const given = problem.definition();
  if (given == nullptr) {
    if (stored) std::filesystem::remove(owner_file(corpus));
    return;
  }
  const Owner own = as_stored(given->owner, corpus);
  if (stored && is_same_owner(*stored, own)) return;
  if (std::error_code absent; !stored && std::filesystem::exists(owner_file(corpus), absent))
    throw InputError(owner_file(corpus).string() + " is not a corpus's, and is in the way");
  const nlohmann::ordered_json fields{{"format", owner_format},
                                      {"name", own.name},
                                      {"reference", own.source.string()},
                                      {"reference_digest", own.digest}};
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
  take_over_corpus(corpus, problem);
  return lock;
}

}  // namespace mahjong::engine
