#include "life/system/club/clerk_process.hpp"

#include "life/core/text.hpp"
#include "life/system/folders.hpp"
#include "life/system/landlock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <cstring>
#include <tuple>

namespace life {
namespace {

/// A seat is taken while its byte of this file is locked.
constexpr const char* seats_file = "club.seats";

/// Opens a file of the working folder. A new one gets the folder's group and permissions, so that
/// whoever may write in the folder may use it.
int open_for_club(const std::string& name)
{
    constexpr int flags = O_RDWR | O_NOFOLLOW | O_NONBLOCK;
    struct stat folder {};
    ::stat(".", &folder);
    int file = ::open(name.c_str(), flags | O_CREAT | O_EXCL, 0600);
    if (file >= 0) {
        std::ignore = ::fchown(file, -1, folder.st_gid);
        ::fchmod(file, folder.st_mode & 0666);
    } else if (errno == EEXIST) {
        file = ::open(name.c_str(), flags);
    }
    if (file < 0) {
        throw Error(fmt::format("cannot write the club's {}: {}", name, std::strerror(errno)));
    }
    return file;
}

void ring(Bell bell)
{
    const Descriptor closed_at_once(
        ::open(bell_files.at(static_cast<int>(bell)), O_WRONLY | O_NOFOLLOW | O_NONBLOCK));
}

std::vector<std::string> club_paths(const Fields& endings)
{
    constexpr std::size_t most_names = 5000;
    std::vector<std::string> paths;
    std::vector<std::string> folders{""};
    for (std::size_t i = 0; i < folders.size(); ++i) {
        for (const auto& [name, kind] : list_folder(folders[i], most_names)) {
            const auto fits = [lower = lower_case(name)](const Field& ending) {
                return lower.ends_with(ending.text);
            };
            if (name.starts_with('.')) {
                continue;
            }
            if (kind == FileKind::folder && i == 0) {
                folders.push_back(name + '/');
            } else if (kind == FileKind::regular && std::ranges::any_of(endings, fits)) {
                paths.push_back(folders[i] + name);
            }
        }
    }
    std::ranges::sort(paths);
    return paths;
}

Table read_club_files(const std::vector<std::string>& paths)
{
    using namespace club_limits;
    Table rows;
    std::size_t total = 0;
    for (const std::string& path : paths) {
        ClubFile file{path};
        try {
            file.bytes = read_file(path, file_bytes);
        } catch (const Error& error) {
            file.fault = error.what();
        }
        total += file.bytes.size();
        if (total > all_files_bytes || rows.size() == files) {
            rows.push_back({path, std::string(),
                            fmt::format("{} and the files after it are left out: a club has up to "
                                        "{} files, of {} in all",
                                        path, files, size_text(all_files_bytes))});
            break;
        }
        rows.push_back({path, file.bytes, file.fault});
    }
    return rows;
}

std::vector<Table> files_reply(std::int64_t digest_seen, const Fields& endings)
{
    const std::vector<std::string> paths = club_paths(endings);
    std::string listing;
    for (const std::string& path : paths) {
        const FileStamp stamp = stamp_of(path).value_or(FileStamp{});
        listing += fmt::format("{} {} {} {}\n", path, stamp.inode, stamp.size, stamp.modified);
    }
    const auto digest = static_cast<std::int64_t>(stable_hash(listing));
    return {Table{Fields{digest}}, digest == digest_seen ? Table{} : read_club_files(paths)};
}

/// The clerk's side of the link. The working folder is the club's.
class ClerkDesk {
public:
    explicit ClerkDesk(const Schema& schema) : schema_(schema) {}

    std::vector<Table> answer(const std::vector<Table>& request);
    /// Gives up the seat, and tells the others.
    void close();

private:
    void open();
    bool lock_seat(int command, std::int64_t seat) const;

    Schema schema_;
    std::optional<Database> database_;
    std::optional<Descriptor> seats_;
    std::optional<std::int64_t> own_seat_;
};

std::vector<Table> ClerkDesk::answer(const std::vector<Table>& request)
{
    const Fields& errand = request.at(0).at(0);
    if (static_cast<Errand>(errand.at(0).number) == Errand::files) {
        return files_reply(errand.at(1).number, request.at(1).at(0));
    }
    std::vector<Sql> statements;
    for (const Fields& row : request.at(1)) {
        statements.push_back({row.at(0).text, Fields(row.begin() + 2, row.end()), row.at(1).text});
    }
    if (!database_) {
        open();
    }
    const auto access = static_cast<Access>(errand.at(1).number);
    std::vector<Table> results = database_->run(statements, access);
    if (access != Access::read) {
        ring(static_cast<Bell>(errand.at(2).number));
    }
    return results;
}

void ClerkDesk::open()
{
    const FileLock one_at_a_time(".", {});
    const std::string database = club_database_file;
    for (const std::string& name : std::vector<std::string>{
             database, database + "-wal", database + "-shm", bell_files[0], bell_files[1]}) {
        ::close(open_for_club(name));
    }
    seats_.emplace(open_for_club(seats_file));
    database_.emplace(database, schema_);
    database_->define("hold", [this](std::int64_t seat) {
        own_seat_ = seat;
        return lock_seat(F_OFD_SETLK, seat);
    });
    database_->define("present", [this](std::int64_t seat) {
        return seat == own_seat_ || lock_seat(F_OFD_GETLK, seat);
    });
}

/// Whether the seat is locked: by this call for F_OFD_SETLK, and by another clerk for F_OFD_GETLK.
bool ClerkDesk::lock_seat(int command, std::int64_t seat) const
{
    struct flock byte {};
    byte.l_type = F_WRLCK;
    byte.l_start = seat;
    byte.l_len = 1;
    return ::fcntl(seats_->get(), command, &byte) == 0 && byte.l_type == F_WRLCK;
}

void ClerkDesk::close()
{
    seats_.reset();
    database_.reset();
    if (own_seat_) {
        ring(Bell::news);
    }
}

/// Parts from the player's terminal and files, so that ^C, ^Z and a hangup do not reach the clerk.
void part_from_player(int socket)
{
    setsid();
    dup2(socket, STDERR_FILENO + 1);
    const int nothing = ::open("/dev/null", O_RDWR);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(nothing, standard);
    }
    closefrom(STDERR_FILENO + 2);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
}

} // namespace

void serve_as_clerk(int socket, const std::string& folder, const Schema& schema, bool for_guest)
{
    part_from_player(socket);
    MessageLink link(STDERR_FILENO + 1);
    const int folder_fault = ::chdir(folder.c_str()) == 0 ? 0 : errno;
    if (for_guest) {
        restrict_to_folders({}, folder_fault == 0 ? "." : "");
    }
    ClerkDesk desk(schema);
    const auto reply_to = [&](const std::vector<Table>& request) -> std::vector<Table> {
        try {
            if (folder_fault != 0) {
                throw Error(
                    fmt::format("cannot open the club's folder: {}", std::strerror(folder_fault)));
            }
            std::vector<Table> reply = desk.answer(request);
            reply.emplace_back();
            return reply;
        } catch (const std::exception& fault) {
            return {Table{Fields{std::string(fault.what())}}};
        }
    };
    try {
        for (;;) {
            link.send(reply_to(link.receive()));
        }
    } catch (const std::exception&) {
        desk.close();
    }
    std::_Exit(0);
}

} // namespace life
