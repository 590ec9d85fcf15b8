// An input validator in C++14, written from the problem's spec. It reads standard input; "--group N" asks for
// subtask N's constraints. The problem itself is at the end.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace validator {

const int exit_valid = 42, exit_invalid = 43;

__extension__ using Int = __int128;

// A fraction. A condition is 1 or 0, and a letter or a word is a number beyond all others.
struct Value {
  Int top;
  Int bottom;
};

using Values = std::initializer_list<Value>;

const Int huge = Int{1} << 120;  // arithmetic stops here
const Int absent = -2 * huge;    // in a row whose alternative has no such variable

// Rows of one form. They are numbered through the whole input, and repeat 0 is the input itself.
struct Repeat {
  std::vector<std::size_t> path;    // the repeats around it, and itself
  long long first;                  // index
  std::vector<std::size_t> starts;  // its first row within each row of its parent, and then the end
};

struct Variable {
  const char* name;
  std::size_t repeat;
  std::size_t places;
  std::vector<Int> cells;
};

std::vector<Repeat> repeats;
std::vector<Variable> variables;
std::vector<std::string> words;
std::array<long long, 8> at;  // the indices of the current row
bool has_met_absent = false;
std::string text;
std::size_t next = 0;

[[noreturn]] void reject(const std::string& cause) {
  if (next < text.size())
    std::fprintf(stderr,
                 "line %d: ", static_cast<int>(1 + std::count(text.data(), text.data() + next, '\n')));
  std::fprintf(stderr, "%s\n", cause.c_str());
  std::exit(exit_invalid);
}

Int size_of(Int a) { return a < 0 ? -a : a; }
Int times(Int a, Int b) {
  if ((size_of(a) | size_of(b)) >> 60 == 0 || a == 0 || size_of(b) <= huge / size_of(a)) return a * b;
  return (a < 0) == (b < 0) ? huge : -huge;
}
Int raised(Int base, Int exponent) {
  return exponent <= 0 ? 1 : times(raised(times(base, base), exponent / 2), exponent % 2 == 1 ? base : 1);
}
Int floor_of(Int a, Int b) { return a / b - (a % b < 0 ? 1 : 0); }

Value number(Int value) { return {value, 1}; }
Value truth(bool holds) { return {holds ? 1 : 0, 1}; }
Value symbol(long long code) { return {(Int{1} << 100) + code, 1}; }
Value large(const std::string& digits) {
  Int value = 0;
  for (const char digit : digits) value = digit == '-' ? 0 : 10 * value + (digit - '0');
  return {digits[0] == '-' ? -value : value, 1};
}

Value negated(Value a) { return {-a.top, a.bottom}; }
Value absolute(Value a) { return {size_of(a.top), a.bottom}; }
Value rounded_down(Value a) { return {floor_of(a.top, a.bottom), 1}; }
Value add(Value a, Value b) {
  if (a.bottom != b.bottom)
    return add({times(a.top, b.bottom), times(a.bottom, b.bottom)},
               {times(b.top, a.bottom), times(a.bottom, b.bottom)});
  return {std::max(-huge, std::min(a.top + b.top, huge)), a.bottom};
}
Value subtract(Value a, Value b) { return add(a, negated(b)); }
Value multiply(Value a, Value b) { return {times(a.top, b.top), times(a.bottom, b.bottom)}; }
Value divide(Value a, Value b) { return multiply(a, {b.bottom, b.top}); }
Value modulo(Value a, Value b) {
  return b.top == 0 ? absolute(a) : subtract(a, multiply(absolute(b), rounded_down(divide(a, absolute(b)))));
}
Value common_divisor(Value a, Value b) { return b.top == 0 ? absolute(a) : common_divisor(b, modulo(a, b)); }
Value power(Value a, Value b) { return {raised(a.top, b.top), raised(a.bottom, b.top)}; }
Value less(Value a, Value b) { return truth(subtract(a, b).top < 0); }
Value at_most(Value a, Value b) { return truth(subtract(a, b).top <= 0); }
Value equal(Value a, Value b) { return truth(subtract(a, b).top == 0); }
Value unequal(Value a, Value b) { return truth(subtract(a, b).top != 0); }
Value least(Value a, Value b) { return less(a, b).top == 1 ? a : b; }
Value greatest(Value a, Value b) { return less(a, b).top == 1 ? b : a; }
Value implies(Value a, Value b) { return truth(a.top == 0 || b.top == 1); }
Value all(Values parts) {
  return truth(std::all_of(parts.begin(), parts.end(), [](Value part) { return part.top == 1; }));
}
Value any(Values parts) {
  return truth(std::any_of(parts.begin(), parts.end(), [](Value part) { return part.top == 1; }));
}
Value member(Values list) {
  return truth(std::any_of(list.begin() + 1, list.end(),
                           [&](Value other) { return equal(*list.begin(), other).top == 1; }));
}

