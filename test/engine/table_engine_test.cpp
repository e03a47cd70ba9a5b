#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/kernel/tree_plan.hpp"
#include "test/engine/random_trees.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

namespace life {
namespace {

World table_glider(Point corner = {})
{
    return {.rule = as_tree_rule("B3/S23"), .cells = pattern_from({".O.", "..O", "OOO"}, corner)};
}

/// Runs a Life-like world as a tree, and compares with the tile engine after each count.
void check_table_against_tiles(Engine& engine, const World& world,
                               std::initializer_list<unsigned> counts)
{
    const auto tiles = make_engine({.name = "tile", .threads = 1});
    tiles->load(world);
    engine.load({.rule = as_tree_rule(world.rule.name()), .cells = world.cells});
    for (const unsigned count : counts) {
        tiles->advance(count, {});
        engine.advance(count, {});
        World result = engine.snapshot();
        result.rule = world.rule;
        check_same_world(result, tiles->snapshot());
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(table_engine, *boost::unit_test::timeout(600))

BOOST_AUTO_TEST_CASE(squares_of_bytes_hold_every_state)
{
    ByteSquare square;
    for (std::size_t i = 0; i < square.states.size(); ++i) {
        square.states[i] = static_cast<std::uint8_t>(i % 257);
    }
    SquareCollector collector(256);
    collector.set({-1, 2}, square);
    const Cells cells = collector.cells();
    for (Coord i = 0; i < 600; ++i) {
        BOOST_TEST_REQUIRE(cells.state_at({i % 64 - 64, i / 64 + 128}) == square.states[i]);
    }
    SquareCollector copy(256);
    const Cells moved = cells.mapped([](const Pattern& plane) {
        return plane.translated({5, -9});
    });
    for_each_square(moved, [&](Point index, const ByteSquare& part) { copy.set(index, part); });
    BOOST_TEST((copy.cells() == moved));
}

BOOST_AUTO_TEST_CASE(the_random_trees_have_plans_of_each_kind)
{
    std::set<std::pair<bool, bool>> kinds;
    for (const RandomTreeShape shape : random_tree_shapes) {
        const TreePlan plan = plan_for(*random_tree_rule(shape, 1).cells().tree());
        kinds.emplace(plan.narrow, plan.lookups.size() > 1);
    }
    BOOST_TEST(kinds.size() == 4);
}

BOOST_AUTO_TEST_CASE(random_trees_follow_the_reference_on_every_instruction_set)
{
    for (const Target target : supported_targets()) {
        BOOST_TEST_INFO_SCOPE(name_of(target));
        const auto engine = table_engine_type.make({.threads = 1, .target = target});
        for (const RandomTreeShape shape : random_tree_shapes) {
            const World world = state_soup(random_tree_rule(shape, 1), {-9, -70, 8, -55}, 2);
            BOOST_TEST(!check_against_reference(*engine, world, {1, 1, 5}).is_extinct());
        }
    }
}

BOOST_AUTO_TEST_CASE(random_trees_follow_the_reference_on_every_grid)
{
    const auto engine = table_engine_type.make({.threads = 1});
    std::uint64_t seed = 0;
    for (const std::string grid :
         {"P20,9", "P0,5", "T1,1", "T2,3", "T128,4", "T7,130", "T0,7", "T9,0", "T21+4,10",
          "T10,21-3", "K14*,9", "K14*+1,9", "K9,14*+1", "C13,8", "S11"}) {
        const Rule rule = random_tree_rule({4, 9, 3}, ++seed).on(parse_rule("Life:" + grid).grid);
        check_against_reference(*engine, state_soup(rule, Rect::centred(140, 140), seed),
                                {1, 2, 4});
    }
}

BOOST_AUTO_TEST_CASE(sleeping_rows_wake_across_tiles_and_joins)
{
    const auto engine = table_engine_type.make({.threads = 1});
    std::uint64_t seed = 0;
    for (const std::string grid : {"", ":P150,140", ":T128,128", ":T150+70,131", ":T129,200-9",
                                   ":T0,130", ":K150*+1,131", ":K130,190*", ":C140,133", ":S150"}) {
        World world =
            world_of(random_pattern(Rect::centred(200, 200), 12, ++seed), "B3/S23" + grid);
        check_table_against_tiles(*engine, world, {1, 50, 1, 1, 700, 2, 1501});
    }
    check_table_against_tiles(*engine, world_of(random_pattern({0, 0, 20, 20}, 40, 1), "345/2/4"),
                              {99, 100});
}

BOOST_AUTO_TEST_CASE(a_world_asleep_skips_any_number_of_generations)
{
    const auto engine = table_engine_type.make({});
    engine->load({.rule = as_tree_rule("B3/S23"), .cells = pattern_from({"OOO"}, {-1, 0})});
    engine->advance(*Count::parse("1e30+1"), {});
    BOOST_TEST(engine->generation() == *Count::parse("1e30+1"));
    BOOST_TEST(engine->snapshot().cells.live() == pattern_from({"O", "O", "O"}, {0, -1}));
}

BOOST_AUTO_TEST_CASE(a_ship_leaves_no_tiles_behind)
{
    for (const std::size_t limit : {SIZE_MAX, std::size_t{100'000}}) {
        const auto engine = table_engine_type.make({.memory_limit = limit});
        engine->load(table_glider());
        for (Coord moved = 4000; moved <= 12'000; moved += 4000) {
            engine->advance(16'000, {});
            BOOST_TEST((engine->snapshot().cells == table_glider({moved, moved}).cells));
        }
        BOOST_TEST(engine->usage().tiles < 50);
    }
}

BOOST_AUTO_TEST_CASE(the_memory_limit_stops_it_at_a_whole_generation)
{
    const World world = world_of(random_pattern({0, 0, 9, 9}, 40, 1), "B2/S");
    const auto engine = table_engine_type.make({.memory_limit = 200'000});
    engine->load({.rule = as_tree_rule("B2/S"), .cells = world.cells});
    BOOST_CHECK_THROW(engine->advance(10'000, {}), Error);
    const auto tiles = make_engine({.name = "tile"});
    tiles->load(world);
    tiles->advance(engine->generation(), {});
    BOOST_TEST(engine->generation() > 50);
    BOOST_TEST(engine->snapshot().cells.live() == tiles->snapshot().cells.live());

    const World huge{.rule = as_tree_rule("B2/S"), .cells = Pattern::filled(whole_plane)};
    BOOST_CHECK_THROW(engine->load(huge), Error);
}

BOOST_AUTO_TEST_CASE(a_ship_stops_at_the_edge_of_the_range)
{
    const auto engine = table_engine_type.make({});
    engine->load(table_glider({max_coord - 100, 0}));
    BOOST_CHECK_THROW(engine->advance(1000, {}), Error);
    BOOST_TEST(engine->bounds()->right == max_coord);
    BOOST_TEST(engine->snapshot().population() == 5);
}

BOOST_AUTO_TEST_CASE(deadlines_that_cut_steps_short_change_nothing)
{
    const World world = state_soup(as_tree_rule("345/2/4"), Rect::centred(1300, 1300), 1);
    const auto whole = table_engine_type.make({.threads = 1});
    whole->load(world);
    whole->advance(5, {});
    const auto cut = table_engine_type.make({.threads = 1});
    cut->load(world);
    while (cut->generation() < 5) {
        cut->advance(5 - cut->generation(), Budget{}.within(std::chrono::microseconds(20)));
    }
    check_same_world(cut->snapshot(), whole->snapshot());
}

BOOST_AUTO_TEST_CASE(threads_change_nothing)
{
    repeat_until_helped([] {
        const auto engine = table_engine_type.make({.threads = 3});
        const Pattern soup = random_pattern(Rect::centred(500, 500), 35, 1);
        check_table_against_tiles(*engine, world_of(soup, "B3/S23:K500*,500"), {40, 1});
        return engine->usage().was_helped;
    });
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
