#include "life/cli/arguments.hpp"
#include "life/console/command_table.hpp"
#include "life/game/storage/saved_game.hpp"
#include "life/system/guest.hpp"
#include "test/support/player.hpp"
#include "test/support/process.hpp"

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <set>
#include <sys/resource.h>

namespace life {
namespace {

using namespace std::chrono_literals;

/// What a host may have where the program would look, all of it recognisable if it showed.
std::map<std::string, std::string> host_files()
{
    const std::string rle = "#N hushhush\nx = 7, y = 1\n7o!\n";
    return {{"private.rle", rle},
            {"private", "name hushhush\n"},
            {"private.game", rle},
            {"folder/hushhush.rle", rle},
            {"config/life/config", "hushhush 1\n"},
            {"config/life/rules/private.rule", "@RULE private\nhushhush\n"},
            {"private.rule", "@RULE private\nhushhush\n"},
            {"state/life/progress", "hushhush\n"},
            {"state/life/autosave-1-1-001.game", rle},
            {"state/life/players/bob/private.rle", rle}};
}

/// Each file beneath a folder, with its size.
std::map<std::string, std::uintmax_t> files_beneath(const std::string& folder)
{
    std::map<std::string, std::uintmax_t> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().string().substr(folder.size() + 1)] = entry.file_size();
        }
    }
    return files;
}

/// One sitting at a terminal, which ends in an autosave. Gives all that the program wrote.
std::string play_as_ann(const Scratch& host, const std::string& line)
{
    PtyPlayer player({.arguments = {"--guest", "--player", "ann", "--plain", "-c", line + "; quit"},
                      .environment = {{"XDG_STATE_HOME", host.path("state")}}});
    BOOST_TEST(player.wait_for_exit() == 0);
    return player.bytes();
}

/// Gives each command, and so any that is added, each way to name one of the host's files.
std::string script_naming_files_in(const std::string& folder)
{
    std::string script = "load glider\nselect all\n";
    for (const CommandGroup& group : command_groups()) {
        for (const CommandSpec& command : group.commands) {
            for (const std::string& name : std::vector<std::string>{
                     "private", "private.rle", "./private.game", "~/private.rle", "folder",
                     "hushhush", "new.png", folder + "/private.rle",
                     "player:ann/../bob/private.rle", "player:bob/private.rle"}) {
                script += fmt::format("{} {}\n", command.name(), name);
            }
        }
    }
    return script + "library\nresume\nlearn\npuzzle\noptions\nload x=1,y=1,rule=private o!\n" +
           folder + "/private.rle\n";
}

Finished run_guest(const Scratch& host, std::vector<std::string> options, const std::string& script)
{
    options.insert(options.begin(), "--guest");
    return run_life(options,
                    {.input = script,
                     .folder = host.folder(),
                     .environment = {"HOME=" + host.folder(), "LIFE_PATH=" + host.path("folder")}});
}

EngineOptions engine_for(std::vector<const char*> words)
{
    words.insert(words.begin(), "life");
    return std::get<Invocation>(parse_arguments(static_cast<int>(words.size()), words.data()))
        .engine;
}

} // namespace

BOOST_AUTO_TEST_SUITE(guests)

BOOST_AUTO_TEST_CASE(no_command_can_tell_the_hosts_files_from_none_or_change_them)
{
    for (const auto& options : {std::vector<std::string>{}, {"--player", "ann"}}) {
        const Scratch host;
        const std::string script = script_naming_files_in(host.folder());
        const Finished without = run_guest(host, options, script);
        // A named guest's own files are all that may be new.
        const auto remove_own = [&] {
            std::filesystem::remove_all(host.path("state/life/players/ann"));
        };
        remove_own();
        BOOST_TEST(files_beneath(host.folder()).empty());

        for (const auto& [name, text] : host_files()) {
            host.write(name, text);
        }
        const auto before = files_beneath(host.folder());
        const Finished with = run_guest(host, options, script);
        BOOST_TEST(with.out == without.out);
        BOOST_TEST(with.err == without.err);
        BOOST_TEST(with.err.find("Permission denied") == std::string::npos);
        BOOST_TEST(with.out.find("gosper-glider-gun") != std::string::npos);
        remove_own();
        BOOST_CHECK(files_beneath(host.folder()) == before);

        const Finished as_host =
            run_life({}, {.input = "load private.rle\n", .folder = host.folder()});
        BOOST_TEST(as_host.out.find("hushhush") != std::string::npos);
    }
}

