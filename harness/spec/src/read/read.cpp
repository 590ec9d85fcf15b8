#include "mahjong/spec/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "generate/builder.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "read/draft.hpp"
#include "read/notation/constraints.hpp"
#include "read/notation/format.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t longest_line = 4000;  // bytes

// clang-format off
const TextRule usual_case_count{"(?i)^(?:t|tc|tt|q|tests?|cases?|testcases?)$", "[[tc]]"};
const TextRules case_counts{
    {"so many cases", R"(\b(?!of |test )(\w+)\$? (?:test ?)?cases)", "Solve $[[Z]]$ test cases."},
    {"the number of cases", R"(number of (?:test ?)?cases,? \$?(\w+))", "the number of cases, [[Z]]"},
};
const TextRule three_words{"[a-z]{2} [a-z]{2,} [a-z]{2}", "No la[[mp is da]]rk."};
// clang-format on

// Returns whether `more`, which is `model` with more constraints, surely allows the same inputs. `known` is
// `model`, analysed.
bool adds_nothing(const Model& more, const Model& model, const Model& known) {
  const Input nothing(known);
  const auto is_implied = [&](const Rule& rule) {
    const Expr& holds = rule.holds;
    const auto is_as_tight = [&](const Rule& other) {
      return other.when.empty() && other.holds.args == holds.args &&
             (other.holds.op == holds.op || (other.holds.op == Op::less && holds.op != Op::equal));
    };
    if (holds.op == Op::member && is_plain(holds.args[0])) {
      const Variable& variable = known.variables[holds.args[0].id()];
      const auto is_possible = [&](const Expr& value) {
        return value.op == Op::number && variable.range.holds(value.value) &&
               (variable.members.empty() || std::ranges::binary_search(variable.members, value.value));
      };
      return std::ranges::count_if(holds.args, is_possible) >=
             (variable.members.empty() ? variable.range.most - variable.range.least + 1
                                       : variable.members.size());
    }
    return Evaluator(known, nothing).truth_of(rule) == Truth::yes ||
           std::ranges::any_of(known.rules, is_as_tight);
  };
  const auto is_ordered = [&](const Distinct& distinct) {
    const Expr& key = distinct.keys[0].parts[0];
    return distinct.keys.size() == 1 && is_plain(key) && distinct.fixed + 1 == key.args.size() &&
           std::abs(known.variables[key.id()].order) == 2;
  };
  return more.pairs.size() == model.pairs.size() &&
         std::ranges::equal(model.distincts, std::span(more.distincts).first(model.distincts.size()), {},
                            &Distinct::is_unordered, &Distinct::is_unordered) &&
         std::ranges::all_of(std::span(more.rules).subspan(model.rules.size()), is_implied) &&
         std::ranges::all_of(std::span(more.distincts).subspan(model.distincts.size()), is_ordered);
}

// A first line such as t, which counts nothing, is most likely the number of cases.
void require_cases_counted(const Model& model, const std::string& text) {
  if (model.variables.empty()) return;
  const Variable& first = model.variables[0];
  const std::vector<Item>& items = model.repeats[0].forms[0].items;
  const auto names_it = [&](const Match& words) { return words[1] == first.name; };
  if (first.repeat != 0 || first.is_length || first.is_hidden || first.range.least >= first_symbol ||
      items.size() < 3 || items[1].kind != Item::Kind::line_end ||
      !(usual_case_count.finds(first.name) || std::ranges::any_of(case_counts.matches(text), names_it)))
    return;
  throw BadLine{first.line,
                fmt::format("{0} counts nothing. Does it count cases? If so, put the four lines case_1, ..., "
                            "case_{{{0}}} and case: after it. If not, give it another name",
                            first.name)};
}

class SpecReader {
 public:
  SpecReader(Draft draft, const std::string& file, const ReadOptions& options)
      : draft_(std::move(draft)), file_(file), options_(options) {
    for (const std::string& constraint : options.where)
      draft_.claims.push_back({0, with_plain_signs(constraint)});
    fates_.resize(draft_.claims.size());
  }

