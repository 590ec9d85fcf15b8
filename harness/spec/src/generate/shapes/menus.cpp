// Says what each variable is, and which shapes it gets. Released schedules and data rest on these menus.
#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string.hpp>

#include "evaluate.hpp"
#include "generate/shapes/table.hpp"
#include "mahjong/spec/shapes.hpp"
#include "print.hpp"

namespace mahjong::spec {
namespace {

// A menu lists shapes by how often they break a program. With "a+b", each other variable that can have b
// gets it too.
constexpr auto menus = std::to_array<std::pair<Role, std::string_view>>({
    {Role::cases, "least least least most least least root least least least least most"},
    {Role::length, "most most most most most most most most half root few power"},
    {Role::side, "root root most root root few root most root least"},
    {Role::part, "half half most half root half few most"},
    {Role::number,
     "most special least half most few prime least random near-most divisors semiprime prime-gap power "
     "fibonacci pseudoprime any-size near-square zero semiprime1 power1 near-tie root pseudoprime1 "
     "pseudoprime2 few1 pseudoprime3 power2 most least"},
    {Role::row,
     "most+most random rising1 falling zero+zero organ-pipe collide bucket two-values outlier1 least+least "
     "prime special zigzag small python-collide divisors shuffled1 power near-most fibonacci rising "
     "semiprime valley few outlier2 alternating median-killer1 halves near-tie pseudoprime prime-gap "
     "near-square stride sawtooth falling1 copy outlier4 blocks any-size nearly-sorted power1 fibonacci1 "
     "mostly halves1 copy2 outlier5 semiprime1 palindrome"},
    {Role::weight, "most squared random least rising falling two-values any-size squared near-most few1"},
    {Role::type, "random halves random halves1 alternating random mostly mostly1 rising falling"},
    {Role::index,
     "widest random wide prefixes chain+halves narrow1 rising prefixes1 chain1+halves falling most least "
     "alternating nested random narrow half zigzag few"},
    {Role::string,
     "least outlier thue-morse+half random outlier1+half two-values alternating copy3 fibonacci-word "
     "palindrome most rising copy1 outlier2 common-prefix halves periodic ruler falling outlier3 copy "
     "periodic1 growing-runs mostly blocks copy2 outlier5 halves1"},
    {Role::grid,
     "open corridor random winding most mostly2 checkers spiral corridor1 slope least mostly winding1 "
     "pillars outlier1 common-prefix two-values falling mostly1 near-most small"},
    {Role::edge,
     "path+widest fan+squared star bushy2 path1 band star2 lattice+random comb+shuffled1 fork caterpillar "
     "path2+most hubs+squared broom cycle binary path3 star1 lattice1+random spider band2+squared star4 "
     "path4 caterpillar2 fan2+squared broom1 lattice2+any-size path5 band1+least"},
    {Role::parent, "path+widest star bushy comb+shuffled1 fork+random broom caterpillar binary spider"},
});

struct Entry {
  std::string shape;
  std::string partner;
};

std::vector<std::string> split(std::string_view text, const char* mark) {
  std::vector<std::string> parts;
  return boost::split(parts, text, boost::is_any_of(mark));
}

bool is_summed(const Model& model, std::size_t id) {
  return std::ranges::any_of(model.variables[id].watches,
                             [&](const Watch& watch) { return model.rules[watch.rule].holds.has(Op::sum); });
}

// Returns whether a comparison has this variable, and another that passes `test`.
template <class Test>
bool is_compared_with(const Model& model, std::size_t id, Op within, const Test& test) {
  return std::ranges::any_of(model.rules, [&](const Rule& rule) {
    return !rule.is_implied && rule.holds.has([&](const Expr& part) {
      const bool is_within = within == Op::at_most ? part.is_order() : part.op == within;
      return is_within && std::ranges::all_of(part.args, is_plain) && part.mentions(id) &&
             std::ranges::any_of(part.args,
                                 [&](const Expr& arg) { return arg.id() != id && test(arg.id()); });
    });
  });
}

std::size_t list_depth(const Model& model, std::size_t id) {
  const auto is_list = [&](std::size_t repeat) { return model.repeats[repeat].name != "case"; };
  return static_cast<std::size_t>(std::ranges::count_if(model.repeat_of(id).path, is_list));
}

bool is_in_product(const Model& model, std::size_t id) {
  return is_compared_with(model, id, Op::multiply,
                          [&](std::size_t other) { return other > id && model.variables[other].is_length; });
}

Role role_of_length(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  bool is_side = is_in_product(model, id);
  bool is_part = false;
  for (std::size_t other = 0; other < model.variables.size(); ++other) {
    const Variable& one = model.variables[other];
    is_side |= one.is_length && model.repeat_of(other).last.mentions(id) && is_summed(model, other);
    is_part |= other < id && one.is_hidden && variable.is_hidden && one.repeat == variable.repeat;
  }
  return is_side ? Role::side : is_part ? Role::part : Role::length;
}

// Pairs that nothing marks as a graph's or as intervals may be either.
bool may_be_edges(const Pairs& pairs) {
  return pairs.vertices || pairs.is_forest || pairs.is_dag || pairs.is_distinct || pairs.order == 0;
}

bool is_parent(const Model& model, std::size_t id) {
  const auto lists_parents = [&](const Structure& it) {
    return it.kind == Structure::Kind::parents && it.variables[0] == id;
  };
  const auto is_below_own_index = [&](const Rule& rule) {
    return rule.holds.is_order() && is_plain(rule.holds.args[0]) && rule.holds.args[0].id() == id &&
           rule.holds.args[1].has(Op::index) && !rule.holds.args[1].has(Op::variable);
  };
  return std::ranges::any_of(model.structures, lists_parents) ||
         std::ranges::any_of(model.rules, is_below_own_index);
}

// Pairs that come after a graph are its queries.
const Pairs* edges_with(const Model& model, std::size_t id) {
  auto first = std::ranges::find_if(model.pairs, may_be_edges);
  const auto unmarked = first;
  for (std::size_t earlier = 0; unmarked != model.pairs.end() && earlier < unmarked->from; ++earlier) {
    if (is_parent(model, earlier)) first = model.pairs.end();
  }
  for (auto pairs = unmarked; pairs != model.pairs.end(); ++pairs) {
    const bool is_graph = pairs == first || pairs->vertices || pairs->is_forest || pairs->is_dag;
    if (is_graph && (pairs->from == id || pairs->to == id)) return &*pairs;
  }
  return nullptr;
}

std::vector<Entry> menu_of(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  const Role role = role_of(model, id);
  std::string menu(std::ranges::find(menus, role, &std::pair<Role, std::string_view>::first)->second);
  bool is_sum_limited = false;
  bool is_long = false;
  for (std::size_t other = 0; other < model.variables.size(); ++other) {
    const Variable& one = model.variables[other];
    if (!one.is_length || one.counts_cases) continue;
    is_sum_limited |= is_summed(model, other);
    is_long |= one.range.most > 2000;
  }
  if (role == Role::cases && !is_sum_limited && !is_long) menu = "most most most root";
  const auto is_beside = [&](const Variable& one) {
    return &one != &variable && one.repeat == variable.repeat;
  };
  if (role == Role::row && std::ranges::any_of(model.variables, is_beside))
    menu.insert(menu.find(" rising1"), " line near-line nested line1 near-tie copy parabola");
  if (role == Role::side && !is_in_product(model, id)) menu = "most root root most most few root most";
  if (role == Role::length && variable.repeat != 0 && is_summed(model, id)) menu += " greedy";
  if (const Pairs* const pairs = edges_with(model, id);
      pairs != nullptr && !pairs->vertices && !pairs->is_distinct)
    menu += " random widest narrow1 prefixes";
  const Int span = variable.members.empty() && variable.range.most < first_symbol
                       ? std::min(variable.range.most, variable.range.most - variable.range.least)
                       : 0;
  std::vector<Entry> entries;
  for (const std::string& word : split(menu, " ")) {
    const std::vector<std::string> parts = split(word + '+', "+");
    if (variant_named(parts[0]).value().shape->least_span <= std::max(span, Int{0}))
      entries.push_back({parts[0], parts[1]});
  }
  return entries;
}

bool is_single(Role role) { return role <= Role::number; }

std::string any_shape_for(const Model& model, std::size_t id, Random& random) {
  const std::vector<Entry> menu = menu_of(model, id);
  const std::size_t first = random.below(menu.size());
  return menu[std::min(first, random.below(2 * menu.size()))].shape;
}

// The two ends of an edge or a query have one shape.
void join_ends(const Model& model, Shapes& shapes, std::size_t changed) {
  for (const Pairs& pairs : model.pairs) {
    if (role_of(model, pairs.from) != Role::edge) continue;
    shapes[pairs.from] = shapes[pairs.to] = shapes[changed == pairs.to ? pairs.to : pairs.from];
  }
}

}  // namespace

Role role_of(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  const Repeat& rows = model.repeat_of(id);
  const auto is_beside = [&](std::size_t other) { return model.variables[other].repeat == variable.repeat; };
  if (variable.counts_cases) return Role::cases;
  if (variable.is_length || variable.is_long_length) return role_of_length(model, id);
  if (list_depth(model, id) == 0) return Role::number;
  if (rows.type == id) return Role::type;
  if (edges_with(model, id) != nullptr) return Role::edge;
  if (list_depth(model, id) == 1 && is_parent(model, id)) return Role::parent;
  if (list_depth(model, id) >= 2) {
    const auto is_own_length = [&](const Expr& part) {
      return part.op == Op::variable && list_depth(model, part.id()) > 0 &&
             !is_compared_with(model, part.id(), Op::equal, [](std::size_t) { return true; }) &&
             !model.variables[part.id()].range.is_known();
    };
    if (!rows.last.has(is_own_length) && !rows.last.has(Op::index) &&
        model.repeats[rows.parent()].name.empty())
      return Role::grid;
  }
  if (rows.is_glued()) return Role::string;
  const bool is_alone = rows.kind == Repeat::Kind::words;
  if ((!variable.points_at.empty() && !is_alone) || is_compared_with(model, id, Op::at_most, is_beside))
    return Role::index;
  const auto is_weighed = [&](const Pairs& pairs) {
    return is_beside(pairs.from) && edges_with(model, pairs.from);
  };
  return std::ranges::any_of(model.pairs, is_weighed) ? Role::weight : Role::row;
}

std::size_t sweep_length(const Model& model) {
  std::array<std::size_t, 2> longest{};
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    std::size_t& length = longest[is_single(role_of(model, id)) ? 1 : 0];
    length = std::max(length, menu_of(model, id).size());
  }
  return longest[0] > 0 ? longest[0] : longest[1];
}

