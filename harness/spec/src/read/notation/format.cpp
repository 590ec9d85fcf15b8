// Reads a format's lines into a model's variables and repeats.
#include <algorithm>
#include <optional>
#include <utility>

#include "evaluate.hpp"
#include "read/notation/notation.hpp"
#include "read/notation/resolver.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t most_variables = 200;

const TextRule block_heading{"^([a-z]{3,}):$", "[[query]]:"};
const TextRule each_row{R"( for ([a-z]) from (\d) to (.+)$)",
                        "a_{i,1} ... a_{i,i} for [[i]] from [[1]] to [[n]]"};

bool is_dots(const Expr& item) { return item.op == Op::ellipsis; }

// A folded run is a list of its first index, its last, and its unit. Its letter counts the runs within it, so
// that two lines of one shape get the same letters.
std::vector<Expr> with_runs_folded(std::vector<Expr> items) {
  for (std::size_t dots = 0; dots < items.size(); ++dots) {
    const std::optional<Run> run = is_dots(items[dots]) ? run_around(items, dots, "#") : std::nullopt;
    if (!run) continue;
    const Int value = items[run->begin].op == Op::number ? 0 : items[run->begin].value;
    Expr fold{Op::list, {run->first, run->last}, value, "#"};
    Expr{Op::tuple, run->unit}.each([&](const Expr& part) {
      if (part.op == Op::list) fold.name = std::max(fold.name, part.name);
    });
    fold.name += '#';
    for (const Expr& part : run->unit)
      fold.args.push_back(substituted(part, name_node("#"), name_node(fold.name)));
    // Characters are written A_1A_2 ... A_N, or A_1...A_N.
    if (fold.args.size() == 3 && fold.args[2].op == Op::name)
      fold.args[2].value = items[run->begin + 1].value;
    items[run->begin] = std::move(fold);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(run->begin + 1),
                items.begin() + static_cast<std::ptrdiff_t>(run->end));
    dots = 0;
  }
  return items;
}

bool is_literal(const Expr& item) { return item.op == Op::number || item.op == Op::word; }

class FormatBuilder {
 public:
  FormatBuilder(const ParsedFormat& format, Model& model, const std::vector<Clause>& clauses)
      : format_(format), model_(model), clauses_(clauses) {}

  void build() try {
    model_.repeats.push_back({.forms = {{}}});
    add_lines(format_.blocks.at(""), 0);
    for (const auto& [name, lines] : format_.blocks) {
      if (!name.empty() && std::ranges::count(model_.repeats, name, &Repeat::name) == 0 && !lines.empty())
        throw BadLine{lines[0].id(), "the format has no " + name + "_1 ... for this block to stand for"};
    }
  } catch (const Misread& misread) {
    throw BadLine{line_, misread.what()};
  }

 private:
  void append(std::size_t repeat, Item item) { model_.repeats[repeat].forms.back().items.push_back(item); }

  void add_lines(std::vector<Expr> lines, std::size_t repeat) {
    // Lines are compared without their numbers, and an ellipsis may be drawn over several.
    for (Expr& line : lines)
      line = line.args.size() == 1 && is_dots(line.args[0]) ? Expr{Op::ellipsis, {}, line.value} : line;
    lines.erase(std::unique(lines.begin(), lines.end(),
                            [](const Expr& a, const Expr& b) { return is_dots(a) && is_dots(b); }),
                lines.end());
    for (const Expr& line : with_runs_folded(std::move(lines))) add(line, repeat, true);
  }

  void add(const Expr& part, std::size_t repeat, bool is_line) {
    if (is_line) line_ = part.id();
    if (is_dots(part)) throw Misread("the rows around this ellipsis do not make one pattern");
    if (is_literal(part)) throw Misread("a literal can only start one of a query's alternatives");
    if (part.op == Op::list) return add_repeat(part, repeat, is_line);
    if (part.op == Op::name) return add_variable(part, repeat, part.value == 1);
    for (std::size_t i = 0; i < part.args.size(); ++i) {
      add(part.args[i], repeat, false);
      const bool is_glued = i > 0 && !is_literal(part.args[i]) && part.args[i].value == 1;
      if (is_glued && (part.args[i].op != Op::name || part.args[i - 1].op != Op::name))
        throw Misread("only single characters can be written with no blank between them");
      if (is_glued) model_.variables[model_.variables.size() - 2].is_character = true;
    }
    append(repeat, {Item::Kind::line_end});
  }

  std::size_t new_repeat(Repeat repeat, std::size_t parent) {
    const std::size_t id = model_.repeats.size();
    repeat.path = model_.repeats[parent].path;
    repeat.path.push_back(id);
    if (repeat.depth() > max_depth) throw Misread("the format is nested too deeply");
    // A length must come from this row, or from one around it or before it.
    repeat.last.each([&](const Expr& part) {
      if (part.op == Op::index && part.id() + 1 >= repeat.depth())
        throw Misread("a length belongs to one row, but stands outside the rows");
      for (std::size_t depth = 0; part.op == Op::variable && depth < part.args.size(); ++depth) {
        const std::size_t level = model_.repeat_of(part.id()).path[depth];
        if (model_.repeats[level].kind == Repeat::Kind::block && std::ranges::count(repeat.path, level) == 0)
          throw Misread("a length belongs to another block");
      }
    });
    // A length is whole, and the value of a quotient is a fraction.
    if (repeat.last.op != Op::floor && repeat.last.has(Op::divide)) repeat.last = {Op::floor, {repeat.last}};
    repeat.forms.resize(1);
    model_.repeats.push_back(std::move(repeat));
    append(parent, {Item::Kind::repeat, id});
    return id;
  }

