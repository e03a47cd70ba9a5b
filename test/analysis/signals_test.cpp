#include "life/analysis/building/signal.hpp"
#include "life/analysis/objects/identify.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <map>

namespace life {
namespace {

Pattern with_glider(const std::string& name, Point corner)
{
    return cells_named(name).moved_to({}) | glider_at(corner);
}

Signal signal_in(const Pattern& cells) { return identify(world_of(cells)).signal.value(); }

Pattern oriented_cells(const Pattern& cells, Orientation orientation)
{
    return oriented(piece_from(world_of(cells)), orientation).cells.live();
}

ShipTrack only_ship(const Pattern& cells) { return ships_alone_in(world_of(cells)).at(0); }

} // namespace

BOOST_AUTO_TEST_SUITE(signals)

BOOST_AUTO_TEST_CASE(reflectors_and_eaters_have_their_published_repeat_times_however_they_lie)
{
    struct Case {
        const char* name;
        Point glider;
        std::uint64_t repeat_time;
        std::optional<bool> keeps_colour;
    };
    for (const Case& known :
         {Case{"snark", {-2, -5}, 43, true}, Case{"rectifier", {-6, -8}, 106, true},
          Case{"boojum", {1, -4}, 202, true}, Case{"bouncer", {0, -7}, 24, false},
          Case{"bumper", {-14, -6}, 40, true}, Case{"eater", {-7, -8}, 14}}) {
        for (const Orientation orientation : orientations) {
            BOOST_TEST_INFO_SCOPE(known.name << ' ' << orientation.words());
            const Pattern cells =
                oriented_cells(with_glider(known.name, known.glider), orientation);
            const Signal signal = signal_in(cells);
            BOOST_TEST(signal.input.name == "glider");
            BOOST_TEST(!signal.circuit.empty());
            BOOST_TEST(signal.repeat_time.value() == known.repeat_time);
            BOOST_TEST_REQUIRE(signal.outputs.size() == (known.keeps_colour ? 1U : 0U));
            for (const SignalObject& output : signal.outputs) {
                BOOST_TEST((signal.input.ship->colour() == output.ship->colour()) ==
                           *known.keeps_colour);
                const Pattern there =
                    run_for(world_of(cells), output.generation).cells.live().cropped(output.bounds);
                BOOST_TEST((only_ship(there).lane == output.ship->lane));
                BOOST_TEST(only_ship(there).shift == output.ship->shift);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(only_oscillators_that_the_signal_comes_near_count_for_the_repeat_time)
{
    const Pattern bystander = cells_named("pentadecathlon").moved_to({90, 90});
    BOOST_TEST(signal_in(with_glider("snark", {-2, -5}) | bystander).repeat_time.value() == 43U);
    const Signal bounced = signal_in(with_glider("bouncer", {0, -7}) | bystander);
    BOOST_TEST((bounced.period == 8 && bounced.repeat_time == 24));
}

BOOST_AUTO_TEST_CASE(conduits_have_their_published_names_and_moves_however_they_lie)
{
    const std::map<std::string, Point> moves{
        {"R64", {11, 9}},     {"Fx77", {25, -8}},  {"L112", {12, -33}}, {"F116", {32, 1}},
        {"Bx125", {-9, -17}}, {"F171", {29, -17}}, {"Rx202", {7, 32}}};
    std::size_t turn = 0;
    for (const auto& [name, offset] : moves) {
        for (int trial = 0; trial < 3; ++trial) {
            const Signal signal =
                signal_in(oriented_cells(cells_named(name), orientations[turn++ % 8]));
            BOOST_TEST_REQUIRE(signal.outputs.size() == 2U);
            BOOST_TEST(signal.outputs[0].name == "glider");
            const HerschelMove move =
                move_between(signal.input.herschel.value(), signal.outputs[1].herschel.value());
            BOOST_TEST(move.turn + signal.outputs[1].generation.to_string() == name);
            BOOST_TEST(move.offset == offset);
        }
    }
    BOOST_TEST(signal_in(cells_named("f116")).repeat_time.value() == 138U);
    BOOST_TEST(signal_in(cells_named("f171")).repeat_time.value() == 227U);
    BOOST_TEST(signal_in(cells_named("syringe")).repeat_time.value() == 78U);
}

BOOST_AUTO_TEST_CASE(a_chain_of_conduits_gives_its_last_herschel)
{
    const Pattern first = cells_named("f117");
    const Pattern input = first.cropped(signal_in(first).input.bounds);
    const Signal signal = signal_in(first | (first - input).translated({40, -6}));
    BOOST_TEST(signal.outputs.back().generation == Count(234));
    BOOST_TEST(
        move_between(*signal.input.herschel, signal.outputs.back().herschel.value()).offset ==
        (Point{80, -12}));
}

BOOST_AUTO_TEST_CASE(a_spark_that_marks_the_output_is_passed_over)
{
    const Pattern conduit = cells_named("f116").moved_to({});
    const Signal signal = signal_in(conduit | pattern_from({"O..", "O..", "OOO", "..O"}, {32, 15}));
    BOOST_TEST(signal.outputs.back().bounds == (Rect{32, 15, 34, 18}));
}

BOOST_AUTO_TEST_CASE(a_stream_is_an_input_only_if_the_circuit_takes_all_of_it)
{
    const Pattern snark = with_glider("snark", {-2, -5});
    BOOST_TEST(signal_in(snark | glider_at({-13, -16})).input.bounds == (Rect{-2, -5, 0, -3}));
    BOOST_TEST(!identify(world_of(snark | glider_at({-8, -11}))).signal);
}

BOOST_AUTO_TEST_CASE(a_miss_and_a_wreck_are_no_signals)
{
    BOOST_TEST(!identify(world_of(with_glider("snark", {-60, -5}))).signal);
    BOOST_TEST(!identify(world_of(with_glider("snark", {-3, -5}))).signal);
    BOOST_TEST(!identify(world_of(cells_named("herschel") | block_at({200, 0}))).signal);
}

BOOST_AUTO_TEST_CASE(a_ship_keeps_its_lane_and_counts_through_its_phases)
{
    for (const char* name : {"glider", "lwss", "loafer", "copperhead", "sir-robin"}) {
        for (const Orientation orientation : orientations) {
            const World world = world_of(oriented_cells(cells_named(name), orientation));
            const ShipTrack first = only_ship(world.cells.live());
            for (std::uint64_t time = 1; time <= first.period; time += 3) {
                const ShipTrack later = only_ship(run_for(world, time).cells.live());
                BOOST_TEST((later.lane == first.lane));
                BOOST_TEST(relation_of(later, first).ticks == static_cast<double>(time),
                           boost::test_tools::tolerance(1e-9));
            }
        }
    }
    for (Coord phase = 0; phase < 4; ++phase) {
        const Pattern glider = run_for(world_named("glider"), phase).cells.live();
        BOOST_TEST(only_ship(glider.rotated_clockwise()).phase.value() == phase);
    }
    BOOST_TEST((only_ship(glider_at({very_far, -very_far})).lane ==
                only_ship(glider_at({})).lane + 2 * Wide{very_far}));
}

BOOST_AUTO_TEST_CASE(lanes_are_numbered_as_in_the_names_of_converters)
{
    const Signal signal = signal_in(cells_named("nw31"));
    const Point centre = signal.input.herschel.value().centre();
    BOOST_TEST(signal.outputs.back().ship->shift == (Point{-1, -1}));
    BOOST_TEST((signal.outputs.back().ship->lane - (centre.x - centre.y) == 31));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
