#include "mahjong/spec/validator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>

#include "print.hpp"

namespace mahjong::spec {
namespace {

// Any other byte is written in octal, so that no text can end the literal or make a trigraph.
std::string literal_of(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    literal += is_plain ? std::string(1, byte) : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return literal + '"';
}

std::string constant_of(Int value) {
  if (value >= first_symbol && value < first_symbol + (1 << 24))
    return fmt::format("symbol({})", value - first_symbol);
  return value > -INT64_MAX && value < INT64_MAX ? fmt::format("number({})", value)
                                                 : fmt::format("large(\"{}\")", value);
}

class ValidatorWriter {
 public:
  explicit ValidatorWriter(const Model& model) : model_(model) {}

  std::string statements() {
    for (const std::string& word : model_.words) line(1, "words.push_back({});", literal_of(word));
    for (const Repeat& repeat : model_.repeats)
      line(1, "add_repeat({{{}}}, {});", fmt::join(repeat.path, ", "), repeat.first);
    for (const Variable& variable : model_.variables)
      line(1, "add_variable({}, {}, {});", literal_of(variable.name), variable.repeat, variable.places);
    write_row(0, 1);
    line(1, "read_end();");
    for (const Rule& rule : model_.rules) {
      if (rule.is_implied) continue;
      std::string holds = code_of(rule.holds);
      if (!rule.when.empty()) holds = fmt::format("implies(all({{{}}}), {})", list_of(rule.when), holds);
      line(1, "require({}, {},", rule.repeat, literal_of(text_of(model_, rule)));
      line(3, "[] {{ return {}; }});", holds);
    }
    for (const Distinct& distinct : model_.distincts) write(distinct);
    for (const Pairs& graph : model_.pairs) {
      if (!graph.vertices) continue;
      line(1, "require_connected({}, {}, {}, {}, [] {{ return {}; }});", graph.from, graph.to,
           graph.first_vertex, literal_of(graph_text(model_, graph)), code_of(*graph.vertices));
    }
    for (const Structure& structure : model_.structures) {
      // These are in the order of Structure::Kind.
      constexpr std::array tests{"is_forest", "is_dag", "are_parents", "are_brackets", "occur_equally"};
      line(1, "require_lists({}, {}, {}, {}, [] {{ return {}; }});", structure.variables.front(),
           structure.variables.back(), tests.at(static_cast<std::size_t>(structure.kind)),
           literal_of(text_of(model_, structure)), code_of(structure.times));
    }
    return text_;
  }

 private:
  template <class... Args>
  void line(std::size_t depth, fmt::format_string<Args...> code, Args&&... args) {
    text_ += std::string(2 * depth, ' ') + fmt::format(code, std::forward<Args>(args)...) + '\n';
  }

  std::string list_of(const std::vector<Expr>& exprs) {
    std::string list;
    for (const Expr& expr : exprs) list += (list.empty() ? "" : ", ") + code_of(expr);
    return list;
  }

  std::string code_of(const Expr& expr) {
    static const std::map<Op, std::string_view> functions{
        {Op::negate, "negated"},    {Op::add, "add"},           {Op::subtract, "subtract"},
        {Op::multiply, "multiply"}, {Op::divide, "divide"},     {Op::modulo, "modulo"},
        {Op::power, "power"},       {Op::absolute, "absolute"}, {Op::floor, "rounded_down"},
        {Op::min, "least"},         {Op::max, "greatest"},      {Op::gcd, "common_divisor"},
        {Op::less, "less"},         {Op::at_most, "at_most"},   {Op::equal, "equal"},
        {Op::unequal, "unequal"},   {Op::prime, "prime"},       {Op::member, "member"},
        {Op::all, "all"},           {Op::any, "any"},
    };
    if (expr.op == Op::number) return constant_of(expr.value);
    if (expr.op == Op::variable) return fmt::format("cell({}, {{{}}})", expr.id(), list_of(expr.args));
    if (expr.op == Op::index) return fmt::format("number(at[{}])", expr.id());
    if (expr.op == Op::sum) {
      const std::size_t number = sums_++;
      return fmt::format("sum({}, {}, {}, [] {{ return {}; }})", number, expr.id(), expr.args[1].id(),
                         code_of(expr.args[0]));
    }
    const bool takes_list = expr.op == Op::member || expr.op == Op::all || expr.op == Op::any;
    const std::string args = list_of(expr.args);
    return fmt::format("{}({})", functions.at(expr.op), takes_list ? '{' + args + '}' : args);
  }

  void write_row(std::size_t id, std::size_t depth) {
    const Repeat& repeat = model_.repeats[id];
    if (!repeat.type) return write_items(repeat, repeat.forms.front(), depth);
    write_cell(*repeat.type, "false", depth);
    for (const Repeat::Form& form : repeat.forms) {
      line(depth, "{}if (has_just_read({}, {})) {{", &form == repeat.forms.data() ? "" : "} else ",
           *repeat.type, constant_of(form.label));
      write_items(repeat, form, depth + 1);
    }
    line(depth, "}} else {{");
    line(depth + 1, "reject(\"no alternative starts with that\");");
    line(depth, "}}");
  }

  void write_items(const Repeat& repeat, const Repeat::Form& form, std::size_t depth) {
    for (const Item& item : form.items) {
      if (item.kind == Item::Kind::line_end) line(depth, "read_line_end();");
      const std::string is_glued =
          repeat.is_glued() ? fmt::format("at[{}] > {}", repeat.depth() - 1, repeat.first) : "false";
      if (item.kind == Item::Kind::variable) write_cell(item.id, item.is_glued ? "true" : is_glued, depth);
      if (item.kind != Item::Kind::repeat) continue;
      line(depth, "read_rows({}, {}, [] {{", item.id, code_of(model_.repeats[item.id].last));
      write_row(item.id, depth + 1);
      line(depth, "}});");
    }
  }

  void write_cell(std::size_t id, const std::string& is_glued, std::size_t depth) {
    const Variable& variable = model_.variables[id];
    if (variable.is_hidden)
      return line(depth, "read_length({}{});", id, model_.variables[id + 1].has_blanks ? ", true" : "");
    line(depth, "read_{}({}, {});", variable.is_character ? "character" : "word", id, is_glued);
  }

  void write(const Distinct& distinct) {
    line(1, "require_distinct({}, {}, {}, {{", distinct.fixed, distinct.is_unordered,
         literal_of(text_of(model_, distinct)));
    for (const Distinct::Key& key : distinct.keys)
      line(3, "{{{}, [] {{ return std::vector<Value>{{{}}}; }}}},", key.repeat, list_of(key.parts));
    line(1, "}});");
  }

  const Model& model_;
  std::string text_;
  std::size_t sums_ = 0;
};

}  // namespace

std::string validator_statements(const Model& model) { return ValidatorWriter(model).statements(); }

}  // namespace mahjong::spec
