// Follows the facts of each sentence in turn. These verbs lay out the input:
//
//   line      a new line                      new KIND   a thing on it
//   lines     one line, or one for each value list       the thing is several values
//   rows N    N rows                          count N, length N, names X, gloss X
//   row       each of the last rows           cases      it counts the cases
//   group     those rows have several lines   parents    it holds a tree's parents
//   case      within each case                form X     a query such as 1 l r
//   when T    the next things are of type T   told form X, from the story
//   of N      there are N lines in all        characters N, which it is made of
//   again     the next thing is the last one  more X, also X, called X: names, if it has room for them
//
// These choose a subject: it, they, subject X, noun N, measure M, some N, within, every. These set the force:
// guess, question, sure, aside (what follows counts only of named variables and graphs), and if C. Any other
// verb is an assertion, which claims.cpp turns into constraints.
#include "read/prose/outline.hpp"

#include <algorithm>
#include <array>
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
const TextRule some_multiple{R"(^([2-9]) ?\*? ?([A-Za-z]\w*)$)", "[[2]] * [[q]]"};

class Outliner {
 public:
  explicit Outliner(Ways& ways) : ways_(ways) {}

  void add(std::size_t place, const std::string& facts) {
    said_ = {.sentence = place, .thing = things_.size() - 1};
    is_restating_ = is_aside_ = false;
    for (std::string_view fact : support::split_lines(facts)) {
      later_ = std::string_view(fact.end(), facts.data() + facts.size());
      fact.remove_prefix(std::min(fact.find_first_not_of(' '), fact.size()));
      const std::size_t blank = std::min(fact.find(' '), fact.size());
      const std::string verb(fact.substr(0, blank));
      const std::string text = boost::trim_copy(std::string(fact.substr(blank)));
      if (verb == "told" && !has_told_forms_ && !is_empty(group_)) return;
      if (!verb.empty() && !(text.empty() && (verb == "names" || verb == "letters"))) follow(verb, text);
    }
  }

  // The samples choose among a few numbers, a list and a string.
  void guess_content(std::size_t rows) {
    const std::array counts{"1", "2", "3", "4", "", "1"};
    const std::size_t way = ways_.choose(counts.size());
    said_.sentence = parts_[rows].sentence;
    things_.push_back({.kind = way + 1 < counts.size() ? Thing::Kind::integer : Thing::Kind::string,
                       .sentence = said_.sentence,
                       .line = add_part(Part::Kind::line, rows),
                       .is_list = counts[way][0] != '1',
                       .is_guess = true,
                       .count = counts[way]});
  }

  Outline outline;

 private:
  void follow(const std::string& verb, const std::string& text) {
    using enum Assertion::Force;
    static const std::map<std::string_view, Assertion::Force> forces{
        {"sure", sure}, {"guess", guess}, {"question", question}};
    static const std::map<std::string_view, std::string Assertion::*> fields{
        {"measure", &Assertion::measure}, {"some", &Assertion::how_many}, {"if", &Assertion::condition}};
    if (is_aside_ && verb != "subject" && verb != "noun" && verb != "it" && verb != "they" &&
        !fields.contains(verb))
      return add_aside(verb, text);
    if (is_of_text(verb) && is_empty(group_)) fill_with_strings();
    if (verb == "case") return enter_cases();
    if (verb == "group") return enter_group();
    if (verb == "lines" && !type_.empty() && group_ != 0) return start_form(std::exchange(type_, ""));
    if (verb == "line" || verb == "lines") return start_line(verb == "lines");
    if (verb == "rows") return start_rows(text);
    if (verb == "row") return enter_row();
    if (verb == "form") return start_form(text);
    if (verb == "new") return add_thing(text);
    if (verb == "it") return choose_subject("", "");
    if (verb == "they") return choose_last_subject();
    if (verb == "noun") return choose_subject("", text);
    if (verb == "subject") return text.empty() ? void() : choose_subject(text, "");
    if (verb == "told") {
      has_told_forms_ = true;
      start_form(text.substr(text.find(' ')));
    } else if (verb == "when") {
      // "Otherwise" follows the types from 1 on.
      const auto forms = std::ranges::count_if(parts_, [](const Part& it) { return !it.label.empty(); });
      type_ =
          text == "next" ? std::to_string(forms + 1) : text.substr(text.ends_with('`') ? 0 : text.size() - 1);
    } else if (const auto field = fields.find(verb); field != fields.end()) {
      said_.*field->second = text;
    } else if (verb == "again") {
      is_restating_ = !things_.empty();
    } else if (verb == "within") {
      said_.is_within = true;
    } else if (verb == "every") {
      said_.is_of_each = true;
    } else if (verb == "aside") {
      is_aside_ = true;
    } else if (verb == "of") {
      told_rows_ = text.empty() ? "?" : text;
    } else if (forces.contains(verb)) {
      said_.force = forces.at(verb);
    } else if (!describe(verb, text)) {
      outline.assertions.emplace_back(said_).verb = verb;
      outline.assertions.back().text = text;
    }
  }

