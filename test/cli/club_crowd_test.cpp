// Several real programs at one board, against a plain replay of its log.

#include "life/format/library/library.hpp"
#include "life/game/club/board_log.hpp"
#include "test/support/club_folder.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>
#include <csignal>
#include <deque>
#include <filesystem>
#include <fmt/format.h>
#include <random>

namespace life {
namespace {

/// Goes tick by tick, and knows nothing of speeds, engines or going back.
World plain_replay(World world, const Table& log)
{
    const auto advance_to = [&](std::int64_t generation) {
        while (world.generation < static_cast<std::uint64_t>(generation)) {
            world = reference_step(world);
        }
    };
    std::optional<ClubTime> run_ends;
    for (const Fields& entry : log) {
        const std::string& kind = entry[0].text;
        const ClubTime time = entry[3].number;
        advance_to(kind == "step" ? entry[1].number + entry[2].number
                   : run_ends     ? entry[1].number
                                  : 0);
        if (kind == "edit") {
            const Patch patch = Patch::parse(entry[2].text);
            world.cells = (world.cells.live() - patch.area) | patch.cells.live();
        } else if (kind == "slow step") {
            world = BoardState::parse(entry[2].text, 0).moment.world;
        }
        if (run_ends <= time || kind == "stop" || kind.ends_with("step")) {
            run_ends.reset();
        }
        if (kind == "start" || (run_ends && kind != "edit")) {
            run_ends = time + BoardState::lease;
        }
    }
    return world;
}

/// A player at the full screen or the line console.
class CrowdMember {
public:
    CrowdMember(const ClubFolder& club, const std::string& name, bool full_screen)
        : seat_(club.seat(name, {"-c", "join park"}))
    {
        if (!full_screen) {
            seat_.arguments.emplace_back("--plain");
        }
        arrive();
    }

    void arrive()
    {
        player_.emplace(seat_);
        BOOST_TEST_REQUIRE(player_->sees("You joined"));
    }

    void send(const std::string& line) { player_->enter(line); }
    void signal(int number) { player_->signal(number); }

    /// Waits for all that was sent, and gives the board as the player has it then.
    World board()
    {
        const std::string file = player_->scratch().path(fmt::format("{}.rle", ++saves_));
        send(fmt::format("save {}.rle", saves_));
        BOOST_TEST_REQUIRE(player_->until([&] { return std::filesystem::exists(file); }));
        return open_pattern(file).world;
    }

private:
    Seat seat_;
    std::optional<PtyPlayer> player_;
    int saves_ = 0;
};

bool is_same_game(const World& a, const World& b)
{
    return a.generation == b.generation && a.cells == b.cells;
}

class Crowd {
public:
    explicit Crowd(unsigned seed) : random_(seed)
    {
        club_.play("ann",
                   fmt::format("rule B3/S23:T48,48; random 48x48 35 {}; speed 64; share park\n"
                               "save first.rle",
                               seed));
        // The log itself is cut short by snapshots.
        club_.run_sql("CREATE TABLE whole_log AS SELECT * FROM log");
        club_.run_sql("CREATE TRIGGER keep AFTER INSERT ON log BEGIN INSERT INTO whole_log"
                      " SELECT * FROM log WHERE number = new.number; END");
        // On a busy machine any step may count as slow, and so replace the board.
        club_.run_sql(
            "CREATE TRIGGER keep_slow AFTER INSERT ON snapshots BEGIN INSERT INTO whole_log"
            " VALUES (1, new.number, 0, 'slow step', 0, 0, new.state); END");
        for (int number = 0; number < size; ++number) {
            members_.emplace_back(club_, fmt::format("p{}", number), number < with_screens);
        }
    }

    /// All make changes at once, and in half of the rounds one is killed meanwhile.
    void play_round(int round)
    {
        const auto last_cell = [&](int number) { return Point{round - 24, number + 20}; };
        for (int number = 0; number < size; ++number) {
            for (int count = below(8); count >= 0; --count) {
                members_[number].send(random_line(number < with_screens));
            }
            members_[number].send(
                fmt::format("toggle {},{}", last_cell(number).x, last_cell(number).y));
        }
        const int victim = below(2 * size);
        for (int number = 0; number < size; ++number) {
            if (number == victim) {
                members_[number].signal(SIGKILL);
                members_[number].arrive();
            } else {
                members_[number].board();
                shown_as_made_ = shown_as_made_.with_cell(last_cell(number), true);
            }
        }
    }

    void check_boards()
    {
        club_.play("ann", "join park; step");
        const World first = open_pattern(club_.host().path("ann/first.rle")).world;
        const World expected = plain_replay(first, whole_log());
        for (CrowdMember& member : members_) {
            BOOST_TEST_REQUIRE(eventually([&] { return is_same_game(member.board(), expected); }));
        }
    }

    void check_log() const
    {
        Pattern missing = shown_as_made_;
        for (const Fields& entry : whole_log()) {
            const Pattern area =
                entry[0].text == "edit" ? Patch::parse(entry[2].text).area : Pattern{};
            missing = area.population() == 1 ? missing - area : missing;
        }
        BOOST_TEST(missing.empty());
        BOOST_TEST(club_.run_sql("SELECT 1 FROM snapshots WHERE number > 1").size() == 1U);
    }

private:
    static constexpr int size = 4;
    static constexpr int with_screens = 2;

    int below(unsigned bound) { return static_cast<int>(random_() % bound); }

    std::string random_line(bool has_screen)
    {
        const int x = below(36) - 18;
        const std::string cell = fmt::format("{},{}", x, below(36) - 18);
        const std::array<std::string, 6> lines{"toggle " + cell + "; undo; redo",
                                               "place glider " + cell +
                                                   (has_screen ? "; drop" : ""),
                                               fmt::format("step {}", 1 + below(5)),
                                               has_screen ? "START" : "START 3",
                                               has_screen ? "speed 128; START" : "kill " + cell,
                                               "toggle " + cell + "; undo"};
        return lines.at(below(lines.size()));
    }

    Table whole_log() const
    {
        return club_.run_sql(
            "SELECT kind, generation, detail, time FROM whole_log ORDER BY number");
    }

    std::mt19937 random_;
    ClubFolder club_;
    std::deque<CrowdMember> members_;
    Pattern shown_as_made_;
};

} // namespace

BOOST_AUTO_TEST_SUITE(club_crowd)

BOOST_AUTO_TEST_CASE(everybody_sees_what_a_plain_replay_gives_and_no_edit_is_lost)
{
    for (const unsigned seed : {1, 2}) {
        Crowd crowd(seed);
        for (int round = 1; round <= 16; ++round) {
            BOOST_TEST_INFO_SCOPE("seed " << seed << ", round " << round);
            crowd.play_round(round);
            if (round % 4 == 0) {
                crowd.check_boards();
            }
        }
        crowd.check_log();
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
