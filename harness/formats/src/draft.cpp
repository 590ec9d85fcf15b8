#include "mahjong/formats/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <sstream>

#include "embedded.hpp"
#include "judges.hpp"
#include "mahjong/formats/archive.hpp"
#include "mahjong/support/digest.hpp"

namespace mahjong::formats {

ManifestEntry Draft::write(const std::string& path, std::string_view bytes) const {
  support::write_with_folders(root / path, bytes);
  return {path, support::sha256(bytes), ""};
}

void Draft::link(const std::string& path, const std::string& target) const {
  std::filesystem::remove(root / path);
  std::filesystem::create_symlink(support::Path(target).lexically_relative(support::Path(path).parent_path()),
                                  root / path);
}

void Draft::add_zip(const std::string& path, const std::string& folder) {
  std::vector<std::string> paths;
  for (const ManifestEntry& entry : manifest) {
    if (entry.path.starts_with(folder)) paths.push_back(entry.path.substr(folder.size()));
  }
  write_zip(root / path, root / folder, paths, rules_comment);
  add(path, support::read_file(root / path));  // written again because libzip does not sync
}

std::vector<PackedFile> Draft::testlib_checker() const {
  if (!contents.checker.empty()) return contents.checker;
  const description::Leniency& leniency = contents.leniency;
  const std::string blank = "= -1, relative = -1;  // {leniency}\nconst bool any_case = false;";
  const std::string filled =
      fmt::format("= {}, relative = {};  // none if negative\nconst bool any_case = {};",
                  leniency.absolute.value_or(-1), leniency.relative.value_or(-1), leniency.ignores_case);
  return {{"check.cpp",
           boost::replace_all_copy(embedded_files().at("assets/lenient_checker.cpp"), blank, filled)}};
}

std::vector<Draft::Group> Draft::groups() const {
  if (rules.subtasks.empty()) return {{rules.full_score(), tests}};
  std::vector<Group> all;
  all.reserve(rules.subtasks.size());
  for (const Subtask& subtask : rules.subtasks) {
    std::ranges::copy_if(tests, std::back_inserter(all.emplace_back(Group{subtask.points, {}}).tests),
                         [&](const DraftTest& test) { return subtask.has(test.input); });
  }
  return all;
}

std::string file_name(const std::string& path) { return support::Path(path).filename(); }

std::string yaml_string(const std::string& text) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << text;
  return emitter.c_str();
}

long milliseconds(double seconds) { return std::lround(seconds * 1000); }

std::uint64_t total_bytes(const Draft& draft) {
  std::uint64_t bytes = 0;
  for (const ManifestEntry& entry : draft.manifest) bytes += draft.bytes_of(entry.path);
  return bytes;
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name, const XmlAttributes& attributes,
                           const std::string& text) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
  if (!text.empty()) element.text() = text.c_str();
  return element;
}

std::string xml_text(const pugi::xml_document& document) {
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
  return std::move(text).str();
}

std::string_view folder_for(engine::Verdict verdict) {
  using engine::Verdict;
  if (verdict == Verdict::AC) return "accepted";
  if (verdict == Verdict::WA) return "wrong_answer";
  return verdict == Verdict::TLE ? "time_limit_exceeded" : "run_time_error";
}

void add_programs_beside(Draft& draft) {
  if (!draft.contents.own_solution.empty()) draft.add("solution.cpp", draft.contents.own_solution);
  if (!draft.contents.validator.empty()) draft.add("validator.cpp", draft.contents.validator);
  for (const PackedSolution& solution : draft.solutions) {
    if (solution.source != draft.contents.own_solution)
      draft.add(fmt::format("solutions/{}/{}", folder_for(solution.verdict), solution.name), solution.source);
  }
}

void warn_of_limit(Draft& draft, const std::string& what_it_takes) {
  draft.notes.push_back("this package passes a limit: " + what_it_takes);
}

}  // namespace mahjong::formats
