#include "read/prose/variables.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string.hpp>
#include <set>
#include <tuple>

#include "mahjong/spec/model.hpp"
#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

using Mentions = std::vector<Mention>;

// clang-format off
const TextRule next_mention{
    R"((?:{literal}|\de\d|(?:sum|count)_\{[^{}]+\}|\b(?:min|max|abs|sum|count|floor|ceil|gcd|prime|in|and|or|)"
    R"(not)\b)(*SKIP)(*F)|([A-Za-z]+\d*'*)(?:_(?|\{((?:[^{}]|{brackets})*)\}|(\d+|[A-Za-z])))?)",
    "min(2[[a]]_{[[i, 1]]}, 9)"};
const TextRule next_subscript{"^,? ?((?:{brackets}|[^,])+)", "[[k_{i,1}]], 2"};
const TextRule index_letter{R"(^[ijk](?: ?[-+] ?\d)?$)", "[[i + 1]]"};
const TextRule definition{R"(^(?:([A-Za-z]) ?= ?([^<>=,~]+)|~ = ([A-Za-z]))$)", "[[n]] = [[2^k]]"};
const TextRule whole_word{"^`[^` ]{2,}`", "[[`add`]], `sum`"};
// clang-format on

bool is_index(const std::string& subscript) { return index_letter.finds(subscript); }

std::vector<std::string> fixed_in(const Mention& mention) {
  std::vector<std::string> fixed = mention.subscripts;
  std::erase_if(fixed, is_index);
  return fixed;
}

bool bounds_a_length(const Assertion& said) {
  if (said.verb == "claim") return (said.names + said.measure + said.text).find('|') != std::string::npos;
  return said.verb == "letters" && said.text.find("...") == std::string::npos && whole_word.finds(said.text);
}

bool is_same(const std::string& formula, const std::string& other) {
  return boost::erase_all_copy(formula, " ") == boost::erase_all_copy(other, " ");
}

// Returns the mention's subscripts without the variable's fixed ones, if it has all of those.
std::optional<std::vector<std::string>> indices_for(const ProseVariable& variable, const Mention& mention) {
  if (variable.written.name != mention.name) return std::nullopt;
  std::vector<std::string> indices = mention.subscripts;
  for (const std::string& fixed : fixed_in(variable.written)) {
    const auto found = std::ranges::find(indices, fixed);
    if (found == indices.end()) return std::nullopt;
    indices.erase(found);
  }
  return indices;
}

}  // namespace

Mentions mentions_in(const std::string& formula) {
  Mentions mentions;
  for (const Match& found : next_mention.matches(formula)) {
    Mention& mention = mentions.emplace_back(Mention{found[1], {}, found.before});
    for (const Match& subscript : next_subscript.matches(found[2]))
      mention.subscripts.push_back(subscript[1]);
  }
  return mentions;
}

Variables::Variables(Outline& outline, const std::vector<Understood>& sentences, Ways& ways)
    : outline_(outline), sentences_(sentences), ways_(ways) {
  name_the_unnamed();
  for (std::size_t thing = 0; thing < outline.things.size(); ++thing) declare(thing);
  for (const Assertion& said : outline.assertions) define(said);
  for (Part& rows : outline.parts) {
    const auto is_later = [&](const Thing& thing) { return &outline.parts[thing.line] > &rows; };
    const auto later = std::ranges::find_if(outline.things, is_later);
    if (rows.count == "?")
      rows.count = guessed_count(static_cast<std::size_t>(later - outline.things.begin()), true);
  }
}

// An equation defines a name that no line holds.
void Variables::define(const Assertion& said) {
  const std::optional<Match> sides = said.verb == "claim" ? definition.match(said.text) : std::nullopt;
  if (!sides || said.force != Assertion::Force::sure || !said.condition.empty()) return;
  const std::string name = (*sides)[1] + (*sides)[3];
  const Ids strings = (*sides)[1].empty() && said.measure == "|~|" ? subjects_of(said, said.sentence) : Ids{};
  const auto is_known = [&](const Mention& it) { return it.subscripts.empty() && find(it, said.sentence); };
  if (find({name}, SIZE_MAX) || lengths_.contains(name) || is_index(name)) return;
  if (strings.size() == 1) lengths_.emplace(name, strings[0]);
  if (const Mentions used = mentions_in((*sides)[2]); !used.empty() && std::ranges::all_of(used, is_known))
    formulas_.emplace(name, '(' + renamed((*sides)[2], said.sentence) + ')');
}

