// Fills in {{constants}}, in a copy of the package. BAPCtools does so in generators too.
#include <boost/algorithm/string/replace.hpp>

#include "icpc/icpc.hpp"
#include "mahjong/formats/listing.hpp"

namespace mahjong::formats {

void fill_in_constants(const PackageReader& reader, const YAML::Node& constants) {
  namespace fs = std::filesystem;
  if (!constants.IsMap()) reader.file("problem.yaml").fail(constants, "names with values are needed here");
  std::map<std::string, std::string> values;
  for (const auto& constant : constants) {
    const std::string name = constant.first.Scalar();
    const YAML::Node& value = constant.second;
    values[name] = values[name + ".value"] = has(value, "value") ? value["value"].Scalar() : value.Scalar();
    for (const auto& variant : value.IsMap() ? value : YAML::Node())
      values[name + '.' + variant.first.Scalar()] = variant.second.Scalar();
  }
  const fs::path from = reader.package.data.root;
  const fs::path to = reader.scratch() / "package";
  for (const fs::path path : files_below(from, Links::followed)) {
    if (is_tool_litter(path) || !reader.has_file(path)) continue;
    if (path.extension() != ".h" && path.extension() != ".hpp") reader.require_inside(path);
    std::string text = support::read_file(from / path);
    const bool is_test = path.extension() == ".in" || path.extension() == ".ans";
    for (const auto& [name, value] : is_test || path == "problem.yaml" ? decltype(values){} : values) {
      boost::replace_all(text, "{{" + name + "}}", value);
      if (path.extension() == ".tex") boost::replace_all(text, "\\constant{" + name + '}', value);
    }
    support::write_with_folders(to / path, text);
  }
  reader.package.data.root = to;
}

}  // namespace mahjong::formats
