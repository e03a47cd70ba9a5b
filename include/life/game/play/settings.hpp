#pragma once

#include "life/game/play/speed.hpp"
#include "life/render/theme.hpp"

#include <array>
#include <optional>

namespace life {

enum class Glyphs { automatic, blocks, braille, ascii, sextants, pixels };

/// What a piece does to the cells that it lands on.
enum class PasteMode { inclusive_or, exclusive_or, copy };
constexpr std::array<std::string_view, 3> paste_mode_names{"or", "xor", "copy"};

/// How a player sees and edits boards. They are the same in every tab.
struct Settings {
    /// Null picks a theme to suit the terminal.
    const Theme* theme = nullptr;
    Glyphs glyphs = Glyphs::automatic;
    bool signed_coordinates = false;
    bool mouse = true;
    /// In bytes a second. 0 is unlimited, and without a value the link is measured.
    std::optional<std::size_t> bandwidth;
    /// Each cell shows its neighbours, and what the next tick does to it.
    bool counts = false;
    /// The status line names the engine.
    bool engine_shown = false;
    PasteMode paste = PasteMode::inclusive_or;
    /// The screen shows what the floating piece, or the cell at the cursor, would lead to.
    bool preview = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// How fast one board runs.
struct Pace {
    static constexpr unsigned max_step = 1'000'000'000;

    /// Without a value, a person watches at the normal speed and a script does not wait.
    std::optional<Speed> speed;
    /// The ticks that the game moves at a time.
    unsigned step = 1;

    Speed rate() const { return speed.value_or(Speed::normal); }

    friend bool operator==(const Pace&, const Pace&) = default;
};

/// All that `set` changes, but for the rules.
struct AllSettings {
    Settings player;
    Pace pace;

    friend bool operator==(const AllSettings&, const AllSettings&) = default;
};

} // namespace life
