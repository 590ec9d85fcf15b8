#include "mahjong/campaign/checkpoint.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "mahjong/store/corpus.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::campaign {
namespace {

using Json = nlohmann::json;

// Each stored type lists its fields once, for both directions. Enums are stored by number, so only append to
// them.
template <class Archive, class T>
void list_fields(Archive&& field, T& value) {
  using Type = std::remove_const_t<T>;
#define FIELD(name) field(#name, value.name)
  if constexpr (std::is_same_v<Type, judge::Identity>) {
    FIELD(name), FIELD(short_name), FIELD(digest), FIELD(arguments), FIELD(folder), FIELD(options),
        FIELD(digest_1_0);
  } else if constexpr (std::is_same_v<Type, judge::Mismatch>) {
    FIELD(case_index), FIELD(signature), FIELD(expected), FIELD(given), FIELD(given_answer);
  } else if constexpr (std::is_same_v<Type, judge::Judgement>) {
    FIELD(verdict), FIELD(signature), FIELD(mismatches), FIELD(ending), FIELD(hint), FIELD(errors),
        FIELD(faulting_line);
    FIELD(cpu_seconds), FIELD(wall_seconds), FIELD(memory);
  } else if constexpr (std::is_same_v<Type, Finding>) {
    FIELD(program), FIELD(label), FIELD(regression), FIELD(judgement), FIELD(id), FIELD(failures),
        FIELD(reruns);
    FIELD(original_cases), FIELD(original_n), FIELD(shrink_runs), FIELD(shrink_seconds), FIELD(fully_shrunk);
    FIELD(found_after_seconds), FIELD(also_seen), FIELD(kept_in);
  } else if constexpr (std::is_same_v<Type, Investigation>) {
    FIELD(program), FIELD(signature), FIELD(position), FIELD(findings);
  } else if constexpr (std::is_same_v<Type, Limits>) {
    FIELD(max_cases), FIELD(max_n), FIELD(max_colour), FIELD(max_cost);
  } else if constexpr (std::is_same_v<Type, Scope>) {
    FIELD(seed), FIELD(min_n), FIELD(limits), FIELD(families);
  } else if constexpr (std::is_same_v<Type, Shard>) {
    FIELD(index), FIELD(count);
  } else if constexpr (std::is_same_v<Type, Budget>) {
    FIELD(inputs), FIELD(seconds);
  } else if constexpr (std::is_same_v<Type, Moment>) {
    FIELD(seconds), FIELD(cases);
  } else if constexpr (std::is_same_v<Type, Coverage>) {
    FIELD(by_family), FIELD(by_evidence);
  } else {
    FIELD(scope), FIELD(keep_going), FIELD(replay), FIELD(programs), FIELD(shard), FIELD(budget),
        FIELD(corpus);
    FIELD(status), FIELD(problems), FIELD(corpus_at_start), FIELD(replayed), FIELD(inputs),
        FIELD(unconfirmed_timeouts);
    FIELD(seconds), FIELD(coverage), FIELD(timeline), FIELD(hits), FIELD(investigations), FIELD(fixed),
        FIELD(replay_seconds);
  }
#undef FIELD
}

template <class T>
concept Optional = requires(T value) {
  value.has_value();
};
template <class T>
concept Map = requires {
  typename T::mapped_type;
};
template <class T>
concept List = !std::is_same_v<T, std::string> && requires(T value) {
  value.begin();
};
template <class T>
concept Plain = std::is_same_v<T, std::string> || std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
Json saved(const T& value) {
  Json json;
  if constexpr (Plain<T>) {
    json = value;
  } else if constexpr (std::is_same_v<T, const gen::Family*>) {
    json = {{"name", value->name}, {"version", value->version}};
  } else if constexpr (Optional<T>) {  // a list of none or one, since one field is an optional of an optional
    json = Json::array();
    if (value) json.push_back(saved(*value));
  } else if constexpr (Map<T>) {
    json = Json::object();
    for (const auto& [key, item] : value) json[key] = saved(item);
  } else if constexpr (List<T>) {
    json = Json::array();
    for (const auto& item : value) json.push_back(saved(item));
  } else {
    list_fields([&](const char* name, const auto& field) { json[name] = saved(field); }, value);
  }
  return json;
}

void require(bool holds, const char* what) {
  if (!holds) throw InputError(what);
}

template <class T>
void load(const Json& json, T& value) {
  if constexpr (std::is_enum_v<T>) {
    std::uint8_t number = 0;
    load(json, number);
    value = static_cast<T>(number);
  } else if constexpr (std::is_unsigned_v<T> && !std::is_same_v<T, bool>) {
    require(json.is_number_unsigned() && json.get<std::uint64_t>() <= std::numeric_limits<T>::max(),
            "a number is out of range");
    value = json.get<T>();
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = support::printable_lines(json.get<std::string>());
  } else if constexpr (Plain<T>) {
    value = json.get<T>();
  } else if constexpr (std::is_same_v<T, const gen::Family*>) {
    unsigned version = 0;
    load(json.at("version"), version);
    value = &gen::family_named(json.at("name").get<std::string>(), version);
  } else if constexpr (Optional<T>) {
    require(json.is_array(), "a list is expected");
    if (!json.empty()) load(json.at(0), value.emplace());
  } else if constexpr (Map<T>) {
    for (const auto& [key, item] : json.get_ref<const Json::object_t&>())
      load(item, value[support::printable(key)]);
  } else if constexpr (List<T>) {
    require(json.is_array(), "a list is expected");
    if constexpr (requires { value.resize(0); }) value.resize(json.size());
    for (std::size_t i = 0; i < value.size(); ++i) load(json.at(i), value[i]);
  } else {
    constexpr std::array<std::string_view, 5> not_in_1_0{"folder", "options", "digest_1_0", "kept_in",
                                                         "replay_seconds"};
    const auto load_field = [&](const char* name, auto& field) {
      if (json.contains(name) || std::count(not_in_1_0.begin(), not_in_1_0.end(), name) == 0)
        load(json.at(name), field);
    };
    list_fields(load_field, value);
  }
}

template <class Visit>
void for_each_finding(Run& run, const Visit& visit) {
  for (Investigation& investigation : run.investigations) {
    for (Finding& finding : investigation.findings) visit(finding);
  }
  for (Finding& finding : run.fixed) visit(finding);
}

void require_consistent(Run& run) {
  require(run.status <= Status::fault, "the status is unknown");
  require(run.shard.index >= 1 && run.shard.index <= run.shard.count, "the shard is impossible");
  require(!run.programs.empty() && run.hits.size() == run.programs.size(),
          "the programs do not match their counts");
  require(run.seconds >= 0 && run.seconds < 1e15, "the time is impossible");
  for (const Investigation& investigation : run.investigations)
    require(investigation.program < run.programs.size(), "a program is unknown");
  for_each_finding(run, [](const Finding& finding) {
    require(finding.label <= Label::fixed && finding.judgement.verdict <= judge::Verdict::OLE,
            "a label or verdict is unknown");
    require(finding.regression.find('/') == std::string::npos, "a regression's name is a path");
  });
}

}  // namespace

