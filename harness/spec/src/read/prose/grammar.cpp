#include "read/prose/grammar.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <utility>

#include "mahjong/spec/pattern.hpp"

namespace mahjong::spec {

struct Parse::Node {
  enum class Kind : std::uint8_t { word, token, phrase, sequence, choice, repeat, absence, cost, eager_cost };
  Kind kind = Kind::sequence;
  std::vector<Node> parts = {};
  std::string_view text = {};  // the word, or a production's result
  std::size_t phrase = 0;
  char slot = 0;  // the digit that names its result
  std::optional<Pattern> pattern = {};
  std::bitset<256> first_bytes = std::bitset<256>().set();  // of the words that it may start with

  bool may_start_with(std::string_view word) const {
    return first_bytes[word.empty() ? 0 : static_cast<unsigned char>(word[0])];
  }
};

struct Parse::State {
  std::size_t place;
  std::size_t cost = 0;
  std::vector<std::pair<char, std::string_view>> results = {};
};

namespace {

constexpr std::size_t full_cost = 256;  // of an @, which outweighs a % on each word of a sentence

using Node = Parse::Node;
using Phrases = std::map<std::string_view, std::size_t>;

// Most ways fail at their first word, so they are not tried where its first byte rules them out.
void narrow_first_bytes(Node& node) {
  for (Node& part : node.parts) narrow_first_bytes(part);
  if (node.kind == Node::Kind::word) node.first_bytes.reset().set(static_cast<unsigned char>(node.text[0]));
  if (node.kind == Node::Kind::choice) {
    node.first_bytes.reset();
    for (const Node& part : node.parts) node.first_bytes |= part.first_bytes;
  }
  if (node.kind == Node::Kind::sequence && !node.parts.empty()) node.first_bytes = node.parts[0].first_bytes;
}

class PatternReader {
 public:
  PatternReader(std::string_view pattern, const Phrases& phrases) : rest_(pattern), phrases_(phrases) {}

  Node choice() {
    if (rest_.starts_with('/'))
      return {.kind = Node::Kind::token, .slot = '1', .pattern = Pattern(std::string(rest_.substr(1)))};
    Node ways{Node::Kind::choice, {{}}};
    while (!rest_.empty() && !accept(")") && !accept("]")) {
      if (accept(" | ")) {
        ways.parts.emplace_back();
      } else if (!accept(" ")) {
        ways.parts.back().parts.push_back(tight_choice());
      }
    }
    return ways;
  }

 private:
  bool accept(std::string_view mark) { return rest_.starts_with(mark) && (take(mark.size()), true); }
  std::string_view take(std::size_t size) { return std::exchange(rest_, rest_.substr(size)).substr(0, size); }

  Node tight_choice() {
    if (accept("!")) return {Node::Kind::absence, {tight_choice()}};
    Node ways{Node::Kind::choice, {atom()}};
    while (accept("|")) ways.parts.push_back(atom());
    if (accept("+")) return {Node::Kind::sequence, {ways, {Node::Kind::repeat, {ways}}}};
    return accept("*") ? Node{Node::Kind::repeat, {ways}} : ways.parts.size() == 1 ? ways.parts[0] : ways;
  }

  Node atom() {
    if (accept("(")) return choice();
    if (accept("[")) return {Node::Kind::choice, {choice(), {}}};
    if (accept("@")) return {Node::Kind::cost};
    if (accept("%")) return {Node::Kind::eager_cost};
    if (accept("?")) return {.kind = Node::Kind::token, .slot = ++slot_};
    if (!accept("<"))
      return {Node::Kind::word, {}, take(std::min(rest_.find_first_of(" |)]*+", 1), rest_.size()))};
    const std::string_view name = take(rest_.find('>'));
    if (!accept(">") || !phrases_.contains(name))
      throw std::logic_error("no phrase is named " + std::string(name));
    return {.kind = Node::Kind::phrase, .phrase = phrases_.at(name), .slot = ++slot_};
  }

  std::string_view rest_;
  const Phrases& phrases_;
  char slot_ = '0';
};

struct Compiled {
  Compiled() {
    for (const Production& production : Grammar::all()) phrases.emplace(production.name, phrases.size());
    productions.resize(phrases.size());
    for (const Production& production : Grammar::all())
      productions[phrases[production.name]].push_back(node_of(production));
  }

  Node node_of(const Production& production) const {
    Node node{Node::Kind::sequence, {PatternReader(production.pattern, phrases).choice()}, production.result};
    narrow_first_bytes(node);
    return node;
  }

