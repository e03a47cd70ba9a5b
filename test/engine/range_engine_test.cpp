#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/range/sum_plan.hpp"
#include "life/rule/range/range_rule.hpp"
#include "life/world/cell_planes.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"
#include "test/support/refusals.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <random>
#include <thread>

namespace life {
namespace {

/// Each cell that differs from the background adds its weight to every cell that sees it.
std::vector<int> plain_sums(const World& world, const Rect& area)
{
    const RangeNeighbourhood& shape = world.rule.as<RangeRule>()->neighbourhood();
    const auto width = static_cast<Coord>(area.width());
    const auto height = static_cast<Coord>(area.height());
    const bool wraps = world.rule.grid.topology == Topology::torus;
    std::vector<int> sums(width * height);
    world.cells.live().for_each_cell([&](Point cell) {
        for (int dy = -shape.range(); dy <= shape.range(); ++dy) {
            for (int dx = -shape.range(); dx <= shape.range(); ++dx) {
                const Coord x = cell.x - dx - area.left;
                const Coord y = cell.y - dy - area.top;
                if (wraps || (x >= 0 && y >= 0 && x < width && y < height)) {
                    sums[(y + height) % height * width + (x + width) % width] +=
                        shape.weight({dx, dy});
                }
            }
        }
    });
    return sums;
}

/// Under B0 it works on the cells' true states.
World plain_range_step(World world)
{
    const RangeRule& rule = *world.rule.as<RangeRule>();
    const Rect area = world.rule.grid.bounded()
                          ? world.rule.grid.area()
                          : world.bounds().value_or(Rect{}).grown(rule.range());
    const std::vector<int> sums = plain_sums(world, area);
    const std::vector<unsigned> states = world.cells.sample_states(
        {area.top_left(), static_cast<int>(area.width()), static_cast<int>(area.height())});
    const auto lives = [&](bool live, int sum) {
        return has_sum(live ? rule.sums().survival : rule.sums().birth, sum);
    };
    const int full = rule.neighbourhood().full_sum();
    const bool lit = lives(false, 0) && (lives(true, full) || world.generation.bit(0));
    const bool lit_next = lives(lit, lit ? full : 0);
    std::vector<PatternBuilder> planes(plane_count(rule.states()));
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const bool live = states[i] <= 1 && lives((states[i] == 1) != lit,
                                                  lit ? full - sums[i] : sums[i]) != lit_next;
        const unsigned next = live ? 1 : (states[i] == 0 ? 0 : (states[i] + 1) % rule.states());
        for (std::size_t plane = 0; plane < planes.size() && next != 0; ++plane) {
            if (in_plane(next, plane)) {
                planes[plane].add_cell(area.top_left() +
                                       Point{static_cast<Coord>(i % area.width()),
                                             static_cast<Coord>(i / area.width())});
            }
        }
    }
    Planes built;
    for (PatternBuilder& plane : planes) {
        built.push_back(plane.build());
    }
    world.cells = cells_from_planes(built);
    world.generation += 1;
    return world;
}

/// On every instruction set. The run must change the world at each step, or it would show little.
void check_range_run(const World& start, std::initializer_list<unsigned> steps)
{
    std::vector<World> expected;
    World world = start;
    for (const unsigned step : steps) {
        const World before = world;
        for (unsigned done = 0; done < step; ++done) {
            world = plain_range_step(world);
        }
        BOOST_TEST_REQUIRE((world.cells != before.cells && !world.is_extinct()), start.rule.name());
        expected.push_back(world);
    }
    for (const Target target : supported_targets()) {
        BOOST_TEST_INFO_SCOPE(name_of(target));
        const auto engine = range_engine_type.make({.threads = 1, .target = target});
        engine->load(start);
        for (const World& next : expected) {
            engine->advance(next.generation - engine->generation(), {});
            check_same_world(engine->snapshot(), next);
            BOOST_TEST(engine->population() == next.population());
            BOOST_TEST((engine->bounds() == next.bounds()));
        }
    }
}

/// HROT lists in which each run of counts is present or not by chance, which keeps a soup going.
std::string lively_lists(std::mt19937& chance, int most, int run)
{
    std::string lists;
    for (const char* label : {"S1", ",B1"}) {
        lists += label;
        for (int count = 2; count + run <= most; count += run) {
            lists += chance() % 3 == 0 ? fmt::format(",{}-{}", count, count + run - 1) : "";
        }
    }
    return lists;
}

World range_soup(const std::string& rule, const Rect& area, double percent = 40)
{
    return world_of(random_pattern(area, percent, rule.size()), rule);
}

Pattern bosco_bug()
{
    return pattern_from({"....OOO....", "...OOOOO...", "..OOOOOOO..", ".OOOOOOOOO.", "OO...OOOOOO",
                         "OO....OOOOO", "OO....OOOOO", ".OO..OOOOO.", "..OOOOOOO..",
                         "...OOOOO..."});
}

} // namespace

