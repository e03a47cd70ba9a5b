#include "life/core/pattern/builder.hpp"
#include "life/render/palette.hpp"
#include "test/support/boards.hpp"
#include "test/support/player.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>

#include <csignal>
#include <fmt/format.h>
#include <random>

namespace life {
namespace {

/// On an 80x24 screen of 10x20 characters: the pixels above the row for messages, and the pixel of
/// the cell at the view's centre.
constexpr Box watched_pixels{0, 0, 800, 400};
constexpr Spot centre_pixel{400, 200};

std::vector<TerminalModel> picture_terminals()
{
    return {TerminalModel::xterm(), TerminalModel::kitty(), TerminalModel::wezterm()};
}

Pattern scattered_cells(const Rect& area, unsigned one_in)
{
    std::mt19937 random(1);
    PatternBuilder builder;
    for (Coord y = area.top; y <= area.bottom; ++y) {
        for (Coord x = area.left; x <= area.right; ++x) {
            if (random() % one_in == 0) {
                builder.add_cell({x, y});
            }
        }
    }
    return builder.build();
}

Seat seat_viewing(const Pattern& cells, const TerminalModel& model, const std::string& commands)
{
    std::string file = "#Life 1.06\n";
    cells.for_each_cell([&](Point cell) { file += fmt::format("{} {}\n", cell.x, cell.y); });
    return {.arguments = {"-c", "load cells.lif; goto 0,0; " + commands},
            .files = {{"cells.lif", file}},
            .model = model};
}

/// The background, the axes, the cursor and the selection are grey, and cells are not.
bool is_cell_colour(int colour)
{
    return colour != VirtualPixels::clear && colour != (colour & 0xff) * 0x010101;
}

/// Whether the coloured pixels are exactly those of the cells, at a zoom at which 2^(4 - zoom)
/// pixels go to a cell. Near the centre the cursor may hide some.
bool pictures_cells(const PtyPlayer& player, const Pattern& cells, int zoom,
                    Spot centre = centre_pixel)
{
    const int side = std::max(16 >> zoom, 1);
    const int gap = side == 8 ? 1 : 0;
    const int shift = std::max(zoom - 4, 0);
    std::vector<char> expected(static_cast<std::size_t>(watched_pixels.width) *
                               watched_pixels.height);
    cells.for_each_cell([&](Point cell) {
        const int left = centre.x + static_cast<int>(cell.x >> shift) * side;
        const int top = centre.y + static_cast<int>(cell.y >> shift) * side;
        for (int y = top; y < top + side - gap; ++y) {
            for (int x = left + gap; x < left + side; ++x) {
                if (watched_pixels.contains({x, y})) {
                    expected[y * watched_pixels.width + x] = 1;
                }
            }
        }
    });
    const Box cursor{centre.x - 14, centre.y - 14, side + 28, side + 28};
    const char* wanted = expected.data();
    for (int y = 0; y < watched_pixels.height; ++y) {
        const int* row = &player.pixels().colours()[y * player.pixels().width()];
        for (int x = 0; x < watched_pixels.width; ++x, ++wanted) {
            if (is_cell_colour(row[x]) != (*wanted != 0) &&
                (*wanted == 0 || !cursor.contains({x, y}))) {
                return false;
            }
        }
    }
    return true;
}

bool sees_cells(PtyPlayer& player, const Pattern& cells, int zoom, Spot centre = centre_pixel)
{
    return player.until([&] { return pictures_cells(player, cells, zoom, centre); },
                        "the picture of the cells");
}

bool loses_pictures(PtyPlayer& player)
{
    return player.until([&] { return player.pixels().empty(); }, "the pictures to go");
}

/// Sixel gives each channel in hundredths.
bool is_about(int colour, Rgb wanted)
{
    return colour != VirtualPixels::clear && std::abs((colour >> 16) - wanted.red) <= 2 &&
           std::abs((colour >> 8 & 255) - wanted.green) <= 2 &&
           std::abs((colour & 255) - wanted.blue) <= 2;
}

bool sees_pixel(PtyPlayer& player, Spot from_centre, Rgb colour)
{
    const Spot pixel{centre_pixel.x + from_centre.x, centre_pixel.y + from_centre.y};
    return player.until([&] { return is_about(player.pixels().at(pixel), colour); },
                        fmt::format("pixel {},{} to take its colour", pixel.x, pixel.y));
}

/// Whether anything but the question went out in either protocol.
bool was_sent_pictures(const PtyPlayer& player)
{
    return player.bytes().find("\033P") != std::string::npos ||
           player.bytes().find("\033_Ga=") != std::string::npos;
}

} // namespace

BOOST_AUTO_TEST_SUITE(pictures)

BOOST_AUTO_TEST_CASE(the_picture_has_exactly_the_cells_at_each_zoom)
{
    const Pattern cells = scattered_cells({-450, -90, 430, 110}, 23);
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(seat_viewing(cells, model, "zoom 4"));
        BOOST_TEST_REQUIRE(sees_cells(player, cells, 4));
        for (const int zoom : {3, 2, 1, 5, 6}) {
            player.enter(fmt::format("zoom {}", zoom));
            BOOST_TEST_REQUIRE(sees_cells(player, cells, zoom));
        }
        player.enter("zoom 0");
        BOOST_TEST(player.sees("██"));
        BOOST_TEST(loses_pictures(player));
    }
}

