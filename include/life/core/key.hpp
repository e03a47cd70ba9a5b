#pragma once

namespace life {

/// A Unicode character, a control character such as control('Q'), or one of the keys below.
using Key = char32_t;

constexpr Key control(char letter) { return static_cast<Key>(letter & 0x1f); }

namespace key {

constexpr Key tab = U'\t';
constexpr Key enter = U'\r';
constexpr Key escape = 0x1b;
constexpr Key backspace = 0x7f;

enum : Key {
    up = 0x110000, // Past the end of Unicode.
    down,
    right,
    left,
    shift_up,
    shift_down,
    shift_right,
    shift_left,
    /// With Control or Alt.
    control_up,
    control_down,
    control_right,
    control_left,
    home,
    end,
    page_up,
    page_down,
    del,
    back_tab,
    f1,
    f2,
    f3,
    f4,
    f5,
    f6,
    f7,
    f8,
    f9,
    f10,
    f11,
    f12,
};

} // namespace key

/// Turns an arrow with Control into the plain arrow. Other keys are unchanged.
constexpr Key without_control(Key pressed)
{
    const bool modified = pressed >= key::control_up && pressed <= key::control_left;
    return modified ? pressed - key::control_up + key::up : pressed;
}

constexpr bool is_printable(Key pressed)
{
    return (pressed >= U' ' && pressed < key::backspace) || (pressed >= 0xa0 && pressed < key::up);
}

} // namespace life
