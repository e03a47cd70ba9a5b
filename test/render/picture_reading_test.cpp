// Pictures open as the cells that they show. The reader is in `format`; this layer can draw them.

#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/render/image.hpp"
#include "life/render/movie.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"

#include <fmt/format.h>

#include <random>

namespace life {
namespace {

constexpr Rgb ink{0, 0, 0};
constexpr Rgb page{255, 255, 255};

struct Drawing {
    Point board;
    /// In pixels, from one cell to the next.
    double pitch = 1;
    int gap = 0;
    int margin = 0;
    Rgb ground = page;
    Rgb live = ink;
    Rgb line = ground;
    Rgb outside = ground;

    Image of(const Pattern& cells) const
    {
        // Along an axis: the cell that each pixel is in, or one of these.
        constexpr Coord on_line = -1;
        constexpr Coord in_margin = -2;
        const auto places = [&](Coord count) {
            std::vector<Coord> all(margin, in_margin);
            for (Coord cell = 0; cell < count; ++cell) {
                all.insert(all.end(), gap, on_line);
                all.resize(margin + std::lround(static_cast<double>(cell + 1) * pitch), cell);
            }
            all.insert(all.end(), gap, on_line);
            all.insert(all.end(), margin, in_margin);
            return all;
        };
        const std::vector<Coord> across = places(board.x);
        const std::vector<Coord> down = places(board.y);
        Image image{static_cast<int>(across.size()), static_cast<int>(down.size())};
        for (const Coord y : down) {
            for (const Coord x : across) {
                const Coord least = std::min(x, y);
                image.pixels.push_back(static_cast<std::uint8_t>(least < 0 ? 1 - least
                                                                 : cells.contains({x, y}) ? 1
                                                                                          : 0));
            }
        }
        return image;
    }

    std::string png(const Pattern& cells) const
    {
        return encode_png(of(cells), std::array{ground, live, line, outside});
    }

