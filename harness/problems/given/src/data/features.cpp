#include "features.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

namespace mahjong::given {

double variety_in(const std::string& answer) {
  constexpr std::size_t most_read = 2000;
  constexpr double ample = 30;
  std::istringstream text(answer.substr(0, most_read));
  const std::set<std::string> words{std::istream_iterator<std::string>(text), {}};
  return std::min(static_cast<double>(words.size()), ample) / ample;
}

std::vector<bool> features_of(const spec::Model& model, const spec::Input& input) {
  constexpr std::size_t most_compared = 6;
  std::vector<bool> features(model.checklist.size());
  for (const std::uint32_t situation : situations_of(model, input)) features[situation] = true;
  std::vector<spec::Int> numbers;
  for (std::size_t id = 0; id < model.variables.size() && numbers.size() < most_compared; ++id) {
    const spec::Variable& variable = model.variables[id];
    if (variable.is_length || variable.repeat == 0)
      numbers.push_back(input.columns[id].empty() ? 0 : input.columns[id].front());
  }
  for (const spec::Int first : numbers) {
    for (const spec::Int second : numbers) features.push_back(first > second && first / 2 >= second);
  }
  return features;
}

std::vector<bool> relations_in(const spec::Model& model, const spec::Input& input,
                               const std::string& answer) {
  using spec::Int;
  constexpr std::size_t most_numbers = 6;
  constexpr std::size_t most_lists = 3;
  std::vector<bool> relations;
  const auto add = [&](std::initializer_list<bool> some) { relations.insert(relations.end(), some); };
  std::vector<Int> numbers{std::strtoll(answer.c_str(), nullptr, 10)};
  std::size_t lists = 0;
  for (std::size_t id = 0; id < model.variables.size(); ++id) {
    const spec::Repeat& rows = model.repeat_of(id);
    const std::vector<Int>& column = input.columns[id];
    if (rows.depth() == 0 || rows.name == "case") {
      if (numbers.size() < most_numbers) numbers.push_back(column.empty() ? 0 : column.front());
    } else if (++lists <= most_lists) {
      std::vector<Int> list = column.empty() ? std::vector<Int>{0} : column;
      const auto [least, most] = std::ranges::minmax(list);
      add({std::ranges::is_sorted(list), std::ranges::is_sorted(list, std::greater{}), list.front() == most,
           list.back() == most, list.front() == least, list.back() == least,
           std::ranges::count(list, most) > 1, std::ranges::count(list, least) > 1,
           std::ranges::adjacent_find(list) != list.end(), least <= 0, most <= 0});
    }
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Int a = numbers[i];
    add({a % 2 == 0, a <= 0, a == 1, a == 2, a > 9});
    for (std::size_t j = 0; j < i; ++j) {
      const Int b = numbers[j];
      add({a < b, a == b, a == b + 1 || b == a + 1, a != 0 && b != 0 && (a % b == 0 || b % a == 0)});
    }
  }
  return relations;
}

}  // namespace mahjong::given
