#pragma once

#include <sys/stat.h>

#include <string>

namespace life {

/// Gives a new file of mode 0600 the owner, group, permissions, ACL and other extended attributes
/// of the file at `path`, whose status is `old`. Returns false if this user may not set them all.
/// The new file is never, even briefly, open to anyone who may not open the old one.
bool copy_file_attributes(const std::string& path, const struct stat& old, int descriptor);

} // namespace life
