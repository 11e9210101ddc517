#include "batch.hpp"

#include "cells.hpp"
#include "mazelint/threads.hpp"

namespace mazelint::python {

Batch::Batch(nb::handle parts) : is_one_array_(nb::isinstance<nb::tuple>(parts)) {
  if (is_one_array_) {
    add(parts);
  } else {
    for (const nb::handle each : parts) add(each);
  }
}

void Batch::add(nb::handle given) {
  Part part{count_, places_};
  std::size_t levels = 1;
  if (nb::isinstance<nb::tuple>(given)) {
    part.levels = &arrays_.emplace_back(nb::object(given[0]), nb::cast<ArrayLegend>(given[1]),
                                        nb::object(given[2]), nb::object(given[3]));
    part.places_each = part.levels->cells_each();
    levels = part.levels->count();
  } else if (!given.is_none()) {
    part.game = nb::cast<const Game*>(given);
    part.places_each = places_of(part.game->maze);
  }
  parts_.push_back(part);
  count_ += levels;
  places_ += levels * part.places_each;
  largest_ = std::max(largest_, part.places_each);
}

void Batch::answer_level(std::size_t number, bool keeps_tiles,
                         const std::function<Figures(const Level&)>& answer) try {
  const Part& part = *std::prev(std::ranges::upper_bound(parts_, number, {}, &Part::first));
  if (part.game == nullptr && part.levels == nullptr) return;
  const auto own = [&](auto& all) {
    const std::size_t place = part.first_place + (number - part.first) * part.places_each;
    return all.empty() ? std::span(all) : std::span(all).subspan(place, part.places_each);
  };
  const Figures found = answer(
      {number, part.game,
       part.game != nullptr ? part.game->maze : part.levels->maze(number - part.first, keeps_tiles),
       own(marks_), own(numbers_)});
  for (std::size_t row = 0; row < found.size(); ++row) figures_[row * count_ + number] = found[row];
} catch (const Error& error) {
  if (is_one_array_ && error.code() == Code::bad_size) throw;
  const std::scoped_lock lock(mutex_);
  errors_.emplace(number, error);
}

nb::tuple Batch::run(Needs needs, unsigned& threads, Watch& watch,
                     const std::function<Figures(const Level&)>& answer) {
  constexpr std::size_t kCellsAShare = 1U << 15U;
  const std::size_t share =
      needs.is_slow ? 1
                    : std::max<std::size_t>(1, kCellsAShare / std::max<std::size_t>(largest_, 64));
  const unsigned workers = count_ >= 2 * share ? std::exchange(threads, 1) : 1;
  figures_.resize(Figures().size() * count_, -1);
  marks_.resize(needs.marks ? places_ : 0);
  numbers_.resize(needs.numbers ? places_ : 0, -1);
  watch.run(workers != 1, [&] {
    parallel_for(count_, share, workers, [&](std::size_t from, std::size_t to) {
      watch.poll();
      for (std::size_t number = from; number < to; ++number)
        answer_level(number, needs.tiles, answer);
      watch.count_done(to - from);
    });
  });

  nb::dict exceptions;
  for (const auto& [number, error] : errors_) {
    watch.poll();
    exceptions[nb::int_(number)] = exception_of(error);
  }
  const std::size_t marks = marks_.size();
  const std::size_t numbers = numbers_.size();
  return nb::make_tuple(array_of(std::move(figures_), {Figures().size(), count_}),
                        array_of(std::move(marks_), {marks}),
                        array_of(std::move(numbers_), {numbers}), exceptions);
}

}  // namespace mazelint::python
