// A problem with a spec and a reference, as the builder sees it.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <mutex>

#include "embedded.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/given/problem.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/spec/validator.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "spec_set.hpp"

namespace mahjong::given {
namespace {

using data::Recipe;
using data::Rules;
using data::TestPlan;
using formats::field_text;
using formats::PackedFile;

// Returns a program's own files by their plain names, the main one first.
std::vector<PackedFile> files_of(const engine::Program& program) {
  const support::TemporaryFolder folder;
  const std::optional<toolchain::Copy> copy =
      std::get<engine::Program::Executable>(program.body)->copy_to(folder.path());
  const std::string& main = program.identity.short_name;
  std::vector<PackedFile> files;
  for (const support::Path path : formats::files_below(folder.path()))
    files.push_back({path.filename(), support::read_file(folder.path() / path)});
  if (!copy || !toolchain::is_source(main) || std::ranges::count(files, main, &PackedFile::path) != 1)
    throw InputError(fmt::format("the checker {} cannot go in a package, since it is not a source file",
                                 program.identity.name));
  std::stable_partition(files.begin(), files.end(),
                        [&](const PackedFile& file) { return file.path == main; });
  return files;
}

// A statement's last subtask often repeats the problem's own bounds.
bool is_as_wide(const spec::Model& part, const spec::Model& whole) {
  const auto is_alike = [](const spec::Variable& a, const spec::Variable& b) {
    return a.range.least == b.range.least && a.range.most == b.range.most && a.members == b.members;
  };
  const auto without_bounds = [](spec::Model model) {
    for (spec::Rule& rule : model.rules) rule.is_implied |= rule.fixes.has_value();
    return plain_text(model);
  };
  return std::ranges::equal(part.variables, whole.variables, is_alike) &&
         without_bounds(part) == without_bounds(whole);
}

class SpecSubject final : public data::Subject {
 public:
  explicit SpecSubject(const std::shared_ptr<const OpenGiven>& given) : Subject(given), given_(*given) {
    whole_.problem->check_own_programs();
  }

  Rules usual_rules() const override {
    std::string bounds = field_text("spec", whole_.statement().digest);
    if (problem_.max_n < largest_argument) bounds += fmt::format(" max-n={}", problem_.max_n);
    const Leniency leniency = problem_.leniency;
    if (const std::string_view key = leniency.tolerance_key(); !key.empty())
      bounds += fmt::format(" {}={}", key, leniency.tolerance());
    if (leniency.ignores_case) bounds += " any-case=yes";
    if (helpers_.checker) bounds += ' ' + field_text("checker", helpers_.checker->identity.short_name);
    const std::uint64_t memory = problem_.memory.value_or(256 * support::mebibyte);
    return {{problem_.seconds.value_or(2),
             std::max<std::uint64_t>(memory / support::mebibyte, 1) * support::mebibyte},
            bounds};
  }
  bool is_own(const Rules& rules) const override { return rules.bounds == usual_rules().bounds; }

  unsigned set_version() const override { return 3; }

  data::RecipeKeys recipe_keys() const override { return {{}, {}, {"where"}}; }

  void read_recipe(const support::TomlReader& toml, const data::RecipeChanges& /*changes*/,
                   Recipe& recipe) const override {
    if (!recipe.draws_seed())
      toml.fail(*toml.root().get("format"), "a problem of your own needs format = 3 or later");
    std::vector<data::Subtask>& subtasks = recipe.rules.subtasks;
    const toml::array& list = toml.list(toml.root(), "subtasks", "sections");
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
      const toml::node* const where = list[i].as_table()->get("where");
      if (where == nullptr) continue;
      subtasks[i].bounds = toml.parsed(*where, "N <= 1000; A_i <= 9", [&](const std::string& constraint) {
        if (support::printable(constraint) != constraint)
          throw InputError("a subtask's constraints stand on one line, with ; between them");
        given_.within(field_text("where", constraint));
        return field_text("where", constraint);
      });
    }
    if (!list.empty() && std::ranges::count(subtasks, "", &data::Subtask::bounds) == 0)
      toml.fail(list.back(), "one subtask must have no more constraints than the whole problem");
    recipe.has_default_sample = recipe.own.samples.empty();
  }

