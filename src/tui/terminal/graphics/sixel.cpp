#include "life/tui/terminal/graphics/sixel.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace life {
namespace {

constexpr int band_height = 6;
/// A sixel is this character plus a bit for each of its six pixels, from the top.
constexpr char blank_sixel = '?';

/// Appends one line of sixels, run-length encoded and without its trailing blanks.
void append_sixels(std::string& bytes, std::string_view sixels)
{
    constexpr std::ptrdiff_t shortest_run = 4;
    sixels = sixels.substr(0, sixels.find_last_not_of(blank_sixel) + 1);
    const std::size_t start = bytes.size();
    bytes.resize(start + sixels.size());
    char* out = bytes.data() + start;
    for (const char *at = sixels.begin(), *end = sixels.end(); at != end;) {
        // One branch for all four, since in a soup the processor cannot predict separate ones.
        if (end - at >= shortest_run &&
            ((at[0] ^ at[1]) | (at[0] ^ at[2]) | (at[0] ^ at[3])) == 0) {
            const char* after = std::find_if(at, end, [&](char next) { return next != *at; });
            *out++ = '!';
            out = std::to_chars(out, bytes.data() + bytes.size(), after - at).ptr;
            at = after - 1;
        }
        *out++ = *at++;
    }
    bytes.resize(out - bytes.data());
}

/// Appends a picture of only the colours from `first` up to `end`. Other pixels are transparent.
void append_layer(std::string& bytes, const RasterPart& part, int first, int end)
{
    const Image& image = part.image;
    bytes += fmt::format("\033P0;1q\"1;1;{};{}", image.width, image.height);
    for (int colour = first; colour < end; ++colour) {
        const auto percent = [](int channel) { return (100 * channel + 127) / 255; };
        const Rgb rgb = part.palette[colour];
        bytes += fmt::format("#{};2;{};{};{}", colour - first, percent(rgb.red), percent(rgb.green),
                             percent(rgb.blue));
    }
    const auto width = static_cast<std::size_t>(image.width);
    std::string band;
    for (int top = 0; top < image.height; top += band_height) {
        const int rows = std::min(band_height, image.height - top);
        band.assign(width * part.palette.size(), blank_sixel);
        char* sixels = band.data();
        for (int y = 0; y < rows; ++y) {
            const std::uint8_t* row = &image.pixels[(top + y) * width];
            for (std::size_t x = 0; x < width; ++x) {
                char& sixel = sixels[row[x] * width + x];
                sixel = static_cast<char>(sixel + (1 << y));
            }
        }
        // Paint the background across the whole band, which takes one run. Other colours cover it.
        std::fill_n(sixels, width, static_cast<char>(blank_sixel + (1 << rows) - 1));
        bytes += top > 0 ? "-" : "";
        for (int colour = first; colour < end; ++colour) {
            const std::string_view line(sixels + colour * width, width);
            if (line.find_first_not_of(blank_sixel) != line.npos) {
                bytes += '#' + std::to_string(colour - first);
                append_sixels(bytes, line);
                bytes += '$';
            }
        }
    }
    bytes += "\033\\";
}

} // namespace

std::string sixel_bytes(const RasterPart& part, Spot place, int colour_registers)
{
    std::string bytes;
    const auto colours = static_cast<int>(part.palette.size());
    for (int first = 0; first < colours; first += colour_registers) {
        bytes += fmt::format("\033[{};{}H", place.y + 1, place.x + 1);
        append_layer(bytes, part, first, std::min(first + colour_registers, colours));
    }
    return bytes;
}

} // namespace life
