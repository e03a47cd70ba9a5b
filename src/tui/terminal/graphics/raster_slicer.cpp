#include "life/tui/terminal/graphics/raster_slicer.hpp"

#include "life/tui/terminal/graphics/kitty.hpp"
#include "life/tui/terminal/graphics/sixel.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>
#include <utility>

namespace life {
namespace {

/// The size of a kitty tile. A tile of soup takes a twentieth of a second at 256 kbit/s.
constexpr int tile_pixels = 6400;
/// No raster has this pixel, so putting it in `shown_` makes a character count as changed.
constexpr Raster::Pixel unknown_pixel = UINT16_MAX;

/// Where a row of a character's pixels starts.
std::size_t pixel_index(const Raster& raster, Spot spot, int line)
{
    return static_cast<std::size_t>(spot.y * raster.character.y + line) * raster.width +
           static_cast<std::size_t>(spot.x) * raster.character.x;
}

} // namespace

std::string RasterSlicer::restart(int columns, int rows)
{
    const bool deletes = has_tiles();
    columns_ = columns;
    rows_ = rows;
    characters_.clear();
    wanted_.reset();
    shown_ = {};
    return std::string(deletes ? kitty_delete_all : "");
}

bool RasterSlicer::set_frame(const Frame& frame)
{
    if (!has_changes()) {
        next_ = 0;
    }
    const auto before = std::exchange(wanted_, frame.raster);
    if (wanted_ && !has_pixels() && wanted_->character != shown_.character) {
        const Spot size = wanted_->character;
        shown_ = {size, columns_ * size.x, rows_ * size.y};
        shown_.pixels.resize(static_cast<std::size_t>(shown_.width) * shown_.height);
        characters_.assign(static_cast<std::size_t>(columns_) * rows_, {});
    }
    if (characters_.empty()) {
        return false;
    }
    const bool recoloured = wanted_ && wanted_->palette != shown_.palette;
    if (recoloured) {
        shown_.palette = wanted_->palette;
    }
    const Spot size = shown_.character;
    const bool fits = wanted_ && wanted_->character == size;
    const Box covered = fits ? Box{0, 0, wanted_->width / size.x, wanted_->height / size.y} : Box{};
    for (int y = 0; y < rows_; ++y) {
        for (int x = 0; x < columns_; ++x) {
            Character& character = row(y)[x];
            if (recoloured && character.painted) {
                shown_.pixels[pixel_index(shown_, {x, y}, 0)] = unknown_pixel;
            }
            character.wanted =
                covered.contains({x, y}) && frame.at({x, y}).character == Glyph::see_through;
            character.changed = character.wanted ? differs({x, y}) : character.painted;
        }
    }
    // Start with the tiles that hide text.
    const auto in_the_way = std::ranges::find_if(characters_, [](const Character& character) {
        return character.painted && !character.wanted;
    });
    if (abilities_.kitty && in_the_way != characters_.end()) {
        next_ = in_the_way - characters_.begin();
    }
    return recoloured ||
           (before && wanted_ ? before->pixels != wanted_->pixels : before != wanted_);
}

bool RasterSlicer::differs(Spot spot) const
{
    for (int line = 0; line < shown_.character.y; ++line) {
        if (std::memcmp(&shown_.pixels[pixel_index(shown_, spot, line)],
                        &wanted_->pixels[pixel_index(*wanted_, spot, line)],
                        shown_.character.x * sizeof(Raster::Pixel)) != 0) {
            return true;
        }
    }
    return false;
}

bool RasterSlicer::has_pixels() const
{
    return std::ranges::any_of(characters_, &Character::painted);
}

bool RasterSlicer::has_tiles() const
{
    return std::ranges::any_of(characters_, &Character::kitty_id);
}

bool RasterSlicer::text_would_erase(int y) const
{
    return (!abilities_.kitty || abilities_.text_erases_tiles) && !characters_.empty() &&
           std::ranges::any_of(std::span(characters_).subspan(y * columns_, columns_),
                               &Character::painted);
}

void RasterSlicer::note_erased(int y)
{
    if (abilities_.kitty) {
        // The terminal still holds the tiles, and may show parts of them, so each is replaced.
        for (int x = 0; x < columns_; ++x) {
            if (Character& character = row(y)[x]; character.painted) {
                shown_.pixels[pixel_index(shown_, {x, y}, 0)] = unknown_pixel;
                character.changed = true;
            }
        }
        return;
    }
    std::fill_n(&shown_.pixels[pixel_index(shown_, {0, y}, 0)], shown_.width * shown_.character.y,
                0);
    for (int x = 0; x < columns_; ++x) {
        Character& character = row(y)[x];
        character = {.wanted = character.wanted, .changed = character.wanted && differs({x, y})};
    }
}

bool RasterSlicer::has_changes() const
{
    return std::ranges::any_of(characters_, &Character::changed);
}

double RasterSlicer::bytes_shown() const
{
    return std::transform_reduce(characters_.begin(), characters_.end(), 0.0, std::plus(),
                                 std::mem_fn(&Character::bytes));
}

std::string RasterSlicer::slice(std::size_t room)
{
    std::string bytes(abilities_.kitty ? "" : abilities_.sixel_at_cursor);
    do {
        const Box strip = next_strip(room);
        const RasterPart part = take_pixels(strip);
        const std::string sent =
            abilities_.kitty ? replace_tile(part, strip)
                             : sixel_bytes(part, {strip.x, strip.y}, abilities_.colour_registers);
        for (Character& character : row(strip.y).subspan(strip.x, strip.width)) {
            character.painted = character.wanted;
            character.changed = false;
            character.bytes = static_cast<float>(sent.size()) / static_cast<float>(strip.width);
        }
        bytes += sent;
    } while (bytes.size() < room && has_changes());
    return bytes;
}

Box RasterSlicer::next_strip(std::size_t room)
{
    while (!characters_[next_ %= characters_.size()].changed) {
        ++next_;
    }
    Box strip{static_cast<int>(next_) % columns_, static_cast<int>(next_) / columns_, 1, 1};
    const Spot size = shown_.character;
    if (abilities_.kitty) {
        const int tile = std::max(tile_pixels / (size.x * size.y), 1);
        strip.x -= strip.x % tile;
        strip.width = std::min(tile, columns_ - strip.x);
    } else {
        // A soup takes about a byte for two pixels. Strips are as wide as the room allows, since
        // xterm spends much time on each.
        const auto most = static_cast<int>(std::min<std::size_t>(
            std::max<std::size_t>(2 * room, tile_pixels / 2) / size.y, widest_sixel));
        const auto rest = row(strip.y).subspan(strip.x);
        for (int x = 1; x < std::ssize(rest) && x < most / size.x && rest[x].wanted; ++x) {
            strip.width = rest[x].changed ? x + 1 : strip.width;
        }
    }
    next_ = strip.y * columns_ + strip.x + strip.width;
    return strip;
}

RasterPart RasterSlicer::take_pixels(const Box& strip)
{
    const Spot size = shown_.character;
    const auto characters = row(strip.y);
    for (int x = strip.x, end = x; x < strip.x + strip.width; x = end) {
        const bool wanted = characters[x].wanted;
        while (end < strip.x + strip.width && characters[end].wanted == wanted) {
            ++end;
        }
        for (int line = 0; line < size.y; ++line) {
            Raster::Pixel* to = &shown_.pixels[pixel_index(shown_, {x, strip.y}, line)];
            if (wanted) {
                std::copy_n(&wanted_->pixels[pixel_index(*wanted_, {x, strip.y}, line)],
                            (end - x) * size.x, to);
            } else {
                std::fill_n(to, (end - x) * size.x, 0);
            }
        }
    }
    return {shown_, {strip.x * size.x, strip.y * size.y, strip.width * size.x, size.y}};
}

/// A tile alternates between two ids, so that its old picture shows until the new one has arrived.
std::string RasterSlicer::replace_tile(const RasterPart& part, const Box& tile)
{
    constexpr int first_id = 100;
    int& id = row(tile.y)[tile.x].kitty_id;
    const int own = first_id + 2 * (tile.y * columns_ + tile.x);
    const bool blank = part.palette.size() == 1;
    const int old = std::exchange(id, blank ? 0 : id == own ? own + 1 : own);
    return (blank ? "" : kitty_show_bytes(part, tile, id)) +
           (old == 0 ? "" : kitty_delete_bytes(old));
}

} // namespace life