BOOST_AUTO_TEST_CASE(the_picture_follows_ticks_and_scrolling)
{
    const World start = world_of(scattered_cells({-40, -30, 40, 30}, 3));
    const Pattern later = reference_advance(start, 3).cells.live();
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(seat_viewing(start.cells.live(), model, "zoom 3"));
        BOOST_TEST_REQUIRE(sees_cells(player, start.cells.live(), 3));
        player.type("   ");
        BOOST_TEST_REQUIRE(sees_cells(player, later, 3));
        // Four columns and three rows are 20 and 30 cells.
        player.enter("scroll east 2; scroll south 3");
        BOOST_TEST(sees_cells(player, later.translated({-20, -30}), 3));
    }
}

BOOST_AUTO_TEST_CASE(sixel_is_in_its_place_whatever_mode_an_earlier_program_left)
{
    const Pattern cells = scattered_cells({-50, -50, 50, 50}, 5);
    for (const auto& [name, mode] :
         {std::pair{"XTerm(379)", "\033[?80l"}, {"XTerm(368)", "\033[?80h"}}) {
        TerminalModel model = TerminalModel::xterm();
        model.name = name;
        model.sixel_needs = mode;
        PtyPlayer player(seat_viewing(cells, model, "zoom 3"));
        BOOST_TEST(sees_cells(player, cells, 3), name);
    }
}

BOOST_AUTO_TEST_CASE(only_what_has_changed_is_sent)
{
    PatternBuilder builder;
    scattered_cells({-100, -50, 100, 40}, 9).for_each_cell([&](Point cell) {
        for (const Point part : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            builder.add_cell(Point{4 * cell.x, 4 * cell.y} + part);
        }
    });
    const Pattern blocks = builder.build();
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(seat_viewing(blocks, model, "zoom 4"));
        BOOST_TEST_REQUIRE(sees_cells(player, blocks, 4));
        player.type("toggle 103,63");
        BOOST_TEST_REQUIRE(player.sees("> toggle 103,63"));
        const std::size_t whole = player.bytes().size();
        player.type("; goto 0,0\r");
        BOOST_TEST_REQUIRE(sees_cells(player, blocks.with_cell({103, 63}), 4));
        BOOST_TEST(player.bytes().size() - whole < whole / 4);
    }
}

BOOST_AUTO_TEST_CASE(a_panel_hides_the_picture_and_gives_it_back)
{
    const Pattern cells = scattered_cells({-210, -110, 210, 110}, 19);
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(seat_viewing(cells, model, "zoom 3"));
        BOOST_TEST_REQUIRE(sees_cells(player, cells, 3));
        player.type(keys::f2);
        BOOST_TEST_REQUIRE(player.sees("Menu"));
        BOOST_TEST_REQUIRE(player.sees("┘"));
        const Spot first = *player.find("┌");
        const Spot last = *player.find("┘");
        const Box panel{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
        BOOST_TEST(player.until([&] {
            return !player.pixels().covers(panel) &&
                   player.pixels().covers({first.x - 9, first.y + 3, 9, 1}) &&
                   player.pixels().covers({last.x + 1, first.y + 3, 9, 1});
        }));
        player.type(keys::escape);
        BOOST_TEST(player.loses("Menu"));
        BOOST_TEST(sees_cells(player, cells, 3));
    }
}

