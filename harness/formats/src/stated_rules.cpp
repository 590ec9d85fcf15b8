// Finds the settings files around a set of tests, and settles what they state.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "judges.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/formats/manifest.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/formats/test_folder.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

constexpr double unstated = -1;

// Returns folders as paths from the root: from the test's folder up to the root, and on while the root is
// plainly a part of a package.
std::vector<Path> folders_around(const std::string& test, const TestSet& folder) {
  std::vector<Path> folders;
  for (Path below = test; !below.empty();) folders.push_back(below = below.parent_path());
  if (folder.unpacked) return folders;
  const auto is_part = [](const Path& path) {
    static const std::set<std::string> names{"data", "sample", "secret", "testdata", "tests"};
    return names.contains(path.filename()) || path.parent_path().filename() == "secret" ||
           std::filesystem::is_directory(path / "testdata");
  };
  for (Path path = std::filesystem::canonical(folder.root); is_part(path) && path.has_relative_path();
       path = path.parent_path())
    folders.push_back(folders.back() / "..");
  return folders;
}

class RulesFinder {
 public:
  explicit RulesFinder(TestSet& folder) : data_(folder) {}

  void find() {
    const std::string first = data_.tests.front().input;
    const std::vector<std::pair<Path, const SettingsKind*>> files = settings_around(first);
    for (const TestFiles& test : data_.tests) {
      if (settings_around(test.input) != files)
        throw InputError(
            fmt::format("{} and {} have different settings files; name one problem's folder as the data",
                        first, test.input));
    }
    data_.rules.limits.seconds = unstated;
    read_ours(data_.zip_comment, "the zip's comment", true);
    for (const Path& place : folders_around(first, data_)) {
      if (const SettingsFile manifest(place / manifest_name, data_); sources_.empty() && manifest.exists())
        read_manifest(manifest);
    }
    for (const auto& [place, kind] : files) read({place, data_}, *kind);
    settle_limits(!files.empty());
    require_each_test_in_a_subtask();
  }

 private:
  std::vector<std::pair<Path, const SettingsKind*>> settings_around(const std::string& test) const {
    const std::vector<Path> folders = folders_around(test, data_);
    std::vector<std::pair<Path, const SettingsKind*>> files;
    for (const SettingsKind& kind : settings_kinds()) {
      for (const Path& place : std::span(folders).first(kind.is_beside_tests ? 1 : folders.size())) {
        if (is_file(data_.root / place / kind.name)) files.emplace_back(place / kind.name, &kind);
      }
    }
    return files;
  }

  void read_manifest(const SettingsFile& file) {
    const std::string text = file.text();
    if (!is_our_manifest(text)) return;
    bool is_whole = true;
    for (const ManifestEntry& entry : parse_manifest(text, file.name())) {
      if (entry.origin.empty() || file.list_test(entry.path)) continue;
      is_whole &= Path(entry.path).parent_path().filename() == "sample";
    }
    read_ours(text, file.name(), is_whole);
    if (!is_whole && data_.own_rules && !data_.own_rules->subtasks.empty())
      file.leave_unscored("some of its tests lie outside the --data");
  }

