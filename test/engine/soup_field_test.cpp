#include "life/engine/soup/soup_field.hpp"

#include "life/core/pattern/builder.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

Pattern cells_in_field(const SoupField& field)
{
    PatternBuilder builder;
    const Rect area = field.extent();
    for (Coord y = area.top; y <= area.bottom; ++y) {
        for (Coord x = area.left; x <= area.right; x += strip_width) {
            builder.add_bits({x, y}, field.row_at({x, y}));
        }
    }
    return builder.build();
}

} // namespace

BOOST_AUTO_TEST_SUITE(soup_field)

BOOST_AUTO_TEST_CASE(it_follows_the_reference_on_every_instruction_set)
{
    for (const char* rule : {"B3/S23", "B36/S23", "B2/S34H", "B2/S013V", "B2-a/S12"}) {
        // It is taller than a window, and lies across the middle band.
        const Pattern soup = random_pattern(Rect::centred(30, 70).moved(SoupField::middle), 35, 7);
        const Pattern expected = reference_advance(world_of(soup, rule), 32).cells.live();
        for (const Target target : supported_targets()) {
            if (!SoupField::can_run(parse_rule(rule), target)) {
                continue;
            }
            BOOST_TEST_INFO_SCOPE(rule << " on " << name_of(target));
            SoupField field(parse_rule(rule), target);
            field.load(Pattern::filled({0, 0, 99, 99}), SoupField::middle);
            field.advance(3);
            field.load(soup, soup.bounds()->centre());
            field.advance(8);
            BOOST_TEST(cells_in_field(field) == expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_gives_up_at_each_edge_and_then_loads_again)
{
    if (!SoupField::can_run({}, best_target())) {
        return;
    }
    SoupField field({}, best_target());
    Pattern ship = pattern_from({".O..O", "O....", "O...O", "OOOO."});
    for (int turn = 0; turn < 4; ++turn) {
        field.load(ship = ship.rotated_clockwise(), SoupField::middle);
        BOOST_TEST(!field.overflowed());
        for (int round = 0; round < 30; ++round) {
            field.advance(SoupField::most_steps);
        }
        BOOST_TEST(field.overflowed());
    }
    field.load(pattern_from({"OOO"}), SoupField::middle);
    BOOST_TEST(field.advance(SoupField::most_steps) == 1);
    BOOST_TEST(field.asleep());
    BOOST_TEST(cells_in_field(field).population() == 3);
}

BOOST_AUTO_TEST_CASE(it_declines_b0_and_more_states)
{
    BOOST_TEST(!SoupField::can_run(parse_rule("B03/S23"), best_target()));
    BOOST_TEST(!SoupField::can_run(parse_rule("B2/S/C3"), best_target()));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
