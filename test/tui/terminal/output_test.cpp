#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/tui/terminal/output/board_shift.hpp"
#include "life/tui/terminal/output/frame_slicer.hpp"
#include "life/tui/terminal/output/stand_ins.hpp"
#include "life/tui/terminal/output/style_codes.hpp"
#include "test/support/virtual_screen.hpp"

#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <random>

namespace life {
namespace {

constexpr int display_width = 60;
constexpr int display_height = 23;
constexpr int display_picture_rows = 20;

/// A slicer, and the terminal that its bytes reach.
struct Display {
    CursesScreen screen;
    FrameSlicer slicer{screen};
    VirtualScreen terminal{display_width, display_height};

    explicit Display(const char* name = "xterm-256color") : screen(in_colour(name))
    {
        screen.force_unicode(true);
        terminal.feed(screen.entering_bytes());
        slicer.restart(display_width, display_height);
    }

    static const char* in_colour(const char* name)
    {
        unsetenv("NO_COLOR");
        return name;
    }

    std::size_t send_slice(std::size_t room)
    {
        const std::string bytes = slicer.slice(room);
        terminal.feed(bytes);
        return bytes.size();
    }

    std::size_t send(const Frame& frame)
    {
        slicer.set_frame(frame);
        return send_slice(SIZE_MAX);
    }

    int wrong_glyphs(const Frame& frame) const
    {
        int wrong = 0;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                const Glyph meant = with_colours_for(frame.at({x, y}), screen.colours());
                const Glyph seen = terminal.cell({x, y});
                wrong += seen == meant || (seen.blank() && meant.blank()) ? 0 : 1;
            }
        }
        return wrong;
    }
};

/// A window at `corner` on an endless random picture.
Frame speckled_frame(unsigned seed, Spot corner = {}, std::string_view status = "status")
{
    constexpr std::array<Colour, 4> colours{default_colour, 46, 196, 33};
    Frame frame(display_width, display_height);
    for (int y = 0; y < display_picture_rows; ++y) {
        std::mt19937 random(seed * 1000 + corner.y + y);
        random.discard(100 + corner.x);
        for (int x = 0; x < display_width; ++x) {
            const auto bits = random();
            if (bits % 3 == 0) {
                frame.put({x, y}, {U"▀▄" [bits / 3 % 2],
                                   { colours[1 + bits / 6 % 3], colours[bits / 18 % 4] }});
            }
        }
    }
    frame.write({0, display_picture_rows}, status, {.reverse = true});
    frame.urgent_rows = 3;
    return frame;
}

std::string text_of_row(const Frame& frame, int y)
{
    std::u32string characters;
    for (const Glyph& glyph : frame.row(y)) {
        if (glyph.character != 0) {
            characters += glyph.character;
        }
    }
    return encode_utf8(characters);
}

} // namespace

BOOST_AUTO_TEST_SUITE(terminal_output)

BOOST_AUTO_TEST_CASE(text_in_a_frame_is_clipped_and_never_holds_control_codes)
{
    Frame frame(6, 2);
    BOOST_TEST(frame.write({-1, 0}, "abcdefghi") == 9);
    BOOST_TEST(text_of_row(frame, 0) == "bcdefg");
    BOOST_TEST(frame.write({0, 1}, "\033[2Jxyz", {}, 4) == 4);
    BOOST_TEST(text_of_row(frame, 1) == "^[[2  ");
}

BOOST_AUTO_TEST_CASE(a_wide_character_takes_two_columns_or_none)
{
    BOOST_TEST(text_width("a生e\u0301") == 4);
    Frame frame(5, 1);
    frame.write({0, 0}, "生命生");
    BOOST_TEST(text_of_row(frame, 0) == "生命 ");
    frame.put({1, 0}, {U'a'});
    frame.put({2, 0}, {U'b'});
    BOOST_TEST(text_of_row(frame, 0) == " ab  ");
}

BOOST_AUTO_TEST_CASE(wide_characters_and_the_caret_land_in_their_columns)
{
    Display display;
    Frame frame(display_width, display_height);
    frame.write({0, 2}, "生命 life");
    frame.caret = Spot{7, 22};
    display.send(frame);
    BOOST_TEST(display.terminal.row(2) == "生命 life");
    BOOST_CHECK(display.terminal.find("life") == Spot(5, 2));
    BOOST_CHECK(display.terminal.cursor() == Spot(7, 22));
}

BOOST_AUTO_TEST_CASE(only_differences_are_sent)
{
    Display display;
    Frame frame = speckled_frame(1);
    display.send(frame);
    BOOST_TEST(!display.slicer.set_frame(frame));
    BOOST_TEST(!display.slicer.has_changes());
    frame.put({30, 10}, {U'x'});
    BOOST_TEST(display.send(frame) < 30);
    BOOST_TEST(display.wrong_glyphs(frame) == 0);
}

