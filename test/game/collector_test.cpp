#include "life/core/pattern/builder.hpp"
#include "life/game/contests/collector.hpp"
#include "test/support/boards.hpp"

#include <boost/test/unit_test.hpp>
#include <thread>

namespace life {

BOOST_AUTO_TEST_SUITE(collecting)

BOOST_AUTO_TEST_CASE(a_search_ends_though_runs_keep_coming)
{
    const World given = world_of(pattern_from({"OO", "O."}));
    // A full square holds no object, but makes the search last until more runs have come.
    const Pattern square = random_pattern({100, 100, 399, 399}, 100, 1);
    World reached = world_of(square | pattern_from({"OO", "OO"}));
    reached.generation = 20;
    Collector collector;
    const std::jthread ticks([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            collector.add_run(std::make_shared<const World>(given), reached);
        }
    });
    while (!collector.is_full()) {
        std::this_thread::yield();
    }
    Progress progress("");
    const auto finds = collector.collect(progress, {}, Budget{}.within(std::chrono::seconds(20)));
    BOOST_TEST_REQUIRE(finds.size() == 1U);
    BOOST_TEST(finds.front().object->name == "block");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
