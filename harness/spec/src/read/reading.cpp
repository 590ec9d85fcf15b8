#include "read/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <utility>

#include "analyse.hpp"
#include "evaluate.hpp"
#include "generate/builder.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "read/notation/notation.hpp"
#include "read/rules/rules.hpp"
#include "read/text_rules.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t longest_line = 4000;  // bytes

const TextRule three_words{"[a-z]{2} [a-z]{2,} [a-z]{2}", "No la[[mp is da]]rk."};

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
      const auto is_possible = [&](const Expr& it) {
        return it.op == Op::number && variable.allows(it.value);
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
  return more.pairs.size() == model.pairs.size() && more.structures.size() == model.structures.size() &&
         std::ranges::equal(model.distincts, std::span(more.distincts).first(model.distincts.size()), {},
                            &Distinct::is_unordered, &Distinct::is_unordered) &&
         std::ranges::all_of(std::span(more.rules).subspan(model.rules.size()), is_implied) &&
         std::ranges::all_of(std::span(more.distincts).subspan(model.distincts.size()), is_ordered);
}

std::optional<Fault> first_refused_sample(const Model& model, const std::vector<Sample>& samples) {
  for (std::size_t i = 0; i < samples.size(); ++i) {
    try {
      read_input(model, samples[i].input, fmt::format("sample {}", i + 1), Layout::same_lines);
    } catch (const BrokenConstraint& broken) {
      return Fault{Fault::Kind::sample, samples[i].line, broken.what(), broken.constraint};
    } catch (const InputError& error) {
      return Fault{Fault::Kind::sample, samples[i].line, error.what()};
    }
  }
  return std::nullopt;
}

class ModelBuilder {
 public:
  ModelBuilder(Reading& reading, const std::string& file, const ReadOptions& options)
      : reading_(reading), file_(file), options_(options) {
    for (const std::string& constraint : options.where) claims_.push_back({0, with_plain_signs(constraint)});
    fates_.resize(claims_.size());
  }

  // Throws BadLine and InputError.
  void build() {
    // A sentence that is not understood comes first, since the format may fail only for that.
    for (std::size_t place = 0; place < claims_.size(); ++place) {
      const std::string& why = claims_[place].why;
      if (claims_[place].is_doubtful)
        refuse(place, why.empty() ? "it may promise something of the input that is not understood" : why);
    }
    const ParsedFormat format = parse_format(draft_.format);
    // While the constraints are added, a clause's line is its place among them.
    std::vector<Clause> clauses;
    std::map<std::size_t, std::vector<Clause>> later;
    for (std::size_t place = 0; place < claims_.size(); ++place) {
      attempt(place, [&] {
        const Claim& claim = claims_[place];
        if (claim.is_doubtful) return;
        std::vector<Clause> parts;
        for (const std::string& formula : formulas_of(claim.text))
          std::ranges::move(parse_constraint(formula, format.names), std::back_inserter(parts));
        if (parts.empty()) fates_[place] = Sentence::Fate::harmless;
        for (Clause& clause : parts)
          (claim.may_repeat || claim.is_guess ? later[place] : clauses).emplace_back(std::move(clause)).line =
              place;
      });
    }
    if (draft_.format.empty())
      throw InputError(file_ +
                       " has no input format. Paste a whole statement, or type its format and constraints");
    Model model{file_};
    add_format(model, format, clauses);
    add_all(model, std::move(clauses));
    reading_.model = analysed(model);
    std::erase_if(later,
                  [&](const auto& claim) { return is_impossible_guess(claim.first, claim.second, model); });
    for (auto& [place, parts] : later) weigh(place, std::move(parts), model);
  }

  void list_sentences() {
    for (const auto& [place, text] : left_) draft_.remarks.left_to_validator.push_back(text);
    for (std::size_t place = 0; place < fates_.size(); ++place) {
      const Claim& claim = claims_[place];
      const auto is_same = [&](const Sentence& other) {
        return other.text == claim.sentence && other.line == claim.line;
      };
      if (claim.is_quoted_if_unused && fates_[place] == Sentence::Fate::refused && claim.is_hint)
        draft_.remarks.unread.push_back(claim.sentence);
      if (claim.is_hint && (fates_[place] != Sentence::Fate::used || claim.is_guess)) continue;
      if (!claim.may_repeat && !faults_.contains(place) && !claim.is_doubtful)
        reading_.understood.push_back(claim.text);
      if (const auto known = std::ranges::find_if(draft_.sentences, is_same);
          known == draft_.sentences.end()) {
        draft_.sentences.push_back({claim.line, words_at(place), fates_[place]});
      } else if (fates_[place] == Sentence::Fate::refused) {
        known->fate = fates_[place];
      }
    }
    std::ranges::stable_sort(draft_.sentences, {}, &Sentence::line);
    for (const auto& [place, fault] : faults_) {
      if (std::ranges::count(reading_.faults, fault.words, &Fault::words) == 0)
        reading_.faults.push_back(fault);
    }
  }

