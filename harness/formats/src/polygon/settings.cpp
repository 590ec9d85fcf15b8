// Reads problem.xml, as Polygon exports it.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>

#include "judges.hpp"

namespace mahjong::formats {
namespace {

// A test's group, and the test with its points.
using Members = std::multimap<std::string, Subtask>;

void add_needs(pugi::xml_node groups, const std::string& name, const Members& members,
               std::set<std::string>& seen, std::set<std::string>& tests) {
  for (const pugi::xml_node needed :
       groups.find_child_by_attribute("name", name.c_str()).child("dependencies")) {
    const std::string group = needed.attribute("group").value();
    if (!seen.insert(group).second) continue;
    for (auto [at, end] = members.equal_range(group); at != end; ++at)
      tests.insert(at->second.all_of.begin(), at->second.all_of.end());
    add_needs(groups, group, members, seen, tests);
  }
}

std::vector<Subtask> subtasks_of(pugi::xml_node groups, const Members& members) {
  std::vector<Subtask> subtasks;
  std::string previous;
  for (const auto& [name, test] : members) {
    const bool is_whole =
        groups.find_child_by_attribute("name", name.c_str()).attribute("points-policy").value() ==
        std::string_view("complete-group");
    if (subtasks.empty() || name != previous || !is_whole) {
      std::set<std::string> seen;
      add_needs(groups, name, members, seen, subtasks.emplace_back().all_of);
    }
    subtasks.back().points += test.points;
    subtasks.back().all_of.insert(test.all_of.begin(), test.all_of.end());
    previous = name;
  }
  return subtasks;
}

void read_testset(const SettingsFile& file, pugi::xml_node testset) {
  Rules& rules = file.data.rules;
  rules.limits = {parse_amount(testset.child_value("time-limit")) / 1000,
                  static_cast<std::uint64_t>(parse_amount(testset.child_value("memory-limit")))};
  Members members;
  bool is_whole = true;
  std::size_t number = 0;
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const std::string answer = path_by(testset.child_value("answer-path-pattern"), ++number);
    const std::optional<std::string> name =
        file.list_test(path_by(testset.child_value("input-path-pattern"), number),
                       file.beside(answer).exists() ? answer : "");
    is_whole &= name.has_value();
    if (!name) continue;
    if (const pugi::xml_attribute command = test.attribute("cmd");
        command && file.data.unread.contains(*name))
      file.data.unread[*name] += fmt::format("; the package makes it with `{}`", command.value());
    members.emplace(test.attribute("group").value(), Subtask{test.attribute("points").as_double(), {*name}});
  }
  if (const pugi::xml_text count = testset.child("test-count").text(); count && count.as_ullong() != number)
    file.data.unknown.insert(
        fmt::format("the test-count of {}, since {} are listed", count.as_ullong(), number));
  if (std::ranges::none_of(members, [](const auto& member) { return member.second.points > 0; })) return;
  if (!is_whole) return file.leave_unscored("some of its tests lie outside the --data");
  rules.subtasks = subtasks_of(testset.child("groups"), members);
}

}  // namespace

// The pattern is other people's text, so it is never given to printf.
std::string path_by(const std::string& pattern, std::size_t number) {
  for (const int width : {1, 2, 3, 4}) {
    const std::string mark = width == 1 ? "%d" : fmt::format("%0{}d", width);
    if (pattern.find(mark) != std::string::npos)
      return boost::replace_all_copy(pattern, mark, fmt::format("{:0{}}", number, width));
  }
  throw InputError(fmt::format("the path pattern \"{}\" has no place for a number", pattern));
}

pugi::xml_node polygon_testset(const pugi::xml_document& problem) {
  const pugi::xml_node judging = problem.first_element_by_path("problem/judging");
  const pugi::xml_node named = judging.find_child_by_attribute("testset", "name", "tests");
  return named ? named : judging.child("testset");
}

void read_polygon(const SettingsFile& file) {
  const pugi::xml_document document = file.xml();
  const pugi::xml_node judging = document.first_element_by_path("problem/judging");
  const pugi::xml_node assets = document.first_element_by_path("problem/assets");
  if (const pugi::xml_node testset = polygon_testset(document)) read_testset(file, testset);
  for (const auto& [attribute, stream, name] : {std::tuple{"input-file", "stdin", &file.data.input_file},
                                                {"output-file", "stdout", &file.data.output_file}}) {
    if (const std::string value = judging.attribute(attribute).value(); value != stream) *name = value;
  }
  if (assets.child("interactor")) file.need_interactor("interactive");
  if (judging.attribute("run-count").as_int(1) > 1)
    file.refuse("the problem runs a program twice",
                "Polygon does not document how, so mahjong cannot judge it");
  for (const pugi::xml_node resource : document.first_element_by_path("problem/files/resources")) {
    if (resource.child("assets").find_child_by_attribute("name", "solution"))
      file.refuse(fmt::format("{} goes with each solution", resource.attribute("path").value()),
                  "mahjong cannot add it");
  }
  // wcmp compares word by word, as we do.
  if (const pugi::xml_node checker = assets.child("checker");
      checker && checker.attribute("name").value() != std::string_view("std::wcmp.cpp"))
    file.need_checker("the problem has a checker", checker.child("source").attribute("path").value());
}

}  // namespace mahjong::formats
