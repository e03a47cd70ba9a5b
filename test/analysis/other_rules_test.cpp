#include "life/analysis/objects/census.hpp"
#include "life/analysis/objects/identify.hpp"
#include "life/analysis/search/rule_trial.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/rule/parser.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <map>

namespace life {
namespace {

constexpr std::string_view bosco_rule = "R5,C0,M1,S34..58,B34..45,NM";

std::map<std::string, std::size_t> census_counts(const World& world)
{
    std::map<std::string, std::size_t> counts;
    for (const CensusRow& row : take_census(world).rows) {
        counts[row.apgcode] = row.places.size();
    }
    return counts;
}

} // namespace

BOOST_AUTO_TEST_SUITE(other_rules)

BOOST_AUTO_TEST_CASE(identify_finds_what_repeats_under_range_rules_and_tables)
{
    for (const char* name : {"bosco-bug", "bosco", "jitterbug", "wireworld-clock"}) {
        BOOST_TEST_INFO_SCOPE(name);
        const World world = open_pattern(name).world;
        const Identity identity = identify(world);
        const World moved = world.translated(widen(identity.displacement.value_or(Point{})));
        BOOST_TEST(same_state(run_for(world, identity.period.value()), moved));
        BOOST_TEST(identity.apgcode.empty() == (world.rule.states() > 2));
    }
    BOOST_TEST(identify(open_pattern("bosco-bug").world).speed == "23c/42 diagonal");
    CHECK_REFUSED(take_census(open_pattern("wireworld-clock").world),
                  "two states, or whose cells decay");
}

BOOST_AUTO_TEST_CASE(a_ship_that_reaches_itself_round_a_torus_is_no_spaceship)
{
    const Pattern ship = cells_named("xq2_gsuuvf7764oz17ffvussc43").moved_to({-5, -5});
    const auto kind_on = [&](const std::string& grid) {
        return kind_name(identify(world_of(ship, std::string(bosco_rule) + grid)).kind);
    };
    BOOST_TEST(kind_on(":T14,14") == "dies");
    BOOST_TEST(kind_on(":T40,40") == "spaceship");
}

BOOST_AUTO_TEST_CASE(life_spelled_with_a_longer_range_has_the_same_census)
{
    // Its neighbours are the eight nearest cells, but it is stepped and separated as a range rule.
    const Rule wide = parse_rule("R2,C2,S2-3,B3,NW0000001110010100111000000");
    BOOST_TEST_REQUIRE(wide.range() == 2);
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Pattern soup = random_pattern({0, 0, 11, 11}, 40, seed);
        const World world{.rule = wide, .cells = soup};
        BOOST_TEST(take_census(world).world.generation ==
                   take_census(world_of(soup)).world.generation);
        BOOST_TEST((census_counts(world) == census_counts(world_of(soup))));
    }
}

BOOST_AUTO_TEST_CASE(objects_are_one_only_if_they_need_each_other_within_the_range)
{
    const Pattern block = Pattern::filled({0, 0, 5, 5});
    const World pair = world_of(block | block.translated({15, 0}), bosco_rule);
    BOOST_TEST_REQUIRE(same_state(run_for(pair, 1), pair));
    BOOST_TEST(census_counts(pair).at("xs36_vvvvvvz111111") == 2U);

    const Pattern bug = cells_named("bosco-bug").moved_to({});
    const World crash = world_of(bug | block.translated({300, -300}), bosco_rule);
    BOOST_TEST(take_census(crash).world.generation > Count(400));

    const World torus =
        world_of(Pattern::filled({17, 0, 19, 5}) | Pattern::filled({-20, 0, -18, 5}),
                 std::string(bosco_rule) + ":T40,40");
    BOOST_TEST(census_counts(torus).at("xs36_vvvvvvz111111") == 1U);
}

BOOST_AUTO_TEST_CASE(a_search_under_a_range_rule_agrees_with_the_census_of_each_soup)
{
    const SearchRequest request{.rule = parse_rule(bosco_rule), .seed = "bugs", .soups = 12};
    std::map<std::string, std::size_t> expected;
    for (std::uint64_t index = 0; index < request.soups; ++index) {
        for (const auto& [apgcode, count] :
             census_counts({.rule = request.rule, .cells = soup_cells({"bugs", index})})) {
            expected[apgcode] += count;
        }
    }
    std::map<std::string, std::size_t> found;
    for (const SearchObject& object :
         search_from_json(search_to_json(search_soups(request)), "").objects) {
        found[object.apgcode] = object.count;
        BOOST_TEST(
            identify({.rule = request.rule, .cells = decode_apgcode(object.apgcode)}).apgcode ==
            object.apgcode);
    }
    BOOST_TEST(!found.empty());
    BOOST_TEST((found == expected));
}

BOOST_AUTO_TEST_CASE(an_exploding_rule_is_told_from_others)
{
    const auto explodes = [](std::string_view rule) {
        return soups_explode({.rule = parse_rule(rule), .seed = "life", .soups = 100}, {});
    };
    BOOST_TEST((explodes("B2/S") && explodes("B3/S234") && explodes("/2/3")));
    BOOST_TEST((!explodes("B3/S23") && !explodes("B36/S23") && !explodes(bosco_rule)));
}

BOOST_AUTO_TEST_CASE(a_random_rule_neither_dies_nor_explodes_at_once)
{
    std::set<std::string> names;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const World soup{.rule = random_rule({}, seed, {}),
                         .cells = random_pattern({0, 0, 63, 35}, 35, 99)};
        names.insert(soup.rule.name());
        BOOST_TEST_INFO_SCOPE(soup.rule.name());
        BOOST_TEST(!same_state(run_for(soup, 30), run_for(soup, 42)));
        BOOST_TEST(run_for(soup, 200).population() < Count(4000));
    }
    BOOST_TEST(names.size() > 15U);
}

BOOST_AUTO_TEST_CASE(a_kept_pattern_does_the_same_under_the_random_rule)
{
    std::uint64_t seed = 0;
    for (const char* name : {"glider", "gosper", "snark-loop", "diehard", "brians-brain-ship"}) {
        const World world = open_pattern(name).world;
        World varied = world;
        varied.rule = random_rule_keeping(world, ++seed, {});
        BOOST_TEST(varied.rule.name() != world.rule.name());
        BOOST_TEST((run_for(varied, 500).cells == run_for(world, 500).cells));
    }
    CHECK_REFUSED(random_rule_keeping(world_of(random_pattern({0, 0, 99, 99}, 50, 1)), 0, {}),
                  "every transition");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