  // A bare assertion in a story or a note may belong to the task or to a sample, so most are asked about.
  void add_aside(const std::string& verb, const std::string& text) {
    const bool is_formula = verb == "claim" && text.find('~') == std::string::npos;
    const bool is_plain_bound =
        verb == "claim" && said_.how_many.empty() && text.find_first_of("%@") == std::string::npos;
    const bool is_of_input = (!said_.names.empty() && said_.measure != "|~|") ||
                             (!is_plain_bound && (said_.noun == "number" || said_.noun == "string"));
    const bool is_claim = verb == "claim" || verb == "distinct" || verb == "pairwise" || verb == "text";
    if (!is_formula && !(is_of_input && is_claim) && verb != "graph") return;
    Assertion& said = outline.assertions.emplace_back(said_);
    said.verb = verb;
    said.text = text;
    const bool is_usual = verb == "graph" || (said.measure + text).find("sum_{case}") != std::string::npos;
    said.force = is_usual ? Assertion::Force::guess : Assertion::Force::question;
  }

  bool is_of_text(const std::string& verb) const {
    return said_.force == Assertion::Force::sure && said_.names.empty() && line_ == 0 &&
           (verb == "letters" || verb == "length" || (verb == "claim" && said_.measure == "|~|"));
  }

  // Rows that are only said to hold "the grid" or "the names" show what they are by their characters.
  void fill_with_strings() {
    const Assertion said = said_;
    go_to(group_);
    add_thing("string");
    (said_ = said).thing = things_.size() - 1;
  }

