#include "print.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "evaluate.hpp"

namespace mahjong::spec {
namespace {

Expr whole_string(const Model& model, std::size_t variable) {
  Expr whole = mention_of(model, variable);
  whole.args.pop_back();
  return whole;
}

// Writes expressions with the letters of one repeat's indices.
class Printer {
 public:
  Printer(const Model& model, std::size_t repeat) : model_(model) { name_indices(repeat); }

  // Brackets are added if the expression binds less tightly than `level` asks.
  std::string operator()(const Expr& expr, int level = 0) const {
    const auto [text, own_level] = unbracketed(expr);
    return own_level < level ? '(' + text + ')' : text;
  }

  std::array<std::string, max_depth> indices;

 private:
  enum Level : std::uint8_t { alternatives, conjunction, relation, terms, factors, sign, powers, atom };

  void name_indices(std::size_t repeat) {
    std::string letters = "ijklpqrstuvwxyzabcdefgh";
    for (const Variable& variable : model_.variables) {
      if (variable.name.size() == 1) std::erase(letters, variable.name[0]);
    }
    letters += "IJKLPQ";
    for (const std::size_t id : model_.repeats[repeat].path) {
      const Repeat& level = model_.repeats[id];
      const bool is_block = level.kind == Repeat::Kind::block;
      indices[level.depth() - 1] = is_block ? level.name : letters.substr(0, 1);
      letters.erase(0, is_block ? 0 : 1);
    }
  }

  std::string mention(const Expr& expr) const {
    const Variable& variable = model_.variables[expr.id()];
    std::vector<std::string> subscripts = variable.subscripts;
    auto slot = subscripts.begin();
    for (std::size_t depth = 0; depth < expr.args.size(); ++depth) {
      if (model_.repeats[model_.repeat_of(expr.id()).path[depth]].kind == Repeat::Kind::block) continue;
      slot = std::find(slot, subscripts.end(), "");
      if (slot == subscripts.end()) slot = subscripts.emplace(slot);
      *slot = (*this)(expr.args[depth]);
      std::erase(*slot, ' ');
    }
    std::erase(subscripts, "");
    const std::string text = subscripted(variable.name, subscripts);
    return variable.is_hidden ? '|' + text + '|' : text;
  }

  // A run of four or more values is written with its ends.
  std::string members(const Expr& expr) const {
    std::vector<std::string> parts;
    for (std::size_t begin = 1, end = 1; begin < expr.args.size(); begin = end) {
      const auto goes_on = [&](const Expr& next) {
        return next.op == Op::number && expr.args[end - 1].op == Op::number && next.value < first_word &&
               next.value == expr.args[end - 1].value + 1;
      };
      for (++end; end < expr.args.size() && goes_on(expr.args[end]);) ++end;
      if (end - begin < 4) end = begin + 1;
      parts.push_back((*this)(expr.args[begin]) +
                      (end - begin > 1 ? ".." + (*this)(expr.args[end - 1]) : ""));
    }
    return fmt::format("{} in {{{}}}", (*this)(expr.args[0], terms), fmt::join(parts, ", "));
  }

  // A sum names its outermost index, unless that is the one that an unnamed sum would take.
  std::string sum(const Expr& expr) const {
    const Printer inner(model_, expr.id());
    const std::vector<std::size_t>& path = model_.repeats[expr.id()].path;
    std::size_t usual = path.size() - 1;
    const auto is_lettered = [&](std::size_t depth) {
      return model_.repeats[path[depth]].kind != Repeat::Kind::block;
    };
    while (usual > 0 && is_lettered(usual) && is_lettered(usual - 1)) --usual;
    const std::size_t fixed = expr.args[1].id();
    return fmt::format("{}{}({})", expr.args[0].is_condition() ? "count" : "sum",
                       fixed == usual ? "" : "_{" + inner.indices[fixed] + '}', inner(expr.args[0]));
  }

