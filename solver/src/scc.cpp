#include "scc.hpp"

#include <algorithm>

namespace mahjong::solver {

// Tarjan's algorithm with one number for each node: 0 before its visit, its place on the stack of
// open nodes while there, and afterwards its component, which is above every place.
std::vector<Index> strong_components(const Adjacency& graph) {
  struct Frame {
    const Index* next;
    const Index* end;
    Index place;
    Index lowest_reached;
  };
  std::vector<Index> numbers(graph.size());
  std::vector<Index> open;
  std::vector<Frame> path;
  Index next_component = graph.size() + 1;
  const auto enter = [&](Index node) {
    open.push_back(node);
    const Index place = numbers[node] = static_cast<Index>(open.size());
    const std::span<const Index> heads = graph[node];
    return Frame{heads.data(), heads.data() + heads.size(), place, place};
  };
  for (Index root = 0; root < graph.size(); ++root) {
    if (numbers[root] != 0) continue;
    for (Frame frame = enter(root);;) {
      if (frame.next != frame.end) {
        const Index head = *frame.next++;
        if (numbers[head] != 0) {
          frame.lowest_reached = std::min(frame.lowest_reached, numbers[head]);
        } else {
          path.push_back(frame);
          frame = enter(head);
        }
        continue;
      }
      if (frame.lowest_reached == frame.place) {
        for (; open.size() >= frame.place; open.pop_back()) numbers[open.back()] = next_component;
        ++next_component;
      }
      if (path.empty()) break;
      path.back().lowest_reached = std::min(path.back().lowest_reached, frame.lowest_reached);
      frame = path.back();
      path.pop_back();
    }
  }
  return numbers;
}

}  // namespace mahjong::solver
