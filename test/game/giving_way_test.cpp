// What a game does when it is cancelled, or short of memory.

#include "life/core/pattern/builder.hpp"
#include "life/core/work_scope.hpp"
#include "life/game/play/game.hpp"
#include "test/support/boards.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(giving_way)

BOOST_AUTO_TEST_CASE(a_change_that_is_cancelled_at_the_last_moment_is_not_made)
{
    Game game;
    const World soup = world_of(random_pattern(Rect::centred(20, 20), 40, 1));
    Control control{true};
    {
        const WorkScope scope(&control);
        BOOST_CHECK_THROW(game.replace(soup, {}, "random"), Cancelled);
    }
    BOOST_TEST(game.world().is_extinct());
    BOOST_CHECK_THROW(game.undo(), Error);
}

BOOST_AUTO_TEST_CASE(the_engine_gives_way_before_undo_and_the_latest_step_never_does)
{
    Game game({.memory_limit = 4 << 20});
    const World first = world_of(random_pattern(Rect::centred(900, 900), 40, 1));
    const World second = world_of(random_pattern(Rect::centred(900, 900), 40, 2));
    game.replace(first, {}, "first");
    game.replace(second, {}, "second");
    game.step(1);
    const World stepped = game.world();

    BOOST_TEST(game.free_memory());
    game.undo();
    game.undo();
    BOOST_TEST(same_state(game.world(), first));
    game.redo();
    game.redo();

    BOOST_TEST(game.free_memory());
    BOOST_TEST(!game.free_memory());
    BOOST_TEST(game.undo() == "step");
    BOOST_CHECK_THROW(game.undo(), Error);
    game.step(1);
    BOOST_TEST(same_state(game.world(), stepped));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
