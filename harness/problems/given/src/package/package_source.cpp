// Tests from a package: its generators with fresh seeds, and edits of its own tests. Every other test is
// drawn from its statement, if that is understood.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/trim_all.hpp>
#include <cmath>

#include "faults.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/text.hpp"
#include "package/edits.hpp"
#include "parts.hpp"

namespace mahjong::given {
namespace {

constexpr std::string_view edited_family = "edit";
constexpr std::string_view drawn_family = "statement";

// What a generator did with one fixed seed. That decides whether it is used, so that every shard agrees.
struct Probe {
  std::uint64_t bytes = 0;
  std::string fault = {};
  // A generator that samples by rejection may hang on another seed, so a call gets only these seconds.
  std::optional<double> patience = {};
  bool ignores_seed = false;
};

// Returns a message's end, which usually has the cause, to follow other words. An error may take two lines.
std::string last_words(const std::string& message) {
  constexpr std::size_t most_bytes = 120;
  std::string end(support::last_lines(message, 1));
  if (const std::string two(support::last_lines(message, 2)); two.find("Error: ") < two.find('\n')) end = two;
  std::ranges::replace(end, '\n', ' ');
  boost::trim_all(end);
  if (end.size() > most_bytes) end = "..." + end.substr(end.size() - most_bytes);
  return end.empty() ? "" : ": " + support::printable(end);
}

// A spec's source is given this jury, since a drawn input is voted on as an edit is.
class IdleJury final : public Jury {
 public:
  using Jury::Jury;
  void answer(TextTest& /*test*/, Waiting /*waiting*/) override {}
};

// Returns the problem that the package's statement gives by itself. A run has tried the samples already.
Description as_spec(const Description& problem) {
  if (!problem.package_statement) return {};
  const auto statement = std::make_shared<Statement>(*problem.package_statement);
  statement->remarks.samples.clear();
  return {.max_n = largest_argument, .statement = statement};
}

std::shared_ptr<TextTest> as_edit(const TextTest& drawn) {
  auto test = std::make_shared<TextTest>(drawn.text(), TextTest::Source::edit, drawn.name());
  test->is_legal = drawn.is_legal;
  return test;
}

class PackageSource final : public Source {
 public:
  explicit PackageSource(Parts& parts) : parts_(parts) {}

  engine::Legend legend() const override {
    engine::Legend legend = legend_of(problem_);
    legend.sizes = {"any"};
    legend.size_starts = {0};
    legend.families.push_back(
        {std::string(edited_family), "the package's own tests, cut down and varied", 0});
    if (scope_.statement_digest)
      legend.families.push_back({std::string(drawn_family), "drawn from the package's statement", 0});
    return legend;
  }

  void prepare() const override { generators(); }

  engine::Scheduled test_at(std::uint64_t position, Jury& jury) const override {
    Caller& caller = jury.caller;
    Draws draws(scope_.seed, position);
    engine::Tally tally;
    // A package's programs may be too slow to get past the plan's tiny inputs, so half come from after it.
    if (is_drawing_ && position % 2 == 1) {
      if (const auto test =
              drawn_at(position % 4 == 1 ? position / 4 : after_plan(draws), draws, jury, tally))
        return {.test = test, .cases = {{drawn_family}}, .tally = tally};
    }
    constexpr std::size_t commands_before_an_edit = 2;  // a hundred broken ones would take all of a short run
    constexpr unsigned few_draws = 3;
    const std::uint64_t period = 1 + edits_for_each_generated();
    const std::size_t edits_turn = position % period == 0 ? commands_before_an_edit : 0;
    const std::uint64_t own_position = position / (is_drawing_ ? 2 : period);
    const std::vector<std::size_t>& order = generators();
    const std::size_t first = order.empty() ? 0 : rank_at(own_position, draws);
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
      if (const auto test =
              mixes_edits_ && turn == edits_turn ? edit_within(few_draws, position, draws, jury) : nullptr)
        return {.test = test, .cases = {{edited_family}}, .tally = tally};
      const Call call =
          call_of(problem_, order[(first + turn) % order.size()], 0, 1 + draws.below(largest_argument));
      const Generator& generator = problem_.generators[call.generator];
      Probe known = probe(call.generator, caller);
      // Its one input is tried when it comes in.
      if (known.ignores_seed && (mixes_edits_ || is_drawing_) && (turn > 0 || own_position != 4 * first))
        known.fault = "gives the same input for every seed";
      const bool is_dropped = !known.fault.empty();
      if (known.ignores_seed && !is_dropped && !mixes_edits_ && !is_drawing_)
        tally.doubts.emplace("Some generators give the same input for every seed",
                             '`' + caller.command_of(call) + '`');
      if (const auto test = is_dropped ? nullptr : legal_output(call, caller, known)) {
        jury.solve(*test, Waiting::as_learnt);
        return {.test = test, .cases = {{generator.name}}, .tally = tally};
      }
      const std::string program = support::printable(support::split_words(generator.command).front());
      // Each seed may have other words for its fault.
      const std::string fault = is_dropped ? known.fault : known.fault.substr(0, known.fault.find(':'));
      tally.doubts.emplace(
          fmt::format("{} {}, which {}", is_dropped ? "Dropped" : "Passed over some seeds of", program,
                      fault),
          '`' + (is_dropped ? support::printable(generator.command) : caller.command_of(call)) + '`');
    }
    if (const auto test = edit_at(own_position, draws, jury))
      return {.test = test, .cases = {{edited_family}}, .tally = tally};
    if (const auto test = drawn_at(after_plan(draws), draws, jury, tally))
      return {.test = test, .cases = {{drawn_family}}, .tally = tally};
    throw engine::ProblemFault(
        fmt::format("the validators or the reference {} refuse what is drawn from the package's statement; "
                    "give a --spec or a --gen",
                    support::printable(problem_.reference)));
  }

