#include "read/notation/syntax.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "evaluate.hpp"

namespace mahjong::spec {
namespace {

using Kind = Token::Kind;

constexpr unsigned deepest = 30;

bool is_constant(const Expr& expr) { return !expr.has(Op::name); }

bool is_order(const std::string& mark) { return mark.starts_with('<') || mark.starts_with('>'); }

Expr grouped(Op op, std::vector<Expr> parts) {
  return parts.size() == 1 ? parts[0] : Expr{op, std::move(parts)};
}

const std::map<std::string_view, Op>& relations() {
  static const std::map<std::string_view, Op> table{{"<", Op::less},  {"<=", Op::at_most},
                                                    {">", Op::less},  {">=", Op::at_most},
                                                    {"=", Op::equal}, {"!=", Op::unequal}};
  return table;
}

Expr related(const std::string& mark, const Expr& left, const Expr& right) {
  return mark[0] == '>' ? binary(relations().at(mark), right, left)
                        : binary(relations().at(mark), left, right);
}

// Returns `subject in members`, where an ellipsis stands for all that lies between its neighbours.
Expr membership(const Expr& subject, const std::vector<Expr>& members) {
  Expr result{Op::member, {subject}};
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (members[i].op != Op::ellipsis) {
      result.args.push_back(members[i]);
      continue;
    }
    if (i == 0 || i + 1 == members.size()) throw Misread("an ellipsis needs a value on each side");
    const Expr& least = members[i - 1];
    const Expr& most = members[i + 1];
    if (least.op == Op::word && most.op == Op::word && least.name.size() == 1 && most.name.size() == 1) {
      for (int letter = least.name[0] + 1; letter < most.name[0]; ++letter)
        result.args.push_back({Op::word, {}, 0, {static_cast<char>(letter)}});
    } else if (const Int span = constant_difference(most, least).value_or(1000);
               span > 9 && i + 2 == members.size() && constant_difference(least, members[0]) == i - 1) {
      return {Op::all, {at_most(members[0], subject), at_most(subject, most)}};
    } else if (span > 0 && span < 1000 &&
               (i < 2 || members[i - 2].op != Op::number ||
                constant_difference(least, members[i - 2]) == 1)) {
      for (Int step = 1; step < span; ++step) result.args.push_back(folded(least + number(step)));
    } else {
      throw Misread("the values that its ellipsis stands for are not clear");
    }
  }
  if (result.args.size() == 2) result.op = Op::equal;
  return result;
}

class Parser {
 public:
  Parser(std::string_view text, const Names& names) : tokens_(tokens_in(text)), names_(names) {}

  Clause clause() {
    Clause clause;
    while (sees("if") || sees("for")) {
      std::vector<Expr>& conditions = next().text == "if" ? clause.when : clause.ranges;
      conditions.push_back(any(true));
      expect(":");
    }
    clause.body = any(true);
    if (peek().kind != Kind::end) fail();
    clause.ranges.insert(clause.ranges.end(), ranges_.begin(), ranges_.end());
    return clause;
  }

  std::vector<Expr> format_line() {
    std::vector<Expr> items;
    while (peek().kind != Kind::end) {
      const bool is_glued = peek().is_glued;
      items.push_back(name_or_atom());
      const Op op = items.back().op;
      if (op != Op::name && op != Op::number && op != Op::word && op != Op::ellipsis)
        throw Misread("a format holds only variables, literals and ellipses");
      if (op != Op::number) items.back().value = is_glued ? 1 : 0;
    }
    return items;
  }

