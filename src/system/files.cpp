#include "life/system/files.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/system/descriptor.hpp"
#include "life/system/file_attributes.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <csignal>
#include <cstdio>
#include <dirent.h>
#include <memory>
#include <poll.h>
#include <sys/file.h>
#include <system_error>

namespace life {
namespace {

/// Returns the result of a system call, or throws its errno if it failed.
template <typename Result>
Result checked_call(Result result)
{
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

Error file_error(std::string_view action, std::string_view name, const std::system_error& cause)
{
    return Error(fmt::format("cannot {} {}: {}", action, name, cause.code().message()));
}

std::string_view guest_refusal()
{
    return player_folder().empty() ? "a guest has no files here"
                                   : "a guest has no files here but those with plain names of "
                                     "their own, such as mine.rle";
}

constexpr int milliseconds_between_checks = 50;

void wait_until_ready(int descriptor, short events, const Budget& budget)
{
    pollfd watched{descriptor, events, 0};
    do {
        budget.check();
    } while (::poll(&watched, 1, milliseconds_between_checks) <= 0);
}

bool should_retry(ssize_t count) { return count < 0 && (errno == EINTR || errno == EAGAIN); }

std::string read_to_end(int descriptor, std::string_view name, std::size_t limit,
                        const Budget& budget)
{
    const auto check_size = [&](std::size_t size) {
        if (size > limit) {
            throw Error(fmt::format("cannot read {}: it is larger than the limit of {}", name,
                                    size_text(limit)));
        }
    };
    struct stat status {};
    checked_call(::fstat(descriptor, &status));
    std::string bytes;
    if (S_ISREG(status.st_mode)) {
        check_size(status.st_size);
        bytes.reserve(status.st_size);
    }
    std::array<char, 1 << 16> chunk;
    while (true) {
        wait_until_ready(descriptor, POLLIN, budget);
        const ssize_t count = ::read(descriptor, chunk.data(), chunk.size());
        if (should_retry(count)) {
            continue;
        }
        if (checked_call(count) == 0) {
            return bytes;
        }
        check_size(bytes.size() + count);
        bytes.append(chunk.data(), count);
    }
}

using Producer = std::function<void(const ByteSink&)>;

void write_fully(int descriptor, std::string_view bytes, const Budget& budget)
{
    constexpr std::size_t most_at_once = 1 << 20;
    while (!bytes.empty()) {
        wait_until_ready(descriptor, POLLOUT, budget);
        const ssize_t count =
            ::write(descriptor, bytes.data(), std::min(bytes.size(), most_at_once));
        if (!should_retry(count)) {
            bytes.remove_prefix(checked_call(count));
        }
    }
}

/// The path up to and including its last slash. Empty if it has none.
std::string folder_part(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Where the path's links lead, whether or not a file is there.
std::string link_target(std::string path)
{
    constexpr int most_links = 40;
    std::array<char, PATH_MAX> buffer{};
    for (int link = 0; link < most_links; ++link) {
        const ssize_t length = ::readlink(path.c_str(), buffer.data(), buffer.size());
        if (length <= 0) {
            return path;
        }
        path = buffer[0] == '/' ? "" : folder_part(path);
        path.append(buffer.data(), length);
    }
    throw std::system_error(ELOOP, std::generic_category());
}

/// Writing past ulimit -f would end the process with a signal.
void check_file_size_limit(std::size_t size)
{
    rlimit limit{};
    if (::getrlimit(RLIMIT_FSIZE, &limit) == 0 && size > limit.rlim_cur) {
        throw std::system_error(EFBIG, std::generic_category());
    }
}

constexpr std::string_view temporary_prefix = ".life-";

/// Creates a file in the same folder, where renaming is atomic, and sets `name` to its path.
int create_beside(const std::string& path, mode_t mode, std::string& name)
{
    for (int attempt = 0;; ++attempt) {
        name =
            fmt::format("{}{}{}-{}.tmp", folder_part(path), temporary_prefix, ::getpid(), attempt);
        const int descriptor = ::open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
}

/// Removes the temporary files of saves that were killed. A save that is still running, even on
/// another machine, holds a lock on its file, which is then left alone.
void remove_abandoned_saves(const std::string& folder)
{
    // std::filesystem's iterator would abort the program if the memory limit refused it.
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        ::opendir(folder.empty() ? "." : folder.c_str()), ::closedir);
    while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr) {
        const std::string name = entry->d_name;
        pid_t writer = 0;
        if (!name.starts_with(temporary_prefix) || !name.ends_with(".tmp") ||
            std::from_chars(&name[temporary_prefix.size()], &name.back(), writer).ec !=
                std::errc{} ||
            writer <= 0 || ::kill(writer, 0) == 0 || errno != ESRCH) {
            continue;
        }
        const Descriptor file(::openat(dirfd(listing.get()), name.c_str(),
                                       O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
        if (::flock(file.get(), LOCK_EX | LOCK_NB) == 0) {
            ::unlinkat(dirfd(listing.get()), name.c_str(), 0);
        }
    }
}

/// Copies the finished `source` into the old file, which thus keeps its owner and attributes. The
/// space is reserved first, so that a full disk leaves the old contents alone.
void overwrite_in_place(const std::string& path, int source, off_t size)
{
    // O_CREAT makes Linux refuse a file that another user has planted in a folder such as /tmp.
    Descriptor file(
        checked_call(::open(path.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600)));
    if (size > 0 && ::fallocate(file.get(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 &&
        errno != ENOTSUP) {
        throw std::system_error(errno, std::generic_category());
    }
    for (off_t done = 0; checked_call(::sendfile(file.get(), source, &done, size - done)) > 0;) {
    }
    checked_call(::ftruncate(file.get(), size));
    checked_call(::fsync(file.get()));
    checked_call(file.close());
}

void replace_file(const std::string& path, const Producer& produce, const struct stat* old,
                  const Budget& budget)
{
    if (old != nullptr) {
        // rename() checks only the folder's permissions, so it would replace a read-only file.
        checked_call(::access(path.c_str(), W_OK));
    }
    remove_abandoned_saves(folder_part(path));
    std::string temporary;
    Descriptor file(checked_call(create_beside(path, old != nullptr ? 0600 : 0666, temporary)));
    ::flock(file.get(), LOCK_EX | LOCK_NB);
    try {
        std::size_t size = 0;
        produce([&](std::string_view bytes) {
            check_file_size_limit(size += bytes.size());
            write_fully(file.get(), bytes, budget);
        });
        if (old != nullptr && !copy_file_attributes(path, *old, file.get())) {
            overwrite_in_place(path, file.get(), static_cast<off_t>(size));
            ::unlink(temporary.c_str());
            return;
        }
        checked_call(::fsync(file.get()));
        checked_call(file.close());
        checked_call(::rename(temporary.c_str(), path.c_str()));
    } catch (...) {
        ::unlink(temporary.c_str());
        throw;
    }
}

/// Opening a pipe fails until it has a reader, so this keeps trying.
int open_device(const std::string& path, bool is_pipe, const Budget& budget)
{
    while (true) {
        const int descriptor = ::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (descriptor >= 0 || errno != ENXIO || !is_pipe) {
            return checked_call(descriptor);
        }
        budget.check();
        ::poll(nullptr, 0, milliseconds_between_checks);
    }
}

/// The descriptor of standard output or error if `file` is the same file, as /dev/stdout is. Or -1.
int standard_stream_for(const struct stat& file)
{
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat stream {};
        if (::fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev &&
            stream.st_ino == file.st_ino) {
            return descriptor;
        }
    }
    return -1;
}

void write_by_kind(const std::string& path, const Producer& produce, const Budget& budget)
{
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        replace_file(link_target(path), produce, nullptr, budget);
    } else if (const int stream = standard_stream_for(status); stream >= 0) {
        std::fflush(nullptr);
        produce([&](std::string_view bytes) { write_fully(stream, bytes, budget); });
    } else if (S_ISREG(status.st_mode)) {
        replace_file(link_target(path), produce, &status, budget);
    } else {
        Descriptor device(open_device(path, S_ISFIFO(status.st_mode), budget));
        produce([&](std::string_view bytes) { write_fully(device.get(), bytes, budget); });
        checked_call(device.close());
    }
}

void write_for_guest(const std::string& path, const Producer& produce, const Budget& budget)
{
    // The player may be connected twice, and two saves must not both count on the same free room.
    const FileLock lock(player_folder(), budget);
    const auto produce_within_limits = [&](const ByteSink& sink) {
        std::size_t room = std::min(guest_limits::file_bytes, room_in_player_folder(path));
        produce([&](std::string_view bytes) {
            if (bytes.size() > room) {
                throw Error(
                    fmt::format("a player may keep {} files of up to {} each, and {} in all",
                                guest_limits::files, size_text(guest_limits::file_bytes),
                                size_text(guest_limits::folder_bytes)));
            }
            room -= bytes.size();
            sink(bytes);
        });
    };
    const std::string file = *host_path(path);
    struct stat status {};
    const bool exists = ::lstat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode);
    replace_file(file, produce_within_limits, exists ? &status : nullptr, budget);
}

} // namespace

std::string read_file(const std::string& path, std::size_t limit, const Budget& budget)
{
    const std::string name = path == "-" ? "standard input" : "'" + path + "'";
    try {
        if (path == "-") {
            return read_to_end(STDIN_FILENO, name, limit, budget);
        }
        const auto source = host_path(path);
        if (!source) {
            throw Error(fmt::format("cannot read {}: {}", name, guest_refusal()));
        }
        const Descriptor file(
            checked_call(::open(source->c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)));
        return read_to_end(file.get(), name, limit, budget);
    } catch (const std::system_error& cause) {
        throw file_error("read", name, cause);
    }
}

void check_may_write(const std::string& path)
{
    if (!host_path(path)) {
        throw Error(fmt::format("cannot write '{}': {}; copy or rle takes your work home", path,
                                guest_refusal()));
    }
}

void write_file(const std::string& path, std::string_view bytes, const Budget& budget)
{
    write_file_in_pieces(
        path, [&](const ByteSink& sink) { sink(bytes); }, budget);
}

void write_file_in_pieces(const std::string& path, const Producer& produce, const Budget& budget)
{
    check_may_write(path);
    try {
        (is_guest() ? write_for_guest : write_by_kind)(path, produce, budget);
    } catch (const std::system_error& cause) {
        throw file_error("write", "'" + path + "'", cause);
    }
}

} // namespace life