    std::string pbm(const Pattern& cells) const
    {
        const Image image = of(cells);
        std::string text = fmt::format("P1 {} {}\n", image.width, image.height);
        for (const std::uint8_t pixel : image.pixels) {
            text += std::array{ground, live, line, outside}[pixel].red < 128 ? '1' : '0';
        }
        return text;
    }
};

Pattern shape_in(std::string_view picture)
{
    return read_pattern(picture).world.cells.live().moved_to({});
}

int from_range(std::mt19937& random, int least, int most)
{
    return least + static_cast<int>(random() % (most - least + 1));
}

} // namespace

BOOST_AUTO_TEST_SUITE(pictures_as_cells)

BOOST_AUTO_TEST_CASE(our_own_pictures_come_back_in_every_theme_and_size)
{
    for (const char* name : {"gosper", "glider", "block", "blinker", "beacon", "pulsar", "tub"}) {
        const World world = open_pattern(name).world;
        for (const Theme& theme : themes()) {
            for (const std::optional<int> pixels : {std::optional<int>(), {3}, {4}, {7}, {8}}) {
                const bool shows_no_size = pixels == 3 && world.population() <= 8;
                const Movie movie =
                    render_movie(world, "a.png", {.theme = &theme, .cell_pixels = pixels});
                BOOST_TEST_CONTEXT(name << ' ' << theme.name << ' ' << pixels.value_or(0))
                if (!shows_no_size) {
                    BOOST_TEST(shape_in(movie.bytes) == world.cells.live().moved_to({}));
                    BOOST_TEST(read_pattern(movie.bytes).warnings.empty());
                }
            }
        }
    }
    BOOST_TEST(shape_in(render_movie({}, "a.png", {}).bytes).empty());
}

BOOST_AUTO_TEST_CASE(our_own_pictures_of_one_pixel_a_cell_come_back_on_a_dark_ground_too)
{
    for (const char* name : {"gosper", "pulsar", "sir-robin"}) {
        const World world = open_pattern(name).world;
        for (const Theme& theme : themes()) {
            const Movie movie = render_movie(world, "a.png", {.theme = &theme, .cell_pixels = 1});
            BOOST_TEST_CONTEXT(name << ' ' << theme.name)
            BOOST_TEST(shape_in(movie.bytes) == world.cells.live().moved_to({}));
        }
    }
}

BOOST_AUTO_TEST_CASE(random_drawings_open_as_their_cells)
{
    const std::pair<Rgb, Rgb> looks[] = {{page, ink},
                                         {ink, page},
                                         {{30, 30, 40}, {0, 200, 90}},
                                         {{250, 245, 230}, {200, 30, 30}},
                                         {{68, 1, 84}, {253, 231, 37}},
                                         {{126, 126, 126}, {255, 255, 0}}};
    std::mt19937 random(21);
    for (int round = 0; round < 400; ++round) {
        const auto [ground, live] = looks[random() % std::size(looks)];
        Drawing drawing{{from_range(random, 8, 20), from_range(random, 8, 20)}};
        const int side = from_range(random, 2, 14);
        drawing.gap = from_range(random, 0, std::min((side - 1) / 2, 3));
        drawing.pitch = side + drawing.gap;
        const bool resized = side >= 6 && round % 4 == 0;
        drawing.pitch += resized ? from_range(random, 1, 9) / 10.0 : 0;
        drawing.margin = round % 3 == 0 ? 0 : from_range(random, 1, 25);
        drawing.ground = ground;
        drawing.live = live;
        drawing.line = std::array{ground, live, Rgb{170, 170, 170}, Rgb{90, 90, 90}}[random() % 4];
        drawing.outside = round % 5 == 0 ? Rgb{200, 200, 255} : ground;
        const Pattern cells = random_pattern({0, 0, drawing.board.x - 1, drawing.board.y - 1},
                                             from_range(random, 15, 30), random());
        BOOST_TEST_CONTEXT("round " << round << ", pitch " << drawing.pitch << ", gap "
                                    << drawing.gap << ", margin " << drawing.margin)
        {
            BOOST_TEST(shape_in(drawing.png(cells)) == cells.moved_to({}));
            const auto is_dark = [](Rgb colour) { return colour.red < 128; };
            if (ground.green == 255 - live.green && drawing.outside.red == ground.red &&
                is_dark(ground) != is_dark(live)) {
                BOOST_TEST(shape_in(drawing.pbm(cells)) == cells.moved_to({}));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_picture_that_is_cropped_to_its_pattern_has_dark_cells)
{
    for (const char* name : {"glider", "pond", "lwss", "r-pentomino", "beehive", "eater"}) {
        const Pattern cells = open_pattern(name).world.cells.live().moved_to({});
        const Point board = cells.bounds().value().bottom_right() + Point{1, 1};
        for (const int gap : {0, 1}) {
            const Drawing drawing{.board = board, .pitch = 10, .gap = gap, .line = {200, 200, 200}};
            BOOST_TEST(shape_in(drawing.png(cells)) == cells, name << ' ' << gap);
        }
    }
}

BOOST_AUTO_TEST_CASE(one_pixel_to_a_cell_stays_so_and_in_place)
{
    std::mt19937 random(8);
    for (int round = 0; round < 600; ++round) {
        const Drawing drawing{{from_range(random, 2, 40), from_range(random, 2, 40)}};
        const Rect board{0, 0, drawing.board.x - 1, drawing.board.y - 1};
        Pattern cells = random_pattern(board, from_range(random, 1, 60), random());
        if (round % 2 == 0) {
            // Only blocks, on a lattice.
            const Coord step = from_range(random, 3, 8);
            const Coord start = from_range(random, 0, 4);
            const Pattern places = std::exchange(cells, {});
            places.for_each_cell([&](Point place) {
                const Point at{start + place.x * step, start + place.y * step};
                if (const Rect block{at.x, at.y, at.x + 1, at.y + 1}; board.contains(block)) {
                    cells = cells | Pattern::filled(block);
                }
            });
        }
        BOOST_TEST(read_pattern(drawing.png(cells)).world.cells.live() == cells, round);
        BOOST_TEST(read_pattern(drawing.pbm(cells)).world.cells.live() == cells, round);
    }
    const Pattern beacon = pattern_from({"OO..", "OO..", "..OO", "..OO"}, {2, 2});
    BOOST_TEST(read_pattern(Drawing{{8, 8}}.png(beacon)).world.cells.live() == beacon);
}

BOOST_AUTO_TEST_CASE(what_the_picture_leaves_in_doubt_is_said)
{
    const auto warnings = [](const std::string& png) {
        return joined(read_pattern(png).warnings, "\n");
    };
    const Pattern block = pattern_from({"OO", "OO"}, {2, 2});
    const std::string square = Drawing{{6, 6}, 10}.png(block);
    BOOST_TEST(read_pattern(square).world.cells.live() == block);
    BOOST_TEST(says(warnings(square), "it was taken to be 10 pixels"));
    BOOST_TEST(says(warnings(Drawing{{20, 20}, 5}.png(random_pattern({0, 0, 19, 19}, 50, 3))),
                    "cells were read as live"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
