#include "test/support/transcript.hpp"

namespace life {

BOOST_FIXTURE_TEST_SUITE(printed_close_ups, Transcript)

BOOST_AUTO_TEST_CASE(a_printed_board_shows_counts)
{
    BOOST_TEST(says("set board 3x3; 3,0,0 4,0,0 4,1,0; set hints on; show", "+-------------+\n"
                                                                            "|  2   3b  2  |\n"
                                                                            "| O1d O2  O1d |\n"
                                                                            "|  2   3b  2  |\n"
                                                                            "+-------------+\n"
                                                                            "0-8 live neighbours"));
    BOOST_TEST(says("set board infinite; random; show", "Too many cells for counts"));
    BOOST_TEST(says("zoom 0; show", "about to be born"));
}

BOOST_AUTO_TEST_CASE(a_magnified_board_is_printed_with_a_grid)
{
    BOOST_TEST(says("set board 3x3; 4,0,0; zoom 2:1; show", "+---+---+---+\n"
                                                            "|   |OOO|   |\n"
                                                            "+---+---+---+\n"));
    BOOST_TEST(says("zoom 3:1", "2:1, 4:1 or 8:1"));
}

BOOST_AUTO_TEST_CASE(a_board_in_a_pipe_has_no_numbers)
{
    run("4,0,0");
    BOOST_TEST(run("show") == "Gen 0  Pop 1  top-left 2,0,0\n...\n.O.\n...\n\n");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
