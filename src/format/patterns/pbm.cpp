#include "life/format/images/big_cells.hpp"
#include "life/format/text/lines.hpp"

#include <fmt/format.h>

#include <bit>

namespace life {

// Netpbm's bitmaps: "P1" has a digit for each pixel, and "P4" a bit. 1 is black.
namespace {

void skip_pbm_gaps(std::string_view& text)
{
    while (!text.empty()) {
        if (text[0] == '#') {
            take_until(text, "\r\n");
        } else if (is_line_space(text[0]) || text[0] == '\n' || text[0] == '\r') {
            text.remove_prefix(1);
        } else {
            return;
        }
    }
}

/// Removes the header, up to the end of the height, and gives the size.
std::optional<WidePoint> take_pbm_header(std::string_view& text, std::string_view magic)
{
    if (!text.starts_with(magic) || text.substr(magic.size()).find_first_of(" \t\r\n#") != 0) {
        return std::nullopt;
    }
    text.remove_prefix(magic.size());
    const auto take_side = [&] {
        skip_pbm_gaps(text);
        return take_integer(text).value_or(0);
    };
    const WidePoint size{take_side(), take_side()};
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

Point take_pbm_size(std::string_view& text, std::string_view magic)
{
    constexpr Coord longest_side = 2'000'000'000;
    const WidePoint size = take_pbm_header(text, magic).value_or(WidePoint{});
    if (size.x > longest_side || size.y > longest_side) {
        throw Error(fmt::format("a side of the bitmap is past the limit of {}",
                                grouped(std::to_string(longest_side))));
    }
    return clamp_point(size);
}

/// The reader has made a cell of each black pixel. If those pixels draw bigger cells, this replaces
/// them.
void look_for_big_cells(Point size, ReadContext& context)
{
    const Pattern black = context.built_world().cells.live();
    ImageBands bands(size, context.options().memory_limit);
    std::vector<Pixel> row;
    for (Coord y = 0; y < size.y && bands.wants_rows(); ++y) {
        context.options().budget.check();
        row.assign(size.x, white_pixel);
        black.for_each_leaf(
            [&](Point corner, const Bitmap& rows) {
                for (std::uint64_t bits = rows[y - corner.y]; bits != 0; bits &= bits - 1) {
                    row[corner.x + std::countr_zero(bits)] = black_pixel;
                }
            },
            {0, y, size.x - 1, y});
        bands.add_row(row);
    }
    read_big_cells(bands, context);
}

void read_plain_pbm(std::string_view text, ReadContext& context)
{
    text = trimmed(text);
    const Point size = take_pbm_size(text, "P1");
    for (Coord y = 0; y < size.y; ++y) {
        for (Coord x = 0; x < size.x; ++x) {
            skip_pbm_gaps(text);
            context.pace(text);
            if (text.empty()) {
                throw context.fault(text,
                                    fmt::format("the bitmap ends in row {} of {}", y + 1, size.y));
            }
            if (text[0] == '1') {
                context.builder(0).add_cell({x, y});
            } else if (text[0] != '0') {
                throw context.expected(text, "'0' or '1'");
            }
            text.remove_prefix(1);
        }
    }
    skip_pbm_gaps(text);
    if (!text.empty()) {
        throw context.fault(
            text, fmt::format("there is more here than a bitmap of {}x{} holds", size.x, size.y));
    }
    look_for_big_cells(size, context);
}

void read_raw_pbm(std::string_view bytes, ReadContext& context)
{
    const Point size = take_pbm_size(bytes, "P4");
    const auto stride = static_cast<std::size_t>(size.x + 7) / 8;
    const std::size_t needed = stride * size.y;
    if (bytes.starts_with('#')) {
        take_until(bytes, "\r\n");
    }
    // One character ends the header, or two from a program on Windows.
    const std::size_t gap = bytes.starts_with("\r\n") && bytes.size() >= needed + 2 ? 2 : 1;
    if (bytes.size() < gap + needed) {
        throw Error(fmt::format("the bitmap is cut short: {}x{} cells take {} bytes", size.x,
                                size.y, needed));
    }
    bytes.remove_prefix(gap);
    for (Coord y = 0; y < size.y; ++y) {
        for (Coord x = 0; x < size.x; x += 8, bytes.remove_prefix(1)) {
            context.pace(bytes);
            // The highest bit is the westernmost, and the last byte of a row is padded.
            std::uint64_t cells = 0;
            for (Coord bit = 0; bit < std::min<Coord>(8, size.x - x); ++bit) {
                cells |= static_cast<std::uint64_t>(bytes[0] >> (7 - bit) & 1) << bit;
            }
            context.builder(0).add_bits({x, y}, cells);
        }
    }
    look_for_big_cells(size, context);
    if (!trimmed(bytes).empty()) {
        context.warn("only the first bitmap was read; the file holds more");
    }
}

} // namespace

const FileFormat plain_pbm_format{
    .name = "PBM",
    .extensions = {".pbm"},
    .recognise = {.body =
                      [](auto text) {
                          text = trimmed(text);
                          return take_pbm_header(text, "P1").has_value();
                      }},
    .read = read_plain_pbm,
};

const FileFormat raw_pbm_format{
    .name = "PBM",
    .listed_as = "",
    .recognise = {.magic = [](auto bytes) { return take_pbm_header(bytes, "P4").has_value(); }},
    .read = read_raw_pbm,
};

} // namespace life
