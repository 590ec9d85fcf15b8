// Reads a format's lines into a model's variables and repeats.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "mahjong/spec/model.hpp"
#include "read/notation/syntax.hpp"
#include "read/page/page.hpp"

namespace mahjong::spec {

// Its methods throw BadLine.
class Format {
 public:
  // Takes a row of the format, or a heading such as "case:".
  void add_line(const std::string& text, std::size_t line);

  const Names& names() const { return names_; }

  // The constraints say which variables are strings, and how long.
  void build(Model& model, const std::vector<Clause>& clauses) const;

 private:
  class Builder;

  // By name, with "" for the whole input. Each line is a tuple whose `value` is its number.
  std::map<std::string, std::vector<Expr>> blocks_{{"", {}}};
  std::string current_;
  Names names_;
};

}  // namespace mahjong::spec