BOOST_AUTO_TEST_CASE(no_picker_completion_or_paste_shows_a_guest_what_it_shows_the_host)
{
    // Each pair is some keys, and what they give away.
    for (const auto& [typed, secret] : std::map<std::string, std::string>{
             {"load folder/\t", "hushhush"},
             {"load\r", "private.game"},
             {"library hush\r", "hushhush"},
             {"\033[200~./private.rle\033[201~", "Open private.rle?"}}) {
        Seat seat{.environment = {{"LIFE_PATH", "folder"}}, .files = host_files()};
        PtyPlayer host(seat);
        seat.arguments = {"--guest"};
        PtyPlayer guest(seat);
        for (PtyPlayer* player : {&guest, &host}) {
            BOOST_TEST_REQUIRE(player->sees("paused"));
            player->type(typed);
        }
        BOOST_TEST(host.sees(secret));
        const std::string before = guest.screen();
        guest.watch(200ms);
        BOOST_TEST(guest.until([&] { return guest.screen() != before; }));
        BOOST_TEST(!guest.shows(secret), guest.screen());
    }
}

BOOST_AUTO_TEST_CASE(nothing_stops_the_game_for_a_shell)
{
    for (const auto& options : {std::vector<std::string>{"--guest"}, {"--guest", "--plain"}}) {
        PtyPlayer player({.arguments = options});
        player.enter("suspend");
        BOOST_TEST_REQUIRE(player.sees("no shell"));
        player.type("\032");
        player.enter("load glider");
        BOOST_TEST(player.sees("Loaded Glider"));
    }
}

BOOST_AUTO_TEST_CASE(work_goes_home_as_text)
{
    const Finished done = run_guest(Scratch(), {}, "place blinker 1,0,0\nrle\n");
    BOOST_TEST(done.status == 0);
    BOOST_TEST(done.out.find("3o!") != std::string::npos, done.out);
}

BOOST_AUTO_TEST_CASE(progress_is_kept_for_each_player_and_for_nobody_else)
{
    const Scratch host;
    const auto solve = [&](const std::vector<std::string>& options) {
        const Finished done = run_guest(host, options, "puzzle 1\ntoggle 4,0,0\ncheck\n");
        BOOST_TEST(done.out.find("Solved") != std::string::npos, done.out);
        BOOST_TEST(done.err == "");
    };
    const auto has_solved = [&](const std::vector<std::string>& options) {
        return run_guest(host, options, "puzzle\n").out.find(": 1 of") != std::string::npos;
    };
    solve({});
    BOOST_TEST(files_beneath(host.folder()).empty());
    solve({"--player", "ann"});
    BOOST_TEST(has_solved({"--player", "ann"}));
    BOOST_TEST(!has_solved({"--player", "bob"}));
    BOOST_TEST(!has_solved({}));
    for (const auto& [name, size] : files_beneath(host.folder())) {
        BOOST_TEST(name.starts_with("state/life/players/ann/"), name);
    }
}

