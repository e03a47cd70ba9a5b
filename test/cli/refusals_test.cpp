// What the memory limit allows after it has refused.

#include "life/core/work_scope.hpp"
#include "life/system/machine.hpp"
#include "life/system/memory_limit.hpp"

#include <boost/test/unit_test.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <forward_list>

namespace life {
namespace {

/// In a process of its own, keeps a block in each of many commands, refused or not. Gives whether
/// the resident size stayed within the limit, the `share` of it on top, and `extra` mebibytes.
bool stays_within(std::size_t block, std::size_t share, std::size_t extra)
{
    const pid_t child = fork();
    if (child == 0) {
        release_free_memory();
        const std::size_t limit = process_size().resident + (16 << 20);
        const std::size_t bound = limit + limit * share / 100 + (extra << 20);
        limit_memory(limit);
        std::forward_list<std::string> kept;
        for (int refusals = 0; refusals < 1000 && process_size().resident <= bound;) {
            // Between commands a front end allocates too, and cannot be refused.
            const std::string line(100, 'x');
            try {
                const WorkScope scope;
                kept.emplace_front(block, line.front());
            } catch (const std::bad_alloc&) {
                ++refusals;
            }
        }
        _exit(process_size().resident <= bound ? 0 : 1);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

} // namespace

BOOST_AUTO_TEST_CASE(no_number_of_refusals_raises_the_memory_limit,
                     *boost::unit_test::label("no_sanitizer"))
{
    // Each bound has 3 MB to spare, for code that is paged in.
    BOOST_TEST(stays_within(200'000, 16, 23));
    BOOST_TEST(stays_within(20'000, 25, 29));
}

} // namespace life