  static bool is_whole_length(const Expr& expr) {
    return !expr.has([](const Expr& part) { return part.op >= Op::less || part.op == Op::sum; });
  }

  void add_repeat(const Expr& run, std::size_t parent, bool is_line) {
    if (run.args[0].op != Op::number || run.args[0].value < -9 || run.args[0].value > 9)
      throw Misread("a run must start at a small constant index");
    Resolver names(model_);
    for (const auto& [letter, repeat] : letters_) names.bind(letter, repeat);
    const Expr last = names.resolved(run.args[1]);
    if (!is_whole_length(last)) throw Misread("the last index of a run is not understood");
    const Expr& head = is_line && run.args[2].op == Op::tuple ? run.args[2].args.at(0) : run.args[2];
    const bool is_block =
        is_line && run.args.size() == 3 && head.op == Op::name && format_.blocks.contains(head.name);
    const bool is_glued = !is_line && head.value == 1;
    if (is_glued && (run.args.size() > 3 || head.op != Op::name))
      throw Misread("a string can hold only one variable");
    using enum Repeat::Kind;
    const Repeat::Kind kind = is_block ? block : is_line ? lines : is_glued ? characters : words;
    const std::size_t id = new_repeat({kind, {}, run.args[0].value, last}, parent);
    if (is_block) return add_block(head.name, id);
    letters_.emplace_back(run.name, id);
    if (is_glued) {
      add_variable(head, id, false);
      model_.variables.back().is_character = true;
    }
    for (std::size_t i = 2; !is_glued && i < run.args.size(); ++i) add(run.args[i], id, is_line);
    letters_.pop_back();
  }

  void add_block(const std::string& name, std::size_t id) {
    if (!letters_.empty() || std::ranges::count(model_.repeats, name, &Repeat::name) > 0)
      throw Misread("a block can be used once, and not inside other rows");
    model_.repeats[id].name = name;
    const std::vector<Expr>& lines = format_.blocks.at(name);
    if (lines.empty()) throw Misread("the format of a " + name + " is missing");
    const auto starts_form = [](const Expr& it) { return it.op == Op::tuple && is_literal(it.args[0]); };
    if (!starts_form(lines[0])) return add_lines(lines, id);
    line_ = lines[0].id();
    model_.repeats[id].type = declare({"type", {}, id, line_});
    model_.repeats[id].forms.clear();
    for (auto begin = lines.begin(); begin != lines.end();) {
      const auto end = std::find_if(begin + 1, lines.end(), starts_form);
      std::vector<Expr> form(begin, end);
      const Int label = Resolver(model_).with_variables(form[0].args[0]).value;
      line_ = begin->id();
      if (std::ranges::count(model_.repeats[id].forms, label, &Repeat::Form::label) > 0)
        throw Misread("two alternatives start with the same literal");
      form[0].args.erase(form[0].args.begin());
      model_.repeats[id].forms.push_back({label});
      add_lines(std::move(form), id);
      begin = end;
    }
  }

  std::optional<std::size_t> twin_of(const Variable& variable) const {
    for (std::size_t id = 0; id < model_.variables.size(); ++id) {
      const Variable& other = model_.variables[id];
      if (other.name == variable.name && other.subscripts == variable.subscripts &&
          other.is_hidden == variable.is_hidden)
        return id;
    }
    return std::nullopt;
  }

  std::size_t declare(Variable variable) {
    if (twin_of(variable)) throw Misread("the format has two variables named " + variable.name);
    if (model_.variables.size() == most_variables) throw Misread("the format has too many variables");
    model_.variables.push_back(std::move(variable));
    return model_.variables.size() - 1;
  }

  // A variable is a string if a constraint says so, or speaks of its characters.
  bool is_string(const Variable& variable, bool is_in_block) const {
    const auto is_own = [&](const Expr& name) { return name.op == Op::name && name.name == variable.name; };
    return std::ranges::any_of(clauses_, [&](const Clause& clause) {
      return clause.body.has([&](const Expr& part) {
        if (part.op == Op::call && part.name == "string") return is_own(part.args[0]);
        return is_own(part) && !is_in_block && !variable.subscripts.empty() &&
               part.args.size() > variable.subscripts.size();
      });
    });
  }

