#include "test/support/scratch.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <sys/stat.h>

namespace life {

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "life-test-XXXXXX")
{
    if (mkdtemp(folder_.data()) == nullptr) {
        throw std::runtime_error("cannot create " + folder_);
    }
}

Scratch::~Scratch()
{
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return folder_ + "/" + std::string(name); }

std::string Scratch::write(std::string_view name, std::string_view bytes) const
{
    const std::filesystem::path file = path(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string Scratch::read(std::string_view name) const
{
    std::ostringstream bytes;
    bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
    return bytes.str();
}

std::string Scratch::pipe(std::string_view name) const
{
    std::string file = path(name);
    if (mkfifo(file.c_str(), 0600) != 0) {
        throw std::runtime_error("cannot create " + file);
    }
    return file;
}

} // namespace life
