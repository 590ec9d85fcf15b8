#include "mahjong/gen/id.hpp"

#include <algorithm>
#include <charconv>

#include "mahjong/gen/checklist.hpp"
#include "mahjong/gen/constants.hpp"
#include "mahjong/gen/data_set.hpp"

namespace mahjong::gen {
namespace {

constexpr Index most_cases = 1'000'000;

template <class Number>
Number number_after(std::string_view prefix, std::string_view field) {
  Number value{};
  const char* const end = field.data() + field.size();
  if (field.starts_with(prefix)) {
    const auto [stop, error] = std::from_chars(field.data() + prefix.size(), end, value);
    if (error == std::errc() && stop == end) return value;
  }
  throw InputError("expected \"" + std::string(prefix) + "\" and a number that is not too large, found \"" +
                   std::string(field.substr(0, 40)) + "\"");
}

template <class Value>
bool read_axis(std::string_view field, Value& value) {
  const std::string prefix = std::string(Axis<Value>::name) + '-';
  if (field.starts_with(prefix)) value = axis_value<Value>(field.substr(prefix.size()));
  return field.starts_with(prefix);
}

template <class Value>
std::string axis_field(Value value) {
  return value == Value{} ? "" : '.' + std::string(Axis<Value>::name) + '-' + std::string(name_of(value));
}

Id read_fields(std::string_view rest) {
  const auto next_field = [&rest] {
    const std::string_view field = rest.substr(0, rest.find('.'));
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
    return field;
  };
  Id id;
  const std::string_view name = family_named(next_field()).name;
  id.family = &family_named(name, number_after<unsigned>("v", next_field()));
  id.n = number_after<Index>("n", next_field());
  id.cases = number_after<Index>("t", next_field());
  id.seed = number_after<std::uint64_t>("s", next_field());
  while (!rest.empty()) {
    const std::string_view field = next_field();
    const auto read = [&]<class Number>(std::string_view prefix, Number& number) {
      if (field.starts_with(prefix)) number = number_after<Number>(prefix, field);
      return field.starts_with(prefix);
    };
    const bool is_number = read("max-colour", id.max_colour) || read("max-cost", id.max_cost) ||
                           read("min-n", id.min_n) || read("part", id.part) ||
                           read("constant", id.constant) || read("modulus", id.modulus) ||
                           read("files", id.files) || read("bytes", id.bytes);
    if (!is_number && !read_axis(field, id.colours) && !read_axis(field, id.costs) &&
        !read_axis(field, id.twins) && !read_axis(field, id.sizes)) {
      throw InputError(unknown_name("field", field,
                                    {"colours-", "costs-", "twins-", "sizes-", "max-colour", "max-cost",
                                     "min-n", "part", "constant", "modulus", "files", "bytes"}));
    }
  }
  return id;
}

void require_range(const char* what, std::uint64_t value, std::uint64_t most) {
  if (value >= 1 && value <= most) return;
  throw InputError(std::string(what) + " is " + std::to_string(value) + "; it must be from 1 to " +
                   std::to_string(most));
}

// A family needs its own fields, and takes no other's.
void require_own_fields(const Id& id) {
  const std::string_view name = id.family != nullptr ? id.family->name : "";
  const auto require_field = [&](const char* what, std::uint64_t value, bool is_its_own, std::uint64_t most) {
    if (is_its_own) return require_range(what, value, most);
    if (value != 0) throw InputError("family " + std::string(name) + " does not take " + what);
  };
  const bool is_data = name == "data";
  const bool is_planned = is_data || name == "checklist";
  if (is_planned)
    require_range("the number of cases", id.cases, is_data ? most_cases_in_data : contest_limits.max_cases);
  require_field("the number of files", id.files, is_data, most_files_in_data);
  require_field("the number of bytes", id.bytes, is_data, most_bytes_in_data);
  require_field("the part", id.part, is_planned,
                is_data      ? parts_of_data(id)
                : is_planned ? checklist_of(id)->parts.size()
                             : 0);
  require_field("the constant", id.constant, name.starts_with("constant-"), largest_constant);
  if (id.modulus != 0) require_field("the modulus", id.modulus, name == "constant-hash", largest_constant);
  if (is_planned && id.twins != Twins::mixed)
    throw InputError("family " + std::string(name) + " chooses its own twins");
}

}  // namespace

Id id_within(const Limits& limits, const Family& family, Index n, std::uint64_t cases, std::uint64_t seed) {
  Id id{&family, n, static_cast<Index>(cases), seed};
  id.max_colour = limits.max_colour;
  id.max_cost = limits.max_cost;
  return id;
}

std::string to_string(const Id& id) {
  std::string word = std::string(id.family->name) + ".v" + std::to_string(id.family->version) + ".n" +
                     std::to_string(id.n) + ".t" + std::to_string(id.cases) + ".s" + std::to_string(id.seed) +
                     axis_field(id.colours) + axis_field(id.costs) + axis_field(id.twins) +
                     axis_field(id.sizes);
  if (id.max_colour != Id{}.max_colour) word += ".max-colour" + std::to_string(id.max_colour);
  if (id.max_cost != Id{}.max_cost) word += ".max-cost" + std::to_string(id.max_cost);
  if (id.min_n != 1) word += ".min-n" + std::to_string(id.min_n);
  if (id.files != 0) word += ".files" + std::to_string(id.files) + ".bytes" + std::to_string(id.bytes);
  if (id.part != 0) word += ".part" + std::to_string(id.part);
  if (id.constant != 0) word += ".constant" + std::to_string(id.constant);
  if (id.modulus != 0) word += ".modulus" + std::to_string(id.modulus);
  return word;
}

bool looks_like_id(std::string_view word) {
  const std::size_t dot = word.find('.');
  return word.find('/') == std::string_view::npos && dot != std::string_view::npos &&
         word.substr(dot).starts_with(".v");
}

Id parse_id(std::string_view word) {
  try {
    const Id id = read_fields(word);
    require_possible(id);
    return id;
  } catch (const InputError& error) {
    throw InputError("ID \"" + std::string(word.substr(0, 200)) + "\": " + error.what() +
                     " (an ID looks like two.v1.n5.t20.s7)");
  }
}

void require_possible(const Id& id) {
  require_range("n", id.n, widest_limits.max_n);
  require_range("the number of cases", id.cases, most_cases);
  require_range("the largest colour", id.max_colour, widest_limits.max_colour);
  require_range("the largest cost", id.max_cost, widest_limits.max_cost);
  if (id.n > largest_n_for(id.max_colour)) {
    throw InputError("a board of n = " + std::to_string(id.n) + " needs " +
                     std::to_string((id.n * id.n + 1) / 2) + " colours, but the largest colour is " +
                     std::to_string(id.max_colour));
  }
  require_range("the least n", id.min_n, id.n);
  require_own_fields(id);
}

Index largest_n_for(Colour colours) {
  Index n = 0;
  for (Index step = 1U << 16U; step > 0; step /= 2) {
    if (std::uint64_t{n + step} * (n + step) <= 2 * std::uint64_t{colours}) n += step;
  }
  return n;
}

}  // namespace mahjong::gen