BOOST_AUTO_TEST_CASE(the_cursor_selection_mouse_and_floating_piece_work_on_a_picture)
{
    constexpr Rgb white{255, 255, 255};
    const Pattern glider = pattern_from({".O.", "..O", "OOO"}, {10, 10});
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(seat_viewing(glider, model, "zoom 2"));
        BOOST_TEST_REQUIRE(sees_pixel(player, {10, 2}, white));
        player.enter("select 10,10 12,12");
        BOOST_TEST(sees_pixel(player, {39, 45}, white));
        BOOST_TEST(sees_pixel(player, {52, 45}, white));
        BOOST_TEST(sees_cells(player, glider, 2));

        player.enter("copy; goto 0,0; paste");
        for (const Spot cell : {Spot{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            BOOST_TEST(
                sees_pixel(player, {4 * cell.x, 4 * cell.y}, to_rgb(themes().front().warning)));
        }
        player.type(keys::enter);
        // Ten columns left and two rows up are 25 and 10 cells.
        player.click({30, 8});
        BOOST_TEST(player.sees("Pop 11"));
        const Pattern all = glider | glider.translated({-11, -11});
        BOOST_TEST(sees_cells(player, all.with_cell({-25, -10}), 2));
    }
}

BOOST_AUTO_TEST_CASE(the_preview_shows_faintly_in_a_picture)
{
    // The fourth cell of a block is about to be born.
    PtyPlayer player(seat_viewing(pattern_from({"OO", "O."}, {20, 20}), TerminalModel::kitty(),
                                  "zoom 2; set preview on"));
    BOOST_TEST(sees_pixel(player, {85, 85}, {124, 124, 124}));
}

BOOST_AUTO_TEST_CASE(fuller_pixels_are_brighter_and_a_lone_cell_shows)
{
    const Pattern cells = Pattern::filled({800, 800, 807, 807}) |
                          Pattern::filled({808, 800, 815, 803}) |
                          Pattern::filled({816, 800, 823, 801}).with_cell({824, 800});
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(seat_viewing(cells, model, "zoom 7"));
        BOOST_TEST_REQUIRE(sees_cells(player, cells, 7));
        const auto green = [&](int x) { return player.pixels().at({500 + x, 300}) >> 8 & 255; };
        BOOST_TEST((green(0) > green(1) && green(1) > green(2) && green(2) > green(3)));
        BOOST_TEST(green(3) > 90);
    }
}

BOOST_AUTO_TEST_CASE(states_have_their_colours_even_past_the_terminals_registers)
{
    const Rule rule = parse_rule("LifeSuper");
    const std::string file =
        "#CXRLE Pos=20,20\nx = 25, y = 1, rule = LifeSuper\nABCDEFGHIJKLMNOPQRSTUVWXpA!";
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player({.arguments = {"-c", "load a.rle; goto 0,0; zoom 4"},
                          .files = {{"a.rle", file}},
                          .model = model});
        for (int state = 1; state <= 25; ++state) {
            BOOST_TEST_REQUIRE(
                sees_pixel(player, {19 + state, 20},
                           Palette(themes().front(), rule).rgb(shade_of_state(state))));
        }
    }
}