  bool looks_like_id(const std::string& word) const override {
    return word.starts_with("edit.v") || is_drawn(word) || names_a_generator(problem_, word);
  }

  std::shared_ptr<TextTest> test_named(const std::string& id, Caller& caller) const override {
    if (is_drawn(id)) return as_edit(*drawn_->test_named(without_hash(id), caller));
    if (!id.starts_with("edit.v")) return Source::test_named(id, caller);
    return edits_.named(id, caller);
  }

  std::uint64_t shapes() const override { return is_drawing_ ? drawn_->shapes() : 0; }
  std::uint64_t largest_n() const override { return drawn_ ? drawn_->largest_n() : 0; }
  std::string shape_of(const std::string& id) const override {
    return is_drawn(id) ? drawn_->shape_of(without_hash(id)) : "";
  }

  std::string resized(const std::string& id, std::uint64_t n) const override {
    return is_drawn(id) ? drawn_->resized(without_hash(id), n) : id;
  }

  std::string changed(const std::string& id, std::uint64_t seed) const override {
    if (is_drawn(id)) return drawn_->changed(id, seed);
    const std::string plain(without_hash(id));
    return fmt::format("{}{}", plain.substr(0, plain.find_last_not_of("0123456789") + 1),
                       fresh_seed(seed, 0));
  }

  // A generator's inputs cannot be made smaller, so they wait until the statement's shapes have had their
  // turns.
  std::string drawn(std::uint64_t seed, std::uint64_t turn) const override {
    constexpr std::size_t heaviest = 8;
    constexpr std::uint64_t one_generated_in = 15;
    if (drawn_ && (turn < drawn_->shapes() || turn % one_generated_in != 0 || generators().empty()))
      return drawn_->drawn(seed, turn);
    const std::uint64_t own_seed = fresh_seed(seed, turn);
    const std::shared_ptr<Caller> caller = parts_.lend_caller();
    std::vector<std::size_t> working;
    const std::vector<std::size_t>& order = generators();
    for (const std::size_t generator : std::vector(order.rbegin(), order.rend())) {
      if (working.size() < heaviest && probe(generator, *caller).fault.empty()) working.push_back(generator);
    }
    const std::uint64_t own_turn = drawn_ ? turn / one_generated_in : turn;
    if (!working.empty())
      return id_of(problem_, call_of(problem_, working[own_turn % working.size()], 0, own_seed));
    if (drawn_) return drawn_->drawn(seed, turn);
    throw InputError(
        "the package has no generator that takes a fresh seed; `mahjong judge` runs its own tests");
  }