Shapes shapes_at(const Model& model, std::uint64_t turn, std::uint64_t seed) {
  Random random(seed, turn);
  const bool is_swept = turn < sweep_length(model);
  const bool shares_shapes = random.one_in(2);
  Shapes shapes;
  std::vector<std::string> partners;
  std::array<std::size_t, menus.size()> firsts{};  // by role: the first variable with it, from 1
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Role role = role_of(model, id);
    const std::vector<Entry> menu = menu_of(model, id);
    std::size_t& first = firsts[static_cast<std::size_t>(role)];
    const Entry& entry =
        menu[is_swept ? (role == Role::length ? 0 : turn % menu.size()) : random.below(menu.size())];
    const bool follows =
        first > 0 && !is_single(role) && std::ranges::count(menu, shapes[first - 1], &Entry::shape) > 0;
    shapes.push_back(follows && (is_swept || shares_shapes) ? shapes[first - 1] : entry.shape);
    if (shapes.back() == entry.shape && !entry.partner.empty()) partners.push_back(entry.partner);
    if (first == 0) first = id + 1;
  }
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const Role role = role_of(model, id);
    if (role < Role::part || role > Role::index) continue;
    for (const std::string& partner : partners) {
      if (std::ranges::count(menu_of(model, id), partner, &Entry::shape) > 0) shapes[id] = partner;
    }
  }
  join_ends(model, shapes, 0);
  return shapes;
}

