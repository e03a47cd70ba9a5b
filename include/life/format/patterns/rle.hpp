#pragma once

#include "life/format/read_context.hpp"

#include <string_view>

namespace life {

/// MCell's body is RLE on lines that start with "#L", with other prefixes for the high states.
enum class RleDialect { golly, mcell };

/// States 1 to 24 are 'A' to 'X'. Each further 24 are the same letters after a prefix letter.
constexpr int letters_per_prefix = 24;
constexpr bool is_state_letter(char c) { return c >= 'A' && c <= 'X'; }

/// Whether the line starts as "x = 3, y = 3" does.
bool is_rle_header(std::string_view line);

/// Reads runs of cells, up to '!' or the end of the text, with the first cell at `corner`.
/// Returns what follows the '!'.
std::string_view read_rle_body(std::string_view body, WidePoint corner, RleDialect dialect,
                               ReadContext& context);

/// Appends the cells as runs, with `corner` as the first cell. For MCell, each line starts with
/// "#L".
void write_rle_body(const World& world, Point corner, RleDialect dialect,
                    const WriteOptions& options, std::string& out);

void write_rle(const World& world, const Notes& notes, const WriteOptions& options,
               std::string& out);

} // namespace life