  // Returns whether the fact is about the newest thing.
  bool describe(const std::string& verb, const std::string& text) {
    Thing nothing{};
    Thing& thing = things_.empty() ? nothing : things_.back();
    if (verb == "list") {
      thing.is_list |= !is_again_;
    } else if (verb == "characters") {
      if (thing.kind != Thing::Kind::string && thing.is_list) thing.kind = Thing::Kind::character;
      describe(thing.kind == Thing::Kind::character ? "count" : "length", text);
    } else if (verb == "count" || (verb == "length" && thing.is_list && thing.kind <= Thing::Kind::real)) {
      thing.count = text;
    } else if (verb == "length") {
      if (!text.empty()) thing.length = text;
      thing.is_numeral |= std::exchange(thing.kind, Thing::Kind::string) == Thing::Kind::integer;
    } else if ((verb == "names" && !is_again_) ||
               ((verb == "names" || verb == "called") && thing.names.empty()) ||
               ((verb == "more" || (verb == "also" && is_bounded_next(text))) && has_room_for(thing, text))) {
      thing.names += (thing.names.empty() ? "" : ", ") + text;
    } else if (verb == "gloss" || verb == "more" || verb == "names" || verb == "called" || verb == "also") {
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

  bool is_bounded_next(const std::string& names) const {
    const std::vector<Mention> bounded = mentions_in(std::string(later_.substr(0, later_.find('\n', 1))));
    return !things_.empty() && !things_.back().names.empty() &&
           std::ranges::count(bounded, names, &Mention::name) > 0;
  }

  // A name after "and" may belong to the gloss before it.
  bool has_room_for(const Thing& thing, const std::string& names) const {
    const auto has_it = [&](const Thing& other) {
      return (", " + other.names + ',').find(", " + names + ',') != std::string::npos;
    };
    if (names.find('<') != std::string::npos)
      return thing.is_list && thing.names.find('<') != std::string::npos && thing.count.size() <= 1 &&
             thing.count <= "9";
    if (thing.count.empty()) return std::ranges::none_of(things_, has_it);
    return thing.count.size() == 1 && thing.count[0] <= '9' && !has_it(thing) &&
           mentions_in(thing.names).size() < static_cast<std::size_t>(thing.count[0] - '0');
  }

  void choose_subject(const std::string& names, const std::string& noun) {
    said_.names = names;
    said_.noun = noun;
    said_.measure = "~";
    said_.how_many.clear();
    said_.is_within = said_.is_of_each = false;
  }

  void choose_last_subject() {
    const Assertion last = outline.assertions.empty() ? said_ : outline.assertions.back();
    const bool is_near = last.sentence + 1 >= said_.sentence && last.force == Assertion::Force::sure &&
                         !things_.empty() && things_.back().sentence < last.sentence;
    choose_subject(is_near ? last.names : "", is_near ? last.noun : "");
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

  static Thing::Kind kind_of(const std::string& word) {
    using enum Thing::Kind;
    static const std::map<std::string_view, Thing::Kind> kinds{
        {"", unknown}, {"integer", integer}, {"real", real}, {"string", string}, {"character", character}};
    return kinds.at(word);
  }

  // Where this thing or the last has no name, they may be one. "Then k numbers follow" may go on in a line.
  void add_thing(const std::string& kind) {
    const bool is_named = later_.substr(0, later_.find("\nnew ")).find("\nnames ") != later_.npos;
    const bool may_be_same =
        !things_.empty() && !is_empty(container_) && (!is_named || things_.back().names.empty());
    is_again_ = std::exchange(is_restating_, false) || (may_be_same && ways_.repair());
    if (!is_again_ && line_ == 0 && may_be_upright_ && !things_.empty() && ways_.repair())
      line_ = things_.back().line;
    if (!is_again_ && line_ == 0) {
      line_ = add_part(Part::Kind::line, container_);
      parts_[line_].is_upright = may_be_upright_ && ways_.choose(2) == 1;
    }
    if (!is_again_) things_.push_back({kind_of(kind), said_.sentence, line_});
    Thing& thing = things_.back();
    if (kind == "string" && (thing.kind == Thing::Kind::unknown || thing.count.empty())) {
      thing.kind = Thing::Kind::string;
      thing.is_list = false;
    }
    said_.thing = things_.size() - 1;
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
    } else if (has_count_of_cases() || (things_.size() == 1 && ways_.choose(2) == 0)) {
      const auto counter = std::ranges::find_if(things_, &Thing::counts_cases);
      open_cases(add_part(Part::Kind::rows, 0));
      const std::string& name = (counter == things_.end() ? things_[0] : *counter).names;
      parts_[cases_].count = name.empty() || name.find_first_of(",<") != std::string::npos ? "?" : name;
    }
  }

  void enter_group() {
    const bool follows_one_value = things_.size() == 1 && things_[0].names.find(',') == std::string::npos;
    if (has_count_of_cases() || (cases_ == 0 && follows_one_value && !is_in_group_)) return enter_cases();
    if (cases_ != 0 && group_ == 0 && (is_empty(cases_) || ways_.choose(2) == 0)) return;
    if (!is_in_group_) go_to(rows_to_fill());
    is_in_group_ = true;
    group_sentence_ = said_.sentence;
  }

  // After a group's lines, a line may be one more of them, or follow them all.
  void start_line(bool may_be_upright) {
    type_.clear();
    if (has_count_of_cases()) enter_cases();
    if (is_in_group_ && group_sentence_ != said_.sentence) is_in_group_ = ways_.choose(2) == 0;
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
    if (is_in_group_ && !is_empty(group_) && ways_.choose(2) == 1) is_in_group_ = false;
    if (!is_empty(group_) || (parts_[group_].count != count && parts_[group_].count != "?"))
      group_ = add_part(Part::Kind::rows, is_in_group_ ? group_ : scope_);
    parts_[group_].count = count;
    is_in_group_ = false;
    go_to(group_);
  }

  // After a list with no name, "the i-th of them" is one of its values.
  void enter_row() {
    if (later_.size() < 2 && group_ == 0) return;  // the sentence only explains a value
    const bool follows_list =
        later_.find("\nnew ") != later_.npos && !things_.empty() && things_.back().is_list &&
        !is_empty(group_) && !has_count_of_cases() && things_.back().line + 1 == parts_.size() &&
        (parts_[things_.back().line].parent == scope_ || later_.starts_with("\nnew \n"));
    is_restating_ = follows_list && (things_.back().names.empty() || ways_.repair());
    if (!is_restating_) go_to(rows_to_fill());
  }

  // Rows whose values have no names yet are described again, and others may be.
  std::size_t rows_to_fill() {
    if (has_count_of_cases()) enter_cases();
    const std::size_t rows = group_ != 0 ? group_ : cases_;
    const auto is_in_them = [&](const Thing& thing) { return parts_[thing.line].parent == rows; };
    const bool is_vague = !things_.empty() && is_in_them(things_.back()) &&
                          std::ranges::count_if(things_, is_in_them) == 1 && group_ != 0 &&
                          things_.back().line + 1 == parts_.size() &&
                          (things_.back().names.empty() || ways_.repair());
    if (is_vague) {
      things_.pop_back();
      parts_.pop_back();
    }
    if (!is_empty(rows) || (rows == cases_ && rows != 0 && told_rows_ != "?" && ways_.repair()))
      start_rows(std::exchange(told_rows_, "?"));
    return group_ != 0 ? group_ : cases_;
  }

  void start_form(const std::string& text) {
    const std::optional<Match> form = label_and_names.match(boost::erase_all_copy(text, "`"));
    if (!form) return;
    // A list of letters after a string explains those.
    if (parts_[group_].block != "query" && !is_empty(group_) && (*form)[2].empty() && !things_.empty() &&
        things_.back().kind >= Thing::Kind::string)
      return follow("letter", '`' + (*form)[1] + '`');
    if (parts_[group_].block != "query") {
      // A type that was named apart is the first word of each form.
      const bool has_type = group_ != 0 && !things_.empty() && parts_[things_.back().line].parent == group_ &&
                            !things_.back().names.empty();
      if (!has_type) rows_to_fill();
      if (group_ == 0) return;
      parts_[group_].block = "query";
    }
    const std::string label =
        (*form)[1].find_first_not_of("0123456789") == std::string::npos ? (*form)[1] : '`' + (*form)[1] + '`';
    said_.condition = "type = " + label;
    if (std::ranges::count(parts_, label, &Part::label) > 0) return;
    parts_[line_ = add_part(Part::Kind::line, group_)].label = label;
    if ((*form)[2].empty()) return;
    add_thing("");
    things_.back().names = (*form)[2];
  }

  Ways& ways_;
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
  std::string told_rows_ = "?";  // the count for rows that no sentence brings in
  std::string_view later_;       // the sentence's facts after this one
  bool is_restating_ = false;    // the next thing is the last one
  bool is_again_ = false;        // the newest thing is being described again
  bool has_told_forms_ = false;  // the story gives the queries' forms
  bool is_aside_ = false;
  bool is_in_group_ = false;
  bool may_be_upright_ = false;
};

}  // namespace

Outline outline_of(const std::vector<Understood>& sentences, Ways& ways) {
  Outliner outliner(ways);
  for (std::size_t place = 0; place < sentences.size(); ++place) {
    const auto& [sentence, facts, title, eager] = sentences[place];
    outliner.add(place, !eager.empty() && eager != facts && ways.repair() ? eager : facts);
  }
  // "The next 2q lines" may be q groups of two.
  std::vector<Part>& parts = outliner.outline.parts;
  for (std::size_t id = 1; id < parts.size(); ++id) {
    const std::optional<Match> lines = some_multiple.match(parts[id].count);
    if (lines && std::ranges::count(parts, id, &Part::parent) == (*lines)[1][0] - '0' && ways.repair())
      parts[id].count = (*lines)[2];
    if (parts[id].kind == Part::Kind::rows && std::ranges::count(parts, id, &Part::parent) == 0)
      outliner.guess_content(id);
  }
  return std::move(outliner.outline);
}

}  // namespace mahjong::spec