BOOST_AUTO_TEST_CASE(the_status_line_does_not_wait_for_the_picture)
{
    Display display;
    display.slicer.set_frame(speckled_frame(1, {}, "running"));
    BOOST_TEST(display.send_slice(1) < 800);
    BOOST_TEST(display.terminal.row(-3) == "running");
    display.slicer.set_frame(speckled_frame(2, {}, "paused"));
    BOOST_TEST(display.send_slice(0) < 40);
    BOOST_TEST(display.terminal.row(-3) == "paused");
    BOOST_TEST(display.slicer.has_board_changes());
}

BOOST_AUTO_TEST_CASE(no_row_starves_when_no_frame_is_ever_finished)
{
    Display display;
    for (int turn = 0; turn < display_picture_rows; ++turn) {
        display.slicer.set_frame(speckled_frame(turn + 1));
        display.send_slice(1);
    }
    for (int y = 0; y < display_picture_rows; ++y) {
        BOOST_TEST(!display.terminal.row(y).empty());
    }
}

BOOST_AUTO_TEST_CASE(a_picture_that_moves_is_scrolled_not_redrawn)
{
    for (const Spot step : {Spot{0, 1}, {0, -2}, {2, 0}, {-2, 0}, {0, 10}, {0, -10}, {-30, 0}}) {
        Display display;
        const std::size_t whole = display.send(speckled_frame(1));
        Frame moved = speckled_frame(1, step);
        moved.put({20, 9}, {U'+'});
        const double fresh = std::abs(step.x) / 60.0 + std::abs(step.y) / 20.0;
        BOOST_TEST(static_cast<double>(display.send(moved)) / static_cast<double>(whole) <
                       fresh + 0.15,
                   "by " << step.x << "," << step.y);
        BOOST_TEST(display.wrong_glyphs(moved) == 0);
    }
}

BOOST_AUTO_TEST_CASE(half_a_screen_is_a_shift_and_a_new_picture_is_not)
{
    const auto shift_to = [](const Frame& frame) {
        return find_board_shift(speckled_frame(1), frame, display_picture_rows);
    };
    BOOST_CHECK(shift_to(speckled_frame(1, {30, 0})) == Spot(-30, 0));
    BOOST_CHECK(shift_to(speckled_frame(1, {0, -10})) == Spot(0, 10));
    BOOST_CHECK(!shift_to(speckled_frame(2)));
    BOOST_CHECK(!shift_to(speckled_frame(1)));
}

BOOST_AUTO_TEST_CASE(any_run_of_frames_and_slices_ends_on_the_last_frame)
{
    for (const char* name : {"xterm-256color", "xterm", "screen", "linux", "vt100", "unheard-of"}) {
        Display display(name);
        std::mt19937 random(7);
        Spot corner;
        for (int turn = 1; turn <= 40; ++turn) {
            (random() % 2 == 0 ? corner.x : corner.y) += static_cast<int>(random() % 9) - 4;
            const Frame frame = speckled_frame(turn / 10 + 1, corner, std::to_string(turn));
            display.slicer.set_frame(frame);
            do {
                display.send_slice(random() % 3000);
            } while (turn % 4 == 0 && display.slicer.has_changes());
            BOOST_TEST((turn % 4 != 0 || display.wrong_glyphs(frame) == 0), name << ", " << turn);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_an_unknown_terminal_is_taken_for_an_xterm)
{
    BOOST_TEST(Display("linux").screen.colours() == 8);
    BOOST_TEST(Display("vt100").screen.colours() == 0);
    BOOST_TEST(Display("unheard-of").screen.colours() == 256);
    BOOST_CHECK_THROW(Display("dumb"), Error);
}

BOOST_AUTO_TEST_CASE(eight_colours_keep_hues_and_keep_things_visible)
{
    const auto style = [](Colour foreground, Colour background) {
        return with_colours_for({U'a', {foreground, background}}, 8).style;
    };
    BOOST_TEST(style(22, default_colour).foreground == 2);  // Dark green.
    BOOST_TEST(style(220, default_colour).foreground == 3); // Gold.
    BOOST_CHECK(style(238, default_colour) == Style{.dim = true});
    BOOST_CHECK(style(240, 235) == (Style{7, 0}));
}

BOOST_AUTO_TEST_CASE(ascii_stand_ins_look_like_the_real_thing)
{
    std::string text;
    for (const char32_t character : std::u32string_view(U"█▀▄┌─│⣿\u2800→·生a")) {
        text += ascii_stand_in(character);
    }
    BOOST_TEST(text == "#\"o+-|# >.?a");
}

BOOST_AUTO_TEST_CASE(styles_change_only_when_something_needs_it)
{
    BOOST_TEST(with_fewer_style_codes("\033[32ma\033[39m\033(B\033[m \033[5G\033[32mb\033[m") ==
               "\033[32ma \033[5Gb\033[m");
    BOOST_TEST(with_fewer_style_codes("\033[38;5;9m\033[44ma\033[38;5;7m\033[44mb\033[m\033[K") ==
               "\033[38;5;9;44ma\033[38;5;7mb\033[m\033[K");
    const std::string unknown = "\033[38:5:9ma\033[m\033[m";
    BOOST_TEST(with_fewer_style_codes(unknown) == unknown);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
