#include "life/system/files.hpp"
#include "test/support/player.hpp"
#include "test/support/process.hpp"

#include <arpa/inet.h>
#include <boost/test/unit_test.hpp>
#include <csignal>
#include <filesystem>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace life {
namespace {

constexpr const char* sshd_path = "/usr/sbin/sshd";

int free_loopback_port()
{
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    const bool found = bind(probe, general, size) == 0 && getsockname(probe, general, &size) == 0;
    close(probe);
    return found ? ntohs(address.sin_port) : 0;
}

/// An sshd on a loopback port that lets this user in with a throwaway key.
class PrivateSshd {
public:
    /// `key_options` go before the key in authorized_keys.
    explicit PrivateSshd(const std::string& settings = "DisableForwarding yes\n",
                         const std::string& key_options = "")
    {
        for (const char* name : {"host", "user"}) {
            PtyPlayer({.arguments = {"-q", "-t", "ed25519", "-N", "", "-f", files_.path(name)},
                       .program = "ssh-keygen"})
                .wait_for_exit();
        }
        files_.write("known", fmt::format("[127.0.0.1]:{} {}", port_, files_.read("host.pub")));
        files_.write("user.pub", key_options + files_.read("user.pub"));
        const std::string config = files_.write(
            "config", fmt::format("ListenAddress 127.0.0.1:{0}\nHostKey {1}/host\n"
                                  "AuthorizedKeysFile {1}/user.pub\nSetEnv HOME={1} LANG=C.UTF-8\n"
                                  "AuthenticationMethods publickey\nStrictModes no\nUsePAM no\n"
                                  "PidFile none\nSubsystem sftp internal-sftp\n{2}",
                                  port_, files_.folder(), settings));
        // Run by root, sshd needs this empty folder, which its service makes at boot.
        if (geteuid() == 0) {
            mkdir("/run/sshd", 0755);
        }
        server_.emplace(Seat{.arguments = {"-D", "-e", "-f", config}, .program = sshd_path});
        listens_ = server_->sees("Server listening");
    }

    bool listens() const { return listens_; }
    bool logs(std::string_view text) { return server_->sees(text); }
    const Scratch& home() const { return files_; }
    int port() const { return port_; }

    /// A client that uses none of the user's own settings, keys or agent.
    Seat client(const std::string& command, const std::vector<std::string>& options = {"-tt"}) const
    {
        Seat seat{
            .arguments = {"-F", "none", "-p", std::to_string(port_), "-i", files_.path("user")},
            .program = "ssh"};
        for (const std::string& option : std::vector<std::string>{
                 "BatchMode=yes", "IdentitiesOnly=yes", "IdentityAgent=none",
                 "KexAlgorithms=curve25519-sha256", "GlobalKnownHostsFile=none",
                 "UserKnownHostsFile=" + files_.path("known")}) {
            seat.arguments.push_back("-o" + option);
        }
        seat.arguments.insert(seat.arguments.end(), options.begin(), options.end());
        seat.arguments.insert(seat.arguments.end(), {"127.0.0.1", command});
        return seat;
    }

private:
    Scratch files_;
    int port_ = free_loopback_port();
    std::optional<PtyPlayer> server_;
    bool listens_ = false;
};

boost::test_tools::assertion_result ssh_can_run(boost::unit_test::test_unit_id /*test*/)
{
    boost::test_tools::assertion_result result(false);
    if (access(sshd_path, X_OK) != 0) {
        result.message() << "openssh-server is not installed";
        return result;
    }
    const PrivateSshd sshd;
    result = sshd.listens() && PtyPlayer(sshd.client("true")).wait_for_exit() == 0;
    result.message() << "this user cannot log in to an sshd on a loopback port";
    return result;
}

bool holds_a_file(const std::string& folder)
{
    std::error_code missing;
    return std::filesystem::directory_iterator(folder, missing) !=
           std::filesystem::directory_iterator();
}

/// The text of the manual from `start` up to `end`, as it applies to this user and this program.
std::string from_manual(const std::string& start, const std::string& end)
{
    const std::string manual = read_file("man/life.6");
    const std::size_t first = manual.find(start);
    BOOST_TEST_REQUIRE(first != std::string::npos);
    std::string text = manual.substr(first, manual.find(end, first) - first);
    for (const auto& [theirs, ours] :
         {std::pair<std::string, std::string>{"/usr/bin/life", life_program()},
          {"User play", std::string("User ") + getpwuid(geteuid())->pw_name}}) {
        if (const std::size_t at = text.find(theirs); at != std::string::npos) {
            text.replace(at, theirs.size(), ours);
        }
    }
    return text;
}

void check_that_ssh_gives_only_the_game(const PrivateSshd& sshd)
{
    const std::string marker = sshd.home().path("marker");
    PtyPlayer commanding(sshd.client("touch " + marker));
    BOOST_TEST_REQUIRE(commanding.sees("paused"));
    commanding.enter("load " + sshd.home().write("mine.rle", "x = 3, y = 1\n3o!\n"));
    BOOST_TEST(commanding.sees("a guest has no files"));
    commanding.enter("suspend");
    BOOST_TEST(commanding.sees("no shell"));
    commanding.type(keys::quit);
    BOOST_TEST(commanding.wait_for_exit() == 0);
    BOOST_TEST(!std::filesystem::exists(marker));

    PtyPlayer forwarding(sshd.client("", {"-W", fmt::format("127.0.0.1:{}", sshd.port())}));
    BOOST_TEST(forwarding.sees("administratively prohibited"));

    PtyPlayer copying(sshd.client("sftp", {"-s"}));
    copying.enter("load glider");
    BOOST_TEST(copying.sees("Loaded Glider"));
}

} // namespace

