#include "life/core/work_scope.hpp"

#include "life/core/bucket_sort.hpp"
#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "test/support/deadlines.hpp"

#include <boost/test/unit_test.hpp>

#include <future>
#include <map>
#include <thread>

namespace life {

BOOST_AUTO_TEST_SUITE(work_scope)

BOOST_AUTO_TEST_CASE(every_long_operation_on_patterns_stops_when_its_scope_is_cancelled)
{
    const Rect area = Rect::centred(500, 500);
    const Pattern soup = random_pattern(area, 50, 1);
    const Pattern other = random_pattern(area, 50, 2);
    const Pattern twin = random_pattern(area, 50, 1);
    const std::map<std::string, std::function<void()>> operations{
        {"random", [&] { random_pattern(area, 0, 3); }},
        {"run", [&] { PatternBuilder().add_run({}, 1000); }},
        {"union", [&] { (void)(soup | other); }},
        {"equality", [&] { (void)(soup == twin); }},
        {"window",
         [&] {
             soup.window(8, {3, 5});
         }},
        {"crop", [&] { soup.cropped(Rect::centred(300, 300)); }},
        {"turn", [&] { soup.rotated_clockwise(); }},
        {"footprint", [&] { soup.footprint(); }},
        {"walk", [&] { soup.for_each_cell([](Point) {}); }},
        {"sort", [&] {
             std::vector<std::uint64_t> numbers{1, 2};
             bucket_sort_descending(numbers, std::identity());
         }}};
    for (const auto& [name, operation] : operations) {
        BOOST_TEST_CONTEXT(name)
        {
            Control control;
            const auto run_with_grace = [&, &work = operation](std::chrono::milliseconds grace) {
                const WorkScope scope(&control, grace);
                work();
            };
            BOOST_CHECK_NO_THROW(run_with_grace({}));
            control.cancelled = true;
            BOOST_CHECK_THROW(run_with_grace({}), Cancelled);
            BOOST_CHECK_NO_THROW(run_with_grace(deadlines::test_case));
            BOOST_CHECK_NO_THROW(operation());
        }
    }
}

BOOST_AUTO_TEST_CASE(the_innermost_scope_decides)
{
    const Control control{true};
    const WorkScope outer(&control, {});
    {
        const WorkScope inner;
        BOOST_CHECK_NO_THROW(WorkScope::check());
    }
    BOOST_CHECK_THROW(WorkScope::check(), Cancelled);
}

BOOST_AUTO_TEST_CASE(only_cancelled_work_leaves_its_freeing_to_another_thread)
{
    for (const bool cancelled : {false, true}) {
        const auto freed = std::make_shared<std::promise<std::thread::id>>();
        auto freed_by = freed->get_future();
        {
            const Control control{cancelled};
            const WorkScope scope(&control);
            DeferredFree<std::vector<std::shared_ptr<void>>> items(100'000);
            items.front() = {nullptr,
                             [freed](void*) { freed->set_value(std::this_thread::get_id()); }};
        }
        BOOST_REQUIRE(freed_by.wait_for(deadlines::wait) == std::future_status::ready);
        BOOST_TEST((freed_by.get() != std::this_thread::get_id()) == cancelled);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