// Miller and Rabin's test, which these bases make exact below 2^64.
Value prime(Value value) {
  __extension__ using Wide = unsigned __int128;
  if (value.bottom != 1 || value.top < 2 || value.top >> 64 != 0) return truth(false);
  const auto n = static_cast<Wide>(value.top);
  for (Wide base : {2U, 3U, 5U, 7U, 11U, 13U, 17U, 19U, 23U, 29U, 31U, 37U}) {
    if (n % base == 0) return truth(n == base);
    Wide odd = n - 1;
    while (odd % 2 == 0) odd /= 2;
    Wide x = 1;
    for (Wide bits = odd; bits > 0; bits /= 2, base = base * base % n) x = bits % 2 == 1 ? x * base % n : x;
    if (x == 1) continue;
    for (; odd < n - 1 && x != n - 1; odd *= 2) x = x * x % n;
    if (x != n - 1) return truth(false);
  }
  return truth(true);
}

void add_repeat(const std::vector<std::size_t>& path, long long first) {
  repeats.push_back({path, first, {0}});
  if (path.empty()) repeats.back().starts.push_back(1);
}
void add_variable(const char* name, std::size_t repeat, std::size_t places) {
  variables.push_back({name, repeat, places, {}});
}
std::size_t parent_of(std::size_t repeat) {
  const std::vector<std::size_t>& path = repeats[repeat].path;
  return path.size() < 2 ? 0 : path[path.size() - 2];
}

void go_to(std::size_t repeat, std::size_t row) {
  for (; repeat != 0; repeat = parent_of(repeat)) {
    const std::vector<std::size_t>& starts = repeats[repeat].starts;
    const auto start = std::upper_bound(starts.begin(), starts.end(), row) - 1;
    at[repeats[repeat].path.size() - 1] = repeats[repeat].first + static_cast<long long>(row - *start);
    row = static_cast<std::size_t>(start - starts.begin());
  }
}

// Returns the first and the end of a repeat's rows that share the first `fixed` of the current indices.
std::pair<std::size_t, std::size_t> rows_within(std::size_t repeat, std::size_t fixed) {
  std::pair<std::size_t, std::size_t> rows{0, 1};
  for (const std::size_t level : repeats[repeat].path) {
    rows = {repeats[level].starts[rows.first], repeats[level].starts[rows.second]};
    const std::size_t depth = repeats[level].path.size();
    if (depth > fixed) continue;
    rows.first =
        std::min(rows.first + static_cast<std::size_t>(at[depth - 1] - repeats[level].first), rows.second);
    rows.second = std::min(rows.first + 1, rows.second);
  }
  return rows;
}

Value missing() {
  has_met_absent = true;
  return number(0);
}

