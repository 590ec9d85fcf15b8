// One file of a judge's settings, which its reader takes into a test set.
#pragma once

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <pugixml.hpp>

#include "mahjong/formats/test_folder.hpp"

namespace mahjong::formats {

using description::Rules;
using description::Subtask;
using description::Words;

class SettingsFile {
 public:
  // `place` is the file's path from the data's folder, and may go up. The data must outlive this.
  SettingsFile(support::Path place, TestSet& data) : data(data), place_(std::move(place)) {}

  const support::Path& place() const { return place_; }
  // Returns the file's name, as messages give it.
  std::string name() const;
  std::string text() const;
  // Parses the file as YAML. An empty file is an empty map.
  YAML::Node yaml() const;
  pugi::xml_document xml() const;
  // Returns the file or folder at `path` from this file's folder. It need not exist.
  SettingsFile beside(const support::Path& path) const { return {place_.parent_path() / path, data}; }
  bool exists() const;
  // Returns the file's path below the data's folder, as a test is named; or nothing if it lies outside.
  std::optional<std::string> place_in_data() const;

  // Makes sure that the test is among the folder's, with this answer if one is named, and returns its name.
  // Returns nothing if it lies outside the data's folder.
  std::optional<std::string> list_test(const support::Path& input, const support::Path& answer = {}) const;

  // These two throw InputError, with the file's name and the line.
  [[noreturn]] void fail(const YAML::Node& node, const std::string& cause) const;
  template <class Parse>
  auto parsed(const YAML::Node& node, const Parse& parse) const {
    try {
      if (node.IsScalar()) return parse(node.Scalar());
    } catch (const InputError& error) {
      fail(node, error.what());
    }
    fail(node, "a single value is needed here");
  }
  // Reads a number, which must not be negative.
  double number(const YAML::Node& node) const;

  void refuse(const std::string& setting, const std::string& advice, const std::string& lifted_by = "") const;
  void refuse_kind(const std::string& setting) const { refuse(setting, "mahjong cannot judge that kind"); }
  // Notes that `setting` needs a checker. `checker` is its path from this file's folder, if that is known.
  void need_checker(const std::string& setting, const support::Path& checker = {}) const;
  void need_interactor(const std::string& kind) const {
    refuse("the problem is " + kind, "give its package as the --problem, or an --interactor", "interactor");
  }
  void leave_unscored(const std::string& reason) const;
  // These list a name, or each key of a map, as not followed unless it is among the words of `known`. Those
  // are the settings that are honoured or refused, and those that bear on no verdict.
  void allow(const std::string& setting, const std::string& known) const;
  void allow_keys(const YAML::Node& map, const std::string& known) const;

  TestSet& data;

 private:
  support::Path place_;
};

InputError error_in(const std::string& file, const YAML::Exception& error);

// Parses a number. Throws InputError if the word is not one, or is negative.
double parse_amount(const std::string& word);

// Returns whether the map has the key, with a value other than null.
inline bool has(const YAML::Node& map, const char* key) {
  return map && map.IsMap() && map[key] && !map[key].IsNull();
}

// Returns a null node if the map lacks the key.
inline YAML::Node child(const YAML::Node& map, const char* key) {
  return has(map, key) ? map[key] : YAML::Node();
}

// Reads a value that is a string of words, or a list of them.
Words words_at(const YAML::Node& map, const char* key);
inline bool has_word(const Words& words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

}  // namespace mahjong::formats
