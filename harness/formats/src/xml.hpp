#pragma once

#include <pugixml.hpp>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace mahjong::formats {

using XmlAttributes = std::vector<std::pair<const char*, std::string>>;

inline pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                                  const XmlAttributes& attributes = {}, const std::string& text = "") {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
  if (!text.empty()) element.text() = text.c_str();
  return element;
}

inline std::string xml_text(const pugi::xml_document& document) {
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
  return std::move(text).str();
}

}  // namespace mahjong::formats