Shapes with_other_numbers(const Model& model, Shapes shapes, std::uint64_t seed) {
  Random random(seed, 0);
  const Shapes before = shapes;
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    const auto asks = [&](std::size_t list) {
      return std::ranges::any_of(menu_of(model, list), [&](const Entry& entry) {
        return entry.shape == before[list] && entry.partner == before[id];
      });
    };
    bool is_asked_for = false;
    for (std::size_t list = 0; list < shapes.size(); ++list) is_asked_for |= asks(list);
    const Role role = role_of(model, id);
    if (is_asked_for || (role != Role::number && role != Role::part)) continue;
    shapes[id] = random.percent(60) ? random.pick({"most", "least"}) : any_shape_for(model, id, random);
  }
  return shapes;
}

Shapes with_one_changed(const Model& model, Shapes shapes, std::uint64_t seed) {
  Random random(seed, 0);
  if (shapes.empty()) return shapes;
  const std::size_t id = random.below(shapes.size());
  const std::string old = shapes[id];
  for (unsigned tries = 0; tries < 8 && shapes[id] == old; ++tries)
    shapes[id] = any_shape_for(model, id, random);
  join_ends(model, shapes, id);
  return shapes;
}

Shapes shapes_for_word(const Model& model, std::string_view word, std::uint64_t seed) {
  Random random(seed, 1);
  Shapes shapes = shapes_at(model, sweep_length(model), seed);
  bool is_held = false;
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    const Variable& variable = model.variables[id];
    const auto can_be = [&](char letter) {
      const Int symbol = symbol_for(letter);
      return variable.range.holds(symbol) &&
             (variable.members.empty() || std::ranges::binary_search(variable.members, symbol));
    };
    if (variable.is_length) shapes[id] = "most";
    if (!model.repeat_of(id).is_glued() || !std::ranges::all_of(word, can_be)) continue;
    shapes[id] = random.pick({"word", "word1", "word1", "word2", "word2", "word3"});
    is_held = true;
  }
  return is_held ? shapes : Shapes{};
}

