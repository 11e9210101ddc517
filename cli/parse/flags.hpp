#pragma once

// Each command's flags, bound to its settings. Only this folder knows CLI11, which is slow to
// compile.

#include <CLI/CLI.hpp>

#include "settings.hpp"

namespace mazelint::cli {

void add_judge(CLI::App& app, JudgeSettings& settings);
void add_check(CLI::App& app, LintSettings& settings);
void add_solve(CLI::App& app, LintSettings& settings);
void add_fix(CLI::App& app, LintSettings& settings);
void add_gen(CLI::App& app, GenSettings& settings);
void add_stress(CLI::App& app, StressSettings& settings);
void add_color(CLI::App& app, ColorChoice& color);

}  // namespace mazelint::cli