  Spec read() {
    Format format;
    for (const Line& line : draft_.format) format.add_line(line.text, line.number);
    if (draft_.format.empty())
      throw InputError(file_ +
                       " has no input format. Paste a whole statement, or type its format and constraints");
    // While the constraints are added, a clause's line is its place among them.
    std::vector<Clause> clauses;
    std::map<std::size_t, std::vector<Clause>> repeats;
    for (std::size_t place = 0; place < draft_.claims.size(); ++place) {
      attempt(place, [&] {
        if (draft_.claims[place].is_doubtful)
          throw Misread("it may promise something of the input that is not understood");
        std::vector<Clause> parts;
        for (const std::string& formula : formulas_of(draft_.claims[place].text)) {
          for (Clause& clause : parse_constraint(formula, format.names())) parts.push_back(std::move(clause));
        }
        if (parts.empty()) fates_[place] = Sentence::Fate::harmless;
        for (Clause& clause : parts)
          (draft_.claims[place].may_repeat ? repeats[place] : clauses).emplace_back(std::move(clause)).line =
              place;
      });
    }
    Model model{file_};
    format.build(model, clauses);
    add_all(model, std::move(clauses));
    Model known = model;
    analyse(known);
    for (auto& [place, parts] : repeats) {
      Model more = model;
      add_all(more, std::move(parts));
      if (adds_nothing(more, model, known)) continue;
      Claim& claim = draft_.claims[place];
      claim.is_hint = false;
      claim.is_doubtful = true;
      attempt(place, [] {
        throw Misread("the constraints do not say this. If it holds of every input, add it to them");
      });
    }
    for (const auto& [place, text] : left_) draft_.remarks.left_to_validator.push_back(text);
    for (std::size_t place = 0; place < fates_.size(); ++place) {
      if (const Claim& claim = draft_.claims[place]; !claim.is_hint || fates_[place] == Sentence::Fate::used)
        draft_.sentences.push_back({claim.line, words_at(place), fates_[place]});
    }
    std::ranges::stable_sort(draft_.sentences, {}, &Sentence::line);
    return {std::move(known), std::move(draft_.remarks), std::move(draft_.sentences)};
  }

 private:
  const std::string& words_at(std::size_t place) const {
    const Claim& claim = draft_.claims[place];
    return claim.sentence.empty() ? claim.text : claim.sentence;
  }

  void add_all(Model& model, std::vector<Clause> clauses) {
    std::stable_partition(clauses.begin(), clauses.end(), std::not_fn(is_about_graph));
    is_directed_ |=
        std::ranges::any_of(clauses, [](const Clause& clause) { return clause.body.name == "directed"; });
    for (Clause& clause : clauses) {
      const std::size_t place = std::exchange(clause.line, draft_.claims[clause.line].line);
      attempt(place, [&] {
        is_about_graph(clause) ? add_graph(model, clause, is_directed_) : add_constraint(model, clause);
      });
    }
  }

  template <class Work>
  void attempt(std::size_t place, const Work& work) try {
    support::throw_if_stopped();
    if (draft_.claims[place].text.size() > longest_line) throw Misread("it is too long");
    work();
  } catch (const Misread& misread) {
    const Claim& claim = draft_.claims[place];
    fates_[place] = Sentence::Fate::refused;
    if (claim.is_hint) return;
    const std::string text = support::printable(
        fmt::format("{}: {}", place_of(file_, claim.line), words_at(place).substr(0, 300)));
    if (options_.has_validator && claim.line > 0) {
      left_[place] = text;
      return;
    }
    throw InputError(fmt::format(
        "{}\nThat line cannot be used: {}.\nReword it in the plain notation (`mahjong validate --help` shows "
        "that){}",
        text,
        !claim.is_doubtful && three_words.finds(claim.text) &&
                std::string_view(misread.what()).find("; write") == std::string_view::npos
            ? "it is no phrase that is understood, or does not fit the format"
            : support::printable(misread.what()),
        claim.line == 0
            ? ""
            : "; or put # before it, if no input can break it; or give a --validator that checks it"));
  }

  Draft draft_;
  const std::string& file_;
  const ReadOptions& options_;
  std::map<std::size_t, std::string> left_;
  std::vector<Sentence::Fate> fates_;  // of the constraints
  bool is_directed_ = false;
};

Spec understood(const std::string& text, const std::string& file, const ReadOptions& options) try {
  Spec spec = SpecReader(draft_of(text, file), file, options).read();
  require_cases_counted(spec.model, text);
  return spec;
} catch (const BadLine& bad) {
  const std::vector<std::string_view> lines = support::split_lines(text);
  const std::string_view shown =
      bad.line > 0 && bad.line <= lines.size() ? lines[bad.line - 1].substr(0, 300) : "";
  throw InputError(fmt::format("{}: {}\nThat line cannot be used: {}.", place_of(file, bad.line),
                               support::printable(with_plain_signs(std::string(shown))),
                               support::printable(bad.why)));
}

}  // namespace

Spec read_spec(std::string_view bytes, const std::string& file, const ReadOptions& options) {
  const std::string text = as_plain_text(bytes, file);
  if (text.size() > longest_spec)
    throw InputError(fmt::format("{} is longer than a spec may be, {} bytes", file, longest_spec));
  Spec spec = understood(text, file, options);
  // A sample need not meet --where.
  const Model stated =
      options.where.empty() ? spec.model : understood(text, file, {{}, options.has_validator}).model;
  for (std::size_t i = 0; i < spec.remarks.samples.size(); ++i) {
    try {
      read_input(stated, spec.remarks.samples[i].input, fmt::format("sample {}", i + 1), Layout::same_lines);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("{}: the statement was misread, for it refuses its own {}\nType its format and "
                      "constraints in the plain "
                      "notation (`mahjong validate --help` shows that)",
                      place_of(file, spec.remarks.samples[i].line), error.what()));
    }
  }
  require_some_input(spec.model);
  return spec;
}

}  // namespace mahjong::spec