  Phrases phrases;
  std::vector<std::vector<Node>> productions;
};

const Compiled& compiled() {
  static const Compiled grammar;
  return grammar;
}

bool is_form_of(std::string_view word, std::string_view wanted) {
  if (!wanted.ends_with('~')) return word == wanted;
  const bool has_e = wanted.ends_with("e~");
  const std::string_view stem = wanted.substr(0, wanted.size() - (has_e ? 2 : 1));
  if (!word.starts_with(stem)) return false;
  const std::string_view ending = word.substr(stem.size());
  return ending == (has_e ? "e" : "") || ending == "s" || ending == "es" || ending == "ed" || ending == "ing";
}

}  // namespace

Grammar::Grammar(std::initializer_list<Production> productions) { all().insert(all().end(), productions); }

std::vector<Production>& Grammar::all() {
  static std::vector<Production> productions;
  return productions;
}

Parse::Parse(std::span<const Word> words, bool is_eager)
    : words_(words),
      skips_(words.size() + 1),
      is_eager_(is_eager),
      known_(skips_.size() * compiled().phrases.size()) {}

// Only the best way to reach each place is kept, so the time is polynomial.
bool Parse::keep(State state, States& ends) {
  const auto rival = std::ranges::find(ends, state.place, &State::place);
  if (rival != ends.end() && rival->cost <= state.cost) return false;
  (rival == ends.end() ? ends.emplace_back() : *rival) = std::move(state);
  return true;
}

void Parse::match(const Node& node, const State& state, States& ends) {
  const auto add = [&](std::size_t place, std::size_t cost = 0, std::string_view result = {}) {
    State end{place, state.cost + cost, state.results};
    if (!result.empty()) end.results.emplace_back(node.slot, result);
    return keep(std::move(end), ends);
  };
  const std::string_view word = state.place < words_.size() ? words_[state.place].text : std::string_view();
  const auto pass = [&](const auto& self, std::size_t place, std::size_t cost,
                        std::string_view result) -> void {
    if (!add(place, cost, result)) return;
    for (const std::size_t end : skips_[place]) self(self, end, cost + full_cost, result);
  };
  States next;
  switch (node.kind) {
    case Node::Kind::word:
      if (is_form_of(word, node.text)) pass(pass, state.place + 1, 0, {});
      return;
    case Node::Kind::token:
      if (word.empty() || (node.pattern && !node.pattern->finds(word))) return;
      pass(pass, state.place + 1, 0, word.substr(word[0] == '$' ? 1 : 0));
      return;
    case Node::Kind::cost:
    case Node::Kind::eager_cost:
      add(state.place, node.kind == Node::Kind::cost || is_eager_ ? full_cost : 1);
      return;
    case Node::Kind::phrase:
      for (const auto& [end, cost, text] : results_of(node.phrase, state.place)) add(end, cost, text);
      return;
    case Node::Kind::choice:
      for (const Node& way : node.parts) {
        if (way.may_start_with(word)) match(way, state, ends);
      }
      return;
    case Node::Kind::absence:
      match(node.parts[0], {state.place}, next);
      if (next.empty()) add(state.place);
      return;
    case Node::Kind::repeat:
      if (add(state.place)) match(node.parts[0], state, next);
      for (const State& later : next) match(node, later, ends);
      return;
    case Node::Kind::sequence:
      if (node.parts.empty()) add(state.place);
      for (const Node& part : node.parts) {
        States reached;
        States& target = &part == &node.parts.back() && part.kind != Node::Kind::repeat ? ends : reached;
        for (const State& from : &part == node.parts.data() ? std::span(&state, 1) : next)
          match(part, from, target);
        if ((next = std::move(reached)).empty()) return;
      }
      for (State& end : next) keep(std::move(end), ends);
  }
}

void Parse::add_results(const Node& production, std::size_t place, Results& results) {
  States ends;
  match(production, {place}, ends);
  for (const State& end : ends) {
    const auto rival = std::ranges::find(results, end.place, &Result::end);
    if (rival != results.end() && rival->cost <= end.cost) continue;
    std::string& text =
        ((rival == results.end() ? results.emplace_back() : *rival) = {end.place, end.cost}).text;
    const std::string_view form = production.text.empty() ? "$0" : production.text;
    const auto is_fact = [](const auto& part) { return part.second.ends_with('\n'); };
    const bool has_facts = form.size() > 2 || std::ranges::any_of(end.results, is_fact);
    for (std::size_t at = 0; at < form.size(); ++at) {
      if (form[at] != '$' || form[++at] == '$') {
        text += form[at] == ';' ? '\n' : form[at];
        continue;
      }
      for (const auto& part : end.results)
        text += (form[at] == '0' ? !has_facts || is_fact(part) : form[at] == part.first) ? part.second : "";
    }
  }
}

const Parse::Results& Parse::results_of(std::size_t phrase, std::size_t place) {
  std::optional<Results>& known = known_.at(place * compiled().phrases.size() + phrase);
  if (known) return *known;
  known.emplace();  // which ends a left recursion
  Results results;
  for (const Node& production : compiled().productions[phrase]) add_results(production, place, results);
  return *(known = std::move(results));
}

const Parse::Result* Parse::longest(std::string_view phrase, std::size_t place) {
  const Results& results = results_of(compiled().phrases.at(phrase), place);
  return results.empty() ? nullptr : &*std::ranges::max_element(results, {}, &Result::end);
}

std::optional<std::string> Parse::whole(std::string_view phrase, std::size_t place) {
  const Result* const result = longest(phrase, place);
  if (result != nullptr && result->end == words_.size()) return result->text;
  return skips_[place].empty() ? std::nullopt : whole(phrase, skips_[place][0]);
}

Parse Parse::skipping(std::string_view phrase) {
  Parse lenient(words_, is_eager_);
  for (std::size_t place = 0; place < words_.size(); ++place) {
    for (const Result& result : results_of(compiled().phrases.at(phrase), place))
      lenient.skips_[place].push_back(result.end);
  }
  return lenient;
}

bool Parse::fits(const Production& production) {
  Results results;
  add_results(compiled().node_of(production), 0, results);
  return std::ranges::count(results, words_.size(), &Result::end) > 0;
}

}  // namespace mahjong::spec
