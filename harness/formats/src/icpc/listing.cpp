// `bt generate` removes each test that generators.yaml does not list, so new ones are added to that file. Its
// text is edited, since writing it anew would lose its comments.
#include <fmt/format.h>

#include "judges.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

// Returns the `data` of the group that has this folder. The folder of a numbered group starts with its
// number.
YAML::Node data_of(const YAML::Node& group, const support::Path& folder) {
  const YAML::Node data = child(group, "data");
  if (folder.empty()) return data;
  const std::string name = *folder.begin();
  const support::Path rest = folder == name ? "" : folder.lexically_relative(name);
  if (has(data, name.c_str())) return data_of(data[name], rest);
  const std::string key = name.substr(name.find('-') + 1);
  for (std::size_t i = 0; data.IsSequence() && i < data.size(); ++i) {
    if (has(data[i], key.c_str())) return data_of(data[i][key], rest);
  }
  return {};
}

}  // namespace

void list_in_generators_yaml(Draft& draft) {
  const Package& package = *draft.contents.package;
  const std::string path = "generators/generators.yaml";
  const auto added = std::span(draft.tests).subspan(package.data.tests.size());
  if (added.empty() || !is_file(package.original / path)) return;
  std::string text = as_plain_text(support::read_file(package.original / path)) + '\n';
  const YAML::Node data =
      data_of(YAML::Load(text), support::Path(added.front().input).parent_path().lexically_relative("data"));
  if (data.size() == 0 || data.Style() != YAML::EmitterStyle::Block) {
    draft.notes.push_back("the new tests could not be listed in " + path +
                          ", so `bt generate` would remove them");
    return;
  }
  const auto column = static_cast<std::size_t>(data.Mark().column);
  std::size_t end = 0;
  const std::vector<std::string_view> lines = support::split_lines(text);
  for (const std::string_view line : std::span(lines).subspan(static_cast<std::size_t>(data.Mark().line))) {
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == std::string_view::npos || (line[indent] == '#' && indent <= column)) continue;
    if (indent < column || (indent == column && data.IsSequence() && line[indent] != '-')) break;
    end = static_cast<std::size_t>(line.data() - text.data()) + line.size() + 1;
  }
  std::string entries;
  for (const DraftTest& test : added) {
    for (const support::Path file : {test.input, test.answer})
      draft.add("generators/mahjong" / file.filename(), support::read_file(draft.root / file));
    entries += fmt::format("{0:{1}}{2}{3}: {{copy: mahjong/{3}}}\n", "", column,
                           data.IsSequence() ? "- " : "", support::Path(test.input).stem().string());
  }
  text.insert(end, entries).pop_back();
  draft.add(path, text);
}

}  // namespace mahjong::formats
