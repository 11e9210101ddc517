#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace mazelint::cli {

/// For the scripts in cli/completions: a line for each way to finish the last of these words. Where
/// there is none, the shell offers files.
std::string completions(const CLI::App& program, std::vector<std::string> words);

}  // namespace mazelint::cli
