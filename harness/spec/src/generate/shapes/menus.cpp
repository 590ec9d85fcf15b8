// Says which shapes each variable gets. Released schedules and data rest on these menus.
#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string.hpp>
#include <set>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "generate/shapes/table.hpp"
#include "mahjong/spec/generate.hpp"
#include "mahjong/spec/shapes.hpp"
#include "print.hpp"

namespace mahjong::spec {
namespace {

// A menu lists shapes by how often they break a program. With "a+b", each other variable that can have b
// gets it too. With "a+root" only the number of vertices does, which makes a graph dense.
constexpr auto menus = std::to_array<std::pair<Role, std::string_view>>({
    {Role::cases, "least least least most least least root least least least least most"},
    {Role::length, "most most most most most most most most half root few power"},
    {Role::side, "root root most root root few root most root least"},
    {Role::part, "half half most half root half few2 most few"},
    {Role::number,
     "most medley+medley special least half most few prime least random near-most divisors semiprime digits "
     "prime-gap power fibonacci pseudoprime any-size near-square zero semiprime1 power1 near-tie root "
     "pseudoprime1 pseudoprime2 few1 pseudoprime3 power2 most least"},
    {Role::row,
     "most+most random rising1 falling zero+zero organ-pipe collide bucket two-values outlier1 least+least "
     "prime medley zigzag small python-collide divisors shuffled1 few2+narrow8 near-most middle-killer1 "
     "power special fibonacci rising semiprime valley few outlier2 alternating median-killer1 halves "
     "constant near-tie pseudoprime prime-gap near-square stride sawtooth falling1 copy outlier4 blocks "
     "any-size nearly-sorted power1 fibonacci1 mostly halves1 copy2 outlier5 semiprime1 palindrome"},
    {Role::weight,
     "most squared random least rising falling two-values constant any-size squared near-most few1"},
    {Role::type, "random halves random halves1 alternating random mostly mostly1 rising falling constant"},
    {Role::index,
     "widest random wide prefixes chain+halves narrow1 rising prefixes1 chain1+halves falling most least "
     "alternating nested mixed narrow half zigzag few aligned narrow8"},
    {Role::string,
     "least outlier thue-morse+half random outlier1+half two-values+few2 alternating copy3 fibonacci-word "
     "palindrome growing-runs1 most rising copy1 outlier2 common-prefix halves mostly+few2 periodic ruler "
     "falling outlier3 thue-morse+aligned copy periodic1 growing-runs blocks copy2 outlier5 halves1 "
     "constant"},
    {Role::grid,
     "open corridor random winding most mostly2 checkers spiral corridor1 slope least mostly winding1 "
     "pillars outlier1 common-prefix two-values falling mostly1 near-most small"},
    {Role::edge,
     "path+mixed fan+squared star bushy2 path1+widest band star4 lattice+random comb+shuffled1 fork bushes "
     "hubs+squared path2+most broom cycle binary caterpillar path3 star1 lattice1+random spider "
     "band2+squared star2 path4 caterpillar2 fan2+squared broom1 lattice2+any-size path5 band1+least"},
    {Role::parent,
     "path+mixed star fork+mixed bushy comb+shuffled1 bushes path+widest broom caterpillar binary spider"},
});

// With no edges to spare, most shapes of a graph would be paths.
constexpr std::string_view tree_menu =
    "path+mixed star fork+mixed bushy2 path1+widest comb+shuffled1 star4 bushes broom path2+most "
    "caterpillar binary spider lattice+random path3 star1 comb2 broom1 star2 path4 caterpillar2 fork4 "
    "bushes2 binary2 path5";

// A short list is too short to slow a sort or a hash table, so its values matter more than their order.
constexpr std::uint64_t short_list = 500;
constexpr std::string_view short_row_menu =
    "most+most medley rising1 divisors falling prime zero+zero special near-most least+least power "
    "two-values semiprime fibonacci outlier1 organ-pipe near-tie zigzag pseudoprime near-square small "
    "prime-gap power1 few outlier2 alternating halves copy stride fibonacci1 semiprime1 palindrome";

struct Entry {
  std::string shape;
  std::string partner;
};

std::vector<std::string> split(std::string_view text, const char* mark) {
  std::vector<std::string> parts;
  return boost::split(parts, text, boost::is_any_of(mark));
}

std::vector<Entry> menu_of(const Model& model, std::size_t id) {
  const Variable& variable = model.variables[id];
  const Role role = role_of(model, id);
  std::string menu(std::ranges::find(menus, role, &std::pair<Role, std::string_view>::first)->second);
  const auto limits_cases = [](const Variable& one) {
    return one.is_length && !one.counts_cases && (one.is_summed || one.range.most > 2000);
  };
  if (role == Role::cases && std::ranges::none_of(model.variables, limits_cases))
    menu = "most most most root";
  if (role == Role::row && length_bounds(model).second <= short_list) menu = short_row_menu;
  const auto is_beside = [&](const Variable& one) {
    return &one != &variable && one.repeat == variable.repeat;
  };
  if (role == Role::row && std::ranges::any_of(model.variables, is_beside))
    menu.insert(menu.find(" rising1"), " line near-line nested line1 near-tie convex copy strip");
  if (role == Role::side && !is_in_product(model, id)) menu = "most root root most most few root most";
  if (role == Role::length && variable.repeat != 0 && variable.is_summed) menu += " greedy";
  const Pairs* const pairs = role == Role::edge ? edges_with(model, id) : nullptr;
  if (pairs != nullptr && (pairs->is_forest || is_tree(model, *pairs))) {
    menu = tree_menu;
  } else if (pairs != nullptr) {
    menu.insert(menu.find(" binary"), pairs->vertices ? " band+root" : " band+root rings");
    if (!pairs->vertices) menu += pairs->is_distinct ? " rings1" : " rings1 random widest narrow1 prefixes";
  }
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

// The sweep has one turn for a file whose cases take the shapes of all the other turns.
constexpr std::uint64_t assorted_turn = 1;

std::optional<std::size_t> counter_of_cases_with_lists(const Model& model) {
  const auto counter = std::ranges::find_if(model.variables, &Variable::counts_cases);
  const auto is_list = [](const Repeat& rows) { return rows.depth() > 1; };
  if (counter == model.variables.end() || std::ranges::none_of(model.repeats, is_list)) return std::nullopt;
  return counter - model.variables.begin();
}

bool is_single(Role role) { return role <= Role::number; }

std::string any_shape_for(const Model& model, std::size_t id, Random& random) {
  const std::vector<Entry> menu = menu_of(model, id);
  const std::size_t first = random.below(menu.size());
  return menu[std::min(first, random.below(2 * menu.size()))].shape;
}

bool counts_vertices(const Model& model, std::size_t id) {
  return std::ranges::any_of(model.pairs, [&](const Pairs& pairs) {
    const auto is_bounded = [&](std::size_t end) {
      const std::optional<Expr> most = stated_bound(model, end, Side::above);
      return most && most->mentions(id);
    };
    return is_single(role_of(model, id)) && (is_bounded(pairs.from) || is_bounded(pairs.to));
  });
}

// The two ends of an edge or a query have one shape.
void join_ends(const Model& model, Shapes& shapes, std::size_t changed) {
  for (const Pairs& pairs : model.pairs) {
    if (role_of(model, pairs.from) != Role::edge) continue;
    shapes[pairs.from] = shapes[pairs.to] = shapes[changed == pairs.to ? pairs.to : pairs.from];
  }
}

}  // namespace

std::size_t sweep_length(const Model& model) {
  std::array<std::size_t, 2> longest{};
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    std::size_t& length = longest[is_single(role_of(model, id)) ? 1 : 0];
    length = std::max(length, menu_of(model, id).size());
  }
  return (longest[0] > 0 ? longest[0] : longest[1]) + (counter_of_cases_with_lists(model) ? 1 : 0);
}

Shapes shapes_at(const Model& model, std::uint64_t turn, std::uint64_t seed) {
  Random random(seed, turn);
  const bool is_swept = turn < sweep_length(model);
  const std::optional<std::size_t> counter = counter_of_cases_with_lists(model);
  const bool is_assorted = counter && turn == assorted_turn;
  if (counter && turn >= assorted_turn) --turn;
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
    for (const std::string& partner : partners) {
      const bool may_follow =
          partner == "root" ? counts_vertices(model, id) : role >= Role::part && role <= Role::index;
      if (may_follow && std::ranges::count(menu_of(model, id), partner, &Entry::shape) > 0)
        shapes[id] = partner;
    }
  }
  join_ends(model, shapes, 0);
  if (is_assorted) shapes[*counter] = "assorted";
  return shapes;
}

