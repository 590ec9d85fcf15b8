// Follows the facts of each sentence in turn. These verbs lay out the input:
//
//   line      a new line                      new KIND   a thing on it
//   lines     one line, or one for each value list       the thing is several values
//   rows N    N rows                          count N, length N, names X, gloss X
//   row       each of the last rows           cases      it counts the cases
//   group     those rows have several lines   parents    it holds a tree's parents
//   case      within each case                form X     a query such as 1 l r
//   when T    the next things are of type T   told form X, from the story
//
// These choose a subject: it, subject X, noun N, measure M. These set the force: guess, question, sure. Any
// other verb is an assertion, which claims.cpp turns into constraints.
#include "read/prose/outline.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <map>
#include <optional>
#include <utility>

#include "mahjong/support/text.hpp"
#include "read/prose/variables.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

const TextRule label_and_names{R"(^ *([^\s,]+)[ ,]*(.*))", "[[2]] [[l r]]"};

class Outliner {
 public:
  explicit Outliner(Choices& choices) : choices_(choices) {}

  void add(std::size_t place, const std::string& facts) {
    said_ = {.sentence = place, .thing = things_.size() - 1};
    for (std::string_view fact : support::split_lines(facts)) {
      fact.remove_prefix(std::min(fact.find_first_not_of(' '), fact.size()));
      const std::size_t blank = std::min(fact.find(' '), fact.size());
      const std::string verb(fact.substr(0, blank));
      const std::string text = boost::trim_copy(std::string(fact.substr(blank)));
      if (verb == "told" && !has_told_forms_ && !is_empty(group_)) return;
      if (!verb.empty()) follow(verb, text);
    }
  }

  Outline outline;

 private:
  void follow(const std::string& verb, const std::string& text) {
    using enum Assertion::Force;
    static const std::map<std::string_view, Assertion::Force> forces{
        {"sure", sure}, {"guess", guess}, {"question", question}};
    if (verb == "case") return enter_cases();
    if (verb == "group") return enter_group();
    if (verb == "lines" && !type_.empty() && group_ != 0) return start_form(std::exchange(type_, ""));
    if (verb == "line" || verb == "lines") return start_line(verb == "lines");
    if (verb == "rows") return start_rows(text);
    if (verb == "row") return go_to(rows_to_fill());
    if (verb == "form") return start_form(text);
    if (verb == "new") return add_thing(text);
    if (verb == "it") return choose_subject("", "");
    if (verb == "noun") return choose_subject("", text);
    if (verb == "subject") return text.empty() ? void() : choose_subject(text, "");
    if (verb == "told") {
      has_told_forms_ = true;
      start_form(text.substr(text.find(' ')));
    } else if (verb == "when") {
      type_ = text.substr(text.size() - 1);
    } else if (verb == "measure") {
      said_.measure = text;
    } else if (forces.contains(verb)) {
      said_.force = forces.at(verb);
    } else if (!describe(verb, text)) {
      outline.assertions.emplace_back(said_).verb = verb;
      outline.assertions.back().text = text;
    }
  }

  // Returns whether the fact is about the newest thing.
  bool describe(const std::string& verb, const std::string& text) {
    Thing nothing{};
    Thing& thing = things_.empty() ? nothing : things_.back();
    if (verb == "list") {
      thing.is_list = true;
    } else if (verb == "count" || (verb == "length" && thing.is_list && thing.kind <= Thing::Kind::real)) {
      thing.count = text;
    } else if (verb == "length") {
      thing.length = text;
      thing.kind = Thing::Kind::string;
    } else if (verb == "names" || (verb == "more" && has_room_for(thing, text))) {
      thing.names += (thing.names.empty() ? "" : ", ") + text;
    } else if (verb == "gloss" || verb == "more") {
      thing.glossed.push_back(text);
    } else if (verb == "cases") {
      thing.counts_cases = cases_ == 0 && group_ == 0 && thing.count.size() < 2 && thing.count <= "2";
    } else if (verb == "parents") {
      thing.holds_parents = true;
    } else {
      return false;
    }
    return true;
  }

  // A name after "and" may belong to the gloss before it.
  bool has_room_for(const Thing& thing, const std::string& names) const {
    const auto has_it = [&](const Thing& other) {
      return (", " + other.names + ',').find(", " + names + ',') != std::string::npos;
    };
    if (thing.count.empty()) return std::ranges::none_of(things_, has_it);
    return thing.count.size() == 1 && thing.count[0] <= '9' && !has_it(thing) &&
           mentions_in(thing.names).size() < static_cast<std::size_t>(thing.count[0] - '0');
  }

  void choose_subject(const std::string& names, const std::string& noun) {
    said_.names = names;
    said_.noun = noun;
    said_.measure = "~";
  }

  std::size_t add_part(Part::Kind kind, std::size_t parent) {
    parts_.push_back({kind, parent, said_.sentence});
    return parts_.size() - 1;
  }

  void go_to(std::size_t rows) {
    container_ = rows;
    line_ = 0;
    may_be_upright_ = false;
  }

  void add_thing(const std::string& kind) {
    using enum Thing::Kind;
    static const std::map<std::string_view, Thing::Kind> kinds{
        {"", unknown}, {"integer", integer}, {"real", real}, {"string", string}, {"character", character}};
    if (line_ == 0) {
      line_ = add_part(Part::Kind::line, container_);
      parts_[line_].is_upright = may_be_upright_ && choices_.choose(2) == 1;
    }
    said_.thing = things_.size();
    things_.push_back({kinds.at(kind), said_.sentence, line_});
    choose_subject("", "");
  }

