#pragma once

#include "life/console/display/display_style.hpp"
#include "life/console/scene.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// The rows under the board in which one of several things is chosen: the pen's state, a shared
/// board's player to watch, and the tab. Each shows only while there is something to choose.
class ChoiceRows {
public:
    static int rows(const Scene& scene);

    /// Draws as many as the box has room for.
    void draw(Frame& frame, const Box& box, const Scene& scene, const DisplayStyle& look);
    /// What a click there asks for, if anything.
    Command command_at(Spot spot) const;

private:
    struct Choice {
        Line label;
        /// Replaces the label's last span if there is no room for all the labels.
        std::string brief;
        Command command;
    };

    void draw_company_row(Frame& frame, const Box& box, const Company& company,
                          const DisplayStyle& look);
    void draw_row(Frame& frame, const Box& box, std::string_view title, std::vector<Choice> choices,
                  std::size_t chosen, const DisplayStyle& look);

    std::vector<std::pair<Box, Command>> shown_;
};

} // namespace life
