#pragma once

#include <string>
#include <string_view>

namespace life {

/// A new temporary folder, which is removed with all that it holds.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::string& folder() const { return folder_; }
    std::string path(std::string_view name) const;
    /// Creates the file and its folders, and returns its path.
    std::string write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;
    /// Creates a named pipe, and returns its path. Whoever opens one end waits for the other.
    std::string pipe(std::string_view name) const;

private:
    std::string folder_;
};

} // namespace life
