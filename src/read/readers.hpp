#pragma once

// One reader for each format. Each emits its maps through the `Reading`, or throws `Error`.
// Readers of text expect `Input::decode_text` to have been called.

#include "read/reading.hpp"

namespace mazelint::detail {

void read_csp(Reading& reading);
void read_poj(Reading& reading);
void read_movingai(Reading& reading);
void read_text(Reading& reading);
void read_lattice(Reading& reading);
void read_maz(Reading& reading);
void read_num(Reading& reading);
void read_png(Reading& reading);
void read_tiled(Reading& reading);
void read_ldtk(Reading& reading);

}  // namespace mazelint::detail
