#include "test/support/club_folder.hpp"

#include <boost/test/unit_test.hpp>
#include <csignal>
#include <regex>

namespace life {
namespace {

using namespace std::chrono_literals;

int generation_on(const PtyPlayer& player)
{
    const std::string status = player.row(-3);
    std::smatch number;
    return std::regex_search(status, number, std::regex(R"(Gen (\d+) )")) ? std::stoi(number[1])
                                                                          : -1;
}

/// Ann has shared a blinker, and Bob, a guest, has joined her.
struct TwoAtABoard : ClubFolder {
    PtyPlayer ann{seat("ann", {"-c", "1,0,0 4,0,0 4,0,1; share park"})};
    const bool is_shared = ann.sees("Shared.");
    PtyPlayer bob{seat("bob", {"--guest", "-c", "join park"})};

    TwoAtABoard()
    {
        BOOST_TEST_REQUIRE((is_shared && bob.sees("[you] ann") && ann.sees("[you] bob")));
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(club_screens, TwoAtABoard)

BOOST_AUTO_TEST_CASE(who_shows_a_picture_and_enter_joins)
{
    PtyPlayer cy(seat("cy"));
    BOOST_TEST_REQUIRE(cy.sees("2 other players here now"));
    cy.enter("who");
    BOOST_TEST_REQUIRE(cy.sees("ann's; ann and bob there"));
    BOOST_TEST((cy.shows("generation 0, 3 cells") && cy.shows("█")));
    cy.type(keys::enter);
    BOOST_TEST(cy.sees("[2 park]"));
    BOOST_TEST(cy.sees("Pop 3"));
    bob.enter("tab new; share another");
    BOOST_TEST(cy.sees("bob has shared a board. Type: join another"));
}

BOOST_AUTO_TEST_CASE(edits_cursors_and_selections_show_without_a_key)
{
    ann.enter("zoom 0; goto 0,0");
    bob.enter("toggle 8,4; select 10,-5 13,-3; goto 8,4");
    BOOST_TEST(ann.sees("Pop 4"));
    BOOST_TEST(ann.sees("┌────────┐"));
    BOOST_TEST(ann.until([&] {
        const auto cursor = ann.find("()");
        return cursor && ann.row(cursor->y - 1).find("bob") != std::string::npos;
    }));
    bob.signal(SIGKILL);
    BOOST_TEST(ann.loses("bob"));
}

BOOST_AUTO_TEST_CASE(one_key_follows_a_view_until_the_player_moves)
{
    ann.enter("goto 1,500,500; zoom 2");
    bob.type("\a");
    BOOST_TEST(bob.sees("1,500,500"));
    BOOST_TEST(bob.sees("you [ann]"));
    BOOST_TEST(bob.sees("1:4"));
    bob.type(keys::up);
    BOOST_TEST(bob.sees("[you] ann"));
    ann.enter("goto 1,900,900; 1,900,900");
    BOOST_TEST(bob.sees("Pop 4"));
    bob.watch(300ms);
    BOOST_TEST(!bob.shows("1,900,900"));
}

BOOST_AUTO_TEST_CASE(a_locked_board_shows_the_owners_view)
{
    ann.enter("share park locked; goto 1,70,70");
    BOOST_TEST_REQUIRE(ann.sees("Only you"));
    BOOST_TEST(bob.sees("1,70,70"));
    PtyPlayer cy(seat("cy", {"-c", "join park"}));
    BOOST_TEST(cy.sees("1,70,70"));
    ann.enter("goto 1,80,80");
    BOOST_TEST(cy.sees("1,80,80"));
    cy.type(".");
    BOOST_TEST(cy.sees("ann has locked this board"));
}

BOOST_AUTO_TEST_CASE(a_stopped_player_holds_up_nobody_and_then_catches_up)
{
    bob.enter("speed 16; START");
    BOOST_TEST_REQUIRE(ann.sees("running"));
    BOOST_TEST(ann.sees("16/s"));
    bob.signal(SIGSTOP);
    // That is longer than a run lasts unless somebody keeps it going.
    BOOST_TEST(ann.until([&] { return generation_on(ann) > 56; }));
    ann.enter("stop; 1,9,9");
    BOOST_TEST_REQUIRE(ann.sees("Pop 4"));
    bob.signal(SIGCONT);
    BOOST_TEST(bob.sees("Pop 4"));
    BOOST_TEST(bob.sees("paused"));
    BOOST_TEST(generation_on(bob) == generation_on(ann));
}

BOOST_AUTO_TEST_CASE(the_board_pauses_when_the_last_player_has_gone)
{
    ann.enter("speed 64; START");
    BOOST_TEST_REQUIRE(bob.sees("running"));
    ann.type(keys::quit);
    BOOST_TEST(ann.wait_for_exit() == 0);
    const int seen = generation_on(bob);
    BOOST_TEST(bob.until([&] { return generation_on(bob) > seen + 200; }));
    bob.signal(SIGKILL);
    bob.wait_for_exit();
    BOOST_TEST_REQUIRE(
        eventually([&] { return play("cy", "who").out.find("bob") == std::string::npos; }));
    PtyPlayer cy(seat("cy", {"-c", "join park"}));
    BOOST_TEST_REQUIRE(cy.sees("You joined"));
    BOOST_TEST(cy.sees("paused"));
    BOOST_TEST(generation_on(cy) > seen);
}

BOOST_AUTO_TEST_CASE(a_challenge_and_each_move_reach_the_rival)
{
    ann.enter("duel with bob");
    BOOST_TEST_REQUIRE(bob.sees("ann challenges you"));
    bob.enter("duel with ann");
    BOOST_TEST_REQUIRE(bob.sees("Waiting for ann"));
    BOOST_TEST_REQUIRE(ann.sees("After flip"));
    ann.type(keys::enter);
    BOOST_TEST(ann.sees("Waiting for bob"));
    BOOST_TEST_REQUIRE(bob.sees("After flip"));
    bob.type(keys::enter);
    BOOST_TEST(ann.sees("Move 2 of 30"));
}

BOOST_AUTO_TEST_CASE(the_library_has_the_clubs_patterns_first)
{
    add("line.rle", "#C Seven in a row.\nx = 7, y = 1\n7o!\n");
    bob.type("/");
    BOOST_TEST(bob.sees("The club's"));
    BOOST_TEST_REQUIRE(bob.sees("Seven in a row."));
    bob.enter("");
    bob.enter("goto 0,9; drop");
    BOOST_TEST(ann.sees("Pop 10"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