  void regenerate(engine::Gate& gate, const engine::Problem& problem) const override {
    constexpr std::uint64_t most_tests = 48;
    constexpr double share_of_time = 0.15;
    if (drawn_ && !problem_.is_against_package_statement(gate.best().input->text())) try {
        return drawn_->regenerate(gate, problem);
      } catch (const engine::ProblemFault& fault) {
        return gate.rules().passed_over(fault);
      }
    gate.pass = "regenerate smaller";
    const std::shared_ptr<Caller> caller = parts_.lend_caller();
    const std::vector<std::size_t>& order = generators();
    for (std::uint64_t turn = 0; turn < most_tests && !order.empty() && gate.share_used() < share_of_time;
         ++turn) {
      const std::size_t generator = order[turn % order.size()];
      if (2 * bytes_of(generator, *caller) > gate.best().input->text().size() ||
          !probe(generator, *caller).fault.empty())
        continue;
      try {
        gate.offer(problem.generate(id_of(problem_, call_of(problem_, generator, 0, turn + 1))));
      } catch (const engine::ProblemFault& fault) {
        gate.rules().passed_over(fault);
      }
    }
  }

 private:
  static std::uint64_t after_plan(Draws& draws) { return largest_argument + draws.below(largest_argument); }
  bool is_drawn(const std::string& id) const { return drawn_ && drawn_->looks_like_id(id); }

  // Returns the input at a turn of the statement's schedule, or a later one; or null if the package's
  // programs refuse them. One fixed input decides whether any are tried, so that every shard agrees.
  std::shared_ptr<TextTest> drawn_at(std::uint64_t turn, Draws& draws, Jury& jury,
                                     engine::Tally& tally) const {
    constexpr unsigned most_draws = 20;
    IdleJury idle(jury.caller);
    const auto drawn = [&](std::uint64_t position) -> std::shared_ptr<TextTest> {
      try {
        return as_edit(opened(*drawn_->test_at(position, idle).test));
      } catch (const engine::ProblemFault&) {
      } catch (const InputError&) {
      }
      return nullptr;
    };
    if (!can_draw_.get([&] { return drawn(0) != nullptr; })) {
      tally.doubts.emplace("Dropped the statement, whose inputs the validators refuse",
                           support::printable(package_.statement_file));
      return nullptr;
    }
    for (unsigned done = 0; done < most_draws; ++done) {
      std::shared_ptr<TextTest> test = drawn(done == 0 ? turn : after_plan(draws));
      if (!test || jury.answer_edit(*test)) return test;
      tally.doubts.emplace("Passed over a drawn input that the reference cannot run", test->id());
    }
    return nullptr;
  }

  std::shared_ptr<TextTest> legal_output(const Call& call, Caller& caller, Probe& known) const try {
    std::shared_ptr<TextTest> test = caller.generate(call, {}, known.patience);
    const bool is_unchecked = is_drawing_ && helpers_.validators.empty();
    const std::optional<Refusal> refusal = caller.refusal(*test);
    if (is_unchecked ? !problem_.is_against_package_statement(test->text()) : !refusal) return test;
    known.fault =
        "gave an input that is not valid" + (refusal ? last_words(words_of(refusal->execution.outcome)) : "");
    return nullptr;
  } catch (const engine::ProblemFault& error) {
    known.fault =
        (helpers_.generators[call.generator].program ? "failed on a fresh seed" : "cannot be built here") +
        last_words(error.what());
    return nullptr;
  }

  const Probe& probe(std::size_t generator, Caller& caller) const {
    constexpr std::uint64_t probe_seed = 1'000'003;
    constexpr std::size_t longest_to_repeat = 100'000;
    return probes_[generator].get([&] {
      const Call call = call_of(problem_, generator, 0, probe_seed);
      Probe found;
      const support::Stopwatch stopwatch;
      const auto test = legal_output(call, caller, found);
      if (!test) return found;
      found.bytes = test->text().size();
      const double seconds = stopwatch.seconds();
      const auto again = found.bytes > longest_to_repeat ? test : legal_output(call, caller, found);
      if (again && again->text() != test->text()) found.fault = "gave other bytes for the same seed";
      found.patience = 2 + 20 * seconds;
      const auto gives_the_same = [&](std::uint64_t seed) {
        Probe other{.patience = found.patience};
        const auto made = legal_output(call_of(problem_, generator, 0, seed), caller, other);
        return made && made->text() == test->text();
      };
      found.ignores_seed =
          found.bytes <= longest_to_repeat && std::ranges::all_of(std::array{1U, 2U, 3U, 4U}, gives_the_same);
      return found;
    });
  }

  std::uint64_t bytes_of(std::size_t generator, Caller& caller) const {
    const std::uint64_t known = problem_.generators[generator].bytes;
    return known > 0 ? known : probe(generator, caller).bytes;
  }

