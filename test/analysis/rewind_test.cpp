#include "life/analysis/building/rewind.hpp"
#include "life/world/orientation.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <random>

namespace life {
namespace {

Cells rewound_by(const World& world, std::uint64_t ticks)
{
    return rewound(world, ticks, {}, {},
                   [](Point cell) { return fmt::format("{},{}", cell.x, cell.y); });
}

void check_rewinds(World world, unsigned ticks)
{
    const Cells now = world.cells;
    world.cells = rewound_by(world, ticks);
    BOOST_TEST((run_for(world, ticks).cells == now));
}

} // namespace

BOOST_AUTO_TEST_SUITE(rewinding)

BOOST_AUTO_TEST_CASE(any_mix_of_objects_comes_back_from_wherever_it_has_run_without_meeting)
{
    constexpr std::array names{
        "glider",    "lwss",           "hwss",   "block",        "eater",
        "blinker",   "pentadecathlon", "pulsar", "figure-eight", "queen-bee-shuttle",
        "copperhead"};
    std::mt19937 random(25);
    int apart = 0;
    for (int trial = 0; trial < 30; ++trial) {
        const std::uint64_t ticks = 1 + random() % 60;
        Pattern start;
        Pattern end;
        for (Coord index = 0; index < 4; ++index) {
            const Piece piece =
                piece_from(run_for(world_named(names[random() % names.size()]), random() % 30));
            const Pattern cells = oriented(piece, orientations[random() % 8])
                                      .cells.live()
                                      .moved_to({index % 2 * 45, index / 2 * 45});
            start = start | cells;
            end = end | run_for(world_of(cells), ticks).cells.live();
        }
        if (run_for(world_of(start), ticks).cells.live() == end) {
            ++apart;
            BOOST_TEST(rewound_by(world_of(end), ticks).live() == start);
        }
    }
    BOOST_TEST(apart > 15);
}

BOOST_AUTO_TEST_CASE(gliders_that_are_about_to_meet_are_told_apart)
{
    World world = world_of(glider_at({}) | glider_at({-13, 0}).flipped_left_right());
    const Pattern start = world.cells.live();
    const auto alone = [](const Pattern& cells, unsigned ticks) {
        return run_for(world_of(cells), ticks).cells.live();
    };
    unsigned ticks = 1;
    for (;
         alone(start, ticks) == (alone(glider_at({}), ticks) | alone(start - glider_at({}), ticks));
         ++ticks) {
        BOOST_TEST(rewound_by(world_of(alone(start, ticks)), ticks).live() == start);
    }
    BOOST_TEST(ticks > 10U);
}

BOOST_AUTO_TEST_CASE(ships_that_touch_but_have_not_yet_met_are_parted)
{
    const auto turned_round = [](const char* name, Point corner) {
        return cells_named(name).rotated_clockwise().rotated_clockwise().moved_to(corner);
    };
    const Pattern lwss = cells_named("lwss").moved_to({});
    check_rewinds(world_of(glider_at({}) | turned_round("glider", {3, 3})), 100);
    check_rewinds(world_of(lwss | turned_round("lwss", {4, -5})), 100);
    check_rewinds(world_of(lwss | turned_round("glider", {5, 4})), 100);
}

BOOST_AUTO_TEST_CASE(a_loop_keeps_its_own_glider)
{
    check_rewinds(world_of(cells_named("snark-loop") | glider_at({100, -100})), 150);
}

BOOST_AUTO_TEST_CASE(it_works_under_other_rules_and_round_a_torus)
{
    const World bug = open_pattern("bosco-bug").world;
    check_rewinds({.rule = bug.rule, .cells = bug.cells.live() | Pattern::filled({0, 60, 5, 65})},
                  5);
    const World ship = open_pattern("brians-brain-ship").world;
    const Piece turned_ship = turned(piece_from(ship), Turn::clockwise).moved_to({40, 40});
    check_rewinds(with_piece(ship, turned_ship), 9);
    check_rewinds(world_of(glider_at({}) | block_at({6, -6}), "B3/S23:T24,24"), 70);
}

BOOST_AUTO_TEST_CASE(any_distance_is_quick)
{
    const Pattern ships = glider_at({}) | glider_at({-40, 0}).flipped_left_right();
    const Coord far = 250'000'000'000;
    BOOST_TEST(rewound_by(world_of(ships), 4 * far).live() ==
               (glider_at({-far, -far}) | glider_at({-40 - far, -far}).flipped_left_right()));
}

BOOST_AUTO_TEST_CASE(it_names_the_pair_that_would_collide_and_goes_back_as_far_as_it_said)
{
    const World world = world_of(glider_at({}) | block_at({-10, -10}) | block_at({30, 0}));
    CHECK_REFUSED(rewound_by(world, 100),
                  "the block at -10,-10 and the glider at 0,0 would collide 31 ticks ago");
    CHECK_REFUSED(rewound_by(world, 31), "would collide");
    check_rewinds(world, 30);
}

BOOST_AUTO_TEST_CASE(it_says_what_else_it_cannot_do)
{
    const Pattern chaos = cells_named("r-pentomino").moved_to({50, 0});
    CHECK_REFUSED(rewound_by(world_of(glider_at({}) | chaos), 1), "the cells at 51,0 are not");
    CHECK_REFUSED(rewound_by(world_of(glider_at({}), "B3/S23:P20,20"), 100), "edge of the board");
    BOOST_CHECK_THROW(rewound(world_of(chaos), 1, {}, spent_budget()), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
