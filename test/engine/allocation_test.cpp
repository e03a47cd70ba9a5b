// Makes one allocation fail. The linker sends the product's calls of operator new here.

#include "life/core/pattern/builder.hpp"
#include "life/engine/hash/universe.hpp"

#include <boost/test/unit_test.hpp>

namespace {

/// How many of this thread's allocations succeed before one fails. Negative if none is to fail.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
thread_local int successes_left = -1;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
extern "C" void* __real__Znwm(std::size_t bytes);
extern "C" void* __wrap__Znwm(std::size_t bytes)
{
    if (successes_left >= 0 && successes_left-- == 0) {
        throw std::bad_alloc();
    }
    return __real__Znwm(bytes);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace life {

BOOST_AUTO_TEST_SUITE(engine_allocations, *boost::unit_test::timeout(60))

BOOST_AUTO_TEST_CASE(a_deadline_still_only_interrupts_hashlife_after_a_failed_collection)
{
    const Pattern soup = random_pattern(Rect::centred(600, 600), 40, 1);
    int failures = 0;
    for (bool failed = true; failed;) {
        hashlife::Universe universe(Rule{}, best_target(), SIZE_MAX, 1);
        BOOST_REQUIRE(universe.load(soup));
        successes_left = failures;
        try {
            universe.forget_results();
            failed = false;
        } catch (const std::bad_alloc&) {
            ++failures;
        }
        successes_left = -1;
        BOOST_TEST((universe.step({0, 2048}, false, Budget{}.within({})) ==
                    hashlife::StepResult::interrupted));
        BOOST_TEST((universe.cells() == soup));
    }
    BOOST_TEST(failures > 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
