// Moves values to and from a checkpoint's JSON, so that one list of a type's fields serves both directions.
#pragma once

#include <nlohmann/json.hpp>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {

using Json = nlohmann::json;

// Converts a checkpoint of format 1 or 2 to format 3. Throws Json::exception if it has the wrong shape.
Json migrate(const Json& old);  // migrate.cpp

// A place in a JSON tree that is being read or written. A struct needs a function list_fields(Node, Struct&).
struct Node {
  Json& json;
  bool is_reading;

  Node operator[](const auto& key) const { return {is_reading ? json.at(key) : json[key], is_reading}; }
  bool may_have(const char* key) const { return !is_reading || json.contains(key); }
  void require(bool holds, const char* what) const {
    if (is_reading && !holds) throw InputError(what);
  }

  void field(const char* key, auto& value) const { (*this)[key].transfer(value); }
  // Older releases did not write such a field. Where it is missing, the value stays as it is.
  void later_field(const char* key, auto& value) const {
    if (may_have(key)) field(key, value);
  }
  template <class Value>
  void later_field(const char* key, std::optional<Value>& value) const {
    if (is_reading ? json.contains(key) : value.has_value()) field(key, value);
  }
  // Stores an enum by its name.
  template <class Enum>
  void field(const char* key, Enum& value, const auto& names) const {
    if (!is_reading) json[key] = names[static_cast<std::size_t>(value)];
    value = static_cast<Enum>(place_among(names, json.at(key)));
  }
  void items(auto&... values) const {
    std::size_t index = 0;
    ((*this)[index++].transfer(values), ...);
  }

  std::size_t place_among(const auto& names, const std::string& name) const {
    const auto found = std::find(names.begin(), names.end(), name);
    require(found != names.end(), "a name is unknown");
    return static_cast<std::size_t>(found - names.begin());
  }

  template <class Value>
  void transfer(Value& value) const {
    if constexpr (requires { list_fields(*this, value); }) {
      list_fields(*this, value);
    } else if (is_reading) {
      // The JSON library would wrap a negative number and cut a fraction.
      if constexpr (std::unsigned_integral<Value> && !std::same_as<Value, bool>)
        require(json.is_number_unsigned() && std::in_range<Value>(json.get<std::uint64_t>()),
                "a number is out of range");
      value = json.get<Value>();
      if constexpr (std::floating_point<Value>) require(value >= 0 && value <= 1e15, "a time is impossible");
    } else {
      json = value;
    }
  }
  template <class Value>
  void transfer(std::optional<Value>& value) const {
    if (is_reading && !json.is_null()) value.emplace();
    if (value) transfer(*value);
  }
  template <class Value>
  void transfer(std::vector<Value>& values) const {
    if (!is_reading) json = Json::array_t(values.size());
    values.resize(json.get_ref<Json::array_t&>().size());
    for (std::size_t i = 0; i < values.size(); ++i) (*this)[i].transfer(values[i]);
  }
  template <class Value>
  void transfer(std::map<std::string, Value>& values) const {
    if (!is_reading) json = values;
    for (const auto& [key, item] : json.items()) (*this)[key].transfer(values[support::printable(key)]);
  }
};

}  // namespace mahjong::engine
