#pragma once

#include "life/tui/terminal/graphics/abilities.hpp"
#include "life/tui/terminal/graphics/raster.hpp"

namespace life {

/// Sends the pixels in which the newest frame differs from the terminal, in strips one character
/// high.
///
/// With kitty's protocol the strips are fixed tiles, each replaced whole. Sixel has no pictures to
/// replace: it paints over what has changed, and only text erases it.
class RasterSlicer {
public:
    /// Call this when the screen is cleared. Returns the bytes that delete any kitty tiles, since
    /// those outlast a clear.
    std::string restart(int columns, int rows);
    /// A terminal without kitty's graphics gets sixel. If the protocol changes while has_pixels(),
    /// call restart().
    void set_abilities(const Abilities& abilities) { abilities_ = abilities; }
    /// `frame` must be of the screen's size. Returns whether its raster differs from the one
    /// before.
    bool set_frame(const Frame& frame);

    /// Whether the terminal may have any pixels of ours.
    bool has_pixels() const;
    bool has_tiles() const;
    /// Whether the row has pixels that writing text in it could erase.
    bool text_would_erase(int y) const;
    void note_erased(int y);

    bool has_changes() const;
    /// The bytes for changed strips, taken in turn until they reach `room`, and for at least one.
    /// They move the cursor. Call it only if has_changes(), and after the frame's text has been
    /// sent.
    std::string slice(std::size_t room);
    /// About how many bytes it took to send all the pixels that now show.
    double bytes_shown() const;

private:
    struct Character {
        /// The raster is to show here.
        bool wanted = false;
        /// The terminal has been sent pixels for this character.
        bool painted = false;
        bool changed = false;
        float bytes = 0;
        /// Set in the first character of a kitty tile: the id of its picture, or 0 for none.
        int kitty_id = 0;
    };

    std::span<Character> row(int y)
    {
        return std::span(characters_).subspan(y * columns_, columns_);
    }
    bool differs(Spot spot) const;
    Box next_strip(std::size_t room);
    RasterPart take_pixels(const Box& strip);
    std::string replace_tile(const RasterPart& part, const Box& tile);

    Abilities abilities_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Character> characters_;
    std::shared_ptr<const Raster> wanted_;
    /// What the terminal will show once it has all that was sent. It covers the screen.
    Raster shown_;
    std::size_t next_ = 0;
};

} // namespace life
