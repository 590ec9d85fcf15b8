#include "read/notation/resolver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "evaluate.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

const TextRule plain_integer{R"(^(?:0|-?[1-9]\d{0,17})$)", "[[-12]]"};

bool is_block(const Model& model, std::size_t repeat) {
  return model.repeats[repeat].kind == Repeat::Kind::block;
}

// Returns the letter of a subscript such as i or i + 1.
const Expr* letter_in(const Expr& subscript) {
  const bool is_shifted =
      (subscript.op == Op::add || subscript.op == Op::subtract) && subscript.args[1].op == Op::number;
  const Expr& part = is_shifted ? subscript.args[0] : subscript;
  return is_bare_name(part) ? &part : nullptr;
}

// Returns how many fixed subscripts the variable has, if the name has them all.
std::optional<std::size_t> fit(const Variable& variable, const Expr& name) {
  if (variable.name != name.name || variable.is_hidden) return std::nullopt;
  std::size_t fixed = 0;
  for (std::size_t i = 0; i < variable.subscripts.size(); ++i) {
    if (variable.subscripts[i].empty()) continue;
    if (i >= name.args.size() || fixed_text(name.args[i]) != variable.subscripts[i]) return std::nullopt;
    ++fixed;
  }
  return fixed;
}

Expr at_indices(Expr expr, const std::vector<Expr>& indices) {
  if (expr.op == Op::index) return indices.at(expr.id());
  for (Expr& arg : expr.args) arg = at_indices(std::move(arg), indices);
  return expr;
}

}  // namespace

std::string fixed_text(const Expr& subscript) {
  return subscript.op == Op::number ? fmt::to_string(subscript.value)
         : is_bare_name(subscript)  ? subscript.name
                                    : "";
}

bool Resolver::is_variable(const std::string& name) const {
  return std::ranges::count(model_.variables, name, &Variable::name) > 0;
}

std::optional<std::size_t> Resolver::find(const Expr& name) const {
  std::optional<std::size_t> best;
  const auto rank = [&](std::size_t id) {
    const Variable& variable = model_.variables[id];
    return std::pair(fit(variable, name), variable.subscripts.size() == name.args.size());
  };
  for (std::size_t id = 0; id < model_.variables.size(); ++id) {
    if (rank(id).first && (!best || rank(id) > rank(*best))) best = id;
  }
  return best;
}

Expr Resolver::with_all_subscripts(Expr expr) const {
  // |A| is the length of an array, but |S| that of each string in one.
  const std::optional<std::size_t> measured =
      expr.op == Op::absolute && is_bare_name(expr.args[0]) ? find(expr.args[0]) : std::nullopt;
  if (measured && !model_.repeat_of(*measured).is_glued()) return expr;
  if (expr.op != Op::name) {
    for (Expr& arg : expr.args) arg = with_all_subscripts(std::move(arg));
    return expr;
  }
  const std::optional<std::size_t> found = find(expr);
  const auto variable = found ? model_.variables.begin() + static_cast<std::ptrdiff_t>(*found)
                              : std::ranges::find(model_.variables, expr.name, &Variable::name);
  if (variable == model_.variables.end()) return expr;
  const auto is_character = [](const Expr& part) { return part.name == any_character; };
  const std::size_t kept = !expr.args.empty() && expr.args.back().has(is_character) ? 1 : 0;
  const Repeat::Kind kind = model_.repeats[variable->repeat].kind;
  // A string that is named without a character's subscript is meant whole.
  const std::size_t wanted = variable->subscripts.size() + (kind == Repeat::Kind::string ? kept : 0) -
                             (kind == Repeat::Kind::characters ? 1 - kept : 0);
  // A fixed subscript, as in l_1, takes no letter.
  const std::size_t fixed = found ? fit(*variable, expr).value_or(0) : 0;
  while (expr.args.size() < wanted)
    expr.args.insert(expr.args.end() - static_cast<std::ptrdiff_t>(kept),
                     name_node('@' + std::to_string(expr.args.size() - kept - fixed)));
  if (expr.args.size() > wanted && kept == 1 && variable->is_character && is_character(expr.args.back()) &&
      kind != Repeat::Kind::string)
    expr.args.pop_back();
  return expr;
}

