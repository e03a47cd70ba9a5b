#include "life/system/file_attributes.hpp"

#include "life/core/text.hpp"

#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

namespace life {
namespace {

constexpr const char* access_list = "system.posix_acl_access";

/// Calls listxattr or getxattr with a buffer that is large enough for any answer.
template <class Call>
std::optional<std::string> attribute_bytes(Call call)
{
    std::string bytes(XATTR_SIZE_MAX, '\0');
    const ssize_t size = call(bytes.data(), bytes.size());
    return size < 0 ? std::nullopt : std::optional(bytes.substr(0, size));
}

/// Signatures and capabilities apply to the old contents only, so they are not copied.
bool belongs_to_contents(std::string_view name)
{
    return name == "security.capability" || name == "security.ima" || name == "security.evm";
}

bool copy_extended_attribute(const std::string& path, const char* name, int descriptor)
{
    const auto wanted = attribute_bytes(
        [&](char* to, std::size_t room) { return ::getxattr(path.c_str(), name, to, room); });
    const auto present = attribute_bytes(
        [&](char* to, std::size_t room) { return ::fgetxattr(descriptor, name, to, room); });
    return wanted && (wanted == present ||
                      ::fsetxattr(descriptor, name, wanted->data(), wanted->size(), 0) == 0);
}

bool copy_extended_attributes(const std::string& path, int descriptor)
{
    // A new file inherits its folder's default ACL, which the old file may not have.
    if (::fgetxattr(descriptor, access_list, nullptr, 0) >= 0 &&
        ::fremovexattr(descriptor, access_list) != 0) {
        return false;
    }
    const auto names = attribute_bytes(
        [&](char* to, std::size_t room) { return ::listxattr(path.c_str(), to, room); });
    if (!names) {
        return errno == ENOTSUP;
    }
    return std::ranges::all_of(split(*names, '\0'), [&](std::string_view name) {
        return name.empty() || belongs_to_contents(name) ||
               copy_extended_attribute(path, std::string(name).c_str(), descriptor);
    });
}

} // namespace

bool copy_file_attributes(const std::string& path, const struct stat& old, int descriptor)
{
    struct stat now {};
    if (::fstat(descriptor, &now) != 0 || ((now.st_uid != old.st_uid || now.st_gid != old.st_gid) &&
                                           ::fchown(descriptor, old.st_uid, old.st_gid) != 0)) {
        return false;
    }
    // Set the mode last. In a file with an ACL, the mode's group bits are the ACL's mask; set
    // before the ACL, they would give the whole group access.
    constexpr mode_t permissions = 0777;
    return copy_extended_attributes(path, descriptor) && ::fstat(descriptor, &now) == 0 &&
           (((now.st_mode ^ old.st_mode) & permissions) == 0 ||
            ::fchmod(descriptor, old.st_mode & permissions) == 0);
}

} // namespace life