BOOST_AUTO_TEST_CASE(a_players_folder_is_bounded)
{
    const std::string folder = "state/life/players/ann/";
    const Scratch crowded;
    std::string script = "load glider\n";
    for (std::size_t file = 0; file < guest_limits::files + 5; ++file) {
        file < guest_limits::files - 5 ? crowded.write(fmt::format("{}{}", folder, file), "")
                                       : script += fmt::format("save player:ann/{}.rle\n", file);
    }
    BOOST_TEST(run_guest(crowded, {"--player", "ann"}, script).err.find("may keep 100 files") !=
               std::string::npos);
    BOOST_TEST(files_beneath(crowded.folder()).size() == guest_limits::files);

    const Scratch full;
    std::filesystem::resize_file(full.write(folder + "large", ""), guest_limits::folder_bytes - 10);
    BOOST_TEST(run_guest(full, {"--player", "ann"}, "options save\n").err.find("32M in all") !=
               std::string::npos);
    BOOST_TEST(files_beneath(full.folder()).size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_drawing_outlasts_a_run_that_is_too_large_to_save)
{
    const Scratch host;
    const std::string said =
        play_as_ann(host, "draw 0,0 50,7; step; select 100,100 6000,6000; fill 50; step");
    BOOST_TEST(said.find("does not fit in 8M") != std::string::npos, said);
    BOOST_TEST(
        run_guest(host, {"--player", "ann"}, "resume\nstatus\n").out.find("Gen 0  Pop 51 ") !=
        std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_players_folder_holds_32M_of_drawings_and_looking_pushes_none_out)
{
    const Scratch host;
    const auto drawings_kept = [&] {
        std::set<Coord> marks;
        for (const auto& [name, size] : files_beneath(host.folder())) {
            const SavedHistory saved = read_history(host.path(name), {}).value();
            for (const TimelineEntry& entry : saved.timeline.entries) {
                entry.moment->world.cells.live()
                    .cropped({0, 9000, 99, 9000})
                    .for_each_cell([&](Point cell) { marks.insert(cell.x); });
            }
        }
        return marks;
    };
    // Each of these boards takes over 7M.
    const auto draw_on_soup = [&](int mark) {
        play_as_ann(host, fmt::format("random 5200x5200 50 {0}; toggle {0},9000", mark));
    };
    for (int mark = 0; mark < 5; ++mark) {
        play_as_ann(host, fmt::format("random 5200x5200 50 {0}; clear; toggle {0},9000", mark));
    }
    for (int mark = 5; mark < 9; ++mark) {
        draw_on_soup(mark);
    }
    play_as_ann(host, "random 5200x5200 50 a");
    BOOST_TEST(drawings_kept() == (std::set<Coord>{0, 1, 2, 3, 4, 5, 6, 7, 8}));

    draw_on_soup(9);
    BOOST_TEST(drawings_kept() == (std::set<Coord>{6, 7, 8, 9}));
}

BOOST_AUTO_TEST_CASE(a_guest_runs_at_low_priority)
{
    PtyPlayer player({.arguments = {"--guest"}});
    BOOST_TEST_REQUIRE(player.sees("START"));
    BOOST_TEST(getpriority(PRIO_PROCESS, player.process_id()) >= 10);
}

BOOST_AUTO_TEST_CASE(a_name_that_is_not_a_plain_word_is_refused)
{
    const Scratch host;
    for (const std::string& name : std::vector<std::string>{
             "", ".", "..", "../x", "a/b", "a b", "-a", "a\n", "é", std::string(33, 'a')}) {
        const Finished done = run_guest(host, {"--player", name}, "");
        BOOST_TEST(done.status == 2, name);
    }
    BOOST_TEST(std::filesystem::is_empty(host.folder()));
    BOOST_TEST(run_guest(host, {"--player", "Ann_2-b"}, "").status == 0);
    BOOST_TEST(run_life({"--player", "ann"}).status == 2);
    BOOST_TEST(run_life({"--guest", "run", "glider", "-g", "1"}).status == 2);
}

BOOST_AUTO_TEST_CASE(one_thread_and_256M_unless_the_host_says_otherwise)
{
    BOOST_TEST(engine_for({"--guest"}).threads == 1U);
    BOOST_TEST(engine_for({"--guest"}).memory_limit == 256U << 20);
    const EngineOptions chosen = engine_for({"--guest", "--threads", "3", "--memory", "1G"});
    BOOST_TEST(chosen.threads == 3U);
    BOOST_TEST(chosen.memory_limit == 1U << 30);
}

BOOST_AUTO_TEST_CASE(an_idle_guest_is_never_woken)
{
    PtyPlayer player({.arguments = {"--guest", "--player", "ann"}});
    player.enter("load glider; START 3");
    BOOST_TEST_REQUIRE(player.sees("Gen 3"));
    BOOST_TEST(player.until([&] {
        const std::uint64_t before = wakings_of(player.process_id());
        player.watch(1100ms);
        return before > 0 && wakings_of(player.process_id()) == before;
    }));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
