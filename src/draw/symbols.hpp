#pragma once

// The shapes of each symbol, in the maze and in the legend alike.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "draw/scene/scene.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {

Message caption_of(Symbol symbol);

/// The colour with which the symbol fills its cell, if it does.
std::optional<Color> ground_of(Symbol symbol);

EndLetters end_letters(const Grid& grid);

Point unit_vector(Direction direction);

struct Look {
  Direction direction = Direction::down;  ///< Of a symbol that points.
  std::size_t key = 0;                    ///< The number, from 1, of the key that it is about.
  Color key_color = kPaper;
  bool is_clear = false;  ///< It leaves its ground unpainted.
  int height = 1;
  EndLetters letters{};
};

/// That of its name, if it has a colour's; else one for its number.
Color color_of_key(const std::string& name, std::size_t number);

/// Adds the symbol in a square of this side.
void add_symbol(std::vector<Figure>& figures, Symbol symbol, Point centre, double side,
                Look look = {});

/// What is said under a picture about its symbols, keys and lines.
class Caption {
 public:
  void add(Symbol symbol) { symbols_.insert(symbol); }
  /// A line with no width stands for a square of its colour.
  void add(const LineStyle& line, Message text) { samples_.emplace_back(line, std::move(text)); }
  /// Keys are numbered from 1 as they come.
  std::size_t number_of(const std::string& key) {
    return keys_.try_emplace(key, keys_.size() + 1).first->second;
  }

  /// Writes it under a picture of this size, and gives the scene its own.
  void write(Point size, Language language, EndLetters letters, Scene& scene) const;

 private:
  std::set<Symbol> symbols_;
  std::map<std::string, std::size_t> keys_;
  std::vector<std::pair<LineStyle, Message>> samples_;
};

// Which symbols a tile has.

/// `scale` and `offset` are in cells, from the cell's middle.
struct TileMark {
  Symbol symbol;
  Look look{};
  double scale = 1;
  Point offset{};
};

/// Links and limits on movement. A world's tiles have lost their links, so those come from `own`.
std::vector<TileMark> movement_marks(const Tile& tile, const Tile& own, bool is_over_art);

/// Up to four share a cell, each in a quarter. Over art, even one takes only a quarter.
std::vector<TileMark> key_marks(const Tile& tile, Caption& numbers, bool is_over_art);

}  // namespace mazelint::detail