  bool is_empty(std::size_t rows) const {
    return rows != 0 && std::ranges::count(parts_, rows, &Part::parent) == 0;
  }
  bool has_count_of_cases() const {
    return cases_ == 0 && std::ranges::any_of(things_, &Thing::counts_cases);
  }

  void open_cases(std::size_t rows) {
    parts_[rows].block = "case";
    go_to(scope_ = cases_ = rows);
    group_ = 0;
    is_in_group_ = false;
  }

  // "Each test" may also mean the whole file.
  void enter_cases() {
    if (cases_ != 0) {
      scope_ = cases_;
    } else if (is_empty(group_)) {
      open_cases(group_);
    } else if (has_count_of_cases() || (things_.size() == 1 && choices_.choose(2) == 0)) {
      const auto counter = std::ranges::find_if(things_, &Thing::counts_cases);
      open_cases(add_part(Part::Kind::rows, 0));
      const std::string& name = (counter == things_.end() ? things_[0] : *counter).names;
      parts_[cases_].count = name.empty() || name.find_first_of(",<") != std::string::npos ? "?" : name;
    }
  }

  void enter_group() {
    if (has_count_of_cases() || (cases_ == 0 && things_.size() == 1 && !is_in_group_)) return enter_cases();
    if (cases_ != 0 && group_ == 0 && (is_empty(cases_) || choices_.choose(2) == 0)) return;
    if (!is_in_group_) go_to(rows_to_fill());
    is_in_group_ = true;
    group_sentence_ = said_.sentence;
  }

  // After a group's lines, a line may be one more of them, or follow them all.
  void start_line(bool may_be_upright) {
    type_.clear();
    if (has_count_of_cases()) enter_cases();
    if (is_in_group_ && group_sentence_ != said_.sentence) is_in_group_ = choices_.choose(2) == 0;
    if (!is_in_group_ && is_empty(group_)) is_in_group_ = true;
    go_to(is_in_group_ ? group_ : scope_);
    may_be_upright_ = may_be_upright;
  }

  void start_rows(const std::string& count) {
    const auto counts_cases = [&](const Mention& name) { return name.name == parts_[cases_].count; };
    if (has_count_of_cases()) enter_cases();
    if (is_empty(cases_) &&
        (parts_[cases_].count == "?" || std::ranges::any_of(mentions_in(count), counts_cases)))
      return go_to(cases_);
    if (is_in_group_ && !is_empty(group_) && choices_.choose(2) == 1) is_in_group_ = false;
    if (!is_empty(group_) || (parts_[group_].count != count && parts_[group_].count != "?"))
      group_ = add_part(Part::Kind::rows, is_in_group_ ? group_ : scope_);
    parts_[group_].count = count;
    is_in_group_ = false;
    go_to(group_);
  }

  // Rows whose values have no names yet are described again.
  std::size_t rows_to_fill() {
    if (has_count_of_cases()) enter_cases();
    const std::size_t rows = group_ != 0 ? group_ : cases_;
    const auto is_in_them = [&](const Thing& thing) { return parts_[thing.line].parent == rows; };
    const bool is_vague = !things_.empty() && is_in_them(things_.back()) && things_.back().names.empty() &&
                          std::ranges::count_if(things_, is_in_them) == 1 && group_ != 0 &&
                          things_.back().line + 1 == parts_.size();
    if (is_vague) {
      things_.pop_back();
      parts_.pop_back();
    }
    if (!is_empty(rows)) start_rows("?");
    return group_ != 0 ? group_ : cases_;
  }

  void start_form(const std::string& text) {
    const std::optional<Match> form = label_and_names.match(boost::erase_all_copy(text, "`"));
    if (!form) return;
    if (parts_[group_].block != "query") {
      // A type that was named apart is the first word of each form.
      const bool has_type = group_ != 0 && !things_.empty() && parts_[things_.back().line].parent == group_ &&
                            !things_.back().names.empty();
      if (!has_type) rows_to_fill();
      if (group_ == 0) return;
      parts_[group_].block = "query";
    }
    said_.label =
        (*form)[1].find_first_not_of("0123456789") == std::string::npos ? (*form)[1] : '`' + (*form)[1] + '`';
    if (std::ranges::count(parts_, said_.label, &Part::label) > 0) return;
    parts_[line_ = add_part(Part::Kind::line, group_)].label = said_.label;
    if ((*form)[2].empty()) return;
    add_thing("");
    things_.back().names = (*form)[2];
  }

  Choices& choices_;
  std::vector<Part>& parts_ = outline.parts;
  std::vector<Thing>& things_ = outline.things;
  Assertion said_;  // holds the subject so far
  std::size_t cases_ = 0;
  std::size_t scope_ = 0;      // the whole input, or a case
  std::size_t group_ = 0;      // the latest rows within it
  std::size_t container_ = 0;  // of the next line
  std::size_t line_ = 0;       // that is being filled
  std::size_t group_sentence_ = 0;
  std::string type_;             // of the query that the next things belong to
  bool has_told_forms_ = false;  // the story gives the queries' forms
  bool is_in_group_ = false;
  bool may_be_upright_ = false;
};

}  // namespace

Outline outline_of(const std::vector<Understood>& sentences, Choices& choices) {
  Outliner outliner(choices);
  for (std::size_t place = 0; place < sentences.size(); ++place) outliner.add(place, sentences[place].facts);
  return std::move(outliner.outline);
}

}  // namespace mahjong::spec
