#include "life/console/keys/keymap.hpp"
#include "life/core/text.hpp"
#include "test/support/player.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace life {
namespace {

/// One press of a key, and what it must bring to the screen.
struct KeyTrial {
    Key key;
    std::string_view situation;
    /// Typed first, on a board with a glider whose top-left is at the cursor, 4,0,0.
    std::string_view before;
    std::string_view expected;
    /// Typed after the key, if its effect does not show by itself.
    std::string_view after;
};

constexpr std::string_view always = "always";
constexpr std::string_view running = "running";
constexpr std::string_view floating = "floating";
constexpr std::string_view selecting = "selecting";

constexpr auto key_trials = std::to_array<KeyTrial>({
    {key::enter, floating, "clear; place block\r", "Pop 4"},
    {key::enter, running, "START\r", " 4,0,1 ", "\033[B"},
    {key::enter, "step done", "puzzle corner\r4,0,0\r!", "Puzzle 2"},
    {key::enter, "duel", "duel friend 1\r", "Second player: "},
    {key::enter, "duel over", "duel hard 1\r..............................", "Move 1 of 30"},
    {U'!', "challenge", "daily 2027-01-04\r.", "life daily 2027-01-04"},
    {key::enter, "step astray", "puzzle corner\r4,9,9\r", "Pop 3"},
    {key::enter, "nothing to run", "learn gliders\r", "The question is waiting"},
    {control('R'), "learning", "puzzle corner\r4,0,0\r", "Cells changed: 0"},
    {U'!', "learning", "puzzle corner\r", "As you drew it"},
    {U'?', "learning", "puzzle corner\r", "Hint:"},
    {key::enter, always, "", "running"},
    {control('G'), "shared", "share mine\r", "nobody else is at this board"},
    {key::up, floating, "place block\r", " 1,0,0 "},
    {key::down, floating, "place block\r", " 4,0,1 "},
    {key::left, floating, "place block\r", " 3,0,0 "},
    {key::right, floating, "place block\r", " 4,1,0 "},
    {key::up, running, "START\r", " 1,0,1 "},
    {key::down, running, "START\r", " 4,0,2 "},
    {key::left, running, "START\r", " 3,1,0 "},
    {key::right, running, "START\r", " 4,2,0 "},
    {key::up, always, "", " 1,0,0 "},
    {key::down, always, "", " 4,0,1 "},
    {key::left, always, "", " 3,0,0 "},
    {key::right, always, "", " 4,1,0 "},
    {key::control_up, always, "", " 1,0,9 "},
    {key::control_down, always, "", " 4,0,10 "},
    {key::control_left, always, "", " 3,9,0 "},
    {key::control_right, always, "place block\r", " 4,10,0 "},
    {U'*', always, "", "Selected the glider: 3x3, 5 cells."},
    {key::f7, selecting, "place block 9,9; select 8,8 12,12\r", "with 4 cells"},
    {U' ', floating, "clear; place r-pentomino\r", "Pop 6", "\r"},
    {U'\\', "many states", "rule /2/3\r", "2 dying]"},
    {U'@', "many states", "clear; rule /2/3\r", "0 dead]"},
    {U' ', always, "", "Gen 1 "},
    {key::tab, always, "", "Gen 100 "},
    {U',', floating, "place glider\r", "hase -1 "},
    {U'%', always, "", "Preview: with this cell, "},
    {U'`', "several tabs", "tab new\r", "Pop 5"},
    {U'&', always, "", " Seek ", "block 9,9\r"},
    {control('K'), always, "", "Tracking the glider"},
    {U',', always, "step 8\r", "Gen 7 "},
    {key::back_tab, always, "step 108\r", "Gen 8 "},
    {key::shift_up, always, "", " 1,0,9 "},
    {key::shift_down, always, "", " 4,0,10 "},
    {key::shift_left, always, "", " 3,19,0 "},
    {key::shift_right, always, "", " 4,20,0 "},
    {key::page_up, always, "", " 1,0,9 "},
    {key::page_down, always, "", " 4,0,10 "},
    {U'+', always, "", " 16/s"},
    {U'=', always, "", " 16/s"},
    {U'-', always, "", " 8/s"},
    {U']', always, "zoom 1:8\r", "zoom 1:4 "},
    {U'[', always, "", "zoom 1:2 "},
    {U'.', always, "", "Pop 6"},
    {key::home, always, "goto 2,9,9\r", " 4,0,1 ", "\033[B"},
    {control('F'), always, "", " 4,1,1 "},
    {control('T'), always, "", "Following"},
    {control('R'), always, "", "Back at the board"},
    {control('Z'), always, "", "Pop 0"},
    {control('Y'), always, "1,9,9; undo\r", "Pop 6"},
    {key::f4, always, "", "stretch"},
    {key::del, selecting, "select all\r", "Pop 0"},
    {control('C'), selecting, "select all\r", "Copied 5"},
    {control('X'), always, "select all\r", "Pop 0"},
    {control('V'), always, "select all; copy\r", "Enter drop"},
    {U'>', always, "select all\r", "4,0,0 is alive", "why 0,0\r"},
    {U'<', always, "select all\r", "4,2,0 is alive", "why 2,0\r"},
    {U'}', selecting, "select all\r", "Advanced the selection by 1 tick"},
    {U'{', selecting, "place glider 20,20; select object 21,21\r", "lane -1, phase 3"},
    {U'|', always, "select all\r", "4,0,1 is alive", "why 0,1\r"},
    {U'~', always, "select all\r", "4,0,0 is alive", "why 0,0\r"},
    {U'?', always, "", " Help "},
    {key::f1, always, "", " Help "},
    {key::f2, always, "", " Menu "},
    {U'/', always, "", " Library"},
    {key::f3, always, "", "4,0,0 is dead"},
    {key::f5, always, "", "live neighbours"},
    {key::f6, always, "", "This is a glider"},
    {key::f7, always, "", " Census "},
    {key::f8, always, "", " Population "},
    {key::f9, always, "", " Report "},
    {control('O'), always, "", " Load "},
    {control('S'), always, "", "Save as:"},
    {control('Q'), always, "", "Quit with unsaved edits?"},
});

/// What an xterm sends.
std::string bytes_of(Key pressed)
{
    constexpr std::array sequences{"[A",    "[B",    "[C",    "[D",    "[1;2A", "[1;2B", "[1;2C",
                                   "[1;2D", "[1;5A", "[1;5B", "[1;3C", "[1;5D", "[H",    "[F",
                                   "[5~",   "[6~",   "[3~",   "[Z",    "OP",    "OQ",    "OR",
                                   "OS",    "[15~",  "[17~",  "[18~",  "[19~",  "[20~",  "[21~"};
    return pressed < key::up ? encode_utf8({&pressed, 1})
                             : std::string("\033") + sequences.at(pressed - key::up);
}

} // namespace

