#include "mazelint/read.hpp"

#include "maze/formats.hpp"
#include "read/detect.hpp"
#include "read/readers.hpp"

namespace mazelint {
namespace detail {
namespace {

void read_format(Reading& reading) {
  switch (reading.format) {
    case Format::csp: return read_csp(reading);
    case Format::poj: return read_poj(reading);
    case Format::lattice: return read_lattice(reading);
    case Format::maz: return read_maz(reading);
    case Format::num: return read_num(reading);
    case Format::movingai: return read_movingai(reading);
    case Format::png: return read_png(reading);
    case Format::tiled: return read_tiled(reading);
    case Format::ldtk: return read_ldtk(reading);
    case Format::text:
    case Format::automatic: return read_text(reading);
  }
}

std::vector<Map> read_all(Input input, const ReadOptions& options) {
  const Config config = options.config ? load_config(*options.config) : Config{};
  std::vector<Map> maps;
  read_maps(input, {options, config},
            {[&](Map map) { maps.push_back(std::move(map)); },
             [](const std::optional<std::string>&, const Error& error) { throw Error(error); }});
  return maps;
}

}  // namespace

void read_maps(Input& input, const Request& request, const Sink& sink) {
  Reading reading{request, input, sink};
  try {
    reading.format = prepare_input(reading);
    if (request.options.level && reading.format != Format::poj && reading.format != Format::ldtk) {
      reading.fail("no-such-level", "a " + std::string(name_of(reading.format)) +
                                        " file holds one map, so --level does not apply");
    }
    read_format(reading);
  } catch (const Error& error) {
    reading.emit(error);
  }
}

}  // namespace detail

std::vector<Map> read_file(const std::filesystem::path& file, const ReadOptions& options) {
  return detail::read_all(detail::Input::open(file), options);
}

std::vector<Map> read_bytes(std::string_view bytes, const ReadOptions& options) {
  return detail::read_all(detail::Input::of(bytes, "-"), options);
}

}  // namespace mazelint
