#include "life/system/files.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <grp.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <filesystem>

namespace life {
namespace {

constexpr const char* acl_name = "system.posix_acl_access";
constexpr uid_t invited_user = 4002;

/// Lets the owner and one other user read and write, and keeps the group out.
std::string acl_for_two()
{
    constexpr std::uint16_t both = ACL_READ | ACL_WRITE;
    constexpr auto nobody = static_cast<std::uint32_t>(ACL_UNDEFINED_ID);
    struct {
        posix_acl_xattr_header header{POSIX_ACL_XATTR_VERSION};
        std::array<posix_acl_xattr_entry, 5> entries{{{ACL_USER_OBJ, both, nobody},
                                                      {ACL_USER, both, invited_user},
                                                      {ACL_GROUP_OBJ, 0, nobody},
                                                      {ACL_MASK, both, nobody},
                                                      {ACL_OTHER, 0, nobody}}};
    } const list;
    const auto bytes = std::bit_cast<std::array<char, sizeof list>>(list);
    return {bytes.begin(), bytes.end()};
}

bool set_attribute(const std::string& path, const char* name, const std::string& value)
{
    return setxattr(path.c_str(), name, value.data(), value.size(), 0) == 0;
}

/// Its owner, group, mode, ACL and a note.
std::string attributes_of(const std::string& path)
{
    struct stat status {};
    BOOST_REQUIRE(stat(path.c_str(), &status) == 0);
    std::string all = std::to_string(status.st_uid) + ':' + std::to_string(status.st_gid) + ' ' +
                      std::to_string(status.st_mode);
    for (const char* name : {acl_name, "user.note"}) {
        std::array<char, 256> value{};
        const ssize_t size = getxattr(path.c_str(), name, value.data(), value.size());
        all += ' ' + std::string(value.data(), std::max<ssize_t>(size, 0));
    }
    return all;
}

boost::test_tools::assertion_result has_attributes(boost::unit_test::test_unit_id /*test*/)
{
    const Scratch scratch;
    const std::string path = scratch.write("file", "");
    return set_attribute(path, acl_name, acl_for_two()) && set_attribute(path, "user.note", "x");
}

boost::test_tools::assertion_result can_be_others(boost::unit_test::test_unit_id test)
{
    return geteuid() == 0 && has_attributes(test);
}

} // namespace

BOOST_AUTO_TEST_SUITE(file_attributes)

BOOST_AUTO_TEST_CASE(a_save_keeps_the_acl_and_is_private_until_it_is_whole,
                     *boost::unit_test::precondition(has_attributes))
{
    const Scratch scratch;
    const std::string path = scratch.write("file", "old");
    set_attribute(path, acl_name, acl_for_two());
    set_attribute(path, "user.note", "mine");
    const std::string before = attributes_of(path);
    const auto inode = stamp_of(path)->inode;
    write_file_in_pieces(path, [&](const ByteSink& sink) {
        sink("new");
        for (const auto& entry : std::filesystem::directory_iterator(scratch.folder())) {
            BOOST_TEST((entry.path() == path ||
                        entry.status().permissions() == std::filesystem::perms{0600}));
        }
    });
    BOOST_TEST(scratch.read("file") == "new");
    BOOST_TEST(attributes_of(path) == before);
    BOOST_TEST(stamp_of(path)->inode != inode);
}

BOOST_AUTO_TEST_CASE(a_folder_s_default_acl_reaches_only_new_files,
                     *boost::unit_test::precondition(has_attributes))
{
    const Scratch scratch;
    const std::string path = scratch.write("file", "old");
    chmod(path.c_str(), 0640);
    const std::string before = attributes_of(path);
    BOOST_REQUIRE(set_attribute(scratch.folder(), "system.posix_acl_default", acl_for_two()));
    write_file(path, "new");
    write_file(scratch.path("other"), "new");
    BOOST_TEST(attributes_of(path) == before);
    BOOST_TEST(attributes_of(scratch.path("other")).find(acl_for_two()) != std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_owner_or_group_that_the_saver_cannot_give_is_kept,
                     *boost::unit_test::precondition(can_be_others))
{
    for (const uid_t owner : {invited_user, uid_t{4001}}) {
        for (const std::string contents : {"", "new", "longer than before"}) {
            const Scratch scratch;
            const std::string path = scratch.write("file", "the old");
            chmod(scratch.folder().c_str(), 0777);
            BOOST_REQUIRE(chown(path.c_str(), owner, 4242) == 0);
            set_attribute(path, acl_name, acl_for_two());
            const std::string before = attributes_of(path);
            const pid_t child = fork();
            if (child == 0) {
                if (chdir(scratch.folder().c_str()) == 0 && setgroups(0, nullptr) == 0 &&
                    setgid(invited_user) == 0 && setuid(invited_user) == 0) {
                    write_file("file", contents);
                }
                _exit(0);
            }
            waitpid(child, nullptr, 0);
            BOOST_TEST(scratch.read("file") == contents);
            BOOST_TEST(attributes_of(path) == before);
            BOOST_TEST(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}) ==
                       1);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
