// The baseline: a scalar search, tuned as for a contest. The file is mapped, the grid has a byte a
// cell and a rim of walls, and the queue holds two levels. usage: bench_tuned csp|poj FILE

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

// A cell's bits 0 to 3 are its exits: right, down, left, up.
constexpr std::uint8_t kFloor = 16;
constexpr std::uint8_t kFirstMark = 32;
constexpr std::uint8_t kSecondMark = 64;

using Legend = std::array<std::uint8_t, 256>;

std::size_t read_number(char*& text) { return std::strtoul(text, &text, 10); }

class Grid {
 public:
  Grid(char*& text, std::size_t rows, std::size_t columns, const Legend& legend, char goal_glyph)
      : cells_((rows + 2) * (columns + 2)), offsets_{1, columns + 2, SIZE_MAX, 0 - (columns + 2)} {
    for (std::size_t row = 1; row <= rows; ++row, text += columns) {
      const std::string_view line(++text, columns);
      const std::size_t first = row * (columns + 2) + 1;
      std::uint8_t* cells = &cells_[first];
      for (std::size_t x = 0; x < columns; ++x)
        cells[x] = legend[static_cast<std::uint8_t>(line[x])];
      if (const std::size_t x = line.find('S'); x < columns) start = first + x;
      if (const std::size_t x = line.find(goal_glyph); x < columns) goal = first + x;
    }
  }

  [[nodiscard]] bool has(std::size_t cell, std::uint8_t mark) const {
    return (cells_[cell] & mark) != 0;
  }

  /// Goes level by level until `stop(cell)`, and returns that level's number.
  template <class Admit, class Stop>
  long search(std::size_t from, std::uint8_t mark, Admit admit, Stop stop) {
    std::uint8_t* cells = cells_.data();
    const std::array<std::size_t, 4> offsets = offsets_;
    std::vector<std::uint32_t> now{static_cast<std::uint32_t>(from)};
    std::vector<std::uint32_t> later;
    cells[from] |= mark;
    for (long level = 1; !now.empty(); ++level, now.swap(later), later.clear()) {
      for (const std::uint32_t cell : now) {
        if (stop(cell)) return level;
        const unsigned here = cells[cell];
        for (unsigned direction = 0; direction < 4; ++direction) {
          const std::size_t next = cell + offsets[direction];
          if ((cells[next] & mark) != 0 || !admit(here, cells[next], direction)) continue;
          cells[next] |= mark;
          later.push_back(static_cast<std::uint32_t>(next));
        }
      }
    }
    return -1;
  }

  [[nodiscard]] long follow(unsigned hand) const {
    long count = 1;
    unsigned heading = 0;
    for (std::size_t cell = start; cell != goal; cell += offsets_[heading], ++count) {
      heading = (heading + hand) % 4;
      while (cells_[cell + offsets_[heading]] == 0) heading = (heading - hand) % 4;
    }
    return count;
  }

  std::size_t start = 0;
  std::size_t goal = 0;

 private:
  std::vector<std::uint8_t> cells_;
  std::array<std::size_t, 4> offsets_;
};

void csp(char* text) {
  Legend legend{};
  legend['+'] = legend['S'] = legend['T'] = kFloor | 15;
  legend['-'] = kFloor | 5;
  legend['|'] = kFloor | 10;
  legend['.'] = kFloor | 2;
  const std::size_t rows = read_number(text);
  const std::size_t columns = read_number(text);
  Grid grid(text, rows, columns, legend, 'T');
  grid.search(
      grid.goal, kFirstMark,
      [](unsigned, unsigned next, unsigned d) { return (next >> (d ^ 2U) & 1U) != 0; },
      [](std::size_t) { return false; });
  if (!grid.has(grid.start, kFirstMark)) {
    std::puts("I'm stuck!");
    return;
  }
  long traps = 0;
  grid.search(
      grid.start, kSecondMark,
      [](unsigned here, unsigned next, unsigned d) { return (here >> d & 1U) != 0 && next != 0; },
      [&](std::size_t cell) {
        traps += grid.has(cell, kFirstMark) ? 0 : 1;
        return false;
      });
  std::printf("%ld\n", traps);
}

void poj(char* text) {
  Legend legend{};
  legend['.'] = legend['S'] = legend['E'] = kFloor;
  for (std::size_t count = read_number(text); count > 0; --count) {
    const std::size_t columns = read_number(text);
    const std::size_t rows = read_number(text);
    Grid grid(text, rows, columns, legend, 'E');
    const long shortest = grid.search(
        grid.start, kFirstMark, [](unsigned, unsigned next, unsigned) { return next != 0; },
        [goal = grid.goal](std::size_t cell) { return cell == goal; });
    std::printf("%ld %ld %ld\n", grid.follow(3), grid.follow(1), shortest);
  }
}

}  // namespace

int main(int argc, char** argv) {
  struct stat status{};
  const int file = argc == 3 ? open(argv[2], O_RDONLY) : -1;
  if (file < 0 || fstat(file, &status) != 0) return 2;
  void* text = mmap(nullptr, static_cast<std::size_t>(status.st_size), PROT_READ,
                    MAP_PRIVATE | MAP_POPULATE, file, 0);
  if (text == MAP_FAILED) return 2;
  (std::string_view(argv[1]) == "csp" ? csp : poj)(static_cast<char*>(text));
}
