#pragma once

#include "life/format/reading.hpp"

#include <string_view>

namespace life {

/// Reads one format from cleaned text.
using Reader = void (*)(std::string_view text, Reading& reading);

/// The reader for the format that the text is in, or null.
Reader recognise_format(std::string_view text);

void read_rle(std::string_view text, Reading& reading);
void read_plaintext(std::string_view text, Reading& reading);
void read_life_105(std::string_view text, Reading& reading);
void read_life_106(std::string_view text, Reading& reading);
void read_macrocell(std::string_view text, Reading& reading);
void read_mcell(std::string_view text, Reading& reading);
void read_apgcode(std::string_view text, Reading& reading);

/// The text from the start of the RLE header onwards, or an empty view if there is none.
std::string_view find_rle_header(std::string_view text);

// Plaintext and Life 1.05 both have rows such as ".*.*" or "OO.O".
bool is_picture_row(std::string_view row);
void read_picture_row(std::string_view row, WidePoint start, Reading& reading);

/// Handles a '#' line that Life 1.05 and 1.06 have in common.
void read_life_directive(std::string_view line, Reading& reading);

} // namespace life