// With one index too few, a variable is a whole string, for which a number of its own stands.
Value cell(std::size_t id, Values indices) {
  static std::map<std::vector<Int>, Int> strings;
  const Variable& variable = variables[id];
  const std::vector<std::size_t>& path = repeats[variable.repeat].path;
  std::size_t row = 0;
  auto level = path.begin();
  for (const Value& index : indices) {
    const Repeat& repeat = repeats[*level++];
    const Int place = floor_of(index.top, index.bottom) - repeat.first;
    if (place < 0 || place >= Int{repeat.starts[row + 1] - repeat.starts[row]}) return missing();
    row = repeat.starts[row] + static_cast<std::size_t>(place);
  }
  if (level != path.end()) {
    const std::vector<std::size_t>& starts = repeats[variable.repeat].starts;
    const std::vector<Int> string(variable.cells.data() + starts[row],
                                  variable.cells.data() + starts[row + 1]);
    return number(strings.emplace(string, strings.size()).first->second);
  }
  if (row >= variable.cells.size() || variable.cells[row] == absent) return missing();
  return {variable.cells[row], raised(10, variable.places)};
}

Value sum(std::size_t id, std::size_t repeat, std::size_t fixed, Value (*term)()) {
  static std::map<std::pair<std::size_t, std::pair<std::size_t, std::size_t>>, Value> totals;
  const auto rows = rows_within(repeat, fixed);
  const auto entry = totals.insert({{id, rows}, number(0)});
  const auto outer = std::make_pair(at, has_met_absent);
  for (std::size_t row = rows.first; entry.second && row < rows.second; ++row) {
    go_to(repeat, row);
    has_met_absent = false;
    const Value value = term();
    if (!has_met_absent) entry.first->second = add(entry.first->second, value);
  }
  at = outer.first;
  has_met_absent = outer.second;
  return entry.first->second;
}

// A constraint does not apply to a row that lacks one of its values.
void require(std::size_t repeat, const std::string& constraint, Value (*holds)()) {
  for (std::size_t row = 0; row < repeats[repeat].starts.back(); ++row) {
    go_to(repeat, row);
    has_met_absent = false;
    if (holds().top == 0 && !has_met_absent)
      reject("the input breaks " + constraint +
             (repeat == 0 ? "" : " at index " + std::to_string(at[repeats[repeat].path.size() - 1])));
  }
}

void require_distinct(std::size_t fixed, bool is_unordered, const std::string& constraint,
                      const std::vector<std::pair<std::size_t, std::vector<Value> (*)()>>& keys) {
  const std::size_t scope = fixed == 0 ? 0 : repeats[keys[0].first].path[fixed - 1];
  for (std::size_t outer = 0; outer < repeats[scope].starts.back(); ++outer) {
    std::vector<std::vector<Int>> seen;
    for (const auto& key : keys) {
      go_to(scope, outer);
      for (auto rows = rows_within(key.first, fixed); rows.first < rows.second; ++rows.first) {
        go_to(key.first, rows.first);
        has_met_absent = false;
        seen.emplace_back();
        for (const Value& part : key.second()) seen.back().push_back(part.top);
        if (is_unordered) std::sort(seen.back().begin(), seen.back().end());
        if (has_met_absent) seen.pop_back();
      }
    }
    std::sort(seen.begin(), seen.end());
    if (std::adjacent_find(seen.begin(), seen.end()) != seen.end()) reject("the input breaks " + constraint);
  }
}

void require_connected(std::size_t from, std::size_t to, long long first, const std::string& constraint,
                       Value (*vertices)()) {
  const std::size_t edges = variables[from].repeat;
  const std::vector<std::size_t>& starts = repeats[edges].starts;
  for (std::size_t outer = 0; outer + 1 < starts.size(); ++outer) {
    go_to(parent_of(edges), outer);
    Int parts = vertices().top;
    if (parts < 0 || parts > Int{starts[outer + 1] - starts[outer] + 1})
      reject("the input breaks " + constraint);
    std::vector<std::size_t> leaders(static_cast<std::size_t>(parts));
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](Int vertex) {
      if (vertex < first || vertex - first >= Int{leaders.size()}) reject("the input breaks " + constraint);
      auto leader = static_cast<std::size_t>(vertex - first);
      while (leaders[leader] != leader) leader = leaders[leader] = leaders[leaders[leader]];
      return leader;
    };
    for (std::size_t row = starts[outer]; row < starts[outer + 1]; ++row) {
      const std::size_t one = leader_of(variables[from].cells[row]);
      const std::size_t other = leader_of(variables[to].cells[row]);
      parts -= one == other ? 0 : 1;
      leaders[one] = other;
    }
    if (parts > 1) reject("the input breaks " + constraint);
  }
}

