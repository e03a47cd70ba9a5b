#include "life/console/line/printing.hpp"

#include "life/core/error.hpp"
#include "life/system/environment.hpp"
#include "life/system/terminal_device.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>

namespace life {
namespace {

int terminal_colours()
{
    const std::string_view term = environment_variable("TERM");
    if (colour_is_refused() || term.empty() || term == "dumb" || term.starts_with("vt")) {
        return 0;
    }
    const bool many =
        term.find("256") != std::string_view::npos || !environment_variable("COLORTERM").empty();
    return many ? 256 : 8;
}

/// `layer` is 30 for the foreground and 40 for the background.
std::string colour_code(Colour colour, int layer, int colours)
{
    if (colour == default_colour) {
        return "";
    }
    if (colours >= 256) {
        return fmt::format(";{};5;{}", layer + 8, colour);
    }
    return fmt::format(";{}", layer + basic_colour(colour));
}

std::string styled_line(const Line& line, int colours)
{
    std::string text;
    for (const Span& span : line) {
        // Black text would vanish on most terminals' own background.
        const bool vanishes = colours < 256 && span.background == default_colour &&
                              basic_colour(span.foreground) == basic_black;
        const Colour ink = vanishes ? default_colour : span.foreground;
        const std::string codes = colours == 0
                                      ? ""
                                      : (span.bold ? ";1" : "") + colour_code(ink, 30, colours) +
                                            colour_code(span.background, 40, colours);
        text += codes.empty() ? span.text : fmt::format("\x1b[0{}m{}\x1b[m", codes, span.text);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n';
}

std::string styled_text(const Page& page, int colours)
{
    std::string text;
    for (const Line& line : page.lines()) {
        text += styled_line(line, colours);
    }
    return text;
}

} // namespace

Surface standard_output_surface(bool json)
{
    Surface surface{.json = json, .terminal = isatty(STDOUT_FILENO) == 1};
    if (surface.terminal && !json) {
        surface.unicode = locale_is_utf8();
        surface.colours = terminal_colours();
        if (const winsize size = terminal_size(STDOUT_FILENO); size.ws_col >= 40) {
            surface.width = size.ws_col - 2;
            surface.list_width = std::min(surface.list_width, surface.width);
        }
    }
    return surface;
}

void print_page(const Page& page, const Surface& surface)
{
    if (!surface.json) {
        print_bytes(styled_text(page, surface.colours));
    } else if (!page.json.empty()) {
        print_bytes(page.json + '\n');
    }
}

void print_fault(const Message& fault) { print_fault(fault.tone, Page::saying(fault.text)); }

void print_fault(Message::Tone tone, const Page& page)
{
    const std::string label = tone == Message::Tone::error ? "life: " : "life: warning: ";
    std::fputs((label + styled_text(page, 0)).c_str(), stderr);
}

void print_bytes(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0) {
        throw Error(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
    }
}

} // namespace life
