// What must be known of a Java source before javac sees it.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace mahjong::toolchain {

struct JavaOutline {
  std::string package;
  std::string file_stem;              // javac wants the file named after its public type
  std::string main_class;             // as java takes it: "p.Outer$Inner"
  std::set<std::string> own_types;    // by their simple names
  std::set<std::string> other_names;  // every other name, with its dots; "lib." for "import lib.*"
  bool has_foreign_literal = false;   // a string or a character that is not UTF-8
};

// Outlines a source. Of several main methods it takes the one that a judge would: the public type's, else
// Main's, else that of the type named like the file (`stem`), else the first.
JavaOutline outline_of(std::string_view text, const std::string& stem);

}  // namespace mahjong::toolchain