  // Returns E from a constraint |S| = E, if E is known before the string is read.
  std::optional<Expr> stated_length(const Variable& variable) const {
    for (const Clause& clause : clauses_) {
      for (std::size_t side = 0; side < 2 && clause.body.op == Op::equal && clause.when.empty(); ++side) {
        const Expr& length = clause.body.args[side];
        if (length.op != Op::absolute || length.args[0].op != Op::name ||
            length.args[0].name != variable.name)
          continue;
        const std::vector<Expr>& given = length.args[0].args;
        Resolver names(model_);
        bool is_about_it = given.size() == variable.subscripts.size();
        for (std::size_t i = 0, slot = 0; is_about_it && i < given.size(); ++i) {
          if (variable.subscripts[i].empty() && is_bare_name(given[i]))
            names.bind(given[i].name, letters_[slot++].second);
          is_about_it = is_bare_name(given[i]) ? !format_.names.contains(given[i].name)
                                               : fixed_text(given[i]) == variable.subscripts[i] &&
                                                     !variable.subscripts[i].empty();
        }
        try {
          Expr last = names.resolved(clause.body.args[1 - side]);
          if (is_about_it && is_whole_length(last)) return last;
        } catch (const Misread&) {  // it comes later, so the constraint stays a rule
        }
      }
    }
    return std::nullopt;
  }

  void add_variable(const Expr& term, std::size_t repeat, bool is_glued) {
    const bool is_in_block = model_.repeats[repeat].kind == Repeat::Kind::block;
    Variable variable{term.name, {}, repeat, line_, 0, is_glued};
    std::size_t slots = 0;
    for (const Expr& subscript : term.args) {
      const bool is_slot = slots < letters_.size() && subscript == name_node(letters_[slots].first);
      const std::string text = is_slot ? "" : fixed_text(subscript);
      slots += is_slot ? 1 : 0;
      if (!is_slot && (text.empty() || text.starts_with('#')))
        throw Misread("a subscript of " + term.name + " is not understood");
      variable.subscripts.push_back(text);
    }
    if (slots < letters_.size()) throw Misread(term.name + " needs a subscript for the row that it is in");

    // Alternatives share the variables that they have in common.
    if (const std::optional<std::size_t> twin = twin_of(variable); twin && is_in_block) {
      const Repeat& own = model_.repeat_of(*twin);
      const std::vector<Item>& items = model_.repeats[repeat].forms.back().items;
      const bool is_whole = own.kind == Repeat::Kind::string;
      const Item item = is_whole ? Item{Item::Kind::repeat, own.id()} : Item{Item::Kind::variable, *twin};
      const auto is_same = [&](const Item& other) { return other.is_same(item); };
      if ((is_whole ? own.parent() : own.id()) == repeat && !is_glued &&
          std::ranges::none_of(items, is_same)) {
        if (is_whole && model_.variables[*twin - 1].is_hidden)
          append(repeat, {Item::Kind::variable, *twin - 1});
        return append(repeat, item);
      }
    }
    if (!is_glued && !model_.repeats[repeat].is_glued() && is_string(variable, is_in_block)) {
      std::optional<Expr> length = stated_length(variable);
      if (!length) {
        Variable hidden = variable;
        hidden.is_hidden = true;
        append(repeat, {Item::Kind::variable, declare(hidden)});
        length = mention_of(model_, model_.variables.size() - 1);
      }
      variable.repeat = repeat = new_repeat({Repeat::Kind::string, {}, 1, *length}, repeat);
      variable.is_character = true;
    }
    append(repeat, {Item::Kind::variable, declare(std::move(variable)), is_glued});
  }

  const ParsedFormat& format_;
  Model& model_;
  const std::vector<Clause>& clauses_;
  std::vector<std::pair<std::string, std::size_t>> letters_;  // of the runs that are open, and their repeats
  std::size_t line_ = 0;
};

}  // namespace

ParsedFormat parse_format(const Lines& lines) {
  constexpr std::size_t most_lines = 200;
  ParsedFormat format;
  std::string block;
  for (const Line& line : lines) try {
      if (const std::optional<Match> heading = block_heading.match(line.text)) {
        format.blocks[block = (*heading)[1]];
        continue;
      }
      if (format.blocks[block].size() == most_lines) throw Misread("the format has too many lines");
      const std::optional<Match> rows = each_row.match(line.text);
      const std::vector<Expr> items = parse_format_line(rows ? rows->before : line.text, format.names);
      if (items.empty()) continue;
      for (const Expr& item : items) {
        if (item.op == Op::name) format.names.insert(item.name);
      }
      if (!block.empty() && is_literal(items[0])) format.names.insert("type");
      Expr row{Op::tuple, with_runs_folded(items), line.number};
      if (rows) {
        const Expr last = parse_constraint((*rows)[3], format.names).at(0).body;
        row = {Op::list, {number((*rows)[2][0] - '0'), last, row}, line.number, (*rows)[1]};
      }
      format.blocks[block].push_back(std::move(row));
    } catch (const Misread& misread) {
      throw BadLine{line.number, misread.what()};
    }
  return format;
}

void add_format(Model& model, const ParsedFormat& format, const std::vector<Clause>& clauses) {
  FormatBuilder(format, model, clauses).build();
}

}  // namespace mahjong::spec