std::optional<std::pair<Expr, std::vector<Expr>>> Resolver::family_in(const Expr& expr) const {
  std::optional<std::pair<Expr, std::vector<Expr>>> family;
  expr.each([&](const Expr& name) {
    for (std::size_t i = 0; name.op == Op::name && !family && i < name.args.size() && !find(name); ++i) {
      const Expr* const letter = letter_in(name.args[i]);
      std::vector<Expr> values;
      for (const Variable& variable : model_.variables) {
        if (letter == nullptr || variable.name != name.name || i >= variable.subscripts.size()) continue;
        const std::string& text = variable.subscripts[i];
        if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) continue;
        if (std::ranges::count(values, number_of(text)) == 0) values.push_back(number_of(text));
      }
      if (!values.empty()) family.emplace(*letter, std::move(values));
    }
  });
  return family;
}

bool Resolver::passes_family(const Expr& expr) const {
  return expr.has([&](const Expr& name) {
    return name.op == Op::name && is_variable(name.name) && !name.args.empty() && !find(name);
  });
}

void Resolver::bind(const std::string& letter, std::size_t repeat, std::size_t rank) {
  if (const auto [entry, is_new] = ranks_.try_emplace(letter, rank); is_new || rank > entry->second) {
    entry->second = rank;
    letters_[letter] = repeat;
  }
}

Expr Resolver::mention(const Expr& name, std::size_t id) {
  const std::vector<std::size_t> path = model_.repeat_of(id).path;
  const std::vector<std::string> pattern = model_.variables[id].subscripts;
  std::vector<Expr> given;
  for (std::size_t i = 0; i < name.args.size(); ++i) {
    if (i >= pattern.size() || pattern[i].empty()) given.push_back(name.args[i]);
  }
  const auto lettered = static_cast<std::size_t>(
      std::ranges::count_if(path, [&](std::size_t level) { return !is_block(model_, level); }));
  // A statement may write x_i for the x of the i-th query.
  if (given.size() == lettered + 1 && lettered < path.size() && is_bare_name(given[0]))
    given.erase(given.begin());
  if (given.size() > lettered) throw Misread(name.name + " has more subscripts than in the format");
  Expr result{Op::variable, {}, id};
  for (auto subscript = given.begin(); const std::size_t level : path) {
    if (is_block(model_, level)) {
      result.args.push_back({Op::index, {}, result.args.size()});
    } else if (subscript != given.end()) {
      result.args.push_back(with_variables(*subscript++, true));
      if (const Expr* const letter = letter_in(result.args.back())) bind(letter->name, level, path.size());
      if (result.args.back().op == Op::number && result.args.back().value < model_.repeats[level].first)
        throw Misread(
            fmt::format("the subscripts of {} start at {}", name.name, model_.repeats[level].first));
    }
  }
  return result;
}

Expr Resolver::length_of(const Expr& name, std::size_t id) {
  const Expr whole = mention(name, id);
  if (whole.args.size() == model_.repeat_of(id).depth()) return {Op::absolute, {whole}};
  return folded(
      at_indices(count_of(model_.repeats[model_.repeat_of(id).path[whole.args.size()]]), whole.args));
}

Expr Resolver::symbol(const std::string& word) {
  if (plain_integer.finds(word)) return number(std::stoll(word));
  if (word.size() == 1) return number(symbol_for(word[0]));
  if (std::ranges::count(model_.words, word) == 0) model_.words.push_back(word);
  return number(first_word + (std::ranges::find(model_.words, word) - model_.words.begin()));
}

