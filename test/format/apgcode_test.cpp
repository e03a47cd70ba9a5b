#include "life/format/patterns/apgcode.hpp"

#include "life/core/pattern/builder.hpp"
#include "life/format/patterns/object_kind.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"
#include "test/support/refusals.hpp"

namespace life {
namespace {

std::string strips_over_period(const Pattern& cells, int period)
{
    std::vector<Pattern> phases;
    for (World world = world_of(cells); period > 0; --period, world = reference_step(world)) {
        phases.push_back(world.cells.live());
    }
    return canonical_strips(phases);
}

} // namespace

BOOST_AUTO_TEST_SUITE(apgcodes)

BOOST_AUTO_TEST_CASE(columns_are_read_with_the_lowest_bit_on_top)
{
    BOOST_TEST(decode_apgcode("xq4_153") == pattern_from({"OOO", "..O", ".O."}));
    BOOST_TEST(decode_apgcode("XS4_33") == pattern_from({"OO", "OO"}));
    BOOST_TEST(decode_apgcode("xs0_0").empty());
}

BOOST_AUTO_TEST_CASE(well_known_objects_get_their_well_known_codes)
{
    BOOST_TEST(strips_over_period(pattern_from({".OO.", "O..O", ".OO."}, {-70, 9}), 1) == "696");
    BOOST_TEST(strips_over_period(pattern_from({"OOO"}), 2) == "7");
    BOOST_TEST(strips_over_period(pattern_from({".O.", "..O", "OOO"}), 4) == "153");
    BOOST_TEST(strips_over_period(pattern_from({"OOOOOOOOOO"}), 1) == "vzv");
    BOOST_TEST(strips_over_period(decode_apgcode("xp30_w33z8kqrqk8zzzx33").transposed(), 30) ==
               "w33z8kqrqk8zzzx33");
    BOOST_TEST(strips_over_period({}, 1) == "0");
}

BOOST_AUTO_TEST_CASE(gaps_take_their_shortest_form)
{
    const std::pair<Coord, const char*> gaps[] = {{1, "v0v"},      {2, "vwv"},   {3, "vxv"},
                                                  {4, "vy0v"},     {39, "vyzv"}, {40, "vyz0v"},
                                                  {83, "vyzyzy1v"}};
    for (const auto& [gap, strips] : gaps) {
        const Pattern bars =
            Pattern::filled({0, 0, 0, 4}) | Pattern::filled({gap + 1, 0, gap + 1, 4});
        BOOST_TEST(strips_over_period(bars, 1) == strips);
        BOOST_TEST(decode_apgcode(std::string("xs10_") + strips) == bars);
    }
}

BOOST_AUTO_TEST_CASE(a_code_is_the_same_from_any_orientation_and_decodes_to_one)
{
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Pattern cells = random_pattern({0, 0, 70, 13}, 4, seed);
        const std::string strips = canonical_strips({&cells, 1});
        for (const Pattern& other : {cells.rotated_clockwise(), cells.flipped_left_right(),
                                     decode_apgcode("xp2_" + strips)}) {
            BOOST_TEST(canonical_strips({&other, 1}) == strips);
            BOOST_TEST(other.population() == cells.population());
        }
    }
}

BOOST_AUTO_TEST_CASE(codes_without_cells_and_damaged_codes_are_refused)
{
    for (const char* code : {"yl144_1_16", "zz_LINEAR", "ov_p177", "xs5_33", "xp2_7y", "xp2_7_1"}) {
        BOOST_TEST(is_apgcode(code), code);
        BOOST_TEST(says(refusal_from([&] { decode_apgcode(code); }), "apgcode"));
    }
    for (const char* text : {"", "glider", "xs4_", "xs_33", "xs4_33.rle", "xs4_33 xs4_33"}) {
        BOOST_TEST(!is_apgcode(text), text);
        BOOST_TEST(says(refusal_from([&] { decode_apgcode(text); }), "apgcode"));
    }
}

BOOST_AUTO_TEST_CASE(a_prefix_gives_the_kind_and_the_measure)
{
    const auto says = [](std::string_view code, ObjectKind kind, std::uint64_t measure) {
        return object_kind(code) == kind && object_measure(code) == measure;
    };
    BOOST_TEST(says("xs4_33", ObjectKind::still_life, 4));
    BOOST_TEST(says(make_apgcode(ObjectKind::spaceship, 4, "153"), ObjectKind::spaceship, 4));
    BOOST_TEST(says(oversized_apgcode(5000), ObjectKind::oscillator, 5000));
    BOOST_TEST(says("yl144_1_16", ObjectKind::grower, 0));
    BOOST_TEST(says(slow_grower_apgcode, ObjectKind::grower, 0));
    BOOST_TEST(says("", ObjectKind::unknown, 0));
    BOOST_TEST(is_decodable("xp2_7"));
    BOOST_TEST(!is_decodable("ov_p5000"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