 private:
  const Token& peek(std::size_t skip = 0) const { return tokens_[std::min(at_ + skip, tokens_.size() - 1)]; }
  Token next() { return tokens_[std::min(at_++, tokens_.size() - 1)]; }
  bool sees(std::string_view text, std::size_t ahead = 0) const {
    return peek(ahead).kind != Kind::word && peek(ahead).text == text;
  }
  bool accept(std::string_view text) { return sees(text) && (++at_, true); }
  void expect(std::string_view text) {
    if (!accept(text)) fail();
  }
  [[noreturn]] void fail() const {
    throw Misread(peek().kind == Kind::end ? "it ends too soon"
                                           : "it is not understood at \"" + peek().text + '"');
  }
  bool sees_relation() const { return peek().kind != Kind::word && relations().contains(peek().text); }
  bool sees_keyword() const { return sees("and") || sees("or") || sees("in") || sees("not"); }

  // With `has_lists`, a comma joins the members of a list, or else two conditions.
  Expr any(bool has_lists) {
    std::vector<Expr> parts{all(has_lists)};
    while (accept("or")) parts.push_back(all(has_lists));
    return grouped(Op::any, std::move(parts));
  }

  Expr all(bool has_lists) {
    std::vector<Expr> parts{chain(has_lists)};
    for (bool has_comma = false; (has_comma = has_lists && accept(",")) || sees("and");) {
      if (!accept("and") && has_comma && sees("or")) break;
      parts.push_back(chain(has_lists));
    }
    return grouped(Op::all, std::move(parts));
  }

  std::vector<Expr> operands(bool has_lists) {
    std::vector<Expr> items{terms()};
    while (has_lists && sees(",") && !sees("and", 1) && !sees("or", 1)) {
      ++at_;
      items.push_back(terms());
    }
    return items;
  }

  Expr chain(bool has_lists) {
    std::vector<Expr> sides{listed(operands(has_lists))};
    if (const bool is_denied = accept("not"); is_denied || sees("in")) {
      expect("in");
      const Expr set = atom();
      if (set.op != Op::set) throw Misread("\"in\" needs a set in braces");
      if (!is_denied) return membership(sides[0], set.args);
      return binary(Op::unequal, sides[0], listed(set.args));
    }
    std::vector<std::string> marks;
    while (sees_relation()) {
      marks.push_back(next().text);
      const std::size_t start = at_;
      std::vector<Expr> items = operands(has_lists);
      // In "1 <= a <= N, 1 <= b <= N" the comma ends the chain, and in "1 <= a, b <= N" it does not.
      const bool goes_on = items.size() > 1 && (sees_relation() || sees("in"));
      const bool is_list_of_bounds =
          marks.size() == 1 && (is_constant(sides[0]) || (is_order(marks[0]) && is_order(peek().text)));
      const bool ends_at_comma =
          goes_on && (!is_list_of_bounds || is_constant(items[0]) || is_constant(items[1]));
      if (goes_on && !ends_at_comma && sides[0].op == Op::name)
        throw Misread("its comma may part two comparisons, or the members of a list; write them apart");
      if (ends_at_comma) {
        at_ = start;
        sides.push_back(terms());
        break;
      }
      if (items.size() > 1 && marks == std::vector<std::string>{"="} &&
          std::ranges::all_of(items.begin(), items.end() - 1, is_constant))
        return membership(sides[0], items);
      sides.push_back(listed(std::move(items)));
    }
    return marks.empty() ? sides[0] : comparisons(std::move(sides), std::move(marks));
  }

