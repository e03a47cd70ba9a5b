#include "life/game/play/overflow.hpp"
#include "life/game/play/view_state.hpp"
#include "life/game/storage/game_files.hpp"
#include "test/support/boards.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace life {

BOOST_AUTO_TEST_SUITE(close_views)

BOOST_AUTO_TEST_CASE(a_close_fit_is_the_closest_that_shows_the_area_with_its_edge)
{
    for (const auto& [side, magnification] :
         {std::pair{1, 8}, {2, 8}, {3, 4}, {5, 4}, {6, 2}, {10, 2}, {11, 1}}) {
        View view{.columns = 80, .rows = 21};
        const Rect area = Rect::centred(side, side).moved({-70, 9});
        view.fit_close(area);
        BOOST_TEST(view.magnification == magnification);
        BOOST_TEST(view.visible().contains(area));
        view.fit(area);
        BOOST_TEST(view.level() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_magnified_view_keeps_the_cursor_in_sight_and_finds_cells_where_it_draws_them)
{
    std::mt19937 random(1);
    const auto small = [&] { return static_cast<Coord>(random() % 9) - 4; };
    for (const Point start : {Point{}, Point{max_coord - 3, min_coord + 3}}) {
        View view{.columns = 79, .rows = 21};
        view.go_to(start);
        for (int i = 0; i < 500; ++i) {
            view.zoom_to(-1 - static_cast<int>(random() % 3), view.cursor);
            view.scroll(small(), small());
            view.move_cursor({small(), small()});
            BOOST_REQUIRE(view.visible().contains(view.cursor));
            const WidePoint spot = view.spot_of(view.cursor);
            const WidePoint last = spot + widen(view.cell_size()) - WidePoint{1, 1};
            BOOST_REQUIRE(spot.x >= 0 && spot.y >= 0 && last.x < view.columns &&
                          last.y < view.rows);
            for (const WidePoint corner : {spot, last}) {
                BOOST_REQUIRE_EQUAL(
                    view.cell_at(static_cast<int>(corner.x), static_cast<int>(corner.y)),
                    view.cursor);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_view_of_any_dots_keeps_the_cursor_in_sight_and_agrees_with_its_viewport)
{
    std::mt19937 random(2);
    const auto small = [&] { return static_cast<Coord>(random() % 61) - 30; };
    for (const Point dots : {View::half_blocks, View::sextants, View::braille, Point{6, 13},
                             Point{8, 16}, Point{10, 21}, Point{19, 40}}) {
        View view{.columns = 79, .rows = 21, .finest_dots = dots};
        for (int i = 0; i < 500; ++i) {
            view.zoom_to(1 + static_cast<int>(random() % 8), view.cursor);
            view.scroll(small(), small());
            view.move_cursor({small(), small()});
            const WidePoint spot = view.spot_of(view.cursor);
            BOOST_REQUIRE(spot.x >= 0 && spot.y >= 0 && spot.x < 79 && spot.y < 21);
            const Point first = view.cell_at(static_cast<int>(spot.x), static_cast<int>(spot.y));
            BOOST_REQUIRE(view.spot_of(first) == spot);

            const Viewport shown = view.viewport();
            const Point corner{shown.corner.x << shown.shift, shown.corner.y << shown.shift};
            const WidePoint start = view.dot_of(corner);
            const int side = view.cell_dots();
            BOOST_REQUIRE(start.x <= 0 && start.x > -side && start.y <= 0 && start.y > -side);
            BOOST_REQUIRE(start.x + shown.width * side >= 79 * view.dots().x);
            BOOST_REQUIRE(start.y + shown.height * side >= 21 * view.dots().y);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_fitted_pattern_stays_in_sight_when_the_dots_change)
{
    const World world = world_of(Pattern::filled(Rect::centred(50, 150)));
    ViewState state{.view = {.columns = 80, .rows = 21}};
    state.fit(world);
    for (const Point dots : {View::sextants, Point{10, 20}, View::half_blocks}) {
        state.use_dots(dots, world);
        BOOST_TEST(state.view.visible().contains(*world.bounds()));
    }
    BOOST_TEST(state.view.zoom == 4);
}

BOOST_AUTO_TEST_CASE(zooming_in_keeps_the_anchor_under_the_mouse)
{
    View view{.columns = 80, .rows = 21};
    const Point anchor = view.cell_at(61, 4);
    for (int level = -1; level >= View::closest_level; --level) {
        view.zoom_to(level, anchor);
        BOOST_TEST(view.cell_at(61, 4) == anchor);
    }
}

BOOST_AUTO_TEST_CASE(following_zooms_out_no_further_than_it_must)
{
    View view{.columns = 80, .rows = 21};
    view.zoom_to(-3, {});
    view.track({20, 20, 23, 23});
    BOOST_TEST(view.magnification == 4);
    BOOST_TEST(view.visible().contains(Rect{20, 20, 23, 23}));
}

BOOST_AUTO_TEST_CASE(speeds_halve_and_double_through_one_tick_a_second)
{
    Speed speed = 3;
    for (const char* expected : {"2", "1", "1/2", "1/4", "1/8", "1/16", "1/32", "1/32"}) {
        speed = speed.slower();
        BOOST_TEST(speed.text() == expected);
    }
    for (const char* expected : {"1/16", "1/8", "1/4", "1/2", "1", "2", "4"}) {
        speed = speed.faster();
        BOOST_TEST(speed.text() == expected);
    }
    BOOST_TEST(Speed(3, 10).faster().text() == "1/2");
    BOOST_TEST(Speed(3, 10).slower().text() == "1/4");
    BOOST_TEST(Speed::parse(".25").value().tick_time().count() == 4000);
    BOOST_TEST(Speed::parse("2.50").value().text() == "5/2");
    for (const char* bad : {"0", "0.0", "1/0", "0/1", "1/61", "-1", ".", "/", "1/2/3", "0.5x"}) {
        BOOST_TEST(!Speed::parse(bad), bad);
    }
}

BOOST_AUTO_TEST_CASE(a_saved_game_keeps_the_magnification_and_a_fractional_speed)
{
    const Scratch scratch;
    SavedGame game = new_game(world_of(pattern_from({"OOO"})), {});
    game.view.zoom_to(-2, {5, 1});
    game.settings = {{.counts = true, .engine_shown = true}, {.speed = Speed(1, 4)}};
    write_game(scratch.path("a.game"), game);

    const SavedGame loaded = read_game(scratch.path("a.game"), SIZE_MAX).value();
    BOOST_TEST((loaded.view == game.view));
    BOOST_TEST((loaded.settings == game.settings));
    for (const char* part : {"#life game 3\n", R"("zoom":0)", R"("speed":"1/4")"}) {
        BOOST_TEST(scratch.read("a.game").find(part) != std::string::npos, part);
    }
}

BOOST_AUTO_TEST_CASE(a_pattern_outgrows_the_view_by_anything_but_spaceships_that_leave_the_rest)
{
    const Rect visible = Rect::centred(40, 20);
    const Pattern block = pattern_from({"OO", "OO"});
    const auto area_for = [&](const Pattern& cells) {
        return outgrown_area(world_of(cells), visible);
    };
    BOOST_TEST(!area_for(block));
    for (const Coord x : {18, 19, 500}) {
        const Pattern glider = pattern_from({".O.", "..O", "OOO"}, {x, 5});
        BOOST_TEST(!area_for(block | glider));
        BOOST_TEST((area_for(glider) == glider.bounds()));
        const Pattern wide = block | block.moved_to({-21, 0});
        BOOST_TEST((area_for(wide | glider) == wide.bounds()));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