// A thing with no name takes those that are bounded but belong to nothing: from its gloss, or its sentence,
// or from anywhere if no other thing could have them.
void Variables::name_the_unnamed() {
  std::set<std::string> taken{"i", "j", "type"};
  std::vector<std::pair<std::size_t, Mention>> spare;
  for (const Thing& thing : outline_.things) {
    for (const Mention& mention : mentions_in(thing.names + ", " + thing.length)) taken.insert(mention.name);
  }
  const auto offer = [&](std::size_t sentence, const std::string& formula) {
    for (const Mention& mention : mentions_in(formula)) {
      const auto is_taken = [&](char letter) { return taken.contains({letter}); };
      const auto is_twin = [&](const auto& other) {
        return other.second.name == mention.name && fixed_in(other.second) == fixed_in(mention);
      };
      if (!taken.contains(mention.name) && !std::ranges::all_of(mention.name, is_taken) &&
          std::ranges::none_of(spare, is_twin) && sentences_[sentence].title != Title::story)
        spare.emplace_back(sentence, mention);
    }
  };
  for (const Assertion& said : outline_.assertions)
    offer(said.sentence, said.names + ", " + (said.verb == "claim" ? said.text : ""));
  for (const Part& rows : outline_.parts) offer(rows.sentence, rows.count);
  for (const Thing& thing : outline_.things) offer(thing.sentence, thing.count);

  const bool is_alone = std::ranges::count(outline_.things, "", &Thing::names) == 1;
  for (Thing& thing : outline_.things) {
    const auto is_spare = [&](const Mention& mention) {
      return std::ranges::any_of(spare, [&](const auto& other) { return other.second.name == mention.name; });
    };
    const bool had_names = !thing.names.empty();
    std::array<std::vector<std::string>, 3> found;
    for (const std::string& names : thing.glossed) {
      const Mentions glossed = mentions_in(names);
      const auto is_its_own = [&](const Thing& later) {
        return &later > &thing && later.names.empty() && std::ranges::count(later.glossed, names) > 0;
      };
      if (had_names && std::ranges::any_of(outline_.things, is_its_own)) continue;
      if (!glossed.empty() && std::ranges::all_of(glossed, is_spare) &&
          std::ranges::count(found[0], names) == 0)
        found[0].push_back(names);
    }
    for (const auto& [sentence, mention] : spare) {
      if (thing.kind == Thing::Kind::string && mention.subscripts.empty() && !mention.before.ends_with('|'))
        continue;
      const std::size_t tier = sentence == thing.sentence ? 1 : 2;
      if (tier == 1 || is_alone) found[tier].push_back(subscripted(mention.name, mention.subscripts));
    }
    const bool has_room = thing.count.empty()
                              ? thing.is_list && thing.names.find('_') == std::string::npos
                              : thing.count.size() == 1 && thing.count <= "9" &&
                                    fmt::to_string(mentions_in(thing.names).size()) < thing.count;
    if (had_names && thing.kind <= Thing::Kind::real &&
        (has_room || (thing.count.empty() && !found[0].empty() && ways_.repair()))) {
      for (const std::string& names : found[0]) thing.names += ", " + names;
    }
    for (const std::vector<std::string>& names : found) {
      const std::string joined = boost::join(names, ", ");
      const std::size_t count = mentions_in(joined).size();
      const bool is_run = names.size() == 1 && joined.find("...") != std::string::npos;
      if (thing.names.empty() && (count == 1 || is_run || fmt::to_string(count) == thing.count))
        thing.names = joined;
    }
    const bool is_few = (thing.count == "2" || (thing.is_guess && !thing.count.empty())) &&
                        thing.kind != Thing::Kind::character;
    int missing = !thing.names.empty() ? 0 : is_few ? std::stoi(thing.count) : 1;
    for (const char letter :
         std::string(thing.kind == Thing::Kind::string ? "stuvw" : "") + "xyzwuvabcdefgh") {
      if (missing == 0 || is_spare({{letter}}) || !taken.insert({letter}).second) continue;
      thing.names += {letter, ' '};
      --missing;
    }
    for (const Mention& mention : mentions_in(thing.names))
      std::erase_if(spare, [&](const auto& other) { return other.second.name == mention.name; });
    taken.insert(thing.names);
  }
}