BOOST_AUTO_TEST_CASE(no_picture_outlives_a_resize_a_suspension_an_exit_or_a_crash)
{
    const Pattern cells = scattered_cells({-210, -110, 210, 110}, 31);
    for (const TerminalModel& model : picture_terminals()) {
        for (const int end : {SIGTERM, SIGSEGV}) {
            PtyPlayer player(seat_viewing(cells, model, "zoom 3"));
            BOOST_TEST_REQUIRE(sees_cells(player, cells, 3));
            player.resize(90, 28);
            BOOST_TEST_REQUIRE(sees_cells(player, cells, 3, {450, 240}));
            player.signal(SIGTSTP);
            BOOST_TEST_REQUIRE(player.until([&] { return player.terminal_is_restored(); }));
            BOOST_TEST(loses_pictures(player));
            player.signal(SIGCONT);
            BOOST_TEST_REQUIRE(sees_cells(player, cells, 3, {450, 240}));
            player.signal(end);
            player.wait_for_exit();
            BOOST_TEST(player.pixels().empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(a_tight_link_gets_text_until_there_is_room_again)
{
    for (const TerminalModel& model : picture_terminals()) {
        PtyPlayer player(
            {.arguments = {"-c", "random 400x300 40 1; zoom 3; speed 30; set bandwidth 20k"},
             .model = model});
        BOOST_TEST_REQUIRE(player.until([&] { return !player.pixels().empty(); }));
        player.type(keys::enter);
        BOOST_TEST_REQUIRE(player.sees("█"));
        BOOST_TEST(loses_pictures(player));
        player.enter("set bandwidth auto");
        BOOST_TEST(player.until([&] { return !player.pixels().empty(); }));
    }
}

BOOST_AUTO_TEST_CASE(other_terminals_get_the_finest_text_that_they_are_known_to_draw)
{
    const Pattern glider = pattern_from({".O.", "..O", "OOO"}, {4, 3});
    const auto shows = [&](const TerminalModel& model, const Environment& environment,
                           const std::string& text) {
        Seat seat = seat_viewing(glider, model, "zoom 2");
        seat.environment = environment;
        PtyPlayer player(seat);
        BOOST_TEST_REQUIRE(player.sees("paused"));
        player.enter("name answered");
        BOOST_TEST(player.sees("answered"));
        BOOST_TEST(player.sees(text));
        BOOST_TEST(!was_sent_pictures(player));
        BOOST_TEST((!player.shows("AAAA") && !player.shows("Gi=")));
        return player.bytes();
    };
    shows({.name = "foot(1.13.1)"}, {}, "\U0001FB2F\U0001FB13");
    shows({}, {}, "▀▀");
    shows({.name = "XTerm(379)"}, {}, "▀▀");
    shows({.name = "XTerm(379)", .sixel = true}, {}, "▀▀"); // Its characters have no size.
    shows({.name = "tmux 3.4", .sixel = true, .device_size = {10, 20}}, {}, "▀▀");
    for (const Environment& unasked :
         {Environment{{"TERM", "linux"}}, {{"TERM", "screen"}}, {{"TMUX", "x"}}}) {
        BOOST_TEST(shows(TerminalModel::kitty(), unasked, "▀▀").find("\033_") == std::string::npos);
    }
}

BOOST_AUTO_TEST_CASE(the_player_can_insist_on_pictures_or_refuse_them)
{
    const Pattern cells = scattered_cells({-50, -50, 50, 50}, 5);
    Seat seat = seat_viewing(cells, TerminalModel::xterm(), "zoom 3");
    seat.mute = true;
    PtyPlayer player(seat);
    BOOST_TEST_REQUIRE(player.sees("█"));
    BOOST_TEST(!was_sent_pictures(player));
    player.enter("set glyphs pixels");
    BOOST_TEST_REQUIRE(sees_cells(player, cells, 3));
    player.enter("set glyphs blocks");
    BOOST_TEST(player.sees("█"));
    BOOST_TEST(loses_pictures(player));
}

BOOST_AUTO_TEST_CASE(pictures_that_would_be_printed_or_take_the_memory_are_never_sent)
{
    Seat in_screen = seat_viewing(Pattern::filled({5, 5, 50, 50}), TerminalModel::xterm(),
                                  "zoom 3; set glyphs pixels");
    Seat short_of_memory = in_screen;
    in_screen.environment = {{"TERM", "screen"}};
    short_of_memory.arguments.insert(short_of_memory.arguments.end(), {"--memory", "64M"});
    short_of_memory.width = 200;
    short_of_memory.height = 50;
    for (const Seat& seat : {in_screen, short_of_memory}) {
        PtyPlayer player(seat);
        BOOST_TEST(player.sees("zoom 1:8"));
        BOOST_TEST(player.sees("██"));
        BOOST_TEST(!was_sent_pictures(player));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