BOOST_AUTO_TEST_SUITE(range_engine)

BOOST_AUTO_TEST_CASE(every_shape_agrees_with_plain_counting)
{
    std::mt19937 chance(1);
    for (const char letter : range_shape_letters) {
        for (const int range : {2, 9}) {
            const int most = RangeNeighbourhood(range, letter).most_sum() - 1;
            const std::string rule = fmt::format("R{},C2,{},N{}", range,
                                                 lively_lists(chance, most, most / 12 + 1), letter);
            check_range_run(range_soup(rule, {-9, 50, 12, 70}), {1, 1});
        }
    }
}

BOOST_AUTO_TEST_CASE(weights_and_drawn_shapes_agree_with_plain_counting)
{
    std::mt19937 chance(2);
    const auto digits = [&](int count) {
        std::string text;
        std::generate_n(std::back_inserter(text), count,
                        [&] { return "0123456789abcdef"[chance() % 16]; });
        return text;
    };
    const std::string rules[] = {
        "R3,C2," + lively_lists(chance, 12, 1) + ",N@" + digits(12),
        "R2,C3," + lively_lists(chance, 20, 2) + ",NW" + digits(25),
        "R3,C2," + lively_lists(chance, 600, 5) + ",NW" + digits(98),
        // Its sums need more than 16 bits.
        "R12,C2,S1-9000,B300-8000,NW" + std::string(1200, '7') + digits(50),
    };
    for (const std::string& rule : rules) {
        check_range_run(range_soup(rule, {-10, -10, 9, 9}), {1, 1});
    }
}

BOOST_AUTO_TEST_CASE(a_torus_joins_its_edges_and_a_plane_ends_at_them)
{
    std::mt19937 chance(3);
    for (const char* grid : {"T8,8", "T9,70", "T64,11", "T131,66", "P8,8", "P65,30"}) {
        for (const char* shape : {"M", "N"}) {
            const std::string rule =
                fmt::format("R4,C2,{},N{}:{}", lively_lists(chance, 40, 1), shape, grid);
            check_range_run(range_soup(rule, parse_rule(rule).grid.area(), 20), {1, 2});
        }
    }
}

BOOST_AUTO_TEST_CASE(cells_decay_through_every_state)
{
    for (const int states : {3, 4, 5, 6, 18}) {
        check_range_run(range_soup(fmt::format("R2,C{},S3-6,B3-4:T70,24", states), {-9, -9, 9, 9}),
                        {1, 19});
    }
    const auto engine = range_engine_type.make({});
    engine->load(world_of(Pattern{}.with_cell({63, -1}), "R2,C256,S5,B5"));
    engine->advance(254, {});
    BOOST_TEST(engine->snapshot().cells.state_at({63, -1}) == 255U);
    engine->advance(1, {});
    BOOST_TEST(engine->snapshot().is_extinct());
}

BOOST_AUTO_TEST_CASE(under_b0_it_keeps_what_differs_from_the_background)
{
    for (const char* rule :
         {"R2,C2,S3-9,B0-4,11", "R2,C2,S9-14,24,B0-17", "R2,C2,S4-7,B0-3,NN:P30,30"}) {
        World world = range_soup(rule, {-8, -8, 8, 8});
        check_range_run(world, {1, 1, 3});
        world.generation = 1;
        check_range_run(world, {2});
    }
}

BOOST_AUTO_TEST_CASE(long_ranges_agree_with_plain_counting)
{
    const Pattern cells =
        pattern_from({"O.....", "......", "....O."}, {-70, 20}).with_cell({45, -9});
    check_range_run(world_of(cells, "R140,C2,S1,B2-3"), {1});
    check_range_run(world_of(cells, "R100,C2,S1,B1,NC:T210,200"), {1});
    check_range_run(range_soup("R20,C2,S100-250,B90-200,NN", {0, 0, 29, 29}), {1});
}