 private:
  static Model analysed(Model model) {
    analyse(model);
    return model;
  }

  const std::string& words_at(std::size_t place) const {
    return claims_[place].sentence.empty() ? claims_[place].text : claims_[place].sentence;
  }

  // Where no sample can refute a guess, the stated constraints may.
  bool is_impossible_guess(std::size_t place, const std::vector<Clause>& parts, Model stated) try {
    if (!claims_[place].is_guess || !draft_.remarks.samples.empty()) return false;
    add_all(stated, parts);
    require_some_input(analysed(std::move(stated)));
    return false;
  } catch (const InputError&) {
    claims_[place].is_hint = true;
    return true;
  }

  // A guess that a sample refutes is no promise.
  void weigh(std::size_t place, std::vector<Clause> parts, Model& model) {
    Claim& claim = claims_[place];
    Model more = model;
    add_all(more, std::move(parts));
    if (adds_nothing(more, model, *reading_.model)) return;
    try {
      if (claim.is_guess && (fates_[place] == Sentence::Fate::refused ||
                             first_refused_sample(analysed(more), draft_.remarks.samples)))
        return;
    } catch (const InputError&) {
      return;
    }
    claim.is_hint = claim.is_guess = false;
    if (!claim.may_repeat) {
      reading_.model = analysed(model = std::move(more));
      return;
    }
    claim.is_doubtful = true;
    refuse(place, "the constraints do not say this. If it holds of every input, add it to them");
  }

  void add_all(Model& model, std::vector<Clause> clauses) {
    std::stable_partition(clauses.begin(), clauses.end(), std::not_fn(is_about_graph));
    is_directed_ |=
        std::ranges::any_of(clauses, [](const Clause& clause) { return clause.body.name == "directed"; });
    for (Clause& clause : clauses) {
      const std::size_t place = std::exchange(clause.line, claims_[clause.line].line);
      attempt(place, [&] {
        is_about_graph(clause) ? add_graph(model, clause, is_directed_) : add_constraint(model, clause);
      });
    }
  }

  template <class Work>
  void attempt(std::size_t place, const Work& work) try {
    support::throw_if_stopped();
    if (claims_[place].text.size() > longest_line) throw Misread("it is too long");
    work();
  } catch (const Misread& misread) {
    refuse(place, misread.what());
  }

  void refuse(std::size_t place, const std::string& why) {
    const Claim& claim = claims_[place];
    fates_[place] = Sentence::Fate::refused;
    if (claim.is_hint || (draft_.format.empty() && !claim.is_doubtful)) return;
    if (options_.has_validator && claim.line > 0 && !claim.is_mark) {
      left_[place] = support::printable(
          fmt::format("{}: {}", place_of(file_, claim.line), words_at(place).substr(0, 300)));
      return;
    }
    const bool is_phrase =
        !claim.is_doubtful && three_words.finds(claim.text) && why.find("; write") == std::string::npos;
    faults_.emplace(place,
                    Fault{Fault::Kind::claim, claim.line,
                          is_phrase ? "it is no phrase that is understood, or does not fit the format" : why,
                          words_at(place)});
  }

  Reading& reading_;
  Draft& draft_ = reading_.draft;
  Claims& claims_ = draft_.claims;
  const std::string& file_;
  const ReadOptions& options_;
  std::map<std::size_t, std::string> left_;
  std::map<std::size_t, Fault> faults_;
  std::vector<Sentence::Fate> fates_;  // of the claims
  bool is_directed_ = false;
};

}  // namespace

Reading reading_of(Draft draft, const std::string& file, const ReadOptions& options) {
  Reading reading{std::move(draft)};
  ModelBuilder builder(reading, file, options);
  std::optional<Fault> last;
  try {
    builder.build();
    if (options.where.empty()) last = first_refused_sample(*reading.model, reading.draft.remarks.samples);
  } catch (const BadLine& bad) {
    last = {Fault::Kind::line, bad.line, bad.why};
  } catch (const InputError& error) {
    last = {Fault::Kind::other, 0, error.what()};
  }
  builder.list_sentences();
  if (last) reading.faults.push_back(*last);
  return reading;
}

}  // namespace mahjong::spec