  // Returns the generators that take a seed, the smallest first.
  const std::vector<std::size_t>& generators() const {
    return order_.get([&] {
      std::vector<std::size_t> order;
      for (std::size_t generator = 0; generator < problem_.generators.size(); ++generator) {
        if (problem_.generators[generator].weight > 0) order.push_back(generator);
      }
      support::parallel_for(order.size(), support::available_cores(), [&](std::size_t place, unsigned) {
        sizes_[order[place]] = bytes_of(order[place], *parts_.lend_caller());
      });
      std::ranges::stable_sort(order, {}, [&](std::size_t generator) { return sizes_[generator]; });
      return order;
    });
  }

  // Every fourth position brings in the next larger generator. The others favour the small, which are cheap.
  std::size_t rank_at(std::uint64_t position, Draws& draws) const {
    const std::vector<std::size_t>& order = generators();
    if (position % 4 == 0 && position / 4 < order.size()) return position / 4;
    const auto weight = [&](std::size_t rank) {
      return 1 + static_cast<std::uint64_t>(1e6 / std::sqrt(static_cast<double>(sizes_[order[rank]] + 1000)));
    };
    std::uint64_t total = 0;
    for (std::size_t rank = 0; rank < order.size() && rank <= position / 4; ++rank) total += weight(rank);
    std::size_t rank = 0;
    for (std::uint64_t left = draws.below(total); left >= weight(rank);) left -= weight(rank++);
    return rank;
  }

  // Large inputs are slow, and like the tests that every solution has passed. Edits supply the small ones
  // where neither a generator nor the statement does.
  std::uint64_t edits_for_each_generated() const {
    constexpr std::uint64_t bytes_for_an_edit = 500;
    constexpr std::uint64_t most_edits = 31;
    if (!mixes_edits_ || is_drawing_ || generators().empty()) return 0;
    return std::min(sizes_[generators().front()] / bytes_for_an_edit, most_edits);
  }

  // Returns null if each of the draws is refused, or one is against the statement.
  std::shared_ptr<TextTest> edit_within(unsigned most_draws, std::uint64_t position, Draws& draws,
                                        Jury& jury) const {
    for (unsigned done = 0; done < most_draws; ++done) {
      std::shared_ptr<TextTest> test = edits_.drawn(position, done, draws, jury.caller);
      if (is_drawing_ && problem_.is_against_package_statement(test->text())) return nullptr;
      if (!jury.caller.refusal(*test) && jury.answer_edit(*test)) return test;
    }
    return nullptr;
  }

  // Returns null where a drawn input must take the edit's place.
  std::shared_ptr<TextTest> edit_at(std::uint64_t position, Draws& draws, Jury& jury) const {
    constexpr unsigned most_draws = 200;
    if (helpers_.validators.empty() || edits_.is_empty()) {
      if (is_drawing_) return nullptr;
      throw InputError(fmt::format(
          "the package has no generator that takes a fresh seed, and no {}; give a --spec or a --gen",
          edits_.is_empty() ? "test to edit" : "validator that can be run, to check edits of its tests"));
    }
    if (auto test = edit_within(most_draws, position, draws, jury); test || is_drawing_) return test;
    throw engine::ProblemFault(
        fmt::format("the validators or the reference {} refused {} edits of the package's tests in a row; "
                    "`mahjong data check` may say why",
                    support::printable(problem_.reference), most_draws));
  }

  Parts& parts_;
  const Description& problem_ = parts_.problem;
  const Helpers& helpers_ = parts_.helpers;
  const engine::Scope& scope_ = parts_.scope;
  const Description spec_ = as_spec(problem_);
  const std::unique_ptr<Source> drawn_ = spec_.statement ? spec_source(spec_, scope_) : nullptr;
  const bool is_drawing_ = drawn_ && scope_.statement_digest;  // a resumed run may have begun without it
  mutable Once<bool> can_draw_;
  const Package& package_ = problem_.package;
  mutable std::vector<Once<Probe>> probes_{problem_.generators.size()};
  mutable std::vector<std::uint64_t> sizes_ = std::vector<std::uint64_t>(problem_.generators.size());
  mutable Once<std::vector<std::size_t>> order_;
  const PackageEdits edits_{package_};
  const bool mixes_edits_ = scope_.schedule >= 2 && !helpers_.validators.empty() && !edits_.is_empty();
};

}  // namespace

std::unique_ptr<Source> package_source(Parts& parts) { return std::make_unique<PackageSource>(parts); }

}  // namespace mahjong::given
