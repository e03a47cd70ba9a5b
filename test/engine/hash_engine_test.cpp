#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/hash/collector.hpp"
#include "life/engine/hash/patch_memo.hpp"
#include "life/engine/hash/step_plan.hpp"
#include "life/engine/hash/universe.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>

#include <random>
#include <thread>

namespace life {
namespace {

Pattern hash_glider(Point corner = {}) { return pattern_from({".O.", "..O", "OOO"}, corner); }

std::unique_ptr<Engine> hash_engine_with(const World& world, std::size_t limit = SIZE_MAX,
                                         Target target = best_target())
{
    auto engine = hash_engine_type.make({.threads = 1, .memory_limit = limit, .target = target});
    engine->load(world);
    return engine;
}

World hash_run(const World& world, const Count& generations)
{
    const auto engine = hash_engine_with(world);
    engine->advance(generations, {});
    return engine->snapshot();
}

World hash_soup(Coord side, std::uint64_t seed)
{
    return world_of(random_pattern(Rect::centred(side, side), 40, seed));
}

auto hash_error_saying(std::string words)
{
    return [words = std::move(words)](const Error& error) {
        return std::string_view(error.what()).find(words) != std::string_view::npos;
    };
}

/// The reference's worlds after 1, 2, 3, ... generations, picked at uneven intervals.
std::vector<World> reference_stops(World world)
{
    std::vector<World> stops;
    for (const int step : {1, 2, 17, 5, 16, 1, 33}) {
        for (int i = 0; i < step; ++i) {
            world = reference_step(world);
        }
        stops.push_back(world);
    }
    return stops;
}

/// Compares several threads with one, with and without the memory limit and deadlines. With more
/// than two threads, at least two helpers must have taken part.
void check_threads_agree(const World& start, std::uint64_t generations, EngineOptions options)
{
    const World expected = hash_run(start, generations);
    for (const std::size_t limit : {SIZE_MAX, options.memory_limit}) {
        for (const int microseconds : {700, 60'000'000}) {
            repeat_until_helped([&] {
                const auto engine =
                    hash_engine_type.make({.threads = options.threads, .memory_limit = limit});
                engine->load(start);
                while (engine->generation() < expected.generation) {
                    engine->advance(expected.generation - engine->generation(),
                                    Budget{}.within(std::chrono::microseconds(microseconds)));
                }
                BOOST_TEST(engine->snapshot().cells.live() == expected.cells.live());
                return engine->usage().helpers_used >= (options.threads > 2 ? 2 : 1);
            });
        }
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(hash_engine, *boost::unit_test::timeout(600))

BOOST_AUTO_TEST_CASE(every_target_agrees_with_the_reference_on_every_kind_of_rule)
{
    std::uint64_t seed = 1;
    for (const char* rule :
         {"B3/S23", "B36/S23", "B3678/S34678", "B2/S34H", "B13/S012V", "B2-a3/S12-k", "B013/S23",
          "B0123478/S01234678", "B0124678/S", "B02-a3/S1c2", "B0245/S3H"}) {
        ++seed;
        const Pattern cells = random_pattern({-9, -30, 25, 3}, 40, seed).translated({seed, 7});
        World start = world_of(cells, rule);
        start.generation = seed;
        const std::vector<World> stops = reference_stops(start);
        for (const Target target : supported_targets()) {
            BOOST_TEST_INFO_SCOPE(rule << " on " << name_of(target));
            const auto engine = hash_engine_with(start, SIZE_MAX, target);
            for (const World& expected : stops) {
                engine->advance(expected.generation - engine->generation(), {});
                BOOST_TEST(engine->population() == expected.population());
                BOOST_TEST((engine->bounds() == expected.bounds()));
                BOOST_REQUIRE_EQUAL(engine->snapshot().cells.live(), expected.cells.live());
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(steps_of_any_lengths_add_up)
{
    std::mt19937_64 random(5);
    const World start = hash_soup(80, 5);
    const auto engine = hash_engine_with(start);
    for (int round = 0; round < 40; ++round) {
        engine->advance(random() % (std::uint64_t{2} << random() % 36), {});
    }
    BOOST_TEST(engine->snapshot().cells.live() ==
               hash_run(start, engine->generation()).cells.live());
}

BOOST_AUTO_TEST_CASE(runs_of_any_length_are_made_of_steps_in_phase)
{
    std::mt19937_64 random(16);
    std::uint64_t generation = 0;
    std::uint64_t last_step = 0;
    for (int run = 0; run < 1000; ++run) {
        const std::uint64_t end = generation + 5000 + random() % 5000;
        for (int steps = 1; generation < end; ++steps) {
            const auto plan = hashlife::plan_step(generation, end - generation, 1 << 20, last_step);
            BOOST_TEST_REQUIRE((generation - plan.back) % std::bit_floor(plan.length) == 0U);
            BOOST_TEST_REQUIRE(steps <= 4);
            generation += plan.gain();
            last_step = plan.length;
        }
        BOOST_TEST_REQUIRE(generation == end);
    }
}

BOOST_AUTO_TEST_CASE(going_back_over_a_step_changes_no_result)
{
    std::mt19937_64 random(17);
    for (const char* rule : {"B3/S23", "B013/S23"}) {
        World start = world_of(hash_soup(60, 17).cells.live(), rule);
        start.generation = 5;
        const auto flat = tile_engine_type.make({.threads = 1});
        flat->load(start);
        const auto roomy = hash_engine_with(start);
        const auto cramped = hash_engine_with(start, 400'000);
        for (int run = 0; run < 15; ++run) {
            const std::uint64_t generations = 1 + random() % 700;
            flat->advance(generations, {});
            for (Engine* engine : {roomy.get(), cramped.get()}) {
                engine->advance(generations, {});
                check_same_world(engine->snapshot(), flat->snapshot());
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(new_blocks_of_known_patches_are_not_computed)
{
    using namespace hashlife;
    // The cells lie at the outer corners of the block, so each is in one patch.
    std::vector<Leaf> leaves(1 + 2 * 20);
    for (std::uint32_t i = 1; i <= 20; ++i) {
        leaves[i].row(0) = i;
        leaves[20 + i].row(leaf_side - 1) = i << 16;
    }
    int computed = 0;
    PatchMemo memo(1 << 20, [&](Bitmap&, unsigned) { ++computed; });
    const auto solve = [&](Id north_west, Id south_east) {
        Leaf centre;
        const std::vector<Quad> blocks{Quad{north_west, nothing, nothing, 20 + south_east}};
        BOOST_TEST_REQUIRE(memo.solve(blocks, leaves.data(), &centre));
    };
    for (Id i = 1; i <= 20; ++i) {
        solve(i, i);
    }
    BOOST_TEST(computed == 20);
    for (Id i = 0; i < 20 * 20; ++i) {
        solve(1 + i / 20, 1 + i % 20);
    }
    BOOST_TEST(computed == 20);
}

BOOST_AUTO_TEST_CASE(a_memo_of_patches_that_fills_up_changes_no_result)
{
    for (const char* rule : {"B3-q/S23-e4w", "B2-a/S12", "B02-a3/S1c2"}) {
        const World start = world_of(hash_soup(250, 18).cells.live(), rule);
        const auto flat = tile_engine_type.make({.threads = 1});
        const auto engine = hash_engine_with(start, 24 << 20);
        flat->load(start);
        flat->advance(400, {});
        engine->advance(400, {});
        check_same_world(engine->snapshot(), flat->snapshot());
    }
}

BOOST_AUTO_TEST_CASE(edits_between_steps_take_effect)
{
    std::mt19937_64 random(6);
    World expected = hash_soup(40, 6);
    const auto engine = hash_engine_with(expected);
    for (int round = 0; round < 30; ++round) {
        const auto near = [&] { return static_cast<Coord>(random() % 200) - 100; };
        const Pattern extra = hash_glider({near(), near()});
        expected.cells = expected.cells.live() ^ extra;
        World edited = engine->snapshot();
        edited.cells = edited.cells.live() ^ extra;
        engine->load(edited);

        const std::uint64_t step = 1 + random() % 9;
        engine->advance(step, {});
        for (std::uint64_t i = 0; i < step; ++i) {
            expected = reference_step(expected);
        }
        BOOST_REQUIRE_EQUAL(engine->snapshot().cells.live(), expected.cells.live());
    }
}

BOOST_AUTO_TEST_CASE(a_change_of_rule_forgets_the_old_rules_results)
{
    World world = hash_soup(40, 7);
    const auto engine = hash_engine_with(world);
    engine->advance(64, {});
    world.rule = parse_rule("B36/S23");
    engine->load(world);
    engine->advance(64, {});
    BOOST_TEST(engine->snapshot().cells.live() == hash_run(world, 64).cells.live());
}

BOOST_AUTO_TEST_CASE(collections_in_mid_step_change_no_result)
{
    const World start = hash_soup(200, 8);
    const auto roomy = hash_engine_with(start);
    const auto cramped = hash_engine_with(start, 400'000);
    for (const std::uint64_t step : {700, 1, 2048, 333}) {
        roomy->advance(step, {});
        cramped->advance(step, {});
        BOOST_REQUIRE_EQUAL(cramped->snapshot().cells.live(), roomy->snapshot().cells.live());
        cramped->load(cramped->snapshot());
    }
}

BOOST_AUTO_TEST_CASE(interrupted_steps_resume_and_stop_at_whole_generations)
{
    const World start = hash_soup(150, 9);
    for (const std::size_t limit : {SIZE_MAX, std::size_t{500'000}}) {
        const auto witness = hash_engine_with(start);
        const auto engine = hash_engine_with(start, limit);
        int calls = 0;
        for (; engine->generation() < 3000; ++calls) {
            engine->advance(3000 - engine->generation(),
                            Budget{}.within(std::chrono::microseconds(20)));
            witness->advance(engine->generation() - witness->generation(), {});
            BOOST_REQUIRE_EQUAL(engine->snapshot().cells.live(), witness->snapshot().cells.live());
        }
        BOOST_TEST(calls > 1);
    }
}

BOOST_AUTO_TEST_CASE(a_collection_does_not_send_an_interrupted_step_back_to_its_start)
{
    // With its deadline past, each try does the same small amount of work.
    const auto tries_needed = [](std::size_t limit) {
        hashlife::Universe universe(Rule{}, best_target(), limit, 1);
        BOOST_REQUIRE(universe.load(hash_soup(600, 9).cells));
        int tries = 1;
        while (tries < 2000 &&
               universe.step({0, 2048}, false, Budget{}.within({})) != hashlife::StepResult::done) {
            ++tries;
        }
        return tries;
    };
    BOOST_TEST(tries_needed(1'000'000) < 3 * tries_needed(SIZE_MAX));
}

BOOST_AUTO_TEST_CASE(two_threads_agree_with_one_through_collections_and_interruptions)
{
    check_threads_agree(hash_soup(400, 13), 1500, {.threads = 2, .memory_limit = 3'000'000});
}

BOOST_AUTO_TEST_CASE(more_threads_than_cores_agree_with_one)
{
    // A thread is allowed for each megabyte.
    check_threads_agree(hash_soup(1000, 15), 400, {.threads = 7, .memory_limit = 7 << 20});
}

BOOST_AUTO_TEST_CASE(threads_stop_together_at_the_memory_limit)
{
    const World start = world_of(hash_soup(1000, 14).cells.live(), "B2/S");
    repeat_until_helped([&] {
        const auto engine = hash_engine_type.make({.threads = 3, .memory_limit = 3 << 20});
        engine->load(start);
        BOOST_CHECK_EXCEPTION(engine->advance(100'000, {}), Error, hash_error_saying("memory"));
        BOOST_TEST(engine->snapshot().cells.live().hash() ==
                   hash_run(start, engine->generation()).cells.live().hash());
        return engine->usage().helpers_used == 2;
    });
}

BOOST_AUTO_TEST_CASE(a_collection_keeps_the_results_used_last_however_old)
{
    using namespace hashlife;
    constexpr std::size_t limit = 1 << 20;
    Store store(LeafType::bits, limit);
    std::vector<Id> squares(1);
    BOOST_TEST_REQUIRE(store.make_room({}));
    store.add(std::array{Leaf{{1}}}, squares.data(), 0);
    while (store.make_room({})) {
        const Id result = store.join({nothing, squares.back(), nothing, nothing});
        squares.push_back(store.join({squares[squares.size() / 2], nothing, result, nothing}));
        store.branch(squares.back()).result = store.join({nothing, nothing, nothing, result});
    }
    const Id old = squares[5];
    const Id result = store.branch(old).result;
    store.note_use(std::array{old});

    const Budget unlimited;
    Collector collector(store, unlimited);
    collector.keep_used(limit);
    collector.compact();
    BOOST_TEST_REQUIRE(collector.moved(old) != unknown);
    BOOST_TEST(collector.moved(result) != unknown);
    BOOST_TEST(store.branch(collector.moved(old)).result == collector.moved(result));
    BOOST_TEST(collector.moved(squares.back()) == unknown);
}

BOOST_AUTO_TEST_CASE(another_thread_sees_progress_and_can_cancel)
{
    // A replicating rule with a soup in it never becomes predictable.
    const World start = world_of(hash_soup(64, 10).cells.live(), "B34/S34");
    const auto engine = hash_engine_with(start);
    Control control;
    const std::jthread watcher([&](const std::stop_token& stop) {
        while (control.progress < 1e-4 && !stop.stop_requested()) {
            std::this_thread::yield();
        }
        control.cancelled = true;
    });
    engine->advance(1'000'000, {.control = &control});
    BOOST_TEST(engine->generation() < 1'000'000);
    BOOST_TEST(engine->snapshot().cells.live() ==
               hash_run(start, engine->generation()).cells.live());
}

BOOST_AUTO_TEST_CASE(oscillators_are_exact_at_any_generation)
{
    const Pattern blinker = pattern_from({"OOO"});
    const Count far = *Count::parse("1e30+1");
    const World later = hash_run(world_of(blinker), far);
    BOOST_TEST(later.generation == far);
    BOOST_TEST(later.cells.live() == pattern_from({"O", "O", "O"}, {1, -1}));

    // With a pentadecathlon the period is 30, and 10^1000 is 10 more than a multiple of that.
    const World both =
        world_of(blinker | pattern_from({"..O....O..", "OO.OOOO.OO", "..O....O.."}, {40, 40}));
    BOOST_TEST(hash_run(both, *Count::parse("1e1000+3")).cells.live() ==
               hash_run(both, 13).cells.live());
}

BOOST_AUTO_TEST_CASE(a_glider_flies_a_quarter_as_far_as_the_generations)
{
    const Coord distance = Coord{1} << 38;
    BOOST_TEST(hash_run(world_of(hash_glider()), Count{1} << 40).cells.live() ==
               hash_glider({distance, distance}));
}

BOOST_AUTO_TEST_CASE(a_glider_stops_whole_at_the_edge_of_the_range)
{
    // The block makes the pattern as wide as any can be.
    const Pattern block = pattern_from({"OO", "OO"}, {min_coord, min_coord});
    const auto engine = hash_engine_with(world_of(hash_glider() | block));
    BOOST_CHECK_EXCEPTION(engine->advance(*Count::parse("1e30"), {}), Error,
                          hash_error_saying(range_error().what()));
    BOOST_TEST(engine->generation() == Count{max_coord - 2} * 4);
    BOOST_TEST(engine->population() == 9);
    BOOST_TEST(engine->snapshot().cells.live() ==
               (block | hash_glider({max_coord - 2, max_coord - 2})));
}

BOOST_AUTO_TEST_CASE(populations_pass_64_bits)
{
    Bitmap rows{};
    rows[8] = rows[9] = 0b1100;
    NodePtr field = make_leaf(rows);
    for (int level = leaf_level + 1; level <= 50; ++level) {
        field = make_branch(level, {field, field, field, field});
    }
    const auto engine = hash_engine_with(world_of(Pattern(field, {-5, 3})));
    engine->advance(1001, {});
    BOOST_TEST(engine->population() == Count{4} << 88);
    BOOST_TEST(engine->snapshot().cells.live().root() == field);
}

BOOST_AUTO_TEST_CASE(snapshots_share_what_has_not_changed)
{
    const Pattern block = pattern_from({"OO", "OO"}, {10, 10});
    const auto engine = hash_engine_with(world_of(block | hash_glider({5000, 5000})));
    const auto bitmap_of_block = [](const World& world) {
        const Bitmap* found = nullptr;
        world.cells.live().for_each_leaf([&](Point, const Bitmap& rows) { found = &rows; },
                                         {10, 10, 11, 11});
        return found;
    };
    engine->advance(3, {});
    const World first = engine->snapshot();
    engine->advance(50, {});
    BOOST_TEST_REQUIRE(bitmap_of_block(first) != nullptr);
    BOOST_TEST(bitmap_of_block(engine->snapshot()) == bitmap_of_block(first));
}

BOOST_AUTO_TEST_CASE(growth_past_the_memory_limit_keeps_the_last_generation)
{
    const World start = world_of(hash_soup(20, 11).cells.live(), "B2/S");
    const auto engine = hash_engine_with(start, 300'000);
    BOOST_CHECK_EXCEPTION(engine->advance(100'000, {}), Error, hash_error_saying("memory"));
    BOOST_TEST(engine->generation() > 100);
    BOOST_TEST(engine->snapshot().cells.live() ==
               hash_run(start, engine->generation()).cells.live());
}

BOOST_AUTO_TEST_CASE(a_pattern_past_the_memory_limit_is_refused)
{
    const auto engine = hash_engine_type.make({.memory_limit = 300'000});
    BOOST_CHECK_EXCEPTION(engine->load(hash_soup(2000, 12)), Error, hash_error_saying("memory"));
    engine->load(world_of(hash_glider()));
    engine->advance(4, {});
    BOOST_TEST(engine->snapshot().cells.live() == hash_glider({1, 1}));
}

BOOST_AUTO_TEST_CASE(what_hashlife_cannot_run_is_refused_by_name)
{
    World mutating = world_of(hash_glider());
    mutating.mutation.threshold = 5;
    BOOST_CHECK_EXCEPTION(hash_engine_with(mutating), Error, hash_error_saying("mutation"));
    BOOST_CHECK_EXCEPTION(hash_engine_with(world_of(hash_glider(), "B3/S23:T30,20")), Error,
                          hash_error_saying("bounded grid (:T30,20)"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
