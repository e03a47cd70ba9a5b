#include "life/console/dropped_path.hpp"

#include "life/console/display/display_style.hpp"
#include "life/console/loading.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <charconv>
#include <fmt/format.h>

namespace life {
namespace {

/// As a shell would read one word, though a bare space stays.
std::string without_shell_quoting(std::string_view text)
{
    std::string path;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && quote != '\'' && at + 1 < text.size()) {
            path += text[++at];
        } else if (quote == 0 ? text[at] == '\'' || text[at] == '"' : text[at] == quote) {
            quote = quote == 0 ? text[at] : '\0';
        } else {
            path += text[at];
        }
    }
    return path;
}

/// The host's name is dropped. It is this machine's, or the file will not be found.
std::string path_in_address(std::string_view address)
{
    std::string path;
    for (std::size_t at = address.find('/'); at < address.size(); ++at) {
        unsigned char byte = 0;
        const std::string_view digits = address.substr(at + 1, 2);
        const bool escaped =
            address[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        path += escaped ? static_cast<char>(byte) : address[at];
        at += escaped ? 2 : 0;
    }
    return path;
}

} // namespace

std::optional<std::string> dropped_path(std::string_view text)
{
    constexpr std::size_t longest = 1 << 14;
    constexpr std::string_view scheme = "file://";
    text = trimmed(text);
    if (text.size() > longest) {
        return std::nullopt;
    }
    for (std::string path : {std::string(text), without_shell_quoting(text)}) {
        path = path.starts_with(scheme) ? path_in_address(path.substr(scheme.size()))
                                        : expand_home(path);
        const bool is_path =
            path.starts_with('/') || path.starts_with("./") || path.starts_with("../");
        if (is_path && path.find('\0') == std::string::npos && stamp_of(path)) {
            return path;
        }
    }
    return std::nullopt;
}

Question offer_to_open(const std::string& path)
{
    const std::string name = printable(path.substr(path.rfind('/') + 1));
    const auto open = [path, name](ChangeContext& context) {
        if (load_into(context, path)) {
            context.note(
                fmt::format("Loaded {}: {}.", name, counted(context.world().population(), "cell")));
        }
    };
    return {fmt::format("Open {}?", name), {open}};
}

} // namespace life
