#include "life/system/files.hpp"

#include "life/system/folders.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <grp.h>
#include <sys/wait.h>

namespace life {
namespace {

struct stat status_of(const std::string& path)
{
    struct stat status {};
    BOOST_REQUIRE(::lstat(path.c_str(), &status) == 0);
    return status;
}

int files_in(const Scratch& scratch)
{
    DIR* const folder = ::opendir(scratch.folder().c_str());
    int entries = 0;
    while (::readdir(folder) != nullptr) {
        ++entries;
    }
    ::closedir(folder);
    return entries - 2;
}

} // namespace

BOOST_AUTO_TEST_SUITE(files)

BOOST_AUTO_TEST_CASE(a_file_reads_back_as_written)
{
    const Scratch scratch;
    std::string bytes;
    for (int i = 0; i < 200'000; ++i) {
        bytes += static_cast<char>(i % 251);
    }
    write_file(scratch.path("new"), bytes);
    BOOST_TEST((read_file(scratch.path("new"), bytes.size()) == bytes));
    BOOST_TEST(files_in(scratch) == 1);
}

BOOST_AUTO_TEST_CASE(a_failed_read_says_why)
{
    const Scratch scratch;
    BOOST_TEST(
        says(refusal_from([&] { read_file(scratch.path("absent")); }), "absent': No such file"));
    BOOST_TEST(says(refusal_from([&] { read_file(scratch.folder()); }), "Is a directory"));
    BOOST_TEST(says(refusal_from([&] { read_file(scratch.write("a", "12345"), 4); }), "limit"));
    BOOST_TEST(says(refusal_from([] { read_file("/dev/zero", 1 << 20); }), "limit of 1M"));
}

BOOST_AUTO_TEST_CASE(replacing_a_file_keeps_its_permissions_and_its_links)
{
    const Scratch scratch;
    const std::string target = scratch.write("folder/target", "old");
    ::chmod(target.c_str(), 0640);
    BOOST_REQUIRE(::symlink("folder/target", scratch.path("link").c_str()) == 0);
    BOOST_REQUIRE(::symlink("folder/unborn", scratch.path("dangling").c_str()) == 0);

    write_file(scratch.path("link"), "new");
    write_file(scratch.path("dangling"), "born");

    BOOST_TEST(scratch.read("folder/target") == "new");
    BOOST_TEST(scratch.read("folder/unborn") == "born");
    BOOST_TEST((status_of(target).st_mode & 0777) == 0640U);
    BOOST_TEST(S_ISLNK(status_of(scratch.path("link")).st_mode));
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_old_file_whole)
{
    const Scratch scratch;
    const std::string path = scratch.write("kept", "old");
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{10, usual.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &tiny);
    const std::string refusal = refusal_from([&] { write_file(path, std::string(100, 'x')); });
    ::setrlimit(RLIMIT_FSIZE, &usual);

    BOOST_TEST(says(refusal, "kept': File too large"));
    BOOST_TEST(scratch.read("kept") == "old");
    BOOST_TEST(files_in(scratch) == 1);
}

BOOST_AUTO_TEST_CASE(a_failed_write_says_why_and_leaves_nothing_behind)
{
    const Scratch scratch;
    const auto refusal = [](const std::string& path) {
        return refusal_from([&] { write_file(path, "x"); });
    };
    BOOST_REQUIRE(::symlink("loop", scratch.path("loop").c_str()) == 0);
    BOOST_TEST(says(refusal(scratch.path("absent/file")), "No such file"));
    BOOST_TEST(says(refusal(scratch.folder()), "Is a directory"));
    BOOST_TEST(says(refusal(scratch.path("loop")), "symbolic links"));
    // This one fails only at the rename.
    BOOST_TEST(says(refusal(scratch.path(std::string(300, 'n'))), "File name too long"));
    BOOST_TEST(files_in(scratch) == 1);
}

BOOST_AUTO_TEST_CASE(a_pipe_is_written_to_and_not_replaced)
{
    const Scratch scratch;
    const std::string path = scratch.pipe("pipe");
    const int reader = ::open(path.c_str(), O_RDONLY | O_NONBLOCK);

    write_file(path, "3o!");

    std::array<char, 8> received{};
    BOOST_TEST(::read(reader, received.data(), received.size()) == 3);
    BOOST_TEST(S_ISFIFO(status_of(path).st_mode));
    ::close(reader);
}

BOOST_AUTO_TEST_CASE(a_file_that_is_a_standard_stream_is_added_to)
{
    const Scratch scratch;
    const int log = ::open(scratch.write("log", "before ").c_str(), O_WRONLY | O_APPEND);
    const int usual = ::dup(STDERR_FILENO);
    ::dup2(log, STDERR_FILENO);
    write_file("/dev/fd/2", "after");
    ::dup2(usual, STDERR_FILENO);
    ::close(usual);
    ::close(log);
    BOOST_TEST(scratch.read("log") == "before after");
}

BOOST_AUTO_TEST_CASE(a_save_removes_what_a_killed_one_left_behind)
{
    const Scratch scratch;
    const pid_t child = fork();
    if (child == 0) {
        write_file_in_pieces(scratch.path("a"), [](const ByteSink&) { _exit(0); });
    }
    waitpid(child, nullptr, 0);
    const auto count = [&] {
        return std::distance(std::filesystem::directory_iterator(scratch.path("")), {});
    };
    BOOST_TEST(count() == 1);

    write_file_in_pieces(scratch.path("b"),
                         [&](const ByteSink&) { write_file(scratch.path("c"), ""); });
    BOOST_TEST(count() == 2);
    BOOST_TEST(stamp_of(scratch.path("b")).has_value());
}

BOOST_AUTO_TEST_CASE(waiting_on_a_pipe_ends_with_the_budget)
{
    const Scratch scratch;
    scratch.pipe("pipe");
    const auto brief = [] { return Budget{}.within(std::chrono::milliseconds(10)); };
    BOOST_CHECK_THROW(read_file(scratch.path("pipe"), SIZE_MAX, brief()), Cancelled);
    BOOST_CHECK_THROW(write_file(scratch.path("pipe"), "x", brief()), Cancelled);
}

BOOST_AUTO_TEST_CASE(saving_another_user_s_file_keeps_its_group)
{
    const Scratch scratch;
    const std::string path = scratch.write("shared", "old");
    // Only root can set up two users. Anyone else checks a file of their own.
    const bool root = geteuid() == 0;
    const gid_t group = root ? 4242 : getegid();
    BOOST_REQUIRE(chown(path.c_str(), root ? 4001 : geteuid(), group) == 0);
    chmod(path.c_str(), 0664);
    chmod(scratch.path("").c_str(), 0777);
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(scratch.path("").c_str()) == 0 &&
            (!root || (setgroups(1, &group) == 0 && setgid(4002) == 0 && setuid(4002) == 0))) {
            write_file("shared", "new");
        }
        _exit(0);
    }
    waitpid(child, nullptr, 0);

    struct stat status {};
    BOOST_REQUIRE(stat(path.c_str(), &status) == 0);
    BOOST_TEST(scratch.read("shared") == "new");
    BOOST_TEST(status.st_gid == group);
}

BOOST_AUTO_TEST_CASE(a_wait_for_a_lock_is_cancelled_like_other_work)
{
    const Scratch scratch;
    const FileLock held(scratch.path("lock"), {});
    Control control{.cancelled = true};
    BOOST_CHECK_THROW(FileLock(scratch.path("lock"), {&control}), Cancelled);
    const Budget brief = Budget{}.within(std::chrono::milliseconds(20));
    BOOST_CHECK_THROW(FileLock(scratch.path("lock"), brief), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
