#pragma once

#include "life/system/club/sql.hpp"

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace life {

struct Schema {
    /// Makes the tables of an empty database.
    std::string_view sql;
    int version = 1;
};

/// What a transaction does, and what it must outlast.
enum class Access {
    read,
    /// A power cut may lose it.
    write,
    write_durably,
};

/// An SQLite file that several processes use at once. Every fault is an Error.
class Database {
public:
    static constexpr std::size_t most_bytes = std::size_t{512} << 20;

    /// Refuses a file of a later version, or of another program, and leaves it as it is.
    Database(const std::string& path, const Schema& schema);

    /// Lets statements call `name(NUMBER)`. The function must not throw.
    void define(const char* name, std::function<bool(std::int64_t)> function);
    /// Runs all of the statements or none, and gives the rows of each.
    std::vector<Table> run(std::span<const Sql> statements, Access access);

private:
    void check(int status) const;
    void execute(const std::string& script);
    Table rows_of(const Sql& statement);
    void set_up(const Schema& schema);

    std::map<std::string, std::function<bool(std::int64_t)>> functions_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> prepared_;
};

} // namespace life