  Expr comparisons(std::vector<Expr> sides, std::vector<std::string> marks) {
    std::vector<Expr> parts;
    for (std::size_t dots = 0; (dots = first_ellipsis(sides)) < sides.size();) {
      const Run run = fold(sides, dots);
      const std::string mark = marks[dots];
      const Expr letter = name_node(letter_);
      const Expr successor = letter + number(1);
      parts.push_back(related(mark, run.unit.back(), substituted(run.unit[0], letter, successor)));

      // "1 = A_1 < ... < A_N" fixes an end, and bounds the rest.
      for (const auto& [side, end] : {std::pair{run.begin - 1, run.first}, {run.end - 1, run.last}}) {
        if (side >= marks.size() || marks[side] != "=" || mark == "=") continue;
        if (run.unit.size() > 1) throw Misread("its ellipsis is not understood");
        parts.push_back(binary(Op::equal, substituted(run.unit[0], letter, end),
                               sides[side < dots ? side : run.begin + 1]));
        marks[side] = mark.substr(0, 1) + '=';
      }
      const auto begin = marks.begin() + static_cast<std::ptrdiff_t>(run.begin);
      const auto end = marks.begin() + static_cast<std::ptrdiff_t>(run.end - 1);
      if (mark == "!=" || std::count(begin, end, mark) != end - begin)
        throw Misread("its ellipsis is not understood");
      marks.erase(begin + static_cast<std::ptrdiff_t>(run.unit.size() - 1), end);
    }
    const bool are_all_equal = std::ranges::count(marks, "=") == std::ssize(marks);
    for (std::size_t i = 0; i < marks.size(); ++i)
      parts.push_back(related(marks[i], sides[i], are_all_equal ? sides.back() : sides[i + 1]));
    return grouped(Op::all, std::move(parts));
  }

  static std::size_t first_ellipsis(const std::vector<Expr>& items) {
    return static_cast<std::size_t>(std::ranges::find(items, Op::ellipsis, &Expr::op) - items.begin());
  }

  // Replaces the run around an ellipsis by its unit, with a new letter for its index.
  Run fold(std::vector<Expr>& items, std::size_t dots) {
    letter_ = '#' + std::to_string(ranges_.size());
    const std::optional<Run> run = run_around(items, dots, letter_);
    if (!run) throw Misread("its ellipsis is not understood");
    const auto place = items.erase(items.begin() + static_cast<std::ptrdiff_t>(run->begin),
                                   items.begin() + static_cast<std::ptrdiff_t>(run->end));
    items.insert(place, run->unit.begin(), run->unit.end());
    ranges_.push_back(at_most(run->first, name_node(letter_)));
    ranges_.push_back(at_most(name_node(letter_), run->last));
    return *run;
  }

  Expr listed(std::vector<Expr> items) {
    for (std::size_t dots = 0; items.size() > 1 && (dots = first_ellipsis(items)) < items.size();)
      fold(items, dots);
    return grouped(Op::list, std::move(items));
  }

  Expr terms() {
    std::vector<Expr> items{factors()};
    std::vector<Op> signs;
    while (sees("+") || sees("-")) {
      signs.push_back(next().text == "+" ? Op::add : Op::subtract);
      items.push_back(factors());
    }
    if (const std::size_t dots = first_ellipsis(items); dots < items.size() && !signs.empty()) {
      const Run run = fold(items, dots);
      if (run.unit.size() > 1 || std::ranges::count(signs, Op::subtract) > 0)
        throw Misread("its ellipsis is not understood");
      items[run.begin] = {Op::sum, {run.unit[0], run.first, run.last}, 0, letter_};
    }
    Expr total = items[0];
    for (std::size_t i = 1; i < items.size(); ++i) total = binary(signs[i - 1], std::move(total), items[i]);
    return folded(std::move(total));
  }

  Expr factors() {
    Expr product = signed_power();
    for (;;) {
      const bool is_implied =
          (peek().kind == Kind::name && !sees_keyword()) || sees("(") || (sees("|") && bars_ == 0);
      if (product.op == Op::ellipsis || !(is_implied || sees("*") || sees("/") || sees("%"))) return product;
      const std::string mark = is_implied ? "*" : next().text;
      const Expr factor = folded(signed_power());
      if (mark == "/" && (factor.op != Op::number || factor.value <= 0))
        throw Misread("only a positive constant can divide");
      const Op op = mark == "*" ? Op::multiply : mark == "/" ? Op::divide : Op::modulo;
      product = binary(op, std::move(product), factor);
    }
  }

  Expr signed_power() {
    if (++depth_ > deepest) throw Misread("it is nested too deeply");
    Expr result = accept("-") ? Expr{Op::negate, {signed_power()}} : atom();
    if (result.op != Op::negate && accept("^")) result = binary(Op::power, std::move(result), signed_power());
    --depth_;
    return result;
  }

