#pragma once

#include "life/system/club/clerk.hpp"

#include <array>

// A request's first table is one row that says what is wanted, and its second holds the details.
//
//     {transaction, Access, Bell}   a row for each statement: text, refusal, parameters
//     {files, digest of the last}   one row of endings
//
// A reply's last table is empty, or holds the text of an Error.

namespace life {

enum class Errand { transaction, files };

/// In the order of Bell. To ring one is to open it for writing, and close it.
constexpr std::array<const char*, 2> bell_files{"club.bell", "club.news"};
constexpr const char* club_database_file = "club.db";

/// The whole life of a Clerk's process. It ends when the socket's other end is closed.
[[noreturn]] void serve_as_clerk(int socket, const std::string& folder, const Schema& schema,
                                 bool for_guest);

} // namespace life
