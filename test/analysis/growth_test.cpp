#include "life/analysis/objects/census.hpp"
#include "life/analysis/objects/identify.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/search/soup_runner.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/system/files.hpp"
#include "life/world/editing.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <map>

namespace life {
namespace {

constexpr auto block_layer_code = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";
constexpr auto glider_producer_code = "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326";
constexpr auto golly_life = "/usr/share/golly/Patterns/Life/";

/// "rake p20 c/2 orthogonal: 1 glider".
std::string output_of(const World& world)
{
    const Identity identity = identify(world);
    std::string text =
        fmt::format("{} p{}{}{}:", kind_name(identity.kind), identity.period.value_or(0),
                    identity.speed.empty() ? "" : " ", identity.speed);
    for (const Emission& emission : identity.emits) {
        text += fmt::format(" {} {}", emission.count,
                            emission.name.empty() ? emission.apgcode.substr(0, 4) : emission.name);
    }
    return identity.wick_cells > 0 ? fmt::format("{} {} of wick", text, identity.wick_cells) : text;
}

std::size_t count_of(const Census& census, std::string_view apgcode)
{
    const auto row = std::ranges::find(census.rows, apgcode, &CensusRow::apgcode);
    return row == census.rows.end() ? 0 : row->places.size();
}

World gun_with(const Pattern& more) { return world_of(cells_named("gosper-glider-gun") | more); }

bool has_golly_patterns(boost::unit_test::test_unit_id)
{
    return stamp_of(std::string(golly_life) + "Guns/Cordership-gun-p784.rle").has_value();
}

} // namespace

BOOST_AUTO_TEST_SUITE(growth)

BOOST_AUTO_TEST_CASE(what_grows_is_told_with_its_output)
{
    const std::map<std::string, std::string> expected{
        {"space-rake", "rake p20 c/2 orthogonal: 1 glider"},
        {"backrake", "rake p8 c/2 orthogonal: 1 glider"},
        {"blinker-puffer", "puffer p8 c/2 orthogonal: 1 blinker"},
        {"pufferfish", "puffer p12 c/2 orthogonal: 2 block"},
        {"block-laying-switch-engine", "puffer p288 c/12 diagonal: 8 block"},
        {"p44-mwss-gun", "gun p44: 1 middleweight spaceship"},
        {"b-52-bomber", "gun p104: 1 glider 1 glider"},
    };
    for (const auto& [name, output] : expected) {
        BOOST_TEST(output_of(world_named(name)) == output);
    }
}

BOOST_AUTO_TEST_CASE(the_output_accounts_for_the_gain_in_population)
{
    for (const char* name :
         {"puffer-train", "first-puffer", "noahs-ark", "soup:C1/benchseed194768"}) {
        const World world = world_named(name);
        const Identity identity = identify(world);
        Count cells;
        for (const Emission& emission : identity.emits) {
            cells += decode_apgcode(emission.apgcode).population() * emission.count;
        }
        // Six periods even out the oscillators of the ash. Noah's ark leaves a beacon, which is
        // coded in its smaller phase.
        const World late = run_for(world, 6000);
        const Count gain =
            (run_for(late, 6 * identity.period.value()).population() - late.population()) / 6;
        BOOST_TEST((cells <= gain && gain <= cells + 2), name << ": " << cells << " and " << gain);
    }
}

BOOST_AUTO_TEST_CASE(a_gun_says_which_way_it_fires)
{
    const Pattern gun = cells_named("gosper-glider-gun");
    BOOST_TEST(identify(world_of(gun)).emits.at(0).heading == (Point{1, 1}));
    BOOST_TEST(identify(world_of(gun.flipped_top_bottom())).emits.at(0).heading == (Point{1, -1}));
}

BOOST_AUTO_TEST_CASE(a_stray_glider_does_not_hide_a_gun)
{
    BOOST_TEST(output_of(gun_with(glider_at({40, 20}))) == "gun p30: 1 glider");
    BOOST_TEST(output_of(gun_with(glider_at({}).flipped_left_right().moved_to({-40, 30}))) ==
               "gun p30: 1 glider");
}

BOOST_AUTO_TEST_CASE(a_gun_that_a_distant_glider_will_wreck_is_no_gun)
{
    const World doomed = gun_with(glider_at({-1005, -1000}));
    BOOST_REQUIRE(run_for(doomed, 30'000).population() == run_for(doomed, 33'000).population());
    BOOST_TEST(kind_name(identify(doomed).kind) == "methuselah");
}

BOOST_AUTO_TEST_CASE(a_boat_that_comes_and_goes_doubles_a_gun_s_period)
{
    const Pattern snake = pattern_from({"OO", ".O", "O.", "OO"}, {64, 69});
    BOOST_TEST(output_of(world_of(cells_named("b-52-bomber") | snake)) == "gun p208: 2 glider");
}

BOOST_AUTO_TEST_CASE(a_wickstretcher_has_a_wick_and_no_objects)
{
    const std::string tubstretcher =
        "7b3o$7bo$8bo$10b2o$11bo$$8b2o3bo$3o5b2o2bobo$o6bobo3bo$bo4b2o$3b4obo$4b2o!";
    BOOST_TEST(output_of(world_named(tubstretcher)) == "puffer p4 c/4 diagonal: 2 of wick");
}

BOOST_AUTO_TEST_CASE(large_guns_are_covered, *boost::unit_test::precondition(has_golly_patterns))
{
    const std::string guns = std::string(golly_life) + "Guns/";
    // It fires every 784 generations, and toggles boats.
    BOOST_TEST(output_of(world_named(guns + "Cordership-gun-p784.rle")) == "gun p1568: 2 xq96");

    const Identity eaten = identify(world_named(guns + "loafer-gun-p210.rle"));
    BOOST_REQUIRE(eaten.becomes);
    BOOST_TEST(eaten.becomes->period.value() == 210U);
}

BOOST_AUTO_TEST_CASE(each_named_grower_of_the_library_has_its_code_in_any_phase)
{
    std::size_t found = 0;
    for (const LibraryEntry& entry : builtin_patterns()) {
        if (entry.kind != "gun" && (entry.kind != "puffer" || entry.key == "max")) {
            continue;
        }
        const World turned = world_of(cells_named(entry.key).rotated_clockwise());
        const std::string code = identify(run_for(turned, 7)).apgcode;
        found += std::ranges::count(name_tables().growers, code, &NamedCode::code);
    }
    // The library has no glider-producing switch engine.
    BOOST_TEST(found == name_tables().growers.size() - 1);
}

BOOST_AUTO_TEST_CASE(a_census_has_the_code_of_a_switch_engine_and_counts_the_rest)
{
    const Pattern pulsar = cells_named("pulsar");
    const Census census = take_census(
        world_of(cells_named("block-laying-switch-engine") | pulsar.moved_to({400, -150})));
    BOOST_TEST(census.grows);
    BOOST_TEST(count_of(census, block_layer_code) == 1U);
    BOOST_TEST(count_of(census, identify(world_of(pulsar)).apgcode) == 1U);

    const Census soup = take_census(world_named("soup:C1/benchseed194768"));
    BOOST_TEST(count_of(soup, glider_producer_code) == 1U);
    BOOST_TEST(count_of(soup, "xs4_33") > 0U);
}

BOOST_AUTO_TEST_CASE(what_stands_beside_a_gun_is_counted_apart_from_it)
{
    const Census census =
        take_census(gun_with(block_at({-40, 0}) | cells_named("pulsar").moved_to({0, -40})));
    BOOST_REQUIRE_EQUAL(census.rows.size(), 3U);
    BOOST_TEST(count_of(census, "xs4_33") == 1U);
    BOOST_TEST(census.rows.back().name == "Gosper glider gun");
}

BOOST_AUTO_TEST_CASE(what_a_stream_passes_closely_is_counted_too)
{
    const Pattern gun = piece_from(world_named("gosper")).centred_on({}).cells.live();
    const Pattern snark = cells_named("snark").flipped_left_right().flipped_top_bottom();
    std::map<std::string, std::size_t> counts;
    for (const CensusRow& row : take_census(world_of(gun | snark.moved_to({21, 19}))).rows) {
        counts[row.name] = row.places.size();
    }
    BOOST_TEST(counts["blinker"] == 3U);
    BOOST_TEST(counts["eater 1"] == 2U);
}

BOOST_AUTO_TEST_CASE(switch_engines_that_part_company_are_counted_each)
{
    const Pattern one = cells_named("block-laying-switch-engine").translated({-400, -700});
    const World world = world_of(one | one.rotated_clockwise().rotated_clockwise());
    BOOST_TEST(count_of(take_census(world), block_layer_code) == 2U);
    BOOST_TEST(identify(world).growers == 2U);
}

BOOST_AUTO_TEST_CASE(a_search_counts_a_switch_engine)
{
    SoupRunner runner({}, {}, {});
    const SoupCensus census = runner.run(cells_named("soup:C1/benchseed194768")).value();
    BOOST_TEST(!census.settled_by);
    BOOST_TEST(std::ranges::count_if(census.apgcodes, [](const auto* code) {
                   return *code == glider_producer_code;
               }) == 1);
}

BOOST_AUTO_TEST_CASE(a_collection_may_hold_an_oscillator_too_large_for_a_code)
{
    // A glider goes to and fro between two pentadecathlons that are far apart.
    const Pattern relay = cells_named("relay");
    const Rect box = *relay.bounds();
    Pattern cells;
    for (const Coord way : {-1, 1}) {
        const Pattern end = relay.cropped({box.right - 9, box.top, box.right, box.bottom});
        const Pattern longer = (relay - end) | end.translated({600, way * 600});
        cells = run_for(world_of(longer), 4860).cells.live() == longer ? longer : cells;
    }
    BOOST_REQUIRE(!cells.empty());
    for (Coord place = 0; place < 4; ++place) {
        cells = cells | cells_named("pulsar").moved_to({-100, 30 * place});
    }
    const Census census = take_census(world_of(cells.with_cell({-200, 0})));
    BOOST_TEST(census.world.generation == Count(1));
    BOOST_TEST(count_of(census, "ov_p4860") == 1U);
    BOOST_TEST(census.rows.size() == 2U);
    BOOST_TEST(census.rows.at(0).places.size() == 4U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
