#include "test/support/transcript.hpp"

namespace life {

BOOST_AUTO_TEST_SUITE(choosing_a_pattern)

BOOST_FIXTURE_TEST_CASE(a_person_chooses_and_a_script_is_told_how_many_there_are, Transcript)
{
    const std::string log = "test/data/cases/search-log.txt";
    BOOST_TEST(says("load " + log, "holds 2 patterns"));
    BOOST_TEST(cells().population() == Count(9));
    BOOST_TEST(game.file().path.empty());
    heard_by = Audience::console;
    BOOST_TEST(says("load " + log, "2. 6x5, 11 cells     load " + log + "/2\n3. Identify each"));
    BOOST_TEST(cells().population() == Count(9));
    BOOST_TEST(says("load " + log + "/2", "11 cells"));
    own.execute("load " + log, {.scripted = true});
    BOOST_TEST(cells().population() == Count(9));
}

BOOST_FIXTURE_TEST_CASE(identify_names_each_pattern_of_a_file_and_leaves_the_board, Transcript)
{
    BOOST_TEST(says("identify test/data/cases/search-log.txt", "1: lightweight spaceship"));
    BOOST_TEST(said.find("2: middleweight spaceship") != std::string::npos, said);
    BOOST_TEST(says("identify test/data/several.zip", "ships/glider.rle: glider"));
    BOOST_TEST(says("identify xs4_33", "block"));
    BOOST_TEST(cells().empty());
}

BOOST_FIXTURE_TEST_CASE(a_web_address_is_called_one_by_every_command_that_takes_a_name, Transcript)
{
    for (const std::string command : {"load", "place", "source", "save", "identify", ""}) {
        BOOST_TEST(says(command + " https://example.org/a.rle", "is a web address"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