  std::string take_stated_subtasks(const data::OldData& old, Recipe& recipe) const override {
    const Statement& statement = whole_.statement();
    const std::vector<spec::Subtask>& stated = statement.remarks.subtasks;
    if (stated.empty()) return "";
    if (old.rules && old.rules->subtasks.empty())
      return "the data has no subtasks, as the old data had none; --fresh takes the statement's";
    if (std::ranges::none_of(stated, [](const spec::Subtask& one) { return one.points.has_value(); }))
      return "the data has no subtasks, since no points are understood in the statement's";

    std::vector<data::Subtask>& subtasks = recipe.rules.subtasks;
    for (const auto& [line, points, constraints] : stated) try {
        if (points.value_or(0) == 0) throw InputError("it has no points");
        const std::string bounds = constraints.empty() ? "" : field_text("where", constraints);
        const bool is_whole = is_as_wide(given_.within(bounds).statement().model, statement.model);
        if (subtasks.size() + 1 == stated.size() && !is_whole &&
            std::ranges::count(subtasks, "", &data::Subtask::bounds) == 0)
          throw InputError("it is the last, and none has the whole problem's constraints");
        subtasks.push_back(
            {.points = static_cast<double>(points.value_or(0)), .bounds = is_whole ? "" : bounds});
      } catch (const InputError& error) {
        throw InputError(fmt::format(
            "{}:{}: subtask {} cannot be used: {}\nReword it, or give a --recipe with the subtasks, or with "
            "`subtasks = []` for none",
            statement.model.file, line, subtasks.size() + 1, support::split_lines(error.what()).front()));
      }
    return "the data has the statement's subtasks; `mahjong validate` shows how they were read";
  }

  void add_samples(const Recipe& recipe, TestPlan& plan) const override {
    if (!recipe.has_default_sample) return;
    for (const spec::Sample& sample : whole_.statement().remarks.samples) {
      if (open->has_format(sample.input, ""))
        plan.add({.label = "sample", .sample = true, .origin = "statement"},
                 tidied(sample.input, "a sample", recipe.rules), *this);
    }
  }

  void add_secret_tests(const Recipe& recipe, const data::PlanOptions& options,
                        TestPlan& plan) const override {
    for (const auto& [id, subtask] :
         options.again.empty() ? chosen_tests(recipe, options, plan) : options.again) {
      const OpenGiven::Narrowed& own = given_.within(recipe.rules.bounds_of(subtask));
      const std::string text = own.problem->generate(id)->text();
      const std::uint64_t n =
          weight_of(own.statement().model, read_input(own.statement().model, text, id)).longest;
      plan.add({.label = n == 0 ? "random" : fmt::format("n{}", n), .origin = "id " + id, .subtask = subtask},
               text, *this);
    }
    if (const std::vector<std::string> missed = missed_by(plan); !missed.empty()) {
      plan.notes.push_back(fmt::format(
          "no test has {}{}; other constraints may rule that out, or there is too little room",
          missed.front(),
          missed.size() > 1 ? fmt::format(", or {} more of the checklist", missed.size() - 1) : ""));
    }
  }

  std::string coverage_text(const Rules& /*rules*/,
                            const std::vector<engine::TestPointer>& /*tests*/) const override {
    return "Each has only a few kinds of input";
  }

  description::TestSet find_tests(const support::Path& folder) const override {
    return formats::find_tests(folder);
  }

  std::string tidied(const std::string& text, const std::string& name,
                     const Rules& /*rules*/) const override {
    const spec::Model& model = whole_.statement().model;
    std::string tidy = input_text(model, read_input(model, as_plain_text(text, name), name));
    whole_.parts->new_caller().require_legal(opened(*whole_.problem->load(tidy, name)));
    return tidy;
  }

  engine::TestPointer solved(const std::string& text, const std::string& name,
                             const std::string& bounds) const override {
    open->require_format(text, name, bounds, true);
    return answered(text, name, true);
  }

  std::uint64_t bytes_of(const std::string& text) const override {
    return text.size() + answered(text, "a test", true)->answers().size();
  }

  std::optional<std::string> joined(const std::string& /*first*/, const std::string& /*second*/,
                                    const std::string& /*bounds*/) const override {
    return std::nullopt;
  }

