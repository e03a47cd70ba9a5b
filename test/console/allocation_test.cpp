// Makes allocations fail at random. The linker sends the product's calls of operator new here.

#include "life/core/work_scope.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <random>

namespace {

/// While one exists, allocations fail where the memory limit could refuse them: in a WorkScope.
struct Famine {
    Famine(std::uint64_t successes, std::uint64_t failures)
        : successes_left(successes), failures_left(failures)
    {
        current = this;
    }
    ~Famine() { current = nullptr; }
    Famine(const Famine&) = delete;
    Famine& operator=(const Famine&) = delete;

    bool refuses()
    {
        if (!life::WorkScope::active() || std::uncaught_exceptions() > 0 || failures_left == 0) {
            return false;
        }
        const bool fails = successes_left == 0;
        --(fails ? failures_left : successes_left);
        return fails;
    }

    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
    static inline thread_local Famine* current = nullptr;
    std::uint64_t successes_left;
    std::uint64_t failures_left;
};

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
extern "C" void* __real__Znwm(std::size_t bytes);
extern "C" void* __wrap__Znwm(std::size_t bytes)
{
    if (Famine::current != nullptr && Famine::current->refuses()) {
        throw std::bad_alloc();
    }
    return __real__Znwm(bytes);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace life {
namespace {

/// What the line makes of the world when memory is plentiful.
World world_after_line(const World& world, const std::string& line)
{
    Transcript fed;
    fed.own.perform([&](ChangeContext& context) { context.apply(change::Replace{"", world}); });
    fed.run(line);
    return fed.own.game().world();
}

bool is_same_board(const World& one, const World& other)
{
    return one.rule == other.rule && one.generation == other.generation && same_state(one, other);
}

} // namespace

BOOST_AUTO_TEST_SUITE(failing_allocations)

BOOST_AUTO_TEST_CASE(the_game_plays_on_from_its_last_good_board)
{
    const Scratch scratch;
    const std::string file = scratch.path("a.game");
    const std::vector<std::string> lines{
        "1,0,0 2,0,0 3,0,0",
        "toggle 5,5",
        "draw -9,-9 9,4",
        "place gosper 20,20",
        "load acorn",
        "random 24x24 40 seed",
        "rule HighLife",
        "rule B3/S23",
        "step",
        "step 40",
        "clear",
        "select -4,-4 4,4; erase",
        "select -8,-8 8,8; rotate",
        "select all; copy; paste 30,30",
        "name Sample",
        "set theme ember",
        "status",
        "clusters",
        "top",
        "end",
        "why 0,0",
        "rle",
        "find block",
        "select 30,30 33,33; complete",
        "help",
        "tab",
        "save " + file,
        "identify block",
        "census selection",
        "export " + scratch.path("a.png"),
        "load " + scratch.write("b.rle", "x = 3, y = 1, rule = B3/S23\n3o!"),
        "load " + file};
    constexpr int rounds = 1000;
    std::mt19937 random(22);
    Transcript starved;
    starved.run("save " + file);
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string& line = lines[random() % lines.size()];
        const std::uint64_t successes = random() % (std::uint64_t{2} << random() % 12);
        const World before = starved.own.game().world();
        {
            const Famine famine(successes, random() % 2 == 0 ? 1 : UINT64_MAX);
            starved.run(line);
        }
        refused += starved.said.find("memory") != std::string::npos ? 1 : 0;

        BOOST_TEST_CONTEXT("round " << round << ": " << line << ", after " << successes)
        {
            const World after = starved.own.game().world();
            // A step keeps the ticks that it made.
            const auto ticks = static_cast<unsigned>(
                line == "step 40" ? (after.generation - before.generation).saturated() : 0);
            BOOST_TEST_REQUIRE((is_same_board(after, reference_advance(before, ticks)) ||
                                is_same_board(after, world_after_line(before, line))));
            BOOST_TEST(is_same_board(starved.own.scene().game.world(), after));
            starved.run("step 2");
            BOOST_TEST_REQUIRE(
                is_same_board(starved.own.game().world(), reference_advance(after, 2)));
            starved.run("undo");
            BOOST_TEST_REQUIRE(is_same_board(starved.own.game().world(), after));
            // A save that failed has left the earlier file whole.
            BOOST_CHECK_NO_THROW(read_game(file, SIZE_MAX));
        }
    }
    BOOST_TEST(refused > rounds / 5);
}

BOOST_AUTO_TEST_CASE(a_tab_is_opened_whole_or_not_at_all)
{
    Transcript starved;
    starved.run("load glider");
    for (std::uint64_t successes = 0; starved.own.boards().size() == 1; ++successes) {
        BOOST_TEST_REQUIRE(starved.cells().population() == 5);
        BOOST_TEST_REQUIRE(successes < 100'000U);
        const Famine famine(successes, UINT64_MAX);
        starved.run("tab new acorn");
    }
    BOOST_TEST(starved.own.failed());
    BOOST_TEST(starved.cells().population() == 7);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