// A sum takes the letter that it names, or else all of them, or else the innermost cases or queries.
Expr Resolver::sum(Expr expr) {
  Resolver inner(model_);
  Expr term = inner.with_variables(expr.args[0]);
  std::size_t repeat = 0;
  std::size_t fixed = max_depth;
  if (term.op == Op::sum) {
    repeat = term.id();
    fixed = term.args[1].id();
    term = Expr(term.args[0]);
  }
  term.each([&](const Expr& part) {
    if (part.op == Op::variable && model_.repeat_of(part.id()).depth() > model_.repeats[repeat].depth())
      repeat = model_.variables[part.id()].repeat;
  });
  const std::vector<std::size_t> path = model_.repeats[repeat].path;
  const std::size_t inner_fixed = std::min(fixed, path.size());
  const bool takes_all = !inner.is_bound(expr.name);
  const auto takes = [&](const std::string& letter) {
    return takes_all || letter == expr.name || letter[0] == '@';
  };
  for (const auto& [letter, level] : inner.letters_) {
    if (takes(letter)) fixed = std::min(fixed, model_.repeats[level].depth() - 1);
  }
  for (std::size_t depth = inner_fixed; depth-- > 0;) {
    const bool is_named =
        model_.repeats[path[depth]].name == expr.name || (expr.name.size() < 3 && fixed >= inner_fixed);
    if (is_block(model_, path[depth]) && is_named) fixed = depth;
  }
  if (fixed >= inner_fixed ||
      (expr.name.size() > 2 && expr.name[0] != '#' && model_.repeats[path[fixed]].name != expr.name))
    throw Misread("its sum has nothing to range over");
  for (const auto& [letter, level] : inner.letters_) {
    const std::size_t depth = model_.repeats[level].depth() - 1;
    if (depth >= fixed && !takes(letter)) throw Misread("its sum must take the last subscripts");
    if (depth < fixed) bind(letter, level, 0);
    if (depth >= fixed) term = substituted(std::move(term), name_node(letter), {Op::index, {}, depth});
  }
  if (expr.args.size() > 1) {
    const Repeat level = model_.repeats[path[fixed]];
    const Expr last = with_variables(expr.args[2]);
    if (expr.args[1] != number(level.first) || constant_difference(with_indices(last), level.last) != 0)
      throw Misread("a sum must take all the values of its subscript");
  }
  return {Op::sum, {std::move(term), number(fixed)}, repeat};
}

Expr Resolver::with_variables(Expr expr, bool is_subscript) {
  if (expr.op == Op::word) return symbol(expr.name);
  if (expr.op == Op::sum) return sum(std::move(expr));
  if (expr.op == Op::absolute && expr.args[0].op == Op::name) {
    if (const std::optional<std::size_t> id = find(expr.args[0])) return length_of(expr.args[0], *id);
  }
  if (expr.op != Op::name) {
    for (Expr& arg : expr.args) arg = with_variables(std::move(arg), is_subscript);
    return expr;
  }
  const std::optional<std::size_t> id = find(expr);
  // The format may have an array i, or an i in its queries, while A_i still means any element.
  const bool is_elsewhere =
      id && (!model_.variables[*id].subscripts.empty() ||
             (model_.repeat_of(*id).name == "query" && expr.name >= "i" && expr.name <= "k"));
  const bool is_letter = expr.args.empty() && (!id || is_bound(expr.name) || (is_subscript && is_elsewhere));
  if (is_letter) return expr;
  if (id) return mention(expr, *id);
  throw Misread(fmt::format("the format has no {}{}", expr.name,
                            is_variable(expr.name) ? " with such subscripts" : ""));
}

Expr Resolver::with_indices(Expr expr) const {
  if (expr.op == Op::name && is_bound(expr.name))
    return {Op::index, {}, model_.repeats[repeat_of(expr.name)].depth() - 1};
  if (expr.op == Op::name)
    throw Misread(expr.name.size() > 2 ? "it is not understood at \"" + expr.name + '"'
                                       : "the format has no " + expr.name);
  for (Expr& arg : expr.args) arg = with_indices(std::move(arg));
  return expr;
}

std::size_t Resolver::range_of(const std::vector<Expr>& formulas) const {
  std::set<std::size_t> blocks;
  const auto add_blocks = [&](const auto& self, const Expr& expr, std::size_t depth) -> void {
    for (const Expr& arg : expr.args) self(self, arg, expr.op == Op::sum ? expr.args[1].id() : depth);
    for (std::size_t d = 0; expr.op == Op::variable && d < std::min(depth, expr.args.size()); ++d) {
      if (const std::size_t level = model_.repeat_of(expr.id()).path[d]; is_block(model_, level))
        blocks.insert(level);
    }
  };
  for (const Expr& formula : formulas) add_blocks(add_blocks, formula, max_depth);
  std::vector<std::size_t> levels(blocks.begin(), blocks.end());
  for (const auto& [letter, level] : letters_) levels.push_back(level);
  std::ranges::stable_sort(levels, {}, [&](std::size_t level) { return model_.repeats[level].depth(); });
  for (std::size_t i = 1; i < levels.size(); ++i) {
    if (model_.repeats[levels[i]].depth() == model_.repeats[levels[i - 1]].depth())
      throw Misread("it relates every row of one list to every row of another");
  }
  if (!levels.empty() && levels.size() != model_.repeats[levels.back()].depth())
    throw Misread("only a first subscript can vary while another is fixed");
  return levels.empty() ? 0 : levels.back();
}

}  // namespace mahjong::spec