  // Reads up to `close`. Within a set, words and an ellipsis part the members as a comma does.
  std::vector<Expr> items_until(std::string_view close, bool is_set = false) {
    const unsigned bars = std::exchange(bars_, 0);
    std::vector<Expr> items;
    while (!accept(close)) {
      const bool is_parted = accept(",") || items.empty() || sees("...") || items.back().op == Op::ellipsis;
      if (!(is_set && (accept("and") || accept("or"))) && !is_parted) fail();
      items.push_back(is_set ? terms() : any(false));
    }
    if (items.empty()) throw Misread("it has empty brackets");
    bars_ = bars;
    return items;
  }

  Expr with_subscripts(Expr subject) {
    while (sees("_") || sees("[")) {
      const bool is_bracket = next().text == "[";
      const std::vector<Expr> subscripts = is_bracket                  ? items_until("]")
                                           : accept("{")               ? items_until("}")
                                           : peek().kind == Kind::name ? std::vector{name_node(next().text)}
                                                                       : std::vector{atom()};
      for (Expr& item : subject.op == Op::list ? std::span(subject.args) : std::span(&subject, 1)) {
        if (item.op != Op::name) throw Misread("only a variable takes a subscript");
        item.args.insert(item.args.end(), subscripts.begin(), subscripts.end());
      }
    }
    return subject;
  }

  Expr name_or_atom() { return peek().kind == Kind::name ? with_subscripts(name_node(next().text)) : atom(); }

  Expr atom() {
    if (accept("...")) return {Op::ellipsis};
    if (accept("(")) return grouped(Op::tuple, items_until(")"));
    if (accept("{")) {
      const bool is_group = at_ == 1 || tokens_[at_ - 2].text != "in";
      std::vector<Expr> items = items_until("}", true);
      return is_group ? grouped(Op::set, std::move(items)) : Expr{Op::set, std::move(items)};
    }
    if (accept("|")) {
      ++bars_;
      Expr inner = terms();
      --bars_;
      expect("|");
      if (inner.op != Op::list) return {Op::absolute, {std::move(inner)}};
      for (Expr& item : inner.args) item = {Op::absolute, {item}};
      return inner;
    }
    if (peek().kind == Kind::number) return number_of(next().text);
    if (peek().kind == Kind::word) return {Op::word, {}, 0, next().text};
    if (peek().kind != Kind::name || sees_keyword()) fail();
    return names_.contains(peek().text) || peek().text.size() < 3 || sees("graph") ? variable() : function();
  }

  // Letters that are no variable together may be a product of variables and indices, as HW is.
  Expr variable() {
    const std::string text = peek().text;
    const auto is_factor = [&](char letter) {
      return names_.contains(std::string{letter}) || (text.size() == 2 && letter >= 'i' && letter <= 'k');
    };
    if (text.size() > 1 && !names_.contains(text) && std::ranges::all_of(text, is_factor)) {
      tokens_[at_].text.erase(0, 1);
      tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(at_), {Kind::name, text.substr(0, 1)});
    }
    return with_subscripts(name_node(next().text));
  }

