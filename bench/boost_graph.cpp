// The CSP problem on Boost.Graph. Prints the seconds spent building and searching, then the answer.
// usage: bench_boost_graph FILE

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <chrono>
#include <fstream>
#include <iostream>

#include "textbook.hpp"

namespace {

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, std::uint32_t, std::uint32_t>;
using Clock = std::chrono::steady_clock;

std::uint32_t vertex_of(const TextbookGrid& grid, TextbookGrid::Point at) {
  return static_cast<std::uint32_t>(at.first * grid.rows[0].size() + at.second);
}

Graph build(const TextbookGrid& grid, bool reversed) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < grid.rows[0].size(); ++column) {
      for (std::size_t direction = 0; direction < 4; ++direction) {
        const auto next = TextbookGrid::next({row, column}, direction);
        if (reversed ? grid.can_step(next, direction ^ 2U)
                     : grid.can_step({row, column}, direction)) {
          edges.emplace_back(vertex_of(grid, {row, column}), vertex_of(grid, next));
        }
      }
    }
  }
  return {boost::edges_are_sorted, edges.begin(), edges.end(),
          vertex_of(grid, {grid.rows.size(), 0})};
}

std::vector<boost::default_color_type> search(const Graph& graph, std::uint32_t from) {
  std::vector<boost::default_color_type> colors(num_vertices(graph));
  boost::queue<std::uint32_t> queue;
  boost::breadth_first_visit(graph, from, queue, boost::default_bfs_visitor(), colors.data());
  return colors;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ifstream in(argv[1]);
  const TextbookGrid grid(in, true);
  const auto began = Clock::now();
  const Graph forward = build(grid, false);
  const Graph backward = build(grid, true);
  const auto built = Clock::now();
  const std::uint32_t goal = vertex_of(grid, grid.find('T'));
  const auto reached = search(forward, vertex_of(grid, grid.find('S')));
  const auto winning = search(backward, goal);
  long traps = 0;
  for (std::size_t vertex = 0; vertex < reached.size(); ++vertex) {
    traps += reached[vertex] != boost::white_color && winning[vertex] == boost::white_color ? 1 : 0;
  }
  const auto seconds = [](auto duration) {
    return std::chrono::duration<double>(duration).count();
  };
  std::cout << seconds(built - began) << ' ' << seconds(Clock::now() - built) << ' '
            << (reached[goal] == boost::white_color ? "I'm stuck!" : std::to_string(traps)) << '\n';
}
