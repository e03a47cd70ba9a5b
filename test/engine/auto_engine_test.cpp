#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/engine/choice/trial_budget.hpp"
#include "life/engine/engine.hpp"
#include "life/engine/engine_types.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace life {
namespace {

Pattern auto_glider(Point corner = {}) { return pattern_from({".O.", "..O", "OOO"}, corner); }

std::unique_ptr<Engine> engine_holding(const World& world, const EngineOptions& options = {})
{
    auto engine = make_engine(options);
    engine->load(world);
    return engine;
}

/// A blinker in each bitmap of a square of 2^level cells a side.
Pattern blinker_field(int level)
{
    Bitmap rows{};
    rows[20] = 0b111 << 20;
    NodePtr field = make_leaf(rows);
    while (field->level < level) {
        field = make_branch(field->level + 1, {field, field, field, field});
    }
    return {field, {}};
}

/// A family of rules that no engine knows.
class UnknownFamily final : public CellRule {
public:
    std::string name() const override { return "Unknown"; }
    int states() const override { return 2; }
    bool decays() const override { return false; }
    int range() const override { return 1; }
    bool is_neighbour(Point) const override { return false; }
    Background background() const override { return Background::dead; }
    unsigned next_state(const StateAt&, bool) const override { return 0; }
    std::optional<SurvivalRange> survival_range(bool) const override { return std::nullopt; }
    const BlockTable* block_table() const override { return nullptr; }
    std::string_view mutation_obstacle() const override { return "Unknown"; }
    bool equals(const CellRule& other) const override { return &other == this; }
};

/// The tile engine under another name, with its own memory limit.
template <std::size_t memory_limit>
constexpr EngineType tiles_within(std::string_view name)
{
    return {name, false, [](const World& world) { return tile_engine_type.obstacle(world); },
            [](const EngineOptions&) {
                return tile_engine_type.make({.threads = 1, .memory_limit = memory_limit});
            }};
}

} // namespace

BOOST_AUTO_TEST_SUITE(auto_engine, *boost::unit_test::timeout(600))

BOOST_AUTO_TEST_CASE(a_named_engine_is_the_one_that_runs)
{
    const World world = world_of(auto_glider());
    BOOST_TEST(engine_holding(world, {.name = "tile"})->name() == "tile");
    BOOST_TEST(engine_holding(world, {.name = "hash"})->name() == "hash");
}

BOOST_AUTO_TEST_CASE(a_rule_that_no_engine_runs_is_refused_by_name)
{
    const World world{.rule = Rule(std::make_shared<UnknownFamily>())};
    for (const std::string& name : engine_names()) {
        BOOST_CHECK_EXCEPTION(engine_holding(world, {.name = name}), Error, [](const Error& error) {
            return std::string_view(error.what()) == "no engine can run the rule Unknown";
        });
    }
}

BOOST_AUTO_TEST_CASE(each_of_three_engines_gets_a_trial)
{
    const EngineType twin = tiles_within<SIZE_MAX>("twin");
    const std::array table{&tile_engine_type, &twin, &hash_engine_type};
    const auto engine = make_auto_engine({}, table);
    engine->load(world_of(auto_glider()));
    engine->advance(Count{1} << 40, Budget{}.within(std::chrono::minutes(1)));
    BOOST_TEST(engine->name() == "hash");
    BOOST_TEST(engine->snapshot().cells.live() == auto_glider({Coord{1} << 38, Coord{1} << 38}));
}

BOOST_AUTO_TEST_CASE(a_third_engine_takes_over_when_two_have_failed)
{
    const EngineType tiny = tiles_within<1>("tiny");
    const EngineType small = tiles_within<2>("small");
    const std::array table{&tiny, &small, &tile_engine_type};
    const auto engine = make_auto_engine({}, table);
    engine->load(world_of(auto_glider()));
    engine->advance(4, {});
    BOOST_TEST(engine->name() == "tile");
    BOOST_TEST(engine->snapshot().cells.live() == auto_glider({1, 1}));
}

