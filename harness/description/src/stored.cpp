// A description as a checkpoint stores it. Digests rest on this text, so a newer key is written only if it is
// set.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "mahjong/description/description.hpp"
#include "mahjong/engine/or_null.hpp"

namespace mahjong::description {
namespace {

nlohmann::json package_json(const Package& package) {
  const Leniency& leniency = package.data.leniency;
  nlohmann::json json{{"programs", nlohmann::json::object()},
                      {"compiler_flags", package.compiler_flags},
                      {"mends_old_sources", package.mends_old_sources},
                      {"is_kattis_checker", package.protocol == Protocol::kattis},
                      {"validators", nlohmann::json::array()},
                      {"accepted", package.accepted},
                      {"checker_flags", package.data.checker_flags},
                      {"ignores_case", leniency.ignores_case},
                      {"absolute", engine::or_null(leniency.absolute)},
                      {"relative", engine::or_null(leniency.relative)},
                      {"minds_blanks", leniency.minds_blanks}};
  for (const auto& [name, program] : package.programs)
    json["programs"][name] = {{"parts", program.parts}, {"python", program.python}};
  for (const Package::Validator& validator : package.validators)
    json["validators"].push_back(validator.program);
  if (package.data.rules.output_limit) json["output_limit"] = *package.data.rules.output_limit;
  if (package.has_included_files) json["has_included_files"] = true;
  if (const Passes& passes = package.data.passes; passes.most > 1)
    json["passes"] = {passes.most, passes.are_interactive};
  return json;
}

template <class Value>
std::optional<Value> unless_null(const nlohmann::json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

Package package_in(const nlohmann::json& json) {
  Package package{.root = ".",  // a run's folder does not know where the package lies
                  .has_included_files = json.value("has_included_files", false),
                  .compiler_flags = json.at("compiler_flags"),
                  .mends_old_sources = json.at("mends_old_sources"),
                  .protocol = json.at("is_kattis_checker") ? Protocol::kattis : Protocol::testlib,
                  .accepted = json.at("accepted")};
  for (const auto& [name, program] : json.at("programs").items())
    package.programs[name] = {"", program.at("parts"), program.at("python")};
  for (const nlohmann::json& validator : json.at("validators")) package.validators.push_back({validator});
  package.data.rules.output_limit = unless_null<std::uint64_t>(json.value("output_limit", nlohmann::json()));
  package.data.checker_flags = json.at("checker_flags");
  package.data.leniency = {json.at("ignores_case"), unless_null<double>(json.at("absolute")),
                           unless_null<double>(json.at("relative")), json.at("minds_blanks")};
  if (json.contains("passes")) package.data.passes = {json["passes"].at(0), json["passes"].at(1)};
  return package;
}

}  // namespace

std::string stored_text(const Description& problem) {
  nlohmann::json json{{"name", problem.name},
                      {"generators", nlohmann::json::array()},
                      {"reference", problem.reference},
                      {"validator", problem.validator},
                      {"checker", problem.checker},
                      {"helper_flags", problem.helper_flags},
                      {"helper_seconds", problem.helper_seconds},
                      {"min_n", problem.min_n},
                      {"max_n", problem.max_n},
                      {"tolerance", engine::or_null(problem.tolerance)},
                      {"seconds", engine::or_null(problem.seconds)},
                      {"memory", engine::or_null(problem.memory)}};
  for (const Generator& one : problem.generators)
    json["generators"].push_back({{"command", one.command}, {"name", one.name}, {"weight", one.weight}});
  if (const std::optional<SpecSource>& spec = problem.spec)
    json["spec"] = {{"file", spec->file}, {"where", spec->where}, {"text", spec->text}};
  if (!problem.interactor.empty()) json["interactor"] = problem.interactor;
  if (problem.package) json["package"] = package_json(problem.package);
  return json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

Description parse_stored(const std::string& text) try {
  const nlohmann::json json = nlohmann::json::parse(text);
  Description problem{.name = json.at("name"),
                      .reference = json.at("reference"),
                      .validator = json.at("validator"),
                      .checker = json.at("checker"),
                      .interactor = json.value("interactor", ""),
                      .helper_flags = json.at("helper_flags"),
                      .helper_seconds = json.at("helper_seconds"),
                      .min_n = json.at("min_n"),
                      .max_n = json.at("max_n"),
                      .tolerance = unless_null<double>(json.at("tolerance")),
                      .seconds = unless_null<double>(json.at("seconds")),
                      .memory = unless_null<std::uint64_t>(json.at("memory"))};
  for (const nlohmann::json& one : json.at("generators"))
    problem.generators.push_back({one.at("command"), one.at("name"), one.at("weight")});
  if (json.contains("package")) problem.package = package_in(json["package"]);
  if (const auto spec = json.find("spec"); spec != json.end())
    problem.spec = {spec->at("file"), spec->at("where"), spec->at("text")};
  require_consistent(problem);
  return problem;
} catch (const nlohmann::json::exception& error) {
  throw InputError(fmt::format("its problem cannot be read: {}", error.what()));
}

}  // namespace mahjong::description
