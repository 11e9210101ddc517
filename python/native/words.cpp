// The library's messages in Python's terms.

#include <atomic>

#include "keywords.hpp"

namespace mazelint::python {
namespace {

std::atomic<Language>& language() {
  static std::atomic<Language> chosen = language_of_locale();
  return chosen;
}

std::string dict_of(const std::vector<std::string>& values) {
  std::vector<std::string> items;
  for (const std::string& value : values) {
    const std::size_t sign = value.find('=', 1);
    items.push_back(literal(value.substr(0, sign)) + ": " + literal(value.substr(sign + 1)));
  }
  return "{" + listed(items) + "}";
}

std::string argument_for(const Advice& advice) {
  const std::string name(name_of(advice.option));
  const bool is_open = advice.values.empty();
  switch (advice.option) {
    case Option::starts:
    case Option::goals: return name + "=[" + (is_open ? "(x, y)" : literal(advice.values[0])) + "]";
    case Option::tiles: return "legend=" + (is_open ? "{glyph: traits}" : dict_of(advice.values));
    case Option::assume: return name + "=" + dict_of(advice.values);
    case Option::have:
    case Option::exclude: return name + "=[" + (is_open ? "..." : literal(advice.values[0])) + "]";
    case Option::cell_size: return name + "=" + (is_open ? "..." : advice.values[0]);
    case Option::invert: return name + "=True";
    case Option::max_memory: return name + "=MIB";
    case Option::world: return "read_world()";
    case Option::json: return "to_json()";
    default: return name + "=" + (is_open ? "..." : literal(advice.values[0]));
  }
}

}  // namespace

void set_language(nb::handle given) {
  const auto name = argument<std::optional<std::string>>("language", given);
  language() =
      name ? chosen<Language>("language", *name, {kLanguageNames.begin(), kLanguageNames.end()})
           : language_of_locale();
}

nb::object file_of(const std::string& file) {
  const bool is_none = file.empty() || file == "-" || file == "<maze>" || file == "<world>";
  return is_none ? nb::none() : nb::object(text_of(file));
}

nb::dict place_of(const Place& place) {
  const auto known = [](std::uint64_t number) {
    return number != 0 ? std::optional(number) : std::nullopt;
  };
  nb::dict fields;
  fields["file"] = file_of(place.file);
  fields["line"] = known(place.line);
  fields["column"] = known(place.column);
  return fields;
}

nb::str text_of(std::string_view text) {
  PyObject* decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

std::string literal(const std::string& text) {
  const nb::gil_scoped_acquire held;
  return nb::repr(text_of(text)).c_str();
}

std::string listed(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : ", ") + item;
  return list;
}

ReportOptions report_options() { return {.wording = argument_for, .language = language()}; }

nb::str words_of(const Message& message, const std::vector<Advice>& advice) {
  return text_of(worded(message, advice, argument_for, language()));
}

nb::object exception_of(const Error& error, const std::optional<std::string>& level) {
  nb::dict where = place_of(error.place());
  if (level) where["level"] = text_of(*level);
  return nb::module_::import_("mazelint._error")
      .attr("Error")(name_of(error.code()), words_of(error.message(), error.advice()), **where);
}

nb::tuple fields_of(const Remark& remark) {
  const nb::dict place = place_of(remark.place);
  return nb::make_tuple(name_of(remark.code), words_of(remark.message, remark.advice), remark.cell,
                        place["file"], place["line"]);
}

nb::list remarks_of(const std::vector<Remark>& remarks) {
  nb::list list;
  for (const Remark& remark : remarks) list.append(fields_of(remark));
  return list;
}

}  // namespace mazelint::python
