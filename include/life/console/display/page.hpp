#pragma once

#include "life/console/command.hpp"
#include "life/console/display/display_style.hpp"

namespace life {

/// Lines that belong together. With a command, the player can choose them.
struct Block {
    std::vector<Line> lines;
    Command command;
    /// The line console has nothing to choose with, so it prints the command after this line.
    std::optional<std::size_t> line_for_command;
};

/// Something that was asked for, as text and as JSON.
struct Page {
    std::string title;
    std::vector<Block> blocks;
    /// One JSON object, or "".
    std::string json;
    /// Which of the blocks that have a command is highlighted at first.
    std::size_t first_choice = 0;

    static Page saying(std::string_view text);

    void add(Line line, Command command = {});
    void add_lines(std::vector<Line> lines) { blocks.push_back({std::move(lines)}); }
    /// Wrapped to the width.
    void add_text(std::string_view text, int width);
    void add_heading(const DisplayStyle& look, std::string_view text);
    std::vector<Line> lines() const;
};

} // namespace life