support::Path checkpoint_path(const support::Path& folder) { return folder / "checkpoint.json"; }

std::string checkpoint_text(const Run& run) {
  Json json = saved(run);
  json["format"] = run.scope.schedule;  // the formats differ in nothing else
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Run parse_checkpoint(std::string_view json, const std::string& file) {
  const auto damaged = [&](const std::exception& error) {
    return InputError(fmt::format("{} is damaged: {}", file, error.what()));
  };
  try {
    const Json stored = Json::parse(json);
    std::uint64_t format = 0;
    load(stored.at("format"), format);
    store::require_known_format(format, newest_schedule, file);
    Run run;
    run.scope.schedule = static_cast<unsigned>(format);
    load(stored, run);
    require_consistent(run);
    return run;
  } catch (const store::NewerFormat&) {
    throw;
  } catch (const InputError& error) {
    throw damaged(error);
  } catch (const Json::exception& error) {
    throw damaged(error);
  }
}

std::optional<Run> load_run(const support::Path& folder) {
  const support::Path file = checkpoint_path(folder);
  if (std::error_code absent; !std::filesystem::exists(file, absent)) return std::nullopt;
  Run run = parse_checkpoint(support::read_file_within(file, 256 * support::mebibyte, "a checkpoint"), file);
  for_each_finding(run, [&](Finding& finding) {
    if (finding.label == Label::fixed) return;
    finding.input = std::make_shared<const Input>(store::Corpus(folder).load(finding.regression).input);
    for (const judge::Mismatch& mismatch : finding.judgement.mismatches) {
      if (mismatch.case_index >= finding.input->size())
        throw InputError(file.string() + " is damaged: a finding names a case that is not there");
    }
  });
  return run;
}

}  // namespace mahjong::campaign
