#pragma once

#include "life/format/pattern_file.hpp"

namespace life {

/// The pattern that `options.member` names, or else the only one, under the archive's own rules.
PatternFile read_zipped_pattern(std::string_view bytes, const ReadOptions& options);

/// Whether the name is that of a script for Golly.
bool is_script_name(std::string_view name);

} // namespace life
