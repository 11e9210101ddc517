#include "bindings.hpp"
#include "support/words.hpp"

namespace mazelint::python {
namespace {

std::string literal(const std::string& text) {
  const nb::gil_scoped_acquire held;
  return nb::repr(text_of(text)).c_str();
}

std::string legend_argument(const std::vector<std::string>& values) {
  std::vector<std::string> items;
  for (const std::string& value : values) {
    const std::size_t sign = value.find('=', 1);
    items.push_back(literal(value.substr(0, sign)) + ": " + literal(value.substr(sign + 1)));
  }
  return "legend={" + (items.empty() ? "glyph: traits" : detail::joined(items, ", ")) + "}";
}

std::string argument_for(const Advice& advice) {
  const std::string value = advice.values.empty() ? "" : advice.values.front();
  const auto text = [&](const std::string& name) {
    return name + "=" + (value.empty() ? "..." : literal(value));
  };
  const auto cells = [&](const std::string& name) {
    return name + "=[" + (value.empty() ? "(x, y)" : literal(value)) + "]";
  };
  switch (advice.option) {
    case Option::format: return text("format");
    case Option::starts: return cells("starts");
    case Option::goals: return cells("goals");
    case Option::tiles: return legend_argument(advice.values);
    case Option::level: return text("level");
    case Option::encoding: return text("encoding");
    case Option::cell_size: return "cell_size=" + (value.empty() ? "..." : value);
    case Option::invert: return "invert=True";
    case Option::max_cells: return "max_cells=...";
    case Option::max_key_sets: return "max_key_sets=...";
    case Option::max_memory: return "max_memory=... (in bytes)";
    case Option::max_traps: return "max_traps=...";
    case Option::effort: return "effort=...";
    case Option::world: return "read_world()";
    case Option::json: break;
  }
  return "to_json()";
}

nb::dict place_of(const Place& place) {
  const auto known = [](std::uint64_t number) {
    return number != 0 ? std::optional(number) : std::nullopt;
  };
  nb::dict fields;
  fields["file"] =
      place.file.empty() || place.file == "-" ? nb::none() : nb::object(text_of(place.file));
  fields["line"] = known(place.line);
  fields["column"] = known(place.column);
  return fields;
}

}  // namespace

void heed_signals() {
  const nb::gil_scoped_acquire held;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

nb::str text_of(std::string_view text) {
  PyObject* decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

ReportOptions report_options() { return {.wording = argument_for}; }

nb::object exception_of(const Error& error, const std::optional<std::string>& level) {
  nb::dict where = place_of(error.place());
  if (level) where["level"] = text_of(*level);
  return nb::module_::import_("mazelint._error")
      .attr("Error")(name_of(error.code()), text_of(worded(error.message(), error.advice(), argument_for)),
                     **where);
}

nb::list remarks_of(const std::vector<Remark>& remarks) {
  nb::list list;
  for (const Remark& remark : remarks) {
    const nb::dict place = place_of(remark.place);
    list.append(nb::make_tuple(name_of(remark.code),
                               text_of(worded(remark.message, remark.advice, argument_for)),
                               remark.cell, place["file"], place["line"]));
  }
  return list;
}

}  // namespace mazelint::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): the macro's own
  using namespace mazelint::python;
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const mazelint::Error& error) {
      const nb::object exception = exception_of(error);
      PyErr_SetObject(exception.type().ptr(), exception.ptr());
    }
  });
  module.attr("version") = MAZELINT_VERSION;
  bind_mazes(module);
  bind_arrays(module);
  bind_batches(module);
  bind_reading(module);
  bind_reports(module);
}
