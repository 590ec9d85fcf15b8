// verdict: WA
// mistake: Lets two tiles of a colour that share a source row and a target column pass through one cell.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

using Ints = std::vector<int>;

// Cells in order of colour: those of colour c are cell[begin[c]] up to cell[begin[c + 1]].
struct Index {
  Ints begin, cell;

  Index(const Ints& keys, int limit) : begin(limit + 1), cell(keys.size()) {
    for (int key : keys) ++begin[key];
    std::partial_sum(begin.begin(), begin.end(), begin.begin());
    for (int i = static_cast<int>(keys.size()); i--;) cell[--begin[keys[i]]] = i;
  }
};

// One pass of Kosaraju's algorithm. Literal v wants cells 2v and 2v + 1 of `wanted`, and implies the negation
// of its rivals there. Rivals are consumed from both ends of a cell's range, so no pair of them is ever
// listed.
struct Sweep {
  const Ints &wanted, &owner;
  const Index& rivals;
  Ints front = rivals.begin, back = Ints(front.begin() + 1, front.end());
  Ints tree = Ints(wanted.size() / 2, -1), postorder{}, path{};

  int unvisited_successor(int v) {
    for (int want : {2 * v, 2 * v + 1}) {
      const int cell = wanted[want];
      if (owner[cell] && tree[v ^ 1] < 0) return v ^ 1;
      while (back[cell] - front[cell] > 1 || (back[cell] > front[cell] && rivals.cell[front[cell]] != want)) {
        const int rival = rivals.cell[rivals.cell[front[cell]] == want ? --back[cell] : front[cell]++] / 2;
        if (tree[rival ^ 1] < 0) return rival ^ 1;
      }
    }
    return -1;
  }

  void grow(int root) {
    if (tree[root] >= 0) return;
    for (int v = root; v >= 0 || path.size() > 1; v = unvisited_successor(path.back())) {
      if (v >= 0)
        tree[v] = root, path.push_back(v);
      else
        postorder.push_back(path.back()), path.pop_back();
    }
    postorder.push_back(root);
    path.clear();
  }
};

constexpr int colour_limit = 100001;

bool passes(int n, const Index& from, const Index& to) {
  Ints owner(n * n), wanted;
  for (int colour = 1; colour < colour_limit; ++colour) {
    const int first = from.begin[colour], last = from.begin[colour + 1] - 1;
    if (last < first) continue;
    const int upper = from.cell[first] / n * n, lower = from.cell[last] / n * n;
    const int one = to.cell[first] % n, other = to.cell[last] % n;
    if (upper != lower && one != other) {
      for (int cell : {upper + one, lower + other, upper + other, lower + one}) wanted.push_back(cell);
      continue;
    }
    for (int cell : {upper + one, lower + other}) {
      if (owner[cell] != 0 && owner[cell] != colour) return false;
      owner[cell] = colour;
    }
  }
  const Index rivals(wanted, n * n);
  Sweep forward{wanted, owner, rivals}, backward{wanted, owner, rivals};
  for (int v = 0; v < static_cast<int>(forward.tree.size()); ++v) forward.grow(v);
  std::for_each(forward.postorder.rbegin(), forward.postorder.rend(), [&](int v) { backward.grow(v ^ 1); });
  return std::none_of(forward.postorder.begin(), forward.postorder.end(),
                      [&](int v) { return backward.tree[v] == backward.tree[v ^ 1]; });
}

// Lines start `gap` apart, and their cells are `stride` apart.
bool lines_agree(int n, const Ints& a, const Ints& b, int gap, int stride) {
  Ints excess(colour_limit);
  for (int start = 0; start < n * gap; start += gap) {
    const int stop = start + n * stride;
    for (int i = start; i < stop; i += stride) ++excess[a[i]], --excess[b[i]];
    for (int i = start; i < stop; i += stride)
      if (excess[a[i]]) return false;
  }
  return true;
}

Ints read(int count) {
  Ints values(count);
  for (int& value : values) {
    for (int c; (c = getchar_unlocked()) != EOF;) {
      if (c >= '0')
        value = value * 10 + c - '0';
      else if (value)
        break;
    }
  }
  return values;
}

int main() {
  for (int id = 1, last_id = read(1)[0]; id <= last_id; ++id) {
    const Ints head = read(3);
    const int n = head[0], both = head[1] + head[2];
    const Ints a = read(n * n), b = read(n * n);
    const Index source(a, colour_limit), target(b, colour_limit);
    if (source.begin != target.begin) {
      std::printf("Case #%d: Take off the shoes!\n", id);
      continue;
    }
    const int single =
        std::min(lines_agree(n, a, b, n, 1) ? head[1] : both, lines_agree(n, a, b, 1, n) ? head[2] : both);
    const bool enough = single < both || passes(n, source, target) || passes(n, target, source);
    std::printf("Case #%d: %d\n", id, a == b ? 0 : enough ? single : both + std::min(head[1], head[2]));
  }
}
