#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/tile/layout.hpp"
#include "life/rule/life_like/life_like_rule.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <random>

namespace life {
BOOST_AUTO_TEST_SUITE(tile_rules, *boost::unit_test::timeout(600))

namespace {

/// Where four tiles meet, near the origin; and where four chunks do.
constexpr Point tile_corner = tile_area(tile_of({0, 0})).top_left();
constexpr Point chunk_corner = tile_area({0, 0}).top_left();

Pattern soup_around(Point centre, Coord side, std::uint64_t seed)
{
    return random_pattern(Rect::centred(side, side), 40, seed).translated(widen(centre));
}

Pattern soups_on_borders(std::uint64_t seed)
{
    return soup_around(tile_corner, 12, seed) | soup_around(chunk_corner, 12, seed + 1) |
           soup_around({0, 0}, 6, seed + 2);
}

/// Runs odd and even counts, long and short, on every instruction set.
void check_on_every_target(const World& start)
{
    constexpr std::array counts{1U, 8U, 2U, 13U, 1U};
    std::vector<World> expected{start};
    for (const unsigned count : counts) {
        expected.push_back(reference_advance(expected.back(), count));
    }
    for (const Target target : supported_targets()) {
        BOOST_TEST_INFO_SCOPE(name_of(target));
        const auto engine = tile_engine_type.make({.target = target});
        engine->load(start);
        for (std::size_t i = 0; i < counts.size(); ++i) {
            engine->advance(counts[i], {});
            check_same_world(engine->snapshot(), expected[i + 1]);
            BOOST_TEST_REQUIRE(engine->population() == expected[i + 1].population());
            BOOST_TEST_REQUIRE((engine->bounds() == expected[i + 1].bounds()));
        }
    }
}

void check_rules(std::initializer_list<std::string_view> rules)
{
    std::uint64_t seed = 0;
    for (const std::string_view rule : rules) {
        check_on_every_target(world_of(soups_on_borders(seed += 3), rule));
    }
}

/// Patches in the corners of the grid and across the middle of two sides.
World world_on_edges(const std::string& rule, std::uint64_t seed)
{
    World world = world_of({}, rule);
    const Rect area = *overlap(world.rule.grid.area(), Rect::centred(2'000'000'000, 2'000'000'000));
    for (const Point centre : {area.top_left(), area.bottom_right(), Point{area.right, area.top},
                               Point{tile_corner.x, area.top}, Point{area.left, tile_corner.y}}) {
        world.cells = world.cells.live() | soup_around(centre, 10, ++seed).cropped(area);
    }
    return world;
}

} // namespace

BOOST_AUTO_TEST_CASE(every_target_matches_the_reference_with_edits_between_steps)
{
    for (const Target target : supported_targets()) {
        BOOST_TEST_INFO_SCOPE(name_of(target));
        const auto engine = tile_engine_type.make({.target = target});
        World world = world_of(soups_on_borders(1) | soup_around({0, 0}, 60, 2));
        for (unsigned round = 0; round < 4; ++round) {
            world = check_against_reference(*engine, world, {2 * round + 1, 4, 9});
            world.cells =
                (world.cells.live() ^ soups_on_borders(round + 10)).translated({round, -3});
        }
    }
}

BOOST_AUTO_TEST_CASE(random_counts_match_the_reference_in_each_neighbourhood)
{
    std::mt19937 random(1);
    for (unsigned round = 0; round < 12; ++round) {
        World world = world_of(soup_around(tile_corner, 12, round));
        const auto neighbourhood = static_cast<Neighbourhood>(round % 3);
        const NeighbourCounts counts{static_cast<std::uint16_t>(random() % 512),
                                     static_cast<std::uint16_t>(random() % 512)};
        world.rule = life_like_rule(table_from(counts, neighbourhood), neighbourhood);
        check_on_every_target(world);
    }
}

BOOST_AUTO_TEST_CASE(random_tables_match_the_reference)
{
    std::mt19937 random(2);
    for (unsigned round = 0; round < 6; ++round) {
        World world = world_of(soup_around(chunk_corner, 12, round));
        BlockTable table;
        for (std::size_t block = 0; block < table.size(); ++block) {
            table[block] = random() % 2 == 0;
        }
        world.rule = life_like_rule(table);
        check_on_every_target(world);
    }
}

BOOST_AUTO_TEST_CASE(hensel_rules_match_the_reference)
{
    check_rules({"B2-a/S12", "B3/S2-i34q", "B2ce3aiy4z/S1c23-k8"});
}

BOOST_AUTO_TEST_CASE(b0_rules_match_the_reference_from_either_parity)
{
    for (const char* rule : {"B03/S23", "B0123478/S01234678", "B013/S2V", "B02-a/S1e"}) {
        World world = world_of(soup_around(tile_corner, 12, 5), rule);
        check_on_every_target(world);
        world.generation = 7;
        check_on_every_target(world);
    }
}

BOOST_AUTO_TEST_CASE(generations_rules_match_the_reference)
{
    check_rules({"/2/3", "345/2/4", "3457/357/5", "23/3/10", "12/2/6H", "1/2/4V", "2-a3/3/7"});
}

BOOST_AUTO_TEST_CASE(a_cell_passes_through_all_256_states)
{
    const auto engine = tile_engine_type.make({});
    const World last =
        check_against_reference(*engine, world_of(pattern_from({"O"}), "23/3/256"), {127, 1, 126});
    BOOST_TEST(last.cells.state_at({0, 0}) == 255U);
    engine->advance(1, {});
    BOOST_TEST(engine->population() == Count{0});
}

BOOST_AUTO_TEST_CASE(every_topology_matches_the_reference_from_one_cell_up)
{
    const auto engine = tile_engine_type.make({});
    std::uint64_t seed = 0;
    // Sides of 48 and 64 end on a tile's border, and those of 384 and 512 on a chunk's.
    for (const auto& [width, height] :
         std::initializer_list<std::pair<int, int>>{{1, 1},
                                                    {1, 4},
                                                    {2, 2},
                                                    {3, 2},
                                                    {6, 5},
                                                    {48, 64},
                                                    {50, 66},
                                                    {384, 512},
                                                    {2'000'000'000, 1'000'000}}) {
        for (const char* grid : {"P{0},{1}", "T{0},{1}", "T{0}+61,{1}", "T{0},{1}-1", "K{0}*,{1}",
                                 "K{0},{1}*", "K{0}*+1,{1}", "K{0},{1}*+1", "C{0},{1}", "S{0}",
                                 "T0,{1}", "T{0},0", "P0,{1}", "P{0},0"}) {
            const std::string rule = "B36/S125:" + fmt::format(fmt::runtime(grid), width, height);
            check_against_reference(*engine, world_on_edges(rule, seed += 5), {1, 9});
        }
    }
}

BOOST_AUTO_TEST_CASE(other_rule_families_match_the_reference_on_bounded_grids)
{
    for (const char* rule : {"B3/S23:T70,9", "B03/S23:T30,20", "B03/S23:P60,20", "345/2/4:K20*,70",
                             "345/2/9:P9,70", "B2-a/S12:S30", "B2/S34H:C60,11"}) {
        check_on_every_target(world_on_edges(rule, 1));
    }
}

BOOST_AUTO_TEST_CASE(mutation_matches_the_reference_on_any_rule_and_grid)
{
    const std::array<Mutation, 5> mutations{{{.threshold = 1},
                                             {.threshold = 2, .survival = 0b100},
                                             {.threshold = 7, .survival = 0b10010, .spores = false},
                                             {.threshold = 12, .survival = 0},
                                             {.threshold = 100}}};
    std::uint64_t seed = 0;
    for (const Mutation& mutation : mutations) {
        for (World world :
             {world_of(soups_on_borders(++seed)), world_of(soups_on_borders(seed), "B3/S2-i34q"),
              world_of(soup_around(tile_corner, 12, seed), "B2/S34H"),
              world_on_edges("B3/S23:T60,9", seed), world_on_edges("B3/S23:P9,60", seed)}) {
            world.mutation = mutation;
            check_on_every_target(world);
        }
    }
}

BOOST_AUTO_TEST_CASE(ages_and_spores_survive_a_snapshot_and_a_load)
{
    const auto engine = tile_engine_type.make({});
    World world = world_of(soups_on_borders(4));
    world.mutation = {.threshold = 21, .survival = 0b100};
    for (unsigned round = 0; round < 8; ++round) {
        world = check_against_reference(*engine, world, {5 + round});
    }
}

BOOST_AUTO_TEST_SUITE_END()
} // namespace life
