#pragma once

#include <sys/stat.h>

#include <string>

namespace life {

/// Gives a new file of mode 0600 the owner, group, permissions, ACL and other extended attributes
/// of the file at `path`, whose status is `old`. Returns false if this user may not give it all of
/// them. At no moment does it let in anyone whom the old file keeps out.
bool copy_file_attributes(const std::string& path, const struct stat& old, int descriptor);

} // namespace life