BOOST_AUTO_TEST_CASE(all_three_agree_through_steps_edits_and_interruptions)
{
    std::mt19937_64 random(1);
    for (const char* rule : {"B3/S23", "B36/S23", "B3-q/S23-e4w", "B0123468/S0124567"}) {
        BOOST_TEST_INFO_SCOPE(rule);
        const Pattern soup = random_pattern(Rect::centred(90, 70), 35, random());
        const World start = world_of(soup, rule);
        const auto chooser = engine_holding(start);
        const auto tile = engine_holding(start, {.name = "tile"});
        const auto hash = engine_holding(start, {.name = "hash"});
        for (int round = 0; round < 12; ++round) {
            const Count end = chooser->generation() + random() % (std::uint64_t{2} << round % 9);
            // Expecting a long run gives the trials far more time.
            chooser->expect_run_to(round % 2 == 0 ? end : end << 20);
            while (chooser->generation() < end) {
                chooser->advance(end - chooser->generation(),
                                 Budget{}.within(std::chrono::microseconds(50 + random() % 500)));
            }
            for (Engine* engine : {tile.get(), hash.get()}) {
                engine->advance(end - engine->generation(), {});
                BOOST_TEST(engine->population() == chooser->population());
                BOOST_REQUIRE_EQUAL(engine->snapshot().cells.live(),
                                    chooser->snapshot().cells.live());
            }
            if (round % 4 == 3) {
                World edited = chooser->snapshot();
                edited.cells =
                    edited.cells.live() ^ soup.translated({random() % 99, random() % 99});
                for (Engine* engine : {chooser.get(), tile.get(), hash.get()}) {
                    engine->load(edited);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_long_run_moves_to_hashlife)
{
    const auto engine = engine_holding(world_of(auto_glider()));
    engine->advance(4, {});
    BOOST_TEST(engine->name() == "tile");
    engine->advance((Count{1} << 40) - 4, {});
    BOOST_TEST(engine->name() == "hash");
    BOOST_TEST(engine->snapshot().cells.live() == auto_glider({Coord{1} << 38, Coord{1} << 38}));
}

BOOST_AUTO_TEST_CASE(steps_that_keep_doubling_move_to_hashlife)
{
    const auto engine = engine_holding(world_of(auto_glider()));
    for (unsigned power = 2; power < 50; ++power) {
        engine->advance(Count{1} << power, {});
        const Coord distance = (Coord{1} << (power - 1)) - 1;
        BOOST_REQUIRE_EQUAL(engine->snapshot().cells.live(), auto_glider({distance, distance}));
    }
    BOOST_TEST(engine->name() == "hash");
}

BOOST_AUTO_TEST_CASE(a_soup_moves_from_hashlife_to_the_tiles_and_its_ash_moves_back)
{
    const auto engine = engine_holding(world_of(auto_glider()), {.memory_limit = 1 << 30});
    engine->advance(Count{1} << 40, {});
    BOOST_TEST_REQUIRE(engine->name() == "hash");

    // A busy machine may spoil a trial, so soups are tried until one succeeds.
    const auto tiles = make_engine({.name = "tile"});
    for (std::uint64_t seed = 1; engine->name() == "hash"; ++seed) {
        const World soup = world_of(random_pattern(Rect::centred(200, 200), 50, seed));
        tiles->load(soup);
        engine->load(soup);
        while (engine->name() == "hash" && engine->generation() < 500) {
            engine->advance(1, {});
        }
    }
    engine->expect_run_to(Count{1} << 40);
    while (engine->generation() < 30'000) {
        engine->advance(999, {});
        tiles->advance(engine->generation() - tiles->generation(), {});
        check_same_world(engine->snapshot(), tiles->snapshot());
    }
    engine->advance(Count{1} << 40, {});
    BOOST_TEST(engine->name() == "hash");
}

BOOST_AUTO_TEST_CASE(a_huge_tree_is_never_flattened)
{
    const Pattern field = blinker_field(30);
    const auto engine = engine_holding(world_of(field));
    for (int tick = 0; tick < 1000; ++tick) {
        engine->advance(1, {});
    }
    BOOST_TEST(engine->name() == "hash");
    BOOST_TEST(engine->snapshot().cells.live().hash() == field.hash());
}

BOOST_AUTO_TEST_CASE(what_hashlife_cannot_run_goes_to_the_tiles)
{
    const auto engine = engine_holding(world_of(blinker_field(30)));
    engine->load(world_of(auto_glider(), "B3/S23:T10,10"));
    engine->advance(40'000, {});
    BOOST_TEST(engine->name() == "tile");
    BOOST_TEST(engine->snapshot().cells.live() == auto_glider());
}

BOOST_AUTO_TEST_CASE(hashlife_takes_over_when_the_tiles_outgrow_the_memory_limit)
{
    // Under this rule a cell grows into a regular fractal.
    const World start = world_of(pattern_from({"O"}), "B1/S012345678");
    const EngineOptions small{.memory_limit = 1 << 20};
    BOOST_CHECK_THROW(engine_holding(start, {"tile", 1, small.memory_limit})->advance(4095, {}),
                      Error);
    const auto engine = engine_holding(start, small);
    for (int tick = 0; tick < 4095; tick += 3) {
        engine->advance(3, {});
    }
    const auto roomy = engine_holding(start, {.name = "hash"});
    roomy->advance(4095, {});
    BOOST_TEST(engine->snapshot().cells.live().hash() == roomy->snapshot().cells.live().hash());
}

BOOST_AUTO_TEST_CASE(the_world_survives_when_both_engines_reach_the_memory_limit)
{
    const World start = world_of(random_pattern(Rect::centred(20, 20), 40, 3), "B2/S");
    const auto engine = engine_holding(start, {.memory_limit = 1 << 20});
    BOOST_CHECK_THROW(engine->advance(1'000'000, {}), Error);
    const auto roomy = engine_holding(start, {.name = "tile"});
    roomy->advance(engine->generation(), {});
    BOOST_TEST(engine->generation() > 100);
    BOOST_TEST(engine->snapshot().cells.live().hash() == roomy->snapshot().cells.live().hash());
}

BOOST_AUTO_TEST_CASE(a_glider_stops_at_the_edge_of_the_range)
{
    const auto engine = engine_holding(world_of(auto_glider()));
    BOOST_CHECK_EXCEPTION(
        engine->advance(*Count::parse("1e30"), {}), Error,
        [](const Error& error) { return std::string_view(error.what()) == range_error().what(); });
    BOOST_TEST(engine->snapshot().cells.live() == auto_glider({max_coord - 2, max_coord - 2}));
}

BOOST_AUTO_TEST_CASE(hopeless_trials_take_a_small_share_of_a_long_run)
{
    TrialBudget budget;
    double wasted = 0;
    for (double left = 100; left > 0; left -= 0.01) {
        budget.count_run(0.01, 1);
        const double trial = budget.available() + budget.extra_for(1e6 * left, left, true);
        if (trial > 0) {
            budget.count_trial(trial);
            budget.count_failed_trial(0.001);
            wasted += trial;
        }
    }
    BOOST_TEST(wasted > 1);
    BOOST_TEST(wasted < 10);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
