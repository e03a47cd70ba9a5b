// Reads any bytes as a script. Commands are parsed but never run, since they can write files.

#include "life/console/command_table.hpp"

#include <algorithm>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    for (const std::string& line :
         life::script_lines({reinterpret_cast<const char*>(data), size})) {
        try {
            life::parse_line({.text = line});
        } catch (const life::Error& error) {
            const std::string message = error.describe();
            const auto is_control = [](char byte) {
                return byte >= 0 && byte < ' ' && byte != '\n';
            };
            if (std::any_of(message.begin(), message.end(), is_control)) {
                std::abort();
            }
        }
    }
    return 0;
}