  formats::Contents contents(const Recipe& recipe) const override {
    const Statement& statement = whole_.statement();
    const std::string text = problem_.spec.value_or(description::SpecSource{}).text;
    const bool is_markdown = text.starts_with("## ") || text.find("\n## ") != std::string::npos ||
                             text.find("\n### ") != std::string::npos;
    formats::Contents contents{
        .title = problem_.name.empty()
                     ? support::printable(support::Path(statement.model.file).stem().string())
                     : problem_.name,
        .statement =
            (is_markdown ? text + '\n'
                         : fmt::format("## Input\n\n````\n{}````\n\n", plain_text(statement.model))) +
            "{subtasks}",
        .marks = {},
        .subtasks = {},
        .validator = {},
        .has_samples_in_statement = is_markdown && !statement.remarks.samples.empty(),
        .has_formulas = is_markdown,
        .uuid_end = support::sha256(text).substr(0, 12),
        .invalid_inputs = {{"empty.in", ""}},
        .leniency = helpers_.checker ? Leniency{} : problem_.leniency};
    if (helpers_.reference && toolchain::is_source(helpers_.reference->identity.short_name)) {
      // The name that the user gave reads better in messages, unless it holds arguments.
      for (const support::Path& file :
           {reference_file(*helpers_.reference), problem_.folder / problem_.reference}) {
        if (formats::is_plain_file(file)) contents.reference = file;
      }
    }
    std::string groups;
    for (std::size_t subtask = 0; subtask <= recipe.rules.subtasks.size(); ++subtask) {
      const std::string& bounds = recipe.rules.bounds_of(subtask);
      groups += fmt::format("[] {{\n{}}},\n", validator_statements(given_.within(bounds).statement().model));
      if (subtask == 0) continue;
      contents.subtasks.push_back(
          fmt::format("{} points: {}.", recipe.rules.subtasks[subtask - 1].points,
                      bounds.empty() ? "no more constraints" : "`` " + constraint_in(bounds) + " ``"));
    }
    contents.validator = boost::replace_all_copy(
        std::string(embedded_files().at("assets/spec_validator.cpp")), "/*{groups}*/", '\n' + groups);
    if (!is_markdown && recipe.own.statement.empty())
      contents.notes.emplace_back("the statement is only the spec; a recipe can name another");
    if (!problem_.validator.empty())
      contents.notes.push_back("the package's validator checks the spec, but not what " + problem_.validator +
                               " adds");
    if (helpers_.checker) {
      contents.checker = files_of(*helpers_.checker);
      contents.protocol = protocol();
    }
    return contents;
  }

 private:
  static support::Path reference_file(const engine::Program& reference) {
    return support::Path(reference.identity.folder) / reference.identity.short_name;
  }

  Protocol protocol() const {
    const engine::TestPointer test = answered(
        whole_.problem->generate(id_of(whole_.statement(), {.n = 3}))->text(), "a small input", false);
    engine::Execution execution;
    execution.outcome.output = test->answers();
    whole_.problem->new_referee()->check(*test, execution, engine::Kind::process);
    return whole_.parts->trust.protocol;
  }

  // Only the tests of the data are kept, since most that are drawn are passed over.
  engine::TestPointer answered(const std::string& text, const std::string& name, bool is_kept) const {
    const std::string digest = support::sha256(text);
    if (const std::lock_guard lock(mutex_); answered_.contains(digest)) return answered_.at(digest);
    engine::TestPointer test = whole_.problem->load(text, name);
    whole_.problem->new_referee()->solve(*test, engine::Solving::with_proof);
    if (!test->is_answered()) {
      throw ReferenceTooSlow(
          fmt::format("the reference {} cannot answer {} within its limits. Judge data needs a fast one; or "
                      "cap the lengths with --max-n",
                      support::printable(problem_.reference), support::printable(name)));
    }
    if (const std::lock_guard lock(mutex_); is_kept) answered_.emplace(digest, test);
    return test;
  }

