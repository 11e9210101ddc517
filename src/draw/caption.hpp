#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "draw/symbols.hpp"

namespace mazelint::detail {

/// What is said under a picture about its symbols, keys and lines.
class Caption {
 public:
  void add(Symbol symbol) { symbols_.insert(symbol); }
  /// A line with no width stands for a square of its colour.
  void add(const LineStyle& line, std::string text) {
    samples_.emplace_back(line, std::move(text));
  }
  /// Keys are numbered from 1 as they come.
  std::size_t number_of(const std::string& key) {
    return keys_.try_emplace(key, keys_.size() + 1).first->second;
  }

  /// Writes it under a picture of this size, and gives the scene its own.
  void write(Point size, Scene& scene) const;

 private:
  std::set<Symbol> symbols_;
  std::map<std::string, std::size_t> keys_;
  std::vector<std::pair<LineStyle, std::string>> samples_;
};

}  // namespace mazelint::detail
