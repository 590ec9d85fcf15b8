#include "settings.hpp"

#include <fmt/format.h>

#include <charconv>

#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {

namespace fs = std::filesystem;

std::string SettingsFile::name() const {
  return (data.unpacked ? place_ : data.root / place_).lexically_normal();
}

std::string SettingsFile::text() const {
  if (data.unwritten.contains(place_)) return data.unwritten.at(place_);
  return as_plain_text(
      support::read_file_within(data.root / place_, 16 * support::mebibyte, "a judge's settings"), place_);
}

YAML::Node SettingsFile::yaml() const {
  const YAML::Node root = YAML::Load(text());
  if (!root.IsMap() && !root.IsNull()) fail(root, "keys with values are needed here");
  return root.IsMap() ? root : YAML::Node(YAML::NodeType::Map);
}

pugi::xml_document SettingsFile::xml() const {
  const std::string whole = text();
  pugi::xml_document document;
  if (const pugi::xml_parse_result result = document.load_string(whole.c_str()); !result) {
    const std::string_view read = std::string_view(whole).substr(0, static_cast<std::size_t>(result.offset));
    throw InputError(
        fmt::format("{}: line {}: {}", name(), std::ranges::count(read, '\n') + 1, result.description()));
  }
  return document;
}

Words words_at(const YAML::Node& map, const char* key) {
  if (!has(map, key)) return {};
  return map[key].IsSequence() ? map[key].as<Words>() : support::split_words(map[key].as<std::string>());
}

bool SettingsFile::exists() const {
  return support::is_present(data.root / place_) || data.unwritten.contains(place_);
}

std::optional<std::string> SettingsFile::place_in_data() const {
  const support::Path root = fs::canonical(data.root);
  const support::Path place = (root / place_).lexically_normal().lexically_relative(root);
  return *place.begin() == ".." ? std::nullopt : std::optional(place.string());
}

std::optional<std::string> SettingsFile::list_test(const support::Path& input,
                                                   const support::Path& answer) const {
  std::optional<std::string> test = beside(input).place_in_data();
  const std::optional<std::string> answers = answer.empty() ? std::nullopt : beside(answer).place_in_data();
  if (!test) return test;
  for (const std::optional<std::string>& file : {std::as_const(test), answers}) {
    if (!file) continue;
    data.skipped.erase(*file);
    data.unread.erase(*file);
    if (!is_file(data.root / *file)) data.unread[*file] = "it is missing, though " + name() + " lists it";
  }
  if (data.unread.contains(*test)) return test;
  auto found = std::ranges::find(data.tests, *test, &TestFiles::input);
  if (found == data.tests.end()) found = data.tests.insert(found, {*test, {}});
  if (answers && !data.unread.contains(*answers) && std::ranges::count(found->answers, *answers) == 0)
    found->answers = {*answers};
  return test;
}

void SettingsFile::fail(const YAML::Node& node, const std::string& cause) const {
  throw error_in(name(), {node.Mark(), cause});
}

InputError error_in(const std::string& file, const YAML::Exception& error) {
  return InputError{fmt::format("{}: line {}: {}", file, error.mark.line + 1, error.msg)};
}

double parse_amount(const std::string& word) {
  double amount = -1;
  const char* const end = word.data() + word.size();
  if (std::from_chars(word.data(), end, amount).ptr == end && amount >= 0 && amount < 1e15) return amount;
  throw InputError(fmt::format("\"{}\" is not a number from 0 up", word));
}

double SettingsFile::number(const YAML::Node& node) const { return parsed(node, parse_amount); }

void SettingsFile::refuse(const std::string& setting, const std::string& advice,
                          const std::string& lifted_by) const {
  data.unsupported.push_back({fmt::format("{}: {}; {}", name(), setting, advice), lifted_by});
}

void SettingsFile::need_checker(const std::string& setting, const support::Path& checker) const {
  refuse(setting,
         checker.empty() ? "give a --checker that does so"
         : data.unpacked ? "unpack it, and give it with --checker"
                         : "give it with --checker " + support::shell_path(beside(checker).name()),
         "checker");
}

void SettingsFile::leave_unscored(const std::string& reason) const {
  if (!data.rules.subtasks.empty() || !data.rules.is_scored) return;  // our own lines may have them
  data.rules.is_scored = false;
  data.notes.push_back(fmt::format("{}: {}, so there are verdicts but no scores", name(), reason));
}

void SettingsFile::allow(const std::string& setting, const std::string& known) const {
  const Words words = support::split_words(known);
  if (has_word(words, setting)) return;
  const std::string nearest = nearest_name(setting, words);
  data.unknown.insert(fmt::format("\"{}\" in {}{}", setting, name(),
                                  is_slip_for(setting, nearest) ? "; is \"" + nearest + "\" meant?" : ""));
}

void SettingsFile::allow_keys(const YAML::Node& map, const std::string& known) const {
  if (!map || !map.IsMap()) return;
  for (const auto& entry : map) {
    if (!entry.second.IsNull()) allow(entry.first.Scalar(), known);
  }
}

}  // namespace mahjong::formats