bool are_shapes_of(const Model& model, const Shapes& shapes) {
  for (std::size_t id = 0; id < shapes.size() && shapes.size() == model.variables.size(); ++id) {
    const std::optional<Variant> variant = variant_named(shapes[id]);
    const Role role = role_of(model, id);
    if (!variant || (variant->shape->is_graph && role != Role::edge && role != Role::parent)) return false;
  }
  return shapes.size() == model.variables.size();
}

bool need_few_values(const Shapes& shapes) { return std::ranges::count(shapes, "near-line") > 0; }

// Variables with the same words stand together. A length that is as long as it can be goes without saying.
std::string shapes_text(const Model& model, const Shapes& shapes) {
  std::vector<std::pair<std::string, std::string>> clauses;  // the words, and the variables
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    const Role role = role_of(model, id);
    if (shapes[id] == (role == Role::cases ? "least" : role < Role::number ? "most" : "")) continue;
    const auto [shape, number] = variant_named(shapes[id]).value();
    const std::vector<std::string> all = split(shape->words, "|");
    const std::string& words = all[number % all.size()];
    const auto same = std::ranges::find(clauses, words, &std::pair<std::string, std::string>::first);
    if (same == clauses.end())
      clauses.emplace_back(words, name_of(model, id));
    else
      same->second += ", " + name_of(model, id);
  }
  std::string text;
  for (const auto& [words, names] : clauses)
    text += fmt::format("{}{}: {}", text.empty() ? "" : "; ", names, words);
  return text;
}

}  // namespace mahjong::spec