BOOST_AUTO_TEST_CASE(one_cell_shows_the_neighbourhood_of_range_500)
{
    const auto engine = range_engine_type.make({});
    engine->load(world_of(Pattern{}.with_cell({}), "R500,C2,S0,B1"));
    engine->advance(1, {});
    BOOST_TEST(engine->snapshot().cells.live() == Pattern::filled(Rect{}.grown(500)));
}

BOOST_AUTO_TEST_CASE(straight_edges_take_few_terms_at_any_range)
{
    for (const char letter : std::string_view("MN+X*#HA3")) {
        BOOST_TEST(sum_plan_for({60, letter}).terms.size() <= 32U, letter);
    }
}

BOOST_AUTO_TEST_CASE(far_apart_cells_run_as_they_do_alone)
{
    World alone = world_of(bosco_bug(), "Bosco");
    const WidePoint far{Coord{1} << 60, -12'345'678'901};
    const auto engine = range_engine_type.make({.memory_limit = 1 << 20});
    engine->load(world_of(bosco_bug() | bosco_bug().translated(far), "Bosco"));
    for (int tick = 0; tick < 40; ++tick) {
        alone = plain_range_step(alone);
        engine->advance(1, {});
        const Pattern& cells = alone.cells.live();
        BOOST_TEST_REQUIRE(engine->snapshot().cells.live() == (cells | cells.translated(far)));
    }
    BOOST_TEST(!alone.is_extinct());
}

BOOST_AUTO_TEST_CASE(a_still_board_skips_to_any_generation)
{
    const auto engine = range_engine_type.make({});
    engine->load(range_soup("Majority:T40,40", Rect::centred(40, 40), 50));
    engine->advance(Count{1} << 80, {});
    const World end = engine->snapshot();
    BOOST_TEST(end.generation == Count{1} << 80);
    BOOST_TEST(plain_range_step(end).cells.live() == end.cells.live());
}

BOOST_AUTO_TEST_CASE(threads_and_deadlines_do_not_change_the_result)
{
    const World start = range_soup("Bosco:T400,400", Rect::centred(400, 400), 50);
    const auto alone = range_engine_type.make({.threads = 1});
    alone->load(start);
    alone->advance(12, {});
    repeat_until_helped([&] {
        const auto engine = range_engine_type.make({.threads = 3});
        engine->load(start);
        for (int micros = 1; engine->generation() < 12; ++micros) {
            engine->advance(Count{12} - engine->generation(),
                            Budget{}.within(std::chrono::microseconds(micros)));
        }
        check_same_world(engine->snapshot(), alone->snapshot());
        return engine->usage().was_helped;
    });
}

BOOST_AUTO_TEST_CASE(a_slow_generation_can_be_cancelled)
{
    const World start = range_soup("R400,C2,S1,B1,NB", {0, 0, 1999, 1999}, 1);
    const auto engine = range_engine_type.make({.threads = 1});
    engine->load(start);
    Control control;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        control.cancelled = true;
    });
    engine->advance(1'000'000, {&control});
    BOOST_TEST(engine->generation() < 1'000'000);
    BOOST_TEST((engine->generation() > 0 || engine->snapshot().cells == start.cells));
}

BOOST_AUTO_TEST_CASE(it_stops_at_the_memory_limit_and_at_the_end_of_the_plane)
{
    const auto engine = range_engine_type.make({.memory_limit = 1 << 19});
    const World huge = world_of(Pattern::filled(Rect{}.grown(1 << 30)), "Bosco");
    BOOST_TEST(says(refusal_from([&] { engine->load(huge); }), "memory"));

    engine->load(world_of(Pattern{}.with_cell({}), "R15,C2,S0-960,B1-960"));
    BOOST_TEST(says(refusal_from([&] { engine->advance(1000, {}); }), "memory"));
    const auto reached = static_cast<Coord>(engine->generation().saturated());
    BOOST_TEST(engine->snapshot().cells.live() == Pattern::filled(Rect{}.grown(15 * reached)));

    engine->load(
        world_of(Pattern{}.with_cell({max_coord - 7, min_coord + 9}), "R3,C2,S0-48,B1-48"));
    BOOST_TEST(refusal_from([&] { engine->advance(9, {}); }) == range_error().describe());
    BOOST_TEST(engine->generation() == 2);
    BOOST_TEST(engine->snapshot().population() == 13 * 13);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