  std::pair<std::string, Level> unbracketed(const Expr& expr) const {
    // An atom is written as a call.
    static const std::map<Op, std::pair<std::string, Level>> marks{
        {Op::add, {" + ", terms}},         {Op::subtract, {" - ", terms}}, {Op::multiply, {" * ", factors}},
        {Op::divide, {" / ", factors}},    {Op::modulo, {" % ", factors}}, {Op::floor, {"floor", atom}},
        {Op::min, {"min", atom}},          {Op::max, {"max", atom}},       {Op::less, {" < ", relation}},
        {Op::at_most, {" <= ", relation}}, {Op::equal, {" = ", relation}}, {Op::unequal, {" != ", relation}},
        {Op::prime, {"prime", atom}},      {Op::gcd, {"gcd", atom}},       {Op::all, {" and ", conjunction}},
        {Op::any, {" or ", alternatives}}, {Op::power, {"^", powers}},     {Op::absolute, {"abs", atom}}};
    if (expr.op == Op::number) {
      const std::string text = value_text(model_, expr.value);
      return {text, expr.value < 0 ? sign : text.starts_with("2^") ? powers : atom};
    }
    if (expr.op == Op::variable) return {mention(expr), atom};
    if (expr.op == Op::index) return {indices[expr.id()], atom};
    if (expr.op == Op::sum) return {sum(expr), atom};
    if (expr.op == Op::negate) return {'-' + (*this)(expr.args[0], powers), sign};
    if (expr.op == Op::member) return {members(expr), relation};
    if (expr.op == Op::absolute && expr.args[0].op == Op::variable &&
        !model_.variables[expr.args[0].id()].is_hidden)
      return {'|' + (*this)(expr.args[0]) + '|', atom};
    const auto& [mark, level] = marks.at(expr.op);
    const int inner = level == atom ? alternatives : level;
    // Either side of a power has brackets if it is one too.
    std::string text = (*this)(expr.args[0], level == powers ? inner + 1 : inner);
    for (std::size_t i = 1; i < expr.args.size(); ++i)
      text += (level == atom ? ", " : mark) + (*this)(expr.args[i], inner + 1);
    return {level == atom ? mark + '(' + text + ')' : text, level};
  }

  const Model& model_;
};

// Writes a format, with each repeat as its first and last rows around an ellipsis.
class FormatPrinter {
 public:
  explicit FormatPrinter(const Model& model) : model_(model) {}

  std::string text() {
    std::string text = items(model_.repeats[0].forms[0].items);
    for (const Repeat& block : model_.repeats) {
      if (block.kind != Repeat::Kind::block) continue;
      text += '\n' + block.name + ":\n";
      for (const Repeat::Form& form : block.forms)
        text +=
            (block.type ? value_text(model_, form.label) : "") + items(form.items, block.type.has_value());
    }
    return text;
  }

 private:
  std::string items(const std::vector<Item>& row, bool has_begun = false) {
    std::string text;
    for (const Item& item : row) {
      if (item.kind == Item::Kind::line_end) {
        text += '\n';
      } else if (item.kind == Item::Kind::repeat || !model_.variables[item.id].is_hidden) {
        if ((text.empty() ? has_begun : text.back() != '\n') && !item.is_glued) text += ' ';
        text += item.kind == Item::Kind::repeat ? repeat(item.id) : printer_(mention_of(model_, item.id));
      }
    }
    return text;
  }

  std::string repeat(std::size_t id) {
    const Repeat& level = model_.repeats[id];
    if (level.kind == Repeat::Kind::string) return printer_(whole_string(model_, level.forms[0].items[0].id));
    const auto row = [&](const Expr& index) {
      std::string& name = printer_.indices[level.depth() - 1] = printer_(index);
      std::erase(name, ' ');
      if (level.kind != Repeat::Kind::block) return items(level.forms[0].items);
      return subscripted(level.name, {name}) + '\n';
    };
    // Two rows cannot show how the lengths of a triangle's rows change.
    const auto is_triangular = [&](const Repeat& inner) {
      const bool is_shown =
          inner.last.op == Op::variable || (inner.last.op == Op::index && inner.first != level.first);
      return inner.parent() == id && inner.kind != Repeat::Kind::string && !is_shown &&
             has_index_at(inner.last, level.depth());
    };
    if (level.kind == Repeat::Kind::lines && std::ranges::any_of(model_.repeats, is_triangular)) {
      const std::string letter = printer_.indices[level.depth() - 1] =
          Printer(model_, id).indices[level.depth() - 1];
      std::string line = items(level.forms[0].items);
      return line.insert(line.size() - 1,
                         fmt::format(" for {} from {} to {}", letter, level.first, printer_(level.last)));
    }
    const char* const dots = level.is_glued() ? "..." : level.kind == Repeat::Kind::words ? " ... " : "...\n";
    const std::string first = row(number(level.first));
    return first + dots + row(level.last);
  }

  const Model& model_;
  Printer printer_{model_, 0};
};

std::string declarations(const Model& model) {
  std::string text;
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    if (variable.places > 0)
      text += fmt::format("{} has {} decimal places\n", name_of(model, id), variable.places);
    const Repeat& repeat = model.repeat_of(id);
    if (repeat.kind != Repeat::Kind::string) continue;
    const Expr whole = whole_string(model, id);
    const Printer print(model, variable.repeat);
    const bool has_own_length = id > 0 && model.variables[id - 1].is_hidden;
    text += print(whole) + " is a string" + (has_own_length ? "" : " of length " + print(repeat.last)) + '\n';
  }
  return text;
}

}  // namespace

std::string token_of(const Model& model, Int value, unsigned places) {
  if (value >= first_word && value - first_word < model.words.size())
    return model.words[static_cast<std::size_t>(value - first_word)];
  if (value >= first_symbol && value < first_word) return {static_cast<char>(value - first_symbol)};
  if (places == 0) return fmt::to_string(value);
  const Int unit = power_of(10, places);
  const Int size = magnitude(value);
  return fmt::format("{}{}.{:0{}}", value < 0 ? "-" : "", size / unit, size % unit, places);
}