BOOST_AUTO_TEST_SUITE(key_table)

BOOST_AUTO_TEST_CASE(every_key_does_what_it_is_bound_to)
{
    for (const Binding& binding : key_bindings()) {
        BOOST_TEST_CONTEXT(key_name_in_help(binding.key) << ", for " << binding.command.text)
        {
            const auto* trial = std::ranges::find_if(key_trials, [&](const KeyTrial& known) {
                return known.key == binding.key && known.situation == binding.situation;
            });
            BOOST_TEST_REQUIRE((trial != key_trials.end()), "no test presses this key");
            Seat seat{.arguments = {"-c", "place bo$2bo$3o! 0,0"}};
            if (binding.situation == "shared") {
                seat.arguments.insert(seat.arguments.end(), {"--club", "club"});
            }
            PtyPlayer player(seat);
            BOOST_REQUIRE(player.sees("Pop 5"));
            player.type(std::string(trial->before) + bytes_of(binding.key) +
                        std::string(trial->after));
            BOOST_TEST(player.sees(trial->expected));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_seek_key_tries_the_floating_piece)
{
    PtyPlayer player({.arguments = {"-c", "place bo$2bo$3o! 0,0"}});
    BOOST_REQUIRE(player.sees("Pop 5"));
    player.type("goto 9,9; place block\r&");
    BOOST_TEST(player.sees("nothing is left"));
}

BOOST_AUTO_TEST_CASE(the_help_shows_every_key_but_a_clubs)
{
    PtyPlayer player({.arguments = {"-c", "help"}, .height = 60});
    BOOST_REQUIRE(player.sees("history, complete"));
    for (const Binding& binding : key_bindings()) {
        BOOST_TEST(player.shows(' ' + key_name_in_help(binding.key) + ' ') ==
                       (binding.situation != "shared"),
                   key_name_in_help(binding.key));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
