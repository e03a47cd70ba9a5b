#include "life/system/landlock.hpp"

#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>
#include <fstream>
#include <future>

namespace life {

BOOST_AUTO_TEST_CASE(landlock_holds_code_that_passes_the_system_layer_by)
{
    const Scratch scratch;
    for (const char* name : {"readable/file", "own/file", "other/file"}) {
        scratch.write(name, "text");
    }
    // Landlock restricts only the new thread, so the other tests are not affected.
    const auto [restricted, allowed] =
        std::async(std::launch::async, [&] {
            const bool done = restrict_to_folders({scratch.path("readable")}, scratch.path("own"));
            std::string rights;
            for (const std::string folder : {"readable", "own", "other"}) {
                rights += std::ifstream(scratch.path(folder + "/file")) ? 'r' : '-';
                rights += std::ofstream(scratch.path(folder + "/new")) ? 'w' : '-';
            }
            return std::pair(done, rights);
        }).get();
    BOOST_TEST(allowed == (restricted ? "r-rw--" : "rwrwrw"));
    BOOST_TEST_MESSAGE("This kernel has Landlock: " << restricted);
}

} // namespace life