Shapes with_other_numbers(const Model& model, Shapes shapes, std::uint64_t seed) {
  Random random(seed, 0);
  std::set<std::string> asked_for;
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    for (const Entry& entry : menu_of(model, id)) {
      if (entry.shape == shapes[id]) asked_for.insert(entry.partner);
    }
  }
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    const Role role = role_of(model, id);
    if (asked_for.contains(shapes[id]) || (role != Role::number && role != Role::part)) continue;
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
    const auto can_be = [&](char letter) { return variable.allows(symbol_for(letter)); };
    if (variable.is_length) shapes[id] = "most";
    if (!model.repeat_of(id).is_glued() || !std::ranges::all_of(word, can_be)) continue;
    shapes[id] = random.pick({"word", "word1", "word1", "word2", "word2", "word3"});
    is_held = true;
  }
  return is_held ? shapes : Shapes{};
}

bool are_shapes_of(const Model& model, const Shapes& shapes) {
  if (shapes.size() != model.variables.size()) return false;
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    const std::optional<Variant> variant = variant_named(shapes[id]);
    const Role role = role_of(model, id);
    if (!variant || (variant->shape->is_graph && role != Role::edge && role != Role::parent)) return false;
  }
  return true;
}

bool need_few_values(const Shapes& shapes) { return std::ranges::count(shapes, "near-line") > 0; }

// Variables with the same words stand together. A length that is as long as it can be goes without saying.
std::string shapes_text(const Model& model, const Shapes& shapes) {
  std::vector<std::pair<std::string, std::string>> clauses;  // the words, and the variables
  for (std::size_t id = 0; id < shapes.size(); ++id) {
    const Role role = role_of(model, id);
    if (shapes[id] == "assorted") return "each case in another shape";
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