// The samples choose among the last few numbers.
std::string Variables::guessed_count(std::size_t before, bool may_count_cases) {
  constexpr std::size_t most_guesses = 4;
  std::vector<std::string> counts;
  for (const ProseVariable& variable : all) {
    if (variable.thing < before && variable.kind <= Thing::Kind::integer && !variable.is_list() &&
        (may_count_cases || !outline_.things[variable.thing].counts_cases))
      counts.insert(counts.begin(), subscripted(variable.written.name, variable.written.subscripts));
  }
  return counts.empty() ? "?" : counts[ways_.choose(std::min(counts.size(), most_guesses))];
}

void Variables::declare(std::size_t id) {
  Thing& thing = outline_.things[id];
  Part& line = outline_.parts[thing.line];
  Part& parent = outline_.parts[line.parent];
  // In "an integer 1 <= k <= n" only k is new, and in "a = [a_1, ..., a_n]" the elements tell more.
  Mentions names = mentions_in(thing.names);
  const bool has_bounds = thing.names.find_first_of("<>") != std::string::npos;
  const auto is_element = [](const Mention& it) {
    return !it.subscripts.empty() && (it.subscripts.back() == "1" || is_index(it.subscripts.back()));
  };
  const bool has_container = std::ranges::any_of(names, is_element) &&
                             std::ranges::count(names, names[0].name, &Mention::name) == std::ssize(names);
  std::set<std::string> seen;
  std::erase_if(names, [&](const Mention& name) {
    return (has_container && name.subscripts.empty()) ||
           (has_bounds &&
            (find(name, thing.sentence) || !seen.insert(subscripted(name.name, name.subscripts)).second));
  });

  // Each name that stands on both sides of an ellipsis is a row of values.
  const auto dots = std::ranges::find_if(
      names, [](const Mention& it) { return it.before.find("...") != std::string::npos; });
  std::vector<ProseVariable> variables;
  for (auto name = names.begin(); name != names.end(); ++name) {
    const auto is_namesake = [&](const Mention& other) {
      return other.name == name->name && !other.subscripts.empty();
    };
    const auto last = std::find_if(names.rbegin(), std::make_reverse_iterator(dots), is_namesake);
    const bool is_run = last.base() != dots && std::any_of(names.begin(), dots, is_namesake);
    if (is_run && std::find_if(names.begin(), dots, is_namesake) != name) continue;
    ProseVariable& variable = variables.emplace_back(
        ProseVariable{*name, name->name, id, thing.sentence, thing.line, line.parent, thing.kind});
    if (!is_run) continue;
    variable.first = std::exchange(variable.written.subscripts.back(), "j");
    variable.last = last->subscripts.back();
  }
  if (variables.empty()) return;

  ProseVariable& only = variables[0];
  const bool has_run =
      std::ranges::any_of(variables, [](const ProseVariable& it) { return !it.last.empty(); });
  const std::string count = !thing.count.empty() ? thing.count
                            : has_run            ? only.last
                                                 : fmt::to_string(variables.size());
  // "The next n lines contain n integers" may mean one on each.
  if (line.parent != 0 && parent.block.empty() && count != "1" && is_same(parent.count, count) &&
      std::ranges::count(outline_.parts, line.parent, &Part::parent) == 1 && ways_.choose(2) == 1) {
    parent.count.clear();
    line.is_upright = true;
  }
  std::size_t rows = 0;
  for (std::size_t part = line.parent; part != 0; part = outline_.parts[part].parent)
    rows += outline_.parts[part].block.empty() && !outline_.parts[part].count.empty() ? 1U : 0U;

  if (has_run && variables.size() == 1 && only.first == "1" && !is_same(count, only.last) &&
      ways_.choose(2) == 0)
    only.last = count;
  // Characters that nothing counts are a string.
  if (thing.kind == Thing::Kind::character && thing.is_list && thing.count.empty() && !has_run &&
      ways_.choose(2) == 0)
    only.kind = thing.kind = Thing::Kind::string;
  const bool is_uncounted = thing.count.empty() && thing.is_list && variables.size() == 1 &&
                            thing.kind != Thing::Kind::string && !has_run && ways_.choose(2) == 1;
  if (!has_run && (is_uncounted || count != fmt::to_string(variables.size()))) {
    const bool is_shared = variables.size() > 1 && count.starts_with(fmt::to_string(variables.size()));
    for (ProseVariable& variable : variables) {
      variable.first = "1";
      variable.last = is_uncounted ? guessed_count(id)
                      : is_shared  ? boost::trim_left_copy_if(count.substr(1), boost::is_any_of(" *"))
                                   : count;
    }
  }
  for (ProseVariable& variable : variables) {
    // The parents of all vertices but the first are named by those vertices.
    if (thing.holds_parents && !has_run && boost::erase_all_copy(variable.last, " ").ends_with("-1") &&
        thing.glossed.empty()) {
      variable.first = "2";
      variable.last.resize(variable.last.rfind('-'));
    }
    variable.rows = rows;
    variable.length = thing.length;
    const bool is_spelt_out = thing.kind == Thing::Kind::string && has_run && thing.count.size() <= 1 &&
                              !thing.is_list &&
                              (thing.length.empty() || rows == 0 || is_same(thing.length, variable.last));
    if (variables.size() == 1 && !variable.last.empty() &&
        (is_spelt_out ||
         (thing.kind == Thing::Kind::character ? ways_.choose(2) == 0
                                               : thing.kind < Thing::Kind::real && ways_.repair()))) {
      variable.kind = Thing::Kind::string;
      variable.length = variable.first == "0" ? variable.last + " + 1" : variable.last;
      variable.first = variable.last = "";
    }
    if (variable.kind == Thing::Kind::string && variable.length.empty() && !all.empty() &&
        std::ranges::none_of(outline_.assertions, bounds_a_length) != ways_.repair())
      variable.length = boost::erase_all_copy(guessed_count(id), "?");
    add(std::move(variable));
  }
}

