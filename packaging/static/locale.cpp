// Stands in for the C library's UTF-8 locale, whose files a host may lack, or may have in a form
// that only its own C library reads. It replaces the calls that we and ncurses use to write text.

#include "host_data.inc"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"

#include <algorithm>
#include <clocale>
#include <langinfo.h>

namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a locale is global state.
bool is_utf8 = false;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker names them.
extern "C" {

const char* __real_nl_langinfo(nl_item item);

const char* __wrap_setlocale(int category, const char* name)
{
    if (category != LC_CTYPE && category != LC_ALL) {
        return "C";
    }
    if (name != nullptr) {
        is_utf8 = life::names_utf8(*name == '\0' ? life::wanted_locale() : name);
    }
    return is_utf8 ? "C.UTF-8" : "C";
}

const char* __wrap_nl_langinfo(nl_item item)
{
    return item == CODESET && is_utf8 ? "UTF-8" : __real_nl_langinfo(item);
}

int __wrap_wcwidth(wchar_t character)
{
    const auto code = static_cast<char32_t>(character);
    if (code >= 0x80 && !is_utf8) {
        return -1;
    }
    return (std::ranges::upper_bound(life::width_runs, code, {}, &life::WidthRun::first) - 1)
        ->width;
}

std::size_t __wrap_wcrtomb(char* bytes, wchar_t character, std::mbstate_t* /*state*/)
{
    const std::string text = life::encode_utf8(std::u32string(1, static_cast<char32_t>(character)));
    return bytes == nullptr ? 1 : text.copy(bytes, text.size());
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
