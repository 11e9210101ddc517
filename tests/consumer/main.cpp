#include <mazelint/draw.hpp>
#include <mazelint/read.hpp>

int main() {
  const mazelint::Maze maze = mazelint::read_bytes("1 3\nST|\n").at(0).maze;
  const mazelint::CheckResult result = mazelint::check(maze);
  const std::string picture = mazelint::draw(maze, result, {mazelint::PictureFormat::png});
  return result.trap_cells == 1 && picture.starts_with("\x89PNG") ? 0 : 1;
}