void Variables::add(ProseVariable variable) {
  const Part& line = outline_.parts[variable.line];
  if (outline_.parts[line.parent].block == "query" && line.label.empty()) variable.name = "type";
  for (const ProseVariable& other : all) {
    const bool is_twin = fixed_in(other.written) == fixed_in(variable.written);
    const bool is_shared = !line.label.empty() && other.part == variable.part;
    if (other.name == variable.name && is_twin && !is_shared) variable.name += '\'';
  }
  const Mentions length = mentions_in(variable.length);
  if (length.size() == 1 && length[0].name == variable.length && !find(length[0], SIZE_MAX) &&
      lengths_.emplace(variable.length, all.size()).second)
    variable.length.clear();
  all.push_back(std::move(variable));
}

std::optional<std::size_t> Variables::find(const Mention& mention, std::size_t sentence) const {
  std::optional<std::size_t> best;
  const auto rank = [&](std::size_t id) {
    const ProseVariable& variable = all[id];
    const std::size_t fixed = fixed_in(variable.written).size();
    const bool has_index = variable.written.subscripts.size() > fixed || !variable.last.empty();
    const bool is_before = variable.sentence <= sentence;
    return std::tuple(fixed, has_index == (mention.subscripts.size() > fixed), is_before, is_before ? id : 0);
  };
  for (std::size_t id = 0; id < all.size(); ++id) {
    if (indices_for(all[id], mention) && (!best || rank(id) > rank(*best))) best = id;
  }
  return best;
}

std::string Variables::spelt(const ProseVariable& variable, const std::vector<std::string>& indices) const {
  std::vector<std::string> subscripts = fixed_in(variable.written);
  subscripts.insert(subscripts.end(), indices.begin(), indices.end());
  return subscripted(variable.name, subscripts);
}

std::string Variables::term(std::size_t id, const std::string& last) const {
  std::vector<std::string> indices;
  for (const char letter : std::string_view("ijkhgfedcb")) {
    if (std::ranges::count(all, std::string{letter}, &ProseVariable::name) == 0) indices.push_back({letter});
  }
  indices.resize(all[id].indices());
  if (!last.empty() && !indices.empty()) indices.back() = boost::replace_all_copy(last, "~", indices.back());
  return spelt(all[id], indices);
}

