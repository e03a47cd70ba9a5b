#pragma once

#include "life/console/line/interrupts.hpp"
#include "life/console/opening.hpp"

namespace life {

/// Shows the prompt and lets a person edit a line. Gives nothing at the end of input, or after a
/// signal. It adds to the surface what the terminal tells it meanwhile.
using LineReader = std::function<std::optional<std::string>(const std::string& prompt,
                                                            const Interrupts&, Surface&)>;

enum class LineOutput {
    text,
    /// A line of JSON for each reply.
    json,
    /// One line of JSON for each line of input, with all its replies.
    coprocess,
};

/// Plays the opening and then standard input, a line at a time. Returns the exit status.
/// Without a reader, the terminal itself edits the lines.
int run_line_console(const Opening& opening, const EngineOptions& engine, LineOutput output,
                     LineReader reader = {});

} // namespace life
