#include "spec_ids.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <boost/algorithm/string.hpp>

#include "mahjong/spec/pattern.hpp"
#include "schedule.hpp"

namespace mahjong::given {
namespace {

constexpr std::string_view shapes_mark = ".as-";

std::string id_start(const Statement& statement, unsigned version = 1) {
  return fmt::format("spec.v{}.{}", version, statement.digest);
}

}  // namespace

std::string tiny_id(const Statement& statement, std::uint64_t place) {
  return fmt::format("{}.tiny{}", id_start(statement), place);
}

std::string id_of(const Statement& statement, const spec::Draw& draw) {
  std::string id =
      fmt::format("{}.n{}.t{}.s{}", id_start(statement, draw.version()), draw.n, draw.cases, draw.seed);
  for (const auto& [mark, value] :
       {std::pair{".like", draw.like}, {".c", draw.constant}, {".aim", draw.aim}, {".rows", draw.most_rows}})
    id += value ? mark + std::to_string(*value) : "";
  if (!draw.word.empty()) id += ".w" + boost::algorithm::hex_lower(draw.word);
  if (!draw.shapes.empty()) return fmt::format("{}{}{}", id, shapes_mark, fmt::join(draw.shapes, "_"));
  return id + (draw.is_plain ? ".plain" : "") +
         (draw.is_heavy           ? ".full"
          : draw.has_small_values ? ".small"
                                  : "");
}

std::variant<spec::Draw, std::uint64_t> parse_spec_id(const Statement& statement, const std::string& id) {
  const std::string start = id_start(statement, id.starts_with("spec.v2.") ? 2 : 1);
  if (!id.starts_with(start + '.')) {
    throw InputError(fmt::format(
        "\"{}\" is not an ID of this spec, whose IDs start with {}. The spec or --where has changed "
        "since, or an earlier release misread the statement; a regression holds its input, and still replays",
        id, start));
  }
  const std::string fields = id.substr(start.size());
  if (const auto place = field_of(fields, ".tiny"); place && tiny_id(statement, *place) == id) return *place;
  const auto cap = [&](std::string_view mark) {
    return std::clamp<std::uint64_t>(field_of(fields, mark).value_or(1), 1, largest_argument);
  };
  spec::Draw draw{field_of(fields, ".s").value_or(0),
                  cap(".n"),
                  cap(".t"),
                  field_of(fields, ".like"),
                  field_of(fields, ".c"),
                  field_of(fields, ".aim"),
                  fields.ends_with(".small"),
                  fields.ends_with(".full"),
                  fields.find(".plain") != std::string::npos,
                  field_of(fields, ".rows")};
  if (const std::size_t at = fields.find(shapes_mark); at != std::string::npos)
    boost::split(draw.shapes, fields.substr(at + shapes_mark.size()), boost::is_any_of("_"));
  static const spec::Pattern word(R"(\.w((?:[0-9a-f]{2}){1,40})\.)");
  if (const std::optional<spec::Match> match = word.match(fields))
    draw.word = boost::algorithm::unhex((*match)[1]);
  if (id_of(statement, draw) == id &&
      (draw.shapes.empty() ? draw.word.empty() : are_shapes_of(statement.model, draw.shapes)) &&
      (!draw.aim || *draw.aim < statement.model.checklist.size()))
    return draw;
  throw InputError(
      fmt::format("\"{}\" is not an ID; those of this spec look like {}", id, id_of(statement, {123, 5})));
}

}  // namespace mahjong::given
