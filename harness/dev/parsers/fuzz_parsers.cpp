// One libFuzzer target for all of our parsers; MAHJONG_PARSER chooses which. A parser may refuse its
// input with InputError. Any other exception, and any broken promise below, is a crash.
#include <cstdlib>
#include <map>

#include "mahjong/board_data/problem.hpp"
#include "mahjong/boards/certificates.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/check/check.hpp"
#include "mahjong/description/description.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/engine/regressions.hpp"
#include "mahjong/formats/manifest.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/spec/generate.hpp"

namespace mahjong {
namespace {

void promise(bool kept) {
  if (!kept) std::abort();
}

std::string read_or_refuse(std::string_view text, RunReader read_run) {
  try {
    return input_text(read_input(text, {.read_run = read_run}));
  } catch (const InputError& error) {
    return error.what();
  }
}

void parse_cases(std::string_view text) {
  const std::string clean = read_or_refuse(text, fastest_run_reader());
  promise(clean == read_or_refuse(text, read_run_portably));
  static boards::Referee referee;
  for (const Case& problem : read_input(text))
    promise(!referee.rule(problem, boards::CrossCheck::certify).dissent);
}

void parse_strictly(std::string_view text) {
  validate_strictly(text, contest_limits, "input");
  promise(input_text(read_input(text, {.limits = contest_limits})) == text);
}

void parse_answers(std::string_view text) {
  static const auto test = boards::certified_test(read_input("2  2 3 5  1 2 3 4  1 3 2 4  1 4 4  1 2"));
  if (compare_output(*test, text).mismatches.empty())
    promise(boards::read_answers(text, "answers") == test->right_answers());
  const std::vector<Answer> answers = boards::read_answers(text, "answers");
  promise(boards::read_answers(answers_text(answers), "answers") == answers);
}

void parse_id(std::string_view text) {
  const gen::Id id = gen::parse_id(text);
  promise(gen::parse_id(to_string(id)) == id);
  if (id.n > 20 || id.cases > 20) return;
  promise(is_within(gen::generate(id).input, {.max_colour = id.max_colour, .max_cost = id.max_cost}));
}

// The case is the one whose certificate seeds the fuzzer: no forgery may prove another answer.
void parse_certificates(std::string_view text) {
  static const Case problem = gen::generate(gen::parse_id("core-odd.v1.n4.t1.s1")).input.front();
  static const Answer truth = solver::solve_by_two_sat(problem).answer;
  boards::read_certificates(bytes_of(text), "certificate", [](const Certificate& certificate) {
    promise(check::find_flaw(problem, certificate) || certificate.answer == truth);
  });
}

void parse_checkpoint(std::string_view text) {
  const engine::Run run = engine::parse_checkpoint(text, "checkpoint", boards::make_problem);
  promise(
      findings_of(engine::parse_checkpoint(checkpoint_text(run), "checkpoint", boards::make_problem).state)
          .size() == findings_of(run.state).size());
}

// What a spec generates is legal by it.
void parse_spec(std::string_view text) {
  const spec::Model model = spec::read_spec(text, "spec").model;
  const std::string input = input_text(model, generate(model, {.seed = 1, .n = 3}));
  try {
    read_input(model, input, "input", spec::Layout::exact);
  } catch (const InputError&) {
    promise(false);
  }
}

void parse_by_spec(std::string_view text) {
  static const spec::Model model =
      spec::read_spec(
          "N Q\nS\nu_1 v_1\n...\nu_{N-1} v_{N-1}\nquery_1\n...\nquery_Q\nquery:\n1 x\n2 K B_1 ... B_K\n"
          "1 <= N, Q, K, B_i <= 9\nS is a string of digits\n|S| <= 9\n(u_i, v_i) is a tree\n|x| < 5\nx has 2 "
          "decimal places",
          "spec")
          .model;
  const spec::Input input = read_input(model, text, "input");
  promise(is_legal(model, input) &&
          read_input(model, input_text(model, input), "again").columns == input.columns);
}

const std::map<std::string, void (*)(std::string_view)> parsers{
    {"cases", parse_cases},
    {"strict", parse_strictly},
    {"answers", parse_answers},
    {"ids", parse_id},
    {"certificates", parse_certificates},
    {"recipes", [](std::string_view text) { data::parse_recipe(text, "recipe", *board_data::subject()); }},
    {"problems",
     [](std::string_view text) {
       description::parse_stored(stored_text(description::parse_problem_file(text, "problem")));
     }},
    {"specs", parse_spec},
    {"inputs", parse_by_spec},
    {"manifests", [](std::string_view text) { formats::parse_manifest(text, "manifest"); }},
    {"records", [](std::string_view text) { engine::parse_record(text, "record"); }},
    {"checkpoints", parse_checkpoint},
};

}  // namespace
}  // namespace mahjong

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* const name = std::getenv("MAHJONG_PARSER");
  static const auto parse = mahjong::parsers.at(name != nullptr ? name : "cases");
  try {
    parse({reinterpret_cast<const char*>(data), size});
  } catch (const mahjong::InputError&) {
    return 0;
  }
  return 0;
}
