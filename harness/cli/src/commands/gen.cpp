#include <fmt/format.h>

#include <algorithm>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/board_data/commands.hpp"
#include "mahjong/gen/generate.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

template <class Value>
Option axis_option(const std::string& help) {
  std::vector<std::string> kinds;
  kinds.reserve(gen::Axis<Value>::values.size());
  for (const gen::AxisValue& value : gen::Axis<Value>::values) kinds.emplace_back(value.name);
  return choice(std::string(gen::Axis<Value>::name), "KIND", kinds, help);
}

template <class Value>
Value axis_from(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text(std::string(gen::Axis<Value>::name));
  return name ? gen::axis_value<Value>(*name) : Value{};
}

gen::Id id_from(const Arguments& arguments, report::Console& console) {
  if (!arguments.operands.empty()) {
    if (!arguments.values.empty())
      throw InputError(
          fmt::format("an ID says everything, so --{} cannot go with it", arguments.values.begin()->first));
    return gen::parse_id(arguments.operands[0]);
  }
  if (!arguments.has("family") || !arguments.has("n"))
    throw InputError("give an ID, or --family and --n; --list shows the families");
  if (arguments.number("n") > widest_limits.max_n)
    throw InputError(fmt::format("--n is \"{}\"; it must be a whole number from 1 to {}",
                                 arguments.required<std::uint64_t>("n"), widest_limits.max_n));
  gen::Id id{.family = &gen::family_named(arguments.required("family")),
             .n = static_cast<Index>(arguments.number("n").value_or(1)),
             .cases = static_cast<Index>(arguments.number("cases").value_or(1)),
             .colours = axis_from<gen::Colours>(arguments),
             .costs = axis_from<gen::Costs>(arguments),
             .twins = axis_from<gen::Twins>(arguments),
             .sizes = axis_from<gen::Sizes>(arguments)};
  const Limits limits = board_data::limits_from(board_options(arguments));
  // A board past the contest's size gets colours enough for every tile and for a few of the target's own.
  id.max_colour =
      arguments.has("max-colour") ? limits.max_colour : std::max(limits.max_colour, id.n * id.n + 8);
  id.max_cost = limits.max_cost;
  require_possible(id);
  id.seed = seed_from(arguments, console);
  console.note("this input's ID is " + to_string(id));
  return id;
}

std::string own_id_from(const description::Description& problem, const Arguments& arguments,
                        report::Console& console) {
  constexpr std::uint64_t default_n = 10;
  for (const auto& [name, value] : arguments.values) {
    const bool is_of_draw = name == "seed" || name == "n" || name == "cases";
    if (is_of_draw ? !arguments.operands.empty() : std::ranges::count(spec_options, name, &Option::name) == 0)
      throw InputError(fmt::format("--{} cannot go with {}", name,
                                   is_of_draw ? "an ID, which says everything" : "a problem of your own"));
  }
  if (!arguments.operands.empty()) return arguments.operands[0];
  if (!problem.is_spec_generating()) throw InputError("give the ID of an input of the problem's generators");
  const std::uint64_t least = length_bounds(problem.statement->model).first;
  const std::uint64_t n = arguments.number("n").value_or(std::max(least, default_n));
  if (n < least)
    throw InputError(
        fmt::format("the spec has a length of at least {}, so none can be capped at {}", least, n));
  std::string id = given::id_of(*problem.statement, {.seed = seed_from(arguments, console),
                                                     .n = n,
                                                     .cases = arguments.number("cases").value_or(n),
                                                     .most_rows = row_cap(problem.statement->model, n)});
  console.note("this input's ID is " + id);
  return id;
}

Exit run_gen(const Arguments& arguments, report::Console& console) {
  if (gives_a_problem(arguments)) {
    const auto open = open_problem(arguments, console, {.new_inputs = true, .outputs = false});
    console.print(open->problem()->generate(own_id_from(open->description, arguments, console))->text());
  } else if (arguments.has("list") || arguments.has("axes")) {
    if (arguments.has("list")) console.print(board_data::families_text());
    if (arguments.has("axes")) console.print(board_data::axes_text());
  } else {
    board_data::print_generated(id_from(arguments, console), console);
  }
  return Exit::ok;
}

}  // namespace

Command gen_command() {
  return {"gen",
          {"ID | --family F --n N --seed S | --spec FILE --seed S | --list", 0, 1},
          "Write a generated input file",
          "The same ID gives the same bytes on every machine and in every release.",
          "mahjong gen --family core-odd --n 6 --seed 7",
          Options{flag("list", "describe the families"),
                  flag("axes", "describe the kinds of colours, costs, twins and sizes"),
                  choice("family", "F", family_names(), "the structure of the cases"),
                  number("n", "N", 1, description::largest_argument,
                         "the board size, or a cap on each length of a spec (default 10)"),
                  seed_option("decides the rest (default: a new one, which is printed)"),
                  number("cases", "T", 1, 1'000'000,
                         "how many cases (default 1); for a spec, the most (default N)"),
                  axis_option<gen::Colours>("the colours"), axis_option<gen::Costs>("the costs"),
                  axis_option<gen::Twins>("how many colours have two tiles"),
                  axis_option<gen::Sizes>("the sizes within the file")} +
              only(limit_options, {"max-colour", "max-cost"}) + spec_options,
          run_gen};
}

}  // namespace mahjong::cli
