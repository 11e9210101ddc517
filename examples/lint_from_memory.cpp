// Lints a Tiled map, with its tileset and a config, without touching the disk.

#include <iostream>
#include <mazelint/lint.hpp>
#include <mazelint/report.hpp>

int main() {
  const mazelint::MemoryFiles files{
      {"maps/pier.tmx", R"(<map width="4" height="2" tilewidth="16" tileheight="16">
         <tileset firstgid="1" source="../art/shore.tsx"/>
         <layer name="Ground"><data encoding="csv">0,0,0,0, 1,1,2,1</data></layer>
         <objectgroup><object name="Player" x="8" y="8"/><object name="Exit" x="56" y="8"/></objectgroup>
       </map>)"},
      {"art/shore.tsx", R"(<tileset name="shore" tilewidth="16" tileheight="16">
         <tile id="0" type="Wall"/><tile id="1" type="Quicksand"/>
       </tileset>)"}};

  mazelint::LintOptions options;
  options.read.files = std::make_shared<const mazelint::MemoryFiles>(files);
  options.read.config_text = R"(
    [[rule]]
    class = "Quicksand"
    set = "exit_to="
  )";

  for (const mazelint::Report& report : mazelint::lint_files({"maps"}, options))
    std::cout << mazelint::to_text(report);
}
