#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>

#include <bit>

namespace life {
BOOST_AUTO_TEST_SUITE(tile_life, *boost::unit_test::timeout(600))

namespace {

World after(const World& world, const Count& generations)
{
    const auto engine = tile_engine_type.make({});
    engine->load(world);
    engine->advance(generations, {});
    return engine->snapshot();
}

Pattern after(const Pattern& cells, const Count& generations, std::string_view rule = "B3/S23")
{
    return after(world_of(cells, rule), generations).cells.live();
}

/// Checks the fate of a cell among every arrangement of `fewest` to `most` live neighbours.
void check_fate(bool live_now, int fewest, int most, bool live_next)
{
    for (unsigned chosen = 0; chosen < 256; ++chosen) {
        if (std::popcount(chosen) < fewest || std::popcount(chosen) > most) {
            continue;
        }
        Pattern cells = Pattern{}.with_cell({0, 0}, live_now);
        for (std::size_t i = 0; i < directions.size(); ++i) {
            cells = cells.with_cell(directions[i].offset(), (chosen >> i & 1) != 0);
        }
        BOOST_TEST(after(cells, 1).contains({0, 0}) == live_next, cells);
    }
}

Pattern after_on_3x3(std::initializer_list<std::string_view> rows)
{
    return after(pattern_from(rows, {-1, -1}), 1, "B3/S23:P3,3").translated({1, 1});
}

World mutating_block(const Mutation& mutation)
{
    World world = world_of(pattern_from({"OO", "OO"}));
    world.mutation = mutation;
    return world;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_cell_with_fewer_than_two_neighbours_dies) { check_fate(true, 0, 1, false); }

BOOST_AUTO_TEST_CASE(a_cell_with_two_or_three_neighbours_survives) { check_fate(true, 2, 3, true); }

BOOST_AUTO_TEST_CASE(a_cell_with_more_than_three_neighbours_dies) { check_fate(true, 4, 8, false); }

BOOST_AUTO_TEST_CASE(a_cell_is_born_among_exactly_three_neighbours)
{
    check_fate(false, 0, 2, false);
    check_fate(false, 3, 3, true);
    check_fate(false, 4, 8, false);
}

BOOST_AUTO_TEST_CASE(all_cells_change_at_once)
{
    // Had the first cell died before the others were looked at, nothing would be born.
    BOOST_TEST(after(pattern_from({"O.O", "...", ".O."}), 1) == pattern_from({"...", ".O."}));
}

BOOST_AUTO_TEST_CASE(a_block_stays_still)
{
    const Pattern block = pattern_from({"OO", "OO"}, {-1, -1});
    BOOST_TEST(after(block, 1) == block);
    BOOST_TEST(after(block, 101) == block);
}

BOOST_AUTO_TEST_CASE(a_blinker_turns_and_turns_back)
{
    const Pattern blinker = pattern_from({"...", "OOO", "..."});
    BOOST_TEST(after(blinker, 1) == pattern_from({".O.", ".O.", ".O."}));
    BOOST_TEST(after(blinker, 2) == blinker);
}

BOOST_AUTO_TEST_CASE(a_glider_moves_one_cell_diagonally_in_four_generations_in_each_direction)
{
    Pattern glider = pattern_from({".O.", "..O", "OOO"});
    for (const auto& [x, y] : {std::pair{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        BOOST_TEST(after(glider, 4) == glider.translated({x, y}));
        BOOST_TEST(after(glider, 4000) == glider.translated({1000 * x, 1000 * y}));
        glider = glider.rotated_clockwise();
    }
}

BOOST_AUTO_TEST_CASE(the_r_pentomino_has_116_cells_at_generation_1103)
{
    BOOST_TEST(after(pattern_from({".OO", "OO.", ".O."}), 1103).population() == Count{116});
}

BOOST_AUTO_TEST_CASE(an_empty_3x3_board_stays_empty) { BOOST_TEST(after_on_3x3({}).empty()); }

BOOST_AUTO_TEST_CASE(a_lone_cell_on_a_3x3_board_dies)
{
    BOOST_TEST(after_on_3x3({"...", ".O.", "..."}).empty());
}

BOOST_AUTO_TEST_CASE(on_a_3x3_board_a_cell_with_two_neighbours_survives_and_a_pair_dies)
{
    BOOST_TEST(after_on_3x3({"O..", ".O.", "..O"}) == pattern_from({"...", ".O.", "..."}));
    BOOST_TEST(after_on_3x3({"...", "OO.", "..."}).empty());
}

BOOST_AUTO_TEST_CASE(nothing_is_born_outside_a_3x3_board)
{
    BOOST_TEST(after_on_3x3({"OOO", "...", "..."}) == pattern_from({".O.", ".O.", "..."}));
}

BOOST_AUTO_TEST_CASE(cells_of_a_3x3_board_have_three_five_or_eight_neighbours)
{
    const Pattern full = Pattern::filled(Rect::centred(3, 3));
    BOOST_TEST(after(full, 1, "B/S3:P3,3") == pattern_from({"O.O", "...", "O.O"}, {-1, -1}));
    BOOST_TEST(after(full, 1, "B/S5:P3,3") == pattern_from({".O.", "O.O", ".O."}, {-1, -1}));
    BOOST_TEST(after(full, 1, "B/S8:P3,3") == pattern_from({"...", ".O.", "..."}, {-1, -1}));
    // Under B1/S a lone cell is replaced by exactly its neighbours.
    full.for_each_cell([&](Point cell) {
        const Pattern lone = Pattern{}.with_cell(cell);
        BOOST_TEST(after(lone, 1, "B1/S:P3,3") ==
                   full.cropped(Rect::between(cell, cell).grown(1)) - lone);
    });
}

BOOST_AUTO_TEST_CASE(random_3x3_boards_match_the_reference_for_three_generations)
{
    const auto engine = tile_engine_type.make({});
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Pattern cells = random_pattern(Rect::centred(3, 3), 50, seed);
        check_against_reference(*engine, world_of(cells, "B3/S23:P3,3"), {1, 1, 1});
    }
}

BOOST_AUTO_TEST_CASE(cells_outside_a_board_are_dropped)
{
    BOOST_TEST(after(Pattern::filled(Rect::centred(99, 99)), 0, "B3/S23:T3,3") ==
               Pattern::filled(Rect::centred(3, 3)));
}

BOOST_AUTO_TEST_CASE(a_block_of_mutants_dies_and_its_spores_sow_a_cross)
{
    const auto engine = tile_engine_type.make({});
    engine->load(mutating_block({.threshold = 2, .survival = 1 << 2}));
    for (const std::uint64_t population : {4, 4, 4, 0, 12, 4, 0}) {
        engine->advance(1, {});
        BOOST_TEST(engine->population() == Count{population});
    }
}

BOOST_AUTO_TEST_CASE(a_block_goes_on_ageing_up_to_the_highest_threshold)
{
    const World young = mutating_block({.threshold = Mutation::max_threshold});
    const World old = after(young, 65'535);
    BOOST_TEST(old.ages.at({0, 0}) == 65'535U);
    BOOST_TEST(old.mutants().empty());
    BOOST_TEST(after(old, 1).mutants() == young.cells.live());
    BOOST_TEST(after(old, Count{1} << 100).ages.at({1, 1}) == 65'536U);
}

BOOST_AUTO_TEST_SUITE_END()
} // namespace life