BOOST_AUTO_TEST_SUITE(real_ssh)

BOOST_AUTO_TEST_CASE(the_manuals_settings_give_a_guest_only_the_game,
                     *boost::unit_test::precondition(ssh_can_run))
{
    const PrivateSshd sshd(from_manual("Match User play", ".Ed"));
    BOOST_TEST_REQUIRE(sshd.listens());
    check_that_ssh_gives_only_the_game(sshd);
    BOOST_TEST(!std::filesystem::exists(sshd.home().path(".local")));
}

BOOST_AUTO_TEST_CASE(the_manuals_settings_end_a_connection_that_has_died,
                     *boost::unit_test::precondition(ssh_can_run))
{
    // The test cannot wait for minutes.
    std::string settings = from_manual("Match User play", ".Ed");
    const std::string interval = "ClientAliveInterval 30";
    BOOST_TEST_REQUIRE(settings.find(interval) != std::string::npos);
    settings.replace(settings.find(interval), interval.size(), "ClientAliveInterval 1");
    PrivateSshd sshd(settings);
    BOOST_TEST_REQUIRE(sshd.listens());
    PtyPlayer client(sshd.client(""));
    BOOST_TEST_REQUIRE(client.sees("paused"));
    client.signal(SIGSTOP);
    BOOST_TEST(sshd.logs("Timeout, client not responding"));
    client.signal(SIGCONT);
    BOOST_TEST(client.wait_for_exit() == 255);
}

BOOST_AUTO_TEST_CASE(the_manuals_key_gives_a_player_a_game_to_come_back_to,
                     *boost::unit_test::precondition(ssh_can_run))
{
    const PrivateSshd sshd("", from_manual("restrict,pty,", "ssh-ed25519"));
    BOOST_TEST_REQUIRE(sshd.listens());
    check_that_ssh_gives_only_the_game(sshd);

    PtyPlayer first(sshd.client(""));
    first.enter("random 20x20 100");
    BOOST_TEST_REQUIRE(first.sees("Pop 400"));
    first.type("\021y");
    BOOST_TEST(first.wait_for_exit() == 0);
    BOOST_TEST(holds_a_file(sshd.home().path(".local/state/life/players/ann")));
    PtyPlayer second(sshd.client(""));
    second.enter("resume");
    BOOST_TEST(second.sees("Pop 400"));
}

BOOST_AUTO_TEST_CASE(the_manuals_club_brings_guests_together,
                     *boost::unit_test::precondition(ssh_can_run))
{
    const Scratch club;
    std::string line = from_manual("ForceCommand /usr/bin/life --guest --club", "\n");
    line.replace(line.find("/srv/club"), std::string::npos, club.folder());
    std::string settings = from_manual("Match User play", ".Ed");
    const std::size_t usual = settings.find("ForceCommand");
    const PrivateSshd sshd(settings.replace(usual, settings.find('\n', usual) - usual, line));
    BOOST_TEST_REQUIRE(sshd.listens());
    check_that_ssh_gives_only_the_game(sshd);

    PtyPlayer first(sshd.client(""));
    first.enter("load glider; share park");
    BOOST_TEST_REQUIRE(first.sees("Shared."));
    PtyPlayer second(sshd.client(""));
    second.enter("join park; 1,9,9");
    BOOST_TEST(first.sees("Pop 6"));
    BOOST_TEST(first.sees("[you] guest."));
    second.signal(SIGKILL);
    BOOST_TEST(first.loses("[you] guest."));
}

BOOST_AUTO_TEST_CASE(a_game_over_ssh_survives_a_cut_connection,
                     *boost::unit_test::precondition(ssh_can_run))
{
    const PrivateSshd sshd;
    BOOST_TEST_REQUIRE(sshd.listens());
    const Seat seat = sshd.client(fmt::format("exec '{}'", life_program()));

    PtyPlayer first(seat);
    BOOST_TEST_REQUIRE(first.sees("Gen 0"));
    first.type("1,0,0\r4,0,0\r4,0,1\rgoto 1,5,5\r");
    BOOST_TEST(first.sees("Pop 3"));
    first.type(keys::up);
    first.type(keys::left);
    BOOST_TEST(first.sees("1,4,6"));
    first.type("speed 60\rSTART 1\r");
    BOOST_TEST(first.sees("Gen 1"));
    first.resize(100, 30);
    BOOST_TEST(first.until([&] { return first.row(27).find("Gen 1") != std::string::npos; }));
    first.signal(SIGKILL);
    first.wait_for_exit();

    BOOST_TEST_REQUIRE(
        eventually([&] { return holds_a_file(sshd.home().path(".local/state/life")); }));

    PtyPlayer second(seat);
    BOOST_TEST(second.sees("resume"));
    BOOST_TEST(second.shows("Pop 0"));
    second.enter("resume");
    BOOST_TEST(second.sees("Gen 1"));
    BOOST_TEST(second.sees("Pop 3"));
    second.type("\021y");
    BOOST_TEST(second.wait_for_exit() == 0);
    BOOST_TEST(second.terminal_is_restored());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
