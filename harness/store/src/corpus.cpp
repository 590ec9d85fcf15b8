#include "mahjong/store/corpus.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "mahjong/judge/running.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/digest.hpp"

namespace mahjong::store {
namespace {

namespace fs = std::filesystem;
using support::FolderLock;

constexpr std::uint64_t record_format = 1;
constexpr std::array<std::string_view, 3> extensions{".ans", ".json", ".in"};

std::string record_text(const Record& record) {
  nlohmann::json json{{"format", record_format},
                      {"id", nullptr},
                      {"verdict", record.verdict},
                      {"signature", record.signature},
                      {"program", record.program}};
  if (!record.id.empty()) json["id"] = record.id;
  if (!record.run.empty()) json["run"] = record.run;
  if (record.folder) json["folder"] = *record.folder;
  if (!record.options.empty()) json["options"] = record.options;
  return json.dump(2) + '\n';
}

// Of the entries with a file that is staged and not yet in place.
std::set<std::string> unfinished_names(const fs::path& folder) {
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path intended = support::AtomicFile::intended_name(entry.path());
    if (!intended.empty() && !fs::exists(folder / intended)) names.insert(intended.stem());
  }
  return names;
}

}  // namespace

std::string regression_name(const Input& input) {
  return fmt::format("n{:03}-{}", largest_n(input), support::sha256(input_text(input)).substr(0, 12));
}

Record parse_record(std::string_view json, const std::string& file) {
  try {
    const nlohmann::json record = nlohmann::json::parse(json);
    if (!record.at("format").is_number_unsigned())
      throw InputError(file + ": \"format\" is not a version number");
    require_known_format(record.at("format"), record_format, file);
    const std::string verdict = record.at("verdict");
    if (!judge::verdict_named(verdict)) throw InputError(file + ": \"verdict\" is not a verdict");
    return {record.at("id").is_null() ? "" : record.at("id").get<std::string>(),
            verdict,
            record.value("signature", verdict),
            record.at("program"),
            record.value("run", ""),
            record.contains("folder") ? std::optional<std::string>(record.at("folder").get<std::string>())
                                      : std::nullopt,
            record.value("options", "")};
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("{} is not a regression record: {}", file, error.what()));
  }
}

support::Path Corpus::file(const std::string& name, std::string_view extension) const {
  return folder() / (name + std::string(extension));
}

std::vector<std::string> Corpus::names() const {
  std::error_code absent;
  if (!fs::exists(folder(), absent)) return {};
  const FolderLock lock(folder(), FolderLock::Mode::shared);
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
    if (std::count(extensions.begin(), extensions.end(), entry.path().extension().string()) > 0 &&
        !entry.path().filename().string().starts_with('.')) {
      names.insert(entry.path().stem());
    }
  }
  for (const std::string& name : unfinished_names(folder())) names.erase(name);
  return {names.begin(), names.end()};
}

Regression Corpus::load(const std::string& name) const {
  Regression regression{name,
                        {},
                        {},
                        parse_record(support::read_file_within(file(name, ".json"), 1U << 20U, "a record"),
                                     file(name, ".json"))};
  regression.input = read_input(support::open_for_reading(file(name, ".in")), {.name = file(name, ".in")});
  if (regression_name(regression.input) != name) {
    throw InputError(fmt::format("{} has been changed: its content would be named {}",
                                 file(name, ".in").string(), regression_name(regression.input)));
  }
  regression.answers = judge::read_answer_file(file(name, ".ans"), file(name, ".ans"));
  if (regression.answers.size() != regression.input.size()) {
    throw InputError(fmt::format("{} answers {} of {} cases", file(name, ".ans").string(),
                                 regression.answers.size(), regression.input.size()));
  }
  return regression;
}

void Corpus::remove_unfinished() const {
  if (access(folder().c_str(), W_OK) != 0) return;
  const FolderLock lock(folder(), FolderLock::Mode::exclusive);
  if (!lock.held()) return;
  for (const std::string& name : unfinished_names(folder())) {
    for (const std::string_view extension : extensions) fs::remove(file(name, extension));
  }
  support::remove_staged_files(folder());
}

std::string Corpus::add(const Input& input, const std::vector<Answer>& answers, const Record& record) const {
  std::string name = regression_name(input);
  const auto is_there = [&] {
    try {
      return load(name).answers == answers;
    } catch (const NewerFormat&) {
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
  if (is_there()) return name;  // so a read-only corpus will do for known failures
  support::make_folders(folder());
  const FolderLock lock(folder(), FolderLock::Mode::exclusive);
  if (is_there()) return name;

  // All three are staged before any appears, and a staged file hides its entry. So a kill leaves
  // a whole entry or none.
  const std::array texts{answers_text(answers), record_text(record), input_text(input)};
  std::array files{support::AtomicFile(file(name, extensions[0])),
                   support::AtomicFile(file(name, extensions[1])),
                   support::AtomicFile(file(name, extensions[2]))};
  for (std::size_t i = 0; i < files.size(); ++i) {
    files[i].write(texts[i]);
    files[i].sync();
  }
  for (support::AtomicFile& staged : files) staged.commit();
  for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
    if (lock.held() && fs::path(support::AtomicFile::intended_name(entry.path())).stem() == name)
      fs::remove(entry);
  }
  return name;
}

}  // namespace mahjong::store
