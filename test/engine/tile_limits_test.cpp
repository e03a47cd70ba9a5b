#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>

#include <thread>

namespace life {
BOOST_AUTO_TEST_SUITE(tile_limits, *boost::unit_test::timeout(600))

namespace {

std::unique_ptr<Engine> tiles_holding(const World& world, const EngineOptions& options = {})
{
    auto engine = tile_engine_type.make(options);
    engine->load(world);
    return engine;
}

World tiles_after(const World& world, const Count& generations, unsigned threads = 1)
{
    const auto engine = tiles_holding(world, {.threads = threads});
    engine->advance(generations, {});
    return engine->snapshot();
}

Pattern flat_blinker(Point corner = {}) { return pattern_from({"OOO"}, corner); }
Pattern south_east_glider() { return pattern_from({".O.", "..O", "OOO"}); }
Pattern pentadecathlon() { return pattern_from({"..O....O..", "OO.OOOO.OO", "..O....O.."}); }

World square_soup(Coord side, std::string_view rule = "B3/S23")
{
    return world_of(random_pattern(Rect::centred(side, side), 40, 1), rule);
}

auto error_naming(std::string_view word)
{
    return [word](const Error& error) { return error.describe().find(word) != std::string::npos; };
}

} // namespace

BOOST_AUTO_TEST_CASE(two_far_blinkers_cost_a_few_tiles)
{
    constexpr Coord far = 1'000'000'000'000'000'000;
    const auto engine = tile_engine_type.make({});
    check_against_reference(*engine, world_of(flat_blinker() | flat_blinker({far, -far})), {1, 99});
    BOOST_TEST(engine->usage().tiles <= 5U);
}

BOOST_AUTO_TEST_CASE(a_glider_leaves_no_trail_of_tiles)
{
    const auto engine = tiles_holding(world_of(south_east_glider()));
    for (int leg = 1; leg <= 20; ++leg) {
        engine->advance(1000, {});
        BOOST_TEST(engine->usage().tiles <= 7U);
        BOOST_TEST(engine->snapshot().cells.live() ==
                   south_east_glider().translated({250 * leg, 250 * leg}));
    }
}

BOOST_AUTO_TEST_CASE(a_glider_crosses_the_corner_of_a_huge_torus_in_a_few_tiles)
{
    World world = world_of({}, "B3/S23:T2000000000,2000000000");
    const Rect area = world.rule.grid.area();
    world.cells = south_east_glider().moved_to(area.bottom_right() - Point{9, 9});
    const auto engine = tiles_holding(world);
    engine->advance(4000, {});
    BOOST_TEST(engine->snapshot().cells.live() ==
               world.cells.live().moved_to(area.top_left() + Point{990, 990}));
    BOOST_TEST(engine->usage().tiles <= 7U);
}

BOOST_AUTO_TEST_CASE(a_world_that_dies_frees_every_tile)
{
    const auto engine = tiles_holding(square_soup(200, "B/S"));
    engine->advance(100, {});
    BOOST_TEST(engine->usage().tiles == 0U);
    BOOST_TEST(engine->snapshot().cells.live().empty());
}

BOOST_AUTO_TEST_CASE(still_and_blinking_tiles_sleep_while_a_glider_flies)
{
    const Pattern ash = flat_blinker({-500, 0}) | pattern_from({"OO", "OO"}, {0, -500});
    const auto engine = tiles_holding(world_of(ash | south_east_glider()));
    for (int tick = 0; tick < 5; ++tick) {
        engine->advance(1, {});
    }
    BOOST_TEST(engine->usage().tiles >= 3U);
    BOOST_TEST(engine->usage().awake_tiles == 1U);
}

BOOST_AUTO_TEST_CASE(an_oscillator_that_cannot_sleep_is_remembered_for_one_rule_and_stride)
{
    const auto engine = tile_engine_type.make({});
    check_against_reference(*engine, world_of(pentadecathlon(), "B37c/S23"), {200, 1, 2, 3, 200});
    BOOST_TEST(engine->usage().remembered_visits >= 40U);
    // The same cells do not oscillate under this rule.
    check_against_reference(*engine, world_of(pentadecathlon(), "B37e/S23"), {60});
}

BOOST_AUTO_TEST_CASE(remembered_windows_keep_to_their_part_of_the_memory_limit)
{
    // There is room for 5 of the 15 windows, so for a third of the 150 visits.
    const auto engine = tile_engine_type.make({.memory_limit = 170'000});
    check_against_reference(*engine, world_of(pentadecathlon(), "B37c/S23"), {600});
    BOOST_TEST(engine->usage().remembered_visits > 0U);
    BOOST_TEST(engine->usage().remembered_visits <= 50U);
}

BOOST_AUTO_TEST_CASE(a_glider_wakes_what_it_hits)
{
    const auto engine = tile_engine_type.make({});
    for (Coord distance = 25; distance < 40; ++distance) {
        const World world = world_of(south_east_glider() | flat_blinker({distance, distance + 1}));
        World expected = check_against_reference(*engine, world, {4 * unsigned(distance) + 20});
        engine->load(world);
        while (engine->generation() < expected.generation) {
            engine->advance(1, {});
        }
        check_same_world(engine->snapshot(), expected);
    }
}

BOOST_AUTO_TEST_CASE(a_sleeping_or_empty_world_jumps_any_number_of_generations)
{
    const Count even = *Count::parse("1e400");
    for (const World& start : {world_of(flat_blinker()), world_of({}),
                               world_of(flat_blinker(), "B3/S23:T9,9"), world_of({}, "B0/S")}) {
        for (unsigned extra = 0; extra < 8; ++extra) {
            World expected = reference_advance(start, extra);
            expected.generation += even;
            check_same_world(tiles_after(start, even + extra), expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(snapshots_share_the_leaves_of_sleeping_tiles)
{
    const auto engine = tiles_holding(world_of(flat_blinker({-500, 9}) | south_east_glider()));
    const auto blinker_leaf = [&] {
        engine->advance(8, {});
        return engine->snapshot().cells.live().window(leaf_level, {-512, 0});
    };
    const NodePtr first = blinker_leaf();
    BOOST_TEST_REQUIRE(first.get() != nullptr);
    BOOST_TEST(blinker_leaf().get() == first.get());
}

BOOST_AUTO_TEST_CASE(a_huge_shared_pattern_is_refused_without_being_flattened)
{
    const World huge = world_of(Pattern::filled(whole_plane));
    for (const std::size_t limit : {std::size_t{1} << 30, SIZE_MAX}) {
        const auto engine = tile_engine_type.make({.memory_limit = limit});
        BOOST_CHECK_EXCEPTION(engine->load(huge), Error, error_naming("memory"));
        BOOST_TEST(engine->usage().tiles == 0U);
        check_against_reference(*engine, world_of(flat_blinker()), {1});
    }
}

BOOST_AUTO_TEST_CASE(growth_past_the_memory_limit_stops_with_the_world_intact)
{
    const World start = square_soup(20, "B1/S1");
    const auto engine = tiles_holding(start, {.memory_limit = 100'000});
    for (int attempt = 0; attempt < 2; ++attempt) {
        BOOST_CHECK_EXCEPTION(engine->advance(1000, {}), Error, error_naming("memory"));
        BOOST_TEST(engine->generation() > Count{50});
        check_same_world(engine->snapshot(), tiles_after(start, engine->generation()));
    }
}

BOOST_AUTO_TEST_CASE(a_glider_stops_at_each_edge_of_the_coordinate_range)
{
    Pattern glider = south_east_glider().moved_to({max_coord - 1502, 0});
    for (int side = 0; side < 4; ++side, glider = glider.rotated_clockwise()) {
        const auto engine = tiles_holding(world_of(glider));
        BOOST_CHECK_EXCEPTION(engine->advance(10'000, {}), Error, error_naming("range"));
        BOOST_CHECK_EXCEPTION(engine->advance(1, {}), Error, error_naming("range"));
        BOOST_TEST(engine->generation() == Count{6002});
        check_same_world(engine->snapshot(), reference_advance(world_of(glider), 6002));
    }
}

BOOST_AUTO_TEST_CASE(blinkers_run_in_opposite_corners_of_the_coordinate_range)
{
    const Pattern corners =
        flat_blinker({min_coord, min_coord + 1}) | flat_blinker({max_coord - 2, max_coord - 1});
    check_against_reference(*tile_engine_type.make({}), world_of(corners), {1, 8, 1});
}

BOOST_AUTO_TEST_CASE(a_spent_budget_advances_nothing)
{
    Control control;
    control.cancelled = true;
    const auto engine = tiles_holding(world_of(south_east_glider()));
    engine->advance(100, {.control = &control});
    engine->advance(100, {.deadline = Budget::Clock::now()});
    BOOST_TEST(engine->generation() == Count{0});
}

BOOST_AUTO_TEST_CASE(another_thread_sees_progress_and_cancels)
{
    Control control;
    const auto engine = tiles_holding(world_of(south_east_glider()));
    const std::jthread watcher([&](const std::stop_token& stop) {
        while (control.progress <= 0 && !stop.stop_requested()) {
            std::this_thread::yield();
        }
        control.cancelled = true;
    });
    engine->advance(Count{1} << 40, {.control = &control});
    BOOST_TEST(control.progress < 0.5);
    check_same_world(engine->snapshot(),
                     tiles_after(world_of(south_east_glider()), engine->generation()));
}

BOOST_AUTO_TEST_CASE(a_step_that_is_cut_short_can_be_resumed_or_dropped)
{
    // With eight planes, one step of this soup takes several calls of Stepper::work().
    const World start = square_soup(1500, "23/3/100");
    const auto engine = tiles_holding(start, {.threads = 1});
    const auto advance_briefly = [&](const Count& generations) {
        engine->advance(generations, Budget{}.within(std::chrono::microseconds(100)));
    };
    while (engine->generation() < Count{4}) {
        advance_briefly(4);
    }
    advance_briefly(4);
    engine->advance(1, {});
    check_same_world(engine->snapshot(), tiles_after(start, engine->generation()));
}

BOOST_AUTO_TEST_CASE(results_do_not_depend_on_the_number_of_threads)
{
    World mutating = square_soup(500);
    mutating.mutation = {.threshold = 20, .survival = 1 << 2};
    for (const World& start : {square_soup(900), square_soup(700, "B3/S23:K700*,700"), mutating}) {
        const World expected = tiles_after(start, 151);
        for (const unsigned threads : {2, 3, 8}) {
            repeat_until_helped([&] {
                const auto engine = tiles_holding(start, {.threads = threads});
                engine->advance(151, {});
                BOOST_TEST(engine->usage().threads > 1U);
                BOOST_TEST(engine->usage().threads <= threads);
                check_same_world(engine->snapshot(), expected);
                return engine->usage().was_helped;
            });
        }
    }
}

BOOST_AUTO_TEST_CASE(a_small_pattern_starts_no_threads)
{
    const auto engine = tiles_holding(square_soup(100), {.threads = 8});
    engine->advance(2000, {});
    BOOST_TEST(engine->usage().threads == 1U);
}

BOOST_AUTO_TEST_CASE(mutation_is_refused_under_generations_or_past_the_highest_threshold)
{
    World world = square_soup(4, "23/3/4");
    world.mutation.threshold = 5;
    BOOST_CHECK_EXCEPTION(tiles_holding(world), Error, error_naming("Generations"));
    world.rule = {};
    world.mutation.threshold = Mutation::max_threshold + 1;
    BOOST_CHECK_EXCEPTION(tiles_holding(world), Error, error_naming("65535"));
}

BOOST_AUTO_TEST_SUITE_END()
} // namespace life