std::string Variables::renamed(const std::string& formula, std::size_t sentence,
                               const std::vector<std::string>& rows) const {
  const std::vector<Match> places = next_mention.matches(formula);
  std::string text;
  for (Mention& mention : mentions_in(formula)) {
    text += mention.before;
    const std::optional<std::size_t> id = find(mention, sentence);
    if (!id) {
      const auto length = lengths_.find(mention.name);
      const auto defined = formulas_.find(mention.name);
      text += length != lengths_.end()     ? '|' + term(length->second) + '|'
              : defined != formulas_.end() ? defined->second
                                           : subscripted(mention.name, mention.subscripts);
      continue;
    }
    const ProseVariable& variable = all[*id];
    std::vector<std::string> indices = *indices_for(variable, mention);
    for (std::string& index : indices) index = is_index(index) ? index : renamed(index, sentence, rows);
    // In a row, s_i of a string that was written as s is a letter.
    const bool is_letter = variable.is_string() && variable.written.subscripts.empty() &&
                           formula.find(" in {") != std::string::npos;
    const std::size_t needed = variable.indices() + (is_letter ? 1 : 0);
    const std::size_t written = variable.written.subscripts.size() - fixed_in(variable.written).size();
    // A writer may give a case's index, or leave out a row's.
    if (written > needed && variable.kind != Thing::Kind::string && !indices.empty() &&
        indices[0].find_first_of("+-") == std::string::npos)
      indices.erase(indices.begin());
    if (indices.size() == 1 && needed == 2) indices.insert(indices.begin(), indices[0][0] == 'i' ? "j" : "i");
    if (!rows.empty() && variable.last.empty()) (indices = rows).resize(variable.rows);
    text += spelt(variable, indices);
  }
  return text + (places.empty() ? formula : places.back().after);
}

std::string Variables::line_text(std::size_t line, const std::vector<std::string>& rows) const {
  std::vector<std::string> items{outline_.parts[line].label};
  for (auto variable = all.begin(); variable != all.end();) {
    const auto end = std::find_if(variable + 1, all.end(), [&](const ProseVariable& other) {
      return other.thing != variable->thing || other.last != variable->last;
    });
    const auto add_unit = [&](const std::string& index) {
      std::vector<std::string> indices = rows;
      if (!index.empty())
        indices.push_back(boost::erase_all_copy(renamed(index, variable->sentence, rows), " "));
      for (auto member = variable; member != end; ++member) items.push_back(spelt(*member, indices));
    };
    if (variable->line == line) add_unit(variable->first);
    if (variable->line == line && !variable->last.empty()) {
      items.emplace_back("...");
      add_unit(variable->last);
    }
    variable = end;
  }
  std::erase(items, "");
  return boost::join(items, outline_.parts[line].is_upright ? "\n" : " ");
}

// Each row is one line, whose length follows from the row's index.
bool Variables::is_triangle(std::size_t rows) const {
  const auto grows = [&](const ProseVariable& it) {
    return it.part == rows && std::ranges::count(mentions_in(it.last), "i", &Mention::name) > 0;
  };
  return std::ranges::count(outline_.parts, rows, &Part::parent) == 1 && std::ranges::any_of(all, grows);
}

void Variables::add_parts(std::size_t parent, const std::vector<std::string>& rows, Lines& lines) const {
  if (rows.size() > max_depth)
    throw BadLine{sentences_[outline_.parts[parent].sentence].sentence.line,
                  "the format is nested too deeply"};
  for (std::size_t id = 1; id < outline_.parts.size(); ++id) {
    const Part& part = outline_.parts[id];
    if (part.parent != parent) continue;
    const std::size_t number = sentences_[part.sentence].sentence.line;
    const std::string count = boost::erase_all_copy(renamed(part.count, part.sentence, rows), " ");
    if (part.kind == Part::Kind::line) {
      const bool is_type = outline_.parts[parent].block == "query" && part.label.empty();
      const std::string text = is_type ? "" : line_text(id, rows);
      for (const std::string_view line : support::split_lines(text))
        lines.push_back({number, std::string(line)});
    } else if (count.empty()) {
      add_parts(id, rows, lines);
    } else if (rows.empty() && part.block.empty() && is_triangle(id)) {
      lines.push_back({number, line_text(id + 1, {"i"}) + " for i from 1 to " + count});
    } else {
      for (const std::string& index : {std::string("1"), count}) {
        std::vector<std::string> inner = rows;
        inner.push_back(index);
        if (part.block.empty()) add_parts(id, inner, lines);
        if (!part.block.empty()) lines.push_back({number, subscripted(part.block, {index})});
        lines.push_back({number, "..."});
      }
      lines.pop_back();
    }
  }
}

Lines Variables::format() const {
  Lines lines;
  add_parts(0, {}, lines);
  for (std::size_t id = 1; id < outline_.parts.size(); ++id) {
    const Part& part = outline_.parts[id];
    if (part.block.empty()) continue;
    lines.push_back({sentences_[part.sentence].sentence.line, part.block + ':'});
    add_parts(id, {}, lines);
  }
  return lines;
}

}  // namespace mahjong::spec
