#pragma once

#include "life/tui/terminal/output/frame.hpp"

#include <map>

namespace life {

/// What a terminal has beyond libvterm's text. By default nothing.
struct TerminalModel {
    static TerminalModel xterm()
    {
        return {.name = "XTerm(379)", .sixel = true, .device_size = {10, 20}};
    }
    static TerminalModel kitty()
    {
        return {.name = "kitty(0.26.5)", .kitty_graphics = true, .tells_size = true};
    }
    static TerminalModel wezterm()
    {
        return {.name = "WezTerm 20240203",
                .sixel = true,
                .kitty_graphics = true,
                .tells_size = true,
                .text_erases_tiles = true};
    }

    bool answers_questions() const { return !name.empty(); }

    std::string name;
    bool sixel = false;
    bool kitty_graphics = false;
    /// A character's size in pixels: whether it is told when asked for, what the device reports,
    /// and what it is.
    bool tells_size = false;
    Spot device_size;
    Spot character{10, 20};
    bool text_erases_tiles = false;
    /// The one of `CSI ?80h` and `CSI ?80l` that has sixel drawn at the cursor, if the terminal
    /// starts in the other mode, in which it is drawn at the top left.
    std::string sixel_needs;
};

/// The pictures on a terminal's screen. Throws if one is malformed, or beyond the terminal's
/// limits.
class VirtualPixels {
public:
    /// 0xRRGGBB, or this where nothing is painted.
    static constexpr int clear = -1;

    explicit VirtualPixels(TerminalModel model) : model_(std::move(model)) {}

    const TerminalModel& model() const { return model_; }
    void resize(int columns, int rows);

    /// The size of the picture or question with which the bytes start: 0 if they start with
    /// something else, and nothing if more must come.
    static std::optional<std::size_t> own_sequence(std::string_view bytes);
    /// Returns the answer.
    std::string obey(std::string_view sequence, Spot cursor);
    /// Text erases sixel. It leaves kitty's pictures alone, unless the model says otherwise.
    void note_text(const Box& characters);

    int width() const { return width_; }
    /// Row by row.
    const std::vector<int>& colours() const { return colours_; }
    int at(Spot pixel) const { return colours_.at(pixel.y * width_ + pixel.x); }
    /// Whether any pixel of these characters is painted.
    bool covers(const Box& characters) const;
    bool empty() const { return placed_.empty() && !covers({0, 0, 1 << 12, 1 << 12}); }

private:
    struct Placed {
        Box pixels;
        std::vector<int> colours;
    };

    Box pixels_of(const Box& characters) const;
    void paint_sixel(std::string_view data, Spot corner);
    std::string obey_kitty(std::string_view command, Spot cursor);
    void compose(const Box& pixels);

    TerminalModel model_;
    bool sixel_at_cursor_ = model_.sixel_needs.empty();
    int width_ = 0;
    int height_ = 0;
    std::vector<int> colours_;
    std::map<int, Placed> placed_;
    /// Of a kitty picture that comes in chunks.
    std::map<char, std::string> keys_;
    std::string payload_;
};

} // namespace life
