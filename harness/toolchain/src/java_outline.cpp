#include "java_outline.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <map>
#include <tuple>

#include "mahjong/support/unicode.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

// Returns the names and brackets of the source, without its comments and literals.
Words java_tokens(std::string_view text, bool& has_foreign_literal) {
  Words tokens;
  const auto in_name = [](char byte) { return is_name_byte(byte) || byte == '.'; };
  const auto skip_past = [&](std::string_view closing, bool escapes) {
    while (!text.empty() && !text.starts_with(closing))
      text.remove_prefix(escapes && text[0] == '\\' && text.size() > 1 ? 2 : 1);
    text.remove_prefix(std::min(text.size(), closing.size()));
  };
  while (!text.empty()) {
    const std::size_t name =
        static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), in_name) - text.begin());
    const bool is_comment = text.starts_with("//") || text.starts_with("/*");
    const std::string_view token =
        text.substr(0, is_comment                   ? 2
                       : text.starts_with(R"(""")") ? 3
                                                    : std::max<std::size_t>(name, 1));
    text.remove_prefix(token.size());
    if (is_comment) {
      skip_past(token == "//" ? "\n" : "*/", false);
    } else if (token[0] == '"' || token[0] == '\'') {
      const std::string_view literal = text;
      skip_past(token, true);
      const std::string_view content = literal.substr(0, literal.size() - text.size());
      has_foreign_literal |= support::valid_utf8(content) != content;
    } else if (name > 0 || boost::contains("{}()<;", token)) {
      tokens.emplace_back(token);
    }
  }
  return tokens;
}

bool declares_type(const Words& tokens, std::size_t i) {
  if (tokens[i] == "record")  // which is not a keyword
    return is_name_byte(tokens[i + 1][0]) && (tokens[i + 2] == "(" || tokens[i + 2] == "<");
  return tokens[i] == "class" || tokens[i] == "interface" || tokens[i] == "enum";
}

struct MainMethod {
  std::string type;
  bool is_entry;  // static, and takes strings
};

// A type that extends one with a main method has that method too.
std::vector<MainMethod> with_subclasses(std::vector<MainMethod> mains,
                                        std::map<std::string, std::string> bases) {
  for (std::size_t i = 0; i < mains.size(); ++i) {
    std::erase_if(bases, [&](const auto& subclass) {
      if (subclass.second != mains[i].type) return false;
      mains.push_back({subclass.first, mains[i].is_entry});
      return true;
    });
  }
  return mains;
}

std::string choose_main(const std::vector<MainMethod>& mains, const std::string& public_type,
                        const std::string& stem) {
  const auto rank = [&](const MainMethod& it) {
    return std::tuple(it.is_entry, it.type == public_type, it.type == "Main", it.type == stem,
                      !boost::contains(it.type, "$"));
  };
  if (!mains.empty()) return std::ranges::max_element(mains, {}, rank)->type;
  return public_type.empty() ? "Main" : public_type;  // a sibling may supply it
}

}  // namespace

JavaOutline outline_of(std::string_view text, const std::string& stem) {
  JavaOutline outline;
  // Four extra tokens at the end make looking ahead safe.
  const Words tokens = java_tokens(text, outline.has_foreign_literal) + Words(4, ";");
  Words blocks;  // for each open brace, its type's binary name; "" if it is no member type's body
  std::string coming_type;
  std::set<std::string> modifiers;  // since the last statement or brace
  std::vector<MainMethod> mains;
  std::map<std::string, std::string> bases;
  for (std::size_t i = 0; i + 4 < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    const std::string type = blocks.empty() ? "" : blocks.back();
    if (token == "package") outline.package = tokens[i + 1];
    if (declares_type(tokens, i) && is_name_byte(tokens[i + 1][0])) {
      const std::string& name = tokens[i + 1];
      outline.own_types.insert(name);
      coming_type = blocks.empty() ? name : type.empty() ? "" : (type + '$').append(name);
      if (blocks.empty() && modifiers.contains("public")) outline.file_stem = name;
      if (tokens[i + 2] == "extends" && !coming_type.empty()) bases[coming_type] = tokens[i + 3];
    } else if (token == "void" && tokens[i + 1] == "main" && !type.empty()) {
      const bool is_entry =
          modifiers.contains("static") && boost::contains(tokens[i + 3] + tokens[i + 4], "String");
      mains.push_back({type, is_entry});
    }
    if (token == "{") blocks.push_back(std::exchange(coming_type, ""));
    if (token == "}" && !blocks.empty()) blocks.pop_back();
    if (boost::contains("{};", token)) modifiers.clear();
    modifiers.insert(token);
    if (is_name_byte(token[0])) outline.other_names.insert(token);
  }
  const std::string main_type =
      choose_main(with_subclasses(std::move(mains), bases), outline.file_stem, stem);
  if (outline.file_stem.empty()) outline.file_stem = main_type.substr(0, main_type.find('$', 1));
  outline.main_class = outline.package.empty() ? main_type : outline.package + '.' + main_type;
  std::erase_if(outline.other_names, [&](const std::string& name) {
    return outline.own_types.contains(name.substr(0, name.find('.')));
  });
  return outline;
}

}  // namespace mahjong::toolchain
