// What arrives on the terminal in one piece: pictures, cells, commands and paths.

#include "life/tui/input/bursts.hpp"
#include "life/tui/input/pasting.hpp"
#include "life/tui/terminal/input/burst_buffer.hpp"
#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

bool burst_is_paste(std::string_view text)
{
    BurstBuffer burst(pattern_and_path_tests(), 1 << 20);
    burst.add(text, {});
    std::vector<Event> events;
    burst.release(events);
    return events.size() == 1 && std::holds_alternative<Paste>(events[0]);
}

} // namespace

BOOST_AUTO_TEST_SUITE(dropping)

BOOST_AUTO_TEST_CASE(loose_patterns_can_be_pasted_with_or_without_brackets)
{
    for (const char* text :
         {".##\n##.\n.#.", "0,1,1\n1,1,0\n0,1,0", "1,1,0\n0,1,1\n", "011\n110\n010", "1 1 0\n0 1 1",
          "x,y\n1,0\n2,0", "[[0,1,1],\n[1,1,0]]", "⬜⬛⬛\n⬛⬛⬜", "P1\n3 1\n1 1 1",
          "! two\n3k@!\n12O", "Generation 0:\n3 2\n.**\n**."}) {
        BOOST_TEST(std::holds_alternative<PastedPattern>(classify_paste({text}, false)), text);
        BOOST_TEST(burst_is_paste(text), text);
    }
}

BOOST_AUTO_TEST_CASE(cells_and_commands_are_never_taken_for_a_picture)
{
    BOOST_TEST(std::get<PastedText>(classify_paste({"1,0,0\n1,0,1\n1,1,0\n"}, false)).line ==
               "1,0,0 1,0,1 1,1,0");
    BOOST_TEST(std::get<PastedText>(classify_paste({"####\n1,0,0\n1,0,1\nSTART"}, false)).line ==
               "1,0,0 1,0,1; START");
    for (const char* text :
         {"1,0,0\r1,0,1\r1,1,0\r", "1,1,1\r1,1,1\rSTART\r", "stpe\r1,0,0\r1,0,1\r",
          "step\r110\r101\r", "menu\r1\r1\r1\r", "++--\r--++\r", "step 10\rstep 10\r"}) {
        BOOST_TEST(!burst_is_paste(text), text);
    }
}

BOOST_AUTO_TEST_CASE(a_dropped_path_is_known_however_it_is_quoted)
{
    const Scratch scratch;
    const std::string path = scratch.write("it's mine.rle", "3o!");
    const std::string& folder = scratch.folder();
    for (const std::string& text :
         {path, '"' + path + "\" ", "'" + folder + "/it'\\''s mine.rle' ",
          folder + "/it\\'s\\ mine.rle ", "file://" + folder + "/it%27s%20mine.rle",
          "file://localhost" + path}) {
        BOOST_TEST(std::get<PastedPath>(classify_paste({text}, false)).path == path);
        BOOST_TEST(burst_is_paste(text), text);
    }
    BOOST_TEST(std::get<PastedText>(classify_paste({"file://" + path}, true)).line ==
               '"' + path + '"');
    BOOST_TEST(!burst_is_paste(folder + "/missing.rle"));
}

BOOST_AUTO_TEST_CASE(a_dropped_file_opens_once_the_player_agrees)
{
    for (const bool plain : {false, true}) {
        PtyPlayer player(
            {.arguments = plain ? std::vector<std::string>{"--plain"} : std::vector<std::string>{},
             .files = {{"my own.txt", ".##\n##.\n.#.\n"}}});
        BOOST_TEST_REQUIRE(player.sees(plain ? "START" : "Gen 0"));
        player.type(player.scratch().folder() + "/my\\ own.txt " + (plain ? "\r" : ""));
        BOOST_TEST(player.sees("Open my own.txt?"));
        player.type(plain ? "y\r" : "y");
        BOOST_TEST(player.sees("Loaded my own.txt: 5 cells."));
    }
}

BOOST_AUTO_TEST_CASE(a_paste_of_several_patterns_offers_the_choice)
{
    const std::string log = "x = 3, y = 1\n3o!\ndepth 9\n#N Block\nx = 2, y = 2\n2o$2o!\n";
    PtyPlayer player;
    BOOST_TEST_REQUIRE(player.sees("Gen 0"));
    player.paste(log);
    BOOST_TEST(player.sees("2 patterns in the paste"));
    BOOST_TEST(player.sees("Block, 2x2, 4 cells"));
    player.enter("3");
    BOOST_TEST(player.sees("1: blinker"));
    player.paste(log);
    BOOST_TEST(player.sees("2 patterns in the paste"));
    player.type(std::string(keys::down) + "\r");
    BOOST_TEST(player.sees("Enter"));
    player.type("\r");
    BOOST_TEST(player.sees("Pop 4"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
