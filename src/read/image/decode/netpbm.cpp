// PBM, PGM and PPM, plain and raw.

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <memory>
#include <mutex>
#include <vector>

#include "catalogue/pictures.hpp"
#include "mazelint/error.hpp"
#include "read/image/decode/decode.hpp"

#include <netpbm/pnm.h>

namespace mazelint::detail {
namespace {

// The library reports a fault through a global handler and a global long jump.
std::mutex library_mutex;
std::array<char, 128> fault;

template <class Call>
void guarded(std::FILE* file, Call call) {
  const std::scoped_lock lock(library_mutex);
  std::jmp_buf jump;
  pm_setusererrormsgfn(
      [](const char* message) { std::strncpy(fault.data(), message, fault.size() - 1); });
  pm_setjmpbuf(&jump);
  if (setjmp(jump) != 0) {
    pm_setjmpbuf(nullptr);
    throw Error(std::feof(file) != 0 ? say::picture_cut_off() : say::broken_picture(fault.data()));
  }
  call();
  pm_setjmpbuf(nullptr);
}

}  // namespace

void decode_with_netpbm(std::string_view bytes, const PixelSink& sink) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      fmemopen(const_cast<char*>(bytes.data()), bytes.size(), "rb"), std::fclose);
  if (!file) throw std::bad_alloc();
  int width = 0;
  int height = 0;
  int type = 0;
  xelval white = 1;
  guarded(file.get(), [&] { pnm_readpnminit(file.get(), &width, &height, &white, &type); });
  sink.size(static_cast<std::size_t>(width), static_cast<std::size_t>(height));

  std::vector<xel> pixels(static_cast<std::size_t>(width));
  std::vector<std::uint8_t> rgba;
  for (std::size_t y = 0; y < static_cast<std::size_t>(height); ++y) {
    guarded(file.get(), [&] { pnm_readpnmrow(file.get(), pixels.data(), width, white, type); });
    rgba.clear();
    for (const xel& pixel : pixels) {
      const xel colour = PNM_FORMAT_TYPE(type) == PPM_TYPE ? pixel : xel{pixel.b, pixel.b, pixel.b};
      for (const xelval value : {colour.r, colour.g, colour.b, white})
        rgba.push_back(static_cast<std::uint8_t>(value * 255 / white));
    }
    sink.row({rgba, y});
  }
}

}  // namespace mazelint::detail
