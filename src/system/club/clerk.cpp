#include "life/system/club/clerk.hpp"

#include "life/system/club/clerk_process.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstring>

namespace life {
namespace {

/// Returns the socket that leads to it.
int start_clerk(int& process, const std::string& folder, const Schema& schema, bool for_guest)
{
    ::mkdir(folder.c_str(), 0777);
    std::array<int, 2> ends{};
    const bool paired = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
    process = paired ? fork() : -1;
    if (process < 0) {
        throw Error(std::string("cannot start the club's clerk: ") + std::strerror(errno));
    }
    if (process == 0) {
        serve_as_clerk(ends[1], folder, schema, for_guest);
    }
    ::close(ends[1]);
    return ends[0];
}

std::vector<Table> transaction_request(const std::vector<Sql>& statements, Access access, Bell bell)
{
    Table rows;
    for (const Sql& statement : statements) {
        Fields& row = rows.emplace_back(Fields{statement.text, statement.refusal});
        std::ranges::copy(statement.parameters, std::back_inserter(row));
    }
    const Fields errand{static_cast<int>(Errand::transaction), static_cast<int>(access),
                        static_cast<int>(bell)};
    return {Table{errand}, std::move(rows)};
}

} // namespace

Clerk::Clerk(const std::string& folder, const Schema& schema, bool for_guest)
    : link_(start_clerk(process_, folder, schema, for_guest)),
      bells_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)),
      alarm_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), "cannot open the club: too many open files"),
      hears_bells_(inotify_add_watch(bells_.get(), folder.c_str(), IN_CLOSE_WRITE) >= 0)
{
}

Clerk::~Clerk()
{
    link_.close();
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::vector<Table> Clerk::ask(const std::vector<Table>& request)
{
    const std::lock_guard lock(mutex_);
    link_.send(request);
    std::vector<Table> reply = link_.receive();
    if (!reply.back().empty()) {
        throw Error(reply.back().front().front().text);
    }
    if (!hears_bells_) {
        throw Error("cannot watch the club's folder: this account has no inotify instance left");
    }
    reply.pop_back();
    return reply;
}

std::vector<Table> Clerk::read(const std::vector<Sql>& statements)
{
    return ask(transaction_request(statements, Access::read, {}));
}

std::vector<Table> Clerk::write(const std::vector<Sql>& statements, Bell bell, Access access)
{
    return ask(transaction_request(statements, access, bell));
}

ClubFiles Clerk::files(const std::vector<std::string>& endings, std::int64_t known)
{
    const std::vector<Table> reply = ask({Table{Fields{static_cast<int>(Errand::files), known}},
                                          Table{Fields(endings.begin(), endings.end())}});
    ClubFiles found{reply.at(0).at(0).at(0).number};
    for (const Fields& row : reply.at(1)) {
        found.files.push_back({row.at(0).text, row.at(1).text, row.at(2).text});
    }
    return found;
}

Clerk::Rung Clerk::listen(std::optional<std::chrono::milliseconds> timeout)
{
    std::array<pollfd, 2> watched{{{bells_.get(), POLLIN, 0}, {alarm_.get(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), timeout ? static_cast<int>(timeout->count()) : -1);
    eventfd_t wakes = 0;
    eventfd_read(alarm_.get(), &wakes);
    Rung rung;
    alignas(inotify_event) std::array<char, 4096> events;
    for (ssize_t size = 0; (size = ::read(bells_.get(), events.data(), events.size())) > 0;) {
        for (const char* at = events.data(); at < events.data() + size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(at);
            // An event without a name says that others were lost.
            const auto rings = [&](Bell bell) {
                return event->len == 0 ||
                       std::strcmp(event->name, bell_files.at(static_cast<int>(bell))) == 0;
            };
            rung = {rung.log || rings(Bell::log), rung.news || rings(Bell::news)};
            at += sizeof(inotify_event) + event->len;
        }
    }
    return rung;
}

void Clerk::wake() { eventfd_write(alarm_.get(), 1); }

} // namespace life
