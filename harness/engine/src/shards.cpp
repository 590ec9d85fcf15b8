// Shards that share a corpus must not replay each other's findings, or they would not add up to one run. But
// the same command on the next night must. So they agree on a key in .shards/ of the corpus.
#include <fmt/format.h>

#include <random>

#include "mahjong/engine/recorder.hpp"
#include "mahjong/support/digest.hpp"

namespace mahjong::engine {

std::string join_shards(const Run& shard) try {
  const Settings& settings = shard.settings;
  if (settings.shard.count == 1) return "";
  std::string run = fmt::format("{} {} {}", settings.scope.seed, shard.problem->legend().max_n.value_or(0),
                                settings.shard.count);
  for (const Identity& program : settings.programs) run += program.digest;
  const support::Path folder = support::Path(settings.corpus) / ".shards";
  const support::Path file = folder / support::sha256(run).substr(0, 16);
  support::make_folders(folder);
  const support::FolderLock lock(folder, support::FolderLock::Mode::exclusive);
  if (!std::filesystem::exists(folder / ".gitignore"))
    support::write_atomically(folder / ".gitignore", "*\n");

  // The file has the key on its first line, and then a line for each shard that has joined.
  std::string text = std::filesystem::exists(file) ? support::read_file(file) : "";
  const std::string own_line = fmt::format("{}\n", settings.shard.index);
  if (text.empty() || text.find('\n' + own_line) != std::string::npos)
    text = fmt::format("{:08x}{:08x}\n", std::random_device()(), std::random_device()());
  support::write_atomically(file, text + own_line);
  return text.substr(0, text.find('\n'));
} catch (const InputError&) {
  return "";
}

}  // namespace mahjong::engine
