#include "life/core/error.hpp"
#include "life/engine/engine_types.hpp"
#include "life/rule/table/rule_file.hpp"
#include "test/engine/random_trees.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

/// Runs the world on its flat engine.
World run_flat(const World& world, const Count& generations)
{
    const auto engine = first_engine_for(world, {}).make({.threads = 1});
    engine->load(world);
    engine->advance(generations, {});
    return engine->snapshot();
}

/// It flies north at the speed of light.
World brain_ship(Point corner = {})
{
    const Cells heads = pattern_from({"OO"}, corner);
    return {.rule = parse_rule("/2/3"),
            .cells = heads.painted(pattern_from({"OO"}, corner + Point{0, 1}), 2)};
}

} // namespace

BOOST_AUTO_TEST_SUITE(hash_states, *boost::unit_test::timeout(600))

BOOST_AUTO_TEST_CASE(random_trees_follow_the_reference_on_every_instruction_set)
{
    for (const Target target : supported_targets()) {
        BOOST_TEST_INFO_SCOPE(name_of(target));
        const auto engine = hash_engine_type.make({.threads = 1, .target = target});
        for (const RandomTreeShape shape : random_tree_shapes) {
            const World world = state_soup(random_tree_rule(shape, 1), {-9, -70, 8, -55}, 2);
            check_against_reference(*engine, world, {1, 2, 3, 4, 13});
        }
    }
}

BOOST_AUTO_TEST_CASE(generations_rules_follow_the_reference)
{
    const auto engine = hash_engine_type.make({.threads = 1});
    for (const char* rule :
         {"/2/3", "345/2/4", "2-a3/2ce3/9", "12/2/5V", "23/24/30H", "23/3/256"}) {
        check_against_reference(*engine, state_soup(parse_rule(rule), {50, -9, 75, 9}, 1), {1, 19});
    }
}

BOOST_AUTO_TEST_CASE(only_the_odd_states_of_a_marked_rule_count)
{
    for (const char* name : {"tile", "table", "hash", "auto"}) {
        for (const char* rule : {"LifeHistory", "B36/S23Super"}) {
            World world = state_soup(parse_rule(rule), {50, -9, 75, 9}, 1);
            world.cells = world.cells.painted(pattern_from({"OO"}, {-200, 90}), 4);
            world = check_against_reference(*make_engine({.name = name}), world, {0, 1, 19});
            BOOST_TEST((world.live_bounds() != world.bounds()));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_table_of_two_states_runs_on_every_engine_for_bits_too)
{
    const Rule rule = read_rule_file("@RULE Lopsided\n@TABLE\nn_states:2\nneighborhood:vonNeumann\n"
                                     "symmetries:none\n0,1,0,0,0,1\n0,0,1,1,0,1\n1,1,1,0,0,0\n");
    const World world = state_soup(rule, {50, -9, 75, 9}, 1);
    BOOST_TEST(first_engine_for(world, {}).name == "tile");
    for (const char* name : {"tile", "table", "hash"}) {
        check_against_reference(*make_engine({.name = name}), world, {1, 19});
    }
}

BOOST_AUTO_TEST_CASE(planes_need_not_be_aligned_or_near_each_other)
{
    World world = brain_ship();
    world.rule = parse_rule("/2/9");
    const Pattern speck = pattern_from({"O.O"});
    world.cells = world.cells.painted(speck.translated({-1'000'003, 77}), 3)
                      .painted(speck.translated({max_coord - 9, min_coord + 5}), 5)
                      .painted(speck.translated({min_coord + 1, max_coord - 3}), 5);
    check_against_reference(*hash_engine_type.make({}), world, {0, 1, 2});
}

BOOST_AUTO_TEST_CASE(edited_snapshots_load_as_they_are)
{
    const auto engine = hash_engine_type.make({.threads = 1});
    World world = state_soup(parse_rule("345/2/4"), Rect::centred(300, 200), 1);
    for (int edit = 0; edit < 150; ++edit) {
        engine->load(world);
        engine->advance(1, {});
        const World expected = run_flat(world, 1);
        world = engine->snapshot();
        check_same_world(world, expected);
        world.cells = world.cells.painted(Pattern::filled({edit, 0, edit + 3, 3}), edit % 4);
    }
}

BOOST_AUTO_TEST_CASE(a_ship_flies_to_the_edge_of_the_range)
{
    const auto engine = hash_engine_type.make({});
    engine->load(brain_ship());
    engine->advance(1'000'000'000'000, {});
    BOOST_TEST((engine->snapshot().cells == brain_ship({0, -1'000'000'000'000}).cells));
    BOOST_CHECK_THROW(engine->advance(*Count::parse("1e30"), {}), Error);
    BOOST_TEST((engine->snapshot().cells == brain_ship({0, min_coord}).cells));
}

BOOST_AUTO_TEST_CASE(collections_and_threads_change_nothing)
{
    const World world = state_soup(parse_rule("345/2/4"), Rect::centred(150, 150), 1);
    const World expected = run_flat(world, 300);
    repeat_until_helped([&] {
        const auto engine = hash_engine_type.make({.threads = 2, .memory_limit = 4 << 20});
        engine->load(world);
        engine->advance(300, {});
        BOOST_TEST(engine->population() == expected.population());
        BOOST_TEST((engine->bounds() == expected.bounds()));
        check_same_world(engine->snapshot(), expected);
        return engine->usage().helpers_used > 0;
    });
}

BOOST_AUTO_TEST_CASE(the_automatic_choice_moves_to_hashlife_for_a_long_run)
{
    for (const Rule& rule : {parse_rule("/2/3"), as_tree_rule("/2/3")}) {
        const auto engine = make_engine({});
        engine->load({.rule = rule, .cells = brain_ship().cells});
        BOOST_TEST(!engine->type().remembers);
        engine->advance(1'000'000'000'000, {});
        BOOST_TEST(engine->name() == "hash");
        BOOST_TEST((engine->snapshot().cells == brain_ship({0, -1'000'000'000'000}).cells));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
