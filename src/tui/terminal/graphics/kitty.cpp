#include "life/tui/terminal/graphics/kitty.hpp"

#include <fmt/format.h>
#include <nettle/base64.h>

namespace life {

std::string kitty_show_bytes(const RasterPart& part, const Box& characters, int id)
{
    constexpr std::size_t longest_chunk = 4096;
    const std::string png = encode_png(part.image, part.palette, PngUse::overlay);
    std::string data(BASE64_ENCODE_RAW_LENGTH(png.size()), '\0');
    base64_encode_raw(data.data(), png.size(), reinterpret_cast<const std::uint8_t*>(png.data()));
    // A PNG (f), shown at once (a), with no answer (q) and no scrolling (C).
    std::string bytes =
        fmt::format("\033[{};{}H\033_Ga=T,f=100,q=2,C=1,i={},c={},r={},", characters.y + 1,
                    characters.x + 1, id, characters.width, characters.height);
    for (std::size_t start = 0; start < data.size(); start += longest_chunk) {
        bytes += start > 0 ? "\033_Gq=2," : "";
        bytes += start + longest_chunk < data.size() ? "m=1;" : "m=0;";
        bytes.append(data, start, longest_chunk) += "\033\\";
    }
    return bytes;
}

std::string kitty_delete_bytes(int id) { return fmt::format("\033_Ga=d,d=I,q=2,i={}\033\\", id); }

} // namespace life
