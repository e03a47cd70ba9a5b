#include "life/system/club/database.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

namespace life {
namespace {

/// "Life" in ASCII.
constexpr std::int64_t application_id = 0x4c696665;
constexpr std::size_t database_page_bytes = 4096;

/// Tries each millisecond for two seconds. SQLite's own waits grow too long for a shared board.
int wait_for_writer(void* /*unused*/, int tries)
{
    usleep(1000);
    return tries < 2000 ? 1 : 0;
}

} // namespace

Database::Database(const std::string& path, const Schema& schema)
    : connection_(nullptr, sqlite3_close)
{
    sqlite3* opened = nullptr;
    const int status =
        sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOFOLLOW, {});
    connection_.reset(opened);
    check(status);
    sqlite3_busy_handler(opened, wait_for_writer, nullptr);
    sqlite3_limit(opened, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    // If the write-ahead log were deleted, the next player would make it without the right group.
    int keep = 1;
    sqlite3_file_control(opened, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
    set_up(schema);
}

void Database::set_up(const Schema& schema)
{
    const auto number = [&](const char* query) { return rows_of({query}).at(0).at(0).number; };
    if (number("SELECT count(*) FROM sqlite_schema") == 0) {
        execute(fmt::format("PRAGMA page_size = {}; PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {};"
                            "PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                            database_page_bytes, schema.sql, application_id, schema.version));
    }
    if (number("PRAGMA application_id") != application_id) {
        throw Error("the club's database was made by another program");
    }
    if (const std::int64_t version = number("PRAGMA user_version"); version > schema.version) {
        throw Error(
            fmt::format("the club's database is of version {}, which needs a newer life", version));
    }
    execute(fmt::format("PRAGMA max_page_count = {}; PRAGMA journal_size_limit = {};"
                        "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY",
                        most_bytes / database_page_bytes, 8 << 20));
}

void Database::define(const char* name, std::function<bool(std::int64_t)> function)
{
    auto& kept = functions_[name] = std::move(function);
    const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
        const auto& called = *static_cast<decltype(function)*>(sqlite3_user_data(context));
        sqlite3_result_int(context, called(sqlite3_value_int64(*arguments)) ? 1 : 0);
    };
    check(sqlite3_create_function(connection_.get(), name, 1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                  &kept, call, nullptr, nullptr));
}

std::vector<Table> Database::run(std::span<const Sql> statements, Access access)
{
    // SQLite would go on writing to a file that nobody else can open.
    int is_gone = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &is_gone);
    if (is_gone != 0) {
        throw Error("the club's database has been removed; start life again");
    }
    if (access != Access::read) {
        execute(access == Access::write ? "PRAGMA synchronous = NORMAL"
                                        : "PRAGMA synchronous = FULL");
    }
    rows_of({access == Access::read ? "BEGIN" : "BEGIN IMMEDIATE"});
    try {
        std::vector<Table> results;
        for (const Sql& statement : statements) {
            if (results.emplace_back(rows_of(statement)).empty() && !statement.refusal.empty()) {
                throw Error(statement.refusal);
            }
        }
        rows_of({"COMMIT"});
        return results;
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

Table Database::rows_of(const Sql& statement)
{
    if (!prepared_.contains(statement.text)) {
        sqlite3_stmt* fresh = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), statement.text.c_str(), -1, &fresh, nullptr));
        prepared_.try_emplace(statement.text, fresh, sqlite3_finalize);
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> in_use(
        prepared_.at(statement.text).get(), sqlite3_reset);
    sqlite3_stmt* const query = in_use.get();
    int index = 0;
    for (const Field& field : statement.parameters) {
        check(field.is_text ? sqlite3_bind_text64(query, ++index, field.text.data(),
                                                  field.text.size(), nullptr, SQLITE_UTF8)
                            : sqlite3_bind_int64(query, ++index, field.number));
    }
    Table rows;
    int status = 0;
    while ((status = sqlite3_step(query)) == SQLITE_ROW) {
        Fields& row = rows.emplace_back(sqlite3_column_count(query));
        for (int column = 0; column < std::ssize(row); ++column) {
            row[column].number = sqlite3_column_int64(query, column);
            const unsigned char* text = sqlite3_column_text(query, column);
            row[column].text.assign(text, text + sqlite3_column_bytes(query, column));
        }
    }
    check(status);
    return rows;
}

void Database::execute(const std::string& script)
{
    check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

void Database::check(int status) const
{
    switch (status) {
    case SQLITE_OK:
    case SQLITE_DONE:
        return;
    case SQLITE_FULL:
        throw Error(fmt::format("the club has no room: its disk is full, or it holds {} already",
                                size_text(most_bytes)));
    case SQLITE_BUSY:
        throw Error("another program is holding the club's database");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        throw Error("the club's database is damaged; its host can restore or remove club.db");
    case SQLITE_IOERR:
        throw Error("cannot read or write the club's database; its disk may be full");
    default:
        throw Error(
            fmt::format("cannot use the club's database: {}", sqlite3_errmsg(connection_.get())));
    }
}

} // namespace life
