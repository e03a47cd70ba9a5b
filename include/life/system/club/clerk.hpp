#pragma once

#include "life/system/club/database.hpp"
#include "life/system/club/message_link.hpp"

#include <chrono>
#include <mutex>
#include <optional>

namespace life {

/// Tells all the players of a club that there is something to read. The log's is heeded at once.
enum class Bell { log, news };

/// A file of the club's folder, or of a folder in it.
struct ClubFile {
    /// Within the club's folder.
    std::string path;
    std::string bytes;
    /// Why it could not be read, or "".
    std::string fault;
};

struct ClubFiles {
    /// Changes whenever one of the files does.
    std::int64_t digest = 0;
    std::vector<ClubFile> files;
};

namespace club_limits {

constexpr std::size_t files = 500;
constexpr std::size_t file_bytes = 1 << 20;
constexpr std::size_t all_files_bytes = 8 << 20;

} // namespace club_limits

/// A player's way into a club's folder. The work is done by a small process of the player's own.
/// So a player who is stopped or out of memory never holds the database's lock, and a guest's
/// process needs no right to the folder. Any thread may call this.
///
/// Statements may call hold(TOKEN), which locks that number until the player's process ends in any
/// way, and present(TOKEN), which says whether somebody has it locked.
class Clerk {
public:
    struct Rung {
        bool log = false;
        bool news = false;
    };

    /// Makes the folder if need be. Call it before any thread starts and before become_guest().
    /// A fault with the folder is thrown by the calls that need it.
    Clerk(const std::string& folder, const Schema& schema, bool for_guest);
    ~Clerk();

    std::vector<Table> read(const std::vector<Sql>& statements);
    /// One transaction. The bell has rung by the time that this returns.
    std::vector<Table> write(const std::vector<Sql>& statements, Bell bell,
                             Access access = Access::write_durably);
    /// The files whose names end in one of these ways, in the order of their paths. If their digest
    /// is `known`, only that is given.
    ClubFiles files(const std::vector<std::string>& endings, std::int64_t known);

    /// Returns when a bell rings, wake() is called or the time is up. One thread at a time listens.
    Rung listen(std::optional<std::chrono::milliseconds> timeout);
    void wake();

private:
    std::vector<Table> ask(const std::vector<Table>& request);

    int process_ = 0;
    MessageLink link_;
    Descriptor bells_;
    Descriptor alarm_;
    bool hears_bells_ = false;
    std::mutex mutex_;
};

} // namespace life
