#pragma once

// What the parts of the private module share. python/mazelint/_native.pyi lists all that it has.

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "mazelint/report.hpp"

/// A cell is a tuple `(x, y)`.
template <>
struct nanobind::detail::type_caster<mazelint::Cell> {
  NB_TYPE_CASTER(mazelint::Cell, const_name("tuple[int, int]"))

  bool from_python(handle source, std::uint8_t flags, cleanup_list* cleanup) noexcept {
    make_caster<std::pair<int, int>> pair;
    if (!pair.from_python(source, flags, cleanup)) return false;
    value = {pair.caster1.value, pair.caster2.value};
    return true;
  }
  static handle from_cpp(mazelint::Cell cell, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return Py_BuildValue("(ii)", cell.x, cell.y);
  }
};

namespace mazelint::python {

namespace nb = nanobind;

void bind_arrays(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_jobs(nb::module_& module);
void bind_mazes(nb::module_& module);
void bind_players(nb::module_& module);
void bind_reading(nb::module_& module);
void bind_reports(nb::module_& module);

/// Runs work that touches nothing of Python's, while other threads may.
template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  return work();
}

/// Bytes that are no UTF-8, as in a file's name, become U+FFFD.
nb::str text_of(std::string_view text);
/// As Python writes a string. It may be called without the GIL.
std::string literal(const std::string& text);
/// With commas between them.
std::string listed(const std::vector<std::string>& items);
inline nb::bytes bytes_of(std::string_view bytes) { return nb::bytes(bytes.data(), bytes.size()); }
inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

void set_language(nb::handle given);
/// In the chosen language, with advice that names arguments.
ReportOptions report_options();
nb::str words_of(const Message& message, const std::vector<Advice>& advice = {});
nb::object exception_of(const Error& error, const std::optional<std::string>& level = {});
/// `None` for the names that stand for no file.
nb::object file_of(const std::string& file);
/// The file, line and column, each `None` where it is not known.
nb::dict place_of(const Place& place);
nb::tuple fields_of(const Remark& remark);
nb::list remarks_of(const std::vector<Remark>& remarks);

/// Of a map of a world: its name, with folders if another has the same.
std::string label_of(const Game& game, std::size_t map);
/// As `lint_map`, but a maze that is no editor's level and lacks an end is an error.
Report report_on(const Game& game, const Analysis& analysis);
/// That of a check, or the one before a fix. A map that was skipped has an empty one.
const CheckResult& checked(const Report& report);
inline bool is_solvable(const CheckResult& result) {
  return result.reachable_cells > 0 && result.verdict != Verdict::unsolvable;
}

}  // namespace mazelint::python
