#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/hash/oscillator_watch.hpp"
#include "life/engine/hash/universe.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace life {
namespace {

struct StreamShip {
    Pattern cells;
    /// The way that it flies, and the way to the next lane.
    Point along;
    Point across;
};

StreamShip stream_glider() { return {pattern_from({".O.", "..O", "OOO"}), {1, 1}, {1, 0}}; }
StreamShip stream_lwss()
{
    return {pattern_from({"O..O.", "....O", "O...O", ".OOOO"}), {1, 0}, {0, 1}};
}

Pattern half_turned(const Pattern& cells)
{
    return cells.flipped_left_right().flipped_top_bottom();
}

World on_tiles(const World& world, const Count& ticks)
{
    return advanced(world, ticks, {.name = "tile", .threads = 1});
}

/// Ships in any phase and at uneven distances, from `from` to `to` cells along one lane.
Pattern stream_of(const StreamShip& ship, Coord lane, Coord from, Coord to, std::mt19937_64& random)
{
    std::vector<Pattern> phases{ship.cells};
    while (phases.size() < 4) {
        phases.push_back(on_tiles(world_of(phases.back()), 1).cells.live());
    }
    PatternBuilder builder;
    for (Coord at = from; at < to; at += 16 + static_cast<Coord>(random() % 40)) {
        const Point corner{at * ship.along.x + lane * ship.across.x,
                           at * ship.along.y + lane * ship.across.y};
        phases[random() % 4].for_each_cell([&](Point cell) { builder.add_cell(cell + corner); });
    }
    return builder.build();
}

/// Two streams that already lie side by side, and fly opposite ways.
Pattern opposed_streams(const StreamShip& ship, Coord gap, Coord length, std::mt19937_64& random)
{
    return stream_of(ship, gap, -length / 2, length / 2, random) |
           half_turned(stream_of(ship, 0, -length / 2, length / 2, random));
}

std::unique_ptr<Engine> hash_after(const World& world, const Count& ticks,
                                   const EngineOptions& options = {.threads = 1})
{
    auto engine = hash_engine_type.make(options);
    engine->load(world);
    engine->advance(ticks, {});
    return engine;
}

void check_hash_matches_tiles(const World& world, const Count& ticks)
{
    check_same_world(hash_after(world, ticks)->snapshot(), on_tiles(world, ticks));
}

/// Under B36/S125 these bars are oscillators, of periods 2, 6, 14, 14, 62, 126 and 30.
Pattern bars_of_mixed_periods()
{
    Pattern bars;
    for (Coord n = 1; n <= 7; ++n) {
        bars = bars | Pattern::filled({0, 0, 4 * n - 1, 1}).translated({n % 3 * 37, n / 3 * 37});
    }
    return bars;
}
constexpr unsigned period_of_bars = 2 * 5 * 31 * 63;

hashlife::OscillatorWatch watch_of(const World& world)
{
    const auto engine = hash_after(world, 0);
    hashlife::OscillatorWatch watch(best_target(), SIZE_MAX);
    // The first call only notes the bounds.
    watch.after_step(*engine, *world.bounds(), 0, {});
    watch.after_step(*engine, *world.bounds(), 200'000, {});
    return watch;
}

} // namespace

BOOST_AUTO_TEST_SUITE(hash_shortcuts, *boost::unit_test::timeout(600))

BOOST_AUTO_TEST_CASE(opposed_streams_take_work_in_proportion_to_their_length)
{
    std::mt19937_64 random(1);
    for (const StreamShip& ship : {stream_glider(), stream_lwss()}) {
        for (const bool turned : {false, true}) {
            const Pattern streams = opposed_streams(ship, 60, 30'000, random);
            const World world = world_of(turned ? streams.rotated_clockwise() : streams);
            const auto engine = hash_after(world, 32'768);
            BOOST_TEST(engine->population() == world.population());
            // Learning every offset would take over 150 MB.
            BOOST_TEST(engine->usage().stored_bytes < 40U << 20);
        }
    }
}

BOOST_AUTO_TEST_CASE(streams_that_pass_graze_and_collide_give_the_tiles_cells)
{
    std::mt19937_64 random(2);
    for (const StreamShip& ship : {stream_glider(), stream_lwss()}) {
        for (const Coord gap : {-9, -3, 0, 2, 4, 5, 6, 7, 8, 9, 11, 14, 17, 21, 26, 33, 70}) {
            BOOST_TEST_INFO_SCOPE("gap " << gap);
            // One pair is safely apart, so that the shortcut pays. The other has yet to meet.
            const Pattern safe = opposed_streams(ship, 50, 3000, random);
            const Pattern meeting = stream_of(ship, 400 + gap, -1500, -500, random) |
                                    half_turned(stream_of(ship, -400, -1500, -500, random));
            const Pattern all = (safe | meeting).translated({random() % 99, random() % 99});
            check_hash_matches_tiles(world_of(gap % 2 == 0 ? all : all.rotated_clockwise()),
                                     4096 + random() % 300);
        }
    }
}

BOOST_AUTO_TEST_CASE(streams_that_cross_or_hit_something_give_the_tiles_cells)
{
    std::mt19937_64 random(3);
    for (const char* rule : {"B3/S23", "B36/S23", "B3-q/S23-e4w", "B38/S238"}) {
        BOOST_TEST_INFO_SCOPE(rule);
        const Pattern streams = opposed_streams(stream_glider(), 45, 5000, random);
        const Pattern crossing = stream_of(stream_glider(), 900, -1200, -700, random);
        const Pattern block = pattern_from({"OO", "OO"}, {2700, 2700 - 45});
        check_hash_matches_tiles(world_of(streams | crossing.rotated_clockwise() | block, rule),
                                 6000);
    }
}

BOOST_AUTO_TEST_CASE(interleaved_streams_survive_threads_deadlines_and_collections)
{
    std::mt19937_64 random(4);
    Pattern streams;
    for (const Coord lane : {0, 130, 290}) {
        streams =
            streams | opposed_streams(stream_glider(), 40, 6000, random).translated({lane, 0});
    }
    const World expected = on_tiles(world_of(streams), 9000);
    for (const std::size_t limit : {SIZE_MAX, std::size_t{6} << 20}) {
        const auto engine = hash_after(world_of(streams), 0, {.threads = 3, .memory_limit = limit});
        while (engine->generation() < expected.generation) {
            engine->advance(expected.generation - engine->generation(),
                            Budget{}.within(std::chrono::microseconds(500)));
        }
        check_same_world(engine->snapshot(), expected);
    }
}

BOOST_AUTO_TEST_CASE(oscillators_of_mixed_periods_jump_to_any_generation)
{
    for (const char* rule : {"B36/S125", "B36/S125History"}) {
        const World world = on_tiles(world_of(bars_of_mixed_periods(), rule), 200);
        const hashlife::OscillatorWatch watch = watch_of(world);
        BOOST_TEST_REQUIRE(watch.found());
        for (const unsigned ticks : {0, 1, 125, 12'345}) {
            const Count far = *Count::parse("1e30") * period_of_bars + ticks;
            const Cells expected = on_tiles(world, ticks).cells;
            BOOST_TEST((watch.cells_at(world.generation + far) == expected));
            BOOST_TEST((hash_after(world, far)->snapshot().cells == expected));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_world_that_is_still_changing_is_not_taken_for_oscillators)
{
    const Pattern blinker = pattern_from({"OOO"}, {200, 200});
    BOOST_TEST(watch_of(world_of(blinker)).found());
    BOOST_TEST(!watch_of(world_of(blinker | stream_glider().cells)).found());
    // This settles within a few ticks, but never returns to its first state.
    BOOST_TEST(!watch_of(world_of(blinker | pattern_from({"OOOO"}))).found());
}

BOOST_AUTO_TEST_CASE(an_edit_ends_what_was_known_of_the_oscillators)
{
    World world = world_of(bars_of_mixed_periods(), "B36/S125");
    const auto engine = hash_after(world, Count{1} << 40);
    world.cells = world.cells.live() - Pattern::filled({0, 30, 200, 50});
    engine->load(world);
    engine->advance(5000, {});
    check_same_world(engine->snapshot(), on_tiles(world, 5000));
}

BOOST_AUTO_TEST_CASE(the_names_of_short_steps_are_reused_safely)
{
    // A branch has room for 65,535 names.
    hashlife::Universe universe(Rule(), best_target(), SIZE_MAX, 1);
    const Pattern glider = stream_glider().cells;
    for (std::uint64_t length = 4; length < 4 * 40'000; length += 4) {
        BOOST_REQUIRE(universe.load(glider));
        universe.step({0, length * 1025}, false, {});
        BOOST_REQUIRE_EQUAL(universe.bounds()->left, length / 4 * 1025);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
