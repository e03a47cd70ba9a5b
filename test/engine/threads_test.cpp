#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/engine/engine_types.hpp"
#include "life/system/thread_pool.hpp"
#include "test/support/boards.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>

#include <pthread.h>

namespace life {
namespace {

/// Meanwhile each new thread asks for a stack larger than any address space.
class ThreadsCannotStart {
public:
    ThreadsCannotStart()
    {
        pthread_getattr_default_np(&attributes_);
        pthread_attr_getstacksize(&attributes_, &usual_stack_);
        set_stack(std::size_t{1} << 60);
    }
    ~ThreadsCannotStart()
    {
        set_stack(usual_stack_);
        pthread_attr_destroy(&attributes_);
    }
    ThreadsCannotStart(const ThreadsCannotStart&) = delete;
    ThreadsCannotStart& operator=(const ThreadsCannotStart&) = delete;

private:
    void set_stack(std::size_t bytes)
    {
        pthread_attr_setstacksize(&attributes_, bytes);
        pthread_setattr_default_np(&attributes_);
    }

    pthread_attr_t attributes_{};
    std::size_t usual_stack_ = 0;
};

} // namespace

BOOST_AUTO_TEST_SUITE(engine_threads, *boost::unit_test::timeout(600))

BOOST_AUTO_TEST_CASE(what_a_helper_throws_reaches_the_caller_and_the_pool_goes_on)
{
    ThreadPool pool(2);
    std::atomic<bool> helper_ran = false;
    const auto fail_in_helper = [&](unsigned thread) {
        if (thread == 1) {
            helper_ran = true;
            throw Error("from the helper");
        }
        poll_until([&] { return helper_ran.load(); }, std::chrono::minutes(1),
                   std::this_thread::yield);
    };
    BOOST_CHECK_THROW(pool.run(2, fail_in_helper), Error);

    std::vector<int> visits(10'001);
    pool.for_each_batch(visits.size(), 7, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            ++visits[i];
        }
    });
    BOOST_TEST(std::ranges::count(visits, 1) == 10'001);
}

BOOST_AUTO_TEST_CASE(threads_that_cannot_start_change_no_result)
{
    const World start = world_of(random_pattern(Rect::centred(900, 900), 40, 1));
    const auto tile = tile_engine_type.make({.threads = 4});
    const auto hash = hash_engine_type.make({.threads = 4});
    const auto alone = tile_engine_type.make({.threads = 1});
    const ThreadsCannotStart no_threads;
    for (Engine* engine : std::array<Engine*, 3>{alone.get(), tile.get(), hash.get()}) {
        engine->load(start);
        engine->advance(200, {});
        check_same_world(engine->snapshot(), alone->snapshot());
    }
    BOOST_TEST(tile->usage().threads == 1U);
    BOOST_TEST(hash->usage().helpers_used == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
