#include "catalogue/porymap.hpp"
#include "read/formats.hpp"
#include "read/sample.hpp"

namespace mazelint::detail {

bool is_porymap(Sample& sample) {
  const auto has = [&](std::string_view key) {
    return sample.head().find(key) != std::string_view::npos;
  };
  return sample.is_json() && (has("\"group_order\"") || has(R"("layout": "LAYOUT_)"));
}

void refuse_porymap(Reading& /*reading*/) { throw Error(say::project_is_a_folder()); }

}  // namespace mazelint::detail
