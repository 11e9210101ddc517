#include "keywords.hpp"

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
  // Python's caches of types outlive the module, which is no leak for a user to hear of.
  nb::set_leak_warnings(false);
  module.attr("version") = MAZELINT_VERSION;
  module.def("set_language", set_language, anything());
  module.def("say", [](const std::string& name, const std::vector<nb::bytes>& given) {
    std::vector<std::string> values;
    values.reserve(given.size());
    for (const nb::bytes& value : given) values.emplace_back(view_of(value));
    const mazelint::Message message = mazelint::python_message(name, values);
    return nb::make_tuple(name_of(message.code()), words_of(message));
  });
  bind_mazes(module);
  bind_players(module);
  bind_arrays(module);
  bind_batches(module);
  bind_reading(module);
  bind_reports(module);
  bind_jobs(module);
}