// One list of one or two variables. `times` is how often each value should occur.
struct List {
  std::vector<Int> first;
  std::vector<Int> second;
  Int first_index;
  Int times;
};

// Takes away each vertex with at most `most` edges into it. Only cycles are left. Other rules see to loops.
bool has_no_cycle(const List& edges, int most) {
  std::map<Int, std::vector<Int>> neighbours;
  std::map<Int, int> degrees;
  for (std::size_t i = 0; i < edges.first.size(); ++i) {
    degrees.insert({edges.first[i], 0});
    if (edges.first[i] == edges.second[i]) continue;
    neighbours[edges.first[i]].push_back(edges.second[i]);
    ++degrees[edges.second[i]];
  }
  std::vector<Int> taken;
  for (const auto& vertex : degrees) {
    if (vertex.second <= most) taken.push_back(vertex.first);
  }
  for (std::size_t i = 0; i < taken.size(); ++i) {
    for (const Int vertex : neighbours[taken[i]]) {
      if (--degrees[vertex] == most) taken.push_back(vertex);
    }
  }
  return taken.size() == degrees.size();
}
bool is_dag(List& edges) { return has_no_cycle(edges, 0); }
bool is_forest(List& edges) {
  List both = edges;
  both.first.insert(both.first.end(), edges.second.begin(), edges.second.end());
  both.second.insert(both.second.end(), edges.first.begin(), edges.first.end());
  return has_no_cycle(both, 1);
}
bool are_parents(List& list) {
  std::iota(list.first.begin(), list.first.end(), list.first_index);
  return is_dag(list);
}
bool are_brackets(List& list) {
  int depth = 0;
  for (std::size_t i = 0; i < list.first.size() && depth >= 0; ++i)
    depth += list.first[i] == symbol('(').top ? 1 : -1;
  return depth == 0;
}
bool occur_equally(List& list) {
  std::map<Int, Int> counts;
  for (const Int value : list.first) ++counts[value];
  return std::all_of(counts.begin(), counts.end(),
                     [&](const auto& count) { return count.second == list.times; });
}

void require_lists(std::size_t first, std::size_t second, bool (*holds)(List&), const std::string& constraint,
                   Value (*occurrences)()) {
  const std::vector<std::size_t>& starts = repeats[variables[first].repeat].starts;
  for (std::size_t outer = 0; outer + 1 < starts.size(); ++outer) {
    go_to(parent_of(variables[first].repeat), outer);
    const auto values = [&](std::size_t id) {
      return std::vector<Int>(variables[id].cells.data() + starts[outer],
                              variables[id].cells.data() + starts[outer + 1]);
    };
    List list{values(first), values(second), repeats[variables[first].repeat].first, occurrences().top};
    if (!holds(list)) reject("the input breaks " + constraint);
  }
}

void read_byte(char byte, const std::string& name) {
  if (next == text.size() || text[next] != byte) reject("expected " + name);
  ++next;
}
void read_line_end() { read_byte('\n', "a line end, of LF alone"); }
void read_end() {
  if (next < text.size()) reject("expected the end of the file");
}
bool is_line_start() { return next == 0 || text[next - 1] == '\n'; }
std::size_t word_length(std::size_t from, const char* ends = " \t\r\n") {
  return std::min(text.find_first_of(ends, from), text.size()) - std::min(from, text.size());
}

