#pragma once

#include "life/format/pattern_file.hpp"

namespace life {

/// Reads the pattern that `options.member` names, or else the archive's only pattern. It can use
/// the rule files in the archive.
PatternFile read_zipped_pattern(std::string_view bytes, const ReadOptions& options);

/// Whether the name is that of a script for Golly.
bool is_script_name(std::string_view name);

} // namespace life
