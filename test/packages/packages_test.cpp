#include "test/support/player.hpp"
#include "test/support/process.hpp"

#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <filesystem>
#include <unistd.h>

namespace life {
namespace {

std::string package_named_by(const char* variable)
{
    const char* path = std::getenv(variable);
    BOOST_TEST_REQUIRE((path != nullptr), variable << " is not set: run make test-packages");
    return path;
}

std::string printed_by(const std::vector<std::string>& command)
{
    const Finished done = run_program(command);
    BOOST_TEST_REQUIRE(done.status == 0, command.front() << ": " << done.out << done.err);
    return done.out;
}

/// Returns the screen that a short game ends on.
std::string screen_after_game(Seat seat)
{
    seat.arguments.insert(seat.arguments.end(), {"gosper-glider-gun", "-c", "set theme aurora"});
    PtyPlayer player(seat);
    BOOST_TEST_REQUIRE(player.sees("Pop 36"));
    player.enter("step 60");
    BOOST_TEST_REQUIRE(player.sees("Pop 46"));
    player.type("é日本.");
    BOOST_TEST_REQUIRE(player.until([&] { return player.row(-1).ends_with('.'); }));
    std::string screen = player.screen();
    for (int x = 0; x < seat.width; ++x) {
        screen += std::to_string(player.cell({x, seat.height - 3}).style.background) + ' ';
    }
    player.type(keys::quit);
    BOOST_TEST(player.wait_for_exit() == 0);
    BOOST_TEST(player.terminal_is_restored());
    return screen;
}

struct UnpackedDist {
    Scratch elsewhere;

    UnpackedDist()
    {
        printed_by({"tar", "-C", elsewhere.folder(), "--strip-components=1", "-xf",
                    package_named_by("LIFE_DIST")});
    }

    /// The unpacked folder is the whole file system: there is no library, terminfo or locale.
    Seat on_bare_host(const Environment& environment) const
    {
        Seat seat{.arguments = {"--root", elsewhere.folder(), "/life"},
                  .environment = environment,
                  .program = "unshare"};
        if (geteuid() != 0) {
            seat.arguments.insert(seat.arguments.begin(), "--map-root-user");
        }
        return seat;
    }
};

} // namespace

BOOST_AUTO_TEST_SUITE(packages)

BOOST_AUTO_TEST_CASE(the_debian_package_is_complete_and_plays)
{
    const Scratch elsewhere;
    printed_by({"dpkg-deb", "--extract", package_named_by("LIFE_DEB"), elsewhere.folder()});
    for (const std::string file :
         {"man/man6/life.6.gz", "man/man5/life-formats.5.gz", "bash-completion/completions/life",
          "zsh/vendor-completions/_life", "fish/vendor_completions.d/life.fish"}) {
        BOOST_TEST(!elsewhere.read("usr/share/" + file).empty(), file);
    }
    BOOST_TEST(printed_by({"dpkg-deb", "--field", package_named_by("LIFE_DEB"), "Depends"})
                   .find("libncursesw6") != std::string::npos);
    BOOST_TEST(screen_after_game({.program = elsewhere.path("usr/bin/life")}) ==
               screen_after_game({}));
}

BOOST_FIXTURE_TEST_CASE(both_packages_carry_the_notices_of_the_libraries_inside, UnpackedDist)
{
    printed_by({"dpkg-deb", "--extract", package_named_by("LIFE_DEB"), elsewhere.folder()});
    for (const std::string folder : {"licences/", "usr/share/doc/life/licences/"}) {
        BOOST_TEST(elsewhere.read(folder + "libarchive-dev").find("Kientzle") != std::string::npos);
        BOOST_TEST(elsewhere.read(folder + "libcadical-dev").find("Biere") != std::string::npos);
        BOOST_TEST(!elsewhere.read(folder + "libcli11-dev").empty());
    }
    for (const std::string notice : {"libc6-dev", "libncurses-dev", "libpng-dev", "LGPL-2.1"}) {
        BOOST_TEST(!elsewhere.read("licences/" + notice).empty(), notice);
    }
}

BOOST_AUTO_TEST_CASE(lintian_finds_no_error)
{
    printed_by({"lintian", "--fail-on", "error", package_named_by("LIFE_DEB")});
}

BOOST_FIXTURE_TEST_CASE(the_static_program_draws_alike_on_a_bare_host, UnpackedDist)
{
    for (const std::string terminal : {"xterm-256color", "screen", "unheard-of"}) {
        const std::string screen =
            screen_after_game(on_bare_host({{"TERM", terminal}, {"LANG", "en_GB.UTF-8"}}));
        BOOST_TEST(screen.find("█") != std::string::npos, screen);
        BOOST_TEST(screen == screen_after_game({.environment = {{"TERM", terminal}}}));
    }
    BOOST_TEST(screen_after_game(on_bare_host({{"LANG", "C"}})) ==
               screen_after_game({.environment = {{"LANG", "C"}}}));
}

BOOST_FIXTURE_TEST_CASE(the_static_program_takes_guests_on_a_bare_host, UnpackedDist)
{
    Seat seat = on_bare_host({});
    seat.arguments.emplace_back("--guest");
    BOOST_TEST(screen_after_game(seat) == screen_after_game({.arguments = {"--guest"}}));
}

BOOST_FIXTURE_TEST_CASE(the_static_program_holds_a_club_on_a_bare_host, UnpackedDist)
{
    const auto guest_who = [&](const char* commands) {
        Seat seat = on_bare_host({});
        seat.arguments.insert(seat.arguments.end(), {"--guest", "--club", "/club", "-c", commands});
        return seat;
    };
    PtyPlayer owner(guest_who("load glider; share park"));
    BOOST_TEST_REQUIRE(owner.sees("Shared."));
    const PtyPlayer other(guest_who("join park; place block 9,9"));
    BOOST_TEST(owner.sees("Pop 9"));
}

BOOST_FIXTURE_TEST_CASE(the_static_program_runs_threads_and_writes_pictures, UnpackedDist)
{
    const std::string program = elsewhere.path("life");
    for (const std::string& picture : {elsewhere.path("a.png"), elsewhere.path("a.gif")}) {
        printed_by({program, "render", "glider", "-o", picture});
        BOOST_TEST(std::filesystem::file_size(picture) > 100U);
    }
    BOOST_TEST(printed_by({program, "search", "--soups", "20", "--threads", "2", "--json"})
                   .find("xs4_33") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
