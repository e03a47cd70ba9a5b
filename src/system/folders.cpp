#include "life/system/folders.hpp"

#include "life/system/guest.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <thread>

namespace life {
namespace {

/// The real path, or "" if a guest may not use it. A system call then fails as for a missing file.
std::string on_host(const std::string& path) { return host_path(path).value_or(""); }

std::optional<struct stat> status_of(const std::string& path)
{
    struct stat status {};
    return ::stat(on_host(path).c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

int open_to_lock(const std::string& path)
{
    const int flags = kind_of_file(path) == FileKind::folder ? O_RDONLY : O_RDWR | O_CREAT;
    const int file = ::open(on_host(path).c_str(), flags | O_CLOEXEC, 0600);
    if (file < 0) {
        throw Error(fmt::format("cannot open {}: {}", path, std::strerror(errno)));
    }
    return file;
}

} // namespace

FileKind kind_of_file(const std::string& path)
{
    const auto status = status_of(path);
    if (!status) {
        return FileKind::missing;
    }
    return S_ISREG(status->st_mode)   ? FileKind::regular
           : S_ISDIR(status->st_mode) ? FileKind::folder
                                      : FileKind::other;
}

std::optional<FileStamp> stamp_of(const std::string& path)
{
    const auto status = status_of(path);
    if (!status || !S_ISREG(status->st_mode)) {
        return std::nullopt;
    }
    return FileStamp{status->st_dev, status->st_ino, status->st_size,
                     status->st_mtim.tv_sec * 1'000'000'000 + status->st_mtim.tv_nsec};
}

std::optional<FileIdentity> identity_of_file(const std::string& path)
{
    const auto status = status_of(path);
    return status ? std::optional(FileIdentity{status->st_dev, status->st_ino}) : std::nullopt;
}

std::vector<FolderItem> list_folder(const std::string& path, std::size_t most, const Budget& budget)
{
    const std::string prefix = path.empty() ? "./" : path.ends_with('/') ? path : path + '/';
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(on_host(prefix).c_str()),
                                                     ::closedir);
    std::vector<FolderItem> items;
    for (const dirent* entry = nullptr; folder && items.size() < most && !budget.spent() &&
                                        (entry = ::readdir(folder.get())) != nullptr;) {
        if (const std::string name = entry->d_name; name != "." && name != "..") {
            // Most file systems give the kind with the name.
            items.push_back({name, entry->d_type == DT_REG   ? FileKind::regular
                                   : entry->d_type == DT_DIR ? FileKind::folder
                                                             : kind_of_file(prefix + name)});
        }
    }
    return items;
}

std::string read_file_start(const std::string& path, std::size_t size)
{
    if (kind_of_file(path) != FileKind::regular) {
        return {};
    }
    const Descriptor file(::open(on_host(path).c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    std::string bytes(size, '\0');
    bytes.resize(std::max<ssize_t>(::read(file.get(), bytes.data(), size), 0));
    return bytes;
}

void remove_file(const std::string& path) { ::unlink(on_host(path).c_str()); }

bool rename_file(const std::string& path, const std::string& new_path)
{
    return std::rename(on_host(path).c_str(), on_host(new_path).c_str()) == 0;
}

void set_modified_time(const std::string& path, std::optional<std::int64_t> time)
{
    constexpr std::int64_t second = 1'000'000'000;
    timespec when{time.value_or(0) / second, time.value_or(0) % second};
    if (!time) {
        ::clock_gettime(CLOCK_REALTIME, &when);
    }
    ::utimensat(AT_FDCWD, on_host(path).c_str(), std::array{when, when}.data(), 0);
}

std::size_t room_in_player_folder(const std::string& path)
{
    std::size_t files = 0;
    std::size_t used = 0;
    for (const FolderItem& item : list_folder(player_folder())) {
        // A guest cannot see a file that is still being written, so that one does not count.
        const std::string other = player_folder() + '/' + item.name;
        if (const auto stamp = stamp_of(other); stamp && host_path(other) != host_path(path)) {
            ++files;
            used += stamp->size;
        }
    }
    return files < guest_limits::files
               ? guest_limits::folder_bytes - std::min(used, guest_limits::folder_bytes)
               : 0;
}

void make_private_folder(const std::string& path)
{
    for (std::size_t end = 0; end != std::string::npos;) {
        end = path.find('/', end + 1);
        const std::string part = path.substr(0, end);
        if (kind_of_file(part) != FileKind::folder && ::mkdir(on_host(part).c_str(), 0700) != 0 &&
            errno != EEXIST) {
            throw Error(fmt::format("cannot create {}: {}", path, std::strerror(errno)));
        }
    }
}

void close_folder_to_others(const std::string& path) { ::chmod(on_host(path).c_str(), 0700); }

FileLock::FileLock(const std::string& path, const Budget& budget) : file_(open_to_lock(path))
{
    using namespace std::chrono_literals;
    const Budget patience = budget.within(5s);
    while (::flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (patience.spent()) {
            budget.check();
            throw Error("another game is holding " + path);
        }
        std::this_thread::sleep_for(5ms);
    }
}

} // namespace life
