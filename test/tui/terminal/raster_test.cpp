#include "life/tui/terminal/output/frame_slicer.hpp"
#include "test/support/virtual_screen.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace life {
namespace {

constexpr Spot test_character{7, 15};
constexpr Box test_board{0, 0, 150, 7};
constexpr int test_screen_rows = 10;

/// Boxes of pixels and boxes of text, in colours that sixel gives exactly.
Frame random_picture_frame(std::mt19937& random)
{
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Frame frame(test_board.width, test_screen_rows);
    frame.write({0, test_board.height}, "status");
    if (below(6) > 0) {
        Raster raster{test_character, test_board.width * test_character.x,
                      test_board.height * test_character.y};
        raster.pixels.resize(static_cast<std::size_t>(raster.width) * raster.height);
        const auto blue = static_cast<std::uint8_t>(below(4) == 0 ? 255 : 0);
        for (int i = 0; i < 30; ++i) {
            raster.palette.push_back({static_cast<std::uint8_t>(i % 6 * 51),
                                      static_cast<std::uint8_t>(i / 6 * 51),
                                      i == 0 ? std::uint8_t{0} : blue});
        }
        for (int runs = below(3) * 40; runs > 0; --runs) {
            const auto start =
                raster.pixels.begin() + below(static_cast<int>(raster.pixels.size()) - 300);
            std::fill_n(start, below(300), below(30));
        }
        frame.raster = std::make_shared<Raster>(std::move(raster));
        frame.fill(test_board, {Glyph::see_through});
    }
    for (int boxes = below(4); boxes > 0; --boxes) {
        frame.fill({below(test_board.width), below(4), below(40), below(4)},
                   {below(2) == 0 ? U' ' : U'x'});
    }
    return frame;
}

/// Nothing may be painted on text. Elsewhere the background may be painted or not.
bool shows_picture_frame(const VirtualScreen& screen, const Frame& frame)
{
    for (int y = 0; y < test_board.height; ++y) {
        for (int x = 0; x < test_board.width; ++x) {
            const char32_t character = frame.at({x, y}).character;
            const bool text = character != Glyph::see_through;
            if (screen.cell({x, y}).character != (text ? character : U' ') ||
                (text && screen.pixels().covers({x, y, 1, 1}))) {
                return false;
            }
            for (int i = 0; !text && i < test_character.x * test_character.y; ++i) {
                const Spot pixel{x * test_character.x + i % test_character.x,
                                 y * test_character.y + i / test_character.x};
                const Rgb wanted =
                    frame.raster
                        ->palette[frame.raster->pixels[pixel.y * frame.raster->width + pixel.x]];
                if (std::max(screen.pixels().at(pixel), 0) !=
                    (wanted.red << 16 | wanted.green << 8 | wanted.blue)) {
                    return false;
                }
            }
        }
    }
    return true;
}

} // namespace

BOOST_AUTO_TEST_SUITE(raster_output)

BOOST_AUTO_TEST_CASE(a_frame_comes_out_right_after_any_others_that_were_cut_short)
{
    for (TerminalModel model :
         {TerminalModel::xterm(), TerminalModel::kitty(), TerminalModel::wezterm()}) {
        model.character = test_character;
        VirtualScreen terminal(test_board.width, test_screen_rows, model);
        CursesScreen curses("xterm-256color");
        FrameSlicer slicer(curses);
        slicer.rasters().set_abilities(
            {.kitty = model.kitty_graphics, .text_erases_tiles = model.text_erases_tiles});
        slicer.restart(test_board.width, test_screen_rows);
        std::mt19937 random(3);
        for (int round = 0; round < 80; ++round) {
            const Frame frame = random_picture_frame(random);
            slicer.set_frame(frame);
            const bool finished = random() % 2 == 0;
            for (auto slices = finished ? 10'000 : random() % 6; slices > 0 && slicer.has_changes();
                 --slices) {
                terminal.feed(slicer.slice(1 + random() % (random() % 2 == 0 ? 300 : 30'000)));
            }
            BOOST_TEST_REQUIRE((!finished || shows_picture_frame(terminal, frame)),
                               model.name << ", round " << round);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