  // Each subtask gets a like share of the files, and of the bytes that those before it have left.
  std::vector<data::GeneratedTest> chosen_tests(const Recipe& recipe, const data::PlanOptions& options,
                                                TestPlan& plan) const {
    constexpr std::size_t fewest_tests = 3;
    const Rules& rules = recipe.rules;
    const Room& whole = recipe.whole_room;
    std::size_t sets = std::max<std::size_t>(rules.subtasks.size(), 1);
    const std::size_t needed = options.taken.files + sets * fewest_tests;
    if (needed > whole.files)
      throw InputError(fmt::format("max-tests is {}, but this set needs {}", whole.files, needed));
    Room left{std::max(needed, whole.files - options.spare.files) - options.taken.files,
              whole.bytes - std::min(whole.bytes, options.taken.bytes + options.spare.bytes)};
    std::set<std::string> taken;
    for (const data::PlannedTest& sample : plan.tests) taken.insert(support::sha256(sample.make()));
    const Solver solve = [&](const std::string& text, const std::string& name) {
      return answered(text, name, false);
    };
    // From version 3 on, a subtask with longer inputs gets more files, since it has more shapes to try.
    const auto longest_in = [&](std::size_t subtask) {
      return std::min(length_bounds(given_.within(rules.bounds_of(subtask)).statement().model).second,
                      problem_.max_n);
    };
    const auto weight_from = [&](std::size_t first, std::size_t last) {
      std::size_t weight = 0;
      for (; first <= last; ++first)
        weight += options.version < 3 ? 1 : 1 + std::to_string(longest_in(first)).size();
      return weight;
    };
    std::vector<data::GeneratedTest> tests;
    for (std::size_t subtask = rules.subtasks.empty() ? 0 : 1; subtask <= rules.subtasks.size();
         ++subtask, --sets) {
      const OpenGiven::Narrowed& own = given_.within(rules.bounds_of(subtask));
      std::set<std::string> own_taken = taken;  // a subtask with few inputs may need one that another has
      const std::size_t files =
          left.files * weight_from(subtask, subtask) / weight_from(subtask, rules.subtasks.size());
      const SetPlan set{{std::clamp(files, std::min(fewest_tests, left.files / sets),
                                    left.files - std::min(fewest_tests, left.files / sets) * (sets - 1)),
                         left.bytes / sets},
                        options.seed.value_or(0) + subtask,
                        options.version,
                        subtask > 1 && longest_in(subtask) > longest_in(subtask - 1)};
      for (const std::string& id : spec_set(own, solve, set, own_taken, plan.notes)) {
        const std::string text = own.problem->generate(id)->text();
        if (!taken.insert(support::sha256(text)).second && !tests.empty() && tests.back().subtask == subtask)
          continue;
        left = {left.files - 1, left.bytes - bytes_of(text)};
        tests.push_back({id, subtask});
      }
    }
    if (tests.empty() && plan.tests.empty())
      throw InputError(fmt::format("max-size is {}, which no test fits", support::format_bytes(whole.bytes)));
    return tests;
  }

  std::vector<std::string> missed_by(const TestPlan& plan) const {
    const spec::Model& model = whole_.statement().model;
    std::set<std::uint32_t> reached;
    for (const data::PlannedTest& test : plan.tests) {
      for (const std::uint32_t situation : situations_of(model, read_input(model, test.make(), test.origin)))
        reached.insert(situation);
    }
    std::vector<std::string> missed;
    for (std::uint32_t i = 0; i < model.checklist.size(); ++i) {
      if (!reached.contains(i)) missed.push_back(model.checklist[i].text);
    }
    return missed;
  }

  const OpenGiven& given_;
  const Description& problem_ = given_.description;
  const OpenGiven::Narrowed& whole_ = given_.within("");
  const Helpers& helpers_ = whole_.parts->helpers;
  mutable std::mutex mutex_;

  mutable std::map<std::string, engine::TestPointer> answered_;
};

}  // namespace

std::unique_ptr<data::Subject> subject(Description problem) {
  if (!problem.interactor.empty())
    throw InputError("judge data cannot be built for a problem with an interactor");
  if (!problem.is_spec_generating() || problem.reference.empty() || problem.package)
    throw InputError(
        "judge data for a problem of your own is built from a --spec and a --reference, with no generator or "
        "package");
  return std::make_unique<SpecSubject>(std::make_shared<const OpenGiven>(std::move(problem), Words{}));
}

}  // namespace mahjong::given
