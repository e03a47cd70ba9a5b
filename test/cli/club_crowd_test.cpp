// Several real programs at one board, against a plain replay of its log.

#include "life/format/library/library.hpp"
#include "life/game/club/board_log.hpp"
#include "test/support/club_folder.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>
#include <csignal>
#include <filesystem>
#include <fmt/format.h>
#include <list>
#include <random>

namespace life {
namespace {

/// Knows nothing of clocks, leases, snapshots or engines.
World plain_replay(World world, const Table& log)
{
    bool running = false;
    for (const Fields& entry : log) {
        const std::string& kind = entry[0].text;
        const auto advance = [&](std::int64_t ticks) {
            world =
                reference_advance(world, static_cast<unsigned>(std::max<std::int64_t>(ticks, 0)));
        };
        advance(running ? entry[1].number - static_cast<std::int64_t>(world.generation.saturated())
                        : 0);
        if (kind == "edit") {
            const Patch patch = Patch::parse(entry[2].text);
            world.cells = (world.cells.live() - patch.area) | patch.cells.live();
        } else if (kind == "step") {
            advance(entry[2].number);
        }
        running = kind == "start" || (running && kind != "stop" && kind != "step");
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

void play_crowd(unsigned seed)
{
    std::mt19937 random(seed);
    const auto below = [&](unsigned bound) { return static_cast<int>(random() % bound); };
    const ClubFolder club;
    club.play("ann", fmt::format("rule B3/S23:T48,48; random 48x48 35 {}; speed 64; share park\n"
                                 "save first.rle",
                                 seed));
    const World first = open_pattern(club.host().path("ann/first.rle")).world;
    // The log itself is cut short by snapshots.
    club.run_sql("CREATE TABLE whole_log AS SELECT * FROM log");
    club.run_sql("CREATE TRIGGER keep AFTER INSERT ON log BEGIN INSERT INTO whole_log"
                 " SELECT * FROM log WHERE number = new.number; END");
    const auto whole_log = [&] {
        return club.run_sql("SELECT kind, generation, detail FROM whole_log ORDER BY number");
    };
    std::list<CrowdMember> crowd;
    for (int number = 0; number < 4; ++number) {
        crowd.emplace_back(club, fmt::format("p{}", number), number < 2);
    }
    std::vector<Point> shown_as_made;
    for (int round = 0; round < 16; ++round) {
        std::vector<Point> drawn;
        for (CrowdMember& member : crowd) {
            const bool has_screen = drawn.size() < 2;
            const std::string cell = fmt::format("{},{}", below(40) - 20, below(40) - 20);
            const std::array<std::string, 6> lines{"toggle " + cell + "; undo; redo",
                                                   "place glider " + cell +
                                                       (has_screen ? "; drop" : ""),
                                                   fmt::format("step {}", 1 + below(5)),
                                                   has_screen ? "START" : "START 3",
                                                   has_screen ? "speed 128; START" : "kill " + cell,
                                                   "toggle " + cell + "; undo"};
            for (int count = below(8); count >= 0; --count) {
                member.send(lines.at(below(lines.size())));
            }
            drawn.push_back({round - 24, static_cast<Coord>(drawn.size()) + 20});
            member.send(fmt::format("toggle {},{}", drawn.back().x, drawn.back().y));
        }
        const int victim = below(8);
        int number = 0;
        for (CrowdMember& member : crowd) {
            if (number == victim) {
                member.signal(SIGKILL);
                member.arrive();
            } else {
                member.board();
                shown_as_made.push_back(drawn[number]);
            }
            ++number;
        }
        if (round % 4 == 3) {
            club.play("ann", "join park; step");
            const World expected = plain_replay(first, whole_log());
            for (CrowdMember& member : crowd) {
                BOOST_TEST_REQUIRE(
                    eventually([&] { return is_same_game(member.board(), expected); }));
            }
        }
    }
    Pattern edited;
    for (const Fields& entry : whole_log()) {
        const Pattern area = entry[0].text == "edit" ? Patch::parse(entry[2].text).area : Pattern{};
        edited = area.population() == 1 ? edited | area : edited;
    }
    BOOST_TEST(
        std::ranges::all_of(shown_as_made, [&](Point cell) { return edited.contains(cell); }));
    BOOST_TEST(club.run_sql("SELECT 1 FROM snapshots WHERE number > 1").size() == 1U);
}

} // namespace

BOOST_AUTO_TEST_SUITE(club_crowd)

BOOST_AUTO_TEST_CASE(everybody_sees_what_a_plain_replay_gives_and_no_edit_is_lost)
{
    for (const unsigned seed : {1, 2}) {
        BOOST_TEST_CONTEXT("seed " << seed) { play_crowd(seed); }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