  void read_ours(const std::string& text, const std::string& name, bool has_all_tests) {
    Words tests;
    for (const TestFiles& test : data_.tests) tests.push_back(test.input);
    for (const auto& [path, reason] : data_.unread) tests.push_back(path);
    const std::optional<Rules>& own = data_.own_rules = parse_rules(text, name, tests);
    if (!own) return;
    data_.own_rules_file = sources_.emplace_back(name);
    data_.rules.limits = own->limits;
    if (has_all_tests) data_.rules.subtasks = own->subtasks;
    for (const Subtask& subtask : data_.rules.subtasks) {
      for (const std::string& test : subtask.all_of) {
        if (!has_word(tests, test)) data_.unread[test] = "it is missing, though " + name + " lists it";
      }
    }

    const Fields fields(own->bounds);
    data_.leniency.ignores_case = fields.has("any-case");
    for (const std::string key : {"tolerance", "absolute_tolerance", "relative_tolerance"}) try {
        if (!fields.has(key)) continue;
        if (key[0] != 'r') data_.leniency.absolute = description::parse_tolerance(fields.text(key));
        if (key[0] != 'a') data_.leniency.relative = description::parse_tolerance(fields.text(key));
      } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
      }
    if (fields.has("checker"))
      data_.unsupported.push_back({name + ": the data was built with the checker " + fields.text("checker") +
                                       "; give it with --checker",
                                   "checker"});
  }

  void read(const SettingsFile& file, const SettingsKind& kind) {
    const engine::Resources before = data_.rules.limits;
    try {
      kind.read(file);
    } catch (const YAML::Exception& error) {
      throw error_in(file.name(), error);
    } catch (const InputError& error) {
      const std::string what = error.what();
      throw InputError(what.find(file.name()) != std::string::npos ? what : file.name() + ": " + what);
    }
    const Rules& rules = data_.rules;
    if (rules.limits.seconds != before.seconds || rules.limits.memory != before.memory ||
        !rules.test_limits.empty())
      sources_.push_back(file.name());
    for (const std::string& name : {data_.input_file, data_.output_file}) {
      if (name.find('/') != std::string::npos || name == "." || name == "..")
        throw InputError(fmt::format("{}: a program's file must be a name without a folder, and not {}",
                                     file.name(), name));
    }
  }

  void settle_limits(bool has_settings) {
    Rules& rules = data_.rules;
    std::map<std::string, engine::Resources> each;
    engine::Resources largest;
    bool has_time = true;
    for (const TestFiles& test : data_.tests) {
      engine::Resources& limits = each[test.input] = rules.limits_of(test.input);
      has_time &= limits.seconds != unstated;
      if (limits.seconds == unstated) limits.seconds = Rules{}.limits.seconds;
      if (limits.seconds <= 0 || limits.memory == 0) throw InputError(sources_.back() + ": a limit is zero");
      largest.raise_to(limits);
    }
    std::erase_if(each, [&](const auto& test) {
      return test.second.seconds == largest.seconds && test.second.memory == largest.memory;
    });
    rules.limits = largest;
    data_.has_time_limit = has_time;
    rules.test_limits = each;
    if (has_settings && !has_time)
      data_.notes.push_back(
          fmt::format("the data states no time limit, so it is {} unless --time-limit gives one",
                      support::format_seconds(Rules{}.limits.seconds)));
    if (sources_.empty()) return;
    data_.notes.push_back(fmt::format(
        "the data's own {} {}{} ({})",
        has_time ? "limits are " + support::format_seconds(largest.seconds) + " and" : "memory limit is",
        support::format_bytes(largest.memory),
        each.empty() ? "" : ", and less for " + support::counted(each.size(), "test"),
        fmt::join(sources_, ", ")));
  }

  // Samples come before all others and have no points. A later test that is in no subtask would fail a
  // program and still leave it full marks.
  void require_each_test_in_a_subtask() {
    std::vector<Subtask>& subtasks = data_.rules.subtasks;
    if (subtasks.empty()) return;
    Subtask samples;
    bool is_past_samples = false;
    for (const TestFiles& test : data_.tests) {
      const bool is_in_one =
          std::ranges::any_of(subtasks, [&](const Subtask& subtask) { return subtask.has(test.input); });
      is_past_samples |= is_in_one;
      if (!is_in_one && is_past_samples) data_.unread[test.input] = "it is in no subtask";
      if (!is_past_samples) samples.all_of.insert(test.input);
    }
    if (!samples.all_of.empty()) subtasks.push_back(samples);
  }

  TestSet& data_;
  std::vector<std::string> sources_;  // of the limits
};

}  // namespace

void read_settings(TestSet& data) { RulesFinder(data).find(); }

}  // namespace mahjong::formats
