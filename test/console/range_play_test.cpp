#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <fmt/format.h>

namespace life {

BOOST_FIXTURE_TEST_SUITE(playing_range_rules, Transcript)

BOOST_AUTO_TEST_CASE(back_and_undo_return_to_the_same_cells)
{
    run("load jitterbug; step 7");
    const Pattern earlier = cells();
    run("step 80");
    BOOST_TEST((cells() == earlier.translated({8, 0})));
    run("back 80");
    BOOST_TEST((cells() == earlier));
    run("rule Life; step 3; undo; undo");
    BOOST_TEST((cells() == earlier));
    BOOST_TEST(rule() == "R4,C0,M1,S24..38,B22..31,NM");
}

BOOST_AUTO_TEST_CASE(the_hash_neighbourhood_is_no_comment_in_a_command_or_a_file)
{
    const Scratch scratch;
    run("rule R3,C5,S2-6,B3-4,N#:T40,30 # a comment; clear");
    run("draw -5,0 5,0; draw 0,-5 0,5; step 6");
    const World played = game.world();
    BOOST_TEST(played.cells.has_higher_states());
    for (const char* name : {"kept.rle", "kept.mc", "kept.game"}) {
        run(fmt::format("save {0}; clear; rule Life; load {0}", scratch.path(name)));
        BOOST_TEST(rule() == "R3,C5,S2-6,B3-4,N#:T40,30", name);
        BOOST_TEST(same_state(game.world(), played), name);
    }
}

BOOST_AUTO_TEST_CASE(what_does_not_apply_says_so_and_changes_nothing)
{
    run("load bosco");
    BOOST_TEST(says("set mutation 5", "no meaning under a range rule"));
    BOOST_TEST(says("board 9x40", "10 cells or more"));
    BOOST_TEST(says("seek block", "seek needs a two-state Life-like rule"));
    BOOST_TEST(says("rule Life:K30*,30; rule Bosco", "only on a plane, or on a torus"));
    BOOST_TEST(rule() == "B3/S23:K30*,30");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