// A number has no plus sign, leading zero or exponent.
bool parse_number(const std::string& word, std::size_t places, Int& value) {
  const std::size_t start = word[0] == '-' ? 1 : 0;
  const std::size_t point = std::min(word.find('.'), word.size());
  const std::string decimals = word.substr(std::min(point + 1, word.size()));
  const std::string digits = word.substr(start, point - start) + decimals;
  if (point == start || (word[start] == '0' && point > start + 1) || decimals.size() > places ||
      word.back() == '.' || point - start + places > 30 ||
      digits.find_first_not_of("0123456789") != std::string::npos)
    return false;
  value = large(digits).top * raised(10, places - decimals.size()) * (start == 1 ? -1 : 1);
  return value != 0 || start == 0;
}

void read_cell(std::size_t id, bool is_glued, bool is_character) {
  Variable& variable = variables[id];
  if (!is_glued && !is_line_start()) read_byte(' ', std::string("a space before ") + variable.name);
  const std::string word = text.substr(next, is_character ? 1 : word_length(next));
  if (word.empty() || static_cast<unsigned char>(word[0]) < (is_glued ? ' ' : '!'))
    reject(std::string("expected ") + variable.name);
  Int value = 0;
  if (!parse_number(word, variable.places, value)) {
    const auto known = std::find(words.begin(), words.end(), word);
    if (word.size() > 1 && known == words.end()) reject(variable.name + (" cannot be " + word.substr(0, 40)));
    value =
        symbol(word.size() == 1 ? static_cast<unsigned char>(word[0]) : 256 + (known - words.begin())).top;
  }
  variable.cells.push_back(value);
  next += word.size();
}
void read_word(std::size_t id, bool is_glued) { read_cell(id, is_glued, false); }
void read_character(std::size_t id, bool is_glued) { read_cell(id, is_glued, true); }
// The length of a string is a variable too.
void read_length(std::size_t id, bool has_blanks = false) {
  variables[id].cells.push_back(
      word_length(next + (is_line_start() ? 0 : 1), has_blanks ? "\r\n" : " \t\r\n"));
}
bool has_just_read(std::size_t id, Value value) { return variables[id].cells.back() == value.top; }

void read_rows(std::size_t id, Value last, void (*read_row)()) {
  const Int count = floor_of(last.top, last.bottom) - repeats[id].first + 1;
  if (count < 0 || count > Int{text.size()}) reject("the file does not hold as many items as it says");
  std::size_t rows = repeats[id].starts.back();
  repeats[id].starts.push_back(rows + static_cast<std::size_t>(count));
  for (long long place = 0; place < count; ++place) {
    at[repeats[id].path.size() - 1] = repeats[id].first + place;
    read_row();
    ++rows;
    for (Variable& variable : variables) {
      if (variable.repeat == id) variable.cells.resize(rows, absent);
    }
    for (std::size_t inner = 1; inner < repeats.size(); ++inner) {
      std::vector<std::size_t>& starts = repeats[inner].starts;
      if (parent_of(inner) == id) starts.resize(rows + 1, std::size_t{starts.back()});
    }
  }
}

// The whole problem, and then each subtask.
const std::vector<void (*)()> groups{/*{groups}*/};

}  // namespace validator

int main(int argc, char** argv) {
  using validator::groups;
  std::size_t group = 0;
  for (int i = 1; i + 1 < argc; ++i) {
    if (argv[i] == std::string("--group")) group = std::strtoul(argv[i + 1], nullptr, 10);
  }
  if (group >= groups.size()) validator::reject("there is no subtask " + std::to_string(group));
  std::array<char, 1 << 16> buffer;
  for (std::size_t got; (got = std::fread(buffer.data(), 1, buffer.size(), stdin)) > 0;)
    validator::text.append(buffer.data(), got);
  groups[group]();
  return validator::exit_valid;
}
