#include "life/tui/terminal/input/key_sequences.hpp"

#include "life/core/text.hpp"

#include <charconv>
#include <map>
#include <vector>

namespace life {
namespace {

using namespace std::string_view_literals;

/// Reads numbers such as "1;2". An omitted one is 0. Empty if any is not a number.
std::vector<int> sequence_parameters(std::string_view text)
{
    std::vector<int> numbers;
    for (const std::string_view part : split(text.empty() ? "0" : text, ';')) {
        unsigned short number = 0;
        const auto [end, fault] = std::from_chars(part.begin(), part.end(), number);
        if (!part.empty() && (fault != std::errc() || end != part.end())) {
            return {};
        }
        numbers.push_back(number);
    }
    return numbers;
}

/// Maps the values `low` to `high` onto consecutive keys from `first`. Nothing for other values.
std::optional<Key> key_in_run(int value, int low, int high, Key first)
{
    return value >= low && value <= high ? std::optional<Key>(first + (value - low)) : std::nullopt;
}

/// "ESC [ number ~", from the VT220. rxvt and the Linux console differ on Home and End.
std::optional<Key> numbered_key(int number)
{
    static const std::map<int, Key> keys{
        {1, key::home}, {3, key::del},  {4, key::end},  {5, key::page_up}, {6, key::page_down},
        {7, key::home}, {8, key::end},  {11, key::f1},  {12, key::f2},     {13, key::f3},
        {14, key::f4},  {15, key::f5},  {17, key::f6},  {18, key::f7},     {19, key::f8},
        {20, key::f9},  {21, key::f10}, {23, key::f11}, {24, key::f12}};
    return keys.contains(number) ? std::optional(keys.at(number)) : std::nullopt;
}

/// The letters that mean the same after "ESC [" and "ESC O".
std::optional<Key> lettered_key(char letter, int modifiers)
{
    if (letter == 'H' || letter == 'F') {
        return letter == 'H' ? key::home : key::end;
    }
    // xterm sends 1 plus a set of bits, of which the lowest is Shift.
    const bool shifted = modifiers > 0 && modifiers % 2 == 0;
    const Key unshifted = modifiers > 1 ? key::control_up : key::up;
    return key_in_run(letter, 'A', 'D', shifted ? Key{key::shift_up} : unshifted);
}

/// For a sequence that starts "ESC [".
std::optional<Key> control_sequence_key(const std::vector<int>& numbers, char last)
{
    // rxvt ends with $, ^ or @ for Shift, Control or both.
    if ("~$^@"sv.find(last) != std::string_view::npos) {
        return numbered_key(numbers.front());
    }
    if (numbers.front() > 1) {
        return std::nullopt;
    }
    if (last == 'Z') {
        return key::back_tab;
    }
    // F1, F2 and F4 with a modifier. F3 would end in R, as a report of the cursor's position does.
    if (numbers.size() == 2 && (last == 'P' || last == 'Q' || last == 'S')) {
        return key_in_run(last, 'P', 'S', key::f1);
    }
    return last >= 'a' ? key_in_run(last, 'a', 'd', key::shift_up) // rxvt
                       : lettered_key(last, numbers.back());
}

/// For a sequence that starts "ESC O".
std::optional<Key> single_shift_key(const std::vector<int>& numbers, char last)
{
    if (last == 'M') {
        return key::enter;
    }
    if (last >= 'j') {
        return key_in_run(last, 'j', 'y', U'*'); // The keypad, in application mode.
    }
    if (last >= 'a') {
        return key_in_run(last, 'a', 'd', key::control_up); // rxvt, with Control.
    }
    return last >= 'P' ? key_in_run(last, 'P', 'S', key::f1) : lettered_key(last, numbers.back());
}

/// `code` is xterm's: a button in the lowest two bits, 32 for motion and 64 for the wheel.
std::optional<Mouse> mouse_report(int code, int column, int row, bool released)
{
    const int button = code & 3;
    const Spot spot{column - 1, row - 1};
    const bool wheel = (code & 64) != 0;
    if (code < 0 || code >= 128 || spot.x < 0 || spot.y < 0 || button > (wheel ? 1 : 2) ||
        (wheel && released)) {
        return std::nullopt;
    }
    using enum Mouse::Action;
    if (wheel) {
        return Mouse{button == 0 ? wheel_up : wheel_down, Mouse::Button::left, spot};
    }
    const Mouse::Action held = (code & 32) != 0 ? drag : press;
    return Mouse{released ? release : held, static_cast<Mouse::Button>(button), spot};
}

} // namespace

std::optional<Key> key_from_sequence(std::string_view body)
{
    if (body.size() < 2) {
        return std::nullopt;
    }
    if (body.starts_with("[[")) {
        return key_in_run(body.back(), 'A', 'E', key::f1); // The Linux console.
    }
    const std::vector<int> numbers = sequence_parameters(body.substr(1, body.size() - 2));
    if (numbers.empty()) {
        return std::nullopt;
    }
    return body.front() == '[' ? control_sequence_key(numbers, body.back())
                               : single_shift_key(numbers, body.back());
}

std::optional<Mouse> mouse_from_sequence(std::string_view body, Mouse::Button held)
{
    if (body.starts_with("[M") && body.size() == 5) {
        const auto value = [&](int index) { return static_cast<unsigned char>(body[index]) - 32; };
        const bool released = (value(2) & (3 | 32 | 64)) == 3;
        return mouse_report(released ? static_cast<int>(held) : value(2), value(3), value(4),
                            released);
    }
    if (!body.starts_with("[<") || (body.back() != 'M' && body.back() != 'm')) {
        return std::nullopt;
    }
    const std::vector<int> numbers = sequence_parameters(body.substr(2, body.size() - 3));
    if (numbers.size() != 3) {
        return std::nullopt;
    }
    return mouse_report(numbers[0], numbers[1], numbers[2], body.back() == 'm');
}

} // namespace life
