#include "problems.hpp"

namespace mahjong::given::samples {
namespace {

constexpr long many = 200;
constexpr long large = 1'000'000;

std::size_t at(long index) { return static_cast<std::size_t>(index); }

std::string array_case(Maker& maker, long n = many, long marks = 3) {
  return line_of({n}) + line_of(maker.values(n, marks));
}
long marks_in_array(Reader& in) { return marks_in(in.numbers(in.numbers(1, 1, many)[0], 1, large)); }

std::string with_letters(Maker& maker, long length, char plain, char rare, long marks) {
  std::string text;
  for (const long value : maker.values(length, marks))
    text += is_marked(value) ? rare : static_cast<char>(plain + value % 2);
  return text;
}

// A tree's edges come first, and then shuffle with the rest.
std::string edges(Maker& maker, long n, long m, long first, bool is_connected, bool is_weighted) {
  const std::vector<long> names = maker.permutation(n, first);
  const std::vector<long> weights = maker.values(m);
  std::vector<std::string> lines;
  for (std::set<std::pair<long, long>> used; std::ssize(lines) < m;) {
    const long a =
        is_connected && std::ssize(lines) < n - 1 ? std::ssize(lines) + 1 : maker.between(1, n - 1);
    const long b = maker.between(0, a - 1);
    if (!used.emplace(a, b).second) continue;
    std::vector<long> line{names[at(a)], names[at(b)]};
    if (is_weighted) line.push_back(weights[lines.size()]);
    lines.push_back(line_of(line));
  }
  std::string text;
  for (const long place : maker.permutation(m, 0)) text += lines[at(place)];
  return text;
}

// The graph is simple.
long marks_in_edges(Reader& in, long n, long m, long first, bool is_connected, bool is_weighted) {
  Components components(n);
  std::set<std::pair<long, long>> used;
  long parts = n;
  long marks = 0;
  for (long i = 0; i < m; ++i) {
    const std::vector<long> edge = in.numbers(is_weighted ? 3 : 2, first, large);
    Reader::require(std::max(edge[0], edge[1]) < first + n && edge[0] != edge[1] &&
                    used.insert(std::minmax(edge[0], edge[1])).second);
    parts -= components.join(edge[0], edge[1]) ? 1 : 0;
    marks += is_weighted && is_marked(edge[2]) ? 1 : 0;
  }
  Reader::require(!is_connected || parts == 1);
  return marks;
}

long marks_in_graph(Reader& in, long first, bool is_connected) {
  const std::vector<long> sizes = in.numbers(2, 0, 2 * many);
  Reader::require(sizes[0] >= 1);
  return marks_in_edges(in, sizes[0], sizes[1], first, is_connected, true);
}

std::string with_queries(Maker& maker, long n, long queries, long marks) {
  std::string text = array_case(maker, n, marks) + line_of({queries + 1}) + line_of({0, n});
  for (long i = 0; i < queries; ++i) {
    const long left = maker.between(0, n - 1);
    text += line_of({left, maker.between(left + 1, n)});
  }
  return text;
}

bool has_marked_range(Reader& in, const std::vector<long>& values, long queries) {
  bool found = false;
  for (long i = 0; i < queries; ++i) {
    const std::vector<long> range = in.numbers(2, 0, std::ssize(values));
    Reader::require(range[0] < range[1]);
    found |= marks_in({values.begin() + range[0], values.begin() + range[1]}) >= 3;
  }
  return found;
}

bool fails_with_queries(Reader& in) {
  const std::vector<long> values = in.numbers(in.numbers(1, 1, many)[0], 1, large);
  return has_marked_range(in, values, in.numbers(1, 1, many)[0]);
}

std::string cases(long count, const std::function<std::string(long)>& make_case) {
  std::string text = line_of({count});
  for (long i = 0; i < count; ++i) text += make_case(i);
  return text;
}

long failing_cases(Reader& in, const std::function<bool(Reader&)>& fails) {
  long failing = 0;
  for (long left = in.numbers(1, 1, many)[0]; left > 0; --left) failing += fails(in) ? 1 : 0;
  return failing;
}

std::vector<Sample> sequences() {
  return {
      {"Array", [](Maker& maker) { return array_case(maker); },
       [](Reader& in) { return marks_in_array(in) >= 3; }, 4, 8},
      {"TwoArrays",
       [](Maker& maker) {
         const std::string first = array_case(maker, many, 0);
         return first + line_of(maker.values(many));
       },
       [](Reader& in) {
         return marks_in(in.numbers(std::ssize(in.numbers(in.numbers(1, 1, many)[0], 1, large)), 1, large)) >=
                3;
       },
       7, 14},
      {"Permutation", [](Maker& maker) { return line_of({many}) + line_of(maker.permutation(many, 1)); },
       [](Reader& in) {
         const long n = in.numbers(1, 1, many)[0];
         const std::vector<long> order = in.numbers(n, 1, n);
         Reader::require(std::ssize(std::set(order.begin(), order.end())) == n);
         for (std::size_t i = 2; i < order.size(); ++i) {
           if (order[i - 2] > order[i - 1] && order[i - 1] > order[i]) return true;
         }
         return false;
       },
       4, 8},
      {"RangeQueries", [](Maker& maker) { return with_queries(maker, many, 50, 3); }, fails_with_queries, 7,
       14},
      {"String", [](Maker& maker) { return line_of({many}) + with_letters(maker, many, 'c', 'x', 3) + '\n'; },
       [](Reader& in) {
         const long n = in.numbers(1, 1, many)[0];
         const std::string text = in.line();
         Reader::require(std::ssize(text) == n);
         return std::ranges::count(text, 'x') >= 3;
       },
       2, 6},
      {"StringWithNoLength", [](Maker& maker) { return with_letters(maker, many, 'c', 'x', 3) + '\n'; },
       [](Reader& in) { return std::ranges::count(in.line(), 'x') >= 3; }, 1, 4},
      {"Brackets",
       [](Maker& maker) {
         std::string text;
         for (const long value : maker.values(many / 2))
           text.insert(at(maker.between(0, std::ssize(text))), is_marked(value) ? "[]" : "()");
         return text + '\n';
       },
       [](Reader& in) {
         const std::string text = in.line();
         std::string open;
         for (const char bracket : text) {
           const bool closes = !open.empty() && bracket == (open.back() == '(' ? ')' : ']');
           Reader::require(closes || bracket == '(' || bracket == '[');
           closes ? open.pop_back() : open.push_back(bracket);
         }
         Reader::require(open.empty());
         return std::ranges::count(text, '[') >= 3;
       },
       1, 7},
  };
}

std::vector<Sample> graphs() {
  return {
      {"TreeWithMarkedVertices",
       [](Maker& maker) {
         const std::string values = array_case(maker);
         return values + edges(maker, many, many - 1, 1, true, false);
       },
       [](Reader& in) {
         const std::vector<long> values = in.numbers(in.numbers(1, 1, many)[0], 1, large);
         marks_in_edges(in, std::ssize(values), std::ssize(values) - 1, 1, true, false);
         return marks_in(values) >= 3;
       },
       8, 16},
      {"TreeWithMarkedEdges",
       [](Maker& maker) { return line_of({many}) + edges(maker, many, many - 1, 0, true, true); },
       [](Reader& in) {
         const long n = in.numbers(1, 1, many)[0];
         return marks_in_edges(in, n, n - 1, 0, true, true) >= 3;
       },
       10, 20},
      {"TreeOfParents",
       [](Maker& maker) {
         std::vector<long> parents;
         for (long child = 2; child <= many; ++child) parents.push_back(maker.between(1, child - 1));
         return array_case(maker) + line_of(parents);
       },
       [](Reader& in) {
         const std::vector<long> values = in.numbers(in.numbers(1, 2, many)[0], 1, large);
         for (long child = 2; const long parent : in.numbers(std::ssize(values) - 1, 1, many))
           Reader::require(parent < child++);
         return marks_in(values) >= 3;
       },
       8, 16},
      {"Graph",
       [](Maker& maker) {
         return line_of({many, many}) + edges(maker, many, many, 0, false, true);
       },
       [](Reader& in) { return marks_in_graph(in, 0, false) >= 3; }, 11, 22},
      {"ConnectedGraph",
       [](Maker& maker) {
         return line_of({many, 300}) + edges(maker, many, 300, 1, true, true);
       },
       [](Reader& in) { return marks_in_graph(in, 1, true) >= 3; }, 11, 22},
  };
}

std::vector<Sample> grids() {
  const auto marks_in_grid = [](Reader& in, long rows, long columns) {
    long marks = 0;
    for (long row = 0; row < rows; ++row) marks += marks_in(in.numbers(columns, 1, large));
    return marks;
  };
  const auto grid = [](Maker& maker, long rows, long columns) {
    const std::vector<long> values = maker.values(rows * columns);
    std::string text;
    for (auto row = values.begin(); row != values.end(); row += columns)
      text += line_of({row, row + columns});
    return text;
  };
  return {
      {"GridOfNumbers",
       [=](Maker& maker) {
         return line_of({14, 14}) + grid(maker, 14, 14);
       },
       [=](Reader& in) {
         const std::vector<long> sizes = in.numbers(2, 1, many);
         return marks_in_grid(in, sizes[0], sizes[1]) >= 3;
       },
       11, 22},
      {"SquareGrid", [=](Maker& maker) { return line_of({15}) + grid(maker, 15, 15); },
       [=](Reader& in) {
         const long n = in.numbers(1, 1, many)[0];
         return marks_in_grid(in, n, n) >= 3;
       },
       10, 20},
      {"GridOfCharacters",
       [](Maker& maker) {
         std::string cells = with_letters(maker, many, '.', '#', 3);
         for (long end = many; end > 0; end -= 20) cells.insert(at(end), "\n");
         return line_of({10, 20}) + cells;
       },
       [](Reader& in) {
         const std::vector<long> sizes = in.numbers(2, 1, many);
         long marks = 0;
         for (long row = 0; row < sizes[0]; ++row) {
           const std::string cells = in.line();
           Reader::require(std::ssize(cells) == sizes[1] &&
                           cells.find_first_not_of("./#") == std::string::npos);
           marks += std::ranges::count(cells, '#');
         }
         return marks >= 3;
       },
       5, 16},
  };
}

std::vector<Sample> files_of_cases() {
  return {
      {"ThreeCasesOfMany",
       [](Maker& maker) {
         return cases(many,
                      [&](long i) { return array_case(maker, maker.between(1, 5), i % 70 == 30 ? 1 : 0); });
       },
       [](Reader& in) { return failing_cases(in, marks_in_array) >= 3; }, 7, 14},
      {"CasesOfGraphs",
       [](Maker& maker) {
         return cases(10, [&](long) {
           const long n = maker.between(10, 20);
           return line_of({n, n + 5}) + edges(maker, n, n + 5, 1, true, true);
         });
       },
       [](Reader& in) {
         return failing_cases(in, [](Reader& one) { return marks_in_graph(one, 1, true) >= 3; }) > 0;
       },
       12, 24},
      {"CasesWithACountInTheMiddle",
       [](Maker& maker) {
         return cases(10,
                      [&](long i) { return with_queries(maker, 20, maker.between(1, 9), i == 6 ? 3 : 0); });
       },
       [](Reader& in) { return failing_cases(in, fails_with_queries) > 0; }, 8, 16},
      {"CasesToTheEndOfTheFile",
       [](Maker& maker) {
         const std::string text = cases(11, [&](long i) { return array_case(maker, 18, i == 6 ? 3 : 0); });
         return text.substr(text.find('\n') + 1);
       },
       [](Reader& in) {
         bool fails = false;
         while (!in.is_at_end()) fails |= marks_in_array(in) >= 3;
         return fails;
       },
       4, 8},
  };
}

}  // namespace

std::vector<Sample> all() {
  std::vector<Sample> samples;
  for (const auto& kind : {sequences(), graphs(), grids(), files_of_cases()})
    samples.insert(samples.end(), kind.begin(), kind.end());
  return samples;
}

}  // namespace mahjong::given::samples