std::string value_text(const Model& model, Int value) {
  if (value < 0) return '-' + value_text(model, -value);
  std::string token = token_of(model, value);
  if (value >= first_symbol) return value == blank_symbol ? "`a blank`" : '`' + token + '`';
  if (value >= 100'000 && token.find_last_not_of('0') == 0)
    return fmt::format("{}e{}", token[0], token.size() - 1);
  for (int bits = 16; value >> bits > 0; ++bits) {
    if (value == Int{1} << bits) return fmt::format("2^{}", bits);
  }
  return token;
}

std::string text_of(const Model& model, const Expr& expr, std::size_t repeat) {
  return Printer(model, repeat)(expr);
}

std::string subscripted(const std::string& name, const std::vector<std::string>& subscripts) {
  const std::string joined = fmt::to_string(fmt::join(subscripts, ","));
  return joined.empty() ? name : joined.size() == 1 ? name + '_' + joined : name + "_{" + joined + '}';
}

std::string name_of(const Model& model, std::size_t variable) {
  return text_of(model, mention_of(model, variable), model.variables[variable].repeat);
}

std::string text_of(const Model& model, const Rule& rule) {
  const Printer print(model, rule.repeat);
  const bool is_power = rule.holds.op == Op::member && rule.holds == as_power_of_two(rule.holds.args[0]);
  const Expr when = rule.when.size() == 1 ? rule.when[0] : Expr{Op::all, rule.when};
  return (rule.when.empty() ? "" : "if " + print(when) + ": ") +
         (is_power                     ? print(rule.holds.args[0]) + " is a power of 2"
          : rule.holds.op == Op::prime ? print(rule.holds.args[0]) + " is prime"
                                       : print(rule.holds));
}

std::string text_of(const Model& model, const Distinct& distinct) {
  std::vector<std::string> keys;
  std::string each;
  for (const auto& [parts, repeat] : distinct.keys) {
    const Printer print(model, repeat);
    std::string text;
    for (const Expr& part : parts) text += (text.empty() ? "" : ", ") + print(part);
    keys.push_back(distinct.is_unordered ? '{' + text + '}' : parts.size() > 1 ? '(' + text + ')' : text);
    if (distinct.fixed > 0 && print.indices[distinct.fixed - 1].size() == 1)
      each = " for each " + print.indices[distinct.fixed - 1];
  }
  return fmt::format("{} are distinct{}", fmt::join(keys, ", "), each);
}

std::string text_of(const Model& model, const Structure& structure) {
  // These are in the order of Structure::Kind.
  constexpr std::array sentences{"({0}, {1}) is a forest", "({0}, {1}) is a DAG",
                                 "{0} are the parents in a tree", "{0} is a bracket sequence",
                                 "each value of {0} occurs exactly {2} times"};
  const std::size_t id = structure.variables[0];
  const std::size_t repeat = model.variables[id].repeat;
  const Expr subject =
      structure.kind == Structure::Kind::brackets ? whole_string(model, id) : mention_of(model, id);
  return fmt::format(fmt::runtime(sentences.at(static_cast<std::size_t>(structure.kind))),
                     text_of(model, subject, repeat), name_of(model, structure.variables.back()),
                     text_of(model, structure.times, repeat));
}

std::string graph_text(const Model& model, const Pairs& graph) {
  return fmt::format("({}, {}) is a {} on {} vertices", name_of(model, graph.from), name_of(model, graph.to),
                     is_tree(model, graph) ? "tree" : "connected graph",
                     text_of(model, graph.vertices.value_or(Expr{}), model.variables[graph.from].repeat));
}

std::string place_of(const std::string& file, std::size_t line) {
  return line == 0 ? "--where" : fmt::format("{}:{}", file, line);
}

std::string plain_text(const Model& model) {
  std::string text = FormatPrinter(model).text() + '\n' + declarations(model);
  const Rule* previous = nullptr;
  for (const Rule& rule : model.rules) {
    if (rule.is_implied) continue;
    // A comparison that starts where the last one ended continues its chain.
    if (previous != nullptr && previous->holds.is_order() && rule.holds.is_order() &&
        previous->when == rule.when && previous->holds.args[1] == rule.holds.args[0] &&
        rule.holds.args[0].op != Op::number) {
      text.back() = ' ';
      text +=
          (rule.holds.op == Op::less ? "< " : "<= ") + text_of(model, rule.holds.args[1], rule.repeat) + '\n';
    } else {
      text += text_of(model, rule) + '\n';
    }
    previous = &rule;
  }
  for (const Distinct& distinct : model.distincts) text += text_of(model, distinct) + '\n';
  for (const Pairs& pairs : model.pairs) text += pairs.vertices ? graph_text(model, pairs) + '\n' : "";
  for (const Structure& structure : model.structures) text += text_of(model, structure) + '\n';
  return text;
}

}  // namespace mahjong::spec
