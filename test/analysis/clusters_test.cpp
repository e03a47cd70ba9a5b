#include "life/analysis/clusters/clusters.hpp"

#include "life/core/bucket_sort.hpp"
#include "life/core/pattern/builder.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <random>
#include <set>

namespace life {
namespace {

std::vector<std::uint64_t> cluster_sizes(const World& world)
{
    std::vector<std::uint64_t> sizes;
    for (const Cluster& cluster : find_clusters(world).all) {
        sizes.push_back(cluster.size);
    }
    return sizes;
}

std::vector<std::uint64_t> sizes_by_flooding(const World& world)
{
    std::set<Point> left;
    world.cells.live().for_each_cell([&](Point cell) { left.insert(cell); });
    std::vector<std::uint64_t> sizes;
    while (!left.empty()) {
        std::vector<Point> found{left.extract(left.begin()).value()};
        for (std::size_t index = 0; index < found.size(); ++index) {
            for (const Direction& direction : directions) {
                const auto cell = world.rule.grid.cell_at(found[index] + direction.offset());
                if (cell && left.erase(*cell) != 0) {
                    found.push_back(*cell);
                }
            }
        }
        sizes.push_back(found.size());
    }
    std::sort(sizes.rbegin(), sizes.rend());
    return sizes;
}

} // namespace

BOOST_AUTO_TEST_SUITE(clusters)

BOOST_AUTO_TEST_CASE(bucket_sort_agrees_with_a_stable_sort_for_keys_of_every_size)
{
    using Item = std::pair<std::uint64_t, int>;
    std::mt19937_64 random(1);
    for (const std::uint64_t mask : {0UL, 7UL, 0xff00UL, 0x8000'0001'0000'0101UL, UINT64_MAX}) {
        for (const int size : {0, 1, 500}) {
            std::vector<Item> items(size);
            for (int index = 0; index < size; ++index) {
                items[index] = {random() & mask, index};
            }
            auto expected = items;
            std::stable_sort(expected.begin(), expected.end(),
                             [](Item a, Item b) { return a.first > b.first; });
            bucket_sort_descending(items, [](Item item) { return item.first; });
            BOOST_TEST((items == expected));
        }
    }
}

BOOST_AUTO_TEST_CASE(an_empty_board_has_none) { BOOST_TEST(find_clusters({}).all.empty()); }

BOOST_AUTO_TEST_CASE(the_largest_is_first_and_ties_are_in_reading_order_at_any_alignment)
{
    for (const Point corner : {Point{0, 0}, Point{61, 62}, Point{-3, -1}}) {
        const auto found = find_clusters(world_of(pattern_from({"......O.O", //
                                                                "O.....O.O", //
                                                                ".O.......", //
                                                                "...OOO..."},
                                                               corner)))
                               .all;
        BOOST_REQUIRE_EQUAL(found.size(), 4U);
        BOOST_TEST(found[0].size == 3U);
        BOOST_TEST(found[0].bounds == Rect::between(corner + Point{3, 3}, corner + Point{5, 3}));
        BOOST_TEST(found[1].cell == (corner + Point{6, 0}));
        BOOST_TEST(found[2].cell == (corner + Point{8, 0}));
        BOOST_TEST(found[3].bounds == Rect::between(corner + Point{0, 1}, corner + Point{1, 2}));
    }
}

BOOST_AUTO_TEST_CASE(random_boards_on_every_surface_agree_with_a_flood_fill)
{
    std::uint64_t seed = 0;
    for (const std::string grid : {"", ":P140,70", ":T140,70", ":T140+3,70", ":K140*,70",
                                   ":K140,70*+1", ":C140,70", ":S70"}) {
        World world = world_of({}, "B3/S23" + grid);
        const Rect area = grid.empty() ? Rect::centred(140, 70) : world.rule.grid.area();
        world.cells = random_pattern(area, 33, ++seed);
        BOOST_TEST(cluster_sizes(world) == sizes_by_flooding(world), "on the grid " << grid);
    }
}

BOOST_AUTO_TEST_CASE(one_cluster_may_wind_through_millions_of_cells)
{
    constexpr Coord side = 2048;
    PatternBuilder snake;
    for (Coord y = 0; y < side; y += 2) {
        snake.add_run({0, y}, side);
        snake.add_cell({y % 4 == 0 ? side - 1 : 0, y + 1});
    }
    const auto found = find_clusters(world_of(snake.build())).all;
    BOOST_REQUIRE_EQUAL(found.size(), 1U);
    BOOST_TEST(found[0].size == 2049U * 1024);
}

BOOST_AUTO_TEST_CASE(cells_may_be_at_opposite_ends_of_the_plane)
{
    const Pattern far = block_at({min_coord, min_coord}) |
                        glider_at({max_coord - 2, max_coord - 2}) |
                        Pattern().with_cell({0, 1'000'000'000'000'000'000});
    BOOST_TEST(cluster_sizes(world_of(far)) == (std::vector<std::uint64_t>{5, 4, 1}));
}

BOOST_AUTO_TEST_CASE(cells_in_any_state_connect)
{
    World world = world_of(pattern_from({"O.O"}), "B2/S/3");
    world.cells = world.cells.painted(pattern_from({".O."}), 2);
    BOOST_TEST(cluster_sizes(world) == std::vector<std::uint64_t>{3});
}

BOOST_AUTO_TEST_CASE(a_clusters_cells_leave_out_those_that_it_surrounds)
{
    const Pattern ring = pattern_from({"OOOOO", "O...O", "O...O", "O...O", "OOOOO"});
    const World world = world_of(ring.with_cell({2, 2}));
    const std::vector<Pattern> found = find_clusters(world, 5).cells_of_largest;
    BOOST_TEST(found.at(0) == ring);
    BOOST_TEST(found.at(1) == Pattern().with_cell({2, 2}));
}

BOOST_AUTO_TEST_CASE(work_past_a_limit_is_declined)
{
    const World huge = world_of(Pattern::filled(Rect::centred(400'000, 250'000)));
    CHECK_REFUSED(find_clusters(huge), "100,000,000,000");

    const World soup = world_of(random_pattern(Rect::centred(256, 256), 30, 1));
    CHECK_REFUSED(find_clusters(soup, 0, 10'000), "memory");
    BOOST_CHECK_THROW(find_clusters(soup, 0, SIZE_MAX, spent_budget()), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
