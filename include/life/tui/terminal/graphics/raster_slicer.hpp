#pragma once

#include "life/tui/terminal/graphics/abilities.hpp"
#include "life/tui/terminal/graphics/raster.hpp"

namespace life {

/// Brings the terminal's pixels to those of the newest frame, in strips one character high.
///
/// With kitty's protocol the strips are fixed tiles, each replaced whole. Sixel has no pictures to
/// replace: it paints over what has changed, and only text erases it.
class RasterSlicer {
public:
    /// Forgets all pixels. Returns the bytes that remove those which would outlast a cleared
    /// screen.
    std::string restart(int columns, int rows);
    /// Anything that is not kitty's gets sixel. Restart if that changes while has_pixels().
    void set_abilities(const Abilities& abilities) { abilities_ = abilities; }
    /// The frame is of the screen's size. Returns whether its raster differs from the one before.
    bool set_frame(const Frame& frame);

    /// Whether the terminal may have any pixels of ours.
    bool has_pixels() const;
    bool has_tiles() const;
    /// Whether the row has pixels that writing text in it could erase.
    bool text_would_erase(int y) const;
    void note_erased(int y);

    bool has_changes() const;
    /// Strips in turn, until the bytes reach `room`: at least one. They move the cursor. The text
    /// of the frame must have been sent.
    std::string slice(std::size_t room);
    /// What the parts that show took to send, together.
    double bytes_shown() const;

private:
    struct Character {
        /// The raster is to show here.
        bool wanted = false;
        bool painted = false;
        bool changed = false;
        float bytes = 0;
        /// In the first character of a tile: its picture, if it has one.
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
