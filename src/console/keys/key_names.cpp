#include "life/console/keys/key_names.hpp"

#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// In the order of the keys from key::up on.
constexpr auto special_key_names = std::to_array<std::string_view>(
    {"Up", "Down", "Right", "Left", "Shift+Up", "Shift+Down", "Shift+Right", "Shift+Left",
     "Ctrl+Up", "Ctrl+Down", "Ctrl+Right", "Ctrl+Left", "Home", "End", "PgUp", "PgDn", "Del",
     "Shift+Tab"});
static_assert(special_key_names.size() == key::f1 - key::up);

constexpr auto character_key_names =
    std::to_array<std::pair<Key, std::string_view>>({{key::enter, "Enter"},
                                                     {key::tab, "Tab"},
                                                     {U' ', "Space"},
                                                     {key::escape, "Esc"},
                                                     {key::backspace, "Backspace"}});

} // namespace

std::optional<Key> key_called(std::string name)
{
    if (const std::u32string characters = decode_utf8(name); characters.size() == 1) {
        return characters.front();
    }
    name = lower_case(name);
    const std::size_t sign = name.find_first_of("+-");
    if (sign != std::string::npos) {
        name[sign] = '+';
    }
    if (name.size() == sign + 2 && (name.starts_with("ctrl+") || name.starts_with("c+"))) {
        name = {'^', name.back()};
    }
    for (const auto& [first, last] :
         {std::pair<Key, Key>{1, key::backspace}, {key::up, key::f12}}) {
        for (Key known = first; known <= last; ++known) {
            if (lower_case(key_name(known)) == name) {
                return known;
            }
        }
    }
    return name == "comma" ? std::optional(U',') : std::nullopt;
}

std::string key_name(Key pressed)
{
    for (const auto& [named, name] : character_key_names) {
        if (named == pressed) {
            return std::string(name);
        }
    }
    if (pressed >= key::f1) {
        return fmt::format("F{}", static_cast<int>(pressed - key::f1) + 1);
    }
    return pressed >= key::up ? std::string(special_key_names[pressed - key::up])
                              : printable(encode_utf8({&pressed, 1}));
}

Key take_key(Arguments& arguments)
{
    constexpr std::string_view what = "a key, such as F10, ^G, $ or PgUp";
    const std::string name = arguments.word(what);
    const std::optional<Key> named = key_called(name);
    if (!named) {
        arguments.fail(fmt::format("expected {}, found '{}'", what, name));
    }
    if (*named < key::backspace && std::isalnum(static_cast<int>(*named)) != 0) {
        arguments.fail("letters and digits type commands, so they cannot be bound");
    }
    if (*named == key::escape || *named == control('C')) {
        arguments.fail("Esc and ^C always cancel, so they cannot be bound");
    }
    if (*named == control('H') || *named == control('J')) {
        arguments.fail("a terminal sends ^H for Backspace and ^J for Enter; use those names");
    }
    return *named;
}

} // namespace life
