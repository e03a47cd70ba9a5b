#include "life/analysis/objects/identify.hpp"

#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <map>

namespace life {
namespace {

/// "oscillator p2", "dies at 130" and so on.
std::string verdict_on(const World& world)
{
    const Identity identity = identify(world);
    std::string text(kind_name(identity.kind));
    text += identity.period ? " p" + std::to_string(*identity.period) : "";
    text += identity.speed.empty() ? "" : " " + identity.speed;
    return text + (identity.settles_at ? " at " + identity.settles_at->to_string() : "");
}

Pattern cells_of_strips(std::string_view strips)
{
    return decode_apgcode("xp1_" + std::string(strips));
}

} // namespace

BOOST_AUTO_TEST_SUITE(identifying)

BOOST_AUTO_TEST_CASE(each_kind_is_told_with_its_figures)
{
    const std::map<std::string, std::string> expected{
        {"block", "still life p1"},
        {"pulsar", "oscillator p3"},
        {"gabriels-p138", "oscillator p138"},
        {"glider", "spaceship p4 c/4 diagonal"},
        {"lightweight-spaceship", "spaceship p4 c/2 orthogonal"},
        {"loafer", "spaceship p7 c/7 orthogonal"},
        {"weekender", "spaceship p7 2c/7 orthogonal"},
        {"sir-robin", "spaceship p6 (2,1)c/6 oblique"},
        {"gosper-glider-gun", "gun p30"},
        {"b-52-bomber", "gun p104"},
        {"p44-mwss-gun", "gun p44"},
        {"r-pentomino", "methuselah at 1103"},
        {"acorn", "methuselah at 5206"},
        {"diehard", "dies at 130"},
        {"o!", "dies at 1"},
    };
    for (const auto& [name, verdict] : expected) {
        BOOST_TEST(verdict_on(world_named(name)) == verdict);
    }
    BOOST_TEST(verdict_on({}) == "dies at 0");
}

BOOST_AUTO_TEST_CASE(a_spaceship_has_its_displacement_code_and_name)
{
    const Identity glider = identify(world_of(glider_at({7, 9}).flipped_top_bottom()));
    BOOST_TEST(glider.displacement.value() == (Point{1, -1}));
    BOOST_TEST(glider.apgcode == "xq4_153");
    BOOST_TEST(glider.name == "glider");
}

BOOST_AUTO_TEST_CASE(what_ends_as_one_object_becomes_it)
{
    const Identity parent = identify(world_named("2o$o!"));
    BOOST_TEST(verdict_on(world_named("2o$o!")) == "methuselah at 1");
    BOOST_REQUIRE(parent.becomes);
    BOOST_TEST(parent.becomes->name == "block");

    const Identity sparked = identify(world_of(cells_named("pulsar").with_cell({9, 9})));
    BOOST_REQUIRE(sparked.becomes);
    BOOST_TEST(sparked.becomes->name == "pulsar");
    BOOST_TEST(!identify(world_named("r-pentomino")).becomes);
}

BOOST_AUTO_TEST_CASE(a_pseudo_still_life_is_parts_that_touch_without_need)
{
    BOOST_TEST(identify(world_of(block_at({}) | block_at({3, 0}))).pseudo);
    BOOST_TEST(!identify(world_of(block_at({}) | block_at({3, 3}))).pseudo);
    BOOST_TEST(!identify(world_named("xs10_32qr")).pseudo);
    BOOST_TEST(!identify(world_named("block")).pseudo);
}

BOOST_AUTO_TEST_CASE(a_periodic_pattern_is_measured)
{
    const PeriodStatistics pulsar = identify(world_named("pulsar")).statistics.value();
    BOOST_TEST(pulsar.min_population == 48U);
    BOOST_TEST(pulsar.max_population == 72U);
    BOOST_TEST(pulsar.heat == 128.0 / 3);

    const PeriodStatistics glider = identify(world_named("glider")).statistics.value();
    BOOST_TEST(glider.min_rule == "B3aijn/S2ae3jnr");
    BOOST_TEST(glider.max_rule == "B2ikn34-r5-n678/S0234-k5678");
}

BOOST_AUTO_TEST_CASE(a_pattern_works_at_both_ends_of_its_range_of_rules)
{
    for (const World& world :
         {world_named("loafer"), world_named("2o!", "B2/S34H"),
          world_named("xp4_272", "B01245/S0125"), world_named("blinker", "B0123478/S01234678"),
          open_pattern("brians-brain-ship").world}) {
        const Identity identity = identify(world);
        for (const std::string& rule :
             {identity.statistics.value().min_rule, identity.statistics->max_rule}) {
            World other = world;
            other.rule = parse_rule(rule);
            BOOST_TEST((other.rule != world.rule), rule);
            BOOST_TEST(identify(other).apgcode == identity.apgcode, rule);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_limit_ends_the_look)
{
    const World acorn = world_named("acorn");
    const Identity brief = identify(acorn, {}, {}, 2000);
    BOOST_TEST(kind_name(brief.kind) == "unknown");
    BOOST_TEST(brief.looked == 2000U);
    BOOST_TEST(identify(acorn, {}, {}, 5206).settles_at.value() == Count(5206));
    BOOST_TEST(kind_name(identify(world_named("space-rake"), {}, {}, 300).kind) == "rake");
}

BOOST_AUTO_TEST_CASE(generations_count_on_from_the_worlds_own)
{
    BOOST_TEST(verdict_on(run_for(world_named("diehard"), 100)) == "dies at 130");
    BOOST_TEST(verdict_on(run_for(world_named("r-pentomino"), 1000)) == "methuselah at 1103");
}

BOOST_AUTO_TEST_CASE(a_gun_is_known_after_it_has_begun_to_fire)
{
    const Identity gun = identify(run_for(world_named("gosper-glider-gun"), 217));
    BOOST_TEST(gun.period.value() == 30U);
    BOOST_TEST(gun.name == "Gosper glider gun");
    BOOST_TEST(identify(world_named("simkin-glider-gun")).name == "Simkin glider gun");
}

BOOST_AUTO_TEST_CASE(a_gap_in_the_stream_does_not_change_a_gun_s_period)
{
    const World firing = run_for(world_named("gosper-glider-gun"), 100);
    const Pattern obstacle = world_named("eater-1").cells.live().moved_to({9, 10});
    BOOST_TEST(verdict_on(run_for(world_of(firing.cells.live() | obstacle), 300)) == "gun p30");
}

BOOST_AUTO_TEST_CASE(endless_chaos_is_unknown_and_says_how_far_it_looked)
{
    const Identity chaos = identify(world_named("acorn", "B2/S"));
    BOOST_TEST(kind_name(chaos.kind) == "unknown");
    BOOST_TEST(chaos.looked > 1000U);
}

BOOST_AUTO_TEST_CASE(quadratic_growth_is_a_breeder_if_the_limit_lets_it_be_seen)
{
    BOOST_TEST(kind_name(identify(world_named("max")).kind) == "breeder");
    BOOST_TEST(kind_name(identify(world_named("max"), {}, {}, 600).kind) == "unknown");
}

BOOST_AUTO_TEST_CASE(puffers_far_apart_are_not_one_if_the_gliders_of_one_reach_the_other)
{
    const Pattern ping_pong =
        cells_named("1148bo$1148b2o1076$145bo$144bo$144b3o158$3bo$b2o$o$bo182353$"
                    "210513bo$210512bo$210512b3o141$210354bo$210353b3o$210355bo!");
    BOOST_TEST(kind_name(identify(world_of(ping_pong)).kind) == "unknown");
}

BOOST_AUTO_TEST_CASE(mod_volatility_and_symmetry)
{
    const auto figures = [](const std::string& name) {
        const PeriodStatistics statistics = identify(world_named(name)).statistics.value();
        return fmt::format("{} {:.2f} {}", statistics.mod, statistics.volatility,
                           statistics.symmetry);
    };
    BOOST_TEST(figures("block") == "1 0.00 D8_4");
    BOOST_TEST(figures("tub") == "1 0.00 D8_1");
    BOOST_TEST(figures("beehive") == "1 0.00 D4_+2");
    BOOST_TEST(figures("boat") == "1 0.00 D2_x");
    BOOST_TEST(figures("hat") == "1 0.00 D2_+1");
    BOOST_TEST(figures("snake") == "1 0.00 C2_4");
    BOOST_TEST(figures("spiral") == "1 0.00 C4_1");
    BOOST_TEST(figures("blinker") == "1 0.80 D4_+1");
    BOOST_TEST(figures("beacon") == "2 0.25 D4_x4");
    BOOST_TEST(figures("pulsar") == "3 0.73 D8_1");
    BOOST_TEST(figures("pentadecathlon") == "15 1.00 D4_+2");
    BOOST_TEST(figures("pinwheel") == "1 0.20 C1");
    BOOST_TEST(figures("glider") == "2 1.00 C1");
    BOOST_TEST(figures("copperhead") == "10 1.00 D2_+2");
    BOOST_TEST(figures("snark-loop") == "232 0.77 C1");
}

BOOST_AUTO_TEST_CASE(objects_that_part_company_have_settled_but_are_not_one_thing)
{
    BOOST_TEST(verdict_on(world_of(block_at({}) | glider_at({10, 10}))) == "unknown at 0");
}

BOOST_AUTO_TEST_CASE(objects_far_apart_are_one_oscillator_without_a_code)
{
    const World world =
        world_of(cells_named("blinker") | cells_named("pulsar").moved_to({very_far, 0}));
    BOOST_TEST(verdict_on(world) == "oscillator p6");
    BOOST_TEST(identify(world).apgcode == "");
}

BOOST_AUTO_TEST_CASE(other_two_state_rules_are_covered)
{
    BOOST_TEST(verdict_on(open_pattern("seeds-moon").world) == "spaceship p1 c orthogonal");
    BOOST_TEST(verdict_on(open_pattern("highlife-bomber").world) == "spaceship p48 c/6 diagonal");
    BOOST_TEST(verdict_on(world_named("2o!", "B2/S34H")) == "oscillator p2");
    BOOST_TEST(verdict_on(world_named("2o!", "B2-a/S12")) == "still life p1");
}

BOOST_AUTO_TEST_CASE(bounded_grids_are_covered)
{
    BOOST_TEST(verdict_on(world_named("block", "B3/S23:P8,8")) == "still life p1");
    BOOST_TEST(identify(world_named("blinker", "B3/S23:K10*,10")).name == "blinker");
    BOOST_TEST(verdict_on(world_named("glider", "B3/S23:T12,12")) == "spaceship p4 c/4 diagonal");

    const World boxed = world_of(glider_at({}), "B3/S23:P20,20");
    const Count settles_at = identify(boxed).settles_at.value();
    BOOST_TEST(run_for(boxed, settles_at).cells.live() == block_at({8, 8}));
    BOOST_TEST(run_for(boxed, settles_at - 1).cells.live() != block_at({8, 8}));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_analysed_is_refused_by_name)
{
    World mutating = world_named("block");
    mutating.mutation.threshold = 5;
    BOOST_TEST(!can_analyse(mutating));
    CHECK_REFUSED(identify(mutating), "mutation is on");
    CHECK_REFUSED(identify(world_of(Pattern::filled(Rect::centred(1 << 20, 1 << 20)))),
                  "too large");
    BOOST_CHECK_THROW(identify(world_named("acorn"), {}, spent_budget()), Cancelled);
}

BOOST_AUTO_TEST_CASE(every_named_object_has_the_code_that_it_is_listed_under)
{
    for (const auto& [code, name] : name_tables().objects) {
        const Pattern turned = decode_apgcode(code).rotated_clockwise();
        BOOST_TEST(identify(world_of(turned)).apgcode == code);
        BOOST_TEST(common_name(run_for(world_of(turned), 1).cells.live(), {}) == name);
    }
}

BOOST_AUTO_TEST_CASE(every_named_gun_and_methuselah_does_what_it_is_known_for)
{
    const std::map<std::string_view, std::uint64_t> gun_periods{
        {"Gosper glider gun", 30}, {"Simkin glider gun", 120}, {"new gun", 46}};
    const std::map<std::string_view, std::uint64_t> lifespans{
        {"R-pentomino", 1103},     {"acorn", 5206},
        {"diehard", 130},          {"B-heptomino", 148},
        {"pi-heptomino", 173},     {"Herschel", 128},
        {"century", 103},          {"thunderbird", 243},
        {"rabbits", 17331},        {"bunnies", 17332},
        {"Lidka", 29053},          {"Iwona", 28786},
        {"Justyna", 26458},        {"blom", 23314},
        {"multum in parvo", 3933}, {"gliders by the dozen", 184},
        {"switch engine", 3911},   {"T-tetromino", 9},
        {"stairstep hexomino", 63}};
    for (const auto& [strips, name] : name_tables().shapes) {
        const World world = world_of(cells_of_strips(strips).transposed());
        BOOST_TEST(common_name(world.cells.live(), {}) == name);
        if (gun_periods.contains(name)) {
            BOOST_TEST(verdict_on(world) == "gun p" + std::to_string(gun_periods.at(name)));
        } else {
            const Count lifespan = lifespans.at(name);
            BOOST_TEST(find_settling(run_for(world, lifespan - 1), 1).value().generation ==
                       lifespan);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_name_holds_only_where_the_object_behaves_as_in_life)
{
    BOOST_TEST(common_name(glider_at({}), parse_rule("HighLife")) == "glider");
    BOOST_TEST(common_name(block_at({}), parse_rule("Seeds")) == "");
    BOOST_TEST(common_name(cells_named("r-pentomino"), parse_rule("HighLife")) == "");
    BOOST_TEST(common_name(block_at({}), parse_rule("B03/S23")) == "");
    BOOST_TEST(common_name({}, {}) == "");
    BOOST_TEST(common_name(Pattern::filled(whole_plane), {}) == "");
}

BOOST_AUTO_TEST_CASE(an_offset_must_carry_the_spores_along_with_the_cells)
{
    World world = world_of(pattern_from({"OO", "O."}));
    world.spores = pattern_from({"O"}, {1, 1});
    World moved = world.translated({5, -7});
    BOOST_TEST((offset_between(world, moved) == Point{5, -7}));
    moved.spores = {};
    BOOST_TEST(!offset_between(world, moved).has_value());
}

BOOST_AUTO_TEST_CASE(a_name_takes_the_article_that_suits_it)
{
    BOOST_TEST(with_article("block") == "a block");
    BOOST_TEST(with_article("eater 1") == "an eater 1");
    BOOST_TEST(with_article("eater 1", true) == "one eater 1");
    BOOST_TEST(with_article("Kok's galaxy", true) == "Kok's galaxy");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