  Expr function() {
    static const std::map<std::string_view, Op> functions{
        {"min", Op::min},    {"max", Op::max},   {"abs", Op::absolute}, {"floor", Op::floor},
        {"ceil", Op::floor}, {"gcd", Op::gcd},   {"prime", Op::prime},  {"each", Op::list},
        {"sum", Op::sum},    {"count", Op::sum}, {"dyadic", Op::member}};
    static const Names calls{"string",   "places",   "distinct", "unique",    "tree", "connected",
                             "directed", "loopless", "single",   "forest",    "dag",  "acyclic",
                             "parents",  "brackets", "occurs",   "palindrome"};
    if (!functions.contains(peek().text) && !calls.contains(peek().text)) return variable();
    const std::string name = next().text;
    const Op op = calls.contains(name) ? Op::call : functions.at(name);
    if (op == Op::sum) return sum();
    if (!accept("(") && !accept("{")) fail();
    std::vector<Expr> args = items_until(tokens_[at_ - 1].text == "(" ? ")" : "}", op == Op::list);
    if (op == Op::list) return with_subscripts(listed(std::move(args)));
    if (op == Op::call) return {op, std::move(args), 0, name};
    if (op == Op::member) return as_power_of_two(args[0]);
    if ((op == Op::min || op == Op::max) && args.size() == 1) return {Op::extreme, std::move(args), 0, name};
    if ((op >= Op::min && op <= Op::gcd) != (args.size() > 1))
      throw Misread(name + " has the wrong number of arguments");
    if (name == "ceil") return {Op::negate, {{op, {{Op::negate, {args[0]}}}}}};
    Expr result = args.size() > 1 ? args[0] : Expr{op, {args[0]}};
    for (std::size_t i = 1; i < args.size(); ++i) result = binary(op, std::move(result), args[i]);
    return result;
  }

  // Reads "(A_i)", "_{j}(A_{i,j})" or "_{i=1}^N A_i". The node's name is the index, and its bounds follow the
  // term.
  Expr sum() {
    Expr total{Op::sum, {{}}};
    if (accept("_")) {
      const bool has_braces = accept("{");
      if (peek().kind != Kind::name) fail();
      total.name = next().text;
      if (has_braces && accept("=")) total.args.push_back(terms());
      if (has_braces) expect("}");
    }
    if (total.args.size() > 1) {
      expect("^");
      total.args.push_back(name_or_atom());
    }
    if (++depth_ > deepest) throw Misread("it is nested too deeply");
    total.args[0] = sees("(") ? atom() : factors();
    --depth_;
    if (total.args[0].has(Op::list) && !total.args[0].is_condition())
      throw Misread("it is not clear what is summed");
    return total;
  }

  std::vector<Token> tokens_;
  const Names& names_;
  std::size_t at_ = 0;
  unsigned bars_ = 0;  // that are open
  unsigned depth_ = 0;
  std::vector<Expr> ranges_;  // of the letters that stand for ellipses
  std::string letter_;        // the newest of those
};

// Splits a condition at each "and", and repeats a part for each member of a list in it.
void add_parts(const Expr& expr, std::vector<Expr>& parts) {
  constexpr std::size_t most_parts = 400;
  const Expr* list = nullptr;
  expr.each([&](const Expr& part) { list = list == nullptr && part.op == Op::list ? &part : list; });
  if (expr.op == Op::all) {
    for (const Expr& part : expr.args) add_parts(part, parts);
  } else if (list != nullptr && !(expr.op == Op::call && expr.name == "distinct")) {
    for (const Expr& member : list->args) add_parts(substituted(expr, *list, member), parts);
  } else {
    if (parts.size() == most_parts) throw Misread("its lists are too long");
    parts.push_back(expr);
  }
}

}  // namespace

std::vector<Clause> parse_constraint(std::string_view text, const Names& names) {
  const Clause whole = Parser(text, names).clause();
  Clause shared;
  for (const Expr& condition : whole.when) add_parts(condition, shared.when);
  for (const Expr& range : whole.ranges) add_parts(range, shared.ranges);
  std::vector<Expr> bodies;
  add_parts(whole.body, bodies);
  std::vector<Clause> clauses(bodies.size(), shared);
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    clauses[i].body = bodies[i];
    // unique(P, Q) speaks of each list apart, and distinct(P, Q) of both together.
    if (bodies[i].op == Op::call && bodies[i].name == "unique") clauses[i].body.name = "distinct";
  }
  return clauses;
}

std::vector<Expr> parse_format_line(std::string_view text, const Names& names) {
  return Parser(text, names).format_line();
}

}  // namespace mahjong::spec
